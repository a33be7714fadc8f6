/* Adding to, subtracting, comparing and hashing dates, times and datetimes. */
#include "objects/class/class.h"
#include "objects/datetime/datetime.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

Duration moment_duration(Object *self)
{
    Reading reading = as_moment(self)->reading;
    int64_t days = moment_kind(self->type) == TYPE_TIME ? 0 : reading_ordinal(reading);
    return (days * SECONDS_A_DAY + reading_second_of_day(reading)) * MICROSECONDS + reading.microsecond;
}

Object *moment_shifted(Vm *vm, Object *self, Duration duration, Object *zone)
{
    Duration moved = moment_duration(self) + duration;
    Reading reading;
    if (moved < MICROSECONDS_A_DAY || moved >= (LAST_ORDINAL + 1) * MICROSECONDS_A_DAY ||
        !reading_of_unix_seconds((int64_t)moved / MICROSECONDS - (int64_t)UNIX_EPOCH_ORDINAL * SECONDS_A_DAY, &reading))
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "date value out of range");
    reading.microsecond = (int)((int64_t)moved % MICROSECONDS);
    Type *type = vm->rules->date_arithmetic_keeps_subclass ? self->type : builtin_type(vm, moment_kind(self->type));
    return moment_construct(vm, type, reading, zone);
}

/* Within one zone, the clocks are compared as they stand. TRUTH_NO if only one of them has an offset. */
static Truth difference_of(Vm *vm, Object *left, Object *right, Duration *difference)
{
    Offset first = {0}, second = {0};
    if (as_moment(left)->zone != as_moment(right)->zone &&
        !(moment_offset(vm, left, "utcoffset", &first) && moment_offset(vm, right, "utcoffset", &second)))
        return TRUTH_ERROR;
    *difference = moment_duration(left) - first.microseconds - moment_duration(right) + second.microseconds;
    return (Truth)(first.known == second.known);
}

Object *moment_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (operation == BINARY_ADD && is_a(vm, left, TYPE_TIMEDELTA))
        return is_a(vm, right, TYPE_DATE) ? moment_binary(vm, right, left, operation) : not_implemented(vm);
    if ((operation != BINARY_ADD && operation != BINARY_SUBTRACT) || !is_a(vm, left, TYPE_DATE))
        return not_implemented(vm);
    TypeId kind = moment_kind(left->type);
    if (is_a(vm, right, TYPE_TIMEDELTA)) {
        Duration step =
            kind == TYPE_DATE ? (Duration)((Delta *)right)->days * MICROSECONDS_A_DAY : delta_duration(right);
        return moment_shifted(vm, left, operation == BINARY_ADD ? step : -step, as_moment(left)->zone);
    }
    if (operation == BINARY_ADD || moment_kind(right->type) != kind)
        return not_implemented(vm);
    Duration difference;
    Truth comparable = difference_of(vm, left, right, &difference);
    if (comparable == TRUTH_NO)
        raise_error(vm, TYPE_TYPE_ERROR, "can't subtract offset-naive and offset-aware datetimes");
    return comparable == TRUTH_YES ? delta_new(vm, difference) : NULL;
}

static bool offset_with_fold(Vm *vm, Object *self, int fold, Offset *offset)
{
    Reading reading = as_moment(self)->reading;
    reading.fold = fold;
    HELD(twin, moment_new(vm, self->type, reading, as_moment(self)->zone));
    return twin && moment_offset(vm, twin, "utcoffset", offset);
}

/* Whether the zone's clocks show this time twice, or skip it. It then equals nothing in another zone. */
static Truth is_ambiguous(Vm *vm, Object *self)
{
    Offset first, second;
    if (!as_moment(self)->zone || is_exact(as_moment(self)->zone, TYPE_TIMEZONE))
        return TRUTH_NO;
    if (!offset_with_fold(vm, self, 0, &first) || !offset_with_fold(vm, self, 1, &second))
        return TRUTH_ERROR;
    return (Truth)(first.known != second.known || first.microseconds != second.microseconds);
}

