/* Listing attributes: dir(), and the __dict__ of a built-in type. */
#include "objects/class/special/special.h"
#include "objects/function/module.h"

#include "objects/class/instance/instance.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "profile/names.h"

/* A built-in type contributes the real one's names, whether or not they are modelled. */
static bool add_names_of(Vm *vm, Object *names, Type *type)
{
    class_note_listed(vm, type);
    if (type->class)
        return dict_merge(vm, names, type->dict);
    if (!type->names)
        unsupported(vm->heap, "dir() of %s", type->name);
    size_t position = 0;
    for (const char *name; (name = names_next(vm->profile, type->names, &position));) {
        HELD(text, text_new(vm, name));
        if (!dict_set(vm, names, text, vm->world->none))
            return false;
    }
    return true;
}

Object *default_dir(Vm *vm, Object *self, UNUSED const Call *call)
{
    HELD(names, dict_new(vm));
    if (!is_type(self) && (self->type->flags & TYPE_HAS_DICT)) {
        HELD(own, instance_dict(vm, self));
        if (!own || !dict_merge(vm, names, own))
            return NULL;
    }
    HELD(mro, retain(vm, (is_type(self) ? as_type(self) : self->type)->mro));
    for (int64_t i = 0; i < sequence_length(mro); i++)
        if (!add_names_of(vm, names, as_type(as_tuple(mro)->items[i])))
            return NULL;
    return list_from_iterable(vm, names);
}

Object *object_dir(Vm *vm, Object *object)
{
    Object *found = type_lookup(vm, object->type, special_name(vm, SPECIAL_dir));
    Native *usual = is_exact(object, TYPE_MODULE) ? module_dir : default_dir;
    HELD(names, found ? call_found(vm, found, object, NO_ARGUMENTS) : usual(vm, object, NO_ARGUMENTS));
    HELD(list, names ? list_from_iterable(vm, names) : NULL);
    return list && list_sort(vm, list, NULL, false) ? take(&list) : NULL;
}

/* A built-in type's dict is shared between heaps and lacks what is not modelled. So its proxy wraps this instead,
 * which answers for one name at a time. */
typedef struct BuiltinNamespace {
    Object object;
    Type *type;
} BuiltinNamespace;

Object *builtin_namespace_new(Vm *vm, Type *type)
{
    BuiltinNamespace *namespace = object_new(vm, builtin_type(vm, TYPE_BUILTIN_NAMESPACE), sizeof *namespace);
    namespace->type = type;
    return &namespace->object;
}

/* Borrowed, or NULL. */
static Object *namespace_find(Vm *vm, Object *self, Object *key)
{
    Type *type = ((BuiltinNamespace *)self)->type;
    Object *found = dict_get(vm, type->dict, key);
    if (!found && is_exact(key, native_str_type(vm)) && !type_lookup(vm, type, key))
        refuse_if_recorded(vm, type, key);
    return found;
}

static Object *namespace_get_item(Vm *vm, Object *self, Object *key)
{
    Object *found = namespace_find(vm, self, key);
    return found || vm->exception ? retain_optional(vm, found) : raise_with(vm, TYPE_KEY_ERROR, key);
}

static Truth namespace_contains(Vm *vm, Object *self, Object *key)
{
    Object *found = namespace_find(vm, self, key);
    return vm->exception ? TRUTH_ERROR : found != NULL;
}

static Object *namespace_get(Vm *vm, Object *self, const Call *call)
{
    Object *found = namespace_find(vm, self, call->values[0]);
    if (found || vm->exception)
        return retain_optional(vm, found);
    return call->values[1] ? retain(vm, call->values[1]) : none(vm);
}

static Object *refuse_listing(Vm *vm, Object *self)
{
    unsupported(vm->heap, "listing the __dict__ of the built-in type %s", ((BuiltinNamespace *)self)->type->name);
}

static int64_t refuse_length(Vm *vm, Object *self)
{
    return refuse_listing(vm, self) ? 0 : -1;
}

const TypeSpec builtin_namespace_spec = {
    .name = "mappingproxy",
    .old_name = "dictproxy",
    .layout = LAYOUT_SIMPLE_NAMESPACE,
    .flags = TYPE_COLLECTABLE,
    .slots = {.repr = refuse_listing,
              .length = refuse_length,
              .get_item = namespace_get_item,
              .contains = namespace_contains,
              .iterate = refuse_listing},
    .methods = (const Method[]){{"get", namespace_get, "key default? /"}, {0}},
};
