/* `gc`. */
#include "lang/compile/opcode.h"
#include "lib/library.h"
#include "lib/modules/gc_graph.h"
#include "objects/class/lifetime/collection.h"
#include "objects/function/frame.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

/* How many things so far have left garbage that the model knows nothing of. */
static int64_t sources_of_garbage(Vm *vm)
{
    int64_t count = vm->rules->start_up_leaves_garbage;
    Object *name;
    charge(vm->heap, dict_length(vm->modules));
    for (int64_t position = 0; dict_next(vm->modules, &position, &name, NULL);)
        count += is_string(vm, name) && import_runs_python(name);
    return count;
}

static bool result_is_used(const Vm *vm)
{
    return !vm->frame || opcode_of(*vm->frame->next) != OP_POP;
}

static void warn_of_count(Vm *vm, const Collector *collector, int64_t sources)
{
    if (sources != collector->sources_swept && !collector->disabled)
        raise_caveat(
            vm->heap, "start_up_garbage",
            "The real count may include garbage left by start-up and imports, or lack some that the collector has "
            "already freed because of them. A gc.collect() after the imports would make later counts exact.");
    else if (sources != collector->sources_swept)
        raise_caveat(
            vm->heap, "start_up_garbage",
            "The real count may include garbage left by start-up and imports. A gc.collect() after the imports "
            "would make later counts exact.");
    else if (collector->freed_unasked)
        raise_caveat(
            vm->heap, "automatic_collection",
            "The count depends on just when the collector last ran by itself, which the real interpreter's own "
            "allocations affect. gc.disable() would make it exact.");
}

static Object *gc_collect(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t generation = OLDEST_GENERATION;
    if (call->values[0] && !object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &generation))
        return NULL;
    if (generation < 0 || generation > OLDEST_GENERATION)
        return raise_error(vm, TYPE_VALUE_ERROR, "invalid generation");
    Collector *collector = collector_of(vm);
    int64_t sources = sources_of_garbage(vm);
    bool observed = result_is_used(vm) || collector->debug_flags & DEBUG_SAVE_ALL;
    bool full = generation == OLDEST_GENERATION || vm->rules->every_collection_is_full;
    if (observed)
        warn_of_count(vm, collector, sources);
    if (full) {
        collector->sources_swept = sources;
        collector->freed_unasked = false;
    }
    Collection outcome = collector_collect(vm, (int)generation);
    if (observed)
        stand_ins_warn(vm, ASPECT_GARBAGE);
    if (full)
        stand_ins_forget(vm, ASPECT_GARBAGE);
    outcome.undercounted |= collector->awaits_code;
    collector->awaits_code = false;
    if (outcome.undercounted && result_is_used(vm))
        raise_caveat(
            vm->heap, "interpreter_objects",
            "The real count includes internal parts of the generators, classes or code that were freed, and may be "
            "a little different.");
    if (observed && (outcome.unsteady || (!full && vm->rules->collector_is_incremental)))
        raise_caveat(vm->heap, "patch_release",
                     "This patch release counts generators, instances' dicts or a partial collection in a way of its "
                     "own, so the real count may differ.");
    return int_new(vm, outcome.collected + outcome.uncollectable);
}

static Object *gc_enable(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    collector_of(vm)->disabled = false;
    return none(vm);
}

static Object *gc_disable(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    collector_of(vm)->disabled = true;
    return none(vm);
}

static Object *gc_is_enabled(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return boolean(vm, !collector_of(vm)->disabled);
}

static Object *for_each_generation(Vm *vm, bool thresholds)
{
    Object *figures[GENERATION_COUNT];
    const Generation *generations = collector_of(vm)->generations;
    for (int i = 0; i < GENERATION_COUNT; i++)
        figures[i] = int_new(vm, thresholds ? generations[i].threshold : generations[i].count);
    return tuple_take_items(vm, figures, GENERATION_COUNT);
}

static Object *gc_get_threshold(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return for_each_generation(vm, true);
}

static Object *gc_set_threshold(Vm *vm, UNUSED Object *self, const Call *call)
{
    for (int i = 0; i < GENERATION_COUNT && call->values[i]; i++)
        if (!object_to_size(vm, call->values[i], TYPE_OVERFLOW_ERROR, &collector_of(vm)->generations[i].threshold))
            return NULL;
    return none(vm);
}

static Object *gc_get_count(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    raise_caveat(
        vm->heap, "collector_counts",
        "The real counts include the allocations of start-up, imports and the compiler, which are not modelled.");
    return for_each_generation(vm, false);
}

