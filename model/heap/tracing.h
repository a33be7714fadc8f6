/* What tracemalloc sees: the bytes requested for each live block, and the line that asked. */
#pragma once

#include "heap/allocator.h"
#include "heap/buffer.h"
#include "heap/map.h"

typedef struct LineTotal {
    int64_t bytes, blocks;
} LineTotal;

/* Work for which CPython takes memory that the model does not. */
typedef enum Omission {
    OMITS_COMPILER,
    OMITS_CLASSES,
    OMITS_FRAMES,
    OMITS_COPIES,
    OMITS_INTERN_TABLE,
    OMISSION_COUNT
} Omission;

/* Generous estimates, which only decide what the caveat has to say. */
typedef struct Omitted {
    int64_t kept; /* bytes that may still be in use */
    int64_t peak; /* what the total may have reached */
} Omitted;

typedef struct Tracing {
    int64_t bytes, peak;
    Omitted omitted[OMISSION_COUNT];
    Buffer lines;    /* of LineTotal, indexed by line */
    bool paused;     /* new blocks are not traced */
    int frame_limit; /* as given to tracemalloc.start */
    int deepest;     /* of the calls so far */
    Buffer pools;    /* of PoolTraces, indexed by pool */
    Map others;      /* the traces of blocks from malloc, by address */
} Tracing;

/* Each does nothing if tracing is already on, or off. */
void tracing_start(Heap *heap);
void tracing_stop(Heap *heap);

/* The allocator calls these while heap->tracing is set. A block on a freelist is still live. */
void tracing_add(Heap *heap, Block block, int64_t bytes);
void tracing_remove(Heap *heap, Block block);

/* What was requested for a block, or 0 if it is not traced. */
int64_t tracing_bytes(const Heap *heap, Block block);

/* The real interpreter keeps about `kept` more bytes here, and needs `borrowed` more for a moment. */
void tracing_omit(Heap *heap, Omission omission, int64_t kept, int64_t borrowed);

/* It needs exactly so many for a moment. Both do nothing unless tracing is on. */
void tracing_borrow(Heap *heap, int64_t bytes);
