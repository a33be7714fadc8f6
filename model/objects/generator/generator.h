/* Generators, and what they share with coroutines and asynchronous generators. */
#pragma once

#include "objects/function/function.h"

typedef struct Generator {
    Object object;
    Frame *frame;        /* NULL once it has finished */
    Frame *closed_frame; /* on releases where close() may leave the variables */
    Code *code;
    Object *name, *qualified_name;
    Object *finalizer;     /* of an asynchronous one, from sys.set_asyncgen_hooks; may be NULL */
    Storage frame_storage; /* where CPython's frame is a separate object */
    bool running;
    bool awaitable;               /* a plain one from types.coroutine */
    bool hooked, closed, awaited; /* of an asynchronous one; the last while a step is under way */
} Generator;

static inline Generator *as_generator(Object *object)
{
    return (Generator *)object;
}

static inline bool frame_has_started(const Frame *frame)
{
    return frame->next != frame->code->instructions;
}

/* generator.c */
Native generator_send, generator_throw, generator_close;
Object *generator_next(Vm *vm, Object *self);

/* As generator_throw, but a GeneratorExit is thrown into what it awaits, and does not close that. */
Native generator_throw_through;
void generator_finalize(Vm *vm, Object *self);
void generator_clear(Vm *vm, Object *self);
void generator_traverse(Object *self, Visitor *visitor);

/* size.c */
int64_t generator_bytes(const Vm *vm, const Type *type, const Code *code);
void take_frame_storage(Vm *vm, Generator *generator);
void return_frame_storage(Vm *vm, Generator *generator);
void generator_measure(Measure *measure, Object *self);
void generator_explain(Vm *vm, Object *self, Buffer *reasons);

/* coroutine.c */
Native coroutine_await;

/* The iterator that `await` drives. NULL with no exception if the object cannot be awaited. */
Object *awaitable_iterator(Vm *vm, Object *awaited);

/* The same, with the usual TypeError. */
Object *await_object(Vm *vm, Object *awaited);

/* What anext() gives when it has a default. */
Object *defaulting_awaitable_new(Vm *vm, Object *awaitable, Object *otherwise);

/* asynchronous.c */
Native async_generator_next, async_generator_send, async_generator_throw, async_generator_close;
void async_generator_finalize(Vm *vm, Object *self);

/* sys.get_asyncgen_hooks and sys.set_asyncgen_hooks. */
Native get_async_hooks, set_async_hooks;

/* For __await__ and __aiter__. */
Object *return_self(Vm *vm, Object *self, const Call *call);
