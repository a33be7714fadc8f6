/* format() and `%` for numbers: signs, prefixes, grouping and padding. */
#include "objects/text/format.h"
#include "objects/number/slots.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { DEFAULT_PRECISION = 6 };

static bool type_among(const FormatSpecification *format, const char *types)
{
    return format->type && format->type < 128 && strchr(types, (int)format->type);
}

static int base_of(const FormatSpecification *format)
{
    return type_among(format, "xX") ? 16 : format->type == 'o' ? 8 : format->type == 'b' ? 2 : 10;
}

static void append_sign(bool negative, char option, Buffer *ascii)
{
    buffer_append_string(ascii, negative ? "-" : option == '+' ? "+" : option == ' ' ? " " : "");
}

static void append_repeated(Vm *vm, char character, int64_t count, Buffer *ascii)
{
    if (count <= 0)
        return;
    charge_bytes(vm->heap, (size_t)count);
    memset(buffer_extend(ascii, (size_t)count), character, (size_t)count);
}

static void to_upper_case(Buffer *ascii)
{
    for (size_t index = 0; index < ascii->length; index++)
        ascii->data[index] = (char)toupper(ascii->data[index]);
}

/* Appends the whole digits in groups, after as many zeros as it takes to fill `least_width`. */
static void append_grouped(Vm *vm, const char *digits, int64_t count, const FormatSpecification *format,
                           int64_t least_width, Buffer *ascii)
{
    int64_t group = base_of(format) == 10 ? 3 : 4;
    int64_t total = count ? larger(count, least_width - (least_width - 1) / (group + 1)) : 0;
    charge(vm->heap, total);
    for (int64_t left = total; left > 0; left--) {
        buffer_append(ascii, left > count ? "0" : &digits[count - left], 1);
        if (left > 1 && (left - 1) % group == 0)
            buffer_append(ascii, &format->grouping, 1);
    }
}

static void append_fraction(const char *rest, char grouping, Buffer *ascii)
{
    size_t digits = grouping && *rest == '.' ? strspn(rest + 1, "0123456789") : 0, done = 0;
    for (size_t end = 4; end <= digits; done = end, end += 3) {
        buffer_append(ascii, rest + done, end - done);
        buffer_append(ascii, &grouping, 1);
    }
    buffer_append_string(ascii, rest + done);
}

/* Appends an unsigned number to `ascii`, which holds its sign and prefix. */
static void append_body(Vm *vm, const char *body, const FormatSpecification *format, Buffer *ascii)
{
    SCRATCH(rest, vm->heap);
    size_t whole = format->grouping || format->fraction_grouping
                       ? strspn(body, base_of(format) == 16 ? "0123456789abcdefABCDEF" : "0123456789")
                       : 0;
    append_fraction(body + whole, format->fraction_grouping, &rest);
    bool zero_filled = format->fill == '0' && format->align == '=';
    int64_t least_width = zero_filled ? format->width - (int64_t)(ascii->length + rest.length) : 0;
    if (format->grouping)
        append_grouped(vm, body, (int64_t)whole, format, least_width, ascii);
    else
        buffer_append(ascii, body, whole);
    buffer_append_string(ascii, buffer_string(&rest));
}

static void add_fill(TextBuilder *builder, uint32_t fill, int64_t count)
{
    charge(builder->vm->heap, count);
    while (count-- > 0)
        builder_add_character(builder, fill);
}

/* `lead` counts the characters of the sign and prefix, and `last`, unless it is negative, is one more character. */
static Object *padded(Vm *vm, const Buffer *ascii, size_t lead, int64_t last, const FormatSpecification *format)
{
    TEXT_BUILDER(builder, native_kind(vm));
    const char *text = buffer_string(ascii);
    int64_t spare = larger(format->width - (int64_t)ascii->length - (last >= 0), 0);
    int64_t before = format->align == '<' ? 0 : format->align == '^' ? spare / 2 : spare;
    for (; format->align == '=' && lead; lead--)
        builder_add_character(&builder, (uint32_t)*text++);
    add_fill(&builder, format->fill, before);
    builder_add(&builder, text);
    if (last >= 0)
        builder_add_character(&builder, (uint32_t)last);
    add_fill(&builder, format->fill, spare - before);
    return builder_finish(&builder);
}

static bool read_format(Vm *vm, Object *self, Object *specification, FormatSpecification *format)
{
    if (!format_parse(vm, self, specification, format))
        return false;
    if (!format->fill)
        format->fill = format->zero_pad ? '0' : ' ';
    if (!format->align)
        format->align = format->zero_pad ? '=' : '>';
    return format->precision <= INT32_MAX || raise_error(vm, TYPE_VALUE_ERROR, "precision too big");
}

