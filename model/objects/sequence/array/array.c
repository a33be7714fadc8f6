/* An array's buffer: making it, and changing its length. */
#include "objects/sequence/array/array.h"

#include "objects/text/exported.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

#include <string.h>

static void set_capacity(Vm *vm, Array *array, int64_t capacity)
{
    RESIZING(&array->object);
    array->data = host_resize_array(vm->heap, array->data, (size_t)capacity + 1, (size_t)array->item_bytes);
    if (capacity > 0 || (block_exists(array->storage.block) && !vm->rules->array_always_resizes))
        storage_resize(vm->heap, &array->storage, capacity * array->item_bytes);
    else
        storage_free(vm->heap, &array->storage);
    array->shape.capacity = capacity;
    array->operation = current_operation(vm);
}

Object *array_new(Vm *vm, Type *type, char code, int64_t length)
{
    Array *array = object_new(vm, type, sizeof(Array));
    array->code = code;
    array->item_bytes = array_item_bytes(vm, code);
    set_capacity(vm, array, length);
    charge_bytes(vm->heap, (size_t)(length * array->item_bytes));
    array->shape.length = length;
    return &array->object;
}

Object *array_from_span(Vm *vm, const Array *array, Span span)
{
    Object *part = array_new(vm, builtin_type(vm, TYPE_ARRAY), array->code, span.count);
    charge(vm->heap, span.count);
    for (int64_t i = 0; i < span.count; i++)
        memcpy(array_place(as_array(part), i), array_place(array, span.start + i * span.step),
               (size_t)array->item_bytes);
    return part;
}

void array_resize(Vm *vm, Array *array, int64_t length, ArrayFit fit)
{
    bool roomy = fit == ARRAY_ROOMY || (fit == ARRAY_AS_RELEASE && vm->rules->array_always_resizes);
    int64_t capacity = roomy ? array_capacity_after(array->shape, length) : length;
    bool reallocates = capacity != array->shape.capacity || !block_exists(array->storage.block);
    if (roomy && reallocates && capacity == 0 && !vm->rules->array_always_resizes)
        capacity = array_capacity_padded(array->shape.length, 0);
    if (capacity != array->shape.capacity) {
        set_capacity(vm, array, capacity);
        array->resized_from = array->shape.length;
        array->resized_to = length;
        array->over_allocated = roomy && capacity > 0;
    }
    array->shape.length = length;
}

bool array_splice(Vm *vm, Array *array, int64_t start, int64_t removed, int64_t added, ArrayFit fit)
{
    if (added == removed)
        return true;
    if (array->exports > 0)
        return raise_error(vm, TYPE_BUFFER_ERROR, "cannot resize an array that is exporting buffers");
    int64_t kept = array->shape.length - removed;
    if (checked_size(vm, kept * array->item_bytes, added, array->item_bytes) < 0)
        return false;
    size_t tail_bytes = (size_t)((kept - start) * array->item_bytes);
    if (added > removed)
        array_resize(vm, array, kept + added, fit);
    charge_bytes(vm->heap, tail_bytes / 8 + (size_t)(added * array->item_bytes));
    memmove(array_place(array, start + added), array_place(array, start + removed), tail_bytes);
    if (added < removed)
        array_resize(vm, array, kept + added, fit);
    return true;
}

bool array_insert(Vm *vm, Array *array, int64_t index, Object *value)
{
    uint8_t item[LARGEST_ARRAY_ITEM];
    if (!array_pack(vm, array, value, item))
        return false;
    index = index < 0 ? larger(index + array->shape.length, 0) : smaller(index, array->shape.length);
    if (!array_splice(vm, array, index, 0, 1, ARRAY_ROOMY))
        return false;
    memcpy(array_place(array, index), item, (size_t)array->item_bytes);
    return true;
}

