/* The % operator. */
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/format/cursor.h"
#include "objects/text/methods/methods.h"
#include "objects/text/slots.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

typedef struct Formatter {
    Vm *vm;
    Cursor cursor;
    Output output;
    Object *operand;
    Object *mapping;       /* the right operand, if it could be one */
    Object *const *values; /* those not yet used */
    int64_t values_left, given;
    int64_t conversion_start;
    Object **looked_up; /* holds the value of the latest %(key) */
    Cursor key;
} Formatter;

static bool gives_places(const Formatter *formatter)
{
    return formatter->vm->rules->percent_errors_give_places;
}

static void *fail_here(const Formatter *formatter, const char *problem)
{
    return raise_error(formatter->vm, TYPE_VALUE_ERROR, "%s at position %" PRId64, problem,
                       formatter->conversion_start);
}

/* Raises an error about the value that was last taken, which some releases name. */
static PRINTF_LIKE(3) void *fail_for_value(const Formatter *formatter, TypeId type, const char *format, ...)
{
    Vm *vm = formatter->vm;
    SCRATCH(text, vm->heap);
    if (vm->rules->percent_errors_name_argument) {
        Cursor key = formatter->key;
        HELD(name, key.text ? text_slice(vm, key.text, key.index, key.stop) : NULL);
        HELD(shown, name ? object_repr(vm, name) : NULL);
        buffer_printf(&text, "format argument%s%s", shown ? " " : "", shown ? text_utf8(vm, shown, NULL) : "");
        if (is_tuple(formatter->operand))
            buffer_printf(&text, " %" PRId64, formatter->given - formatter->values_left);
        buffer_append_string(&text, ": ");
    }
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return raise_error(vm, type, "%s", buffer_string(&text));
}

/* Borrowed. */
static Object *next_value(Formatter *formatter)
{
    if (formatter->values_left == 0 && gives_places(formatter) && *formatter->looked_up)
        return fail_here(formatter, "format requires a parenthesised mapping key");
    if (formatter->values_left == 0 && gives_places(formatter))
        return raise_error(formatter->vm, TYPE_TYPE_ERROR, "not enough arguments for format string (got %" PRId64 ")",
                           formatter->given);
    if (formatter->values_left == 0)
        return raise_error(formatter->vm, TYPE_TYPE_ERROR, "not enough arguments for format string");
    formatter->values_left--;
    return *formatter->values++;
}

static bool look_up_key(Formatter *formatter)
{
    Vm *vm = formatter->vm;
    Cursor *cursor = &formatter->cursor;
    if (!formatter->mapping && gives_places(formatter))
        return raise_error(vm, TYPE_TYPE_ERROR, "format requires a mapping, not %s", type_name_of(formatter->operand));
    if (!formatter->mapping)
        return raise_error(vm, TYPE_TYPE_ERROR, "format requires a mapping");
    int64_t start = cursor->index;
    for (int64_t open = 1; open; open += accept_any(cursor, "()") == '(' ? 1 : -1) {
        read_until(cursor, "()");
        if (at_end(cursor))
            return raise_error(vm, TYPE_VALUE_ERROR, "incomplete format key");
    }
    formatter->key = (Cursor){cursor->text, start, cursor->index - 1};
    HELD(key, text_slice(vm, cursor->text, start, cursor->index - 1));
    replace(vm, formatter->looked_up, object_get_item(vm, formatter->mapping, key));
    formatter->values = formatter->looked_up;
    formatter->values_left = 1;
    return *formatter->looked_up;
}

static bool read_star(Formatter *formatter, int64_t most, int64_t *number)
{
    Vm *vm = formatter->vm;
    if (gives_places(formatter) && *formatter->looked_up)
        return fail_here(formatter, "* cannot be used with a parenthesised mapping key");
    Object *value = next_value(formatter);
    if (!value)
        return false;
    if (!is_int(value) && vm->rules->percent_errors_name_argument)
        return fail_for_value(formatter, TYPE_TYPE_ERROR, "* requires int, not %s", type_name_of(value));
    if (!is_int(value))
        return raise_error(vm, TYPE_TYPE_ERROR, "* wants int");
    if (!object_to_size(vm, value, TYPE_OVERFLOW_ERROR, number))
        return false;
    return (*number >= -most && *number <= most) ||
           raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C int");
}

