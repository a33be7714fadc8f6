/* The float type: its making, arithmetic and small methods. */
#include "objects/number/slots.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <errno.h>
#include <float.h>
#include <math.h>

Object *float_new(Vm *vm, double value)
{
    Type *type = builtin_type(vm, TYPE_FLOAT);
    Float *number = object_new_reusing(vm, type, sizeof(Float), type->basic_size, FREELIST_FLOAT);
    number->value = value;
    return &number->object;
}

static Object *float_exact(Vm *vm, Object *self)
{
    return is_exact(self, TYPE_FLOAT) ? retain(vm, self) : float_new(vm, float_value(self));
}

static Object *invalid_literal(Vm *vm, Object *text, const char *ascii, bool began_well)
{
    if (vm->rules->has_machine_int && (began_well || vm->rules->floats_print_through_c))
        return raise_error(vm, TYPE_VALUE_ERROR, "invalid literal for float(): %.200s", ascii);
    if (vm->rules->has_machine_int)
        return raise_error(vm, TYPE_VALUE_ERROR, "could not convert string to float: %.200s", ascii);
    HELD(quoted, object_repr(vm, text));
    return quoted
               ? raise_error(vm, TYPE_VALUE_ERROR, "could not convert string to float: %s", text_utf8(vm, quoted, NULL))
               : NULL;
}

static Object *from_text(Vm *vm, Object *text)
{
    SCRATCH(ascii, vm->heap);
    double value;
    if (!number_spelling(vm, text, &ascii))
        return NULL;
    bool well_formed = spelling_drop_underscores(vm, &ascii, 10);
    const char *end = spelling_read_double(ascii.data, &value);
    if (!well_formed || end == ascii.data || *end)
        return invalid_literal(vm, text, ascii.data, end != ascii.data);
    return float_new(vm, value);
}

static Object *from_object(Vm *vm, Object *object)
{
    HELD(number, number_convert(vm, object, UNARY_FLOAT));
    double value;
    if (number && !is_float(number))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s.__float__ returned non-float (type %s)", type_name_of(object),
                           type_name_of(number));
    if (number || vm->exception)
        return number ? float_exact(vm, number) : NULL;
    if (vm->rules->conversions_use_index && object_has_index(vm, object))
        return object_to_double(vm, object, &value) ? float_new(vm, value) : NULL;
    if (number_is_spelled(object))
        return from_text(vm, object);
    if (vm->rules->has_machine_int)
        return raise_error(vm, TYPE_TYPE_ERROR, "float() argument must be a string or a number");
    return raise_error(vm, TYPE_TYPE_ERROR, "float() argument must be a string or a %s, not '%s'",
                       vm->rules->real_number_noun, type_name_of(object));
}

Object *float_create(Vm *vm, Type *type, const Call *call)
{
    Object *source = call->count ? call->values[0] : NULL;
    bool own_keywords = type->id == TYPE_CLASS && !vm->rules->conversions_take_keywords; /* they are for __init__ */
    if ((call->count > 1 || (call->name_count && !own_keywords)) &&
        !bind_arguments(vm, "float", vm->rules->conversions_take_keywords ? "x?" : "x? /", call, &source))
        return NULL;
    HELD(exact, source ? from_object(vm, source) : float_new(vm, 0));
    if (!exact || type->id != TYPE_CLASS)
        return take(&exact);
    Float *instance = object_new(vm, type, sizeof(Float));
    instance->value = float_value(exact);
    return &instance->object;
}

double from_math_library(Vm *vm, double result)
{
    if (vm->profile->platform.rounds_otherwise && isfinite(result) &&
        !(fabs(result) < 0x1p53 && result == floor(result)))
        raise_caveat(vm->heap, "rounding", "This platform's C library may give a different last digit.");
    return result;
}

