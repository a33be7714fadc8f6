/* Statements that hold blocks. */
#include "lang/syntax/parser.h"

#include <stdio.h>

static _Noreturn void fail_unindented(Parser *parser, const Token *keyword)
{
    if (at(parser, TOKEN_END) && !parser->grammar->has_peg_parser && !parser->grammar->old_syntax)
        fail_syntax(parser);
    char message[LEXICAL_MESSAGE_BYTES] = "expected an indented block";
    if (parser->grammar->parser_explains && (keyword->kind == TOKEN_DEF || keyword->kind == TOKEN_CLASS))
        snprintf(message, sizeof message, "expected an indented block after %s definition on line %d",
                 keyword->kind == TOKEN_DEF ? "function" : "class",
                 source_text_number(parser->unit->text, keyword->line));
    else if (parser->grammar->parser_explains)
        snprintf(message, sizeof message, "expected an indented block after '%.*s' statement on line %d",
                 (int)keyword->length, keyword->text, source_text_number(parser->unit->text, keyword->line));
    fail_with(parser, TYPE_INDENTATION_ERROR, message);
}

/* block: ':' (simple_statements | NEWLINE INDENT statement+ DEDENT) */
static Nodes parse_block(Parser *parser, const Token *keyword)
{
    bool forced = keyword->kind == TOKEN_DEF || keyword->kind == TOKEN_TRY || keyword->kind == TOKEN_ELSE ||
                  keyword->kind == TOKEN_FINALLY;
    if (parser->grammar->parser_explains && !at(parser, TOKEN_COLON) && (forced || at(parser, TOKEN_NEWLINE)))
        fail_with(parser, TYPE_SYNTAX_ERROR, "expected ':'");
    expect(parser, TOKEN_COLON);
    parser->past_futures = true;
    Nodes body = {0};
    if (!accept(parser, TOKEN_NEWLINE)) {
        parse_simple_statements(parser, &body);
        return body;
    }
    if (!accept(parser, TOKEN_INDENT))
        fail_unindented(parser, keyword);
    while (!accept(parser, TOKEN_DEDENT))
        parse_statement(parser, &body);
    return body;
}

static Nodes parse_optional_block(Parser *parser, TokenKind keyword)
{
    return at(parser, keyword) ? parse_block(parser, advance(parser)) : (Nodes){0};
}

static Node *parse_test(Parser *parser)
{
    Node *test = parse_named(parser);
    if (!at(parser, TOKEN_ASSIGN) || !parser->grammar->parser_explains)
        return test;
    if (test->kind == NODE_NAME) {
        advance(parser);
        parse_bitwise(parser);
        fail_since(parser, STRETCH_OF(test), "invalid syntax. Maybe you meant '==' or ':=' instead of '='?");
    }
    reject(parser->unit, test, "cannot assign to %s here. Maybe you meant '==' instead of '='?",
           node_description(test, parser->grammar));
}

/* ('if' | 'elif' | 'while') named block [elif | 'else' block] */
static Node *parse_conditional(Parser *parser, NodeKind kind)
{
    check_stack(parser->vm->heap);
    Node *node = node_here(parser, kind);
    const Token *keyword = advance(parser);
    node->left = parse_test(parser);
    node->body = parse_block(parser, keyword);
    if (kind == NODE_IF && at(parser, TOKEN_ELIF))
        nodes_add(parser->unit, &node->otherwise, parse_conditional(parser, kind));
    else
        node->otherwise = parse_optional_block(parser, TOKEN_ELSE);
    return node;
}

/* for: 'for' targets 'in' expressions block ['else' block] */
static Node *parse_for(Parser *parser)
{
    Node *node = node_here(parser, NODE_FOR);
    const Token *keyword = advance(parser);
    node->left = parse_loop_target(parser);
    node->right = parse_expressions_if(parser, parser->grammar->has_peg_parser);
    node->body = parse_block(parser, keyword);
    node->otherwise = parse_optional_block(parser, TOKEN_ELSE);
    return node;
}

