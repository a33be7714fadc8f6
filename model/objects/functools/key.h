#pragma once

#include "objects/core/protocol.h"

/* cmp_to_key(order), or with an `item`, what that gives for it. */
Object *key_wrapper_new(Vm *vm, Object *order, Object *item);
