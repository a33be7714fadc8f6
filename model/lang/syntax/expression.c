/* Operators, from the loosest to the tightest. */
#include "lang/syntax/parser.h"

enum { NO_COMPARISON = -1 };

bool starts_expression(const Token *token)
{
    static const bool starts[TOKEN_COUNT] = {
        [TOKEN_NAME] = true,       [TOKEN_NUMBER] = true,      [TOKEN_STRING] = true,     [TOKEN_FSTRING_START] = true,
        [TOKEN_OPEN_ROUND] = true, [TOKEN_OPEN_SQUARE] = true, [TOKEN_OPEN_CURLY] = true, [TOKEN_BACKTICK] = true,
        [TOKEN_PLUS] = true,       [TOKEN_MINUS] = true,       [TOKEN_TILDE] = true,      [TOKEN_STAR] = true,
        [TOKEN_NOT] = true,        [TOKEN_LAMBDA] = true,      [TOKEN_AWAIT] = true,      [TOKEN_ELLIPSIS] = true,
        [TOKEN_NONE] = true,       [TOKEN_TRUE] = true,        [TOKEN_FALSE] = true,
    };
    return starts[token->kind];
}

/* Passes a prefix operator. */
static Node *parse_prefixed(Parser *parser, NodeKind kind, Rule *operand)
{
    check_stack(parser->vm->heap);
    Node *node = node_here(parser, kind);
    const Token *first = advance(parser);
    node->left = operand(parser);
    return spanning(parser, first, node);
}

Node *parse_starred_or(Parser *parser, Rule *rule)
{
    if (at(parser, TOKEN_STAR) && !parser->grammar->old_syntax)
        return parse_prefixed(parser, NODE_STARRED, parse_bitwise);
    return rule(parser);
}

Node *parse_list_of(Parser *parser, Rule *rule)
{
    const Token *start = parser->token;
    Node *first = parse_starred_or(parser, rule);
    if (!at(parser, TOKEN_COMMA))
        return first;
    Node *tuple = node_new(parser->unit, NODE_TUPLE, first->line, first->column);
    nodes_add(parser->unit, &tuple->items, first);
    while (accept(parser, TOKEN_COMMA) && starts_expression(parser->token))
        nodes_add(parser->unit, &tuple->items, parse_starred_or(parser, rule));
    return spanning(parser, start, tuple);
}

Node *parse_expressions(Parser *parser)
{
    return parse_list_of(parser, parse_expression);
}

Node *parse_expressions_if(Parser *parser, bool stars_allowed)
{
    Node *node = parse_expressions(parser);
    if (!stars_allowed && node->kind == NODE_TUPLE && !node->parenthesized && nodes_contain(node->items, NODE_STARRED))
        reject(parser->unit, node, "invalid syntax");
    return node;
}

/* yield: 'yield' ('from' expression | [expressions]) */
Node *parse_yield_or_expressions(Parser *parser)
{
    if (!at(parser, TOKEN_YIELD))
        return parse_expressions(parser);
    Node *node = node_here(parser, NODE_YIELD);
    const Token *first = advance(parser);
    if (!parser->grammar->old_syntax && accept(parser, TOKEN_FROM)) {
        node->kind = NODE_YIELD_FROM;
        node->left = parse_expression(parser);
    } else if (starts_expression(parser->token)) {
        node->left = parse_expressions_if(parser, parser->grammar->returns_bare_stars);
    }
    return spanning(parser, first, node);
}

/* named: NAME ':=' expression | expression */
Node *parse_named(Parser *parser)
{
    const Token *first = parser->token;
    Node *target = parse_expression(parser);
    if (!accept(parser, TOKEN_WALRUS))
        return target;
    if (target->kind != NODE_NAME || target->parenthesized)
        reject(parser->unit, target, "cannot use assignment expressions with %s",
               node_description(target, parser->grammar));
    check_bindable(parser, target);
    Node *node = node_around(parser, NODE_NAMED, target);
    node->right = parse_expression(parser);
    return spanning(parser, first, node);
}

/* lambda: 'lambda' parameters ':' body */
static Node *parse_lambda(Parser *parser, Rule *body)
{
    check_stack(parser->vm->heap);
    Node *node = node_here(parser, NODE_LAMBDA);
    const Token *first = advance(parser);
    node->items = parse_parameters(parser, TOKEN_COLON);
    node->left = body(parser);
    return spanning(parser, first, node);
}

Node *parse_condition(Parser *parser)
{
    if (at(parser, TOKEN_LAMBDA) && !parser->grammar->has_peg_parser)
        return parse_lambda(parser, parse_condition);
    return parse_disjunction(parser);
}

