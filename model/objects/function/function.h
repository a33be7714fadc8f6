/* Functions written in Python. */
#pragma once

#include "objects/function/frame.h"

/* All but the first four may be NULL. */
typedef struct Function {
    Object object;
    Code *code;
    Object *globals, *name, *qualified_name;
    Object *module, *doc, *defaults, *keyword_defaults, *closure, *dict;
    Object *annotations; /* a tuple of names and values, until it is first asked for as a dict */
    Object *annotate;    /* the function that gives them, where they are lazy */
    Object *type_parameters;
    bool awaitable; /* its generators are, after types.coroutine */
    Object *itself; /* a cycle that stands for deferred reference counting */
} Function;

static inline Function *as_function(Object *object)
{
    return (Function *)object;
}

static inline bool is_function(const Object *object)
{
    return object->kind == KIND_FUNCTION;
}

Object *function_new(Vm *vm, Code *code, Object *globals);

/* The type's `create` slot, and assignment to __code__. */
Object *function_create(Vm *vm, Type *type, const Call *call);
bool function_set_code(Vm *vm, Object *self, Object *value);

/* Gives each parameter of a new frame a reference of its own, or raises TypeError. */
MUST_CHECK bool bind_parameters(Vm *vm, Frame *frame, const Call *call);

/* Takes a frame whose parameters are bound, and runs it or wraps it in a generator. */
Object *function_start(Vm *vm, Frame *frame);

/* Takes the frame. */
Object *generator_new(Vm *vm, Frame *frame);

/* A generator, a coroutine or an asynchronous generator. */
static inline bool is_resumable(const Object *object)
{
    return is_exact(object, TYPE_GENERATOR) || is_exact(object, TYPE_COROUTINE) ||
           is_exact(object, TYPE_ASYNC_GENERATOR);
}

/* NULL while the generator runs, and once it has finished. */
Frame *generator_suspended_frame(Object *generator);

/* Resumes any iterator as `yield from` does. At its end gives NULL, with its return value in `*returned`; if that is
 * NULL too, an exception is pending. */
Object *delegate_send(Vm *vm, Object *iterator, Object *value, Object **returned);
