/* Objects and their reference counts.
 *
 * Conventions, everywhere above the heap:
 * - Arguments are borrowed, unless a comment says that the callee takes them. An `Object *` result is a new reference,
 *   unless a comment says that it is borrowed.
 * - With a Python exception pending, a function returns NULL, false, or -1 for a count or a Truth.
 * - References are taken and dropped when CPython would, and in its order: freelists and __del__ reveal both.
 * - Allocation never runs Python code. `release` may, so leave a container valid before releasing what it held. */
#pragma once

#include "heap/heap.h"

typedef struct Vm Vm;
typedef struct Type Type;

/* Which C struct an object is. An instance of a subclass has its built-in base's kind. */
typedef enum Kind {
    KIND_OTHER,
    KIND_INT, /* int, bool, and 2.x long */
    KIND_FLOAT,
    KIND_COMPLEX,
    KIND_STR,   /* 2.x unicode */
    KIND_BYTES, /* 2.x str */
    KIND_BYTEARRAY,
    KIND_TUPLE,
    KIND_LIST,
    KIND_DICT,
    KIND_SET,
    KIND_FROZENSET,
    KIND_SLICE,
    KIND_TYPE,
    KIND_EXCEPTION,
    KIND_FUNCTION,
} Kind;

enum {
    FLAG_IMMORTAL = 1 << 0,
    FLAG_INTERNED = 1 << 1,
    FLAG_CONSTANT = 1 << 2, /* made by the compiler */
    FLAG_TRACKED = 1 << 3,
    FLAG_FINALIZED = 1 << 4,
    FLAG_WEAKLY_HELD = 1 << 5,
    FLAG_IN_REPR = 1 << 6,
    FLAG_COLLECTOR = 1 << 7, /* for the collector's own use */
    FLAG_OWN = 1 << 8,       /* this and the higher bits belong to the object's type */
};

typedef struct Object {
    Type *type;
    Block block;
    int32_t refcount; /* in a shared object, the complement of its place in vm->shared_counts */
    uint16_t flags;
    uint8_t kind;
    uint8_t freelist; /* where its block goes when it dies */
} Object;

/* Precedes, in host memory, each object of a collectable type. Type.extra_bytes come before that. */
typedef struct CollectorLink {
    struct CollectorLink *next, *previous;
    int32_t references;
    uint32_t maker; /* the library module that made it, if nothing vouches for that; see objects/library/stand_in.h */
} CollectorLink;

typedef enum Truth { TRUTH_ERROR = -1, TRUTH_NO, TRUTH_YES } Truth;

/* A shared object belongs to the World and to every heap at once. It never dies, and must never be written to. */
static inline bool is_shared(const Object *object)
{
    return object->refcount < 0;
}

static inline CollectorLink *collector_link(Object *object)
{
    return (CollectorLink *)object - 1;
}

/* A zeroed object of type->basic_size simulated bytes, from the allocator. A collectable one starts tracked. */
void *object_new(Vm *vm, Type *type, size_t host_bytes);

/* The same with `body_bytes` in place of the basic size. The headers before the object are added. */
void *object_new_sized(Vm *vm, Type *type, size_t host_bytes, int64_t body_bytes);

/* The same for an exact built-in type, taking from `freelist` and returning to it at death. */
void *object_new_reusing(Vm *vm, Type *type, size_t host_bytes, int64_t body_bytes, FreelistId freelist);

/* While a World is built: a zeroed, shared object at a static address. `type` may be NULL for the first types. */
void *object_new_shared(Vm *vm, Type *type, size_t host_bytes, int64_t simulated_bytes);

/* realloc of an object's own block, for a str or tuple that is resized in place. Host memory is not touched. */
void object_resize_block(Vm *vm, Object *object, int64_t body_bytes);

/* Moves an object that only the caller holds to host memory of another size. */
void *object_resize_host(Vm *vm, Object *object, size_t host_bytes);

/* For `release`: finalizes and frees an object whose count has reached zero. */
void object_destroy(Vm *vm, Object *object);

/* The object will never die. */
void object_make_immortal(Vm *vm, Object *object);
bool object_is_immortal(const Vm *vm, const Object *object);

/* What id() gives: the address past the headers. */
uint64_t object_address(const Vm *vm, const Object *object);

/* Receives each counted reference that an object holds. */
typedef struct Visitor {
    void (*visit)(struct Visitor *visitor, Object *object);
    Vm *vm;
    bool as_cpython; /* only what tp_traverse visits, as gc.get_referents shows it: no str keys of a 3.x dict */
} Visitor;

static inline void visit(Visitor *visitor, Object *object)
{
    if (object)
        visitor->visit(visitor, object);
}

void object_traverse(Object *object, Visitor *visitor);

/* Visits every object that the Vm has made and not freed, whether or not anything refers to it. */
void objects_visit_all(Visitor *visitor);
