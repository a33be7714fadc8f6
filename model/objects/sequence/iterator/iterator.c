#include "objects/sequence/iterator/iterator.h"

#include "objects/mapping/dict.h"
#include "objects/sequence/tuple.h"
#include "objects/text/text.h"

#include <inttypes.h>

Object *iterators_for(Vm *vm, Object *const *iterables, size_t count, const char *function)
{
    HELD(iterators, blank_tuple(vm, (int64_t)count));
    charge(vm->heap, (int64_t)count);
    for (size_t i = 0; i < count; i++) {
        Object *iterator = object_iterate(vm, iterables[i]);
        if (!iterator && function && vm->rules->zip_error_numbers_argument && error_dismiss(vm, TYPE_TYPE_ERROR))
            raise_error(vm, TYPE_TYPE_ERROR, "%s argument #%zu must support iteration", function, i + 1);
        if (!iterator)
            return NULL;
        replace(vm, &as_tuple(iterators)->items[i], iterator);
    }
    return take(&iterators);
}

Object *blank_tuple(Vm *vm, int64_t length)
{
    Object *tuple = tuple_new(vm, length);
    items_repeat(vm, as_tuple(tuple)->items, &vm->world->none, 1, length);
    return tuple;
}

Object *tuple_to_fill(Vm *vm, Object *kept, int64_t length)
{
    if (!kept || kept->refcount != 1)
        return blank_tuple(vm, length);
    tuple_recycle(vm, kept);
    return retain(vm, kept);
}

Object *yield_tuple(Vm *vm, Object *kept, Object *const *items)
{
    Object *tuple = tuple_to_fill(vm, kept, as_tuple(kept)->length);
    charge(vm->heap, as_tuple(tuple)->length);
    for (int64_t i = 0; i < as_tuple(tuple)->length; i++)
        replace(vm, &as_tuple(tuple)->items[i], items[i]);
    return tuple;
}

static void raise_uneven(Vm *vm, const char *function, int64_t index, const char *how)
{
    raise_error(vm, TYPE_VALUE_ERROR, "%s() argument %" PRId64 " is %s than argument%s%" PRId64, function, index + 1,
                how, index == 1 ? " " : "s 1-", index);
}

/* Under `strict`, the iterator that has ended must be the first, and the others must end with it. */
static void check_all_ended(Vm *vm, const Tuple *iterators, int64_t ended, const char *function)
{
    if (ended > 0) {
        raise_uneven(vm, function, ended, "shorter");
        return;
    }
    for (int64_t i = 1; i < iterators->length && !vm->exception; i++) {
        HELD(extra, iterator_next(vm, iterators->items[i]));
        if (extra)
            raise_uneven(vm, function, i, "longer");
    }
}

Object *next_of_each(Vm *vm, Object *iterators, Object *kept, const char *strict_function)
{
    Tuple *sources = as_tuple(iterators);
    if (sources->length == 0)
        return NULL;
    HELD(tuple, tuple_to_fill(vm, kept, sources->length));
    for (int64_t i = 0; i < sources->length; i++) {
        Object *item = iterator_step(vm, sources->items[i]);
        if (!item && strict_function && (!vm->exception || error_dismiss(vm, TYPE_STOP_ITERATION)))
            check_all_ended(vm, sources, i, strict_function);
        if (!item)
            return NULL;
        replace(vm, &as_tuple(tuple)->items[i], item);
    }
    return take(&tuple);
}

Object *next_padded(Vm *vm, Object *iterators, Object *kept, Object *filler)
{
    Tuple *sources = as_tuple(iterators);
    HELD(tuple, tuple_to_fill(vm, kept, sources->length));
    bool any = false;
    charge(vm->heap, sources->length);
    for (int64_t i = 0; i < sources->length; i++) {
        HELD(source, retain(vm, sources->items[i]));
        Object *item = is_none(source) ? NULL : iterator_next(vm, source);
        if (vm->exception)
            return NULL;
        if (!item)
            replace(vm, &sources->items[i], none(vm));
        any |= item != NULL;
        replace(vm, &as_tuple(tuple)->items[i], item ? item : retain(vm, filler));
    }
    return any ? take(&tuple) : NULL;
}

Truth passes_test(Vm *vm, Object *test, Object *item)
{
    if (is_none(test))
        return object_truth(vm, item);
    HELD(verdict, call_object(vm, test, POSITIONAL(item)));
    return verdict ? object_truth(vm, verdict) : TRUTH_ERROR;
}

void explain_iterator(Vm *vm, Object *self, Buffer *reasons)
{
    Measure measure = object_measure(vm, self, NULL);
    add_reason(reasons, "iterator_is_lazy", 0, NULL,
               "An iterator makes one item at a time and stores only where it has got to, so it is %" PRId64
               " bytes however many items are to come. What it draws them from is not counted.",
               measure.headers + measure.own);
}

Object *reduced_iterator(Vm *vm, const char *maker, Object *source, Object *state)
{
    HELD(held_state, state);
    HELD(name, name_new(vm, maker));
    HELD(arguments, tuple_from_items(vm, &source, 1));
    return tuple_from_items(vm, (Object *[]){dict_get_name(vm, vm->world->builtins, name), arguments, state},
                            state ? 3 : 2);
}
