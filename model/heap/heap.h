/* A heap has two memories. Simulated bytes and addresses are only numbers (allocator.h, freelist.h). Host memory is
 * real, is charged to the heap's budget and is freed with it (host.h).
 *
 * A refusal (a spent budget, something unsupported) jumps straight out to heap_guard. It cannot be caught, runs no
 * Python code and allocates nothing. The heap is then spoiled, and fit only to be closed; a session rebuilds its heap
 * from its history. So allocation never returns NULL, and no code may hold anything but host memory across a call. */
#pragma once

#include "heap/allocator.h"
#include "heap/buffer.h"
#include "heap/caveat.h"
#include "heap/certainty.h"
#include "heap/freelist.h"
#include "heap/host.h"
#include "heap/tracing.h"
#include "profile/profile.h"

#include <setjmp.h>

typedef struct Budget {
    int64_t steps;       /* a step is one simple instruction, or a few nanoseconds of any other work */
    size_t memory_bytes; /* of host memory */
    size_t total_bytes;  /* for all the heaps that share `total_used`; 0 for no limit */
    size_t output_bytes;
    size_t stack_bytes;                /* of C stack below heap_guard */
    int nesting;                       /* of brackets and blocks in source */
    bool (*interrupts)(void *context); /* as in Limits; may be NULL */
    void *context;
} Budget;

typedef enum RefusalKind {
    REFUSED_UNSUPPORTED = 1,
    REFUSED_STEPS,
    REFUSED_MEMORY,
    REFUSED_HOST, /* the fault is not the program's: the host, or all heaps together, had no more memory */
    REFUSED_INTERRUPTED,
    REFUSED_OUTPUT,
    REFUSED_ANSWER,
    REFUSED_NESTING,
    REFUSED_STACK,
    REFUSED_SIZE, /* more than the simulated platform can address */
} RefusalKind;

enum { REFUSAL_TEXT_BYTES = 320 };

typedef struct Refusal {
    RefusalKind kind; /* 0 while the heap is sound */
    int line;
    char text[REFUSAL_TEXT_BYTES];
} Refusal;

struct Heap {
    int64_t steps_left;
    int64_t milestone; /* once fewer steps are left, the work is refused or may be interrupted; never negative */
    const Profile *profile;
    Budget budget;
    HostMemory host;
    _Atomic size_t *total_used; /* may be NULL */
    Allocator allocator;
    Freelist freelists[FREELIST_COUNT];
    Certainty certainty;
    Tracing *tracing; /* NULL unless tracemalloc is on */
    Buffer caveats;   /* of Caveat */
    Refusal refusal;
    int (*current_line)(const Heap *heap);
    jmp_buf *guard;
    uintptr_t stack_limit;
};

/* `heap` must be zeroed, and `profile` must outlive it. Allocates nothing. */
void heap_open(Heap *heap, const Profile *profile, const Budget *budget);
void heap_close(Heap *heap);

/* Runs `work` with a full step budget. False if it was refused, with the cause in heap->refusal. */
MUST_CHECK bool heap_guard(Heap *heap, void (*work)(void *context), void *context);

/* The line of the user's program that is being compiled or run, or 0. */
int heap_line(const Heap *heap);

_Noreturn void heap_refuse(Heap *heap, RefusalKind kind, const char *format, ...) PRINTF_LIKE(3);
_Noreturn void refuse_steps(Heap *heap);
__attribute__((cold)) void pass_milestone(Heap *heap);
_Noreturn void refuse_stack(Heap *heap);
_Noreturn void refuse_host_memory(Heap *heap);

/* Refuses something that CPython has and we lack. The format names it: "str.%s", "the 'match' statement". */
_Noreturn void unsupported(Heap *heap, const char *format, ...) PRINTF_LIKE(2);

/* Pays for work before it is done. Every loop whose length the input controls must be paid for. */
static inline void charge(Heap *heap, int64_t steps)
{
    heap->steps_left -= steps;
    if (heap->steps_left < heap->milestone)
        pass_milestone(heap);
}

/* Pays where a refusal is not allowed, as in `traverse`. The next charge notices the debt, which is kept so small
 * that no charge can overflow it. */
static inline void charge_later(Heap *heap, int64_t steps)
{
    heap->steps_left = larger(heap->steps_left - steps, -1);
}

/* Pays for copying, scanning or comparing memory. */
static inline void charge_bytes(Heap *heap, size_t bytes)
{
    charge(heap, (int64_t)(bytes / 8) + 1);
}

/* Called by each function that recurses as deep as its input. */
static inline void check_stack(Heap *heap)
{
    if ((uintptr_t)__builtin_frame_address(0) < heap->stack_limit)
        refuse_stack(heap);
}
