/* The warnings that the interpreter itself gives. */
#pragma once

#include "objects/core/vm.h"
#include "objects/function/source_text.h"

/* Under the filters that Python starts with, or the program's once it has imported `warnings`. False if those turn
 * it into an exception. `source` may be NULL. */
MUST_CHECK bool warn_at(Vm *vm, TypeId category, const char *message, const char *filename, const SourceText *source,
                        int line);

/* The same at the running line, about an object that is being freed. */
MUST_CHECK bool warn_of_object(Vm *vm, TypeId category, const char *message);
