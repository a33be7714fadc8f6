/* The part of functools that is in C. */
#include "lib/builtins/builtins.h"
#include "lib/library.h"
#include "objects/functools/key.h"
#include "objects/mapping/dict.h"

static Object *cmp_to_key(Vm *vm, UNUSED Object *self, const Call *call)
{
    return key_wrapper_new(vm, call->values[0], NULL);
}

static bool start(Vm *vm, Object *namespace)
{
    dict_define(vm, namespace, "Placeholder", object_new(vm, builtin_type(vm, TYPE_PARTIAL_GAP), sizeof(Object)));
    return true;
}

static const TypeId types[] = {TYPE_PARTIAL, TYPE_CACHED_FUNCTION, TYPE_CLASS};
static const Method functions[] = {
    {"reduce", builtin_reduce, "function iterable / initial?"},
    {"cmp_to_key", cmp_to_key, "mycmp"},
    {0},
};

const ModuleSpec functools_module = {"_functools", functions, types, start, .all_in_c = true};
