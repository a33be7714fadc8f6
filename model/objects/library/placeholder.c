#include "objects/library/placeholder.h"

#include "objects/function/scope.h"
#include "objects/text/text.h"

enum { TYPICAL_POINTERS = 4 };

typedef struct Placeholder {
    Object object;
    Object *what;
    bool measurable;
} Placeholder;

Object *placeholder_new(Vm *vm, Object *what)
{
    Placeholder *placeholder = object_new(vm, builtin_type(vm, TYPE_PLACEHOLDER), sizeof(Placeholder));
    placeholder->what = what;
    return &placeholder->object;
}

Object *placeholder_new_measurable(Vm *vm, Object *what)
{
    Object *self = placeholder_new(vm, what);
    ((Placeholder *)self)->measurable = true;
    return self;
}

Object *placeholder_subject(Object *self)
{
    return ((Placeholder *)self)->what;
}

void placeholder_refuse(Vm *vm, Object *self)
{
    unsupported(vm->heap, "%s", text_utf8(vm, ((Placeholder *)self)->what, NULL));
}

static void placeholder_clear(Vm *vm, Object *self)
{
    replace(vm, &((Placeholder *)self)->what, NULL);
}

static void placeholder_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, ((Placeholder *)self)->what);
}

static void placeholder_measure(Measure *measure, Object *self)
{
    if (!((Placeholder *)self)->measurable)
        placeholder_refuse(measure->vm, self);
    measure_unmodelled(measure, self);
    measure_reported(measure, "fields", TYPICAL_POINTERS * pointer_bytes(measure->vm), "not modelled");
}

static Object *refuse_use(Vm *vm, Object *self)
{
    placeholder_refuse(vm, self);
}

static Truth refuse_truth(Vm *vm, Object *self)
{
    placeholder_refuse(vm, self);
}

static int64_t refuse_length(Vm *vm, Object *self)
{
    placeholder_refuse(vm, self);
}

static Object *refuse_call(Vm *vm, Object *self, UNUSED const Call *call)
{
    placeholder_refuse(vm, self);
}

static Object *refuse_item(Vm *vm, Object *self, UNUSED Object *key)
{
    placeholder_refuse(vm, self);
}

/* Library code may probe an annotation, as dataclasses does to tell a ClassVar from a field. */
static Object *refuse_attribute(Vm *vm, Object *self, UNUSED Object *name)
{
    if (!in_library(vm))
        placeholder_refuse(vm, self);
    return raise_with(vm, TYPE_ATTRIBUTE_ERROR, NULL);
}

static Object *refuse_comparison(Vm *vm, Object *self, UNUSED Object *other, UNUSED Comparison comparison)
{
    placeholder_refuse(vm, self);
}

static Object *refuse_operator(Vm *vm, Object *left, Object *right, UNUSED BinaryOperator operation)
{
    placeholder_refuse(vm, is_exact(left, TYPE_PLACEHOLDER) ? left : right);
}

const TypeSpec placeholder_spec = {
    .name = "not simulated",
    .slots = {.clear = placeholder_clear,
              .traverse = placeholder_traverse,
              .measure = placeholder_measure,
              .repr = refuse_use,
              .iterate = refuse_use,
              .truth = refuse_truth,
              .length = refuse_length,
              .call = refuse_call,
              .get_item = refuse_item,
              .get_attribute = refuse_attribute,
              .compare = refuse_comparison,
              .binary = refuse_operator,
              .hash = hash_by_address},
};
