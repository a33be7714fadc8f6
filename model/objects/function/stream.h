/* sys.stdin, sys.stdout and sys.stderr. What is written to the originals is in the answer at once, as on a terminal. */
#pragma once

#include "objects/core/vm.h"

/* Borrowed: the original, made on first use. */
Object *standard_stream(Vm *vm, StandardStream which);

/* Whether it is the original sys.stdout or sys.stderr; and also as it was made, so that printing can bypass it. */
bool is_standard_stream(const Vm *vm, const Object *object);
bool is_direct_stream(const Vm *vm, const Object *object);

/* file.write(text). A NULL file is the original stdout. */
MUST_CHECK bool stream_write(Vm *vm, Object *file, Object *text);

/* For bytes that reach descriptor 1 or 2. */
void emit_beneath_stream(Vm *vm, bool to_errors, const char *bytes, size_t count);

/* Flushes what the program has put in place of the originals, as the interpreter does after running something. */
void flush_replaced_streams(Vm *vm, bool reports_failure);

/* Puts the originals back, as the interpreter does before it drops the modules. */
void restore_standard_streams(Vm *vm);
