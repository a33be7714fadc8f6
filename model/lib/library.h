/* Starting an interpreter, and the modules that it can import. */
#pragma once

#include "objects/core/protocol.h"

/* A module has a part in C, a part in Python (NAME.py, under lib/python), or both. The C part's names are
 * defined first, and the Python part then runs among them. The program sees only the names that the real module has on
 * that release; the others are private. A module that CPython lacks, such as `_rules`, is for our modules alone. */
typedef struct ModuleSpec {
    const char *name;
    const Method *functions; /* ends with {0} */
    const TypeId *types;     /* ends with TYPE_CLASS; each is defined under its own name */
    bool (*start)(Vm *vm, Object *namespace);
    const Property *values; /* attributes that are made when first asked for; ends with {0} */
    bool all_in_c;          /* in CPython too, so that it is its functions' __module__ */
} ModuleSpec;

#define MODULE(spec) extern const ModuleSpec spec;
#include "lib/modules/modules.def"

/* Fills the World's dict of builtins with what this release has. */
void builtins_start(Vm *vm, World *world);

/* Builds the World of a profile, which it copies. NULL if the host is out of memory. Many threads may then use it. */
World *world_new(const Profile *profile);
void world_free(World *world);

/* A fresh interpreter, or NULL if the host is out of memory. `profile` must outlive it, and behave like the World's
 * own. vm_start makes its __main__, and must be the first thing done under heap_guard. */
Vm *vm_new(const World *world, const Profile *profile, const Budget *budget);
void vm_start(Vm *vm);
void vm_free(Vm *vm);

/* Gives __main__ the further names that it has when a file with this text, which a NUL follows, is run. */
void vm_start_script(Vm *vm, const char *text, size_t length);

/* Recounts every reference from the interpreter's roots, between runs. Appends a line to `report` for each object whose
 * count is wrong, and returns how many there are. */
size_t vm_audit(Vm *vm, Buffer *report);

/* Whether CPython writes this module in Python, or it imports such ones. Loading those leaves cycles behind. */
bool import_runs_python(const Object *name);
