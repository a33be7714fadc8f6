/* Finding a pattern in a run of characters. */
#pragma once

#include "objects/regex/engine/pcre.h"
#include "objects/regex/engine/program.h"

typedef struct Regex {
    Tree tree;
    Program *programs[3]; /* for each width of subject, once it is needed */
    const Term *leading_set;
    bool has_initials;
    uint8_t initials[32]; /* a bit for each Latin-1 character that a match could start with */
} Regex;

/* `regex` must be zeroed, and freed even after a failure. */
MUST_CHECK bool regex_compile(Vm *vm, Regex *regex, Object *source, int32_t flags, Object *names);
void regex_free(Heap *heap, Regex *regex);

typedef enum Placing { PLACED_ANYWHERE, PLACED_AT_START, PLACED_THROUGHOUT } Placing;

/* Any number of searches of one subject. It must stay where it is until it is closed. */
typedef struct Search {
    Matcher matcher;
    Vm *vm;
    Regex *regex;
    const Program *program;
    Run subject; /* up to where a match must end */
    Buffer widened;

    int64_t start;
    bool must_advance; /* so that an empty match at `start` does not count */
    Placing placing;

    int64_t *marks;     /* of the match: a start and an end for each group from 0, or -1 */
    int64_t last_group; /* that it closed, or 0 */

    int64_t *written; /* the last marks that each watched group was given, whatever became of them */
    int64_t position, reference_end, turns;
} Search;

void search_open(Search *search, Vm *vm, Regex *regex, Run subject);
void search_close(Search *search);
bool search_run(Search *search);

/* Answers a callout. */
bool search_passes(Matcher *matcher, const Callout *callout);