Object *float_power(Vm *vm, double base, double exponent)
{
    bool finite = isfinite(base) && isfinite(exponent);
    charge(vm->heap, 8);
    if (finite && base == 0 && exponent < 0)
        return raise_error(vm, TYPE_ZERO_DIVISION_ERROR, "%s", vm->rules->float_power_of_zero);
    if (finite && base < 0 && exponent != floor(exponent))
        return vm->rules->negative_roots_are_complex
                   ? complex_power_of_reals(vm, base, exponent)
                   : raise_error(vm, TYPE_VALUE_ERROR, "negative number cannot be raised to a fractional power");
    double result = from_math_library(vm, pow(base, exponent));
    if (!finite || !isinf(result))
        return float_new(vm, result);
    HELD(code, int_new(vm, ERANGE));
    HELD(text, text_new(vm, "Numerical result out of range"));
    HELD(error, call_object(vm, &builtin_type(vm, TYPE_OVERFLOW_ERROR)->object, POSITIONAL(code, text)));
    return error ? raise_instance(vm, error) : NULL;
}

void charge_remainder(Vm *vm, double dividend, double divisor)
{
    int high = 0, low = 0;
    (void)frexp(dividend, &high);
    (void)frexp(divisor, &low);
    charge(vm->heap, 16 + larger(high - low, 0) / 4);
}

static Object *floor_divide(Vm *vm, double left, double right, BinaryOperator operation)
{
    const Rules *rules = vm->rules;
    if (right == 0)
        return raise_error(vm, TYPE_ZERO_DIVISION_ERROR, "%s",
                           operation == BINARY_MODULO   ? rules->float_modulo_by_zero
                           : operation == BINARY_DIVMOD ? rules->float_divmod_by_zero
                                                        : rules->float_floor_by_zero);
    charge_remainder(vm, left, right);
    double remainder = fmod(left, right), quotient = (left - remainder) / right;
    if (remainder == 0) {
        remainder = copysign(0, right);
    } else if ((remainder < 0) != (right < 0)) {
        remainder += right;
        quotient -= 1;
    }
    /* The quotient is whole but for rounding error. */
    quotient = quotient == 0 ? copysign(0, left / right) : floor(quotient) + (quotient - floor(quotient) > 0.5);
    if (operation != BINARY_DIVMOD)
        return float_new(vm, operation == BINARY_MODULO ? remainder : quotient);
    Object *first = float_new(vm, quotient);
    return tuple_take_pair(vm, first, float_new(vm, remainder));
}

static Object *operate(Vm *vm, double left, double right, BinaryOperator operation)
{
    switch (operation) {
    case BINARY_ADD:
        return float_new(vm, left + right);
    case BINARY_SUBTRACT:
        return float_new(vm, left - right);
    case BINARY_MULTIPLY:
        return float_new(vm, left * right);
    case BINARY_TRUE_DIVIDE:
    case BINARY_CLASSIC_DIVIDE:
        return right == 0 ? raise_error(vm, TYPE_ZERO_DIVISION_ERROR, "%s", vm->rules->float_divide_by_zero)
                          : float_new(vm, left / right);
    case BINARY_POWER:
        return float_power(vm, left, right);
    default:
        return floor_divide(vm, left, right, operation);
    }
}

Object *float_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (operation > BINARY_POWER && operation != BINARY_DIVMOD)
        return not_implemented(vm);
    if (is_float(left) && is_float(right))
        return operate(vm, float_value(left), float_value(right), operation);
    double first, second;
    Truth known = operand_to_double(vm, left, &first);
    if (known == TRUTH_YES)
        known = operand_to_double(vm, right, &second);
    if (known != TRUTH_YES)
        return known == TRUTH_NO ? not_implemented(vm) : NULL;
    return operate(vm, first, second, operation);
}

static Object *float_unary(Vm *vm, Object *self, UnaryOperator operation)
{
    switch (operation) {
    case UNARY_NEGATIVE:
        return float_new(vm, -float_value(self));
    case UNARY_ABSOLUTE:
        return float_new(vm, fabs(float_value(self)));
    case UNARY_POSITIVE:
    case UNARY_FLOAT:
        return float_exact(vm, self);
    case UNARY_INT:
        return int_from_double(vm, float_value(self));
    default:
        return not_implemented(vm);
    }
}

