/* date, time and datetime: their methods, and their constants. */
#include "objects/datetime/datetime.h"
#include "objects/library/helper.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

static Reading reading_of(Object *self)
{
    return as_moment(self)->reading;
}

static void moment_clear(Vm *vm, Object *self)
{
    replace(vm, &as_moment(self)->zone, NULL);
}

static void moment_traverse(Object *self, Visitor *visitor)
{
    if (!visitor->as_cpython)
        visit(visitor, as_moment(self)->zone);
}

static void moment_measure(Measure *measure, Object *self)
{
    Object *zone = as_moment(self)->zone;
    measure_struct(measure, moment_kind(self->type) == TYPE_TIME ? LAYOUT_TIME : LAYOUT_DATETIME);
    measure_field(measure, "hastzinfo", "%d", zone != NULL);
    if (zone)
        measure_field(measure, "tzinfo", "the %s", type_name_of(zone));
    else if (self->type->id != TYPE_CLASS) {
        measure_field(measure, "tzinfo", "counted, but not allocated");
        measure_unreported(measure, -pointer_bytes(measure->vm));
    }
}

/* Takes what UTC shows. With no zone, that is local time. */
static Object *in_zone(Vm *vm, Object *class, Reading reading, Object *zone)
{
    HELD(moment, moment_construct(vm, as_type(class), reading, zone));
    return !moment || is_absent(zone) ? take(&moment) : call_method(vm, zone, "fromutc", POSITIONAL(moment));
}

static Object *now(Vm *vm, Object *self, const Call *call)
{
    return check_zone(vm, call->values[0]) ? in_zone(vm, self, clock_now(vm), call->values[0]) : NULL;
}

static Object *today(Vm *vm, Object *self, UNUSED const Call *call)
{
    return in_zone(vm, self, clock_now(vm), NULL);
}

static Object *at_timestamp(Vm *vm, Object *class, Object *timestamp, Object *zone)
{
    Reading reading;
    if (!check_zone(vm, zone) ||
        !reading_of_timestamp(vm, timestamp, moment_kind(as_type(class)) == TYPE_DATETIME, &reading))
        return NULL;
    return in_zone(vm, class, reading, zone);
}

static Object *from_timestamp(Vm *vm, Object *self, const Call *call)
{
    Object *zone = call->count > 1 ? call->values[1] : NULL;
    if (is_absent(zone))
        note_local_zone(vm);
    return at_timestamp(vm, self, call->values[0], zone);
}

static Object *utc_now(Vm *vm, Object *self, const Call *call)
{
    return today(vm, self, call);
}

static Object *utc_from_timestamp(Vm *vm, Object *self, const Call *call)
{
    return at_timestamp(vm, self, call->values[0], NULL);
}

static Object *from_ordinal(Vm *vm, Object *self, const Call *call)
{
    int ordinal = 0;
    if (!argument_to_int(vm, call->values[0], &ordinal))
        return NULL;
    if (ordinal < 1)
        return raise_error(vm, TYPE_VALUE_ERROR, "ordinal must be >= 1");
    return moment_construct_day(vm, as_type(self), reading_of_ordinal(ordinal));
}

static Object *combine(Vm *vm, Object *self, const Call *call)
{
    Object *given[3] = {0};
    if (!bind_parsed(vm, "combine", vm->rules->datetimes_have_fold ? "date time tzinfo?" : "date time", call, given))
        return NULL;
    if (!is_a(vm, given[0], TYPE_DATE))
        return raise_argument_type(vm, "combine", ARGUMENT_LABEL(1, "date"), "datetime.date", given[0]);
    if (!is_a(vm, given[1], TYPE_TIME))
        return raise_argument_type(vm, "combine", ARGUMENT_LABEL(2, "time"), "datetime.time", given[1]);
    Reading reading = reading_of(given[1]);
    for (ReadingField field = YEAR; field <= DAY; field++)
        reading.fields[field] = reading_of(given[0]).fields[field];
    return moment_construct(vm, as_type(self), reading, given[2] ? given[2] : as_moment(given[1])->zone);
}

static Object *parse(Vm *vm, Object *self, const Call *call)
{
    for (size_t index = 0; index < 2; index++)
        if (!is_string(vm, call->values[index]))
            return raise_argument_type(vm, "strptime", index ? "2" : "1", vm->rules->native_string_noun,
                                       call->values[index]);
    return library_call(vm, "_strptime", "parse_moment", POSITIONAL(self, call->values[0], call->values[1]));
}