static void read_flags(Cursor *cursor, FormatSpecification *format)
{
    for (char flag; (flag = accept_any(cursor, "-+ #0"));) {
        format->align = flag == '-' ? '<' : format->align;
        format->sign = flag == '+' || (flag == ' ' && !format->sign) ? flag : format->sign;
        format->alternate |= flag == '#';
        format->zero_pad |= flag == '0';
    }
}

static bool read_width(Formatter *formatter, FormatSpecification *format)
{
    int64_t most = formatter->vm->profile->largest_size;
    if (!accept_character(&formatter->cursor, '*'))
        return read_number(formatter->vm, &formatter->cursor, most, "width too big", &format->width);
    if (!read_star(formatter, most, &format->width))
        return false;
    format->align = format->width < 0 ? '<' : format->align;
    format->width = larger(format->width, -format->width);
    return true;
}

static bool read_precision(Formatter *formatter, FormatSpecification *format)
{
    Cursor *cursor = &formatter->cursor;
    bool read = accept_character(cursor, '*')
                    ? read_star(formatter, INT32_MAX, &format->precision)
                    : read_number(formatter->vm, cursor, INT32_MAX, "precision too big", &format->precision);
    format->precision = larger(format->precision, 0);
    return read;
}

/* conversion: ['(' key ')'] flags [width] ['.' precision] [length] type */
static bool read_conversion(Formatter *formatter, FormatSpecification *format)
{
    Cursor *cursor = &formatter->cursor;
    *format = (FormatSpecification){.precision = -1};
    if (accept_character(cursor, '(') && !look_up_key(formatter))
        return false;
    read_flags(cursor, format);
    if (!read_width(formatter, format) || (accept_character(cursor, '.') && !read_precision(formatter, format)))
        return false;
    accept_any(cursor, "hlL");
    if (at_end(cursor))
        return gives_places(formatter) ? fail_here(formatter, "stray %")
                                       : raise_error(formatter->vm, TYPE_VALUE_ERROR, "incomplete format");
    format->type = text_at(cursor->text, cursor->index++);
    return true;
}

static void *raise_bad_character(const Formatter *formatter, Object *value, bool wants_bytes, bool is_too_long)
{
    Vm *vm = formatter->vm;
    bool is_newer = vm->rules->percent_errors_name_argument;
    SCRATCH(given, vm->heap);
    if (is_too_long)
        buffer_printf(&given, "a %s%s of length %lld", wants_bytes ? type_name_of(value) : "string",
                      wants_bytes ? " object" : "", (long long)text_length(value));
    return fail_for_value(formatter, TYPE_TYPE_ERROR, "%%c requires %s, not %s",
                          wants_bytes ? "an integer in range(256) or a single byte"
                          : is_newer  ? "an integer or a unicode character"
                                      : "an int or a unicode character",
                          is_too_long ? given.data : type_name_of(value));
}

static Object *character_piece(const Formatter *formatter, Kind kind, Object *value)
{
    Vm *vm = formatter->vm;
    bool wants_bytes = kind != KIND_STR;
    bool suits = vm->rules->str_is_bytes ? is_string(vm, value) : is_text(value) && is_str(value) != wants_bytes;
    if (suits && text_length(value) == 1)
        return text_character(vm, is_str(value) ? KIND_STR : KIND_BYTES, text_at(value, 0));
    if (!object_has_index(vm, value) && vm->rules->character_format_error_names_operand)
        return raise_bad_character(formatter, value, wants_bytes, suits);
    if (!object_has_index(vm, value))
        return raise_error(vm, TYPE_TYPE_ERROR, "%%c requires %s",
                           wants_bytes && !vm->rules->errors_speak_of_unicode
                               ? "an integer in range(256) or a single byte"
                               : "int or char");
    int64_t code;
    if (!object_to_size(vm, value, TYPE_NONE, &code))
        return NULL;
    if (code < 0 || code > (wants_bytes ? LAST_LATIN1 : LAST_CHARACTER))
        return fail_for_value(formatter, TYPE_OVERFLOW_ERROR, "%%c %s not in range(%s)",
                              vm->rules->percent_errors_name_argument ? "argument" : "arg",
                              wants_bytes ? "256" : "0x110000");
    return text_character(vm, wants_bytes ? KIND_BYTES : KIND_STR, (uint32_t)code);
}

