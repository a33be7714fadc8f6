/* Bounds, defaults and the values of aliases: what works them out, and what stands for a missing one. */
#include "objects/typing/typing.h"

#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"

Object *no_default(Vm *vm)
{
    Object *module = vm_import(vm, "_typing");
    HELD(name, name_new(vm, "NoDefault"));
    Object *found = module && is_exact(module, TYPE_MODULE) ? dict_get_name(vm, as_module(module)->dict, name) : NULL;
    if (!found)
        unsupported(vm->heap, "a type variable, once sys.modules has another _typing");
    return found;
}

static Object *no_default_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    return call->count || call->name_count ? raise_error(vm, TYPE_TYPE_ERROR, "NoDefaultType takes no arguments")
                                           : retain(vm, no_default(vm));
}

static Object *no_default_repr(Vm *vm, UNUSED Object *self)
{
    return text_new(vm, "typing.NoDefault");
}

static Object *no_default_reduce(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return text_new(vm, "NoDefault");
}

const TypeSpec no_default_spec = {
    .name = "NoDefaultType",
    .slots = {.create = no_default_create, .repr = no_default_repr},
    .methods = (const Method[]){{"__reduce__", no_default_reduce, ""}, {0}},
};

Object *lazy_value(Vm *vm, Lazy *lazy, Object *otherwise)
{
    if (!lazy->value && !lazy->evaluate)
        return retain(vm, otherwise);
    if (!lazy->value)
        replace(vm, &lazy->value, call_object(vm, lazy->evaluate, NO_ARGUMENTS));
    return retain_optional(vm, lazy->value);
}

typedef struct Evaluator {
    Object object;
    Object *value;
} Evaluator;

ALL_FIELDS_HELD(evaluator, Evaluator)

Object *lazy_evaluator(Vm *vm, const Lazy *lazy)
{
    if (lazy->evaluate || !lazy->value)
        return lazy->evaluate ? retain(vm, lazy->evaluate) : none(vm);
    Evaluator *evaluator = object_new(vm, builtin_type(vm, TYPE_CONSTANT_EVALUATOR), sizeof *evaluator);
    evaluator->value = retain(vm, lazy->value);
    return &evaluator->object;
}

static Object *spell_value(Vm *vm, Object *value)
{
    TEXT_BUILDER(builder, KIND_STR);
    if (!is_tuple(value))
        return builder_add_hint(&builder, value) ? builder_finish(&builder) : NULL;
    builder_add(&builder, "(");
    for (int64_t index = 0; index < sequence_length(value); index++) {
        builder_add(&builder, index ? ", " : "");
        if (!builder_add_hint(&builder, sequence_items(value)[index]))
            return NULL;
    }
    builder_add(&builder, ")");
    return builder_finish(&builder);
}

static Object *evaluator_call(Vm *vm, Object *self, const Call *call)
{
    enum { FORMAT_STRING = 4 };
    Object *given[1], *value = ((Evaluator *)self)->value;
    int64_t format;
    if (!bind_arguments(vm, "constevaluator.__call__", "format /", call, given) ||
        !object_to_size(vm, given[0], TYPE_OVERFLOW_ERROR, &format))
        return NULL;
    return format == FORMAT_STRING ? spell_value(vm, value) : retain(vm, value);
}

static Object *evaluator_repr(Vm *vm, Object *self)
{
    HELD(value, object_repr(vm, ((Evaluator *)self)->value));
    return value ? text_printf(vm, "<constevaluator %s>", text_utf8(vm, value, NULL)) : NULL;
}

const TypeSpec constant_evaluator_spec = {
    .name = "_typing._ConstEvaluator",
    .layout = LAYOUT_CONSTANT_EVALUATOR,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = evaluator_clear,
              .traverse = evaluator_traverse,
              .create = refuse_creation,
              .call = evaluator_call,
              .repr = evaluator_repr},
};
