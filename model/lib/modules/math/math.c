/* The math module. Like CPython's, it mostly checks what the C library returns. */
#include "lib/library.h"
#include "lib/modules/math/functions.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <float.h>
#include <math.h>

enum { STEPS_FOR_A_FUNCTION = 8 };

static const char positive[] = "a positive input", finite_input[] = "a finite input";
static const char unit_range[] = "a number in range from -1 up to 1";

static Object *domain_error(Vm *vm, const char *expected, double argument)
{
    if (!expected || !vm->rules->math_errors_say_what_is_expected)
        return raise_error(vm, TYPE_VALUE_ERROR, "math domain error");
    HELD(number, float_new(vm, argument));
    HELD(shown, object_repr(vm, number));
    return shown ? raise_error(vm, TYPE_VALUE_ERROR, "expected %s, got %s", expected, text_utf8(vm, shown, NULL))
                 : NULL;
}

static Object *range_error(Vm *vm)
{
    return raise_error(vm, TYPE_OVERFLOW_ERROR, "math range error");
}

/* Where a function has a domain to be `expected`, an infinite result is a pole and not an overflow. */
static Object *apply(Vm *vm, Object *number, double (*function)(double), const char *expected)
{
    double argument;
    if (!object_to_double(vm, number, &argument))
        return NULL;
    charge(vm->heap, STEPS_FOR_A_FUNCTION);
    bool is_exactly_rounded = function == sqrt || function == fabs;
    double result = is_exactly_rounded ? function(argument) : from_math_library(vm, function(argument));
    if (isnan(result) && !isnan(argument))
        return domain_error(vm, expected, argument);
    if (isinf(result) && isfinite(argument))
        return expected ? domain_error(vm, expected, argument) : range_error(vm);
    return float_new(vm, result);
}

#define ONE_ARGUMENT_FUNCTIONS(EACH)                                                                                   \
    EACH(acos, unit_range)                                                                                             \
    EACH(acosh, "argument value not less than 1")                                                                      \
    EACH(asin, unit_range)                                                                                             \
    EACH(asinh, NULL)                                                                                                  \
    EACH(atan, NULL)                                                                                                   \
    EACH(atanh, "a number between -1 and 1")                                                                           \
    EACH(cbrt, NULL)                                                                                                   \
    EACH(cos, finite_input)                                                                                            \
    EACH(cosh, NULL)                                                                                                   \
    EACH(exp, NULL)                                                                                                    \
    EACH(exp2, NULL)                                                                                                   \
    EACH(expm1, NULL)                                                                                                  \
    EACH(fabs, NULL)                                                                                                   \
    EACH(log1p, "argument value > -1")                                                                                 \
    EACH(sin, finite_input)                                                                                            \
    EACH(sinh, NULL)                                                                                                   \
    EACH(sqrt, "a nonnegative input")                                                                                  \
    EACH(tan, finite_input)                                                                                            \
    EACH(tanh, NULL)

#define DEFINE_CHECKED(name, expected)                                                                                 \
    static Object *math_##name(Vm *vm, UNUSED Object *self, const Call *call)                                          \
    {                                                                                                                  \
        return apply(vm, call->values[0], name, expected);                                                             \
    }
ONE_ARGUMENT_FUNCTIONS(DEFINE_CHECKED)

/* For a function that cannot fail: `result` is an expression of `x`. */
#define DEFINE_TOTAL(name, result)                                                                                     \
    static Object *math_##name(Vm *vm, UNUSED Object *self, const Call *call)                                          \
    {                                                                                                                  \
        double x;                                                                                                      \
        return object_to_double(vm, call->values[0], &x) ? (result) : NULL;                                            \
    }
DEFINE_TOTAL(degrees, float_new(vm, 180 / M_PI * x))
DEFINE_TOTAL(radians, float_new(vm, M_PI / 180 * x))
DEFINE_TOTAL(isfinite, boolean(vm, isfinite(x)))
DEFINE_TOTAL(isinf, boolean(vm, isinf(x)))
DEFINE_TOTAL(isnan, boolean(vm, isnan(x)))
DEFINE_TOTAL(ulp, float_new(vm, isfinite(x) ? fmax(ldexp(DBL_EPSILON, ilogb(fmax(fabs(x), DBL_MIN))), DBL_TRUE_MIN)
                                            : fabs(x)))

static Object *error_function(Vm *vm, Object *number, double (*function)(double))
{
    if (vm->rules->erf_is_a_series)
        unsupported(vm->heap, "math.erf and math.erfc on this release");
    return apply(vm, number, function, NULL);
}

static Object *math_erf(Vm *vm, UNUSED Object *self, const Call *call)
{
    return error_function(vm, call->values[0], erf);
}

static Object *math_erfc(Vm *vm, UNUSED Object *self, const Call *call)
{
    return error_function(vm, call->values[0], erfc);
}

