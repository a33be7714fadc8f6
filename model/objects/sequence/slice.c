/* slice, and the meaning of an index or a slice for a sequence of some length. */
#include "objects/number/number.h"
#include "objects/sequence/range.h"
#include "objects/sequence/references.h"
#include "objects/sequence/tuple.h"

HOLDS_REFERENCES(slice, Slice, &self->step, &self->start, &self->stop)

Object *slice_new(Vm *vm, Object *start, Object *stop, Object *step)
{
    Type *type = builtin_type(vm, TYPE_SLICE);
    Slice *slice = object_new_reusing(vm, type, sizeof(Slice), type->basic_size, FREELIST_SLICE);
    slice->start = start ? retain(vm, start) : none(vm);
    slice->stop = stop ? retain(vm, stop) : none(vm);
    slice->step = step ? retain(vm, step) : none(vm);
    return &slice->object;
}

Object *slice_bound_index(Vm *vm, Object *bound)
{
    if (!object_has_index(vm, bound))
        return raise_error(vm, TYPE_TYPE_ERROR, "slice indices must be integers or None or have an __index__ method");
    return exact_index(vm, bound);
}

/* Leaves `value` as it is for None. */
static bool read_bound(Vm *vm, Object *bound, int64_t *value)
{
    if (is_none(bound))
        return true;
    HELD(index, slice_bound_index(vm, bound));
    return index && object_to_size(vm, index, TYPE_NONE, value);
}

static int64_t place_bound(int64_t bound, int64_t length, bool backward)
{
    if (bound < 0)
        return larger(bound + length, -backward);
    return smaller(bound, length - backward);
}

bool slice_resolve(Vm *vm, Object *object, const int64_t *length, Span *span)
{
    Slice *slice = (Slice *)object;
    int64_t step = 1;
    if (!read_bound(vm, slice->step, &step))
        return false;
    if (step == 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "slice step cannot be zero");
    step = larger(step, -INT64_MAX);

    bool backward = step < 0;
    int64_t start = backward ? INT64_MAX : 0, stop = backward ? INT64_MIN : INT64_MAX;
    if (!read_bound(vm, slice->start, &start) || !read_bound(vm, slice->stop, &stop))
        return false;
    start = place_bound(start, *length, backward);
    stop = place_bound(stop, *length, backward);
    *span = (Span){start, stop, step, (int64_t)count_steps(start, stop, step)};
    return true;
}

bool index_resolve(Vm *vm, Object *index, const int64_t *length, const char *message, int64_t *position)
{
    if (!object_to_size(vm, index, TYPE_INDEX_ERROR, position))
        return false;
    if (*position < 0)
        *position += *length;
    return (*position >= 0 && *position < *length) || raise_error(vm, TYPE_INDEX_ERROR, "%s", message);
}

static Object *slice_create(Vm *vm, Type *type UNUSED, const Call *call)
{
    Object *bounds[3];
    if (!bind_arguments(vm, "slice", "start stop? step? /", call, bounds))
        return NULL;
    return bounds[1] ? slice_new(vm, bounds[0], bounds[1], bounds[2]) : slice_new(vm, NULL, bounds[0], NULL);
}

static Object *slice_parts(Vm *vm, Object *self)
{
    Slice *slice = (Slice *)self;
    return tuple_from_items(vm, (Object *[]){slice->start, slice->stop, slice->step}, 3);
}

static Object *slice_repr(Vm *vm, Object *self)
{
    HELD(parts, slice_parts(vm, self));
    return items_repr(vm, parts, "slice(", ")", ")");
}

static Object *slice_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_slice(other))
        return not_implemented(vm);
    HELD(left, slice_parts(vm, self));
    HELD(right, slice_parts(vm, other));
    return object_compare(vm, left, right, comparison);
}

static int64_t slice_hash(Vm *vm, Object *self)
{
    if (!vm->rules->slices_are_hashable)
        return hash_refused(vm, self);
    charge(vm->heap, 4);
    Slice *slice = (Slice *)self;
    Object *parts[] = {slice->start, slice->stop, slice->step};
    uint64_t state = lanes_start(vm);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        int64_t hash = object_hash(vm, parts[i]);
        if (hash == -1)
            return -1;
        state = lanes_add(vm, state, hash);
    }
    return lanes_finish(vm, state);
}

static Object *slice_indices(Vm *vm, Object *self, const Call *call)
{
    HELD(length, exact_index(vm, call->values[0]));
    if (length && int_sign(length) < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "length should not be negative");
    return length ? slice_long_indices(vm, self, length) : NULL;
}

static Object *slice_reduce(Vm *vm, Object *self, const Call *call UNUSED)
{
    return tuple_take_pair(vm, retain(vm, &self->type->object), slice_parts(vm, self));
}

static void slice_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.slices_are_collectable)
        type->flags &= ~(unsigned)TYPE_COLLECTABLE;
    if (!profile->rules.slices_are_hashable && !profile->rules.slices_define_hash)
        type->slots.hash = hash_refused;
}

const TypeSpec slice_spec = {
    .name = "slice",
    .kind = KIND_SLICE,
    .layout = LAYOUT_SLICE,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = slice_clear,
              .traverse = slice_traverse,
              .create = slice_create,
              .repr = slice_repr,
              .hash = slice_hash,
              .compare = slice_compare},
    .methods = (const Method[]){{"indices", slice_indices, "length /"}, {"__reduce__", slice_reduce, ""}, {0}},
    .members = (const Member[]){{"start", offsetof(Slice, start), MEMBER_READ_ONLY},
                                {"stop", offsetof(Slice, stop), MEMBER_READ_ONLY},
                                {"step", offsetof(Slice, step), MEMBER_READ_ONLY},
                                {0}},
    .adjust = slice_adjust,
};
