/* The stack that an expression needs. */
#include "lang/compile/fold.h"
#include "lang/compile/stack_depth.h"
#include "objects/sequence/sequence.h"

static bool is_long(const Gauge *gauge, size_t values)
{
    return values > (size_t)gauge->rules->longest_display;
}

static bool is_constant(const Node *node)
{
    return node->kind == NODE_CONSTANT;
}

static bool all_constant(const Gauge *gauge, Nodes items)
{
    for (size_t index = 0; index < items.count; index++)
        if (!is_constant(items.items[index]) && !is_constant_slice(gauge->rules, items.items[index]))
            return false;
    return true;
}

/* Each stays on the stack. Returns the new depth. */
static int64_t gauge_each(Gauge *gauge, Nodes items, int64_t below)
{
    for (size_t index = 0; index < items.count; index++)
        gauge_expression(gauge, items.items[index], below++);
    return below;
}

int64_t gauge_operands(Gauge *gauge, const Node *node, int64_t below)
{
    const Node *operands[] = {node->left, node->right, node->third};
    for (size_t index = 0; index < COUNT_OF(operands); index++)
        if (operands[index])
            gauge_expression(gauge, operands[index], below++);
    return below;
}

/* From the first star on, or from the start of a long display, items are added one by one. */
static void gauge_display(Gauge *gauge, Nodes items, bool is_tuple, int64_t below)
{
    if (all_constant(gauge, items) && (is_tuple || items.count > 2)) {
        reach(gauge, below + (is_tuple ? 1 : 2));
        return;
    }
    bool growing = is_long(gauge, items.count);
    for (size_t index = 0; index < items.count; index++) {
        growing = growing || items.items[index]->kind == NODE_STARRED;
        gauge_expression(gauge, items.items[index], below + (growing ? 1 : (int64_t)index));
    }
}

/* A NODE_PAIR or a NODE_KEYWORD that is not `**`. */
static bool has_key(const Node *entry)
{
    return entry->kind == NODE_PAIR ? entry->left != NULL : entry->name != NULL;
}

static const Node *value_of(const Node *entry)
{
    return entry->kind == NODE_PAIR ? entry->right : entry->left;
}

static void gauge_keyed(Gauge *gauge, Nodes entries, int64_t below)
{
    bool growing = is_long(gauge, 2 * entries.count);
    bool key_tuple = gauge->rules->dict_display_has_key_tuple && entries.count > 1 && !growing;
    for (size_t index = 0; index < entries.count; index++)
        key_tuple =
            key_tuple && (entries.items[index]->kind == NODE_KEYWORD || is_constant(entries.items[index]->left));
    for (size_t index = 0; index < entries.count; index++) {
        const Node *entry = entries.items[index];
        int64_t depth = below + (growing ? 1 : (int64_t)index * (key_tuple ? 1 : 2));
        if (entry->kind == NODE_PAIR)
            gauge_expression(gauge, entry->left, depth);
        gauge_expression(gauge, value_of(entry), depth + !key_tuple);
    }
    if (key_tuple)
        reach(gauge, below + (int64_t)entries.count + 1);
}

static void gauge_dict(Gauge *gauge, Nodes entries, int64_t below)
{
    gauge->certain = gauge->certain && !is_long(gauge, 2 * entries.count);
    for (size_t start = 0, end; start < entries.count; start = end) {
        for (end = start; end < entries.count && has_key(entries.items[end]);)
            end++;
        if (end > start)
            gauge_keyed(gauge, (Nodes){entries.items + start, end - start}, below + (start > 0));
        else
            gauge_expression(gauge, value_of(entries.items[end++]), below + 1);
    }
}

static void gauge_call(Gauge *gauge, const Node *call, int64_t below)
{
    Nodes all = call->items, positional = all;
    bool unpacks = nodes_contain(all, NODE_STARRED);
    for (; positional.count && all.items[positional.count - 1]->kind == NODE_KEYWORD; positional.count--)
        unpacks = unpacks || !has_key(all.items[positional.count - 1]);
    Nodes keywords = {all.items + positional.count, all.count - positional.count};
    bool is_method = call->left->kind == NODE_ATTRIBUTE && !unpacks;
    gauge_expression(gauge, call->left, below + (!is_method && gauge->rules->placeholder_precedes_callable));
    below += is_method ? gauge->rules->method_slots : gauge->rules->callee_slots;
    if (!unpacks && !is_long(gauge, positional.count + 2 * keywords.count)) {
        reach(gauge, gauge_each(gauge, all, below) + (keywords.count && gauge->rules->pushes_keyword_names));
        return;
    }
    if (positional.count == 1 && positional.items[0]->kind == NODE_STARRED)
        gauge_expression(gauge, positional.items[0], below);
    else
        gauge_display(gauge, positional, true, below);
    reach(gauge, below + 1 + gauge->rules->star_calls_push_keywords);
    gauge_dict(gauge, keywords, below + 1);
}

