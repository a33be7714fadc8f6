/* A bytearray's buffer, and everything that changes one. */
#include "objects/text/bytearray.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/slots.h"
#include "objects/trace/trace.h"

#include <inttypes.h>
#include <string.h>

static void set_length(Bytearray *array, int64_t length)
{
    array->text.length = length;
    array->text.data = array->buffer ? array->buffer + array->skipped : (void *)"";
    if (array->buffer)
        array->buffer[array->skipped + length] = 0;
}

static void reallocate(Vm *vm, Bytearray *array, BytearrayShape shape)
{
    RESIZING(&array->text.object);
    size_t kept = (size_t)smaller(array->text.length, shape.length);
    if (array->skipped)
        memmove(array->buffer, array->buffer + array->skipped, kept);
    array->buffer = host_resize_array(vm->heap, array->buffer, (size_t)shape.allocation + 1, 1);
    charge_bytes(vm->heap, (size_t)shape.allocation);

    Storage old = array->storage;
    bool moves = shape.allocation == 0 || (array->skipped && !vm->rules->bytearray_wraps_bytes);
    if (moves)
        array->storage = (Storage){0};
    if (shape.allocation)
        storage_resize(vm->heap, &array->storage, bytearray_buffer_bytes(vm->profile, shape));
    if (moves)
        storage_free(vm->heap, &old);
    array->allocation = shape.allocation;
    array->skipped = 0;
    array->resized_to = shape.length;
    array->operation = current_operation(vm);
}

Object *bytearray_allocate(Vm *vm, Type *type, int64_t length)
{
    Bytearray *array = object_new(vm, type, sizeof(Bytearray));
    array->text.width = 1;
    if (length) {
        reallocate(vm, array, bytearray_shape_exact(vm->rules, length));
        memset(array->buffer, 0, (size_t)length);
    }
    set_length(array, length);
    return &array->text.object;
}

void bytearray_clear(Vm *vm, Object *self)
{
    Bytearray *array = as_bytearray(self);
    storage_free(vm->heap, &array->storage);
    host_free(vm->heap, array->buffer);
    array->buffer = NULL;
    array->allocation = array->skipped = 0;
    set_length(array, 0);
}

static bool may_resize(Vm *vm, Object *self)
{
    return !as_bytearray(self)->exports ||
           raise_error(vm, TYPE_BUFFER_ERROR, "Existing exports of data: object cannot be re-sized");
}

bool bytearray_resize(Vm *vm, Object *self, int64_t length)
{
    Bytearray *array = as_bytearray(self);
    BytearrayShape now = bytearray_shape(self);
    if (length == now.length)
        return true;
    if (!may_resize(vm, self))
        return false;
    if (bytearray_choice(vm->rules, now, length) != BYTEARRAY_KEEP) {
        if (!text_fits(vm, length, 1))
            return false;
        reallocate(vm, array, bytearray_shape_after(vm->rules, now, length));
        array->resized_from = now;
        array->was_resized = true;
    }
    set_length(array, length);
    return true;
}

static bool replace_range(Vm *vm, Object *self, int64_t start, int64_t stop, Run bytes, bool may_skip)
{
    int64_t length = text_length(self), growth = bytes.length - (stop - start);
    if (growth && !may_resize(vm, self))
        return false;
    if (growth > 0 && !bytearray_resize(vm, self, length + growth))
        return false;
    if (growth < 0 && start == 0 && may_skip) {
        as_bytearray(self)->skipped -= growth;
    } else if (growth) {
        charge_bytes(vm->heap, (size_t)(length - stop));
        memmove(bytes_of(self) + stop + growth, bytes_of(self) + stop, (size_t)(length - stop));
    }
    if (growth < 0 && !bytearray_resize(vm, self, length + growth))
        return false;
    charge_bytes(vm->heap, (size_t)bytes.length);
    if (bytes.length)
        run_copy(bytes_of(self), 1, start, bytes);
    return true;
}

bool bytearray_splice(Vm *vm, Object *self, int64_t start, int64_t stop, Run bytes)
{
    return replace_range(vm, self, start, stop, bytes, vm->rules->bytearray_skips_front);
}

/* pop and remove close the gap even at the front. */
static bool remove_at(Vm *vm, Object *self, int64_t index)
{
    return replace_range(vm, self, index, index + 1, (Run){0}, false);
}

bool object_to_byte(Vm *vm, Object *object, const char *what, uint8_t *byte)
{
    int64_t value;
    if (is_old_str(vm, object)) {
        *byte = bytes_of(object)[0];
        return text_length(object) == 1 || raise_error(vm, TYPE_VALUE_ERROR, "string must be of size 1");
    }
    if (!object_to_size(vm, object, TYPE_NONE, &value))
        return false;
    *byte = (uint8_t)value;
    return value == *byte || raise_error(vm, TYPE_VALUE_ERROR, "%s must be in range(0, 256)", what);
}

typedef struct Collection {
    const char *what;
    Buffer *bytes;
} Collection;

