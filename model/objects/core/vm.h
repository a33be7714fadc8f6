/* The state of one simulated interpreter, and the World that it shares with all others of its profile. */
#pragma once

#include "heap/map.h"
#include "objects/class/state.h"
#include "objects/core/type.h"
#include "objects/function/module_state.h"
#include "objects/library/stand_in.h"
#include "objects/text/intern.h"
#include "objects/threads/state.h"

typedef enum SpecialName {
#define SPECIAL(name) SPECIAL_##name,
#include "objects/core/special_names.def"
    SPECIAL_COUNT
} SpecialName;

enum { SMALLEST_CACHED_INT = -5, MOST_CACHED_INTS = 1030, CACHED_CHARACTERS = 256 };

typedef struct Frame Frame;

/* What exists before a program starts. It is built once, with the ordinary constructors, by a Vm whose objects are
 * born shared, and is const from then on. That is why a fresh heap costs microseconds. */
typedef struct World {
    Type *types[TYPE_COUNT];
    Object *none, *ellipsis, *not_implemented, *true_object, *false_object;
    Object *small_ints[MOST_CACHED_INTS];
    Object *empty_tuple, *empty_frozenset, *empty_str, *empty_bytes;
    Object *characters[CACHED_CHARACTERS], *single_bytes[CACHED_CHARACTERS];
    Object *special_names[SPECIAL_COUNT];
    Object *old_next_name; /* 2.x spells __next__ without underscores */
    Object *builtins;      /* a dict */
    Object *class_builder; /* the function that a `class` statement calls */
    InternTable interned;
    int32_t counted; /* how many shared objects have a count of their own in each heap, plus one for all the rest */
    struct Library *library;
    Object *(*import)(Vm *vm, Object *name);   /* the module of that dotted name; lib/ provides it */
    Object *(*evaluate)(Vm *vm, Frame *frame); /* runs a frame to its return or next yield; lang/ provides it */
} World;

struct Vm {
    Heap heap[1]; /* an array, so that vm->heap is a pointer */
    const Rules *rules;
    const Profile *profile;
    const World *world;
    bool born_shared; /* this Vm builds shared objects */
    int32_t *shared_counts;

    struct Trace *trace; /* NULL unless events or steps are wanted */
    Frame *frame;        /* the innermost that runs */
    Object *exception;   /* pending */
    Object *handled;     /* by the innermost `except`; borrowed from its frame */
    struct Loans *loans; /* of every frame that has them */
    bool follows_borrowing;
    bool has_shown_container;
    int depth, native_depth, recursion_limit;
    int digit_limit;   /* from sys.set_int_max_str_digits: 0 for the default, -1 for none */
    int source_line;   /* while source is being compiled, the line that refusals and caveats name */
    unsigned futures;  /* __future__ imports that hold at the prompt */
    int rejected_line; /* of the latest syntax error, as the request numbers it */

    int64_t clock, clock_steps; /* the time module's last reading in nanoseconds, and the program's steps by then */
    int64_t overhead_steps;     /* of this query: see OVERHEAD */

    Object *globals;       /* of __main__ */
    Object *modules;       /* sys.modules, or NULL before the first import */
    Object *last_shown;    /* the prompt's `_` */
    Object *last_error;    /* sys.last_value */
    Buffer kept;           /* of Object *: one reference to each immortal or otherwise permanent object */
    Object *bool_reprs[2]; /* borrowed from `kept`, once they are made */
    InternTable interned;
    Buffer deferred;           /* of Object *: one reference each, until the next collection */
    Map immortal_constants;    /* of a free-threaded build; see lang/compile/constant_table.h */
    Buffer spare_deque_blocks; /* of Block */
    ClassState classes;
    StandIns stand_ins;
    ThreadState threads;
    ModuleState standard;
    uint64_t
        address_hashes; /* how many hashes have come from an address; tables watch it to know their order is chance */
    uint64_t seed_sightings; /* how often a checked article has seen a hash or an order that the hash seed decides */

    Buffer output, error_output;       /* UTF-8, or whatever bytes a 2.x program printed */
    bool soft_space, error_soft_space; /* 2.x: the next `print` item needs a space */
    int destroy_depth;
    Buffer doomed; /* of Object *: dead, but nested too deep to free at once */
};

static inline Object *retain(Vm *vm, Object *object)
{
    if (is_shared(object))
        vm->shared_counts[~object->refcount]++;
    else
        object->refcount++;
    return object;
}

