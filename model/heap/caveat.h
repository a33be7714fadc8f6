/* Warnings that the program has observed something the model cannot promise. */
#pragma once

#include "heap/base.h"

typedef struct Caveat {
    const char *code;
    const char *text;
    int line;
} Caveat;

/* Records a caveat at the current line, once for each text and line. Both strings must be static. */
void raise_caveat(Heap *heap, const char *code, const char *text);
