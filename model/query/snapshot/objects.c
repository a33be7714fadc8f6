#include "query/snapshot/objects.h"

#include "lang/run/run.h"
#include "objects/class/lifetime/weak.h"
#include "objects/class/type/type.h"
#include "objects/text/text.h"
#include "objects/trace/preview.h"
#include "query/sizeof.h"
#include "query/snapshot/wording.h"

#include <inttypes.h>
#include <string.h>

/* Beyond its first links, an object draws on a store of so many references for each one that may be listed. */
enum { SPARE_REFERENCES = 10, STEPS_AN_OBJECT = 600, STEPS_A_REFERENCE = 100 };

static const char *kind_of(const Vm *vm, const Object *object)
{
    if (is_type(object))
        return "class";
    if (is_exact(object, TYPE_FUNCTION) || is_exact(object, TYPE_BUILTIN) || is_exact(object, TYPE_CACHED_FUNCTION))
        return "function";
    if (is_a(vm, object, TYPE_MODULE))
        return "module";
    if ((object->kind >= KIND_TUPLE && object->kind <= KIND_FROZENSET) || is_a(vm, object, TYPE_DEQUE))
        return "container";
    if (object->type->id == TYPE_CLASS || is_exact(object, TYPE_OBJECT))
        return "instance";
    bool is_value = object->kind >= KIND_INT && object->kind <= KIND_BYTEARRAY;
    return is_value || is_none(object) || is_exact(object, TYPE_RANGE) ? "value" : "other";
}

/* Only of what stores its items: the length of a proxy, say, may take Python code. */
static int64_t stored_length(Vm *vm, Object *object)
{
    const Slots *slots = &builtin_base(object->type)->slots;
    bool stores = slots->capacity || (object->kind >= KIND_STR && object->kind <= KIND_FROZENSET);
    return stores && slots->length ? slots->length(vm, object) : NOT_APPLICABLE;
}

static void describe_memory(Vm *vm, Object *object, SnapshotObject *described)
{
    const Slots *slots = &object->type->slots;
    described->length = stored_length(vm, object);
    described->capacity = slots->capacity ? slots->capacity(vm, object) : NOT_APPLICABLE;
    described->size = described->allocated = NOT_APPLICABLE;
    if (!has_known_size(object))
        return;
    Measure measure = object_measure(vm, object, NULL);
    described->size = measure.headers + measure.own;
    described->allocated = measure_allocated(&measure);
}

static void describe_count(Vm *vm, Object *object, SnapshotObject *described)
{
    described->immortal = object_is_immortal(vm, object);
    described->interned = object->kind == native_kind(vm) && text_is_interned(vm, object);
    bool is_known =
        described->immortal || !(count_depends_on_start_up(vm, object) || is_exact(object, TYPE_PLACEHOLDER));
    described->refcount = is_known ? visible_reference_count(vm, object) : NOT_APPLICABLE;
    described->borrowed = is_known && !described->immortal ? object->refcount - described->refcount : 0;
}

static void describe_way(Machine *machine, const Survey *survey, const Listed *listed, SnapshotObject *described)
{
    Vm *vm = machine->vm;
    const Way *way = survey_way(survey, listed->way);
    described->reachable = !census_garbage(&survey->census, listed->object);
    described->cycle = described->reachable ? NOT_APPLICABLE : way->cycle;
    if (way->before != NO_INDEX)
        described->parent = object_address(vm, survey_way(survey, way->before)->link.target);
    if (way->cycle != NO_INDEX)
        return;
    SCRATCH(path, vm->heap);
    write_path(survey, listed->way, &path);
    described->path = keep_buffer(machine, &path).data;
}

typedef struct Gathering {
    Machine *machine;
    const Survey *survey;
    Buffer references; /* of Reference */
    int64_t omitted;
    size_t spare;
} Gathering;

static bool take_room(Gathering *gathering)
{
    size_t count = BUFFER_COUNT(&gathering->references, Reference);
    if (count < FIRST_LINKS)
        return true;
    if (count >= 2 * gathering->survey->most || !gathering->spare)
        return false;
    gathering->spare--;
    return true;
}

