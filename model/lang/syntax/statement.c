/* Statements that hold no block. */
#include "lang/syntax/parser.h"

#include "objects/text/text.h"

/* Passes the keyword that starts it. */
static Node *begin(Parser *parser, NodeKind kind)
{
    Node *node = node_here(parser, kind);
    advance(parser);
    return node;
}

static Node *parse_after(Parser *parser, TokenKind separator)
{
    return accept(parser, separator) ? parse_expression(parser) : NULL;
}

/* annotated: target ':' annotation ['=' value] */
static Node *finish_annotated(Parser *parser, Node *target)
{
    Node *node = node_around(parser, NODE_ANNOTATED, target);
    node->flag = target->kind == NODE_NAME && !target->parenthesized;
    node->third = parse_annotation(parser, false);
    if (target->kind == NODE_TUPLE || target->kind == NODE_LIST)
        reject(parser->unit, target, "only single target (not %s) can be annotated",
               node_description(target, parser->grammar));
    if (target->kind != NODE_NAME && target->kind != NODE_ATTRIBUTE && target->kind != NODE_SUBSCRIPT)
        reject(parser->unit, target, "illegal target for annotation");
    check_target(parser, target, TARGET_BOUND);
    if (accept(parser, TOKEN_ASSIGN))
        node->right =
            parser->grammar->returns_bare_stars ? parse_yield_or_expressions(parser) : parse_expression(parser);
    if (node->third)
        return node;
    Node *plain = node_new(parser->unit, node->right ? NODE_ASSIGN : NODE_PASS, node->line, node->column);
    plain->right = node->right;
    if (plain->right)
        nodes_add(parser->unit, &plain->items, target);
    return plain;
}

/* assignment: (targets '=')+ value */
static Node *finish_assignment(Parser *parser, Node *first)
{
    Node *node = node_new(parser->unit, NODE_ASSIGN, first->line, first->column);
    for (node->right = first; accept(parser, TOKEN_ASSIGN); node->right = parse_yield_or_expressions(parser)) {
        nodes_add(parser->unit, &node->items, node->right);
        parser->right_side = parser->token;
    }
    for (size_t index = 0; index < node->items.count; index++)
        check_target(parser, node->items.items[index], node->items.count == 1 ? TARGET_ASSIGNED : TARGET_BOUND);
    return node;
}

static Node *finish_augmented(Parser *parser, Node *target)
{
    check_augmented_target(parser, target);
    Node *node = node_around(parser, NODE_AUGMENTED, target);
    node->operation = (int)binary_operator(parser, (TokenKind)advance(parser)->detail);
    node->right = parse_yield_or_expressions(parser);
    return node;
}

/* Python 2's `print x` or `exec x`, given to Python 3. */
static void reject_old_statement(Parser *parser, const Token *keyword)
{
    bool is_print = token_is(keyword, "print");
    if (parser->grammar->old_syntax || !(is_print || token_is(keyword, "exec")))
        return;
    const char *name = is_print ? "print" : "exec";
    if (parser->grammar->parser_explains) {
        const Node *whole = spanning(parser, keyword, parse_expressions(parser));
        reject(parser->unit, whole, "Missing parentheses in call to '%s'. Did you mean %s(...)?", name, name);
    }
    if (!is_print)
        fail_with(parser, TYPE_SYNTAX_ERROR, "Missing parentheses in call to 'exec'");
    const char *start = keyword->text + keyword->length;
    while (*start == ' ')
        start++;
    int length = 0;
    while (length < LEXICAL_MESSAGE_BYTES && start[length] != '\n' && start[length] != ';')
        length++;
    unit_fail(parser->unit, TYPE_SYNTAX_ERROR, STAGE_PARSER, STRETCH_OF(parser->token),
              "Missing parentheses in call to 'print'. Did you mean print(%.*s%s)?", length, start,
              start[length - 1] == ',' ? " end=\" \"" : "");
}

static Node *parse_expression_statement(Parser *parser)
{
    const Token *first = parser->token;
    Node *node = parse_yield_or_expressions(parser);
    if (at(parser, TOKEN_ASSIGN))
        return finish_assignment(parser, node);
    if (at(parser, TOKEN_AUGMENTED))
        return finish_augmented(parser, node);
    if (!parser->grammar->old_syntax && accept(parser, TOKEN_COLON))
        return finish_annotated(parser, node);
    if (parser->token == first + 1 && starts_expression(parser->token))
        reject_old_statement(parser, first);
    Node *statement = node_new(parser->unit, NODE_EXPRESSION, first->line, first->column);
    statement->left = node;
    return statement;
}

/* print: 'print' ['>>' expression] (expression ',')* [expression] */
static Node *parse_print(Parser *parser)
{
    Node *node = begin(parser, NODE_PRINT);
    node->left = parse_after(parser, TOKEN_RIGHT_SHIFT);
    if (node->left ? !accept(parser, TOKEN_COMMA) : !starts_expression(parser->token))
        return node;
    do {
        nodes_add(parser->unit, &node->items, parse_expression(parser));
        node->flag = accept(parser, TOKEN_COMMA);
    } while (node->flag && starts_expression(parser->token));
    return node;
}

