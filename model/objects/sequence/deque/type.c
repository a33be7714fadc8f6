#include "objects/sequence/deque/deque.h"

#include "objects/number/number.h"
#include "objects/sequence/items.h"
#include "objects/text/text.h"

#include <inttypes.h>

static void deque_traverse(Object *self, Visitor *visitor)
{
    for (int64_t i = 0; i < as_deque(self)->shape.length; i++)
        visit(visitor, *deque_place(as_deque(self), i));
}

static void deque_measure(Measure *measure, Object *self)
{
    const Vm *vm = measure->vm;
    Deque *deque = as_deque(self);
    int64_t blocks = deque_block_count(vm->rules, deque->shape), bytes = deque_block_bytes(vm->profile);
    int64_t held = (int64_t)BUFFER_COUNT(&deque->blocks, Block);
    measure_struct(measure, LAYOUT_DEQUE);
    measure_field(measure, "ob_size", "%" PRId64, deque->shape.length);
    measure_field(measure, "len", "%" PRId64, deque->shape.length);
    measure_field(measure, "leftindex", "%" PRId64, deque->shape.left);
    measure_field(measure, "rightindex", "%" PRId64,
                  (deque->shape.left + deque->shape.length - 1) % vm->rules->deque_block_items);
    measure_field(measure, "maxlen", "%" PRId64, deque->most);
    measure_field(measure, "numfreeblocks", "%" PRId64, held - blocks);
    if (vm->rules->buffers_count_in_size)
        measure_reported(measure, "blocks", blocks * bytes, "%" PRId64 " x (%d slots and 2 links)", blocks,
                         vm->rules->deque_block_items);
    measure->outside += held * bytes_taken(vm->heap, bytes);
    measure->outside_requested += held * bytes;
}

static void deque_explain(Vm *vm, Object *self, Buffer *reasons)
{
    DequeShape shape = as_deque(self)->shape;
    Measure measure = object_measure(vm, self, NULL);
    int64_t size = measure.headers + measure.own;
    int64_t blocks = deque_block_count(vm->rules, shape), bytes = deque_block_bytes(vm->profile);
    SCRATCH(sum, vm->heap);
    if (vm->rules->buffers_count_in_size)
        buffer_printf(&sum, ": %" PRId64 " + %" PRId64 " x %" PRId64 " = ", size - blocks * bytes, blocks, bytes);
    else
        buffer_append_string(&sum, ", which this release does not count: ");
    add_reason(
        reasons, "deque_blocks", 0, "newblock",
        "A deque keeps its items in linked blocks of %d slots, and always has at least one. Its length is %" PRId64
        " and it starts at slot %" PRId64 " of its first block, so it has %" PRId64 " %s%s%" PRId64 " bytes.",
        vm->rules->deque_block_items, shape.length, shape.left, blocks, blocks == 1 ? "block" : "blocks",
        buffer_string(&sum), size);
}

static int64_t deque_capacity(Vm *vm, Object *self)
{
    return deque_block_count(vm->rules, as_deque(self)->shape) * vm->rules->deque_block_items;
}

static Object *deque_create(Vm *vm, Type *type, const Call *call UNUSED)
{
    return deque_new(vm, type);
}

static bool deque_initialize(Vm *vm, Object *self, const Call *call)
{
    Object *given[2];
    int64_t most = DEQUE_UNBOUNDED;
    if (!bind_arguments(vm, "deque", "iterable? maxlen?", call, given))
        return false;
    if (!is_absent(given[1])) {
        if (!is_int(given[1]))
            return raise_error(vm, TYPE_TYPE_ERROR, "an integer is required");
        if (!object_to_size(vm, given[1], TYPE_OVERFLOW_ERROR, &most))
            return false;
        if (most < 0)
            return raise_error(vm, TYPE_VALUE_ERROR, "maxlen must be non-negative");
    }
    as_deque(self)->most = most;
    deque_empty(vm, as_deque(self));
    return !given[0] || deque_extend(vm, as_deque(self), DEQUE_RIGHT, given[0]);
}

static Object *deque_repr(Vm *vm, Object *self)
{
    if (!repr_enter(vm, self))
        return text_new(vm, "[...]");
    HELD(items, list_from_iterable(vm, self));
    HELD(shown, items ? object_repr(vm, items) : NULL);
    repr_leave(self);
    if (!shown)
        return NULL;
    const char *name =
        is_exact(self, TYPE_DEQUE) || !vm->rules->container_reprs_name_subclass ? "deque" : type_name_of(self);
    if (as_deque(self)->most == DEQUE_UNBOUNDED)
        return text_printf(vm, "%s(%s)", name, text_utf8(vm, shown, NULL));
    return text_printf(vm, "%s(%s, maxlen=%" PRId64 ")", name, text_utf8(vm, shown, NULL), as_deque(self)->most);
}

