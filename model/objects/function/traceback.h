/* Tracebacks, which keep alive the frames that an exception passed through. */
#pragma once

#include "objects/core/vm.h"

/* Adds the running frame to an exception's traceback. */
void traceback_extend(Vm *vm, Object *raised, Frame *frame);

/* The innermost line of the user's program that the exception passed through, or 0. */
int traceback_line(Object *exception);

/* Appends what the interpreter prints for it, without the source lines. */
void traceback_describe(Vm *vm, Object *exception, Buffer *report);
