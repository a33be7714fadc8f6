/* How C code reaches the parts of a library module that are written in Python. */
#pragma once

#include "objects/core/protocol.h"

/* Borrowed: a global of that module, public or not. NULL if the import fails. */
Object *library_global(Vm *vm, const char *module, const char *name);
Object *library_call(Vm *vm, const char *module, const char *name, const Call *call);

/* Raises an exception whose class is such a global. */
void *library_raise(Vm *vm, const char *module, const char *name, const char *format, ...) PRINTF_LIKE(4);
