#include "lang/compile/symbols.h"

#include "objects/text/run.h"

#include <stdlib.h>

/* The scope whose frame runs this one. */
static Scope *frame_of(const Scope *scope)
{
    while (scope->inlined)
        scope = scope->parent;
    return (Scope *)scope;
}

static bool is_local(const Symbol *symbol)
{
    return symbol && symbol->flags & (SYMBOL_BOUND | SYMBOL_ANNOTATED) &&
           !(symbol->flags & (SYMBOL_GLOBAL | SYMBOL_NONLOCAL));
}

/* The variable of that name which `scope` itself offers to the scopes inside it. */
static Symbol *offered_by(const Scope *scope, const Object *name)
{
    if (scope->kind == SCOPE_CLASS)
        return symbol_find(&scope->symbols->hidden, name);
    Symbol *symbol = symbol_find(&scope->symbols->own, name);
    return scope->kind == SCOPE_FUNCTION && is_local(symbol) ? symbol : NULL;
}

Symbol *hidden_cell(Unit *unit, Scope *class, Object *name)
{
    Symbol *symbol = symbol_place(unit, &class->symbols->hidden, name);
    symbol->flags = SYMBOL_BOUND;
    symbol->binding = BINDING_CELL;
    return symbol;
}

/* What the class that `scope` sees has to say of the name, which then belongs to no function. May be NULL. */
static const Symbol *claimed_by_class(const Scope *scope, const Object *name)
{
    const Symbol *symbol = scope->seen_class ? symbol_find(&scope->seen_class->symbols->own, name) : NULL;
    return is_local(symbol) || (symbol && symbol->flags & SYMBOL_GLOBAL) ? symbol : NULL;
}

/* The scope around `user` that owns the variable, or NULL if it is a global. */
static Scope *find_owner(Unit *unit, const Scope *user, Object *name)
{
    for (Scope *scope = user->parent; scope; scope = scope->parent) {
        charge(unit->vm->heap, 1);
        Symbols *symbols = scope->symbols;
        if (scope->kind == SCOPE_CLASS && name == special_name(unit->vm, SPECIAL_class) && !unit->grammar->old_syntax)
            hidden_cell(unit, scope, name);
        if (offered_by(scope, name))
            return scope;
        const Symbol *symbol = symbol_find(&symbols->own, name);
        if (scope->kind == SCOPE_FUNCTION && symbol && symbol->flags & SYMBOL_GLOBAL)
            break;
    }
    return NULL;
}

/* Connects a name that `user` does not bind to its variable, through each frame in between. */
static void link_symbol(Unit *unit, Scope *user, const Symbol *use)
{
    Scope *owner = find_owner(unit, user, use->name);
    if (!owner && use->flags & SYMBOL_NONLOCAL)
        reject(unit, use->node, "no binding for nonlocal '%.200s' found", text_utf8(unit->vm, use->name, NULL));
    if (!owner)
        return;
    if (use->flags & SYMBOL_NONLOCAL && owner->symbols->owner->kind == NODE_GENERIC)
        reject(unit, use->node, "nonlocal binding not allowed for type parameter '%.200s'",
               text_utf8(unit->vm, use->name, NULL));
    Symbol *variable = offered_by(owner, use->name);
    if (!variable->order || (use->order && use->order < variable->order))
        variable->order = use->order;
    for (Scope *frame = frame_of(user); frame != frame_of(owner); frame = frame_of(frame->parent)) {
        if (variable->flags & SYMBOL_DELETED && unit->grammar->old_syntax)
            reject(unit, variable->node, "can not delete variable '%.200s' referenced in nested scope",
                   text_utf8(unit->vm, use->name, NULL));
        variable->binding = BINDING_CELL;
        symbol_place(unit, &frame->symbols->free, use->name)->binding = BINDING_FREE;
    }
}

static void link_scope(Unit *unit, Scope *scope)
{
    check_stack(unit->vm->heap);
    for (Symbol *symbol = scope->symbols->own.first; symbol; symbol = symbol->next) {
        if (is_local(symbol))
            symbol->binding = scope->kind == SCOPE_FUNCTION ? BINDING_LOCAL : BINDING_NAMESPACE;
        else if (!(symbol->flags & SYMBOL_GLOBAL) && !claimed_by_class(scope, symbol->name))
            link_symbol(unit, scope, symbol);
    }
    for (Scope *child = scope->symbols->first_child; child; child = child->symbols->sibling)
        link_scope(unit, child);
}

/* Parameters and plain locals in the order of their first mention, then cells and then free variables by name. */
static int compare_symbols(const void *first, const void *second)
{
    const Symbol *left = *(Symbol *const *)first, *right = *(Symbol *const *)second;
    int left_group = (int)(left->flags & SYMBOL_PARAMETER ? BINDING_LOCAL : left->binding);
    int right_group = (int)(right->flags & SYMBOL_PARAMETER ? BINDING_LOCAL : right->binding);
    if (left_group != right_group)
        return left_group - right_group;
    int by_name = left_group == BINDING_LOCAL ? 0 : run_compare(run_of(left->name), run_of(right->name));
    return by_name ? by_name : (left->order > right->order) - (left->order < right->order);
}

static size_t sort_symbols(Buffer *symbols)
{
    size_t count = BUFFER_COUNT(symbols, Symbol *);
    charge(symbols->heap, (int64_t)count * 16);
    if (count)
        qsort(symbols->data, count, sizeof(Symbol *), compare_symbols);
    return count;
}

