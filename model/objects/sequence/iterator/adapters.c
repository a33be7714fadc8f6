/* enumerate, zip, map and filter. */
#include "objects/sequence/iterator/iterator.h"

#include "objects/core/argument.h"
#include "objects/number/number.h"
#include "objects/sequence/range.h"

typedef struct Enumerate {
    Object object;
    Object *iterator, *pair;
    Object *big_index; /* takes over from `index` beyond a Py_ssize_t */
    int64_t index;
} Enumerate;

HOLDS_REFERENCES(enumerate, Enumerate, &self->iterator, &self->pair, &self->big_index)

static Object *enumerate_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[2];
    if (!bind_parsed(vm, "enumerate", "iterable start?", call, given))
        return NULL;
    HELD(self, object_new(vm, type, sizeof(Enumerate)));
    Enumerate *enumerate = (Enumerate *)self;
    HELD(start, given[1] ? exact_index(vm, given[1]) : int_new(vm, 0));
    if (!start || !(enumerate->iterator = object_iterate(vm, given[0])))
        return NULL;
    if (is_plain_int(start))
        enumerate->index = int_value(start);
    else
        enumerate->big_index = take(&start);
    enumerate->pair = blank_tuple(vm, 2);
    return take(&self);
}

static Object *next_index(Vm *vm, Enumerate *enumerate)
{
    if (!enumerate->big_index && enumerate->index < INT64_MAX)
        return int_from_size(vm, enumerate->index++);
    HELD(index, enumerate->big_index ? retain(vm, enumerate->big_index) : int_new(vm, enumerate->index));
    HELD(one, int_new(vm, 1));
    replace(vm, &enumerate->big_index, object_binary(vm, index, one, BINARY_ADD));
    return take(&index);
}

static Object *enumerate_next(Vm *vm, Object *self)
{
    Enumerate *enumerate = (Enumerate *)self;
    HELD(item, iterator_step(vm, enumerate->iterator));
    return item ? yield_tuple(vm, enumerate->pair, (Object *[]){next_index(vm, enumerate), take(&item)}) : NULL;
}

/* Takes `arguments`. */
static Object *reduced_adapter(Vm *vm, Object *self, Object *arguments, bool strict)
{
    HELD(held, arguments);
    return tuple_from_items(vm, (Object *[]){&self->type->object, arguments, vm->world->true_object}, strict ? 3 : 2);
}

static Object *enumerate_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Enumerate *enumerate = (Enumerate *)self;
    Object *index = enumerate->big_index ? retain(vm, enumerate->big_index) : int_new(vm, enumerate->index);
    return reduced_adapter(vm, self, tuple_take_pair(vm, retain(vm, enumerate->iterator), index), false);
}

const TypeSpec enumerate_spec = {
    .name = "enumerate",
    .layout = LAYOUT_ENUMERATE,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {ITERATOR_SLOTS(enumerate), .explain = explain_iterator, .create = enumerate_create},
    .methods = (const Method[]){{"__reduce__", enumerate_reduce, ""}, {0}},
};

static Truth read_strict(Vm *vm, const char *function, bool offered, const Call *call)
{
    Object *strict = NULL;
    if (call->name_count > 0 && !offered) {
        raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no keyword arguments", function);
        return TRUTH_ERROR;
    }
    if (call->name_count > 0 && !bind_keywords(vm, function, "strict?", call, &strict))
        return TRUTH_ERROR;
    return strict ? object_truth(vm, strict) : TRUTH_NO;
}

typedef struct Zip {
    Object object;
    Object *iterators, *result;
    bool strict;
} Zip;

HOLDS_REFERENCES(zip, Zip, &self->iterators, &self->result)

static Object *zip_create(Vm *vm, Type *type, const Call *call)
{
    Truth strict = read_strict(vm, "zip", vm->rules->zip_has_strict, call);
    Object *iterators = strict == TRUTH_ERROR ? NULL : iterators_for(vm, call->values, call->count, "zip");
    if (!iterators)
        return NULL;
    Object *result = blank_tuple(vm, (int64_t)call->count);
    Zip *zip = object_new(vm, type, sizeof(Zip));
    zip->iterators = iterators;
    zip->result = result;
    zip->strict = strict;
    return &zip->object;
}

