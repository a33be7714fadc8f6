/* Arithmetic on complex numbers, in the order of operations that gives CPython's last digits. */
#include "objects/number/slots.h"
#include "objects/sequence/sequence.h"

#include <complex.h>
#include <math.h>

/* A whole exponent up to this size is applied by multiplication. */
enum { LARGEST_MULTIPLIED_EXPONENT = 100 };

typedef struct Pair {
    double real, imaginary;
    bool is_real; /* it has no imaginary part at all, not even a zero */
} Pair;

static Object *from_pair(Vm *vm, Pair pair)
{
    return complex_new(vm, pair.real, pair.imaginary);
}

static Truth read_operand(Vm *vm, Object *operand, Pair *pair)
{
    *pair = (Pair){.is_real = vm->rules->complex_follows_annex_g};
    if (!is_complex(operand))
        return operand_to_double(vm, operand, &pair->real);
    *pair = (Pair){as_complex(operand)->real, as_complex(operand)->imaginary};
    return TRUTH_YES;
}

static bool is_zero(Pair pair)
{
    return pair.real == 0 && pair.imaginary == 0;
}

static bool is_lost(Pair pair)
{
    return isnan(pair.real) && isnan(pair.imaginary);
}

static Pair add(Pair left, Pair right)
{
    double imaginary = left.is_real    ? right.imaginary
                       : right.is_real ? left.imaginary
                                       : left.imaginary + right.imaginary;
    return (Pair){left.real + right.real, imaginary};
}

static Pair subtract(Pair left, Pair right)
{
    return add(left, (Pair){-right.real, -right.imaginary, right.is_real});
}

/* A product that is about to be added to something. */
static double term(Vm *vm, double left, double right)
{
    double product = left * right;
    if (vm->profile->platform.may_fuse && isfinite(product) && fma(left, right, -product) != 0)
        raise_caveat(
            vm->heap, "rounding",
            "Builds for this platform may fuse a multiplication with an addition, which changes the last digits.");
    return product;
}

static Pair multiply(Vm *vm, Pair left, Pair right)
{
    if (left.is_real || right.is_real)
        return (Pair){left.real * right.real, left.is_real ? left.real * right.imaginary : left.imaginary * right.real};
    Pair product = {term(vm, left.real, right.real) - term(vm, left.imaginary, right.imaginary),
                    term(vm, left.real, right.imaginary) + term(vm, left.imaginary, right.real)};
    if (!is_lost(product) || !vm->rules->complex_follows_annex_g)
        return product;
    double complex recovered =
        __builtin_complex(left.real, left.imaginary) * __builtin_complex(right.real, right.imaginary);
    return (Pair){creal(recovered), cimag(recovered)};
}

/* Smith's method, which avoids needless overflow. `right` is not zero. */
static Pair divide(Vm *vm, Pair left, Pair right)
{
    Pair quotient = {NAN, NAN};
    if (right.is_real)
        return (Pair){left.real / right.real, left.imaginary / right.real};
    /* Adding -0.0 changes nothing, so it stands in for the terms that a real dividend lacks. */
    if (fabs(right.real) >= fabs(right.imaginary)) {
        double ratio = right.imaginary / right.real, scale = right.real + term(vm, right.imaginary, ratio);
        quotient = (Pair){(left.real + (left.is_real ? -0.0 : term(vm, left.imaginary, ratio))) / scale,
                          ((left.is_real ? -0.0 : left.imaginary) - term(vm, left.real, ratio)) / scale};
    } else if (fabs(right.imaginary) > fabs(right.real)) {
        double ratio = right.real / right.imaginary, scale = term(vm, right.real, ratio) + right.imaginary;
        quotient = (Pair){(term(vm, left.real, ratio) + (left.is_real ? -0.0 : left.imaginary)) / scale,
                          ((left.is_real ? -0.0 : term(vm, left.imaginary, ratio)) - left.real) / scale};
    }
    if (!is_lost(quotient) || !vm->rules->complex_follows_annex_g)
        return quotient;
    double complex divisor = __builtin_complex(right.real, right.imaginary);
    double complex recovered = __builtin_complex(left.real, left.is_real ? -0.0 : left.imaginary) / divisor;
    return (Pair){creal(recovered), cimag(recovered)};
}

static Pair power_by_multiplying(Vm *vm, Pair base, int exponent)
{
    Pair result = {1, 0};
    for (; exponent; exponent >>= 1) {
        if (exponent & 1)
            result = multiply(vm, result, base);
        base = multiply(vm, base, base);
    }
    return result;
}