static Object *compare_alike(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    bool equality = comparison == COMPARE_EQ || comparison == COMPARE_NE, has_day = is_a(vm, self, TYPE_DATE);
    Duration difference;
    Truth comparable = difference_of(vm, self, other, &difference);
    if (comparable == TRUTH_ERROR)
        return NULL;
    if (comparable == TRUTH_NO && (!equality || vm->rules->datetimes_answer_every_comparison))
        return raise_error(vm, TYPE_TYPE_ERROR, "can't compare offset-naive and offset-aware %s",
                           has_day ? "datetimes" : "times");
    Truth apart = (Truth)(comparable == TRUTH_NO);
    if (equality && !apart && !difference && has_day && as_moment(self)->zone != as_moment(other)->zone &&
        vm->rules->datetimes_have_fold && (apart = is_ambiguous(vm, self)) == TRUTH_NO)
        apart = is_ambiguous(vm, other);
    if (apart == TRUTH_ERROR)
        return NULL;
    return boolean(vm, order_satisfies(apart ? 1 : (difference > 0) - (difference < 0), comparison));
}

static Object *compare_date_and_datetime(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (vm->rules->dates_decline_datetimes)
        return not_implemented(vm);
    /* A datetime on the right is asked first, as a subclass of date. */
    if (is_exact(self, TYPE_DATE))
        return compare_date_and_datetime(vm, other, self, comparison);
    if (moment_kind(self->type) == TYPE_DATE) {
        int64_t days = reading_ordinal(as_moment(self)->reading) - reading_ordinal(as_moment(other)->reading);
        return boolean(vm, order_satisfies((int)days, comparison));
    }
    if (comparison == COMPARE_EQ || comparison == COMPARE_NE)
        return boolean(vm, comparison == COMPARE_NE);
    return raise_error(vm, TYPE_TYPE_ERROR, "can't compare %s to %s", type_name_of(self), type_name_of(other));
}

Object *moment_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (moment_kind(self->type) == moment_kind(other->type))
        return compare_alike(vm, self, other, comparison);
    if (!is_a(vm, self, TYPE_DATE))
        return decline_comparison(vm, self, other, comparison);
    if (is_a(vm, other, TYPE_DATE))
        return compare_date_and_datetime(vm, self, other, comparison);
    /* On 2.x, this attribute is how another kind of date asks for its turn. */
    HELD(name, name_new(vm, "timetuple"));
    HELD(sign, vm->rules->datetimes_answer_every_comparison ? object_find_attribute(vm, other, name) : NULL);
    return vm->exception ? NULL : sign ? not_implemented(vm) : decline_comparison(vm, self, other, comparison);
}

/* An object with the hash that this one should have. */
static Object *hashed_as(Vm *vm, Object *self)
{
    TypeId kind = moment_kind(self->type);
    bool plainly = vm->rules->datetimes_hash_as_plain_values;
    Offset offset;
    if (!(as_moment(self)->reading.fold ? offset_with_fold(vm, self, 0, &offset)
                                        : moment_offset(vm, self, "utcoffset", &offset)))
        return NULL;
    if (!offset.known) {
        Object *state = moment_state(vm, self, false);
        return kind == TYPE_DATE && !plainly ? tuple_take_items(vm, &state, 1) : state;
    }
    Duration duration = moment_duration(self) - offset.microseconds;
    if (kind != TYPE_TIME || plainly)
        return delta_new(vm, duration);
    Reading reading = as_moment(self)->reading;
    int64_t minutes = floor_quotient((int64_t)duration, INT64_C(60) * MICROSECONDS);
    reading.hour = (int)floor_quotient(minutes, 60);
    reading.minute = (int)floor_remainder(minutes, 60);
    if (reading.hour >= 0 && reading.hour < 24)
        return moment_new(vm, builtin_type(vm, TYPE_TIME), reading, NULL);
    Object *fields = tuple_new(vm, FOLD - HOUR);
    for (ReadingField field = HOUR; field < FOLD; field++)
        as_tuple(fields)->items[field - HOUR] = int_new(vm, reading.fields[field]);
    return fields;
}

int64_t moment_hash(Vm *vm, Object *self)
{
    if (as_moment(self)->hash != -1)
        return as_moment(self)->hash;
    HELD(equivalent, hashed_as(vm, self));
    int64_t hash = equivalent ? object_hash(vm, equivalent) : -1;
    if (!is_shared(self))
        as_moment(self)->hash = hash;
    return hash;
}
