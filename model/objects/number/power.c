/* Powers of ints, and pow() with a modulus. */
#include "objects/class/class.h"
#include "objects/number/slots.h"

#include <math.h>
#include <stdlib.h>

/* Refuses a hopeless power before any of it is computed. */
static void check_power(Vm *vm, Object *base, Object *exponent)
{
    long scale;
    double fraction = fabs(mpz_get_d_2exp(&scale, VIEW(base)));
    double bits = ((double)scale + log2(fraction)) * big_to_double(VIEW(exponent));
    int64_t half = limbs_for_bits((int64_t)fmin(bits, 0x1p62)) / 2;
    charge_products(vm, "this power", half, half, 1);
}

/* On 2.x no int is made until the end. False if the result does not fit. */
static bool power_of_words(int64_t base, int64_t exponent, int64_t *result)
{
    for (*result = 1; exponent; exponent >>= 1)
        if ((exponent & 1 && __builtin_mul_overflow(*result, base, result)) ||
            (exponent > 1 && __builtin_mul_overflow(base, base, &base)))
            return false;
    return true;
}

/* From the exponent's top bit down, as long_pow goes, so that the result has the room of the last product. */
static Object *power_by_squaring(Vm *vm, Object *base, mpz_srcptr exponent)
{
    Object *result = long_new(vm, 1, ROOM_EXACT);
    charge(vm->heap, 16 * bits_of(exponent));
    for (int64_t bit = bits_of(exponent); bit-- > 0;) {
        replace(vm, &result, int_binary(vm, result, result, BINARY_MULTIPLY));
        if (mpz_tstbit(exponent, (mp_bitcnt_t)bit))
            replace(vm, &result, int_binary(vm, result, base, BINARY_MULTIPLY));
    }
    return result;
}

Object *int_power(Vm *vm, Object *base, Object *exponent)
{
    double left, right;
    int64_t word;
    if (int_sign(exponent) < 0)
        return int_to_double(vm, base, &left) && int_to_double(vm, exponent, &right) ? float_power(vm, left, right)
                                                                                     : NULL;
    if (is_machine_int(vm, base) && is_machine_int(vm, exponent) &&
        power_of_words(int_value(base), int_value(exponent), &word))
        return int_new(vm, word);
    if (int_bit_length(base) > 1 && (int_bit_length(base) > 64 || int_bit_length(exponent) > 8))
        check_power(vm, base, exponent);
    return power_by_squaring(vm, base, VIEW(exponent));
}

/* 2.x starts again with longs as soon as a product does not fit. */
static bool stays_in_c_longs(const Vm *vm, int64_t base, int64_t exponent, int64_t modulus)
{
    modulus = modulus == -1 ? 1 : modulus; /* the same remainders, with no overflow */
    for (int64_t result = 1; exponent; exponent >>= 1, result %= modulus, base %= modulus)
        if ((exponent & 1 && (__builtin_mul_overflow(result, base, &result) || !fits_c_long(vm, result))) ||
            (exponent > 1 && (__builtin_mul_overflow(base, base, &base) || !fits_c_long(vm, base))))
            return false;
    return true;
}

/* Whether a small `result` of long_pow is the cached int. That depends on its last step: a difference, a remainder, or
 * a product that needed none. */
static bool ends_cached(Vm *vm, Object *base, Object *exponent, Object *modulus, mpz_srcptr result)
{
    if (int_digits(vm, modulus) == 1 || int_sign(exponent) <= 0)
        return true;
    if (mpz_sgn(result) < 0)
        return vm->rules->long_differences_are_cached;
    if (vm->rules->long_remainders_are_cached || limbs_of(result) > 1)
        return true;
    /* The last product is of the power before by the base, or of the power halfway by itself. */
    bool odd = mpz_odd_p(VIEW(exponent));
    BIG(earlier, limbs_of(VIEW(exponent)) + 1);
    BIG(left, 2 * limbs_of(VIEW(modulus)));
    BIG(right, limbs_of(VIEW(base)) + limbs_of(VIEW(modulus)));
    BIG(product, 2 * limbs_of(VIEW(modulus)) + 2);
    (odd ? mpz_sub_ui : mpz_tdiv_q_2exp)(earlier, VIEW(exponent), 1);
    mpz_powm(left, VIEW(base), earlier, VIEW(modulus));
    mpz_mod(right, VIEW(base), VIEW(modulus));
    bool reduced_first = int_sign(base) < 0 || int_digits(vm, base) > int_digits(vm, modulus);
    mpz_mul(product, left, !odd ? left : reduced_first ? right : VIEW(base));
    return mpz_cmp(product, result) == 0;
}

