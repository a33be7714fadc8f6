#include "lang/syntax/tree.h"

#include "objects/number/number.h"

void node_each_child(Node *node, void (*action)(void *context, Node *child), void *context)
{
    Node *singles[] = {node->generic, node->left, node->right, node->third};
    for (size_t index = 0; index < COUNT_OF(singles); index++)
        if (singles[index])
            action(context, singles[index]);
    Nodes lists[] = {node->items, node->body, node->otherwise};
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (size_t index = 0; index < lists[list].count; index++)
            action(context, lists[list].items[index]);
}

bool nodes_contain(Nodes nodes, NodeKind kind)
{
    for (size_t index = 0; index < nodes.count; index++)
        if (nodes.items[index]->kind == kind)
            return true;
    return false;
}

bool is_exchange(const Node *statement)
{
    if (statement->kind != NODE_ASSIGN || statement->items.count != 1)
        return false;
    const Node *target = statement->items.items[0], *value = statement->right;
    size_t count = value->items.count;
    return (target->kind == NODE_TUPLE || target->kind == NODE_LIST) && value->kind == NODE_TUPLE &&
           target->items.count == count && (count == 2 || count == 3) && !nodes_contain(target->items, NODE_STARRED) &&
           !nodes_contain(value->items, NODE_STARRED);
}

static const char *constant_description(const Object *value, const Rules *grammar)
{
    if (is_exact(value, TYPE_ELLIPSIS))
        return grammar->parser_explains ? "ellipsis" : "Ellipsis";
    if (!is_none(value) && !is_exact(value, TYPE_BOOL))
        return "literal";
    if (!grammar->tokenizer_explains && !grammar->old_syntax)
        return "keyword";
    return is_none(value) ? "None" : int_value(value) ? "True" : "False";
}

const char *node_description(const Node *node, const Rules *grammar)
{
    static const char *const descriptions[NODE_MODULE + 1] = {
        [NODE_NAME] = "name",
        [NODE_ATTRIBUTE] = "attribute",
        [NODE_SUBSCRIPT] = "subscript",
        [NODE_STARRED] = "starred",
        [NODE_CALL] = "function call",
        [NODE_REPR] = "repr",
        [NODE_COMPARE] = "comparison",
        [NODE_CONDITIONAL] = "conditional expression",
        [NODE_NAMED] = "named expression",
        [NODE_TUPLE] = "tuple",
        [NODE_LIST] = "list",
        [NODE_LIST_FOR] = "list comprehension",
        [NODE_SET_FOR] = "set comprehension",
        [NODE_DICT_FOR] = "dict comprehension",
        [NODE_GENERATOR] = "generator expression",
        [NODE_LAMBDA] = "lambda",
        [NODE_YIELD] = "yield expression",
        [NODE_AWAIT] = "await expression",
        [NODE_YIELD_FROM] = "yield expression",
    };
    switch (node->kind) {
    case NODE_CONSTANT:
        return constant_description(node->value, grammar);
    case NODE_SET:
        return grammar->tokenizer_explains ? "set display" : "literal";
    case NODE_DICT:
        return grammar->parser_explains ? "dict literal" : grammar->tokenizer_explains ? "dict display" : "literal";
    case NODE_INTRINSIC:
        return "t-string expression";
    case NODE_JOINED:
        return grammar->tokenizer_explains ? "f-string expression" : "literal";
    default:
        return descriptions[node->kind]   ? descriptions[node->kind]
               : grammar->parser_explains ? "expression"
                                          : "operator";
    }
}
