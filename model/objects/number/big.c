/* The bridge to GMP, whose own errors would end the process: room and cost are settled before each call. */
#include "objects/number/integer.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

/* GMP asks for a limb or two more than a result needs, for a carry that may not come. */
enum { SPARE_LIMBS = 4 };

/* Multiplication and division take scratch space outside the heap's budget, a few times their operands. */
enum { MOST_PRODUCT_LIMBS = 1 << 20 };

_Static_assert(GMP_NUMB_BITS == 64, "an int64_t's magnitude is one limb");

mpz_srcptr int_view(const Object *object, View *view)
{
    int64_t value = int_value(object);
    if (object->flags & INT_BIG)
        return mpz_roinit_n(view->number, ((const Int *)object)->limbs, value);
    view->limb = value < 0 ? -(uint64_t)value : (uint64_t)value;
    return mpz_roinit_n(view->number, &view->limb, (value > 0) - (value < 0));
}

mpz_ptr big_open(Vm *vm, Big *big, int64_t limbs)
{
    if (limbs > INT32_MAX / 2)
        heap_refuse(vm->heap, REFUSED_MEMORY, "an int of about %" PRId64 " MiB is more than the memory limit",
                    limbs >> 17);
    int64_t room = larger(limbs + SPARE_LIMBS, LOCAL_LIMBS);
    charge(vm->heap, room / 2);
    big->heap = vm->heap;
    big->number->_mp_d = room > LOCAL_LIMBS ? host_allocate(vm->heap, (size_t)room * sizeof(mp_limb_t)) : big->local;
    big->number->_mp_alloc = (int)room;
    big->number->_mp_size = 0;
    return big->number;
}

void big_close(Big *big)
{
    if (big->number->_mp_d != big->local)
        host_free(big->heap, big->number->_mp_d);
}

void charge_products(Vm *vm, const char *work, int64_t left_limbs, int64_t right_limbs, int64_t times)
{
    int64_t longer = larger(left_limbs, right_limbs), shorter = larger(smaller(left_limbs, right_limbs), 1), steps;
    double decimal_digits = (double)longer * GMP_NUMB_BITS * M_LN2 / M_LN10;
    if (shorter > 1 && longer > MOST_PRODUCT_LIMBS)
        heap_refuse(vm->heap, REFUSED_STEPS,
                    "%s needs ints of about %.2g digits, which is more work than the limit allows", work,
                    decimal_digits);
    /* Schoolbook multiplication gives way to methods that take about log(n) for each limb. */
    int64_t each_limb = smaller(shorter / 4 + 1, 4 * (64 - __builtin_clzll((uint64_t)shorter)));
    if (__builtin_mul_overflow(longer * each_limb + 2, times, &steps) || steps > vm->heap->budget.steps)
        heap_refuse(vm->heap, REFUSED_STEPS, "%s with ints of about %.2g digits is more work than the limit allows",
                    work, decimal_digits);
    charge(vm->heap, steps);
    if (shorter > 1)
        tracing_omit(vm->heap, OMITS_COPIES, 0, 6 * (longer + shorter) * (int64_t)sizeof(mp_limb_t));
}

/* The 64 bits of the magnitude from `first` upwards. */
static uint64_t bits_from(mpz_srcptr number, int64_t first)
{
    int64_t limb = first / GMP_NUMB_BITS;
    unsigned __int128 pair = (unsigned __int128)mpz_getlimbn(number, limb + 1) << 64 | mpz_getlimbn(number, limb);
    return (uint64_t)(pair >> first % GMP_NUMB_BITS);
}

uint32_t int_digit_at(const Vm *vm, const Object *object, int64_t index)
{
    int width = vm->rules->int_digit_bits;
    return (uint32_t)bits_from(VIEW(object), index * width) & ((1U << width) - 1);
}

/* mpz_get_d would truncate. A lowest bit that stands for all those dropped lets the processor round. */
double big_to_scaled_double(mpz_srcptr number, int exponent)
{
    int64_t dropped = larger(bits_of(number) - 64, 0);
    if (dropped + exponent > DBL_MAX_EXP)
        return mpz_sgn(number) * HUGE_VAL;
    bool inexact = dropped && (int64_t)mpz_scan1(number, 0) < dropped;
    return mpz_sgn(number) * ldexp((double)(bits_from(number, dropped) | inexact), (int)dropped + exponent);
}
