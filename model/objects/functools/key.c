/* What cmp_to_key returns, and what that returns for each item. */
#include "objects/functools/key.h"

#include "objects/number/number.h"
#include "objects/sequence/references.h"

typedef struct KeyWrapper {
    Object object;
    Object *order;
    Object *item; /* NULL in the key function itself */
} KeyWrapper;

HOLDS_REFERENCES(key, KeyWrapper, &self->order, &self->item)

Object *key_wrapper_new(Vm *vm, Object *order, Object *item)
{
    KeyWrapper *key = object_new(vm, builtin_type(vm, TYPE_KEY_WRAPPER), sizeof(KeyWrapper));
    key->order = retain(vm, order);
    key->item = retain_optional(vm, item);
    return &key->object;
}

static Object *key_call(Vm *vm, Object *self, const Call *call)
{
    Object *item;
    return bind_arguments(vm, "K", "obj", call, &item) ? key_wrapper_new(vm, ((KeyWrapper *)self)->order, item) : NULL;
}

static Object *key_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->type != self->type)
        return raise_error(vm, TYPE_TYPE_ERROR, "other argument must be K instance");
    HELD(left, retain_optional(vm, ((KeyWrapper *)self)->item));
    HELD(right, retain_optional(vm, ((KeyWrapper *)other)->item));
    if (!left || !right)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "object");
    HELD(sign, call_object(vm, ((KeyWrapper *)self)->order, POSITIONAL(left, right)));
    HELD(zero, int_new(vm, 0));
    return sign ? object_compare(vm, sign, zero, comparison) : NULL;
}

static void key_adjust(const Profile *profile, Type *type)
{
    if (profile->rules.key_wrappers_are_collectable)
        type->flags |= TYPE_COLLECTABLE;
}

const TypeSpec key_wrapper_spec = {
    .name = "functools.KeyWrapper",
    .layout = LAYOUT_KEY_WRAPPER,
    .slots =
        {.clear = key_clear, .traverse = key_traverse, .call = key_call, .hash = hash_refused, .compare = key_compare},
    .members = (const Member[]){{"obj", offsetof(KeyWrapper, item)}, {0}},
    .adjust = key_adjust,
};
