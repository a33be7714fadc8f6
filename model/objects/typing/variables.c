/* TypeVar, TypeVarTuple and ParamSpec, as they are from 3.12. They share a struct, and each shows its own part of it.
 */
#include "objects/typing/typing.h"

#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"

typedef enum Variance { INVARIANT, COVARIANT, CONTRAVARIANT, INFERRED } Variance;

typedef struct Variable {
    Object object;
    Object *name;
    Lazy bound, constraints, fallback;
    Object *module; /* unless that is in the dict */
    Object *dict;
    Variance variance;
} Variable;

static Variable *as_variable(Object *object)
{
    return (Variable *)object;
}

static void variable_clear(Vm *vm, Object *self)
{
    for (size_t at = offsetof(Variable, name); at <= offsetof(Variable, dict); at += sizeof(Object *))
        replace(vm, field_at(self, (ptrdiff_t)at), NULL);
}

static void variable_traverse(Object *self, Visitor *visitor)
{
    if (visitor->as_cpython)
        visit(visitor, &self->type->object);
    if (!visitor->as_cpython || visitor->vm->rules->type_parameters_show_names)
        visit(visitor, as_variable(self)->name);
    for (size_t at = offsetof(Variable, bound); at <= offsetof(Variable, dict); at += sizeof(Object *))
        visit(visitor, *field_at(self, (ptrdiff_t)at));
}

static Variable *variable_new(Vm *vm, Type *type, Object *name, Variance variance)
{
    Variable *variable = object_new(vm, type, sizeof *variable);
    variable->name = retain(vm, name);
    variable->variance = variance;
    return variable;
}

static Object *function_or_null(Vm *vm, Object *given)
{
    return is_none(given) ? NULL : retain(vm, given);
}

static Object *from_syntax(Vm *vm, TypeId id, const Call *call)
{
    Variable *variable = variable_new(vm, builtin_type(vm, id), call->values[0], INFERRED);
    variable->bound.evaluate = function_or_null(vm, call->values[1]);
    variable->constraints.evaluate = function_or_null(vm, call->values[2]);
    variable->fallback.evaluate = function_or_null(vm, call->values[3]);
    return &variable->object;
}

Object *type_variable_from_syntax(Vm *vm, UNUSED Object *self, const Call *call)
{
    return from_syntax(vm, TYPE_TYPE_VARIABLE, call);
}

Object *type_variable_tuple_from_syntax(Vm *vm, UNUSED Object *self, const Call *call)
{
    return from_syntax(vm, TYPE_TYPE_VARIABLE_TUPLE, call);
}

Object *parameter_specification_from_syntax(Vm *vm, UNUSED Object *self, const Call *call)
{
    return from_syntax(vm, TYPE_PARAMETER_SPECIFICATION, call);
}

/* CPython keeps __module__ as a class's instance would, under shared keys. That memory is not modelled. */
static const StandIn attributes_doubt = STAND_IN("typing");

static bool set_module(Vm *vm, Object *self, Object *value)
{
    Variable *variable = as_variable(self);
    stand_in_doubt(vm, &attributes_doubt, ASPECT_TEMPORARIES);
    if (vm->rules->type_variables_hold_values || !value) {
        replace(vm, &variable->module, retain_optional(vm, value));
        return true;
    }
    if (!variable->dict)
        variable->dict = dict_new(vm);
    collector_link(variable->dict)->maker = stand_in_maker(vm, (Entrance){&attributes_doubt, ASPECT_OBJECTS});
    return dict_set(vm, variable->dict, special_name(vm, SPECIAL_module), value);
}

static Object *get_module(Vm *vm, Object *self)
{
    Object *dict = as_variable(self)->dict;
    Object *module = dict ? dict_get_name(vm, dict, special_name(vm, SPECIAL_module)) : NULL;
    module = module ? module : as_variable(self)->module;
    return module ? retain(vm, module) : type_module(vm, &self->type->object);
}

/* The constructors' parameters. A release or a type that lacks one has a signature that stops before it. */
enum { NAME, BOUND, IS_COVARIANT, IS_CONTRAVARIANT, IS_INFERRED, DEFAULT, PARAMETER_COUNT };

