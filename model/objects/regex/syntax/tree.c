#include "objects/regex/syntax/tree.h"

Term *term_new(Vm *vm, Tree *tree, TermKind kind, int32_t value)
{
    charge(vm->heap, 20);
    Term *term = host_allocate_array(vm->heap, 1, sizeof *term);
    *term = (Term){.kind = kind, .value = value, .made_before = tree->last_made};
    term->width.least = term->width.most = is_unit(term);
    return tree->last_made = term;
}

void tree_free(Heap *heap, Tree *tree)
{
    while (tree->last_made) {
        Term *term = tree->last_made;
        tree->last_made = term->made_before;
        host_free(heap, term->set);
        host_free(heap, term);
    }
    *tree = (Tree){0};
}

static int64_t bounded_product(int64_t left, int64_t right)
{
    return left && right > UNBOUNDED / left ? UNBOUNDED : left * right;
}

Width terms_width(const Term *terms)
{
    Width width = {0};
    for (; terms; terms = terms->next)
        width = (Width){smaller(width.least + terms->width.least, UNBOUNDED),
                        smaller(width.most + terms->width.most, UNBOUNDED)};
    return width;
}

Term *term_measured(Term *term)
{
    if (term->kind == TERM_BRANCH || term->kind == TERM_CONDITION) {
        term->width = (Width){UNBOUNDED, 0};
        for (Term *choice = term->body; choice; choice = choice->next) {
            Width own = term_measured(choice)->width;
            term->width = (Width){smaller(term->width.least, own.least), larger(term->width.most, own.most)};
        }
    } else if (term->kind != TERM_LOOK) {
        term->width = terms_width(term->body);
    }
    if (term->kind == TERM_REPEAT)
        term->width =
            (Width){bounded_product(term->width.least, term->least), bounded_product(term->width.most, term->most)};
    return term;
}

const Term *lone_unit(const Term *terms)
{
    while (terms && !terms->next && terms->kind == TERM_GROUP && !terms->value)
        terms = terms->body;
    return terms && !terms->next && is_unit(terms) ? terms : NULL;
}

static uint64_t member_key(const Term *member)
{
    uint64_t low = (uint64_t)(member->kind == TERM_RANGE ? member->least : member->value);
    return (uint64_t)(member->kind + 1) << 48 | (uint64_t)member->most << 24 | low;
}

void members_make_unique(Vm *vm, Term *members)
{
    Map seen = {0};
    for (Term *kept = NULL; members; members = members->next) {
        charge(vm->heap, 10);
        if (map_place(vm->heap, &seen, member_key(members))->number++ && kept)
            kept->next = members->next;
        else
            kept = members;
    }
    map_free(vm->heap, &seen);
}

/* A term with terms inside it is like no other. */
static bool are_alike(Vm *vm, const Term *left, const Term *right)
{
    if (!left || !right || left->kind != right->kind || left->value != right->value || left->negated != right->negated)
        return false;
    if (left->kind == TERM_LOOK)
        return vm->rules->empty_negative_look_is_failure && left->negated && !left->body && !right->body;
    if (left->kind != TERM_SET)
        return is_unit(left) || left->kind == TERM_ANCHOR || left->kind == TERM_REFERENCE;
    for (left = left->body, right = right->body; left && right; left = left->next, right = right->next) {
        charge(vm->heap, 1);
        if (member_key(left) != member_key(right))
            return false;
    }
    return !left && !right;
}

/* Takes the first term off every choice, if it is the same in all. */
static Term *take_common_start(Vm *vm, Term *choices)
{
    Term *common = choices->body;
    for (Term *choice = choices->next; choice; choice = choice->next) {
        charge(vm->heap, 2);
        if (!are_alike(vm, common, choice->body))
            return NULL;
    }
    for (Term *choice = choices; choice; choice = choice->next)
        choice->body = choice->body->next;
    return common;
}

static bool could_be_a_set(const Term *choices)
{
    for (; choices; choices = choices->next) {
        const Term *only = choices->body;
        if (!only || only->next || only->negated || (only->kind != TERM_LITERAL && only->kind != TERM_SET))
            return false;
    }
    return true;
}

static Term *set_of_choices(Vm *vm, Tree *tree, Term *choices)
{
    Term *set = term_new(vm, tree, TERM_SET, 0), **end = &set->body;
    for (; choices; choices = choices->next)
        for (*end = choices->body->kind == TERM_SET ? choices->body->body : choices->body; *end;)
            end = &(*end)->next;
    members_make_unique(vm, set->body);
    return set;
}

Term *choices_simplified(Vm *vm, Tree *tree, Term *choices)
{
    Term *terms = NULL, **end = &terms;
    while ((*end = take_common_start(vm, choices)))
        end = &(*end)->next;
    if (could_be_a_set(choices)) {
        *end = set_of_choices(vm, tree, choices);
    } else {
        *end = term_new(vm, tree, TERM_BRANCH, 0);
        (*end)->body = choices;
        term_measured(*end);
    }
    return terms;
}

Term *terms_ungrouped(Term *terms)
{
    for (Term **place = &terms; *place;) {
        Term *term = *place, *rest = term->next;
        if (term->kind != TERM_GROUP || term->value || term->least || term->most) {
            place = &term->next;
            continue;
        }
        for (*place = term->body; *place;)
            place = &(*place)->next;
        *place = rest;
    }
    return terms;
}
