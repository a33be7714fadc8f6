/* int() and long(). */
#include "objects/number/slots.h"
#include "objects/text/slots.h"
#include "objects/text/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { LARGEST_BASE = 36, DIGITS_THAT_FIT_A_WORD = 12 };

static int digit_value(char character)
{
    int lower = tolower((unsigned char)character);
    return isdigit(lower) ? lower - '0' : lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : LARGEST_BASE;
}

static Object *from_many_digits(Vm *vm, const char *digits, size_t length, int base, bool negative, int64_t room)
{
    int64_t limbs = limbs_for_bits((int64_t)length * (32 - __builtin_clz((unsigned)base - 1)));
    charge_products(vm, "reading a number", limbs, limbs, 4);
    SCRATCH(terminated, vm->heap);
    buffer_append(&terminated, digits, length);
    BIG(number, limbs + 1);
    mpz_set_str(number, terminated.data, base);
    if (negative)
        mpz_neg(number, number);
    return long_from_big(vm, number, room);
}

Object *int_from_digits(Vm *vm, const char *digits, size_t length, int base, bool negative, bool as_long)
{
    int64_t room = vm->rules->has_machine_int && !as_long ? ROOM_OF_C_INTEGER : ROOM_EXACT, value = 0;
    if (length > DIGITS_THAT_FIT_A_WORD)
        return from_many_digits(vm, digits, length, base, negative, room);
    for (size_t index = 0; index < length; index++)
        value = value * base + digit_value(digits[index]);
    return long_new(vm, negative ? -value : value, room);
}

int64_t int_digit_limit(const Vm *vm)
{
    return vm->digit_limit ? larger(vm->digit_limit, 0) : vm->rules->int_digit_limit;
}

bool check_digit_limit(Vm *vm, int64_t digits, bool reading)
{
    int64_t limit = int_digit_limit(vm);
    if (!limit || digits <= limit)
        return true;
    SCRATCH(detail, vm->heap);
    if (reading)
        buffer_printf(&detail, ": value has %" PRId64 " digits", digits);
    return raise_error(vm, TYPE_VALUE_ERROR,
                       "Exceeds the limit (%" PRId64 "%s) for integer string conversion%s; "
                       "use sys.set_int_max_str_digits() to increase the limit",
                       limit, vm->rules->digit_limit_unit, buffer_string(&detail));
}

typedef struct Reading {
    int base;
    bool negative;
} Reading;

static int prefix_base(const char *text)
{
    int letter = text[0] == '0' ? tolower((unsigned char)text[1]) : 0;
    return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
}

/* Reduces a spelling to its digits. False if it is not a number. */
static bool reduce_to_digits(const Vm *vm, Buffer *ascii, bool as_long, Reading *reading)
{
    bool old = vm->rules->has_machine_int, guessed = reading->base == 0;
    const char *at = ascii->data;
    reading->negative = *at == '-';
    at += *at == '-' || *at == '+';
    at += old ? strspn(at, " \t\n\r\f\v") : 0;
    int prefixed = prefix_base(at);
    if (guessed)
        reading->base = prefixed ? prefixed : old && *at == '0' ? 8 : 10;
    if (prefixed == reading->base)
        at += 2 + (at[2] == '_' && vm->rules->numbers_take_underscores);
    size_t length = strlen(at);
    length -= as_long && length && tolower((unsigned char)at[length - 1]) == 'l' && digit_value('l') >= reading->base;
    memmove(ascii->data, at, length);
    buffer_truncate(ascii, length);
    if (!length || !spelling_drop_underscores(vm, ascii, reading->base))
        return false;
    for (at = ascii->data; *at; at++)
        if (digit_value(*at) >= reading->base)
            return false;
    bool looks_octal = guessed && reading->base == 10 && ascii->data[0] == '0';
    return !looks_octal || strspn(ascii->data, "0") == ascii->length;
}

static Object *invalid_literal(Vm *vm, Object *text, int base, bool as_long)
{
    HELD(shown, is_bytearray(text) ? object_bytes(vm, text) : retain(vm, text));
    if (vm->rules->has_machine_int && is_string(vm, text)) {
        const char *utf8 = text_utf8(vm, text, NULL);
        replace(vm, &shown, text_new(vm, utf8 + (as_long ? 0 : strspn(utf8, " \t\n\r\f\v"))));
    }
    HELD(quoted, object_repr(vm, shown));
    return quoted ? raise_error(vm, TYPE_VALUE_ERROR, "invalid literal for %s() with base %d: %.200s",
                                as_long ? "long" : "int", base, text_utf8(vm, quoted, NULL))
                  : NULL;
}

