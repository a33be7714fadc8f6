/* The tools that pass on some of an iterator's items, or what a function makes of them. */
#include "objects/itertools/tool.h"

/* dropwhile, takewhile, filterfalse and starmap. */
typedef struct Applier {
    Object object;
    Object *function, *iterator;
    bool failed; /* the test has been false */
} Applier;

HOLDS_REFERENCES(applier, Applier, &self->function, &self->iterator)

static Object *applier_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[2];
    bool bound = bind_arguments(vm, type->name, "function iterable /", call, given);
    Object *iterator = bound ? object_iterate(vm, given[1]) : NULL;
    if (!iterator)
        return NULL;
    Applier *applier = object_new(vm, type, sizeof(Applier));
    applier->function = retain(vm, given[0]);
    applier->iterator = iterator;
    return &applier->object;
}

static Object *filterfalse_next(Vm *vm, Object *self)
{
    Applier *applier = (Applier *)self;
    for (;;) {
        HELD(item, iterator_step(vm, applier->iterator));
        Truth passes = item ? passes_test(vm, applier->function, item) : TRUTH_ERROR;
        if (passes != TRUTH_YES)
            return passes == TRUTH_NO ? take(&item) : NULL;
    }
}

static Object *dropwhile_next(Vm *vm, Object *self)
{
    Applier *applier = (Applier *)self;
    Object *item = applier->failed ? iterator_step(vm, applier->iterator) : filterfalse_next(vm, self);
    applier->failed |= item != NULL;
    return item;
}

static Object *takewhile_next(Vm *vm, Object *self)
{
    Applier *applier = (Applier *)self;
    HELD(item, applier->failed ? NULL : iterator_step(vm, applier->iterator));
    Truth passes = item ? passes_test(vm, applier->function, item) : TRUTH_ERROR;
    applier->failed |= passes == TRUTH_NO;
    return passes == TRUTH_YES ? take(&item) : NULL;
}

static Object *starmap_next(Vm *vm, Object *self)
{
    Applier *applier = (Applier *)self;
    HELD(item, iterator_step(vm, applier->iterator));
    HELD(arguments, item ? tuple_from_iterable(vm, item) : NULL);
    return arguments ? call_unpacked(vm, applier->function, arguments, NULL) : NULL;
}

#define APPLIER_SLOTS(step)                                                                                            \
    .clear = applier_clear, .traverse = applier_traverse, .explain = explain_iterator, .create = applier_create,       \
    .iterate = iterate_self, .next = (step)

const TypeSpec filterfalse_spec = {
    TOOL("filterfalse", LAYOUT_FILTER),
    .old_name = "itertools.ifilterfalse",
    .slots = {APPLIER_SLOTS(filterfalse_next)},
};
const TypeSpec dropwhile_spec = {TOOL("dropwhile", LAYOUT_DROPWHILE), .slots = {APPLIER_SLOTS(dropwhile_next)}};
const TypeSpec takewhile_spec = {TOOL("takewhile", LAYOUT_TAKEWHILE), .slots = {APPLIER_SLOTS(takewhile_next)}};
const TypeSpec starmap_spec = {TOOL("starmap", LAYOUT_FILTER), .slots = {APPLIER_SLOTS(starmap_next)}};

typedef struct Compress {
    Object object;
    Object *data, *selectors;
} Compress;

HOLDS_REFERENCES(compress, Compress, &self->data, &self->selectors)

static Object *compress_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[2];
    HELD(data, bind_arguments(vm, "compress", "data selectors", call, given) ? object_iterate(vm, given[0]) : NULL);
    Object *selectors = data ? object_iterate(vm, given[1]) : NULL;
    if (!selectors)
        return NULL;
    Compress *compress = object_new(vm, type, sizeof(Compress));
    compress->data = take(&data);
    compress->selectors = selectors;
    return &compress->object;
}

static Object *compress_next(Vm *vm, Object *self)
{
    for (;;) {
        HELD(item, iterator_step(vm, ((Compress *)self)->data));
        HELD(selector, item ? iterator_step(vm, ((Compress *)self)->selectors) : NULL);
        Truth selected = selector ? object_truth(vm, selector) : TRUTH_ERROR;
        if (selected != TRUTH_NO)
            return selected == TRUTH_YES ? take(&item) : NULL;
    }
}

const TypeSpec compress_spec = {TOOL("compress", LAYOUT_COMPRESS), .slots = {TOOL_SLOTS(compress)}};

typedef struct Islice {
    Object object;
    Object *iterator;
    int64_t next, stop, step, passed;
} Islice;

HOLDS_REFERENCES(islice, Islice, &self->iterator)

/* Leaves `value` as it is for None. False, perhaps with an exception, unless it is a number from `least` on. */
static bool read_position(Vm *vm, Object *given, int64_t least, int64_t *value)
{
    return is_absent(given) || (object_to_size(vm, given, TYPE_OVERFLOW_ERROR, value) && *value >= least);
}

static Object *raise_bad_position(Vm *vm, const char *message)
{
    error_dismiss(vm, TYPE_BASE_EXCEPTION);
    return raise_error(vm, TYPE_VALUE_ERROR, "%s", message);
}

static Object *islice_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[4];
    int64_t start = 0, stop = INT64_MAX, step = 1;
    if (!bind_arguments(vm, "islice", "iterable start stop? step? /", call, given))
        return NULL;
    if (!read_position(vm, given[2] ? given[2] : given[1], 0, &stop))
        return raise_bad_position(vm, "Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize.");
    if (!read_position(vm, given[2] ? given[1] : NULL, 0, &start))
        return raise_bad_position(vm, "Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.");
    if (!read_position(vm, given[3], 1, &step))
        return raise_bad_position(vm, "Step for islice() must be a positive integer or None.");
    Object *iterator = object_iterate(vm, given[0]);
    if (!iterator)
        return NULL;
    Islice *islice = object_new(vm, type, sizeof(Islice));
    *islice = (Islice){islice->object, iterator, start, stop, step};
    return &islice->object;
}

static Object *islice_step(Vm *vm, Islice *islice)
{
    HELD(iterator, retain_optional(vm, islice->iterator));
    Object *item = iterator ? iterator_step(vm, iterator) : NULL;
    if (!item)
        replace(vm, &islice->iterator, NULL);
    return item;
}

static Object *islice_next(Vm *vm, Object *self)
{
    Islice *islice = (Islice *)self;
    for (; islice->passed < islice->next; islice->passed++) {
        HELD(skipped, islice_step(vm, islice));
        if (!skipped)
            return NULL;
    }
    if (islice->passed >= islice->stop)
        islice_clear(vm, self);
    Object *item = islice_step(vm, islice);
    if (item) {
        islice->passed++;
        islice->next += smaller(islice->step, islice->stop - islice->next);
    }
    return item;
}

const TypeSpec islice_spec = {TOOL("islice", LAYOUT_ISLICE), .slots = {TOOL_SLOTS(islice)}};