static void parse_caught(Parser *parser, Node *handler)
{
    const Rules *grammar = parser->grammar;
    if (grammar->old_syntax) {
        handler->left = parse_expression(parser);
        if (accept(parser, TOKEN_AS) || accept(parser, TOKEN_COMMA))
            handler->right = check_target(parser, parse_expression(parser), TARGET_BOUND);
        return;
    }
    handler->flag = grammar->has_exception_groups && accept(parser, TOKEN_STAR);
    if (handler->flag && at(parser, TOKEN_COLON))
        fail_with(parser, TYPE_SYNTAX_ERROR, "expected one or more exception types");
    if (at(parser, TOKEN_STAR))
        fail_syntax(parser);
    Node *caught = handler->left = grammar->parser_explains ? parse_expressions(parser) : parse_expression(parser);
    if (caught->kind == NODE_TUPLE && !caught->parenthesized &&
        (!grammar->has_bare_except_tuples || at(parser, TOKEN_AS))) {
        if (accept(parser, TOKEN_AS))
            expect(parser, TOKEN_NAME);
        fail_since(parser, STRETCH_OF(caught),
                   grammar->has_bare_except_tuples ? "multiple exception types must be parenthesized when using 'as'"
                                                   : "multiple exception types must be parenthesized");
    }
    if (accept(parser, TOKEN_AS))
        handler->right = check_target(parser, parse_name(parser, NODE_NAME), TARGET_BOUND);
}

/* handler: 'except' [expression ['as' NAME]] block */
static Node *parse_handler(Parser *parser, const Node *last_tried)
{
    Node *handler = node_here(parser, NODE_HANDLER);
    const Token *keyword = advance(parser);
    if (starts_expression(parser->token))
        parse_caught(parser, handler);
    handler->body = parse_block(parser, keyword);
    if (!handler->left && at(parser, TOKEN_EXCEPT))
        reject_late(parser->unit, parser->grammar->parser_explains ? spanning(parser, keyword, handler) : last_tried,
                    "default 'except:' must be last");
    return handler;
}

/* try: 'try' block (handler+ ['else' block] ['finally' block] | 'finally' block) */
static Node *parse_try(Parser *parser)
{
    Node *node = node_here(parser, NODE_TRY_EXCEPT);
    node->body = parse_block(parser, advance(parser));
    while (at(parser, TOKEN_EXCEPT)) {
        Node *handler = parse_handler(parser, node->body.count ? node->body.items[node->body.count - 1] : node);
        nodes_add(parser->unit, &node->items, handler);
        if (handler->flag != node->items.items[0]->flag)
            reject(parser->unit, handler, "cannot have both 'except' and 'except*' on the same 'try'");
    }
    if (node->items.count)
        node->otherwise = parse_optional_block(parser, TOKEN_ELSE);
    if (!at(parser, TOKEN_FINALLY)) {
        if (node->items.count)
            return node;
        if (parser->grammar->parser_explains)
            fail_with(parser, TYPE_SYNTAX_ERROR, "expected 'except' or 'finally' block");
        fail_syntax(parser);
    }
    Node *outer = node_new(parser->unit, NODE_TRY_FINALLY, node->line, node->column);
    if (node->items.count)
        nodes_add(parser->unit, &outer->body, node);
    else
        outer->body = node->body;
    outer->otherwise = parse_optional_block(parser, TOKEN_FINALLY);
    return outer;
}

/* Whether the bracket after `with` holds its items, and is not the start of an expression. */
static bool at_bracketed_items(const Parser *parser)
{
    if (!parser->grammar->has_peg_parser || !at(parser, TOKEN_OPEN_ROUND))
        return false;
    bool has_items = false;
    const Token *token = parser->token + 1;
    for (; token->depth > parser->token->depth && token->kind != TOKEN_ERROR; token++) {
        if (token->depth != parser->token->depth + 1)
            continue;
        if (token->kind == TOKEN_FOR || token->kind == TOKEN_YIELD || token->kind == TOKEN_WALRUS)
            return false;
        has_items = has_items || token->kind == TOKEN_AS || token->kind == TOKEN_COMMA;
    }
    return has_items && token->kind == TOKEN_CLOSE_ROUND && token[1].kind == TOKEN_COLON;
}

