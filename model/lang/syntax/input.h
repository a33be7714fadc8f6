/* Text as people paste it, made into source. */
#pragma once

#include "lang/syntax/unit.h"

/* Appends `text` to `clean` without its BOM, carriage returns and uniform indent. If it is a transcript, with
 * `>>>` or `In [n]:` prompts, also drops prompts and output lines and returns true. Lines keep their numbers. */
bool input_clean(const char *text, size_t length, Buffer *clean);

/* Cuts the next top-level statement off the front of `rest`, which is clean typed input. A block ends at the next
 * dedent or with the text. False when none is left. */
bool input_next_statement(Heap *heap, Source *rest, Source *statement);

/* The same for an IPython cell, where a semicolon ends a statement too. */
bool input_next_of_cell(Heap *heap, Source *rest, Source *statement);

/* Whether the text starts with the keyword of a compound statement. */
bool input_opens_block(const char *text, const char *end);

/* Just past the string literal that starts at `quote`. */
const char *input_string_end(const char *quote, const char *end);
