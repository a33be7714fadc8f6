/* int | None, which from 3.14 is also typing.Union[int, None]. */
#include "objects/typing/typing.h"

#include "objects/mapping/set.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"

typedef struct Union {
    Object object;
    Object *members;    /* a tuple */
    Object *hashable;   /* a frozenset of the members that are, where the release keeps one */
    Object *parameters; /* NULL until they are asked for */
} Union;

ALL_FIELDS_HELD(union, Union)

static Union *as_union(Object *object)
{
    return (Union *)object;
}

static Object *union_members(Object *object)
{
    return as_union(object)->members;
}

Object *union_members_to_test(Vm *vm, Object *object, const char *function)
{
    Object *members = union_members(object);
    for (int64_t index = 0; vm->rules->unions_are_checked_whole && index < sequence_length(members); index++)
        if (is_a(vm, sequence_items(members)[index], TYPE_GENERIC_ALIAS))
            return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument 2 cannot contain a parameterized generic", function);
    return members;
}

static bool can_unite(const Vm *vm, const Object *object)
{
    return is_none(object) || is_type(object) || is_exact(object, TYPE_UNION) || is_exact(object, TYPE_TYPE_ALIAS) ||
           is_exact(object, TYPE_SENTINEL) || is_a(vm, object, TYPE_GENERIC_ALIAS);
}

typedef struct Gathering {
    Object *members, *hashable; /* a list, and a set or NULL */
} Gathering;

static bool add_if_new(Vm *vm, Gathering *gathering, Object *member)
{
    bool hashes = gathering->hashable && object_hash(vm, member) != -1;
    replace(vm, &vm->exception, NULL);
    Truth present = object_contains(vm, hashes ? gathering->hashable : gathering->members, member);
    if (present != TRUTH_NO)
        return present == TRUTH_YES;
    list_append(vm, gathering->members, member);
    return !hashes || set_add(vm, gathering->hashable, member);
}

static bool add_checked(Vm *vm, Object *member, void *gathering)
{
    return add_if_new(vm, gathering, member);
}

static bool add_member(Vm *vm, Gathering *gathering, Object *member)
{
    if (is_exact(member, TYPE_UNION))
        return for_each(vm, union_members(member), add_checked, gathering);
    if (can_unite(vm, member))
        return add_if_new(vm, gathering, is_none(member) ? &member->type->object : member);
    HELD(complaint, text_new(vm, "Union[arg, ...]: each arg must be a type."));
    HELD(checked, typing_call(vm, "_type_check", POSITIONAL(member, complaint)));
    return checked && add_if_new(vm, gathering, checked);
}

static Object *union_of(Vm *vm, Object *const *given, int64_t count)
{
    HELD(members, list_new(vm, 0));
    HELD(hashable, vm->rules->unions_are_from_typing ? set_new(vm, NULL) : NULL);
    for (int64_t index = 0; index < count; index++)
        if (!add_member(vm, &(Gathering){members, hashable}, given[index]))
            return NULL;
    if (sequence_length(members) <= 1)
        return sequence_length(members) ? retain(vm, sequence_items(members)[0])
                                        : raise_error(vm, TYPE_TYPE_ERROR, "Cannot take a Union of no types.");
    HELD(frozen, hashable ? frozenset_new(vm, hashable) : NULL);
    if (vm->exception)
        return NULL;
    Union *made = object_new(vm, builtin_type(vm, TYPE_UNION), sizeof *made);
    made->members = tuple_from_iterable(vm, members);
    made->hashable = take(&frozen);
    return &made->object;
}

Object *union_operator(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (operation != BINARY_OR || !vm->rules->has_union_operator)
        return not_implemented(vm);
    bool takes_anything =
        vm->rules->unions_are_from_typing && (is_exact(left, TYPE_UNION) || is_exact(right, TYPE_UNION));
    return takes_anything || (can_unite(vm, left) && can_unite(vm, right)) ? union_of(vm, (Object *[]){left, right}, 2)
                                                                           : not_implemented(vm);
}

