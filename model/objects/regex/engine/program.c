#include "objects/regex/engine/program.h"

#include "objects/regex/engine/pcre.h"

/* PCRE2 copies a group for each count of its repeat, and its two narrower libraries hold 65535 units of code. These are
 * upper bounds on what each construct takes, so that the limits do not depend on its version. */
enum { LITERAL_UNITS = 2, GROUP_UNITS = 16, CLASS_UNITS = 44, CALLOUT_UNITS = 24 };
enum { MOST_NARROW_UNITS = 60000, MOST_UNITS = 4000000, TERMS_BETWEEN_CHECKS = 16 };

typedef struct Writer {
    Vm *vm;
    Program *program;
    Buffer *text;
    uint32_t ceiling; /* the last character that a subject can have */
    int64_t units;
    Staleness staleness;
} Writer;

static void write_terms(Writer *writer, const Term *terms);

static void put(Writer *writer, const char *text, int64_t units)
{
    charge(writer->vm->heap, 10);
    buffer_append_string(writer->text, text);
    writer->units = smaller(writer->units + units, MOST_UNITS);
}

static void put_check(Writer *writer, CheckKind kind, const Term *term)
{
    Buffer *checkpoints = &writer->program->checkpoints;
    charge(writer->vm->heap, 30);
    buffer_printf(writer->text, "(?C{%zu", kind == CHECK_NOTHING ? 0 : BUFFER_COUNT(checkpoints, Checkpoint));
    put(writer, "})", CALLOUT_UNITS);
    if (kind != CHECK_NOTHING)
        *BUFFER_PUSH(checkpoints, Checkpoint) = (Checkpoint){kind, term};
}

static void put_range(Writer *writer, uint32_t first, uint32_t last)
{
    charge(writer->vm->heap, 40);
    buffer_printf(writer->text, first == last ? "\\x{%x}" : "\\x{%x}-\\x{%x}", first, last);
}

/* The Latin-1 characters that it accepts, and perhaps all the others. */
static void write_class(Writer *writer, const Term *unit, bool has_wide)
{
    size_t start = writer->text->length;
    put(writer, "[", CLASS_UNITS);
    for (uint32_t first = 0, stop = 0; first <= LAST_LATIN1; first = ++stop) {
        while (stop <= LAST_LATIN1 && unit_accepts(writer->vm, unit, unit->flags, stop))
            stop++;
        if (stop > first)
            put_range(writer, first, stop - 1);
    }
    if (has_wide && writer->ceiling > LAST_LATIN1)
        put_range(writer, LAST_LATIN1 + 1, writer->ceiling);
    if (writer->text->length == start + 1) {
        put(writer, "^", 0);
        put_range(writer, 0, writer->ceiling);
    }
    put(writer, "]", 0);
}

static bool is_plain_literal(Writer *writer, const Term *unit)
{
    return unit->kind == TERM_LITERAL && (uint32_t)unit->value <= writer->ceiling &&
           !is_folded(writer->vm, unit->flags, (uint32_t)unit->value);
}

/* Whether wide characters must be put to a checkpoint, since PCRE2 would search a long class item by item. */
static bool needs_asking(Writer *writer, const Term *unit)
{
    return writer->ceiling > LAST_LATIN1 && !is_plain_literal(writer, unit) && !unit_treats_wide_alike(unit);
}

static void write_asked(Writer *writer, const Term *unit)
{
    put(writer, "[^\\x{0}-\\x{ff}]", CLASS_UNITS);
    put_check(writer, CHECK_UNIT, unit);
}

static void write_unit(Writer *writer, const Term *unit)
{
    if (is_plain_literal(writer, unit)) {
        put(writer, unit->negated ? "[^" : "", LITERAL_UNITS);
        put_range(writer, (uint32_t)unit->value, (uint32_t)unit->value);
        put(writer, unit->negated ? "]" : "", 0);
    } else if (unit->kind == TERM_ANY) {
        put(writer, unit->flags & RE_DOT_ALL ? "." : "[^\\n]", LITERAL_UNITS);
    } else if (needs_asking(writer, unit)) {
        put(writer, "(?:", GROUP_UNITS);
        write_class(writer, unit, false);
        put(writer, "|", 0);
        write_asked(writer, unit);
        put(writer, ")", 0);
    } else {
        write_class(writer, unit, unit_accepts(writer->vm, unit, unit->flags, LAST_LATIN1 + 1));
    }
}

