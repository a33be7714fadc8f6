/* memoryview, in one dimension. */
#pragma once

#include "objects/text/exported.h"

/* Holds the exporter, and pins its size, for as long as any view of it is unreleased. */
typedef struct ManagedBuffer {
    Object object;
    Object *exporter;
    int64_t *pin;
    int64_t views;
} ManagedBuffer;

typedef struct View {
    Object object;
    Object *source; /* a ManagedBuffer, or on 2.x the exporter */
    Object *base;   /* 2.x: what memoryview() was called with, unless this is a slice */
    Exported items;
    int64_t hash;
    bool released;
} View;

static inline View *as_view(Object *object)
{
    return (View *)object;
}

/* Raises ValueError if it has been released. */
MUST_CHECK bool view_check(Vm *vm, Object *self);

/* Another view of the same memory, for the caller to narrow. */
View *view_copy(Vm *vm, Object *self);

/* The item at an index in range. */
Object *exported_item(Vm *vm, const Exported *items, int64_t index);
Object *view_get_item(Vm *vm, Object *self, Object *key);
bool view_set_item(Vm *vm, Object *self, Object *key, Object *value);
Object *view_compare(Vm *vm, Object *self, Object *other, Comparison comparison);
Object *view_iterate(Vm *vm, Object *self);
Native view_cast, view_count, view_index, view_to_list;
