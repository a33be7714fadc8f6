/* The 3.x range, which holds its bounds and its length as ints. */
#include "objects/sequence/range.h"

#include "objects/number/number.h"
#include "objects/sequence/items.h"
#include "objects/sequence/references.h"

#include <inttypes.h>

HOLDS_REFERENCES(range, Range, &self->start, &self->stop, &self->step, &self->length)

static Object *range_new(Vm *vm, Object *start, Object *stop, Object *step)
{
    Object *length = ints_count_steps(vm, start, stop, step);
    Type *type = builtin_type(vm, TYPE_RANGE);
    Range *range = object_new_reusing(vm, type, sizeof(Range), type->basic_size, FREELIST_RANGE);
    range->start = retain(vm, start);
    range->stop = retain(vm, stop);
    range->step = retain(vm, step);
    range->length = length;
    return &range->object;
}

static Object *range_bound(Vm *vm, Object *given)
{
    return vm->rules->range_keeps_bools && is_exact(given, TYPE_BOOL) ? retain(vm, given) : exact_index(vm, given);
}

static Object *range_create(Vm *vm, Type *type UNUSED, const Call *call)
{
    Object *given[3];
    if (!bind_arguments(vm, "range", "start stop? step? /", call, given))
        return NULL;
    HELD(start, given[1] ? range_bound(vm, given[0]) : int_new(vm, 0));
    HELD(stop, start ? range_bound(vm, given[1] ? given[1] : given[0]) : NULL);
    if (!stop)
        return NULL;
    HELD(step, given[2] ? range_bound(vm, given[2]) : int_new(vm, 1));
    if (step && int_sign(step) == 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "range() arg 3 must not be zero");
    return step ? range_new(vm, start, stop, step) : NULL;
}

static bool is_small(const Vm *vm, const Range *range)
{
    return is_c_long(vm, range->start) && is_c_long(vm, range->stop) && is_c_long(vm, range->step) &&
           is_c_long(vm, range->length);
}

static Progression progression_of(const Range *range)
{
    return (Progression){int_value(range->start), int_value(range->step), int_value(range->length)};
}

static bool has_length(const Range *range, int64_t length)
{
    return is_plain_int(range->length) && int_value(range->length) == length;
}

static Object *range_parts(Vm *vm, const Range *range, int count)
{
    return tuple_from_items(vm, (Object *[]){range->start, range->stop, range->step}, count);
}

static Object *range_repr(Vm *vm, Object *self)
{
    Range *range = (Range *)self;
    HELD(parts, range_parts(vm, range, is_plain_int(range->step) && int_value(range->step) == 1 ? 2 : 3));
    return items_repr(vm, parts, "range(", ")", ")");
}

/* Equal for ranges that hold the same items. */
static Object *range_essence(Vm *vm, const Range *range)
{
    Object *nothing = vm->world->none;
    Object *start = has_length(range, 0) ? nothing : range->start;
    Object *step = has_length(range, 0) || has_length(range, 1) ? nothing : range->step;
    return tuple_from_items(vm, (Object *[]){range->length, start, step}, 3);
}

static int64_t range_hash(Vm *vm, Object *self)
{
    HELD(essence, range_essence(vm, (Range *)self));
    return object_hash(vm, essence);
}

static Object *range_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_exact(other, TYPE_RANGE) || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    HELD(left, range_essence(vm, (Range *)self));
    HELD(right, range_essence(vm, (Range *)other));
    return items_compare(vm, left, right, comparison);
}

static Truth range_truth(Vm *vm UNUSED, Object *self)
{
    return !has_length((Range *)self, 0);
}

static int64_t range_length(Vm *vm, Object *self)
{
    Object *length = ((Range *)self)->length;
    if (is_plain_int(length) && int_value(length) <= vm->profile->largest_size)
        return int_value(length);
    raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C ssize_t");
    return -1;
}

static Object *range_get_slice(Vm *vm, Range *range, Object *slice)
{
    HELD(indices, slice_long_indices(vm, slice, range->length));
    if (!indices)
        return NULL;
    Object **bounds = as_tuple(indices)->items;
    HELD(start, ints_add_product(vm, range->start, bounds[0], range->step));
    HELD(stop, ints_add_product(vm, range->start, bounds[1], range->step));
    HELD(step, object_binary(vm, range->step, bounds[2], BINARY_MULTIPLY));
    return range_new(vm, start, stop, step);
}

static Object *range_get_item(Vm *vm, Object *self, Object *key)
{
    Range *range = (Range *)self;
    if (is_slice(key))
        return range_get_slice(vm, range, key);
    if (!object_has_index(vm, key))
        return raise_bad_subscript(vm, "range", key);
    HELD(index, exact_index(vm, key));
    if (!index)
        return NULL;
    if (int_sign(index) < 0)
        replace(vm, &index, object_binary(vm, index, range->length, BINARY_ADD));
    if (int_sign(index) < 0 || ints_ordered(vm, index, range->length, COMPARE_GE))
        return raise_error(vm, TYPE_INDEX_ERROR, "range object index out of range");
    return ints_add_product(vm, range->start, index, range->step);
}

