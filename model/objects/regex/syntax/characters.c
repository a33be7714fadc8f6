/* Escapes and sets. */
#include "objects/regex/syntax/parser.h"

static Term *literal(Parser *parser, int64_t character)
{
    return parser_term(parser, TERM_LITERAL, (int32_t)character);
}

static Term *parse_code(Parser *parser, int64_t start, int digits)
{
    Reader *reader = parser->reader;
    int64_t code = reader_digits(reader, 16, digits, 0);
    if (reader->at != start + 2 + digits)
        reader_fail_quoting(reader, FAULT_SHORT_ESCAPE, start, start);
    if (code > INT32_MAX)
        unsupported(parser->vm->heap, "an escape for so large a character");
    if (code > LAST_CHARACTER)
        reader_fail_quoting(reader, FAULT_BAD_ESCAPE, start, start);
    return literal(parser, code);
}

static Term *parse_character_name(Parser *parser, int64_t start)
{
    Vm *vm = parser->vm;
    Reader *reader = parser->reader;
    uint32_t found[LONGEST_NAMED_SEQUENCE] = {0};
    if (!reader_accept(reader, '{'))
        reader_fail(reader, FAULT_NO_BRACE, reader->at);
    HELD(name, reader_name(reader, '}', FAULT_NO_CHARACTER_NAME));
    size_t length = 0;
    const char *utf8 = name ? text_utf8(vm, name, &length) : "";
    charge(vm->heap, NAME_LOOKUP_STEPS);
    if (name && characters_named(vm->profile, utf8, length, found) != 1)
        reader_fail_with(reader, FAULT_UNKNOWN_CHARACTER, start, POSITIONAL(name));
    return literal(parser, found[0]);
}

static Term *parse_digits(Parser *parser, int64_t start, int32_t digit, bool in_set)
{
    Reader *reader = parser->reader;
    if (in_set && digit > '7')
        reader_fail_quoting(reader, FAULT_BAD_ESCAPE, start, start);
    if (in_set)
        return literal(parser, reader_check_octal(reader, start, reader_digits(reader, 8, 2, digit - '0')));
    int64_t number = reader_numeric_escape(reader, start);
    if (-number > parser->tree->groups)
        reader_fail_number(reader, FAULT_UNKNOWN_GROUP, start + 1, -number);
    return number >= 0 || reader->failed ? literal(parser, number) : parser_reference(parser, -number, start);
}

Term *parse_escape(Parser *parser, int64_t start, bool in_set)
{
    const Rules *rules = parser->vm->rules;
    Reader *reader = parser->reader;
    int32_t letter = (int32_t)text_at(reader->source, start + 1);
    bool is_text = is_str(reader->source) && rules->patterns_check_escapes;
    if (is_one_of(letter, "dDsSwW"))
        return parser_term(parser, TERM_CATEGORY, letter);
    if (!in_set && is_one_of(letter, rules->pattern_anchors))
        return parser_term(parser, TERM_ANCHOR, letter == 'z' ? 'Z' : letter);
    if (control_character(letter) >= 0)
        return literal(parser, control_character(letter));
    if (letter == 'x' || (is_text && (letter == 'u' || letter == 'U')))
        return parse_code(parser, start, letter == 'x' ? 2 : letter == 'u' ? 4 : 8);
    if (letter == 'N' && is_text && rules->patterns_name_characters)
        return parse_character_name(parser, start);
    if (is_one_of(letter, "0123456789"))
        return parse_digits(parser, start, letter, in_set);
    if (is_ascii_letter(letter) && rules->patterns_check_escapes)
        reader_fail_quoting(reader, FAULT_BAD_ESCAPE, start, start);
    if (is_one_of(letter, rules->pattern_anchors) && !rules->patterns_check_escapes)
        unsupported(parser->vm->heap, "an anchor inside a set");
    return literal(parser, letter);
}

/* About what a later release may read as an operation on sets. */
static void warn_of(Parser *parser, const char *operation, int64_t place)
{
    if (parser->vm->rules->sets_warn_of_operators)
        reader_warn(parser->reader, TYPE_FUTURE_WARNING,
                    text_printf(parser->vm, "Possible %s at position %lld", operation, (long long)place));
}

static Term *parse_member(Parser *parser)
{
    int64_t start = parser->reader->at;
    int32_t character = reader_take(parser->reader);
    return character == '\\' ? parse_escape(parser, start, true) : literal(parser, character);
}

/* An error quotes only the first two characters of an escape, and finds its place by their length. */
static void fail_range(Parser *parser, int64_t first_start, int64_t last_start)
{
    Vm *vm = parser->vm;
    Reader first = *parser->reader, last = first;
    first.at = first_start + 1 + (text_at(first.source, first_start) == '\\');
    last.at = last_start + 1 + (text_at(last.source, last_start) == '\\');
    HELD(low, reader_since(&first, first_start));
    HELD(high, reader_since(&last, last_start));
    int64_t place = parser->reader->at - text_length(low) - 1 - text_length(high);
    reader_fail_with(parser->reader, FAULT_BAD_RANGE, place, POSITIONAL(low, high));
}

/* member: character ['-' character]. A hyphen before the end is left for the next call. */
static Term *parse_member_or_range(Parser *parser, bool is_first)
{
    Reader *reader = parser->reader;
    int64_t start = reader->at;
    int32_t next = reader_peek(reader);
    if (!is_first && is_one_of(next, "-&~|") && reader_peek_at(reader, 1) == next)
        warn_of(parser,
                next == '-'   ? "set difference"
                : next == '&' ? "set intersection"
                : next == '~' ? "set symmetric difference"
                              : "set union",
                start);
    Term *first = parse_member(parser);
    int32_t after = reader_peek_at(reader, 1);
    if (reader_peek(reader) != '-' || after == ']' || after == END_OF_SOURCE)
        return first;
    reader_take(reader);
    int64_t last_start = reader->at;
    if (after == '-')
        warn_of(parser, "set difference", last_start - 1);
    Term *last = parse_member(parser);
    if (!reader->failed && (first->kind != TERM_LITERAL || last->kind != TERM_LITERAL || last->value < first->value))
        fail_range(parser, start, last_start);
    Term *range = parser_term(parser, TERM_RANGE, 0);
    range->least = first->value;
    range->most = last->value;
    return range;
}

/* set: '[' ['^'] member+ ']' */
Term *parse_set(Parser *parser, int64_t start)
{
    Reader *reader = parser->reader;
    if (reader_peek(reader) == '[')
        warn_of(parser, "nested set", reader->at);
    Term *set = parser_term(parser, TERM_SET, 0), **end = &set->body;
    set->negated = reader_accept(reader, '^');
    while (!set->body || !reader_accept(reader, ']')) {
        if (reader_peek(reader) == END_OF_SOURCE) {
            reader_fail(reader, FAULT_OPEN_SET, start);
            return set;
        }
        *end = parse_member_or_range(parser, !set->body);
        end = &(*end)->next;
    }
    members_make_unique(parser->vm, set->body);
    if (set->body->next || set->body->kind != TERM_LITERAL)
        return set;
    set->body->negated = set->negated;
    return set->body;
}
