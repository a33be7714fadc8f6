/* sum(). Like CPython's, it adds ints and then floats without making an object of each total. */
#include "lib/builtins/builtins.h"

#include "objects/number/number.h"
#include "objects/text/text.h"

#include <math.h>

typedef struct FloatSum {
    double total, lost;
} FloatSum;

static void add_float(FloatSum *sum, double term, bool compensates)
{
    double total = sum->total + term;
    if (compensates)
        sum->lost += fabs(sum->total) >= fabs(term) ? (sum->total - total) + term : (term - total) + sum->total;
    sum->total = total;
}

static double float_sum_value(FloatSum sum)
{
    return sum.lost != 0 && isfinite(sum.lost) ? sum.total + sum.lost : sum.total;
}

static bool is_word(const Vm *vm, const Object *object)
{
    return (is_exact(object, native_int_type(vm)) || is_exact(object, TYPE_BOOL)) && is_plain_int(object);
}

/* Each of these takes `*total`, adds the items that it can, and gives the first that it cannot, or NULL. */
static Object *add_words(Vm *vm, Object *iterator, Object **total)
{
    int64_t sum = int_value(*total), next;
    replace(vm, total, NULL);
    Object *item;
    while ((item = iterator_next(vm, iterator)) && is_word(vm, item) &&
           !__builtin_add_overflow(sum, int_value(item), &next)) {
        sum = next;
        release(vm, item);
    }
    *total = int_new(vm, sum);
    return item;
}

static bool add_real(const Vm *vm, FloatSum *sum, const Object *item)
{
    if (is_exact(item, TYPE_FLOAT))
        add_float(sum, float_value(item), vm->rules->sum_compensates_floats);
    else if (is_word(vm, item))
        add_float(sum, (double)int_value(item), vm->rules->sum_compensates_all_numbers);
    else
        return false;
    return true;
}

static Object *add_floats(Vm *vm, Object *iterator, Object **total)
{
    FloatSum sum = {float_value(*total)};
    replace(vm, total, NULL);
    Object *item;
    while ((item = iterator_next(vm, iterator)) && add_real(vm, &sum, item))
        release(vm, item);
    *total = float_new(vm, float_sum_value(sum));
    return item;
}

static Object *add_complex_numbers(Vm *vm, Object *iterator, Object **total)
{
    FloatSum real = {((Complex *)*total)->real}, imaginary = {((Complex *)*total)->imaginary};
    replace(vm, total, NULL);
    Object *item;
    for (; (item = iterator_next(vm, iterator)); release(vm, item)) {
        if (is_exact(item, TYPE_COMPLEX)) {
            add_float(&real, ((Complex *)item)->real, true);
            add_float(&imaginary, ((Complex *)item)->imaginary, true);
        } else if (!add_real(vm, &real, item)) {
            break;
        }
    }
    *total = complex_new(vm, float_sum_value(real), float_sum_value(imaginary));
    return item;
}

/* Takes `item`. False if there was none, or with an error. */
static bool add_object(Vm *vm, Object **total, Object *item)
{
    if (!item)
        return false;
    replace(vm, total, object_binary(vm, *total, item, BINARY_ADD));
    release(vm, item);
    return *total != NULL;
}

static bool check_start(Vm *vm, const Object *start)
{
    if (is_string(vm, start))
        return raise_error(vm, TYPE_TYPE_ERROR, "sum() can't sum strings [use ''.join(seq) instead]");
    if (is_bytes(start) || (start->kind == KIND_BYTEARRAY && vm->rules->sum_refuses_bytearrays))
        return raise_error(vm, TYPE_TYPE_ERROR, "sum() can't sum %s [use b''.join(seq) instead]",
                           is_bytes(start) ? "bytes" : "bytearray");
    return true;
}

Object *builtin_sum(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *given[2];
    const char *signature = vm->rules->sum_takes_start_by_name ? "iterable / start?" : "iterable start? /";
    HELD(iterator, bind_arguments(vm, "sum", signature, call, given) ? object_iterate(vm, given[0]) : NULL);
    if (!iterator || (given[1] && !check_start(vm, given[1])))
        return NULL;

    HELD(total, given[1] ? retain(vm, given[1]) : int_new(vm, 0));
    bool more = true;
    if (is_word(vm, total) && !is_exact(total, TYPE_BOOL))
        more = add_object(vm, &total, add_words(vm, iterator, &total));
    if (more && is_exact(total, TYPE_FLOAT))
        more = add_object(vm, &total, add_floats(vm, iterator, &total));
    if (more && is_exact(total, TYPE_COMPLEX) && vm->rules->sum_compensates_all_numbers)
        more = add_object(vm, &total, add_complex_numbers(vm, iterator, &total));
    while (more)
        more = add_object(vm, &total, iterator_next(vm, iterator));
    return vm->exception ? NULL : take(&total);
}
