/* str.format and str.format_map. */
#include "objects/class/class.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/format/cursor.h"
#include "objects/text/methods/methods.h"
#include "objects/text/slots.h"

#include <inttypes.h>

enum { DEEPEST_NESTING = 2 };

typedef struct Arguments {
    const Call *call; /* NULL for format_map */
    Object *mapping;
    int64_t next_automatic;
    bool numbered_by_hand;
} Arguments;

typedef struct Field {
    Cursor name, specification;
    uint32_t conversion;
} Field;

static Object *expand(Vm *vm, Cursor cursor, Arguments *arguments, int depth);

static void *malformed(Vm *vm, const char *message)
{
    return raise_error(vm, TYPE_VALUE_ERROR, "%s", message);
}

static Object *text_under(Vm *vm, Cursor cursor)
{
    return text_slice(vm, cursor.text, cursor.index, cursor.stop);
}

/* The number that is the whole of `cursor`, or -1 if it is anything else. */
static bool read_index(Vm *vm, Cursor cursor, int64_t *index)
{
    if (!read_number(vm, &cursor, vm->profile->largest_size, "Too many decimal digits in format string", index))
        return false;
    *index = at_end(&cursor) ? *index : -1;
    return true;
}

static Object *named_argument(Vm *vm, const Arguments *arguments, Cursor name)
{
    const Call *call = arguments->call;
    if (call) {
        charge(vm->heap, (int64_t)call->name_count * ((name.stop - name.index) / 8 + 1));
        for (size_t index = 0; index < call->name_count; index++)
            if (run_compare(run_of(call->names[index]), run_between(name.text, name.index, name.stop)) == 0)
                return retain(vm, call->values[call->count + index]);
    }
    HELD(key, text_under(vm, name));
    return call ? raise_with(vm, TYPE_KEY_ERROR, key) : object_get_item(vm, arguments->mapping, key);
}

static Object *first_object(Vm *vm, Arguments *arguments, Cursor name)
{
    int64_t index;
    bool is_automatic = at_end(&name);
    if (!read_index(vm, name, &index))
        return NULL;
    if (index < 0 && !is_automatic)
        return named_argument(vm, arguments, name);
    if (is_automatic && !vm->rules->format_numbers_fields)
        return malformed(vm, "zero length field name in format");
    if (is_automatic && arguments->numbered_by_hand)
        return malformed(vm, "cannot switch from manual field specification to automatic field numbering");
    if (!is_automatic && arguments->next_automatic)
        return malformed(vm, "cannot switch from automatic field numbering to manual field specification");
    arguments->numbered_by_hand = !is_automatic;
    index = is_automatic ? arguments->next_automatic++ : index;

    if (!arguments->call)
        return malformed(vm, "Format string contains positional fields");
    if (index < (int64_t)arguments->call->count)
        return retain(vm, arguments->call->values[index]);
    if (!vm->rules->format_error_names_index)
        return raise_error(vm, TYPE_INDEX_ERROR, "tuple index out of range");
    return raise_error(vm, TYPE_INDEX_ERROR, "Replacement index %" PRId64 " out of range for positional args tuple",
                       index);
}

Object *format_follow(Vm *vm, Object *object, Cursor *cursor)
{
    char opener = accept_any(cursor, ".[");
    if (!opener)
        return malformed(vm, "Only '.' or '[' may follow ']' in format field specifier");
    Cursor name = read_until(cursor, opener == '.' ? ".[" : "]");
    if (opener == '[' && !accept_character(cursor, ']'))
        return malformed(vm, "Missing ']' in format string");
    if (at_end(&name))
        return malformed(vm, "Empty attribute in format string");
    int64_t index = -1;
    if (opener == '[' && !read_index(vm, name, &index))
        return NULL;
    HELD(key, index < 0 ? text_under(vm, name) : int_new(vm, index));
    if (opener == '[')
        return object_get_item(vm, object, key);
    HELD(native_name, object_str(vm, key));
    return native_name ? object_get_attribute(vm, object, native_name) : NULL;
}

static Object *convert(Vm *vm, Object *object, const Field *field)
{
    if (field->conversion == 'r')
        return object_repr(vm, object);
    if (field->conversion == 's')
        return is_old_unicode(vm, field->name.text) ? object_unicode(vm, object) : object_str(vm, object);
    if (field->conversion == 'a' && vm->rules->has_ascii_conversion)
        return object_ascii(vm, object);
    if (field->conversion > ' ' && field->conversion < LAST_ASCII)
        return raise_error(vm, TYPE_VALUE_ERROR, "Unknown conversion specifier %c", (char)field->conversion);
    return raise_error(vm, TYPE_VALUE_ERROR, "Unknown conversion specifier \\x%x", field->conversion);
}

static Object *field_value(Vm *vm, Arguments *arguments, Field field)
{
    Object *value = first_object(vm, arguments, read_until(&field.name, ".["));
    while (value && !at_end(&field.name))
        replace(vm, &value, format_follow(vm, value, &field.name));
    if (value && field.conversion)
        replace(vm, &value, convert(vm, value, &field));
    return value;
}

