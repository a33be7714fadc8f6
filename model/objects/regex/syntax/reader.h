/* Reading a pattern or a replacement template, and raising re.error about it. */
#pragma once

#include "objects/text/unicode.h"

/* After a failure, which leaves an exception pending, a reader is at its end. So callers need not check each step. */
typedef struct Reader {
    Vm *vm;
    Object *source;
    int64_t at;
    bool failed;
} Reader;

enum { END_OF_SOURCE = -1, NO_PLACE = -1, MOST_GROUPS = 0x3FFFFFFF };

typedef enum Fault {
#define FAULT(id, words, old_words) FAULT_##id,
#include "objects/regex/syntax/faults.def"
} Fault;

Reader reader_open(Vm *vm, Object *source);

/* The character that is `ahead` further on, or END_OF_SOURCE. */
static inline int32_t reader_peek_at(const Reader *reader, int64_t ahead)
{
    int64_t place = reader->at + ahead;
    return reader->failed || place >= text_length(reader->source) ? END_OF_SOURCE
                                                                  : (int32_t)text_at(reader->source, place);
}

static inline int32_t reader_peek(const Reader *reader)
{
    return reader_peek_at(reader, 0);
}

static inline bool is_one_of(int32_t character, const char *choices)
{
    return character > 0 && character <= LAST_ASCII && __builtin_strchr(choices, character);
}

static inline bool is_ascii_letter(int32_t character)
{
    return (uint32_t)(character | 0x20) - 'a' < 26;
}

/* Steps over a character, or over a backslash and what it escapes. Returns the first. */
int32_t reader_take(Reader *reader);
bool reader_accept(Reader *reader, int32_t character);

/* Adds up to `most` digits to `value`, which stops growing once it is too large for any use. */
int64_t reader_digits(Reader *reader, int base, int64_t most, int64_t value);

/* A 3.x bytes pattern. */
static inline bool reader_is_binary(const Reader *reader)
{
    return !is_string(reader->vm, reader->source);
}

/* The source from `start` up to the reader's place, as a string. */
Object *reader_since(const Reader *reader, int64_t start);

/* The name up to `terminator`, which is stepped over. NULL after a failure. */
Object *reader_name(Reader *reader, int32_t terminator, Fault if_missing);

/* Fails unless the name, which began at `start`, could be a group's. */
bool reader_check_name(Reader *reader, Object *name, int64_t start);

/* The number that a name spells, or -1. */
int64_t reader_name_as_number(Reader *reader, Object *name);

/* The character of \a, \n and their like, or -1. */
int32_t control_character(int32_t letter);

/* After a backslash at `start` and a digit: the character of an octal escape, or else a group's number, negated. */
int64_t reader_numeric_escape(Reader *reader, int64_t start);

/* Fails if the octal escape at `start` does not fit a byte. */
int64_t reader_check_octal(Reader *reader, int64_t start, int64_t value);

/* Each keeps an earlier failure. The details replace %s and %r in the fault's words. */
void reader_fail(Reader *reader, Fault fault, int64_t place);
void reader_fail_with(Reader *reader, Fault fault, int64_t place, const Call *details);

/* With the source from `quoted` on as the detail. */
void reader_fail_quoting(Reader *reader, Fault fault, int64_t place, int64_t quoted);
void reader_fail_number(Reader *reader, Fault fault, int64_t place, int64_t number);
void reader_raise(Reader *reader, TypeId type, const char *message);

/* Takes `message`. */
void reader_warn(Reader *reader, TypeId category, Object *message);
