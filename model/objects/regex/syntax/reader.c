#include "objects/regex/syntax/reader.h"

#include "objects/library/helper.h"
#include "objects/number/number.h"

static const struct {
    const char *words, *old_words;
} faults[] = {
#define FAULT(id, words, old_words) {words, old_words},
#include "objects/regex/syntax/faults.def"
};

static Object *fault_message(const Reader *reader, const char *words, const Call *details)
{
    Vm *vm = reader->vm;
    TEXT_BUILDER(message, KIND_STR);
    TEXT_BUILDER(shown, native_kind(vm));
    Object *const *detail = details->values;
    for (; *words; words++) {
        if (*words != '%' || detail == details->values + details->count)
            builder_add_character(&message, (uint32_t)*words);
        else if (*++words == 's')
            builder_add_text(&message, *detail++);
        else if (!builder_add_repr(&message, *detail++))
            return NULL;
    }
    Run run = builder_run(&message);
    for (int64_t index = 0; index < run.length; index++) {
        bool is_escaped =
            run_at(run, index) > LAST_ASCII && reader_is_binary(reader) && vm->rules->bytes_pattern_errors_are_ascii;
        (is_escaped ? builder_add_escape : builder_add_character)(&shown, run_at(run, index));
    }
    return builder_finish(&shown);
}

void reader_fail_with(Reader *reader, Fault fault, int64_t place, const Call *details)
{
    Vm *vm = reader->vm;
    if (reader->failed)
        return;
    reader->failed = true;
    bool has_places = vm->rules->pattern_errors_have_places;
    const char *words = has_places ? faults[fault].words : faults[fault].old_words;
    if (!words)
        unsupported(vm->heap, "this release's error for this regular expression");
    HELD(message, fault_message(reader, words, details));
    HELD(position, int_new(vm, place));
    Call arguments = *POSITIONAL(message, reader->source, position);
    arguments.count = has_places && place != NO_PLACE ? arguments.count : 1;
    HELD(error, message ? library_call(vm, "re", "error", &arguments) : NULL);
    if (error)
        raise_instance(vm, error);
}

void reader_fail(Reader *reader, Fault fault, int64_t place)
{
    reader_fail_with(reader, fault, place, NO_ARGUMENTS);
}

void reader_fail_quoting(Reader *reader, Fault fault, int64_t place, int64_t quoted)
{
    Vm *vm = reader->vm;
    HELD(detail, reader_since(reader, quoted));
    reader_fail_with(reader, fault, place, POSITIONAL(detail));
}

void reader_fail_number(Reader *reader, Fault fault, int64_t place, int64_t number)
{
    Vm *vm = reader->vm;
    HELD(detail, text_printf(vm, "%lld", (long long)number));
    reader_fail_with(reader, fault, place, POSITIONAL(detail));
}

void reader_raise(Reader *reader, TypeId type, const char *message)
{
    if (!reader->failed)
        raise_error(reader->vm, type, "%s", message);
    reader->failed = true;
}

void reader_warn(Reader *reader, TypeId category, Object *message)
{
    Vm *vm = reader->vm;
    HELD(text, message);
    if (reader->failed)
        return;
    HELD(result, text ? library_call(vm, "re", "_warn", POSITIONAL(text, &builtin_type(vm, category)->object)) : NULL);
    reader->failed = !result;
}

/* CPython reads one ahead, so a backslash at the end is the error as soon as it comes next. */
static void look_ahead(Reader *reader)
{
    if (reader_peek(reader) == '\\' && reader_peek_at(reader, 1) == END_OF_SOURCE)
        reader_fail(reader, FAULT_LAST_BACKSLASH, reader->at);
}

Reader reader_open(Vm *vm, Object *source)
{
    Reader reader = {vm, source};
    look_ahead(&reader);
    return reader;
}

int32_t reader_take(Reader *reader)
{
    int32_t character = reader_peek(reader);
    charge(reader->vm->heap, 8);
    if (character != END_OF_SOURCE)
        reader->at += character == '\\' ? 2 : 1;
    look_ahead(reader);
    return character;
}

bool reader_accept(Reader *reader, int32_t character)
{
    return reader_peek(reader) == character && reader_take(reader) == character;
}