static Object *unknown_code(Vm *vm, Object *self, uint32_t code)
{
    bool printable = code > ' ' && code < 128;
    return raise_error(vm, TYPE_VALUE_ERROR,
                       printable ? "Unknown format code '%c' for object of type '%s'"
                                 : "Unknown format code '\\x%x' for object of type '%s'",
                       code, type_name_of(self));
}

static FloatStyle style_for(const Vm *vm, const FormatSpecification *format, bool marks_whole)
{
    int64_t precision = format->precision < 0 ? DEFAULT_PRECISION : format->precision;
    FloatStyle style = {(char)(format->type == '%'           ? 'f'
                               : type_among(format, "eEfFG") ? format->type
                                                             : 'g'),
                        precision};
    if (!format->type && format->precision < 0 && !vm->rules->floats_print_through_c)
        style = float_str_style(vm, marks_whole);
    style.marks_whole = marks_whole && !format->type;
    style.marks_exponent = style.marks_whole && vm->rules->floats_print_through_c;
    style.alternate = format->alternate;
    return style;
}

/* Appends the sign and the digits, and returns where the digits begin. */
static size_t append_double(Vm *vm, double value, FloatStyle style, const FormatSpecification *format, Buffer *ascii)
{
    SCRATCH(body, vm->heap);
    float_append_magnitude(vm, format->type == '%' ? value * 100 : value, style, &body);
    bool is_zero = isfinite(value) && strspn(body.data, "0.") == strcspn(body.data, "eE");
    buffer_append_string(&body, format->type == '%' ? "%" : "");
    append_sign(float_shows_minus(value) && !(is_zero && format->no_negative_zero), format->sign, ascii);
    size_t lead = ascii->length;
    append_body(vm, body.data, format, ascii);
    return lead;
}

static Object *format_double(Vm *vm, double value, const FormatSpecification *format)
{
    SCRATCH(ascii, vm->heap);
    if (format->alternate && !vm->rules->float_format_has_alternate_form)
        return raise_error(vm, TYPE_VALUE_ERROR, "Alternate form (#) not allowed in float format specifier");
    size_t lead = append_double(vm, value, style_for(vm, format, true), format, &ascii);
    return padded(vm, &ascii, lead, -1, format);
}

Object *float_format(Vm *vm, Object *self, Object *specification)
{
    FormatSpecification format;
    if (text_length(specification) == 0)
        return object_str(vm, self);
    if (!read_format(vm, self, specification, &format))
        return NULL;
    if (format.type && !type_among(&format, "eEfFgGn%"))
        return unknown_code(vm, self, format.type);
    return format_double(vm, float_value(self), &format);
}

static Object *format_parts(Vm *vm, const Complex *number, const FormatSpecification *format)
{
    SCRATCH(ascii, vm->heap);
    FloatStyle style = style_for(vm, format, false);
    FormatSpecification part = *format;
    bool has_real = format->type || number->real != 0 || signbit(number->real), bracketed = has_real && !format->type;
    buffer_append_string(&ascii, bracketed ? "(" : "");
    if (has_real) {
        append_double(vm, number->real, style, &part, &ascii);
        part.sign = '+';
    }
    append_double(vm, number->imaginary, style, &part, &ascii);
    buffer_append_string(&ascii, bracketed ? "j)" : "j");
    return padded(vm, &ascii, 0, -1, format);
}

Object *complex_format(Vm *vm, Object *self, Object *specification)
{
    FormatSpecification format;
    if (text_length(specification) == 0)
        return object_str(vm, self);
    if (vm->rules->floats_print_through_c) {
        HELD(text, object_str(vm, self));
        return text ? object_format(vm, text, specification) : NULL;
    }
    if (!read_format(vm, self, specification, &format))
        return NULL;
    if (format.type && !type_among(&format, "eEfFgGn"))
        return unknown_code(vm, self, format.type);
    const char *refused = format.alternate && !vm->rules->float_format_has_alternate_form ? "Alternate form (#)"
                          : format.fill == '0'                                            ? "Zero padding is"
                          : format.align == '='                                           ? "'=' alignment flag is"
                                                                                          : NULL;
    if (refused)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s not allowed in complex format specifier", refused);
    return format_parts(vm, as_complex(self), &format);
}

static Object *format_character(Vm *vm, Object *self, const FormatSpecification *format)
{
    int64_t code, limit = vm->rules->str_is_bytes ? 0x100 : 0x110000;
    if (format->sign || (format->alternate && !vm->rules->has_machine_int))
        return raise_error(vm, TYPE_VALUE_ERROR, "%s not allowed with integer format specifier 'c'",
                           format->sign ? "Sign" : "Alternate form (#)");
    if (!object_to_int64(vm, self, &code))
        return NULL;
    if (code < 0 || code >= limit)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "%%c arg not in range(%#x)", (unsigned)limit);
    return padded(vm, &(Buffer){0}, 0, code, format);
}