static Truth float_truth(UNUSED Vm *vm, Object *self)
{
    return (Truth)(float_value(self) != 0);
}

static Object *conjugate(Vm *vm, Object *self, UNUSED const Call *call)
{
    return float_exact(vm, self);
}

static Object *float_trunc(Vm *vm, Object *self, UNUSED const Call *call)
{
    return int_from_double(vm, float_value(self));
}

static Object *float_floor(Vm *vm, Object *self, UNUSED const Call *call)
{
    return int_from_double(vm, floor(float_value(self)));
}

static Object *float_ceil(Vm *vm, Object *self, UNUSED const Call *call)
{
    return int_from_double(vm, ceil(float_value(self)));
}

static Object *as_long(Vm *vm, Object *self, UNUSED const Call *call)
{
    return long_from_double(vm, float_value(self));
}

static Object *is_integer(Vm *vm, Object *self, UNUSED const Call *call)
{
    return boolean(vm, isfinite(float_value(self)) && float_value(self) == floor(float_value(self)));
}

static Object *as_integer_ratio(Vm *vm, Object *self, UNUSED const Call *call)
{
    double value = float_value(self);
    if (!isfinite(value))
        return raise_error(vm, isnan(value) ? TYPE_VALUE_ERROR : TYPE_OVERFLOW_ERROR,
                           "cannot convert %s to integer ratio", isnan(value) ? "NaN" : "Infinity");
    mp_bitcnt_t doublings = 0;
    for (; value != floor(value); doublings++)
        value *= 2;
    charge(vm->heap, (int64_t)doublings);
    BIG(denominator, limbs_for_bits(DBL_MANT_DIG - DBL_MIN_EXP));
    mpz_setbit(denominator, doublings);
    Object *numerator = int_from_double(vm, value);
    return tuple_take_pair(vm, numerator, long_from_big(vm, denominator, ROOM_OF_C_INTEGER));
}

static Object *new_arguments(Vm *vm, Object *self, UNUSED const Call *call)
{
    return tuple_take_items(vm, (Object *[]){float_new(vm, float_value(self))}, 1);
}

static Object *from_number(Vm *vm, Object *class, const Call *call)
{
    Object *number = call->values[0];
    double value;
    if (!object_to_double(vm, number, &value))
        return NULL;
    return number_as_class(vm, class, is_float(number) ? float_exact(vm, number) : float_new(vm, value));
}

static Object *imaginary_part(Vm *vm, UNUSED Object *self)
{
    return float_new(vm, 0);
}

static const Method float_methods[] = {
    {"conjugate", conjugate, ""},
    {"__trunc__", float_trunc, ""},
    {"__floor__", float_floor, ""},
    {"__ceil__", float_ceil, ""},
    {"__round__", float_round, "ndigits? /"},
    {"__long__", as_long, ""},
    {"__getnewargs__", new_arguments, ""},
    {"is_integer", is_integer, ""},
    {"as_integer_ratio", as_integer_ratio, ""},
    {"hex", float_hex, ""},
    {"fromhex", float_from_hex, "string /", METHOD_CLASS},
    {"from_number", from_number, "number /", METHOD_CLASS},
    {0},
};

const TypeSpec float_spec = {
    .name = "float",
    .kind = KIND_FLOAT,
    .layout = LAYOUT_FLOAT,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {.measure = float_measure,
              .explain = float_explain,
              .create = float_create,
              .repr = float_repr,
              .str = float_str,
              .format = float_format,
              .hash = float_hash,
              .truth = float_truth,
              .compare = float_compare,
              .unary = float_unary,
              .binary = float_binary},
    .methods = float_methods,
    .properties = (const Property[]){{"real", float_exact}, {"imag", imaginary_part}, {0}},
};
