/* The math module's functions of many numbers. */
#include "lib/modules/math/functions.h"
#include "objects/sequence/sequence.h"

#include <float.h>
#include <math.h>

/* Every double is a whole multiple of 2 ** -UNIT_SHIFT, so a sum of them can be kept exactly, as an int. */
enum { UNIT_SHIFT = DBL_MANT_DIG - DBL_MIN_EXP, SUM_BITS = UNIT_SHIFT + DBL_MAX_EXP };

typedef struct ExactSum {
    mpz_ptr units, term;
    double infinities, specials; /* sums of the terms that are infinite, and of those that are not finite */
} ExactSum;

static bool add_exactly(Vm *vm, Object *item, void *context)
{
    ExactSum *sum = context;
    double value;
    if (!object_to_double(vm, item, &value))
        return false;
    if (!isfinite(value)) {
        sum->infinities += isinf(value) ? value : 0;
        sum->specials += value;
        return true;
    }
    int last_place = (int)larger(value ? ilogb(value) + 1 - DBL_MANT_DIG : 0, -UNIT_SHIFT);
    charge(vm->heap, 16);
    mpz_set_d(sum->term, ldexp(value, -last_place));
    mpz_mul_2exp(sum->term, sum->term, (mp_bitcnt_t)last_place + UNIT_SHIFT);
    mpz_add(sum->units, sum->units, sum->term);
    return isfinite(big_to_scaled_double(sum->units, -UNIT_SHIFT)) ||
           raise_error(vm, TYPE_OVERFLOW_ERROR, "intermediate overflow in fsum");
}

Object *math_fsum(Vm *vm, UNUSED Object *self, const Call *call)
{
    BIG(units, limbs_for_bits(SUM_BITS) + 1);
    BIG(term, limbs_for_bits(SUM_BITS) + 1);
    ExactSum sum = {units, term};
    if (!for_each(vm, call->values[0], add_exactly, &sum))
        return NULL;
    if (isnan(sum.infinities))
        return raise_error(vm, TYPE_VALUE_ERROR, "-inf + inf in fsum");
    return float_new(vm, sum.specials != 0 ? sum.specials : big_to_scaled_double(units, -UNIT_SHIFT));
}

static bool multiply_by(Vm *vm, Object *item, void *context)
{
    Object **product = context;
    replace(vm, product, object_binary(vm, *product, item, BINARY_MULTIPLY));
    return *product != NULL;
}

Object *math_prod(Vm *vm, UNUSED Object *self, const Call *call)
{
    HELD(product, call->values[1] ? retain(vm, call->values[1]) : int_new(vm, 1));
    return for_each(vm, call->values[0], multiply_by, &product) ? take(&product) : NULL;
}

/* A sum and what rounding has lost from it. It starts at 1, above any term, which makes the loss easy to find. */
typedef struct Squares {
    double total, lost;
} Squares;

static void add_term(Squares *squares, double term)
{
    double total = squares->total + term;
    squares->lost += squares->total - total + term;
    squares->total = total;
}

static void add_product(Squares *squares, double left, double right)
{
    add_term(squares, left * right);
    squares->lost += fma(left, right, -(left * right));
}

/* Scales by a power of two, which is exact, and mends the root with one step of Newton's method. */
static double corrected_norm(const double *coordinates, size_t count, double largest)
{
    int exponent = ilogb(largest) + 1;
    Squares squares = {1};
    for (size_t index = 0; index < count; index++)
        add_product(&squares, ldexp(coordinates[index], -exponent), ldexp(coordinates[index], -exponent));
    double root = sqrt(squares.total - 1 + squares.lost);
    add_product(&squares, -root, root);
    return ldexp(root + (squares.total - 1 + squares.lost) / (2 * root), exponent);
}

static double norm(const Vm *vm, const Buffer *vector)
{
    const double *coordinates = BUFFER_ITEMS(vector, double);
    size_t count = BUFFER_COUNT(vector, double);
    double largest = 0;
    bool has_nan = false;
    for (size_t index = 0; index < count; index++) {
        largest = fmax(largest, fabs(coordinates[index]));
        has_nan |= isnan(coordinates[index]);
    }
    if (isinf(largest) || has_nan || largest == 0 || count == 1)
        return has_nan && !isinf(largest) ? NAN : largest;
    if (vm->rules->hypot_corrects_rounding)
        return corrected_norm(coordinates, count, largest);
    Squares squares = {1};
    for (size_t index = 0; index < count; index++)
        add_term(&squares, coordinates[index] / largest * (coordinates[index] / largest));
    return largest * sqrt(squares.total - 1 + squares.lost);
}

