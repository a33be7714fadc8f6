/* The arguments of a call, and the parameters of a function. */
#include "lang/syntax/parser.h"

#include "objects/text/text.h"

#include <stdio.h>
#include <string.h>

typedef struct Arguments {
    Nodes positional, keywords;
    Map *names;
    bool has_star, has_double_star;
    const Node *bare_generator;
    const Token *first;
    int depth; /* of the call's own brackets */
} Arguments;

static Node *parse_keyword(Parser *parser, Arguments *arguments)
{
    const Token *first = parser->token;
    Node *keyword = node_here(parser, NODE_KEYWORD);
    keyword->name = keyword->value = parse_identifier(parser);
    check_bindable(parser, keyword);
    advance(parser);
    if (parser->grammar->explains_arguments && (at(parser, TOKEN_COMMA) || at(parser, TOKEN_CLOSE_ROUND)))
        fail_since(parser, STRETCH_OF(first), "expected argument value expression");
    keyword->left = parse_expression(parser);
    spanning(parser, first, keyword);
    if (!arguments->names)
        arguments->names = unit_map(parser->unit);
    if (map_place(parser->vm->heap, arguments->names, (uintptr_t)keyword->name)->number++) {
        bool named = parser->grammar->has_peg_parser;
        reject_late(parser->unit, keyword, "keyword argument repeated%s%.200s", named ? ": " : "",
                    named ? text_utf8(parser->vm, keyword->name, NULL) : "");
    }
    return keyword;
}

static void check_positional(Parser *parser, const Arguments *arguments, const Node *argument)
{
    bool old = parser->grammar->old_syntax;
    int depth = arguments->depth;
    Stretch with_sign = {argument->line, argument->column, parser->token->end_line, parser->token->end_column};
    if (at(parser, TOKEN_ASSIGN))
        reject(parser->unit, &with_sign, "%s",
               parser->grammar->tokenizer_explains ? "expression cannot contain assignment, perhaps you meant \"==\"?"
                                                   : "keyword can't be an expression");
    if (arguments->keywords.count && old)
        reject(parser->unit, argument, "non-keyword arg after keyword arg");
    while (arguments->keywords.count && parser->token->depth > depth && parser->token->kind > TOKEN_ERROR)
        advance(parser);
    if (arguments->keywords.count)
        reject_passed(parser, argument, "positional argument follows keyword argument%s",
                      arguments->has_double_star ? " unpacking" : "");
    if (arguments->has_star && old)
        reject(parser->unit, argument, "only named arguments may follow *expression");
}

static _Noreturn void reject_late_star(Parser *parser, const Arguments *arguments, const Token *star)
{
    static const char message[] = "iterable argument unpacking follows keyword argument unpacking";
    if (parser->grammar->unpacking_error_blames_comma)
        fail_since(parser, STRETCH_OF(star - 1), message);
    Stretch earlier = {arguments->first->line, arguments->first->column, star[-2].end_line, star[-2].end_column};
    reject(parser->unit, parser->grammar->parser_explains ? &earlier : &STRETCH_OF(star), "%s", message);
}

/* argument: '*' expression | '**' expression | NAME '=' expression | named [clauses] */
static Node *parse_argument(Parser *parser, Arguments *arguments)
{
    if (parser->grammar->old_syntax && (arguments->has_double_star || (arguments->has_star && at(parser, TOKEN_STAR))))
        fail_syntax(parser);
    if (at(parser, TOKEN_NAME) && parser->token[1].kind == TOKEN_ASSIGN)
        return parse_keyword(parser, arguments);
    Node *argument;
    const Token *first = parser->token;
    if (at(parser, TOKEN_STAR) || at(parser, TOKEN_POWER)) {
        bool single = at(parser, TOKEN_STAR);
        argument = node_here(parser, single ? NODE_STARRED : NODE_KEYWORD);
        advance(parser);
        argument->left = parse_expression(parser);
        spanning(parser, first, argument);
        if (single && arguments->has_double_star)
            reject_late_star(parser, arguments, first);
        *(single ? &arguments->has_star : &arguments->has_double_star) = true;
    } else {
        argument = parse_named(parser);
        check_positional(parser, arguments, argument);
    }
    if (argument->kind != NODE_KEYWORD && at_comprehension(parser))
        arguments->bare_generator = argument =
            spanning(parser, first, parse_clauses(parser, node_around(parser, NODE_GENERATOR, argument)));
    return argument;
}

Nodes parse_arguments(Parser *parser)
{
    Arguments arguments = {.first = parser->token, .depth = parser->token[-1].depth};
    Node *last = NULL;
    bool comma = true;
    while (comma && !at(parser, TOKEN_CLOSE_ROUND)) {
        last = parse_argument(parser, &arguments);
        nodes_add(parser->unit, last->kind == NODE_KEYWORD ? &arguments.keywords : &arguments.positional, last);
        comma = accept(parser, TOKEN_COMMA);
    }
    bool old = parser->grammar->old_syntax;
    if (old && comma && (arguments.has_star || arguments.has_double_star))
        fail_syntax(parser);
    expect_closing(parser, TOKEN_CLOSE_ROUND, last);
    Nodes all = arguments.positional;
    for (size_t index = 0; index < arguments.keywords.count; index++)
        nodes_add(parser->unit, &all, arguments.keywords.items[index]);
    if (arguments.bare_generator &&
        (old ? all.count - arguments.has_star - arguments.has_double_star > 1 : all.count > 1 || comma))
        reject(parser->unit, arguments.bare_generator, "Generator expression must be parenthesized%s",
               old ? " if not sole argument" : "");
    return all;
}

