/* Iterators that are a position in a sequence. */
#include "objects/sequence/iterator/iterator.h"

#include "objects/class/class.h"
#include "objects/number/number.h"

typedef struct Cursor {
    Object object;
    Object *sequence;
    int64_t index; /* negative once it has ended */
} Cursor;

HOLDS_REFERENCES(cursor, Cursor, &self->sequence)

static Object *cursor_new(Vm *vm, Type *type, FreelistId freelist, Object *sequence, int64_t index)
{
    Cursor *cursor = freelist ? object_new_reusing(vm, type, sizeof(Cursor), type->basic_size, freelist)
                              : object_new(vm, type, sizeof(Cursor));
    cursor->sequence = retain(vm, sequence);
    cursor->index = index;
    return &cursor->object;
}

Object *list_iterator_new(Vm *vm, Object *list)
{
    return cursor_new(vm, builtin_type(vm, TYPE_LIST_ITERATOR), FREELIST_LIST_ITERATOR, list, 0);
}

Object *list_reverse_iterator_new(Vm *vm, Object *list)
{
    return cursor_new(vm, builtin_type(vm, TYPE_LIST_REVERSE_ITERATOR), FREELIST_NONE, list, sequence_length(list) - 1);
}

Object *tuple_iterator_new(Vm *vm, Object *tuple)
{
    return cursor_new(vm, builtin_type(vm, TYPE_TUPLE_ITERATOR), FREELIST_TUPLE_ITERATOR, tuple, 0);
}

Object *sequence_iterator_new(Vm *vm, Object *sequence)
{
    return cursor_new(vm, builtin_type(vm, TYPE_SEQUENCE_ITERATOR), FREELIST_NONE, sequence, 0);
}

static bool keeps_sequence_at_end(const Vm *vm, const Object *cursor)
{
    switch (cursor->type->id) {
    case TYPE_SEQUENCE_ITERATOR:
        return false;
    case TYPE_LIST_ITERATOR:
        return vm->rules->ended_list_iterators_keep_list;
    case TYPE_LIST_REVERSE_ITERATOR:
        return vm->rules->ended_reverse_iterators_keep_list;
    default:
        return vm->rules->ended_iterators_keep_sequence;
    }
}

static void cursor_end(Vm *vm, Cursor *cursor)
{
    cursor->index = -1;
    if (!keeps_sequence_at_end(vm, &cursor->object))
        replace(vm, &cursor->sequence, NULL);
}

static inline Object *step_through_items(Vm *vm, Cursor *cursor, int step)
{
    if (!cursor->sequence || (uint64_t)cursor->index >= (uint64_t)sequence_length(cursor->sequence)) {
        cursor_end(vm, cursor);
        return NULL;
    }
    Object *item = sequence_items(cursor->sequence)[cursor->index];
    cursor->index += step;
    return retain(vm, item);
}

static Object *step_by_subscript(Vm *vm, Cursor *cursor, int step)
{
    HELD(sequence, retain_optional(vm, cursor->sequence));
    Object *item = sequence && cursor->index >= 0 ? sequence_get_at(vm, sequence, cursor->index) : NULL;
    if (item)
        cursor->index += step;
    else if (!vm->exception || error_dismiss(vm, TYPE_INDEX_ERROR) || error_dismiss(vm, TYPE_STOP_ITERATION))
        cursor_end(vm, cursor);
    return item;
}

static Object *next_item(Vm *vm, Object *self)
{
    return step_through_items(vm, (Cursor *)self, 1);
}

static Object *previous_item(Vm *vm, Object *self)
{
    return step_through_items(vm, (Cursor *)self, -1);
}

static Object *next_subscript(Vm *vm, Object *self)
{
    return step_by_subscript(vm, (Cursor *)self, 1);
}

static Object *previous_subscript(Vm *vm, Object *self)
{
    return step_by_subscript(vm, (Cursor *)self, -1);
}

/* 0 once the cursor has ended. */
static int64_t length_of_sequence(Vm *vm, const Cursor *cursor)
{
    HELD(sequence, retain_optional(vm, cursor->sequence));
    if (!sequence || cursor->index < 0)
        return 0;
    bool subscripts = is_exact(&cursor->object, TYPE_SEQUENCE_ITERATOR) || is_a(vm, &cursor->object, TYPE_REVERSED);
    return subscripts ? object_length(vm, sequence) : sequence_length(sequence);
}

static int64_t count_ahead(Vm *vm, Object *self)
{
    int64_t length = length_of_sequence(vm, (Cursor *)self);
    return length < 0 ? -1 : larger(length - larger(((Cursor *)self)->index, 0), 0);
}

