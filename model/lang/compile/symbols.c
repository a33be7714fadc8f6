/* Walks the tree in the order that its code is written out, since that is the order of a frame's variables. */
#include "lang/compile/symbols.h"

#include "objects/text/text.h"

typedef struct Gatherer {
    Unit *unit;
    Scope *scope;
    size_t mentions;
    int iterable_depth; /* how many comprehensions' iterables are being walked */
} Gatherer;

Symbol *symbol_find(const SymbolTable *table, const Object *name)
{
    const MapEntry *entry = table->by_name ? map_find(table->by_name, (uintptr_t)name) : NULL;
    return entry ? entry->pointer : NULL;
}

Symbol *symbol_place(Unit *unit, SymbolTable *table, Object *name)
{
    if (!table->by_name)
        table->by_name = unit_map(unit);
    MapEntry *entry = map_place(unit->vm->heap, table->by_name, (uintptr_t)name);
    if (!entry->pointer) {
        Symbol *symbol = unit_allocate(unit, sizeof *symbol);
        *symbol = (Symbol){name, .next = table->first};
        entry->pointer = table->first = symbol;
    }
    return entry->pointer;
}

static const char *spelling(const Gatherer *gatherer, Object *name)
{
    return text_utf8(gatherer->unit->vm, name, NULL);
}

static Symbol *note(Gatherer *gatherer, Scope *scope, const Node *node, Object *name, unsigned flags)
{
    Symbol *symbol = symbol_place(gatherer->unit, &scope->symbols->own, name);
    symbol->flags |= flags;
    if (!symbol->node)
        symbol->node = node;
    if (!symbol->order && flags & (SYMBOL_USED | SYMBOL_BOUND))
        symbol->order = ++gatherer->mentions;
    return symbol;
}

static void enter_scope(Gatherer *gatherer, Node *owner, ScopeKind kind)
{
    Scope *scope = owner->scope = unit_allocate(gatherer->unit, sizeof(Scope));
    scope->kind = kind;
    scope->parent = gatherer->scope;
    scope->symbols = unit_allocate(gatherer->unit, sizeof(Symbols));
    scope->symbols->owner = owner;
    if (scope->parent) {
        scope->symbols->sibling = scope->parent->symbols->first_child;
        scope->parent->symbols->first_child = scope;
    }
    gatherer->scope = scope;
}

static void walk(void *context, Node *node);

static void walk_all(Gatherer *gatherer, Nodes nodes)
{
    for (size_t index = 0; index < nodes.count; index++)
        walk(gatherer, nodes.items[index]);
}

static void note_static_attribute(Gatherer *gatherer, const Node *target)
{
    if (target->left->kind != NODE_NAME || !text_is(target->left->name, "self"))
        return;
    Scope *scope = gatherer->scope->parent;
    for (; scope && scope->kind != SCOPE_CLASS; scope = scope->parent)
        charge(gatherer->unit->vm->heap, 1);
    if (scope)
        symbol_place(gatherer->unit, &scope->symbols->attributes, target->value);
}

static void bind(Gatherer *gatherer, Node *target, unsigned flags)
{
    if (!target)
        return;
    check_stack(gatherer->unit->vm->heap);
    if (target->kind == NODE_NAME) {
        note(gatherer, gatherer->scope, target, target->name, SYMBOL_BOUND | flags);
    } else if (target->kind == NODE_STARRED) {
        bind(gatherer, target->left, flags);
    } else if (target->kind == NODE_TUPLE || target->kind == NODE_LIST) {
        for (size_t index = 0; index < target->items.count; index++)
            bind(gatherer, target->items.items[index], flags);
    } else {
        if (target->kind == NODE_ATTRIBUTE && !(flags & SYMBOL_DELETED))
            note_static_attribute(gatherer, target);
        walk(gatherer, target);
    }
}

static void bind_all(Gatherer *gatherer, Nodes targets, unsigned flags)
{
    for (size_t index = 0; index < targets.count; index++)
        bind(gatherer, targets.items[index], flags);
}

