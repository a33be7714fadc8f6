/* Functions and bound methods written in C. */
#include "objects/class/class.h"
#include "objects/function/callable.h"
#include "objects/function/fields.h"
#include "objects/function/function.h"
#include "objects/function/scope.h"
#include "objects/library/placeholder.h"
#include "objects/text/text.h"

#include <string.h>

typedef struct Builtin {
    Object object;
    const Method *method;
    Object *self;
    Signature signature;
    const char *module; /* of a function, where it is known */
    Object *function;   /* of our library, in place of `method`; may be NULL */
} Builtin;

static Builtin *as_builtin(Object *object)
{
    return (Builtin *)object;
}

Object *builtin_new(Vm *vm, const Method *method, Object *self)
{
    Type *type = builtin_type(vm, TYPE_BUILTIN);
    Builtin *builtin = object_new_reusing(vm, type, sizeof(Builtin), type->basic_size, FREELIST_BUILTIN_METHOD);
    builtin->method = method;
    builtin->self = retain_optional(vm, self);
    builtin->signature = signature_parse(method->signature);
    return &builtin->object;
}

Object *builtin_function_new(Vm *vm, const Method *method, const char *module)
{
    Object *function = builtin_new(vm, method, NULL);
    as_builtin(function)->module = module;
    return function;
}

Object *builtin_from_library(Vm *vm, Object *function, const char *module)
{
    static const Method passed_on = {""};
    Object *builtin = builtin_function_new(vm, &passed_on, module);
    as_builtin(builtin)->function = retain(vm, function);
    return builtin;
}

static const char *name_of(Vm *vm, const Builtin *builtin)
{
    return builtin->function ? text_utf8(vm, as_function(builtin->function)->name, NULL) : builtin->method->name;
}

static bool is_simple(const Signature *signature)
{
    return signature->count <= 1 && signature->positional_only == signature->count &&
           signature->required == signature->count;
}

/* The name that an error about the arguments gives. A method of one argument or none may name its type too. */
static const char *name_in_errors(Vm *vm, const Method *method, const Signature *signature, Object *self,
                                  const Call *call, Buffer *name)
{
    bool rejects_keywords = call->name_count && signature->positional_only == signature->count;
    if (!(is_simple(signature) || rejects_keywords) || !self || !vm->rules->simple_methods_name_their_type)
        return method->name;
    const Type *type = method->kind == METHOD_CLASS ? as_type(self) : self->type;
    while (type->id == TYPE_CLASS)
        type = type->base;
    buffer_printf(name, "%s.%s", type_short_name(type), method->name);
    return buffer_string(name);
}

Object *builtin_receiver(Object *callable)
{
    return is_exact(callable, TYPE_BUILTIN) ? as_builtin(callable)->self : NULL;
}

Object *method_invoke(Vm *vm, const Method *method, const Signature *signature, Object *self, const Call *call)
{
    bool complete = call->count == signature->count && call->count == signature->positional && !call->name_count;
    if (!method->signature || complete)
        return method->function(vm, self, call);
    Object *bound[MOST_PARAMETERS];
    SCRATCH(name, vm->heap);
    if (!signature_bind(vm, name_in_errors(vm, method, signature, self, call, &name), signature, call, bound))
        return NULL;
    return method->function(vm, self, &(Call){bound, signature->count});
}

static Object *builtin_call(Vm *vm, Object *self, const Call *call)
{
    const Builtin *builtin = as_builtin(self);
    const Signature *signature = &builtin->signature;
    if (builtin->function)
        return call_object(vm, builtin->function, call);
    if (!builtin->method->function)
        unsupported(vm->heap, "calling a function that the collector has cleared");
    if ((call->count == signature->count && !call->name_count) || !signature->text || !is_simple(signature) ||
        !builtin->module || strcmp(builtin->module, vm->rules->builtins_module) == 0 ||
        !vm->rules->simple_methods_name_their_type)
        return method_invoke(vm, builtin->method, signature, builtin->self, call);
    SCRATCH(name, vm->heap);
    buffer_printf(&name, "%s.%s", builtin->module, builtin->method->name);
    Method qualified = *builtin->method;
    qualified.name = buffer_string(&name);
    return method_invoke(vm, &qualified, signature, NULL, call);
}

static void builtin_clear(Vm *vm, Object *self)
{
    replace(vm, &as_builtin(self)->self, NULL);
    replace(vm, &as_builtin(self)->function, NULL);
}

static void builtin_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_builtin(self)->self);
    if (!visitor->as_cpython)
        visit(visitor, as_builtin(self)->function);
}

static Object *builtin_repr(Vm *vm, Object *self)
{
    const Builtin *builtin = as_builtin(self);
    if (!builtin->self)
        return text_printf(vm, "<built-in function %s>", name_of(vm, builtin));
    return text_printf(vm, "<built-in method %s of %s object at %#llx>", builtin->method->name,
                       type_name_of(builtin->self), shown_address(vm, builtin->self));
}

static Object *builtin_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->type != self->type || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    bool same = as_builtin(self)->method == as_builtin(other)->method &&
                as_builtin(self)->self == as_builtin(other)->self &&
                as_builtin(self)->function == as_builtin(other)->function;
    return boolean(vm, order_satisfies(!same, comparison));
}

static int64_t builtin_hash(Vm *vm, Object *self)
{
    return hash_by_address(vm, as_builtin(self)->self ? as_builtin(self)->self : self);
}

static Object *get_name(Vm *vm, Object *self)
{
    return text_new(vm, name_of(vm, as_builtin(self)));
}

static Object *get_qualified_name(Vm *vm, Object *self)
{
    Object *owner = as_builtin(self)->self;
    if (!owner)
        return get_name(vm, self);
    const char *type = is_type(owner) ? as_type(owner)->name : type_name_of(owner), *dot = strrchr(type, '.');
    return text_printf(vm, "%s.%s", dot ? dot + 1 : type, as_builtin(self)->method->name);
}

static Object *get_self(Vm *vm, Object *self)
{
    if (!as_builtin(self)->self)
        unsupported(vm->heap, "the __self__ of a built-in function");
    return retain(vm, as_builtin(self)->self);
}

static Object *get_module(Vm *vm, Object *self)
{
    const Builtin *builtin = as_builtin(self);
    if (!builtin->self && !builtin->module)
        unsupported(vm->heap, "%s.__module__", builtin->method->name);
    return builtin->self ? none(vm) : text_new(vm, builtin->module);
}

/* functools.wraps only passes the text on, so it gets an object that is refused once it is used. */
static Object *get_doc(Vm *vm, UNUSED Object *self)
{
    HELD(doc, placeholder_new(vm, text_new(vm, "the __doc__ of a built-in function")));
    if (!in_library(vm))
        placeholder_refuse(vm, doc);
    return take(&doc);
}

static const Property properties[] = {{"__doc__", get_doc},   {"__module__", get_module},
                                      {"__name__", get_name}, {"__qualname__", get_qualified_name},
                                      {"__self__", get_self}, {0}};

static void builtin_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.builtins_are_weakly_referable)
        type->flags &= ~(unsigned)TYPE_WEAKLY_REFERABLE;
}

const TypeSpec builtin_spec = {
    .name = "builtin_function_or_method",
    .layout = LAYOUT_BUILTIN,
    .flags = TYPE_COLLECTABLE | TYPE_WEAKLY_REFERABLE,
    .slots = {.clear = builtin_clear,
              .traverse = builtin_traverse,
              .call = builtin_call,
              .repr = builtin_repr,
              .compare = builtin_compare,
              .hash = builtin_hash},
    .properties = properties,
    .adjust = builtin_adjust,
};