static bool read_specification(Vm *vm, Cursor *cursor, Field *field)
{
    field->specification = *cursor;
    for (int64_t open = 1; open;) {
        read_until(cursor, "{}");
        if (at_end(cursor))
            return malformed(vm, "unmatched '{' in format spec");
        field->specification.stop = cursor->index;
        open += accept_any(cursor, "{}") == '{' ? 1 : -1;
    }
    return true;
}

/* field: name ['!' conversion] [':' specification] '}' */
static bool read_field(Vm *vm, Cursor *cursor, Field *field)
{
    *field = (Field){.name = *cursor};
    while (read_until(cursor, "{}[:!"), peek(cursor) == '[')
        read_until(cursor, "]");
    field->name.stop = cursor->index;
    if (at_end(cursor))
        return malformed(vm, vm->rules->unclosed_field_error);
    if (peek(cursor) == '{')
        return malformed(vm, "unexpected '{' in field name");
    if (accept_character(cursor, '!')) {
        if (at_end(cursor))
            return malformed(vm, "end of string while looking for conversion specifier");
        field->conversion = text_at(cursor->text, cursor->index++);
    }
    if (accept_character(cursor, '}'))
        return true;
    if (!at_end(cursor) && !accept_character(cursor, ':'))
        return malformed(vm, "expected ':' after conversion specifier");
    return read_specification(vm, cursor, field);
}

Object *format_next_field(Vm *vm, Cursor *cursor)
{
    Cursor literal = read_until(cursor, "{}");
    Field field = {0};
    char brace = accept_any(cursor, "{}");
    if (brace && accept_character(cursor, (uint32_t)brace))
        literal.stop++;
    else if (brace == '}' || (brace && at_end(cursor)))
        return raise_error(vm, TYPE_VALUE_ERROR, "Single '%c' encountered in format string", brace);
    else if (brace && !read_field(vm, cursor, &field))
        return NULL;
    field.specification.text = field.name.text;
    Object *parts[] = {text_under(vm, literal), field.name.text ? text_under(vm, field.name) : none(vm),
                       field.name.text ? text_under(vm, field.specification) : none(vm),
                       field.conversion ? text_character(vm, cursor->text->kind, field.conversion) : none(vm)};
    return tuple_take_items(vm, parts, COUNT_OF(parts));
}

static Object *expand_specification(Vm *vm, Cursor specification, Arguments *arguments, int depth)
{
    Cursor ahead = specification;
    read_until(&ahead, "{");
    return at_end(&ahead) ? text_under(vm, specification) : expand(vm, specification, arguments, depth + 1);
}

/* On 2.x a piece may be of the other kind of string than the format. */
static Object *in_kind(Vm *vm, Object *piece, Kind kind)
{
    if (piece->kind == kind)
        return retain(vm, piece);
    return (kind == KIND_STR ? text_decode : text_encode)(vm, piece, NULL, NULL);
}

static bool add_field(Output *output, Cursor *cursor, Arguments *arguments, int depth)
{
    Vm *vm = output->builder->vm;
    Field field;
    charge(vm->heap, 16);
    HELD(value, read_field(vm, cursor, &field) ? field_value(vm, arguments, field) : NULL);
    if (!value)
        return false;
    HELD(specification, NULL);
    if (!at_end(&field.specification) &&
        !(specification = expand_specification(vm, field.specification, arguments, depth)))
        return false;
    if (!specification && is_old_unicode(vm, cursor->text))
        specification = retain(vm, vm->world->empty_str);
    HELD(formatted, object_format(vm, value, specification));
    HELD(piece, formatted ? in_kind(vm, formatted, cursor->text->kind) : NULL);
    if (piece) /* An int writes its digits straight into the result. */
        output_add(output, piece, at_end(cursor) && !is_exact(value, TYPE_INT));
    return piece;
}

static Object *expand(Vm *vm, Cursor cursor, Arguments *arguments, int depth)
{
    if (depth > DEEPEST_NESTING)
        return malformed(vm, "Max string recursion exceeded");
    TEXT_BUILDER(builder, cursor.text->kind);
    HELD(whole, NULL);
    Output output = {&builder, &whole};
    charge(vm->heap, cursor.stop - cursor.index);
    while (output_reserve(&output, &cursor), !at_end(&cursor)) {
        output_add_literal(&output, read_until(&cursor, "{}"));
        output_reserve(&output, &cursor);
        char brace = accept_any(&cursor, "{}");
        if (!brace)
            break;
        if (accept_character(&cursor, (uint32_t)brace))
            builder_add_character(&builder, (uint32_t)brace);
        else if (brace == '}' || at_end(&cursor))
            return raise_error(vm, TYPE_VALUE_ERROR, "Single '%c' encountered in format string", brace);
        else if (!add_field(&output, &cursor, arguments, depth))
            return NULL;
    }
    return output_finish(&output);
}

Object *method_format(Vm *vm, Object *self, const Call *call)
{
    return expand(vm, (Cursor){self, 0, text_length(self)}, &(Arguments){.call = call}, 1);
}

Object *method_format_map(Vm *vm, Object *self, const Call *call)
{
    return expand(vm, (Cursor){self, 0, text_length(self)}, &(Arguments){.mapping = call->values[0]}, 1);
}