static void bind_parameters(Gatherer *gatherer, Nodes parameters)
{
    static const ParameterKind frame_order[] = {PARAMETER_POSITIONAL_ONLY, PARAMETER_ORDINARY, PARAMETER_KEYWORD_ONLY,
                                                PARAMETER_REST, PARAMETER_KEYWORDS};
    for (size_t group = 0; group < COUNT_OF(frame_order); group++) {
        for (size_t index = 0; index < parameters.count; index++) {
            const Node *parameter = parameters.items[index];
            if (parameter->operation != (int)frame_order[group])
                continue;
            if (symbol_find(&gatherer->scope->symbols->own, parameter->name))
                reject(gatherer->unit, parameter, "duplicate %s '%.200s' in function definition",
                       gatherer->unit->grammar->parameter_noun, spelling(gatherer, parameter->name));
            note(gatherer, gatherer->scope, parameter, parameter->name, SYMBOL_BOUND | SYMBOL_PARAMETER);
        }
    }
    for (size_t index = 0; index < parameters.count; index++)
        bind(gatherer, parameters.items[index]->third, 0);
}

static void use_hidden_cell(Gatherer *gatherer, const Node *node, SpecialName which)
{
    Object *name = special_name(gatherer->unit->vm, which);
    if (gatherer->scope->seen_class)
        hidden_cell(gatherer->unit, (Scope *)gatherer->scope->seen_class, name);
    note(gatherer, gatherer->scope, node, name, SYMBOL_USED);
}

/* The scope of a NODE_LAZY or a NODE_GENERIC is a function's, except that it sees the names of a class around it. */
static void enter_annotation_scope(Gatherer *gatherer, Node *owner)
{
    const Scope *outer = gatherer->scope;
    enter_scope(gatherer, owner, SCOPE_FUNCTION);
    owner->scope->seen_class = outer->kind == SCOPE_CLASS ? outer : outer->seen_class;
    if (owner->scope->seen_class)
        use_hidden_cell(gatherer, owner, SPECIAL_classdict);
}

static void add_parameter(Gatherer *gatherer, const Node *node, const char *name)
{
    Unit *unit = gatherer->unit;
    gatherer->scope->parameter_count++;
    note(gatherer, gatherer->scope, node, unit_hold(unit, name_new(unit->vm, name)), SYMBOL_BOUND | SYMBOL_PARAMETER);
}

static void walk_lazy(Gatherer *gatherer, Node *node)
{
    enter_annotation_scope(gatherer, node);
    if (gatherer->unit->vm->rules->defers_annotations)
        add_parameter(gatherer, node, ".format");
    if (node->left->kind == NODE_ANNOTATIONS && node->left->operation)
        use_hidden_cell(gatherer, node, SPECIAL_conditional_annotations);
    walk(gatherer, node->left);
    gatherer->scope = node->scope->parent;
}

/* A generic function's defaults are worked out first, and passed in. */
static void enter_generic(Gatherer *gatherer, const Node *definition)
{
    Node *generic = definition->generic;
    if (!generic)
        return;
    enter_annotation_scope(gatherer, generic);
    if (definition->kind == NODE_FUNCTION) {
        add_parameter(gatherer, generic, ".defaults");
        add_parameter(gatherer, generic, ".kwdefaults");
    }
    walk_all(gatherer, generic->body);
}

static void walk_function(Gatherer *gatherer, Node *function)
{
    Scope *outer = gatherer->scope;
    Unit *unit = gatherer->unit;
    walk_all(gatherer, function->otherwise);
    for (size_t index = 0; index < function->items.count; index++)
        walk(gatherer, function->items.items[index]->left);
    /* CPython makes a scope for a method's annotations even if it has none. */
    if (function->kind == NODE_FUNCTION && outer->kind == SCOPE_CLASS && unit->vm->rules->defers_annotations &&
        !unit->source.library)
        hidden_cell(unit, outer, special_name(unit->vm, SPECIAL_classdict));
    enter_generic(gatherer, function);
    walk(gatherer, function->third);
    enter_scope(gatherer, function, SCOPE_FUNCTION);
    function->scope->awaits = function->is_async;
    bind_parameters(gatherer, function->items);
    if (function->kind == NODE_LAMBDA)
        walk(gatherer, function->left);
    walk_all(gatherer, function->body);
    gatherer->scope = outer;
    if (function->kind == NODE_FUNCTION)
        bind(gatherer, function->left, 0);
}

