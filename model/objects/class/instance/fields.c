/* An instance's slots and __dict__. */
#include "objects/class/instance/instance.h"

#include "objects/class/lifetime/weak.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"

int64_t instance_reserve(Vm *vm, Type *class)
{
    charge_bytes(vm->heap, (size_t) class->extra_bytes);
    return class->class->attributes_offset ? attributes_reserve(vm, class->class->keys) : 0;
}

void instance_start(Vm *vm, Object *instance)
{
    Attributes *attributes = attributes_of(instance);
    if (attributes)
        attributes_start(vm, instance->type->class->keys, attributes);
}

/* Where a built-in type keeps the __dict__ that it makes on demand. */
static Object **builtin_dict(Object *object)
{
    return field_at(object, (ptrdiff_t)object->type->dict_offset);
}

static SharedKeys *keys_of(const Object *object)
{
    return object->type->class ? object->type->class->keys : NULL;
}

Object *instance_lookup(Vm *vm, Object *object, Object *name)
{
    Attributes *attributes = attributes_of(object);
    if (attributes)
        return attributes_get(vm, attributes, name);
    return *builtin_dict(object) ? dict_get_name(vm, *builtin_dict(object), name) : NULL;
}

Truth instance_store(Vm *vm, Object *object, Object *name, Object *value)
{
    Attributes *attributes = attributes_of(object);
    if (attributes && !value)
        return attributes_delete(vm, object->type->class->keys, attributes, name);
    if (attributes)
        return attributes_set(vm, object->type->class->keys, attributes, name, value) ? TRUTH_YES : TRUTH_ERROR;
    HELD(dict, instance_dict(vm, object));
    return dict ? shared_keys_store(vm, keys_of(object), dict, name, value) : TRUTH_ERROR;
}

/* The descriptor of a class's __dict__ may be handed any object. */
static bool check_has_dict(Vm *vm, Object *self)
{
    if (!(self->type->flags & TYPE_HAS_DICT))
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "This object has no __dict__");
    if (is_shared(self) || is_type(self))
        unsupported(vm->heap, "writing to the __dict__ of this '%s' object", type_name_of(self));
    return true;
}

Object *instance_dict(Vm *vm, Object *self)
{
    Attributes *attributes = attributes_of(self);
    if (attributes)
        return attributes_dict(vm, self->type->class->keys, attributes);
    if (is_type(self) && as_type(self)->class)
        return mapping_proxy_new(vm, as_type(self)->dict);
    if (!check_has_dict(vm, self))
        return NULL;
    if (!*builtin_dict(self))
        *builtin_dict(self) = shared_keys_new_dict(vm, keys_of(self));
    return retain(vm, *builtin_dict(self));
}

bool instance_replace_dict(Vm *vm, Object *self, Object *value)
{
    if (!check_has_dict(vm, self))
        return false;
    if (value && !is_dict(value))
        return raise_error(vm, TYPE_TYPE_ERROR, "__dict__ must be set to a dictionary, not a '%s'",
                           type_name_of(value));
    Attributes *attributes = attributes_of(self);
    if (attributes)
        attributes_replace_dict(vm, attributes, value);
    else if (value)
        replace(vm, builtin_dict(self), retain(vm, value));
    else
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot delete __dict__");
    return true;
}

static Object *show_dict(Vm *vm, Object *self)
{
    note_object_inspected(vm, self);
    return instance_dict(vm, self);
}

const Property instance_dict_property = {"__dict__", show_dict, instance_replace_dict};

static Object *first_weak_reference(Vm *vm, Object *self)
{
    WeakReference *first = weak_references_to(vm, self);
    return first ? retain(vm, &first->object) : none(vm);
}

const Property instance_weak_list_property = {"__weakref__", first_weak_reference};

void instance_clear_fields(Vm *vm, Object *self)
{
    for (const Type *type = self->type; type->class; type = type->base) {
        charge(vm->heap, 1);
        for (int64_t i = 0, count = class_slot_count(type); i < count; i++)
            replace(vm, field_at(self, type->class->slots_offset) + i, NULL);
    }
    Attributes *attributes = attributes_of(self);
    if (attributes)
        attributes_clear(vm, attributes);
}

void instance_clear(Vm *vm, Object *self)
{
    note_instance_freed(vm, self->type->maker);
    instance_clear_fields(vm, self);
    const Slots *inherited = &builtin_base(self->type)->slots;
    if (inherited->clear)
        inherited->clear(vm, self);
}

void instance_traverse_fields(Object *self, Visitor *visitor)
{
    for (const Type *type = self->type; type->class; type = type->base) {
        charge_later(visitor->vm->heap, 1 + class_slot_count(type) / 4);
        for (int64_t i = 0, count = class_slot_count(type); i < count; i++)
            visit(visitor, field_at(self, type->class->slots_offset)[i]);
    }
    Attributes *attributes = attributes_of(self);
    if (attributes)
        attributes_traverse(attributes, visitor);
}

void instance_traverse(Object *self, Visitor *visitor)
{
    instance_traverse_fields(self, visitor);
    const Slots *inherited = &builtin_base(self->type)->slots;
    if (inherited->traverse)
        inherited->traverse(self, visitor);
}

/* The nearest class that added slots, or else the built-in base. */
static Type *last_with_slots(Type *type)
{
    while (type->class && !class_slot_count(type))
        type = type->base;
    return type;
}

Truth classes_have_same_fields(Vm *vm, Type *old, Type *new)
{
    unsigned shape = TYPE_COLLECTABLE | TYPE_WEAKLY_REFERABLE | TYPE_HAS_DICT | TYPE_OLD_STYLE;
    if (old->extra_bytes != new->extra_bytes || (old->flags & shape) != (new->flags &shape) ||
        old->class->attributes_offset != new->class->attributes_offset)
        return TRUTH_NO;
    old = last_with_slots(old);
    new = last_with_slots(new);
    if (old == new || !old->class || !new->class || old->base != new->base)
        return old == new;
    return object_equals(vm, old->class->slot_names, new->class->slot_names);
}

bool instance_change_class(Vm *vm, Object *self, Object *value)
{
    if (!value)
        return raise_error(vm, TYPE_TYPE_ERROR, "can't delete __class__ attribute");
    if (!is_type(value))
        return raise_error(vm, TYPE_TYPE_ERROR, "__class__ must be set to a class, not '%s' object",
                           type_name_of(value));
    if (is_type(self) || is_a(vm, self, TYPE_MODULE))
        unsupported(vm->heap, "assignment to the __class__ of a class or a module");
    if (!self->type->class || !as_type(value)->class)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "__class__ assignment only supported for mutable types or ModuleType subclasses");
    bool old_first = vm->rules->layout_error_names_old_class_first;
    Truth same = classes_have_same_fields(vm, self->type, as_type(value));
    if (same == TRUTH_NO)
        raise_error(vm, TYPE_TYPE_ERROR, "__class__ assignment: '%s' object layout differs from '%s'",
                    old_first ? type_name_of(self) : as_type(value)->name,
                    old_first ? as_type(value)->name : type_name_of(self));
    if (same != TRUTH_YES)
        return false;
    /* The values are laid out for the old class's keys, so they move into a dict. */
    HELD(dict, attributes_of(self) ? instance_dict(vm, self) : NULL);
    HELD(old, &self->type->object);
    self->type = as_type(retain(vm, value));
    return true;
}
