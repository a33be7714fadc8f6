/* The instructions of `import`. */
#include "lang/run/instructions.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

INSTRUCTION(import)
{
    if ((vm->standard.builtins || vm->standard.has_own_builtins) && !frame->code->library)
        return push(frame, import_through_builtins(vm, frame, name_at(frame, argument)));
    return push(frame, vm->world->import(vm, name_at(frame, argument)));
}

/* Whether the exception at hand says that this very module is missing, and not one that it imports. */
static bool is_missing(Vm *vm, Object *dotted, Object *name)
{
    if (!error_matches(vm, TYPE_MODULE_NOT_FOUND_ERROR))
        return false;
    Object *arguments = as_exception(vm->exception)->arguments;
    HELD(expected, vm->rules->import_errors_quote_names
                       ? text_printf(vm, "No module named '%s'", text_utf8(vm, dotted, NULL))
                       : text_printf(vm, "No module named %s", text_utf8(vm, name, NULL)));
    return arguments && sequence_length(arguments) == 1 && sequence_items(arguments)[0]->kind == expected->kind &&
           text_equals(sequence_items(arguments)[0], expected);
}

/* NULL with no exception if the package has no such module. */
static Object *import_submodule(Vm *vm, Module *package, Object *name)
{
    trace_mute(vm, 1);
    HELD(dotted, text_printf(vm, "%s.%s", text_utf8(vm, package->name, NULL), text_utf8(vm, name, NULL)));
    HELD(key, name_new(vm, "__path__"));
    bool may_exist = package->names ? names_of(vm->profile, OWNER_MODULE, text_utf8(vm, dotted, NULL)) != NULL
                                    : dict_get_name(vm, package->dict, key) != NULL;
    HELD(module, may_exist ? vm->world->import(vm, dotted) : NULL);
    if (vm->exception && is_missing(vm, dotted, name))
        replace(vm, &vm->exception, NULL);
    replace(vm, &dotted, NULL);
    trace_mute(vm, -1);
    return take(&module);
}

/* NULL with no exception if it has nothing of that name. */
static Object *import_member(Vm *vm, Object *object, Object *name)
{
    Module *module = is_exact(object, TYPE_MODULE) ? as_module(object) : NULL;
    Object *found =
        module && module->names ? import_submodule(vm, module, name) : object_find_attribute(vm, object, name);
    if (found || vm->exception || !module)
        return found;
    return module->names ? module_import_name(vm, module, name) : import_submodule(vm, module, name);
}

INSTRUCTION(import_from)
{
    Object *module = peek(frame, 1), *name = name_at(frame, argument);
    Object *value = import_member(vm, module, name);
    if (value || vm->exception)
        return push(frame, value);
    if (!is_exact(module, TYPE_MODULE))
        unsupported(vm->heap, "a missing name of a module that is a %s", type_name_of(module));
    return raise_cannot_import(vm, as_module(module), text_utf8(vm, name, NULL));
}

static bool is_bound(Vm *vm, const Frame *frame, Object *name)
{
    return dict_get_name(vm, frame->globals, name) || dict_get_name(vm, vm->world->builtins, name);
}

/* A name that we lack never displaces one that the program has. */
static bool bind_standard_names(Vm *vm, Frame *frame, Object *object)
{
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
    return true;
}

/* Those in its __all__, or else all that are public. */
static bool bind_own_names(Vm *vm, Frame *frame, Object *module)
{
    HELD(key, name_new(vm, "__all__"));
    HELD(exports, object_find_attribute(vm, module, key));
    HELD(names, vm->exception ? NULL : list_from_iterable(vm, exports ? exports : as_module(module)->dict));
    for (int64_t index = 0; names && index < sequence_length(names); index++) {
        HELD(name, retain(vm, sequence_items(names)[index]));
        charge(vm->heap, 4);
        if (name->kind != native_kind(vm))
            unsupported(vm->heap, "`import *` of a name that is not a str");
        if (!exports && text_length(name) && text_at(name, 0) == '_')
            continue;
        HELD(value, import_member(vm, module, name));
        if (!value && !vm->exception)
            raise_module_lacks(vm, as_module(module), text_utf8(vm, name, NULL));
        if (!value || !object_set_item(vm, frame->namespace, name, value))
            return false;
    }
    return names != NULL;
}

INSTRUCTION(import_all)
{
    Object *object = peek(frame, 1);
    if (!is_exact(object, TYPE_MODULE) || as_module(object)->opaque || !frame->namespace)
        unsupported(vm->heap, "`import *` from this module");
    return (as_module(object)->names ? bind_standard_names : bind_own_names)(vm, frame, object) &&
           execute_pop(vm, frame, 0);
}
