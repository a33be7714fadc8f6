/* The end of an object's life: finalizers, weak references and the cycle collector. */
#pragma once

#include "objects/core/vm.h"

/* For objects of collectable types. Both do nothing for a shared object, or if it is already so. */
void collector_track(Vm *vm, Object *object);
void collector_untrack(Vm *vm, Object *object);

/* Whether holding this object makes a dict or tuple worth tracking (_PyObject_GC_MAY_BE_TRACKED). */
bool collector_may_track(const Object *object);

/* Counts a collectable object that came from the allocator (+1) or went back to it (-1). */
void collector_count(Vm *vm, int change);
void collector_run_due(Vm *vm);

/* CPython would run a module's Python here, which its collector counts. */
void collector_before_import(Vm *vm);
void collector_after_import(Vm *vm);

/* For object_destroy, on an object with a `finalize` slot or FLAG_WEAKLY_HELD, whose count is zero: runs the finalizer
 * and the callbacks in the release's order, and keeps any pending exception. False if the object was revived. */
bool object_last_rites(Vm *vm, Object *object);

/* The collector's state, with its thresholds set. */
Collector *collector_of(Vm *vm);

typedef struct Collection {
    int64_t collected, uncollectable;
    bool ran_code;     /* a finalizer or a callback ran, or a weak reference died */
    bool held_watched; /* the garbage held an object whose death the program can see, now or later */
    bool undercounted; /* CPython would have found a few more */
    bool unsteady;     /* this patch release counts some of it in another way */
} Collection;

/* Collects that generation and the younger ones. */
Collection collector_collect(Vm *vm, int generation);

/* Borrowed: gc.garbage and gc.callbacks. */
Object *collector_garbage(Vm *vm);
Object *collector_callbacks(Vm *vm);
