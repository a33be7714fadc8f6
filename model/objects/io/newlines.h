/* The `newline` argument of a text stream, and the line endings that the stream has seen. */
#pragma once

#include "objects/io/io.h"

typedef struct Newlines {
    char ending[3];    /* of a line, unless any of the three will do */
    bool is_universal; /* it was None or "" */
    bool translates;   /* it was None */
    bool holds_return; /* the last text ended with a carriage return, which waits for what follows */
    uint8_t seen;
} Newlines;

/* False, with no exception, unless it is None, NULL, or one of the four strings. */
bool newlines_read(Vm *vm, Object *given, Newlines *newlines);

/* The argument again, and the `newlines` attribute. */
Object *newlines_argument(Vm *vm, const Newlines *newlines);
Object *newlines_seen(Vm *vm, const Newlines *newlines);

/* Text on its way in, and out. Each gives the text itself if there is nothing to change. */
Object *newlines_decode(Vm *vm, Newlines *newlines, Object *text, bool is_final);
Object *newlines_encode(Vm *vm, const Newlines *newlines, Object *text);

/* The length of the first line with its ending, or 0 if it has none. */
int64_t first_line_length(Vm *vm, const Newlines *newlines, Run text);

/* The first place of a character, or the length. */
int64_t run_find_character(Vm *vm, Run text, char character);
