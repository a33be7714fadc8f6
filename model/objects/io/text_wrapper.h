/* io.TextIOWrapper. */
#pragma once

#include "objects/io/newlines.h"
#include "objects/io/transcoder.h"

/* What tell() needs of the last chunk that was read. */
typedef struct Chunk {
    Object *bytes;                           /* NULL if none is kept */
    bool follows_return;                     /* the text starts with a carriage return from the chunk before */
    int64_t walked_characters, walked_bytes; /* how far tell() has matched the two */
} Chunk;

typedef struct TextWrapper {
    Stream stream;
    Object *buffer; /* NULL before __init__, and once it is detached */
    bool is_detached, is_readable, is_writable, is_seekable, has_read_once;
    bool is_line_buffered, writes_through;
    bool is_telling;       /* iteration turns it off, to spare the chunk */
    bool has_been_rewound; /* CPython's tell() decodes the chunk again, and may forget line endings that it had seen */
    int64_t chunk_size;
    Newlines newlines;
    Transcoder transcoder;
    Storage codec_objects; /* CPython's encoder and decoder */

    Object *decoded; /* may be NULL */
    int64_t used;
    double bytes_a_character;
    Chunk chunk;

    Object *pending; /* NULL, bytes, an ASCII str, or a list of those */
    int64_t pending_bytes;
} TextWrapper;

static inline TextWrapper *as_text_wrapper(Object *object)
{
    return (TextWrapper *)object;
}

/* Raises TypeError unless the encoding, errors and newline are strings or absent. */
MUST_CHECK bool check_text_options(Vm *vm, const char *function, Object *const *options);

/* Each raises ValueError. */
MUST_CHECK bool wrapper_check_attached(Vm *vm, const TextWrapper *wrapper);
MUST_CHECK bool wrapper_check_open(Vm *vm, TextWrapper *wrapper);

Object *wrapper_call_buffer(Vm *vm, TextWrapper *wrapper, const char *method, const Call *call);
MUST_CHECK bool wrapper_send_pending(Vm *vm, TextWrapper *wrapper);

/* Drops what was read ahead, and the decoder's state. */
void wrapper_forget_reading(Vm *vm, TextWrapper *wrapper);

Native wrapper_read, wrapper_read_line, wrapper_tell, wrapper_seek, wrapper_write, wrapper_flush;
Object *wrapper_next_line(Vm *vm, Object *self);