static Object *apply_gamma(Vm *vm, Object *number, double (*function)(double))
{
    double argument;
    if (!object_to_double(vm, number, &argument))
        return NULL;
    if (pointer_bytes(vm) == 4)
        raise_caveat(vm->heap, "rounding",
                     "A 32-bit build may keep more bits on the way, so the last digit may differ.");
    charge(vm->heap, 4 * (int64_t)STEPS_FOR_A_FUNCTION);
    double result = from_math_library(vm, function(argument));
    if (isnan(result) && !isnan(argument))
        return domain_error(vm, "a noninteger or positive integer", argument);
    return isinf(result) && isfinite(argument) ? range_error(vm) : float_new(vm, result);
}

static Object *math_gamma(Vm *vm, UNUSED Object *self, const Call *call)
{
    return apply_gamma(vm, call->values[0], python_gamma);
}

static Object *math_lgamma(Vm *vm, UNUSED Object *self, const Call *call)
{
    return apply_gamma(vm, call->values[0], python_lgamma);
}

static Object *math_fma(Vm *vm, UNUSED Object *self, const Call *call)
{
    double x, y, z;
    if (!object_to_double(vm, call->values[0], &x) || !object_to_double(vm, call->values[1], &y) ||
        !object_to_double(vm, call->values[2], &z))
        return NULL;
    double result = fma(x, y, z);
    if (isnan(result) && !isnan(x) && !isnan(y) && !isnan(z))
        return raise_error(vm, TYPE_VALUE_ERROR, "invalid operation in fma");
    if (isinf(result) && isfinite(x) && isfinite(y) && isfinite(z))
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "overflow in fma");
    return float_new(vm, result);
}

static bool read_pair(Vm *vm, const Call *call, double *first, double *second)
{
    charge(vm->heap, STEPS_FOR_A_FUNCTION);
    return object_to_double(vm, call->values[0], first) && object_to_double(vm, call->values[1], second);
}

static Object *apply_to_pair(Vm *vm, const Call *call, double (*function)(double, double))
{
    double first, second;
    if (!read_pair(vm, call, &first, &second))
        return NULL;
    if (function == fmod || function == remainder)
        charge_remainder(vm, first, second);
    double result = function(first, second);
    if (function == pow || function == atan2)
        from_math_library(vm, result);
    if (isnan(result) && !isnan(first) && !isnan(second))
        return domain_error(vm, NULL, 0);
    if (isinf(result) && isfinite(first) && isfinite(second))
        return first == 0 ? domain_error(vm, NULL, 0) : range_error(vm);
    return float_new(vm, result);
}

#define TWO_ARGUMENT_FUNCTIONS(EACH) EACH(atan2) EACH(copysign) EACH(fmod) EACH(pow) EACH(remainder)

#define DEFINE_FOR_PAIR(name)                                                                                          \
    static Object *math_##name(Vm *vm, UNUSED Object *self, const Call *call)                                          \
    {                                                                                                                  \
        return apply_to_pair(vm, call, name);                                                                          \
    }
TWO_ARGUMENT_FUNCTIONS(DEFINE_FOR_PAIR)

static Object *math_nextafter(Vm *vm, UNUSED Object *self, const Call *call)
{
    double from, towards;
    if (call->values[2])
        unsupported(vm->heap, "math.nextafter with steps");
    return read_pair(vm, call, &from, &towards) ? float_new(vm, nextafter(from, towards)) : NULL;
}

/* An int may be too large for a float. */
static Object *logarithm(Vm *vm, Object *number, double (*function)(double))
{
    if (is_int(number) && int_sign(number) <= 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s%s",
                           vm->rules->math_errors_say_what_is_expected ? "expected " : "math domain error",
                           vm->rules->math_errors_say_what_is_expected ? positive : "");
    if (!is_int(number) || isfinite(big_to_double(VIEW(number))))
        return apply(vm, number, function, positive);
    int64_t bits = int_bit_length(number);
    if (bits > INT32_MAX)
        unsupported(vm->heap, "the logarithm of an int of 2**31 bits or more");
    charge(vm->heap, limbs_of(VIEW(number)) / 4); /* rounding looks for the lowest bit that is set */
    double of_fraction = from_math_library(vm, function(big_to_scaled_double(VIEW(number), (int)-bits)));
    return float_new(vm, of_fraction + function(2) * (double)bits);
}

static Object *math_log(Vm *vm, UNUSED Object *self, const Call *call)
{
    HELD(natural, logarithm(vm, call->values[0], log));
    if (!natural || !call->values[1])
        return take(&natural);
    HELD(of_base, logarithm(vm, call->values[1], log));
    return of_base ? float_binary(vm, natural, of_base, BINARY_TRUE_DIVIDE) : NULL;
}

static Object *math_log2(Vm *vm, UNUSED Object *self, const Call *call)
{
    return logarithm(vm, call->values[0], log2);
}

static Object *math_log10(Vm *vm, UNUSED Object *self, const Call *call)
{
    return logarithm(vm, call->values[0], log10);
}

