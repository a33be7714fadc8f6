/* The state of an instance. */
#include "objects/class/instance/instance.h"
#include "objects/class/reduce/reduce.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

typedef struct Naming {
    Object *names;
    const Type *owner;
} Naming;

static bool add_slot_name(Vm *vm, Object *name, void *context)
{
    const Naming *naming = context;
    if (!is_string(vm, name))
        unsupported(vm->heap, "__slots__ that are no longer strings");
    size_t length;
    const char *text = text_utf8(vm, name, &length), *owner = type_short_name(naming->owner);
    owner += strspn(owner, "_");
    if (*owner && strncmp(text, "__", 2) == 0 && strcmp(text + length - 2, "__") != 0)
        list_append_taken(vm, naming->names, text_printf(vm, "_%s%s", owner, text));
    else if (!text_is(name, "__dict__") && !text_is(name, "__weakref__"))
        list_append(vm, naming->names, name);
    return true;
}

/* The list of the class's slots, which it remembers as __slotnames__. */
static Object *class_slot_names(Vm *vm, Type *class)
{
    HELD(key, name_new(vm, "__slotnames__"));
    Object *known = dict_get_name(vm, class->dict, key);
    if (known)
        return retain(vm, known);
    HELD(names, list_new(vm, 0));
    HELD(mro, retain(vm, class->mro));
    charge(vm->heap, sequence_length(mro));
    for (int64_t index = 0; index < sequence_length(mro); index++) {
        Naming naming = {names, as_type(as_tuple(mro)->items[index])};
        HELD(slots, retain_optional(vm, dict_get_name(vm, naming.owner->dict, special_name(vm, SPECIAL_slots))));
        if (slots &&
            !(is_string(vm, slots) ? add_slot_name(vm, slots, &naming) : for_each(vm, slots, add_slot_name, &naming)))
            return NULL;
    }
    if (class->id == TYPE_CLASS && !object_set_attribute(vm, &class->object, key, names))
        replace(vm, &vm->exception, NULL);
    return take(&names);
}

typedef struct Search {
    Visitor visitor;
    Object *dict;
    bool found;
} Search;

static void note_attribute(Visitor *visitor, Object *object)
{
    Search *search = (Search *)visitor;
    search->found |= object != search->dict || dict_length(object) > 0;
}

bool object_has_attributes(Vm *vm, Object *object)
{
    Attributes *attributes = attributes_of(object);
    if (!attributes) {
        Object *dict = object->type->dict_offset ? *field_at(object, (ptrdiff_t)object->type->dict_offset) : NULL;
        return dict && dict_length(dict);
    }
    Search search = {{note_attribute, vm}, attributes->dict};
    attributes_traverse(attributes, &search.visitor);
    return search.found;
}

/* Its __dict__, or None. */
static Object *attributes_state(Vm *vm, Object *object)
{
    if (vm->rules->objects_have_getstate)
        return object_has_attributes(vm, object) ? instance_dict(vm, object) : none(vm);
    if (vm->rules->empty_instance_has_no_state && !object_has_attributes(vm, object))
        return none(vm);
    Object *dict = object_find_attribute(vm, object, special_name(vm, SPECIAL_dict));
    return dict || vm->exception ? dict : none(vm);
}

static bool add_slot_value(Vm *vm, Object *name, void *context)
{
    Object **pair = context;
    HELD(value, object_find_attribute(vm, pair[0], name));
    return value ? dict_set(vm, pair[1], name, value) : !vm->exception;
}

static Object *default_state(Vm *vm, Object *object)
{
    note_object_inspected(vm, object);
    HELD(attributes, attributes_state(vm, object));
    HELD(names, attributes ? class_slot_names(vm, object->type) : NULL);
    if (!names || !is_list(names) || !sequence_length(names))
        return names ? take(&attributes) : NULL;
    HELD(slots, dict_new(vm));
    if (!for_each(vm, names, add_slot_value, (Object *[]){object, slots}))
        return NULL;
    return dict_length(slots) ? tuple_take_pair(vm, take(&attributes), take(&slots)) : take(&attributes);
}

Object *default_get_state(Vm *vm, Object *self, UNUSED const Call *call)
{
    return default_state(vm, self);
}

Object *object_state(Vm *vm, Object *object)
{
    HELD(name, name_new(vm, "__getstate__"));
    Object *inherited = type_lookup(vm, builtin_type(vm, TYPE_OBJECT), name);
    bool plain = type_lookup(vm, object->type, name) == inherited &&
                 (inherited || object->type->slots.get_attribute == generic_get_attribute) &&
                 !(object->type->flags & TYPE_HAS_DICT && instance_lookup(vm, object, name));
    HELD(getter, plain ? NULL : object_find_attribute(vm, object, name));
    if (vm->exception)
        return NULL;
    return getter ? call_object(vm, getter, NO_ARGUMENTS) : default_state(vm, object);
}

Object *object_extra_state(Vm *vm, Object *object)
{
    if (vm->rules->objects_have_getstate)
        return object_state(vm, object);
    Object *dict = object_find_attribute(vm, object, special_name(vm, SPECIAL_dict));
    return dict || vm->exception ? dict : none(vm);
}
