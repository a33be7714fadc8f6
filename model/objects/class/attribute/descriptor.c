/* The descriptors of methods and attributes written in C, and of __slots__. */
#include "objects/class/attribute/attribute.h"

#include "objects/function/callable.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

Descriptor *descriptor_define(Vm *vm, TypeId kind, Type *owner, Object *name)
{
    Descriptor *descriptor = object_new(vm, builtin_type(vm, kind), sizeof *descriptor);
    descriptor->owner = as_type(retain(vm, &owner->object));
    descriptor->name = retain(vm, name);
    dict_define(vm, owner->dict, text_utf8(vm, name, NULL), &descriptor->object);
    return descriptor;
}

void descriptor_clear(Vm *vm, Object *self)
{
    Descriptor *descriptor = as_descriptor(self);
    Object *owner = (Object *)descriptor->owner;
    descriptor->owner = NULL;
    release(vm, owner);
    replace(vm, &descriptor->name, NULL);
}

void descriptor_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, (Object *)as_descriptor(self)->owner);
    visit(visitor, as_descriptor(self)->name);
}

static const char *name_of(Vm *vm, Descriptor *descriptor)
{
    return text_utf8(vm, descriptor->name, NULL);
}

bool descriptor_applies(Vm *vm, Descriptor *descriptor, Object *instance)
{
    if (instance->type == descriptor->owner || type_is_subtype(instance->type, descriptor->owner))
        return true;
    return raise_error(vm, TYPE_TYPE_ERROR, "descriptor '%s' for '%s' objects doesn't apply to a '%s' object",
                       name_of(vm, descriptor), descriptor->owner->name, type_name_of(instance));
}

bool descriptor_split_call(Vm *vm, Descriptor *descriptor, const Call *call, Call *rest)
{
    if (call->count == 0 && vm->rules->descriptor_errors_say_unbound &&
        is_exact(&descriptor->object, TYPE_METHOD_DESCRIPTOR))
        return raise_error(vm, TYPE_TYPE_ERROR, "unbound method %s.%s() needs an argument",
                           type_short_name(descriptor->owner), name_of(vm, descriptor));
    if (call->count == 0)
        return raise_error(vm, TYPE_TYPE_ERROR, "descriptor '%s' of '%s' object needs an argument",
                           name_of(vm, descriptor), descriptor->owner->name);
    *rest = call_without_first(call);
    if (is_exact(&descriptor->object, TYPE_SLOT_WRAPPER) && !type_is_subtype(call->values[0]->type, descriptor->owner))
        return raise_error(vm, TYPE_TYPE_ERROR, "descriptor '%s' requires a '%s' object but received a '%s'",
                           name_of(vm, descriptor), descriptor->owner->name, type_name_of(call->values[0]));
    return descriptor_applies(vm, descriptor, call->values[0]);
}

static Object *descriptor_repr(Vm *vm, Object *self)
{
    const char *noun = is_exact(self, TYPE_MEMBER_DESCRIPTOR)   ? "member"
                       : is_exact(self, TYPE_GETSET_DESCRIPTOR) ? "attribute"
                                                                : "method";
    Descriptor *descriptor = as_descriptor(self);
    bool is_common = descriptor->owner->id == TYPE_OBJECT && !is_shared(self);
    if (is_common && vm->rules->classes_share_descriptors)
        return text_printf(vm, "<%s '%s'>", noun, name_of(vm, descriptor));
    return text_printf(vm, "<%s '%s' of '%s' objects>", noun, name_of(vm, descriptor), descriptor->owner->name);
}

static Object *descriptor_qualified_name(Vm *vm, Object *self)
{
    HELD(owner, type_qualified_name(vm, &as_descriptor(self)->owner->object));
    return text_printf(vm, "%s.%s", text_utf8(vm, owner, NULL), name_of(vm, as_descriptor(self)));
}

const Property descriptor_properties[] = {{"__qualname__", descriptor_qualified_name}, {0}};

const Member descriptor_members[] = {
    {"__objclass__", offsetof(Descriptor, owner), MEMBER_READ_ONLY},
    {"__name__", offsetof(Descriptor, name), MEMBER_READ_ONLY},
    {0},
};

#define DESCRIPTOR_SPEC(type_name, type_layout, more_flags, ...)                                                       \
    {                                                                                                                  \
        .name = (type_name), .layout = (type_layout), .flags = TYPE_COLLECTABLE | (more_flags),                        \
        .slots = {.clear = descriptor_clear, .traverse = descriptor_traverse, .repr = descriptor_repr, __VA_ARGS__},   \
        .properties = descriptor_properties, .members = descriptor_members,                                            \
    }

static Object *method_get(Vm *vm, Object *self, Object *instance, UNUSED Type *owner)
{
    if (!instance)
        return retain(vm, self);
    Descriptor *descriptor = as_descriptor(self);
    return descriptor_applies(vm, descriptor, instance) ? builtin_new(vm, descriptor->method, instance) : NULL;
}