static Object *to_ordinal(Vm *vm, Object *self, UNUSED const Call *call)
{
    return int_new(vm, reading_ordinal(reading_of(self)));
}

static Object *weekday(Vm *vm, Object *self, UNUSED const Call *call)
{
    return int_new(vm, reading_weekday(reading_of(self)));
}

static Object *iso_weekday(Vm *vm, Object *self, UNUSED const Call *call)
{
    return int_new(vm, reading_weekday(reading_of(self)) + 1);
}

static Object *describe(Vm *vm, Object *self, UNUSED const Call *call)
{
    BrokenTime time = broken_time_of(reading_of(self), -1, NULL);
    HELD(text, broken_time_describe(vm, &time));
    return text_printf(vm, "%.20s%04d", text_utf8(vm, text, NULL), time.reading.year);
}

static Object *time_tuple(Vm *vm, Object *self, UNUSED const Call *call)
{
    Offset saving;
    if (!moment_offset(vm, self, "dst", &saving))
        return NULL;
    note_name_cached(vm);
    BrokenTime time = broken_time_of(reading_of(self), saving.known ? saving.microseconds != 0 : -1, NULL);
    return struct_time_new(vm, &time);
}

static int64_t unix_microseconds(Object *self, Offset offset)
{
    return (int64_t)moment_duration(self) - offset.microseconds - UNIX_EPOCH_ORDINAL * MICROSECONDS_A_DAY;
}

static bool reading_in_utc(Vm *vm, Object *self, Offset offset, Reading *reading)
{
    int64_t microseconds = unix_microseconds(self, offset);
    if (!reading_of_unix_seconds(floor_quotient(microseconds, MICROSECONDS), reading) || reading->year < FIRST_YEAR ||
        reading->year > LAST_YEAR)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "date value out of range");
    reading->microsecond = (int)floor_remainder(microseconds, MICROSECONDS);
    return true;
}

static Object *utc_time_tuple(Vm *vm, Object *self, UNUSED const Call *call)
{
    Offset offset;
    Reading reading;
    if (!moment_offset(vm, self, "utcoffset", &offset) || !reading_in_utc(vm, self, offset, &reading))
        return NULL;
    BrokenTime time = broken_time_of(reading, 0, NULL);
    return struct_time_new(vm, &time);
}

static Object *timestamp(Vm *vm, Object *self, UNUSED const Call *call)
{
    Offset offset;
    if (!moment_offset(vm, self, "utcoffset", &offset))
        return NULL;
    if (!as_moment(self)->zone) {
        Reading reading = reading_of(self);
        note_local_zone(vm);
        if (reading_ordinal(reading) == 1)
            return none_if(vm, check_reading(vm, (Reading){0}));
        return float_new(vm, (double)reading_unix_seconds(reading) + reading.microsecond / 1e6);
    }
    if (!offset.known)
        return raise_error(vm, TYPE_TYPE_ERROR, "can't subtract offset-naive and offset-aware datetimes");
    HELD(microseconds, int_new(vm, unix_microseconds(self, offset)));
    HELD(second, int_new(vm, MICROSECONDS));
    return int_binary(vm, microseconds, second, BINARY_TRUE_DIVIDE);
}

static Object *local_zone(Vm *vm)
{
    note_local_zone(vm);
    HELD(offset, delta_new(vm, 0));
    HELD(name, text_new(vm, "UTC"));
    return timezone_new(vm, offset, name);
}

