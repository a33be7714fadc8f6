/* Where CPython's matcher and PCRE2's part ways. */
#include "objects/regex/engine/program.h"

typedef bool Test(const Term *term);

static bool any_within(Vm *vm, const Term *terms, Test *test)
{
    for (; terms; terms = terms->next) {
        charge(vm->heap, 2);
        if (test(terms) || (terms->kind != TERM_SET && any_within(vm, terms->body, test)))
            return true;
    }
    return false;
}

static bool captures(const Term *term)
{
    return term->kind == TERM_GROUP && term->value;
}

static bool reads_group(const Term *term)
{
    return term->kind == TERM_REFERENCE || term->kind == TERM_CONDITION;
}

static bool may_skip_a_part(const Term *term)
{
    return term->kind == TERM_BRANCH || (term->kind == TERM_REPEAT && !term->least);
}

static bool skips_a_capture(Vm *vm, const Term *terms)
{
    for (; terms; terms = terms->next)
        if (may_skip_a_part(terms) ? any_within(vm, terms->body, captures) : skips_a_capture(vm, terms->body))
            return true;
    return false;
}

/* Whether they try every way to match something before any way to match nothing. */
static bool tries_empty_last(const Term *terms)
{
    if (terms_width(terms).least)
        return true;
    for (const Term *term = terms; term; term = term->next) {
        bool has_one_outcome = term->kind == TERM_LOOK || term->kind == TERM_ATOMIC || !term->width.most ||
                               (term->kind == TERM_REPEAT && term->value == '+');
        if (has_one_outcome)
            continue;
        if (term->kind == TERM_REPEAT && term->value == '?' && term->least != term->most)
            return false;
        bool has_choices = term->kind == TERM_BRANCH || term->kind == TERM_CONDITION;
        for (const Term *choice = term->body; has_choices && choice; choice = choice->next)
            if (!tries_empty_last(choice->body) || (term->kind == TERM_BRANCH && choice->next && !choice->width.least))
                return false;
        if (!has_choices && !tries_empty_last(term->body))
            return false;
    }
    return true;
}

/* CPython ends a loop at an optional turn that matched nothing. PCRE2 does so also at the last required turn, and only
 * in a loop with no upper limit. */
static bool empty_turn_shows(Vm *vm, const Term *repeat)
{
    if (terms_width(repeat->body).least || repeat->most <= 1 || repeat->least == repeat->most)
        return false;
    if (repeat->value == '?' && !vm->rules->lazy_loops_end_at_empty_turn)
        return true;
    if (any_within(vm, repeat->body, reads_group) && any_within(vm, repeat->body, captures))
        return true;
    if (repeat->value == '+' || tries_empty_last(repeat->body))
        return false;
    if (repeat->most != UNBOUNDED)
        return repeat->most - repeat->least > 1;
    return repeat->least && skips_a_capture(vm, repeat->body);
}

Staleness term_staleness(const Vm *vm, const Term *term)
{
    const Rules *rules = vm->rules;
    if (term->kind == TERM_LOOK && term->negated && !rules->backtracking_restores_groups)
        return STALE_IF_CLOSED;
    if (term->kind != TERM_REPEAT || term->most <= 1)
        return STALE_NEVER;
    bool is_restored = term->value == '?' ? rules->backtracking_restores_groups
                                          : term->value != '+' || rules->possessive_loops_restore_groups;
    return is_restored ? STALE_NEVER : STALE_IF_OPENED;
}

static bool has_condition_on(const Term *group, const Term *terms)
{
    for (; terms; terms = terms->next)
        if ((terms->kind == TERM_CONDITION && terms->value == group->value) || has_condition_on(group, terms->body))
            return true;
    return false;
}

static const char *hazard_of(Vm *vm, const Term *term, bool reads_groups)
{
    if (term->kind == TERM_REPEAT && (term->least > UINT16_MAX || (term->most > UINT16_MAX && term->most != UNBOUNDED)))
        return "a count above 65535";
    if (term->kind == TERM_REPEAT && empty_turn_shows(vm, term))
        return "this loop over what may be empty";
    if (term->kind == TERM_REPEAT && term->value == '+' && !lone_unit(term->body) &&
        !vm->rules->possessive_loops_restore_position)
        return "a possessive repeat of a group, which this release gets wrong";
    if (reads_groups && captures(term) && any_within(vm, term->body, reads_group) && has_condition_on(term, term->body))
        return "a condition on the group that it is in";
    if (reads_groups && term_staleness(vm, term) && any_within(vm, term->body, captures))
        return "a reference to a group that this release may fail to restore";
    return NULL;
}

static void refuse_hazards(Vm *vm, const Term *terms, bool reads_groups)
{
    for (; terms; terms = terms->next) {
        const char *hazard = hazard_of(vm, terms, reads_groups);
        if (hazard)
            unsupported(vm->heap, "a regular expression with %s", hazard);
        refuse_hazards(vm, terms->body, reads_groups);
    }
}

void tree_refuse_hazards(Vm *vm, const Tree *tree)
{
    refuse_hazards(vm, tree->terms, any_within(vm, tree->terms, reads_group));
}