static void put_counts(Writer *writer, int64_t least, int64_t most, bool is_lazy)
{
    buffer_printf(writer->text, most == UNBOUNDED ? "{%d,}" : "{%d,%d}", (int)least, (int)most);
    put(writer, is_lazy ? "?" : "", GROUP_UNITS);
}

/* What was written since the count of units was `before` is a group that PCRE2 will copy. */
static void repeat_group(Writer *writer, int64_t before, int64_t least, int64_t most, bool is_lazy)
{
    int64_t copies = larger(most == UNBOUNDED ? least : most, 1);
    writer->units = before + (writer->units - before + GROUP_UNITS) * copies;
    put_counts(writer, least, most, is_lazy);
}

/* As `narrow* (wide narrow*)*`, so that PCRE2 needs a frame only for each wide character. */
static void write_asked_run(Writer *writer, const Term *unit)
{
    write_class(writer, unit, false);
    put(writer, "*(?:", GROUP_UNITS);
    write_asked(writer, unit);
    write_class(writer, unit, false);
    put(writer, "*)*", GROUP_UNITS);
}

static void write_unit_repeat(Writer *writer, const Term *repeat, const Term *unit)
{
    bool is_lazy = repeat->value == '?', is_asked = needs_asking(writer, unit);
    bool ends_in_run = is_asked && !is_lazy && repeat->most == UNBOUNDED;
    if (repeat->least > TERMS_BETWEEN_CHECKS)
        put_check(writer, CHECK_STEPS, repeat);
    int64_t before = writer->units;
    write_unit(writer, unit);
    if (is_asked)
        repeat_group(writer, before, repeat->least, ends_in_run ? repeat->least : repeat->most, is_lazy);
    else
        put_counts(writer, repeat->least, repeat->most, is_lazy);
    if (ends_in_run)
        write_asked_run(writer, unit);
}

/* CPython never goes back into a turn of a possessive loop, even to make the least count. */
static void write_repeat(Writer *writer, const Term *repeat)
{
    bool is_possessive = repeat->value == '+';
    put(writer, is_possessive ? "(?>" : "", GROUP_UNITS);
    if (lone_unit(repeat->body)) {
        write_unit_repeat(writer, repeat, lone_unit(repeat->body));
    } else {
        int64_t before = writer->units;
        put(writer, is_possessive ? "(?>" : "(?:", GROUP_UNITS);
        put_check(writer, CHECK_ITERATION, repeat);
        write_terms(writer, repeat->body);
        put(writer, ")", 0);
        repeat_group(writer, before, repeat->least, repeat->most, repeat->value == '?');
    }
    put(writer, is_possessive ? ")" : "", 0);
    put_check(writer, CHECK_NOTHING, NULL);
}

/* A choice that fails at its first character is paid for with the branch. */
static void write_choices(Writer *writer, const Term *choices)
{
    for (; choices; choices = choices->next) {
        const Term *terms = choices->body;
        if (terms && is_unit(terms)) {
            write_unit(writer, terms);
            terms = terms->next;
        }
        put_check(writer, CHECK_NOTHING, NULL);
        write_terms(writer, terms);
        put(writer, choices->next ? "|" : ")", GROUP_UNITS / 4);
    }
}

static void write_anchor(Writer *writer, const Term *anchor)
{
    bool by_line = anchor->flags & RE_MULTILINE;
    if (anchor->value == 'b' || anchor->value == 'B')
        put_check(writer, CHECK_BOUNDARY, anchor);
    else if (anchor->value == '$')
        put(writer, by_line ? "(?![^\\n])" : "(?=\\n?\\z)", GROUP_UNITS);
    else if (anchor->value == '^' && by_line)
        put(writer, "(?<![^\\n])", GROUP_UNITS);
    else
        put(writer, anchor->value == 'Z' ? "\\z" : "\\A", 1);
}

/* A checkpoint compares the text, and PCRE2 then only steps over it. */
static void write_reference(Writer *writer, const Term *reference)
{
    put_check(writer, CHECK_REFERENCE, reference);
    if (reference->width.least == reference->width.most && reference->width.most <= UINT16_MAX) {
        put(writer, ".", LITERAL_UNITS);
        put_counts(writer, reference->width.least, reference->width.most, false);
    } else if (reference->flags & RE_IGNORE_CASE) {
        put(writer, "(?>.*?", GROUP_UNITS);
        put_check(writer, CHECK_PAST_REFERENCE, reference);
        put(writer, ")", 0);
    } else {
        buffer_printf(writer->text, "\\g{%d", reference->value);
        put(writer, "}", GROUP_UNITS);
    }
}

