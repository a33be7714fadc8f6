/* What classes, weak references and the collector keep in each Vm. All zeros is the state at start-up. */
#pragma once

#include "objects/core/object.h"

enum { GENERATION_COUNT = 3 };

typedef struct Generation {
    CollectorLink objects; /* the head of a ring */
    int64_t count;         /* of allocations in the youngest, and of younger collections in the others */
    int64_t threshold;
} Generation;

typedef struct Collector {
    bool started, disabled, running;
    int debug_flags;
    Generation generations[GENERATION_COUNT];
    CollectorLink frozen;
    int64_t long_lived, long_lived_pending; /* survivors of the last full collection, and of younger ones since */
    int64_t sources_swept;                  /* imports and the like whose garbage a gc.collect() has taken away */
    int64_t lead;      /* how far CPython's count of allocations may be ahead of ours, until a gc.collect() */
    int64_t looked_at; /* our count when we last looked for garbage because of that */
    int looks;
    bool awaits_code;            /* CPython has compiled code that only a collection frees */
    bool freed_unasked;          /* an automatic run has freed something since the last gc.collect() */
    Object *garbage, *callbacks; /* lists, made on first need */
} Collector;

/* From each weakly held object to its weak references. */
typedef struct WeakTable {
    struct WeakEntry **buckets;
    size_t capacity, count;
} WeakTable;

typedef struct ClassState {
    bool collection_due; /* the VM runs collector_run_due between instructions */
    Collector collector;
    WeakTable weak;
    struct LookupEntry *lookups; /* NULL until a program has looked up enough names to repay it */
    int uncached_lookups;
    int cached_names; /* kept alive as by CPython's own cache of lookups */
    uint64_t versions;
    Object *async_first_step, *async_finalizer; /* from sys.set_asyncgen_hooks; may be NULL */
} ClassState;
