#include "objects/facade/facade.h"

#include "objects/class/class.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

#include <string.h>

static const Type *built_in(const Type *type)
{
    while (type->id == TYPE_CLASS)
        type = type->base;
    return type;
}

bool is_facade_type(const Type *type)
{
    return built_in(type)->slots.create == facade_create;
}

Object *facade_new(Vm *vm, Type *type, int64_t count)
{
    Facade *facade = object_new(vm, type, sizeof(Facade) + (size_t)count * sizeof(int64_t));
    facade->count = count;
    facade->maker = vm->stand_ins.inside.maker;
    return &facade->object;
}

/* Borrowed. */
static Object *behaviour_of(Vm *vm, const Type *type, const char *name)
{
    const char *full_name = built_in(type)->name, *dot = strchr(full_name, '.');
    SCRATCH(spelling, vm->heap);
    buffer_append(&spelling, full_name, (size_t)(dot - full_name));
    Object *module = vm_import(vm, buffer_string(&spelling));
    buffer_truncate(&spelling, 0);
    buffer_printf(&spelling, "_%s", dot + 1);
    HELD(class_name, name_new(vm, buffer_string(&spelling)));
    HELD(key, name_new(vm, name));
    Object *class =
        module && is_exact(module, TYPE_MODULE) ? dict_get_name(vm, as_module(module)->dict, class_name) : NULL;
    Object *function = class && is_type(class) ? type_lookup(vm, as_type(class), key) : NULL;
    if (!function || !is_exact(function, TYPE_FUNCTION))
        unsupported(vm->heap, "%s.%s", full_name, name);
    return function;
}

Object *facade_call(Vm *vm, Object *self, const char *name, const Call *call)
{
    return call_with_first(vm, behaviour_of(vm, is_type(self) ? as_type(self) : self->type, name), self, call);
}

void facade_clear(Vm *vm, Object *self)
{
    storage_free(vm->heap, &as_facade(self)->storage);
}

void facade_measure(Measure *measure, Object *self)
{
    Storage storage = as_facade(self)->storage;
    note_maker_inspected(measure->vm, as_facade(self)->maker);
    measure_struct(measure, built_in(self->type)->layout);
    if (storage.bytes)
        measure_reported(measure, "data[]", storage.bytes, "a separate block");
    measure_storage(measure, storage);
}

Object *facade_create(Vm *vm, Type *type, const Call *call)
{
    return facade_call(vm, &type->object, "_new", call);
}

Object *facade_repr(Vm *vm, Object *self)
{
    return facade_call(vm, self, "_repr", NO_ARGUMENTS);
}

Object *facade_str(Vm *vm, Object *self)
{
    return facade_call(vm, self, "_str", NO_ARGUMENTS);
}

Object *facade_format(Vm *vm, Object *self, Object *specification)
{
    return specification && text_length(specification) ? facade_call(vm, self, "_format", POSITIONAL(specification))
                                                       : object_str(vm, self);
}

int64_t facade_hash(Vm *vm, Object *self)
{
    HELD(equivalent, facade_call(vm, self, "_hashed_as", NO_ARGUMENTS));
    return equivalent ? object_hash(vm, equivalent) : -1;
}

Truth facade_truth(Vm *vm, Object *self)
{
    HELD(result, facade_call(vm, self, "_truth", NO_ARGUMENTS));
    return result ? object_truth(vm, result) : TRUTH_ERROR;
}

Object *facade_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    HELD(symbol, name_new(vm, comparison_symbols[comparison]));
    HELD(order, facade_call(vm, self, "_order", POSITIONAL(other, symbol)));
    return order && is_int(order) ? boolean(vm, order_satisfies(int_sign(order), comparison)) : take(&order);
}

Object *facade_unary(Vm *vm, Object *self, UnaryOperator operation)
{
    static const char *const symbols[UNARY_COUNT] = {"-", "+", "~", "abs", "index", "int", "float"};
    HELD(symbol, name_new(vm, symbols[operation]));
    return facade_call(vm, self, "_unary", POSITIONAL(symbol));
}

Object *facade_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    HELD(symbol, name_new(vm, binary_symbols[operation]));
    for (int side = 0; side < 2; side++) {
        const Type *type = (side ? right : left)->type;
        if (built_in(type)->slots.binary != facade_binary)
            continue;
        HELD(result, call_object(vm, behaviour_of(vm, type, "_binary"), POSITIONAL(left, right, symbol)));
        if (!is_not_implemented(result))
            return take(&result);
    }
    return not_implemented(vm);
}
