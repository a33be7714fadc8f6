/* How long CPython's code for a pattern is, in words. It lies in the Pattern's own block. */
#include "objects/regex/syntax/sets.h"

enum { HEADER_WORDS = 5 };

static int64_t terms_words(Vm *vm, const Term *terms);

/* A letter with equivalents becomes a set of them. */
static int64_t literal_words(Vm *vm, const Term *literal)
{
    int others = 0;
    if (literal->flags & RE_UNICODE && is_folded(vm, literal->flags, (uint32_t)literal->value))
        while (character_equivalent(vm->profile, folded(vm, literal->flags, (uint32_t)literal->value), others))
            others++;
    return others ? 5 + 2 * others + literal->negated : 2;
}

static int64_t term_words(Vm *vm, const Term *term)
{
    static const uint8_t overhead[] = {
        [TERM_ANY] = 1,    [TERM_ANCHOR] = 2, [TERM_BRANCH] = 2, [TERM_CHOICE] = 3,
        [TERM_REPEAT] = 5, [TERM_ATOMIC] = 3, [TERM_LOOK] = 4,   [TERM_REFERENCE] = 2,
    };
    if (term->kind == TERM_LITERAL)
        return literal_words(vm, term);
    if (term->kind == TERM_SET)
        return set_code_words(term) ? 2 + set_code_words(term) : 1;
    if (term->kind == TERM_GROUP)
        return (term->value ? 4 : 0) + terms_words(vm, term->body);
    if (term->kind == TERM_CONDITION) {
        const Term *otherwise = term->body->next->body;
        return 3 + terms_words(vm, term->body->body) + (otherwise ? 2 + terms_words(vm, otherwise) : 0);
    }
    if (term->kind == TERM_LOOK && term->negated && !term->body && vm->rules->empty_negative_look_is_failure)
        return 1;
    return overhead[term->kind] + terms_words(vm, term->body);
}

static int64_t terms_words(Vm *vm, const Term *terms)
{
    int64_t words = 0;
    for (; terms; terms = terms->next)
        words += term_words(vm, terms);
    return words;
}

static bool is_plain_literal(Vm *vm, const Term *term)
{
    return term && term->kind == TERM_LITERAL && !term->negated && !is_folded(vm, term->flags, (uint32_t)term->value);
}

/* Counts the characters that every match starts with. True if they are all of the terms. */
static bool count_prefix(Vm *vm, const Term *terms, int64_t *length)
{
    for (; terms; terms = terms->next) {
        if (is_plain_literal(vm, terms))
            ++*length;
        else if (terms->kind != TERM_GROUP || !count_prefix(vm, terms->body, length))
            return false;
    }
    return true;
}

/* NULL where CPython would not look at it, since a match may be empty or has a prefix. */
static const Term *first_term(Vm *vm, const Tree *tree)
{
    int64_t prefix = 0;
    count_prefix(vm, tree->terms, &prefix);
    const Term *term = tree->width.least && !prefix ? tree->terms : NULL;
    while (term && term->kind == TERM_GROUP)
        term = term->body;
    return term;
}

const Term *tree_leading_set(Vm *vm, const Tree *tree)
{
    const Term *set = first_term(vm, tree);
    if (!set || set->kind != TERM_SET)
        return NULL;
    if (!set_is_folded(set))
        return set;
    for (const Term *member = set->body; member; member = member->next) {
        int64_t first = member->kind == TERM_RANGE ? member->least : member->value;
        int64_t last = member->kind == TERM_RANGE ? member->most : first;
        for (int64_t character = first; member->kind != TERM_CATEGORY && character <= last; character++)
            if (is_folded(vm, set->flags, (uint32_t)character) || (member->kind == TERM_RANGE && last > LAST_BMP))
                return NULL;
    }
    return set;
}

/* Of the set of the literals that the choices start with, if they all do. */
static int64_t initials_words(Vm *vm, const Term *choices)
{
    Tree initials = {0};
    for (; choices && is_plain_literal(vm, choices->body); choices = choices->next) {
        Term *initial = term_new(vm, &initials, TERM_LITERAL, choices->body->value);
        initial->next = initials.terms;
        initials.terms = initial;
    }
    int64_t words = choices ? 0 : members_code_words(vm, initials.terms, false);
    tree_free(vm->heap, &initials);
    return words;
}

/* What the header holds to speed up a search: a prefix with its table of overlaps, or else a set. */
static int64_t hint_words(Vm *vm, const Tree *tree)
{
    const Term *first = first_term(vm, tree), *set = tree_leading_set(vm, tree);
    if (set)
        return members_code_words(vm, set->body, set->negated);
    if (first && first->kind == TERM_BRANCH)
        return initials_words(vm, first->body);
    int64_t prefix = 0;
    count_prefix(vm, tree->terms, &prefix);
    return prefix ? 2 + 2 * prefix : 0;
}

int64_t tree_code_words(Vm *vm, const Tree *tree)
{
    return HEADER_WORDS + hint_words(vm, tree) + terms_words(vm, tree->terms) + 1;
}
