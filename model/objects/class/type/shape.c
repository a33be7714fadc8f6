/* The fields that a class adds to its instances: __slots__, __dict__ and __weakref__. From type_new. */
#include "objects/class/attribute/attribute.h"

#include "objects/class/instance/instance.h"
#include "objects/class/lifetime.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/unicode.h"

#include <string.h>

enum { MOST_HOST_PREFIX = 1 << 20 };

ptrdiff_t class_reserve_host(Type *type, size_t bytes)
{
    type->extra_bytes += (int32_t)bytes;
    return -(ptrdiff_t)(sizeof(CollectorLink) + (size_t)type->extra_bytes);
}

int64_t class_slot_count(const Type *type)
{
    return type->class && type->class->slot_names ? sequence_length(type->class->slot_names) : 0;
}

static bool may_add_dict(const Type *base)
{
    return !(base->flags & TYPE_HAS_DICT);
}

static bool may_add_weak_list(const Type *base)
{
    return !(base->flags & TYPE_WEAKLY_REFERABLE) && base->item_size == 0;
}

/* __name becomes _Class__name. */
static Object *mangled(Vm *vm, const Type *type, Object *name)
{
    size_t length;
    const char *text = text_utf8(vm, name, &length);
    const char *class = type->name + strspn(type->name, "_");
    if (strncmp(text, "__", 2) != 0 || strcmp(text + length - 2, "__") == 0 || !*class)
        return attribute_name(vm, name);
    return text_printf(vm, "_%s%s", class, text);
}

static bool read_slot(Vm *vm, Type *type, Object *name, Object *names)
{
    Class *class = type->class;
    if (!is_string(vm, name))
        return raise_error(vm, TYPE_TYPE_ERROR, "__slots__ items must be strings, not '%s'", type_name_of(name));
    if (!text_is_identifier(vm, name))
        return raise_error(vm, TYPE_TYPE_ERROR, "__slots__ must be identifiers");
    if (text_is(name, "__dict__")) {
        if (class->adds_dict || !may_add_dict(type->base))
            return raise_error(vm, TYPE_TYPE_ERROR, "__dict__ slot disallowed: we already got one");
        return class->adds_dict = true;
    }
    if (text_is(name, "__weakref__")) {
        if (class->adds_weak_list || !may_add_weak_list(type->base))
            return raise_error(vm, TYPE_TYPE_ERROR, "__weakref__ slot disallowed: %s",
                               vm->rules->second_weak_slot_message);
        return class->adds_weak_list = true;
    }
    HELD(field, mangled(vm, type, name));
    if (vm->rules->slots_conflict_with_attributes && dict_get_name(vm, type->dict, field) &&
        !text_is(field, "__qualname__") && !text_is(field, "__classcell__"))
        return raise_error(vm, TYPE_VALUE_ERROR, "'%s' in __slots__ conflicts with class variable",
                           text_utf8(vm, field, NULL));
    list_append(vm, names, field);
    return true;
}

/* A class with __slots__ still needs whatever its other bases have. */
static void adopt_from_other_bases(Type *type)
{
    for (int64_t i = 0; i < sequence_length(type->bases); i++) {
        const Type *other = as_type(as_tuple(type->bases)->items[i]);
        if (other->flags & TYPE_HAS_DICT && may_add_dict(type->base))
            type->class->adds_dict = true;
        if (other->flags & TYPE_WEAKLY_REFERABLE && may_add_weak_list(type->base))
            type->class->adds_weak_list = true;
    }
}

static bool read_slots(Vm *vm, Type *type, Object *declared)
{
    HELD(given, is_string(vm, declared) ? tuple_from_items(vm, &declared, 1) : tuple_from_iterable(vm, declared));
    if (!given)
        return false;
    const Type *base = type->base;
    if (sequence_length(given) && base->item_size &&
        !(vm->rules->tuples_take_slots && base->instance_kind == KIND_TUPLE))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s __slots__ not supported for subtype of '%s'",
                           vm->rules->tuples_take_slots ? "arbitrary" : "nonempty", base->name);
    if (type->extra_bytes + sequence_length(given) * (int64_t)sizeof(Object *) > MOST_HOST_PREFIX)
        unsupported(vm->heap, "a class with this many slots");
    HELD(names, list_new(vm, 0));
    for (int64_t i = 0; i < sequence_length(given); i++)
        if (!read_slot(vm, type, as_tuple(given)->items[i], names))
            return false;
    if (!list_sort(vm, names, NULL, false))
        return false;
    type->class->slot_names = tuple_from_iterable(vm, names);
    /* CPython's class does not show this tuple to the collector either. */
    collector_untrack(vm, type->class->slot_names);
    adopt_from_other_bases(type);
    return true;
}

static int32_t add_pointer(const Vm *vm, Type *type)
{
    int32_t place = type->basic_size;
    type->basic_size += (int32_t)pointer_bytes(vm);
    return place;
}

