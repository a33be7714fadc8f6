#include "lang/compile/fold.h"

#include "lang/compile/constant_table.h"
#include "lang/compile/constants.h"
#include "lang/compile/scope.h"
#include "objects/mapping/set.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

typedef struct Folder {
    Unit *unit;
    Vm *vm;
    const Rules *rules;
    Map *literals;  /* of this code object, where they are merged before anything is folded */
    Nodes *results; /* of this code object, where it is folded as a whole once its literals have been met */
} Folder;

static bool is_constant(const Node *node)
{
    return node->kind == NODE_CONSTANT;
}

static bool can_fold(const Folder *folder, Node *node, Nodes operands)
{
    bool folded_late = false;
    for (size_t index = 0; index < operands.count; index++) {
        const Node *operand = operands.items[index];
        if (!is_constant(operand)) {
            node->unfolded = operand->unfolded;
            return false;
        }
        folded_late |= index > 0 && operand->folded && folder->rules->folds_in_peephole;
    }
    if (folded_late)
        node->unfolded = "on this release an operand that was itself folded must come first.";
    return !folded_late;
}

/* Takes `value`. It is NULL if computing it raised an exception, which is then left to happen at run time. */
static void become_constant(Folder *folder, Node *node, Object *value, Nodes operands)
{
    Unit *unit = folder->unit;
    if (!value) {
        replace(folder->vm, &folder->vm->exception, NULL);
        return;
    }
    (folder->rules->folds_in_tree ? unit_hold : unit_hold_while_compiling)(unit, mark_constant(value));
    if (folder->rules->folds_in_peephole && !is_shared(value)) {
        MapEntry *entry = map_place(folder->vm->heap, &unit->operands, (uintptr_t)value);
        if (!entry->pointer) /* an operation may give back an earlier result */
            entry->pointer = unit_allocate(unit, sizeof(Nodes));
        for (size_t index = 0; index < operands.count; index++)
            nodes_add(unit, entry->pointer, operands.items[index]);
    }
    trace_constant(folder->vm, value, CONSTANT_FOLDED);
    Object *first = operands.count ? first_literal_of(operands.items[0]) : NULL;
    *node = (Node){NODE_CONSTANT, node->line, node->column, .folded = true, .value = value, .first_literal = first};
    if (folder->results)
        nodes_add(unit, folder->results, node);
}

static void fold_unary(Folder *folder, Node *node)
{
    if (!is_constant(node->left))
        return;
    Vm *vm = folder->vm;
    Object *operand = node->left->value, *result;
    bool peephole = folder->rules->folds_in_peephole;
    if (node->kind == NODE_REPR) {
        result = object_repr(vm, operand);
    } else if (node->kind == NODE_NOT) {
        /* Once folding has left the tree, truth is taken in a pass that comes before the others. */
        bool skipped = peephole || (node->left->folded && !folder->rules->folds_in_tree);
        result = skipped ? NULL : boolean(vm, object_truth(vm, operand) == TRUTH_NO);
    } else {
        bool skipped = peephole && (node->operation == UNARY_POSITIVE ||
                                    (node->operation == UNARY_NEGATIVE && object_truth(vm, operand) != TRUTH_YES));
        result = skipped ? NULL : object_unary(vm, operand, (UnaryOperator)node->operation);
    }
    become_constant(folder, node, result, (Nodes){&node->left, 1});
}

/* A binary operator or a subscript. */
static void fold_pair(Folder *folder, Node *node)
{
    Vm *vm = folder->vm;
    Nodes operands = {(Node *[]){node->left, node->right}, 2};
    if (!can_fold(folder, node, operands))
        return;
    Object *left = node->left->value, *right = node->right->value, *result = NULL;
    bool peephole = folder->rules->folds_in_peephole;
    if (node->kind == NODE_BINARY &&
        !(node->unfolded = fold_obstacle(vm, left, right, (BinaryOperator)node->operation)))
        result = object_binary(vm, left, right, (BinaryOperator)node->operation);
    else if (node->kind == NODE_SUBSCRIPT && (!peephole || !is_str(left) || folder->rules->folds_unicode_items))
        result = object_get_item(vm, left, right);
    if (result && peephole && (node->unfolded = fold_result_obstacle(result)))
        replace(vm, &result, NULL);
    become_constant(folder, node, result, operands);
}

