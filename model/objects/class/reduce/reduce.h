/* How copy and pickle take an object apart. */
#pragma once

#include "objects/core/protocol.h"

/* What its __getstate__ gives, or without one its attributes: None, a dict, or that and a dict of its slots. */
Object *object_state(Vm *vm, Object *object);

/* Whether its __dict__ holds anything. Asking for the dict itself would make one. */
bool object_has_attributes(Vm *vm, Object *object);

/* The `state` of a built-in type's __reduce__, which on older releases is only the __dict__, or None. */
Object *object_extra_state(Vm *vm, Object *object);

/* Methods of `object`. */
Native default_get_state, default_reduce, default_reduce_for_protocol;
