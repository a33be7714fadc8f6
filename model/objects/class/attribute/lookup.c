/* Finding a name along a type's MRO, and the attributes of types themselves. */
#include "objects/class/special/special.h"

#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "profile/names.h"

enum { CACHED_LOOKUPS = 512, LOOKUPS_BEFORE_CACHING = 64 };

/* It holds no references, which would show in counts. The hash tells `name` from a later string at its address, and
 * only the value of a built-in type, which cannot change, is remembered. */
typedef struct LookupEntry {
    uint64_t version;
    const Object *name;
    int64_t hash;
    Type *owner;
    Object *value;
} LookupEntry;

static LookupEntry search(Vm *vm, Type *type, Object *name)
{
    LookupEntry entry = {.version = type->version, .name = name};
    int64_t depth = type->mro ? sequence_length(type->mro) : 0;
    charge(vm->heap, depth);
    for (int64_t i = 0; i < depth && !entry.owner; i++) {
        Type *ancestor = as_type(as_tuple(type->mro)->items[i]);
        entry.value = dict_get_name(vm, ancestor->dict, name);
        if (entry.value)
            entry.owner = ancestor;
    }
    entry.hash = as_text(name)->hash;
    return entry;
}

/* `spare` receives the answer when it is not to be cached. The program can write to an old-style class's dict. */
static const LookupEntry *look_up(Vm *vm, Type *type, Object *name, LookupEntry *spare)
{
    ClassState *state = &vm->classes;
    if (!state->lookups && !vm->born_shared && ++state->uncached_lookups > LOOKUPS_BEFORE_CACHING)
        state->lookups = host_allocate_array(vm->heap, CACHED_LOOKUPS, sizeof(LookupEntry));
    int64_t hash = as_text(name)->hash;
    if (!state->lookups || hash == -1 || is_old_style(type)) {
        *spare = search(vm, type, name);
        return spare;
    }
    LookupEntry *entry = &state->lookups[((uint64_t)hash + type->version * 31) % CACHED_LOOKUPS];
    if (entry->version != type->version || entry->name != name || entry->hash != hash)
        *entry = search(vm, type, name);
    return entry;
}

Type *type_find_owner(Vm *vm, Type *type, Object *name)
{
    LookupEntry spare;
    return look_up(vm, type, name, &spare)->owner;
}

Object *type_lookup(Vm *vm, Type *type, Object *name)
{
    LookupEntry spare;
    const LookupEntry *entry = look_up(vm, type, name, &spare);
    return entry->owner && entry->owner->class ? dict_get_name(vm, entry->owner->dict, name) : entry->value;
}

void class_names_changed(Vm *vm, Type *type)
{
    check_stack(vm->heap);
    type->version = TYPE_COUNT + vm->classes.versions++;
    const Buffer *subclasses = &type->class->subclasses;
    for (size_t i = 0; i < BUFFER_COUNT(subclasses, Type *); i++) {
        charge(vm->heap, 1);
        class_names_changed(vm, BUFFER_ITEMS(subclasses, Type *)[i]);
    }
}

void refuse_if_recorded(Vm *vm, Type *type, Object *name)
{
    if (!type->mro)
        return;
    const char *text = text_utf8(vm, name, NULL);
    charge(vm->heap, sequence_length(type->mro));
    for (int64_t i = 0; i < sequence_length(type->mro); i++) {
        const Type *ancestor = as_type(as_tuple(type->mro)->items[i]);
        if (ancestor->class && (!ancestor->class->stand_in || in_library(vm) || (i > 0 && !ancestor->names)))
            continue;
        if (ancestor->names ? names_contain(vm->profile, ancestor->names, text) : text[0] != '_')
            unsupported(vm->heap, "%s.%s", ancestor->name, text);
    }
}

Object *attribute_bind(Vm *vm, Object *found, Object *instance, Type *owner)
{
    HELD(held, retain(vm, found));
    if (!found->type->slots.descriptor_get)
        return take(&held);
    return found->type->slots.descriptor_get(vm, found, instance, owner);
}

Object *object_find_special(Vm *vm, Object *object, Object *name)
{
    Object *found = type_lookup(vm, object->type, name);
    if (found)
        return attribute_bind(vm, found, object, object->type);
    refuse_if_recorded(vm, object->type, name);
    return NULL;
}

static void *raise_no_class_attribute(Vm *vm, Type *type, Object *name)
{
    return raise_error(vm, TYPE_ATTRIBUTE_ERROR,
                       is_old_style(type) ? "class %s has no attribute '%s'" : "type object '%s' has no attribute '%s'",
                       type->class ? type_short_name(type) : type->name, text_utf8(vm, name, NULL));
}

Object *type_get_attribute(Vm *vm, Object *self, Object *name)
{
    Type *type = as_type(self);
    Object *of_metatype = type_lookup(vm, self->type, name);
    if (of_metatype && of_metatype->type->slots.descriptor_get && of_metatype->type->slots.descriptor_set)
        return attribute_bind(vm, of_metatype, self, self->type);
    Object *own = type_lookup(vm, type, name);
    if (own)
        return attribute_bind(vm, own, NULL, type);
    refuse_if_recorded(vm, type, name);
    if (is_old_style(type))
        return raise_no_class_attribute(vm, type, name);
    if (of_metatype)
        return attribute_bind(vm, of_metatype, self, self->type);
    refuse_if_recorded(vm, self->type, name);
    return raise_no_class_attribute(vm, type, name);
}

bool class_store(Vm *vm, Type *type, Object *name, Object *value)
{
    /* The old value's __del__ must not run before the slots are in step. */
    HELD(old, retain_optional(vm, dict_get_name(vm, type->dict, name)));
    if (!old && !value)
        return raise_no_class_attribute(vm, type, name);
    if (value ? !dict_set(vm, type->dict, name, value) : dict_delete(vm, type->dict, name) == TRUTH_ERROR)
        return false;
    if (!old || !value)
        class_names_changed(vm, type);
    class_update_slots(vm, type, name);
    return true;
}

bool type_set_attribute(Vm *vm, Object *self, Object *name, Object *value)
{
    Type *type = as_type(self);
    if (!type->class && vm->rules->types_are_called_immutable)
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot set '%s' attribute of immutable type '%s'",
                           text_utf8(vm, name, NULL), type->name);
    if (!type->class)
        return raise_error(vm, TYPE_TYPE_ERROR, "can't set attributes of built-in/extension type '%s'", type->name);
    HELD(found, retain_optional(vm, type_lookup(vm, self->type, name)));
    if (found && found->type->slots.descriptor_set)
        return found->type->slots.descriptor_set(vm, found, self, value);
    return class_store(vm, type, name, value);
}
