/* Encoding and decoding a stream a piece at a time. */
#pragma once

#include "objects/io/io.h"

enum { MOST_PARTIAL_BYTES = 4 };

typedef struct Transcoder {
    Object *encoding, *errors; /* native strings */
    int unit;                  /* in bytes */
    bool is_utf, is_marked, is_big_endian;
    bool expects_mark, owes_mark; /* when reading, and writing */
    int skipped;                  /* the bytes of a mark before the last piece */
    int partial_count;
    uint8_t partial[MOST_PARTIAL_BYTES]; /* the start of a character that the last piece cut */
} Transcoder;

/* CPython's incremental codecs are in Python, so their nested calls count towards the recursion limit. */
MUST_CHECK bool pass_through_codec(Vm *vm, int calls);

MUST_CHECK bool transcoder_open(Vm *vm, Transcoder *transcoder, Object *encoding, Object *errors);
void transcoder_clear(Vm *vm, Transcoder *transcoder);

/* The stream has moved. */
void transcoder_reset(Transcoder *transcoder, bool is_at_start);

Object *transcoder_encode(Vm *vm, Transcoder *transcoder, Object *text);

/* The bytes after the start of a character that was left over, which is then forgotten. */
Object *transcoder_complete(Vm *vm, Transcoder *transcoder, Object *bytes);

/* Decodes what that gave. */
Object *transcoder_decode(Vm *vm, Transcoder *transcoder, Object *bytes, bool is_final);

/* Whether these bytes, which begin with a whole character, are all that a strict decoder would accept. */
bool transcoder_accepts(Vm *vm, const Transcoder *transcoder, Run bytes);

/* The unit at a place in sound bytes, or 0 past their end; and the length of the character that starts there. */
uint32_t transcoder_unit_at(const Transcoder *transcoder, Run bytes, int64_t place);
int transcoder_length_at(const Transcoder *transcoder, Run bytes, int64_t place);