static bool is_literal_or_absent(const Node *node)
{
    return !node || (is_constant(node) && !node->folded);
}

bool is_constant_slice(const Rules *rules, const Node *node)
{
    return rules->folds_slices && node->kind == NODE_SLICE && is_literal_or_absent(node->left) &&
           is_literal_or_absent(node->right) && is_literal_or_absent(node->third);
}

static Object *bound_of(const Node *node)
{
    return node ? node->value : NULL;
}

static void fold_slice(Folder *folder, Node *node)
{
    Vm *vm = folder->vm;
    const Node *bounds = node->right;
    if (!is_constant(node->left) || !is_constant_slice(folder->rules, bounds))
        return;
    HELD(slice, slice_new(vm, bound_of(bounds->left), bound_of(bounds->right), bound_of(bounds->third)));
    become_constant(folder, node, object_get_item(vm, node->left->value, slice), (Nodes){&node->left, 1});
}

static Object *tuple_of(Vm *vm, Nodes items)
{
    Object *tuple = tuple_new(vm, (int64_t)items.count);
    for (size_t index = 0; index < items.count; index++)
        as_tuple(tuple)->items[index] = retain(vm, items.items[index]->value);
    return tuple;
}

static void fold_tuple(Folder *folder, Node *node)
{
    if (can_fold(folder, node, node->items))
        become_constant(folder, node, tuple_of(folder->vm, node->items), node->items);
}

/* A display that is only searched or iterated over need not be mutable. */
static void freeze_display(Folder *folder, Node *node)
{
    Vm *vm = folder->vm;
    if (node->items.count > (size_t)folder->rules->longest_frozen_display)
        return;
    if (node->kind == NODE_LIST) {
        if (folder->rules->iterates_lists_as_tuples && !nodes_contain(node->items, NODE_STARRED))
            node->kind = NODE_TUPLE;
        fold_tuple(folder, node);
    } else if (node->kind == NODE_SET && !folder->rules->folds_in_peephole && can_fold(folder, node, node->items)) {
        HELD(members, tuple_of(vm, node->items));
        become_constant(folder, node, frozenset_new(vm, members), node->items);
    }
}

static void fold(void *context, Node *node);

static void fold_all(Folder *folder, Nodes nodes)
{
    for (size_t index = 0; index < nodes.count; index++)
        fold(folder, nodes.items[index]);
}

/* Folds what a target computes, but not the target itself: `() = x` and `"ab"[0] = x` stay as they are. */
static void fold_target(void *context, Node *target)
{
    Folder *folder = context;
    if (!target)
        return;
    check_stack(folder->vm->heap);
    bool unpacks = target->kind == NODE_TUPLE || target->kind == NODE_LIST || target->kind == NODE_STARRED;
    node_each_child(target, unpacks ? fold_target : fold, folder);
}

static void fold_loop_header(Folder *folder, Node *loop)
{
    fold(folder, loop->right);
    if (!folder->rules->folds_in_peephole)
        freeze_display(folder, loop->right);
    fold_target(folder, loop->left);
}

static void fold_comprehension(Folder *outer, Folder *inner, Node *node)
{
    for (size_t index = 0; index < node->items.count; index++) {
        Node *clause = node->items.items[index];
        fold_loop_header(index == 0 ? outer : inner, clause);
        fold_all(inner, clause->items);
    }
    fold(inner, node->left);
    fold(inner, node->right);
}

/* Defaults, bases, decorators and the first iterable belong to the code object around this one. */
static void fold_definition(Folder *outer, Folder *inner, Node *node)
{
    fold_all(outer, node->otherwise);
    fold_all(outer, node->items);
    fold(outer, node->generic);
    if (node->kind == NODE_FUNCTION)
        fold(outer, node->third);
    if (node->kind == NODE_LAMBDA || node->kind == NODE_LAZY)
        fold(inner, node->left);
    fold_all(inner, node->body);
    if (node->kind == NODE_CLASS)
        fold(inner, node->third);
}

