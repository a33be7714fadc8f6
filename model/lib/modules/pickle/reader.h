/* Reading a pickle. The stack and the memo take the simulated memory that CPython's do. */
#pragma once

#include "lib/modules/pickle/opcodes.h"
#include "objects/core/protocol.h"

/* An array of references, some of which may be NULL. */
typedef struct Pile {
    Buffer objects;
    Storage room;
    int64_t capacity;
} Pile;

typedef struct Reader {
    Vm *vm;
    Object *helper; /* borrowed: has the methods of _pickle_loading.Helper */
    Object *file;   /* borrowed; NULL for loads() */
    Object *chunk;  /* bytes: all of the input, or what was read last */
    int64_t position;
    int protocol;
    Pile stack, memo;
    int64_t memo_count;
    Buffer marks; /* of int64_t */
} Reader;

/* input.c */
void *raise_unpickling(Reader *reader, const char *message);

/* Valid until more is read. NULL with an exception. */
const uint8_t *pickle_read_bytes(Reader *reader, uint64_t count);
MUST_CHECK bool pickle_read_number(Reader *reader, int width, uint64_t *number);

/* As bytes, without the newline. */
Object *pickle_read_line(Reader *reader);

void pile_reserve(Vm *vm, Pile *pile, int64_t capacity);
void pile_free(Vm *vm, Pile *pile);

/* Takes `object`, which is NULL after an error. */
MUST_CHECK bool reader_push(Reader *reader, Object *object);

/* These count the items above the last mark, and the second removes that mark. -1 with an exception. */
int64_t count_at_least(Reader *reader, int64_t least);
int64_t count_to_mark(Reader *reader);

/* The last `count` items, borrowed. */
Object **reader_top(Reader *reader, int64_t count);
void reader_drop(Reader *reader, int64_t count);

/* Moves the last `count` items into a new tuple or list. A `count` of -1 gives NULL. */
Object *reader_pop_tuple(Reader *reader, int64_t count);
Object *reader_pop_list(Reader *reader, int64_t count);

MUST_CHECK bool reader_memo_put(Reader *reader, uint64_t place);
MUST_CHECK bool reader_memo_get(Reader *reader, uint64_t place);

/* machine.c: runs the pickle, and gives its value. */
Object *reader_run(Reader *reader);