static Object *to_whole(Vm *vm, Object *number, const char *method, double (*function)(double))
{
    double value;
    if (!vm->rules->math_rounding_gives_ints)
        return apply(vm, number, function, NULL);
    Object *result = is_exact(number, TYPE_FLOAT) ? NULL : number_call_special(vm, number, method);
    if (result || vm->exception)
        return result;
    return object_to_double(vm, number, &value) ? rounded_to_int(vm, function(value)) : NULL;
}

static Object *math_floor(Vm *vm, UNUSED Object *self, const Call *call)
{
    return to_whole(vm, call->values[0], "__floor__", floor);
}

static Object *math_ceil(Vm *vm, UNUSED Object *self, const Call *call)
{
    return to_whole(vm, call->values[0], "__ceil__", ceil);
}

static Object *math_trunc(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *number = call->values[0];
    if (!vm->rules->math_rounding_gives_ints)
        return call_method(vm, number, "__trunc__", NO_ARGUMENTS);
    Object *result = number_call_special(vm, number, "__trunc__");
    return result || vm->exception
               ? result
               : raise_error(vm, TYPE_TYPE_ERROR, "type %s doesn't define __trunc__ method", type_name_of(number));
}

static Object *math_frexp(Vm *vm, UNUSED Object *self, const Call *call)
{
    double value;
    int exponent = 0;
    if (!object_to_double(vm, call->values[0], &value))
        return NULL;
    Object *fraction = float_new(vm, frexp(value, &exponent));
    return tuple_take_pair(vm, fraction, int_new(vm, exponent));
}

static Object *math_modf(Vm *vm, UNUSED Object *self, const Call *call)
{
    double value, whole;
    if (!object_to_double(vm, call->values[0], &value))
        return NULL;
    Object *fraction = float_new(vm, modf(value, &whole));
    return tuple_take_pair(vm, fraction, float_new(vm, whole));
}

static Object *math_ldexp(Vm *vm, UNUSED Object *self, const Call *call)
{
    double value;
    int64_t exponent;
    if (!object_to_double(vm, call->values[0], &value) || !object_to_size(vm, call->values[1], TYPE_NONE, &exponent))
        return NULL;
    double result = scalbln(value, exponent);
    return isinf(result) && isfinite(value) ? range_error(vm) : float_new(vm, result);
}

static Object *math_isclose(Vm *vm, UNUSED Object *self, const Call *call)
{
    double first, second, relative = 1e-9, absolute = 0;
    if (!read_pair(vm, call, &first, &second) ||
        (call->values[2] && !object_to_double(vm, call->values[2], &relative)) ||
        (call->values[3] && !object_to_double(vm, call->values[3], &absolute)))
        return NULL;
    if (relative < 0 || absolute < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "tolerances must be non-negative");
    double tolerance = fmax(relative * fmax(fabs(first), fabs(second)), absolute);
    return boolean(vm, first == second || (isfinite(first) && isfinite(second) && fabs(first - second) <= tolerance));
}

static bool math_start(Vm *vm, Object *namespace)
{
    dict_define(vm, namespace, "pi", float_new(vm, M_PI));
    dict_define(vm, namespace, "e", float_new(vm, M_E));
    dict_define(vm, namespace, "tau", float_new(vm, 2 * M_PI));
    dict_define(vm, namespace, "inf", float_new(vm, INFINITY));
    dict_define(vm, namespace, "nan", float_new(vm, NAN));
    return true;
}

#define LIST_ONE(name, ...) {#name, math_##name, "x /"},
#define LIST_TWO(name) {#name, math_##name, "x y /"},

// clang-format off
static const Method functions[] = {
    ONE_ARGUMENT_FUNCTIONS(LIST_ONE)
    TWO_ARGUMENT_FUNCTIONS(LIST_TWO)
    LIST_ONE(degrees) LIST_ONE(radians) LIST_ONE(isfinite) LIST_ONE(isinf) LIST_ONE(isnan) LIST_ONE(ulp)
    LIST_ONE(erf) LIST_ONE(erfc) LIST_ONE(log2) LIST_ONE(log10) LIST_ONE(floor) LIST_ONE(ceil) LIST_ONE(trunc)
    LIST_ONE(frexp) LIST_ONE(modf) LIST_ONE(factorial) LIST_ONE(isqrt) LIST_ONE(fsum)
    LIST_TWO(ldexp) LIST_TWO(comb) LIST_TWO(dist) LIST_TWO(sumprod) LIST_ONE(gamma) LIST_ONE(lgamma)
    {"fma", math_fma, "x y z /"},
    {"log", math_log, "x base? /"},
    {"perm", math_perm, "n k? /"},
    {"nextafter", math_nextafter, "x y / * steps?"},
    {"isclose", math_isclose, "a b * rel_tol? abs_tol?"},
    {"prod", math_prod, "iterable / * start?"},
    {"gcd", math_gcd},
    {"lcm", math_lcm},
    {"hypot", math_hypot},
    {0},
};
// clang-format on

const ModuleSpec math_module = {"math", functions, .start = math_start, .all_in_c = true};
