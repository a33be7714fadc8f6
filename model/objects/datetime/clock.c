#include "objects/datetime/clock.h"

#include "objects/core/argument.h"
#include "objects/number/integer.h"
#include "objects/text/text.h"
#include "objects/trace/overhead.h"

#include <math.h>

enum { NANOSECONDS_A_STEP = 5, LINUX_EOVERFLOW = 75 };

/* 2025-01-01 UTC. */
static const int64_t wall_start = INT64_C(1735689600) * NANOSECONDS;

int64_t clock_elapsed_nanoseconds(Vm *vm)
{
    raise_caveat(vm->heap, "simulated_time",
                 "Time is simulated from the work that the model has done. It says nothing about CPython's speed.");
    charge(vm->heap, 40);
    vm->clock += NANOSECONDS_A_STEP * (program_steps(vm) - vm->clock_steps);
    vm->clock_steps = program_steps(vm);
    return vm->clock;
}

int64_t clock_wall_nanoseconds(Vm *vm)
{
    return wall_start + clock_elapsed_nanoseconds(vm);
}

Reading clock_now(Vm *vm)
{
    int64_t now = clock_wall_nanoseconds(vm);
    Reading reading = {0};
    if (reading_of_unix_seconds(now / NANOSECONDS, &reading))
        reading.microsecond = (int)(now % NANOSECONDS / 1000);
    return reading;
}

void note_name_cached(Vm *vm)
{
    static const StandIn module = STAND_IN("datetime");
    stand_in_doubt(vm, &module, ASPECT_TEMPORARIES);
}

void note_local_zone(Vm *vm)
{
    raise_caveat(vm->heap, "local_time", "Local time is UTC here. A machine in another time zone gives other values.");
}

bool argument_to_seconds(Vm *vm, Object *argument, const char *complaint, double *seconds)
{
    if (is_float(argument) || (vm->rules->seconds_take_any_real && !is_int(argument))) {
        if (!object_to_double(vm, argument, seconds))
            return false;
        return !isnan(*seconds) || !vm->rules->seconds_are_checked_for_nan ||
               raise_error(vm, TYPE_VALUE_ERROR, "Invalid value NaN (not a number)");
    }
    if (complaint && !object_has_index(vm, argument))
        return raise_error(vm, TYPE_TYPE_ERROR, complaint, type_name_of(argument));
    HELD(whole, argument_to_integer(vm, argument));
    if (whole) {
        int_note_use(vm, whole);
        *seconds = whole->flags & INT_BIG ? int_sign(whole) * 0x1p64 : (double)int_value(whole);
    }
    return whole != NULL;
}

static void *raise_year_too_large(Vm *vm)
{
    if (!vm->rules->seconds_are_checked_for_nan)
        unsupported(vm->heap, "a timestamp that is out of range, on this release");
    HELD(number, int_new(vm, LINUX_EOVERFLOW));
    HELD(text, text_new(vm, "Value too large for defined data type"));
    HELD(error, call_object(vm, &builtin_type(vm, TYPE_OS_ERROR)->object, POSITIONAL(number, text)));
    return error ? raise_instance(vm, error) : NULL;
}

bool reading_of_timestamp(Vm *vm, Object *timestamp, bool precise, Reading *reading)
{
    const Rules *rules = vm->rules;
    double seconds = 0, whole;
    if (!argument_to_seconds(vm, timestamp, precise ? rules->timestamp_type_error : NULL, &seconds))
        return false;
    double fraction = modf(seconds, &whole) * MICROSECONDS;
    if (precise)
        fraction = rules->microseconds_round_to_even ? nearbyint(fraction) : round(fraction);
    else
        fraction = rules->timestamps_round_down && fraction < 0 ? -MICROSECONDS : 0;
    whole += floor(fraction / MICROSECONDS);
    double limit = pointer_bytes(vm) == 4 && !vm->profile->platform.windows ? 0x1p31 : 0x1p63;
    if (!(whole >= -limit && whole < limit))
        return rules->seconds_are_checked_for_nan
                   ? raise_error(vm, TYPE_OVERFLOW_ERROR, "timestamp out of range for platform time_t")
                   : raise_year_too_large(vm);
    if (whole < 0 && vm->profile->platform.windows)
        unsupported(vm->heap, "a negative timestamp on Windows");
    if (!reading_of_unix_seconds((int64_t)whole, reading))
        return raise_year_too_large(vm);
    reading->microsecond = (int)floor_remainder((int64_t)fraction, MICROSECONDS);
    return true;
}
