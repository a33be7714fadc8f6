/* list[int] and int | None, which programs write in annotations. */
#include "objects/class/attribute/attribute.h"

#include "objects/mapping/set.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

typedef struct Alias {
    Object object;
    Object *origin;    /* NULL in a union */
    Object *arguments; /* a tuple */
} Alias;

static Alias *as_alias(Object *object)
{
    return (Alias *)object;
}

static Object *alias_take(Vm *vm, Type *type, Object *origin, Object *arguments)
{
    Alias *alias = object_new(vm, type, sizeof *alias);
    alias->origin = origin;
    alias->arguments = arguments;
    return &alias->object;
}

static Object *alias_of(Vm *vm, Type *type, Object *origin, Object *key)
{
    return alias_take(vm, type, retain(vm, origin), is_tuple(key) ? retain(vm, key) : tuple_from_items(vm, &key, 1));
}

Object *generic_alias_new(Vm *vm, Object *origin, Object *key)
{
    return alias_of(vm, builtin_type(vm, TYPE_GENERIC_ALIAS), origin, key);
}

static Object *subscript_class(Vm *vm, Object *self, const Call *call)
{
    return generic_alias_new(vm, self, call->values[0]);
}

const Method generic_alias_subscript = {"__class_getitem__", subscript_class, "key /", METHOD_CLASS};

static Object *alias_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[MOST_PARAMETERS];
    return bind_arguments(vm, "GenericAlias", "origin args /", call, given) ? alias_of(vm, type, given[0], given[1])
                                                                            : NULL;
}

static void alias_clear(Vm *vm, Object *self)
{
    replace(vm, &as_alias(self)->origin, NULL);
    replace(vm, &as_alias(self)->arguments, NULL);
}

static void alias_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_alias(self)->origin);
    visit(visitor, as_alias(self)->arguments);
}

static bool add_item(TextBuilder *builder, Object *item, bool in_union)
{
    Vm *vm = builder->vm;
    if (item == vm->world->ellipsis || (in_union && item == &vm->world->none->type->object)) {
        builder_add(builder, in_union ? "None" : "...");
        return true;
    }
    HELD(text, is_type(item) ? type_full_name(vm, as_type(item)) : object_repr(vm, item));
    if (text)
        builder_add_text(builder, text);
    return text;
}

static Object *alias_repr(Vm *vm, Object *self)
{
    Alias *alias = as_alias(self);
    TEXT_BUILDER(builder, KIND_STR);
    if (alias->origin && !add_item(&builder, alias->origin, false))
        return NULL;
    builder_add(&builder, !alias->origin ? "" : sequence_length(alias->arguments) ? "[" : "[()");
    for (int64_t i = 0; i < sequence_length(alias->arguments); i++) {
        builder_add(&builder, i == 0 ? "" : alias->origin ? ", " : " | ");
        if (!add_item(&builder, as_tuple(alias->arguments)->items[i], !alias->origin))
            return NULL;
    }
    builder_add(&builder, alias->origin ? "]" : "");
    return builder_finish(&builder);
}

/* What two equal aliases have equal. The order of a union's members does not matter. */
static Object *identity_of(Vm *vm, Object *self)
{
    Alias *alias = as_alias(self);
    if (!alias->origin)
        return frozenset_new(vm, alias->arguments);
    return tuple_take_pair(vm, retain(vm, alias->origin), retain(vm, alias->arguments));
}

static int64_t alias_hash(Vm *vm, Object *self)
{
    check_stack(vm->heap);
    HELD(identity, identity_of(vm, self));
    return identity ? object_hash(vm, identity) : -1;
}

static Object *alias_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (builtin_base(other->type) != builtin_base(self->type) || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    HELD(left, identity_of(vm, self));
    HELD(right, left ? identity_of(vm, other) : NULL);
    return right ? object_compare(vm, left, right, comparison) : NULL;
}

static Object *alias_call(Vm *vm, Object *self, const Call *call)
{
    HELD(instance, call_object(vm, as_alias(self)->origin, call));
    if (!instance || !instance->type->class || !(instance->type->flags & TYPE_HAS_DICT))
        return take(&instance);
    HELD(name, name_new(vm, "__orig_class__"));
    return object_set_attribute(vm, instance, name, self) || error_dismiss(vm, TYPE_ATTRIBUTE_ERROR) ? take(&instance)
                                                                                                     : NULL;
}

