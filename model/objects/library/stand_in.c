#include "objects/library/stand_in.h"

#include "objects/function/code.h"
#include "objects/function/module.h"
#include "objects/function/scope.h"

/* The real module is taken to need no more than this many frames for each of ours, and this many besides. */
enum { MOST_FRAMES_FOR_ONE = 3, MOST_EXTRA_FRAMES = 24 };

enum { TRACED_IMPORT = ALL_ASPECTS + 1 };

typedef struct Use {
    const StandIn *stand_in;
    unsigned pending; /* of ASPECT_GARBAGE, ASPECT_TEMPORARIES and TRACED_IMPORT */
} Use;

static Use *uses(const Vm *vm)
{
    return BUFFER_ITEMS(&vm->stand_ins.used, Use);
}

static size_t use_count(const Vm *vm)
{
    return BUFFER_COUNT(&vm->stand_ins.used, Use);
}

static Use *use_of(Vm *vm, const StandIn *stand_in)
{
    for (size_t index = 0; index < use_count(vm); index++)
        if (uses(vm)[index].stand_in == stand_in)
            return &uses(vm)[index];
    vm->stand_ins.used.heap = vm->heap;
    Use *use = BUFFER_PUSH(&vm->stand_ins.used, Use);
    use->stand_in = stand_in;
    return use;
}

static void warn(Vm *vm, const char *text)
{
    raise_caveat(vm->heap, "stand_in", text);
}

Entrance entrance_named(const Profile *profile, const StandIn *stand_in, const char *name)
{
    return (Entrance){stand_in, ALL_ASPECTS & ~vouched_aspects(profile, stand_in->module, name)};
}

void stand_in_doubt(Vm *vm, const StandIn *stand_in, unsigned aspects)
{
    unsigned lasting = aspects & (ASPECT_GARBAGE | (vm->heap->tracing ? ASPECT_TEMPORARIES : 0));
    if (lasting)
        use_of(vm, stand_in)->pending |= lasting;
}

void note_arguments_copied(Vm *vm, const StandIn *stand_in, size_t count)
{
    enum { NEGLIGIBLE_COUNT = 100 };
    if (count > NEGLIGIBLE_COUNT)
        stand_in_doubt(vm, stand_in, ASPECT_TEMPORARIES);
}

uint32_t stand_in_maker(Vm *vm, Entrance entrance)
{
    if (!(entrance.doubts & ASPECT_OBJECTS))
        return 0;
    const Use *use = use_of(vm, entrance.stand_in);
    return (uint32_t)(use - uses(vm)) + 1;
}

void stand_in_enter(Vm *vm, Entrance entrance)
{
    Inside *inside = &vm->stand_ins.inside;
    if (!entrance.stand_in || !inside->entrance.stand_in) {
        inside->entrance = entrance;
        inside->maker = stand_in_maker(vm, entrance);
        stand_in_doubt(vm, entrance.stand_in, entrance.doubts);
    }
    if (vm->standard.replaced && entrance.stand_in)
        note_replacements_passed(vm, entrance.stand_in);
    if (inside->entrance.doubts & ASPECT_DEPTH) {
        inside->doubtful_frames++;
        inside->deepest = inside->entrance.stand_in;
    }
    if (vm->depth + MOST_FRAMES_FOR_ONE * inside->doubtful_frames + MOST_EXTRA_FRAMES >= vm->recursion_limit)
        note_depth_reached(vm);
}

void note_depth_reached(Vm *vm)
{
    if (vm->stand_ins.inside.deepest)
        warn(vm, vm->stand_ins.inside.deepest->depth);
}

void note_maker_inspected(Vm *vm, uint32_t maker)
{
    if (maker && !in_library(vm))
        warn(vm, uses(vm)[maker - 1].stand_in->objects);
}

void note_object_inspected(Vm *vm, Object *object)
{
    /* A tuple is its length, whoever made it. */
    if (has_collector_link(object->type) && !is_shared(object) && !is_exact(object, TYPE_TUPLE))
        note_maker_inspected(vm, collector_link(object)->maker);
}

void note_instance_freed(Vm *vm, uint32_t maker)
{
    if (maker)
        uses(vm)[maker - 1].pending |= ASPECT_GARBAGE;
}

void note_frame_inspected(Vm *vm, const StandIn *stand_in)
{
    if (stand_in)
        warn(vm, stand_in->frames);
}

void note_traced_import(Vm *vm, const StandIn *stand_in)
{
    use_of(vm, stand_in)->pending |= TRACED_IMPORT;
}

bool stand_ins_warn(Vm *vm, unsigned aspect)
{
    bool warned = false;
    for (const Use *use = uses(vm); use && use < uses(vm) + use_count(vm); use++) {
        bool imported = aspect == ASPECT_TEMPORARIES && use->pending & TRACED_IMPORT;
        if (imported)
            warn(vm, use->stand_in->import);
        if (use->pending & aspect)
            warn(vm, aspect == ASPECT_GARBAGE ? use->stand_in->garbage : use->stand_in->temporaries);
        warned |= imported || use->pending & aspect;
    }
    return warned;
}

void stand_ins_forget(Vm *vm, unsigned aspect)
{
    for (size_t index = 0; index < use_count(vm); index++)
        uses(vm)[index].pending &= ~(aspect == ASPECT_TEMPORARIES ? aspect | TRACED_IMPORT : aspect);
}
