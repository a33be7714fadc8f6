/* classmethod and staticmethod. */
#include "objects/class/attribute/attribute.h"

#include "objects/class/instance/instance.h"
#include "objects/function/callable.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

typedef struct Decorator {
    Object object;
    Object *callable, *dict;
    Object *itself; /* counted, where only the collector frees it */
} Decorator;

static Decorator *as_decorator(Object *object)
{
    return (Decorator *)object;
}

static void decorator_clear(Vm *vm, Object *self)
{
    replace(vm, &as_decorator(self)->callable, NULL);
    replace(vm, &as_decorator(self)->dict, NULL);
    replace(vm, &as_decorator(self)->itself, NULL);
}

static void decorator_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_decorator(self)->callable);
    visit(visitor, as_decorator(self)->dict);
    if (!visitor->as_cpython)
        visit(visitor, as_decorator(self)->itself);
}

static Object *decorator_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    Decorator *decorator = object_new(vm, type, sizeof *decorator);
    decorator->callable = none(vm);
    decorator->itself = vm->rules->defers_methods ? retain(vm, &decorator->object) : NULL;
    return &decorator->object;
}

static Object *decorator_new(Vm *vm, TypeId id, Object *callable)
{
    Decorator *decorator = object_new(vm, builtin_type(vm, id), sizeof *decorator);
    decorator->callable = retain(vm, callable);
    return &decorator->object;
}

Object *static_method_new(Vm *vm, Object *callable)
{
    return decorator_new(vm, TYPE_STATIC_METHOD, callable);
}

Object *class_method_new(Vm *vm, Object *callable)
{
    return decorator_new(vm, TYPE_CLASS_METHOD, callable);
}

bool is_documented_by_program(const Object *callable)
{
    if (is_exact(callable, TYPE_BOUND_METHOD))
        callable = ((const BoundMethod *)callable)->function;
    const Type *type = is_type(callable) ? (const Type *)callable : callable->type;
    return callable->kind == KIND_FUNCTION || (type->class && !type->class->stand_in);
}

static bool copy_identity(Vm *vm, Object *self, Object *function)
{
    static const SpecialName copied[] = {SPECIAL_module, SPECIAL_name, SPECIAL_qualname, SPECIAL_doc,
                                         SPECIAL_annotations};
    size_t count = COUNT_OF(copied) - (vm->rules->defers_annotations ? 1 : 0);
    for (size_t i = 0; i < count; i++) {
        Object *name = special_name(vm, copied[i]);
        bool is_known =
            is_documented_by_program(function) || (copied[i] == SPECIAL_name || copied[i] == SPECIAL_qualname);
        HELD(value, is_known ? object_find_attribute(vm, function, name) : NULL);
        if (!value && !vm->exception)
            continue;
        if (!value || !object_set_attribute(vm, self, name, value))
            return false;
    }
    return true;
}

static bool decorator_initialize(Vm *vm, Object *self, const Call *call)
{
    Object *given[MOST_PARAMETERS];
    if (!bind_arguments(vm, builtin_base(self->type)->name, "function /", call, given))
        return false;
    replace(vm, &as_decorator(self)->callable, retain(vm, given[0]));
    return !vm->rules->method_decorators_wrap || copy_identity(vm, self, given[0]);
}

static Object *decorator_repr(Vm *vm, Object *self)
{
    HELD(callable, retain(vm, as_decorator(self)->callable));
    HELD(inner, object_repr(vm, callable));
    return inner ? text_printf(vm, "<%s(%s)>", builtin_base(self->type)->name, text_utf8(vm, inner, NULL)) : NULL;
}

Truth is_abstract_method(Vm *vm, Object *function)
{
    if (!function)
        return TRUTH_NO;
    check_stack(vm->heap);
    HELD(held, retain(vm, function));
    HELD(name, name_new(vm, "__isabstractmethod__"));
    HELD(flag, object_find_attribute(vm, held, name));
    if (!flag)
        return vm->exception ? TRUTH_ERROR : TRUTH_NO;
    return object_truth(vm, flag);
}