static void write_group(Writer *writer, const Term *group)
{
    Staleness staleness = group->value ? writer->staleness : STALE_NEVER;
    put(writer, group->value ? "(" : "(?:", GROUP_UNITS);
    if (staleness == STALE_IF_OPENED)
        put_check(writer, CHECK_OPENING, group);
    write_terms(writer, group->body);
    put(writer, ")", 0);
    if (staleness) {
        put_check(writer, CHECK_CLOSING, group);
        *BUFFER_PUSH(&writer->program->watched, const Term *) = group;
    }
}

static void write_enclosed(Writer *writer, const char *opening, const Term *term)
{
    put(writer, opening, GROUP_UNITS);
    write_terms(writer, term->body);
    put(writer, ")", 0);
    put_check(writer, CHECK_NOTHING, NULL);
}

static void write_term(Writer *writer, const Term *term)
{
    switch (term->kind) {
    case TERM_ANCHOR:
        return write_anchor(writer, term);
    case TERM_BRANCH:
        put_check(writer, CHECK_STEPS, term);
        put(writer, "(?:", GROUP_UNITS);
        return write_choices(writer, term->body);
    case TERM_CONDITION:
        buffer_printf(writer->text, "(?(%d", term->value);
        put(writer, ")", GROUP_UNITS);
        return write_choices(writer, term->body);
    case TERM_GROUP:
        return write_group(writer, term);
    case TERM_REPEAT:
        return write_repeat(writer, term);
    case TERM_ATOMIC:
        return write_enclosed(writer, "(?>", term);
    case TERM_LOOK:
        return write_enclosed(writer,
                              term->value     ? term->negated ? "(?<!" : "(?<="
                              : term->negated ? "(?!"
                                              : "(?=",
                              term);
    case TERM_REFERENCE:
        return write_reference(writer, term);
    default:
        return write_unit(writer, term);
    }
}

static void write_terms(Writer *writer, const Term *terms)
{
    Staleness outer = writer->staleness;
    for (int count = 1; terms; terms = terms->next, count++) {
        writer->staleness = (Staleness)larger(outer, term_staleness(writer->vm, terms));
        write_term(writer, terms);
        if (count % TERMS_BETWEEN_CHECKS == 0 ||
            (terms->kind == TERM_GROUP && terms->width.most > TERMS_BETWEEN_CHECKS))
            put_check(writer, CHECK_NOTHING, NULL);
    }
    writer->staleness = outer;
}

Program *program_new(Vm *vm, const Tree *tree, int width)
{
    SCRATCH(text, vm->heap);
    SCRATCH(units, vm->heap);
    Program *program = host_allocate_array(vm->heap, 1, sizeof *program);
    program->checkpoints.heap = program->watched.heap = vm->heap;
    BUFFER_PUSH(&program->checkpoints, Checkpoint);
    Writer writer = {vm, program, &text, width == 1 ? LAST_LATIN1 : width == 2 ? LAST_BMP : LAST_CHARACTER};
    tree_refuse_hazards(vm, tree);
    write_terms(&writer, tree->terms);
    put_check(&writer, CHECK_END, NULL);
    if (writer.units >= MOST_UNITS)
        unsupported(vm->heap, "a regular expression that is this long once its counts are written out");
    charge(vm->heap, 1000 + writer.units + 20 * (int64_t)text.length);
    const Pcre *pcre = program->pcre = pcre_for(writer.units > MOST_NARROW_UNITS ? 4 : width);
    run_copy(buffer_extend(&units, text.length * (size_t)pcre->width), (uint8_t)pcre->width, 0, run_of_buffer(&text));
    int complaint = 0;
    program->code = pcre->compile(vm->heap, units.data, text.length, &complaint);
    if (!program->code)
        unsupported(vm->heap, "this regular expression, for which PCRE2 gives error %d", complaint);
    return program;
}

void program_free(Heap *heap, Program *program)
{
    if (!program)
        return;
    program->pcre->free_code(program->code);
    buffer_free(&program->checkpoints);
    buffer_free(&program->watched);
    host_free(heap, program);
}
