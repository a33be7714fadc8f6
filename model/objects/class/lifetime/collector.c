/* The generations, and when each is collected. From Modules/gcmodule.c. */
#include "objects/class/lifetime/collection.h"

#include "objects/class/class.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/trace/overhead.h"
#include "objects/trace/trace.h"

/* While the real collector may run ahead of ours, we look for garbage each time so many more objects are alive. A
 * program that outlasts the looks has collections of its own, which raise the caveat. */
enum { LOOK_INTERVAL = 64, MOST_LOOKS = 64 };

Collector *collector_of(Vm *vm)
{
    Collector *collector = &vm->classes.collector;
    if (collector->started)
        return collector;
    collector->started = true;
    collector->lead = vm->rules->start_up_allocations + LOOK_INTERVAL;
    ring_start(&collector->frozen);
    for (int i = 0; i < GENERATION_COUNT; i++) {
        ring_start(&collector->generations[i].objects);
        collector->generations[i].threshold = i == 0 ? vm->rules->young_threshold : vm->rules->older_threshold;
    }
    if (vm->rules->collector_is_incremental)
        collector->generations[OLDEST_GENERATION].threshold = 0;
    return collector;
}

static Object *list_on_demand(Vm *vm, Object **place)
{
    if (!*place)
        *place = list_new(vm, 0);
    return *place;
}

Object *collector_garbage(Vm *vm)
{
    return list_on_demand(vm, &vm->classes.collector.garbage);
}

Object *collector_callbacks(Vm *vm)
{
    return list_on_demand(vm, &vm->classes.collector.callbacks);
}

void class_state_traverse(Vm *vm, Visitor *visitor)
{
    visit(visitor, vm->classes.collector.garbage);
    visit(visitor, vm->classes.collector.callbacks);
    visit(visitor, vm->classes.async_first_step);
    visit(visitor, vm->classes.async_finalizer);
}

void collector_track(Vm *vm, Object *object)
{
    if (is_shared(object) || object->flags & FLAG_TRACKED)
        return;
    object->flags |= FLAG_TRACKED;
    ring_append(&collector_of(vm)->generations[0].objects, collector_link(object));
}

void collector_untrack(UNUSED Vm *vm, Object *object)
{
    if (!(object->flags & FLAG_TRACKED))
        return;
    object->flags &= (uint16_t)~FLAG_TRACKED;
    ring_remove(collector_link(object));
}

bool collector_may_track(const Object *object)
{
    if (!(object->type->flags & TYPE_COLLECTABLE) || (is_type(object) && is_shared(object)))
        return false;
    return !is_exact(object, TYPE_TUPLE) || object->flags & FLAG_TRACKED;
}

void collector_count(Vm *vm, int change)
{
    Collector *collector = collector_of(vm);
    Generation *young = &collector->generations[0];
    young->count = larger(young->count + change, 0);
    bool is_due = young->count > young->threshold || (young->count >= collector->looked_at + LOOK_INTERVAL &&
                                                      young->count + collector->lead > young->threshold);
    if (change > 0 && is_due && young->threshold && !collector->disabled && !collector->running)
        vm->classes.collection_due = true;
}

static void call_callbacks(Vm *vm, const char *phase, int generation, Collection outcome)
{
    Object *callbacks = vm->classes.collector.callbacks;
    if (!callbacks || sequence_length(callbacks) == 0)
        return;
    if (vm->rules->collector_reports_timing)
        raise_caveat(
            vm->heap, "start_up_objects",
            "A callback's `candidates` and `duration` depend on start-up and on the machine, and are left out.");
    HELD(name, text_new(vm, phase));
    HELD(details, dict_new(vm));
    dict_define(vm, details, "generation", int_new(vm, generation));
    dict_define(vm, details, "collected", int_new(vm, outcome.collected));
    dict_define(vm, details, "uncollectable", int_new(vm, outcome.uncollectable));
    for (int64_t i = 0; i < sequence_length(callbacks); i++) {
        HELD(callback, retain(vm, as_list(callbacks)->items[i]));
        HELD(result, call_object(vm, callback, POSITIONAL(name, details)));
        if (!result)
            error_report_ignored(vm, callback, "calling GC callback");
    }
}

static void clear_freelists(Vm *vm)
{
    for (FreelistId id = FREELIST_NONE + 1; id < FREELIST_COUNT; id++) {
        bool kept = id == FREELIST_LIST || id == FREELIST_DICT || id == FREELIST_SET;
        if (!kept || vm->rules->collector_clears_every_freelist)
            freelist_clear(vm->heap, id);
    }
    heap_unsettle(vm->heap);
}

/* They are tuples of constants, so no Python code runs. */
static void release_deferred(Vm *vm)
{
    for (size_t i = 0; i < BUFFER_COUNT(&vm->deferred, Object *); i++)
        release(vm, BUFFER_ITEMS(&vm->deferred, Object *)[i]);
    buffer_free(&vm->deferred);
}

