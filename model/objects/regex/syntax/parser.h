/* What the parts of the pattern parser share. */
#pragma once

#include "objects/regex/syntax/tree.h"

typedef struct Parser {
    Reader reader[1];
    Vm *vm;
    Tree *tree;
    Object *names;
    Buffer *closed;       /* of Term *, by number: each group, once it is closed */
    int32_t first_behind; /* inside a lookbehind, the number of the first group that is not before it; or 0 */
    int depth;
    bool is_verbose;
    bool must_restart;          /* since the pattern turned out to be verbose */
    Buffer *forward_conditions; /* of ForwardCondition */
} Parser;

typedef struct ForwardCondition {
    int64_t group, place;
} ForwardCondition;

static inline Term *parser_term(Parser *parser, TermKind kind, int32_t value)
{
    return term_new(parser->vm, parser->tree, kind, value);
}

/* Each is called after the character at `start` that opens what it reads. None returns NULL after a failure. */

/* A category comes alone, and not yet in a set. */
Term *parse_escape(Parser *parser, int64_t start, bool in_set);
Term *parse_set(Parser *parser, int64_t start);

/* NULL for a comment, or for flags that apply to the whole pattern. */
Term *parse_parentheses(Parser *parser, int64_t start, bool is_first);

Term *parse_choices(Parser *parser);
Term *parse_sequence(Parser *parser, bool is_first);

/* To a group that has been opened. An error about one that is not closed yet is at `place`. */
Term *parser_reference(Parser *parser, int64_t group, int64_t place);
