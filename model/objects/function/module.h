/* Modules. A standard one shows the program only what the real one has, and refuses what of that we lack. */
#pragma once

#include "objects/core/protocol.h"
#include "profile/names.h"

typedef struct Module {
    Object object;
    Object *name;
    Object *dict;
    Object *shared;         /* a dict of the World's, with its functions and types written in C; may be NULL */
    const Property *values; /* made when they are first asked for; may be NULL */
    const NameList *names;  /* of the real module; NULL for __main__ and our private ones */
    bool opaque;            /* a standard module of which we know nothing but that it exists */
} Module;

static inline Module *as_module(Object *object)
{
    return (Module *)object;
}

Object *module_new(Vm *vm, Object *name, Object *dict);

/* Borrowed. NULL if the module lacks it, or the running code may not see it. */
Object *module_find(Vm *vm, Module *module, Object *name);

/* Refuses if the real module has, or may have, an attribute of this name. */
void module_refuse_if_real(Vm *vm, const Module *module, const char *name);

/* What `from module import name` binds for a name that the real module has. If we lack it, that is a placeholder whose
 * every use is refused, so that a program may import more than it uses. */
Object *module_import_name(Vm *vm, Module *module, Object *name);
