#include "objects/sequence/array/array.h"

#include "objects/number/number.h"
#include "objects/sequence/items.h"
#include "objects/text/exported.h"
#include "objects/text/text.h"

#include <inttypes.h>
#include <string.h>

static void array_clear(Vm *vm, Object *self)
{
    Array *array = as_array(self);
    storage_free(vm->heap, &array->storage);
    host_free(vm->heap, array->data);
    array->data = NULL;
    array->shape = (ArrayShape){0};
}

static void array_measure(Measure *measure, Object *self)
{
    Array *array = as_array(self);
    int64_t length = array->shape.length, spare = array->shape.capacity - length;
    measure_struct(measure, LAYOUT_ARRAY);
    measure_field(measure, "ob_size", "%" PRId64, length);
    measure_field(measure, "allocated", "%" PRId64, array->shape.capacity);
    measure_field(measure, "ob_descr", "typecode '%c'", array->code);
    if (measure->vm->rules->buffers_count_in_size) {
        measure_reported(measure, "ob_item[used]", length * array->item_bytes, "%" PRId64 " x %d bytes", length,
                         array->item_bytes);
        measure_reported(measure, "ob_item[spare]", spare * array->item_bytes, "%" PRId64 " x %d bytes", spare,
                         array->item_bytes);
    }
    measure_storage(measure, array->storage);
}

static void array_explain(Vm *vm, Object *self, Buffer *reasons)
{
    Array *array = as_array(self);
    Measure measure = object_measure(vm, self, NULL);
    int64_t size = measure.headers + measure.own, capacity = array->shape.capacity;
    bool resized = array->over_allocated;
    SCRATCH(text, vm->heap);
    if (resized)
        array_describe_resize(array->resized_from, array->resized_to, &text);
    else
        buffer_printf(&text, "The array was given exactly as many slots as items: %" PRId64 ".", capacity);
    buffer_printf(&text, " Each slot is a bare '%c' value, not a pointer to an object", array->code);
    if (vm->rules->buffers_count_in_size)
        buffer_printf(&text, ": %" PRId64 " + %" PRId64 " x %d = ", size - capacity * array->item_bytes, capacity,
                      array->item_bytes);
    else
        buffer_append_string(&text, ", and this release does not count them: ");
    add_reason(reasons, resized ? "array_over_allocated" : "array_exact", array->operation,
               resized ? "array_resize" : "newarrayobject", "%s%" PRId64 " bytes.", buffer_string(&text), size);
}

static int64_t array_capacity(Vm *vm UNUSED, Object *self)
{
    return as_array(self)->shape.capacity;
}

static bool check_code(Vm *vm, Object *code, const Object *source)
{
    if (is_str(code) && vm->rules->array_has_long_typecodes &&
        (text_is(code, "e") || text_is(code, "Zf") || text_is(code, "Zd")))
        unsupported(vm->heap, "the array typecode '%s'", text_utf8(vm, code, NULL));
    if (!is_string(vm, code) || (text_length(code) != 1 && !vm->rules->array_has_long_typecodes))
        return raise_error(vm, TYPE_TYPE_ERROR, "array() argument 1 must be a unicode character, not %s",
                           type_name_of(code));
    uint32_t letter = text_length(code) == 1 ? text_at(code, 0) : 0;
    bool known = letter > 0 && letter <= 'z' && strchr(vm->rules->array_typecodes, (int)letter);
    if (source && is_str(source) && vm->rules->array_refuses_str && !(known && is_character_code((char)letter)))
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot use a str to initialize an array with typecode '%s'",
                           text_utf8(vm, code, NULL));
    if (known)
        return true;
    return raise_error(vm, TYPE_VALUE_ERROR, "bad typecode (must be %s)", vm->rules->array_typecode_list);
}

static bool add_same_kind(Vm *vm, Array *array, const Array *source)
{
    if (!array_splice(vm, array, 0, 0, source->shape.length, ARRAY_EXACT))
        return false;
    memcpy(array->data, source->data, (size_t)(source->shape.length * source->item_bytes));
    return true;
}

static bool fill_new(Vm *vm, Array *array, Object *source)
{
    bool old = vm->rules->str_is_bytes;
    if (is_list(source) || is_tuple(source))
        return array_add_values(vm, array, source, ARRAY_EXACT);
    if (is_bytes(source) || (source->kind == KIND_BYTEARRAY && !old))
        return array_add_bytes(vm, array, source);
    if (is_str(source) && is_character_code(array->code))
        return array_add_characters(vm, array, source, ARRAY_EXACT);
    if (is_a(vm, source, TYPE_ARRAY) && as_array(source)->code == array->code && !old)
        return add_same_kind(vm, array, as_array(source));
    return array_add_each(vm, array, source);
}

static Object *array_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[2];
    if (!bind_arguments(vm, "array", "typecode initializer? /", call, given) || !check_code(vm, given[0], given[1]))
        return NULL;
    HELD(array, array_new(vm, type, (char)text_at(given[0], 0), 0));
    return !given[1] || fill_new(vm, as_array(array), given[1]) ? take(&array) : NULL;
}

