/* Modules. A standard one shows the program only what the real one has, and refuses what of that we lack.
 *
 * The program may assign to one. Our code in Python sees that for certain only if the module lists the name in its
 * tuple `_SETTINGS`, as logging does `raiseExceptions`. Any other replacement that the real library may read is a
 * caveat.
 *
 * If our module has a function `_define_late`, that is asked for a name that it lacks. It gives the value, or None. */
#pragma once

#include "objects/core/protocol.h"
#include "profile/names.h"

typedef struct Module {
    Object object;
    Object *name;
    Object *dict;
    Object *shared;          /* a dict of the World's, with its functions and types written in C; may be NULL */
    const Property *values;  /* made when they are first asked for; may be NULL */
    const NameList *names;   /* of the real module; NULL for __main__ and our private ones */
    Object *edits, *removed; /* dicts of what the program has assigned to a standard one, and deleted; may be NULL */
    Object *itself;          /* a cycle that stands for deferred reference counting; may be NULL */
    bool opaque;             /* a standard module of which we know nothing but that it exists */
    bool is_own;             /* from a file of the program's */
    bool is_initializing;    /* that file is still running */
} Module;

static inline Module *as_module(Object *object)
{
    return (Module *)object;
}

Object *module_new(Vm *vm, Object *name, Object *dict);

/* Borrowed. NULL if the module lacks it, or the running code may not see it. */
Object *module_find(Vm *vm, Module *module, Object *name);

/* The same, whatever the program has assigned or may see. */
Object *module_original(Vm *vm, Module *module, Object *name);

/* __dir__, which 2.x uses without showing it. */
Native module_dir;

/* Whether the real module has, or may have, an attribute of this name. */
bool module_really_has(Vm *vm, const Module *module, Object *name);

/* Assigns to a standard module. A NULL value deletes. */
MUST_CHECK bool module_edit(Vm *vm, Module *module, Object *name, Object *value);

/* Whether the running code is to see what the program has done to this attribute. */
bool module_edits_apply(Vm *vm, const Module *module, Object *name);

/* Code of this module starts, while vm->standard.replaced is set. */
void note_replacements_passed(Vm *vm, const StandIn *stand_in);

/* Whether the program has deleted the attribute. */
bool module_lost(Vm *vm, const Module *module, Object *name);

/* What the program has assigned to sys.NAME, which is one of its settings. NULL if that is still the original, and
 * also, with RuntimeError, if it was deleted. */
Object *system_setting(Vm *vm, const char *name);

/* Refuses if the real module has, or may have, an attribute of this name. */
void module_refuse_if_real(Vm *vm, const Module *module, const char *name);

/* What `from module import name` binds for a name that the real module has. If we lack it, that is a placeholder whose
 * every use is refused, so that a program may import more than it uses. */
Object *module_import_name(Vm *vm, Module *module, Object *name);

/* module_errors.c. Borrowed: the __file__ of a module that is not standard, or NULL. */
Object *module_file(Vm *vm, const Module *module);

/* AttributeError, and the ImportError of `from module import name`. */
void *raise_module_lacks(Vm *vm, const Module *module, const char *name);
void *raise_cannot_import(Vm *vm, const Module *module, const char *name);

/* Gives the pending ImportError its `name` and its `path`, which may be NULL. Returns NULL. */
void *describe_import_error(Vm *vm, Object *name, Object *path);
