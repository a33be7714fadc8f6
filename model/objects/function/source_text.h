/* The text that code was compiled from, which its code objects share. It is host memory. */
#pragma once

#include "heap/base.h"

typedef struct SourceText {
    int holders;
    int first_line; /* the number that the request gives its first line */
    bool is_typed;  /* at the prompt */
    bool is_file;
    size_t length;
    char text[]; /* UTF-8, in which every line ends with a line feed */
} SourceText;

typedef struct SourceLine {
    const char *start; /* NULL if there is no such line */
    size_t length;     /* without the line feed */
} SourceLine;

/* Where an expression or a statement stands. Columns count characters from 1, and the end is just past it. */
typedef struct Stretch {
    int line, column, end_line, end_column;
} Stretch;

SourceText *source_text_new(Heap *heap, const char *text, size_t length, int first_line);

/* Each does nothing for NULL. */
SourceText *source_text_share(SourceText *source);
void source_text_release(Heap *heap, SourceText *source);
SourceLine source_text_line(Heap *heap, const SourceText *source, int line);

/* The number that CPython gives a line: at the prompt, each statement starts again from 1. */
static inline int source_text_number(const SourceText *source, int line)
{
    return source ? line - source->first_line + 1 : line;
}
