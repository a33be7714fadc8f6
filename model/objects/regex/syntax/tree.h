/* A parsed pattern. It has the simplifications that CPython makes, since they decide a Pattern's size. */
#pragma once

#include "objects/regex/syntax/reader.h"

enum {
    RE_TEMPLATE = 1,
    RE_IGNORE_CASE = 2,
    RE_LOCALE = 4,
    RE_MULTILINE = 8,
    RE_DOT_ALL = 16,
    RE_UNICODE = 32,
    RE_VERBOSE = 64,
    RE_DEBUG = 128,
    RE_ASCII = 256,
    RE_ALPHABETS = RE_ASCII | RE_LOCALE | RE_UNICODE,
};

#define UNBOUNDED ((int64_t)1 << 60)

typedef enum TermKind {
    TERM_LITERAL, /* `value`, perhaps negated */
    TERM_ANY,
    TERM_SET,      /* `body` lists literals, ranges and categories */
    TERM_RANGE,    /* `least` to `most` */
    TERM_CATEGORY, /* `value` is the letter of its escape */
    TERM_ANCHOR,   /* `value` is one of ^ $ A Z b B */
    TERM_BRANCH,   /* `body` lists choices */
    TERM_CHOICE,
    TERM_GROUP,  /* `value` is its number or 0; `least` and `most` are the flags that it turns on and off */
    TERM_REPEAT, /* `least` to `most` times; `value` is the ? or + that follows, or 0 */
    TERM_ATOMIC,
    TERM_LOOK,      /* `value` is < if it looks behind; perhaps negated */
    TERM_REFERENCE, /* to the group `value` */
    TERM_CONDITION, /* on the group `value`; `body` lists two choices */
} TermKind;

typedef struct Width {
    int64_t least, most;
} Width;

typedef struct Term {
    struct Term *next, *body;
    struct Term *made_before;
    struct CharacterSet *set;
    int64_t least, most;
    Width width;
    int32_t value;
    uint16_t flags; /* in force here */
    uint8_t kind;
    bool negated;
} Term;

typedef struct Tree {
    Term *terms;
    Term *last_made;
    int32_t flags, groups;
    Width width;
} Tree;

extern const StandIn re_stand_in;

static inline bool is_unit(const Term *term)
{
    return term->kind == TERM_LITERAL || term->kind == TERM_ANY || term->kind == TERM_SET;
}

/* Fills `tree`, which must be freed even after a failure, and adds each named group's number to the dict `names`. */
MUST_CHECK bool tree_parse(Vm *vm, Object *source, int32_t flags, Tree *tree, Object *names);
void tree_free(Heap *heap, Tree *tree);

Term *term_new(Vm *vm, Tree *tree, TermKind kind, int32_t value);

/* Of a list of terms. */
Width terms_width(const Term *terms);

/* Sets the width of a term whose body is complete. */
Term *term_measured(Term *term);

/* The literal, dot or set that is all of this list, or NULL. */
const Term *lone_unit(const Term *terms);

/* Drops repeated members. */
void members_make_unique(Vm *vm, Term *members);

/* The terms that two or more choices come to. */
Term *choices_simplified(Vm *vm, Tree *tree, Term *choices);

/* Replaces each group that only groups by its contents. */
Term *terms_ungrouped(Term *terms);

/* The words of code that CPython compiles it to. */
int64_t tree_code_words(Vm *vm, const Tree *tree);

/* The set that CPython's search looks for before it tries a match, or NULL. */
const Term *tree_leading_set(Vm *vm, const Tree *tree);

/* A replacement, as a tuple of strings with a group's number between each two. */
Object *template_parse(Vm *vm, Object *source, int64_t groups, Object *names);
