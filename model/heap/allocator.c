#include "heap/size_class.h"

/* Where each region starts, as on a typical Linux process. */
typedef struct Regions {
    uint64_t statics, malloc, pools, malloc_bytes;
} Regions;

static const Regions wide_regions = {0x55d0bf400000, 0x55d0c1400000, 0x7f3a5c000000, UINT64_C(1) << 38};
static const Regions narrow_regions = {0x08100000, 0x0a100000, 0xb0000000, 0xa0000000};

enum { MALLOC_ALIGNMENT = 16, PAGE_BYTES = 4096, MMAP_THRESHOLD = 128 * 1024, ALLOCATION_STEPS = 4 };

static const Regions *regions_of(const Heap *heap)
{
    return heap->profile->platform.pointer == 8 ? &wide_regions : &narrow_regions;
}

typedef struct Bin {
    int number;
    int64_t bytes;
} Bin;

/* Multiples of 16 up to 64, then four sizes for each doubling. These are mimalloc's classes; for malloc they are only a
 * way to hand out addresses that do not overlap. */
static Bin geometric_bin(int64_t bytes)
{
    if (bytes <= 64)
        return (Bin){(int)(bytes + 15) / 16, round_up(bytes, 16)};
    int shift = 61 - __builtin_clzll((unsigned long long)bytes - 1);
    int64_t quarters = ((bytes - 1) >> shift) + 1;
    return (Bin){(shift - 4) * 4 + (int)quarters, quarters << shift};
}

static Bin pooled_bin(const Rules *rules, int64_t bytes)
{
    if (rules->uses_mimalloc)
        return geometric_bin(bytes);
    int shift = __builtin_ctz((unsigned)rules->size_class_step);
    int number = (int)((bytes - 1) >> shift) + 1;
    return (Bin){number, (int64_t)number << shift};
}

static SizeClass *size_class_at(Heap *heap, int number)
{
    Allocator *allocator = &heap->allocator;
    if (!allocator->class_places[number]) {
        size_t room = (size_t)round_up(allocator->class_count + 1, 8);
        allocator->classes = host_resize_array(heap, allocator->classes, room, sizeof(SizeClass));
        allocator->classes[allocator->class_count] = (SizeClass){.freed.heap = heap};
        allocator->class_places[number] = (uint8_t)++allocator->class_count;
    }
    return &allocator->classes[allocator->class_places[number] - 1];
}

/* A block that comes from where no rule says what was there before. */
static Block unknown_block(const Heap *heap, Origin origin, int size_class, uint64_t offset)
{
    return (Block){
        .offset = offset, .size_class = (unsigned)size_class, .origin = origin, .epoch = heap->certainty.epoch};
}

static uint64_t extend_malloc_region(Heap *heap, int64_t bytes)
{
    uint64_t offset = heap->allocator.malloc_end;
    if ((uint64_t)bytes > regions_of(heap)->malloc_bytes - offset)
        heap_refuse(heap, REFUSED_SIZE, "the program needs more memory than this platform can address");
    heap->allocator.malloc_end += (uint64_t)bytes;
    return offset;
}

static Block allocate_with_malloc(Heap *heap, int64_t bytes)
{
    Bin bin = geometric_bin(smaller(bytes, (int64_t)regions_of(heap)->malloc_bytes) + MALLOC_ALIGNMENT);
    Buffer *freed = &size_class_at(heap, FIRST_MALLOC_CLASS + bin.number)->freed;
    uint64_t offset;
    if (freed->length) {
        offset = BUFFER_ITEMS(freed, uint64_t)[BUFFER_COUNT(freed, uint64_t) - 1];
        buffer_truncate(freed, freed->length - sizeof offset);
    } else {
        offset = round_up((int64_t)extend_malloc_region(heap, bin.bytes) + 1, MALLOC_ALIGNMENT);
    }
    return unknown_block(heap, ORIGIN_MALLOC, FIRST_MALLOC_CLASS + bin.number, offset);
}

static Block allocate_from_pool(Heap *heap, int64_t bytes)
{
    Bin bin = pooled_bin(&heap->profile->rules, bytes);
    SizeClass *class = size_class_at(heap, bin.number);
    class->bytes = (int32_t)bin.bytes;
    uint64_t offset = pool_take(heap, class);
    class->newest = offset + 1;
    class->shuffled = false;
    Block block = class->last_freed;
    if (!block_exists(block))
        return unknown_block(heap, ORIGIN_POOL, bin.number, offset);
    class->last_freed = (Block){0};
    block.origin = ORIGIN_POOL;
    return block;
}

static Block allocate(Heap *heap, int64_t bytes, bool pools_allowed)
{
    heap->allocator.live_blocks++;
    charge(heap, ALLOCATION_STEPS);
    bool small = pools_allowed && bytes <= heap->profile->rules.largest_small_request;
    Block block = small ? allocate_from_pool(heap, larger(bytes, 1)) : allocate_with_malloc(heap, bytes);
    if (heap->tracing)
        tracing_add(heap, block, bytes);
    return block;
}