static Object *as_timezone(Vm *vm, Object *self, const Call *call)
{
    Object *wanted = call->values[0];
    bool assumes_local = vm->rules->astimezone_assumes_local_time;
    if (!assumes_local && (!wanted || !is_a(vm, wanted, TYPE_TZINFO)))
        return wanted ? raise_argument_type(vm, "astimezone", "1", "datetime.tzinfo", wanted)
                      : raise_error(vm, TYPE_TYPE_ERROR, "Required argument 'tz' (pos 1) not found");
    if (wanted && wanted == as_moment(self)->zone)
        return retain(vm, self);
    Offset offset;
    Reading reading;
    if (!check_zone(vm, wanted) || !moment_offset(vm, self, "utcoffset", &offset))
        return NULL;
    if (!offset.known && !assumes_local)
        return raise_error(vm, TYPE_VALUE_ERROR, "astimezone() cannot be applied to a naive datetime");
    if (!offset.known)
        note_local_zone(vm);
    HELD(zone, is_absent(wanted) ? local_zone(vm) : retain(vm, wanted));
    Type *type = vm->rules->date_arithmetic_keeps_subclass ? self->type : builtin_type(vm, TYPE_DATETIME);
    HELD(moved, reading_in_utc(vm, self, offset, &reading) ? moment_construct(vm, type, reading, utc_zone(vm)) : NULL);
    if (!moved)
        return NULL;
    if (!is_a(vm, moved, TYPE_DATETIME) || moved->refcount != 1)
        unsupported(vm->heap, "a subclass of datetime that does not make a new one");
    note_name_cached(vm);
    replace(vm, &as_moment(moved)->zone, retain(vm, zone));
    return call_method(vm, zone, "fromutc", POSITIONAL(moved));
}

static Object *date_part(Vm *vm, Object *self, UNUSED const Call *call)
{
    return moment_new(vm, builtin_type(vm, TYPE_DATE), reading_of(self), NULL);
}

static Object *time_part(Vm *vm, Object *self, UNUSED const Call *call)
{
    return moment_new(vm, builtin_type(vm, TYPE_TIME), reading_of(self), NULL);
}

static Object *time_with_zone(Vm *vm, Object *self, UNUSED const Call *call)
{
    return moment_new(vm, builtin_type(vm, TYPE_TIME), reading_of(self), as_moment(self)->zone);
}

static Object *utc_offset(Vm *vm, Object *self, UNUSED const Call *call)
{
    return zone_ask(vm, self, "utcoffset");
}

static Object *daylight_saving(Vm *vm, Object *self, UNUSED const Call *call)
{
    return zone_ask(vm, self, "dst");
}

static Object *zone_name(Vm *vm, Object *self, UNUSED const Call *call)
{
    return moment_zone_name(vm, self);
}

static Truth time_truth(Vm *vm, Object *self)
{
    Offset offset;
    if (!vm->rules->midnight_is_false)
        return TRUTH_YES;
    return moment_offset(vm, self, "utcoffset", &offset) ? (Truth)(moment_duration(self) != offset.microseconds)
                                                         : TRUTH_ERROR;
}

static Object *get_tzinfo(Vm *vm, Object *self)
{
    return as_moment(self)->zone ? retain(vm, as_moment(self)->zone) : none(vm);
}

#define FIELD_GETTER(name)                                                                                             \
    static Object *get_##name(Vm *vm, Object *self)                                                                    \
    {                                                                                                                  \
        return int_new(vm, reading_of(self).name);                                                                     \
    }
FIELD_GETTER(year)
FIELD_GETTER(month)
FIELD_GETTER(day)
FIELD_GETTER(hour)
FIELD_GETTER(minute)
FIELD_GETTER(second)
FIELD_GETTER(microsecond)
FIELD_GETTER(fold)

// clang-format off
#define COMMON_METHODS \
    {"replace", moment_replace}, {"__replace__", moment_replace}, {"__reduce__", moment_reduce, ""}, \
    {"strftime", moment_strftime}, {"strptime", parse, "string format /", METHOD_CLASS}, \
    {"fromisoformat", moment_from_isoformat, "string /", METHOD_CLASS}
#define CLOCK_METHODS \
    {"isoformat", moment_isoformat}, {"utcoffset", utc_offset, ""}, {"dst", daylight_saving, ""}, \
    {"tzname", zone_name, ""}, {"__reduce_ex__", moment_reduce_for_protocol, "protocol /"}
#define COMMON_SLOTS \
    .create = moment_create, .repr = moment_repr, .str = moment_str, .format = moment_format, .hash = moment_hash, \
    .compare = moment_compare
#define CLOCK_SLOTS .clear = moment_clear, .traverse = moment_traverse, .measure = moment_measure
// clang-format on

static const Property clock_properties[] = {{"hour", get_hour},
                                            {"minute", get_minute},
                                            {"second", get_second},
                                            {"microsecond", get_microsecond},
                                            {"fold", get_fold},
                                            {"tzinfo", get_tzinfo},
                                            {0}};

