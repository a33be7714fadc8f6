/* Stretches of pasted text, and the lines in them. */
#pragma once

#include "heap/buffer.h"

#include <string.h>

typedef struct Line {
    const char *start, *end; /* without its line break */
} Line;

/* Cuts the first line off `rest`. False if there is none. */
static inline bool take_line(Line *rest, Line *line)
{
    if (rest->start == rest->end)
        return false;
    *line = (Line){rest->start, rest->start};
    while (line->end < rest->end && *line->end != '\n' && *line->end != '\r')
        line->end++;
    rest->start = line->end;
    rest->start += rest->start < rest->end && *rest->start == '\r';
    rest->start += rest->start < rest->end && *rest->start == '\n';
    return true;
}

static inline bool skip_prefix(Line *line, const char *prefix)
{
    size_t length = strlen(prefix);
    bool found = (size_t)(line->end - line->start) >= length && !memcmp(line->start, prefix, length);
    line->start += found ? length : 0;
    return found;
}

static inline Line unindented(Line line)
{
    while (line.start < line.end && (*line.start == ' ' || *line.start == '\t'))
        line.start++;
    return line;
}

static inline bool line_is_blank(Line line)
{
    return unindented(line).start == line.end;
}

static inline bool line_is_code(Line line)
{
    return !line_is_blank(line) && *unindented(line).start != '#';
}

static inline void append_line(Buffer *clean, Line line)
{
    buffer_append(clean, line.start, (size_t)(line.end - line.start));
    buffer_append_string(clean, "\n");
}

static inline size_t line_length(Line line)
{
    return (size_t)(line.end - line.start);
}

static inline size_t line_indent(Line line)
{
    return (size_t)(unindented(line).start - line.start);
}

static inline Line without_trailing_blanks(Line line)
{
    while (line.end > line.start && (line.end[-1] == ' ' || line.end[-1] == '\t'))
        line.end--;
    return line;
}

static inline bool line_starts_with(Line line, const char *prefix)
{
    return skip_prefix(&line, prefix);
}

static inline bool line_is(Line line, const char *text)
{
    return skip_prefix(&line, text) && line.start == line.end;
}

/* Where `text` first stands in it, or NULL. */
static inline const char *line_find(Line line, const char *text)
{
    for (; line.start < line.end; line.start++)
        if (*line.start == *text && line_starts_with(line, text))
            return line.start;
    return NULL;
}

static inline bool toggles_long_string(Line line)
{
    bool toggles = false;
    while (line.start < line.end) {
        if (skip_prefix(&line, "\"\"\"") || skip_prefix(&line, "'''"))
            toggles = !toggles;
        else
            line.start++;
    }
    return toggles;
}

static inline Line buffer_line(const Buffer *buffer)
{
    return (Line){buffer_string(buffer), buffer_string(buffer) + buffer->length};
}
