/* Reading, assigning and deleting a list's items and slices. */
#include "objects/sequence/list.h"

#include <inttypes.h>
#include <string.h>

Object *list_get_item(Vm *vm, Object *self, Object *key)
{
    List *list = as_list(self);
    if (is_slice(key)) {
        Span span;
        if (!slice_resolve(vm, key, &list->length, &span))
            return NULL;
        Object *part = list_new_for(vm, span.count, span.step == 1 ? "list_slice" : "list_subscript");
        items_copy_span(vm, as_list(part)->items, list->items, span);
        return part;
    }
    if (!object_has_index(vm, key))
        return raise_bad_subscript(vm, "list", key);
    int64_t index;
    if (!index_resolve(vm, key, &list->length, "list index out of range", &index))
        return NULL;
    return retain(vm, list->items[index]);
}

/* The right side of a slice assignment, as a list or tuple that is not the target. */
static Object *assigned_items(Vm *vm, Object *list, Object *iterable, const char *message)
{
    if (iterable == list)
        return list_from_slice(vm, list, 0, INT64_MAX);
    return sequence_from_iterable(vm, iterable, message);
}

static void replace_span(Vm *vm, List *list, Span span, Object *const *items, int64_t count)
{
    SCRATCH(replaced, vm->heap);
    if (span.count > 0)
        buffer_append(&replaced, list->items + span.start, (size_t)span.count * sizeof(Object *));

    if (span.count < list->length || count)
        tracing_borrow(vm->heap, span.count * pointer_bytes(vm));

    if (vm->rules->free_threaded)
        tracing_omit(vm->heap, OMITS_COPIES, 0, (span.count + list->length + count) * pointer_bytes(vm));

    int64_t after = list->length - span.stop, change = count - span.count;
    if (change > 0)
        list_resize(vm, list, list->length + change, "list_ass_slice");
    if (change != 0) {
        charge(vm->heap, after / ITEMS_MOVED_IN_A_STEP);
        memmove(list->items + span.stop + change, list->items + span.stop, (size_t)after * sizeof(Object *));
    }
    if (change < 0)
        list_resize(vm, list, list->length + change, "list_ass_slice");
    items_copy(vm, list->items + span.start, items, count);
    items_release(vm, BUFFER_ITEMS(&replaced, Object *), span.count);
}

bool list_assign_slice(Vm *vm, Object *self, int64_t start, int64_t stop, Object *iterable)
{
    const char *complaint = vm->rules->any_slice_is_called_extended ? "must assign iterable to extended slice"
                                                                    : "can only assign an iterable";
    HELD(source, iterable ? assigned_items(vm, self, iterable, complaint) : NULL);
    if (iterable && !source)
        return false;
    List *list = as_list(self);
    Span span = span_clamped(start, stop, list->length);
    int64_t count = source ? sequence_length(source) : 0;
    if (list->length - span.count + count == 0)
        list_clear(vm, self);
    else
        replace_span(vm, list, span, source ? sequence_items(source) : NULL, count);
    return true;
}

static void release_in_order(Vm *vm, const Buffer *objects)
{
    for (size_t i = 0; i < BUFFER_COUNT(objects, Object *); i++)
        release(vm, BUFFER_ITEMS(objects, Object *)[i]);
}

static void delete_stepped(Vm *vm, List *list, Span span)
{
    if (span.count == 0)
        return;
    int64_t first = span.step < 0 ? span.start + span.step * (span.count - 1) : span.start;
    int64_t step = span.step < 0 ? -span.step : span.step;
    SCRATCH(deleted, vm->heap);
    charge(vm->heap, list->length - first);
    int64_t kept = first;
    for (int64_t i = first; i < list->length; i++) {
        if (i - kept < span.count && (i - first) % step == 0)
            *BUFFER_PUSH(&deleted, Object *) = list->items[i];
        else
            list->items[kept++] = list->items[i];
    }
    list_resize(vm, list, kept, "list_ass_subscript");
    release_in_order(vm, &deleted);
}

static bool assign_stepped(Vm *vm, List *list, Object *slice, Object *iterable)
{
    HELD(source, assigned_items(vm, &list->object, iterable, "must assign iterable to extended slice"));
    Span span;
    /* Resolved only now, since iterating may have changed the list. */
    if (!source || !slice_resolve(vm, slice, &list->length, &span))
        return false;
    if (sequence_length(source) != span.count)
        return raise_error(vm, TYPE_VALUE_ERROR,
                           "attempt to assign sequence of size %" PRId64 " to extended slice of size %" PRId64,
                           sequence_length(source), span.count);
    SCRATCH(replaced, vm->heap);
    charge(vm->heap, span.count);
    for (int64_t i = 0; i < span.count; i++) {
        Object **place = &list->items[span.start + i * span.step];
        *BUFFER_PUSH(&replaced, Object *) = *place;
        *place = retain(vm, sequence_items(source)[i]);
    }
    release_in_order(vm, &replaced);
    return true;
}

static bool set_slice(Vm *vm, List *list, Object *slice, Object *value)
{
    Span span;
    if (!slice_resolve(vm, slice, &list->length, &span))
        return false;
    if (span.step == 1)
        return list_assign_slice(vm, &list->object, span.start, span.stop, value);
    if (value)
        return assign_stepped(vm, list, slice, value);
    delete_stepped(vm, list, span);
    return true;
}

static bool delete_item(Vm *vm, List *list, int64_t index)
{
    if (vm->rules->list_deletes_item_as_slice)
        return list_assign_slice(vm, &list->object, index, index + 1, NULL);
    HELD(item, list_lift_item(vm, list, index));
    if (vm->rules->list_delete_item_resizes)
        list_resize(vm, list, list->length - 1, "list_ass_item");
    else
        list->length--;
    return true;
}

bool list_set_item(Vm *vm, Object *self, Object *key, Object *value)
{
    List *list = as_list(self);
    if (is_slice(key))
        return set_slice(vm, list, key, value);
    if (!object_has_index(vm, key))
        return raise_bad_subscript(vm, "list", key);
    int64_t index;
    if (!index_resolve(vm, key, &list->length, "list assignment index out of range", &index))
        return false;
    if (!value)
        return delete_item(vm, list, index);
    replace(vm, &list->items[index], retain(vm, value));
    return true;
}
