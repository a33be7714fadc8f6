/* Reading and writing through a memoryview. */
#include "objects/number/number.h"
#include "objects/sequence/array/array.h"
#include "objects/text/run.h"
#include "objects/text/view/view.h"

#include <string.h>

static const char number_formats[] = "bBhHiIlLqQfd";

static uint8_t *item_place(const Exported *items, int64_t index)
{
    return items->data + index * items->stride;
}

static bool gives_bytes(const Vm *vm, const Exported *items)
{
    return items->format == 'c' || !vm->rules->views_share_managed_buffer;
}

/* Numbers are stored as in an array with that typecode. */
static Array array_at(Vm *vm, const Exported *items, uint8_t *place)
{
    if (!strchr(number_formats, items->format))
        unsupported(vm->heap, "a memoryview's items of format '%c'", items->format);
    return (Array){.data = place, .code = items->format, .item_bytes = items->item_bytes};
}

Object *exported_item(Vm *vm, const Exported *items, int64_t index)
{
    if (gives_bytes(vm, items))
        return bytes_new(vm, item_place(items, index), 1);
    Array array = array_at(vm, items, item_place(items, index));
    return array_get(vm, &array, 0);
}

static bool resolve_index(Vm *vm, View *view, Object *key, int64_t *index)
{
    if (is_tuple(key) || is_exact(key, TYPE_ELLIPSIS))
        unsupported(vm->heap, "a memoryview subscript of type %s", type_name_of(key));
    if (!object_has_index(vm, key))
        return raise_error(vm, TYPE_TYPE_ERROR, "memoryview: invalid slice key");
    const char *message =
        vm->rules->views_share_managed_buffer ? "index out of bounds on dimension 1" : "index out of bounds";
    return index_resolve(vm, key, &view->items.count, message, index) && view_check(vm, &view->object);
}

static bool resolve_slice(Vm *vm, View *view, Object *slice, Exported *part)
{
    Span span;
    if (!slice_resolve(vm, slice, &view->items.count, &span) || !view_check(vm, &view->object))
        return false;
    if (span.step != 1 && !vm->rules->views_share_managed_buffer)
        return raise_with(vm, TYPE_NOT_IMPLEMENTED_ERROR, NULL);
    *part = view->items;
    part->data = span.count ? item_place(part, span.start) : part->data;
    part->count = span.count;
    if (__builtin_mul_overflow(part->stride, span.step, &part->stride))
        unsupported(vm->heap, "a memoryview with so long a stride");
    return true;
}

Object *view_get_item(Vm *vm, Object *self, Object *key)
{
    View *view = as_view(self);
    int64_t index = 0;
    Exported part;
    if (!view_check(vm, self))
        return NULL;
    if (!is_slice(key))
        return resolve_index(vm, view, key, &index) ? exported_item(vm, &view->items, index) : NULL;
    if (!resolve_slice(vm, view, key, &part))
        return NULL;
    View *slice = view_copy(vm, self);
    slice->items = part;
    return &slice->object;
}

static bool assign_part(Vm *vm, Exported part, Object *value)
{
    Exported source;
    SCRATCH(bytes, vm->heap); /* the two may overlap */
    if (!object_export(vm, value, &source) || !object_copy_bytes(vm, value, &bytes))
        return false;
    if (source.format != part.format || source.count != part.count)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s",
                           vm->rules->views_share_managed_buffer
                               ? "memoryview assignment: lvalue and rvalue have different structures"
                               : "cannot modify size of memoryview object");
    charge(vm->heap, part.count);
    for (int64_t index = 0; index < part.count; index++)
        memcpy(item_place(&part, index), bytes.data + index * part.item_bytes, (size_t)part.item_bytes);
    return true;
}