static Object *bytes_piece(const Formatter *formatter, Object *value)
{
    Vm *vm = formatter->vm;
    if (is_bytes(value) || is_bytearray(value))
        return retain(vm, value);
    if (exports_bytes(value) || has_conversion(vm, value, "__bytes__"))
        return object_bytes(vm, value);
    const char *quote = vm->rules->percent_errors_name_argument ? "" : "'";
    return fail_for_value(formatter, TYPE_TYPE_ERROR,
                          "%%b requires a bytes-like object, or an object that implements __bytes__, not %s%s%s", quote,
                          type_name_of(value), quote);
}

static Object *string_piece(const Formatter *formatter, Kind kind, Object *value)
{
    Vm *vm = formatter->vm;
    if (!vm->rules->str_is_bytes)
        return kind == KIND_STR ? object_str(vm, value) : bytes_piece(formatter, value);
    return kind == KIND_STR ? object_unicode(vm, value) : object_either_string(vm, value);
}

static Object *text_piece(Formatter *formatter, Object *value, uint32_t type)
{
    Vm *vm = formatter->vm;
    Kind kind = formatter->output.builder->kind;
    bool is_binary = kind != KIND_STR && !vm->rules->str_is_bytes;
    if (type == 's' || (type == 'b' && is_binary))
        return string_piece(formatter, kind, value);
    if (type == 'r' && !is_binary)
        return object_repr(vm, value);
    if (type == 'r' || (type == 'a' && vm->rules->has_ascii_conversion))
        return object_ascii(vm, value);
    if (type == 'c')
        return character_piece(formatter, kind, value);
    if (gives_places(formatter) && type > ' ' && type < LAST_ASCII)
        return raise_error(vm, TYPE_VALUE_ERROR, "unsupported format %%%c at position %" PRId64, (char)type,
                           formatter->conversion_start);
    return raise_error(vm, TYPE_VALUE_ERROR, "unsupported format character '%c' (0x%x) at index %" PRId64,
                       type >= ' ' && type < LAST_ASCII ? (char)type : '?', type, formatter->cursor.index - 1);
}

static bool check_ascii(Vm *vm, Run bytes)
{
    charge_bytes(vm->heap, (size_t)bytes.length);
    if (run_ceiling(bytes) == LAST_ASCII)
        return true;
    HELD(text, text_from_run(vm, KIND_BYTES, bytes));
    return text_decode(vm, text, NULL, NULL);
}

/* On 2.x one unicode piece makes the whole result unicode, and all bytes in it must then be ASCII. */
static bool reconcile(Formatter *formatter, Object *piece)
{
    TextBuilder *builder = formatter->output.builder;
    const Cursor *cursor = &formatter->cursor;
    if (!formatter->vm->rules->str_is_bytes || piece->kind == builder->kind)
        return true;
    if (!is_str(piece))
        return check_ascii(formatter->vm, run_of(piece));
    builder->kind = KIND_STR;
    return check_ascii(formatter->vm, builder_run(builder)) &&
           check_ascii(formatter->vm, run_between(cursor->text, cursor->index, cursor->stop));
}

static bool add_piece(Formatter *formatter, Object *value, FormatSpecification *format)
{
    Vm *vm = formatter->vm;
    HELD(piece, text_piece(formatter, value, format->type));
    if (!piece || !reconcile(formatter, piece))
        return false;
    format->precision = format->type == 'c' ? -1 : format->precision;
    if (format->width > text_length(piece) || (format->precision >= 0 && format->precision < text_length(piece)))
        return add_padded(formatter->output.builder, piece, format);
    /* An int writes its digits straight into the result. */
    output_add(&formatter->output, piece,
               at_end(&formatter->cursor) && is_str(formatter->cursor.text) && !is_exact(value, TYPE_INT));
    return true;
}

