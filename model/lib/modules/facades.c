/* `_facades`: how our modules in Python reach the state of the types in objects/facade. */
#include "lib/library.h"
#include "objects/facade/facade.h"
#include "objects/function/scope.h"
#include "objects/number/integer.h"
#include "objects/sequence/sequence.h"

#include <stdlib.h>

/* -1 unless it is a tuple of ints. */
static int64_t room_for(Object *fields)
{
    int64_t count = is_tuple(fields) ? sequence_length(fields) : -1;
    for (int64_t index = count - 1; index >= 0; index--) {
        if (!is_int(sequence_items(fields)[index]))
            return -1;
        count += limbs_of(VIEW(sequence_items(fields)[index]));
    }
    return count;
}

/* `bytes` is the size of its separate block. Unless that is `known`, measuring the object raises the caveat. */
static Object *make(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *class = call->values[0], *fields = call->values[1], *bytes = call->values[2];
    int64_t count = room_for(fields);
    if (!is_type(class) || !is_facade_type(as_type(class)) || count < 0 || !is_plain_int(bytes) || !in_library(vm))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a facade's class, a tuple of ints and a size");
    charge(vm->heap, count);
    Facade *facade = as_facade(facade_new(vm, as_type(class), count));
    int64_t *place = facade->fields;
    for (int64_t index = 0; index < sequence_length(fields); index++) {
        mpz_srcptr number = VIEW(sequence_items(fields)[index]);
        *place++ = mpz_sgn(number) * limbs_of(number);
        for (int64_t limb = 0; limb < limbs_of(number); limb++)
            *place++ = (int64_t)mpz_getlimbn(number, limb);
    }
    if (int_value(bytes) > 0)
        storage_resize(vm->heap, &facade->storage, int_value(bytes));
    if (call->values[3] != vm->world->true_object)
        facade->maker = stand_in_maker(vm, (Entrance){vm->stand_ins.inside.entrance.stand_in, ASPECT_OBJECTS});
    return &facade->object;
}

static Object *fields(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!is_facade_type(call->values[0]->type))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a facade");
    const Facade *facade = as_facade(call->values[0]);
    SCRATCH(values, vm->heap);
    charge(vm->heap, facade->count);
    for (const int64_t *place = facade->fields; place < facade->fields + facade->count; place += 1 + llabs(*place)) {
        mpz_t number;
        mpz_roinit_n(number, (const mp_limb_t *)place + 1, *place);
        *BUFFER_PUSH(&values, Object *) = long_from_big(vm, number, ROOM_EXACT);
    }
    return tuple_take_items(vm, BUFFER_ITEMS(&values, Object *), (int64_t)BUFFER_COUNT(&values, Object *));
}

/* An equal int that is not the cached one. */
static Object *uncached(Vm *vm, UNUSED Object *self, const Call *call)
{
    return is_int(call->values[0]) ? long_from_big_uncached(vm, VIEW(call->values[0]), ROOM_EXACT)
                                   : raise_error(vm, TYPE_TYPE_ERROR, "expected an int");
}

static const Method functions[] = {
    {"make", make, "class fields bytes known /"},
    {"fields", fields, "facade /"},
    {"uncached", uncached, "number /"},
    {0},
};

static const TypeId types[] = {TYPE_DECIMAL, TYPE_CLASS};

const ModuleSpec facades_module = {"_facades", functions, types};
