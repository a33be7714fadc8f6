/* What the parser's files share. A syntax error does not return: see unit_fail. */
#pragma once

#include "lang/syntax/token.h"

typedef struct Parser {
    Unit *unit;
    Vm *vm;
    const Rules *grammar;
    Buffer *tokens;
    Buffer *scratch;
    Token *token; /* the next one */
    LexicalError lexical_error;
    Object *class_name;      /* of the innermost class, for mangling */
    const Token *right_side; /* the first token after the latest assignment's `=` */
    bool past_futures;       /* something other than a docstring or a __future__ import has been seen */
} Parser;

static inline bool at(const Parser *parser, TokenKind kind)
{
    return parser->token->kind == kind;
}

/* Returns the token that it passes, which must not be the last. */
static inline Token *advance(Parser *parser)
{
    parser->vm->source_line = parser->token->line;
    return parser->token++;
}

static inline bool accept(Parser *parser, TokenKind kind)
{
    return at(parser, kind) && advance(parser);
}

/* parser.c */

Node *parse_unit(Parser *parser);
Token *expect(Parser *parser, TokenKind kind);

/* Whether it is that name, which may be a soft keyword. */
bool token_is(const Token *token, const char *name);

/* Reports the next token, with the best message that the release has for it. */
_Noreturn void fail_syntax(Parser *parser);

/* Reports `message` at the next token, unless that is the lexer's own error. */
_Noreturn void fail_with(Parser *parser, TypeId type, const char *message);

/* Reports it for all from the start of `first` to the token that was passed last. */
_Noreturn void fail_since(Parser *parser, Stretch first, const char *message);

/* Reports the lexer's own error. */
_Noreturn void fail_lexically(Parser *parser);

/* Newer parsers go on to the next token before they report some mistakes in `part`. */
#define reject_passed(parser, part, ...)                                                                               \
    unit_fail((parser)->unit, TYPE_SYNTAX_ERROR, STAGE_TREE,                                                           \
              (parser)->grammar->has_peg_parser ? STRETCH_OF((parser)->token) : STRETCH_OF(part), __VA_ARGS__)

/* A node that starts at the next token, and one that starts with, and has as its `left`, an earlier node. */
Node *node_here(Parser *parser, NodeKind kind);
Node *node_around(Parser *parser, NodeKind kind, Node *left);

/* Returns `node`, which reaches from `first` to the token that was passed last. */
Node *spanning(Parser *parser, const Token *first, Node *node);

/* The same for a node that is marked at `anchor` in a traceback. */
Node *anchored(Parser *parser, const Token *first, const Token *anchor, Node *node);

/* Names are borrowed from the unit. */
Object *hold_name(Parser *parser, const char *text, size_t length);
Object *parse_identifier(Parser *parser);
Object *mangle(Parser *parser, Object *name);

/* A NODE_NAME or another node with a name: mangled in `name`, and as written in `value`. */
Node *parse_name(Parser *parser, NodeKind kind);

/* expression.c */

typedef Node *Rule(Parser *parser);

bool starts_expression(const Token *token);
BinaryOperator binary_operator(Parser *parser, TokenKind kind);
Node *parse_expression(Parser *parser);
Node *parse_named(Parser *parser);
Node *parse_disjunction(Parser *parser);
Node *parse_bitwise(Parser *parser);

/* What may follow `if` in a comprehension: no conditional expression. */
Node *parse_condition(Parser *parser);

/* `*operand`, where the release has that, or else `rule`. */
Node *parse_starred_or(Parser *parser, Rule *rule);

/* One item, or a tuple if there is a comma. Items may be starred. */
Node *parse_list_of(Parser *parser, Rule *rule);
Node *parse_expressions(Parser *parser);

/* The same, where releases before `stars_allowed` want parentheses around a tuple with a star. */
Node *parse_expressions_if(Parser *parser, bool stars_allowed);
Node *parse_yield_or_expressions(Parser *parser);

/* display.c */

Node *parse_atom(Parser *parser);
bool at_comprehension(Parser *parser);

/* Adds the clauses that follow to a comprehension, and returns it. */
Node *parse_clauses(Parser *parser, Node *comprehension);

/* Passes the bracket that ends a list of items. */
void expect_closing(Parser *parser, TokenKind bracket, const Node *last);

/* literal.c and string_literal.c */

/* Takes `value`. */
Node *constant_at(Parser *parser, const Token *token, Object *value);

/* The same for a value that the parser supplies, at the place of `near`. */
Node *constant_near(Parser *parser, const Node *near, Object *value);

/* On 2.x a minus sign is part of the literal. */
Node *parse_number_literal(Parser *parser, bool negative);
Node *parse_strings(Parser *parser);

/* template.c: what a t-string makes, from its NODE_JOINED. */
Node *template_from(Parser *parser, Node *joined);

/* signature.c */

/* What follows the `(` of a call or a class, with the `)`. */
Nodes parse_arguments(Parser *parser);

/* Up to and including `closing`, which is a colon for a lambda. */
Nodes parse_parameters(Parser *parser, TokenKind closing);

/* annotation.c */

/* NULL in a library module, and a string under `from __future__ import annotations`. */
Node *parse_annotation(Parser *parser, bool may_be_starred);

/* Moves the annotations of a function's parameters, with that of its result if it has one, to its `third`. */
void gather_signature_annotations(Parser *parser, Node *function, Node *result);

/* Where they are lazy, does the same for the statements of a class or a module. */
void defer_annotations(Parser *parser, Node *owner);

/* Takes `name`. */
Node *lazy_around(Parser *parser, Node *value, Laziness laziness, Object *name);

/* type_parameters.c */
Node *parse_type_parameters(Parser *parser, Object *owner);
Node *parse_type_alias(Parser *parser);
void add_generic_base(Parser *parser, Node *class);

/* target.c */

typedef enum TargetUse { TARGET_BOUND, TARGET_ASSIGNED, TARGET_DELETED } TargetUse;

/* Returns `target` if it can be bound or deleted. TARGET_ASSIGNED is the first target of an `=` statement. */
Node *check_target(Parser *parser, Node *target, TargetUse use);
void check_bindable(Parser *parser, const Node *named);
void check_augmented_target(Parser *parser, Node *target);

/* The targets of a `for`, and its `in`. */
Node *parse_loop_target(Parser *parser);

/* pattern.c: `case`, its pattern and its guard. `previous` is the case before, or NULL. */
Node *parse_case_header(Parser *parser, const Node *previous);

/* statement.c, import.c and compound.c */

void parse_simple_statements(Parser *parser, Nodes *body);
Node *parse_import(Parser *parser);
Node *parse_import_from(Parser *parser);

/* Makes `print` a name in the tokens still to come, if the unit has that future. */
void apply_print_function(Parser *parser);
void parse_statement(Parser *parser, Nodes *body);

/* placement.c: rejects statements and stars that are out of place, as CPython's compiler does. */
void check_placement(Unit *unit);

/* warnings.c: once constants are folded. */
void give_warnings(Unit *unit);

/* typos.c: adds to the pending exception, if it is a SyntaxError that one keyword mends. */
void find_keyword_typo(const Unit *unit, const Buffer *tokens);
