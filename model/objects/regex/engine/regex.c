#include "objects/regex/engine/regex.h"

#include <string.h>

/* CPython keeps a record for each turn of a loop. So many fit in the first block that it takes for them. */
enum { TURNS_IN_FIRST_BLOCK = 8, ATTEMPT_STEPS = 25 };

bool regex_compile(Vm *vm, Regex *regex, Object *source, int32_t flags, Object *names)
{
    if (!tree_parse(vm, source, flags, &regex->tree, names))
        return false;
    tree_prepare_sets(vm, &regex->tree);
    const Term *set = vm->rules->patterns_scope_flags ? tree_leading_set(vm, &regex->tree) : NULL;
    regex->leading_set = set && (set->flags ^ regex->tree.flags) & RE_UNICODE ? set : NULL;
    return true;
}

void regex_free(Heap *heap, Regex *regex)
{
    for (size_t index = 0; index < COUNT_OF(regex->programs); index++)
        program_free(heap, regex->programs[index]);
    tree_free(heap, &regex->tree);
    *regex = (Regex){0};
}

static void add_unit_initials(Vm *vm, Regex *regex, const Term *unit)
{
    bool is_plain = unit->kind == TERM_LITERAL && !unit->negated && !(unit->flags & RE_IGNORE_CASE);
    uint32_t first = is_plain ? (uint32_t)unit->value : 0, last = is_plain ? first : LAST_LATIN1;
    for (uint32_t character = first; character <= last && character <= LAST_LATIN1; character++)
        if (unit->kind == TERM_REFERENCE || unit_accepts(vm, unit, unit->flags, character))
            regex->initials[character / 8] |= (uint8_t)(1 << character % 8);
}

static void add_initials(Vm *vm, Regex *regex, const Term *terms)
{
    for (; terms; terms = terms->next) {
        if (is_unit(terms) || terms->kind == TERM_REFERENCE)
            add_unit_initials(vm, regex, terms);
        else if (terms->kind != TERM_LOOK)
            add_initials(vm, regex, terms->body);
        if (terms->width.least && terms->kind != TERM_CHOICE)
            return;
    }
}

static const Program *program_for(Vm *vm, Regex *regex, int width)
{
    if (!regex->has_initials)
        add_initials(vm, regex, regex->tree.terms);
    regex->has_initials = true;
    if (!regex->programs[width / 2])
        regex->programs[width / 2] = program_new(vm, &regex->tree, width);
    return regex->programs[width / 2];
}

static size_t mark_count(const Search *search)
{
    return 2 * ((size_t)search->regex->tree.groups + 1);
}

void search_open(Search *search, Vm *vm, Regex *regex, Run subject)
{
    const Program *program = program_for(vm, regex, subject.width);
    *search = (Search){{vm->heap, search_passes}, vm, regex, program, subject, {.heap = vm->heap}};
    charge(vm->heap, 80 + (int64_t)mark_count(search));
    if (program->pcre->width != subject.width) {
        charge(vm->heap, subject.length);
        run_copy(buffer_extend(&search->widened, ((size_t)subject.length + 1) * 4), 4, 0, subject);
        search->subject = (Run){search->widened.data, subject.length, 4};
    }
    search->marks = host_allocate_array(vm->heap, 2 * mark_count(search), sizeof *search->marks);
    search->written = search->marks + mark_count(search);
    program->pcre->open(&search->matcher);
}

void search_close(Search *search)
{
    if (!search->program)
        return;
    search->program->pcre->close(&search->matcher);
    buffer_free(&search->widened);
    host_free(search->vm->heap, search->marks);
    search->program = NULL;
}

static void refuse_stale_groups(const Search *search)
{
    const Buffer *watched = &search->program->watched;
    for (size_t index = 0; index < BUFFER_COUNT(watched, const Term *); index++) {
        int32_t group = BUFFER_ITEMS(watched, const Term *)[index]->value;
        if (memcmp(&search->marks[2 * group], &search->written[2 * group], 2 * sizeof *search->marks) != 0)
            unsupported(search->vm->heap, "this match, in which this release may fail to restore group %d", group);
    }
}

static bool attempt(Search *search, int64_t position)
{
    Vm *vm = search->vm;
    charge(vm->heap, ATTEMPT_STEPS + (int64_t)mark_count(search));
    search->marks[0] = search->position = position;
    search->turns = 0;
    memset(search->written, -1, mark_count(search) * sizeof *search->written);
    bool matched = search->program->pcre->match(&search->matcher, search->program->code, search->subject, position);
    if (search->turns > TURNS_IN_FIRST_BLOCK)
        stand_in_doubt(vm, &re_stand_in, ASPECT_TEMPORARIES);
    if (matched)
        refuse_stale_groups(search);
    return matched;
}

static bool could_start_at(const Search *search, int64_t position)
{
    const Regex *regex = search->regex;
    if (!regex->tree.width.least)
        return true;
    uint32_t character = run_at(search->subject, position);
    if (character <= LAST_LATIN1 && !(regex->initials[character / 8] >> character % 8 & 1))
        return false;
    /* CPython looks for a leading set under the whole pattern's alphabet, whatever the set's own is. */
    return !regex->leading_set || search->placing != PLACED_ANYWHERE ||
           unit_accepts(search->vm, regex->leading_set, regex->tree.flags & RE_UNICODE, character);
}

static bool starts_with_text(const Term *first)
{
    return first && first->kind == TERM_ANCHOR &&
           (first->value == 'A' || (first->value == '^' && !(first->flags & RE_MULTILINE)));
}

bool search_run(Search *search)
{
    const Tree *tree = &search->regex->tree;
    int64_t last = search->subject.length - tree->width.least;
    if (search->placing != PLACED_ANYWHERE || starts_with_text(tree->terms))
        last = smaller(last, search->start);
    for (int64_t position = search->start; position <= last; position++) {
        charge(search->vm->heap, 1);
        if (could_start_at(search, position) && attempt(search, position))
            return true;
    }
    return false;
}
