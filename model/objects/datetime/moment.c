/* Making a date, a time or a datetime: from fields, from another, or from a pickle. */
#include "objects/datetime/datetime.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

enum { MOST_ARGUMENTS = 9, LONGEST_STATE = 10, FOLD_BIT = 128 };

/* The arguments are the fields from `first` up to `end`, and with a clock then tzinfo and fold. */
typedef struct Form {
    const char *name, *signature, *replacing;
    ReadingField first, end;
    int state_bytes, fold_place;
} Form;

#define CLOCK_PARAMETERS "hour? minute? second? microsecond? tzinfo? * fold?"

static const Form *form_of(const Type *type)
{
    static const Form date = {"date", "year month day", "year? month? day?", YEAR, HOUR, 4, 2};
    static const Form time = {"time", CLOCK_PARAMETERS, CLOCK_PARAMETERS, HOUR, FOLD, 6, 0};
    static const Form both = {
        "datetime", "year month day " CLOCK_PARAMETERS, "year? month? day? " CLOCK_PARAMETERS, YEAR, FOLD, 10, 2};
    TypeId kind = moment_kind(type);
    return kind == TYPE_DATE ? &date : kind == TYPE_TIME ? &time : &both;
}

static bool has_clock(const Form *form)
{
    return form->end == FOLD;
}

TypeId moment_kind(const Type *type)
{
    while (type->id == TYPE_CLASS)
        type = type->base;
    return type->id;
}

static bool raise_out_of_range(Vm *vm, Reading reading, ReadingField field)
{
    static const char *const ranges[] = {"year must be in 1..9999",
                                         "month must be in 1..12",
                                         NULL,
                                         "hour must be in 0..23",
                                         "minute must be in 0..59",
                                         "second must be in 0..59",
                                         "microsecond must be in 0..999999",
                                         "fold must be either 0 or 1"};
    bool detailed = vm->rules->datetime_errors_give_values;
    if (field == DAY && detailed)
        return raise_error(vm, TYPE_VALUE_ERROR, "day %d must be in range 1..%d for month %d in year %d", reading.day,
                           days_in_month(reading.year, reading.month), reading.month, reading.year);
    if (detailed)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s, not %d", ranges[field], reading.fields[field]);
    if (field == YEAR)
        return raise_error(vm, TYPE_VALUE_ERROR, vm->rules->year_range_error, reading.year);
    return raise_error(vm, TYPE_VALUE_ERROR, "%s", field == DAY ? "day is out of range for month" : ranges[field]);
}

bool check_reading(Vm *vm, Reading reading)
{
    static const int highest[] = {LAST_YEAR, 12, 28, 23, 59, 59, MICROSECONDS - 1, 1};
    for (ReadingField field = YEAR; field < READING_FIELDS; field++) {
        int value = reading.fields[field];
        bool too_high = value > highest[field] && (field != DAY || value > days_in_month(reading.year, reading.month));
        if (too_high || value < (field <= DAY))
            return raise_out_of_range(vm, reading, field);
    }
    return true;
}

/* Resets the fields that this form lacks. */
static Reading confined(const Form *form, Reading reading)
{
    if (!has_clock(form))
        return (Reading){{reading.year, reading.month, reading.day}};
    if (form->first == HOUR) {
        reading.year = 1900;
        reading.month = reading.day = 1;
    }
    return reading;
}

Object *moment_new(Vm *vm, Type *type, Reading reading, Object *zone)
{
    const Form *form = form_of(type);
    reading = confined(form, reading);
    zone = is_absent(zone) || !has_clock(form) ? NULL : zone;
    if (!check_reading(vm, reading) || !check_zone(vm, zone))
        return NULL;
    /* A naive one is allocated without the pointer to a zone, though __sizeof__ counts it. */
    bool shortened = has_clock(form) && !zone && type->id != TYPE_CLASS;
    Moment *moment = object_new_sized(vm, type, sizeof(Moment), type->basic_size - (shortened ? pointer_bytes(vm) : 0));
    moment->reading = reading;
    moment->zone = retain_optional(vm, zone);
    moment->hash = -1;
    return &moment->object;
}

static Object *call_class(Vm *vm, Type *class, const Form *form, Reading reading, Object *zone)
{
    int count = (int)(form->end - form->first);
    HELD(arguments, tuple_new(vm, count + has_clock(form) + (reading.fold != 0)));
    Object **values = as_tuple(arguments)->items;
    for (int index = 0; index < count; index++)
        values[index] = int_new(vm, reading.fields[form->first + index]);
    if (has_clock(form))
        values[count++] = zone ? retain(vm, zone) : none(vm);
    if (reading.fold)
        values[count] = int_new(vm, reading.fold);
    HELD(keyword, name_new(vm, "fold"));
    return call_object(vm, &class->object, &(Call){values, (size_t)count, &keyword, reading.fold != 0});
}

Object *moment_construct(Vm *vm, Type *type, Reading reading, Object *zone)
{
    const Form *form = form_of(type);
    return type->id == TYPE_CLASS ? call_class(vm, type, form, confined(form, reading), zone)
                                  : moment_new(vm, type, reading, zone);
}