static Object *method_call(Vm *vm, Object *self, const Call *call)
{
    Call rest;
    if (!descriptor_split_call(vm, as_descriptor(self), call, &rest))
        return NULL;
    return method_invoke(vm, as_descriptor(self)->method, &as_descriptor(self)->signature, call->values[0], &rest);
}

const TypeSpec method_descriptor_spec = DESCRIPTOR_SPEC("method_descriptor", LAYOUT_METHOD_DESCRIPTOR, TYPE_BINDS_SELF,
                                                        .call = method_call, .descriptor_get = method_get);

static Object *class_method_get(Vm *vm, Object *self, Object *instance, Type *owner)
{
    Descriptor *descriptor = as_descriptor(self);
    Type *type = owner ? owner : instance->type;
    if (!type_is_subtype(type, descriptor->owner))
        return raise_error(vm, TYPE_TYPE_ERROR, "descriptor '%s' requires a subtype of '%s' but received '%s'",
                           name_of(vm, descriptor), descriptor->owner->name, type->name);
    return builtin_new(vm, descriptor->method, &type->object);
}

static Object *class_method_call(Vm *vm, Object *self, const Call *call)
{
    if (call->count == 0 || !is_type(call->values[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "descriptor '%s' needs a type", name_of(vm, as_descriptor(self)));
    HELD(bound, class_method_get(vm, self, NULL, as_type(call->values[0])));
    Call rest = call_without_first(call);
    return bound ? call_object(vm, bound, &rest) : NULL;
}

const TypeSpec class_method_descriptor_spec =
    DESCRIPTOR_SPEC("classmethod_descriptor", LAYOUT_METHOD_DESCRIPTOR, 0, .call = class_method_call,
                    .descriptor_get = class_method_get);

static Object *getset_get(Vm *vm, Object *self, Object *instance, UNUSED Type *owner)
{
    if (!instance)
        return retain(vm, self);
    Descriptor *descriptor = as_descriptor(self);
    return descriptor_applies(vm, descriptor, instance) ? descriptor->property->get(vm, instance) : NULL;
}

static bool getset_set(Vm *vm, Object *self, Object *instance, Object *value)
{
    Descriptor *descriptor = as_descriptor(self);
    if (!descriptor_applies(vm, descriptor, instance))
        return false;
    if (!descriptor->property->set)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "attribute '%s' of '%s' objects is not writable",
                           name_of(vm, descriptor), descriptor->owner->name);
    if (is_shared(instance))
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot set '%s' attribute of a built-in '%s' object",
                           name_of(vm, descriptor), type_name_of(instance));
    return descriptor->property->set(vm, instance, value);
}

const TypeSpec getset_descriptor_spec = DESCRIPTOR_SPEC("getset_descriptor", LAYOUT_GETSET_DESCRIPTOR, 0,
                                                        .descriptor_get = getset_get, .descriptor_set = getset_set);

static void *raise_unset_slot(Vm *vm, Descriptor *descriptor, Object *instance)
{
    if (!vm->rules->unset_slot_names_class)
        return raise_with(vm, TYPE_ATTRIBUTE_ERROR, descriptor->name);
    if (!vm->rules->unset_slot_names_module)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "'%s' object has no attribute '%s'", type_name_of(instance),
                           name_of(vm, descriptor));
    HELD(class, type_name_outside_main(vm, instance->type));
    return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "'%s' object has no attribute '%s'", text_utf8(vm, class, NULL),
                       name_of(vm, descriptor));
}

static Object *member_get(Vm *vm, Object *self, Object *instance, UNUSED Type *owner)
{
    if (!instance)
        return retain(vm, self);
    Descriptor *descriptor = as_descriptor(self);
    if (!descriptor_applies(vm, descriptor, instance))
        return NULL;
    Object *value = *field_at(instance, descriptor->member.offset);
    if (value)
        return retain(vm, value);
    if (descriptor->member.flags & MEMBER_UNKNOWN_IF_UNSET)
        unsupported(vm->heap, "%s.%s", descriptor->owner->name, name_of(vm, descriptor));
    return descriptor->member.flags & MEMBER_SLOT ? raise_unset_slot(vm, descriptor, instance) : none(vm);
}

static bool member_set(Vm *vm, Object *self, Object *instance, Object *value)
{
    Descriptor *descriptor = as_descriptor(self);
    if (!descriptor_applies(vm, descriptor, instance))
        return false;
    if ((descriptor->member.flags & MEMBER_READ_ONLY) || is_shared(instance))
        return raise_error(vm, vm->rules->old_exceptions ? TYPE_TYPE_ERROR : TYPE_ATTRIBUTE_ERROR,
                           "readonly attribute");
    Object **field = field_at(instance, descriptor->member.offset);
    if (!value && !*field && (descriptor->member.flags & MEMBER_SLOT))
        return raise_with(vm, TYPE_ATTRIBUTE_ERROR, descriptor->name);
    replace(vm, field, retain_optional(vm, value));
    return true;
}

const TypeSpec member_descriptor_spec = DESCRIPTOR_SPEC("member_descriptor", LAYOUT_MEMBER_DESCRIPTOR, 0,
                                                        .descriptor_get = member_get, .descriptor_set = member_set);
