#include "objects/text/bytearray.h"
#include "objects/text/slots.h"
#include "objects/text/view/view.h"

bool text_export(Vm *vm UNUSED, Object *self, Exported *exported)
{
    *exported = (Exported){
        .data = bytes_of(self),
        .count = text_length(self),
        .stride = 1,
        .item_bytes = 1,
        .format = 'B',
        .writable = is_bytearray(self),
        .exports = is_bytearray(self) ? &as_bytearray(self)->exports : NULL,
    };
    return true;
}

bool object_export(Vm *vm, Object *object, Exported *exported)
{
    if (exports_bytes(object))
        return object->type->slots.export_bytes(vm, object, exported);
    if (vm->rules->errors_speak_of_unicode)
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a string or other character buffer object");
    return raise_error(vm, TYPE_TYPE_ERROR, "a bytes-like object is required, not '%s'", type_name_of(object));
}

bool exports_with_gaps(Object *object)
{
    const Exported *items = is_exact(object, TYPE_MEMORY_VIEW) ? &as_view(object)->items : NULL;
    return items && items->stride != items->item_bytes && items->count != 1;
}

bool object_copy_bytes(Vm *vm, Object *object, Buffer *bytes)
{
    Exported source = {0};
    if (!object_export(vm, object, &source))
        return false;
    size_t item_bytes = (size_t)source.item_bytes, total = (size_t)source.count * item_bytes;
    if (total && source.stride == source.item_bytes) {
        charge_bytes(vm->heap, total);
        buffer_append(bytes, source.data, total);
        return true;
    }
    charge(vm->heap, source.count);
    for (int64_t index = 0; index < source.count; index++)
        buffer_append(bytes, source.data + index * source.stride, item_bytes);
    return true;
}
