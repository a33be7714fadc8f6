#include "objects/sequence/deque/deque.h"

#include "objects/number/number.h"
#include "objects/trace/trace.h"

enum { SMALLEST_RING = 8 };

static Block pop_block(Buffer *blocks)
{
    Block block = BUFFER_ITEMS(blocks, Block)[BUFFER_COUNT(blocks, Block) - 1];
    buffer_truncate(blocks, blocks->length - sizeof(Block));
    return block;
}

static Block take_block(Vm *vm)
{
    Buffer *spare = &vm->spare_deque_blocks;
    return spare->length ? pop_block(spare) : block_allocate(vm->heap, deque_block_bytes(vm->profile));
}

static void return_block(Vm *vm, Block block)
{
    Buffer *spare = &vm->spare_deque_blocks;
    spare->heap = vm->heap;
    if ((int64_t)BUFFER_COUNT(spare, Block) < vm->rules->shared_deque_blocks)
        *BUFFER_PUSH(spare, Block) = block;
    else
        block_free(vm->heap, block);
}

static void keep_blocks(Vm *vm, Deque *deque, int64_t fewest, int64_t most)
{
    Buffer *blocks = &deque->blocks;
    while ((int64_t)BUFFER_COUNT(blocks, Block) < fewest)
        *BUFFER_PUSH(blocks, Block) = take_block(vm);
    while ((int64_t)BUFFER_COUNT(blocks, Block) > most)
        return_block(vm, pop_block(blocks));
}

static void reshape(Vm *vm, Deque *deque, DequeShape shape)
{
    RESIZING(&deque->object);
    int64_t needed = deque_block_count(vm->rules, shape);
    deque->shape = shape;
    deque->changes++;
    keep_blocks(vm, deque, needed, needed + vm->rules->deque_spare_blocks);
}

Object *deque_new(Vm *vm, Type *type)
{
    Deque *deque = object_new(vm, type, sizeof(Deque));
    deque->most = DEQUE_UNBOUNDED;
    deque->blocks.heap = vm->heap;
    reshape(vm, deque, deque_shape_empty(vm->rules));
    return &deque->object;
}

static void widen_ring(Vm *vm, Deque *deque)
{
    int64_t size = deque->ring_size, wider = larger(2 * size, SMALLEST_RING);
    deque->ring = host_resize_array(vm->heap, deque->ring, (size_t)wider, sizeof(Object *));
    for (int64_t wrapped = 0; wrapped < deque->first; wrapped++)
        deque->ring[size + wrapped] = deque->ring[wrapped];
    deque->ring_size = wider;
}

static void push_unbounded(Vm *vm, Deque *deque, DequeEnd end, Object *item)
{
    charge(vm->heap, 2);
    if (deque->shape.length == deque->ring_size)
        widen_ring(vm, deque);
    if (end == DEQUE_LEFT)
        deque->first = (deque->first - 1) & (deque->ring_size - 1);
    *deque_place(deque, end == DEQUE_LEFT ? 0 : deque->shape.length) = item;
    reshape(vm, deque, deque_shape_pushed(vm->rules, deque->shape, end, 1));
}

static DequeEnd opposite(DequeEnd end)
{
    return end == DEQUE_LEFT ? DEQUE_RIGHT : DEQUE_LEFT;
}

void deque_push(Vm *vm, Deque *deque, DequeEnd end, Object *item)
{
    push_unbounded(vm, deque, end, item);
    if (deque->most != DEQUE_UNBOUNDED && deque->shape.length > deque->most)
        release(vm, deque_pop(vm, deque, opposite(end)));
}

Object *deque_pop(Vm *vm, Deque *deque, DequeEnd end)
{
    Object *item = *deque_place(deque, end == DEQUE_LEFT ? 0 : deque->shape.length - 1);
    if (end == DEQUE_LEFT)
        deque->first = (deque->first + 1) & (deque->ring_size - 1);
    reshape(vm, deque, deque_shape_popped(vm->rules, deque->shape, end, 1));
    return item;
}

