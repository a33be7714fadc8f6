#include "objects/sequence/list.h"

#include "objects/sequence/iterator/iterator.h"

/* Unlike a display, list() goes to the allocator, though its result joins the freelist when it dies. */
static Object *list_create(Vm *vm, Type *type, const Call *call UNUSED)
{
    List *list = object_new(vm, type, sizeof(List));
    if (type->id == TYPE_LIST)
        list->object.freelist = FREELIST_LIST;
    list->cause = (CapacityCause){"PyType_GenericAlloc", 0, current_operation(vm), LIST_EXACT};
    return &list->object;
}

static bool preallocate_for(Vm *vm, List *list, Object *iterable)
{
    int64_t length = object_length(vm, iterable);
    if (length < 0)
        return error_dismiss(vm, TYPE_TYPE_ERROR);
    if (checked_size(vm, 0, length, pointer_bytes(vm)) < 0)
        return false;
    if (length > 0 && !list->items)
        list_preallocate(vm, list, length, "list___init__");
    return true;
}

static bool list_initialize(Vm *vm, Object *self, const Call *call)
{
    Object *iterable;
    bool keywords_were_for_new =
        self->type->class && (vm->rules->any_subclass_may_take_keywords ||
                              self->type->slots.create != builtin_type(vm, TYPE_LIST)->slots.create);
    if (!bind_arguments(vm, "list", "iterable? /", keywords_were_for_new ? &(Call){call->values, call->count} : call,
                        &iterable))
        return false;
    list_clear(vm, self);
    if (!iterable)
        return true;
    if (vm->rules->list_call_preallocates && iterable->type->slots.length &&
        !preallocate_for(vm, as_list(self), iterable))
        return false;
    return list_extend(vm, self, iterable);
}

static Object *list_concatenate(Vm *vm, Object *self, Object *other, bool in_place)
{
    if (in_place)
        return list_extend(vm, self, other) ? retain(vm, self) : NULL;
    if (!is_list(other))
        return raise_error(vm, TYPE_TYPE_ERROR, "can only concatenate list (not \"%s\") to list", type_name_of(other));
    List *left = as_list(self), *right = as_list(other);
    Object *sum = list_new_for(vm, left->length + right->length, "list_concat");
    if (as_list(sum)->length > 0) {
        items_copy(vm, as_list(sum)->items, left->items, left->length);
        items_copy(vm, as_list(sum)->items + left->length, right->items, right->length);
    }
    return sum;
}

static Object *list_repeat(Vm *vm, Object *self, int64_t times, bool in_place)
{
    List *list = as_list(self);
    int64_t count = list->length, length = repeated_length(vm, count, times);
    if (length < 0)
        return NULL;
    if (!in_place) {
        Object *product = list_new_for(vm, length, "list_repeat");
        items_repeat(vm, as_list(product)->items, list->items, count, larger(times, 0));
        return product;
    }
    if (length > count) {
        list_resize(vm, list, length, "list_inplace_repeat");
        items_repeat(vm, list->items + count, list->items, count, times - 1);
    } else if (length < count) {
        list_clear(vm, self);
    }
    return retain(vm, self);
}

static Object *list_repr(Vm *vm, Object *self)
{
    return items_repr(vm, self, "[", "]", "]");
}

static int64_t list_capacity(Vm *vm UNUSED, Object *self)
{
    return as_list(self)->capacity;
}

const TypeSpec list_spec = {
    .name = "list",
    .kind = KIND_LIST,
    .layout = LAYOUT_LIST,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {.clear = list_clear,
              .traverse = items_traverse,
              .measure = list_measure,
              .explain = list_explain,
              .capacity = list_capacity,
              .create = list_create,
              .initialize = list_initialize,
              .repr = list_repr,
              .hash = hash_refused,
              .compare = items_compare,
              .concatenate = list_concatenate,
              .repeat = list_repeat,
              .length = items_length,
              .get_item = list_get_item,
              .set_item = list_set_item,
              .contains = items_contain,
              .iterate = list_iterator_new},
    .methods = list_methods,
};
