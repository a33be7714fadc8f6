#include "lang/syntax/unparse.h"

#include "objects/core/protocol.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

#include <math.h>

/* How tightly each kind of expression binds. An operand that binds less tightly than its place asks gets brackets. */
typedef enum Level {
    LEVEL_TUPLE,
    LEVEL_TEST,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_BITWISE,
    LEVEL_XOR,
    LEVEL_BITWISE_AND,
    LEVEL_SHIFT,
    LEVEL_SUM,
    LEVEL_TERM,
    LEVEL_FACTOR,
    LEVEL_POWER,
    LEVEL_AWAIT,
    LEVEL_ATOM,
} Level;

static Level level_of(const Node *node)
{
    static const Level of_operator[BINARY_COUNT] = {
        [BINARY_OR] = LEVEL_BITWISE,       [BINARY_XOR] = LEVEL_XOR,           [BINARY_AND] = LEVEL_BITWISE_AND,
        [BINARY_LEFT_SHIFT] = LEVEL_SHIFT, [BINARY_RIGHT_SHIFT] = LEVEL_SHIFT, [BINARY_ADD] = LEVEL_SUM,
        [BINARY_SUBTRACT] = LEVEL_SUM,     [BINARY_POWER] = LEVEL_POWER,
    };
    static const Level of_kind[NODE_MODULE] = {
        [NODE_CONDITIONAL] = LEVEL_TEST, [NODE_LAMBDA] = LEVEL_TEST, [NODE_OR] = LEVEL_OR,
        [NODE_AND] = LEVEL_AND,          [NODE_NOT] = LEVEL_NOT,     [NODE_COMPARE] = LEVEL_COMPARISON,
        [NODE_UNARY] = LEVEL_FACTOR,
    };
    if (node->kind == NODE_BINARY)
        return of_operator[node->operation] ? of_operator[node->operation] : LEVEL_TERM;
    if (node->kind == NODE_TUPLE && node->items.count)
        return LEVEL_TUPLE;
    return of_kind[node->kind] ? of_kind[node->kind] : LEVEL_ATOM;
}

static void write_at(TextBuilder *text, const Node *node, Level place);

/* Nothing, if there is no node. */
static void write_after(TextBuilder *text, const char *prefix, const Node *node, Level place)
{
    if (!node)
        return;
    builder_add(text, prefix);
    write_at(text, node, place);
}

static void write_all(TextBuilder *text, Nodes nodes, const char *separator, Level place)
{
    for (size_t index = 0; index < nodes.count; index++)
        write_after(text, index ? separator : "", nodes.items[index], place);
}

static void write_constant(TextBuilder *text, Object *value)
{
    if (is_float(value) && isinf(float_value(value)))
        builder_add(text, "1e309");
    else if (value == text->vm->world->ellipsis)
        builder_add(text, "...");
    else if (!builder_add_repr(text, value))
        unsupported(text->vm->heap, "this constant in an annotation");
}

static void write_binary(TextBuilder *text, const Node *node)
{
    bool from_right = node->operation == BINARY_POWER;
    write_at(text, node->left, level_of(node) + from_right);
    builder_add(text, " ");
    builder_add(text, from_right ? "**" : binary_symbols[node->operation]);
    write_after(text, " ", node->right, level_of(node) + !from_right);
}

static void write_comparison(TextBuilder *text, const Node *link)
{
    static const char *const relations[] = {"is", "is not", "in", "not in"};
    builder_add(text, link->operation < RELATION_IS ? comparison_symbols[link->operation]
                                                    : relations[link->operation - RELATION_IS]);
    write_after(text, " ", link->left, LEVEL_BITWISE);
}

static void write_bracketed(TextBuilder *text, const Node *node, const char *opening, const char *closing)
{
    builder_add(text, opening);
    write_after(text, "", node->left, LEVEL_TEST);
    write_after(text, ": ", node->right, LEVEL_TEST);
    write_all(text, node->items, is_comprehension(node) ? "" : ", ", LEVEL_TEST);
    builder_add(text, closing);
}

static void write_call(TextBuilder *text, const Node *node)
{
    bool bare = node->items.count == 1 && node->items.items[0]->kind == NODE_GENERATOR;
    write_at(text, node->left, LEVEL_ATOM);
    builder_add(text, bare ? "" : "(");
    write_all(text, node->items, ", ", LEVEL_TEST);
    builder_add(text, bare ? "" : ")");
}

static void write_parameters(TextBuilder *text, Nodes parameters)
{
    for (size_t index = 0; index < parameters.count; index++) {
        const Node *parameter = parameters.items[index];
        int kind = parameter->operation, before = index ? parameters.items[index - 1]->operation : PARAMETER_ORDINARY;
        builder_add(text, index ? ", " : kind <= PARAMETER_ORDINARY ? " " : "");
        builder_add(text, kind == PARAMETER_KEYWORD_ONLY && before < PARAMETER_REST ? "*, " : "");
        builder_add(text, kind == PARAMETER_REST ? "*" : kind == PARAMETER_KEYWORDS ? "**" : "");
        builder_add_text(text, parameter->name);
        write_after(text, "=", parameter->left, LEVEL_TEST);
        bool is_last = index + 1 == parameters.count || parameters.items[index + 1]->operation != kind;
        builder_add(text, kind == PARAMETER_POSITIONAL_ONLY && is_last ? ", /" : "");
    }
}