/* Does nothing for NULL. */
static inline void release(Vm *vm, Object *object)
{
    if (!object)
        return;
    if (is_shared(object))
        vm->shared_counts[~object->refcount]--;
    else if (--object->refcount == 0)
        object_destroy(vm, object);
}

static inline Object *retain_optional(Vm *vm, Object *object)
{
    return object ? retain(vm, object) : NULL;
}

/* Takes `value`, which may be NULL, and only then releases what was in `place`. */
static inline void replace(Vm *vm, Object **place, Object *value)
{
    Object *old = *place;
    *place = value;
    release(vm, old);
}

/* Moves a reference out of `place`, as when a HELD variable becomes the result. */
static inline Object *take(Object **place)
{
    Object *object = *place;
    *place = NULL;
    return object;
}

typedef struct Holder {
    Vm *vm;
    Object **variable;
} Holder;

static inline void holder_release(const Holder *holder)
{
    release(holder->vm, *holder->variable);
}

/* Declares `Object *name`, which owns a new reference or NULL and is released when its scope ends. An error path is
 * then just a return. Needs `vm` in scope. */
#define HELD(name, value)                                                                                              \
    Object *name = (value);                                                                                            \
    __attribute__((cleanup(holder_release), unused)) const Holder name##_holder = {vm, &(name)}

static inline Type *builtin_type(const Vm *vm, TypeId id)
{
    return vm->world->types[id];
}

/* isinstance for a built-in type. */
static inline bool is_a(const Vm *vm, const Object *object, TypeId id)
{
    return is_exact(object, id) || type_is_subtype(object->type, builtin_type(vm, id));
}

static inline int64_t layout_bytes(const Vm *vm, LayoutId layout)
{
    return vm->profile->layout_bytes[layout];
}

static inline int64_t pointer_bytes(const Vm *vm)
{
    return vm->profile->platform.pointer;
}

/* Borrowed. */
static inline Object *special_name(const Vm *vm, SpecialName name)
{
    return vm->world->special_names[name];
}

static inline Object *none(Vm *vm)
{
    return retain(vm, vm->world->none);
}

static inline Object *not_implemented(Vm *vm)
{
    return retain(vm, vm->world->not_implemented);
}

static inline Object *boolean(Vm *vm, bool value)
{
    return retain(vm, value ? vm->world->true_object : vm->world->false_object);
}

/* A bool, or NULL for TRUTH_ERROR. */
static inline Object *boolean_from_truth(Vm *vm, Truth truth)
{
    return truth == TRUTH_ERROR ? NULL : boolean(vm, truth == TRUTH_YES);
}

/* None, or NULL if the work before it failed. */
static inline Object *none_if(Vm *vm, bool succeeded)
{
    return succeeded ? none(vm) : NULL;
}

static inline bool is_none(const Object *object)
{
    return is_exact(object, TYPE_NONE);
}

/* Whether an optional argument was left out or given as None. */
static inline bool is_absent(const Object *object)
{
    return !object || is_none(object);
}

static inline bool is_not_implemented(const Object *object)
{
    return object && is_exact(object, TYPE_NOT_IMPLEMENTED);
}

/* While a World is built: gives a shared object a count of its own in each heap, unless this release makes it immortal.
 */
void world_count_singleton(Vm *vm, World *world, Object *object);

/* The same for one that is mortal on every release. */
void world_count_mortal(Vm *vm, World *world, Object *object);

/* Takes a reference that lasts as long as the heap. */
void vm_keep(Vm *vm, Object *object);

/* Adds to the answer's stdout, or its stderr, within the output budget. */
void vm_emit(Vm *vm, bool to_errors, const char *bytes, size_t count);

/* Writes UTF-8 to sys.stdout or sys.stderr, whatever the program has made of them, and ignores what that raises. */
void vm_write(Vm *vm, bool to_errors, const char *bytes, size_t count);

/* Counts one level of recursion, or raises RecursionError with `where` (" in comparison") at its end. */
MUST_CHECK bool recursion_enter(Vm *vm, const char *where);
void recursion_leave(Vm *vm);

/* Raises RecursionError. */
void *raise_too_deep(Vm *vm, const char *where);

/* Borrowed from sys.modules, importing it if need be. NULL with an exception. */
Object *vm_import(Vm *vm, const char *name);
