/* Built-in functions that consume an iterable. */
#include "lib/builtins/builtins.h"

#include "objects/class/class.h"
#include "objects/generator/generator.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

static Object *builtin_iter(Vm *vm, Object *self UNUSED, const Call *call)
{
    if (!call->values[1])
        return object_iterate(vm, call->values[0]);
    if (!call->values[0]->type->slots.call)
        return raise_error(vm, TYPE_TYPE_ERROR, "iter(v, w): v must be callable");
    return callable_iterator_new(vm, call->values[0], call->values[1]);
}

static Object *builtin_next(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *iterator = call->values[0], *otherwise = call->values[1];
    Object *item = otherwise ? iterator_next(vm, iterator) : iterator_step(vm, iterator);
    if (item || vm->exception)
        return item;
    return otherwise ? retain(vm, otherwise) : raise_with(vm, TYPE_STOP_ITERATION, NULL);
}

/* `complaint` ends the TypeError for an object that lacks the method. */
static Object *call_asynchronous(Vm *vm, Object *object, const char *name, const char *complaint)
{
    HELD(key, name_new(vm, name));
    HELD(method, object_find_special(vm, object, key));
    if (method || vm->exception)
        return method ? call_object(vm, method, NO_ARGUMENTS) : NULL;
    return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not an async %s", type_name_of(object), complaint);
}

static Object *builtin_aiter(Vm *vm, Object *self UNUSED, const Call *call)
{
    HELD(iterator, call_asynchronous(vm, call->values[0], "__aiter__", "iterable"));
    HELD(name, name_new(vm, "__anext__"));
    if (iterator && !type_lookup(vm, iterator->type, name))
        return raise_error(vm, TYPE_TYPE_ERROR, "aiter() returned not an async iterator of type '%s'",
                           type_name_of(iterator));
    return take(&iterator);
}

static Object *builtin_anext(Vm *vm, Object *self UNUSED, const Call *call)
{
    HELD(awaitable, call_asynchronous(vm, call->values[0], "__anext__", "iterator"));
    return awaitable && call->values[1] ? defaulting_awaitable_new(vm, awaitable, call->values[1]) : take(&awaitable);
}

/* Whether some item's truth is `sought`. */
static Truth find_truth(Vm *vm, Object *iterable, Truth sought)
{
    HELD(iterator, object_iterate(vm, iterable));
    while (!vm->exception) {
        HELD(item, iterator_next(vm, iterator));
        if (!item)
            break;
        if (object_truth(vm, item) == sought)
            return TRUTH_YES;
    }
    return vm->exception ? TRUTH_ERROR : TRUTH_NO;
}

static Object *builtin_any(Vm *vm, Object *self UNUSED, const Call *call)
{
    return boolean_from_truth(vm, find_truth(vm, call->values[0], TRUTH_YES));
}

static Object *builtin_all(Vm *vm, Object *self UNUSED, const Call *call)
{
    Truth some_false = find_truth(vm, call->values[0], TRUTH_NO);
    return some_false == TRUTH_ERROR ? NULL : boolean(vm, !some_false);
}

typedef struct Extreme {
    Comparison beats;
    Object *key;
    Object *item, *rank; /* the best so far */
} Extreme;

static bool consider(Vm *vm, Object *item, void *context)
{
    Extreme *best = context;
    HELD(rank, best->key ? call_object(vm, best->key, POSITIONAL(item)) : retain(vm, item));
    if (!rank)
        return false;
    Truth better = best->item ? object_holds(vm, rank, best->rank, best->beats) : TRUTH_YES;
    if (better == TRUTH_YES) {
        replace(vm, &best->rank, take(&rank));
        replace(vm, &best->item, retain(vm, item));
    }
    return better != TRUTH_ERROR;
}

static Object *find_extreme(Vm *vm, const char *name, Comparison beats, const Call *call)
{
    enum { KEY, DEFAULT, OPTION_COUNT };
    Object *options[OPTION_COUNT] = {0};
    if (call->count == 0)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s expected at least 1 argument, got 0", name);
    if (call->name_count > 0 &&
        !bind_keywords(vm, name, vm->rules->extremes_take_default ? "key? default?" : "key?", call, options))
        return NULL;
    if (call->count > 1 && options[DEFAULT])
        return raise_error(vm, TYPE_TYPE_ERROR, "Cannot specify a default for %s() with multiple positional arguments",
                           name);

    Extreme best = {beats, is_absent(options[KEY]) && vm->rules->extremes_allow_none_key ? NULL : options[KEY]};
    bool finished = call->count > 1 || for_each(vm, call->values[0], consider, &best);
    for (size_t i = 0; call->count > 1 && finished && i < call->count; i++)
        finished = consider(vm, call->values[i], &best);
    release(vm, best.rank);
    HELD(item, best.item);
    if (!finished)
        return NULL;
    if (!item && !options[DEFAULT])
        return raise_error(vm, TYPE_VALUE_ERROR, "%s() %s", name, vm->rules->empty_extreme_message);
    return item ? take(&item) : retain(vm, options[DEFAULT]);
}

static Object *builtin_min(Vm *vm, Object *self UNUSED, const Call *call)
{
    return find_extreme(vm, "min", COMPARE_LT, call);
}

static Object *builtin_max(Vm *vm, Object *self UNUSED, const Call *call)
{
    return find_extreme(vm, "max", COMPARE_GT, call);
}

static Object *builtin_sorted(Vm *vm, Object *self UNUSED, const Call *call)
{
    if (call->count == 0 || (call->count > 1 && !vm->rules->sort_takes_cmp))
        return raise_error(vm, TYPE_TYPE_ERROR, "sorted expected 1 argument, got %zu", call->count);
    HELD(list, list_from_iterable(vm, call->values[0]));
    Call options = {call->values + 1, call->count - 1, call->names, call->name_count};
    return list && list_sort_as_called(vm, list, &options) ? take(&list) : NULL;
}

Object *builtin_reduce(Vm *vm, Object *self UNUSED, const Call *call)
{
    HELD(iterator, object_iterate(vm, call->values[1]));
    if (!iterator && error_dismiss(vm, TYPE_TYPE_ERROR))
        raise_error(vm, TYPE_TYPE_ERROR, "reduce() arg 2 must support iteration");
    if (!iterator)
        return NULL;
    HELD(total, call->values[2] ? retain(vm, call->values[2]) : iterator_next(vm, iterator));
    if (!total && !vm->exception)
        return raise_error(vm, TYPE_TYPE_ERROR, "reduce() of empty %s with no initial value",
                           vm->rules->reduce_operand);
    while (total) {
        HELD(item, iterator_next(vm, iterator));
        if (!item)
            break;
        replace(vm, &total, call_object(vm, call->values[0], POSITIONAL(total, item)));
    }
    return vm->exception ? NULL : take(&total);
}

const Method iterable_builtins[] = {
    {"iter", builtin_iter, "object sentinel? /"},
    {"aiter", builtin_aiter, "iterable /"},
    {"anext", builtin_anext, "iterator default? /"},
    {"next", builtin_next, "iterator default? /"},
    {"any", builtin_any, "iterable /"},
    {"all", builtin_all, "iterable /"},
    {"min", builtin_min, NULL},
    {"max", builtin_max, NULL},
    {"sum", builtin_sum, NULL},
    {"sorted", builtin_sorted, NULL},
    {"reduce", builtin_reduce, "function iterable initial? /"},
    {0},
};
