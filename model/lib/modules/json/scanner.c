/* From text to values. */
#include "lib/modules/json/json.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/format/cursor.h"

#include <string.h>

/* The tuple that describes the decoding. Each hook may be None. */
typedef enum Setting {
    SETTING_STRICT,
    SETTING_OBJECT_HOOK,
    SETTING_PAIRS_HOOK,
    SETTING_PARSE_FLOAT,
    SETTING_PARSE_INT,
    SETTING_PARSE_CONSTANT,
    SETTING_ARRAY_HOOK,
    SETTING_COUNT,
} Setting;

typedef struct Scanner {
    Vm *vm;
    Cursor cursor;
    Object *fail; /* makes the exception from a message, the text and a position */
    Object *const *settings;
    Object *keys; /* each key of this document, mapped to itself */
} Scanner;

static Object *scan_value(Scanner *scanner);

static void *fail_at(Scanner *scanner, const char *problem, int64_t index)
{
    Vm *vm = scanner->vm;
    HELD(message, text_new(vm, problem));
    HELD(position, int_new(vm, index));
    HELD(error, call_object(vm, scanner->fail, POSITIONAL(message, scanner->cursor.text, position)));
    return error ? raise_instance(vm, error) : NULL;
}

static void *fail(Scanner *scanner, const char *problem)
{
    return fail_at(scanner, problem, scanner->cursor.index);
}

static bool accept_run(Cursor *cursor, const char *choices)
{
    int64_t start = cursor->index;
    while (accept_any(cursor, choices))
        continue;
    return cursor->index > start;
}

static void skip_spaces(Scanner *scanner)
{
    while (accept_any(&scanner->cursor, " \t\n\r"))
        charge(scanner->vm->heap, 1);
}

static bool accept_mark(Scanner *scanner, uint32_t mark)
{
    skip_spaces(scanner);
    return accept_character(&scanner->cursor, mark);
}

static bool accept_word(Cursor *cursor, const char *word)
{
    Cursor ahead = *cursor;
    while (*word && accept_character(&ahead, (uint32_t)*word))
        word++;
    if (!*word)
        *cursor = ahead;
    return !*word;
}

