#include "objects/class/class.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

enum { FEW_ARGUMENTS = 8, CALL_STEPS = 4, MOST_LEVELS_IN_C = 4 };

/* Where C shares Python's recursion limit, a call takes a level or not by how it is made, and how often it has been. */
static void note_call_near_limit(Vm *vm, const Object *callable)
{
    bool in_c = is_exact(callable, TYPE_BUILTIN) || is_exact(callable, TYPE_METHOD_DESCRIPTOR) || is_type(callable);
    if (in_c && !vm->rules->native_recursion_limit)
        raise_caveat(vm->heap, "recursion_depth",
                     "On this release a call of a class or a built-in may count towards the recursion limit, so the "
                     "real interpreter may reach another depth, by a few levels.");
}

Object *call_object(Vm *vm, Object *callable, const Call *call)
{
    if (!callable->type->slots.call && visible_type(vm, callable) != callable->type)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "%s instance has no __call__ method",
                           type_short_name(callable->type));
    if (!callable->type->slots.call)
        return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not callable", type_name_of(callable));
    check_stack(vm->heap);
    charge(vm->heap, CALL_STEPS);
    if (vm->threads.calling != callable)
        vm->threads.calling = NULL;
    if (vm->depth + MOST_LEVELS_IN_C > vm->recursion_limit)
        note_call_near_limit(vm, callable);
    return callable->type->slots.call(vm, callable, call);
}

Object *call_with_first(Vm *vm, Object *callable, Object *first, const Call *call)
{
    Object *few[FEW_ARGUMENTS];
    size_t total = call->count + call->name_count;
    Object **values = total < FEW_ARGUMENTS ? few : host_allocate_array(vm->heap, total + 1, sizeof(Object *));
    values[0] = first;
    for (size_t index = 0; index < total; index++)
        values[index + 1] = call->values[index];
    Object *result = call_object(vm, callable, &(Call){values, call->count + 1, call->names, call->name_count});
    if (values != few)
        host_free(vm->heap, values);
    return result;
}

Object *call_method(Vm *vm, Object *object, const char *name, const Call *call)
{
    HELD(key, name_new(vm, name));
    bool unbound = false;
    HELD(method, object_get_method(vm, object, key, &unbound));
    if (!method)
        return NULL;
    return unbound ? call_with_first(vm, method, object, call) : call_object(vm, method, call);
}

/* Appends the values and then the keys, each with a reference, since the call may change the dict. */
static bool spread_keywords(Vm *vm, Object *keywords, Object **values, size_t count)
{
    Object *key, *value;
    bool all_strings = true;
    int64_t position = 0;
    dict_charge_walk(vm, keywords);
    for (size_t index = 0; dict_next(keywords, &position, &key, &value); index++) {
        values[index] = retain(vm, value);
        values[count + index] = retain(vm, key);
        all_strings = all_strings && is_string(vm, key);
    }
    return all_strings || raise_error(vm, TYPE_TYPE_ERROR, "keywords must be strings");
}

bool spread_open(Vm *vm, Object *positional, Object *keywords, Spread *spread)
{
    size_t count = positional ? (size_t)sequence_length(positional) : 0;
    size_t name_count = keywords ? (size_t)dict_length(keywords) : 0;
    *spread = (Spread){{positional ? sequence_items(positional) : NULL, count}};
    charge(vm->heap, (int64_t)(count + name_count));
    if (name_count == 0)
        return true;
    Object **values = host_allocate_array(vm->heap, count + 2 * name_count, sizeof(Object *));
    if (count)
        memcpy(values, spread->call.values, count * sizeof(Object *));
    *spread = (Spread){{values, count, values + count + name_count, name_count}, values};
    return spread_keywords(vm, keywords, values + count, name_count);
}

void spread_close(Vm *vm, Spread *spread)
{
    for (size_t index = 0; index < 2 * spread->call.name_count; index++)
        release(vm, spread->copies[spread->call.count + index]);
    host_free(vm->heap, spread->copies);
}

Object *call_unpacked(Vm *vm, Object *callable, Object *positional, Object *keywords)
{
    Spread spread;
    Object *result = spread_open(vm, positional, keywords, &spread) ? call_object(vm, callable, &spread.call) : NULL;
    spread_close(vm, &spread);
    return result;
}