static Object *int_power_modulo(Vm *vm, Object *base, Object *exponent, Object *modulus)
{
    if (int_sign(exponent) < 0 && !vm->rules->power_inverts_modulo)
        return raise_error(vm, vm->rules->has_machine_int ? TYPE_TYPE_ERROR : TYPE_VALUE_ERROR,
                           "pow() 2nd argument cannot be negative when 3rd argument specified");
    if (int_sign(modulus) == 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "pow() 3rd argument cannot be 0");
    if ((base->flags | exponent->flags | modulus->flags) & INT_ADDRESS)
        note_address_used(vm->heap);
    mpz_srcptr divisor = VIEW(modulus);
    int64_t limbs = limbs_of(divisor);
    charge_products(vm, "pow() with a modulus", limbs_of(VIEW(base)), limbs, 3);
    charge_products(vm, "pow() with a modulus", limbs, limbs, 3 * int_bit_length(exponent) + 64);
    BIG(result, 2 * limbs);
    if (int_sign(exponent) < 0 && !mpz_invert(result, VIEW(base), divisor))
        return raise_error(vm, TYPE_VALUE_ERROR, "base is not invertible for the given modulus");
    mpz_powm(result, VIEW(base), VIEW(exponent), divisor);
    if (mpz_sgn(divisor) < 0 && mpz_sgn(result))
        mpz_add(result, result, divisor);
    bool machine = is_machine_int(vm, base) && is_machine_int(vm, exponent) && is_machine_int(vm, modulus) &&
                   stays_in_c_longs(vm, int_value(base), int_value(exponent), int_value(modulus));
    if (!machine && !ends_cached(vm, base, exponent, modulus, result))
        return long_from_big_uncached(vm, result, int_digits(vm, modulus));
    return long_from_big(vm, result, machine ? ROOM_OF_C_INTEGER : int_digits(vm, modulus));
}

/* NotImplemented unless the class of `self` defines the method. */
static Object *ask_class(Vm *vm, Object *self, SpecialName name, Object *other, Object *modulus)
{
    Object *defined = self->type->class ? type_lookup(vm, self->type, special_name(vm, name)) : NULL;
    if (!defined || is_exact(defined, TYPE_SLOT_WRAPPER))
        return not_implemented(vm);
    return object_call_special(vm, self, name, POSITIONAL(other, modulus));
}

Object *number_power_modulo(Vm *vm, Object *base, Object *exponent, Object *modulus)
{
    if (is_none(modulus))
        return object_binary(vm, base, exponent, BINARY_POWER);
    bool reflects = vm->rules->ternary_power_is_reflected && exponent->type != base->type;
    bool reflects_first = reflects && type_is_subtype(exponent->type, base->type);
    HELD(result, reflects_first ? ask_class(vm, exponent, SPECIAL_rpow, base, modulus) : not_implemented(vm));
    if (is_not_implemented(result))
        replace(vm, &result, ask_class(vm, base, SPECIAL_pow, exponent, modulus));
    if (is_not_implemented(result) && reflects && !reflects_first && !is_float(base))
        replace(vm, &result, ask_class(vm, exponent, SPECIAL_rpow, base, modulus));
    return is_not_implemented(result) ? builtin_power_modulo(vm, base, exponent, modulus) : take(&result);
}

Object *builtin_power_modulo(Vm *vm, Object *base, Object *exponent, Object *modulus)
{
    if (is_int(base) && is_int(exponent) && is_int(modulus))
        return int_power_modulo(vm, base, exponent, modulus);
    if (is_a(vm, base, TYPE_DECIMAL) || is_a(vm, exponent, TYPE_DECIMAL) || is_a(vm, modulus, TYPE_DECIMAL))
        unsupported(vm->heap, "pow() of a Decimal with a modulus");
    if (is_float(base) || is_float(exponent) || is_float(modulus))
        return raise_error(vm, TYPE_TYPE_ERROR, "pow() 3rd argument not allowed unless all arguments are integers");
    if (is_complex(base) || is_complex(exponent) || is_complex(modulus))
        return raise_error(vm, TYPE_VALUE_ERROR, "complex modulo");
    return raise_error(vm, TYPE_TYPE_ERROR, "unsupported operand type(s) for %s: '%s', '%s', '%s'",
                       vm->rules->ternary_power_name, type_name_of(base), type_name_of(exponent),
                       type_name_of(modulus));
}