static const Method date_methods[] = {
    COMMON_METHODS,
    {"today", today, "", METHOD_CLASS},
    {"fromtimestamp", from_timestamp, "timestamp /", METHOD_CLASS},
    {"fromordinal", from_ordinal, "ordinal /", METHOD_CLASS},
    {"fromisocalendar", moment_from_iso_calendar, "year week day", METHOD_CLASS},
    {"isoformat", moment_isoformat, ""},
    {"isocalendar", moment_iso_calendar, ""},
    {"toordinal", to_ordinal, ""},
    {"weekday", weekday, ""},
    {"isoweekday", iso_weekday, ""},
    {"ctime", describe, ""},
    {"timetuple", time_tuple, ""},
    {0},
};

static const Method datetime_methods[] = {
    COMMON_METHODS,
    CLOCK_METHODS,
    {"now", now, "tz?", METHOD_CLASS},
    {"utcnow", utc_now, "", METHOD_CLASS},
    {"fromtimestamp", from_timestamp, "timestamp tz?", METHOD_CLASS},
    {"utcfromtimestamp", utc_from_timestamp, "timestamp /", METHOD_CLASS},
    {"combine", combine, NULL, METHOD_CLASS},
    {"astimezone", as_timezone, "tz?"},
    {"timestamp", timestamp, ""},
    {"utctimetuple", utc_time_tuple, ""},
    {"date", date_part, ""},
    {"time", time_part, ""},
    {"timetz", time_with_zone, ""},
    {0},
};

const TypeSpec date_spec = {
    .name = "datetime.date",
    .layout = LAYOUT_DATE,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {COMMON_SLOTS, .binary = moment_binary},
    .methods = date_methods,
    .properties = (const Property[]){{"year", get_year}, {"month", get_month}, {"day", get_day}, {0}},
};

const TypeSpec datetime_spec = {
    .name = "datetime.datetime",
    .base = TYPE_DATE,
    .layout = LAYOUT_DATETIME,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {COMMON_SLOTS, CLOCK_SLOTS},
    .methods = datetime_methods,
    .properties = clock_properties,
};

const TypeSpec time_spec = {
    .name = "datetime.time",
    .layout = LAYOUT_TIME,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {COMMON_SLOTS, CLOCK_SLOTS, .truth = time_truth},
    .methods = (const Method[]){COMMON_METHODS, CLOCK_METHODS, {0}},
    .properties = clock_properties,
};

static void define_constant(Vm *vm, World *world, TypeId id, const char *name, Object *value)
{
    world_count_mortal(vm, world, value);
    dict_define(vm, builtin_type(vm, id)->dict, name, value);
}

static Object *fixed_zone(Vm *vm, int64_t minutes)
{
    return timezone_new(vm, delta_new(vm, (Duration)minutes * 60 * MICROSECONDS), NULL);
}

void datetimes_start(Vm *vm, World *world)
{
    static const TypeId kinds[] = {TYPE_DATE, TYPE_TIME, TYPE_DATETIME};
    static const Reading first = {{FIRST_YEAR, 1, 1}}, last = {{LAST_YEAR, 12, 31, 23, 59, 59, MICROSECONDS - 1}};
    for (const TypeId *id = kinds; id < kinds + COUNT_OF(kinds); id++) {
        define_constant(vm, world, *id, "min", moment_new(vm, builtin_type(vm, *id), first, NULL));
        define_constant(vm, world, *id, "max", moment_new(vm, builtin_type(vm, *id), last, NULL));
        define_constant(vm, world, *id, "resolution", delta_new(vm, *id == TYPE_DATE ? MICROSECONDS_A_DAY : 1));
    }
    Duration longest = (Duration)MOST_DAYS * MICROSECONDS_A_DAY;
    define_constant(vm, world, TYPE_TIMEDELTA, "min", delta_new(vm, -longest));
    define_constant(vm, world, TYPE_TIMEDELTA, "max", delta_new(vm, longest + MICROSECONDS_A_DAY - 1));
    define_constant(vm, world, TYPE_TIMEDELTA, "resolution", delta_new(vm, 1));
    define_constant(vm, world, TYPE_TIMEZONE, "min", fixed_zone(vm, 1 - 24 * 60));
    define_constant(vm, world, TYPE_TIMEZONE, "max", fixed_zone(vm, 24 * 60 - 1));
    Object *utc = fixed_zone(vm, 0);
    if (!vm->rules->utc_is_immortal)
        world_count_mortal(vm, world, utc);
    dict_define(vm, builtin_type(vm, TYPE_TIMEZONE)->dict, "utc", utc);
    struct_time_start(vm);
}