Object *moment_construct_day(Vm *vm, Type *type, Reading reading)
{
    return type->id == TYPE_DATE ? moment_new(vm, type, reading, NULL)
                                 : call_class(vm, type, form_of(builtin_type(vm, TYPE_DATE)), reading, NULL);
}

static int state_width(int field)
{
    return field == YEAR ? 2 : field == MICROSECOND ? 3 : 1;
}

Object *moment_state(Vm *vm, Object *self, bool with_fold)
{
    const Form *form = form_of(self->type);
    const Reading *reading = &as_moment(self)->reading;
    uint8_t state[LONGEST_STATE] = {0}, *next = state;
    for (ReadingField field = form->first; field < form->end; field++)
        for (int place = state_width(field); place-- > 0;)
            *next++ = (uint8_t)(reading->fields[field] >> 8 * place);
    state[form->fold_place] |= with_fold && reading->fold ? FOLD_BIT : 0;
    return bytes_new(vm, state, (size_t)form->state_bytes);
}

/* A str is a 2.x pickle that was read as Latin-1. */
static bool is_state(const Vm *vm, const Form *form, const Call *call)
{
    if (call->count < 1 || call->count > 1U + has_clock(form))
        return false;
    Object *first = call->values[0];
    if (!(is_bytes(first) || first->kind == native_kind(vm)) || text_length(first) != form->state_bytes ||
        as_text(first)->width != 1)
        return false;
    uint32_t telling = text_at(first, form->fold_place) % (has_clock(form) ? FOLD_BIT : 256);
    return form->first == HOUR ? telling < 24 : telling >= 1 && telling <= 12;
}

static Object *from_state(Vm *vm, Type *type, const Form *form, const Call *call)
{
    Object *state = call->values[0], *zone = call->count > 1 ? call->values[1] : NULL;
    if (!is_absent(zone) && !is_a(vm, zone, TYPE_TZINFO))
        return raise_error(vm, TYPE_TYPE_ERROR, "bad tzinfo state arg");
    Reading reading = {.fold = text_at(state, form->fold_place) >= FOLD_BIT};
    int next = 0;
    for (ReadingField field = form->first; field < form->end; field++)
        for (int place = 0; place < state_width(field); place++, next++)
            reading.fields[field] =
                reading.fields[field] << 8 | (int)(text_at(state, next) % (next == form->fold_place ? FOLD_BIT : 256));
    Object *moment = moment_new(vm, type, reading, zone);
    if (!moment)
        unsupported(vm->heap, "a pickled %s whose fields are out of range", form->name);
    return moment;
}

/* Changes what the arguments give. `*zone` is borrowed. */
static bool read_arguments(Vm *vm, const Form *form, Object *const *given, Reading *reading, Object **zone)
{
    for (ReadingField field = form->first; field < form->end; field++)
        if (!argument_to_int(vm, *given++, &reading->fields[field]))
            return vm->rules->datetime_errors_name_arguments && error_dismiss(vm, TYPE_OVERFLOW_ERROR) &&
                   raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C int");
    if (!has_clock(form))
        return true;
    *zone = given[0] ? given[0] : *zone;
    if (given[1] && !vm->rules->datetimes_have_fold)
        return raise_error(vm, TYPE_TYPE_ERROR, "'fold' is an invalid keyword argument for this function");
    return argument_to_int(vm, given[1], &reading->fold);
}

Object *moment_create(Vm *vm, Type *type, const Call *call)
{
    const Form *form = form_of(type);
    if (is_state(vm, form, call))
        return from_state(vm, type, form, call);
    Object *given[MOST_ARGUMENTS], *zone = NULL;
    Reading reading = {0};
    if (!bind_parsed(vm, vm->rules->datetime_errors_name_arguments ? form->name : NULL, form->signature, call, given) ||
        !read_arguments(vm, form, given, &reading, &zone))
        return NULL;
    return moment_new(vm, type, reading, zone);
}

Object *moment_replace(Vm *vm, Object *self, const Call *call)
{
    const Form *form = form_of(self->type);
    Object *given[MOST_ARGUMENTS], *zone = as_moment(self)->zone;
    Reading reading = as_moment(self)->reading;
    if (!bind_parsed(vm, "replace", form->replacing, call, given) || !read_arguments(vm, form, given, &reading, &zone))
        return NULL;
    return (vm->rules->datetime_replace_calls_subclass ? moment_construct : moment_new)(vm, self->type, reading, zone);
}

static Object *reduced(Vm *vm, Object *self, bool with_fold)
{
    Object *zone = as_moment(self)->zone;
    Object *arguments[] = {moment_state(vm, self, with_fold), retain_optional(vm, zone)};
    return tuple_take_pair(vm, retain(vm, &self->type->object), tuple_take_items(vm, arguments, zone ? 2 : 1));
}

Object *moment_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    return reduced(vm, self, false);
}

Object *moment_reduce_for_protocol(Vm *vm, Object *self, const Call *call)
{
    int protocol = 0;
    return argument_to_int(vm, call->values[0], &protocol) ? reduced(vm, self, protocol > 3) : NULL;
}
