/* Arguments as CPython's own parser for C functions reads them, with its errors. */
#pragma once

#include "objects/core/protocol.h"

/* As bind_arguments, for a function that takes keywords. `function` is NULL if the errors do not name it. */
MUST_CHECK bool bind_parsed(Vm *vm, const char *function, const char *signature, const Call *call, Object **bound);

/* Reads a C int. NULL, for an argument that was left out, leaves `*value` as it is. */
MUST_CHECK bool argument_to_int(Vm *vm, Object *argument, int *value);

/* The int that an argument stands for, where older releases let __int__ do. */
Object *argument_to_integer(Vm *vm, Object *argument);

/* Raises "f() argument 1 must be str, not int". `label` is the "1", or a quoted name, or NULL. */
void *raise_argument_type(Vm *vm, const char *function, const char *label, const char *expected, Object *argument);
