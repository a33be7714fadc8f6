/* Atoms: names, displays and comprehensions. */
#include "lang/syntax/parser.h"

static void reject_unclosed(Parser *parser)
{
    const LexicalError *error = &parser->lexical_error;
    if (error->unclosed && error->line <= parser->token->line)
        fail_lexically(parser);
}

void expect_closing(Parser *parser, TokenKind bracket, const Node *last)
{
    if (accept(parser, bracket))
        return;
    if (parser->grammar->parser_explains && last && starts_expression(parser->token)) {
        reject_unclosed(parser);
        bool like_prefix = last->kind == NODE_NAME && at(parser, TOKEN_STRING);
        if (!like_prefix) {
            parse_expression(parser);
            fail_since(parser, STRETCH_OF(last->kind == NODE_KEYWORD ? last->left : last),
                       "invalid syntax. Perhaps you forgot a comma?");
        }
    }
    fail_syntax(parser);
}

bool at_comprehension(Parser *parser)
{
    return at(parser, TOKEN_FOR) || (at(parser, TOKEN_ASYNC) && parser->token[1].kind == TOKEN_FOR);
}

/* clauses: ('for' targets 'in' disjunction ('if' condition)*)+ */
Node *parse_clauses(Parser *parser, Node *comprehension)
{
    const Node *element = comprehension->left;
    if ((!element || element->kind == NODE_STARRED) && !parser->grammar->unpacks_in_comprehensions) {
        reject(parser->unit, element ? element : comprehension, "%s",
               element ? "iterable unpacking cannot be used in comprehension"
                       : "dict unpacking cannot be used in dict comprehension");
    }
    bool takes_bare_tuple = parser->grammar->old_syntax && comprehension->kind == NODE_LIST_FOR;
    while (at_comprehension(parser)) {
        Node *clause = node_here(parser, NODE_CLAUSE);
        clause->is_async = accept(parser, TOKEN_ASYNC);
        advance(parser);
        clause->left = parse_loop_target(parser);
        clause->right = takes_bare_tuple ? parse_list_of(parser, parse_condition) : parse_disjunction(parser);
        while (accept(parser, TOKEN_IF))
            nodes_add(parser->unit, &clause->items, parse_condition(parser));
        nodes_add(parser->unit, &comprehension->items, clause);
    }
    return comprehension;
}

/* The rest of a tuple, list or set after its first item: clauses | (',' item)* [','], then the bracket. */
static Node *finish_display(Parser *parser, Node *display, Node *item, NodeKind comprehension, TokenKind bracket)
{
    if (at_comprehension(parser)) {
        display->kind = comprehension;
        display->left = item;
        parse_clauses(parser, display);
        expect(parser, bracket);
        return display;
    }
    nodes_add(parser->unit, &display->items, item);
    while (accept(parser, TOKEN_COMMA) && !at(parser, bracket))
        nodes_add(parser->unit, &display->items, item = parse_starred_or(parser, parse_named));
    if (at(parser, TOKEN_FOR) && bracket != TOKEN_CLOSE_ROUND && parser->grammar->parser_explains)
        fail_since(parser, STRETCH_OF(display->items.items[0]),
                   "did you forget parentheses around the comprehension target?");
    expect_closing(parser, bracket, item);
    return display;
}

/* group: '(' [yield | named | items | named clauses] ')' */
static Node *parse_group(Parser *parser)
{
    Node *node = node_here(parser, NODE_TUPLE);
    advance(parser);
    if (at(parser, TOKEN_YIELD)) {
        node = parse_yield_or_expressions(parser);
        expect(parser, TOKEN_CLOSE_ROUND);
    } else if (!accept(parser, TOKEN_CLOSE_ROUND)) {
        Node *first = parse_starred_or(parser, parse_named);
        if (!accept(parser, TOKEN_CLOSE_ROUND))
            finish_display(parser, node, first, NODE_GENERATOR, TOKEN_CLOSE_ROUND);
        else if (first->kind == NODE_STARRED)
            reject(parser->unit, first, "%s use starred expression here",
                   parser->grammar->parser_explains ? "cannot" : "can't");
        else
            node = first;
    }
    node->parenthesized = true;
    return node;
}

static Node *parse_list(Parser *parser)
{
    Node *list = node_here(parser, NODE_LIST);
    advance(parser);
    if (accept(parser, TOKEN_CLOSE_SQUARE))
        return list;
    return finish_display(parser, list, parse_starred_or(parser, parse_named), NODE_LIST_FOR, TOKEN_CLOSE_SQUARE);
}

