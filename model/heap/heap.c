#include "heap/heap.h"

#include <inttypes.h>
#include <stdio.h>

/* A few microseconds of work, and still only milliseconds if a built-in charges a thousandth of what it should. */
enum { STEPS_BETWEEN_MILESTONES = 1024 };

void heap_open(Heap *heap, const Profile *profile, const Budget *budget)
{
    heap->profile = profile;
    heap->budget = *budget;
    heap->caveats.heap = heap;
    freelists_open(heap);
}

void heap_close(Heap *heap)
{
    host_free_all(heap);
}

static void set_milestone(Heap *heap)
{
    heap->milestone = heap->budget.interrupts ? larger(heap->steps_left - STEPS_BETWEEN_MILESTONES, 0) : 0;
}

void pass_milestone(Heap *heap)
{
    if (heap->steps_left < 0)
        refuse_steps(heap);
    if (heap->budget.interrupts(heap->budget.context))
        heap_refuse(heap, REFUSED_INTERRUPTED, "the work was interrupted");
    set_milestone(heap);
}

bool heap_guard(Heap *heap, void (*work)(void *context), void *context)
{
    jmp_buf guard;
    heap->guard = &guard;
    heap->steps_left = heap->budget.steps;
    set_milestone(heap);
    heap->stack_limit = (uintptr_t)__builtin_frame_address(0) - heap->budget.stack_bytes;
    if (setjmp(guard) == 0)
        work(context);
    heap->guard = NULL;
    return !heap->refusal.kind;
}

int heap_line(const Heap *heap)
{
    return heap->current_line ? heap->current_line(heap) : 0;
}

void heap_refuse(Heap *heap, RefusalKind kind, const char *format, ...)
{
    heap->refusal.kind = kind;
    heap->refusal.line = heap_line(heap);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(heap->refusal.text, sizeof heap->refusal.text, format, arguments);
    va_end(arguments);
    longjmp(*heap->guard, 1);
}

void refuse_steps(Heap *heap)
{
    heap_refuse(heap, REFUSED_STEPS,
                "the program needs more than the %" PRId64 " steps of work that one request may take",
                heap->budget.steps);
}

void refuse_stack(Heap *heap)
{
    heap_refuse(heap, REFUSED_STACK, "calls or data are nested too deeply to simulate");
}

void refuse_host_memory(Heap *heap)
{
    heap_refuse(heap, REFUSED_HOST, "the server has no memory to spare just now");
}

void unsupported(Heap *heap, const char *format, ...)
{
    char what[REFUSAL_TEXT_BYTES / 2];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    heap_refuse(heap, REFUSED_UNSUPPORTED, "pymemd does not simulate %s", what);
}