static void walk_class(Gatherer *gatherer, Node *class)
{
    Scope *outer = gatherer->scope;
    Unit *unit = gatherer->unit;
    walk_all(gatherer, class->otherwise);
    enter_generic(gatherer, class);
    walk_all(gatherer, class->items);
    enter_scope(gatherer, class, SCOPE_CLASS);
    if (class->generic)
        note(gatherer, class->scope, class, unit_hold(unit, name_new(unit->vm, TYPE_PARAMETERS_NAME)), SYMBOL_USED);
    walk_all(gatherer, class->body);
    walk(gatherer, class->third);
    gatherer->scope = outer;
    bind(gatherer, class->left, 0);
}

static void walk_type_alias(Gatherer *gatherer, Node *alias)
{
    Scope *outer = gatherer->scope;
    enter_generic(gatherer, alias);
    walk(gatherer, alias->right);
    gatherer->scope = outer;
    bind(gatherer, alias->left, 0);
}

/* `node` yields, awaits or assigns. */
static void reject_in_annotation_scope(const Gatherer *gatherer, const Node *node)
{
    static const char *const places[] = {[LAZY_ANNOTATIONS] = "an annotation",
                                         [LAZY_BOUND] = "a TypeVar bound",
                                         [LAZY_CONSTRAINTS] = "a TypeVar constraint",
                                         [LAZY_DEFAULT] = "a TypeVar default",
                                         [LAZY_ALIAS] = "a type alias"};
    Unit *unit = gatherer->unit;
    const Node *owner = gatherer->scope->symbols->owner;
    if (owner->kind != NODE_LAZY && owner->kind != NODE_GENERIC)
        return;
    bool as_bound = owner->operation == LAZY_CONSTRAINTS && !unit->grammar->scope_error_names_parameter_part;
    reject(unit, node, "%s cannot be used within %s", node_description(node, unit->grammar),
           owner->kind == NODE_GENERIC ? "the definition of a generic"
                                       : places[as_bound ? LAZY_BOUND : owner->operation]);
}

/* A comprehension that awaits is itself awaited, unless it is a generator expression. */
static void note_awaiting(Gatherer *gatherer, const Node *node, const char *what)
{
    Scope *scope = gatherer->scope;
    for (; is_comprehension(scope->symbols->owner); scope = scope->parent) {
        scope->awaits = true;
        if (scope->generator)
            return;
    }
    if (node->kind == NODE_AWAIT && scope->kind != SCOPE_FUNCTION)
        reject(gatherer->unit, node, "'await' outside function");
    if (!scope->awaits)
        reject(gatherer->unit, node, "%s async%s function", what, node->kind == NODE_CLAUSE ? "hronous" : "");
}

static void walk_iterable(Gatherer *gatherer, const Node *clause)
{
    gatherer->iterable_depth++;
    walk(gatherer, clause->right);
    gatherer->iterable_depth--;
}

static void enter_comprehension(Gatherer *gatherer, Node *node)
{
    Unit *unit = gatherer->unit;
    if (node->kind == NODE_LIST_FOR && unit->grammar->list_comprehensions_leak)
        return;
    enter_scope(gatherer, node, SCOPE_FUNCTION);
    node->scope->generator = node->kind == NODE_GENERATOR;
    node->scope->inlined = !node->scope->generator && unit->grammar->inlines_comprehensions;
    if (!node->scope->inlined)
        add_parameter(gatherer, node, ".0");
}

static void walk_comprehension(Gatherer *gatherer, Node *node)
{
    Scope *outer = gatherer->scope;
    walk_iterable(gatherer, node->items.items[0]);
    enter_comprehension(gatherer, node);
    for (size_t index = 0; index < node->items.count; index++) {
        Node *clause = node->items.items[index];
        if (index > 0)
            walk_iterable(gatherer, clause);
        if (clause->is_async)
            note_awaiting(gatherer, clause, "asynchronous comprehension outside of an");
        bind(gatherer, clause->left, 0);
        walk_all(gatherer, clause->items);
    }
    walk(gatherer, node->left);
    walk(gatherer, node->right);
    gatherer->scope = outer;
}