static bool fail_for_number(const Formatter *formatter, Object *value, char type)
{
    const Rules *rules = formatter->vm->rules;
    const char *name = type_name_of(value);
    bool needs_integer = strchr("oxX", type) && !rules->has_machine_int;
    if (rules->percent_errors_name_argument)
        return fail_for_value(formatter, TYPE_TYPE_ERROR, "%%%c requires %s, not %s", type,
                              needs_integer ? "an integer" : "a real number", name);
    if (strchr("eEfFgG", type)) {
        bool is_plain = rules->has_machine_int || !is_str(formatter->cursor.text);
        return fail_for_value(formatter, TYPE_TYPE_ERROR, "%s, not %s",
                              is_plain ? "float argument required" : "must be real number", name);
    }
    return fail_for_value(formatter, TYPE_TYPE_ERROR, "%%%c format: %s %s is required, not %s", type,
                          needs_integer ? "an" : "a", needs_integer ? "integer" : rules->real_number_noun, name);
}

static bool add_number(Formatter *formatter, Object *value, const FormatSpecification *format)
{
    SCRATCH(ascii, formatter->vm->heap);
    if (!number_percent_format(formatter->vm, value, format, &ascii))
        return !formatter->vm->exception && fail_for_number(formatter, value, (char)format->type);
    builder_add_run(formatter->output.builder, run_of_buffer(&ascii));
    return true;
}

static bool add_conversion(Formatter *formatter)
{
    Vm *vm = formatter->vm;
    FormatSpecification format;
    if (!read_conversion(formatter, &format))
        return false;
    if (format.type == '%' && vm->rules->percent_sign_takes_width) {
        format.precision = -1;
        return add_padded(formatter->output.builder, vm->world->single_bytes['%'], &format);
    }
    Object *value = next_value(formatter);
    if (!value)
        return false;
    bool is_numeric = format.type && format.type <= LAST_ASCII && strchr("diouxXeEfFgG", (int)format.type);
    return is_numeric ? add_number(formatter, value, &format) : add_piece(formatter, value, &format);
}

static bool could_be_mapping(const Vm *vm, Object *format, Object *operand)
{
    if (!operand->type->slots.get_item || is_type(operand) || is_tuple(operand) || is_string(vm, operand))
        return false;
    return is_string(vm, format) || !is_text(operand);
}

static Object *finish(Formatter *formatter)
{
    Vm *vm = formatter->vm;
    if (!formatter->values_left || formatter->mapping)
        return output_finish(&formatter->output);
    SCRATCH(counts, vm->heap);
    if (gives_places(formatter))
        buffer_printf(&counts, " (required %" PRId64 ", got %" PRId64 ")", formatter->given - formatter->values_left,
                      formatter->given);
    return raise_error(vm, TYPE_TYPE_ERROR, "not all arguments converted during %s formatting%s",
                       is_string(vm, formatter->cursor.text) ? "string" : "bytes", buffer_string(&counts));
}

Object *text_percent(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (operation != BINARY_MODULO || !is_text(left) || (is_bytearray(left) && !vm->rules->bytearrays_take_percent))
        return not_implemented(vm);
    /* The arguments' own code could change a bytearray while it is read. */
    HELD(format, is_bytearray(left) ? text_from_run(vm, KIND_BYTES, run_of(left)) : retain(vm, left));
    HELD(whole, NULL);
    HELD(looked_up, NULL);
    TEXT_BUILDER(builder, left->kind);
    int64_t given = is_tuple(right) ? sequence_length(right) : 1;
    Formatter formatter = {
        .vm = vm,
        .cursor = {format, 0, text_length(format)},
        .output = {&builder, &whole},
        .operand = right,
        .mapping = could_be_mapping(vm, left, right) ? right : NULL,
        .values = is_tuple(right) ? as_tuple(right)->items : &right,
        .values_left = given,
        .given = given,
        .looked_up = &looked_up,
    };
    charge(vm->heap, text_length(format));
    Cursor *cursor = &formatter.cursor;
    while (output_reserve(&formatter.output, cursor), !at_end(cursor)) {
        output_add_literal(&formatter.output, read_until(cursor, "%"));
        output_reserve(&formatter.output, cursor);
        formatter.conversion_start = cursor->index;
        charge(vm->heap, 10);
        if (!accept_character(cursor, '%'))
            break;
        if (accept_character(cursor, '%'))
            builder_add_character(&builder, '%');
        else if (!add_conversion(&formatter))
            return NULL;
    }
    return finish(&formatter);
}
