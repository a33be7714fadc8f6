/* What the interpreter, or the `traceback` module, prints for an exception. */
#pragma once

#include "objects/core/vm.h"

enum { NO_FRAME_LIMIT = INT32_MAX };

typedef struct Report {
    Vm *vm;
    Buffer *text;   /* the strings that format_exception lists, each with a NUL after it */
    bool by_module; /* in the manner of `traceback`, which differs in small ways from the interpreter's own code */
    bool chains;    /* to the cause or the context */
    int limit;      /* on the frames, from the outermost; if it is negative, from the innermost */
    int depth;      /* in exception groups */
    bool group_is_open;
    Map *seen;
} Report;

/* Each may run Python code, and drops what that raises. `traceback` may be NULL. */
void report_exception(Report *report, Object *exception, Object *traceback);

/* The parts of that: the frames with their heading, and the lines from the type and the message on. */
void report_frames(Report *report, Object *traceback, const char *heading);
void report_summary(Report *report, Object *exception, Object *traceback);

/* Writes the pieces in `text` to sys.stderr. */
void write_report(Vm *vm, Buffer *text);

/* As the interpreter does for an exception that nothing has caught. */
void report_to_stderr(Vm *vm, Object *exception);

/* The class as a report names it. */
void append_class_name(Vm *vm, Object *exception, bool by_module, Buffer *text);