bool deque_extend(Vm *vm, Deque *deque, DequeEnd end, Object *iterable)
{
    HELD(source, iterable == &deque->object ? list_from_iterable(vm, iterable) : retain(vm, iterable));
    HELD(iterator, source ? object_iterate(vm, source) : NULL);
    if (!iterator)
        return false;
    bool discards = deque->most == 0;
    if (!discards)
        deque->shape = deque_shape_extending(vm->rules, deque->shape, end);
    for (Object *item; (item = iterator_next(vm, iterator));) {
        if (discards)
            release(vm, item);
        else
            deque_push(vm, deque, end, item);
    }
    return !vm->exception;
}

void deque_rotate(Vm *vm, Deque *deque, int64_t steps)
{
    int64_t length = deque->shape.length, half = length / 2;
    if (length <= 1)
        return;
    /* It goes the shorter way round, which decides where in its block the first item ends up. */
    steps %= length;
    steps += steps > half ? -length : steps < -half ? length : 0;
    DequeEnd from = steps > 0 ? DEQUE_RIGHT : DEQUE_LEFT;
    for (int64_t count = steps > 0 ? steps : -steps; count > 0; count--)
        push_unbounded(vm, deque, opposite(from), deque_pop(vm, deque, from));
    deque->changes++;
}

void deque_delete(Vm *vm, Deque *deque, int64_t index)
{
    deque_rotate(vm, deque, -index);
    HELD(item, deque_pop(vm, deque, DEQUE_LEFT));
    deque_rotate(vm, deque, index);
}

void deque_empty(Vm *vm, Deque *deque)
{
    Deque old = *deque;
    deque->ring = NULL;
    deque->first = deque->ring_size = 0;
    if (old.shape.length > 0)
        reshape(vm, deque, deque_shape_empty(vm->rules));
    for (int64_t i = 0; i < old.shape.length; i++)
        release(vm, *deque_place(&old, i));
    host_free(vm->heap, old.ring);
}

void deque_dismantle(Vm *vm, Object *self)
{
    Deque *deque = as_deque(self);
    deque_empty(vm, deque);
    keep_blocks(vm, deque, 0, 0);
    buffer_free(&deque->blocks);
}

Truth deque_find(Vm *vm, Deque *deque, Object *item, Span span, TypeId error, int64_t *position)
{
    uint64_t changes = deque->changes;
    for (*position = span.start; *position < smaller(span.stop, deque->shape.length); ++*position) {
        charge(vm->heap, 1);
        HELD(candidate, retain(vm, *deque_place(deque, *position)));
        Truth equal = object_equals(vm, candidate, item);
        if (equal != TRUTH_ERROR && deque->changes != changes) {
            raise_error(vm, error, "deque mutated during iteration");
            return TRUTH_ERROR;
        }
        if (equal != TRUTH_NO)
            return equal;
    }
    return TRUTH_NO;
}

static Object *copy_by_calling_class(Vm *vm, Object *self)
{
    HELD(most, as_deque(self)->most == DEQUE_UNBOUNDED ? NULL : int_new(vm, as_deque(self)->most));
    HELD(copy, call_object(vm, &self->type->object, &(Call){(Object *[]){self, most}, most ? 2 : 1}));
    if (copy && !is_a(vm, copy, TYPE_DEQUE))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() must return a deque, not %s", type_name_of(self),
                           type_name_of(copy));
    return take(&copy);
}

Object *deque_copy(Vm *vm, Object *self)
{
    if (!is_exact(self, TYPE_DEQUE))
        return copy_by_calling_class(vm, self);
    Deque *deque = as_deque(self);
    HELD(copy, deque_new(vm, self->type));
    as_deque(copy)->most = deque->most;
    if (deque->shape.length != vm->rules->centred_deque_copy_length)
        return deque_extend(vm, as_deque(copy), DEQUE_RIGHT, self) ? take(&copy) : NULL;
    if (deque->shape.length > 0)
        deque_push(vm, as_deque(copy), DEQUE_RIGHT, retain(vm, *deque_place(deque, 0)));
    return take(&copy);
}
