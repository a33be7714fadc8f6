/* One of zlib's streams, in the heap's host memory. Only our module `zlib` sees it. */
#pragma once

#include "objects/text/run.h"

typedef struct DeflateOptions {
    int level, method, window_bits, memory_level, strategy;
} DeflateOptions;

typedef struct StreamProgress {
    int status;          /* zlib's */
    const char *message; /* may be NULL */
    int64_t unread;      /* bytes at the end of the input */
} StreamProgress;

/* Each gives None if zlib rejects the options. */
Object *deflater_new(Vm *vm, DeflateOptions options);
Object *inflater_new(Vm *vm, int window_bits);

/* Appends to `output` until the input is used up, the stream ends or fails, or `output` has `limit` bytes. */
StreamProgress stream_pump(Vm *vm, Object *self, Run input, int flush, size_t limit, Buffer *output);
