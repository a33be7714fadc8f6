/* What the parts of objects/class share about attributes. */
#pragma once

#include "objects/class/type/type.h"
#include "objects/core/signature.h"

/* An entry in the dict of a type that stands for something written in C, or for a slot. */
typedef struct Descriptor {
    Object object;
    Type *owner;
    Object *name;
    union {
        const Method *method;
        const Property *property;
        const struct SpecialMethod *special;
        Member member;
    };
    Signature signature; /* of `method` */
} Descriptor;

enum { MEMBER_SLOT = 1 << 8 }; /* from __slots__, where NULL means that the attribute is missing */

static inline Descriptor *as_descriptor(Object *object)
{
    return (Descriptor *)object;
}

/* attribute/descriptor.c */

/* Puts a descriptor in `owner`'s dict, and returns it, borrowed, for the caller to complete. */
Descriptor *descriptor_define(Vm *vm, TypeId kind, Type *owner, Object *name);
MUST_CHECK bool descriptor_applies(Vm *vm, Descriptor *descriptor, Object *instance);

/* For a call through the type: checks the first argument, and leaves the others in `rest`. */
MUST_CHECK bool descriptor_split_call(Vm *vm, Descriptor *descriptor, const Call *call, Call *rest);
void descriptor_clear(Vm *vm, Object *self);
void descriptor_traverse(Object *self, Visitor *visitor);
extern const Member descriptor_members[];
extern const Property descriptor_properties[];

/* attribute/decorators.c */
Object *static_method_new(Vm *vm, Object *callable);
Object *class_method_new(Vm *vm, Object *callable);

/* Whether its __doc__ is the program's, and not one of CPython's texts, which we lack. */
bool is_documented_by_program(const Object *callable);

/* Reads __isabstractmethod__. `function` may be NULL. */
Truth is_abstract_method(Vm *vm, Object *function);

/* attribute/property.c: borrowed, or NULL. */
Object *getter_of_property(Object *property);

/* attribute/super.c: super(type, object). */
Object *super_new(Vm *vm, Type *type, Object *object);

/* attribute/lookup.c */

/* The first type along the MRO whose dict has the name, or NULL. */
Type *type_find_owner(Vm *vm, Type *type, Object *name);

/* To be called when a name enters or leaves a class's dict. */
void class_names_changed(Vm *vm, Type *type);

/* Refuses a name that a real built-in type or library class along the MRO has. */
void refuse_if_recorded(Vm *vm, Type *type, Object *name);

/* What `found`, an attribute of `owner`, gives for `instance`, which may be NULL. */
Object *attribute_bind(Vm *vm, Object *found, Object *instance, Type *owner);
Object *type_get_attribute(Vm *vm, Object *self, Object *name);
bool type_set_attribute(Vm *vm, Object *self, Object *name, Object *value);

/* Stores in a class's own dict, and keeps its slots and those of its subclasses in step. */
MUST_CHECK bool class_store(Vm *vm, Type *type, Object *name, Object *value);

/* The native string that a name given by the program stands for. */
Object *attribute_name(Vm *vm, Object *name);

/* attribute/dir.c */
Object *default_dir(Vm *vm, Object *self, const Call *call);

/* The __dict__ of a built-in type. */
Object *builtin_namespace_new(Vm *vm, Type *type);

static inline Call call_without_first(const Call *call)
{
    return (Call){call->values + 1, call->count - 1, call->names, call->name_count};
}
