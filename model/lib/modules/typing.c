/* `_typing` and `string.templatelib`: the types of objects/typing, and the functions that their syntax calls. */
#include "objects/typing/typing.h"

#include "lib/library.h"
#include "objects/mapping/dict.h"

static Object *generic_base(Vm *vm, UNUSED Object *self, const Call *call)
{
    return typing_call(vm, "_generic_base", call);
}

static const Method typing_functions[] = {
    {"_type_variable", type_variable_from_syntax},
    {"_type_variable_tuple", type_variable_tuple_from_syntax},
    {"_parameter_specification", parameter_specification_from_syntax},
    {"_type_alias", type_alias_from_syntax},
    {"_generic_base", generic_base},
    {0},
};

static const TypeId typing_types[] = {TYPE_TYPE_VARIABLE,
                                      TYPE_TYPE_VARIABLE_TUPLE,
                                      TYPE_PARAMETER_SPECIFICATION,
                                      TYPE_PARAMETER_ARGUMENTS,
                                      TYPE_PARAMETER_KEYWORDS,
                                      TYPE_TYPE_ALIAS,
                                      TYPE_UNION,
                                      TYPE_CLASS};

static bool start_typing(Vm *vm, Object *namespace)
{
    dict_define(vm, namespace, "NoDefault", object_new(vm, builtin_type(vm, TYPE_NO_DEFAULT), sizeof(Object)));
    return true;
}

const ModuleSpec typing_module = {"_typing", typing_functions, typing_types, start_typing};

static const Method template_functions[] = {
    {"_interpolation", interpolation_from_syntax},
    {"_template", template_from_syntax},
    {0},
};

const ModuleSpec template_module = {"string.templatelib", template_functions,
                                    (const TypeId[]){TYPE_TEMPLATE, TYPE_INTERPOLATION, TYPE_CLASS}};
