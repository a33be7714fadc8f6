/* Types that are C in CPython and Python here. The type `decimal.Decimal` has CPython's struct, and passes each call to
 * the function of that name in the class `_Decimal` of our module `decimal`. Its state is out of the program's sight.
 */
#pragma once

#include "objects/core/protocol.h"

typedef struct Facade {
    Object object;
    Storage storage; /* a separate block, which __sizeof__ reports */
    uint32_t maker;  /* as in CollectorLink, which not every facade has */
    int64_t count;
    int64_t fields[]; /* ints of any size: each is its count of limbs, negated for a negative one, then those */
} Facade;

static inline Facade *as_facade(Object *object)
{
    return (Facade *)object;
}

/* The fields are zero. */
Object *facade_new(Vm *vm, Type *type, int64_t count);

/* Whether the type is one of these, or derives from one. */
bool is_facade_type(const Type *type);

/* `self` is an instance, or else the class for a class method. */
Object *facade_call(Vm *vm, Object *self, const char *name, const Call *call);

void facade_clear(Vm *vm, Object *self);
void facade_measure(Measure *measure, Object *self);
Object *facade_create(Vm *vm, Type *type, const Call *call);
Object *facade_repr(Vm *vm, Object *self);
Object *facade_str(Vm *vm, Object *self);
Object *facade_format(Vm *vm, Object *self, Object *specification);
int64_t facade_hash(Vm *vm, Object *self);
Truth facade_truth(Vm *vm, Object *self);

/* These call `_order`, which gives a sign, `_unary` and `_binary`, with the operator's symbol after the operands. */
Object *facade_compare(Vm *vm, Object *self, Object *other, Comparison comparison);
Object *facade_unary(Vm *vm, Object *self, UnaryOperator operation);
Object *facade_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation);

#define FACADE_VALUE_SLOTS                                                                                             \
    .clear = facade_clear, .create = facade_create, .repr = facade_repr, .str = facade_str, .hash = facade_hash,       \
    .compare = facade_compare

/* These define the function `passed_NAME`, for a Method and for a Property. */
#define PASSED_METHOD(name)                                                                                            \
    static Object *passed_##name(Vm *vm, Object *self, const Call *call)                                               \
    {                                                                                                                  \
        return facade_call(vm, self, #name, call);                                                                     \
    }
#define PASSED_PROPERTY(name)                                                                                          \
    static Object *passed_##name(Vm *vm, Object *self)                                                                 \
    {                                                                                                                  \
        return facade_call(vm, self, #name, NO_ARGUMENTS);                                                             \
    }

/* Their rows. */
#define PASSED(name)                                                                                                   \
    {                                                                                                                  \
#name, passed_##name                                                                                           \
    }
#define PASSED_TO_CLASS(name)                                                                                          \
    {                                                                                                                  \
#name, passed_##name, NULL, METHOD_CLASS                                                                       \
    }
