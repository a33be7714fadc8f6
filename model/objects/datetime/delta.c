/* timedelta. What can overflow 128 bits is worked out on Python's ints, as CPython does with all of it. */
#include "objects/datetime/datetime.h"
#include "objects/number/integer.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <math.h>

enum { DURATION_BITS = 100 };

static const Delta *as_delta(const Object *object)
{
    return (const Delta *)object;
}

Duration delta_duration(const Object *delta)
{
    return (Duration)as_delta(delta)->days * MICROSECONDS_A_DAY + (int64_t)as_delta(delta)->seconds * MICROSECONDS +
           as_delta(delta)->microseconds;
}

Object *delta_of_type(Vm *vm, Type *type, Duration duration)
{
    if (!duration && type->id == TYPE_TIMEDELTA && vm->rules->zero_timedelta_is_cached && !vm->born_shared)
        return retain(vm, zero_delta(vm));
    int64_t rest = floor_remainder((int64_t)(duration % MICROSECONDS_A_DAY), MICROSECONDS_A_DAY);
    Duration days = (duration - rest) / MICROSECONDS_A_DAY;
    if (days != (int)days)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "%s", vm->rules->too_many_days_error);
    if (days < -MOST_DAYS || days > MOST_DAYS)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "days=%d; must have magnitude <= %d", (int)days, MOST_DAYS);
    Delta *delta = object_new(vm, type, sizeof(Delta));
    delta->days = (int)days;
    delta->seconds = (int)(rest / MICROSECONDS);
    delta->microseconds = (int)(rest % MICROSECONDS);
    return &delta->object;
}

Object *delta_new(Vm *vm, Duration duration)
{
    return delta_of_type(vm, builtin_type(vm, TYPE_TIMEDELTA), duration);
}

static Object *microseconds_of(Vm *vm, const Object *delta)
{
    BIG(number, 3);
    mpz_set_si(number, (int64_t)as_delta(delta)->days * SECONDS_A_DAY + as_delta(delta)->seconds);
    mpz_mul_ui(number, number, MICROSECONDS);
    mpz_add_ui(number, number, (unsigned long)as_delta(delta)->microseconds);
    return long_from_big(vm, number, vm->rules->has_machine_int ? ROOM_OF_C_INTEGER : ROOM_EXACT);
}

/* Takes an int, or NULL after an error. */
static Object *delta_from_int(Vm *vm, Type *type, Object *taken)
{
    HELD(microseconds, taken);
    if (!microseconds)
        return NULL;
    mpz_srcptr number = VIEW(microseconds);
    Duration magnitude = bits_of(number) > DURATION_BITS
                             ? (Duration)1 << DURATION_BITS
                             : (Duration)mpz_getlimbn(number, 1) << 64 | mpz_getlimbn(number, 0);
    return delta_of_type(vm, type, mpz_sgn(number) * magnitude);
}

/* Takes `whole`. */
static bool add_units(Vm *vm, Object **sum, Object *taken, int64_t unit)
{
    HELD(whole, taken);
    if (!whole)
        return false;
    HELD(factor, int_new(vm, unit));
    HELD(product, int_binary(vm, whole, factor, BINARY_MULTIPLY));
    replace(vm, sum, int_binary(vm, *sum, product, BINARY_ADD));
    return true;
}

static bool add_component(Vm *vm, Object **sum, double *leftover, Object *amount, int64_t unit)
{
    if (is_int(amount))
        return add_units(vm, sum, retain(vm, amount), unit);
    double whole, fraction = modf(float_value(amount), &whole);
    if (!add_units(vm, sum, int_from_double(vm, whole), unit))
        return false;
    *leftover += modf(fraction * (double)unit, &whole);
    return add_units(vm, sum, int_from_double(vm, whole), 1);
}

static Object *delta_create(Vm *vm, Type *type, const Call *call)
{
    /* The fractions are added up in this order, which decides how they round. */
    static const struct {
        const char *name;
        int place;
        int64_t unit;
    } components[] = {{"microseconds", 2, 1},
                      {"milliseconds", 3, 1000},
                      {"seconds", 1, MICROSECONDS},
                      {"minutes", 4, INT64_C(60) * MICROSECONDS},
                      {"hours", 5, INT64_C(3600) * MICROSECONDS},
                      {"days", 0, MICROSECONDS_A_DAY},
                      {"weeks", 6, 7 * MICROSECONDS_A_DAY}};
    Object *given[COUNT_OF(components)];
    if (!bind_parsed(vm, vm->rules->datetime_errors_name_arguments ? "timedelta" : "__new__",
                     "days? seconds? microseconds? milliseconds? minutes? hours? weeks?", call, given))
        return NULL;
    HELD(sum, int_new(vm, 0));
    double leftover = 0;
    for (size_t index = 0; index < COUNT_OF(components); index++) {
        Object *amount = given[components[index].place];
        if (amount && !is_int(amount) && !is_float(amount))
            return raise_error(vm, TYPE_TYPE_ERROR, "unsupported type for timedelta %s component: %s",
                               components[index].name, type_name_of(amount));
        if (amount && !add_component(vm, &sum, &leftover, amount, components[index].unit))
            return NULL;
    }
    double rounded = round(leftover), odd = mpz_odd_p(VIEW(sum));
    if (fabs(rounded - leftover) == 0.5 && vm->rules->microseconds_round_to_even)
        rounded = nearbyint(leftover + odd) - odd;
    if (!add_units(vm, &sum, int_from_double(vm, rounded), 1))
        return NULL;
    /* CPython splits the sum with divmod, whose results fill the freelist of ints. */
    HELD(second, int_new(vm, MICROSECONDS));
    HELD(split, int_binary(vm, sum, second, BINARY_DIVMOD));
    return delta_from_int(vm, type, take(&sum));
}