static Object *from_text(Vm *vm, Object *text, int base, bool as_long)
{
    SCRATCH(ascii, vm->heap);
    Reading reading = {base};
    if (!number_spelling(vm, text, &ascii))
        return NULL;
    if (!reduce_to_digits(vm, &ascii, as_long, &reading))
        return invalid_literal(vm, text, base, as_long);
    if (reading.base & (reading.base - 1) && !check_digit_limit(vm, (int64_t)ascii.length, true))
        return NULL;
    return int_from_digits(vm, ascii.data, ascii.length, reading.base, reading.negative, as_long);
}

/* Takes what a conversion method returned. */
static Object *checked_result(Vm *vm, Object *returned, const char *method)
{
    HELD(result, returned);
    if (!is_int(result))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s returned non-int (type %s)", method, type_name_of(result));
    return int_exact(vm, result);
}

/* NULL with no exception if it is not a number. */
static Object *from_number(Vm *vm, Object *object)
{
    Object *result = number_convert(vm, object, UNARY_INT);
    if (result || vm->exception)
        return result ? checked_result(vm, result, "__int__") : NULL;
    if (vm->rules->conversions_use_index && object_has_index(vm, object))
        result = object_index(vm, object);
    else if (vm->rules->int_falls_back_on_trunc && object->type->id == TYPE_CLASS)
        result = number_call_special(vm, object, "__trunc__");
    return result ? checked_result(vm, result, "__trunc__") : NULL;
}

static Object *from_object(Vm *vm, Object *object, bool as_long)
{
    Object *result = as_long && object->type->id == TYPE_CLASS ? number_call_special(vm, object, "__long__") : NULL;
    if (result)
        return checked_result(vm, result, "__long__");
    if (as_long && is_exact(object, TYPE_INT))
        return retain(vm, object);
    if (vm->exception || (result = from_number(vm, object)) || vm->exception)
        return result;
    if (number_is_spelled(object))
        return from_text(vm, object, 10, as_long);
    return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument must be a string%s or a %s, not '%s'",
                       as_long ? "long" : "int", vm->rules->has_machine_int ? "" : ", a bytes-like object",
                       vm->rules->real_number_noun, type_name_of(object));
}

Object *object_to_int(Vm *vm, Object *object)
{
    return from_object(vm, object, false);
}

static Object *from_arguments(Vm *vm, Object *value, Object *base_argument, bool as_long)
{
    int64_t base;
    const char *name = as_long ? "long" : "int";
    if (!base_argument)
        return value ? from_object(vm, value, as_long) : int_new(vm, 0);
    if (!value)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() missing string argument", name);
    if (!object_to_size(vm, base_argument, TYPE_NONE, &base))
        return NULL;
    if (base < 0 || base == 1 || base > LARGEST_BASE)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s() base must be >= 2 and <= 36%s", name,
                           vm->rules->has_machine_int ? "" : ", or 0");
    if (!is_str(value) && !is_bytes(value) && !(is_bytearray(value) && !vm->rules->has_machine_int))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() can't convert non-string with explicit base", name);
    return from_text(vm, value, (int)base, as_long);
}

static Object *create(Vm *vm, Type *type, const Call *call, bool as_long)
{
    Object *arguments[] = {call->count ? call->values[0] : NULL, NULL};
    const char *signature = vm->rules->conversions_take_keywords ? "x? base?" : "x? / base?";
    if ((call->count > 1 || call->name_count) &&
        !bind_arguments(vm, as_long ? "long" : "int", signature, call, arguments))
        return NULL;
    HELD(number, from_arguments(vm, arguments[0], arguments[1], as_long));
    if (!number)
        return NULL;
    if (type->id == TYPE_CLASS && vm->rules->has_machine_int && !as_long && !is_machine_int(vm, number))
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C long");
    if (type->id == TYPE_CLASS)
        return int_of_class(vm, type, number);
    if (!as_long || !is_machine_int(vm, number))
        return take(&number);
    int_note_use(vm, number);
    return long_new(vm, int_value(number), ROOM_EXACT);
}

Object *int_create(Vm *vm, Type *type, const Call *call)
{
    return create(vm, type, call, false);
}

Object *long_create(Vm *vm, Type *type, const Call *call)
{
    return create(vm, type, call, vm->rules->has_machine_int);
}
