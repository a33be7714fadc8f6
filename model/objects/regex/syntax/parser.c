/* Sequences, repeats and choices, and the pattern as a whole. */
#include "objects/regex/syntax/parser.h"

#include "objects/mapping/dict.h"

/* CPython's own parser is in Python, and meets the usual recursion limit at about twice this depth. */
enum { MOST_DEPTH = 200, MOST_FRAMES_FOR_GROUP = 3, MOST_OTHER_FRAMES = 24 };

const StandIn re_stand_in = STAND_IN("re");

static void doubt_depth(const Parser *parser)
{
    Vm *vm = parser->vm;
    if (vm->depth + MOST_FRAMES_FOR_GROUP * parser->depth + MOST_OTHER_FRAMES >= vm->recursion_limit)
        raise_caveat(vm->heap, "stand_in", re_stand_in.depth);
}

/* Whether the braces that come next hold counts. If not, the first is an ordinary character. */
static bool has_counts(Parser *parser)
{
    int64_t ahead = 1;
    for (bool has_comma = false;; ahead++) {
        charge(parser->vm->heap, 1);
        int32_t next = reader_peek_at(parser->reader, ahead);
        if (!is_one_of(next, has_comma ? "0123456789" : "0123456789,"))
            return next == '}' && ahead > 1;
        has_comma |= next == ',';
    }
}

static void parse_counts(Parser *parser, Term *repeat)
{
    Reader *reader = parser->reader;
    int64_t start = reader->at, too_many = pointer_bytes(parser->vm) == 4 ? INT32_MAX : UINT32_MAX;
    repeat->least = repeat->most = reader_digits(reader, 10, UNBOUNDED, 0);
    if (reader_accept(reader, ','))
        repeat->most = reader_peek(reader) == '}' ? UNBOUNDED : reader_digits(reader, 10, UNBOUNDED, 0);
    reader_take(reader);
    int64_t largest = repeat->most == UNBOUNDED ? repeat->least : larger(repeat->least, repeat->most);
    if (largest >= UINT16_MAX && !parser->vm->rules->repeat_counts_are_wide)
        unsupported(parser->vm->heap, "so large a count on this release");
    if (largest >= too_many)
        reader_raise(reader, TYPE_OVERFLOW_ERROR, "the repetition number is too large");
    if (repeat->most < repeat->least)
        reader_fail(reader, FAULT_BAD_COUNTS, start);
}

/* repeat: ('*' | '+' | '?' | '{' [digits] [',' [digits]] '}') ['?' | '+']. `item` is NULL at the start. */
static Term *parse_repeat(Parser *parser, Term *item)
{
    Reader *reader = parser->reader;
    int64_t start = reader->at;
    int32_t sign = reader_take(reader);
    Term *repeat = parser_term(parser, TERM_REPEAT, 0);
    repeat->least = sign == '+';
    repeat->most = sign == '?' ? 1 : UNBOUNDED;
    if (sign == '{')
        parse_counts(parser, repeat);
    if (!item || item->kind == TERM_ANCHOR || item->kind == TERM_REPEAT)
        reader_fail(reader, item && item->kind == TERM_REPEAT ? FAULT_MULTIPLE_REPEAT : FAULT_NOTHING_TO_REPEAT, start);
    if (is_one_of(reader_peek(reader), parser->vm->rules->has_atomic_groups ? "?+" : "?"))
        repeat->value = reader_take(reader);
    repeat->body = terms_ungrouped(item);
    return term_measured(repeat);
}

static bool skip_spacing(Reader *reader)
{
    int32_t next = reader_peek(reader);
    if (!is_one_of(next, "# \t\n\r\v\f"))
        return false;
    for (int32_t taken = reader_take(reader); next == '#' && taken != '\n' && taken != END_OF_SOURCE;)
        taken = reader_take(reader);
    return true;
}

static Term *in_set_if_category(Parser *parser, Term *term)
{
    if (term->kind != TERM_CATEGORY)
        return term;
    Term *set = parser_term(parser, TERM_SET, 0);
    set->body = term;
    return set;
}

/* NULL if it adds nothing. */
static Term *parse_item(Parser *parser, bool is_first)
{
    int64_t start = parser->reader->at;
    int32_t character = reader_take(parser->reader);
    if (character == '\\')
        return in_set_if_category(parser, parse_escape(parser, start, false));
    if (character == '[')
        return parse_set(parser, start);
    if (character != '(') {
        TermKind kind = character == '.' ? TERM_ANY : is_one_of(character, "^$") ? TERM_ANCHOR : TERM_LITERAL;
        return parser_term(parser, kind, character);
    }
    check_stack(parser->vm->heap);
    if (++parser->depth > MOST_DEPTH)
        unsupported(parser->vm->heap, "a regular expression nested more than %d deep", MOST_DEPTH);
    Term *term = parse_parentheses(parser, start, is_first);
    parser->depth--;
    return term;
}