/* The bounds of a slice, with None for a missing start or stop. Returns the new depth. */
static int64_t gauge_bounds(Gauge *gauge, const Node *slice, int64_t below)
{
    const Node *bounds[] = {slice->left, slice->right, slice->third};
    if (is_constant_slice(gauge->rules, slice))
        return below + 1;
    for (size_t index = 0; index < COUNT_OF(bounds); index++)
        gauge_expression(gauge, bounds[index], below + (int64_t)index);
    reach(gauge, below + 2);
    return below + 2 + (slice->third != NULL);
}

int64_t gauge_place(Gauge *gauge, const Node *node, int64_t below)
{
    if (node->kind == NODE_NAME)
        return below;
    bool apart = node->right && node->right->kind == NODE_SLICE && !node->right->third;
    int64_t depth = gauge_operands(gauge, node, below);
    return apart && gauge->rules->has_slice_instructions ? gauge_bounds(gauge, node->right, below + 1) : depth;
}

void gauge_target(Gauge *gauge, const Node *target, int64_t depth)
{
    check_stack(gauge->vm->heap);
    reach(gauge, depth);
    if (target->kind == NODE_STARRED)
        gauge_target(gauge, target->left, depth);
    else if (target->kind != NODE_TUPLE && target->kind != NODE_LIST)
        gauge_place(gauge, target, depth);
    for (size_t index = 0; index < target->items.count; index++)
        gauge_target(gauge, target->items.items[index], depth - 1 + (int64_t)(target->items.count - index));
}

static bool is_none_test(const Node *node)
{
    const Node *link = node->kind == NODE_COMPARE && node->items.count == 1 ? node->items.items[0] : NULL;
    return link && (link->operation == RELATION_IS || link->operation == RELATION_IS_NOT) && is_constant(link->left) &&
           is_none(link->left->value);
}

void gauge_test(Gauge *gauge, const Node *test, int64_t below)
{
    check_stack(gauge->vm->heap);
    if (is_constant(test)) {
        gauge->certain = false; /* the code that it rules out is dropped */
    } else if (test->kind == NODE_NOT) {
        gauge_test(gauge, test->left, below);
    } else if (test->kind == NODE_AND || test->kind == NODE_OR) {
        for (size_t index = 0; index < test->items.count; index++)
            gauge_test(gauge, test->items.items[index], below);
    } else if (test->kind == NODE_CONDITIONAL) {
        gauge_test(gauge, test->left, below);
        gauge_test(gauge, test->right, below);
        gauge_test(gauge, test->third, below);
    } else {
        gauge_expression(gauge, is_none_test(test) ? test->left : test, below);
    }
}

static void gauge_short_circuit(Gauge *gauge, const Node *node, int64_t below)
{
    for (size_t index = 0; index < node->items.count; index++) {
        gauge->certain = gauge->certain && !(is_constant(node->items.items[index]) && index + 1 < node->items.count);
        gauge_expression(gauge, node->items.items[index], below);
    }
    reach(gauge, below + 1 + gauge->rules->short_circuit_copies);
}

/* `for x in [y]` in a comprehension may become an assignment. */
static bool has_one_item(const Node *iterable)
{
    if (is_constant(iterable))
        return is_tuple(iterable->value) && sequence_length(iterable->value) == 1;
    return iterable->kind == NODE_TUPLE && iterable->items.count == 1;
}

