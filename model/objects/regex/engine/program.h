/* A tree translated for PCRE2.
 *
 * The translation uses only constructs whose meaning is the same in every PCRE2, and none of its ideas about Unicode,
 * case or line ends. Its optimizations are off, and each point that it can backtrack to is a checkpoint: a callout,
 * which charges the work since the last one. So the steps follow from the pattern and the subject alone. */
#pragma once

#include "objects/regex/syntax/sets.h"

typedef enum CheckKind {
    CHECK_NOTHING,
    CHECK_STEPS,          /* pays for the choices of a branch, or the least count of a repeat */
    CHECK_ITERATION,      /* of a loop that takes CPython memory */
    CHECK_UNIT,           /* that it accepts the character just passed */
    CHECK_BOUNDARY,       /* \b or \B */
    CHECK_REFERENCE,      /* that the group's text comes next */
    CHECK_PAST_REFERENCE, /* that it has been passed */
    CHECK_OPENING,        /* of a group that CPython may not restore when it backtracks */
    CHECK_CLOSING,
    CHECK_END,
} CheckKind;

typedef struct Checkpoint {
    CheckKind kind;
    const Term *term;
} Checkpoint;

typedef struct Program {
    const struct Pcre *pcre;
    void *code;
    Buffer checkpoints; /* of Checkpoint; a callout's string is its index */
    Buffer watched;     /* of const Term *: the groups with CHECK_CLOSING */
} Program;

/* For subjects of that many bytes a character. Its library may be for wider ones, if it is long. */
Program *program_new(Vm *vm, const Tree *tree, int width);
void program_free(Heap *heap, Program *program);

/* Why backtracking here can leave a stale group in CPython. */
typedef enum Staleness { STALE_NEVER, STALE_IF_CLOSED, STALE_IF_OPENED } Staleness;

/* Of the groups inside a term. */
Staleness term_staleness(const Vm *vm, const Term *term);

/* Refuses a pattern for which PCRE2 may not find what CPython does. */
void tree_refuse_hazards(Vm *vm, const Tree *tree);
