/* The parser's entry, its errors, and names. */
#include "lang/syntax/parser.h"

#include "objects/text/unicode.h"

#include <string.h>

void fail_lexically(Parser *parser)
{
    const LexicalError *error = &parser->lexical_error;
    unit_fail(parser->unit, error->type, error->stage, STRETCH_OF(error), "%s", error->message);
}

void fail_with(Parser *parser, TypeId type, const char *message)
{
    if (at(parser, TOKEN_ERROR))
        fail_lexically(parser);
    unit_fail(parser->unit, type, STAGE_PARSER, STRETCH_OF(parser->token), "%s", message);
}

void fail_syntax(Parser *parser)
{
    const LexicalError *error = &parser->lexical_error;
    int line = parser->token->line;
    if (at(parser, TOKEN_INDENT))
        unit_fail(parser->unit, TYPE_INDENTATION_ERROR, STAGE_PARSER,
                  (Stretch){line, parser->token->column - 1, line, -1}, "unexpected indent");
    if (at(parser, TOKEN_DEDENT))
        fail_with(parser, TYPE_INDENTATION_ERROR, "unexpected unindent");
    /* With nothing better to say, newer parsers look further on for a lexical error. */
    if (parser->grammar->parser_explains && error->type == TYPE_SYNTAX_ERROR &&
        (!error->unclosed || error->line < parser->token->line))
        fail_lexically(parser);
    bool ended = at(parser, TOKEN_END) && !parser->grammar->parser_explains && !parser->grammar->old_syntax;
    fail_with(parser, TYPE_SYNTAX_ERROR, ended ? "unexpected EOF while parsing" : "invalid syntax");
}

void fail_since(Parser *parser, Stretch first, const char *message)
{
    const Token *last = parser->token - 1;
    unit_fail(parser->unit, TYPE_SYNTAX_ERROR, STAGE_PARSER,
              (Stretch){first.line, first.column, last->end_line, last->end_column}, "%s", message);
}

Token *expect(Parser *parser, TokenKind kind)
{
    if (!at(parser, kind))
        fail_syntax(parser);
    return advance(parser);
}

bool token_is(const Token *token, const char *name)
{
    return token->kind == TOKEN_NAME && token->length == strlen(name) && !memcmp(token->text, name, token->length);
}

Node *node_here(Parser *parser, NodeKind kind)
{
    return node_new(parser->unit, kind, parser->token->line, parser->token->column);
}

Node *node_around(Parser *parser, NodeKind kind, Node *left)
{
    Node *node = node_new(parser->unit, kind, left->line, left->column);
    node->left = left;
    return node;
}

Node *spanning(Parser *parser, const Token *first, Node *node)
{
    const Token *last = parser->token - 1;
    while (last > first && (last->kind == TOKEN_NEWLINE || last->kind == TOKEN_DEDENT))
        last--;
    node->line = first->line;
    node->column = first->column;
    node->end_line = last->end_line;
    node->end_column = last->end_column;
    return node;
}

Node *anchored(Parser *parser, const Token *first, const Token *anchor, Node *node)
{
    node->anchor_line = anchor->line;
    node->anchor_column = anchor->column;
    return spanning(parser, first, node);
}

Object *hold_name(Parser *parser, const char *text, size_t length)
{
    return unit_hold(parser->unit, name_from_utf8(parser->vm, text, length));
}

Object *parse_identifier(Parser *parser)
{
    const Token *token = expect(parser, TOKEN_NAME);
    return unit_hold(parser->unit, name_from_identifier(parser->vm, token->text, token->length));
}

Object *mangle(Parser *parser, Object *name)
{
    if (!parser->class_name)
        return name;
    size_t length;
    const char *text = text_utf8(parser->vm, name, &length);
    if (strncmp(text, "__", 2) != 0 || !strcmp(text + length - 2, "__") || strchr(text, '.'))
        return name;
    const char *owner = text_utf8(parser->vm, parser->class_name, NULL);
    charge(parser->vm->heap, text_length(parser->class_name));
    owner += strspn(owner, "_");
    if (!*owner)
        return name;
    SCRATCH(mangled, parser->vm->heap);
    buffer_printf(&mangled, "_%s%s", owner, text);
    return hold_name(parser, mangled.data, mangled.length);
}

Node *parse_name(Parser *parser, NodeKind kind)
{
    Node *node = node_here(parser, kind);
    node->value = parse_identifier(parser);
    node->name = mangle(parser, node->value);
    return spanning(parser, parser->token - 1, node);
}

/* unit: statement* END | expressions NEWLINE END */
Node *parse_unit(Parser *parser)
{
    tokenize(parser->unit, parser->tokens, &parser->lexical_error);
    parser->token = BUFFER_ITEMS(parser->tokens, Token);
    apply_print_function(parser);
    Node *module = node_here(parser, NODE_MODULE);
    if (parser->unit->source.mode == UNIT_EVAL) {
        Node *value = parse_expressions_if(parser, false);
        nodes_add(parser->unit, &module->body, node_around(parser, NODE_EXPRESSION, value));
        expect(parser, TOKEN_NEWLINE);
        expect(parser, TOKEN_END);
        return module;
    }
    while (!at(parser, TOKEN_END))
        parse_statement(parser, &module->body);
    defer_annotations(parser, module);
    return module;
}