/* An inner code object is finished first, so a literal that comes after it merges with what it has folded. */
static void fold_scope(Folder *outer, Node *node)
{
    Folder inner = *outer;
    Nodes results = {0};
    inner.literals = outer->literals ? unit_map(outer->unit) : NULL;
    if (!outer->literals && !outer->rules->folds_in_tree && !node->scope->inlined)
        inner.results = &results;
    (is_comprehension(node) ? fold_comprehension : fold_definition)(outer, &inner, node);
    for (size_t index = 0; index < results.count; index++)
        constants_announce(outer->unit, results.items[index]->value);
}

static void fold_children(Folder *folder, Node *node)
{
    switch (node->kind) {
    case NODE_ASSIGN:
    case NODE_DELETE:
        if (folder->rules->exchanges_precede_folding && is_exchange(node))
            fold_all(folder, node->right->items);
        else
            fold(folder, node->right);
        for (size_t index = 0; index < node->items.count; index++)
            fold_target(folder, node->items.items[index]);
        return;
    case NODE_AUGMENTED:
    case NODE_ANNOTATED:
        fold_target(folder, node->left);
        fold(folder, node->right);
        fold(folder, node->third);
        return;
    case NODE_FOR:
    case NODE_CLAUSE:
        fold_loop_header(folder, node);
        break;
    case NODE_WITH:
    case NODE_HANDLER:
        fold(folder, node->left);
        fold_target(folder, node->right);
        break;
    default:
        node_each_child(node, fold, folder);
        return;
    }
    fold_all(folder, node->items);
    fold_all(folder, node->body);
    fold_all(folder, node->otherwise);
}

static void merge_literal(Folder *folder, Node *literal)
{
    ConstantEntry *entry = constant_place(folder->unit, folder->literals, literal->value);
    if (!entry->value)
        entry->value = literal->value;
    literal->value = entry->value;
}

static void fold_node(Folder *folder, Node *node)
{
    const Node *last = node->items.count ? node->items.items[node->items.count - 1] : NULL;
    switch (node->kind) {
    case NODE_CONSTANT:
        if (folder->literals)
            merge_literal(folder, node);
        else if (!folder->rules->folds_in_tree) /* then a code object's literals come before its folded results */
            constants_announce(folder->unit, node->value);
        break;
    case NODE_NAME:
        if (!folder->rules->folds_in_peephole && text_is(node->name, "__debug__"))
            become_constant(folder, node, boolean(folder->vm, true), (Nodes){0});
        break;
    case NODE_UNARY:
    case NODE_NOT:
    case NODE_REPR:
        fold_unary(folder, node);
        break;
    case NODE_BINARY:
    case NODE_SUBSCRIPT:
        (node->right->kind == NODE_SLICE ? fold_slice : fold_pair)(folder, node);
        break;
    case NODE_TUPLE:
        fold_tuple(folder, node);
        break;
    case NODE_COMPARE:
        if (last && (last->operation == RELATION_IN || last->operation == RELATION_NOT_IN))
            freeze_display(folder, last->left);
        break;
    default:
        break;
    }
}

/* The rewrite is done on the tree, and so sees folded operands only where folding is too. */
static void try_percent_format(Folder *folder, Node *node, bool after_folding)
{
    if (node->kind == NODE_BINARY && node->operation == BINARY_MODULO && folder->rules->rewrites_percent_format &&
        after_folding == folder->rules->folds_in_tree)
        rewrite_percent_format(folder->unit, node);
}

static void fold(void *context, Node *node)
{
    Folder *folder = context;
    if (!node)
        return;
    folder->vm->source_line = node->line;
    check_stack(folder->vm->heap);
    if (node->scope) {
        fold_scope(folder, node);
        return;
    }
    try_percent_format(folder, node, false);
    fold_children(folder, node);
    fold_node(folder, node);
    try_percent_format(folder, node, true);
}

void fold_constants(Unit *unit)
{
    const Rules *rules = unit->vm->rules;
    Folder folder = {unit, unit->vm, rules, rules->folds_in_peephole ? unit_map(unit) : NULL};
    /* By the time of the peephole optimizer, the compiler has made many short tuples of its own. */
    for (int length = 1; length <= 2 && rules->folds_in_peephole; length++)
        freelist_unsettle(unit->vm->heap, (FreelistId)(FREELIST_TUPLE + length - 1));
    fold_all(&folder, unit->module->body);
    fold(&folder, unit->module->third);
}

void fold_expression(Unit *unit, Node *expression)
{
    fold(&(Folder){unit, unit->vm, unit->vm->rules}, expression);
}
