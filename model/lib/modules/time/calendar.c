#include "lib/modules/time/functions.h"
#include "objects/core/argument.h"
#include "objects/library/helper.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

/* `timestamp` may be absent, for now. */
static bool break_down(Vm *vm, Object *timestamp, bool local, BrokenTime *time)
{
    Reading reading = is_absent(timestamp) ? clock_now(vm) : (Reading){0};
    if (!is_absent(timestamp) && !reading_of_timestamp(vm, timestamp, false, &reading))
        return false;
    if (local && !is_absent(timestamp))
        note_local_zone(vm);
    *time = broken_time_of(reading, 0, local ? "UTC" : "GMT");
    return true;
}

Object *time_gmtime(Vm *vm, UNUSED Object *self, const Call *call)
{
    BrokenTime time;
    return break_down(vm, call->values[0], false, &time) ? struct_time_new(vm, &time) : NULL;
}

Object *time_localtime(Vm *vm, UNUSED Object *self, const Call *call)
{
    BrokenTime time;
    return break_down(vm, call->values[0], true, &time) ? struct_time_new(vm, &time) : NULL;
}

Object *time_ctime(Vm *vm, UNUSED Object *self, const Call *call)
{
    BrokenTime time;
    return break_down(vm, call->values[0], true, &time) ? broken_time_describe(vm, &time) : NULL;
}

Object *time_mktime(Vm *vm, UNUSED Object *self, const Call *call)
{
    BrokenTime time;
    if (!broken_time_read(vm, "mktime", call->values[0], &time))
        return NULL;
    int64_t seconds = reading_unix_seconds(time.reading);
    if (time.is_dst > 0 || time.reading.year > LAST_YEAR || (seconds != (int32_t)seconds && pointer_bytes(vm) == 4))
        unsupported(vm->heap, "time.mktime of a time with daylight saving, or a distant one");
    note_local_zone(vm);
    return float_new(vm, (double)seconds);
}

/* A month, a day or a day of the year may be 0, which stands for the first. */
static bool check_fields(Vm *vm, BrokenTime *time)
{
    Reading *reading = &time->reading;
    const struct {
        int *value, lowest, highest;
        const char *name;
    } ranges[] = {{&reading->month, 1, 12, "month"},
                  {&reading->day, 1, 31, "day of month"},
                  {&reading->hour, 0, 23, "hour"},
                  {&reading->minute, 0, 59, "minute"},
                  {&reading->second, 0, 61, "seconds"},
                  {&time->weekday, 0, 6, "day of week"},
                  {&time->day_of_year, 1, 366, "day of year"}};
    time->weekday = time->weekday == -1 ? 6 : time->weekday % 7;
    for (size_t index = 0; index < COUNT_OF(ranges); index++) {
        int *value = ranges[index].value;
        if (*value < 0 || *value > ranges[index].highest)
            return raise_error(vm, TYPE_VALUE_ERROR, "%s out of range", ranges[index].name);
        *value = (int)larger(*value, ranges[index].lowest);
    }
    return true;
}

static bool read_or_now(Vm *vm, const char *function, Object *given, BrokenTime *time)
{
    return given ? broken_time_read(vm, function, given, time) && check_fields(vm, time)
                 : break_down(vm, NULL, true, time);
}

Object *time_asctime(Vm *vm, UNUSED Object *self, const Call *call)
{
    BrokenTime time;
    return read_or_now(vm, "asctime", call->values[0], &time) ? broken_time_describe(vm, &time) : NULL;
}

Object *time_strftime(Vm *vm, UNUSED Object *self, const Call *call)
{
    BrokenTime time;
    if (!is_string(vm, call->values[0]))
        return raise_argument_type(vm, "strftime", "1", vm->rules->native_string_noun, call->values[0]);
    if (!read_or_now(vm, "strftime", call->values[1], &time))
        return NULL;
    SCRATCH(format, vm->heap);
    size_t length;
    const char *text = text_utf8(vm, call->values[0], &length);
    buffer_append(&format, text, length);
    return broken_time_format(vm, &time, &format);
}

Object *time_strptime(Vm *vm, UNUSED Object *self, const Call *call)
{
    return library_call(vm, "_strptime", "parse_time", call);
}
