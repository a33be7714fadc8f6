#include "api/scratch.h"

#include <jansson.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_BYTES = 32 * 1024, /* enough for a usual request and its answer */
    LARGE_BYTES = BLOCK_BYTES / 4,
    FREE_BYTES = 8 * BLOCK_BYTES, /* outside the budget, so that short answers and refusals can always be written */
};

typedef struct ScratchBlock {
    struct ScratchBlock *previous;
    alignas(max_align_t) char space[BLOCK_BYTES];
} ScratchBlock;

/* A large allocation, which has memory of its own. This note of it is in a block. */
typedef struct ScratchPiece {
    struct ScratchPiece *previous;
    void *memory;
    size_t bytes;
} ScratchPiece;

/* jansson's allocator takes no context, so these are the thread's. */
static _Thread_local ScratchMark top;
static _Thread_local ScratchBudget budget;
static _Thread_local size_t used;
static _Thread_local ScratchFailure failure;

void scratch_limit(ScratchBudget limits)
{
    budget = limits;
}

static size_t counted(size_t bytes)
{
    return budget.model && bytes > FREE_BYTES ? bytes - FREE_BYTES : 0;
}

static ScratchFailure pay_for(size_t bytes)
{
    size_t more = counted(used + bytes) - counted(used);
    if (more && counted(used + bytes) > budget.own_bytes)
        return SCRATCH_IS_OVER_OWN;
    if (more && !model_reserve_memory(budget.model, more, budget.total_bytes))
        return SCRATCH_IS_OVER_TOTAL;
    used += bytes;
    return SCRATCH_IS_SOUND;
}

static void repay(size_t bytes)
{
    size_t less = counted(used) - counted(used - bytes);
    if (less)
        model_release_memory(budget.model, less);
    used -= bytes;
}

/* After one failure the answer is lost, so it is given no more. */
static void *enlarge(void *memory, size_t old_bytes, size_t bytes)
{
    if (failure || (failure = pay_for(bytes - old_bytes)))
        return NULL;
    void *larger = realloc(memory, bytes);
    if (!larger) {
        repay(bytes - old_bytes);
        failure = SCRATCH_LACKS_HOST_MEMORY;
    }
    return larger;
}

static void *allocate_in_block(size_t bytes)
{
    bytes = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!top.block || bytes > (size_t)(top.end - top.next)) {
        ScratchBlock *block = enlarge(NULL, 0, sizeof *block);
        if (!block)
            return NULL;
        block->previous = top.block;
        top = (ScratchMark){block, block->space, block->space + BLOCK_BYTES, top.piece};
    }
    top.next += bytes;
    return top.next - bytes;
}

void *scratch_allocate(size_t bytes)
{
    if (bytes <= LARGE_BYTES)
        return allocate_in_block(bytes);
    ScratchPiece *piece = allocate_in_block(sizeof *piece);
    void *memory = piece ? enlarge(NULL, 0, bytes) : NULL;
    if (memory) {
        *piece = (ScratchPiece){top.piece, memory, bytes};
        top.piece = piece;
    }
    return memory;
}

static ScratchPiece *piece_at(const void *memory)
{
    ScratchPiece *piece = top.piece;
    while (piece->memory != memory)
        piece = piece->previous;
    return piece;
}

void *scratch_grow(void *memory, size_t old_bytes, size_t bytes)
{
    if (old_bytes <= LARGE_BYTES) {
        void *larger = scratch_allocate(bytes);
        return larger && memory ? memcpy(larger, memory, old_bytes) : larger;
    }
    ScratchPiece *piece = piece_at(memory);
    void *larger = enlarge(memory, piece->bytes, bytes);
    if (larger)
        *piece = (ScratchPiece){piece->previous, larger, bytes};
    return larger;
}

void *scratch_take(void *memory, size_t length)
{
    if (length > LARGE_BYTES) {
        piece_at(memory)->memory = NULL;
        return memory;
    }
    void *copy = malloc(length);
    return copy ? memcpy(copy, memory, length) : NULL;
}

static void keep_until_reset(void *memory)
{
    (void)memory;
}

void scratch_serve_jansson(void)
{
    json_set_alloc_funcs(scratch_allocate, keep_until_reset);
    json_object_seed(0);
}

const char *scratch_format_list(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t bytes = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = scratch_allocate(bytes);
    if (!text)
        return "";
    vsnprintf(text, bytes, format, arguments);
    return text;
}

const char *scratch_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = scratch_format_list(format, arguments);
    va_end(arguments);
    return text;
}

bool scratch_failed(void)
{
    return failure != SCRATCH_IS_SOUND;
}

ScratchFailure scratch_failure(void)
{
    return failure;
}

ScratchMark scratch_mark(void)
{
    return top;
}

void scratch_rewind(ScratchMark mark)
{
    for (; top.piece != mark.piece; top.piece = top.piece->previous) {
        free(top.piece->memory);
        repay(top.piece->bytes);
    }
    while (top.block != mark.block) {
        ScratchBlock *block = top.block;
        top.block = block->previous;
        free(block);
        repay(sizeof *block);
    }
    top = mark;
}

void scratch_reset(void)
{
    scratch_rewind((ScratchMark){0});
    budget = (ScratchBudget){0};
    failure = SCRATCH_IS_SOUND;
}
