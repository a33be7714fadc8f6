/* All that is written in parentheses. */
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/regex/syntax/parser.h"

#include <string.h>

static Term *closed_group(const Parser *parser, int64_t group)
{
    return group <= parser->tree->groups ? BUFFER_ITEMS(parser->closed, Term *)[group] : NULL;
}

static void check_use_behind(Parser *parser, int64_t group)
{
    Reader *reader = parser->reader;
    if (!parser->first_behind)
        return;
    if (!parser->vm->rules->lookbehind_takes_references)
        unsupported(parser->vm->heap, "a reference to a group in a lookbehind");
    if (!closed_group(parser, group))
        reader_fail(reader, FAULT_GROUP_IS_OPEN, reader->at);
    if (group >= parser->first_behind)
        reader_fail(reader, FAULT_GROUP_IS_BEHIND, reader->at);
}

Term *parser_reference(Parser *parser, int64_t group, int64_t place)
{
    Term *reference = parser_term(parser, TERM_REFERENCE, (int32_t)group), *closed = closed_group(parser, group);
    if (closed)
        reference->width = closed->width;
    else
        reader_fail(parser->reader, FAULT_GROUP_IS_OPEN, place);
    check_use_behind(parser, group);
    return reference;
}

static Term *finish(Parser *parser, Term *term, int64_t start)
{
    if (!reader_accept(parser->reader, ')'))
        reader_fail(parser->reader, FAULT_OPEN_GROUP, start);
    return term_measured(term);
}

static Term *parse_body(Parser *parser, Term *term, int64_t start)
{
    term->body = parse_choices(parser);
    return finish(parser, term, start);
}

static Term *parse_capture(Parser *parser, int64_t start)
{
    Term *group = parser_term(parser, TERM_GROUP, ++parser->tree->groups);
    BUFFER_PUSH(parser->closed, Term *);
    parse_body(parser, group, start);
    return BUFFER_ITEMS(parser->closed, Term *)[group->value] = group;
}

static Term *parse_named_capture(Parser *parser, int64_t start)
{
    Vm *vm = parser->vm;
    Reader *reader = parser->reader;
    int64_t place = reader->at;
    HELD(name, reader_name(reader, '>', FAULT_NO_GROUP_NAME));
    HELD(number, int_new(vm, parser->tree->groups + 1));
    if (!name || !reader_check_name(reader, name, place))
        return NULL;
    Object *earlier = dict_get(vm, parser->names, name);
    if (earlier) {
        HELD(now, object_str(vm, number));
        HELD(before, object_str(vm, earlier));
        reader_fail_with(reader, FAULT_REPEATED_NAME, place, POSITIONAL(name, now, before));
    } else if (!dict_set(vm, parser->names, name, number)) {
        reader->failed = true;
    }
    return parse_capture(parser, start);
}

/* Reads up to the parenthesis. 0 after a failure. */
static int64_t parse_group_name(Parser *parser, bool may_be_number)
{
    Vm *vm = parser->vm;
    Reader *reader = parser->reader;
    int64_t place = reader->at;
    HELD(name, reader_name(reader, ')', FAULT_NO_GROUP_NAME));
    int64_t number = name && may_be_number ? reader_name_as_number(reader, name) : -1;
    if (number == 0)
        reader_fail(reader, FAULT_GROUP_ZERO, place);
    if (number >= 0 || !name || !reader_check_name(reader, name, place))
        return larger(number, 0);
    Object *found = dict_get(vm, parser->names, name);
    if (!found)
        reader_fail_with(reader, FAULT_UNKNOWN_NAME, place, POSITIONAL(name));
    return found ? int_value(found) : 0;
}

