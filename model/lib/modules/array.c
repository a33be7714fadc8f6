#include "lib/library.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

static bool array_start(Vm *vm, Object *namespace)
{
    dict_define(vm, namespace, "ArrayType", retain(vm, &builtin_type(vm, TYPE_ARRAY)->object));
    if (!vm->rules->array_has_long_typecodes)
        dict_define(vm, namespace, "typecodes", text_new(vm, vm->rules->array_typecodes));
    return true;
}

/* What a pickle calls. The machine format is taken to be this platform's. */
static Object *reconstruct(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *class = call->values[0];
    Type *array = builtin_type(vm, TYPE_ARRAY);
    if (!is_type(class) || !type_is_subtype(as_type(class), array) || !is_bytes(call->values[3]))
        unsupported(vm->heap, "these arguments of array._array_reconstructor");
    return array->slots.create(vm, as_type(class), POSITIONAL(call->values[1], call->values[3]));
}

static const Method functions[] = {{"_array_reconstructor", reconstruct, "type typecode format items /"}, {0}};

const ModuleSpec array_module = {"array", functions, (const TypeId[]){TYPE_ARRAY, TYPE_CLASS}, array_start,
                                 .all_in_c = true};