/* items: expression ['as' target] (',' items | block) */
static Node *parse_with_items(Parser *parser, const Token *keyword, bool bracketed, bool is_async)
{
    check_stack(parser->vm->heap);
    Node *node = node_new(parser->unit, NODE_WITH, keyword->line, keyword->column);
    node->is_async = is_async;
    node->left = parse_expression(parser);
    if (accept(parser, TOKEN_AS))
        node->right = check_target(parser, parse_bitwise(parser), TARGET_BOUND);
    if (parser->grammar->has_multiple_with && accept(parser, TOKEN_COMMA) && !at(parser, TOKEN_CLOSE_ROUND)) {
        nodes_add(parser->unit, &node->body, parse_with_items(parser, keyword, bracketed, is_async));
        return node;
    }
    if (bracketed)
        expect(parser, TOKEN_CLOSE_ROUND);
    node->body = parse_block(parser, keyword);
    return node;
}

static Node *parse_with(Parser *parser, bool is_async)
{
    const Token *keyword = advance(parser);
    return parse_with_items(parser, keyword, at_bracketed_items(parser) && advance(parser), is_async);
}

/* Passes `def` or `class`, and the name. */
static Node *begin_definition(Parser *parser, NodeKind kind)
{
    Node *node = node_here(parser, kind);
    advance(parser);
    node->left = check_target(parser, parse_name(parser, NODE_NAME), TARGET_BOUND);
    node->name = node->left->name;
    node->value = node->left->value;
    if (at(parser, TOKEN_OPEN_SQUARE) && parser->grammar->has_type_parameters)
        node->generic = parse_type_parameters(parser, node->value);
    return node;
}

/* function: 'def' NAME '(' parameters ')' ['->' annotation] block */
static Node *parse_function(Parser *parser)
{
    const Token *keyword = parser->token;
    Node *node = begin_definition(parser, NODE_FUNCTION);
    if (!at(parser, TOKEN_OPEN_ROUND) && parser->grammar->explains_definitions)
        fail_with(parser, TYPE_SYNTAX_ERROR, "expected '('");
    expect(parser, TOKEN_OPEN_ROUND);
    node->items = parse_parameters(parser, TOKEN_CLOSE_ROUND);
    gather_signature_annotations(parser, node, accept(parser, TOKEN_ARROW) ? parse_annotation(parser, false) : NULL);
    node->body = parse_block(parser, keyword);
    return node;
}

/* class: 'class' NAME ['(' arguments ')'] block */
static Node *parse_class(Parser *parser)
{
    const Token *keyword = parser->token;
    Node *node = begin_definition(parser, NODE_CLASS);
    if (accept(parser, TOKEN_OPEN_ROUND))
        node->items = parse_arguments(parser);
    if (parser->grammar->old_syntax &&
        (nodes_contain(node->items, NODE_KEYWORD) || nodes_contain(node->items, NODE_STARRED)))
        reject(parser->unit, node, "invalid syntax");
    if (node->items.count == 1 && node->items.items[0]->kind == NODE_GENERATOR && !node->items.items[0]->parenthesized)
        reject(parser->unit, node->items.items[0], "invalid syntax");
    Object *outer_name = parser->class_name;
    parser->class_name = node->value;
    node->body = parse_block(parser, keyword);
    parser->class_name = outer_name;
    add_generic_base(parser, node);
    defer_annotations(parser, node);
    return node;
}

/* async: 'async' (function | for | with) */
static Node *parse_async(Parser *parser)
{
    advance(parser);
    if (at(parser, TOKEN_WITH))
        return parse_with(parser, true);
    if (!at(parser, TOKEN_DEF) && !at(parser, TOKEN_FOR))
        fail_syntax(parser);
    Node *node = at(parser, TOKEN_DEF) ? parse_function(parser) : parse_for(parser);
    node->is_async = true;
    return node;
}

