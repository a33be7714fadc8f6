/* A list's item array: making, growing and freeing it. */
#include "objects/sequence/list.h"
#include "objects/trace/trace.h"

#include <string.h>

enum { LENGTH_GUESS = 8 };

const char list_extend_function[] = "list_extend";

static void record_cause(Vm *vm, List *list, ListRule rule, int64_t length, const char *function)
{
    list->cause = (CapacityCause){function, (uint32_t)length, current_operation(vm), (uint8_t)rule};
}

static void set_room(Vm *vm, List *list, ListRoom room, int64_t length, const char *function)
{
    list->items = host_resize_array(vm->heap, list->items, (size_t)larger(room.capacity, 1), sizeof(Object *));
    /* An array with a header is never resized in place, since another thread may be reading it. */
    Storage old = {0};
    if (vm->rules->list_array_has_header) {
        old = list->storage;
        list->storage = (Storage){0};
    }
    storage_resize(vm->heap, &list->storage, (room.capacity + vm->rules->list_array_has_header) * pointer_bytes(vm));
    storage_free(vm->heap, &old);
    list->capacity = room.capacity;
    record_cause(vm, list, room.rule, length, function);
}

static List *list_with_room(Vm *vm, ListRoom room, const char *function)
{
    Type *type = builtin_type(vm, TYPE_LIST);
    List *list = object_new_reusing(vm, type, sizeof(List), type->basic_size, FREELIST_LIST);
    if (room.capacity > 0)
        set_room(vm, list, room, room.capacity, function);
    else
        record_cause(vm, list, LIST_EXACT, 0, function);
    return list;
}

Object *list_new_for(Vm *vm, int64_t length, const char *function)
{
    List *list = list_with_room(vm, (ListRoom){length, LIST_EXACT}, function);
    if (length > 0) {
        charge(vm->heap, length / 4);
        memset(list->items, 0, (size_t)length * sizeof(Object *));
    }
    list->length = length;
    return &list->object;
}

Object *list_new(Vm *vm, int64_t length)
{
    return list_new_for(vm, length, "PyList_New");
}

Object *list_take_items(Vm *vm, Object *const *items, int64_t length)
{
    List *list = list_with_room(vm, (ListRoom){length, LIST_EXACT}, "PyList_New");
    for (int64_t i = 0; i < length; i++)
        list->items[i] = items[i];
    list->length = length;
    return &list->object;
}

Object *list_new_reserved(Vm *vm, int64_t capacity, const char *function)
{
    return &list_with_room(vm, (ListRoom){capacity, LIST_RESERVED}, function)->object;
}

Object *list_from_slice(Vm *vm, Object *sequence, int64_t start, int64_t stop)
{
    Span span = span_clamped(start, stop, sequence_length(sequence));
    Object *list = list_new_for(vm, span.count, "list_slice");
    items_copy_span(vm, as_list(list)->items, sequence_items(sequence), span);
    return list;
}

Object *list_from_iterable(Vm *vm, Object *iterable)
{
    HELD(list, list_new(vm, 0));
    return list_extend(vm, list, iterable) ? take(&list) : NULL;
}

void list_resize(Vm *vm, List *list, int64_t length, const char *function)
{
    RESIZING(&list->object);
    ListRoom room = list_room_after_resize(vm->rules, (ListShape){list->length, list->capacity}, length);
    if (room.rule != LIST_KEPT)
        set_room(vm, list, room, length, function);
    list->length = length;
}

void list_preallocate(Vm *vm, List *list, int64_t length, const char *function)
{
    RESIZING(&list->object);
    set_room(vm, list, list_room_preallocated(vm->rules, length), length, function);
}

void list_clear(Vm *vm, Object *self)
{
    RESIZING(self);
    List *list = as_list(self);
    if (!list->items)
        return;
    Object **items = list->items;
    int64_t length = list->length;
    Storage storage = list->storage;
    list->items = NULL;
    list->length = list->capacity = 0;
    list->storage = (Storage){0};
    if (self->refcount != 0)
        record_cause(vm, list, LIST_EMPTIED, 0, "list_clear");

    items_release(vm, items, length);
    storage_free(vm->heap, &storage);
    host_free(vm->heap, items);
}

void list_append_taken(Vm *vm, Object *self, Object *item)
{
    List *list = as_list(self);
    /* On every release a list that has room, and is at least half full, stays as it is. */
    if (list->length >= list->capacity || list->length < list->capacity / 2) {
        RESIZING(self);
        ListRoom room = list_room_after_append(vm->rules, (ListShape){list->length, list->capacity});
        if (room.rule != LIST_KEPT)
            set_room(vm, list, room, list->length + 1, NULL);
    }
    list->items[list->length++] = item;
}

void list_append(Vm *vm, Object *list, Object *item)
{
    list_append_taken(vm, list, retain(vm, item));
}

void list_fill_next(Vm *vm, Object *self, Object *item)
{
    List *list = as_list(self);
    if (list->length < list->capacity)
        list->items[list->length++] = item;
    else
        list_append_taken(vm, self, item);
}

Object *list_lift_item(Vm *vm, List *list, int64_t index)
{
    Object *item = list->items[index];
    int64_t after = list->length - index - 1;
    charge(vm->heap, after / ITEMS_MOVED_IN_A_STEP);
    memmove(list->items + index, list->items + index + 1, (size_t)after * sizeof(Object *));
    return item;
}

/* Makes room for `count` more items, and leaves the length as it is. */
static bool reserve(Vm *vm, List *list, int64_t count, bool may_preallocate)
{
    int64_t length = list->length;
    if (checked_size(vm, length * pointer_bytes(vm), count, pointer_bytes(vm)) < 0)
        return false;
    if (list->items || !may_preallocate)
        list_resize(vm, list, length + count, list_extend_function);
    else if (count > 0)
        list_preallocate(vm, list, count, list_extend_function);
    list->length = length;
    return true;
}

static bool extend_from_items(Vm *vm, List *list, Object *sequence)
{
    int64_t count = sequence_length(sequence);
    if (count == 0)
        return true;
    if (!reserve(vm, list, count, vm->rules->extend_preallocates))
        return false;
    items_copy(vm, list->items + list->length, sequence_items(sequence), count);
    list->length += count;
    return true;
}

static bool is_table(const Object *object)
{
    switch (object->type->id) {
    case TYPE_SET:
    case TYPE_FROZENSET:
    case TYPE_DICT:
    case TYPE_DICT_KEYS:
    case TYPE_DICT_VALUES:
    case TYPE_DICT_ITEMS:
        return true;
    default:
        return false;
    }
}

bool list_extend(Vm *vm, Object *self, Object *iterable)
{
    List *list = as_list(self);
    if (is_exact(iterable, TYPE_LIST) || is_exact(iterable, TYPE_TUPLE) || iterable == self)
        return extend_from_items(vm, list, iterable);

    HELD(iterator, object_iterate(vm, iterable));
    int64_t expected = iterator ? expected_length(vm, iterable, -1) : -1, capacity = list->capacity;
    bool resizes = vm->rules->extend_resizes_for_tables && is_table(iterable);
    if (vm->exception ||
        !reserve(vm, list, expected < 0 ? LENGTH_GUESS : expected, vm->rules->extend_preallocates && !resizes))
        return false;
    if (list->capacity != capacity)
        list->cause.guessed = expected < 0;

    for (Object *item; (item = iterator_next(vm, iterator));)
        list_fill_next(vm, self, item);
    if (vm->exception)
        return false;
    list_resize(vm, list, list->length, list_extend_function);
    return true;
}
