/* _thread.lock and _thread.RLock. */
#pragma once

#include "objects/core/vm.h"

Object *lock_new(Vm *vm, Type *type);

/* False for any object that is not one of these. */
bool lock_is_held(const Vm *vm, Object *object);
