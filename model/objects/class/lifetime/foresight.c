/* Looks for garbage without collecting it, at moments when only the real collector may run. */
#include "objects/class/lifetime/collection.h"

/* The search reorders the ring, and the order decides that of finalizers. */
static void restore_order(CollectorLink *ring, const Buffer *links)
{
    for (size_t index = 0; index < BUFFER_COUNT(links, CollectorLink *); index++)
        ring_move(ring, BUFFER_ITEMS(links, CollectorLink *)[index]);
}

void doubt_waiting_garbage(Vm *vm, const char *caveat)
{
    Collector *collector = collector_of(vm);
    CollectorLink *young = &collector->generations[0].objects, unreachable;
    if (collector->disabled || collector->running || !collector->generations[0].threshold)
        return;
    SCRATCH(links, vm->heap);
    FOR_EACH_LINK (link, young)
        *BUFFER_PUSH(&links, CollectorLink *) = link;
    ring_start(&unreachable);
    separate_unreachable(vm, young, &unreachable);
    bool is_seen = false;
    FOR_EACH_LINK (link, &unreachable)
        is_seen = is_seen || is_watched(vm, linked_object(link));
    collector->freed_unasked |= !ring_is_empty(&unreachable);
    restore_order(young, &links);
    if (is_seen)
        raise_caveat(vm->heap, "automatic_collection", caveat);
}

void collector_before_import(Vm *vm)
{
    doubt_waiting_garbage(
        vm,
        "A cycle is waiting to be collected, and the real import may allocate enough for the collector to run here.");
}

void collector_after_import(Vm *vm)
{
    collector_of(vm)->lead = UNKNOWN_LEAD;
    collector_of(vm)->looks = 0;
}
