/* The math module's functions of ints. */
#include "lib/modules/math/functions.h"

#include <inttypes.h>
#include <math.h>

/* A root or a greatest common divisor costs about this many multiplications. */
enum { PRODUCTS_IN_A_ROOT = 4, PRODUCTS_IN_A_GCD = 24 };

static Object *read_integer(Vm *vm, Object *object)
{
    HELD(index, object_index(vm, object));
    if (index)
        int_note_use(vm, index);
    return index ? int_exact(vm, index) : NULL;
}

/* The product of top - skipped, top - skipped - 1 and so on, by halves so that the factors are of a size. */
static Object *multiply_down(Vm *vm, Object *top, int64_t skipped, int64_t count)
{
    charge(vm->heap, 8);
    if (count == 1) {
        HELD(offset, int_new(vm, skipped));
        return int_binary(vm, top, offset, BINARY_SUBTRACT);
    }
    HELD(upper, multiply_down(vm, top, skipped, count / 2));
    HELD(lower, multiply_down(vm, top, skipped + count / 2, count - count / 2));
    return int_binary(vm, upper, lower, BINARY_MULTIPLY);
}

static Object *falling_product(Vm *vm, Object *top, int64_t count)
{
    int64_t half = limbs_for_bits((int64_t)fmin((double)count * (double)int_bit_length(top), 0x1p62)) / 2;
    charge_products(vm, "this product", half, half, 1);
    return count ? multiply_down(vm, top, 0, count) : int_new(vm, 1);
}

Object *math_factorial(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *given = call->values[0];
    bool as_float = is_float(given) && vm->rules->factorial_takes_floats;
    if (as_float && (!isfinite(float_value(given)) || float_value(given) != floor(float_value(given))))
        return raise_error(vm, TYPE_VALUE_ERROR, "factorial() only accepts integral values");
    HELD(number, as_float ? int_from_double(vm, float_value(given)) : read_integer(vm, given));
    if (!number)
        return NULL;
    if (int_sign(number) < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "factorial() not defined for negative values");
    if (number->flags & INT_BIG)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "factorial() argument should not exceed %" PRId64,
                           vm->profile->largest_size);
    return falling_product(vm, number, int_value(number));
}

static Object *arrangements(Vm *vm, const Call *call, bool ordered)
{
    HELD(total, read_integer(vm, call->values[0]));
    HELD(chosen, total ? read_integer(vm, call->values[1]) : NULL);
    if (!chosen)
        return NULL;
    if (int_sign(total) < 0 || int_sign(chosen) < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s must be a non-negative integer", int_sign(total) < 0 ? "n" : "k");
    HELD(rest, int_binary(vm, total, chosen, BINARY_SUBTRACT));
    if (int_sign(rest) < 0)
        return int_new(vm, 0);
    Object *count = !ordered && mpz_cmp(VIEW(rest), VIEW(chosen)) < 0 ? rest : chosen;
    if (count->flags & INT_BIG)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "%s must not exceed %" PRId64, ordered ? "k" : "min(n - k, k)",
                           INT64_MAX);
    HELD(sequences, falling_product(vm, total, int_value(count)));
    if (ordered)
        return take(&sequences);
    HELD(orders, falling_product(vm, count, int_value(count)));
    return int_binary(vm, sequences, orders, BINARY_FLOOR_DIVIDE);
}

Object *math_comb(Vm *vm, UNUSED Object *self, const Call *call)
{
    return arrangements(vm, call, false);
}

Object *math_perm(Vm *vm, Object *self, const Call *call)
{
    return is_absent(call->values[1]) ? math_factorial(vm, self, call) : arrangements(vm, call, true);
}

Object *math_isqrt(Vm *vm, UNUSED Object *self, const Call *call)
{
    HELD(number, read_integer(vm, call->values[0]));
    if (!number)
        return NULL;
    if (int_sign(number) < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "isqrt() argument must be nonnegative");
    mpz_srcptr square = VIEW(number);
    charge_products(vm, "isqrt()", limbs_of(square), limbs_of(square), PRODUCTS_IN_A_ROOT);
    /* Beyond a machine word, CPython refines the root through ints of its own. */
    static const StandIn module = STAND_IN("math");
    stand_in_doubt(vm, &module, limbs_of(square) > 1 ? ASPECT_TEMPORARIES : 0);
    BIG(root, limbs_of(square));
    mpz_sqrt(root, square);
    return long_from_big(vm, root, ROOM_OF_C_INTEGER);
}

static Object *fold(Vm *vm, const Call *call, const char *name, int64_t start,
                    void (*function)(mpz_ptr, mpz_srcptr, mpz_srcptr))
{
    if (call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "math.%s() takes no keyword arguments", name);
    if (call->count != 2 && !vm->rules->gcd_takes_any_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s expected 2 arguments, got %zu", name, call->count);
    HELD(result, int_new(vm, start));
    for (size_t index = 0; index < call->count; index++) {
        HELD(next, read_integer(vm, call->values[index]));
        if (!next)
            return NULL;
        mpz_srcptr left = VIEW(result), right = VIEW(next);
        charge_products(vm, name, limbs_of(left), limbs_of(right), PRODUCTS_IN_A_GCD);
        BIG(combined, limbs_of(left) + limbs_of(right));
        function(combined, left, right);
        replace(vm, &result, long_from_big(vm, combined, ROOM_OF_C_INTEGER));
    }
    return take(&result);
}

Object *math_gcd(Vm *vm, UNUSED Object *self, const Call *call)
{
    return fold(vm, call, "gcd", 0, mpz_gcd);
}

Object *math_lcm(Vm *vm, UNUSED Object *self, const Call *call)
{
    return fold(vm, call, "lcm", 1, mpz_lcm);
}
