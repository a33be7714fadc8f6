/* Type parameters and the `type` statement. Each parameter becomes an assignment of what an intrinsic makes. */
#include "lang/syntax/parser.h"

#include "objects/text/text.h"

#include <string.h>

static Node *intrinsic_near(Parser *parser, const Node *near, Intrinsic intrinsic)
{
    Node *node = node_new(parser->unit, NODE_INTRINSIC, near->line, near->column);
    node->operation = (int)intrinsic;
    return node;
}

/* A NULL argument is None. */
static void add_argument(Parser *parser, Node *intrinsic, Node *argument)
{
    nodes_add(parser->unit, &intrinsic->items,
              argument ? argument : constant_near(parser, intrinsic, none(parser->vm)));
}

static Node *all_parameters(Parser *parser, const Node *near)
{
    Node *name = node_new(parser->unit, NODE_NAME, near->line, near->column);
    name->name = name->value = hold_name(parser, TYPE_PARAMETERS_NAME, strlen(TYPE_PARAMETERS_NAME));
    return name;
}

static void add_assignment(Parser *parser, Node *generic, Node *target, Node *value)
{
    Node *assignment = node_new(parser->unit, NODE_ASSIGN, target->line, target->column);
    nodes_add(parser->unit, &assignment->items, target);
    assignment->right = value;
    nodes_add(parser->unit, &generic->body, assignment);
}

/* NULL if it has none. */
static Node *parse_bound(Parser *parser, Intrinsic kind, Object *name)
{
    if (!at(parser, TOKEN_COLON))
        return NULL;
    const Token *colon = advance(parser);
    Node *bound = parse_expression(parser);
    bool is_choice = bound->kind == NODE_TUPLE;
    if (kind != INTRINSIC_TYPE_VARIABLE)
        reject(parser->unit, spanning(parser, colon, bound), "cannot use %s with %s",
               is_choice ? "constraints" : "bound",
               kind == INTRINSIC_TYPE_VARIABLE_TUPLE ? "TypeVarTuple" : "ParamSpec");
    return lazy_around(parser, bound, is_choice ? LAZY_CONSTRAINTS : LAZY_BOUND, retain(parser->vm, name));
}

static Node *parse_default(Parser *parser, Intrinsic kind, Object *name)
{
    if (!parser->grammar->type_parameters_have_defaults || !accept(parser, TOKEN_ASSIGN))
        return NULL;
    Node *value =
        kind == INTRINSIC_TYPE_VARIABLE_TUPLE ? parse_starred_or(parser, parse_expression) : parse_expression(parser);
    return lazy_around(parser, value, LAZY_DEFAULT, retain(parser->vm, name));
}

/* parameter: ['*' | '**'] NAME [':' expression] ['=' expression]. Returns its name. */
static Node *parse_type_parameter(Parser *parser, Node *generic, bool *has_default)
{
    Intrinsic kind = accept(parser, TOKEN_STAR)    ? INTRINSIC_TYPE_VARIABLE_TUPLE
                     : accept(parser, TOKEN_POWER) ? INTRINSIC_PARAMETER_SPECIFICATION
                                                   : INTRINSIC_TYPE_VARIABLE;
    Node *name = check_target(parser, parse_name(parser, NODE_NAME), TARGET_BOUND);
    Node *bound = parse_bound(parser, kind, name->value), *otherwise = parse_default(parser, kind, name->value);
    if (*has_default && !otherwise)
        reject(parser->unit, name, "non-default type parameter '%.200s' follows default type parameter",
               text_utf8(parser->vm, name->value, NULL));
    *has_default = otherwise != NULL;
    Node *made = intrinsic_near(parser, name, kind);
    add_argument(parser, made, constant_near(parser, name, retain(parser->vm, name->value)));
    add_argument(parser, made, bound && bound->operation == LAZY_BOUND ? bound : NULL);
    add_argument(parser, made, bound && bound->operation == LAZY_CONSTRAINTS ? bound : NULL);
    add_argument(parser, made, otherwise);
    add_assignment(parser, generic, name, made);
    return name;
}

/* A function may have no parameters of this kind, so its round bracket is what is missed. */
static _Noreturn void fail_in_brackets(Parser *parser, const Token *bracket)
{
    if (bracket[-2].kind == TOKEN_DEF)
        reject(parser->unit, bracket, "expected '('");
    fail_syntax(parser);
}

Node *parse_type_parameters(Parser *parser, Object *owner)
{
    Node *generic = node_here(parser, NODE_GENERIC), *names = node_here(parser, NODE_TUPLE);
    Map *seen = unit_map(parser->unit);
    generic->value = owner;
    const Token *bracket = advance(parser);
    if (at(parser, TOKEN_CLOSE_SQUARE) && parser->grammar->type_parameters_have_defaults)
        fail_with(parser, TYPE_SYNTAX_ERROR, "Type parameter list cannot be empty");
    if (at(parser, TOKEN_CLOSE_SQUARE))
        fail_in_brackets(parser, bracket);
    bool has_default = false;
    do {
        Node *name = parse_type_parameter(parser, generic, &has_default);
        if (map_place(parser->vm->heap, seen, (uintptr_t)name->name)->number++)
            reject(parser->unit, name, "duplicate type parameter '%.200s'", text_utf8(parser->vm, name->value, NULL));
        nodes_add(parser->unit, &names->items, name);
    } while (accept(parser, TOKEN_COMMA) && !at(parser, TOKEN_CLOSE_SQUARE));
    if (!accept(parser, TOKEN_CLOSE_SQUARE))
        fail_in_brackets(parser, bracket);
    add_assignment(parser, generic, all_parameters(parser, generic), names);
    return generic;
}

/* alias: 'type' NAME [parameters] '=' expression */
Node *parse_type_alias(Parser *parser)
{
    Node *node = node_here(parser, NODE_TYPE_ALIAS);
    advance(parser);
    node->left = check_target(parser, parse_name(parser, NODE_NAME), TARGET_BOUND);
    Object *name = node->left->value;
    if (at(parser, TOKEN_OPEN_SQUARE))
        node->generic = parse_type_parameters(parser, name);
    expect(parser, TOKEN_ASSIGN);
    node->right = intrinsic_near(parser, node, INTRINSIC_TYPE_ALIAS);
    add_argument(parser, node->right, constant_near(parser, node, retain(parser->vm, name)));
    add_argument(parser, node->right, node->generic ? all_parameters(parser, node) : NULL);
    add_argument(parser, node->right,
                 lazy_around(parser, parse_expression(parser), LAZY_ALIAS, retain(parser->vm, name)));
    return node;
}

/* Generic[...] goes after the other bases, and so before the keywords. */
void add_generic_base(Parser *parser, Node *class)
{
    if (!class->generic)
        return;
    Node *base = intrinsic_near(parser, class, INTRINSIC_GENERIC_BASE);
    add_argument(parser, base, all_parameters(parser, class));
    nodes_add(parser->unit, &class->items, base);
    Node **items = class->items.items;
    for (size_t index = class->items.count - 1; index > 0 && items[index - 1]->kind == NODE_KEYWORD; index--) {
        items[index] = items[index - 1];
        items[index - 1] = base;
    }
}
