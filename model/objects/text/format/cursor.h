/* Reading a format string, and writing its result. */
#pragma once

#include "objects/text/format.h"
#include "objects/text/run.h"

typedef struct Cursor {
    Object *text;
    int64_t index, stop;
} Cursor;

static inline bool at_end(const Cursor *cursor)
{
    return cursor->index >= cursor->stop;
}

/* 0 at the end. */
static inline uint32_t peek(const Cursor *cursor)
{
    return at_end(cursor) ? 0 : text_at(cursor->text, cursor->index);
}

static inline bool accept_character(Cursor *cursor, uint32_t character)
{
    bool found = !at_end(cursor) && peek(cursor) == character;
    cursor->index += found;
    return found;
}

/* Steps over one of the ASCII `choices` and returns it, or returns 0. */
char accept_any(Cursor *cursor, const char *choices);

/* Moves up to the next of those ASCII characters, or to the end, and returns what was passed. */
Cursor read_until(Cursor *cursor, const char *stops);

/* Reads any digits; with none the number is -1. Raises ValueError with `too_big` if it exceeds `most`. */
MUST_CHECK bool read_number(Vm *vm, Cursor *cursor, int64_t most, const char *too_big, int64_t *number);

/* Adds the text, cut to the precision and padded to the width. `align` must be set. */
MUST_CHECK bool add_padded(TextBuilder *builder, Object *text, const FormatSpecification *format);

/* Steps over literal text and the field after it. Returns (text, name, specification, conversion). */
Object *format_next_field(Vm *vm, Cursor *cursor);

/* Follows one `.name` or `[key]` of a field's name. */
Object *format_follow(Vm *vm, Object *object, Cursor *cursor);

/* The result of formatting. A str that is the last piece and the first to have characters is the result itself. */
typedef struct Output {
    TextBuilder *builder;
    Object **whole;   /* holds that str, if there is one */
    int64_t reserved; /* characters in the block that CPython formats into */
} Output;

/* To be called before the first piece, and after each. */
void output_reserve(Output *output, const Cursor *format);

void output_add(Output *output, Object *piece, bool is_last);

/* Adds literal text from the format string. */
void output_add_literal(Output *output, Cursor literal);
Object *output_finish(Output *output);
