/* tzinfo and timezone, and asking a moment's zone about it. */
#include "objects/class/class.h"
#include "objects/class/reduce/reduce.h"
#include "objects/datetime/datetime.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <stdlib.h>

enum { MICROSECONDS_A_MINUTE = 60 * MICROSECONDS };

typedef struct Timezone {
    Object object;
    Object *offset;
    Object *name; /* may be NULL */
} Timezone;

static Timezone *as_timezone(Object *object)
{
    return (Timezone *)object;
}

Object *utc_zone(Vm *vm)
{
    HELD(name, name_new(vm, "utc"));
    return dict_get_name(vm, builtin_type(vm, TYPE_TIMEZONE)->dict, name);
}

Object *zero_delta(Vm *vm)
{
    return as_timezone(utc_zone(vm))->offset;
}

bool check_zone(Vm *vm, Object *zone)
{
    return is_absent(zone) || is_a(vm, zone, TYPE_TZINFO) ||
           raise_error(vm, TYPE_TYPE_ERROR, "tzinfo argument must be None or of a tzinfo subclass, not type '%s'",
                       type_name_of(zone));
}

static bool check_within_a_day(Vm *vm, Object *offset, bool shows_offset)
{
    if (delta_duration(offset) > -MICROSECONDS_A_DAY && delta_duration(offset) < MICROSECONDS_A_DAY)
        return true;
    bool detailed = vm->rules->datetime_errors_give_values;
    HELD(shown, shows_offset || detailed ? object_repr(vm, offset) : NULL);
    return !vm->exception &&
           raise_error(vm, TYPE_VALUE_ERROR,
                       "offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24)%s%s%s",
                       shown ? ", not " : "", shown ? text_utf8(vm, shown, NULL) : "", detailed ? "" : ".");
}

static bool check_whole_minutes(Vm *vm, Object *offset, const char *method)
{
    Duration minutes = delta_duration(offset) / MICROSECONDS_A_MINUTE;
    if (delta_duration(offset) % MICROSECONDS_A_MINUTE)
        return raise_error(vm, TYPE_VALUE_ERROR, "tzinfo.%s() must return a whole number of minutes", method);
    return (minutes > -1440 && minutes < 1440) ||
           raise_error(vm, TYPE_VALUE_ERROR, "tzinfo.%s() returned %d; must be in -1439 .. 1439", method,
                       ((Delta *)offset)->days < -1 || ((Delta *)offset)->days > 0 ? 1440 : (int)minutes);
}

static Object *call_zone(Vm *vm, Object *moment, const char *method)
{
    Object *zone = as_moment(moment)->zone;
    Object *when = moment_kind(moment->type) == TYPE_TIME ? vm->world->none : moment;
    if (zone && zone->type->id == TYPE_CLASS)
        note_name_cached(vm);
    return zone ? call_method(vm, zone, method, POSITIONAL(when)) : none(vm);
}

Object *zone_ask(Vm *vm, Object *moment, const char *method)
{
    HELD(offset, call_zone(vm, moment, method));
    if (!offset || is_none(offset))
        return take(&offset);
    if (!is_a(vm, offset, TYPE_TIMEDELTA))
        return raise_error(vm, TYPE_TYPE_ERROR, "tzinfo.%s() must return None or timedelta, not '%s'", method,
                           type_name_of(offset));
    bool fits = vm->rules->offsets_are_whole_minutes ? check_whole_minutes(vm, offset, method)
                                                     : check_within_a_day(vm, offset, false);
    return fits ? take(&offset) : NULL;
}

bool moment_offset(Vm *vm, Object *moment, const char *method, Offset *offset)
{
    HELD(answer, zone_ask(vm, moment, method));
    *offset = is_absent(answer) ? (Offset){0} : (Offset){true, (int64_t)delta_duration(answer)};
    return answer != NULL;
}

Object *moment_zone_name(Vm *vm, Object *moment)
{
    HELD(name, call_zone(vm, moment, "tzname"));
    if (!name || is_none(name) || name->kind == native_kind(vm))
        return take(&name);
    return raise_error(vm, TYPE_TYPE_ERROR, "tzinfo.tzname() must return None or a string, not '%s'",
                       type_name_of(name));
}

