/* The program assigns to a standard module. What it assigns is kept apart from the globals of our own imitation, whose
 * functions call each other otherwise than the real ones do. */
#include "objects/function/module.h"

#include "objects/function/frame.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

#include <string.h>

static bool is_among(const char *name, const char *const *names)
{
    for (; *names; names++)
        if (strcmp(name, *names) == 0)
            return true;
    return false;
}

/* CPython's own C code would use the new value, and ours does not. */
static bool is_unfollowed(const char *qualified)
{
    static const char *const names[] = {
        "sys.exitfunc",       "sys.meta_path",      "sys.modules",        "sys.path_hooks",
        "sys.tracebacklimit", "sys.unraisablehook", "sys.pycache_prefix", NULL};
    return is_among(qualified, names);
}

static bool is_setting(Vm *vm, const Module *module, Object *name)
{
    static const char *const of_system[] = {"stdin", "stdout",      "stderr",     "argv",
                                            "path",  "displayhook", "excepthook", NULL};
    if (text_is(module->name, "sys"))
        return is_among(text_utf8(vm, name, NULL), of_system);
    HELD(key, name_new(vm, "_SETTINGS"));
    Object *settings = dict_get_name(vm, module->dict, key);
    return settings && object_contains(vm, settings, name) == TRUTH_YES;
}

static bool is_builtins(const Vm *vm, const Module *module)
{
    return module->shared == vm->world->builtins;
}

static Object *qualified_name(Vm *vm, const Module *module, Object *name)
{
    return text_printf(vm, "%s.%s", is_builtins(vm, module) ? "builtins" : text_utf8(vm, module->name, NULL),
                       text_utf8(vm, name, NULL));
}

static bool really_reads(Vm *vm, const StandIn *stand_in, Object *qualified)
{
    const NameList *reads = stand_in ? names_of(vm->profile, OWNER_READS, stand_in->module) : NULL;
    return reads && names_contain(vm->profile, reads, text_utf8(vm, qualified, NULL));
}

bool module_edits_apply(Vm *vm, const Module *module, Object *name)
{
    if (!in_library(vm))
        return true;
    HELD(qualified, qualified_name(vm, module, name));
    return really_reads(vm, vm->frame->code->entrance.stand_in, qualified);
}

void note_replacements_passed(Vm *vm, const StandIn *stand_in)
{
    Object *qualified;
    dict_charge_walk(vm, vm->standard.replaced);
    for (int64_t position = 0; dict_next(vm->standard.replaced, &position, &qualified, NULL);)
        if (really_reads(vm, stand_in, qualified))
            raise_caveat(vm->heap, "replaced_attribute",
                         "The program has replaced an attribute of a standard module, and calls library code that may "
                         "use it. pymemd's imitation of that code may use the original instead.");
}

/* A NULL value deletes. */
static bool store(Vm *vm, Object **dict, Object *key, Object *value)
{
    if (!value)
        return !*dict || dict_delete(vm, *dict, key) != TRUTH_ERROR;
    if (!*dict)
        *dict = dict_new(vm);
    return dict_set(vm, *dict, key, value);
}

static void remember(Vm *vm, Object **place, Object *object)
{
    if (!*place)
        vm_keep(vm, *place = retain(vm, object));
}

static bool note_replaced(Vm *vm, Object *qualified, bool replaced)
{
    if (!vm->standard.replaced)
        vm_keep(vm, vm->standard.replaced = dict_new(vm));
    return store(vm, &vm->standard.replaced, qualified, replaced ? vm->world->none : NULL);
}

bool module_edit(Vm *vm, Module *module, Object *name, Object *value)
{
    HELD(qualified, qualified_name(vm, module, name));
    if (is_unfollowed(text_utf8(vm, qualified, NULL)))
        unsupported(vm->heap, "changing %s", text_utf8(vm, qualified, NULL));
    if (text_is(module->name, "sys"))
        remember(vm, &vm->standard.system, &module->object);
    if (is_builtins(vm, module))
        remember(vm, &vm->standard.builtins, &module->object);
    if (!store(vm, &module->removed, name, value ? NULL : vm->world->none))
        return false;
    if (in_library(vm) || is_setting(vm, module, name))
        return store(vm, &module->dict, name, value);
    bool restores = value && module_really_has(vm, module, name) && value == module_original(vm, module, name);
    return !vm->exception && note_replaced(vm, qualified, !restores) &&
           store(vm, &module->edits, name, restores ? NULL : value);
}
