/* Finalizers and weak reference callbacks, for one dead object and for unreachable cycles. */
#include "objects/class/lifetime/collection.h"

#include "objects/class/instance/instance.h"
#include "objects/class/lifetime/weak.h"
#include "objects/function/function.h"
#include "objects/sequence/sequence.h"

/* Kills the weak references to `target`, or only those with a callback. A live one whose callback is due goes into
 * `due`, which may be NULL. FLAG_COLLECTOR marks one that is garbage itself. */
static void detach_references(Vm *vm, Object *target, bool only_with_callback, Buffer *due)
{
    if (!(target->flags & FLAG_WEAKLY_HELD))
        return;
    for (WeakReference *reference = weak_references_to(vm, target), *next; reference; reference = next) {
        charge(vm->heap, 1);
        next = reference->next;
        if (only_with_callback && !reference->callback)
            continue;
        weak_detach(vm, reference);
        if (due && reference->callback && reference->object.refcount > 0 && !(reference->object.flags & FLAG_COLLECTOR))
            *BUFFER_PUSH(due, Object *) = retain(vm, &reference->object);
    }
}

static void notify_references(Vm *vm, Object *target)
{
    SCRATCH(due, vm->heap);
    detach_references(vm, target, false, &due);
    weak_run_callbacks(vm, &due, false);
}

static bool needs_finalizing(const Object *object)
{
    return object->type->slots.finalize && !(object->flags & FLAG_FINALIZED);
}

/* The mark that prevents a second run is in the collector's header, so an object without one cannot keep it. */
static void finalize(Vm *vm, Object *object)
{
    if (vm->rules->safe_finalization && object->type->flags & TYPE_COLLECTABLE)
        object->flags |= FLAG_FINALIZED;
    object->type->slots.finalize(vm, object);
}

/* The object is given a reference meanwhile, which keeps both `release` and the collector from freeing it. */
bool object_last_rites(Vm *vm, Object *object)
{
    Object *pending = take(&vm->exception);
    object->refcount = 1;
    if (!vm->rules->safe_finalization)
        notify_references(vm, object);
    if (needs_finalizing(object))
        finalize(vm, object);
    if (object->refcount == 1 && vm->rules->safe_finalization)
        notify_references(vm, object);
    if (object->refcount == 1)
        detach_references(vm, object, false, NULL);
    vm->exception = pending;
    return --object->refcount == 0;
}

/* 2.x cannot choose an order for __del__ methods, so it keeps such objects and all they lead to. */
static int64_t spare_finalizable(Vm *vm, CollectorLink *unreachable, CollectorLink *spared)
{
    for (CollectorLink *link = unreachable->next, *next; link != unreachable; link = next) {
        next = link->next;
        Object *object = linked_object(link);
        if (object->type->class && object->type->slots.finalize)
            ring_move(spared, link);
    }
    int64_t finalizable = ring_length(vm->heap, spared);
    keep_reachable_from(vm, spared, unreachable);
    return finalizable;
}

/* Those with a __del__ come first in `spared`, and go to gc.garbage. Returns how many there are in all. */
static int64_t list_spared(Vm *vm, CollectorLink *spared, int64_t finalizable, CollectorLink *survivors)
{
    int64_t count = 0;
    FOR_EACH_LINK (link, spared)
        if (count++ < finalizable || collector_of(vm)->debug_flags & DEBUG_SAVE_ALL)
            list_append(vm, collector_garbage(vm), linked_object(link));
    ring_absorb(survivors, spared);
    return count;
}

static void note_order(Vm *vm, int64_t calls)
{
    if (calls > 1 && vm->rules->every_collection_is_full)
        raise_caveat(
            vm->heap, "order_by_address",
            "A free-threaded build finalizes the objects of a cycle in the order in which they lie in memory.");
}

/* Says whether anything was weakly held. */
static bool handle_weak_references(Vm *vm, CollectorLink *unreachable, bool only_with_callback, bool call)
{
    SCRATCH(due, vm->heap);
    bool any = false;
    FOR_EACH_LINK (link, unreachable)
        linked_object(link)->flags |= FLAG_COLLECTOR;
    FOR_EACH_LINK (link, unreachable) {
        Object *object = linked_object(link);
        any = any || object->flags & FLAG_WEAKLY_HELD;
        if (is_weak(object) && (!only_with_callback || as_weak(object)->callback))
            weak_detach(vm, as_weak(object));
        detach_references(vm, object, only_with_callback, call ? &due : NULL);
    }
    FOR_EACH_LINK (link, unreachable)
        linked_object(link)->flags &= (uint16_t)~FLAG_COLLECTOR;
    note_order(vm, (int64_t)BUFFER_COUNT(&due, Object *));
    weak_run_callbacks(vm, &due, true);
    return any;
}

/* Any call may free any of the objects, so each is moved aside before its turn. Says whether a finalizer ran. */
static bool finalize_all(Vm *vm, CollectorLink *unreachable)
{
    CollectorLink seen;
    ring_start(&seen);
    int64_t calls = 0;
    bool any = false;
    while (!ring_is_empty(unreachable)) {
        Object *object = linked_object(unreachable->next);
        ring_move(&seen, unreachable->next);
        if (!needs_finalizing(object))
            continue;
        HELD(held, retain(vm, object));
        finalize(vm, object);
        calls += object->type->class != NULL;
        any = true;
    }
    ring_absorb(unreachable, &seen);
    note_order(vm, calls);
    return any;
}

