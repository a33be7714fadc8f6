/* Writing a pickle. The output and the memo take the simulated memory that CPython's do. */
#pragma once

#include "lib/modules/pickle/opcodes.h"
#include "objects/core/protocol.h"

typedef struct Writer {
    Vm *vm;
    int protocol;
    /* Borrowed. Each is NULL if it is not given. */
    Object *fix_imports, *write, *persistent_id, *reducer_override, *dispatch_table;

    Buffer output;
    Storage room;
    int64_t capacity;    /* of `room` */
    int64_t frame_start; /* -1 between frames */
    bool framing;

    Map places;      /* in the memo, by object */
    Buffer memoized; /* of Object *: a reference to each, in order */
    Storage table;
    int64_t table_slots;
} Writer;

/* output.c */
void writer_open(Writer *writer);
void writer_close(Writer *writer);
void pickle_write_bytes(Writer *writer, const void *bytes, size_t count);

/* An opcode, then a little-endian number of `width` bytes. */
void pickle_write_number(Writer *writer, PickleCode code, uint64_t number, int width);

static inline bool pickle_write_code(Writer *writer, PickleCode code)
{
    pickle_write_number(writer, code, 0, 0);
    return true;
}

/* An opcode, a length and the bytes. `owner` is an object that a file may be given in their place, or NULL. */
MUST_CHECK bool pickle_write_payload(Writer *writer, PickleCode code, int width, const void *bytes, size_t count,
                                     Object *owner);

/* Between two objects: ends a frame that is full, and passes it to the file. */
MUST_CHECK bool pickle_write_boundary(Writer *writer);

/* The bytes that have not gone to a file; with a file, None once it has them. */
Object *writer_finish(Writer *writer);

/* Gives the object the next place in the memo, and the second also writes that. */
void writer_memo_add(Writer *writer, Object *object);
bool pickle_write_put(Writer *writer, Object *object);

/* False, having written nothing, if it is not in the memo. */
bool pickle_write_get(Writer *writer, Object *object);
bool is_memoized(const Writer *writer, const Object *object);

/* values.c */
MUST_CHECK bool save_object(Writer *writer, Object *object);

/* Adds items, or pairs, to the `owner` that was written last. */
MUST_CHECK bool save_items(Writer *writer, Object *owner, Object *iterable, PickleCode one, PickleCode many);

/* Where the release does, adds "when serializing <type> <part>" to the pending exception. Always false. */
bool note_serializing(Writer *writer, Object *owner, const char *part, Object *key);

/* instances.c: whatever has no opcodes of its own. */
MUST_CHECK bool save_other(Writer *writer, Object *object);

/* Writes the object by the recipe that this function of _pickle_recipes gives. */
MUST_CHECK bool save_by_recipe(Writer *writer, const char *function, Object *object, Object *detail);
