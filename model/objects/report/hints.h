/* "Did you mean", after the message of a NameError, an AttributeError or an ImportError. */
#pragma once

#include "objects/core/vm.h"

/* `traceback` may be NULL. Whatever the search raises is dropped. */
void append_hint(Vm *vm, Object *exception, Object *traceback, bool by_module, Buffer *text);