void append_offset(Buffer *text, int64_t microseconds, const char *separator)
{
    int seconds = (int)(llabs(microseconds) / MICROSECONDS), fraction = (int)(llabs(microseconds) % MICROSECONDS);
    buffer_printf(text, "%c%02d%s%02d", microseconds < 0 ? '-' : '+', seconds / 3600, separator, seconds / 60 % 60);
    if (seconds % 60 || fraction)
        buffer_printf(text, "%s%02d", separator, seconds % 60);
    if (fraction)
        buffer_printf(text, ".%06d", fraction);
}

#define ABSTRACT_METHOD(name)                                                                                          \
    static Object *abstract_##name(Vm *vm, UNUSED Object *self, UNUSED const Call *call)                               \
    {                                                                                                                  \
        return raise_error(vm, TYPE_NOT_IMPLEMENTED_ERROR, "a tzinfo subclass must implement " #name "()");            \
    }
ABSTRACT_METHOD(utcoffset)
ABSTRACT_METHOD(dst)
ABSTRACT_METHOD(tzname)

static bool check_own_datetime(Vm *vm, Object *self, Object *moment)
{
    if (!is_a(vm, moment, TYPE_DATETIME))
        return raise_error(vm, TYPE_TYPE_ERROR, "fromutc: argument must be a datetime");
    return as_moment(moment)->zone == self || raise_error(vm, TYPE_VALUE_ERROR, "fromutc: dt.tzinfo is not self");
}

static bool require_offset(Vm *vm, Object *moment, const char *method, Offset *offset)
{
    return moment_offset(vm, moment, method, offset) &&
           (offset->known || raise_error(vm, TYPE_VALUE_ERROR, "fromutc: non-None %s() result required", method));
}

/* Moves to the zone's standard time, and then by the daylight saving that holds there. */
static Object *tzinfo_from_utc(Vm *vm, Object *self, const Call *call)
{
    Object *moment = call->values[0];
    Offset whole, saving;
    if (!check_own_datetime(vm, self, moment) || !require_offset(vm, moment, "utcoffset", &whole) ||
        !require_offset(vm, moment, "dst", &saving))
        return NULL;
    HELD(standard, moment_shifted(vm, moment, whole.microseconds - saving.microseconds, self));
    if (standard && !is_a(vm, standard, TYPE_DATETIME))
        unsupported(vm->heap, "a subclass of datetime that makes something else");
    if (!standard || !moment_offset(vm, standard, "dst", &saving))
        return NULL;
    if (!saving.known)
        return raise_error(vm, TYPE_VALUE_ERROR, "fromutc: tz.dst() gave inconsistent results; cannot convert");
    return saving.microseconds ? moment_shifted(vm, standard, saving.microseconds, self) : take(&standard);
}

static Object *tzinfo_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    HELD(name, name_new(vm, "__getinitargs__"));
    HELD(getter, object_find_attribute(vm, self, name));
    HELD(arguments, getter ? call_object(vm, getter, NO_ARGUMENTS) : vm->exception ? NULL : tuple_new(vm, 0));
    HELD(state, arguments ? object_state(vm, self) : NULL);
    if (!state)
        return NULL;
    bool stateless = is_none(state) || (is_dict(state) && !dict_length(state));
    return tuple_from_items(vm, (Object *[]){&self->type->object, arguments, state},
                            stateless && !vm->rules->objects_have_getstate ? 2 : 3);
}

static Object *tzinfo_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    return object_new(vm, type, sizeof(Object));
}

const TypeSpec tzinfo_spec = {
    .name = "datetime.tzinfo",
    .layout = LAYOUT_OBJECT,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {.create = tzinfo_create},
    .methods = (const Method[]){{"utcoffset", abstract_utcoffset, "dt /"},
                                {"dst", abstract_dst, "dt /"},
                                {"tzname", abstract_tzname, "dt /"},
                                {"fromutc", tzinfo_from_utc, "dt /"},
                                {"__reduce__", tzinfo_reduce, ""},
                                {0}},
};

Object *timezone_new(Vm *vm, Object *offset, Object *name)
{
    if (!name && !delta_duration(offset) && !vm->born_shared)
        return retain(vm, utc_zone(vm));
    if (!check_within_a_day(vm, offset, true))
        return NULL;
    Timezone *zone = object_new(vm, builtin_type(vm, TYPE_TIMEZONE), sizeof(Timezone));
    zone->offset = retain(vm, offset);
    zone->name = retain_optional(vm, name);
    return &zone->object;
}

