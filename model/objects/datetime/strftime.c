/* Broken-down times as text. The C library expands each directive, apart from those that would ask for its zone. */
#include "objects/datetime/clock.h"
#include "objects/text/text.h"

#include <string.h>
#include <time.h>

enum { LONGEST_DIRECTIVE = 8, LONGEST_EXPANSION = 128, STEPS_FOR_A_DIRECTIVE = 16 };

/* CPython formats into a buffer of this many characters. */
enum { FIRST_ROOM = 1024, WIDE_CHARACTER_BYTES = 4 };

BrokenTime broken_time_of(Reading reading, int is_dst, const char *zone)
{
    return (BrokenTime){reading, reading_weekday(reading), reading_day_of_year(reading), is_dst, zone};
}

static void add_by_library(Buffer *text, const BrokenTime *time, const char *directive)
{
    const Reading *reading = &time->reading;
    struct tm fields = {.tm_sec = reading->second,
                        .tm_min = reading->minute,
                        .tm_hour = reading->hour,
                        .tm_mday = reading->day,
                        .tm_mon = reading->month - 1,
                        .tm_year = reading->year - 1900,
                        .tm_wday = (time->weekday + 1) % 7,
                        .tm_yday = time->day_of_year - 1,
                        .tm_isdst = time->is_dst,
                        .tm_gmtoff = time->offset};
    char expansion[LONGEST_EXPANSION];
    buffer_append(text, expansion, strftime(expansion, sizeof expansion, directive, &fields));
}

Object *broken_time_describe(Vm *vm, const BrokenTime *time)
{
    SCRATCH(text, vm->heap);
    add_by_library(&text, time, "%a %b %e %H:%M:%S");
    return text_printf(vm, "%s %d", buffer_string(&text), time->reading.year);
}

static bool is_simulated(const Vm *vm, const char *directive, size_t length, char letter)
{
    size_t flags = strspn(directive + 1, "_-0^#"), digits = strspn(directive + 1 + flags, "0123456789");
    if (vm->profile->platform.windows)
        return length == 2 && strchr("aAbBdHIjmMpSUwWyY%", letter);
    return digits <= 2 && (length == 2 || !letter || !strchr("sZ", letter));
}

static void add_directive(Vm *vm, Buffer *text, const BrokenTime *time, const char *start, size_t length)
{
    char directive[LONGEST_DIRECTIVE + 1] = {0}, letter = start[length - 1];
    memcpy(directive, start, (size_t)smaller((int64_t)length, LONGEST_DIRECTIVE));
    if (length > LONGEST_DIRECTIVE || !is_simulated(vm, directive, length, letter))
        unsupported(vm->heap, "this directive of strftime");
    charge(vm->heap, STEPS_FOR_A_DIRECTIVE);
    if (letter == 's' || (letter == 'Z' && !time->zone && time->is_dst >= 0))
        note_local_zone(vm);
    if (letter == 's')
        buffer_printf(text, "%lld", (long long)reading_unix_seconds(time->reading));
    else if (letter == 'Z')
        buffer_append_string(text, time->zone ? time->zone : time->is_dst >= 0 ? "UTC" : "");
    else
        add_by_library(text, time, directive);
}

Object *broken_time_format(Vm *vm, const BrokenTime *time, const Buffer *format)
{
    SCRATCH(text, vm->heap);
    const char *at = buffer_string(format);
    const char *end = at + (vm->rules->strftime_passes_nul ? format->length : strlen(at));
    charge(vm->heap, (int64_t)format->length);
    for (size_t length; at < end; at += length) {
        length = 1;
        if (*at != '%') {
            buffer_append(&text, at, 1);
            continue;
        }
        length += strspn(at + length, "_-^#0123456789");
        length += at[length] == 'E' || at[length] == 'O';
        length += at[length] && (unsigned char)at[length] < 128;
        add_directive(vm, &text, time, at, length);
    }
    Storage room = {0};
    storage_resize(vm->heap, &room, FIRST_ROOM * (vm->profile->platform.windows ? 1 : WIDE_CHARACTER_BYTES));
    Object *result = text_from_utf8(vm, buffer_string(&text), text.length);
    storage_free(vm->heap, &room);
    return result;
}