/* pattern: NAME | '(' pattern (',' pattern)* [','] ')' */
static Node *parse_pattern(Parser *parser)
{
    if (!accept(parser, TOKEN_OPEN_ROUND))
        return parse_name(parser, NODE_NAME);
    check_stack(parser->vm->heap);
    Node *pattern = parse_list_of(parser, parse_pattern);
    expect(parser, TOKEN_CLOSE_ROUND);
    return pattern;
}

/* parameter: NAME [':' annotation] ['=' expression], where 2.x may have a pattern for the name. */
static Node *parse_parameter(Parser *parser, ParameterKind kind, size_t position, bool annotated)
{
    const Token *first = parser->token;
    Node *parameter = node_here(parser, NODE_PARAMETER);
    parameter->operation = (int)kind;
    bool unpacks = parser->grammar->old_syntax && kind == PARAMETER_ORDINARY;
    Node *target = unpacks ? parse_pattern(parser) : parse_name(parser, NODE_NAME);
    check_target(parser, target, TARGET_BOUND);
    parameter->name = target->name;
    if (target->kind == NODE_TUPLE) {
        char name[sizeof ".18446744073709551615"];
        parameter->name = hold_name(parser, name, (size_t)snprintf(name, sizeof name, ".%zu", position));
        parameter->third = target;
    }
    spanning(parser, first, parameter);
    if (annotated && accept(parser, TOKEN_COLON)) /* held here until the signature's are gathered */
        parameter->right = parse_annotation(parser, kind == PARAMETER_REST && parser->grammar->has_starred_subscripts);
    if (kind != PARAMETER_REST && kind != PARAMETER_KEYWORDS && accept(parser, TOKEN_ASSIGN))
        parameter->left = parse_expression(parser);
    return parameter;
}

static void mark_positional_only(Parser *parser, Nodes parameters)
{
    if (!parameters.count || parameters.items[0]->operation != PARAMETER_ORDINARY)
        fail_syntax(parser);
    advance(parser);
    for (size_t index = 0; index < parameters.count; index++)
        parameters.items[index]->operation = PARAMETER_POSITIONAL_ONLY;
}

/* Older parsers blame the whole list, which starts at `first`. */
static _Noreturn void reject_signature(Parser *parser, const Token *first, Stretch part, const char *message)
{
    if (parser->grammar->parser_explains)
        reject(parser->unit, &part, "%s", message);
    reject_passed(parser, first, "%s", message);
}

/* After a `*`: whether it stands alone. */
static bool at_bare_star(Parser *parser, const Token *first)
{
    if (at(parser, TOKEN_NAME) || parser->grammar->old_syntax)
        return false;
    if (at(parser, TOKEN_COMMA) && parser->token[1].kind == TOKEN_NAME)
        return true;
    char message[LEXICAL_MESSAGE_BYTES];
    snprintf(message, sizeof message, "named %ss must follow bare *", parser->grammar->parameter_noun);
    reject_signature(parser, first, STRETCH_OF(parser->token - 1), message);
}

Nodes parse_parameters(Parser *parser, TokenKind closing)
{
    Nodes parameters = {0};
    const Token *first = parser->token;
    bool old = parser->grammar->old_syntax, starred = false, has_default = false;
    for (bool comma = true; comma && !at(parser, closing); comma = accept(parser, TOKEN_COMMA)) {
        ParameterKind kind = starred ? PARAMETER_KEYWORD_ONLY : PARAMETER_ORDINARY;
        if (!starred && at(parser, TOKEN_SLASH) && parser->grammar->has_positional_only) {
            mark_positional_only(parser, parameters);
            continue;
        }
        if (accept(parser, TOKEN_POWER)) {
            kind = PARAMETER_KEYWORDS;
        } else if (!starred && accept(parser, TOKEN_STAR)) {
            starred = true;
            if (at_bare_star(parser, first))
                continue;
            kind = PARAMETER_REST;
        }
        Node *parameter = parse_parameter(parser, kind, parameters.count, closing != TOKEN_COLON && !old);
        if (kind == PARAMETER_ORDINARY && has_default && !parameter->left)
            reject_signature(parser, first, STRETCH_OF(parameter), parser->grammar->default_order_error);
        has_default = parameter->left != NULL;
        nodes_add(parser->unit, &parameters, parameter);
        if (kind == PARAMETER_KEYWORDS) {
            if (!old && accept(parser, TOKEN_COMMA) && at(parser, TOKEN_NAME) && parser->grammar->explains_definitions)
                reject(parser->unit, parser->token, "%ss cannot follow var-keyword %s", parser->grammar->parameter_noun,
                       parser->grammar->parameter_noun);
            break;
        }
        if (old && starred && at(parser, TOKEN_COMMA) && parser->token[1].kind != TOKEN_POWER)
            reject(parser->unit, parser->token + 1, "invalid syntax");
    }
    expect(parser, closing);
    return parameters;
}