static void place_dict(const Vm *vm, Type *type)
{
    int32_t pointer = (int32_t)pointer_bytes(vm);
    Class *class = type->class;
    if (vm->rules->all_pointers_in_preheader) {
        type->flags |= TYPE_PREHEADER;
        class->dict_place = -1;
    } else if (type->item_size) {
        add_pointer(vm, type);
        class->dict_place = -pointer;
    } else if (vm->rules->dict_in_preheader) {
        type->flags |= TYPE_PREHEADER;
        class->dict_place = -(type->basic_size + (class->adds_weak_list ? pointer : 0) + 3 * pointer);
    } else {
        class->dict_place = add_pointer(vm, type);
    }
    type->flags |= TYPE_HAS_DICT;
    class->attributes_offset = class_reserve_host(type, sizeof(Attributes));
}

static void place_weak_list(const Vm *vm, Type *type)
{
    type->flags |= TYPE_WEAKLY_REFERABLE;
    if (vm->rules->all_pointers_in_preheader) {
        type->flags |= TYPE_PREHEADER;
        type->class->weak_place = -(int32_t)(layout_bytes(vm, LAYOUT_PREHEADER) + layout_bytes(vm, LAYOUT_COLLECTOR));
    } else {
        type->class->weak_place = add_pointer(vm, type);
    }
}

static bool needs_collector(const Vm *vm, const Type *type)
{
    if (vm->rules->any_field_makes_collectable)
        return type->basic_size > layout_bytes(vm, LAYOUT_OBJECT);
    return vm->rules->every_class_is_collectable || type->basic_size > type->base->basic_size;
}

static void place_fields(const Vm *vm, Type *type)
{
    Class *class = type->class;
    class->slots_offset = class_reserve_host(type, (size_t)class_slot_count(type) * sizeof(Object *));
    type->basic_size += (int32_t)(class_slot_count(type) * pointer_bytes(vm));
    if (class->adds_dict)
        place_dict(vm, type);
    if (class->adds_weak_list)
        place_weak_list(vm, type);
    if (needs_collector(vm, type))
        type->flags |= TYPE_COLLECTABLE;
    type->header_bytes = (int32_t)((type->flags & TYPE_COLLECTABLE ? layout_bytes(vm, LAYOUT_COLLECTOR) : 0) +
                                   (type->flags & TYPE_PREHEADER ? layout_bytes(vm, LAYOUT_PREHEADER) : 0));
}

static void define_getset(Vm *vm, Type *type, SpecialName name, const Property *property)
{
    if (dict_get_name(vm, type->dict, special_name(vm, name)))
        return;
    Descriptor *descriptor = descriptor_define(vm, TYPE_GETSET_DESCRIPTOR, type, special_name(vm, name));
    descriptor->property = property;
    if (vm->rules->classes_share_descriptors) {
        descriptor->owner = as_type(retain(vm, &builtin_type(vm, TYPE_OBJECT)->object));
        release(vm, &type->object);
        collector_untrack(vm, &descriptor->object);
    }
}

static void define_members(Vm *vm, Type *type)
{
    const Class *class = type->class;
    for (int64_t i = 0; i < class_slot_count(type); i++) {
        Object *name = as_tuple(class->slot_names)->items[i];
        if (!dict_get_name(vm, type->dict, name))
            descriptor_define(vm, TYPE_MEMBER_DESCRIPTOR, type, name)->member =
                (Member){.offset = class->slots_offset + i * (ptrdiff_t)sizeof(Object *), .flags = MEMBER_SLOT};
    }
}

static void define_descriptors(Vm *vm, Type *type)
{
    const Class *class = type->class;
    if (!vm->rules->classes_share_descriptors)
        define_members(vm, type);
    if (class->adds_dict)
        define_getset(vm, type, SPECIAL_dict, &instance_dict_property);
    if (class->adds_weak_list)
        define_getset(vm, type, SPECIAL_weakref, &instance_weak_list_property);
    if (vm->rules->classes_share_descriptors)
        define_members(vm, type);
}

bool class_shape(Vm *vm, Type *type)
{
    HELD(declared, retain_optional(vm, dict_get_name(vm, type->dict, special_name(vm, SPECIAL_slots))));
    if (declared && !read_slots(vm, type, declared))
        return false;
    if (!declared) {
        type->class->adds_dict = may_add_dict(type->base);
        type->class->adds_weak_list = may_add_weak_list(type->base);
    }
    place_fields(vm, type);
    define_descriptors(vm, type);
    return true;
}

/* The offset of the built-in base's field whose name holds `word`. */
static int64_t builtin_place(Vm *vm, Type *type, unsigned flag, const char *word)
{
    const Type *builtin = builtin_base(type);
    if (!(builtin->flags & flag))
        return 0;
    PlacedField fields[MOST_FIELDS];
    size_t count = layout_fields(vm->profile, builtin->layout, fields);
    for (size_t i = 0; i < count; i++)
        if (strstr(fields[i].name, word))
            return fields[i].offset;
    unsupported(vm->heap, "the field offsets of %s", builtin->name);
}

int64_t type_dict_place(Vm *vm, Type *type)
{
    return type->class && type->class->dict_place ? type->class->dict_place
                                                  : builtin_place(vm, type, TYPE_HAS_DICT, "dict");
}

int64_t type_weak_place(Vm *vm, Type *type)
{
    return type->class && type->class->weak_place ? type->class->weak_place
                                                  : builtin_place(vm, type, TYPE_WEAKLY_REFERABLE, "weak");
}
