/* Building the built-in types from their specs. */
#include "objects/class/special/special.h"

#include "objects/class/exception.h"
#include "objects/class/instance/instance.h"
#include "objects/function/callable.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "profile/names.h"

#include <string.h>

static const TypeSpec *const specs[TYPE_COUNT] = {
#define TYPE(id, spec) [TYPE_##id] = &(spec),
#include "objects/core/all_types.def"
};

enum { INHERITED_FLAGS = TYPE_COLLECTABLE | TYPE_WEAKLY_REFERABLE | TYPE_HAS_DICT };

static void describe(Vm *vm, World *world, Type *type)
{
    const TypeSpec *spec = specs[type->id];
    bool old = vm->rules->old_type_names;
    TypeId base = old && spec->old_base ? spec->old_base : spec->base;
    type->name = old && spec->old_name ? spec->old_name : spec->name;
    type->base = type->id == TYPE_OBJECT ? NULL : world->types[base ? base : TYPE_OBJECT];
    type->instance_kind = spec->kind;
    type->flags = spec->flags;
    type->layout = spec->layout;
    type->dict_offset = spec->dict_offset;
    type->members = spec->members;
    type->slots = spec->slots;

    int32_t described = spec->layout ? (int32_t)layout_bytes(vm, spec->layout) : 0;
    type->basic_size = described;
    if (spec->adjust)
        spec->adjust(vm->profile, type);
    if (type->layout != spec->layout && type->basic_size == described)
        type->basic_size = (int32_t)layout_bytes(vm, type->layout);
    type->names = names_of(vm->profile, OWNER_TYPE, type_short_name(type));
}

static void inherit(Type *type, const Type *base)
{
    type->flags |= base->flags & INHERITED_FLAGS;
    type->instance_kind = type->instance_kind ? type->instance_kind : base->instance_kind;
    type->layout = type->layout ? type->layout : base->layout;
    type->basic_size = type->basic_size ? type->basic_size : base->basic_size;
    type->item_size = type->item_size ? type->item_size : base->item_size;
    type->dict_offset = type->dict_offset ? type->dict_offset : base->dict_offset;
    Slots inherited = base->slots;
    if (base->id == TYPE_OBJECT)
        inherited.create = NULL;
    slots_inherit(&type->slots, &inherited);
}

/* A type is complete once it has a version. */
static void complete(Vm *vm, Type *type)
{
    if (type->version)
        return;
    if (type->base) {
        complete(vm, type->base);
        inherit(type, type->base);
    }
    if (type->dict_offset)
        type->flags |= TYPE_HAS_DICT;
    type->header_bytes = type->flags & TYPE_COLLECTABLE ? (int32_t)layout_bytes(vm, LAYOUT_COLLECTOR) : 0;
    type->header_bytes += type->flags & TYPE_PREHEADER ? (int32_t)layout_bytes(vm, LAYOUT_PREHEADER) : 0;
    type->version = type->id;
}

static bool is_own_type(const Vm *vm, TypeId id)
{
    return exception_stand_in(vm->rules, id) == id;
}

void types_start(Vm *vm, World *world)
{
    for (TypeId id = TYPE_OBJECT; id < TYPE_COUNT; id++) {
        if (!is_own_type(vm, id))
            continue;
        world->types[id] = object_new_shared(vm, NULL, sizeof(Type), layout_bytes(vm, LAYOUT_STATIC_TYPE));
        world->types[id]->id = id;
    }
    for (TypeId id = TYPE_OBJECT; id < TYPE_COUNT; id++)
        world->types[id] = world->types[exception_stand_in(vm->rules, id)];
    for (TypeId id = TYPE_OBJECT; id < TYPE_COUNT; id++) {
        if (!is_own_type(vm, id))
            continue;
        world->types[id]->object.type = world->types[TYPE_TYPE];
        world_count_singleton(vm, world, &world->types[id]->object);
        describe(vm, world, world->types[id]);
    }
    for (TypeId id = TYPE_OBJECT; id < TYPE_COUNT; id++)
        complete(vm, world->types[id]);
}

static bool is_recorded(const Vm *vm, const Type *type, const char *name)
{
    return type->names && names_contain(vm->profile, type->names, name);
}

/* dir() leaves out some attributes of classes, and of old-style instances. */
static bool is_offered(const Vm *vm, const Type *type, const char *name)
{
    return !type->names || type->id == TYPE_OLD_CLASS || type->id == TYPE_OLD_INSTANCE || is_recorded(vm, type, name);
}

/* NULL if the release lacks the name. */
static Descriptor *offer(Vm *vm, Type *type, TypeId kind, const char *name)
{
    if (!is_offered(vm, type, name))
        return NULL;
    HELD(text, name_new(vm, name));
    return descriptor_define(vm, kind, type, text);
}

