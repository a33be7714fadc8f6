/* sys.stdin, sys.stdout and sys.stderr. */
#pragma once

#include "objects/core/vm.h"

/* Borrowed: the original, made on first use. */
Object *standard_stream(Vm *vm, StandardStream which);
bool is_standard_stream(const Vm *vm, const Object *object);

/* file.write(text). A NULL file is the original stdout. */
MUST_CHECK bool stream_write(Vm *vm, Object *file, Object *text);
