/* The simulated clock, timestamps, and the broken-down times of the time module. Local time is UTC. */
#pragma once

#include "objects/core/protocol.h"
#include "objects/datetime/calendar.h"

enum { NANOSECONDS = 1000000000 };

/* Since the interpreter started, and since 1970. They follow the counted steps, and raise the caveat. */
int64_t clock_elapsed_nanoseconds(Vm *vm);
int64_t clock_wall_nanoseconds(Vm *vm);
Reading clock_now(Vm *vm);

/* The answer would be another in another time zone. */
void note_local_zone(Vm *vm);

/* The real module looks up a method by a new string here, and CPython's method cache keeps some of those. */
void note_name_cached(Vm *vm);

/* Reads a length of time or a timestamp, where an int need not fit a double exactly. */
MUST_CHECK bool argument_to_seconds(Vm *vm, Object *argument, const char *complaint, double *seconds);

/* What UTC shows at a timestamp, to the nearest microsecond or else to the second before. The year may be any. */
MUST_CHECK bool reading_of_timestamp(Vm *vm, Object *timestamp, bool precise, Reading *reading);

/* C's struct tm, with Python's numbering. */
typedef struct BrokenTime {
    Reading reading;
    int weekday, day_of_year, is_dst;
    const char *zone; /* NULL if it is not known */
    int offset;       /* in seconds */
} BrokenTime;

BrokenTime broken_time_of(Reading reading, int is_dst, const char *zone);
Object *struct_time_new(Vm *vm, const BrokenTime *time);

/* Reads a struct_time or a tuple, for the function of that name. `time->zone` lasts as long as the argument. */
MUST_CHECK bool broken_time_read(Vm *vm, const char *function, Object *argument, BrokenTime *time);

/* Gives struct_time its constants. */
void struct_time_start(Vm *vm);

/* As asctime(), of a time whose fields are in range. */
Object *broken_time_describe(Vm *vm, const BrokenTime *time);

/* As strftime(), for a format in UTF-8. */
Object *broken_time_format(Vm *vm, const BrokenTime *time, const Buffer *format);