static int64_t count_behind(Vm *vm, Object *self)
{
    int64_t length = length_of_sequence(vm, (Cursor *)self), count = ((Cursor *)self)->index + 1;
    return length < 0 ? -1 : count > length ? 0 : larger(count, 0);
}

static Object *reversed_create(Vm *vm, Type *type, const Call *call)
{
    Object *sequence;
    if (!bind_arguments(vm, "reversed", "sequence /", call, &sequence))
        return NULL;
    HELD(method, object_find_special(vm, sequence, special_name(vm, SPECIAL_reversed)));
    if (vm->exception)
        return NULL;
    if (method && !is_none(method))
        return call_object(vm, method, NO_ARGUMENTS);
    if (method || !sequence->type->slots.get_item || sequence->kind == KIND_DICT || is_type(sequence) ||
        is_exact(sequence, TYPE_MAPPING_PROXY)) {
        if (!vm->rules->reversed_error_names_type)
            return raise_error(vm, TYPE_TYPE_ERROR, "argument to reversed() must be a sequence");
        return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not reversible", type_name_of(sequence));
    }
    int64_t length = object_length(vm, sequence);
    return length < 0 ? NULL : cursor_new(vm, type, FREELIST_NONE, sequence, length - 1);
}

static bool goes_backwards(const Vm *vm, const Object *self)
{
    return is_exact(self, TYPE_LIST_REVERSE_ITERATOR) || is_a(vm, self, TYPE_REVERSED);
}

static Object *cursor_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Cursor *cursor = (Cursor *)self;
    if (!cursor->sequence || cursor->index < 0 || self->type->class)
        unsupported(vm->heap, "copying a %s that has ended, or is of a subclass", type_name_of(self));
    return reduced_iterator(vm, goes_backwards(vm, self) ? "reversed" : "iter", cursor->sequence,
                            int_new(vm, cursor->index));
}

static Object *cursor_set_state(Vm *vm, Object *self, const Call *call)
{
    Cursor *cursor = (Cursor *)self;
    Object *index = call->values[0];
    if (!is_plain_int(index) || int_value(index) < 0 || cursor->index < 0)
        unsupported(vm->heap, "this state of a %s", type_name_of(self));
    int64_t length = is_exact(self, TYPE_SEQUENCE_ITERATOR) ? int_value(index) : length_of_sequence(vm, cursor);
    if (length >= 0)
        cursor->index = smaller(int_value(index), length - goes_backwards(vm, self));
    return none_if(vm, length >= 0);
}

static const Method cursor_methods[] = {
    {"__reduce__", cursor_reduce, ""}, {"__setstate__", cursor_set_state, "state /"}, {0}};

#define CURSOR_SLOTS(step, count)                                                                                      \
    .clear = cursor_clear, .traverse = cursor_traverse, .explain = explain_iterator, .iterate = iterate_self,          \
    .next = (step), .length_hint = (count)

const TypeSpec list_iterator_spec = {
    .name = "list_iterator",
    .old_name = "listiterator",
    .layout = LAYOUT_SEQUENCE_ITERATOR,
    .flags = TYPE_COLLECTABLE,
    .slots = {CURSOR_SLOTS(next_item, count_ahead)},
    .methods = cursor_methods,
};

const TypeSpec list_reverse_iterator_spec = {
    .name = "list_reverseiterator",
    .old_name = "listreverseiterator",
    .layout = LAYOUT_SEQUENCE_ITERATOR,
    .flags = TYPE_COLLECTABLE,
    .slots = {CURSOR_SLOTS(previous_item, count_behind)},
    .methods = cursor_methods,
};

const TypeSpec tuple_iterator_spec = {
    .name = "tuple_iterator",
    .old_name = "tupleiterator",
    .layout = LAYOUT_SEQUENCE_ITERATOR,
    .flags = TYPE_COLLECTABLE,
    .slots = {CURSOR_SLOTS(next_item, count_ahead)},
    .methods = cursor_methods,
};

const TypeSpec sequence_iterator_spec = {
    .name = "iterator",
    .layout = LAYOUT_SEQUENCE_ITERATOR,
    .flags = TYPE_COLLECTABLE,
    .slots = {CURSOR_SLOTS(next_subscript, count_ahead)},
    .methods = cursor_methods,
};

const TypeSpec reversed_spec = {
    .name = "reversed",
    .layout = LAYOUT_REVERSED,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {CURSOR_SLOTS(previous_subscript, count_behind), .create = reversed_create},
    .methods = cursor_methods,
};
