/* `_importing`: the steps of an import, for importlib. */
#include "lib/importing/importing.h"

#include "lib/builtins/builtins.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

#include <string.h>

static void check_texts(Vm *vm, Object *const *values, size_t count)
{
    for (size_t index = 0; index < count; index++)
        if (!is_exact(values[index], native_str_type(vm)))
            unsupported(vm->heap, "a module's name or path that is not a str");
}

static Object *resolve(Vm *vm, UNUSED Object *self, const Call *call)
{
    check_texts(vm, call->values, 2);
    return import_resolve(vm, call->values[0], text_utf8(vm, call->values[1], NULL));
}

/* The file of one of the program's modules, True for any other module that exists, or False. */
static Object *locate(Vm *vm, UNUSED Object *self, const Call *call)
{
    check_texts(vm, call->values, 1);
    const char *name = text_utf8(vm, call->values[0], NULL);
    Location location;
    if (standard_names(vm, name) || !own_locate(vm, NULL, name, &location))
        return boolean(vm, standard_names(vm, name) != NULL);
    Object *found = location.file ? retain(vm, location.file) : boolean(vm, true);
    own_forget(vm, &location);
    return found;
}

static Object *is_private(Vm *vm, UNUSED Object *self, const Call *call)
{
    check_texts(vm, call->values, 1);
    const char *name = text_utf8(vm, call->values[0], NULL);
    return boolean(vm, library_has(name) && !standard_names(vm, name));
}

static Object *prepare(Vm *vm, UNUSED Object *self, const Call *call)
{
    check_texts(vm, call->values, 2);
    return own_prepare(vm, call->values[0], &(Location){call->values[1]});
}

static Object *execute(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *module = call->values[0];
    if (!is_exact(module, TYPE_MODULE) || as_module(module)->names)
        unsupported(vm->heap, "running a file in anything but one of the program's modules");
    check_texts(vm, call->values + 1, 1);
    return none_if(vm, own_execute(vm, module, call->values[1]));
}

Object *builtin_reload(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *module = call->values[0];
    HELD(key, name_new(vm, "__file__"));
    bool is_own = is_exact(module, TYPE_MODULE) && as_module(module)->is_own;
    if (!is_own || dict_get(vm, vm->modules, as_module(module)->name) != module)
        unsupported(vm->heap, "reloading anything but an imported module of the program's");
    HELD(file, retain_optional(vm, dict_get_name(vm, as_module(module)->dict, key)));
    if (!file || !is_string(vm, file))
        unsupported(vm->heap, "reloading a module that has no file");
    return own_execute(vm, module, file) ? retain(vm, module) : NULL;
}

static const Method functions[] = {{"resolve", resolve, "name package /"},
                                   {"locate", locate, "name /"},
                                   {"is_private", is_private, "name /"},
                                   {"prepare", prepare, "name path /"},
                                   {"execute", execute, "module path /"},
                                   {"reload", builtin_reload, "module"},
                                   {0}};

const ModuleSpec importing_module = {"_importing", functions};
