/* The library modules written in Python, which embed.sh compiles in. */
#pragma once

#include "objects/library/stand_in.h"

typedef struct EmbeddedSource {
    const char *name;        /* of the file, without .py */
    const StandIn *stand_in; /* the module that it is a part of */
    bool in_c;               /* it has the line "# CPython has this in C" */
    const char *text;
} EmbeddedSource;

/* Ends with {0}. */
extern const EmbeddedSource embedded_sources[];
