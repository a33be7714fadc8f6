/* The instructions of `import`. */
#include "lang/run/instructions.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

static bool check_importer(Vm *vm, const Frame *frame)
{
    HELD(name, name_new(vm, "__import__"));
    HELD(importer, find_builtin(vm, frame, name));
    if (importer && importer != dict_get_name(vm, vm->world->builtins, name))
        unsupported(vm->heap, "an __import__ of the program's own");
    return importer || (!vm->exception && raise_error(vm, TYPE_IMPORT_ERROR, "__import__ not found"));
}

INSTRUCTION(import)
{
    if (vm->standard.has_own_builtins && !check_importer(vm, frame))
        return false;
    return push(frame, vm->world->import(vm, name_at(frame, argument)));
}

/* NULL with no exception if the package has no such standard module. */
static Object *import_submodule(Vm *vm, Object *package, Object *name)
{
    if (!is_exact(package, TYPE_MODULE))
        return NULL;
    HELD(dotted, text_printf(vm, "%s.%s", text_utf8(vm, as_module(package)->name, NULL), text_utf8(vm, name, NULL)));
    return names_of(vm->profile, OWNER_MODULE, text_utf8(vm, dotted, NULL)) ? vm->world->import(vm, dotted) : NULL;
}

INSTRUCTION(import_from)
{
    Object *module = peek(frame, 1), *name = name_at(frame, argument);
    trace_mute(vm, 1);
    Object *value = import_submodule(vm, module, name);
    trace_mute(vm, -1);
    if (!value && !vm->exception)
        value = is_exact(module, TYPE_MODULE) ? module_import_name(vm, as_module(module), name)
                                              : object_find_attribute(vm, module, name);
    if (value || vm->exception)
        return push(frame, value);
    if (!vm->rules->import_errors_quote_names || !is_exact(module, TYPE_MODULE))
        return raise_error(vm, TYPE_IMPORT_ERROR, "cannot import name %s", text_utf8(vm, name, NULL));
    raise_caveat(vm->heap, "installation", "CPython names the module's file in this error, if it has one.");
    raise_error(vm, TYPE_IMPORT_ERROR, "cannot import name '%s' from '%s' (unknown location)",
                text_utf8(vm, name, NULL), text_utf8(vm, as_module(module)->name, NULL));
    error_add_detail(vm, ERROR_NAME, "name", as_module(module)->name);
    error_add_detail(vm, IMPORT_NAME_FROM, "name_from", name);
    return false;
}

static bool is_bound(Vm *vm, const Frame *frame, Object *name)
{
    return dict_get_name(vm, frame->globals, name) || dict_get_name(vm, vm->world->builtins, name);
}

/* We know a module's names but not its __all__, so a name that we lack never displaces one that the program has. */
INSTRUCTION(import_all)
{
    Object *object = peek(frame, 1);
    if (!is_exact(object, TYPE_MODULE) || !as_module(object)->names || as_module(object)->opaque || !frame->namespace)
        unsupported(vm->heap, "`import *` from this module");
    const NameList *exports = names_of(vm->profile, OWNER_EXPORTS, text_utf8(vm, as_module(object)->name, NULL));
    size_t position = 0;
    for (const char *text; (text = names_next(vm->profile, exports ? exports : as_module(object)->names, &position));) {
        if (text[0] == '_' && !exports)
            continue;
        HELD(name, name_new(vm, text));
        /* A module that this one imports for its own use must not displace the program's import of it. */
        Object *bound = is_dict(frame->namespace) ? dict_get_name(vm, frame->namespace, name) : NULL;
        if (bound && is_exact(bound, TYPE_MODULE) && text_equals(as_module(bound)->name, name) &&
            !dict_get_name(vm, as_module(object)->dict, name))
            continue;
        HELD(value, module_import_name(vm, as_module(object), name));
        if (value && is_exact(value, TYPE_PLACEHOLDER) && is_bound(vm, frame, name))
            continue;
        if (!value || !object_set_item(vm, frame->namespace, name, value))
            return false;
    }
    return execute_pop(vm, frame, 0);
}