/* exec: 'exec' bitwise ['in' expression [',' expression]], or the same operands as a tuple */
static Node *parse_exec(Parser *parser)
{
    Node *node = begin(parser, NODE_EXEC);
    node->left = parse_bitwise(parser);
    node->right = parse_after(parser, TOKEN_IN);
    Nodes operands = node->left->items;
    if (node->right) {
        node->third = parse_after(parser, TOKEN_COMMA);
    } else if (node->left->kind == NODE_TUPLE && (operands.count == 2 || operands.count == 3)) {
        node->left = operands.items[0];
        node->right = operands.items[1];
        node->third = operands.count == 3 ? operands.items[2] : NULL;
    }
    return node;
}

/* raise: 'raise' [expression ['from' expression]], or on 2.x up to three expressions */
static Node *parse_raise(Parser *parser)
{
    Node *node = begin(parser, NODE_RAISE);
    if (!starts_expression(parser->token))
        return node;
    node->left = parse_expression(parser);
    node->right = parse_after(parser, parser->grammar->old_syntax ? TOKEN_COMMA : TOKEN_FROM);
    node->flag = node->right && parser->grammar->old_syntax;
    if (node->flag)
        node->third = parse_after(parser, TOKEN_COMMA);
    return node;
}

static Node *parse_delete(Parser *parser)
{
    Node *node = begin(parser, NODE_DELETE);
    do
        nodes_add(parser->unit, &node->items,
                  check_target(parser, parse_starred_or(parser, parse_bitwise), TARGET_DELETED));
    while (accept(parser, TOKEN_COMMA) && starts_expression(parser->token));
    return node;
}

static Node *parse_declaration(Parser *parser, NodeKind kind)
{
    Node *node = begin(parser, kind);
    do
        nodes_add(parser->unit, &node->items, parse_name(parser, NODE_NAME));
    while (accept(parser, TOKEN_COMMA));
    return node;
}

static Node *parse_return(Parser *parser)
{
    Node *node = begin(parser, NODE_RETURN);
    if (starts_expression(parser->token))
        node->left = parse_expressions_if(parser, parser->grammar->returns_bare_stars);
    return node;
}

static Node *parse_assert(Parser *parser)
{
    Node *node = begin(parser, NODE_ASSERT);
    node->left = parse_expression(parser);
    node->right = parse_after(parser, TOKEN_COMMA);
    return node;
}

static Node *parse_without_keyword(Parser *parser)
{
    const Token *token = parser->token;
    if (parser->grammar->has_type_parameters && token_is(token, "type") && token[1].kind == TOKEN_NAME)
        return parse_type_alias(parser);
    if (parser->grammar->has_lazy_imports && token_is(token, "lazy") &&
        (token[1].kind == TOKEN_IMPORT || token[1].kind == TOKEN_FROM))
        unsupported(parser->vm->heap, "lazy imports");
    return parse_expression_statement(parser);
}

static Node *parse_simple_statement(Parser *parser)
{
    switch (parser->token->kind) {
    case TOKEN_PASS:
        return begin(parser, NODE_PASS);
    case TOKEN_BREAK:
        return begin(parser, NODE_BREAK);
    case TOKEN_CONTINUE:
        return begin(parser, NODE_CONTINUE);
    case TOKEN_RETURN:
        return parse_return(parser);
    case TOKEN_RAISE:
        return parse_raise(parser);
    case TOKEN_ASSERT:
        return parse_assert(parser);
    case TOKEN_DEL:
        return parse_delete(parser);
    case TOKEN_GLOBAL:
        return parse_declaration(parser, NODE_GLOBAL);
    case TOKEN_NONLOCAL:
        return parse_declaration(parser, NODE_NONLOCAL);
    case TOKEN_IMPORT:
        return parse_import(parser);
    case TOKEN_FROM:
        return parse_import_from(parser);
    case TOKEN_PRINT:
        return parse_print(parser);
    case TOKEN_EXEC:
        return parse_exec(parser);
    default:
        return parse_without_keyword(parser);
    }
}

static bool may_precede_future(Parser *parser, const Node *statement, bool is_first)
{
    if (statement->kind == NODE_IMPORT_FROM)
        return statement->name && text_is(statement->name, "__future__");
    return is_first && statement->kind == NODE_EXPRESSION && statement->left->kind == NODE_CONSTANT &&
           is_string(parser->vm, statement->left->value);
}

/* simple_statements: simple (';' simple)* [';'] NEWLINE */
void parse_simple_statements(Parser *parser, Nodes *body)
{
    do {
        const Token *first = parser->token;
        Node *statement = spanning(parser, first, parse_simple_statement(parser));
        parser->past_futures = parser->past_futures || !may_precede_future(parser, statement, body->count == 0);
        nodes_add(parser->unit, body, statement);
    } while (accept(parser, TOKEN_SEMICOLON) && !at(parser, TOKEN_NEWLINE));
    expect(parser, TOKEN_NEWLINE);
}