static bool at_dict_unpacking(const Parser *parser)
{
    return at(parser, TOKEN_POWER) && !parser->grammar->old_syntax;
}

/* pair: '**' bitwise | expression ':' expression. `key` is NULL unless it has been parsed already. */
static Node *parse_pair(Parser *parser, Node *key)
{
    if (!key && at_dict_unpacking(parser)) {
        Node *unpacked = node_here(parser, NODE_PAIR);
        advance(parser);
        unpacked->right = parse_bitwise(parser);
        return unpacked;
    }
    Node *pair = node_around(parser, NODE_PAIR, key ? key : parse_expression(parser));
    if (!at(parser, TOKEN_COLON) && parser->grammar->parser_explains) {
        reject_unclosed(parser);
        const Token *last = parser->token - 1;
        Stretch place = {last->end_line, last->end_column - 1, last->end_line, 0};
        reject(parser->unit, &place, "':' expected after dictionary key");
    }
    const Token *colon = expect(parser, TOKEN_COLON);
    if (parser->grammar->parser_explains && (at(parser, TOKEN_COMMA) || at(parser, TOKEN_CLOSE_CURLY)))
        reject(parser->unit, colon, "expression expected after dictionary key and ':'");
    pair->right = parse_expression(parser);
    return pair;
}

static Node *finish_dict(Parser *parser, Node *dict, Node *pair)
{
    if (parser->grammar->has_set_displays && at_comprehension(parser)) {
        dict->kind = NODE_DICT_FOR;
        dict->left = pair->left;
        dict->right = pair->right;
        parse_clauses(parser, dict);
        expect(parser, TOKEN_CLOSE_CURLY);
        return dict;
    }
    nodes_add(parser->unit, &dict->items, pair);
    while (accept(parser, TOKEN_COMMA) && !at(parser, TOKEN_CLOSE_CURLY))
        nodes_add(parser->unit, &dict->items, pair = parse_pair(parser, NULL));
    expect_closing(parser, TOKEN_CLOSE_CURLY, pair->right);
    return dict;
}

static Node *parse_dict_or_set(Parser *parser)
{
    Node *node = node_here(parser, NODE_DICT);
    advance(parser);
    if (accept(parser, TOKEN_CLOSE_CURLY))
        return node;
    if (at_dict_unpacking(parser) || !parser->grammar->has_set_displays)
        return finish_dict(parser, node, parse_pair(parser, NULL));
    Node *first = parse_starred_or(parser, parse_named);
    if (at(parser, TOKEN_COLON) && first->kind != NODE_STARRED)
        return finish_dict(parser, node, parse_pair(parser, first));
    node->kind = NODE_SET;
    return finish_display(parser, node, first, NODE_SET_FOR, TOKEN_CLOSE_CURLY);
}

static Node *parse_backticks(Parser *parser)
{
    if (!parser->grammar->old_syntax)
        fail_syntax(parser);
    Node *node = node_here(parser, NODE_REPR);
    advance(parser);
    node->left = parse_expressions(parser);
    expect(parser, TOKEN_BACKTICK);
    return node;
}

Node *parse_atom(Parser *parser)
{
    Vm *vm = parser->vm;
    switch (parser->token->kind) {
    case TOKEN_NAME:
        if (!token_is(parser->token, "None")) /* a name on 2.x, but one that cannot be bound */
            return parse_name(parser, NODE_NAME);
        /* fall through */
    case TOKEN_NONE:
        return constant_at(parser, advance(parser), none(vm));
    case TOKEN_TRUE:
        return constant_at(parser, advance(parser), boolean(vm, true));
    case TOKEN_FALSE:
        return constant_at(parser, advance(parser), boolean(vm, false));
    case TOKEN_ELLIPSIS:
        return constant_at(parser, advance(parser), retain(vm, vm->world->ellipsis));
    case TOKEN_NUMBER:
        return parse_number_literal(parser, false);
    case TOKEN_STRING:
    case TOKEN_FSTRING_START:
        return parse_strings(parser);
    case TOKEN_OPEN_ROUND:
        return parse_group(parser);
    case TOKEN_OPEN_SQUARE:
        return parse_list(parser);
    case TOKEN_OPEN_CURLY:
        return parse_dict_or_set(parser);
    case TOKEN_BACKTICK:
        return parse_backticks(parser);
    default:
        fail_syntax(parser);
    }
}
