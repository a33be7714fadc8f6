/* What is said when a module lacks a name. */
#include "objects/function/module.h"

#include "objects/class/exception.h"
#include "objects/io/disk/disk.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

#include <string.h>

Object *module_file(Vm *vm, const Module *module)
{
    HELD(key, name_new(vm, "__file__"));
    Object *file = module->names ? NULL : dict_get_name(vm, module->dict, key);
    return file && is_string(vm, file) ? file : NULL;
}

void *describe_import_error(Vm *vm, Object *name, Object *path)
{
    error_add_detail(vm, ERROR_NAME, "name", name);
    error_add_detail(vm, IMPORT_PATH, "path", path ? path : vm->world->none);
    return NULL;
}

static bool is_in_a_circle(const Vm *vm, const Module *module)
{
    return module->is_initializing && vm->rules->import_errors_suspect_a_circle;
}

/* A module beside the script may be in the way of a library of its name. */
static bool may_hide_a_library(const Vm *vm, const char *path)
{
    static const char folder[] = WORKING_FOLDER "/";
    if (!vm->rules->import_errors_suspect_a_name || strncmp(path, folder, strlen(folder)) != 0)
        return false;
    const char *slash = strchr(path + strlen(folder), '/');
    return !slash || strcmp(slash, "/__init__.py") == 0;
}

#define RENAMING "(consider renaming '%s' if it has the same name as a library you intended to import)"
#define CIRCLE "(most likely due to a circular import)"

void *raise_module_lacks(Vm *vm, const Module *module, const char *name)
{
    Object *given = module->names ? module->name : dict_get_name(vm, module->dict, special_name(vm, SPECIAL_name));
    const char *title = given && is_str(given) ? text_utf8(vm, given, NULL) : NULL;
    Object *file = module_file(vm, module);
    const char *path = file ? text_utf8(vm, file, NULL) : "";
    if (!vm->rules->module_errors_name_module)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "'module' object has no attribute '%s'", name);
    if (!title)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "module has no attribute '%s'", name);
    if (!is_in_a_circle(vm, module))
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "module '%s' has no attribute '%s'", title, name);
    if (may_hide_a_library(vm, path))
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "module '%s' has no attribute '%s' " RENAMING, title, name, path);
    if (vm->rules->import_errors_suspect_a_name)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR,
                           "partially initialized module '%s' from '%s' has no attribute '%s' " CIRCLE, title, path,
                           name);
    return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "partially initialized module '%s' has no attribute '%s' " CIRCLE,
                       title, name);
}

void *raise_cannot_import(Vm *vm, const Module *module, const char *name)
{
    const char *title = text_utf8(vm, module->name, NULL);
    HELD(file, retain_optional(vm, module_file(vm, module)));
    const char *path = file ? text_utf8(vm, file, NULL) : "unknown location";
    if (!vm->rules->import_errors_quote_names)
        return raise_error(vm, TYPE_IMPORT_ERROR, "cannot import name %s", name);
    if (module->names && strcmp(title, "sys") != 0)
        raise_caveat(vm->heap, "installation", "Where a module was loaded from depends on how Python was installed.");
    if (!is_in_a_circle(vm, module))
        raise_error(vm, TYPE_IMPORT_ERROR, "cannot import name '%s' from '%s' (%s)", name, title, path);
    else if (may_hide_a_library(vm, path))
        raise_error(vm, TYPE_IMPORT_ERROR, "cannot import name '%s' from '%s' " RENAMING, name, title, path);
    else
        raise_error(vm, TYPE_IMPORT_ERROR,
                    "cannot import name '%s' from partially initialized module '%s' " CIRCLE " (%s)", name, title,
                    path);
    HELD(wanted, text_new(vm, name));
    error_add_detail(vm, IMPORT_NAME_FROM, "name_from", wanted);
    return describe_import_error(vm, module->name, file);
}