/* Gathers the generation with the younger ones, and starts their counts again. */
static CollectorLink *gather(Collector *collector, int generation)
{
    Generation *generations = collector->generations;
    if (generation < OLDEST_GENERATION)
        generations[generation + 1].count++;
    generations[generation].count = 0;
    for (int i = 0; i < generation; i++) {
        generations[i].count = 0;
        ring_absorb(&generations[generation].objects, &generations[i].objects);
    }
    return &generations[generation].objects;
}

static void report_collection(Vm *vm, int generation, CollectorLink *unreachable)
{
    OVERHEAD;
    const char *younger = generation ? "the two younger generations" : "the youngest generation";
    trace_event(vm, "collect", NULL, "The cycle collector examines %s and finds %lld that nothing outside can reach%s.",
                generation == OLDEST_GENERATION ? "every tracked object" : younger,
                (long long)ring_length(vm->heap, unreachable),
                generation == OLDEST_GENERATION ? "; it also empties freelists" : "");
}

/* Returns how many it untracked. */
static int64_t untrack_containers(Vm *vm, CollectorLink *candidates, Tally tally, bool full)
{
    int64_t count = 0;
    if (tally.has_tuples && vm->rules->collector_untracks_tuples)
        count += untrack_atomic(vm, candidates, TYPE_TUPLE);
    if (tally.has_dicts && full && vm->rules->dict_tracked_lazily)
        count += untrack_atomic(vm, candidates, TYPE_DICT);
    return count;
}

/* Leaves in `candidates` those that live on and stay tracked, and returns their number. */
static int64_t sift(Vm *vm, CollectorLink *candidates, CollectorLink *unreachable, bool full)
{
    if (vm->rules->collector_untracks_first) {
        untrack_containers(vm, candidates, (Tally){.has_tuples = true, .has_dicts = true}, full);
        return separate_unreachable(vm, candidates, unreachable).count;
    }
    Tally tally = separate_unreachable(vm, candidates, unreachable);
    return tally.count - untrack_containers(vm, candidates, tally, full);
}

static Collection collect(Vm *vm, Collector *collector, int generation)
{
    bool full = generation == OLDEST_GENERATION;
    release_deferred(vm);
    CollectorLink *candidates = gather(collector, generation);
    CollectorLink *survivors = full ? candidates : &collector->generations[generation + 1].objects;
    CollectorLink unreachable;
    ring_start(&unreachable);
    int64_t living = sift(vm, candidates, &unreachable, full);
    if (full) {
        collector->long_lived = living;
        collector->long_lived_pending = 0;
    } else {
        collector->long_lived_pending += generation + 1 == OLDEST_GENERATION ? living : 0;
        ring_absorb(survivors, candidates);
    }

    if (vm->trace)
        report_collection(vm, generation, &unreachable);
    Collection outcome = dispose_of(vm, &unreachable, survivors);
    if (full)
        clear_freelists(vm);
    else if (outcome.collected)
        heap_unsettle(vm->heap);
    return outcome;
}

static Collection collect_and_report(Vm *vm, int generation)
{
    Collector *collector = collector_of(vm);
    collector->running = true;
    collector->looked_at = 0;
    vm->classes.collection_due = false;
    Object *pending = take(&vm->exception);
    call_callbacks(vm, "start", generation, (Collection){0});
    Collection outcome = collect(vm, collector, vm->rules->every_collection_is_full ? OLDEST_GENERATION : generation);
    call_callbacks(vm, "stop", generation, outcome);
    vm->exception = pending;
    collector->running = false;
    return outcome;
}

Collection collector_collect(Vm *vm, int generation)
{
    collector_of(vm)->lead = 0;
    return collector_of(vm)->running ? (Collection){0} : collect_and_report(vm, generation);
}

/* -1 if none is. */
static int generation_due(const Vm *vm, const Collector *collector)
{
    const Generation *generations = collector->generations;
    if (vm->rules->every_collection_is_full)
        return generations[0].count >= collector->long_lived / 4 ? 0 : -1;
    bool grown =
        !vm->rules->full_collection_waits_for_growth || collector->long_lived_pending >= collector->long_lived / 4;
    int generation = grown ? OLDEST_GENERATION : OLDEST_GENERATION - 1;
    while (generation > 0 && generations[generation].count <= generations[generation].threshold)
        generation--;
    return generation;
}

void collector_run_due(Vm *vm)
{
    Collector *collector = collector_of(vm);
    vm->classes.collection_due = false;
    if (collector->lead && collector->generations[0].count <= collector->generations[0].threshold) {
        collector->looked_at = collector->generations[0].count;
        collector->lead = ++collector->looks < MOST_LOOKS ? collector->lead : 0;
        doubt_waiting_garbage(vm, "A cycle is waiting to be collected. The real interpreter's count of allocations "
                                  "includes those of start-up and imports, so its collector may have run by now.");
        return;
    }
    int generation = generation_due(vm, collector);
    if (collector->running || generation < 0)
        return;
    Collection outcome = collect_and_report(vm, generation);
    collector->freed_unasked |= outcome.collected > 0;
    if (outcome.ran_code || outcome.held_watched || (collector->callbacks && sequence_length(collector->callbacks)))
        raise_caveat(vm->heap, "automatic_collection",
                     "The cycle collector ran by itself here. The real interpreter's count of allocations includes its "
                     "own, so it may run a little earlier or later.");
}