Block block_allocate(Heap *heap, int64_t bytes)
{
    return allocate(heap, bytes, true);
}

Block block_carve(Heap *heap, FreelistId owner, int64_t bytes)
{
    charge(heap, ALLOCATION_STEPS);
    return unknown_block(heap, ORIGIN_MALLOC, FIRST_CARVED_CLASS + (int)owner, extend_malloc_region(heap, bytes));
}

Block block_static(Heap *heap, int64_t bytes)
{
    uint64_t offset = heap->allocator.static_end;
    heap->allocator.static_end += (uint64_t)round_up(bytes, 8);
    return unknown_block(heap, ORIGIN_STATIC, STATIC_CLASS, offset);
}

static void forget_last_freed(Heap *heap, SizeClass *class)
{
    block_lost(heap, &class->last_freed);
    class->last_freed = (Block){0};
}

void block_free(Heap *heap, Block block)
{
    if (!block_exists(block) || block.size_class >= FIRST_CARVED_CLASS)
        return;
    heap->allocator.live_blocks--;
    if (heap->tracing)
        tracing_remove(heap, block);
    SizeClass *class = size_class_at(heap, block.size_class);
    if (is_pooled(block)) {
        forget_last_freed(heap, class);
        bool by_rule = !class->shuffled;
        class->shuffled |= class->newest && class->newest != block.offset + UINT64_C(1);
        class->newest = 0;
        if (pool_give(heap, class, block.offset) && by_rule) {
            class->last_freed = block;
            return;
        }
    } else {
        *BUFFER_PUSH(&class->freed, uint64_t) = block.offset;
    }
    block_lost(heap, &block);
}

void allocator_unsettle_size(Heap *heap, int64_t bytes)
{
    const Rules *rules = &heap->profile->rules;
    if (heap->certainty.observations && bytes <= rules->largest_small_request)
        forget_last_freed(heap, size_class_at(heap, pooled_bin(rules, larger(bytes, 1)).number));
}

const char *origin_name(Origin origin)
{
    static const char *const names[] = {"static", "pool", "malloc", "freelist", "static"};
    return names[origin];
}

int64_t pooled_block_bytes(Heap *heap, Block block)
{
    return is_pooled(block) ? size_class_at(heap, block.size_class)->bytes : 0;
}

/* pymalloc keeps a block unless a quarter of it would be wasted, and mimalloc unless half would. */
static bool pooled_block_suits(Heap *heap, Block block, int64_t bytes)
{
    int64_t room = pooled_block_bytes(heap, block);
    return bytes <= room && (heap->profile->rules.uses_mimalloc ? 2 * bytes >= room : 4 * bytes > 3 * room);
}

Block block_resize(Heap *heap, Block block, int64_t bytes)
{
    /* Whether malloc moves a block is an accident, and what it gave out once stays with it. */
    if (!is_pooled(block)) {
        block_free(heap, block);
        return allocate(heap, bytes, false);
    }
    if (pooled_block_suits(heap, block, bytes)) {
        if (heap->tracing) {
            tracing_remove(heap, block);
            tracing_add(heap, block, bytes);
        }
        return block;
    }
    if (heap->tracing)
        tracing_remove(heap, block);
    Block moved = block_allocate(heap, bytes);
    block_free(heap, block);
    return moved;
}

uint64_t block_address(const Heap *heap, Block block)
{
    const Regions *regions = regions_of(heap);
    if (block.size_class == STATIC_CLASS)
        return regions->statics + block.offset;
    return (is_pooled(block) ? regions->pools : regions->malloc) + block.offset;
}

int64_t bytes_taken(const Heap *heap, int64_t bytes)
{
    const Rules *rules = &heap->profile->rules;
    if (bytes <= rules->largest_small_request)
        return pooled_bin(rules, larger(bytes, 1)).bytes;
    int64_t chunk = round_up(bytes + heap->profile->platform.pointer, MALLOC_ALIGNMENT);
    return chunk < MMAP_THRESHOLD ? chunk : round_up(chunk + heap->profile->platform.pointer, PAGE_BYTES);
}

void storage_resize(Heap *heap, Storage *storage, int64_t bytes)
{
    if (heap->tracing && heap->profile->rules.free_threaded) /* a list's items are copied, and not reallocated */
        tracing_omit(heap, OMITS_COPIES, 0, block_exists(storage->block) ? bytes : 0);
    storage->block = block_exists(storage->block) ? block_resize(heap, storage->block, bytes)
                                                  : allocate(heap, bytes, !heap->profile->rules.buffers_skip_pools);
    storage->bytes = bytes;
}

void storage_free(Heap *heap, Storage *storage)
{
    block_free(heap, storage->block);
    *storage = (Storage){0};
}

void allocator_unsettle(Heap *heap)
{
    for (int place = 0; place < heap->allocator.class_count; place++)
        forget_last_freed(heap, &heap->allocator.classes[place]);
}