/* False where CPython sees a domain error. */
static bool power_in_polar_form(Vm *vm, Pair base, Pair exponent, Pair *result)
{
    *result = (Pair){0, 0};
    if (is_zero(base))
        return exponent.imaginary == 0 && !(exponent.real < 0);
    double modulus = hypot(base.real, base.imaginary), angle = atan2(base.imaginary, base.real);
    double length = pow(modulus, exponent.real), phase = angle * exponent.real;
    if (exponent.imaginary != 0) {
        double decay = angle * exponent.imaginary;
        length = vm->rules->complex_power_multiplies_decay ? length * exp(-decay) : length / exp(decay);
        phase += exponent.imaginary * log(modulus);
    }
    *result = (Pair){from_math_library(vm, length * cos(phase)), from_math_library(vm, length * sin(phase))};
    return !isinf(phase);
}

static Object *power(Vm *vm, Pair base, Pair exponent)
{
    bool whole = exponent.imaginary == 0 && exponent.real == floor(exponent.real) &&
                 fabs(exponent.real) <= LARGEST_MULTIPLIED_EXPONENT;
    base.is_real = false;
    charge(vm->heap, 40);
    Pair result = power_by_multiplying(vm, base, whole ? (int)fabs(exponent.real) : 0);
    bool inverted = whole && exponent.real < 0;
    if (whole ? inverted && is_zero(result) : !power_in_polar_form(vm, base, exponent, &result))
        return raise_error(vm, TYPE_ZERO_DIVISION_ERROR, "%s", vm->rules->complex_power_of_zero);
    if (inverted)
        result = divide(vm, (Pair){1, 0}, result);
    if (isinf(result.real) || isinf(result.imaginary))
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "complex exponentiation");
    return from_pair(vm, result);
}

Object *complex_power_of_reals(Vm *vm, double base, double exponent)
{
    return power(vm, (Pair){base, 0}, (Pair){exponent, 0});
}

static Object *floor_divide(Vm *vm, Pair left, Pair right, BinaryOperator operation)
{
    if (!vm->rules->complex_has_failing_methods)
        return not_implemented(vm);
    if (!vm->rules->complex_has_floor_division)
        return raise_error(vm, TYPE_TYPE_ERROR, "can't %s.",
                           operation == BINARY_MODULO   ? "mod complex numbers"
                           : operation == BINARY_DIVMOD ? "take floor or mod of complex number"
                                                        : "take floor of complex number");
    if (is_zero(right))
        return raise_error(vm, TYPE_ZERO_DIVISION_ERROR, "complex %s",
                           operation == BINARY_MODULO ? "remainder" : "divmod()");
    Pair quotient = {floor(divide(vm, left, right).real), 0}, remainder = subtract(left, multiply(vm, right, quotient));
    if (operation != BINARY_DIVMOD)
        return from_pair(vm, operation == BINARY_MODULO ? remainder : quotient);
    Object *first = from_pair(vm, quotient);
    return tuple_take_pair(vm, first, from_pair(vm, remainder));
}

Object *complex_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    Pair first, second;
    Truth known = operation > BINARY_POWER && operation != BINARY_DIVMOD ? TRUTH_NO : read_operand(vm, left, &first);
    if (known == TRUTH_YES)
        known = read_operand(vm, right, &second);
    if (known != TRUTH_YES)
        return known == TRUTH_NO ? not_implemented(vm) : NULL;
    switch (operation) {
    case BINARY_ADD:
        return from_pair(vm, add(first, second));
    case BINARY_SUBTRACT:
        return from_pair(vm, subtract(first, second));
    case BINARY_MULTIPLY:
        return from_pair(vm, multiply(vm, first, second));
    case BINARY_TRUE_DIVIDE:
    case BINARY_CLASSIC_DIVIDE:
        return is_zero(second) ? raise_error(vm, TYPE_ZERO_DIVISION_ERROR, "%s", vm->rules->complex_divide_by_zero)
                               : from_pair(vm, divide(vm, first, second));
    case BINARY_POWER:
        return power(vm, first, second);
    default:
        return floor_divide(vm, first, second, operation);
    }
}

Object *complex_unary(Vm *vm, Object *self, UnaryOperator operation)
{
    double real = as_complex(self)->real, imaginary = as_complex(self)->imaginary;
    if (operation == UNARY_NEGATIVE)
        return complex_new(vm, -real, -imaginary);
    if (operation == UNARY_POSITIVE)
        return is_exact(self, TYPE_COMPLEX) ? retain(vm, self) : complex_new(vm, real, imaginary);
    if ((operation == UNARY_INT || operation == UNARY_FLOAT) && vm->rules->complex_has_failing_methods)
        return raise_error(vm, TYPE_TYPE_ERROR, "can't convert complex to %s",
                           operation == UNARY_INT ? "int" : "float");
    if (operation != UNARY_ABSOLUTE)
        return not_implemented(vm);
    double modulus = from_math_library(vm, hypot(real, imaginary));
    if (isinf(modulus) && isfinite(real) && isfinite(imaginary))
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "absolute value too large");
    return float_new(vm, modulus);
}