static bool read_variance(Vm *vm, Object *const *given, Variance *variance)
{
    *variance = INVARIANT;
    for (int index = IS_COVARIANT; index <= IS_INFERRED; index++) {
        Truth chosen = given[index] ? object_truth(vm, given[index]) : TRUTH_NO;
        if (chosen == TRUTH_ERROR)
            return false;
        if (chosen && *variance)
            return raise_error(vm, TYPE_VALUE_ERROR,
                               index == IS_INFERRED ? "Variance cannot be specified with infer_variance."
                                                    : "Bivariant types are not supported.");
        *variance = chosen ? (Variance)(COVARIANT + index - IS_COVARIANT) : *variance;
    }
    return true;
}

static Object *checked_bound(Vm *vm, const Type *type, Object *bound)
{
    if (is_absent(bound)) {
        Object *nothing = vm->world->none;
        return type->id == TYPE_TYPE_VARIABLE
                   ? NULL
                   : retain(vm, vm->rules->missing_bound_is_none_type ? &nothing->type->object : nothing);
    }
    HELD(complaint, text_new(vm, "Bound must be a type."));
    return typing_call(vm, "_type_check", POSITIONAL(bound, complaint));
}

static Object *construct(Vm *vm, Type *type, const char *function, Object *const *given)
{
    Variance variance;
    if (!is_str(given[NAME]))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument 'name' must be str, not %s", function,
                           is_none(given[NAME]) ? "None" : type_name_of(given[NAME]));
    if (!read_variance(vm, given, &variance))
        return NULL;
    bool has_bound = type->id != TYPE_TYPE_VARIABLE_TUPLE || vm->rules->variable_tuples_have_variance;
    HELD(bound, has_bound ? checked_bound(vm, type, given[BOUND]) : NULL);
    if (vm->exception)
        return NULL;
    HELD(made, &variable_new(vm, type, given[NAME], variance)->object);
    as_variable(made)->bound.value = take(&bound);
    if (vm->rules->type_parameters_have_defaults)
        as_variable(made)->fallback.value = retain(vm, given[DEFAULT] ? given[DEFAULT] : no_default(vm));
    HELD(module, running_module(vm));
    return set_module(vm, made, module) ? take(&made) : NULL;
}

static Object *construct_with_variance(Vm *vm, Type *type, const char *function, const Call *call)
{
    Object *given[PARAMETER_COUNT] = {0};
    const char *signature = vm->rules->type_parameters_have_defaults
                                ? "name * bound? covariant? contravariant? infer_variance? default?"
                                : "name * bound? covariant? contravariant? infer_variance?";
    return bind_arguments(vm, function, signature, call, given) ? construct(vm, type, function, given) : NULL;
}

static Object *type_variable_create(Vm *vm, Type *type, const Call *call)
{
    size_t named = call->count ? 1 : 0, constraints = call->count - named;
    SCRATCH(values, vm->heap);
    for (size_t index = 0; index < call->count + call->name_count; index++)
        if (index < named || index >= call->count)
            *BUFFER_PUSH(&values, Object *) = call->values[index];
    Call others = {BUFFER_ITEMS(&values, Object *), named, call->names, call->name_count};
    HELD(made, construct_with_variance(vm, type, "typevar", &others));
    if (!made || !constraints)
        return take(&made);
    if (constraints == 1 || as_variable(made)->bound.value)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           constraints == 1 ? "A single constraint is not allowed"
                                            : "Constraints cannot be combined with bound=...");
    as_variable(made)->constraints.value = tuple_from_items(vm, call->values + 1, (int64_t)constraints);
    return take(&made);
}

static Object *parameter_specification_create(Vm *vm, Type *type, const Call *call)
{
    return construct_with_variance(vm, type, "paramspec", call);
}

