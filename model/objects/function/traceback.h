/* Tracebacks, which keep alive the frames that an exception passed through. */
#pragma once

#include "objects/function/frame.h"

typedef struct Traceback {
    Object object;
    Object *next; /* further in */
    Object *frame;
    int32_t done; /* as in Site */
} Traceback;

/* NULL for anything else. */
static inline const Traceback *as_traceback(const Object *object)
{
    return object && is_exact(object, TYPE_TRACEBACK) ? (const Traceback *)object : NULL;
}

/* Adds the running frame to an exception's traceback. */
void traceback_extend(Vm *vm, Object *raised, Frame *frame);

/* Its code is NULL once the collector has cleared the frame. */
Site traceback_site(const Traceback *traceback);

/* The innermost line of the user's program that the exception passed through, or 0. */
int traceback_line(Object *exception);
