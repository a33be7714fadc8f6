/* Dates, times and datetimes as text. */
#include "objects/text/text.h"
#include "objects/datetime/datetime.h"

#include <string.h>

Object *moment_repr(Vm *vm, Object *self)
{
    const Moment *moment = as_moment(self);
    const Reading *reading = &moment->reading;
    TypeId kind = moment_kind(self->type);
    int first = kind == TYPE_TIME ? HOUR : YEAR;
    int last = kind == TYPE_DATE ? DAY : reading->microsecond ? MICROSECOND : reading->second ? SECOND : MINUTE;
    SCRATCH(text, vm->heap);
    for (int field = first; field <= last; field++)
        buffer_printf(&text, field == first ? "%d" : ", %d", reading->fields[field]);
    HELD(zone, moment->zone ? object_repr(vm, moment->zone) : NULL);
    if (vm->exception)
        return NULL;
    const char *fold = reading->fold ? ", fold=1" : "";
    return text_printf(vm, "%s(%s%s%s%s%s)", type_name_of(self), text.data, kind == TYPE_TIME ? "" : fold,
                       zone ? ", tzinfo=" : "", zone ? text_utf8(vm, zone, NULL) : "", kind == TYPE_TIME ? fold : "");
}

Object *moment_str(Vm *vm, Object *self)
{
    HELD(space, text_new(vm, " "));
    return call_method(vm, self, "isoformat",
                       moment_kind(self->type) == TYPE_DATETIME ? POSITIONAL(space) : NO_ARGUMENTS);
}

Object *moment_format(Vm *vm, Object *self, Object *specification)
{
    if (!specification || !text_length(specification))
        return object_str(vm, self);
    return call_method(vm, self, "strftime", POSITIONAL(specification));
}

/* Of "HH:MM:SS.ffffff". 0 with an exception. */
static size_t clock_length(Vm *vm, Object *self, Object *timespec)
{
    static const struct {
        const char *name;
        size_t length;
    } parts[] = {{"hours", 2}, {"minutes", 5}, {"seconds", 8}, {"milliseconds", 12}, {"microseconds", 15}};
    if (!timespec || text_is(timespec, "auto"))
        return as_moment(self)->reading.microsecond ? 15 : 8;
    for (size_t index = 0; index < COUNT_OF(parts); index++)
        if (text_is(timespec, parts[index].name))
            return parts[index].length;
    raise_error(vm, TYPE_VALUE_ERROR, "Unknown timespec value");
    return 0;
}

static bool append_clock(Vm *vm, Buffer *text, Object *self, Object *timespec)
{
    const Reading *reading = &as_moment(self)->reading;
    size_t start = text->length, length = clock_length(vm, self, timespec);
    Offset offset;
    if (!length || !moment_offset(vm, self, "utcoffset", &offset))
        return false;
    buffer_printf(text, "%02d:%02d:%02d.%06d", reading->hour, reading->minute, reading->second, reading->microsecond);
    buffer_truncate(text, start + length);
    if (offset.known)
        append_offset(text, offset.microseconds, ":");
    return true;
}

static bool check_separator(Vm *vm, Object *separator)
{
    if (!separator || (separator->kind == native_kind(vm) && text_length(separator) == 1))
        return true;
    if (!is_str(separator) || !vm->rules->datetime_errors_give_values)
        return raise_argument_type(vm, "isoformat", ARGUMENT_LABEL(1, "sep"), "a unicode character", separator);
    return raise_error(vm, TYPE_TYPE_ERROR,
                       "isoformat()%s argument %s must be a unicode character, not a string of length %lld",
                       vm->rules->datetime_errors_name_arguments ? ":" : "", ARGUMENT_LABEL(1, "sep"),
                       (long long)text_length(separator));
}

