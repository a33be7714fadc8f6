/* The stack that a function's statements need. */
#include "lang/compile/stack_depth.h"

enum {
    CLEANUP_SLOTS = 4, /* where a handler's own failure is dealt with */
    WITH_CLEANUP_SLOTS = 5,
};

static bool gauge_statement(Gauge *gauge, const Node *node, int64_t below);

/* These return whether the code after them can be reached. Code that cannot is dropped, and needs no stack. */
static bool gauge_body(Gauge *gauge, Nodes body, int64_t below)
{
    for (size_t index = 0; index < body.count; index++)
        if (!gauge_statement(gauge, body.items[index], below))
            return false;
    return true;
}

/* TRUTH_ERROR unless the test is a constant by the time that jumps are decided. A `not` needs no folding. */
static Truth gauge_header(Gauge *gauge, const Node *test, int64_t below)
{
    if (test->kind == NODE_CONSTANT &&
        (!test->folded || gauge->rules->folds_in_tree || is_exact(test->value, TYPE_BOOL)))
        return object_truth(gauge->vm, test->value);
    gauge_test(gauge, test, below);
    return TRUTH_ERROR;
}

static bool gauge_if(Gauge *gauge, const Node *node, int64_t below)
{
    Truth known = gauge_header(gauge, node->left, below);
    bool after_body = known != TRUTH_NO && gauge_body(gauge, node->body, below);
    bool after_else = known != TRUTH_YES && gauge_body(gauge, node->otherwise, below);
    return after_body || after_else;
}

static bool gauge_loop(Gauge *gauge, const Node *node, int64_t below)
{
    Truth known = TRUTH_ERROR;
    int64_t inside = below;
    if (node->kind == NODE_WHILE) {
        known = gauge_header(gauge, node->left, below);
    } else {
        inside += gauge->rules->loop_slots;
        gauge_expression(gauge, node->right, below);
        gauge_target(gauge, node->left, inside + 1);
    }
    bool outer_breaks = gauge->loop_breaks;
    gauge->loop_breaks = false;
    if (known != TRUTH_NO)
        gauge_body(gauge, node->body, inside);
    bool breaks = gauge->loop_breaks;
    gauge->loop_breaks = outer_breaks;
    return (known != TRUTH_YES && gauge_body(gauge, node->otherwise, below)) || breaks;
}

/* A handler runs above the exception that was being handled before, and its test above the new one too. */
static bool gauge_try(Gauge *gauge, const Node *node, int64_t below)
{
    reach(gauge, below + CLEANUP_SLOTS);
    gauge->certain = gauge->certain && !(node->items.count && node->items.items[0]->flag);
    bool goes_on = gauge_body(gauge, node->body, below);
    if (node->kind == NODE_TRY_FINALLY)
        return gauge_body(gauge, node->otherwise, below + 2) && goes_on;
    goes_on = goes_on && gauge_body(gauge, node->otherwise, below);
    for (size_t index = 0; index < node->items.count; index++) {
        gauge_expression(gauge, node->items.items[index]->left, below + 2);
        goes_on = gauge_body(gauge, node->items.items[index]->body, below + 1) || goes_on;
    }
    return goes_on;
}

static void gauge_with(Gauge *gauge, const Node *node, int64_t below)
{
    int64_t inside = below + gauge->rules->with_slots;
    gauge_expression(gauge, node->left, below);
    if (node->right)
        gauge_target(gauge, node->right, inside + 1);
    gauge_body(gauge, node->body, inside);
    reach(gauge, inside + WITH_CLEANUP_SLOTS);
}

static void gauge_assignment(Gauge *gauge, const Node *node, int64_t below)
{
    if (node->kind == NODE_AUGMENTED) {
        int64_t depth = gauge_place(gauge, node->left, below);
        reach(gauge, below + 2 * (depth - below));
        gauge_expression(gauge, node->right, depth + 1);
        return;
    }
    int64_t depth = below + (node->right != NULL);
    gauge_expression(gauge, node->right, below);
    if (node->left)
        gauge_target(gauge, node->left, depth);
    for (size_t index = 0; index < node->items.count; index++)
        gauge_target(gauge, node->items.items[index], depth + (node->right && index + 1 < node->items.count));
}

static bool gauge_statement(Gauge *gauge, const Node *node, int64_t below)
{
    check_stack(gauge->vm->heap);
    gauge->certain = gauge->certain && (!node->is_async || node->kind == NODE_FUNCTION);
    switch (node->kind) {
    case NODE_IF:
        return gauge_if(gauge, node, below);
    case NODE_FOR:
    case NODE_WHILE:
        return gauge_loop(gauge, node, below);
    case NODE_TRY_EXCEPT:
    case NODE_TRY_FINALLY:
        return gauge_try(gauge, node, below);
    case NODE_WITH:
        gauge_with(gauge, node, below);
        return true;
    case NODE_ASSIGN:
    case NODE_AUGMENTED:
    case NODE_ANNOTATED:
    case NODE_DELETE:
        gauge_assignment(gauge, node, below);
        return true;
    case NODE_ASSERT:
        gauge_test(gauge, node->left, below);
        gauge_expression(gauge, node->right, below + 1);
        return true;
    case NODE_IMPORT:
    case NODE_IMPORT_FROM:
        reach(gauge, below + 2);
        return true;
    case NODE_FUNCTION:
        gauge_function(gauge, node, below);
        return true;
    case NODE_CLASS:
    case NODE_MATCH:
    case NODE_TYPE_ALIAS:
        gauge->certain = false;
        return true;
    default:
        gauge->loop_breaks = gauge->loop_breaks || node->kind == NODE_BREAK;
        gauge_operands(gauge, node, below);
        return node->kind == NODE_EXPRESSION || node->kind == NODE_PASS;
    }
}

int real_stack_depth(Unit *unit, const Node *function, bool *certain)
{
    const Rules *rules = unit->vm->rules;
    /* A lambda has no handler for StopIteration. */
    bool resumes = (function->scope->generator || function->scope->awaits) && function->kind != NODE_LAMBDA;
    Gauge gauge = {unit->vm, rules, resumes ? rules->least_generator_stack : 1,
                   .certain = !function->scope->awaits || function->is_async};
    bool unpacks = is_comprehension(function) && (!function->left || function->left->kind == NODE_STARRED);
    if (unpacks || function->kind == NODE_LAZY || function->kind == NODE_GENERIC) {
        gauge.certain = false;
    } else if (function->kind == NODE_GENERATOR) {
        /* The StopIteration handler's slots lie above an iterator that was made before the generator was. */
        reach(&gauge, rules->generator_makes_iterator ? rules->loop_slots + rules->least_generator_stack : 0);
        gauge_clauses(&gauge, function, 0);
    } else if (is_comprehension(function)) {
        gauge_clauses(&gauge, function, 1);
    } else if (function->kind == NODE_LAMBDA) {
        gauge_expression(&gauge, function->left, 0);
    } else {
        gauge_body(&gauge, function->body, 0);
    }
    *certain = gauge.certain;
    return (int)gauge.deepest;
}
