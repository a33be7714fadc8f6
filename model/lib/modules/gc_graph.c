#include "lib/modules/gc_graph.h"

#include "objects/class/instance/instance.h"
#include "objects/class/lifetime/collection.h"
#include "objects/function/frame.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"

#include <stdio.h>
#include <string.h>

/* The program must not get hold of what is still being built, nor of a dict that all heaps share. */
static bool may_be_shown(Vm *vm, Object *object)
{
    if (is_type(object))
        return as_type(object)->mro;
    if (is_shared(object))
        return !is_dict(object) && !is_list(object);
    int64_t length = is_tuple(object) || is_list(object) ? sequence_length(object) : 0;
    charge(vm->heap, length / 4 + 1);
    for (int64_t i = 0; i < length; i++)
        if (!sequence_items(object)[i])
            return false;
    return object->refcount > 0;
}

static void visit_backwards(Object *sequence, Visitor *visitor)
{
    for (int64_t i = sequence_length(sequence); i-- > 0;)
        visit(visitor, sequence_items(sequence)[i]);
}

static void visit_bounds(const Slice *slice, Visitor *visitor)
{
    visit(visitor, slice->start);
    visit(visitor, slice->stop);
    visit(visitor, slice->step);
}

static bool is_made_on_heap(const Vm *vm, const Type *type)
{
    char module[32];
    snprintf(module, sizeof module, " %.*s ", (int)strcspn(type->name, "."), type->name);
    return type->id != TYPE_ORDERED_DICT && strstr(vm->rules->modules_with_heap_types, module);
}

/* Visits what CPython's tp_traverse does, and in its order. */
static void visit_referents(Object *object, Visitor *visitor)
{
    Type *builtin = builtin_base(object->type);
    if (!(object->type->flags & TYPE_COLLECTABLE) || (is_type(object) && is_shared(object)))
        return;
    if (is_old_style(object->type))
        visit(visitor, &object->type->object);
    instance_traverse_fields(object, visitor);
    if (object->type->class ? !is_old_style(object->type) : is_made_on_heap(visitor->vm, builtin))
        visit(visitor, &object->type->object);
    if (is_list(object) || (is_tuple(object) && builtin->id != TYPE_STRUCT_TIME))
        visit_backwards(object, visitor);
    else if (is_slice(object))
        visit_bounds((Slice *)object, visitor);
    else if (builtin->slots.traverse && builtin->flags & TYPE_COLLECTABLE)
        builtin->slots.traverse(object, visitor);
}

/* Whether it holds parts of the interpreter that the model keeps in another form. */
static bool holds_machinery(const Object *object)
{
    static const TypeId machinery[] = {TYPE_FUNCTION,  TYPE_BUILTIN,   TYPE_MODULE,          TYPE_FRAME,
                                       TYPE_GENERATOR, TYPE_COROUTINE, TYPE_ASYNC_GENERATOR, TYPE_TRACEBACK};
    for (size_t i = 0; i < COUNT_OF(machinery); i++)
        if (is_exact(object, machinery[i]))
            return true;
    return is_type(object) && !is_shared(object);
}

typedef struct Listing {
    Visitor visitor;
    Object *list;
} Listing;

static void add_to_listing(Visitor *visitor, Object *object)
{
    charge(visitor->vm->heap, 3);
    if (may_be_shown(visitor->vm, object))
        list_append(visitor->vm, ((Listing *)visitor)->list, object);
}

Object *gc_get_referents(Vm *vm, UNUSED Object *self, const Call *call)
{
    Listing listing = {{add_to_listing, vm, .as_cpython = true}, list_new(vm, 0)};
    for (size_t i = 0; i < call->count; i++) {
        if (holds_machinery(call->values[i]))
            raise_caveat(vm->heap, "interpreter_objects",
                         "Functions, classes, modules and frames refer to objects of the interpreter's own, which are "
                         "not all modelled.");
        note_object_inspected(vm, call->values[i]);
        if (is_a(vm, call->values[i], TYPE_TEXT_WRAPPER))
            raise_caveat(vm->heap, "stand_in", ((StandIn)STAND_IN("io")).objects);
        visit_referents(call->values[i], &listing.visitor);
    }
    return listing.list;
}