/* To the nearest int, and a tie to the even one. */
static Object *divide_nearest(Vm *vm, Object *dividend, Object *divisor)
{
    HELD(pair, int_binary(vm, dividend, divisor, BINARY_DIVMOD));
    if (!pair)
        return NULL;
    Object *quotient = as_tuple(pair)->items[0], *remainder = as_tuple(pair)->items[1];
    HELD(twice, int_binary(vm, remainder, remainder, BINARY_ADD));
    int excess = mpz_cmpabs(VIEW(twice), VIEW(divisor));
    HELD(step, int_new(vm, excess > 0 || (excess == 0 && mpz_odd_p(VIEW(quotient)))));
    return int_binary(vm, quotient, step, BINARY_ADD);
}

static Object *scale_by_float(Vm *vm, Object *microseconds, Object *factor, bool divides)
{
    HELD(exact, float_new(vm, float_value(factor)));
    HELD(ratio, call_method(vm, exact, "as_integer_ratio", NO_ARGUMENTS));
    if (!ratio)
        return NULL;
    HELD(product, int_binary(vm, microseconds, as_tuple(ratio)->items[divides], BINARY_MULTIPLY));
    return divide_nearest(vm, product, as_tuple(ratio)->items[!divides]);
}

static Object *scale(Vm *vm, Object *delta, Object *number, BinaryOperator operation)
{
    Type *type = builtin_type(vm, TYPE_TIMEDELTA);
    bool finely = vm->rules->timedeltas_divide_finely;
    HELD(microseconds, microseconds_of(vm, delta));
    if (is_float(number) && finely && (operation == BINARY_MULTIPLY || operation == BINARY_TRUE_DIVIDE))
        return delta_from_int(vm, type, scale_by_float(vm, microseconds, number, operation != BINARY_MULTIPLY));
    if (is_int(number) && finely && operation == BINARY_TRUE_DIVIDE)
        return delta_from_int(vm, type, divide_nearest(vm, microseconds, number));
    if (is_int(number) &&
        (operation == BINARY_MULTIPLY || operation == BINARY_FLOOR_DIVIDE || operation == BINARY_CLASSIC_DIVIDE))
        return delta_from_int(vm, type, int_binary(vm, microseconds, number, operation));
    return not_implemented(vm);
}

static Object *divide_by_delta(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    Type *type = builtin_type(vm, TYPE_TIMEDELTA);
    HELD(dividend, microseconds_of(vm, left));
    HELD(divisor, microseconds_of(vm, right));
    HELD(result, int_binary(vm, dividend, divisor, operation));
    if (!result || operation == BINARY_TRUE_DIVIDE || operation == BINARY_FLOOR_DIVIDE)
        return take(&result);
    if (operation == BINARY_MODULO)
        return delta_from_int(vm, type, take(&result));
    Object *remainder = delta_from_int(vm, type, retain(vm, as_tuple(result)->items[1]));
    return tuple_take_pair(vm, retain(vm, as_tuple(result)->items[0]), remainder);
}

static Object *delta_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (!is_a(vm, left, TYPE_TIMEDELTA))
        return operation == BINARY_MULTIPLY ? scale(vm, right, left, operation) : not_implemented(vm);
    if (!is_a(vm, right, TYPE_TIMEDELTA))
        return scale(vm, left, right, operation);
    if (operation == BINARY_ADD || operation == BINARY_SUBTRACT)
        return delta_new(vm, delta_duration(left) + (operation == BINARY_ADD ? 1 : -1) * delta_duration(right));
    bool divides = operation == BINARY_TRUE_DIVIDE || operation == BINARY_FLOOR_DIVIDE || operation == BINARY_MODULO ||
                   operation == BINARY_DIVMOD;
    return divides && vm->rules->timedeltas_divide_finely ? divide_by_delta(vm, left, right, operation)
                                                          : not_implemented(vm);
}

