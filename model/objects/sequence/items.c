#include "objects/sequence/items.h"

#include "objects/number/number.h"
#include "objects/text/text.h"

void items_copy_span(Vm *vm, Object **target, Object *const *source, Span span)
{
    charge(vm->heap, span.count);
    for (int64_t i = 0; i < span.count; i++)
        target[i] = retain(vm, source[span.start + i * span.step]);
}

void items_repeat(Vm *vm, Object **target, Object *const *source, int64_t count, int64_t times)
{
    if (count == 0)
        return;
    charge(vm->heap, count * times / 2);
    for (int64_t round = 0; round < times; round++)
        for (int64_t i = 0; i < count; i++)
            *target++ = retain(vm, source[i]);
}

void items_reverse(Object **items, int64_t count)
{
    for (int64_t low = 0, high = count - 1; low < high; low++, high--) {
        Object *item = items[low];
        items[low] = items[high];
        items[high] = item;
    }
}

void items_release(Vm *vm, Object *const *items, int64_t count)
{
    while (count > 0)
        release(vm, items[--count]);
}

Span span_clamped(int64_t start, int64_t stop, int64_t length)
{
    start = smaller(larger(start, 0), length);
    stop = smaller(larger(stop, start), length);
    return (Span){start, stop, 1, stop - start};
}

int64_t repeated_length(Vm *vm, int64_t count, int64_t times)
{
    if (count == 0 || times <= 0)
        return 0;
    return checked_size(vm, 0, times, count * pointer_bytes(vm)) < 0 ? -1 : count * times;
}

static bool search_bound(Vm *vm, Object *bound, int64_t *value)
{
    if (!bound)
        return true;
    if (!object_has_index(vm, bound))
        return raise_error(vm, TYPE_TYPE_ERROR, "slice indices must be integers or have an __index__ method");
    return object_to_size(vm, bound, TYPE_NONE, value);
}

bool search_bounds(Vm *vm, Object *start, Object *stop, const int64_t *length, Span *span)
{
    *span = (Span){.stop = INT64_MAX};
    if (!search_bound(vm, start, &span->start) || !search_bound(vm, stop, &span->stop))
        return false;
    if (span->start < 0)
        span->start = larger(span->start + *length, 0);
    if (span->stop < 0)
        span->stop = larger(span->stop + *length, 0);
    return true;
}

static Truth equals_at(Vm *vm, Object *sequence, int64_t index, Object *wanted)
{
    charge(vm->heap, 1);
    HELD(item, retain(vm, sequence_items(sequence)[index]));
    return object_equals(vm, item, wanted);
}

Truth items_find(Vm *vm, Object *sequence, Object *item, Span span, int64_t *position)
{
    for (int64_t i = span.start; i < span.stop && i < sequence_length(sequence); i++) {
        Truth equal = equals_at(vm, sequence, i, item);
        if (equal != TRUTH_NO) {
            *position = i;
            return equal;
        }
    }
    return TRUTH_NO;
}

void *raise_bad_subscript(Vm *vm, const char *type, Object *key)
{
    return raise_error(vm, TYPE_TYPE_ERROR, "%s indices must be %s, not %s", type, vm->rules->sequence_index_kinds,
                       type_name_of(key));
}

void *raise_not_among(Vm *vm, Object *item, const char *type)
{
    HELD(shown, object_repr(vm, item));
    return shown ? raise_error(vm, TYPE_VALUE_ERROR, "%s is not in %s", text_utf8(vm, shown, NULL), type) : NULL;
}

static bool add_reprs(Vm *vm, TextBuilder *text, Object *sequence)
{
    for (int64_t i = 0; i < sequence_length(sequence); i++) {
        charge(vm->heap, 4);
        if (i > 0)
            builder_add(text, ", ");
        HELD(item, retain(vm, sequence_items(sequence)[i]));
        if (!builder_add_repr(text, item))
            return false;
    }
    return true;
}

Object *items_repr(Vm *vm, Object *sequence, const char *open, const char *close, const char *close_one)
{
    if (!repr_enter(vm, sequence))
        return text_printf(vm, "%s...%s", open, close);
    TEXT_BUILDER(text, native_kind(vm));
    builder_add(&text, open);
    bool added = add_reprs(vm, &text, sequence);
    repr_leave(sequence);
    builder_add(&text, sequence_length(sequence) == 1 ? close_one : close);
    return added ? builder_finish(&text) : NULL;
}

void items_traverse(Object *self, Visitor *visitor)
{
    Object **items = sequence_items(self);
    for (int64_t i = sequence_length(self) - 1; i >= 0; i--)
        visit(visitor, items[i]);
}

int64_t items_length(Vm *vm UNUSED, Object *self)
{
    return sequence_length(self);
}

Truth items_contain(Vm *vm, Object *self, Object *item)
{
    int64_t position;
    return items_find(vm, self, item, (Span){.stop = INT64_MAX}, &position);
}

Object *items_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->kind != self->kind)
        return not_implemented(vm);
    bool equality = comparison == COMPARE_EQ || comparison == COMPARE_NE;
    if (equality && is_list(self) && sequence_length(self) != sequence_length(other))
        return boolean(vm, comparison == COMPARE_NE);

    for (int64_t i = 0; i < sequence_length(self) && i < sequence_length(other); i++) {
        HELD(right, retain(vm, sequence_items(other)[i]));
        Truth equal = equals_at(vm, self, i, right);
        if (equal == TRUTH_ERROR)
            return NULL;
        if (equal || i >= sequence_length(self) || i >= sequence_length(other))
            continue;
        if (equality)
            return boolean(vm, comparison == COMPARE_NE);
        HELD(left, retain(vm, sequence_items(self)[i]));
        return object_compare(vm, left, right, comparison);
    }
    int64_t difference = sequence_length(self) - sequence_length(other);
    return boolean(vm, order_satisfies((difference > 0) - (difference < 0), comparison));
}

Object *items_count(Vm *vm, Object *self, const Call *call)
{
    int64_t count = 0;
    for (int64_t i = 0; i < sequence_length(self); i++) {
        Truth equal = equals_at(vm, self, i, call->values[0]);
        if (equal == TRUTH_ERROR)
            return NULL;
        count += equal;
    }
    return int_new(vm, count);
}

Object *sequence_get_at(Vm *vm, Object *sequence, int64_t index)
{
    HELD(key, int_new(vm, index));
    return object_get_item(vm, sequence, key);
}

Object *sequence_from_iterable(Vm *vm, Object *iterable, const char *message)
{
    if (is_exact(iterable, TYPE_LIST) || is_exact(iterable, TYPE_TUPLE))
        return retain(vm, iterable);
    HELD(iterator, object_iterate(vm, iterable));
    if (iterator)
        return list_from_iterable(vm, iterator);
    if (message && error_dismiss(vm, TYPE_TYPE_ERROR))
        raise_error(vm, TYPE_TYPE_ERROR, "%s", message);
    return NULL;
}

int64_t expected_length(Vm *vm, Object *iterable, int64_t otherwise)
{
    if (vm->rules->length_hints_are_unsteady && !iterable->type->slots.length && iterable->type->slots.length_hint)
        raise_caveat(vm->heap, "patch_release",
                     "This release uses the length hints of only some iterators, so a list filled from this one may "
                     "have another capacity.");
    if (vm->rules->length_hint_must_be_long && !iterable->type->slots.length &&
        !is_exact(iterable, TYPE_LIST_REVERSE_ITERATOR))
        return otherwise;
    return object_length_hint(vm, iterable, otherwise);
}
