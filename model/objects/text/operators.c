/* Comparison, +, * and subscripts. */
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/methods/methods.h"
#include "objects/text/slots.h"

#include <string.h>

static Object *compare_texts(Vm *vm, Object *left, Object *right, Comparison comparison)
{
    charge_bytes(vm->heap, (size_t)smaller(text_length(left), text_length(right)) * as_text(left)->width);
    if (comparison == COMPARE_EQ || comparison == COMPARE_NE)
        return boolean(vm, text_equals(left, right) == (comparison == COMPARE_EQ));
    return boolean(vm, order_satisfies(run_compare(run_of(left), run_of(right)), comparison));
}

/* 2.x str against unicode. Bytes that are not ASCII equal nothing, and cannot be ordered. */
static Object *compare_mixed(Vm *vm, Object *left, Object *right, Comparison comparison)
{
    Object *bytes = is_str(left) ? right : left;
    charge_bytes(vm->heap, (size_t)text_length(bytes));
    if (run_ceiling(run_of(bytes)) == LAST_ASCII)
        return compare_texts(vm, left, right, comparison);
    if (comparison == COMPARE_EQ || comparison == COMPARE_NE)
        return boolean(vm, comparison == COMPARE_NE);
    return text_decode(vm, bytes, NULL, NULL);
}

Object *text_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->kind == self->kind)
        return compare_texts(vm, self, other, comparison);
    if (is_string(vm, self) && is_string(vm, other))
        return compare_mixed(vm, self, other, comparison);
    if (!is_bytearray(self) || !exports_bytes(other))
        return not_implemented(vm);
    HELD(bytes, text_operand(vm, self, other, ""));
    return bytes ? compare_texts(vm, self, bytes, comparison) : NULL;
}

static Object *add_texts(Vm *vm, Kind kind, Object *left, Object *right)
{
    int64_t first = text_length(left), second = text_length(right);
    Object *other = first ? left : right;
    if (!(first && second) && other->kind == kind && is_plain_text(other))
        return retain(vm, other);
    uint32_t ceiling = (uint32_t)larger(text_ceiling(left), text_ceiling(right));
    if (!text_fits(vm, first + second, width_for(ceiling)))
        return NULL;
    Text *result = as_text(text_blank(vm, kind, first + second, ceiling));
    if (result->length) {
        run_copy(result->data, result->width, 0, run_of(left));
        run_copy(result->data, result->width, first, run_of(right));
    }
    return &result->object;
}

static Object *refuse_addend(Vm *vm, Object *self, Object *other)
{
    if (is_old_str(vm, self))
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot concatenate 'str' and '%s' objects", type_name_of(other));
    if (is_str(self))
        return raise_error(vm, TYPE_TYPE_ERROR, "can only concatenate str (not \"%s\") to str", type_name_of(other));
    return raise_error(vm, TYPE_TYPE_ERROR, "can't concat %s to %s", type_name_of(other), type_name_of(self));
}

Object *text_add(Vm *vm, Object *self, Object *other, bool in_place UNUSED)
{
    if (other->kind == self->kind)
        return add_texts(vm, self->kind, self, other);
    if (is_old_str(vm, self) && is_bytearray(other))
        return add_texts(vm, KIND_BYTEARRAY, self, other);
    if (!is_old_unicode(vm, self) &&
        !(is_string(vm, self) ? is_string(vm, other) : exports_bytes(other) && !exports_with_gaps(other)))
        return refuse_addend(vm, self, other);
    HELD(left, text_promoted(vm, self, other));
    HELD(right, left ? text_operand(vm, left, other, "") : NULL);
    return right ? add_texts(vm, left->kind, left, right) : NULL;
}

static bool may_grow_in_place(const Vm *vm, Object *left, Object *right)
{
    if (left->refcount != 1 || left == right || left->kind != native_kind(vm) ||
        left->flags & (FLAG_INTERNED | FLAG_IMMORTAL) || !text_length(left) || !text_length(right))
        return false;
    return !is_str(left) || (as_text(left)->hash == -1 && text_ceiling(right) <= text_ceiling(left));
}

/* Host memory doubles, so that a loop of += is linear. */
static Text *with_room(Vm *vm, Text *text, int64_t length)
{
    size_t bytes = (size_t)(length + 1) * text->width;
    if (bytes <= (size_t)1 << text->room_bits)
        return text;
    while (bytes > (size_t)1 << text->room_bits)
        text->room_bits++;
    text = object_resize_host(vm, &text->object, sizeof(Text) + ((size_t)1 << text->room_bits));
    charge_bytes(vm->heap, bytes);
    text->data = text + 1;
    return text;
}