static Object *type_variable_tuple_create(Vm *vm, Type *type, const Call *call)
{
    if (vm->rules->variable_tuples_have_variance)
        return construct_with_variance(vm, type, "typevartuple", call);
    Object *given[2] = {0};
    if (!bind_arguments(vm, "typevartuple", vm->rules->type_parameters_have_defaults ? "name * default?" : "name", call,
                        given))
        return NULL;
    return construct(vm, type, "typevartuple", (Object *[PARAMETER_COUNT]){[NAME] = given[0], [DEFAULT] = given[1]});
}

static Object *variable_repr(Vm *vm, Object *self)
{
    static const char *const signs[] = {[INVARIANT] = "~", [COVARIANT] = "+", [CONTRAVARIANT] = "-", [INFERRED] = ""};
    bool is_bare = is_exact(self, TYPE_TYPE_VARIABLE_TUPLE) && !vm->rules->variable_tuples_have_variance;
    return text_printf(vm, "%s%s", is_bare ? "" : signs[as_variable(self)->variance],
                       text_utf8(vm, as_variable(self)->name, NULL));
}

static Object *variable_or(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    return operation == BINARY_OR ? typing_call(vm, "_either", POSITIONAL(left, right)) : not_implemented(vm);
}

static Object *substitute(Vm *vm, Object *self, const Call *call)
{
    return typing_call(vm, "_substitute_variable", POSITIONAL(self, call->values[0]));
}

static Object *prepare_substitution(Vm *vm, Object *self, const Call *call)
{
    return typing_call(vm, "_prepare_arguments", POSITIONAL(self, call->values[0], call->values[1]));
}

static Object *reduce_to_name(Vm *vm, Object *self, UNUSED const Call *call)
{
    return retain(vm, as_variable(self)->name);
}

static Object *refuse_as_base(Vm *vm, Object *self, UNUSED const Call *call)
{
    return raise_error(vm, TYPE_TYPE_ERROR, "Cannot subclass an instance of %s", type_short_name(self->type));
}

static Object *has_default(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Lazy *fallback = &as_variable(self)->fallback;
    return boolean(vm, fallback->evaluate || (fallback->value && !is_exact(fallback->value, TYPE_NO_DEFAULT)));
}

#define LAZY_ATTRIBUTES(field, otherwise)                                                                              \
    static Object *get_##field(Vm *vm, Object *self)                                                                   \
    {                                                                                                                  \
        return lazy_value(vm, &as_variable(self)->field, otherwise);                                                   \
    }                                                                                                                  \
    static Object *evaluator_of_##field(Vm *vm, Object *self)                                                          \
    {                                                                                                                  \
        return lazy_evaluator(vm, &as_variable(self)->field);                                                          \
    }
#define VARIANCE_ATTRIBUTE(function, value)                                                                            \
    static Object *function(Vm *vm, Object *self)                                                                      \
    {                                                                                                                  \
        return boolean(vm, as_variable(self)->variance == (value));                                                    \
    }

LAZY_ATTRIBUTES(bound, vm->world->none)
LAZY_ATTRIBUTES(constraints, vm->world->empty_tuple)
LAZY_ATTRIBUTES(fallback, no_default(vm))
VARIANCE_ATTRIBUTE(is_covariant, COVARIANT)
VARIANCE_ATTRIBUTE(is_contravariant, CONTRAVARIANT)
VARIANCE_ATTRIBUTE(is_inferred, INFERRED)

/* P.args and P.kwargs. */
typedef struct Component {
    Object object;
    Object *origin;
} Component;

ALL_FIELDS_HELD(component, Component)

static Object *component_new(Vm *vm, Type *type, Object *origin)
{
    Component *component = object_new(vm, type, sizeof *component);
    component->origin = retain(vm, origin);
    return &component->object;
}

static Object *component_create(Vm *vm, Type *type, const Call *call)
{
    Object *origin;
    const char *function = type->id == TYPE_PARAMETER_ARGUMENTS ? "paramspecargs" : "paramspeckwargs";
    return bind_arguments(vm, function, "origin", call, &origin) ? component_new(vm, type, origin) : NULL;
}

