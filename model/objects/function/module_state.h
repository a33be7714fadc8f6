/* What one interpreter knows of its standard modules and streams. Each object is borrowed from vm->kept, or NULL. */
#pragma once

#include "objects/core/object.h"

typedef enum StandardStream { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERRORS, STANDARD_STREAM_COUNT } StandardStream;

typedef struct ModuleState {
    Object *system;   /* sys, once the program has assigned to it */
    Object *builtins; /* the same for that module */
    Object *replaced; /* a dict whose keys name the attributes that the program has replaced, as "time.sleep" */
    Object *streams[STANDARD_STREAM_COUNT];  /* sys.__stdin__ and the others, once they are asked for */
    struct Disk *disk;                       /* the heap's files, once there are any */
    Object *unsupported_operation;           /* io's exception class */
    bool is_diverted[STANDARD_STREAM_COUNT]; /* closed or reconfigured, so that print() cannot bypass its layers */
    int traced_wrappers;                     /* TextIOWrappers that were made under tracemalloc */
    bool has_unflushed_text;                 /* printed, and in a real pipe perhaps still waiting */
    int64_t exit_code;                       /* of the last run */
    bool has_failed_to_flush;                /* at exit, which changes that code */
    bool has_own_builtins;                   /* some code runs with a __builtins__ that the program chose */
} ModuleState;