static bool pack_item(Vm *vm, const Exported *items, Object *value, uint8_t item[LARGEST_ARRAY_ITEM])
{
    bool wrong_type = !is_bytes(value);
    if (items->format != 'c') {
        Array array = array_at(vm, items, NULL);
        if (array_pack(vm, &array, value, item))
            return true;
        wrong_type = error_dismiss(vm, TYPE_TYPE_ERROR);
        if (!wrong_type && !error_dismiss(vm, TYPE_OVERFLOW_ERROR))
            return false;
    } else if (is_bytes(value) && text_length(value) == 1) {
        item[0] = (uint8_t)text_at(value, 0);
        return true;
    }
    return raise_error(vm, wrong_type ? TYPE_TYPE_ERROR : TYPE_VALUE_ERROR, "memoryview: invalid %s for format '%c'",
                       wrong_type ? "type" : "value", items->format);
}

bool view_set_item(Vm *vm, Object *self, Object *key, Object *value)
{
    View *view = as_view(self);
    Exported part = view->items;
    int64_t index = 0;
    uint8_t item[LARGEST_ARRAY_ITEM];
    if (!view_check(vm, self))
        return false;
    if (!part.writable || !value)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           part.writable ? "cannot delete memory" : "cannot modify read-only memory");
    if (is_slice(key))
        return resolve_slice(vm, view, key, &part) && assign_part(vm, part, value);
    if (!resolve_index(vm, view, key, &index))
        return false;
    part.data = item_place(&part, index);
    part.count = 1;
    if (!vm->rules->views_share_managed_buffer)
        return assign_part(vm, part, value);
    if (!pack_item(vm, &part, value, item) || !view_check(vm, self))
        return false;
    memcpy(part.data, item, (size_t)part.item_bytes);
    return true;
}

static Truth items_equal(Vm *vm, const Exported *left, const Exported *right)
{
    Truth equal = left->count == right->count;
    for (int64_t index = 0; index < left->count && equal == TRUTH_YES; index++) {
        charge(vm->heap, 10);
        HELD(first, exported_item(vm, left, index));
        HELD(second, exported_item(vm, right, index));
        equal = object_equals(vm, first, second);
    }
    return equal;
}

Object *view_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (comparison != COMPARE_EQ && comparison != COMPARE_NE)
        return not_implemented(vm);
    if (as_view(self)->released || (is_exact(other, TYPE_MEMORY_VIEW) && as_view(other)->released))
        return boolean(vm, (self == other) == (comparison == COMPARE_EQ));
    if (!exports_bytes(other))
        return not_implemented(vm);
    Exported items;
    Truth equal = object_export(vm, other, &items) ? items_equal(vm, &as_view(self)->items, &items) : TRUTH_ERROR;
    return equal == TRUTH_ERROR ? NULL : boolean(vm, equal == (comparison == COMPARE_EQ));
}

Object *view_to_list(Vm *vm, Object *self, const Call *call UNUSED)
{
    const Exported *items = &as_view(self)->items;
    if (!view_check(vm, self))
        return NULL;
    Object *list = list_new(vm, items->count);
    charge(vm->heap, items->count);
    for (int64_t index = 0; index < items->count; index++)
        as_list(list)->items[index] =
            items->format == 'B' ? int_new(vm, *item_place(items, index)) : exported_item(vm, items, index);
    return list;
}

static Truth holds_at(Vm *vm, Object *self, int64_t index, Object *value)
{
    charge(vm->heap, 10);
    HELD(item, view_check(vm, self) ? exported_item(vm, &as_view(self)->items, index) : NULL);
    return item ? object_equals(vm, item, value) : TRUTH_ERROR;
}

Object *view_count(Vm *vm, Object *self, const Call *call)
{
    int64_t count = 0;
    for (int64_t index = 0; !vm->exception && view_check(vm, self) && index < as_view(self)->items.count; index++)
        count += holds_at(vm, self, index, call->values[0]) == TRUTH_YES;
    return vm->exception ? NULL : int_new(vm, count);
}

