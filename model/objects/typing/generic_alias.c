/* types.GenericAlias: list[int]. */
#include "objects/typing/typing.h"

#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"

typedef struct Alias {
    Object object;
    Object *origin;
    Object *arguments, *parameters; /* tuples; the second is NULL until it is asked for */
    bool starred;
} Alias;

static Alias *as_alias(Object *object)
{
    return (Alias *)object;
}

static Object *alias_of(Vm *vm, Type *type, Object *origin, Object *key, bool starred)
{
    Alias *alias = object_new(vm, type, sizeof *alias);
    alias->origin = retain(vm, origin);
    alias->arguments = is_tuple(key) ? retain(vm, key) : tuple_from_items(vm, &key, 1);
    alias->starred = starred;
    return &alias->object;
}

Object *generic_alias_new(Vm *vm, Object *origin, Object *key)
{
    return alias_of(vm, builtin_type(vm, TYPE_GENERIC_ALIAS), origin, key, false);
}

static Object *subscript_class(Vm *vm, Object *self, const Call *call)
{
    return generic_alias_new(vm, self, call->values[0]);
}

const Method generic_alias_subscript = {"__class_getitem__", subscript_class, "key /", METHOD_CLASS};

static Object *alias_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[MOST_PARAMETERS];
    return bind_arguments(vm, "GenericAlias", "origin args /", call, given)
               ? alias_of(vm, type, given[0], given[1], false)
               : NULL;
}

static void alias_clear(Vm *vm, Object *self)
{
    replace(vm, &as_alias(self)->origin, NULL);
    replace(vm, &as_alias(self)->arguments, NULL);
    replace(vm, &as_alias(self)->parameters, NULL);
}

static void alias_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_alias(self)->origin);
    visit(visitor, as_alias(self)->arguments);
    visit(visitor, as_alias(self)->parameters);
}

static bool add_hints(TextBuilder *builder, Object *hints, bool opens_lists)
{
    Vm *vm = builder->vm;
    builder_add(builder, "[");
    for (int64_t index = 0; index < sequence_length(hints); index++) {
        HELD(hint, retain(vm, sequence_items(hints)[index]));
        builder_add(builder, index ? ", " : "");
        if (!(opens_lists && is_exact(hint, TYPE_LIST) ? add_hints(builder, hint, false)
                                                       : builder_add_hint(builder, hint)))
            return false;
    }
    builder_add(builder, "]");
    return true;
}

static Object *alias_repr(Vm *vm, Object *self)
{
    const Alias *alias = as_alias(self);
    TEXT_BUILDER(builder, KIND_STR);
    builder_add(&builder, alias->starred ? "*" : "");
    if (!builder_add_hint(&builder, alias->origin))
        return NULL;
    if (!sequence_length(alias->arguments))
        builder_add(&builder, "[()]");
    else if (!add_hints(&builder, alias->arguments, vm->rules->aliases_spell_lists))
        return NULL;
    return builder_finish(&builder);
}

static int64_t alias_hash(Vm *vm, Object *self)
{
    check_stack(vm->heap);
    int64_t first = object_hash(vm, as_alias(self)->origin);
    int64_t second = first == -1 ? -1 : object_hash(vm, as_alias(self)->arguments);
    return second == -1 ? -1 : hash_finish(vm, (uint64_t)(first ^ second));
}

static Object *alias_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_a(vm, other, TYPE_GENERIC_ALIAS) || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    const Alias *left = as_alias(self), *right = as_alias(other);
    Truth same = left->starred == right->starred ? object_equals(vm, left->origin, right->origin) : TRUTH_NO;
    if (same == TRUTH_YES)
        same = object_equals(vm, left->arguments, right->arguments);
    return same == TRUTH_ERROR ? NULL : boolean(vm, order_satisfies(same == TRUTH_NO, comparison));
}

static Object *alias_call(Vm *vm, Object *self, const Call *call)
{
    check_stack(vm->heap);
    HELD(instance, call_object(vm, as_alias(self)->origin, call));
    if (!instance || !instance->type->class)
        return take(&instance);
    HELD(name, name_new(vm, "__orig_class__"));
    bool done = object_set_attribute(vm, instance, name, self) || error_dismiss(vm, TYPE_ATTRIBUTE_ERROR) ||
                error_dismiss(vm, TYPE_TYPE_ERROR);
    return done ? take(&instance) : NULL;
}

static bool is_own_attribute(const Vm *vm, Object *name)
{
    static const char *const own[] = {"__origin__",   "__args__",        "__parameters__",
                                      "__unpacked__", "__mro_entries__", "__typing_unpacked_tuple_args__",
                                      "__reduce__",   "__reduce_ex__",   "__copy__",
                                      "__deepcopy__"};
    for (size_t index = 0; index < COUNT_OF(own); index++)
        if (text_is(name, own[index]))
            return true;
    return (text_is(name, "__class__") && vm->rules->typing_has_variadics) ||
           (text_is(name, "__bases__") && vm->rules->aliases_hide_bases);
}