static Object *component_repr(Vm *vm, Object *self)
{
    Object *origin = ((Component *)self)->origin;
    HELD(name, is_exact(origin, TYPE_PARAMETER_SPECIFICATION) ? retain(vm, as_variable(origin)->name)
                                                              : object_repr(vm, origin));
    return name ? text_printf(vm, "%s.%s", text_utf8(vm, name, NULL),
                              is_exact(self, TYPE_PARAMETER_ARGUMENTS) ? "args" : "kwargs")
                : NULL;
}

static Object *component_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->type != self->type || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    return object_compare(vm, ((Component *)self)->origin, ((Component *)other)->origin, comparison);
}

static Object *get_arguments(Vm *vm, Object *self)
{
    return component_new(vm, builtin_type(vm, TYPE_PARAMETER_ARGUMENTS), self);
}

static Object *get_keywords(Vm *vm, Object *self)
{
    return component_new(vm, builtin_type(vm, TYPE_PARAMETER_KEYWORDS), self);
}

static const Method methods[] = {
    {"__typing_subst__", substitute, "arg /"}, {"__typing_prepare_subst__", prepare_substitution, "alias args /"},
    {"__reduce__", reduce_to_name, ""},        {"__mro_entries__", refuse_as_base, "bases /"},
    {"has_default", has_default, ""},          {0},
};

static const Property properties[] = {
    {"__module__", get_module, set_module},
    {"__bound__", get_bound},
    {"__constraints__", get_constraints},
    {"__default__", get_fallback},
    {"evaluate_bound", evaluator_of_bound},
    {"evaluate_constraints", evaluator_of_constraints},
    {"evaluate_default", evaluator_of_fallback},
    {"__covariant__", is_covariant},
    {"__contravariant__", is_contravariant},
    {"__infer_variance__", is_inferred},
    {"args", get_arguments},
    {"kwargs", get_keywords},
    {0},
};

static const Member members[] = {{"__name__", offsetof(Variable, name), MEMBER_READ_ONLY}, {0}};

enum { FLAGS = TYPE_COLLECTABLE | TYPE_WEAKLY_REFERABLE | TYPE_PREHEADER };

#define VARIABLE_SPEC(type_name, type_layout, ...)                                                                     \
    {                                                                                                                  \
        .name = (type_name), .layout = (type_layout), .flags = FLAGS, .dict_offset = offsetof(Variable, dict),         \
        .slots = {.clear = variable_clear, .traverse = variable_traverse, .repr = variable_repr, __VA_ARGS__},         \
        .methods = methods, .properties = properties, .members = members                                               \
    }

const TypeSpec type_variable_spec =
    VARIABLE_SPEC("typing.TypeVar", LAYOUT_TYPE_VARIABLE, .create = type_variable_create, .binary = variable_or);
const TypeSpec type_variable_tuple_spec =
    VARIABLE_SPEC("typing.TypeVarTuple", LAYOUT_TYPE_VARIABLE_TUPLE, .create = type_variable_tuple_create,
                  .iterate = iterate_unpacked);
const TypeSpec parameter_specification_spec =
    VARIABLE_SPEC("typing.ParamSpec", LAYOUT_PARAMETER_SPECIFICATION, .create = parameter_specification_create,
                  .binary = variable_or);

static const Method component_methods[] = {{"__mro_entries__", refuse_as_base, "bases /"}, {0}};
static const Member component_members[] = {{"__origin__", offsetof(Component, origin), MEMBER_READ_ONLY}, {0}};

#define COMPONENT_SPEC(type_name)                                                                                      \
    {                                                                                                                  \
        .name = (type_name), .layout = LAYOUT_PARAMETER_COMPONENT, .flags = FLAGS,                                     \
        .slots = {.clear = component_clear,                                                                            \
                  .traverse = component_traverse,                                                                      \
                  .create = component_create,                                                                          \
                  .repr = component_repr,                                                                              \
                  .hash = hash_refused,                                                                                \
                  .compare = component_compare},                                                                       \
        .methods = component_methods, .members = component_members                                                     \
    }

const TypeSpec parameter_arguments_spec = COMPONENT_SPEC("typing.ParamSpecArgs");
const TypeSpec parameter_keywords_spec = COMPONENT_SPEC("typing.ParamSpecKwargs");
