/* The built-in types that annotations are made of. As in CPython, they leave their harder work to `typing`. */
#pragma once

#include "objects/class/attribute/attribute.h"
#include "objects/text/text.h"

/* Defines the slots NAME_clear and NAME_traverse, for a struct that has only references after its Object. */
#define ALL_FIELDS_HELD(name, Struct)                                                                                  \
    static void name##_clear(Vm *vm, Object *self)                                                                     \
    {                                                                                                                  \
        for (Object **field = (Object **)(self + 1); field < (Object **)((Struct *)self + 1); field++)                 \
            replace(vm, field, NULL);                                                                                  \
    }                                                                                                                  \
    static void name##_traverse(Object *self, Visitor *visitor)                                                        \
    {                                                                                                                  \
        for (Object **field = (Object **)(self + 1); field < (Object **)((Struct *)self + 1); field++)                 \
            visit(visitor, *field);                                                                                    \
    }

/* A value that is given, or that a function works out when it is first asked for. Both may be NULL. */
typedef struct Lazy {
    Object *value, *evaluate;
} Lazy;

/* typing.c */

/* Calls a function of our module `typing`. */
Object *typing_call(Vm *vm, const char *function, const Call *call);

/* The `iterate` slot of what `*` turns into Unpack[self]. */
Object *iterate_unpacked(Vm *vm, Object *self);

/* The `create` slot of a type that has no constructor. */
Object *refuse_creation(Vm *vm, Type *type, const Call *call);

/* The name of the module whose code is running, or None. */
Object *running_module(Vm *vm);

/* Adds a type as an annotation spells it. */
MUST_CHECK bool builder_add_hint(TextBuilder *builder, Object *hint);

/* lazy.c */

/* Borrowed: typing.NoDefault. */
Object *no_default(Vm *vm);

/* Gives `otherwise` if it has neither a value nor a function. */
Object *lazy_value(Vm *vm, Lazy *lazy, Object *otherwise);

/* What `evaluate_bound` and its like give. */
Object *lazy_evaluator(Vm *vm, const Lazy *lazy);

/* generic_alias.c and union.c */

/* __parameters__ of an alias or a union with these arguments, which it keeps in `cache`. */
Object *parameters_among(Vm *vm, Object *arguments, Object **cache);

/* What the syntax makes: each takes the arguments of its intrinsic. */
Native type_variable_from_syntax, type_variable_tuple_from_syntax, parameter_specification_from_syntax,
    type_alias_from_syntax, interpolation_from_syntax, template_from_syntax;
