/* How copy and pickle take an object apart. */
#pragma once

#include "objects/core/protocol.h"

/* What its __getstate__ gives, or without one its attributes: None, a dict, or that and a dict of its slots. */
Object *object_state(Vm *vm, Object *object);

/* The same if the state must be all there is to the object: raises TypeError if it has fields that only C can see. */
Object *object_whole_state(Vm *vm, Object *object);

/* The `state` of a built-in type's __reduce__, which on older releases is only the __dict__, or None. */
Object *object_extra_state(Vm *vm, Object *object);

/* object.__getstate__. */
Native default_get_state;

/* copyreg._slotnames: the list of the class's slots, which it remembers as __slotnames__. */
Object *class_slot_names(Vm *vm, Type *class);
void *raise_unpicklable(Vm *vm, const Object *object);
