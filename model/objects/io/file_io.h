/* io.FileIO: a descriptor. */
#pragma once

#include "objects/io/io.h"

typedef struct FileStream {
    Stream stream;
    int64_t descriptor; /* -1 while it is closed */
    bool is_created, is_readable, is_writable, is_appending, is_truncated;
    bool closes_descriptor;
    bool is_standard;
    int64_t size_at_open; /* -1 once that is forgotten */
    Storage status;       /* what fstat gave, where it is kept */
} FileStream;

static inline FileStream *as_file_stream(Object *object)
{
    return (FileStream *)object;
}

/* Lends up to `most` of the next bytes, until the file is next changed. */
MUST_CHECK bool file_read(Vm *vm, FileStream *file, int64_t most, Run *bytes);
MUST_CHECK bool file_write(Vm *vm, FileStream *file, Run bytes);

/* `outer` is being finalized. If `raw` is an open FileIO, that is a ResourceWarning. `raw` may be NULL. */
void warn_if_unclosed(Vm *vm, Object *raw, Object *outer);
