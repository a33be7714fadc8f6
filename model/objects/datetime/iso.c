/* Reading ISO 8601, and ISO weeks. */
#include "objects/datetime/datetime.h"
#include "objects/number/number.h"
#include "objects/sequence/tuple.h"
#include "objects/text/format/cursor.h"

static bool is_digit_at(const Cursor *cursor, int64_t index)
{
    return index < cursor->stop && text_at(cursor->text, index) - '0' < 10;
}

static bool read_digits(Cursor *cursor, int count, int *value)
{
    for (*value = 0; count > 0; count--, cursor->index++) {
        if (!is_digit_at(cursor, cursor->index))
            return false;
        *value = *value * 10 + (int)(peek(cursor) - '0');
    }
    return true;
}

static Reading day_of_week(IsoWeek week)
{
    return reading_of_ordinal(iso_year_start(week.year) + (int64_t)(week.week - 1) * 7 + week.day - 1);
}

/* Any character may come between a date and a time, so a weekday is one only if whole pairs of digits follow that. */
static bool has_weekday(const Cursor *cursor, bool dashed)
{
    if (dashed)
        return peek(cursor) == '-' && !is_digit_at(cursor, cursor->index + 2);
    int64_t digits = 0;
    while (is_digit_at(cursor, cursor->index + digits))
        digits++;
    return digits == 1 || (digits && digits % 2 == 0);
}

static bool read_day(const Vm *vm, Cursor *cursor, Reading *reading)
{
    bool lenient = vm->rules->isoformat_reads_all_forms;
    if (!read_digits(cursor, 4, &reading->year))
        return false;
    bool dashed = accept_character(cursor, '-');
    if (!lenient || !accept_character(cursor, 'W'))
        return (dashed || lenient) && read_digits(cursor, 2, &reading->month) &&
               (!dashed || accept_character(cursor, '-')) && read_digits(cursor, 2, &reading->day);
    IsoWeek week = {reading->year, .day = 1};
    if (!read_digits(cursor, 2, &week.week))
        return false;
    if (has_weekday(cursor, dashed) && !(cursor->index += dashed, read_digits(cursor, 1, &week.day)))
        return false;
    *reading = day_of_week(week);
    return week.year >= FIRST_YEAR && week.week >= 1 && week.week <= iso_weeks_in(week.year) && week.day >= 1 &&
           week.day <= 7;
}

/* `padded` says that other characters may follow six digits. */
static bool read_fraction(const Vm *vm, Cursor cursor, bool padded, int *microsecond)
{
    int64_t length = cursor.stop - cursor.index;
    if (!vm->rules->isoformat_reads_all_forms && length != 3 && length != 6)
        return false;
    if (!length || !read_digits(&cursor, (int)smaller(length, 6), microsecond))
        return false;
    for (; length < 6; length++)
        *microsecond *= 10;
    while (is_digit_at(&cursor, cursor.index))
        cursor.index++;
    return at_end(&cursor) || padded;
}

/* Reads all of "HH[:MM[:SS[.fff]]]". Before an offset, CPython overlooks one more character, such as a space. */
static bool read_clock(const Vm *vm, Cursor cursor, bool before_offset, Reading *reading)
{
    bool lenient = vm->rules->isoformat_reads_all_forms, strict = vm->rules->isoformat_checks_fraction_mark;
    bool colons = true;
    for (ReadingField field = HOUR; field <= SECOND; field++) {
        if (!read_digits(&cursor, 2, &reading->fields[field]))
            return false;
        if (cursor.stop - cursor.index <= before_offset)
            return true;
        if (field == HOUR)
            colons = peek(&cursor) == ':' || !lenient;
        if (accept_any(&cursor, lenient ? ".," : ".")) {
            if (strict && field != SECOND)
                return false;
            break;
        }
        if (colons && (!accept_character(&cursor, ':') || (strict && field == SECOND)))
            return false;
    }
    return read_fraction(vm, cursor, before_offset, &reading->microsecond);
}

/* NULL with no exception if it is malformed. */
static Object *read_zone(Vm *vm, Cursor cursor)
{
    if (at_end(&cursor))
        return none(vm);
    char sign = accept_any(&cursor, "+-Z");
    if (sign == 'Z')
        return at_end(&cursor) ? retain(vm, utc_zone(vm)) : NULL;
    int64_t length = cursor.stop - cursor.index;
    Reading clock = {{1, 1, 1}};
    if (!(vm->rules->isoformat_reads_all_forms || length == 5 || length == 8 || length == 15) ||
        !read_clock(vm, cursor, false, &clock) || (vm->rules->isoformat_checks_offset && !check_reading(vm, clock)))
        return NULL;
    int64_t seconds = reading_second_of_day(clock);
    int64_t fraction = seconds || vm->rules->isoformat_keeps_tiny_offset ? clock.microsecond : 0;
    HELD(offset, delta_new(vm, (Duration)(seconds * MICROSECONDS + fraction) * (sign == '-' ? -1 : 1)));
    return timezone_new(vm, offset, NULL);
}

