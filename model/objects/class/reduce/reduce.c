/* object.__reduce_ex__. The built-in types that have a way of their own are in lib/python/support/_reduction.py. */
#include "objects/class/reduce/reduce.h"

#include "objects/class/type/type.h"
#include "objects/core/argument.h"
#include "objects/library/helper.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

enum { FIRST_PROTOCOL_WITH_NEW = 2 };

static bool is_remade_by_new(Object *object)
{
    static const TypeId plain[] = {TYPE_OBJECT,      TYPE_LIST,    TYPE_DICT,     TYPE_TUPLE,    TYPE_INT,
                                   TYPE_MACHINE_INT, TYPE_BOOL,    TYPE_FLOAT,    TYPE_STR,      TYPE_BYTES,
                                   TYPE_NONE,        TYPE_COMPLEX, TYPE_BYTES_IO, TYPE_STRING_IO};
    for (size_t index = 0; index < COUNT_OF(plain); index++)
        if (builtin_base(object->type)->id == plain[index])
            return true;
    return false;
}

/* NULL with no exception if its class lacks the method. */
static Object *ask(Vm *vm, Object *object, const char *method)
{
    HELD(name, name_new(vm, method));
    HELD(bound, object_find_special(vm, object, name));
    return bound ? call_object(vm, bound, NO_ARGUMENTS) : NULL;
}

static bool check_arguments_and_keywords(Vm *vm, Object *pair)
{
    if (!is_tuple(pair))
        return raise_error(vm, TYPE_TYPE_ERROR, "__getnewargs_ex__ should return a tuple, not '%s'",
                           type_name_of(pair));
    if (sequence_length(pair) != 2)
        return raise_error(vm, TYPE_VALUE_ERROR, "__getnewargs_ex__ should return a tuple of len 2, not %lld",
                           (long long)sequence_length(pair));
    for (int index = 0; index < 2; index++) {
        Object *item = as_tuple(pair)->items[index];
        if (item->kind != (index ? KIND_DICT : KIND_TUPLE))
            return raise_error(vm, TYPE_TYPE_ERROR,
                               "%s item of the tuple returned by __getnewargs_ex__ must be a %s, not '%s'",
                               index ? "second" : "first", index ? "dict" : "tuple", type_name_of(item));
    }
    return true;
}

/* Each may stay NULL. */
static bool find_new_arguments(Vm *vm, Object *object, Object **arguments, Object **keywords)
{
    HELD(pair, vm->rules->new_arguments_have_keywords ? ask(vm, object, "__getnewargs_ex__") : NULL);
    if (vm->exception || (pair && !check_arguments_and_keywords(vm, pair)))
        return false;
    *arguments = pair ? retain(vm, as_tuple(pair)->items[0]) : ask(vm, object, "__getnewargs__");
    *keywords = pair ? retain(vm, as_tuple(pair)->items[1]) : NULL;
    if (*arguments && !is_tuple(*arguments))
        return raise_error(vm, TYPE_TYPE_ERROR, "__getnewargs__ should return a tuple, not '%s'",
                           type_name_of(*arguments));
    return !vm->exception;
}

static Object *class_and_arguments(Vm *vm, Object *class, Object *arguments)
{
    int64_t count = arguments ? sequence_length(arguments) : 0;
    charge(vm->heap, count);
    Object *all = tuple_new(vm, count + 1);
    for (int64_t index = 0; index <= count; index++)
        as_tuple(all)->items[index] = retain(vm, index ? as_tuple(arguments)->items[index - 1] : class);
    return all;
}

static Object *iterate_pairs(Vm *vm, Object *dict)
{
    HELD(pairs, call_method(vm, dict, vm->rules->reduce_pairs_method, NO_ARGUMENTS));
    return pairs ? object_iterate(vm, pairs) : NULL;
}

static Object *reduce_to_new(Vm *vm, Object *self)
{
    HELD(arguments, NULL);
    HELD(keywords, NULL);
    if (!find_new_arguments(vm, self, &arguments, &keywords))
        return NULL;
    bool named = keywords && dict_length(keywords);
    Object *class = &self->type->object;
    HELD(maker,
         retain_optional(vm, library_global(vm, vm->rules->copyreg_module, named ? "__newobj_ex__" : "__newobj__")));
    HELD(given, named ? tuple_from_items(vm, (Object *[]){class, arguments, keywords}, 3)
                      : class_and_arguments(vm, class, arguments));
    HELD(state, maker ? object_state(vm, self) : NULL);
    HELD(items, !state ? NULL : is_list(self) ? object_iterate(vm, self) : none(vm));
    HELD(pairs, !items ? NULL : is_dict(self) ? iterate_pairs(vm, self) : none(vm));
    return pairs ? tuple_from_items(vm, (Object *[]){maker, given, state, items, pairs}, 5) : NULL;
}

static Object *reduce(Vm *vm, Object *self, int protocol)
{
    if (protocol >= FIRST_PROTOCOL_WITH_NEW && is_remade_by_new(self))
        return reduce_to_new(vm, self);
    HELD(number, int_new(vm, protocol));
    return library_call(vm, vm->rules->copyreg_module, is_remade_by_new(self) ? "_reduce_ex" : "_reduce_built_in",
                        POSITIONAL(self, number));
}

Object *default_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    return reduce(vm, self, 0);
}

Object *default_reduce_for_protocol(Vm *vm, Object *self, const Call *call)
{
    int protocol = 0;
    HELD(name, name_new(vm, "__reduce__"));
    if (!argument_to_int(vm, call->values[0], &protocol))
        return NULL;
    if (type_lookup(vm, self->type, name) != type_lookup(vm, builtin_type(vm, TYPE_OBJECT), name))
        return call_method(vm, self, "__reduce__", NO_ARGUMENTS);
    return reduce(vm, self, protocol);
}