static Object *subscript_class(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *key = call->values[0];
    return is_exact(key, TYPE_TUPLE) ? union_of(vm, sequence_items(key), sequence_length(key)) : union_of(vm, &key, 1);
}

static Object *union_subscript(Vm *vm, Object *self, Object *key)
{
    HELD(members, typing_call(vm, "_substitute_in_built_in", POSITIONAL(self, key)));
    if (!members || vm->rules->unions_are_from_typing)
        return members ? union_of(vm, sequence_items(members), sequence_length(members)) : NULL;
    Object *united = retain(vm, sequence_items(members)[0]);
    for (int64_t index = 1; united && index < sequence_length(members); index++)
        replace(vm, &united, object_binary(vm, united, sequence_items(members)[index], BINARY_OR));
    return united;
}

static Object *union_repr(Vm *vm, Object *self)
{
    Object *members = union_members(self);
    TEXT_BUILDER(builder, KIND_STR);
    for (int64_t index = 0; index < sequence_length(members); index++) {
        builder_add(&builder, index ? " | " : "");
        if (sequence_items(members)[index] == &vm->world->none->type->object)
            builder_add(&builder, "None");
        else if (!builder_add_hint(&builder, sequence_items(members)[index]))
            return NULL;
    }
    return builder_finish(&builder);
}

static int64_t union_hash(Vm *vm, Object *self)
{
    check_stack(vm->heap);
    Object *members = union_members(self), *hashable = as_union(self)->hashable;
    if (hashable && set_length(hashable) == sequence_length(members))
        return object_hash(vm, hashable);
    for (int64_t index = 0; index < sequence_length(members); index++)
        if (object_hash(vm, sequence_items(members)[index]) == -1)
            return -1;
    HELD(all, frozenset_new(vm, members));
    return all ? object_hash(vm, all) : -1;
}

static Object *union_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_exact(other, TYPE_UNION) || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    Object *left = union_members(self), *right = union_members(other);
    Truth same = sequence_length(left) == sequence_length(right);
    for (int64_t index = 0; same == TRUTH_YES && index < sequence_length(left); index++)
        same = object_contains(vm, right, sequence_items(left)[index]);
    return same == TRUTH_ERROR ? NULL : boolean(vm, order_satisfies(same == TRUTH_NO, comparison));
}

static Object *union_get_attribute(Vm *vm, Object *self, Object *name)
{
    return text_is(name, "__module__") ? type_module(vm, &self->type->object) : generic_get_attribute(vm, self, name);
}

static Object *refuse_as_base(Vm *vm, Object *self, UNUSED const Call *call)
{
    HELD(text, object_repr(vm, self));
    return text ? raise_error(vm, TYPE_TYPE_ERROR, "Cannot subclass %s", text_utf8(vm, text, NULL)) : NULL;
}

static Object *get_origin(Vm *vm, Object *self)
{
    return retain(vm, &self->type->object);
}

static Object *get_name(Vm *vm, Object *self)
{
    return type_name(vm, &self->type->object);
}

static Object *get_parameters(Vm *vm, Object *self)
{
    return parameters_among(vm, union_members(self), &as_union(self)->parameters);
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
    .flags = TYPE_COLLECTABLE | TYPE_NO_SEQUENCE,
    .slots = {.clear = union_clear,
              .traverse = union_traverse,
              .create = refuse_creation,
              .repr = union_repr,
              .hash = union_hash,
              .compare = union_compare,
              .binary = union_operator,
              .get_item = union_subscript,
              .get_attribute = union_get_attribute},
    .methods = (const Method[]){{"__class_getitem__", subscript_class, "key /", METHOD_CLASS},
                                {"__mro_entries__", refuse_as_base, "bases /"},
                                {0}},
    .members = (const Member[]){{"__args__", offsetof(Union, members), MEMBER_READ_ONLY}, {0}},
    .properties = (const Property[]){{"__origin__", get_origin},
                                     {"__name__", get_name},
                                     {"__qualname__", get_name},
                                     {"__parameters__", get_parameters},
                                     {0}},
    .adjust = union_adjust,
};