Term *parse_sequence(Parser *parser, bool is_first)
{
    Reader *reader = parser->reader;
    Term *terms = NULL, **last = &terms;
    for (int32_t next; (next = reader_peek(reader)) != END_OF_SOURCE && next != '|' && next != ')';) {
        if (parser->is_verbose && skip_spacing(reader))
            continue;
        if (is_one_of(next, "*+?") || (next == '{' && has_counts(parser))) {
            *last = parse_repeat(parser, *last);
            continue;
        }
        Term *item = parse_item(parser, is_first && !terms);
        if (item && terms)
            last = &(*last)->next;
        *last = item ? item : *last;
    }
    return terms_ungrouped(terms);
}

/* choices: sequence ('|' sequence)* */
Term *parse_choices(Parser *parser)
{
    doubt_depth(parser);
    Term *terms = parse_sequence(parser, !parser->depth);
    if (reader_peek(parser->reader) != '|')
        return terms;
    Term *choices = parser_term(parser, TERM_CHOICE, 0);
    choices->body = terms;
    for (Term *last = choices; reader_accept(parser->reader, '|'); last = last->next) {
        last->next = parser_term(parser, TERM_CHOICE, 0);
        last->next->body = parse_sequence(parser, false);
    }
    return choices_simplified(parser->vm, parser->tree, choices);
}

static void choose_alphabet(Reader *reader, int32_t *flags)
{
    bool is_binary = reader_is_binary(reader);
    if (*flags & (is_binary ? RE_UNICODE : RE_LOCALE))
        reader_raise(reader, TYPE_VALUE_ERROR,
                     is_binary ? "cannot use UNICODE flag with a bytes pattern"
                               : "cannot use LOCALE flag with a str pattern");
    if (*flags & RE_ASCII && *flags & (RE_UNICODE | RE_LOCALE))
        reader_raise(reader, TYPE_VALUE_ERROR,
                     is_binary ? "ASCII and LOCALE flags are incompatible"
                               : "ASCII and UNICODE flags are incompatible");
    if (!is_binary && !(*flags & RE_ASCII))
        *flags |= RE_UNICODE;
}

/* Flags may come after what they apply to, so terms get theirs last. Then come the errors of CPython's compiler. */
static void settle(Parser *parser, Term *terms, int32_t flags)
{
    for (Term *term = terms; term; term = term->next) {
        bool is_behind = term->kind == TERM_LOOK && term->value, is_repeat = term->kind == TERM_REPEAT;
        Width inner = is_behind || is_repeat ? terms_width(term->body) : (Width){0};
        int32_t on = term->kind == TERM_GROUP ? (int32_t)term->least : 0;
        int32_t off = term->kind == TERM_GROUP ? (int32_t)term->most | (on & RE_ALPHABETS ? RE_ALPHABETS & ~on : 0) : 0;
        term->flags = (uint16_t)((flags | on) & ~off);
        if (term->flags & RE_LOCALE)
            unsupported(parser->vm->heap, "re.LOCALE");
        if (is_behind && inner.least != inner.most)
            reader_fail(parser->reader, FAULT_VARIABLE_LOOKBEHIND, NO_PLACE);
        if (is_repeat && !inner.least && inner.most >= UINT16_MAX && !parser->vm->rules->repeats_what_may_be_empty)
            unsupported(parser->vm->heap, "repeating what may be empty, on this release");
        settle(parser, term->body, term->flags);
    }
}

static void check_forward_conditions(Parser *parser)
{
    const ForwardCondition *conditions = BUFFER_ITEMS(parser->forward_conditions, ForwardCondition);
    for (size_t index = 0; index < BUFFER_COUNT(parser->forward_conditions, ForwardCondition); index++) {
        if (conditions[index].group <= parser->tree->groups || parser->reader->failed)
            continue;
        if (!parser->vm->rules->conditions_check_their_groups)
            unsupported(parser->vm->heap, "a condition on a group that does not exist");
        reader_fail_number(parser->reader, FAULT_UNKNOWN_GROUP, conditions[index].place, conditions[index].group);
    }
}

bool tree_parse(Vm *vm, Object *source, int32_t flags, Tree *tree, Object *names)
{
    SCRATCH(closed, vm->heap);
    SCRATCH(forward_conditions, vm->heap);
    BUFFER_PUSH(&closed, Term *);
    Parser parser = {{reader_open(vm, source)},
                     vm,
                     tree,
                     names,
                     &closed,
                     .is_verbose = flags & RE_VERBOSE,
                     .forward_conditions = &forward_conditions};
    Reader *reader = parser.reader;
    tree->flags = flags;
    tree->terms = parse_choices(&parser);
    if (parser.must_restart) {
        tree_free(vm->heap, tree);
        dict_clear(vm, names);
        if (flags & RE_VERBOSE)
            unsupported(vm->heap, "flags for the whole pattern inside (?-x:...)");
        return tree_parse(vm, source, flags | RE_VERBOSE, tree, names);
    }
    if (vm->rules->patterns_choose_one_alphabet)
        choose_alphabet(reader, &tree->flags);
    if (reader_peek(reader) != END_OF_SOURCE)
        reader_fail(reader, FAULT_UNBALANCED, reader->at);
    check_forward_conditions(&parser);
    if (!reader->failed)
        settle(&parser, tree->terms, tree->flags);
    tree->width = terms_width(tree->terms);
    return !reader->failed;
}