static Object *range_iterate(Vm *vm, Object *self)
{
    Range *range = (Range *)self;
    if (is_small(vm, range))
        return range_iterator_new(vm, progression_of(range));
    return long_range_iterator_new(vm, range->start, range->step, range->length);
}

static Object *range_reversed(Vm *vm, Object *self, const Call *call UNUSED)
{
    Range *range = (Range *)self;
    if (is_small(vm, range))
        return range_iterator_new(vm, progression_reversed(progression_of(range)));
    HELD(beyond, ints_add_product(vm, range->start, range->length, range->step));
    HELD(last, object_binary(vm, beyond, range->step, BINARY_SUBTRACT));
    HELD(step, object_unary(vm, range->step, UNARY_NEGATIVE));
    return long_range_iterator_new(vm, last, step, range->length);
}

static bool is_located_by_arithmetic(const Object *item)
{
    return is_exact(item, TYPE_INT) || is_exact(item, TYPE_BOOL);
}

/* The position of an int, or NULL if it is not among the items. */
static Object *locate_int(Vm *vm, const Range *range, Object *item)
{
    HELD(distance, object_binary(vm, item, range->start, BINARY_SUBTRACT));
    HELD(remainder, object_binary(vm, distance, range->step, BINARY_MODULO));
    HELD(index, object_binary(vm, distance, range->step, BINARY_FLOOR_DIVIDE));
    bool among = int_sign(remainder) == 0 && int_sign(index) >= 0 && ints_ordered(vm, index, range->length, COMPARE_LT);
    return among ? take(&index) : NULL;
}

typedef struct Search {
    Object *wanted;
    bool counts_all;
    int64_t passed, found;
} Search;

static bool search_step(Vm *vm, Object *item, void *context)
{
    Search *search = context;
    Truth equal = object_equals(vm, item, search->wanted);
    search->found += equal == TRUTH_YES;
    search->passed += equal == TRUTH_NO;
    return equal == TRUTH_NO || (equal == TRUTH_YES && search->counts_all);
}

/* NULL with no exception if it is not there. */
static Object *locate(Vm *vm, Object *self, Object *item)
{
    if (is_located_by_arithmetic(item))
        return locate_int(vm, (Range *)self, item);
    Search search = {item};
    return for_each(vm, self, search_step, &search) && search.found ? int_new(vm, search.passed) : NULL;
}

static Truth range_contains(Vm *vm, Object *self, Object *item)
{
    HELD(index, locate(vm, self, item));
    return vm->exception ? TRUTH_ERROR : index != NULL;
}

static Object *range_count(Vm *vm, Object *self, const Call *call)
{
    if (is_located_by_arithmetic(call->values[0]))
        return int_new(vm, range_contains(vm, self, call->values[0]));
    Search search = {call->values[0], .counts_all = true};
    return for_each(vm, self, search_step, &search) ? int_new(vm, search.found) : NULL;
}

static Object *range_index(Vm *vm, Object *self, const Call *call)
{
    Object *item = call->values[0], *index = locate(vm, self, item);
    if (index || vm->exception)
        return index;
    if (!is_located_by_arithmetic(item))
        return raise_error(vm, TYPE_VALUE_ERROR, "sequence.index(x): x not in sequence");
    if (vm->rules->index_error_shows_item)
        return raise_not_among(vm, item, "range");
    return raise_error(vm, TYPE_VALUE_ERROR, "range.index(x): x not in range");
}

static Object *range_reduce(Vm *vm, Object *self, const Call *call UNUSED)
{
    return tuple_take_pair(vm, retain(vm, &self->type->object), range_parts(vm, (Range *)self, 3));
}

static void range_explain(Vm *vm, Object *self, Buffer *reasons)
{
    int64_t size = self->type->basic_size, pointer = pointer_bytes(vm);
    add_reason(reasons, "range_is_lazy", 0, "make_range_object",
               "A range computes its items on demand and points only to its start, stop, step and length, however many "
               "items there are: %" PRId64 " + 4 x %" PRId64 " = %" PRId64 " bytes.",
               size - 4 * pointer, pointer, size);
}

static const Method range_methods[] = {
    {"count", range_count, "value /"},
    {"index", range_index, "value /"},
    {"__reversed__", range_reversed, ""},
    {"__reduce__", range_reduce, ""},
    {0},
};

const TypeSpec range_spec = {
    .name = "range",
    .layout = LAYOUT_RANGE,
    .slots = {.clear = range_clear,
              .traverse = range_traverse,
              .explain = range_explain,
              .create = range_create,
              .repr = range_repr,
              .hash = range_hash,
              .truth = range_truth,
              .compare = range_compare,
              .length = range_length,
              .get_item = range_get_item,
              .contains = range_contains,
              .iterate = range_iterate},
    .methods = range_methods,
    .members = (const Member[]){{"start", offsetof(Range, start), MEMBER_READ_ONLY},
                                {"stop", offsetof(Range, stop), MEMBER_READ_ONLY},
                                {"step", offsetof(Range, step), MEMBER_READ_ONLY},
                                {0}},
};