Object *view_index(Vm *vm, Object *self, const Call *call)
{
    int64_t length = as_view(self)->items.count, bounds[] = {0, length};
    for (int side = 0; side < 2; side++) {
        if (call->values[1 + side] && !object_to_size(vm, call->values[1 + side], TYPE_NONE, &bounds[side]))
            return NULL;
        bounds[side] = bounds[side] < 0 ? larger(bounds[side] + length, 0) : smaller(bounds[side], length);
    }
    for (int64_t index = bounds[0]; index < bounds[1]; index++) {
        Truth found = holds_at(vm, self, index, call->values[0]);
        if (found)
            return found == TRUTH_YES ? int_new(vm, index) : NULL;
    }
    return view_check(vm, self) ? raise_error(vm, TYPE_VALUE_ERROR, "memoryview.index(x): x not found") : NULL;
}

static bool is_byte_format(char format)
{
    return format == 'B' || format == 'b' || format == 'c';
}

Object *view_cast(Vm *vm, Object *self, const Call *call)
{
    Exported items = as_view(self)->items;
    Object *name = call->values[0];
    if (!is_str(name))
        return raise_error(vm, TYPE_TYPE_ERROR, "cast() argument 'format' must be str, not %s", type_name_of(name));
    if (!view_check(vm, self))
        return NULL;
    Object *shape = call->values[1];
    if (shape && !((is_list(shape) || is_tuple(shape)) && sequence_length(shape) == 1 &&
                   is_plain_int(sequence_items(shape)[0]) && int_value(sequence_items(shape)[0]) > 0))
        unsupported(vm->heap, "memoryview.cast to a shape other than one dimension");
    const char *spelling = text_utf8(vm, name, NULL);
    char format = spelling[0];
    if (text_length(name) != 1 || !format || (format != 'c' && !strchr(number_formats, format)))
        unsupported(vm->heap, "memoryview.cast to the format '%.20s'", spelling);
    if (items.stride != items.item_bytes && items.count != 1)
        return raise_error(vm, TYPE_TYPE_ERROR, "memoryview: casts are restricted to C-contiguous views");
    if (!is_byte_format(format) && !is_byte_format(items.format))
        return raise_error(vm, TYPE_TYPE_ERROR, "memoryview: cannot cast between two non-byte formats");
    int item_bytes = format == 'c' ? 1 : array_item_bytes(vm, format);
    int64_t bytes = items.count * items.item_bytes;
    if (bytes % item_bytes)
        return raise_error(vm, TYPE_TYPE_ERROR, "memoryview: length is not a multiple of itemsize");
    if (shape && int_value(sequence_items(shape)[0]) != bytes / item_bytes)
        return raise_error(vm, TYPE_TYPE_ERROR, "memoryview: product(shape) * itemsize != buffer size");
    View *cast = view_copy(vm, self);
    cast->items = (Exported){items.data, bytes / item_bytes, item_bytes, item_bytes, format, items.writable};
    return &cast->object;
}

typedef struct ViewIterator {
    Object object;
    Object *view; /* NULL once exhausted */
    int64_t index;
} ViewIterator;

Object *view_iterate(Vm *vm, Object *self)
{
    if (!vm->rules->has_memory_iterator)
        return sequence_iterator_new(vm, self);
    if (!view_check(vm, self))
        return NULL;
    ViewIterator *iterator = object_new(vm, builtin_type(vm, TYPE_MEMORY_ITERATOR), sizeof(ViewIterator));
    iterator->view = retain(vm, self);
    return &iterator->object;
}

static void iterator_clear(Vm *vm, Object *self)
{
    replace(vm, &((ViewIterator *)self)->view, NULL);
}

static void iterator_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, ((ViewIterator *)self)->view);
}

static Object *iterator_advance(Vm *vm, Object *self)
{
    ViewIterator *iterator = (ViewIterator *)self;
    View *view = as_view(iterator->view);
    if (view && iterator->index < view->items.count)
        return view_check(vm, iterator->view) ? exported_item(vm, &view->items, iterator->index++) : NULL;
    iterator_clear(vm, self);
    return NULL;
}

const TypeSpec memory_iterator_spec = {
    .name = "memory_iterator",
    .layout = LAYOUT_MEMORY_ITERATOR,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = iterator_clear,
              .traverse = iterator_traverse,
              .iterate = iterate_self,
              .next = iterator_advance},
};