/* What is no expression by itself. False for any other node. */
static bool write_part(TextBuilder *text, const Node *node)
{
    switch (node->kind) {
    case NODE_STARRED:
        write_after(text, "*", node->left, LEVEL_BITWISE);
        return true;
    case NODE_KEYWORD:
        if (node->value)
            builder_add_text(text, node->value);
        write_after(text, node->value ? "=" : "**", node->left, LEVEL_TEST);
        return true;
    case NODE_PAIR:
        write_after(text, "", node->left, LEVEL_TEST);
        write_after(text, node->left ? ": " : "**", node->right, node->left ? LEVEL_TEST : LEVEL_BITWISE);
        return true;
    case NODE_SLICE:
        write_after(text, "", node->left, LEVEL_TEST);
        builder_add(text, ":");
        write_after(text, "", node->right, LEVEL_TEST);
        write_after(text, ":", node->third, LEVEL_TEST);
        return true;
    case NODE_CLAUSE:
        write_after(text, node->is_async ? " async for " : " for ", node->left, LEVEL_TUPLE);
        write_after(text, " in ", node->right, LEVEL_OR);
        builder_add(text, node->items.count ? " if " : "");
        write_all(text, node->items, " if ", LEVEL_OR);
        return true;
    case NODE_COMPARISON:
        write_comparison(text, node);
        return true;
    default:
        return false;
    }
}

/* False for any other node. */
static bool write_operation(TextBuilder *text, const Node *node)
{
    switch (node->kind) {
    case NODE_UNARY:
        write_after(text,
                    node->operation == UNARY_NEGATIVE   ? "-"
                    : node->operation == UNARY_POSITIVE ? "+"
                                                        : "~",
                    node->left, LEVEL_FACTOR);
        return true;
    case NODE_NOT:
        write_after(text, "not ", node->left, LEVEL_NOT);
        return true;
    case NODE_BINARY:
        write_binary(text, node);
        return true;
    case NODE_AND:
    case NODE_OR:
        write_all(text, node->items, node->kind == NODE_AND ? " and " : " or ", level_of(node) + 1);
        return true;
    case NODE_COMPARE:
        write_at(text, node->left, LEVEL_BITWISE);
        builder_add(text, " ");
        write_all(text, node->items, " ", LEVEL_TUPLE);
        return true;
    case NODE_CONDITIONAL:
        write_at(text, node->right, LEVEL_OR);
        write_after(text, " if ", node->left, LEVEL_OR);
        write_after(text, " else ", node->third, LEVEL_TEST);
        return true;
    case NODE_LAMBDA:
        builder_add(text, "lambda");
        write_parameters(text, node->items);
        write_after(text, ": ", node->left, LEVEL_TEST);
        return true;
    default:
        return false;
    }
}

static void write_primary(TextBuilder *text, const Node *node)
{
    switch (node->kind) {
    case NODE_CONSTANT:
        return write_constant(text, node->value);
    case NODE_NAME:
        return builder_add_text(text, node->value);
    case NODE_ATTRIBUTE:
        write_at(text, node->left, LEVEL_ATOM);
        builder_add(text, node->left->kind == NODE_CONSTANT && is_exact(node->left->value, TYPE_INT) ? " ." : ".");
        return builder_add_text(text, node->value);
    case NODE_SUBSCRIPT:
        write_at(text, node->left, LEVEL_ATOM);
        write_after(text, "[", node->right, LEVEL_TUPLE);
        return builder_add(text, "]");
    case NODE_CALL:
        return write_call(text, node);
    case NODE_TUPLE:
        return write_bracketed(text, node, "", !node->items.count ? "()" : node->items.count == 1 ? "," : "");
    case NODE_GENERATOR:
        return write_bracketed(text, node, "(", ")");
    case NODE_LIST:
    case NODE_LIST_FOR:
        return write_bracketed(text, node, "[", "]");
    case NODE_SET:
    case NODE_SET_FOR:
    case NODE_DICT:
    case NODE_DICT_FOR:
        return write_bracketed(text, node, "{", "}");
    default:
        unsupported(text->vm->heap, "this expression in an annotation that is kept as text");
    }
}

static void write_at(TextBuilder *text, const Node *node, Level place)
{
    check_stack(text->vm->heap);
    bool bracketed = level_of(node) < place;
    builder_add(text, bracketed ? "(" : "");
    if (!write_part(text, node) && !write_operation(text, node))
        write_primary(text, node);
    builder_add(text, bracketed ? ")" : "");
}

Object *unparse(Vm *vm, const Node *expression)
{
    TEXT_BUILDER(text, KIND_STR);
    write_at(&text, expression, LEVEL_TEST);
    return builder_finish(&text);
}