/* The value of the four hexadecimal digits after \u, or -1 with an exception. */
static int32_t scan_code_unit(Scanner *scanner)
{
    Cursor *cursor = &scanner->cursor;
    int64_t start = cursor->index;
    int32_t unit = 0;
    for (char digit; cursor->index < start + 4 && (digit = accept_any(cursor, "0123456789abcdefABCDEF"));)
        unit = unit << 4 | (digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
    if (cursor->index == start + 4 && !(at_end(cursor) && scanner->vm->rules->json_escape_needs_more_text))
        return unit;
    fail_at(scanner, "Invalid \\uXXXX escape", start - 1);
    return -1;
}

static bool scan_escape(Scanner *scanner, TextBuilder *builder)
{
    static const char letters[] = JSON_ESCAPE_LETTERS;
    Cursor *cursor = &scanner->cursor;
    charge(scanner->vm->heap, 8);
    char letter = accept_any(cursor, letters);
    if (!letter && !accept_character(cursor, 'u'))
        return fail_at(scanner, "Invalid \\escape", cursor->index - 1);
    int32_t unit = letter ? JSON_ESCAPED_CHARACTERS[strchr(letters, letter) - letters] : scan_code_unit(scanner);
    int64_t next = cursor->index;
    if (unit >> 10 == 0xD800 >> 10 && next + 6 < cursor->stop && accept_word(cursor, "\\u")) {
        int32_t low = scan_code_unit(scanner);
        if (low >> 10 == 0xDC00 >> 10)
            unit = 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
        else
            cursor->index = next;
    }
    if (scanner->vm->exception)
        return false;
    builder_add_character(builder, (uint32_t)unit);
    return true;
}

/* Up to a quote, a backslash or what may not be in a string. */
static Run scan_plain(Scanner *scanner)
{
    Cursor *cursor = &scanner->cursor;
    uint32_t least = scanner->settings[SETTING_STRICT] == scanner->vm->world->true_object ? ' ' : 0;
    int64_t start = cursor->index;
    for (uint32_t next; !at_end(cursor) && (next = peek(cursor)) >= least && next != '"' && next != '\\';)
        charge(scanner->vm->heap, ++cursor->index & 1);
    return run_between(cursor->text, start, cursor->index);
}

/* A 2.x str is in UTF-8. */
static bool add_plain(Scanner *scanner, TextBuilder *builder)
{
    Vm *vm = scanner->vm;
    Run run = scan_plain(scanner);
    bool is_encoded = is_bytes(scanner->cursor.text) && run_ceiling(run) > LAST_ASCII;
    HELD(bytes, is_encoded ? text_from_run(vm, KIND_BYTES, run) : NULL);
    HELD(text, bytes ? text_decode(vm, bytes, "utf-8", NULL) : NULL);
    builder_add_run(builder, text ? run_of(text) : run);
    return text || !is_encoded;
}

static Object *scan_string(Scanner *scanner)
{
    Vm *vm = scanner->vm;
    Cursor *cursor = &scanner->cursor;
    int64_t opening = cursor->index - 1;
    TEXT_BUILDER(builder, KIND_STR);
    for (;;) {
        if (!add_plain(scanner, &builder))
            return NULL;
        if (accept_character(cursor, '"'))
            return builder_finish_written(&builder);
        if (!at_end(cursor) && !accept_character(cursor, '\\'))
            return fail(scanner, "Invalid control character at");
        if (at_end(cursor))
            return fail_at(scanner, "Unterminated string starting at", opening);
        if (!scan_escape(scanner, &builder))
            return NULL;
    }
}

static Object *scan_key(Scanner *scanner)
{
    Vm *vm = scanner->vm;
    if (!accept_mark(scanner, '"'))
        return fail(scanner, "Expecting property name enclosed in double quotes");
    HELD(key, scan_string(scanner));
    if (!key || !vm->rules->json_memoizes_keys)
        return take(&key);
    Object *first = dict_get(vm, scanner->keys, key);
    if (first)
        return retain(vm, first);
    return dict_set(vm, scanner->keys, key, key) ? take(&key) : NULL;
}

static bool scan_member(Scanner *scanner, Object *members)
{
    Vm *vm = scanner->vm;
    HELD(key, scan_key(scanner));
    if (key && !accept_mark(scanner, ':'))
        return fail(scanner, "Expecting ':' delimiter");
    skip_spaces(scanner);
    HELD(value, key ? scan_value(scanner) : NULL);
    if (!value || is_dict(members))
        return value && dict_set(vm, members, key, value);
    list_append_taken(vm, members, tuple_take_pair(vm, take(&key), take(&value)));
    return true;
}

static bool scan_element(Scanner *scanner, Object *list)
{
    skip_spaces(scanner);
    Object *value = scan_value(scanner);
    if (value)
        list_append_taken(scanner->vm, list, value);
    return value;
}

/* items: [item (',' item)*] closer */
static bool scan_items(Scanner *scanner, Object *container, uint32_t closer)
{
    Cursor *cursor = &scanner->cursor;
    if (accept_mark(scanner, closer))
        return true;
    while ((closer == '}' ? scan_member : scan_element)(scanner, container)) {
        if (accept_mark(scanner, closer))
            return true;
        int64_t comma = cursor->index;
        if (!accept_character(cursor, ','))
            return fail(scanner, "Expecting ',' delimiter");
        if (scanner->vm->rules->json_names_trailing_comma && accept_mark(scanner, closer))
            return fail_at(scanner,
                           closer == '}' ? "Illegal trailing comma before end of object"
                                         : "Illegal trailing comma before end of array",
                           comma);
    }
    return false;
}

static Object *scan_container(Scanner *scanner, uint32_t closer)
{
    Vm *vm = scanner->vm;
    bool wants_pairs = !is_none(scanner->settings[SETTING_PAIRS_HOOK]);
    Object *hook = scanner->settings[closer == ']' ? SETTING_ARRAY_HOOK
                                     : wants_pairs ? SETTING_PAIRS_HOOK
                                                   : SETTING_OBJECT_HOOK];
    if (!recursion_enter(vm, closer == '}' ? " while decoding a JSON object from a unicode string"
                                           : " while decoding a JSON array from a unicode string"))
        return NULL;
    HELD(container, closer == '}' && !wants_pairs ? dict_new(vm) : list_new(vm, 0));
    Object *value = NULL;
    if (scan_items(scanner, container, closer))
        value = is_none(hook) ? take(&container) : call_object(vm, hook, POSITIONAL(container));
    recursion_leave(vm);
    return value;
}

/* Hands the text from `start` to one of the parse_ functions. */
static Object *parse_with(Scanner *scanner, Setting parser, int64_t start)
{
    Vm *vm = scanner->vm;
    charge(vm->heap, scanner->cursor.index - start);
    HELD(text, text_from_run(vm, native_kind(vm), run_between(scanner->cursor.text, start, scanner->cursor.index)));
    return call_object(vm, scanner->settings[parser], POSITIONAL(text));
}

/* Steps over a fraction or an exponent, if its digits are there. */
static bool accept_part(Cursor *cursor, const char *marks, const char *signs)
{
    Cursor ahead = *cursor;
    if (!accept_any(&ahead, marks))
        return false;
    accept_any(&ahead, signs);
    if (!accept_run(&ahead, "0123456789"))
        return false;
    *cursor = ahead;
    return true;
}

/* The decoder turns this into its own error. */
static void *fail_for_value(Vm *vm, int64_t index)
{
    HELD(position, int_from_size(vm, index));
    return raise_with(vm, TYPE_STOP_ITERATION, position);
}

static Object *scan_number(Scanner *scanner)
{
    Cursor *cursor = &scanner->cursor;
    int64_t start = cursor->index;
    if (accept_word(cursor, "NaN") || accept_word(cursor, "Infinity") || accept_word(cursor, "-Infinity"))
        return parse_with(scanner, SETTING_PARSE_CONSTANT, start);
    accept_character(cursor, '-');
    if (!accept_character(cursor, '0') && !accept_run(cursor, "0123456789"))
        return fail_for_value(scanner->vm, start);
    bool has_fraction = accept_part(cursor, ".", ""), has_exponent = accept_part(cursor, "eE", "+-");
    return parse_with(scanner, has_fraction || has_exponent ? SETTING_PARSE_FLOAT : SETTING_PARSE_INT, start);
}

static Object *scan_value(Scanner *scanner)
{
    Cursor *cursor = &scanner->cursor;
    charge(scanner->vm->heap, 10);
    if (accept_character(cursor, '"'))
        return scan_string(scanner);
    char opener = accept_any(cursor, "{[");
    if (opener)
        return scan_container(scanner, opener == '{' ? '}' : ']');
    if (accept_word(cursor, "null"))
        return none(scanner->vm);
    bool is_true = accept_word(cursor, "true");
    return is_true || accept_word(cursor, "false") ? boolean(scanner->vm, is_true) : scan_number(scanner);
}

/* From the first two arguments, a text and an index. */
static bool open_cursor(Vm *vm, const Call *call, Cursor *cursor)
{
    Object *text = call->values[0];
    int64_t index;
    if (!object_to_size(vm, call->values[1], TYPE_OVERFLOW_ERROR, &index) || !json_check_text(vm, text))
        return false;
    *cursor = (Cursor){text, index, text_length(text)};
    return index >= 0 || raise_error(vm, TYPE_VALUE_ERROR, "idx cannot be negative");
}

static Object *with_end(const Scanner *scanner, Object *value)
{
    return value ? tuple_take_pair(scanner->vm, value, int_from_size(scanner->vm, scanner->cursor.index)) : NULL;
}

Object *json_scan(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *settings = call->values[3];
    if (!is_tuple(settings) || sequence_length(settings) != SETTING_COUNT)
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a tuple of settings");
    HELD(keys, dict_new(vm));
    Scanner scanner = {vm, {0}, call->values[2], sequence_items(settings), keys};
    if (!open_cursor(vm, call, &scanner.cursor) || !recursion_enter(vm, " while calling a Python object"))
        return NULL;
    Object *value = scan_value(&scanner);
    recursion_leave(vm);
    return with_end(&scanner, value);
}

Object *json_scan_string(Vm *vm, Object *self UNUSED, const Call *call)
{
    Scanner scanner = {vm, {0}, call->values[2], call->values + 3};
    return open_cursor(vm, call, &scanner.cursor) ? with_end(&scanner, scan_string(&scanner)) : NULL;
}

Object *json_skip_spaces(Vm *vm, Object *self UNUSED, const Call *call)
{
    Scanner scanner = {vm};
    if (!open_cursor(vm, call, &scanner.cursor))
        return NULL;
    skip_spaces(&scanner);
    return int_from_size(vm, scanner.cursor.index);
}