static Term *parse_condition(Parser *parser, int64_t start)
{
    Reader *reader = parser->reader;
    int64_t place = reader->at, group = parse_group_name(parser, true);
    if (group > parser->tree->groups)
        *BUFFER_PUSH(parser->forward_conditions, ForwardCondition) = (ForwardCondition){group, place};
    check_use_behind(parser, group);
    Term *condition = parser_term(parser, TERM_CONDITION, (int32_t)group);
    Term *yes = condition->body = parser_term(parser, TERM_CHOICE, 0),
         *no = yes->next = parser_term(parser, TERM_CHOICE, 0);
    yes->body = parse_sequence(parser, false);
    if (reader_accept(reader, '|'))
        no->body = parse_sequence(parser, false);
    if (reader_peek(reader) == '|')
        reader_fail(reader, FAULT_THIRD_BRANCH, reader->at);
    return finish(parser, condition, start);
}

static Term *parse_look(Parser *parser, int64_t start, bool is_behind)
{
    Term *look = parser_term(parser, TERM_LOOK, is_behind ? '<' : 0);
    int32_t outer = parser->first_behind;
    look->negated = reader_take(parser->reader) == '!';
    if (is_behind && !outer)
        parser->first_behind = parser->tree->groups + 1;
    parse_body(parser, look, start);
    parser->first_behind = outer;
    if (look->negated && !look->body)
        look->value = 0;
    return look;
}

static int32_t flag_for(const Parser *parser, int32_t letter)
{
    static const char letters[] = "tiLmsux a";
    if (!is_one_of(letter, parser->vm->rules->pattern_flag_letters))
        return 0;
    if (letter == 't')
        unsupported(parser->vm->heap, "re.TEMPLATE");
    return 1 << (strchr(letters, letter) - letters);
}

static void check_flag(Parser *parser, int32_t flag, int32_t earlier, bool turns_off)
{
    Reader *reader = parser->reader;
    if (!parser->vm->rules->patterns_choose_one_alphabet || !(flag & RE_ALPHABETS))
        return;
    if (turns_off)
        reader_fail(reader, FAULT_ALPHABET_TURNED_OFF, reader->at);
    if (flag == (reader_is_binary(reader) ? RE_UNICODE : RE_LOCALE))
        reader_fail(reader, flag == RE_LOCALE ? FAULT_LOCALE_IN_TEXT : FAULT_UNICODE_IN_BYTES, reader->at);
    if (earlier & RE_ALPHABETS & ~flag)
        reader_fail(reader, FAULT_TWO_ALPHABETS, reader->at);
}

/* Reads letters, and fails unless one of `enders` follows. */
static int32_t parse_letters(Parser *parser, const char *enders, bool turns_off)
{
    Reader *reader = parser->reader;
    int32_t flags = 0;
    for (int32_t flag; (flag = flag_for(parser, reader_peek(reader))); flags |= flag) {
        reader_take(reader);
        check_flag(parser, flag, flags, turns_off);
    }
    int64_t place = reader->at;
    if (is_one_of(reader_peek(reader), enders) && (flags || !turns_off))
        return flags;
    int32_t next = reader_take(reader);
    bool is_letter = next != END_OF_SOURCE && character_is(parser->vm->profile, (uint32_t)next, CHARACTER_ALPHA);
    reader_fail(reader,
                is_letter    ? FAULT_UNKNOWN_FLAG
                : !turns_off ? FAULT_NO_FLAGS_END
                : flags      ? FAULT_NO_COLON
                             : FAULT_NO_FLAG,
                place);
    return flags;
}

static Object *late_flags_warning(Parser *parser, int64_t start)
{
    enum { MOST_SHOWN = 20 };
    Vm *vm = parser->vm;
    Object *source = parser->reader->source;
    HELD(shown, text_slice(vm, source, 0, smaller(text_length(source), MOST_SHOWN)));
    TEXT_BUILDER(message, KIND_STR);
    builder_add(&message, "Flags not at the start of the expression ");
    if (!builder_add_repr(&message, shown))
        return NULL;
    builder_add(&message, text_length(source) > MOST_SHOWN ? " (truncated)" : "");
    HELD(place, text_printf(vm, " but at position %lld", (long long)start));
    if (vm->rules->late_flags_warning_has_place)
        builder_add_text(&message, place);
    return builder_finish(&message);
}

