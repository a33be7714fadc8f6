/* typing.TypeAliasType: what a `type` statement makes. */
#include "objects/typing/typing.h"

#include "objects/function/function.h"
#include "objects/sequence/sequence.h"

typedef struct TypeAlias {
    Object object;
    Object *name, *qualified_name; /* the second is NULL where the release has none */
    Object *parameters;            /* NULL if there are none */
    Lazy lazy;
    Object *module; /* NULL if its function knows */
} TypeAlias;

ALL_FIELDS_HELD(fields, TypeAlias)

static TypeAlias *as_type_alias(Object *object)
{
    return (TypeAlias *)object;
}

static void type_alias_traverse(Object *self, Visitor *visitor)
{
    if (!visitor->as_cpython || visitor->vm->rules->type_parameters_show_names)
        return fields_traverse(self, visitor);
    for (size_t at = offsetof(TypeAlias, parameters); at < sizeof(TypeAlias); at += sizeof(Object *))
        visit(visitor, *field_at(self, (ptrdiff_t)at));
}

static TypeAlias *type_alias_new(Vm *vm, Object *name, Object *qualified_name, Object *parameters)
{
    TypeAlias *alias = object_new(vm, builtin_type(vm, TYPE_TYPE_ALIAS), sizeof *alias);
    alias->name = retain(vm, name);
    alias->qualified_name = vm->rules->type_aliases_have_qualified_names ? retain(vm, qualified_name) : NULL;
    alias->parameters = is_absent(parameters) || !sequence_length(parameters) ? NULL : retain(vm, parameters);
    return alias;
}

Object *type_alias_from_syntax(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *evaluate = call->values[2];
    TypeAlias *alias = type_alias_new(vm, call->values[0], as_function(evaluate)->qualified_name, call->values[1]);
    alias->lazy.evaluate = retain(vm, evaluate);
    return &alias->object;
}

static Object *type_alias_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    enum { NAME, VALUE, PARAMETERS, QUALIFIED_NAME, PARAMETER_COUNT };
    Object *given[PARAMETER_COUNT] = {0};
    const char *signature = vm->rules->type_aliases_have_qualified_names ? "name value * type_params? qualname?"
                                                                         : "name value * type_params?";
    if (!bind_arguments(vm, "typealias", signature, call, given))
        return NULL;
    Object *qualified_name = is_absent(given[QUALIFIED_NAME]) ? given[NAME] : given[QUALIFIED_NAME];
    if (!is_str(given[NAME]))
        return raise_error(vm, TYPE_TYPE_ERROR, "typealias() argument 'name' must be str, not %s",
                           type_name_of(given[NAME]));
    if (!is_str(qualified_name))
        return raise_error(vm, TYPE_TYPE_ERROR, "qualname must be a string");
    if (given[PARAMETERS] && !is_tuple(given[PARAMETERS]))
        return raise_error(vm, TYPE_TYPE_ERROR, "type_params must be a tuple");
    HELD(checked, given[PARAMETERS] ? typing_call(vm, "_check_alias_parameters", POSITIONAL(given[PARAMETERS])) : NULL);
    if (vm->exception)
        return NULL;
    TypeAlias *alias = type_alias_new(vm, given[NAME], qualified_name, given[PARAMETERS]);
    alias->lazy.value = retain(vm, given[VALUE]);
    alias->module = running_module(vm);
    return &alias->object;
}

static Object *type_alias_repr(Vm *vm, Object *self)
{
    const TypeAlias *alias = as_type_alias(self);
    return retain(vm, alias->qualified_name ? alias->qualified_name : alias->name);
}

static Object *type_alias_subscript(Vm *vm, Object *self, Object *key)
{
    return as_type_alias(self)->parameters
               ? generic_alias_new(vm, self, key)
               : raise_error(vm, TYPE_TYPE_ERROR, "Only generic type aliases are subscriptable");
}

static Object *reduce_to_name(Vm *vm, Object *self, UNUSED const Call *call)
{
    return type_alias_repr(vm, self);
}

static Object *get_value(Vm *vm, Object *self)
{
    return lazy_value(vm, &as_type_alias(self)->lazy, vm->world->none);
}

static Object *get_evaluator(Vm *vm, Object *self)
{
    return lazy_evaluator(vm, &as_type_alias(self)->lazy);
}

static Object *get_type_parameters(Vm *vm, Object *self)
{
    return retain(vm, as_type_alias(self)->parameters ? as_type_alias(self)->parameters : vm->world->empty_tuple);
}

static Object *get_parameters(Vm *vm, Object *self)
{
    Object *parameters = as_type_alias(self)->parameters;
    return parameters ? typing_call(vm, "_with_tuples_unpacked", POSITIONAL(parameters)) : tuple_new(vm, 0);
}

static Object *get_module(Vm *vm, Object *self)
{
    const TypeAlias *alias = as_type_alias(self);
    return alias->module ? retain(vm, alias->module) : object_get_named(vm, alias->lazy.evaluate, "__module__");
}

static void type_alias_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.type_aliases_unpack)
        type->slots.iterate = NULL;
}

const TypeSpec type_alias_spec = {
    .name = "typing.TypeAliasType",
    .layout = LAYOUT_TYPE_ALIAS,
    .flags = TYPE_COLLECTABLE | TYPE_NO_SEQUENCE,
    .slots = {.clear = fields_clear,
              .traverse = type_alias_traverse,
              .create = type_alias_create,
              .repr = type_alias_repr,
              .binary = union_operator,
              .get_item = type_alias_subscript,
              .iterate = iterate_unpacked},
    .methods = (const Method[]){{"__reduce__", reduce_to_name, ""}, {0}},
    .properties = (const Property[]){{"__value__", get_value},
                                     {"evaluate_value", get_evaluator},
                                     {"__type_params__", get_type_parameters},
                                     {"__parameters__", get_parameters},
                                     {"__module__", get_module},
                                     {0}},
    .members = (const Member[]){{"__name__", offsetof(TypeAlias, name), MEMBER_READ_ONLY},
                                {"__qualname__", offsetof(TypeAlias, qualified_name), MEMBER_READ_ONLY},
                                {0}},
    .adjust = type_alias_adjust,
};
