/* A function together with its receiver; on 2.x also one that still lacks it. */
#include "objects/class/class.h"
#include "objects/function/callable.h"
#include "objects/function/fields.h"
#include "objects/text/text.h"
#include "objects/threads/strand.h"

static BoundMethod *as_method(Object *object)
{
    return (BoundMethod *)object;
}

Object *bound_method_new(Vm *vm, Object *function, Object *self, Object *class)
{
    Type *type = builtin_type(vm, TYPE_BOUND_METHOD);
    BoundMethod *method = object_new_reusing(vm, type, sizeof(BoundMethod), type->basic_size, FREELIST_BOUND_METHOD);
    method->function = retain(vm, function);
    method->self = retain_optional(vm, self);
    method->class = retain_optional(vm, class);
    return &method->object;
}

/* The string in an attribute, or "?". It lives as long as `*holder`. */
static const char *name_in(Vm *vm, Object *object, SpecialName attribute, Object **holder)
{
    *holder = object ? object_find_attribute(vm, object, special_name(vm, attribute)) : NULL;
    replace(vm, &vm->exception, NULL);
    return *holder && is_string(vm, *holder) ? text_utf8(vm, *holder, NULL) : "?";
}

static bool check_receiver(Vm *vm, const BoundMethod *method, const Call *call)
{
    Truth fits = call->count ? object_is_instance(vm, call->values[0], method->class) : TRUTH_NO;
    if (fits != TRUTH_NO)
        return fits == TRUTH_YES;
    HELD(function, NULL);
    HELD(class, NULL);
    return raise_error(
        vm, TYPE_TYPE_ERROR, "unbound method %s() must be called with %s instance as first argument (got %s%s instead)",
        name_in(vm, method->function, SPECIAL_name, &function), name_in(vm, method->class, SPECIAL_name, &class),
        call->count ? type_name_of(call->values[0]) : "nothing", call->count ? " instance" : "");
}

static Object *method_call(Vm *vm, Object *self, const Call *call)
{
    const BoundMethod *method = as_method(self);
    if (!method->function)
        unsupported(vm->heap, "calling a method that the collector has cleared");
    HELD(repacked, vm->rules->calls_repack_arguments ? retain_optional(vm, method->self) : NULL);
    pass_call_on(vm, self, method->function);
    if (method->self)
        return call_with_first(vm, method->function, method->self, call);
    return !method->class || check_receiver(vm, method, call) ? call_object(vm, method->function, call) : NULL;
}

static void method_clear(Vm *vm, Object *self)
{
    replace(vm, &as_method(self)->function, NULL);
    replace(vm, &as_method(self)->self, NULL);
    replace(vm, &as_method(self)->class, NULL);
}

static void method_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_method(self)->function);
    visit(visitor, as_method(self)->self);
    visit(visitor, as_method(self)->class);
}

static Object *method_repr(Vm *vm, Object *self)
{
    const BoundMethod *method = as_method(self);
    bool qualified = vm->rules->has_qualified_names;
    HELD(class, NULL);
    HELD(function, NULL);
    SCRATCH(name, vm->heap);
    if (!qualified)
        buffer_printf(&name, "%s.", name_in(vm, method->class, SPECIAL_name, &class));
    buffer_append_string(&name, name_in(vm, method->function, qualified ? SPECIAL_qualname : SPECIAL_name, &function));
    if (!method->self)
        return text_printf(vm, "<unbound method %s>", name.data);
    HELD(receiver, object_repr(vm, method->self));
    return receiver ? text_printf(vm, "<bound method %s of %s>", name.data, text_utf8(vm, receiver, NULL)) : NULL;
}

static Object *method_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->type != self->type || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    const BoundMethod *left = as_method(self), *right = as_method(other);
    Truth same = object_equals(vm, left->function, right->function);
    if (same == TRUTH_YES && left->self != right->self)
        same = vm->rules->methods_compare_receivers && left->self && right->self
                   ? object_equals(vm, left->self, right->self)
                   : TRUTH_NO;
    return same == TRUTH_ERROR ? NULL : boolean(vm, order_satisfies(same == TRUTH_NO, comparison));
}

static int64_t method_hash(Vm *vm, Object *self)
{
    charge(vm->heap, 2);
    Object *receiver = as_method(self)->self ? as_method(self)->self : vm->world->none;
    int64_t first = vm->rules->methods_compare_receivers ? object_hash(vm, receiver) : hash_by_address(vm, receiver);
    int64_t second = first == -1 ? -1 : object_hash(vm, as_method(self)->function);
    return second == -1 ? -1 : hash_finish(vm, (uint64_t)(first ^ second));
}

/* What the method type lacks comes from the function. */
static Object *method_get_attribute(Vm *vm, Object *self, Object *name)
{
    Object *own = generic_get_attribute(vm, self, name);
    return own || !error_dismiss(vm, TYPE_ATTRIBUTE_ERROR) ? own
                                                           : object_get_attribute(vm, as_method(self)->function, name);
}

static Object *method_bind(Vm *vm, Object *self, Object *instance, Type *owner)
{
    return as_method(self)->self ? retain(vm, self)
                                 : bound_method_new(vm, as_method(self)->function, instance, (Object *)owner);
}

static Object *method_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    Object *given[3];
    if (!bind_arguments(vm, "method", "function instance class? /", call, given))
        return NULL;
    if (!given[0]->type->slots.call)
        return raise_error(vm, TYPE_TYPE_ERROR, "first argument must be callable");
    if (is_none(given[1]) && !given[2])
        return raise_error(vm, TYPE_TYPE_ERROR, "instance must not be None");
    return bound_method_new(vm, given[0], is_none(given[1]) ? NULL : given[1], given[2]);
}

static Object *get_doc(Vm *vm, Object *self)
{
    return object_get_attribute(vm, as_method(self)->function, special_name(vm, SPECIAL_doc));
}

FIELD_GETTER(get_function, BoundMethod, function)
FIELD_GETTER(get_self, BoundMethod, self)
FIELD_GETTER(get_class, BoundMethod, class)

static const Property properties[] = {
    {"__func__", get_function},
    {"im_func", get_function},
    {"__self__", get_self},
    {"im_self", get_self},
    {"im_class", get_class},
    {"__doc__", get_doc},
    {0},
};

const TypeSpec bound_method_spec = {
    .name = "method",
    .old_name = "instancemethod",
    .layout = LAYOUT_BOUND_METHOD,
    .flags = TYPE_COLLECTABLE | TYPE_WEAKLY_REFERABLE,
    .slots = {.clear = method_clear,
              .traverse = method_traverse,
              .create = method_create,
              .call = method_call,
              .repr = method_repr,
              .compare = method_compare,
              .hash = method_hash,
              .get_attribute = method_get_attribute,
              .descriptor_get = method_bind},
    .properties = properties,
};
