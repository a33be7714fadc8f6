/* Import statements, and what importing from __future__ does to the rest of the unit. */
#include "lang/syntax/parser.h"

#include "objects/text/text.h"

typedef struct Future {
    const char *name;
    unsigned flag;
    bool needs_python3;
} Future;

static const Future futures[] = {
    {"nested_scopes"},
    {"generators"},
    {"absolute_import"},
    {"with_statement"},
    {"division", FUTURE_DIVISION},
    {"print_function", FUTURE_PRINT_FUNCTION},
    {"unicode_literals", FUTURE_UNICODE_LITERALS},
    {"generator_stop", 0, true},
    {"annotations", FUTURE_ANNOTATIONS, true},
};

void apply_print_function(Parser *parser)
{
    if (!(parser->unit->futures & FUTURE_PRINT_FUNCTION))
        return;
    for (Token *token = parser->token; token->kind != TOKEN_END && token->kind != TOKEN_ERROR; token++)
        if (token->kind == TOKEN_PRINT)
            token->kind = TOKEN_NAME;
}

static unsigned future_flag(Parser *parser, const Node *statement, Object *name)
{
    for (const Future *future = futures; future < futures + COUNT_OF(futures); future++)
        if (text_is(name, future->name) && !(future->needs_python3 && parser->grammar->old_syntax))
            return future->flag;
    if (text_is(name, "barry_as_FLUFL") && !parser->grammar->old_syntax)
        unsupported(parser->vm->heap, "__future__.barry_as_FLUFL");
    if (text_is(name, "braces"))
        reject_late(parser->unit, statement, "not a chance");
    reject_late(parser->unit, statement, "future feature %.100s is not defined", text_utf8(parser->vm, name, NULL));
}

static void import_futures(Parser *parser, const Node *statement)
{
    if (parser->past_futures)
        reject_late(parser->unit, statement, "from __future__ imports must occur at the beginning of the file");
    if (!statement->items.count)
        reject_late(parser->unit, statement, "future feature * is not defined");
    unsigned before = parser->unit->futures;
    for (size_t index = 0; index < statement->items.count; index++)
        parser->unit->futures |= future_flag(
            parser, parser->grammar->future_error_blames_name ? statement->items.items[index]->left : statement,
            statement->items.items[index]->name);
    if (parser->unit->futures != before)
        apply_print_function(parser);
}

/* dotted: NAME ('.' NAME)*, given its first name. */
static Object *finish_dotted(Parser *parser, const Node *first)
{
    if (!at(parser, TOKEN_DOT))
        return first->name;
    Buffer *dotted = parser->scratch;
    buffer_truncate(dotted, 0);
    buffer_append_string(dotted, text_utf8(parser->vm, first->value, NULL));
    while (accept(parser, TOKEN_DOT))
        buffer_printf(dotted, ".%s", text_utf8(parser->vm, parse_identifier(parser), NULL));
    return hold_name(parser, dotted->data, dotted->length);
}

/* alias: (dotted | NAME) ['as' NAME] */
static Node *parse_alias(Parser *parser, bool dotted)
{
    Node *alias = node_around(parser, NODE_ALIAS, parse_name(parser, NODE_NAME));
    alias->name = dotted ? finish_dotted(parser, alias->left) : alias->left->name;
    alias->flag = accept(parser, TOKEN_AS);
    if (alias->flag)
        alias->left = parse_name(parser, NODE_NAME);
    check_bindable(parser, alias->left);
    return alias;
}

static void check_names_follow(Parser *parser)
{
    Stretch place = {parser->token->line, parser->token->column};
    if (parser->grammar->explains_missing_imports && at(parser, TOKEN_NEWLINE))
        reject(parser->unit, &place, "Expected one or more names after 'import'");
}

Node *parse_import(Parser *parser)
{
    Node *node = node_here(parser, NODE_IMPORT);
    const Token *keyword = advance(parser);
    check_names_follow(parser);
    do
        nodes_add(parser->unit, &node->items, parse_alias(parser, true));
    while (accept(parser, TOKEN_COMMA));
    if (parser->grammar->explains_arguments && at(parser, TOKEN_FROM) && parser->token[1].kind == TOKEN_NAME) {
        advance(parser);
        parse_alias(parser, true);
        fail_since(parser, STRETCH_OF(keyword), "Did you mean to use 'from ... import ...' instead?");
    }
    return node;
}

static void parse_imported_names(Parser *parser, Node *node)
{
    const Token *first = parser->token;
    bool bracketed = accept(parser, TOKEN_OPEN_ROUND);
    do {
        if (node->items.count && at(parser, TOKEN_NEWLINE))
            reject_passed(parser, first, "trailing comma not allowed without surrounding parentheses");
        nodes_add(parser->unit, &node->items, parse_alias(parser, false));
    } while (accept(parser, TOKEN_COMMA) && !at(parser, TOKEN_CLOSE_ROUND));
    if (bracketed)
        expect(parser, TOKEN_CLOSE_ROUND);
}

/* import_from: 'from' ('.'* dotted | '.'+) 'import' ('*' | aliases | '(' aliases [','] ')') */
Node *parse_import_from(Parser *parser)
{
    Node *node = node_here(parser, NODE_IMPORT_FROM);
    const Token *keyword = advance(parser);
    while (at(parser, TOKEN_DOT) || at(parser, TOKEN_ELLIPSIS))
        node->operation += (int)advance(parser)->length;
    if (!node->operation || !at(parser, TOKEN_IMPORT))
        node->name = finish_dotted(parser, parse_name(parser, NODE_NAME));
    expect(parser, TOKEN_IMPORT);
    check_names_follow(parser);
    if (!accept(parser, TOKEN_STAR))
        parse_imported_names(parser, node);
    if (!node->operation && text_is(node->name, "__future__"))
        import_futures(parser, spanning(parser, keyword, node));
    return node;
}