static Object *array_repr(Vm *vm, Object *self)
{
    Array *array = as_array(self);
    const char *name =
        is_exact(self, TYPE_ARRAY) || !vm->rules->container_reprs_name_subclass ? "array" : type_name_of(self);
    if (array->shape.length == 0)
        return text_printf(vm, "%s('%c')", name, array->code);
    HELD(items,
         is_character_code(array->code) || array->code == 'c' ? array_to_text(vm, array) : array_to_list(vm, array));
    HELD(shown, items ? object_repr(vm, items) : NULL);
    return shown ? text_printf(vm, "%s('%c', %s)", name, array->code, text_utf8(vm, shown, NULL)) : NULL;
}

static Object *array_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_a(vm, other, TYPE_ARRAY))
        return not_implemented(vm);
    HELD(left, array_to_list(vm, as_array(self)));
    HELD(right, left ? array_to_list(vm, as_array(other)) : NULL);
    return right ? items_compare(vm, left, right, comparison) : NULL;
}

static size_t used_bytes(const Array *array)
{
    return (size_t)(array->shape.length * array->item_bytes);
}

static Object *array_concatenate(Vm *vm, Object *self, Object *other, bool in_place)
{
    if (!is_a(vm, other, TYPE_ARRAY))
        return raise_error(vm, TYPE_TYPE_ERROR,
                           in_place ? "can only extend array with array (not \"%s\")"
                                    : "can only append array (not \"%s\") to array",
                           type_name_of(other));
    Array *left = as_array(self), *right = as_array(other);
    if (in_place)
        return array_extend(vm, left, other) ? retain(vm, self) : NULL;
    if (left->code != right->code)
        return raise_error(vm, TYPE_TYPE_ERROR, "bad argument type for built-in operation");
    Object *sum = array_new(vm, builtin_type(vm, TYPE_ARRAY), left->code, left->shape.length + right->shape.length);
    memcpy(as_array(sum)->data, left->data, used_bytes(left));
    memcpy(as_array(sum)->data + used_bytes(left), right->data, used_bytes(right));
    return sum;
}

/* Fills the array with copies of its first `bytes`. */
static void repeat_start(Array *array, size_t bytes)
{
    for (size_t total = used_bytes(array); bytes < total; bytes *= 2)
        memcpy(array->data + bytes, array->data, bytes < total - bytes ? bytes : total - bytes);
}

static Object *array_repeat(Vm *vm, Object *self, int64_t times, bool in_place)
{
    Array *array = as_array(self);
    size_t bytes = used_bytes(array);
    times = larger(times, 0);
    if (checked_size(vm, 0, times, (int64_t)bytes) < 0)
        return NULL;
    int64_t length = array->shape.length, repeated = length * times;
    if (in_place) {
        int64_t kept = smaller(length, repeated);
        if (!array_splice(vm, array, kept, length - kept, repeated - kept, ARRAY_AS_RELEASE))
            return NULL;
        if (times == 0 && length > 0 && array->shape.capacity == 0)
            storage_free(vm->heap, &array->storage);
        if (times == 1 && length > 0 && array->exports == 0)
            array_resize(vm, array, length, ARRAY_AS_RELEASE);
        repeat_start(array, bytes);
        return retain(vm, self);
    }
    Object *product = array_new(vm, builtin_type(vm, TYPE_ARRAY), array->code, repeated);
    memcpy(as_array(product)->data, array->data, times > 0 ? bytes : 0);
    repeat_start(as_array(product), bytes);
    return product;
}

static int64_t array_length(Vm *vm UNUSED, Object *self)
{
    return as_array(self)->shape.length;
}

static Truth array_contains(Vm *vm, Object *self, Object *value)
{
    int64_t index;
    return array_find(vm, as_array(self), value, (Span){.stop = INT64_MAX}, &index);
}

static bool array_export(Vm *vm UNUSED, Object *self, Exported *exported)
{
    Array *array = as_array(self);
    *exported = (Exported){.data = array->data,
                           .count = array->shape.length,
                           .stride = array->item_bytes,
                           .item_bytes = array->item_bytes,
                           .writable = true,
                           .exports = &array->exports,
                           .format = (char)(array->code == 'u' && array->item_bytes == 4 ? 'w' : array->code)};
    return true;
}

static Object *array_typecode(Vm *vm, Object *self)
{
    return text_character(vm, native_kind(vm), (uint32_t)as_array(self)->code);
}

static Object *array_itemsize(Vm *vm, Object *self)
{
    return int_new(vm, as_array(self)->item_bytes);
}

static void array_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.arrays_are_collectable)
        type->flags &= ~(unsigned)TYPE_COLLECTABLE;
}

const TypeSpec array_spec = {
    .name = "array.array",
    .layout = LAYOUT_ARRAY,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE,
    .slots = {.clear = array_clear,
              .measure = array_measure,
              .explain = array_explain,
              .capacity = array_capacity,
              .create = array_create,
              .repr = array_repr,
              .hash = hash_refused,
              .compare = array_compare,
              .concatenate = array_concatenate,
              .repeat = array_repeat,
              .length = array_length,
              .get_item = array_get_item,
              .set_item = array_set_item,
              .contains = array_contains,
              .iterate = array_iterator_new,
              .export_bytes = array_export},
    .methods = array_methods,
    .properties = (const Property[]){{"typecode", array_typecode}, {"itemsize", array_itemsize}, {0}},
    .adjust = array_adjust,
};