/* expression: lambda | disjunction ['if' disjunction 'else' expression] */
Node *parse_expression(Parser *parser)
{
    check_stack(parser->vm->heap);
    if (at(parser, TOKEN_LAMBDA))
        return parse_lambda(parser, parse_expression);
    const Token *first = parser->token;
    Node *chosen = parse_disjunction(parser);
    if (!accept(parser, TOKEN_IF))
        return chosen;
    Node *node = node_new(parser->unit, NODE_CONDITIONAL, chosen->line, chosen->column);
    node->right = chosen;
    node->left = parse_disjunction(parser);
    if (parser->grammar->parser_explains && !at(parser, TOKEN_ELSE) && !at(parser, TOKEN_COLON))
        reject(parser->unit, spanning(parser, first, node), "expected 'else' after 'if' expression");
    expect(parser, TOKEN_ELSE);
    node->third = parse_expression(parser);
    return spanning(parser, first, node);
}

static int accept_comparison(Parser *parser)
{
    static const struct {
        TokenKind token;
        int operation;
    } simple[] = {{TOKEN_LESS, COMPARE_LT},      {TOKEN_LESS_EQUAL, COMPARE_LE}, {TOKEN_EQUAL, COMPARE_EQ},
                  {TOKEN_NOT_EQUAL, COMPARE_NE}, {TOKEN_GREATER, COMPARE_GT},    {TOKEN_GREATER_EQUAL, COMPARE_GE},
                  {TOKEN_IN, RELATION_IN}};
    for (size_t index = 0; index < COUNT_OF(simple); index++)
        if (accept(parser, simple[index].token))
            return simple[index].operation;
    if (at(parser, TOKEN_OLD_NOT_EQUAL) && !parser->grammar->old_syntax)
        fail_with(parser, TYPE_SYNTAX_ERROR, parser->grammar->old_inequality_error);
    if (accept(parser, TOKEN_OLD_NOT_EQUAL))
        return COMPARE_NE;
    if (accept(parser, TOKEN_IS))
        return accept(parser, TOKEN_NOT) ? RELATION_IS_NOT : RELATION_IS;
    if (!accept(parser, TOKEN_NOT))
        return NO_COMPARISON;
    expect(parser, TOKEN_IN);
    return RELATION_NOT_IN;
}

/* inversion: 'not' inversion | bitwise (comparison bitwise)* */
static Node *parse_inversion(Parser *parser)
{
    if (at(parser, TOKEN_NOT))
        return parse_prefixed(parser, NODE_NOT, parse_inversion);
    const Token *start = parser->token;
    Node *first = parse_bitwise(parser), *chain = NULL;
    for (int operation; (operation = accept_comparison(parser)) != NO_COMPARISON;) {
        if (!chain)
            chain = node_around(parser, NODE_COMPARE, first);
        Node *link = node_around(parser, NODE_COMPARISON, parse_bitwise(parser));
        link->operation = operation;
        nodes_add(parser->unit, &chain->items, link);
    }
    return chain ? spanning(parser, start, chain) : first;
}

static Node *parse_joined_by(Parser *parser, TokenKind keyword, NodeKind kind, Rule *operand)
{
    const Token *start = parser->token;
    Node *first = operand(parser);
    if (!at(parser, keyword))
        return first;
    Node *node = node_new(parser->unit, kind, first->line, first->column);
    nodes_add(parser->unit, &node->items, first);
    while (accept(parser, keyword))
        nodes_add(parser->unit, &node->items, operand(parser));
    return spanning(parser, start, node);
}

static Node *parse_conjunction(Parser *parser)
{
    return parse_joined_by(parser, TOKEN_AND, NODE_AND, parse_inversion);
}

Node *parse_disjunction(Parser *parser)
{
    return parse_joined_by(parser, TOKEN_OR, NODE_OR, parse_conjunction);
}

/* slice: [expression] ':' [expression] [':' [expression]] | named | '*' expression */
static Node *parse_slice(Parser *parser)
{
    if (at(parser, TOKEN_STAR) && parser->grammar->has_starred_subscripts)
        return parse_prefixed(parser, NODE_STARRED, parse_expression);
    if (parser->grammar->old_syntax && accept(parser, TOKEN_DOT)) {
        expect(parser, TOKEN_DOT);
        return constant_at(parser, expect(parser, TOKEN_DOT), retain(parser->vm, parser->vm->world->ellipsis));
    }
    Node *start = at(parser, TOKEN_COLON)                  ? NULL
                  : parser->grammar->assigns_in_subscripts ? parse_named(parser)
                                                           : parse_expression(parser);
    if (!at(parser, TOKEN_COLON))
        return start;
    Node *slice = start ? node_around(parser, NODE_SLICE, start) : node_here(parser, NODE_SLICE);
    advance(parser);
    if (starts_expression(parser->token))
        slice->right = parse_expression(parser);
    slice->flag = accept(parser, TOKEN_COLON);
    if (slice->flag && starts_expression(parser->token))
        slice->third = parse_expression(parser);
    return slice;
}