static Object *format_whole(Vm *vm, Object *self, const FormatSpecification *format)
{
    SCRATCH(body, vm->heap);
    SCRATCH(ascii, vm->heap);
    if (!int_append_digits(vm, self, base_of(format), &body))
        return NULL;
    append_sign(int_sign(self) < 0, format->sign, &ascii);
    if (format->alternate && base_of(format) != 10)
        buffer_printf(&ascii, "0%c", format->type);
    size_t lead = ascii.length;
    append_body(vm, body.data, format, &ascii);
    if (format->type == 'X')
        to_upper_case(&ascii);
    return padded(vm, &ascii, lead, -1, format);
}

Object *int_format(Vm *vm, Object *self, Object *specification)
{
    FormatSpecification format;
    double value;
    if (text_length(specification) == 0)
        return object_str(vm, self);
    if (!read_format(vm, self, specification, &format))
        return NULL;
    if (type_among(&format, "eEfFgG%"))
        return object_to_double(vm, self, &value) ? format_double(vm, value, &format) : NULL;
    if (format.type && !type_among(&format, "bcdnoxX"))
        return unknown_code(vm, self, format.type);
    if (format.precision >= 0 || format.no_negative_zero)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s not allowed in integer format specifier",
                           format.precision >= 0 ? "Precision" : "Negative zero coercion (z)");
    return format.type == 'c' ? format_character(vm, self, &format) : format_whole(vm, self, &format);
}

/* The caller words the error for a wrong type of operand, which on 2.x is any failure to convert. */
static void dismiss_operand_error(Vm *vm)
{
    error_dismiss(vm, vm->rules->has_machine_int ? TYPE_EXCEPTION : TYPE_TYPE_ERROR);
}

static Object *percent_integer(Vm *vm, Object *number, const FormatSpecification *format)
{
    if (is_int(number))
        return retain(vm, number);
    Object *whole = NULL;
    if (base_of(format) != 10 && !vm->rules->has_machine_int)
        whole = object_index(vm, number);
    else if (!number_is_spelled(number))
        whole = object_to_int(vm, number);
    if (!whole)
        dismiss_operand_error(vm);
    return whole;
}

static bool percent_whole(Vm *vm, Object *number, const FormatSpecification *format, Buffer *lead, Buffer *body)
{
    SCRATCH(digits, vm->heap);
    HELD(whole, percent_integer(vm, number, format));
    if (!whole || !int_append_digits(vm, whole, base_of(format), &digits))
        return false;
    /* A 2.x int goes through C's printf, for which a zero needs no digit. */
    if (format->precision == 0 && int_sign(whole) == 0 && is_machine_int(vm, whole))
        buffer_truncate(&digits, format->alternate && format->type == 'o');
    append_sign(int_sign(whole) < 0, format->sign, lead);
    append_repeated(vm, '0', format->precision - (int64_t)digits.length, body);
    if (format->alternate && format->type == 'o' && vm->rules->has_machine_int)
        append_repeated(vm, '0', !body->length && int_sign(whole), body);
    else if (format->alternate && base_of(format) != 10)
        buffer_printf(lead, "0%c", format->type);
    if (format->type == 'X')
        to_upper_case(&digits);
    buffer_append(body, digits.data, digits.length);
    return true;
}

static bool percent_real(Vm *vm, Object *number, const FormatSpecification *format, Buffer *lead, Buffer *body)
{
    double value;
    if (number_try_double(vm, number, &value) != TRUTH_YES) {
        dismiss_operand_error(vm);
        return false;
    }
    append_sign(float_shows_minus(value), format->sign, lead);
    float_append_magnitude(vm, value, style_for(vm, format, false), body);
    return true;
}

bool number_percent_format(Vm *vm, Object *number, const FormatSpecification *format, Buffer *ascii)
{
    SCRATCH(lead, vm->heap);
    SCRATCH(body, vm->heap);
    if (!(type_among(format, "eEfFgG") ? percent_real : percent_whole)(vm, number, format, &lead, &body))
        return false;
    int64_t spare = format->width - (int64_t)(lead.length + body.length);
    bool left = format->align == '<', zeros = format->zero_pad && !left;
    append_repeated(vm, ' ', left || zeros ? 0 : spare, ascii);
    buffer_append_string(ascii, buffer_string(&lead));
    append_repeated(vm, '0', zeros ? spare : 0, ascii);
    buffer_append(ascii, body.data, body.length);
    append_repeated(vm, ' ', left ? spare : 0, ascii);
    return true;
}
