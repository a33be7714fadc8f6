/* The birth and death of objects. */
#include "objects/class/class.h"
#include "objects/class/lifetime.h"
#include "objects/trace/trace.h"

#include <string.h>

/* Beyond this depth dead objects wait their turn, as in CPython's trashcan. */
enum { DEEPEST_DESTRUCTION = 50 };

/* Shared objects that have no count of their own all use the first. */
enum { UNCOUNTED_SHARED = ~0 };

static size_t host_prefix(const Type *type)
{
    return (size_t)type->extra_bytes + (has_collector_link(type) ? sizeof(CollectorLink) : 0);
}

/* The host piece is labelled with the object's place in it, so that objects_visit_all needs no list. */
static Object *place_object(Vm *vm, Type *type, size_t host_bytes)
{
    size_t prefix = type ? host_prefix(type) : sizeof(CollectorLink);
    size_t bytes = prefix + (host_bytes < PTRDIFF_MAX / 2 ? host_bytes : PTRDIFF_MAX / 2); /* too much for any budget */
    char *memory = memset(host_allocate(vm->heap, bytes), 0, bytes);
    host_label(memory, (uint32_t)prefix + 1);
    Object *object = (Object *)(memory + prefix);
    object->type = type;
    object->kind = type ? (uint8_t)type->instance_kind : KIND_TYPE;
    object->refcount = 1;
    return object;
}

static void *host_memory_of(Object *object)
{
    return (char *)object - host_prefix(object->type);
}

void *object_new_shared(Vm *vm, Type *type, size_t host_bytes, int64_t simulated_bytes)
{
    Object *object = place_object(vm, type, host_bytes);
    object->block = block_static(vm->heap, simulated_bytes);
    object->refcount = UNCOUNTED_SHARED;
    return object;
}

void *object_new_reusing(Vm *vm, Type *type, size_t host_bytes, int64_t body_bytes, FreelistId freelist)
{
    if (vm->born_shared)
        return object_new_shared(vm, type, host_bytes, type->header_bytes + body_bytes);
    Object *object = place_object(vm, type, host_bytes);
    int64_t bytes = type->header_bytes + body_bytes;
    object->block =
        freelist == FREELIST_NONE ? block_allocate(vm->heap, bytes) : freelist_take(vm->heap, freelist, bytes);
    object->freelist = (uint8_t)freelist;
    if (type->flags & TYPE_COLLECTABLE) {
        if (object->block.origin != ORIGIN_FREELIST)
            collector_count(vm, 1);
        collector_track(vm, object);
        collector_link(object)->maker = vm->stand_ins.inside.maker;
    }
    if (vm->trace)
        trace_birth(vm, object);
    return object;
}

void *object_new_sized(Vm *vm, Type *type, size_t host_bytes, int64_t body_bytes)
{
    if (type->id != TYPE_CLASS)
        return object_new_reusing(vm, type, host_bytes, body_bytes, FREELIST_NONE);
    Object *instance = object_new_reusing(vm, type, host_bytes, body_bytes + instance_reserve(vm, type), FREELIST_NONE);
    retain(vm, &type->object);
    collector_link(instance)->maker = type->maker ? type->maker : vm->stand_ins.inside.maker;
    instance_start(vm, instance);
    return instance;
}

void *object_new(Vm *vm, Type *type, size_t host_bytes)
{
    return object_new_sized(vm, type, host_bytes, type->basic_size);
}

void object_resize_block(Vm *vm, Object *object, int64_t body_bytes)
{
    if (!is_shared(object))
        object->block = block_resize(vm->heap, object->block, object->type->header_bytes + body_bytes);
}

void *object_resize_host(Vm *vm, Object *object, size_t host_bytes)
{
    bool tracked = object->flags & FLAG_TRACKED;
    size_t prefix = host_prefix(object->type);
    if (tracked)
        collector_untrack(vm, object);
    object = (Object *)((char *)host_resize_array(vm->heap, host_memory_of(object), prefix + host_bytes, 1) + prefix);
    if (tracked)
        collector_track(vm, object);
    return object;
}

/* True if its block went to a freelist. */
static bool dismantle(Vm *vm, Object *object)
{
    Type *type = object->type;
    if (type->slots.clear)
        type->slots.clear(vm, object);
    bool kept = freelist_give(vm->heap, (FreelistId)object->freelist, object->block);
    if (!kept && type->flags & TYPE_COLLECTABLE)
        collector_count(vm, -1);
    host_free(vm->heap, host_memory_of(object));
    if (type->id == TYPE_CLASS)
        release(vm, &type->object);
    return kept;
}