static Object *decorator_is_abstract(Vm *vm, Object *self)
{
    return boolean_from_truth(vm, is_abstract_method(vm, as_decorator(self)->callable));
}

static Object *static_method_get(Vm *vm, Object *self, UNUSED Object *instance, UNUSED Type *owner)
{
    return retain(vm, as_decorator(self)->callable);
}

static Object *static_method_call(Vm *vm, Object *self, const Call *call)
{
    check_stack(vm->heap);
    HELD(callable, retain(vm, as_decorator(self)->callable));
    return call_object(vm, callable, call);
}

static Object *class_method_get(Vm *vm, Object *self, Object *instance, Type *owner)
{
    check_stack(vm->heap);
    Type *class = owner ? owner : instance->type;
    Object *callable = as_decorator(self)->callable;
    if (vm->rules->class_methods_chain && callable->type->slots.descriptor_get)
        return attribute_bind(vm, callable, &class->object, class);
    return bound_method_new(vm, callable, &class->object,
                            vm->rules->old_style_classes ? &class->object.type->object : NULL);
}

static void decorator_adjust(const Profile *profile, Type *type)
{
    if (profile->rules.old_style_classes)
        type->dict_offset = 0;
    if (!profile->rules.method_decorators_wrap) {
        type->slots.repr = NULL;
        type->slots.call = NULL;
    }
}

/* Lazy annotations are copied from the function when they are first asked for. */
static Object *copy_late(Vm *vm, Object *self, SpecialName name)
{
    HELD(dict, instance_dict(vm, self));
    Object *key = special_name(vm, name), *found = dict ? dict_get_name(vm, dict, key) : NULL;
    if (found || !dict)
        return retain_optional(vm, found);
    HELD(value, object_get_attribute(vm, as_decorator(self)->callable, key));
    return value && dict_set(vm, dict, key, value) ? take(&value) : NULL;
}

static bool store_copy(Vm *vm, Object *self, SpecialName name, Object *value)
{
    Truth stored = instance_store(vm, self, special_name(vm, name), value);
    return stored == TRUTH_NO ? raise_no_attribute(vm, self, special_name(vm, name)) != NULL : stored == TRUTH_YES;
}

#define COPIED_LATE(name)                                                                                              \
    static Object *get_##name(Vm *vm, Object *self)                                                                    \
    {                                                                                                                  \
        return copy_late(vm, self, SPECIAL_##name);                                                                    \
    }                                                                                                                  \
    static bool set_##name(Vm *vm, Object *self, Object *value)                                                        \
    {                                                                                                                  \
        return store_copy(vm, self, SPECIAL_##name, value);                                                            \
    }

COPIED_LATE(annotations)
COPIED_LATE(annotate)

static const Property decorator_properties[] = {
    {"__isabstractmethod__", decorator_is_abstract},
    {"__annotations__", get_annotations, set_annotations},
    {"__annotate__", get_annotate, set_annotate},
    {0},
};

static const Member decorator_members[] = {
    {"__func__", offsetof(Decorator, callable), MEMBER_READ_ONLY},
    {"__wrapped__", offsetof(Decorator, callable), MEMBER_READ_ONLY},
    {0},
};

#define DECORATOR_SPEC(type_name, type_layout, ...)                                                                    \
    {                                                                                                                  \
        .name = (type_name), .layout = (type_layout), .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,                   \
        .dict_offset = offsetof(Decorator, dict),                                                                      \
        .slots = {.clear = decorator_clear,                                                                            \
                  .traverse = decorator_traverse,                                                                      \
                  .create = decorator_create,                                                                          \
                  .initialize = decorator_initialize,                                                                  \
                  .repr = decorator_repr,                                                                              \
                  __VA_ARGS__},                                                                                        \
        .properties = decorator_properties, .members = decorator_members, .adjust = decorator_adjust,                  \
    }

const TypeSpec class_method_spec =
    DECORATOR_SPEC("classmethod", LAYOUT_CLASS_METHOD, .descriptor_get = class_method_get);
const TypeSpec static_method_spec = DECORATOR_SPEC("staticmethod", LAYOUT_STATIC_METHOD, .call = static_method_call,
                                                   .descriptor_get = static_method_get);
