/* Quotients and remainders of ints. */
#include "objects/number/slots.h"
#include "objects/sequence/sequence.h"

#include <float.h>
#include <math.h>

/* A division costs about this many multiplications of the quotient by the divisor. */
enum { PRODUCTS_IN_A_DIVISION = 3 };

static void charge_division(Vm *vm, mpz_srcptr dividend, mpz_srcptr divisor)
{
    charge_products(vm, "division", larger(limbs_of(dividend) - limbs_of(divisor), 0) + 1, limbs_of(divisor),
                    PRODUCTS_IN_A_DIVISION);
}

static Object *divide_words(Vm *vm, int64_t left, int64_t right, BinaryOperator operation)
{
    int64_t quotient = left / right, remainder = left % right;
    if (remainder && (remainder < 0) != (right < 0)) {
        quotient--;
        remainder += right;
    }
    if (operation != BINARY_DIVMOD)
        return int_new(vm, operation == BINARY_MODULO ? remainder : quotient);
    Object *first = int_new(vm, quotient);
    return tuple_take_pair(vm, first, int_new(vm, remainder));
}

/* long_divrem sees this from the lengths and the leading digits alone, and hands back the dividend. */
static bool is_own_remainder(const Vm *vm, const Object *left, const Object *right)
{
    int64_t digits = int_digits(vm, left), other = int_digits(vm, right);
    if (int_sign(left) * int_sign(right) < 0 || is_machine_int(vm, left) || digits > other)
        return false;
    return digits < other || int_digit_at(vm, left, digits - 1) < int_digit_at(vm, right, digits - 1);
}

static Object *make_remainder(Vm *vm, Object *left, Object *right, mpz_srcptr remainder)
{
    int64_t room = int_digits(vm, right);
    if (is_own_remainder(vm, left, right))
        return int_exact(vm, left);
    if (room == 1)
        return long_from_big(vm, remainder, vm->rules->has_machine_int ? ROOM_EXACT : ROOM_OF_C_INTEGER);
    /* With opposite signs the divisor is added last. */
    bool adjusted = mpz_sgn(remainder) && int_sign(left) != int_sign(right);
    bool cached = adjusted ? vm->rules->long_differences_are_cached : vm->rules->long_remainders_are_cached;
    return cached ? long_from_big(vm, remainder, room) : long_from_big_uncached(vm, remainder, room);
}

static Object *divide_big(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    mpz_srcptr dividend = VIEW(left), divisor = VIEW(right);
    charge_division(vm, dividend, divisor);
    tracing_omit(vm->heap, OMITS_COPIES, 0, limbs_of(divisor) > 1 ? 24 * limbs_of(dividend) : 0);
    BIG(quotient, limbs_of(dividend) + 1);
    BIG(remainder, limbs_of(divisor) + 1);
    mpz_fdiv_qr(quotient, remainder, dividend, divisor);
    if (operation == BINARY_MODULO)
        return make_remainder(vm, left, right, remainder);
    Object *first = long_from_big(vm, quotient, int_digits(vm, right) == 1 ? int_digits(vm, left) : ROOM_EXACT);
    return operation == BINARY_DIVMOD ? tuple_take_pair(vm, first, make_remainder(vm, left, right, remainder)) : first;
}

static Object *by_zero(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    const char *message = operation == BINARY_MODULO ? vm->rules->int_modulo_by_zero : vm->rules->int_floor_by_zero;
    if (vm->rules->has_machine_int && !(is_machine_int(vm, left) && is_machine_int(vm, right)))
        message = "long division or modulo by zero";
    return raise_error(vm, TYPE_ZERO_DIVISION_ERROR, "%s", message);
}

Object *int_divide(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (int_sign(right) == 0)
        return by_zero(vm, left, right, operation);
    if (is_c_operand(vm, left) && is_c_operand(vm, right) && !(int_value(left) == INT64_MIN && int_value(right) == -1))
        return divide_words(vm, int_value(left), int_value(right), operation);
    return divide_big(vm, left, right, operation);
}

/* The nearest double to the magnitude of a quotient. It is computed with two or three bits to spare, the last of which
 * stands for the remainder, so that it is rounded only once. */
static double nearest_quotient(Vm *vm, mpz_srcptr dividend, mpz_srcptr divisor)
{
    int64_t exponent = bits_of(dividend) - bits_of(divisor);
    if (exponent > DBL_MAX_EXP || exponent < DBL_MIN_EXP - DBL_MANT_DIG - 1)
        return exponent > 0 ? HUGE_VAL : 0;
    int shift = (int)larger(exponent, DBL_MIN_EXP) - DBL_MANT_DIG - 2;
    int64_t limbs = larger(limbs_of(dividend), limbs_of(divisor)) + limbs_for_bits(2 * DBL_MAX_EXP);
    BIG(scaled, limbs);
    BIG(quotient, limbs);
    BIG(remainder, limbs);
    mpz_mul_2exp(scaled, shift < 0 ? dividend : divisor, (mp_bitcnt_t)(shift < 0 ? -shift : shift));
    mpz_tdiv_qr(quotient, remainder, shift < 0 ? scaled : dividend, shift < 0 ? divisor : scaled);
    uint64_t bits = mpz_getlimbn(quotient, 0) | (mpz_sgn(remainder) != 0);
    int64_t spare_bits = larger(larger(bits_of(quotient), DBL_MIN_EXP - shift) - DBL_MANT_DIG, 2);
    uint64_t half = UINT64_C(1) << (spare_bits - 1);
    if (bits & half && bits & (3 * half - 1))
        bits += half;
    return ldexp((double)(bits & ~(2 * half - 1)), shift);
}

static double twice_rounded_quotient(const Vm *vm, Object *left, Object *right)
{
    if (is_machine_int(vm, left) && is_machine_int(vm, right))
        return (double)int_value(left) / (double)int_value(right);
    int64_t left_bits, right_bits;
    double quotient = int_leading_digits(vm, left, &left_bits) / int_leading_digits(vm, right, &right_bits);
    return scalbln(quotient, left_bits - right_bits);
}

Object *int_true_divide(Vm *vm, Object *left, Object *right)
{
    if (int_sign(right) == 0)
        return raise_error(vm, TYPE_ZERO_DIVISION_ERROR, "division by zero");
    int64_t bits = larger(int_bit_length(left), int_bit_length(right));
    if (bits <= DBL_MANT_DIG)
        return float_new(vm, (double)int_value(left) / (double)int_value(right));
    double magnitude = vm->rules->longs_round_digit_by_digit ? fabs(twice_rounded_quotient(vm, left, right))
                       : int_sign(left)                      ? nearest_quotient(vm, VIEW(left), VIEW(right))
                                                             : 0;
    if (isinf(magnitude))
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "integer division result too large for a float");
    return float_new(vm, (int_sign(left) < 0) != (int_sign(right) < 0) ? -magnitude : magnitude);
}
