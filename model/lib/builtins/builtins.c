/* The names that every program can see. */
#include "lib/builtins/builtins.h"

#include "lib/library.h"
#include "objects/function/callable.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"
#include "profile/names.h"

/* The first definition of a name stands. */
static bool is_wanted(Vm *vm, const World *world, const char *name)
{
    if (!names_contain(vm->profile, names_of(vm->profile, OWNER_MODULE, "builtins"), name))
        return false;
    HELD(key, name_new(vm, name));
    return !dict_get_name(vm, world->builtins, key);
}

static void define(Vm *vm, World *world, const char *name, Object *value)
{
    if (is_wanted(vm, world, name))
        dict_define(vm, world->builtins, name, retain(vm, value));
}

static void define_functions(Vm *vm, World *world, const Method *methods)
{
    for (const Method *method = methods; method->name; method++) {
        if (!is_wanted(vm, world, method->name))
            continue;
        Object *function = builtin_function_new(vm, method, vm->rules->builtins_module);
        world_count_mortal(vm, world, function);
        dict_define(vm, world->builtins, method->name, function);
    }
}

static void define_types(Vm *vm, World *world)
{
    /* By the names in the list, since an exception may be another name for one of the others. */
#define EXCEPTION(id, name, ...) define(vm, world, name, &world->types[TYPE_##id]->object);
#include "objects/class/exceptions.def"

    define(vm, world, "bytes", &world->types[TYPE_BYTES]->object);
    for (int id = TYPE_CLASS + 1; id < TYPE_COUNT; id++)
        define(vm, world, world->types[id]->name, &world->types[id]->object);
}

void builtins_start(Vm *vm, World *world)
{
    if (!world->builtins)
        world->builtins = dict_new(vm);
    define(vm, world, "None", world->none);
    define(vm, world, "True", world->true_object);
    define(vm, world, "False", world->false_object);
    define(vm, world, "Ellipsis", world->ellipsis);
    define(vm, world, "NotImplemented", world->not_implemented);
    define(vm, world, "__debug__", world->true_object);
    define(vm, world, "__build_class__", world->class_builder);
    dict_define(vm, world->builtins, "__name__", name_new(vm, vm->rules->builtins_module));

    define_functions(vm, world, object_builtins);
    define_functions(vm, world, value_builtins);
    define_functions(vm, world, iterable_builtins);
    define_functions(vm, world, code_builtins);
    define_functions(vm, world, vm->rules->open_gives_a_file ? old_stream_builtins : stream_builtins);
    if (vm->rules->builtins_return_lists)
        define_functions(vm, world, list_making_builtins);
    define_types(vm, world);
}
