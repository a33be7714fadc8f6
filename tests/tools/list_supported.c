/* Prints docs/supported.md: for each built-in type and each module that we have, which of the real names work. */
#include "lib/embed.h"
#include "lib/library.h"
#include "objects/class/class.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char introduction[] =
    "# What pymemd simulates\n\n"
    "This page is generated from the model's own tables by `make docs`. It lists public names as of Python 3.14, and\n"
    "then what only Python 2.7 has. Each release sees just the names that its real interpreter has. Using any other\n"
    "name that CPython has is refused as `unsupported`. Brackets mark a module's classes and functions.\n"
    "[Python in pymemd](python.md) covers the syntax.\n";

static const Budget budget = {.steps = INT64_MAX / 2, .memory_bytes = 1 << 30, .stack_bytes = 4 << 20, .nesting = 200};

typedef struct Listing {
    Vm *vm;
    const Profile *already_listed; /* names that this profile has too are left out; may be NULL */
} Listing;

typedef struct Owner {
    OwnerKind kind;
    const char *name;
    Object *object;
} Owner;

/* Borrowed. NULL if it is not simulated. */
static Object *simulated(Vm *vm, Owner owner, const char *text)
{
    HELD(name, name_new(vm, text));
    Object *found = owner.kind == OWNER_TYPE ? type_lookup(vm, as_type(owner.object), name)
                                             : module_find(vm, as_module(owner.object), name);
    return found && !is_exact(found, TYPE_PLACEHOLDER) ? found : NULL;
}

/* A real module also has whatever it imports for its own use. */
static bool is_private_import(const Vm *vm, Owner owner, const char *name, const Object *value)
{
    const NameList *exports = names_of(vm->profile, OWNER_EXPORTS, owner.name);
    return exports ? !names_contain(vm->profile, exports, name) : is_exact(value, TYPE_MODULE);
}

static bool does_work(Object *value)
{
    if (is_type(value))
        return as_type(value)->instance_kind != KIND_EXCEPTION;
    return is_exact(value, TYPE_FUNCTION) || is_exact(value, TYPE_BUILTIN);
}

static void print_row(const Listing *listing, Owner owner)
{
    Vm *vm = listing->vm;
    const NameList *names = names_of(vm->profile, owner.kind, owner.name);
    const NameList *listed = listing->already_listed ? names_of(listing->already_listed, owner.kind, owner.name) : NULL;
    SCRATCH(row, vm->heap);
    size_t position = 0;
    for (const char *name; names && (name = names_next(vm->profile, names, &position));) {
        if (name[0] == '_' || (listed && names_contain(listing->already_listed, listed, name)))
            continue;
        Object *value = simulated(vm, owner, name);
        bool in_module = owner.kind == OWNER_MODULE;
        if (value && !(in_module && is_private_import(vm, owner, name, value)))
            buffer_printf(&row, "%s%s%s", row.length ? ", " : "", name, in_module && does_work(value) ? "()" : "");
    }
    if (row.length)
        printf("| `%s` | %s |\n", owner.name, buffer_string(&row));
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void print_modules(const Listing *listing)
{
    Vm *vm = listing->vm;
    SCRATCH(found, vm->heap);
#define MODULE(spec) *BUFFER_PUSH(&found, const char *) = (spec).name;
#include "lib/modules/modules.def"
    for (const EmbeddedSource *source = embedded_sources; source->name; source++)
        *BUFFER_PUSH(&found, const char *) = source->name;
    const char **names = BUFFER_ITEMS(&found, const char *);
    qsort(names, BUFFER_COUNT(&found, const char *), sizeof *names, compare_names);
    printf("\n| Module | Simulated |\n|---|---|\n");
    print_row(listing, (Owner){OWNER_MODULE, "builtins", vm_import(vm, vm->rules->builtins_module)});
    for (size_t index = 0; index < BUFFER_COUNT(&found, const char *); index++) {
        bool repeated = index && strcmp(names[index - 1], names[index]) == 0;
        if (!repeated && names[index][0] != '_' && names_of(vm->profile, OWNER_MODULE, names[index]))
            print_row(listing, (Owner){OWNER_MODULE, names[index], vm_import(vm, names[index])});
    }
}

static void print_types(const Listing *listing)
{
    printf("\n| Type | Simulated |\n|---|---|\n");
    for (int id = TYPE_CLASS + 1; id < TYPE_COUNT; id++) {
        Type *type = builtin_type(listing->vm, (TypeId)id);
        const char *dot = strrchr(type->name, '.');
        bool looks_up_by_table =
            type->slots.get_attribute == builtin_type(listing->vm, TYPE_OBJECT)->slots.get_attribute;
        if (looks_up_by_table && (type->instance_kind != KIND_EXCEPTION || id == TYPE_BASE_EXCEPTION))
            print_row(listing, (Owner){OWNER_TYPE, dot ? dot + 1 : type->name, &type->object});
    }
}

static void print_tables(void *context)
{
    const Listing *listing = context;
    vm_start(listing->vm);
    print_modules(listing);
    print_types(listing);
}

static bool print_profile(const char *heading, const Profile *profile, const Profile *already_listed)
{
    World *world = world_new(profile);
    Listing listing = {world ? vm_new(world, profile, &budget) : NULL, already_listed};
    printf("\n## %s\n", heading);
    bool printed = listing.vm && heap_guard(listing.vm->heap, print_tables, &listing);
    vm_free(listing.vm);
    world_free(world);
    return printed;
}

int main(void)
{
    Profile current, old;
    profile_resolve("3.14", &current);
    profile_resolve("2.7", &old);
    fputs(introduction, stdout);
    return print_profile("Python 3", &current, NULL) && print_profile("Only in Python 2", &old, &current) ? 0 : 1;
}