static bool collect_byte(Vm *vm, Object *item, void *context)
{
    Collection *collection = context;
    return object_to_byte(vm, item, collection->what, BUFFER_PUSH(collection->bytes, uint8_t));
}

bool collect_bytes(Vm *vm, Object *iterable, const char *what, Buffer *bytes)
{
    if (iterable->type->class && vm->rules->length_hints_are_checked && object_length_hint(vm, iterable, 0) < 0)
        return false;
    bool collected = for_each(vm, iterable, collect_byte, &(Collection){what, bytes});
    tracing_omit(vm->heap, OMITS_COPIES, 0, 2 * (int64_t)bytes->length);
    return collected;
}

static bool append_byte(Vm *vm, Object *self, uint8_t byte)
{
    if (!bytearray_resize(vm, self, text_length(self) + 1))
        return false;
    bytes_of(self)[text_length(self) - 1] = byte;
    return true;
}

/* A resize that leaves the buffer alone whenever it is large enough, as some releases' shortcuts do. */
static bool resize_within(Vm *vm, Object *self, int64_t length, bool fits)
{
    if (!fits)
        return bytearray_resize(vm, self, length);
    if (length != text_length(self) && !may_resize(vm, self))
        return false;
    set_length(as_bytearray(self), length);
    return true;
}

static bool resize_for_operator(Vm *vm, Object *self, int64_t length)
{
    return resize_within(vm, self, length,
                         vm->rules->bytearray_operators_keep_room && length < as_bytearray(self)->allocation);
}

bool bytearray_fill_item(Vm *vm, Object *item, void *bytearray)
{
    Object *self = bytearray;
    uint8_t byte;
    if (!object_to_byte(vm, item, "byte", &byte))
        return false;
    int64_t length = text_length(self);
    bool fits = vm->rules->bytearray_fills_last_byte && length < as_bytearray(self)->allocation;
    if (!resize_within(vm, self, length + 1, fits))
        return false;
    bytes_of(self)[length] = byte;
    return true;
}

static bool delete_stepped(Vm *vm, Object *self, Span span)
{
    if (!may_resize(vm, self))
        return false;
    if (span.count == 0)
        return true;
    int64_t next = span.step > 0 ? span.start : span.start + (span.count - 1) * span.step;
    int64_t step = span.step > 0 ? span.step : -span.step, kept = next, left = span.count;
    uint8_t *bytes = bytes_of(self);
    charge(vm->heap, text_length(self) - next);
    for (int64_t index = next; index < text_length(self); index++) {
        if (index != next)
            bytes[kept++] = bytes[index];
        else if (--left)
            next += step;
    }
    return bytearray_resize(vm, self, kept);
}

static bool assigned_bytes(Vm *vm, Object *value, Buffer *bytes)
{
    if (is_str(value) || is_int(value) || is_float(value))
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "can assign only bytes, buffers, or iterables of ints in range(0, 256)");
    return exports_bytes(value) ? object_copy_bytes(vm, value, bytes) : collect_bytes(vm, value, "byte", bytes);
}

static bool assign_slice(Vm *vm, Object *self, Object *slice, Object *value)
{
    SCRATCH(bytes, vm->heap);
    Span span;
    if ((value && !assigned_bytes(vm, value, &bytes)) || !slice_resolve(vm, slice, &as_text(self)->length, &span))
        return false;
    if (span.step == 1)
        return bytearray_splice(vm, self, span.start, span.start + span.count, run_of_buffer(&bytes));
    if (bytes.length == 0)
        return delete_stepped(vm, self, span);
    if ((int64_t)bytes.length != span.count)
        return raise_error(vm, TYPE_VALUE_ERROR,
                           "attempt to assign bytes of size %zu to extended slice of size %" PRId64, bytes.length,
                           span.count);
    charge(vm->heap, span.count);
    for (int64_t index = 0; index < span.count; index++)
        bytes_of(self)[span.start + index * span.step] = (uint8_t)bytes.data[index];
    return true;
}

bool bytearray_set_item(Vm *vm, Object *self, Object *key, Object *value)
{
    if (is_slice(key))
        return assign_slice(vm, self, key, value);
    uint8_t byte;
    int64_t index;
    if (!object_has_index(vm, key))
        return text_resolve_index(vm, self, key, &index);
    if ((value && !object_to_byte(vm, value, "byte", &byte)) || !text_resolve_index(vm, self, key, &index))
        return false;
    if (!value)
        return bytearray_splice(vm, self, index, index + 1, (Run){0});
    bytes_of(self)[index] = byte;
    return true;
}

Object *bytearray_concatenate(Vm *vm, Object *self, Object *other, bool in_place)
{
    if (!in_place || !exports_bytes(other) || exports_with_gaps(other))
        return text_add(vm, self, other, false);
    if (other == self && text_length(self))
        return raise_error(vm, TYPE_BUFFER_ERROR, "Existing exports of data: object cannot be re-sized");
    SCRATCH(bytes, vm->heap);
    int64_t length = text_length(self);
    if (!object_copy_bytes(vm, other, &bytes) || !resize_for_operator(vm, self, length + (int64_t)bytes.length))
        return NULL;
    if (bytes.length)
        run_copy(bytes_of(self), 1, length, run_of_buffer(&bytes));
    return retain(vm, self);
}