static void apply_global_flags(Parser *parser, int32_t flags, int64_t start, bool is_first)
{
    const Rules *rules = parser->vm->rules;
    Reader *reader = parser->reader;
    parser->tree->flags |= flags;
    if (!is_first && rules->global_flags_come_first)
        reader_fail(reader, FAULT_LATE_FLAGS, start);
    if (!is_first && rules->patterns_scope_flags && !reader->failed)
        reader_warn(reader, TYPE_DEPRECATION_WARNING, late_flags_warning(parser, start));
    if (reader->failed || parser->is_verbose || !(parser->tree->flags & RE_VERBOSE))
        return;
    if (!is_first && !rules->patterns_scope_flags)
        unsupported(parser->vm->heap, "(?x) after the start of a pattern");
    parser->is_verbose = true;
    parser->must_restart = reader->failed = !is_first;
}

/* flags: letter+ ')' | letter* ['-' letter+] ':' choices ')' */
static Term *parse_flags(Parser *parser, int64_t start, bool is_first)
{
    Reader *reader = parser->reader;
    int32_t on = parse_letters(parser, parser->vm->rules->patterns_scope_flags ? ")-:" : ")", false);
    if (reader_accept(reader, ')')) {
        apply_global_flags(parser, on, start, is_first);
        return NULL;
    }
    int32_t off = reader_accept(reader, '-') ? parse_letters(parser, ":", true) : 0;
    reader_take(reader);
    if (on & off)
        reader_fail(reader, FAULT_FLAG_ON_AND_OFF, reader->at - 1);
    Term *group = parser_term(parser, TERM_GROUP, 0);
    bool was_verbose = parser->is_verbose;
    group->least = on;
    group->most = off;
    parser->is_verbose = (was_verbose || on & RE_VERBOSE) && !(off & RE_VERBOSE);
    parse_body(parser, group, start);
    parser->is_verbose = was_verbose;
    return group;
}

static Term *skip_comment(Reader *reader, int64_t start)
{
    for (int32_t next; (next = reader_take(reader)) != ')' && !reader->failed;)
        if (next == END_OF_SOURCE)
            reader_fail(reader, FAULT_OPEN_COMMENT, start);
    return NULL;
}

static Term *fail_extension(Reader *reader, int64_t start)
{
    if (reader_take(reader) == END_OF_SOURCE)
        reader_fail(reader, FAULT_EARLY_END, reader->at);
    reader_fail_quoting(reader, FAULT_UNKNOWN_EXTENSION, start + 1, start + 1);
    return NULL;
}

Term *parse_parentheses(Parser *parser, int64_t start, bool is_first)
{
    const Rules *rules = parser->vm->rules;
    Reader *reader = parser->reader;
    if (!reader_accept(reader, '?'))
        return parse_capture(parser, start);
    if (reader_accept(reader, ':'))
        return parse_body(parser, parser_term(parser, TERM_GROUP, 0), start);
    if (rules->has_atomic_groups && reader_accept(reader, '>'))
        return parse_body(parser, parser_term(parser, TERM_ATOMIC, 0), start);
    if (reader_accept(reader, '#'))
        return skip_comment(reader, start);
    if (reader_accept(reader, '('))
        return parse_condition(parser, start);
    if (flag_for(parser, reader_peek(reader)) || (rules->patterns_scope_flags && reader_peek(reader) == '-'))
        return parse_flags(parser, start, is_first);
    if (reader_accept(reader, 'P')) {
        if (reader_accept(reader, '<'))
            return parse_named_capture(parser, start);
        if (!reader_accept(reader, '='))
            return fail_extension(reader, start);
        int64_t place = reader->at;
        return parser_reference(parser, parse_group_name(parser, false), place);
    }
    bool is_behind = reader_accept(reader, '<');
    return is_one_of(reader_peek(reader), "=!") ? parse_look(parser, start, is_behind) : fail_extension(reader, start);
}
