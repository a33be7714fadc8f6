/* Cleaning pasted text. */
#include "lang/syntax/input.h"
#include "lang/syntax/transcript.h"

#include <string.h>

/* The blanks that start the first line of code. */
static Line find_margin(Line text)
{
    for (Line line; take_line(&text, &line);)
        if (line_is_code(line))
            return (Line){line.start, unindented(line).start};
    return text;
}

static bool has_margin(Line line, Line margin)
{
    size_t width = (size_t)(margin.end - margin.start);
    return (size_t)(line.end - line.start) >= width && !memcmp(line.start, margin.start, width);
}

static bool is_uniform(Line text, Line margin)
{
    for (Line line; take_line(&text, &line);)
        if (line_is_code(line) && !has_margin(line, margin))
            return false;
    return true;
}

static void clean_source(Line text, Buffer *clean)
{
    Line margin = find_margin(text);
    bool uniform = is_uniform(text, margin);
    for (Line line; take_line(&text, &line); append_line(clean, line))
        if (uniform && has_margin(line, margin))
            line.start += margin.end - margin.start;
}

bool input_clean(const char *text, size_t length, Buffer *clean)
{
    if (!length)
        return false;
    charge(clean->heap, (int64_t)length);
    Line whole = {text, text + length};
    skip_prefix(&whole, "\xEF\xBB\xBF");
    TranscriptReader reader;
    bool typed = transcript_open(&reader, whole);
    if (typed)
        transcript_clean(&reader, clean);
    else
        clean_source(whole, clean);
    return typed;
}
