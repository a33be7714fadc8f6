/* Format specifications, and a string's own __format__. */
#include "objects/text/format/cursor.h"
#include "objects/text/slots.h"

#include <string.h>

static const char too_many_digits[] = "Too many decimal digits in format string";

static void read_alignment(Vm *vm, Cursor *cursor, FormatSpecification *format)
{
    Cursor after_fill = {cursor->text, cursor->index + 1, cursor->stop};
    format->align = accept_any(&after_fill, "<>=^");
    if (!format->align) {
        format->align = accept_any(cursor, "<>=^");
        return;
    }
    format->fill = peek(cursor);
    if (!format->fill)
        unsupported(vm->heap, "NUL as a fill character");
    *cursor = after_fill;
}

static bool read_grouping(Vm *vm, Cursor *cursor, char *grouping)
{
    *grouping = accept_any(cursor, vm->rules->format_groupings);
    if (*grouping && strchr(vm->rules->format_groupings, '_') && accept_any(cursor, *grouping == ',' ? "_" : ","))
        return raise_error(vm, TYPE_VALUE_ERROR, "Cannot specify both ',' and '_'.");
    return true;
}

static bool read_precision(Vm *vm, Cursor *cursor, FormatSpecification *format)
{
    if (!read_number(vm, cursor, vm->profile->largest_size, too_many_digits, &format->precision) ||
        (vm->rules->format_groups_fractions && !read_grouping(vm, cursor, &format->fraction_grouping)))
        return false;
    return format->precision >= 0 || format->fraction_grouping ||
           raise_error(vm, TYPE_VALUE_ERROR, "Format specifier missing precision");
}

static bool refuse_specification(Vm *vm, Object *value, Object *specification)
{
    if (vm->rules->format_error_names_specifier)
        return raise_error(vm, TYPE_VALUE_ERROR, "Invalid format specifier '%s' for object of type '%s'",
                           text_utf8(vm, specification, NULL), type_name_of(value));
    return raise_error(vm, TYPE_VALUE_ERROR, "Invalid %s", vm->rules->specifier_noun);
}

static bool is_visible(uint32_t character)
{
    return character > ' ' && character <= LAST_ASCII;
}

static bool check_grouping(Vm *vm, char grouping, uint32_t type)
{
    if (!grouping || !type || (is_visible(type) && strchr(grouping == '_' ? "deEfgG%FboxX" : "deEfgG%F", (int)type)))
        return true;
    if (is_visible(type))
        return raise_error(vm, TYPE_VALUE_ERROR, "Cannot specify '%c' with '%c'.", grouping, (char)type);
    return raise_error(vm, TYPE_VALUE_ERROR, "Cannot specify '%c' with '\\x%x'.", grouping, type);
}

bool format_parse(Vm *vm, Object *value, Object *specification, FormatSpecification *format)
{
    *format = (FormatSpecification){.width = -1, .precision = -1};
    if (!specification)
        return true;
    Cursor cursor = {specification, 0, text_length(specification)};
    charge(vm->heap, cursor.stop);
    read_alignment(vm, &cursor, format);
    format->sign = accept_any(&cursor, "+- ");
    format->no_negative_zero = vm->rules->format_has_z_option && accept_character(&cursor, 'z');
    format->alternate = accept_character(&cursor, '#');
    format->zero_pad = !format->fill && accept_character(&cursor, '0');
    if (!read_number(vm, &cursor, vm->profile->largest_size, too_many_digits, &format->width) ||
        !read_grouping(vm, &cursor, &format->grouping) ||
        (accept_character(&cursor, '.') && !read_precision(vm, &cursor, format)))
        return false;
    if (cursor.stop - cursor.index > 1)
        return refuse_specification(vm, value, specification);
    format->type = peek(&cursor);
    return check_grouping(vm, format->grouping, format->type || !is_string(vm, value) ? format->type : 's') &&
           check_grouping(vm, format->type == 'n' ? format->fraction_grouping : 0, format->type);
}

/* What the specification has that makes no sense for a string, or NULL. */
static const char *misplaced_option(const Vm *vm, const FormatSpecification *format)
{
    if (format->sign)
        return format->sign == ' ' && vm->rules->format_error_names_space ? "Space" : "Sign";
    if (format->no_negative_zero)
        return "Negative zero coercion (z)";
    if (format->alternate)
        return "Alternate form (#)";
    bool implies_equals = format->zero_pad && !format->align && !vm->rules->format_zero_pads_strings;
    return format->align == '=' || implies_equals ? "'=' alignment" : NULL;
}

static bool check_for_string(Vm *vm, Object *self, const FormatSpecification *format)
{
    if (format->type && format->type != 's' && is_visible(format->type))
        return raise_error(vm, TYPE_VALUE_ERROR, "Unknown format code '%c' for object of type '%s'", (char)format->type,
                           type_name_of(self));
    if (format->type && format->type != 's')
        return raise_error(vm, TYPE_VALUE_ERROR, "Unknown format code '\\x%x' for object of type '%s'", format->type,
                           type_name_of(self));
    const char *option = misplaced_option(vm, format);
    return !option || raise_error(vm, TYPE_VALUE_ERROR, "%s not allowed in string format specifier", option);
}

Object *text_format(Vm *vm, Object *self, Object *specification)
{
    if (!specification || text_length(specification) == 0)
        return is_old_unicode(vm, self) ? object_unicode(vm, self) : object_str(vm, self);
    FormatSpecification format;
    if (!format_parse(vm, self, specification, &format) || !check_for_string(vm, self, &format))
        return NULL;
    int64_t length = text_length(self);
    if (vm->rules->has_text_writers && format.width <= length && (format.precision < 0 || format.precision >= length))
        return retain(vm, self);
    format.align = format.align ? format.align : '<';
    format.fill = format.zero_pad ? '0' : format.fill;
    TEXT_BUILDER(builder, self->kind);
    return add_padded(&builder, self, &format) ? builder_finish_written(&builder) : NULL;
}