static Object *delta_unary(Vm *vm, Object *self, UnaryOperator operation)
{
    Duration duration = delta_duration(self);
    if (operation == UNARY_NEGATIVE || (operation == UNARY_ABSOLUTE && duration < 0))
        return delta_new(vm, -duration);
    return operation == UNARY_POSITIVE || operation == UNARY_ABSOLUTE ? delta_new(vm, duration) : not_implemented(vm);
}

Object *decline_comparison(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!vm->rules->datetimes_answer_every_comparison)
        return not_implemented(vm);
    if (comparison == COMPARE_EQ || comparison == COMPARE_NE)
        return boolean(vm, comparison == COMPARE_NE);
    return raise_error(vm, TYPE_TYPE_ERROR, "can't compare %s to %s", type_name_of(self), type_name_of(other));
}

static Object *delta_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_a(vm, other, TYPE_TIMEDELTA))
        return decline_comparison(vm, self, other, comparison);
    Duration difference = delta_duration(self) - delta_duration(other);
    return boolean(vm, order_satisfies((difference > 0) - (difference < 0), comparison));
}

static Truth delta_truth(UNUSED Vm *vm, Object *self)
{
    return (Truth)(delta_duration(self) != 0);
}

static Object *delta_fields(Vm *vm, Object *self)
{
    const Delta *delta = as_delta(self);
    Object *days = int_new(vm, delta->days), *seconds = int_new(vm, delta->seconds);
    return tuple_take_items(vm, (Object *[]){days, seconds, int_new(vm, delta->microseconds)}, 3);
}

static int64_t delta_hash(Vm *vm, Object *self)
{
    HELD(fields, delta_fields(vm, self));
    return object_hash(vm, fields);
}

static Object *delta_repr(Vm *vm, Object *self)
{
    static const char *const keywords[] = {"days=", "seconds=", "microseconds="};
    const int fields[] = {as_delta(self)->days, as_delta(self)->seconds, as_delta(self)->microseconds};
    bool named = vm->rules->timedelta_repr_has_keywords;
    SCRATCH(text, vm->heap);
    for (int index = 0; index < (fields[2] ? 3 : fields[1] ? 2 : 1); index++)
        if (fields[index] || !named)
            buffer_printf(&text, "%s%s%d", text.length ? ", " : "", named ? keywords[index] : "", fields[index]);
    return text_printf(vm, "%s(%s)", type_name_of(self), text.length ? text.data : "0");
}

static Object *delta_str(Vm *vm, Object *self)
{
    const Delta *delta = as_delta(self);
    SCRATCH(text, vm->heap);
    if (delta->days)
        buffer_printf(&text, "%d day%s, ", delta->days, delta->days == 1 || delta->days == -1 ? "" : "s");
    buffer_printf(&text, "%d:%02d:%02d", delta->seconds / 3600, delta->seconds / 60 % 60, delta->seconds % 60);
    if (delta->microseconds)
        buffer_printf(&text, ".%06d", delta->microseconds);
    return text_new(vm, text.data);
}

static Object *total_seconds(Vm *vm, Object *self, UNUSED const Call *call)
{
    HELD(microseconds, microseconds_of(vm, self));
    HELD(second, int_new(vm, MICROSECONDS));
    return int_binary(vm, microseconds, second, BINARY_TRUE_DIVIDE);
}

static Object *delta_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    return tuple_take_pair(vm, retain(vm, &self->type->object), delta_fields(vm, self));
}

static bool refuse_change(Vm *vm, UNUSED Object *self, UNUSED Object *value)
{
    return raise_error(vm, vm->rules->old_exceptions ? TYPE_TYPE_ERROR : TYPE_ATTRIBUTE_ERROR, "readonly attribute");
}

#define DELTA_GETTER(name)                                                                                             \
    static Object *get_##name(Vm *vm, Object *self)                                                                    \
    {                                                                                                                  \
        return int_new(vm, as_delta(self)->name);                                                                      \
    }
DELTA_GETTER(days)
DELTA_GETTER(seconds)
DELTA_GETTER(microseconds)

const TypeSpec timedelta_spec = {
    .name = "datetime.timedelta",
    .layout = LAYOUT_TIMEDELTA,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {.create = delta_create,
              .repr = delta_repr,
              .str = delta_str,
              .hash = delta_hash,
              .truth = delta_truth,
              .compare = delta_compare,
              .unary = delta_unary,
              .binary = delta_binary},
    .methods = (const Method[]){{"total_seconds", total_seconds, ""}, {"__reduce__", delta_reduce, ""}, {0}},
    .properties = (const Property[]){{"days", get_days, refuse_change},
                                     {"seconds", get_seconds, refuse_change},
                                     {"microseconds", get_microseconds, refuse_change},
                                     {0}},
};