/* `:=` binds its name in the nearest scope that is not a comprehension. */
static void walk_named(Gatherer *gatherer, Node *node)
{
    Unit *unit = gatherer->unit;
    Object *name = node->left->name;
    reject_in_annotation_scope(gatherer, node);
    if (gatherer->iterable_depth)
        reject(unit, node, "assignment expression cannot be used in a comprehension iterable expression");
    walk(gatherer, node->right);
    Scope *scope = gatherer->scope;
    for (; is_comprehension(scope->symbols->owner); scope = scope->parent)
        if (note(gatherer, scope, node, name, SYMBOL_USED)->flags & SYMBOL_BOUND)
            reject(unit, node, "assignment expression cannot rebind comprehension iteration variable '%.200s'",
                   spelling(gatherer, name));
    bool reaches_out = scope != gatherer->scope;
    if (reaches_out && scope->kind == SCOPE_CLASS)
        reject(unit, node, "assignment expression within a comprehension cannot be used in a class body");
    note(gatherer, scope, node, name, SYMBOL_BOUND | (reaches_out && scope->kind == SCOPE_MODULE ? SYMBOL_GLOBAL : 0));
}

static void walk_yield(Gatherer *gatherer, Node *node)
{
    Unit *unit = gatherer->unit;
    const Node *owner = gatherer->scope->symbols->owner;
    reject_in_annotation_scope(gatherer, node);
    if (gatherer->scope->kind != SCOPE_FUNCTION)
        reject(unit, node, "'yield' outside function");
    if (is_comprehension(owner) && !unit->grammar->yields_in_comprehensions)
        reject(unit, node, "'yield' inside %s", node_description(owner, unit->grammar));
    if (is_comprehension(owner))
        unsupported(unit->vm->heap, "'yield' inside a %s", node_description(owner, unit->grammar));
    if (node->kind == NODE_YIELD_FROM && gatherer->scope->awaits)
        reject(unit, node, "'yield from' inside async function");
    gatherer->scope->generator = true;
    walk(gatherer, node->left);
}

static void check_declaration(Gatherer *gatherer, const Node *statement, const Symbol *symbol)
{
    Unit *unit = gatherer->unit;
    const char *keyword = statement->kind == NODE_GLOBAL ? "global" : "nonlocal";
    const char *name = spelling(gatherer, symbol->name);
    if (symbol->flags & SYMBOL_PARAMETER)
        reject(unit, statement, "name '%.200s' is %s and %s", name, unit->grammar->old_syntax ? "local" : "parameter",
               keyword);
    if (unit->grammar->old_syntax)
        return;
    if (symbol->flags & SYMBOL_USED)
        reject(unit, statement, "name '%.200s' is used prior to %s declaration", name, keyword);
    if (symbol->flags & SYMBOL_ANNOTATED)
        reject(unit, statement, "annotated name '%.200s' can't be %s", name, keyword);
    if (symbol->flags & SYMBOL_BOUND)
        reject(unit, statement, "name '%.200s' is assigned to before %s declaration", name, keyword);
    if (symbol->flags & SYMBOL_GLOBAL && symbol->flags & SYMBOL_NONLOCAL)
        reject(unit, statement, "name '%.200s' is nonlocal and global", name);
}

static void walk_declaration(Gatherer *gatherer, Node *node)
{
    bool global = node->kind == NODE_GLOBAL;
    if (!global && gatherer->scope->kind == SCOPE_MODULE)
        reject(gatherer->unit, node, "nonlocal declaration not allowed at module level");
    for (size_t index = 0; index < node->items.count; index++) {
        Object *name = node->items.items[index]->name;
        check_declaration(gatherer, node,
                          note(gatherer, gatherer->scope, node, name, global ? SYMBOL_GLOBAL : SYMBOL_NONLOCAL));
        if (global)
            note(gatherer, gatherer->unit->module->scope, node, name, SYMBOL_GLOBAL);
    }
    node->kind = NODE_PASS;
    node->items.count = 0;
}

static void walk_annotated(Gatherer *gatherer, Node *node)
{
    walk(gatherer, node->right);
    if (node->right)
        bind(gatherer, node->left, 0);
    else if (node->left->kind != NODE_NAME)
        walk(gatherer, node->left);
    if (node->flag) {
        const Symbol *symbol = note(gatherer, gatherer->scope, node, node->left->name, SYMBOL_ANNOTATED);
        if (gatherer->scope->kind != SCOPE_MODULE && symbol->flags & (SYMBOL_GLOBAL | SYMBOL_NONLOCAL))
            reject(gatherer->unit, node, "annotated name '%.200s' can't be %s", spelling(gatherer, symbol->name),
                   symbol->flags & SYMBOL_GLOBAL ? "global" : "nonlocal");
    }
    if (!gatherer->unit->vm->rules->defers_annotations)
        walk(gatherer, node->third);
}

