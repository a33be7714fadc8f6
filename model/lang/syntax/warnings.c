/* What CPython's compiler accepts, but warns of. */
#include "lang/syntax/parser.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"

/* The type of a display or a literal, or NULL. */
static const char *evident_type(const Node *node)
{
    static const char *const names[NODE_MODULE] = {
        [NODE_TUPLE] = "tuple",     [NODE_LIST] = "list", [NODE_LIST_FOR] = "list", [NODE_DICT] = "dict",
        [NODE_DICT_FOR] = "dict",   [NODE_SET] = "set",   [NODE_SET_FOR] = "set",   [NODE_GENERATOR] = "generator",
        [NODE_LAMBDA] = "function", [NODE_JOINED] = "str"};
    return node->kind == NODE_CONSTANT ? type_name_of(node->value) : names[node->kind];
}

static bool is_literal(const Unit *unit, const Node *node)
{
    if (unit->vm->rules->warns_before_folding && (node->folded || node->kind == NODE_TUPLE))
        return node->kind == NODE_TUPLE || is_tuple(node->value);
    return node->kind == NODE_CONSTANT && !is_none(node->value) && !is_exact(node->value, TYPE_BOOL) &&
           !is_exact(node->value, TYPE_ELLIPSIS);
}

static void inspect_comparison(Unit *unit, const Node *node)
{
    const Node *left = node->left;
    for (size_t index = 0; index < node->items.count; index++) {
        const Node *link = node->items.items[index], *literal = is_literal(unit, left) ? left : link->left;
        bool is_negated = link->operation == RELATION_IS_NOT, names_type = unit->vm->rules->literal_warning_names_type;
        if ((is_negated || link->operation == RELATION_IS) && is_literal(unit, literal)) {
            unit_warn(unit, TYPE_SYNTAX_WARNING, STRETCH_OF(node), "\"%s\" with %s%s%s literal. Did you mean \"%s\"?",
                      is_negated ? "is not" : "is", names_type ? "'" : "a", names_type ? evident_type(literal) : "",
                      names_type ? "'" : "", is_negated ? "!=" : "==");
            return;
        }
        left = link->left;
    }
}

static bool is_evident_sequence(const Node *node)
{
    if (node->kind == NODE_CONSTANT)
        return is_exact(node->value, TYPE_STR) || is_exact(node->value, TYPE_BYTES) || is_tuple(node->value);
    return node->kind == NODE_TUPLE || node->kind == NODE_LIST || node->kind == NODE_LIST_FOR ||
           node->kind == NODE_JOINED;
}

static void inspect_subscript(Unit *unit, const Node *node)
{
    const char *type = evident_type(node->left), *index_type = evident_type(node->right);
    bool is_index =
        node->right->kind == NODE_CONSTANT && (is_int(node->right->value) || is_exact(node->right->value, TYPE_SLICE));
    if (type && !is_evident_sequence(node->left) && node->left->kind != NODE_DICT && node->left->kind != NODE_DICT_FOR)
        unit_warn(unit, TYPE_SYNTAX_WARNING, STRETCH_OF(node),
                  "'%s' object is not subscriptable; perhaps you missed a comma?", type);
    else if (is_evident_sequence(node->left) && index_type && !is_index)
        unit_warn(unit, TYPE_SYNTAX_WARNING, STRETCH_OF(node),
                  "%s indices must be integers or slices, not %s; perhaps you missed a comma?", type, index_type);
}

static void inspect_expression(Unit *unit, const Node *node)
{
    if (node->kind == NODE_COMPARE)
        inspect_comparison(unit, node);
    else if (node->kind == NODE_SUBSCRIPT)
        inspect_subscript(unit, node);
    else if (node->kind == NODE_CALL && node->left->kind != NODE_LAMBDA && evident_type(node->left))
        unit_warn(unit, TYPE_SYNTAX_WARNING, STRETCH_OF(node),
                  "'%s' object is not callable; perhaps you missed a comma?", evident_type(node->left));
}

static bool is_full_tuple(const Unit *unit, const Node *node)
{
    if (node->kind == NODE_CONSTANT)
        return unit->vm->rules->warns_of_asserted_constant && is_tuple(node->value) && sequence_length(node->value);
    return node->kind == NODE_TUPLE && node->items.count;
}

static void inspect(void *context, Node *node)
{
    Unit *unit = context;
    if (!node)
        return;
    check_stack(unit->vm->heap);
    if (node->kind == NODE_ASSERT && is_full_tuple(unit, node->left))
        unit_warn(unit, TYPE_SYNTAX_WARNING, STRETCH_OF(node), "assertion is always true, perhaps remove parentheses?");
    else if (unit->vm->rules->warns_of_odd_literals)
        inspect_expression(unit, node);
    node_each_child(node, inspect, unit);
}

typedef struct Exits {
    Unit *unit;
    bool returns, jumps; /* whether a `return`, or a `break` or a `continue`, would leave a `finally` block */
} Exits;

static void find_exits(void *context, Node *node);

static void find_exits_in(Exits exits, Nodes body)
{
    for (size_t index = 0; index < body.count; index++)
        find_exits(&exits, body.items[index]);
}

static void find_exits(void *context, Node *node)
{
    const Exits *exits = context;
    if (!node || node->kind < NODE_EXPRESSION)
        return;
    check_stack(exits->unit->vm->heap);
    bool is_jump = node->kind == NODE_BREAK || node->kind == NODE_CONTINUE,
         is_loop = node->kind == NODE_FOR || node->kind == NODE_WHILE;
    if (node->kind == NODE_RETURN ? exits->returns : is_jump && exits->jumps)
        unit_warn(exits->unit, TYPE_SYNTAX_WARNING, STRETCH_OF(node), "'%s' in a 'finally' block",
                  !is_jump                   ? "return"
                  : node->kind == NODE_BREAK ? "break"
                                             : "continue");
    Exits inside = node->kind == NODE_FUNCTION ? (Exits){exits->unit} : *exits;
    inside.jumps &= !is_loop;
    find_exits_in(inside, node->body);
    find_exits_in(*exits, node->items);
    find_exits_in(node->kind == NODE_TRY_FINALLY ? (Exits){exits->unit, true, true} : *exits, node->otherwise);
}

void give_warnings(Unit *unit)
{
    if (unit->source.library)
        return;
    if (unit->vm->rules->warns_of_leaving_finally)
        find_exits(&(Exits){unit}, unit->module);
    inspect(unit, unit->module);
}
