/* Importing: import.c chooses between the standard modules (standard.c) and the program's own files (own.c). */
#pragma once

#include "lib/world.h"
#include "objects/function/module.h"

/* NULL if the release has no such standard module. */
const NameList *standard_names(const Vm *vm, const char *name);

/* Whether lib/ has anything of that name, be it private. */
bool library_has(const char *name);

/* Makes the module, and enters it in sys.modules. `names` is NULL for a private one. */
Object *standard_load(Vm *vm, Object *name, const NameList *names);

/* Where a module is on the disk. A package has a folder, and a namespace package no file. */
typedef struct Location {
    Object *file, *folder;
} Location;

/* Searches the package's __path__, or with NULL sys.path. False if there is nothing; otherwise own_forget must follow.
 */
bool own_locate(Vm *vm, Object *package, const char *name, Location *location);
void own_forget(Vm *vm, Location *location);

/* Makes an empty module with its usual attributes. */
Object *own_prepare(Vm *vm, Object *name, const Location *location);

/* Runs a file in a module. */
MUST_CHECK bool own_execute(Vm *vm, Object *module, Object *file);

/* Both, with the module in sys.modules unless it fails. */
Object *own_load(Vm *vm, Object *name, const Location *location);

/* What sys.path starts as. */
Object *search_path_new(Vm *vm);

/* A name that may start with dots, as an absolute one. `package` is a dotted name, or "". */
Object *import_resolve(Vm *vm, Object *name, const char *package);
