/* Which characters a literal, a dot or a set stands for. */
#pragma once

#include "objects/regex/syntax/tree.h"

/* Gives every set of the tree its table. */
void tree_prepare_sets(Vm *vm, Tree *tree);

/* `flags` are the term's own, except where CPython's search uses the pattern's. */
bool unit_accepts(Vm *vm, const Term *unit, int32_t flags, uint32_t character);

/* Whether it takes all characters past Latin-1, or none of them. */
bool unit_treats_wide_alike(const Term *unit);

bool is_word_character(Vm *vm, int32_t flags, uint32_t character);

/* The character itself, unless the flags ignore case. */
uint32_t folded(Vm *vm, int32_t flags, uint32_t character);

/* Whether the flags ignore a case that it has. */
bool is_folded(Vm *vm, int32_t flags, uint32_t character);

/* Whether a set has a member like that. */
bool set_is_folded(const Term *set);

/* The words of code that CPython gives its members, or 0 if it finds that they are all characters or none. */
int64_t set_code_words(const Term *set);

/* The same for a set that is made of these members, with no regard to case. */
int64_t members_code_words(Vm *vm, Term *members, bool negated);