static Object *timezone_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    Object *given[2];
    if (!bind_parsed(vm, "timezone", "offset name?", call, given))
        return NULL;
    if (!is_a(vm, given[0], TYPE_TIMEDELTA))
        return raise_argument_type(vm, "timezone", ARGUMENT_LABEL(1, "offset"), "datetime.timedelta", given[0]);
    if (given[1] && !is_str(given[1]))
        return raise_argument_type(vm, "timezone", ARGUMENT_LABEL(2, "name"), "str", given[1]);
    return timezone_new(vm, given[0], given[1]);
}

static void timezone_clear(Vm *vm, Object *self)
{
    replace(vm, &as_timezone(self)->offset, NULL);
    replace(vm, &as_timezone(self)->name, NULL);
}

static void timezone_traverse(Object *self, Visitor *visitor)
{
    if (visitor->as_cpython)
        return;
    visit(visitor, as_timezone(self)->offset);
    visit(visitor, as_timezone(self)->name);
}

static Object *timezone_repr(Vm *vm, Object *self)
{
    const Timezone *zone = as_timezone(self);
    if (self == utc_zone(vm))
        return text_new(vm, "datetime.timezone.utc");
    TEXT_BUILDER(text, KIND_STR);
    builder_add(&text, "datetime.timezone(");
    if (!builder_add_repr(&text, zone->offset))
        return NULL;
    builder_add(&text, zone->name ? ", " : "");
    if (zone->name && !builder_add_repr(&text, zone->name))
        return NULL;
    builder_add(&text, ")");
    return builder_finish(&text);
}

static Object *timezone_str(Vm *vm, Object *self)
{
    const Timezone *zone = as_timezone(self);
    if (zone->name)
        return retain(vm, zone->name);
    SCRATCH(text, vm->heap);
    if (delta_duration(zone->offset))
        append_offset(&text, (int64_t)delta_duration(zone->offset), ":");
    return text_printf(vm, "UTC%s", buffer_string(&text));
}

static int64_t timezone_hash(Vm *vm, Object *self)
{
    return timedelta_spec.slots.hash(vm, as_timezone(self)->offset);
}

static Object *timezone_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->type != self->type || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    return timedelta_spec.slots.compare(vm, as_timezone(self)->offset, as_timezone(other)->offset, comparison);
}

static bool check_when(Vm *vm, const Call *call, const char *method)
{
    return is_none(call->values[0]) || is_a(vm, call->values[0], TYPE_DATETIME) ||
           raise_error(vm, TYPE_TYPE_ERROR, "%s(dt) argument must be a datetime instance or None, not %s", method,
                       type_name_of(call->values[0]));
}

static Object *timezone_utcoffset(Vm *vm, Object *self, const Call *call)
{
    return check_when(vm, call, "utcoffset") ? retain(vm, as_timezone(self)->offset) : NULL;
}

static Object *timezone_dst(Vm *vm, UNUSED Object *self, const Call *call)
{
    return none_if(vm, check_when(vm, call, "dst"));
}

static Object *timezone_tzname(Vm *vm, Object *self, const Call *call)
{
    return check_when(vm, call, "tzname") ? timezone_str(vm, self) : NULL;
}

static Object *timezone_from_utc(Vm *vm, Object *self, const Call *call)
{
    if (!check_own_datetime(vm, self, call->values[0]))
        return NULL;
    return moment_shifted(vm, call->values[0], delta_duration(as_timezone(self)->offset), self);
}

static Object *timezone_arguments(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Timezone *zone = as_timezone(self);
    return tuple_from_items(vm, (Object *[]){zone->offset, zone->name}, zone->name ? 2 : 1);
}

const TypeSpec timezone_spec = {
    .name = "datetime.timezone",
    .base = TYPE_TZINFO,
    .layout = LAYOUT_TIMEZONE,
    .slots = {.clear = timezone_clear,
              .traverse = timezone_traverse,
              .create = timezone_create,
              .repr = timezone_repr,
              .str = timezone_str,
              .hash = timezone_hash,
              .compare = timezone_compare},
    .methods = (const Method[]){{"utcoffset", timezone_utcoffset, "dt /"},
                                {"dst", timezone_dst, "dt /"},
                                {"tzname", timezone_tzname, "dt /"},
                                {"fromutc", timezone_from_utc, "dt /"},
                                {"__getinitargs__", timezone_arguments, ""},
                                {0}},
};
