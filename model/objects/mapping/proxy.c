/* mappingproxy: a read-only view of any mapping, as a class's __dict__ is. */
#include "objects/mapping/dict.h"

#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

typedef struct MappingProxy {
    Object object;
    Object *mapping;
} MappingProxy;

static Object *mapping_of(Object *proxy)
{
    return ((MappingProxy *)proxy)->mapping;
}

Object *mapping_proxy_new(Vm *vm, Object *mapping)
{
    MappingProxy *proxy = object_new(vm, builtin_type(vm, TYPE_MAPPING_PROXY), sizeof(MappingProxy));
    proxy->mapping = retain(vm, mapping);
    return &proxy->object;
}

static Object *proxy_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    Object *mapping;
    if (!vm->rules->mapping_proxy_is_callable)
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot create 'dictproxy' instances");
    if (!bind_arguments(vm, "mappingproxy", "mapping", call, &mapping))
        return NULL;
    if (!mapping->type->slots.get_item || is_list(mapping) || is_tuple(mapping))
        return raise_error(vm, TYPE_TYPE_ERROR, "mappingproxy() argument must be a mapping, not %s",
                           type_name_of(mapping));
    return mapping_proxy_new(vm, mapping);
}

/* A proxy has no tp_clear in CPython, so here too code may still run on one in a cycle. */
static void proxy_clear(Vm *vm, Object *self)
{
    if (self->refcount == 0)
        replace(vm, &((MappingProxy *)self)->mapping, NULL);
}

static void proxy_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, mapping_of(self));
}

/* The mapping, for an operation that recurses if it is a proxy too. */
static Object *delegate(Vm *vm, Object *proxy)
{
    check_stack(vm->heap);
    charge(vm->heap, 1);
    return mapping_of(proxy);
}

static Object *proxy_repr(Vm *vm, Object *self)
{
    TEXT_BUILDER(builder, native_kind(vm));
    builder_add(&builder, vm->rules->old_type_names ? "dict_proxy(" : "mappingproxy(");
    if (!builder_add_repr(&builder, delegate(vm, self)))
        return NULL;
    builder_add(&builder, ")");
    return builder_finish(&builder);
}

static Object *proxy_str(Vm *vm, Object *self)
{
    return object_str(vm, delegate(vm, self));
}

static int64_t proxy_hash(Vm *vm, Object *self)
{
    return object_hash(vm, delegate(vm, self));
}

static Object *proxy_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    return object_compare(vm, delegate(vm, self), other, comparison);
}

static Object *unwrapped(Vm *vm, Object *operand)
{
    return is_exact(operand, TYPE_MAPPING_PROXY) ? delegate(vm, operand) : operand;
}

static Object *proxy_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (operation != BINARY_OR || !vm->rules->dict_has_union)
        return not_implemented(vm);
    return object_binary(vm, unwrapped(vm, left), unwrapped(vm, right), operation);
}

static Object *proxy_in_place(Vm *vm, UNUSED Object *self, UNUSED Object *other, BinaryOperator operation)
{
    if (operation != BINARY_OR || !vm->rules->dict_has_union)
        return not_implemented(vm);
    return raise_error(vm, TYPE_TYPE_ERROR, "'|=' is not supported by mappingproxy; use '|' instead");
}

static int64_t proxy_length(Vm *vm, Object *self)
{
    return object_length(vm, delegate(vm, self));
}

static Object *proxy_get_item(Vm *vm, Object *self, Object *key)
{
    return object_get_item(vm, delegate(vm, self), key);
}

static Truth proxy_contains(Vm *vm, Object *self, Object *item)
{
    return object_contains(vm, delegate(vm, self), item);
}

static Object *proxy_iterate(Vm *vm, Object *self)
{
    return object_iterate(vm, delegate(vm, self));
}

/* The methods that the proxy passes on to its mapping. */
#define FORWARDED_METHODS(METHOD)                                                                                      \
    METHOD(get)                                                                                                        \
    METHOD(has_key)                                                                                                    \
    METHOD(keys)                                                                                                       \
    METHOD(values)                                                                                                     \
    METHOD(items)                                                                                                      \
    METHOD(iterkeys)                                                                                                   \
    METHOD(itervalues)                                                                                                 \
    METHOD(iteritems)                                                                                                  \
    METHOD(copy)                                                                                                       \
    METHOD(__reversed__)

#define DEFINE_METHOD(name)                                                                                            \
    static Object *method_##name(Vm *vm, Object *self, const Call *call)                                               \
    {                                                                                                                  \
        return call_method(vm, delegate(vm, self), #name, call);                                                       \
    }
#define LIST_METHOD(name) {#name, method_##name, NULL},

FORWARDED_METHODS(DEFINE_METHOD)

static const Method proxy_methods[] = {FORWARDED_METHODS(LIST_METHOD){0}};

static void proxy_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.mapping_proxy_is_hashable)
        type->slots.hash = hash_refused;
}

const TypeSpec mapping_proxy_spec = {
    .name = "mappingproxy",
    .old_name = "dictproxy",
    .layout = LAYOUT_MAPPING_PROXY,
    .flags = TYPE_COLLECTABLE,
    .slots =
        {
            .clear = proxy_clear,
            .traverse = proxy_traverse,
            .create = proxy_create,
            .repr = proxy_repr,
            .str = proxy_str,
            .hash = proxy_hash,
            .compare = proxy_compare,
            .binary = proxy_binary,
            .in_place = proxy_in_place,
            .length = proxy_length,
            .get_item = proxy_get_item,
            .contains = proxy_contains,
            .iterate = proxy_iterate,
        },
    .methods = proxy_methods,
    .adjust = proxy_adjust,
};
