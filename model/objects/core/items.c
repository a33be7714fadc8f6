/* Lengths, subscripts, membership and iteration. */
#include "objects/class/class.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

int64_t object_length(Vm *vm, Object *object)
{
    if (object->type->slots.length)
        return object->type->slots.length(vm, object);
    raise_error(vm, TYPE_TYPE_ERROR, "object of type '%s' has no len()", type_name_of(object));
    return -1;
}

int64_t object_length_hint(Vm *vm, Object *object, int64_t otherwise)
{
    const Slots *slots = &object->type->slots;
    int64_t length = slots->length ? slots->length(vm, object) : -1;
    if (vm->rules->old_style_classes)
        error_dismiss(vm, TYPE_ATTRIBUTE_ERROR);
    if (length >= 0 || (vm->exception && !error_dismiss(vm, TYPE_TYPE_ERROR)))
        return length;
    length = slots->length_hint ? slots->length_hint(vm, object) : -1;
    if (!object->type->class || !vm->rules->length_hints_are_checked) /* a class's slot has told the errors apart */
        error_dismiss(vm, TYPE_TYPE_ERROR);
    return length >= 0 || vm->exception ? length : otherwise;
}

Object *object_get_item(Vm *vm, Object *object, Object *key)
{
    if (object->type->slots.get_item)
        return object->type->slots.get_item(vm, object, key);
    return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object %s", type_name_of(object), vm->rules->not_subscriptable);
}

bool object_set_item(Vm *vm, Object *object, Object *key, Object *value)
{
    if (object->type->slots.set_item)
        return object->type->slots.set_item(vm, object, key, value);
    const char *verb = !value && object->type->slots.length && object_has_index(vm, key) ? "doesn't" : "does not";
    return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object %s support item %s", type_name_of(object), verb,
                       value ? "assignment" : "deletion");
}

bool is_iterable(const Object *object)
{
    const Type *type = object->type;
    return type->slots.iterate || (type->slots.get_item && !is_type(object) && !(type->flags & TYPE_NO_SEQUENCE));
}

typedef struct Search {
    Object *wanted;
    Truth found;
} Search;

static bool keep_searching(Vm *vm, Object *item, void *context)
{
    Search *search = context;
    search->found = object_equals(vm, item, search->wanted);
    return search->found == TRUTH_NO;
}

Truth object_contains(Vm *vm, Object *container, Object *item)
{
    if (container->type->slots.contains)
        return container->type->slots.contains(vm, container, item);
    if (!is_iterable(container)) {
        raise_error(vm, TYPE_TYPE_ERROR, "argument of type '%s' %s", type_name_of(container),
                    vm->rules->not_a_container);
        return TRUTH_ERROR;
    }
    Search search = {item, TRUTH_NO};
    return for_each(vm, container, keep_searching, &search) ? search.found : TRUTH_ERROR;
}

Object *object_iterate(Vm *vm, Object *object)
{
    if (!is_iterable(object))
        return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not iterable", type_name_of(object));
    if (!object->type->slots.iterate)
        return sequence_iterator_new(vm, object);
    HELD(iterator, object->type->slots.iterate(vm, object));
    if (iterator && !iterator->type->slots.next)
        return raise_error(vm, TYPE_TYPE_ERROR, "iter() returned non-iterator of type '%s'", type_name_of(iterator));
    return take(&iterator);
}

Object *iterate_self(Vm *vm, Object *self)
{
    return retain(vm, self);
}

Object *iterator_step(Vm *vm, Object *iterator)
{
    if (!iterator->type->slots.next)
        return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not an iterator", type_name_of(iterator));
    charge(vm->heap, 2);
    check_stack(vm->heap);
    return iterator->type->slots.next(vm, iterator);
}

Object *iterator_next(Vm *vm, Object *iterator)
{
    Object *item = iterator_step(vm, iterator);
    if (!item && vm->exception)
        error_dismiss(vm, TYPE_STOP_ITERATION);
    return item;
}

bool for_each(Vm *vm, Object *iterable, bool (*action)(Vm *vm, Object *item, void *context), void *context)
{
    HELD(iterator, object_iterate(vm, iterable));
    for (bool going = iterator; going;) {
        HELD(item, iterator_next(vm, iterator));
        going = item && action(vm, item, context);
    }
    return !vm->exception;
}