static bool add_packed(Vm *vm, Array *array, const Buffer *items, ArrayFit fit)
{
    int64_t end = array->shape.length;
    if (!array_splice(vm, array, end, 0, (int64_t)items->length / array->item_bytes, fit))
        return false;
    memcpy(array_place(array, end), buffer_string(items), items->length);
    return true;
}

static bool pack_onto(Vm *vm, const Array *array, Object *value, Buffer *items)
{
    uint8_t item[LARGEST_ARRAY_ITEM];
    charge(vm->heap, 2);
    if (!array_pack(vm, array, value, item))
        return false;
    buffer_append(items, item, (size_t)array->item_bytes);
    return true;
}

bool array_add_values(Vm *vm, Array *array, Object *sequence, ArrayFit fit)
{
    SCRATCH(items, vm->heap);
    for (int64_t i = 0; i < sequence_length(sequence); i++) {
        HELD(value, retain(vm, sequence_items(sequence)[i]));
        if (!pack_onto(vm, array, value, &items))
            return false;
    }
    return add_packed(vm, array, &items, fit);
}

bool array_add_characters(Vm *vm, Array *array, Object *text, ArrayFit fit)
{
    text_keep_wide_copy(vm, text);
    SCRATCH(items, vm->heap);
    for (int64_t i = 0; i < text_length(text); i++) {
        HELD(character, text_character(vm, KIND_STR, text_at(text, i)));
        if (!pack_onto(vm, array, character, &items))
            return false;
    }
    return add_packed(vm, array, &items, fit);
}

bool array_add_bytes(Vm *vm, Array *array, Object *exporter)
{
    SCRATCH(bytes, vm->heap);
    if (!object_copy_bytes(vm, exporter, &bytes))
        return false;
    if (bytes.length % (size_t)array->item_bytes != 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s length not a multiple of item size",
                           vm->rules->errors_speak_of_unicode ? "string" : "bytes");
    return add_packed(vm, array, &bytes, ARRAY_AS_RELEASE);
}

static bool append_value(Vm *vm, Object *value, void *array)
{
    return array_insert(vm, array, INT64_MAX, value);
}

bool array_add_each(Vm *vm, Array *array, Object *iterable)
{
    return for_each(vm, iterable, append_value, array);
}

bool array_extend(Vm *vm, Array *array, Object *iterable)
{
    if (!is_a(vm, iterable, TYPE_ARRAY))
        return array_add_each(vm, array, iterable);
    if (as_array(iterable)->code != array->code)
        return raise_error(vm, TYPE_TYPE_ERROR, "can only extend with array of same kind");
    if (as_array(iterable)->shape.length == 0)
        array_resize(vm, array, array->shape.length, ARRAY_AS_RELEASE);
    return array_add_bytes(vm, array, iterable);
}

Object *array_to_list(Vm *vm, const Array *array)
{
    HELD(list, list_new(vm, array->shape.length));
    charge(vm->heap, 2 * array->shape.length);
    for (int64_t i = 0; i < array->shape.length; i++)
        if (!(as_list(list)->items[i] = array_get(vm, array, i)))
            return NULL;
    return take(&list);
}

Object *array_to_text(Vm *vm, const Array *array)
{
    TEXT_BUILDER(text, array->code == 'c' ? KIND_BYTES : KIND_STR);
    charge(vm->heap, 2 * array->shape.length);
    for (int64_t i = 0; i < array->shape.length; i++) {
        HELD(character, array_get(vm, array, i));
        if (!character)
            return NULL;
        builder_add_text(&text, character);
    }
    return builder_finish(&text);
}

Truth array_find(Vm *vm, const Array *array, Object *value, Span span, int64_t *position)
{
    for (*position = span.start; *position < smaller(span.stop, array->shape.length); ++*position) {
        charge(vm->heap, 2);
        HELD(item, array_get(vm, array, *position));
        Truth equal = item ? object_equals(vm, item, value) : TRUTH_ERROR;
        if (equal != TRUTH_NO)
            return equal;
    }
    return TRUTH_NO;
}
