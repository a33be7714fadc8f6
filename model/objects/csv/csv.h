/* csv's readers and writers. The module checks a dialect in Python, and hands it to these. */
#pragma once

#include "objects/text/run.h"

typedef enum Quoting { QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL } Quoting;

enum { NO_CHARACTER = LAST_CHARACTER + 1, END_OF_LINE };

/* The start of both structs. */
typedef struct Csv {
    Object object;
    Object *dialect, *error_class;
    Object *channel; /* the iterator of lines, or the file's `write` */
    Object *setting; /* the list that holds the limit on a field, or the line terminator */
    uint32_t delimiter, quote, escape;
    Quoting quoting;
    bool doubles_quotes, skips_spaces, is_strict;
    TextBuilder text; /* the field or the row at hand */
    Storage storage;  /* CPython's buffer for that, which never shrinks */
} Csv;

static inline Csv *as_csv(Object *object)
{
    return (Csv *)object;
}

/* The call has the channel, the setting, the dialect and csv.Error. */
Object *csv_new(Vm *vm, TypeId type, size_t host_bytes, const Call *call);
void csv_clear(Vm *vm, Object *self);
void csv_traverse(Object *self, Visitor *visitor);
void csv_measure(Measure *measure, Object *self);

/* The simulated bytes of a character in the buffer. */
int csv_unit_bytes(const Vm *vm);
void csv_forget_text(Csv *csv);

/* Takes the message. */
void *csv_fail(Vm *vm, Csv *csv, Object *message);

extern const Member csv_members[];
Native csv_reader_new, csv_writer_new;
