/* The built-in functions, a table for each topic. A release gets those of them that it has. */
#pragma once

#include "objects/core/protocol.h"

extern const Method object_builtins[], value_builtins[], iterable_builtins[], code_builtins[];

/* The 2.x functions that return lists, whose names are types on 3.x. */
extern const Method list_making_builtins[];

/* Each is for the releases on which open() gives an object of `io`, or a `file`. */
extern const Method stream_builtins[], old_stream_builtins[];

Native builtin_print, builtin_sum, builtin_reload, builtin_reduce;