static Object *zip_next(Vm *vm, Object *self)
{
    Zip *zip = (Zip *)self;
    return next_of_each(vm, zip->iterators, zip->result, zip->strict ? "zip" : NULL);
}

static Object *zip_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    return reduced_adapter(vm, self, retain(vm, ((Zip *)self)->iterators), ((Zip *)self)->strict);
}

const TypeSpec zip_spec = {
    .name = "zip",
    .old_name = "itertools.izip",
    .layout = LAYOUT_ZIP,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {ITERATOR_SLOTS(zip), .explain = explain_iterator, .create = zip_create},
    .methods = (const Method[]){{"__reduce__", zip_reduce, ""}, {0}},
};

typedef struct Mapper {
    Object object;
    Object *iterators, *function;
    bool strict;
} Mapper;

HOLDS_REFERENCES(map, Mapper, &self->iterators, &self->function)

static Object *map_create(Vm *vm, Type *type, const Call *call)
{
    Truth strict = read_strict(vm, "map", vm->rules->map_has_strict, call);
    if (strict == TRUTH_ERROR)
        return NULL;
    if (call->count < 2)
        return raise_error(vm, TYPE_TYPE_ERROR, "map() must have at least two arguments.");
    Object *iterators = iterators_for(vm, call->values + 1, call->count - 1, NULL);
    if (!iterators)
        return NULL;
    Mapper *map = object_new(vm, type, sizeof(Mapper));
    map->iterators = iterators;
    map->function = retain(vm, call->values[0]);
    map->strict = strict;
    return &map->object;
}

static Object *map_next(Vm *vm, Object *self)
{
    Mapper *map = (Mapper *)self;
    bool packs = vm->rules->builtins_return_lists && is_none(map->function);
    if (as_tuple(map->iterators)->length == 1 && !packs) {
        HELD(item, iterator_step(vm, as_tuple(map->iterators)->items[0]));
        return item ? call_object(vm, map->function, POSITIONAL(item)) : NULL;
    }
    HELD(items, next_of_each(vm, map->iterators, NULL, map->strict ? "map" : NULL));
    return !items || packs ? take(&items) : call_unpacked(vm, map->function, items, NULL);
}

static Object *map_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Mapper *map = (Mapper *)self;
    HELD(function, tuple_from_items(vm, &map->function, 1));
    Object *arguments = object_binary(vm, function, map->iterators, BINARY_ADD);
    return arguments ? reduced_adapter(vm, self, arguments, map->strict) : NULL;
}

const TypeSpec map_spec = {
    .name = "map",
    .old_name = "itertools.imap",
    .layout = LAYOUT_MAP,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {ITERATOR_SLOTS(map), .explain = explain_iterator, .create = map_create},
    .methods = (const Method[]){{"__reduce__", map_reduce, ""}, {0}},
};

typedef struct Filter {
    Object object;
    Object *test, *iterator;
} Filter;

HOLDS_REFERENCES(filter, Filter, &self->test, &self->iterator)

static Object *filter_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[2];
    if (!bind_arguments(vm, "filter", "function iterable /", call, given))
        return NULL;
    Object *iterator = object_iterate(vm, given[1]);
    if (!iterator)
        return NULL;
    Filter *filter = object_new(vm, type, sizeof(Filter));
    filter->test = retain(vm, given[0]);
    filter->iterator = iterator;
    return &filter->object;
}

static Object *filter_next(Vm *vm, Object *self)
{
    Filter *filter = (Filter *)self;
    for (;;) {
        HELD(item, iterator_step(vm, filter->iterator));
        Truth passes = item ? passes_test(vm, filter->test, item) : TRUTH_ERROR;
        if (passes != TRUTH_NO)
            return passes == TRUTH_YES ? take(&item) : NULL;
    }
}

static Object *filter_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Filter *filter = (Filter *)self;
    return reduced_adapter(vm, self, tuple_from_items(vm, (Object *[]){filter->test, filter->iterator}, 2), false);
}

const TypeSpec filter_spec = {
    .name = "filter",
    .old_name = "itertools.ifilter",
    .layout = LAYOUT_FILTER,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {ITERATOR_SLOTS(filter), .explain = explain_iterator, .create = filter_create},
    .methods = (const Method[]){{"__reduce__", filter_reduce, ""}, {0}},
};
