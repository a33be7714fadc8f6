/* Which variable each name means. */
#pragma once

#include "lang/syntax/unit.h"

typedef enum ScopeKind { SCOPE_MODULE, SCOPE_CLASS, SCOPE_FUNCTION } ScopeKind;

typedef enum Binding {
    BINDING_NAMESPACE, /* the frame's namespace, then globals, then builtins */
    BINDING_GLOBAL,
    BINDING_LOCAL,
    BINDING_CELL, /* a local that an inner scope uses */
    BINDING_FREE, /* a cell of an outer scope */
} Binding;

typedef struct Variable {
    Object *name;
    Binding binding; /* local, cell or free */
} Variable;

/* A comprehension has a scope unless the release runs it with the enclosing scope's own variables, as 2.x does for
 * lists. Its first parameter, ".0", is the outermost iterator.
 *
 * An inlined scope (3.12 comprehensions) has no frame or variables of its own: they are extra places in the nearest
 * scope that is not inlined, even a module or a class, and it has no ".0". */
typedef struct Scope {
    ScopeKind kind;
    struct Scope *parent;
    bool inlined;
    const struct Scope *seen_class; /* whose names a NODE_LAZY or NODE_GENERIC in it sees, through __classdict__ */
    bool generator;
    bool awaits; /* an `async def`, or a comprehension that awaits */
    /* In the order of CPython's frame. Parameters come first: positional, keyword-only, *rest, **keywords. Free
     * variables come last. A class has a cell for each of its hidden variables, such as __class__, that something
     * needs. */
    Variable *variables;
    size_t variable_count;
    size_t parameter_count; /* of a scope that has no written parameters */
    /* Of an inlined scope: its places among those variables, which are emptied when it ends. */
    size_t *places;
    size_t place_count;
    Buffer static_attributes; /* of a class, as Object *: the names that its functions assign through `self` */
    /* How many of the variables CPython's frame lacks, as an inlined scope there borrows the place of a namesake. */
    size_t extra_places;
    struct Symbols *symbols;
} Scope;

typedef struct Resolved {
    Binding binding;
    size_t place;     /* among the frame's variables, if it is local, cell or free */
    bool tries_class; /* the namespace of `seen_class` is tried first */
} Resolved;

/* What `name` means when code in `scope` uses it. */
Resolved scope_resolve(const Scope *scope, Object *name);

/* The place, in the frame that runs `scope`, of the cell that an inner scope's free variable `name` refers to. */
size_t scope_cell_place(const Scope *scope, Object *name);

/* The co_stacksize that CPython's compiler gives a function or comprehension, which sets the size of its frames and
 * generators. `*certain` is false if it uses something whose depth is not modelled. */
int real_stack_depth(Unit *unit, const Node *function, bool *certain);
