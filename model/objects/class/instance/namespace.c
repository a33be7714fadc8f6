/* types.SimpleNamespace. */
#include "objects/class/instance/instance.h"

#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

typedef struct Namespace {
    Object object;
    Object *dict;
} Namespace;

static Object *dict_of(Object *self)
{
    return ((Namespace *)self)->dict;
}

static void namespace_clear(Vm *vm, Object *self)
{
    replace(vm, &((Namespace *)self)->dict, NULL);
}

static void namespace_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, dict_of(self));
}

static Object *namespace_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    Namespace *namespace = object_new(vm, type, sizeof *namespace);
    namespace->dict = dict_new(vm);
    return &namespace->object;
}

static bool check_name(Vm *vm, Object *name, UNUSED void *context)
{
    return is_str(name) || raise_error(vm, TYPE_TYPE_ERROR, "keywords must be strings");
}

static bool namespace_initialize(Vm *vm, Object *self, const Call *call)
{
    if (call->count && !vm->rules->namespace_takes_mapping)
        return raise_error(vm, TYPE_TYPE_ERROR, "no positional arguments expected");
    if (call->count > 1)
        return raise_error(vm, TYPE_TYPE_ERROR, "SimpleNamespace expected at most 1 argument, got %zu", call->count);
    HELD(dict, retain(vm, dict_of(self)));
    if (call->count) {
        Object *source = call->values[0];
        HELD(given, is_exact(source, TYPE_DICT)
                        ? retain(vm, source)
                        : call_object(vm, &builtin_type(vm, TYPE_DICT)->object, POSITIONAL(source)));
        if (!given || !for_each(vm, given, check_name, NULL) || !dict_merge(vm, dict, given))
            return false;
    }
    HELD(keywords, dict_new(vm));
    for (size_t i = 0; i < call->name_count; i++)
        if (!dict_set(vm, keywords, call->names[i], call->values[call->count + i]))
            return false;
    return dict_merge(vm, dict, keywords);
}

static bool add_attributes(Vm *vm, TextBuilder *builder, Object *dict)
{
    HELD(names, list_from_iterable(vm, dict));
    if (!names || (vm->rules->namespace_repr_is_sorted && !list_sort(vm, names, NULL, false)))
        return false;
    const char *separator = "";
    for (int64_t i = 0; i < sequence_length(names); i++) {
        HELD(name, retain(vm, as_list(names)->items[i]));
        HELD(value, is_str(name) ? retain_optional(vm, dict_get(vm, dict, name)) : NULL);
        if (!value)
            continue;
        builder_add(builder, separator);
        builder_add_text(builder, name);
        builder_add(builder, "=");
        if (!builder_add_repr(builder, value))
            return false;
        separator = ", ";
    }
    return !vm->exception;
}

static Object *namespace_repr(Vm *vm, Object *self)
{
    const char *name = self->type->class ? type_name_of(self) : "namespace";
    if (!repr_enter(vm, self))
        return text_printf(vm, "%s(...)", name);
    TEXT_BUILDER(builder, KIND_STR);
    HELD(dict, retain(vm, dict_of(self)));
    builder_add(&builder, name);
    builder_add(&builder, "(");
    bool added = add_attributes(vm, &builder, dict);
    repr_leave(self);
    builder_add(&builder, ")");
    return added ? builder_finish(&builder) : NULL;
}

static Object *namespace_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_a(vm, other, TYPE_SIMPLE_NAMESPACE) || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    HELD(left, retain(vm, dict_of(self)));
    HELD(right, retain(vm, dict_of(other)));
    return object_compare(vm, left, right, comparison);
}

static Object *namespace_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    return tuple_from_items(vm, (Object *[]){&self->type->object, vm->world->empty_tuple, dict_of(self)}, 3);
}

static Object *namespace_replace(Vm *vm, Object *self, const Call *call)
{
    if (call->count)
        return raise_error(vm, TYPE_TYPE_ERROR, "__replace__() takes no positional arguments");
    HELD(copy, call_object(vm, &self->type->object, NO_ARGUMENTS));
    if (copy && !is_a(vm, copy, TYPE_SIMPLE_NAMESPACE))
        unsupported(vm->heap, "replacing in a namespace whose class makes something else");
    return copy && dict_merge(vm, dict_of(copy), dict_of(self)) && namespace_initialize(vm, copy, call) ? take(&copy)
                                                                                                        : NULL;
}

const TypeSpec simple_namespace_spec = {
    .name = "types.SimpleNamespace",
    .layout = LAYOUT_SIMPLE_NAMESPACE,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .dict_offset = offsetof(Namespace, dict),
    .slots = {.clear = namespace_clear,
              .traverse = namespace_traverse,
              .create = namespace_create,
              .initialize = namespace_initialize,
              .repr = namespace_repr,
              .hash = hash_refused,
              .compare = namespace_compare},
    .methods = (const Method[]){{"__reduce__", namespace_reduce, ""}, {"__replace__", namespace_replace}, {0}},
    .members = (const Member[]){{"__dict__", offsetof(Namespace, dict), MEMBER_READ_ONLY}, {0}},
};
