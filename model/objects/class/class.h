/* Types as Python sees them: attribute lookup, class creation and instances. */
#pragma once

#include "objects/core/protocol.h"

/* The two halves of building the World's types. The first makes every Type, with its sizes and inherited slots, and
 * needs no other object. The second, once strings, tuples and dicts work, gives each its bases, MRO and dict. */
void types_start(Vm *vm, World *world);
void types_finish(Vm *vm, World *world);

/* Borrowed, from the dicts along the MRO. NULL if there is none; cannot fail. */
Object *type_lookup(Vm *vm, Type *type, Object *name);

/* A name that the real type has and ours lacks is refused as unsupported. */
Object *object_get_attribute(Vm *vm, Object *object, Object *name);
Object *object_get_named(Vm *vm, Object *object, const char *name);

/* NULL with no exception if there is no such attribute. */
Object *object_find_attribute(Vm *vm, Object *object, Object *name);

/* A NULL value deletes. */
MUST_CHECK bool object_set_attribute(Vm *vm, Object *object, Object *name, Object *value);

/* The slots of `object`, for types that add to them. */
Object *generic_get_attribute(Vm *vm, Object *object, Object *name);
bool generic_set_attribute(Vm *vm, Object *object, Object *name, Object *value);

/* LOAD_METHOD. If `*unbound` comes back true, the result is to be called with `object` as its first argument. */
Object *object_get_method(Vm *vm, Object *object, Object *name, bool *unbound);

/* A special method, from the type and bound to `object`. NULL with no exception if there is none. */
Object *object_find_special(Vm *vm, Object *object, Object *name);

/* Calls a special method of `object`'s type, or raises AttributeError. */
Object *object_call_special(Vm *vm, Object *object, SpecialName name, const Call *call);

/* Raises "'T' object has no attribute 'name'", or refuses a name that the real type has. */
void *raise_no_attribute(Vm *vm, Object *object, Object *name);

/* __name__, and the name with its module as a repr gives it. The first is valid until the class is renamed. */
const char *type_short_name(const Type *type);
Object *type_full_name(Vm *vm, Type *type);

/* What type() gives, which for an instance of a 2.x old-style class is not its class. */
Type *visible_type(const Vm *vm, const Object *object);

/* The sorted list that dir(object) gives. */
Object *object_dir(Vm *vm, Object *object);

/* isinstance() and issubclass(), with tuples and the metaclass's hooks. */
Truth object_is_instance(Vm *vm, Object *object, Object *classes);
Truth object_is_subclass(Vm *vm, Object *class, Object *classes);

/* Runs a class body with `namespace` as its locals. */
typedef bool ClassBody(Vm *vm, Object *body, Object *namespace);

/* The `class` statement. `call` has the bases and keywords, and `globals` is for a 2.x __metaclass__. */
Object *class_build(Vm *vm, ClassBody *run, Object *body, Object *name, const Call *call, Object *globals);

/* Marks what the `class` statement of a library module has made. */
void class_join_library(Vm *vm, Object *class, Entrance entrance);

/* Raises TypeError unless `result`, which the __init__ of `self` gave, is None. It is NULL if that raised already. */
MUST_CHECK bool check_initialized(Vm *vm, Object *self, Object *result);

/* For object_new, when the type is a class: the simulated bytes to add to its block, then the rest of its birth. */
int64_t instance_reserve(Vm *vm, Type *class);
void instance_start(Vm *vm, Object *instance);

/* 2.x __cmp__ on either side. NotImplemented if neither has one. */
Object *instances_order(Vm *vm, Object *left, Object *right);

/* Visits each counted reference in vm->classes. */
void class_state_traverse(Vm *vm, Visitor *visitor);