static void walk_name(Gatherer *gatherer, const Node *node)
{
    Unit *unit = gatherer->unit;
    note(gatherer, gatherer->scope, node, node->name, SYMBOL_USED);
    if (gatherer->scope->kind == SCOPE_FUNCTION && !unit->grammar->old_syntax && text_is(node->name, "super"))
        note(gatherer, gatherer->scope, node, special_name(unit->vm, SPECIAL_class), SYMBOL_USED);
}

/* 2.x lets these add variables to a running function. */
static void check_unnamed_bindings(Gatherer *gatherer, const Node *node)
{
    Unit *unit = gatherer->unit;
    bool star = node->kind == NODE_IMPORT_FROM && !node->items.count;
    Stretch place = {node->end_line, node->end_column - 1, node->end_line, node->end_column};
    if (star && gatherer->scope->kind != SCOPE_MODULE && !unit->grammar->old_syntax)
        reject(unit, &place, "import * only allowed at module level");
    if (gatherer->scope->kind == SCOPE_FUNCTION && (star || (node->kind == NODE_EXEC && !node->right)))
        unsupported(unit->vm->heap, "%s inside a function", star ? "'import *'" : "'exec' without 'in'");
}

/* Statements that bind a target. False for any other node. */
static bool walk_binding(Gatherer *gatherer, Node *node)
{
    if (node->is_async)
        note_awaiting(gatherer, node, node->kind == NODE_FOR ? "'async for' outside" : "'async with' outside");
    switch (node->kind) {
    case NODE_ASSIGN:
    case NODE_DELETE:
        walk(gatherer, node->right);
        bind_all(gatherer, node->items, node->kind == NODE_DELETE ? SYMBOL_DELETED : 0);
        break;
    case NODE_AUGMENTED:
        if (node->left->kind == NODE_NAME)
            bind(gatherer, node->left, 0);
        else
            walk(gatherer, node->left);
        walk(gatherer, node->right);
        break;
    case NODE_FOR:
    case NODE_ALIAS:
        walk(gatherer, node->right);
        bind(gatherer, node->left, 0);
        break;
    case NODE_WITH:
    case NODE_HANDLER:
    case NODE_PATTERN_CAPTURE:
        walk(gatherer, node->left);
        bind(gatherer, node->right, 0);
        break;
    default:
        return false;
    }
    walk_all(gatherer, node->body);
    walk_all(gatherer, node->otherwise);
    return true;
}

static void walk(void *context, Node *node)
{
    Gatherer *gatherer = context;
    if (!node)
        return;
    gatherer->unit->vm->source_line = node->line;
    check_stack(gatherer->unit->vm->heap);
    switch (node->kind) {
    case NODE_NAME:
        return walk_name(gatherer, node);
    case NODE_NAMED:
        return walk_named(gatherer, node);
    case NODE_LAZY:
        return walk_lazy(gatherer, node);
    case NODE_TYPE_ALIAS:
        return walk_type_alias(gatherer, node);
    case NODE_AWAIT:
        reject_in_annotation_scope(gatherer, node);
        note_awaiting(gatherer, node, "'await' outside");
        return walk(gatherer, node->left);
    case NODE_PATTERN_MAPPING:
        walk_all(gatherer, node->items);
        return walk(gatherer, node->right);
    case NODE_YIELD:
    case NODE_YIELD_FROM:
        return walk_yield(gatherer, node);
    case NODE_FUNCTION:
    case NODE_LAMBDA:
        return walk_function(gatherer, node);
    case NODE_CLASS:
        return walk_class(gatherer, node);
    case NODE_GLOBAL:
    case NODE_NONLOCAL:
        return walk_declaration(gatherer, node);
    case NODE_ANNOTATED:
        return walk_annotated(gatherer, node);
    case NODE_TRY_EXCEPT:
        walk_all(gatherer, node->body);
        walk_all(gatherer, node->items);
        return walk_all(gatherer, node->otherwise);
    default:
        check_unnamed_bindings(gatherer, node);
        if (is_comprehension(node))
            walk_comprehension(gatherer, node);
        else if (!walk_binding(gatherer, node))
            node_each_child(node, walk, gatherer);
    }
}

void collect_symbols(Unit *unit)
{
    Gatherer gatherer = {unit};
    enter_scope(&gatherer, unit->module, SCOPE_MODULE);
    walk_all(&gatherer, unit->module->body);
    walk(&gatherer, unit->module->third);
}
