/* What each scope does with each name. symbols.c collects that, and scope.c draws the conclusions. */
#pragma once

#include "lang/compile/scope.h"

enum {
    SYMBOL_USED = 1 << 0,
    SYMBOL_BOUND = 1 << 1,
    SYMBOL_PARAMETER = 1 << 2,
    SYMBOL_GLOBAL = 1 << 3,
    SYMBOL_NONLOCAL = 1 << 4,
    SYMBOL_DELETED = 1 << 5,
    SYMBOL_ANNOTATED = 1 << 6,
};

typedef struct Symbol {
    Object *name;
    unsigned flags;
    const Node *node; /* its declaration, or else its first mention */
    size_t order;     /* of its first mention in the unit's code; 0 if no code mentions it */
    Binding binding;
    size_t place;
    struct Symbol *next;
} Symbol;

typedef struct SymbolTable {
    Map *by_name;
    Symbol *first; /* the newest */
} SymbolTable;

typedef struct Symbols {
    const Node *owner;
    SymbolTable own;
    SymbolTable free;       /* the cells that its frame takes from outside */
    SymbolTable attributes; /* of a class: those assigned through `self` */
    SymbolTable hidden;     /* of a class: the cells that it offers, such as __class__ if a method needs it */
    Scope *first_child, *sibling;
} Symbols;

Symbol *symbol_find(const SymbolTable *table, const Object *name);

/* The name's symbol, which is new if it had none. */
Symbol *symbol_place(Unit *unit, SymbolTable *table, Object *name);

/* The cell of that name which a class offers to the scopes inside it, which is new if it had none. */
Symbol *hidden_cell(Unit *unit, Scope *class, Object *name);

/* Gives the module, and each node that has one, its Scope and Symbols. */
void collect_symbols(Unit *unit);

/* Collects the symbols, and gives every variable its place. */
void resolve_scopes(Unit *unit);
