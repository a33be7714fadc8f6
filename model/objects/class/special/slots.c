/* Choosing a class's slots. */
#include "objects/class/special/special.h"

#include "objects/class/instance/instance.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

#include <string.h>

Object *special_spelling(Vm *vm, SpecialName name)
{
    if (vm->rules->old_special_names && name == SPECIAL_bool)
        return special_name(vm, SPECIAL_nonzero);
    if (vm->rules->old_special_names && name == SPECIAL_next)
        return vm->world->old_next_name;
    return special_name(vm, name);
}

AnySlot slot_at(const Slots *slots, size_t offset)
{
    AnySlot slot;
    memcpy(&slot, (const char *)slots + offset, sizeof slot);
    return slot;
}

static void copy_slot(Slots *slots, const Slots *source, size_t offset)
{
    memcpy((char *)slots + offset, (const char *)source + offset, sizeof(AnySlot));
}

void slots_inherit(Slots *slots, const Slots *base)
{
    for (size_t offset = 0; offset < sizeof(Slots); offset += sizeof(AnySlot))
        if (!slot_at(slots, offset))
            copy_slot(slots, base, offset);
}

static bool class_defines(Vm *vm, Type *type, SpecialName name)
{
    Type *owner = type_find_owner(vm, type, special_spelling(vm, name));
    return owner && owner->class;
}

/* A slot that serves several methods dispatches if a class defines any of them. */
static void resolve_slot(Vm *vm, Type *type, const SpecialMethod *special)
{
    AnySlot dispatcher = slot_at(&dispatching_slots, special->slot);
    if (!dispatcher || slot_at(&type->slots, special->slot) == dispatcher)
        return;
    Type *owner = type_find_owner(vm, type, special_spelling(vm, special->name));
    if (owner && owner->class)
        copy_slot(&type->slots, &dispatching_slots, special->slot);
    else if (owner && !type_is_subtype(builtin_base(type), owner) && slot_at(&owner->slots, special->slot))
        copy_slot(&type->slots, &owner->slots, special->slot);
}

static bool refuses_hash(Vm *vm, Type *type)
{
    Object *found = type_lookup(vm, type, special_name(vm, SPECIAL_hash));
    if (found)
        return is_none(found);
    return is_old_style(type) && (class_defines(vm, type, SPECIAL_eq) || class_defines(vm, type, SPECIAL_cmp));
}

static bool refuse_export(Vm *vm, UNUSED Object *self, UNUSED struct Exported *exported)
{
    unsupported(vm->heap, "the bytes of an instance of a class with __buffer__");
}

void class_resolve_slots(Vm *vm, Type *type)
{
    Slots *slots = &type->slots;
    *slots = type->class->builtin->slots;
    for (size_t i = 0; i < special_method_count; i++)
        resolve_slot(vm, type, &special_methods[i]);

    if (class_defines(vm, type, SPECIAL_getattr))
        slots->get_attribute = dispatching_slots.get_attribute;
    if (class_defines(vm, type, SPECIAL_new) && !is_old_style(type))
        slots->create = dispatching_slots.create;
    if (vm->rules->classes_export_buffers && class_defines(vm, type, SPECIAL_buffer))
        slots->export_bytes = refuse_export;
    if (refuses_hash(vm, type))
        slots->hash = hash_refused;
    /* A sequence's own += comes before a subclass's +. */
    if (slots->binary == dispatch_binary)
        slots->in_place = dispatch_in_place;

    slots->clear = instance_clear;
    slots->traverse = instance_traverse;
    slots->measure = instance_measure;
    slots->explain = instance_explain;
}

static void resolve_with_subclasses(Vm *vm, Type *type)
{
    check_stack(vm->heap);
    charge(vm->heap, (int64_t)special_method_count);
    class_resolve_slots(vm, type);
    const Buffer *subclasses = &type->class->subclasses;
    for (size_t i = 0; i < BUFFER_COUNT(subclasses, Type *); i++)
        resolve_with_subclasses(vm, BUFFER_ITEMS(subclasses, Type *)[i]);
}

void class_update_slots(Vm *vm, Type *type, Object *name)
{
    bool underscores = text_length(name) > 4 && text_at(name, 0) == '_' && text_at(name, 1) == '_';
    if (underscores || text_equals(name, special_spelling(vm, SPECIAL_next)))
        resolve_with_subclasses(vm, type);
}
