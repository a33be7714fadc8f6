#include "heap/size_class.h"

/* A trace is one number: the bytes, below them the line, and below that a 1. A block with no trace has 0. */
enum { LINE_BITS = 20, LINE_MASK = (1 << LINE_BITS) - 1, BYTES_SHIFT = LINE_BITS + 1, STEPS_A_TRACE = 8 };

/* Neighbouring blocks have neighbouring traces. In one hash table, each of a million would miss the cache. */
typedef struct PoolTraces {
    int64_t *traces; /* indexed by block */
    uint32_t block_bytes;
} PoolTraces;

void tracing_start(Heap *heap)
{
    if (heap->tracing)
        return;
    heap->tracing = host_allocate(heap, sizeof(Tracing));
    *heap->tracing = (Tracing){.lines = {.heap = heap}, .pools = {.heap = heap}};
}

void tracing_stop(Heap *heap)
{
    if (!heap->tracing)
        return;
    buffer_free(&heap->tracing->lines);
    for (size_t index = 0; index < BUFFER_COUNT(&heap->tracing->pools, PoolTraces); index++)
        host_free(heap, BUFFER_ITEMS(&heap->tracing->pools, PoolTraces)[index].traces);
    buffer_free(&heap->tracing->pools);
    map_free(heap, &heap->tracing->others);
    host_free(heap, heap->tracing);
    heap->tracing = NULL;
}

/* `sign` is 1 to count a trace and -1 to take it back. */
static void count_trace(Tracing *tracing, int64_t trace, int sign)
{
    size_t line = trace >> 1 & LINE_MASK, known = BUFFER_COUNT(&tracing->lines, LineTotal);
    if (line >= known)
        buffer_extend(&tracing->lines, (line + 1 - known) * sizeof(LineTotal));
    int64_t change = sign * (trace >> BYTES_SHIFT);
    BUFFER_ITEMS(&tracing->lines, LineTotal)[line].bytes += change;
    BUFFER_ITEMS(&tracing->lines, LineTotal)[line].blocks += sign;
    tracing->bytes += change;
    tracing->peak = larger(tracing->peak, tracing->bytes);
}

static size_t pool_index(const Heap *heap, Block block)
{
    return (uint64_t)block.offset >> __builtin_ctz((unsigned)heap->profile->rules.pool_bytes);
}

/* NULL if nothing in the block's pool has been traced. */
static int64_t *find_in_pool(const Heap *heap, Block block)
{
    const Buffer *pools = &heap->tracing->pools;
    size_t index = pool_index(heap, block);
    const PoolTraces *pool = index < BUFFER_COUNT(pools, PoolTraces) ? BUFFER_ITEMS(pools, PoolTraces) + index : NULL;
    uint32_t offset = (uint32_t)block.offset & (uint32_t)(heap->profile->rules.pool_bytes - 1);
    return pool && pool->traces ? pool->traces + offset / pool->block_bytes : NULL;
}

/* A pool changes its size of block only when it is empty, and so has no traces to lose. */
static int64_t *place_in_pool(Heap *heap, Block block)
{
    Buffer *pools = &heap->tracing->pools;
    size_t index = pool_index(heap, block), known = BUFFER_COUNT(pools, PoolTraces);
    if (index >= known)
        buffer_extend(pools, (index + 1 - known) * sizeof(PoolTraces));
    PoolTraces *pool = BUFFER_ITEMS(pools, PoolTraces) + index;
    uint32_t block_bytes = (uint32_t)pooled_block_bytes(heap, block);
    if (pool->block_bytes != block_bytes) {
        size_t count = (size_t)heap->profile->rules.pool_bytes / block_bytes + 1;
        charge_bytes(heap, count * sizeof *pool->traces);
        host_free(heap, pool->traces);
        *pool = (PoolTraces){host_allocate_array(heap, count, sizeof *pool->traces), block_bytes};
    }
    return find_in_pool(heap, block);
}

void tracing_add(Heap *heap, Block block, int64_t bytes)
{
    Tracing *tracing = heap->tracing;
    if (tracing->paused)
        return;
    charge(heap, STEPS_A_TRACE);
    int64_t trace = bytes << BYTES_SHIFT | smaller(heap_line(heap), LINE_MASK) << 1 | 1;
    if (is_pooled(block))
        *place_in_pool(heap, block) = trace;
    else
        map_place(heap, &tracing->others, block_address(heap, block))->number = trace;
    count_trace(tracing, trace, 1);
}

void tracing_remove(Heap *heap, Block block)
{
    Tracing *tracing = heap->tracing;
    if (is_pooled(block)) {
        int64_t *trace = find_in_pool(heap, block);
        if (trace && *trace) {
            count_trace(tracing, *trace, -1);
            *trace = 0;
        }
        return;
    }
    MapEntry *entry = map_find(&tracing->others, block_address(heap, block));
    if (entry) {
        count_trace(tracing, entry->number, -1);
        map_remove(&tracing->others, entry);
    }
}

int64_t tracing_bytes(const Heap *heap, Block block)
{
    if (!heap->tracing || !block_exists(block))
        return 0;
    if (is_pooled(block)) {
        const int64_t *trace = find_in_pool(heap, block);
        return trace ? *trace >> BYTES_SHIFT : 0;
    }
    const MapEntry *entry = map_find(&heap->tracing->others, block_address(heap, block));
    return entry ? entry->number >> BYTES_SHIFT : 0;
}

void tracing_omit(Heap *heap, Omission omission, int64_t kept, int64_t borrowed)
{
    if (!heap->tracing || heap->tracing->paused)
        return;
    Omitted *omitted = &heap->tracing->omitted[omission];
    omitted->kept += kept;
    omitted->peak = larger(omitted->peak, heap->tracing->bytes + omitted->kept + borrowed);
}

void tracing_borrow(Heap *heap, int64_t bytes)
{
    if (heap->tracing && !heap->tracing->paused)
        heap->tracing->peak = larger(heap->tracing->peak, heap->tracing->bytes + bytes);
}