static Object *alias_get_attribute(Vm *vm, Object *self, Object *name)
{
    charge(vm->heap, 1);
    return is_own_attribute(vm, name) ? generic_get_attribute(vm, self, name)
                                      : object_get_attribute(vm, as_alias(self)->origin, name);
}

Object *parameters_among(Vm *vm, Object *arguments, Object **cache)
{
    if (!*cache)
        replace(vm, cache, typing_call(vm, "_parameters_of_built_in", POSITIONAL(arguments)));
    return retain_optional(vm, *cache);
}

static Object *get_parameters(Vm *vm, Object *self)
{
    return parameters_among(vm, as_alias(self)->arguments, &as_alias(self)->parameters);
}

static Object *alias_subscript(Vm *vm, Object *self, Object *key)
{
    HELD(arguments, typing_call(vm, "_substitute_in_built_in", POSITIONAL(self, key)));
    return arguments ? alias_of(vm, builtin_type(vm, TYPE_GENERIC_ALIAS), as_alias(self)->origin, arguments,
                                as_alias(self)->starred)
                     : NULL;
}

static Object *get_starred(Vm *vm, Object *self)
{
    return boolean(vm, as_alias(self)->starred);
}

static Object *get_unpacked_items(Vm *vm, Object *self)
{
    const Alias *alias = as_alias(self);
    return alias->starred && alias->origin == &builtin_type(vm, TYPE_TUPLE)->object ? retain(vm, alias->arguments)
                                                                                    : none(vm);
}

static Object *alias_bases(Vm *vm, Object *self, UNUSED const Call *call)
{
    return tuple_from_items(vm, &as_alias(self)->origin, 1);
}

static Object *refuse_instance_check(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return raise_error(vm, TYPE_TYPE_ERROR, "isinstance() argument 2 cannot be a parameterized generic");
}

static Object *refuse_subclass_check(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return raise_error(vm, TYPE_TYPE_ERROR, "issubclass() argument 2 cannot be a parameterized generic");
}

static Object *alias_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Alias *alias = as_alias(self);
    if (alias->starred)
        unsupported(vm->heap, "copying or pickling a starred alias");
    return tuple_take_pair(vm, retain(vm, &self->type->object),
                           tuple_take_pair(vm, retain(vm, alias->origin), retain(vm, alias->arguments)));
}

static Object *alias_dir(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    unsupported(vm->heap, "dir() of a generic alias");
}

typedef struct AliasIterator {
    Object object;
    Object *alias; /* NULL once it has been given */
} AliasIterator;

ALL_FIELDS_HELD(iterator, AliasIterator)

static Object *alias_iterate(Vm *vm, Object *self)
{
    AliasIterator *iterator = object_new(vm, builtin_type(vm, TYPE_GENERIC_ALIAS_ITERATOR), sizeof *iterator);
    iterator->alias = retain(vm, self);
    return &iterator->object;
}

static Object *next_starred(Vm *vm, Object *self)
{
    HELD(alias, take(&((AliasIterator *)self)->alias));
    return alias ? alias_of(vm, builtin_type(vm, TYPE_GENERIC_ALIAS), as_alias(alias)->origin,
                            as_alias(alias)->arguments, true)
                 : NULL;
}

static void alias_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.typing_has_variadics)
        type->slots.iterate = NULL;
}

const TypeSpec generic_alias_spec = {
    .name = "types.GenericAlias",
    .layout = LAYOUT_GENERIC_ALIAS,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE | TYPE_NO_SEQUENCE,
    .slots = {.clear = alias_clear,
              .traverse = alias_traverse,
              .create = alias_create,
              .call = alias_call,
              .repr = alias_repr,
              .hash = alias_hash,
              .compare = alias_compare,
              .binary = union_operator,
              .get_item = alias_subscript,
              .iterate = alias_iterate,
              .get_attribute = alias_get_attribute},
    .methods = (const Method[]){{"__mro_entries__", alias_bases, "bases /"},
                                {"__instancecheck__", refuse_instance_check, "instance /"},
                                {"__subclasscheck__", refuse_subclass_check, "subclass /"},
                                {"__reduce__", alias_reduce, ""},
                                {"__dir__", alias_dir, ""},
                                {0}},
    .properties = (const Property[]){{"__parameters__", get_parameters},
                                     {"__unpacked__", get_starred},
                                     {"__typing_unpacked_tuple_args__", get_unpacked_items},
                                     {0}},
    .members = (const Member[]){{"__origin__", offsetof(Alias, origin), MEMBER_READ_ONLY},
                                {"__args__", offsetof(Alias, arguments), MEMBER_READ_ONLY},
                                {0}},
    .adjust = alias_adjust,
};

const TypeSpec generic_alias_iterator_spec = {
    .name = "generic_alias_iterator",
    .layout = LAYOUT_GENERIC_ALIAS_ITERATOR,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = iterator_clear, .traverse = iterator_traverse, .iterate = iterate_self, .next = next_starred},
};