/* slices: slice (',' slice)* [','] ']' */
static Node *parse_slices(Parser *parser)
{
    Node *index = parse_slice(parser), *last = index;
    if (at(parser, TOKEN_COMMA) || index->kind == NODE_STARRED) {
        index = node_new(parser->unit, NODE_TUPLE, last->line, last->column);
        nodes_add(parser->unit, &index->items, last);
        while (accept(parser, TOKEN_COMMA) && !at(parser, TOKEN_CLOSE_SQUARE))
            nodes_add(parser->unit, &index->items, last = parse_slice(parser));
    }
    expect_closing(parser, TOKEN_CLOSE_SQUARE, last);
    return index;
}

/* primary: atom ('.' NAME | '(' arguments | '[' slices)* */
static Node *parse_primary(Parser *parser)
{
    const Token *first = parser->token;
    Node *node = parse_atom(parser);
    if (!node->end_line)
        spanning(parser, first, node);
    for (const Token *opening = parser->token;; opening = parser->token) {
        if (accept(parser, TOKEN_DOT)) {
            node = node_around(parser, NODE_ATTRIBUTE, node);
            node->value = parse_identifier(parser);
            node->name = mangle(parser, node->value);
        } else if (accept(parser, TOKEN_OPEN_ROUND)) {
            node = node_around(parser, NODE_CALL, node);
            node->items = parse_arguments(parser);
        } else if (accept(parser, TOKEN_OPEN_SQUARE)) {
            node = node_around(parser, NODE_SUBSCRIPT, node);
            node->right = parse_slices(parser);
        } else {
            return node;
        }
        anchored(parser, first, opening, node);
    }
}

static bool at_negative_literal(const Parser *parser)
{
    if (!parser->grammar->old_syntax || !at(parser, TOKEN_MINUS) || parser->token[1].kind != TOKEN_NUMBER)
        return false;
    TokenKind after = parser->token[2].kind;
    return after != TOKEN_POWER && after != TOKEN_DOT && after != TOKEN_OPEN_ROUND && after != TOKEN_OPEN_SQUARE;
}

/* factor: ('+' | '-' | '~') factor | ['await'] primary ['**' factor] */
static Node *parse_factor(Parser *parser)
{
    check_stack(parser->vm->heap);
    if (at_negative_literal(parser)) {
        const Token *minus = advance(parser);
        return spanning(parser, minus, parse_number_literal(parser, true));
    }
    TokenKind sign = parser->token->kind;
    if (sign == TOKEN_MINUS || sign == TOKEN_PLUS || sign == TOKEN_TILDE) {
        Node *node = parse_prefixed(parser, NODE_UNARY, parse_factor);
        node->operation = sign == TOKEN_MINUS ? UNARY_NEGATIVE : sign == TOKEN_PLUS ? UNARY_POSITIVE : UNARY_INVERT;
        return node;
    }
    const Token *first = parser->token;
    Node *node = at(parser, TOKEN_AWAIT) ? parse_prefixed(parser, NODE_AWAIT, parse_primary) : parse_primary(parser);
    if (at(parser, TOKEN_POWER)) {
        const Token *symbol = advance(parser);
        node = node_around(parser, NODE_BINARY, node);
        node->operation = BINARY_POWER;
        node->right = parse_factor(parser);
        anchored(parser, first, symbol, node);
    }
    return node;
}

/* For the operator that has just been passed. */
BinaryOperator binary_operator(Parser *parser, TokenKind kind)
{
    static const uint8_t operations[TOKEN_COUNT] = {
#define INFIX(id, spelling, precedence, operation) [TOKEN_##id] = (operation),
#include "lang/syntax/tokens.def"
    };
    if (kind == TOKEN_AT && parser->grammar->old_syntax)
        reject(parser->unit, parser->token - 1, "invalid syntax");
    bool classic = parser->grammar->classic_division && !(parser->unit->futures & FUTURE_DIVISION);
    return kind == TOKEN_SLASH && classic ? BINARY_CLASSIC_DIVIDE : (BinaryOperator)operations[kind];
}

/* Factors, joined by operators that bind more tightly than `floor`. */
static Node *parse_binary(Parser *parser, int floor)
{
    const Token *first = parser->token;
    Node *node = parse_factor(parser);
    for (int precedence; (precedence = token_precedence(parser->token->kind)) > floor;) {
        node = node_around(parser, NODE_BINARY, node);
        const Token *symbol = advance(parser);
        node->operation = (int)binary_operator(parser, symbol->kind);
        node->right = parse_binary(parser, precedence);
        anchored(parser, first, symbol, node);
    }
    return node;
}

Node *parse_bitwise(Parser *parser)
{
    return parse_binary(parser, 0);
}