static void dismantle_traced(Vm *vm, Object *object)
{
    Death death = trace_dying(vm, object);
    trace_death(vm, &death, dismantle(vm, object));
}

/* Releases differ in how deep they go before the rest has to wait, and the oldest may leave it waiting for good. */
static void note_deep_death(Vm *vm, const Object *object)
{
    enum { SHALLOWEST_WAIT = 24 };
    bool may_wait = vm->doomed.length || (vm->destroy_depth >= SHALLOWEST_WAIT && vm->rules->postponed_deaths_linger);
    if (may_wait && (object->type->class || object->flags & FLAG_WEAKLY_HELD))
        raise_caveat(
            vm->heap, "deep_release",
            "CPython frees deeply nested objects in batches, so their finalizers may run in another order, or later.");
}

static void finish_off(Vm *vm, Object *object)
{
    if (object->type->slots.finalize || object->flags & FLAG_WEAKLY_HELD) {
        note_deep_death(vm, object);
        if (!object_last_rites(vm, object))
            return;
    }
    if (object->flags & FLAG_TRACKED)
        collector_untrack(vm, object);
    if (vm->trace)
        dismantle_traced(vm, object);
    else
        dismantle(vm, object);
}

/* A waiting object is kept alive, since a weak reference or the collector may still find it. */
static void postpone(Vm *vm, Object *object)
{
    object->refcount = 1;
    *BUFFER_PUSH(&vm->doomed, Object *) = object;
}

static void destroy_postponed(Vm *vm)
{
    while (vm->doomed.length) {
        Object *object = BUFFER_ITEMS(&vm->doomed, Object *)[BUFFER_COUNT(&vm->doomed, Object *) - 1];
        buffer_truncate(&vm->doomed, vm->doomed.length - sizeof(Object *));
        release(vm, object);
    }
}

void object_destroy(Vm *vm, Object *object)
{
    if (vm->destroy_depth >= DEEPEST_DESTRUCTION && object->type->slots.traverse) {
        postpone(vm, object);
        return;
    }
    vm->destroy_depth++;
    finish_off(vm, object);
    if (vm->doomed.length && vm->destroy_depth == 1)
        destroy_postponed(vm);
    vm->destroy_depth--;
}

void object_make_immortal(Vm *vm, Object *object)
{
    if (is_shared(object) || object->flags & FLAG_IMMORTAL)
        return;
    object->flags |= FLAG_IMMORTAL;
    if (object->flags & FLAG_TRACKED)
        collector_untrack(vm, object);
    vm_keep(vm, retain(vm, object));
}

/* All heaps share these, but CPython allocates them as it starts and counts their references like any others. */
static bool is_made_at_start_up(const Object *object)
{
    switch (object->type->id) {
    case TYPE_BUILTIN:
    case TYPE_METHOD_DESCRIPTOR:
    case TYPE_CLASS_METHOD_DESCRIPTOR:
    case TYPE_GETSET_DESCRIPTOR:
    case TYPE_MEMBER_DESCRIPTOR:
    case TYPE_SLOT_WRAPPER:
    case TYPE_FLOAT:
        return true;
    default:
        return false;
    }
}

bool object_is_immortal(const Vm *vm, const Object *object)
{
    return object->flags & FLAG_IMMORTAL ||
           (vm->rules->immortal_count && object->refcount == UNCOUNTED_SHARED && !is_made_at_start_up(object));
}

uint64_t object_address(const Vm *vm, const Object *object)
{
    return block_address(vm->heap, object->block) + (is_shared(object) ? 0 : (uint64_t)object->type->header_bytes);
}

void object_traverse(Object *object, Visitor *visitor)
{
    if (object->type->id == TYPE_CLASS)
        visit(visitor, &object->type->object);
    if (object->type->slots.traverse)
        object->type->slots.traverse(object, visitor);
}

static void visit_labelled(void *memory, uint32_t label, void *visitor)
{
    visit(visitor, (Object *)((char *)memory + label - 1));
}

void objects_visit_all(Visitor *visitor)
{
    host_each_labelled(visitor->vm->heap, visit_labelled, visitor);
}
