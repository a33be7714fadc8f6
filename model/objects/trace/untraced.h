/* Objects that the model needs and CPython does not allocate then, which tracemalloc must not see. */
#pragma once

#include "objects/core/vm.h"

typedef struct TracingPause {
    Heap *heap; /* NULL if there was nothing to pause */
} TracingPause;

static inline TracingPause tracing_pause(Heap *heap)
{
    if (!heap->tracing || heap->tracing->paused)
        return (TracingPause){NULL};
    heap->tracing->paused = true;
    return (TracingPause){heap};
}

static inline void tracing_resume(const TracingPause *pause)
{
    if (pause->heap && pause->heap->tracing)
        pause->heap->tracing->paused = false;
}

/* From here to the end of the scope. Needs `vm` in scope. */
#define UNTRACED __attribute__((cleanup(tracing_resume), unused)) const TracingPause untraced = tracing_pause(vm->heap)
