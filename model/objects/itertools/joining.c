/* The tools that join iterators, or neighbouring items. */
#include "objects/itertools/tool.h"

#include "objects/sequence/tuple.h"

typedef struct Chain {
    Object object;
    Object *active, *source;
} Chain;

HOLDS_REFERENCES(chain, Chain, &self->active, &self->source)

static Object *chain_from_iterable(Vm *vm, Object *class, const Call *call)
{
    Object *source = object_iterate(vm, call->values[0]);
    if (!source)
        return NULL;
    Chain *chain = object_new(vm, as_type(class), sizeof(Chain));
    chain->source = source;
    return &chain->object;
}

static Object *chain_create(Vm *vm, Type *type, const Call *call)
{
    if (call->name_count > 0)
        return raise_error(vm, TYPE_TYPE_ERROR, "chain() takes no keyword arguments");
    HELD(iterables, tuple_from_items(vm, call->values, (int64_t)call->count));
    return chain_from_iterable(vm, &type->object, POSITIONAL(iterables));
}

static Object *chain_next(Vm *vm, Object *self)
{
    Chain *chain = (Chain *)self;
    for (;;) {
        Object *item = next_or_drop(vm, &chain->active);
        if (item || vm->exception)
            return item;
        HELD(iterable, next_or_drop(vm, &chain->source));
        Object *iterator = iterable ? object_iterate(vm, iterable) : NULL;
        if (!iterator) {
            replace(vm, &chain->source, NULL);
            return NULL;
        }
        replace(vm, &chain->active, iterator);
    }
}

const TypeSpec chain_spec = {
    TOOL("chain", LAYOUT_CHAIN),
    .slots = {TOOL_SLOTS(chain)},
    .methods = (const Method[]){{"from_iterable", chain_from_iterable, "iterable /", METHOD_CLASS}, {0}},
};

typedef struct ZipLongest {
    Object object;
    Object *iterators, *result, *filler;
} ZipLongest;

HOLDS_REFERENCES(zip_longest, ZipLongest, &self->iterators, &self->result, &self->filler)

static Object *zip_longest_create(Vm *vm, Type *type, const Call *call)
{
    Object *filler;
    if (!bind_keywords(vm, "zip_longest", "fillvalue?", call, &filler))
        return NULL;
    Object *iterators = iterators_for(vm, call->values, call->count, NULL);
    if (!iterators)
        return NULL;
    Object *result = blank_tuple(vm, (int64_t)call->count);
    ZipLongest *zip = object_new(vm, type, sizeof(ZipLongest));
    *zip = (ZipLongest){zip->object, iterators, result, filler ? retain(vm, filler) : none(vm)};
    return &zip->object;
}

static Object *zip_longest_next(Vm *vm, Object *self)
{
    ZipLongest *zip = (ZipLongest *)self;
    return next_padded(vm, zip->iterators, zip->result, zip->filler);
}

const TypeSpec zip_longest_spec = {
    TOOL("zip_longest", LAYOUT_ZIP_LONGEST),
    .old_name = "itertools.izip_longest",
    .slots = {TOOL_SLOTS(zip_longest)},
};

typedef struct Accumulate {
    Object object;
    Object *function, *total, *iterator, *initial;
} Accumulate;

HOLDS_REFERENCES(accumulate, Accumulate, &self->function, &self->total, &self->iterator, &self->initial)

static Object *accumulate_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[3] = {0};
    const char *signature = vm->rules->accumulate_takes_initial ? "iterable func? * initial?" : "iterable func?";
    Object *iterator = bind_arguments(vm, "accumulate", signature, call, given) ? object_iterate(vm, given[0]) : NULL;
    if (!iterator)
        return NULL;
    Accumulate *accumulate = object_new(vm, type, sizeof(Accumulate));
    accumulate->iterator = iterator;
    accumulate->function = is_absent(given[1]) ? NULL : retain(vm, given[1]);
    accumulate->initial = is_absent(given[2]) ? NULL : retain(vm, given[2]);
    return &accumulate->object;
}

/* CPython has None in place of an initial value that is absent or used. */
static void accumulate_traverse_with_none(Object *self, Visitor *visitor)
{
    accumulate_traverse(self, visitor);
    if (visitor->as_cpython && !((Accumulate *)self)->initial && visitor->vm->rules->accumulate_takes_initial)
        visit(visitor, visitor->vm->world->none);
}