static bool fills_slot(const Type *type, size_t slot)
{
    AnySlot filled = slot_at(&type->slots, slot);
    return filled &&
           (!type->base || slot_at(&specs[type->id]->slots, slot) || filled != slot_at(&type->base->slots, slot));
}

static void add_special_methods(Vm *vm, Type *type)
{
    for (size_t i = 0; i < special_method_count; i++) {
        const SpecialMethod *special = &special_methods[i];
        const char *name = text_utf8(vm, special_spelling(vm, special->name), NULL);
        Descriptor *wrapper = fills_slot(type, special->slot) ? offer(vm, type, TYPE_SLOT_WRAPPER, name) : NULL;
        if (wrapper)
            wrapper->special = special;
    }
    if (type->slots.hash == hash_refused)
        dict_define(vm, type->dict, "__hash__", none(vm));
    if (fills_slot(type, offsetof(Slots, create)))
        dict_define(vm, type->dict, "__new__", builtin_new(vm, &type_new_method, &type->object));
}

static void add_method(Vm *vm, Type *type, const Method *method)
{
    if (!is_offered(vm, type, method->name))
        return;
    if (method->kind == METHOD_STATIC) {
        HELD(function, builtin_new(vm, method, NULL));
        dict_define(vm, type->dict, method->name, static_method_new(vm, function));
        return;
    }
    TypeId kind = method->kind == METHOD_CLASS ? TYPE_CLASS_METHOD_DESCRIPTOR : TYPE_METHOD_DESCRIPTOR;
    Descriptor *descriptor = offer(vm, type, kind, method->name);
    descriptor->method = method;
    descriptor->signature = signature_parse(method->signature);
}

static void add_property(Vm *vm, Type *type, const Property *property)
{
    Descriptor *descriptor = offer(vm, type, TYPE_GETSET_DESCRIPTOR, property->name);
    if (descriptor)
        descriptor->property = property;
}

static void add_member(Vm *vm, Type *type, const Member *member)
{
    Descriptor *descriptor = offer(vm, type, TYPE_MEMBER_DESCRIPTOR, member->name);
    if (descriptor)
        descriptor->member = *member;
}

static Object *names_of_members(Vm *vm, const Member *members)
{
    SCRATCH(names, vm->heap);
    for (; members->name; members++)
        *BUFFER_PUSH(&names, Object *) = name_new(vm, members->name);
    return tuple_take_items(vm, BUFFER_ITEMS(&names, Object *), (int64_t)BUFFER_COUNT(&names, Object *));
}

/* What the spec lists replaces what is generated. */
static void fill_dict(Vm *vm, Type *type)
{
    const TypeSpec *spec = specs[type->id];
    type->dict = dict_new(vm);
    add_special_methods(vm, type);
    if (fills_slot(type, offsetof(Slots, measure)))
        add_method(vm, type, &measured_size_method);
    if (is_recorded(vm, type, generic_alias_subscript.name))
        add_method(vm, type, &generic_alias_subscript);
    if (type->dict_offset && type->dict_offset != type->base->dict_offset)
        add_property(vm, type, &instance_dict_property);
    for (const Method *method = spec->methods; method && method->name; method++)
        add_method(vm, type, method);
    for (const Property *property = spec->properties; property && property->name; property++)
        add_property(vm, type, property);
    for (const Member *member = type->members; member && member->name; member++)
        add_member(vm, type, member);
    if (spec->matches_members)
        dict_define(vm, type->dict, "__match_args__", names_of_members(vm, spec->members));
}

static void list_ancestors(Vm *vm, Type *type)
{
    Type *second = specs[type->id]->second_base ? builtin_type(vm, specs[type->id]->second_base) : NULL;
    SCRATCH(ancestors, vm->heap);
    for (Type *ancestor = type; ancestor; ancestor = ancestor->base) {
        *BUFFER_PUSH(&ancestors, Type *) = ancestor;
        if (second && ancestor == type->base)
            *BUFFER_PUSH(&ancestors, Type *) = second;
    }
    type->mro = tuple_from_items(vm, BUFFER_ITEMS(&ancestors, Object *), (int64_t)BUFFER_COUNT(&ancestors, Object *));
    type->bases = tuple_from_items(vm, as_tuple(type->mro)->items + 1, second ? 2 : type->base ? 1 : 0);
}

void types_finish(Vm *vm, World *world)
{
    world->old_next_name = name_new(vm, "next");
    for (TypeId id = TYPE_OBJECT; id < TYPE_COUNT; id++) {
        if (!is_own_type(vm, id))
            continue;
        fill_dict(vm, world->types[id]);
        list_ancestors(vm, world->types[id]);
    }
}