static Object *deque_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_a(vm, other, TYPE_DEQUE))
        return not_implemented(vm);
    HELD(left, list_from_iterable(vm, self));
    HELD(right, left ? list_from_iterable(vm, other) : NULL);
    return right ? items_compare(vm, left, right, comparison) : NULL;
}

static Object *deque_concatenate(Vm *vm, Object *self, Object *other, bool in_place)
{
    if (!in_place && !vm->rules->deque_has_arithmetic)
        return raise_error(vm, TYPE_TYPE_ERROR, "unsupported operand type(s) for +: '%s' and '%s'", type_name_of(self),
                           type_name_of(other));
    if (!in_place && !is_a(vm, other, TYPE_DEQUE))
        return raise_error(vm, TYPE_TYPE_ERROR, "can only concatenate deque (not \"%s\") to deque",
                           type_name_of(other));
    HELD(sum, in_place ? retain(vm, self) : deque_copy(vm, self));
    return sum && deque_extend(vm, as_deque(sum), DEQUE_RIGHT, other) ? take(&sum) : NULL;
}

static bool repeat_in_place(Vm *vm, Deque *deque, int64_t times)
{
    int64_t length = deque->shape.length;
    if (times < 1)
        deque_empty(vm, deque);
    if (times <= 1 || length == 0)
        return true;
    if (checked_size(vm, 0, times, length) < 0)
        return false;
    /* Rounds that would only slide off a bounded deque are left out. */
    if (deque->most != DEQUE_UNBOUNDED && times * length > deque->most)
        times = (deque->most - 1) / length + 1;
    HELD(items, list_from_iterable(vm, &deque->object));
    while (items && --times > 0)
        if (!deque_extend(vm, deque, DEQUE_RIGHT, items))
            return false;
    return items != NULL;
}

static Object *deque_repeat(Vm *vm, Object *self, int64_t times, bool in_place)
{
    HELD(product, in_place ? retain(vm, self) : deque_copy(vm, self));
    return product && repeat_in_place(vm, as_deque(product), times) ? take(&product) : NULL;
}

static int64_t deque_length(Vm *vm UNUSED, Object *self)
{
    return as_deque(self)->shape.length;
}

static bool resolve_index(Vm *vm, Deque *deque, Object *key, int64_t *index)
{
    if (!object_has_index(vm, key))
        return raise_error(vm, TYPE_TYPE_ERROR, "sequence index must be integer, not '%s'", type_name_of(key));
    return index_resolve(vm, key, &deque->shape.length, "deque index out of range", index);
}

static Object *deque_get_item(Vm *vm, Object *self, Object *key)
{
    int64_t index = 0;
    return resolve_index(vm, as_deque(self), key, &index) ? retain(vm, *deque_place(as_deque(self), index)) : NULL;
}

static bool deque_set_item(Vm *vm, Object *self, Object *key, Object *value)
{
    int64_t index = 0;
    if (!resolve_index(vm, as_deque(self), key, &index))
        return false;
    if (value)
        replace(vm, deque_place(as_deque(self), index), retain(vm, value));
    else
        deque_delete(vm, as_deque(self), index);
    return true;
}

static Truth deque_contains(Vm *vm, Object *self, Object *item)
{
    int64_t index;
    return deque_find(vm, as_deque(self), item, (Span){.stop = INT64_MAX}, TYPE_RUNTIME_ERROR, &index);
}

static Object *deque_iterate(Vm *vm, Object *self)
{
    return deque_iterator_new(vm, self, DEQUE_LEFT);
}

static Object *deque_maxlen(Vm *vm, Object *self)
{
    return as_deque(self)->most == DEQUE_UNBOUNDED ? none(vm) : int_new(vm, as_deque(self)->most);
}

static void deque_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.deque_has_arithmetic)
        type->slots.repeat = NULL;
}

const TypeSpec deque_spec = {
    .name = "collections.deque",
    .layout = LAYOUT_DEQUE,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE,
    .slots = {.clear = deque_dismantle,
              .traverse = deque_traverse,
              .measure = deque_measure,
              .explain = deque_explain,
              .capacity = deque_capacity,
              .create = deque_create,
              .initialize = deque_initialize,
              .repr = deque_repr,
              .hash = hash_refused,
              .compare = deque_compare,
              .concatenate = deque_concatenate,
              .repeat = deque_repeat,
              .length = deque_length,
              .get_item = deque_get_item,
              .set_item = deque_set_item,
              .contains = deque_contains,
              .iterate = deque_iterate},
    .methods = deque_methods,
    .properties = (const Property[]){{"maxlen", deque_maxlen}, {0}},
    .adjust = deque_adjust,
};
