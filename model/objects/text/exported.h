/* The buffer protocol: how bytes, bytearray, array and memoryview lend their memory. */
#pragma once

#include "objects/core/protocol.h"

/* What an `export_bytes` slot fills in. It is valid until Python code runs, unless `*exports` is raised to pin it. */
typedef struct Exported {
    uint8_t *data;  /* the first item */
    int64_t count;  /* of items */
    int64_t stride; /* bytes from one item to the next; only a memoryview's can differ from item_bytes */
    int item_bytes;
    char format; /* as in the struct module */
    bool writable;
    int64_t *exports; /* the owner's count of live views, or NULL if it never changes size */
} Exported;

static inline bool exports_bytes(const Object *object)
{
    return object->type->slots.export_bytes != NULL;
}

/* Raises TypeError for an object that lends none. */
MUST_CHECK bool object_export(Vm *vm, Object *object, Exported *exported);

/* Whether it is a memoryview that skips some bytes, which most functions cannot take. */
bool exports_with_gaps(Object *object);

/* Appends a copy of all its bytes. */
MUST_CHECK bool object_copy_bytes(Vm *vm, Object *object, Buffer *bytes);
