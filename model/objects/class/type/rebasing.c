/* Assignment to __bases__. */
#include "objects/class/special/special.h"

#include "objects/class/instance/instance.h"
#include "objects/sequence/sequence.h"

static bool check_bases(Vm *vm, Type *type, Object *bases)
{
    if (!is_tuple(bases))
        return raise_error(vm, TYPE_TYPE_ERROR, "can only assign tuple to %s.__bases__, not %s", type->name,
                           type_name_of(bases));
    if (!sequence_length(bases))
        return raise_error(vm, TYPE_TYPE_ERROR, "can only assign non-empty tuple to %s.__bases__, not ()", type->name);
    for (int64_t index = 0; index < sequence_length(bases); index++) {
        Object *base = sequence_items(bases)[index];
        charge(vm->heap, 32);
        if (!is_type(base))
            return raise_error(vm, TYPE_TYPE_ERROR, "%s.__bases__ must be tuple of classes, not '%s'", type->name,
                               type_name_of(base));
        if (type_is_subtype(as_type(base), type))
            return raise_error(vm, TYPE_TYPE_ERROR, "a __bases__ item causes an inheritance cycle");
    }
    return true;
}

/* The class's instances keep their layout, so the new base must have that of the old. */
static bool check_layout(Vm *vm, Type *old, Type *new)
{
    if (old == new)
        return true;
    if (((old->flags ^ new->flags) & TYPE_COLLECTABLE) && vm->rules->new_base_must_free_alike)
        return raise_error(vm, TYPE_TYPE_ERROR, "__bases__ assignment: '%s' deallocator differs from '%s'", new->name,
                           old->name);
    Truth same = old->class && new->class ? classes_have_same_fields(vm, old, new) : TRUTH_NO;
    if (same == TRUTH_NO)
        unsupported(vm->heap, "assigning __bases__ whose instances have another layout");
    return same == TRUTH_YES;
}

/* Keeps the old orders in `kept`, since letting a class go may run Python code. */
static void reorder_subclasses(Vm *vm, Type *type, Object *kept)
{
    check_stack(vm->heap);
    const Buffer *subclasses = &type->class->subclasses;
    for (size_t index = 0; index < BUFFER_COUNT(subclasses, Type *); index++) {
        Type *subclass = BUFFER_ITEMS(subclasses, Type *)[index];
        Object *order = linearize(vm, subclass);
        if (!order)
            unsupported(vm->heap, "assigning __bases__ that leave a subclass with no consistent order");
        list_append(vm, kept, subclass->mro);
        replace(vm, &subclass->mro, order);
        reorder_subclasses(vm, subclass, kept);
    }
}

/* Leaves the class as it was. */
static Object *order_under(Vm *vm, Type *type, Object *bases)
{
    Object *own = type->bases;
    type->bases = bases;
    Object *order = linearize(vm, type);
    type->bases = own;
    return order;
}

bool type_set_bases(Vm *vm, Object *self, Object *bases)
{
    Type *type = as_type(self);
    if (!bases || vm->rules->old_style_classes || !type->mro)
        unsupported(vm->heap, "this assignment to __bases__");
    Type *base = check_bases(vm, type, bases) ? best_base(vm, bases) : NULL;
    HELD(order, base && check_layout(vm, type->base, base) ? order_under(vm, type, bases) : NULL);
    if (!order)
        return false;
    HELD(kept, list_new(vm, 0));
    list_append(vm, kept, type->mro);
    list_append(vm, kept, type->bases);
    HELD(old_base, &type->base->object);
    class_leave_bases(vm, type);
    type->base = as_type(retain(vm, &base->object));
    replace(vm, &type->bases, retain(vm, bases));
    replace(vm, &type->mro, take(&order));
    reorder_subclasses(vm, type, kept);
    class_activate(vm, type);
    class_update_slots(vm, type, special_name(vm, SPECIAL_new));
    heap_unsettle(vm->heap);
    return true;
}
