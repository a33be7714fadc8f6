/* The types of the datetime module. */
#pragma once

#include "objects/core/argument.h"
#include "objects/datetime/clock.h"

/* A date, a time or a datetime. A date reads midnight, and a time reads 1 January 1900. */
typedef struct Moment {
    Object object;
    Reading reading;
    Object *zone; /* NULL if it is naive */
    int64_t hash; /* -1 until computed */
} Moment;

enum { MOST_DAYS = 999999999 };

typedef struct Delta {
    Object object;
    int days, seconds, microseconds;
} Delta;

/* A number of microseconds. The longest timedelta needs 67 bits. */
typedef __int128 Duration;

static inline Moment *as_moment(Object *object)
{
    return (Moment *)object;
}

/* Gives the World's types their constants, such as date.min and timezone.utc. */
void datetimes_start(Vm *vm, World *world);

/* delta.c */

/* Raises OverflowError for too many days. `type` is timedelta, or a class. */
Object *delta_of_type(Vm *vm, Type *type, Duration duration);
Object *delta_new(Vm *vm, Duration duration);
Duration delta_duration(const Object *delta);

/* What a comparison with an object of another type gives. */
Object *decline_comparison(Vm *vm, Object *self, Object *other, Comparison comparison);

/* moment.c */

/* TYPE_DATE, TYPE_TIME or TYPE_DATETIME. */
TypeId moment_kind(const Type *type);

/* Checks the fields. `zone` may be NULL or None. */
Object *moment_new(Vm *vm, Type *type, Reading reading, Object *zone);

/* The same by calling the class, if it is not the built-in type. */
Object *moment_construct(Vm *vm, Type *type, Reading reading, Object *zone);

/* The same from the day alone, which is all that the class is given. */
Object *moment_construct_day(Vm *vm, Type *type, Reading reading);
MUST_CHECK bool check_reading(Vm *vm, Reading reading);
Object *moment_create(Vm *vm, Type *type, const Call *call);
Native moment_replace, moment_reduce, moment_reduce_for_protocol;

/* The bytes of a pickle, which a naive value is hashed by too. */
Object *moment_state(Vm *vm, Object *self, bool with_fold);

/* "1", or on releases that name it, "'name'". For raise_argument_type. */
#define ARGUMENT_LABEL(position, name) (vm->rules->datetime_errors_name_arguments ? "'" name "'" : #position)

/* arithmetic.c */

/* A new date or datetime, later by that much, in the class that the release gives it. */
Object *moment_shifted(Vm *vm, Object *self, Duration duration, Object *zone);
Object *moment_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation);
Object *moment_compare(Vm *vm, Object *self, Object *other, Comparison comparison);
int64_t moment_hash(Vm *vm, Object *self);

/* Since the start of day 0, or of the day for a time. */
Duration moment_duration(Object *self);

/* zone.c */

typedef struct Offset {
    bool known;
    int64_t microseconds;
} Offset;

MUST_CHECK bool check_zone(Vm *vm, Object *zone);

/* What the zone's utcoffset() or dst() says of a moment, checked: a timedelta, or None. */
Object *zone_ask(Vm *vm, Object *moment, const char *method);
MUST_CHECK bool moment_offset(Vm *vm, Object *moment, const char *method, Offset *offset);

/* A string, or None. */
Object *moment_zone_name(Vm *vm, Object *moment);

/* `name` may be NULL. */
Object *timezone_new(Vm *vm, Object *offset, Object *name);

/* Borrowed. */
Object *utc_zone(Vm *vm);
Object *zero_delta(Vm *vm);

/* "+05:30", with that separator. */
void append_offset(Buffer *text, int64_t microseconds, const char *separator);

/* text.c and iso.c */

Object *moment_repr(Vm *vm, Object *self);
Object *moment_str(Vm *vm, Object *self);
Object *moment_format(Vm *vm, Object *self, Object *specification);
Native moment_isoformat, moment_strftime, moment_from_isoformat, moment_from_iso_calendar, moment_iso_calendar;
