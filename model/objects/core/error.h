/* The pending exception. Each raise_ function returns NULL, which also converts to false. */
#pragma once

#include "objects/core/vm.h"

void *raise_error(Vm *vm, TypeId type, const char *format, ...) PRINTF_LIKE(3);

/* Raises type(argument), as for a KeyError, or type() if `argument` is NULL. */
void *raise_with(Vm *vm, TypeId type, Object *argument);

/* Raises an instance, with the exception being handled as its context. */
void *raise_instance(Vm *vm, Object *exception);

/* Sets the context, first cutting any link that would close a loop. */
void exception_chain(Vm *vm, Object *exception, Object *context);

bool error_matches(const Vm *vm, TypeId type);

/* Clears the pending exception if it is of that type, and says whether it was. */
bool error_dismiss(Vm *vm, TypeId type);

/* Prints and clears an exception that has nowhere to go, as from __del__. */
void error_report_ignored(Vm *vm, Object *culprit, const char *occasion);

/* Bytes of `count` items after `fixed` bytes, or -1 with MemoryError if CPython or its system would find that too many.
 */
int64_t checked_size(Vm *vm, int64_t fixed, int64_t count, int64_t each);