/* One collection may not be enough for these, depending on which of the tuples the compiler made first. */
static bool holds_tuple(Vm *vm, Object *tuple)
{
    charge(vm->heap, sequence_length(tuple));
    for (int64_t index = 0; index < sequence_length(tuple); index++)
        if (is_tuple(sequence_items(tuple)[index]) && !is_shared(sequence_items(tuple)[index]))
            return true;
    return false;
}

static Object *gc_is_tracked(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *object = call->values[0];
    note_object_inspected(vm, object);
    if (is_tuple(object) && object->flags & FLAG_CONSTANT && (object->flags & FLAG_TRACKED || holds_tuple(vm, object)))
        raise_caveat(vm->heap, "automatic_collection",
                     "Any collection stops tracking a constant tuple, and whether one has run since this code was "
                     "compiled depends on what start-up allocated.");
    return boolean(vm, is_shared(object) ? collector_may_track(object) : (object->flags & FLAG_TRACKED) != 0);
}

static Object *gc_is_finalized(Vm *vm, UNUSED Object *self, const Call *call)
{
    return boolean(vm, call->values[0]->flags & FLAG_FINALIZED);
}

static Object *gc_get_debug(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return int_new(vm, collector_of(vm)->debug_flags);
}

static Object *gc_set_debug(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t flags;
    if (!object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &flags))
        return NULL;
    if (flags & (DEBUG_STATISTICS | DEBUG_COLLECTABLE | DEBUG_UNCOLLECTABLE))
        raise_caveat(vm->heap, "collector_log", "The collector's debugging log, which goes to stderr, is left out.");
    collector_of(vm)->debug_flags = (int)flags;
    return none(vm);
}

static Object *gc_freeze(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    Collector *collector = collector_of(vm);
    for (int i = 0; i < GENERATION_COUNT; i++) {
        ring_absorb(&collector->frozen, &collector->generations[i].objects);
        collector->generations[i].count = 0;
    }
    return none(vm);
}

static Object *gc_unfreeze(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    Collector *collector = collector_of(vm);
    ring_absorb(&collector->generations[OLDEST_GENERATION].objects, &collector->frozen);
    return none(vm);
}

static Object *gc_get_freeze_count(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    int64_t count = ring_length(vm->heap, &collector_of(vm)->frozen);
    if (count)
        raise_caveat(vm->heap, "start_up_objects", "The real count includes thousands of objects made at start-up.");
    return int_new(vm, count);
}

static bool start(Vm *vm, Object *namespace)
{
    enum { DEBUG_INSTANCES = 8, DEBUG_OBJECTS = 16 };
    int old_kinds = vm->rules->old_style_classes ? DEBUG_INSTANCES | DEBUG_OBJECTS : 0;
    const struct {
        const char *name;
        int value;
    } flags[] = {
        {"DEBUG_STATS", DEBUG_STATISTICS},
        {"DEBUG_COLLECTABLE", DEBUG_COLLECTABLE},
        {"DEBUG_UNCOLLECTABLE", DEBUG_UNCOLLECTABLE},
        {"DEBUG_INSTANCES", DEBUG_INSTANCES},
        {"DEBUG_OBJECTS", DEBUG_OBJECTS},
        {"DEBUG_SAVEALL", DEBUG_SAVE_ALL},
        {"DEBUG_LEAK", DEBUG_COLLECTABLE | DEBUG_UNCOLLECTABLE | DEBUG_SAVE_ALL | old_kinds},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        dict_define(vm, namespace, flags[i].name, int_new(vm, flags[i].value));
    dict_define(vm, namespace, "garbage", retain(vm, collector_garbage(vm)));
    dict_define(vm, namespace, "callbacks", retain(vm, collector_callbacks(vm)));
    return true;
}

static const Method functions[] = {
    {"collect", gc_collect, "generation?"},
    {"enable", gc_enable, ""},
    {"disable", gc_disable, ""},
    {"isenabled", gc_is_enabled, ""},
    {"get_threshold", gc_get_threshold, ""},
    {"set_threshold", gc_set_threshold, "threshold0 threshold1? threshold2? /"},
    {"get_count", gc_get_count, ""},
    {"is_tracked", gc_is_tracked, "obj /"},
    {"is_finalized", gc_is_finalized, "obj /"},
    {"get_debug", gc_get_debug, ""},
    {"set_debug", gc_set_debug, "flags /"},
    {"freeze", gc_freeze, ""},
    {"unfreeze", gc_unfreeze, ""},
    {"get_freeze_count", gc_get_freeze_count, ""},
    {"get_referents", gc_get_referents},
    {"get_referrers", gc_get_referrers},
    {"get_objects", gc_get_objects, "generation?"},
    {0},
};

const ModuleSpec gc_module = {"gc", functions, .start = start, .all_in_c = true};