Object *bytearray_repeat(Vm *vm, Object *self, int64_t times, bool in_place)
{
    int64_t length = text_length(self), total = checked_size(vm, 0, larger(times, 0), length);
    if (total < 0)
        return NULL;
    if (!in_place)
        return text_repeat(vm, self, times, false);
    if (!resize_for_operator(vm, self, total))
        return NULL;
    charge_bytes(vm->heap, (size_t)total);
    repeat_bytes(bytes_of(self), (size_t)length, (size_t)total);
    return retain(vm, self);
}

Object *bytearray_alloc(Vm *vm, Object *self, const Call *call UNUSED)
{
    return int_new(vm, bytearray_buffer_bytes(vm->profile, bytearray_shape(self)));
}

Object *bytearray_append(Vm *vm, Object *self, const Call *call)
{
    uint8_t byte;
    return none_if(vm, object_to_byte(vm, call->values[0], "byte", &byte) && append_byte(vm, self, byte));
}

Object *bytearray_empty(Vm *vm, Object *self, const Call *call UNUSED)
{
    return none_if(vm, bytearray_resize(vm, self, 0));
}

Object *bytearray_copy(Vm *vm, Object *self, const Call *call UNUSED)
{
    return text_unchanged(vm, self);
}

Object *bytearray_extend(Vm *vm, Object *self, const Call *call)
{
    Object *source = call->values[0];
    SCRATCH(bytes, vm->heap);
    if (is_str(source) && text_length(source) && vm->rules->bytearray_extend_error_mentions_str)
        return raise_error(vm, TYPE_TYPE_ERROR, "expected iterable of integers; got: 'str'");
    if (!exports_bytes(source) && !source->type->slots.iterate && (!source->type->slots.get_item || is_type(source)))
        return raise_error(vm, TYPE_TYPE_ERROR, "can't extend bytearray with %s", type_name_of(source));
    if (!(exports_bytes(source) ? object_copy_bytes(vm, source, &bytes) : collect_bytes(vm, source, "byte", &bytes)))
        return NULL;
    return none_if(vm, bytearray_splice(vm, self, text_length(self), text_length(self), run_of_buffer(&bytes)));
}

Object *bytearray_insert(Vm *vm, Object *self, const Call *call)
{
    int64_t index;
    uint8_t byte;
    if (!object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &index) ||
        !object_to_byte(vm, call->values[1], "byte", &byte))
        return NULL;
    index = index < 0 ? larger(index + text_length(self), 0) : smaller(index, text_length(self));
    return none_if(vm, bytearray_splice(vm, self, index, index, (Run){&byte, 1, 1}));
}

Object *bytearray_pop(Vm *vm, Object *self, const Call *call)
{
    int64_t index = -1;
    if (call->values[0] && !object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &index))
        return NULL;
    if (text_length(self) == 0)
        return raise_error(vm, vm->rules->empty_bytearray_pop_overflows ? TYPE_OVERFLOW_ERROR : TYPE_INDEX_ERROR,
                           "pop from empty bytearray");
    index += index < 0 ? text_length(self) : 0;
    if (index < 0 || index >= text_length(self))
        return raise_error(vm, TYPE_INDEX_ERROR, "pop index out of range");
    uint8_t byte = bytes_of(self)[index];
    return remove_at(vm, self, index) ? int_new(vm, byte) : NULL;
}

Object *bytearray_remove(Vm *vm, Object *self, const Call *call)
{
    uint8_t byte;
    if (!object_to_byte(vm, call->values[0], "byte", &byte))
        return NULL;
    charge_bytes(vm->heap, (size_t)text_length(self));
    const uint8_t *found = memchr(bytes_of(self), byte, (size_t)text_length(self));
    if (!found)
        return raise_error(vm, TYPE_VALUE_ERROR, "value not found in bytearray");
    return none_if(vm, remove_at(vm, self, found - bytes_of(self)));
}

Object *bytearray_reverse(Vm *vm, Object *self, const Call *call UNUSED)
{
    uint8_t *bytes = bytes_of(self);
    charge(vm->heap, text_length(self) / 2);
    for (int64_t low = 0, high = text_length(self) - 1; low < high; low++, high--) {
        uint8_t byte = bytes[low];
        bytes[low] = bytes[high];
        bytes[high] = byte;
    }
    return none(vm);
}

bool bytearray_resize_zeroed(Vm *vm, Object *self, int64_t length)
{
    int64_t before = text_length(self);
    if (!bytearray_resize(vm, self, length))
        return false;
    size_t added = (size_t)larger(length - before, 0);
    charge_bytes(vm->heap, added);
    if (added)
        memset(bytes_of(self) + before, 0, added);
    return true;
}

Object *bytearray_set_length(Vm *vm, Object *self, const Call *call)
{
    int64_t length;
    if (!object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &length))
        return NULL;
    if (length < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "Can only resize to positive sizes, got %" PRId64, length);
    return none_if(vm, bytearray_resize_zeroed(vm, self, length));
}
