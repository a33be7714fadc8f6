/* What the parts of objects/class share about types. */
#pragma once

#include "objects/class/class.h"
#include "objects/mapping/attributes.h"

enum {
    TYPE_HAS_DICT = TYPE_OWN,       /* its instances have a __dict__ */
    TYPE_OLD_STYLE = TYPE_OWN << 1, /* a 2.x class that does not derive from `object` */
    TYPE_ABSTRACT = TYPE_OWN << 2,
};

/* An instance keeps what its class adds in host memory before it, so that the built-in base's struct stays as it is.
 * Such a field is found by its offset from the object, which is negative. */
typedef struct Class {
    Type *builtin; /* the nearest built-in base, whose struct an instance is */
    Object *name, *qualified_name;
    const char *short_name;      /* the text of `name` */
    Object *slot_names;          /* a sorted tuple of the slots that this class adds, or NULL */
    ptrdiff_t slots_offset;      /* of their values */
    ptrdiff_t attributes_offset; /* of the Attributes, or 0 if there are none */
    SharedKeys *keys;
    int32_t dict_place, weak_place; /* __dictoffset__ and __weakrefoffset__; 0 where a built-in base decides */
    bool adds_dict, adds_weak_list;
    const StandIn *stand_in; /* of the library module whose `class` statement made it, or NULL */
    Buffer subclasses;       /* of Type *, uncounted */
} Class;

typedef struct ClassObject {
    Type type;
    Class class;
} ClassObject;

static inline Type *builtin_base(Type *type)
{
    return type->class ? type->class->builtin : type;
}

static inline bool is_old_style(const Type *type)
{
    return type->flags & TYPE_OLD_STYLE;
}

static inline Object **field_at(Object *object, ptrdiff_t offset)
{
    return (Object **)((char *)object + offset);
}

/* type/hierarchy.c */

/* The most derived of `metatype` and the bases' metaclasses. */
Type *most_derived_metaclass(Vm *vm, Type *metatype, Object *bases);

/* The base whose instances have the fields of all the others. */
Type *best_base(Vm *vm, Object *bases);

/* The tuple __mro__, from type->bases. */
Object *linearize(Vm *vm, Type *type);

/* isinstance() and issubclass() for one class, without the metaclass's hooks. */
Truth is_plain_instance(Vm *vm, Object *object, Object *class);
Truth is_plain_subclass(Vm *vm, Object *derived, Object *class);

/* type/shape.c: reads __slots__, sets every size and flag, and adds the descriptors of the new fields. */
MUST_CHECK bool class_shape(Vm *vm, Type *type);

/* Makes room before each instance, and returns its offset. */
ptrdiff_t class_reserve_host(Type *type, size_t bytes);
int64_t class_slot_count(const Type *type);

/* __dictoffset__ and __weakrefoffset__. */
int64_t type_dict_place(Vm *vm, Type *type);
int64_t type_weak_place(Vm *vm, Type *type);

/* type/create.c */
Object *type_create(Vm *vm, Type *metatype, const Call *call);

MUST_CHECK bool class_check_arguments(Vm *vm, const Call *call);

/* Checks the keys of a new class's dict, and gives it a __module__. */
MUST_CHECK bool class_namespace_prepare(Vm *vm, Object *dict);
MUST_CHECK bool class_set_default(Vm *vm, Object *dict, SpecialName name, Object *value);

/* A class whose instances are as yet just like those of `base`. */
Type *class_allocate(Vm *vm, Type *metatype, Type *base, Object *bases, Object *dict);

/* Once its MRO and sizes are set: gives it slots and lists it with its bases. */
void class_activate(Vm *vm, Type *type);
void class_rename(Vm *vm, Type *type, Object *name);

/* type/type.c */
extern const Method type_new_method;
Object *type_call(Vm *vm, Object *self, const Call *call);
void type_clear(Vm *vm, Object *self);
void type_traverse(Object *self, Visitor *visitor);

/* Takes it off their lists of subclasses. */
void class_leave_bases(Vm *vm, Type *type);

/* For the collector. A class stays fit to free its instances, which may be garbage along with it. */
void class_break_cycles(Vm *vm, Type *type);

/* type/properties.c */
extern const Property type_properties[];
Object *type_module(Vm *vm, Object *self);
Object *type_name(Vm *vm, Object *self);
bool type_set_name(Vm *vm, Object *self, Object *value);
Object *type_bases(Vm *vm, Object *self);
Object *type_qualified_name(Vm *vm, Object *self);

/* As type_full_name, but without "__main__.", as newer messages give it. */
Object *type_name_outside_main(Vm *vm, Type *type);

/* The program is shown the names in the type's dict. */
void class_note_listed(Vm *vm, Type *type);

/* type/rebasing.c */
bool type_set_bases(Vm *vm, Object *self, Object *bases);

/* type/size.c */
void type_measure(Measure *measure, Object *self);
void type_explain(Vm *vm, Object *self, Buffer *reasons);

/* type/old_style.c */
Object *old_instance_get_attribute(Vm *vm, Object *self, Object *name);
bool old_instance_set_attribute(Vm *vm, Object *self, Object *name, Object *value);

/* typing/generic_alias.c and typing/union.c */
extern const Method generic_alias_subscript;
Object *generic_alias_new(Vm *vm, Object *origin, Object *key);
Object *union_operator(Vm *vm, Object *left, Object *right, BinaryOperator operation);

/* Borrowed: the tuple of a union's members, for `function` to test against. NULL if it may not. */
Object *union_members_to_test(Vm *vm, Object *object, const char *function);