Object *text_append(Vm *vm, Object *left, Object *right)
{
    if (!may_grow_in_place(vm, left, right)) {
        Object *sum = add_texts(vm, left->kind, left, right);
        release(vm, left);
        return sum;
    }
    int64_t before = text_length(left), length = before + text_length(right);
    Text *text = with_room(vm, as_text(left), length);
    left = &text->object;
    text_drop_copies(vm, left);
    object_resize_block(vm, left, text_block_bytes(vm, left->kind, length, text_ceiling(left)));
    charge_bytes(vm->heap, (size_t)text_length(right) * text->width);
    run_copy(text->data, text->width, before, run_of(right));
    character_store(text->data, text->width, length, 0);
    text->length = length;
    text->hash = -1;
    return left;
}

void repeat_bytes(void *data, size_t filled, size_t total)
{
    for (; filled && filled < total; filled *= 2)
        memcpy((char *)data + filled, data, (size_t)smaller((int64_t)filled, (int64_t)(total - filled)));
}

Object *text_repeat(Vm *vm, Object *self, int64_t times, bool in_place UNUSED)
{
    int64_t length = text_length(self);
    times = larger(times, 0);
    if (length && times > vm->profile->largest_size / length)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "repeated %s too long",
                           is_string(vm, self) ? "string is" : "bytes are");
    int64_t total = length * times;
    if (total == length && is_plain_text(self))
        return retain(vm, self);
    if (!text_fits(vm, total, text_unit_bytes(vm, self)))
        return NULL;
    /* bytes_repeat allocates for itself, and so makes even an empty result anew. */
    Text *result = as_text(is_str(self) ? text_blank(vm, KIND_STR, total, text_ceiling(self))
                                        : text_allocate(vm, text_type(vm, self->kind), total, LAST_LATIN1));
    if (total) {
        run_copy(result->data, result->width, 0, run_of(self));
        repeat_bytes(result->data, (size_t)length * result->width, (size_t)total * result->width);
    }
    return &result->object;
}

Object *text_item(Vm *vm, Object *text, int64_t index)
{
    uint32_t character = text_at(text, index);
    return is_string(vm, text) ? text_character(vm, text->kind, character) : int_new(vm, character);
}

static bool refuse_index(Vm *vm, Object *text, Object *key)
{
    const char *type = type_name_of(key);
    if (!is_string(vm, text))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s indices must be integers or slices, not %s",
                           is_bytes(text) ? "byte" : "bytearray", type);
    if (vm->rules->str_index_error_names_type)
        return raise_error(vm, TYPE_TYPE_ERROR, "string indices must be integers, not '%s'", type);
    if (is_bytes(text))
        return raise_error(vm, TYPE_TYPE_ERROR, "string indices must be integers, not %s", type);
    return raise_error(vm, TYPE_TYPE_ERROR, "string indices must be integers");
}

bool text_resolve_index(Vm *vm, Object *text, Object *key, int64_t *index)
{
    if (!is_int(key) && !object_has_index(vm, key))
        return refuse_index(vm, text, key);
    const char *message = is_string(vm, text) ? "string index out of range"
                          : is_bytes(text)    ? "index out of range"
                                              : "bytearray index out of range";
    return index_resolve(vm, key, &as_text(text)->length, message, index);
}

static Object *stepped_slice(Vm *vm, Object *text, Span span)
{
    uint8_t width = as_text(text)->width;
    SCRATCH(gathered, vm->heap);
    charge(vm->heap, span.count);
    void *data = buffer_extend(&gathered, (size_t)span.count * width);
    for (int64_t index = 0; index < span.count; index++)
        character_store(data, width, index, text_at(text, span.start + index * span.step));
    Run run = {data, span.count, width};
    return (vm->rules->stepped_slices_are_cached ? text_from_run : text_from_run_uncached)(vm, text->kind, run);
}

Object *text_get_item(Vm *vm, Object *self, Object *key)
{
    if (!is_slice(key)) {
        int64_t index = 0;
        return text_resolve_index(vm, self, key, &index) ? text_item(vm, self, index) : NULL;
    }
    Span span;
    if (!slice_resolve(vm, key, &as_text(self)->length, &span))
        return NULL;
    if (span.count == 0)
        return text_blank(vm, self->kind, 0, LAST_ASCII);
    return span.step == 1 ? text_slice(vm, self, span.start, span.start + span.count) : stepped_slice(vm, self, span);
}
