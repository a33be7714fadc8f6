/* BufferedReader, BufferedWriter and BufferedRandom, which are one struct. */
#pragma once

#include "objects/io/io.h"

/* CPython has one buffer for both directions. Here at most one of `ahead` and `pending` holds anything. */
typedef struct Buffered {
    Stream stream;
    Object *raw; /* NULL before __init__, and once it is detached */
    bool is_detached, is_readable, is_writable;
    bool is_immediate; /* under a standard stream, where nothing waits */
    bool is_busy;      /* the raw stream is running */
    int64_t size;
    Storage storage, lock;
    Buffer ahead;
    int64_t used; /* of `ahead` */
    Buffer pending;
} Buffered;

static inline Buffered *as_buffered(Object *object)
{
    return (Buffered *)object;
}

static inline bool is_buffered(const Vm *vm, const Object *object)
{
    return is_a(vm, object, TYPE_BUFFERED_READER) || is_a(vm, object, TYPE_BUFFERED_WRITER) ||
           is_a(vm, object, TYPE_BUFFERED_RANDOM);
}

static inline int64_t bytes_ahead(const Buffered *buffered)
{
    return (int64_t)buffered->ahead.length - buffered->used;
}

/* Raises ValueError, with `complaint` if the raw stream is closed. */
MUST_CHECK bool buffered_check(Vm *vm, Buffered *buffered, const char *complaint);

/* Calls a method of the raw stream, which may not call back. */
Object *buffered_call_raw(Vm *vm, Buffered *buffered, const char *method, const Call *call);

/* A view of a new bytearray, to hand to a raw stream of the program's. */
Object *scratch_view_new(Vm *vm, Object **array, int64_t length);

/* The count that a raw stream's method returned, or -1. */
int64_t checked_raw_count(Vm *vm, Object *result, const char *method, int64_t most);

MUST_CHECK bool buffered_send_pending(Vm *vm, Buffered *buffered);
void buffered_forget_ahead(Buffered *buffered);

Native buffered_read, buffered_read_once, buffered_read_line, buffered_peek, buffered_read_into,
    buffered_read_into_once;
Object *buffered_next_line(Vm *vm, Object *self);