/* A dotted name, perhaps called. */
static bool is_plain_decorator(const Node *node)
{
    if (node->kind == NODE_CALL)
        node = node->left;
    while (node->kind == NODE_ATTRIBUTE)
        node = node->left;
    return node->kind == NODE_NAME && !node->parenthesized;
}

/* decorated: ('@' named NEWLINE)+ (function | class) */
static Node *parse_decorated(Parser *parser)
{
    Nodes decorators = {0};
    while (accept(parser, TOKEN_AT)) {
        Node *decorator = parse_named(parser);
        if (!parser->grammar->has_peg_parser && !is_plain_decorator(decorator))
            reject(parser->unit, decorator, "invalid syntax");
        nodes_add(parser->unit, &decorators, decorator);
        expect(parser, TOKEN_NEWLINE);
    }
    bool is_async = at(parser, TOKEN_ASYNC) && parser->token[1].kind == TOKEN_DEF && advance(parser);
    if (!at(parser, TOKEN_DEF) && !at(parser, TOKEN_CLASS))
        fail_syntax(parser);
    const Token *keyword = parser->token - is_async;
    Node *node = spanning(parser, keyword, at(parser, TOKEN_DEF) ? parse_function(parser) : parse_class(parser));
    node->is_async = is_async;
    node->otherwise = decorators;
    return node;
}

/* No other statement starts with `match` and ends its line with a colon. */
static bool at_match(const Parser *parser)
{
    const Token *token = parser->token;
    if (!parser->grammar->has_match_statement || !token_is(token, "match") || !starts_expression(token + 1))
        return false;
    while (token->kind != TOKEN_NEWLINE && token->kind != TOKEN_ERROR)
        token++;
    return token[-1].kind == TOKEN_COLON;
}

/* match: 'match' expressions ':' NEWLINE INDENT (case block)+ DEDENT */
static Node *parse_match(Parser *parser)
{
    Node *node = node_here(parser, NODE_MATCH), *last = NULL;
    const Token *keyword = advance(parser);
    node->left = parse_list_of(parser, parse_named);
    expect(parser, TOKEN_COLON);
    expect(parser, TOKEN_NEWLINE);
    if (!accept(parser, TOKEN_INDENT))
        fail_unindented(parser, keyword);
    do {
        keyword = parser->token;
        last = parse_case_header(parser, last);
        last->body = parse_block(parser, keyword);
        nodes_add(parser->unit, &node->items, last);
    } while (!accept(parser, TOKEN_DEDENT));
    return node;
}

/* NULL if the next statement is a simple one. */
static Node *parse_compound(Parser *parser)
{
    switch (parser->token->kind) {
    case TOKEN_IF:
        return parse_conditional(parser, NODE_IF);
    case TOKEN_WHILE:
        return parse_conditional(parser, NODE_WHILE);
    case TOKEN_FOR:
        return parse_for(parser);
    case TOKEN_TRY:
        return parse_try(parser);
    case TOKEN_WITH:
        return parse_with(parser, false);
    case TOKEN_DEF:
        return parse_function(parser);
    case TOKEN_CLASS:
        return parse_class(parser);
    case TOKEN_AT:
        return parse_decorated(parser);
    case TOKEN_ASYNC:
        return parse_async(parser);
    default:
        return at_match(parser) ? parse_match(parser) : NULL;
    }
}

void parse_statement(Parser *parser, Nodes *body)
{
    check_stack(parser->vm->heap);
    parser->vm->source_line = parser->token->line;
    const Token *first = parser->token;
    Node *compound = parse_compound(parser);
    if (compound)
        nodes_add(parser->unit, body, first->kind == TOKEN_AT ? compound : spanning(parser, first, compound));
    else
        parse_simple_statements(parser, body);
}