static void gather_all(const SymbolTable *table, Buffer *symbols)
{
    for (Symbol *symbol = table->first; symbol; symbol = symbol->next)
        *BUFFER_PUSH(symbols, Symbol *) = symbol;
}

/* A local that is only annotated needs no place. */
static bool needs_place(const Symbol *symbol)
{
    return symbol->binding == BINDING_CELL || (symbol->binding == BINDING_LOCAL && symbol->order);
}

/* Those of `scope`, and of the scopes that are inlined in it. */
static void gather_locals(const Scope *scope, Buffer *symbols)
{
    check_stack(symbols->heap);
    for (Symbol *symbol = scope->symbols->own.first; symbol; symbol = symbol->next)
        if (needs_place(symbol))
            *BUFFER_PUSH(symbols, Symbol *) = symbol;
    for (const Scope *child = scope->symbols->first_child; child; child = child->symbols->sibling)
        if (child->inlined)
            gather_locals(child, symbols);
}

static size_t count_namesakes(Unit *unit, const Buffer *symbols)
{
    Map names = {0};
    size_t count = BUFFER_COUNT(symbols, Symbol *);
    for (size_t index = 0; index < count; index++)
        map_place(unit->vm->heap, &names, (uintptr_t)BUFFER_ITEMS(symbols, Symbol *)[index]->name);
    count -= names.count;
    map_free(unit->vm->heap, &names);
    return count;
}

static void place_variables(Unit *unit, Scope *frame)
{
    SCRATCH(symbols, unit->vm->heap);
    gather_locals(frame, &symbols);
    frame->extra_places = count_namesakes(unit, &symbols);
    gather_all(&frame->symbols->hidden, &symbols);
    gather_all(&frame->symbols->free, &symbols);
    frame->variable_count = sort_symbols(&symbols);
    frame->variables = unit_allocate(unit, frame->variable_count * sizeof(Variable));
    for (size_t place = 0; place < frame->variable_count; place++) {
        Symbol *symbol = BUFFER_ITEMS(&symbols, Symbol *)[place];
        symbol->place = place;
        frame->variables[place] = (Variable){symbol->name, symbol->binding};
    }
}

static void list_inlined_places(Unit *unit, Scope *scope)
{
    const SymbolTable *own = &scope->symbols->own;
    size_t most = own->first ? own->by_name->count : 0;
    size_t *end = (size_t *)unit_allocate(unit, most * sizeof(size_t)) + most;
    scope->places = end;
    for (const Symbol *symbol = own->first; symbol; symbol = symbol->next)
        if (needs_place(symbol))
            *--scope->places = symbol->place;
    scope->place_count = (size_t)(end - scope->places);
}

static void list_static_attributes(Unit *unit, Scope *class)
{
    SCRATCH(symbols, unit->vm->heap);
    gather_all(&class->symbols->attributes, &symbols);
    size_t count = sort_symbols(&symbols);
    Object **names = unit_allocate(unit, count * sizeof(Object *));
    for (size_t index = 0; index < count; index++)
        names[index] = BUFFER_ITEMS(&symbols, Symbol *)[index]->name;
    class->static_attributes = (Buffer){.data = (char *)names, .length = count * sizeof(Object *)};
}

static void place_scope(Unit *unit, Scope *scope)
{
    check_stack(unit->vm->heap);
    if (scope->inlined)
        list_inlined_places(unit, scope);
    else
        place_variables(unit, scope);
    if (scope->kind == SCOPE_CLASS)
        list_static_attributes(unit, scope);
    for (Scope *child = scope->symbols->first_child; child; child = child->symbols->sibling)
        place_scope(unit, child);
}

void resolve_scopes(Unit *unit)
{
    collect_symbols(unit);
    link_scope(unit, unit->module->scope);
    place_scope(unit, unit->module->scope);
}

Resolved scope_resolve(const Scope *scope, Object *name)
{
    const Scope *frame = frame_of(scope);
    /* A comprehension does not see the names of the class that it stands in. */
    bool scope_is_frame = scope == frame, hidden = frame->kind == SCOPE_CLASS && !scope_is_frame;
    for (; scope != (hidden ? frame : frame->parent); scope = scope->parent) {
        const Symbol *symbol = symbol_find(&scope->symbols->own, name);
        if (is_local(symbol))
            return (Resolved){symbol->binding, symbol->place};
        if (symbol && symbol->flags & SYMBOL_GLOBAL)
            return (Resolved){BINDING_GLOBAL};
    }
    const Symbol *claim = scope_is_frame ? claimed_by_class(frame, name) : NULL;
    const Symbol *outer = claim ? NULL : symbol_find(&frame->symbols->free, name);
    bool tries_class = scope_is_frame && frame->seen_class && !(claim && claim->flags & SYMBOL_GLOBAL);
    if (outer)
        return (Resolved){BINDING_FREE, outer->place, tries_class};
    return (Resolved){hidden || frame->kind == SCOPE_FUNCTION ? BINDING_GLOBAL : BINDING_NAMESPACE, 0, tries_class};
}

size_t scope_cell_place(const Scope *scope, Object *name)
{
    for (;; scope = scope->parent) {
        const Symbol *variable = offered_by(scope, name);
        if (variable)
            return variable->place;
        if (!scope->inlined)
            return symbol_find(&scope->symbols->free, name)->place;
    }
}