/* Gives the zone or None. NULL with no exception if it is malformed. */
static Object *read_moment(Vm *vm, Cursor cursor, TypeId kind, Reading *reading)
{
    bool lenient = vm->rules->isoformat_reads_all_forms;
    if (kind != TYPE_TIME && !read_day(vm, &cursor, reading))
        return NULL;
    if (kind == TYPE_DATE || (kind == TYPE_DATETIME && at_end(&cursor)))
        return at_end(&cursor) ? none(vm) : NULL;
    cursor.index += kind == TYPE_DATETIME || (lenient && peek(&cursor) == 'T');
    Cursor clock = read_until(&cursor, lenient ? "+-Z" : "+-");
    return read_clock(vm, clock, !at_end(&cursor), reading) ? read_zone(vm, cursor) : NULL;
}

static bool carry_end_of_day(Vm *vm, Reading *reading)
{
    if (reading->minute || reading->second || reading->microsecond)
        return raise_error(vm, TYPE_VALUE_ERROR, "minute, second, and microsecond must be 0 when hour is 24");
    reading->hour = 0;
    if (!check_reading(vm, *reading))
        return false;
    *reading = reading_of_ordinal(reading_ordinal(*reading) + 1);
    return true;
}

Object *moment_from_isoformat(Vm *vm, Object *self, const Call *call)
{
    Object *text = call->values[0];
    if (!is_str(text))
        return vm->rules->datetime_errors_name_arguments
                   ? raise_argument_type(vm, "fromisoformat", NULL, "str", text)
                   : raise_error(vm, TYPE_TYPE_ERROR, "fromisoformat: argument must be str");
    charge(vm->heap, 16 + 2 * text_length(text));
    Reading reading = {{1, 1, 1}};
    HELD(zone, read_moment(vm, (Cursor){text, 0, text_length(text)}, moment_kind(as_type(self)), &reading));
    if (zone && reading.hour == 24 && vm->rules->isoformat_reads_end_of_day && !carry_end_of_day(vm, &reading))
        return NULL;
    if (zone || vm->exception)
        return zone ? moment_construct(vm, as_type(self), reading, zone) : NULL;
    HELD(shown, object_repr(vm, text));
    return shown ? raise_error(vm, TYPE_VALUE_ERROR, "Invalid isoformat string: %s", text_utf8(vm, shown, NULL)) : NULL;
}

Object *moment_from_iso_calendar(Vm *vm, Object *self, const Call *call)
{
    bool detailed = vm->rules->datetime_errors_give_values;
    IsoWeek week = {0};
    if (!argument_to_int(vm, call->values[0], &week.year) || !argument_to_int(vm, call->values[1], &week.week) ||
        !argument_to_int(vm, call->values[2], &week.day) ||
        (detailed && !check_reading(vm, (Reading){{week.year, 1, 1}})))
        return NULL;
    if (week.year < FIRST_YEAR || week.year > LAST_YEAR)
        return raise_error(vm, TYPE_VALUE_ERROR, "Year is out of range: %d", week.year);
    if (week.week < 1 || week.week > iso_weeks_in(week.year))
        return raise_error(vm, TYPE_VALUE_ERROR, "Invalid week: %d", week.week);
    if (week.day < 1 || week.day > 7)
        return raise_error(vm, TYPE_VALUE_ERROR, "Invalid %s: %d (range is [1, 7])", detailed ? "weekday" : "day",
                           week.day);
    return moment_construct_day(vm, as_type(self), day_of_week(week));
}

Object *moment_iso_calendar(Vm *vm, Object *self, UNUSED const Call *call)
{
    IsoWeek week = reading_iso_week(as_moment(self)->reading);
    Object *fields[] = {int_new(vm, week.year), int_new(vm, week.week), int_new(vm, week.day)};
    HELD(tuple, tuple_take_items(vm, fields, 3));
    return vm->rules->iso_calendar_names_fields ? tuple_copy_as(vm, builtin_type(vm, TYPE_ISO_CALENDAR_DATE), tuple)
                                                : take(&tuple);
}

static Object *week_repr(Vm *vm, Object *self)
{
    Object *const *items = as_tuple(self)->items;
    return text_printf(vm, "%s(year=%d, week=%d, weekday=%d)", type_name_of(self), (int)int_value(items[0]),
                       (int)int_value(items[1]), (int)int_value(items[2]));
}

static Object *week_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    Object *plain = tuple_from_items(vm, as_tuple(self)->items, sequence_length(self));
    return tuple_take_pair(vm, retain(vm, &builtin_type(vm, TYPE_TUPLE)->object), tuple_take_items(vm, &plain, 1));
}

static Object *week_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    unsupported(vm->heap, "calling %s", type->name);
}

/* Its struct embeds a tuple's, with that one's first item. */
static void week_adjust(const Profile *profile, Type *type)
{
    type->basic_size = profile->layout_bytes[LAYOUT_TUPLE] + profile->platform.pointer;
}

static void week_measure(Measure *measure, Object *self)
{
    tuple_spec.slots.measure(measure, self);
    measure_tail(measure, "padding", pointer_bytes(measure->vm), "unused");
}

const TypeSpec iso_calendar_date_spec = {
    .name = "datetime.IsoCalendarDate",
    .base = TYPE_TUPLE,
    .slots = {.create = week_create, .repr = week_repr, .measure = week_measure},
    .adjust = week_adjust,
    .methods = (const Method[]){{"__reduce__", week_reduce, ""}, {0}},
    .members = (const Member[]){{"year", offsetof(Tuple, items[0]), MEMBER_READ_ONLY},
                                {"week", offsetof(Tuple, items[1]), MEMBER_READ_ONLY},
                                {"weekday", offsetof(Tuple, items[2]), MEMBER_READ_ONLY},
                                {0}},
};