static void gather_reference(void *context, const Link *link)
{
    Gathering *gathering = context;
    Vm *vm = gathering->machine->vm;
    if (link->hidden)
        return;
    /* Those that are given are the first ones, with no gaps. */
    uint64_t address = gathering->omitted ? 0 : survey_address(gathering->survey, link->target);
    if (!address || !take_room(gathering)) {
        gathering->omitted++;
        return;
    }
    charge(vm->heap, STEPS_A_REFERENCE);
    SCRATCH(label, vm->heap);
    write_label(vm, link, &label);
    *BUFFER_PUSH(&gathering->references, Reference) =
        (Reference){link_kind_name(link->kind), keep_buffer(gathering->machine, &label).data, address};
}

static void describe_references(Gathering *gathering, Object *object, SnapshotObject *described)
{
    gathering->omitted = 0;
    links_of_object(gathering->machine->vm, object, gather_reference, gathering);
    Object *referent = is_weak(object) ? as_weak(object)->target : NULL;
    if (referent && survey_address(gathering->survey, referent))
        *BUFFER_PUSH(&gathering->references, Reference) =
            (Reference){"weak", "()", survey_address(gathering->survey, referent)};
    described->references = BUFFER_ITEMS(&gathering->references, Reference);
    described->reference_count = BUFFER_COUNT(&gathering->references, Reference);
    described->omitted_references = gathering->omitted;
    keep_buffer(gathering->machine, &gathering->references);
}

static SnapshotObject describe_object(Machine *machine, Object *object)
{
    Vm *vm = machine->vm;
    charge(vm->heap, STEPS_AN_OBJECT);
    SCRATCH(preview, vm->heap);
    object_preview(vm, object, &preview);
    SnapshotObject described = {object_address(vm, object), keep_type_name(machine, object),
                                keep_buffer(machine, &preview).data, kind_of(vm, object), origin_of(object)};
    describe_memory(vm, object, &described);
    describe_count(vm, object, &described);
    return described;
}

SnapshotObject *describe_objects(Machine *machine, Survey *survey)
{
    Heap *heap = machine->vm->heap;
    SnapshotObject *objects = keep_memory(machine, host_allocate_array(heap, survey_count(survey), sizeof *objects));
    Gathering gathering = {machine, survey, {heap}, .spare = SPARE_REFERENCES * survey->most};
    for (size_t index = 0; index < survey_count(survey); index++) {
        const Listed *listed = survey_listed(survey, index);
        objects[index] = describe_object(machine, listed->object);
        describe_way(machine, survey, listed, &objects[index]);
        describe_references(&gathering, listed->object, &objects[index]);
        survey->truncated |= gathering.omitted > 0;
    }
    return objects;
}

/* The layout has our own count, which also takes in the references that CPython borrows. */
static void correct_count(Machine *machine, SizeofAnswer *answer, int64_t refcount)
{
    SCRATCH(text, machine->vm->heap);
    if (refcount == NOT_APPLICABLE)
        buffer_append_string(&text, "depends on start-up");
    else
        buffer_printf(&text, "%" PRId64, refcount);
    const char *value = keep_buffer(machine, &text).data;
    for (LayoutPart *part = (LayoutPart *)answer->layout; part < answer->layout + answer->part_count; part++)
        if (strcmp(part->name, "ob_refcnt") == 0 || strcmp(part->name, "ob_ref_local") == 0)
            part->value = value;
}

const SizeofAnswer *inspect_object(Machine *machine, Object *object, const SnapshotObject *described)
{
    Vm *vm = machine->vm;
    SizeofAnswer *answer = keep_memory(machine, host_allocate(vm->heap, sizeof *answer));
    *answer = (SizeofAnswer){.type = described->type,
                             .size = described->size,
                             .allocated = described->allocated,
                             .length = described->length,
                             .capacity = described->capacity,
                             .address = described->address,
                             .origin = described->origin};
    SCRATCH(reasons, vm->heap);
    if (has_known_size(object))
        describe_layout(machine, object, answer, &reasons);
    else
        add_reason(&reasons, "size_not_modelled", 0, NULL, "The size of this kind of object is not modelled.");
    if (!described->immortal)
        correct_count(machine, answer, described->refcount);
    answer->why = keep_reasons(machine, &reasons);
    return answer;
}
