/* What happens at a callout. */
#include "objects/regex/engine/regex.h"

enum { CALLOUT_STEPS = 10, CHOICE_STEPS = 3 };

static int64_t capture_at(const Callout *callout, int64_t index)
{
    return index / 2 < callout->set_count && callout->captures[index] != UNSET_CAPTURE
               ? (int64_t)callout->captures[index]
               : -1;
}

/* PCRE2 copies every group's marks each time that it saves its place. */
static int64_t frame_steps(const Search *search)
{
    return search->regex->tree.groups / 2;
}

static bool pay_ahead(Search *search, const Term *term)
{
    if (term->kind == TERM_REPEAT)
        charge(search->vm->heap, smaller(term->least, search->subject.length - search->position));
    for (const Term *choice = term->body; term->kind == TERM_BRANCH && choice; choice = choice->next)
        charge(search->vm->heap, CHOICE_STEPS + frame_steps(search));
    return true;
}

static bool is_word_at(const Search *search, int32_t flags, int64_t position)
{
    return position >= 0 && position < search->subject.length &&
           is_word_character(search->vm, flags, run_at(search->subject, position));
}

static bool boundary_holds(const Search *search, const Term *anchor)
{
    if (!search->subject.length && !search->vm->rules->empty_text_has_no_boundary)
        return false;
    bool before = is_word_at(search, anchor->flags, search->position - 1);
    return (before != is_word_at(search, anchor->flags, search->position)) == (anchor->value == 'b');
}

static bool reference_holds(Search *search, const Term *reference, const Callout *callout)
{
    Vm *vm = search->vm;
    int64_t start = capture_at(callout, 2 * reference->value), stop = capture_at(callout, 2 * reference->value + 1);
    int64_t place = search->position;
    search->reference_end = place + stop - start;
    if (start < 0 || search->reference_end > search->subject.length)
        return false;
    for (; start < stop; start++, place++) {
        charge(vm->heap, 2);
        if (folded(vm, reference->flags, run_at(search->subject, start)) !=
            folded(vm, reference->flags, run_at(search->subject, place)))
            return false;
    }
    return true;
}

static bool may_end(Search *search, const Callout *callout)
{
    if (search->must_advance && search->position == search->start)
        return false;
    if (search->placing == PLACED_THROUGHOUT && search->position != search->subject.length)
        return false;
    search->marks[1] = search->position;
    for (int64_t index = 2; index < 2 * (search->regex->tree.groups + 1); index++)
        search->marks[index] = capture_at(callout, index);
    search->last_group = callout->last_closed;
    return true;
}

bool search_passes(Matcher *matcher, const Callout *callout)
{
    Search *search = (Search *)matcher;
    size_t index = 0;
    for (int64_t digit = 0; digit < callout->label.length; digit++)
        index = index * 10 + run_at(callout->label, digit) - '0';
    const Checkpoint *checkpoint = &BUFFER_ITEMS(&search->program->checkpoints, Checkpoint)[index];
    const Term *term = checkpoint->term;
    int64_t position = (int64_t)callout->position;
    charge(matcher->heap, CALLOUT_STEPS + frame_steps(search) + larger(position - search->position, 0));
    search->position = position;
    switch (checkpoint->kind) {
    case CHECK_STEPS:
        return pay_ahead(search, term);
    case CHECK_ITERATION:
        search->turns += term->most > 1 && term->value != '+';
        return true;
    case CHECK_UNIT:
        return unit_accepts(search->vm, term, term->flags, run_at(search->subject, position - 1));
    case CHECK_BOUNDARY:
        return boundary_holds(search, term);
    case CHECK_REFERENCE:
        return reference_holds(search, term, callout);
    case CHECK_PAST_REFERENCE:
        return position == search->reference_end;
    case CHECK_OPENING:
        search->written[2 * term->value] = position;
        return true;
    case CHECK_CLOSING:
        search->written[2 * term->value] = capture_at(callout, 2 * term->value);
        search->written[2 * term->value + 1] = position;
        return true;
    case CHECK_END:
        return may_end(search, callout);
    default:
        return true;
    }
}
