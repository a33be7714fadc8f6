/* What the interpreter itself prints. */
#pragma once

#include "objects/core/vm.h"

/* The original sys.displayhook. */
MUST_CHECK bool show_value(Vm *vm, Object *value);