static Object *alias_get_attribute(Vm *vm, Object *self, Object *name)
{
    static const char *const own[] = {"__class__",      "__origin__",   "__args__",
                                      "__parameters__", "__unpacked__", "__mro_entries__"};
    check_stack(vm->heap);
    for (size_t i = 0; i < COUNT_OF(own); i++)
        if (text_is(name, own[i]))
            return generic_get_attribute(vm, self, name);
    return object_get_attribute(vm, as_alias(self)->origin, name);
}

static Object *alias_subscript(Vm *vm, UNUSED Object *self, UNUSED Object *key)
{
    unsupported(vm->heap, "substituting type variables");
}

static Object *alias_bases(Vm *vm, Object *self, UNUSED const Call *call)
{
    return tuple_from_items(vm, &as_alias(self)->origin, 1);
}

static Object *alias_refuse_check(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return raise_error(vm, TYPE_TYPE_ERROR, "isinstance() argument 2 cannot be a parameterized generic");
}

Object *union_members(Object *object)
{
    return as_alias(object)->arguments;
}

static bool can_unite(const Vm *vm, const Object *object)
{
    return is_none(object) || is_type(object) || is_exact(object, TYPE_UNION) || is_a(vm, object, TYPE_GENERIC_ALIAS);
}

static bool add_member(Vm *vm, Object *member, void *members)
{
    if (is_exact(member, TYPE_UNION))
        return for_each(vm, union_members(member), add_member, members);
    if (is_none(member))
        member = &member->type->object;
    Truth present = object_contains(vm, members, member);
    if (present == TRUTH_NO)
        list_append(vm, members, member);
    return present != TRUTH_ERROR;
}

Object *union_operator(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (operation != BINARY_OR || !vm->rules->has_union_operator || !can_unite(vm, left) || !can_unite(vm, right))
        return not_implemented(vm);
    HELD(members, list_new(vm, 0));
    if (!add_member(vm, left, members) || !add_member(vm, right, members))
        return NULL;
    if (sequence_length(members) == 1)
        return retain(vm, as_list(members)->items[0]);
    return alias_take(vm, builtin_type(vm, TYPE_UNION), NULL, tuple_from_iterable(vm, members));
}

const TypeSpec generic_alias_spec = {
    .name = "types.GenericAlias",
    .layout = LAYOUT_GENERIC_ALIAS,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE,
    .slots = {.clear = alias_clear,
              .traverse = alias_traverse,
              .create = alias_create,
              .call = alias_call,
              .repr = alias_repr,
              .hash = alias_hash,
              .compare = alias_compare,
              .binary = union_operator,
              .get_item = alias_subscript,
              .get_attribute = alias_get_attribute},
    .methods = (const Method[]){{"__mro_entries__", alias_bases, "bases /"},
                                {"__instancecheck__", alias_refuse_check, "instance /"},
                                {"__subclasscheck__", alias_refuse_check, "subclass /"},
                                {0}},
    .members = (const Member[]){{"__origin__", offsetof(Alias, origin), MEMBER_READ_ONLY},
                                {"__args__", offsetof(Alias, arguments), MEMBER_READ_ONLY},
                                {0}},
};

static Object *union_origin(Vm *vm, Object *self)
{
    return retain(vm, &self->type->object);
}

static void union_adjust(const Profile *profile, Type *type)
{
    if (profile->rules.unions_are_from_typing) {
        type->name = "typing.Union";
        type->flags |= TYPE_WEAKLY_REFERABLE;
    }
}

const TypeSpec union_spec = {
    .name = "types.UnionType",
    .layout = LAYOUT_UNION,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = alias_clear,
              .traverse = alias_traverse,
              .repr = alias_repr,
              .hash = alias_hash,
              .compare = alias_compare,
              .binary = union_operator,
              .get_item = alias_subscript},
    .members = (const Member[]){{"__args__", offsetof(Alias, arguments), MEMBER_READ_ONLY}, {0}},
    .properties = (const Property[]){{"__origin__", union_origin}, {0}},
    .adjust = union_adjust,
};