void gauge_clauses(Gauge *gauge, const Node *node, int64_t below)
{
    for (size_t index = 0; index < node->items.count; index++) {
        const Node *clause = node->items.items[index];
        if (index > 0)
            gauge_expression(gauge, clause->right, below);
        if ((index > 0 || !node->scope || node->scope->inlined) && has_one_item(clause->right))
            gauge->certain = false;
        below += gauge->rules->loop_slots;
        gauge_target(gauge, clause->left, below + 1);
        for (size_t condition = 0; condition < clause->items.count; condition++)
            gauge_test(gauge, clause->items.items[condition], below);
    }
    gauge_operands(gauge, node, below);
}

/* The code, on top of any defaults and closure. */
static void gauge_closure(Gauge *gauge, const Scope *scope, int64_t below)
{
    int64_t cells = 0;
    for (size_t place = 0; place < scope->variable_count; place++)
        cells += scope->variables[place].binding == BINDING_FREE;
    reach(gauge, below + larger(cells, 1 + (cells > 0)));
}

static void gauge_comprehension(Gauge *gauge, const Node *node, int64_t below)
{
    if (!node->scope) { /* a 2.x list comprehension */
        gauge_expression(gauge, node->items.items[0]->right, below + 1);
        gauge_clauses(gauge, node, below + 1);
        return;
    }
    bool inlined = node->scope->inlined;
    gauge_expression(gauge, node->items.items[0]->right, below + !inlined);
    if (!inlined) {
        gauge_closure(gauge, node->scope, below);
        return;
    }
    /* The old values of its variables are saved under the result. An outer one saves those of an inner one too. */
    gauge->certain = gauge->certain && gauge->comprehension_depth == 0;
    gauge->comprehension_depth++;
    gauge_clauses(gauge, node, below + (int64_t)node->scope->place_count + 1);
    gauge->comprehension_depth--;
}

void gauge_function(Gauge *gauge, const Node *node, int64_t below)
{
    below = gauge_each(gauge, node->otherwise, below);
    int64_t defaults = 0;
    bool constant = true;
    for (size_t index = 0; index < node->items.count; index++) {
        const Node *parameter = node->items.items[index];
        if (parameter->left && parameter->operation == PARAMETER_KEYWORD_ONLY)
            gauge->certain = false;
        if (parameter->left) {
            constant = constant && is_constant(parameter->left);
            gauge_expression(gauge, parameter->left, below + (constant ? 0 : defaults));
            defaults++;
        }
    }
    gauge->certain = gauge->certain && !node->third && !node->generic;
    gauge_closure(gauge, node->scope, below + (defaults > 0));
}

void gauge_expression(Gauge *gauge, const Node *node, int64_t below)
{
    if (!node)
        return;
    check_stack(gauge->vm->heap);
    reach(gauge, below + 1);
    switch (node->kind) {
    case NODE_SLICE:
        gauge_bounds(gauge, node, below);
        break;
    case NODE_CALL:
        gauge_call(gauge, node, below);
        break;
    case NODE_AND:
    case NODE_OR:
        gauge_short_circuit(gauge, node, below);
        break;
    case NODE_COMPARE:
        gauge_expression(gauge, node->left, below);
        for (size_t index = 0; index < node->items.count; index++)
            gauge_expression(gauge, node->items.items[index], below + 1);
        reach(gauge, below + 2 + (node->items.count > 1));
        break;
    case NODE_CONDITIONAL:
        gauge_test(gauge, node->left, below);
        gauge_expression(gauge, node->right, below);
        gauge_expression(gauge, node->third, below);
        break;
    case NODE_NAMED:
        gauge_expression(gauge, node->right, below);
        reach(gauge, below + 2);
        break;
    case NODE_TUPLE:
    case NODE_LIST:
    case NODE_SET:
        gauge_display(gauge, node->items, node->kind == NODE_TUPLE, below);
        break;
    case NODE_DICT:
        gauge_dict(gauge, node->items, below);
        break;
    case NODE_LAMBDA:
        gauge_function(gauge, node, below);
        break;
    case NODE_JOINED:
        gauge->certain = gauge->certain && !is_long(gauge, node->items.count);
        gauge_each(gauge, node->items, below);
        break;
    default:
        if (node->kind == NODE_YIELD_FROM || node->kind == NODE_AWAIT)
            reach(gauge, below + gauge->rules->yield_from_slots);
        if (is_comprehension(node) && node->scope && node->scope->awaits)
            gauge->certain = false;
        if (is_comprehension(node))
            gauge_comprehension(gauge, node, below);
        else
            gauge_operands(gauge, node, below);
    }
}
