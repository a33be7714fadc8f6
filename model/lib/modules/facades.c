/* `_facades`: how our modules in Python reach the state of the types in objects/facade. */
#include "lib/library.h"
#include "objects/facade/facade.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"

/* NULL with an exception for any other object. */
static Facade *checked(Vm *vm, Object *object)
{
    return is_facade_type(object->type) ? as_facade(object) : raise_error(vm, TYPE_TYPE_ERROR, "expected a facade");
}

static Object *make(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *class = call->values[0], *fields = call->values[1];
    if (!is_type(class) || !is_facade_type(as_type(class)) || !is_tuple(fields))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a facade's class and a tuple");
    charge(vm->heap, sequence_length(fields));
    HELD(made, facade_new(vm, as_type(class), sequence_length(fields)));
    for (int64_t index = 0; index < sequence_length(fields); index++)
        if (!object_to_int64(vm, sequence_items(fields)[index], &as_facade(made)->fields[index]))
            return NULL;
    return take(&made);
}

static Object *fields(Vm *vm, UNUSED Object *self, const Call *call)
{
    const Facade *facade = checked(vm, call->values[0]);
    if (!facade)
        return NULL;
    charge(vm->heap, facade->count);
    Object *tuple = tuple_new(vm, facade->count);
    for (int64_t index = 0; index < facade->count; index++)
        sequence_items(tuple)[index] = int_new(vm, facade->fields[index]);
    return tuple;
}

/* Gives what the facade holds, after storing `value` if there is one. */
static Object *held(Vm *vm, UNUSED Object *self, const Call *call)
{
    Facade *facade = checked(vm, call->values[0]);
    if (!facade)
        return NULL;
    if (call->values[1])
        replace(vm, &facade->held, retain(vm, call->values[1]));
    return facade->held ? retain(vm, facade->held) : none(vm);
}

/* The same for what its size includes: a number of bytes, or a bytes object. */
static Object *reported(Vm *vm, UNUSED Object *self, const Call *call)
{
    Facade *facade = checked(vm, call->values[0]);
    Object *value = call->values[1];
    if (!facade || (value && is_int(value) && !object_to_int64(vm, value, &facade->reported)))
        return NULL;
    if (value)
        replace(vm, &facade->buffer, is_exact(value, TYPE_BYTES) ? retain(vm, value) : NULL);
    return facade->buffer ? retain(vm, facade->buffer) : int_new(vm, facade->reported);
}

static const Method functions[] = {
    {"make", make, "class fields /"},
    {"fields", fields, "facade /"},
    {"held", held, "facade value? /"},
    {"reported", reported, "facade value? /"},
    {0},
};

static const TypeId types[] = {TYPE_DECIMAL, TYPE_CLASS};

const ModuleSpec facades_module = {"_facades", functions, types};