static void accumulate_adjust(UNUSED const Profile *profile, Type *type)
{
    type->slots.traverse = accumulate_traverse_with_none;
}

static Object *accumulate_next(Vm *vm, Object *self)
{
    Accumulate *accumulate = (Accumulate *)self;
    HELD(item, accumulate->initial ? take(&accumulate->initial) : iterator_step(vm, accumulate->iterator));
    if (item && accumulate->total) {
        HELD(total, retain(vm, accumulate->total));
        replace(vm, &item,
                accumulate->function ? call_object(vm, accumulate->function, POSITIONAL(total, item))
                                     : object_binary(vm, total, item, BINARY_ADD));
    }
    if (item)
        replace(vm, &accumulate->total, retain(vm, item));
    return take(&item);
}

const TypeSpec accumulate_spec = {TOOL("accumulate", LAYOUT_ACCUMULATE), .slots = {TOOL_SLOTS(accumulate)},
                                  .adjust = accumulate_adjust};

typedef struct Pairwise {
    Object object;
    Object *iterator, *previous, *result;
} Pairwise;

HOLDS_REFERENCES(pairwise, Pairwise, &self->iterator, &self->previous, &self->result)

static Object *pairwise_create(Vm *vm, Type *type, const Call *call)
{
    Object *iterable;
    bool bound = bind_arguments(vm, "pairwise", "iterable /", call, &iterable);
    Object *iterator = bound ? object_iterate(vm, iterable) : NULL;
    if (!iterator)
        return NULL;
    Pairwise *pairwise = object_new(vm, type, sizeof(Pairwise));
    pairwise->iterator = iterator;
    pairwise->result = vm->rules->pairwise_reuses_tuple ? blank_tuple(vm, 2) : NULL;
    return &pairwise->object;
}

static Object *pairwise_next(Vm *vm, Object *self)
{
    Pairwise *pairwise = (Pairwise *)self;
    HELD(first, pairwise->previous ? take(&pairwise->previous) : next_or_drop(vm, &pairwise->iterator));
    Object *second = first ? next_or_drop(vm, &pairwise->iterator) : NULL;
    if (!second)
        return NULL;
    replace(vm, &pairwise->previous, retain(vm, second));
    if (pairwise->result)
        return yield_tuple(vm, pairwise->result, (Object *[]){take(&first), second});
    return tuple_take_pair(vm, take(&first), second);
}

const TypeSpec pairwise_spec = {TOOL("pairwise", LAYOUT_PAIRWISE), .slots = {TOOL_SLOTS(pairwise)}};

typedef struct Batched {
    Object object;
    Object *iterator;
    int64_t size;
    bool strict;
} Batched;

HOLDS_REFERENCES(batched, Batched, &self->iterator)

static Object *batched_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[3] = {0};
    int64_t size;
    if (!bind_arguments(vm, "batched", vm->rules->batched_takes_strict ? "iterable n * strict?" : "iterable n", call,
                        given) ||
        !object_to_size(vm, given[1], TYPE_OVERFLOW_ERROR, &size))
        return NULL;
    if (size < 1)
        return raise_error(vm, TYPE_VALUE_ERROR, "n must be at least one");
    Truth strict = given[2] ? object_truth(vm, given[2]) : TRUTH_NO;
    Object *iterator = strict == TRUTH_ERROR ? NULL : object_iterate(vm, given[0]);
    if (!iterator)
        return NULL;
    Batched *batched = object_new(vm, type, sizeof(Batched));
    *batched = (Batched){batched->object, iterator, size, strict};
    return &batched->object;
}

static Object *batched_next(Vm *vm, Object *self)
{
    Batched *batched = (Batched *)self;
    SCRATCH(batch, vm->heap);
    int64_t count = 0;
    for (Object *item; count < batched->size && (item = next_or_drop(vm, &batched->iterator)); count++)
        *BUFFER_PUSH(&batch, Object *) = item;
    if (batched->strict && count > 0 && count < batched->size && !vm->exception)
        raise_error(vm, TYPE_VALUE_ERROR, "batched(): incomplete batch");
    if (count > 0 && !vm->exception)
        return tuple_take_items(vm, BUFFER_ITEMS(&batch, Object *), count);
    items_release(vm, BUFFER_ITEMS(&batch, Object *), count);
    return NULL;
}

const TypeSpec batched_spec = {TOOL("batched", LAYOUT_BATCHED), .slots = {TOOL_SLOTS(batched)}};