typedef bool Filter(Vm *vm, Object *object, const Call *call);

/* Youngest first. The globals of __main__ were made at start-up, so they are old and come last. */
static Object *list_tracked(Vm *vm, int first, int last, Filter *wanted, const Call *call)
{
    /* Objects that have been emptied, and are not yet freed, are still on the lists. */
    if (collector_of(vm)->running || vm->doomed.length)
        unsupported(vm->heap, "listing the collector's objects while it is freeing some");
    Object *list = list_new(vm, 0);
    for (int generation = first; generation <= last; generation++) {
        FOR_EACH_LINK (link, &collector_of(vm)->generations[generation].objects) {
            Object *object = linked_object(link);
            charge(vm->heap, 12); /* the list is scattered, so most links miss the cache */
            if (object != list && object != vm->globals && may_be_shown(vm, object) && wanted(vm, object, call))
                list_append(vm, list, object);
        }
    }
    if (last == OLDEST_GENERATION && wanted(vm, vm->globals, call))
        list_append(vm, list, vm->globals);
    return list;
}

typedef struct Search {
    Visitor visitor;
    const Call *targets;
    bool found;
} Search;

static void look_for_targets(Visitor *visitor, Object *object)
{
    Search *search = (Search *)visitor;
    charge(visitor->vm->heap, (int64_t)search->targets->count);
    for (size_t i = 0; i < search->targets->count; i++)
        search->found |= object == search->targets->values[i];
}

static bool refers_to_argument(Vm *vm, Object *object, const Call *call)
{
    Search search = {{look_for_targets, vm, .as_cpython = true}, call};
    bool is_argument_tuple = is_tuple(object) && as_tuple(object)->items == call->values;
    if (!is_argument_tuple)
        visit_referents(object, &search.visitor);
    return search.found;
}

Object *gc_get_referrers(Vm *vm, UNUSED Object *self, const Call *call)
{
    bool uncertain = vm->rules->running_frames_are_tracked && vm->frame && vm->frame->function;
    for (size_t i = 0; i < call->count; i++)
        uncertain |=
            is_shared(call->values[i]) || call->values[i]->flags & FLAG_CONSTANT || holds_machinery(call->values[i]);
    if (uncertain)
        raise_caveat(vm->heap, "interpreter_objects",
                     "Objects of the interpreter's own, which are not modelled, may refer to this one too.");
    Object *referrers = list_tracked(vm, 0, OLDEST_GENERATION, refers_to_argument, call);
    for (int64_t index = 0; index < sequence_length(referrers); index++)
        note_object_inspected(vm, sequence_items(referrers)[index]);
    if (vm->rules->every_collection_is_full && sequence_length(referrers) > 1)
        raise_caveat(vm->heap, "order_by_address",
                     "A free-threaded build lists the referrers in the order in which they lie in memory.");
    return referrers;
}

static bool anything(UNUSED Vm *vm, UNUSED Object *object, UNUSED const Call *call)
{
    return true;
}

Object *gc_get_objects(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t generation = 0;
    bool all = is_absent(call->values[0]);
    if (!all && !object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &generation))
        return NULL;
    if (generation < 0 || generation > OLDEST_GENERATION)
        return raise_error(vm, TYPE_VALUE_ERROR,
                           "generation parameter must be less than the number of available generations (3)");
    raise_caveat(vm->heap, "start_up_objects",
                 "The real list also holds thousands of objects made at start-up. Counts of the program's own classes "
                 "are not affected.");
    return list_tracked(vm, (int)generation, all ? OLDEST_GENERATION : (int)generation, anything, call);
}
