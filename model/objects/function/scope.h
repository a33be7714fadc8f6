/* What C code may ask about the Python code that is running. */
#pragma once

#include "objects/core/vm.h"

/* Borrowed. */
Object *current_globals(Vm *vm);

/* What locals() gives. */
Object *current_locals(Vm *vm);

/* Code is about to run with these globals, which may have a __builtins__ of their own. */
void note_globals_given(Vm *vm, Object *globals);

/* Borrowed: the mapping that the program has put in place of the built-ins for these globals, or NULL. */
Object *own_builtins(Vm *vm, Object *globals);

/* For super() with no arguments: the class and the first argument, borrowed. Raises RuntimeError without them. */
MUST_CHECK bool current_method(Vm *vm, Object **class, Object **self);

/* Whether the innermost frame is a library module's. */
bool in_library(const Vm *vm);

/* For Heap.current_line: the line of the user's program that is running or being compiled. */
int current_line(const Heap *heap);