static int digit_value(int32_t character)
{
    if (character >= '0' && character <= '9')
        return character - '0';
    return is_ascii_letter(character) ? (character | 0x20) - 'a' + 10 : INT32_MAX;
}

static int64_t with_digit(int64_t value, int base, int digit)
{
    return smaller(value * base + digit, (int64_t)1 << 40);
}

int64_t reader_digits(Reader *reader, int base, int64_t most, int64_t value)
{
    for (; most > 0 && digit_value(reader_peek(reader)) < base; most--)
        value = with_digit(value, base, digit_value(reader_take(reader)));
    return value;
}

static Object *source_between(const Reader *reader, int64_t start, int64_t stop)
{
    Kind kind = reader_is_binary(reader) ? KIND_STR : reader->source->kind;
    return text_from_run(reader->vm, kind, run_between(reader->source, start, stop));
}

Object *reader_since(const Reader *reader, int64_t start)
{
    return source_between(reader, start, reader->at);
}

Object *reader_name(Reader *reader, int32_t terminator, Fault if_missing)
{
    Vm *vm = reader->vm;
    int64_t start = reader->at;
    while (reader_peek(reader) != terminator && reader_peek(reader) != END_OF_SOURCE)
        reader_take(reader);
    int64_t stop = reader->at;
    bool is_closed = reader_accept(reader, terminator);
    if (stop == start)
        reader_fail(reader, if_missing, start);
    HELD(closer, text_character(vm, KIND_STR, (uint32_t)terminator));
    if (!is_closed)
        reader_fail_with(reader, FAULT_OPEN_NAME, start, POSITIONAL(closer));
    return reader->failed ? NULL : source_between(reader, start, stop);
}

bool reader_check_name(Reader *reader, Object *name, int64_t start)
{
    Vm *vm = reader->vm;
    bool is_ascii = run_ceiling(run_of(name)) == LAST_ASCII, is_identifier = text_is_identifier(vm, name);
    if (is_identifier && (is_ascii || !reader_is_binary(reader)))
        return true;
    if (is_identifier && !vm->rules->group_names_are_strict)
        unsupported(vm->heap, "a group name that is not ASCII in a bytes pattern");
    reader_fail_with(reader, FAULT_BAD_NAME, start, POSITIONAL(name));
    return false;
}

int64_t reader_name_as_number(Reader *reader, Object *name)
{
    Vm *vm = reader->vm;
    int64_t number = 0, index = 0;
    for (; index < text_length(name) && digit_value((int32_t)text_at(name, index)) < 10; index++)
        number = with_digit(number, 10, digit_value((int32_t)text_at(name, index)));
    if (index == text_length(name) && number <= MOST_GROUPS)
        return number;
    /* Some releases take whatever int() does. */
    bool is_loose = index == text_length(name) || !vm->rules->group_names_are_strict;
    HELD(value, is_loose ? object_to_int(vm, name) : NULL);
    if (value && int_sign(value) >= 0)
        unsupported(vm->heap, "this spelling of a group's number");
    error_dismiss(vm, TYPE_VALUE_ERROR);
    return -1;
}

int32_t control_character(int32_t letter)
{
    static const char letters[] = "abfnrtv\\", characters[] = "\a\b\f\n\r\t\v\\";
    return is_one_of(letter, letters) ? characters[__builtin_strchr(letters, letter) - letters] : -1;
}

int64_t reader_check_octal(Reader *reader, int64_t start, int64_t value)
{
    if (value > LAST_LATIN1 && reader->vm->rules->patterns_check_escapes)
        reader_fail_quoting(reader, FAULT_LARGE_OCTAL, start, start);
    return value & LAST_LATIN1;
}

int64_t reader_numeric_escape(Reader *reader, int64_t start)
{
    int first = digit_value((int32_t)text_at(reader->source, start + 1));
    bool is_octal = first < 8 && digit_value(reader_peek(reader)) < 8 && digit_value(reader_peek_at(reader, 1)) < 8;
    if (first == 0 || is_octal)
        return reader_check_octal(reader, start, reader_digits(reader, 8, 2, first));
    return -reader_digits(reader, 10, 1, first);
}
