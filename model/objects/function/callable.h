/* The callables that other types make. */
#pragma once

#include "objects/core/protocol.h"
#include "objects/core/signature.h"

/* A function or method written in C. `self` may be NULL. */
Object *builtin_new(Vm *vm, const Method *method, Object *self);

/* A function of that module, which is NULL where CPython has it in a private one. */
Object *builtin_function_new(Vm *vm, const Method *method, const char *module);

/* One that CPython has in C, and our library as `function`. */
Object *builtin_from_library(Vm *vm, Object *function, const char *module);

/* Borrowed: what a method written in C is bound to. NULL for any other object. */
Object *builtin_receiver(Object *callable);

/* Binds the arguments to the method's parsed signature, and calls it. */
Object *method_invoke(Vm *vm, const Method *method, const Signature *signature, Object *self, const Call *call);

typedef struct BoundMethod {
    Object object;
    Object *function;
    Object *self;  /* NULL in a 2.x unbound method */
    Object *class; /* 2.x im_class, or NULL */
} BoundMethod;

Object *bound_method_new(Vm *vm, Object *function, Object *self, Object *class);

/* The `descriptor_get` slot of a callable that becomes a method. */
Object *function_bind(Vm *vm, Object *self, Object *instance, Type *owner);

typedef struct Cell {
    Object object;
    Object *value; /* NULL while empty */
} Cell;

/* Takes `value`, which may be NULL. */
Object *cell_new(Vm *vm, Object *value);
