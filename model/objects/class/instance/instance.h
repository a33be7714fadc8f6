/* The fields that a class adds to its instances. */
#pragma once

#include "objects/class/type/type.h"

/* NULL unless the object's class added a __dict__. */
static inline Attributes *attributes_of(Object *object)
{
    const Class *class = object->type->class;
    return class && class->attributes_offset ? (Attributes *)field_at(object, class->attributes_offset) : NULL;
}

/* What is in the object's own __dict__, wherever that is kept. The first is borrowed, and NULL if it is missing. The
 * others need TYPE_HAS_DICT. A NULL value deletes, and TRUTH_NO says that there was nothing to delete. */
Object *instance_lookup(Vm *vm, Object *object, Object *name);
Truth instance_store(Vm *vm, Object *object, Object *name, Object *value);
Object *instance_dict(Vm *vm, Object *self);
bool instance_replace_dict(Vm *vm, Object *self, Object *value);

/* The slots of every class, which chain to its built-in base's. */
void instance_clear(Vm *vm, Object *self);
void instance_traverse(Object *self, Visitor *visitor);
void instance_measure(Measure *measure, Object *self);
void instance_explain(Vm *vm, Object *self, Buffer *reasons);

/* The same for only what the class added. */
void instance_traverse_fields(Object *self, Visitor *visitor);
void instance_clear_fields(Vm *vm, Object *self);

Truth classes_have_same_fields(Vm *vm, Type *old, Type *new);

/* Assignment to __class__. */
bool instance_change_class(Vm *vm, Object *self, Object *value);

extern const Property instance_dict_property, instance_weak_list_property;

/* __sizeof__ of a built-in type that measures itself. */
extern const Method measured_size_method;