Object *math_hypot(Vm *vm, UNUSED Object *self, const Call *call)
{
    SCRATCH(vector, vm->heap);
    if (call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "math.hypot() takes no keyword arguments");
    if (call->count != 2 && !vm->rules->hypot_takes_any_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "hypot() takes exactly 2 arguments (%zu given)", call->count);
    charge(vm->heap, 16 * (int64_t)call->count);
    for (size_t index = 0; index < call->count; index++)
        if (!object_to_double(vm, call->values[index], BUFFER_PUSH(&vector, double)))
            return NULL;
    if (vm->rules->hypot_takes_any_count)
        return float_new(vm, norm(vm, &vector));
    double first = BUFFER_ITEMS(&vector, double)[0], second = BUFFER_ITEMS(&vector, double)[1];
    if (isinf(hypot(first, second)) && isfinite(first) && isfinite(second))
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "math range error");
    return float_new(vm, from_math_library(vm, hypot(first, second)));
}

Object *math_dist(Vm *vm, UNUSED Object *self, const Call *call)
{
    SCRATCH(vector, vm->heap);
    HELD(from, tuple_from_iterable(vm, call->values[0]));
    HELD(to, from ? tuple_from_iterable(vm, call->values[1]) : NULL);
    if (!to)
        return NULL;
    if (sequence_length(from) != sequence_length(to))
        return raise_error(vm, TYPE_VALUE_ERROR, "both points must have the same number of dimensions");
    charge(vm->heap, 16 * sequence_length(from));
    for (int64_t index = 0; index < sequence_length(from); index++) {
        double start, end;
        if (!object_to_double(vm, sequence_items(from)[index], &start) ||
            !object_to_double(vm, sequence_items(to)[index], &end))
            return NULL;
        *BUFFER_PUSH(&vector, double) = start - end;
    }
    return float_new(vm, norm(vm, &vector));
}

/* A sum in three times a double's precision, after Ogita, Rump and Oishi. */
typedef struct WideSum {
    double high, low, tiny;
    bool used, closed; /* CPython takes this way only for the first run of floats */
} WideSum;

/* Adds to `*total`, and gives what rounding has lost. */
static double add_losing(double *total, double term)
{
    double sum = *total + term, taken = sum - *total, lost = (*total - (sum - taken)) + (term - taken);
    *total = sum;
    return lost;
}

static bool read_factor(Object *number, double *value)
{
    if (is_exact(number, TYPE_FLOAT))
        *value = float_value(number);
    else if (is_exact(number, TYPE_INT) || is_exact(number, TYPE_BOOL))
        *value = big_to_double(VIEW(number));
    else
        return false;
    return true;
}

static bool add_widely(WideSum *sum, Object *left, Object *right)
{
    double first, second;
    if (sum->closed || !(is_float(left) || is_float(right)) || !read_factor(left, &first) ||
        !read_factor(right, &second) || !isfinite(sum->high + first * second))
        return false;
    double carried = add_losing(&sum->high, first * second);
    sum->tiny += add_losing(&sum->low, fma(first, second, -(first * second)));
    sum->tiny += add_losing(&sum->low, carried);
    return sum->used = true;
}

/* Takes `term`, which is NULL after an error. */
static bool add_to_total(Vm *vm, Object **total, Object *term)
{
    replace(vm, total, term ? object_binary(vm, *total, term, BINARY_ADD) : NULL);
    release(vm, term);
    return *total != NULL;
}

static bool close_wide_sum(Vm *vm, WideSum *sum, Object **total)
{
    double lost = add_losing(&sum->low, sum->high), value = sum->tiny + lost + sum->low;
    bool used = sum->used;
    *sum = (WideSum){.closed = true};
    return !used || add_to_total(vm, total, float_new(vm, value));
}

Object *math_sumprod(Vm *vm, UNUSED Object *self, const Call *call)
{
    HELD(lefts, object_iterate(vm, call->values[0]));
    HELD(rights, lefts ? object_iterate(vm, call->values[1]) : NULL);
    HELD(total, int_new(vm, 0));
    WideSum sum = {0};
    while (!vm->exception) {
        charge(vm->heap, 16);
        HELD(left, iterator_next(vm, lefts));
        HELD(right, vm->exception ? NULL : iterator_next(vm, rights));
        if (vm->exception)
            break;
        if (!left != !right)
            return raise_error(vm, TYPE_VALUE_ERROR, "Inputs are not the same length");
        if (!left)
            return close_wide_sum(vm, &sum, &total) ? take(&total) : NULL;
        bool leading_ints = !sum.used && is_exact(left, TYPE_INT) && is_exact(right, TYPE_INT);
        if (!add_widely(&sum, left, right) && (leading_ints || close_wide_sum(vm, &sum, &total)))
            add_to_total(vm, &total, object_binary(vm, left, right, BINARY_MULTIPLY));
    }
    return NULL;
}