/* Returns how many it spared. */
static int64_t spare_revived(Vm *vm, CollectorLink *unreachable, CollectorLink *survivors)
{
    CollectorLink dead;
    ring_start(&dead);
    separate_unreachable(vm, unreachable, &dead);
    if (!ring_is_empty(unreachable) && !vm->rules->revival_spares_only_the_reachable)
        ring_absorb(unreachable, &dead);
    int64_t spared = ring_length(vm->heap, unreachable);
    ring_absorb(survivors, unreachable);
    ring_absorb(unreachable, &dead);
    return spared;
}

/* A cycle always passes through something mutable, so tuples are left whole, as a dying class needs its own. */
static void break_cycles(Vm *vm, Object *object)
{
    if (is_type(object))
        class_break_cycles(vm, as_type(object));
    else if (is_tuple(object))
        instance_clear_fields(vm, object);
    else if (object->type->slots.clear)
        object->type->slots.clear(vm, object);
}

static void free_all(Vm *vm, CollectorLink *unreachable, CollectorLink *survivors)
{
    /* A class may have gained a __del__ since its instance had its turn, and no code may see a half-cleared object. */
    FOR_EACH_LINK (link, unreachable)
        if (!(collector_of(vm)->debug_flags & DEBUG_SAVE_ALL))
            linked_object(link)->flags |= FLAG_FINALIZED;
    while (!ring_is_empty(unreachable)) {
        HELD(object, retain(vm, linked_object(unreachable->next)));
        ring_move(survivors, unreachable->next);
        if (collector_of(vm)->debug_flags & DEBUG_SAVE_ALL)
            list_append(vm, collector_garbage(vm), object);
        else
            break_cycles(vm, object);
    }
}

/* Whether CPython counts something along with this object that the model has no object for: on 2.x a generator's frame,
 * and on free-threaded builds one more for a class derived from another. A function of our library, such as a named
 * tuple's method, stands for other objects than CPython's own library makes. */
static bool has_hidden_parts(const Vm *vm, Object *object)
{
    if (is_exact(object, TYPE_FUNCTION))
        return is_shared(&((Function *)object)->code->object);
    if (is_type(object))
        return vm->rules->free_threaded && as_type(object)->base->class;
    return is_exact(object, TYPE_GENERATOR) && !vm->rules->safe_finalization;
}

static bool is_counted_otherwise(const Vm *vm, Object *object)
{
    if (is_exact(object, TYPE_GENERATOR))
        return vm->rules->suspended_generator_counts_twice;
    return vm->rules->instance_dict_count_is_unsteady && attributes_of(object) && attributes_of(object)->dict;
}

typedef struct WatchSearch {
    Visitor visitor;
    bool found;
} WatchSearch;

static void note_if_watched(Visitor *visitor, Object *object)
{
    bool has_finalizer = object->type->class && object->type->slots.finalize;
    ((WatchSearch *)visitor)->found |= !is_type(object) && (has_finalizer || object->flags & FLAG_WEAKLY_HELD);
}

static bool holds_watched(Vm *vm, Object *object)
{
    WatchSearch search = {{note_if_watched, vm}, false};
    object_traverse(object, &search.visitor);
    return search.found;
}

bool is_watched(Vm *vm, Object *object)
{
    WatchSearch search = {{note_if_watched, vm}, false};
    note_if_watched(&search.visitor, object);
    return search.found || holds_watched(vm, object);
}

Collection dispose_of(Vm *vm, CollectorLink *unreachable, CollectorLink *survivors)
{
    Collection outcome = {0};
    FOR_EACH_LINK (link, unreachable) {
        outcome.undercounted |= has_hidden_parts(vm, linked_object(link));
        outcome.unsteady |= is_counted_otherwise(vm, linked_object(link));
        outcome.held_watched = outcome.held_watched || holds_watched(vm, linked_object(link));
    }
    CollectorLink spared;
    ring_start(&spared);
    int64_t finalizable = vm->rules->safe_finalization ? 0 : spare_finalizable(vm, unreachable, &spared);
    outcome.collected = ring_length(vm->heap, unreachable);
    bool in_two_rounds = vm->rules->plain_weak_references_outlast_finalizers;
    outcome.ran_code = handle_weak_references(vm, unreachable, in_two_rounds, true);
    outcome.ran_code |= finalize_all(vm, unreachable);
    if (outcome.ran_code) {
        int64_t revived = spare_revived(vm, unreachable, survivors);
        outcome.collected -= vm->rules->revived_garbage_is_counted ? 0 : revived;
        /* A finalizer may have made new ones, through which a cleared object could be seen. */
        handle_weak_references(vm, unreachable, false, false);
    }
    if (vm->rules->garbage_is_counted_after_finalizers)
        outcome.collected = ring_length(vm->heap, unreachable);
    free_all(vm, unreachable, survivors);
    outcome.uncollectable = list_spared(vm, &spared, finalizable, survivors);
    return outcome;
}