Object *moment_isoformat(Vm *vm, Object *self, const Call *call)
{
    TypeId kind = moment_kind(self->type);
    const Reading *reading = &as_moment(self)->reading;
    Object *given[2] = {0};
    bool has_timespec = vm->rules->isoformat_takes_timespec;
    const char *signature = kind == TYPE_TIME ? (has_timespec ? "timespec?" : "")
                            : has_timespec    ? "sep? timespec?"
                                              : "sep?";
    if (kind != TYPE_DATE && !bind_parsed(vm, "isoformat", signature, call, given + (kind == TYPE_TIME)))
        return NULL;
    if (!check_separator(vm, given[0]))
        return NULL;
    if (given[1] && !is_str(given[1]))
        return raise_argument_type(vm, "isoformat",
                                   kind == TYPE_TIME ? ARGUMENT_LABEL(1, "timespec") : ARGUMENT_LABEL(2, "timespec"),
                                   "str", given[1]);
    SCRATCH(text, vm->heap);
    if (kind != TYPE_TIME)
        buffer_printf(&text, "%04d-%02d-%02d", reading->year, reading->month, reading->day);
    size_t length = kind == TYPE_DATETIME;
    const char *separator = given[0] ? text_utf8(vm, given[0], &length) : "T";
    buffer_append(&text, separator, length);
    if (kind != TYPE_DATE && !append_clock(vm, &text, self, given[1]))
        return NULL;
    return text_from_utf8(vm, text.data, text.length);
}

static bool append_zone_name(Vm *vm, Buffer *format, Object *self)
{
    HELD(name, moment_zone_name(vm, self));
    for (const char *at = is_absent(name) ? "" : text_utf8(vm, name, NULL); *at; at++) {
        charge(vm->heap, 1);
        buffer_append(format, *at == '%' ? "%%" : at, *at == '%' ? 2 : 1);
    }
    return name != NULL;
}

/* Expands the directive at `at` if C's strftime cannot, or else copies it. Gives its length, or 0 with an exception. */
static size_t prepare_directive(Vm *vm, Buffer *format, Object *self, const char *at)
{
    Reading reading = as_moment(self)->reading;
    bool colon = at[1] == ':' && at[2] == 'z' && vm->rules->strftime_has_colon_offset;
    char letter = at[1 + colon];
    Offset offset;
    if (letter == 'z' && !moment_offset(vm, self, "utcoffset", &offset))
        return 0;
    if (letter == 'z' && offset.known)
        append_offset(format, offset.microseconds, colon ? ":" : "");
    if (letter == 'z')
        return 2U + colon;
    if (letter == 'Z')
        return append_zone_name(vm, format, self) ? 2 : 0;
    if (letter == 'f')
        buffer_printf(format, "%06d", reading.microsecond);
    else if (letter && strchr("YGFC", letter) && reading.year <= 1000 && vm->rules->strftime_pads_years)
        buffer_printf(format, letter == 'F' ? "%%4Y-%%m-%%d" : letter == 'C' ? "%%2C" : "%%4%c", letter);
    else
        buffer_append(format, at, letter ? 2 : 1);
    return letter ? 2 : 1;
}

static bool prepare_format(Vm *vm, Buffer *format, Object *self, Object *given)
{
    size_t length;
    const char *at = text_utf8(vm, given, &length), *end = at + length;
    charge(vm->heap, 2 * (int64_t)length);
    for (; at < end; at += length) {
        if (*at == '%' && !at[1] && !vm->rules->strftime_takes_early_years)
            return raise_error(vm, TYPE_VALUE_ERROR, "strftime format ends with raw %%");
        length = *at == '%' ? prepare_directive(vm, format, self, at) : 1;
        if (!length)
            return false;
        if (*at != '%')
            buffer_append(format, at, 1);
    }
    return true;
}

Object *moment_strftime(Vm *vm, Object *self, const Call *call)
{
    Reading reading = as_moment(self)->reading;
    Object *given;
    if (!bind_parsed(vm, "strftime", "format", call, &given))
        return NULL;
    if (!is_string(vm, given))
        return raise_argument_type(vm, "strftime", ARGUMENT_LABEL(1, "format"), "str", given);
    if (reading.year < 1900 && !vm->rules->strftime_takes_early_years)
        return raise_error(vm, TYPE_VALUE_ERROR,
                           "year=%d is before 1900; the datetime strftime() methods require year >= 1900",
                           reading.year);
    note_name_cached(vm);
    SCRATCH(format, vm->heap);
    BrokenTime time = broken_time_of(reading, -1, NULL);
    return prepare_format(vm, &format, self, given) ? broken_time_format(vm, &time, &format) : NULL;
}
