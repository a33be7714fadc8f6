/* The nearest of some names to a misspelt one, as CPython judges it. */
#pragma once

#include "objects/core/vm.h"

typedef struct Spelling {
    Vm *vm;
    const char *wrong;
    bool hides_private; /* names that start with an underscore are not offered */
    int offered;
    int distance; /* of `best` */
    Buffer best;
} Spelling;

/* Declares one, which is freed when its scope ends. Needs `vm` in scope. */
#define SPELLING(name, wrong_name)                                                                                     \
    __attribute__((cleanup(spelling_free))) Spelling name = {vm, (wrong_name), .best = {vm->heap}}

/* Of two that are as near, the first wins. */
void spelling_offer(Spelling *spelling, const char *name);

/* NULL if none is near enough, or there were too many to try. */
const char *spelling_best(const Spelling *spelling);

/* Raises "f() got `complaint` 'wrong'", with the best of the parameters that were offered. `function` may be NULL. */
void *raise_keyword_error(const Spelling *spelling, const char *function, const char *complaint);

/* Starts again, with other names. */
void spelling_reset(Spelling *spelling);
void spelling_free(Spelling *spelling);
