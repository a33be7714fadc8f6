/* The time module. Its clocks follow the counted steps, so that a run is the same every time. */
#include "lib/library.h"
#include "lib/modules/time/functions.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/threads/strand.h"

#include <math.h>

/* Sleeping stops counting after about a century. */
static const double longest_sleep = 0x1p61;

static Object *elapsed_seconds(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return float_new(vm, (double)clock_elapsed_nanoseconds(vm) / NANOSECONDS);
}

static Object *elapsed_nanoseconds(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return int_new(vm, clock_elapsed_nanoseconds(vm));
}

static Object *wall_seconds(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return float_new(vm, (double)clock_wall_nanoseconds(vm) / NANOSECONDS);
}

static Object *wall_nanoseconds(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return int_new(vm, clock_wall_nanoseconds(vm));
}

static Object *time_sleep(Vm *vm, UNUSED Object *self, const Call *call)
{
    double seconds;
    if (!argument_to_seconds(vm, call->values[0], vm->rules->duration_type_error, &seconds))
        return NULL;
    if (!(seconds >= 0) && !vm->rules->seconds_are_checked_for_nan)
        unsupported(vm->heap, "sleeping for a negative time, on this release");
    if (seconds < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "sleep length must be non-negative");
    if (vm->threads.several) {
        HELD(duration, float_new(vm, seconds));
        return call_scheduler(vm, "sleep", POSITIONAL(duration));
    }
    vm->clock += (int64_t)fmin(seconds * NANOSECONDS, fmax(longest_sleep - (double)vm->clock, 0));
    return none(vm);
}

static Object *local_offset(Vm *vm, UNUSED Object *self)
{
    note_local_zone(vm);
    return int_new(vm, 0);
}

static Object *local_names(Vm *vm, UNUSED Object *self)
{
    note_local_zone(vm);
    return tuple_take_pair(vm, text_new(vm, "UTC"), text_new(vm, "UTC"));
}

static const Method functions[] = {
    {"time", wall_seconds, ""},
    {"time_ns", wall_nanoseconds, ""},
    {"perf_counter", elapsed_seconds, ""},
    {"perf_counter_ns", elapsed_nanoseconds, ""},
    {"monotonic", elapsed_seconds, ""},
    {"monotonic_ns", elapsed_nanoseconds, ""},
    {"process_time", elapsed_seconds, ""},
    {"process_time_ns", elapsed_nanoseconds, ""},
    {"thread_time", elapsed_seconds, ""},
    {"thread_time_ns", elapsed_nanoseconds, ""},
    {"clock", elapsed_seconds, ""},
    {"sleep", time_sleep, "seconds /"},
    {"gmtime", time_gmtime, "seconds? /"},
    {"localtime", time_localtime, "seconds? /"},
    {"ctime", time_ctime, "seconds? /"},
    {"mktime", time_mktime, "time /"},
    {"asctime", time_asctime, "time? /"},
    {"strftime", time_strftime, "format time? /"},
    {"strptime", time_strptime},
    {0},
};

static const Property values[] = {
    {"timezone", local_offset}, {"altzone", local_offset}, {"daylight", local_offset}, {"tzname", local_names}, {0}};

const ModuleSpec time_module = {"time", functions, (const TypeId[]){TYPE_STRUCT_TIME, TYPE_CLASS}, .values = values,
                                .all_in_c = true};
