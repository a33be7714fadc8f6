#include "objects/compression/stream.h"

#include "objects/core/protocol.h"

#define ZLIB_CONST
#include <zlib.h>

enum { PIECE_BYTES = 16 << 10, STEPS_TO_START = 4000, STEPS_A_DEFLATED_BYTE = 3, STEPS_A_SEARCH = 4, USUAL_LEVEL = 6 };

typedef struct Stream {
    Object object;
    z_stream state;
    bool deflates;
    int level;
    int64_t searches_paid;
} Stream;

static Stream *as_stream(Object *object)
{
    return (Stream *)object;
}

static void *allocate(void *heap, unsigned count, unsigned each)
{
    return host_allocate_array(heap, count, each);
}

static void deallocate(void *heap, void *memory)
{
    host_free(heap, memory);
}

static Object *stream_new(Vm *vm, bool deflates)
{
    charge(vm->heap, STEPS_TO_START);
    Object *self = object_new(vm, builtin_type(vm, TYPE_ZLIB_STREAM), sizeof(Stream));
    as_stream(self)->state = (z_stream){.zalloc = allocate, .zfree = deallocate, .opaque = vm->heap};
    as_stream(self)->deflates = deflates;
    return self;
}

Object *deflater_new(Vm *vm, DeflateOptions options)
{
    HELD(self, stream_new(vm, true));
    as_stream(self)->level = options.level == Z_DEFAULT_COMPRESSION ? USUAL_LEVEL : options.level;
    as_stream(self)->searches_paid = 0;
    int status = deflateInit2(&as_stream(self)->state, options.level, options.method, options.window_bits,
                              options.memory_level, options.strategy);
    return status == Z_OK ? take(&self) : none(vm);
}

Object *inflater_new(Vm *vm, int window_bits)
{
    HELD(self, stream_new(vm, false));
    return inflateInit2(&as_stream(self)->state, window_bits) == Z_OK ? take(&self) : none(vm);
}

/* Searching for matches is slow only on data that shrinks, but not by much. That shows in the output, so it is paid for
 * piece by piece. */
static void charge_searches(Vm *vm, Stream *stream)
{
    int64_t written = (int64_t)stream->state.total_out, saved = (int64_t)stream->state.total_in - written;
    int64_t searches = larger(smaller(written, saved), stream->searches_paid);
    charge(vm->heap, (searches - stream->searches_paid) * STEPS_A_SEARCH * stream->level * stream->level);
    stream->searches_paid = searches;
}

static int pump_piece(Vm *vm, Stream *stream, int flush, size_t room, Buffer *output)
{
    z_stream *state = &stream->state;
    charge_bytes(vm->heap, room);
    state->next_out = buffer_extend(output, room);
    state->avail_out = (unsigned)room;
    unsigned offered = state->avail_in;
    int status = stream->deflates ? deflate(state, flush) : inflate(state, flush);
    buffer_truncate(output, output->length - state->avail_out);
    if (stream->deflates)
        charge_searches(vm, stream);
    else
        charge(vm->heap, (int64_t)(room - state->avail_out) / 2 + offered - state->avail_in);
    return status;
}

StreamProgress stream_pump(Vm *vm, Object *self, Run input, int flush, size_t limit, Buffer *output)
{
    Stream *stream = as_stream(self);
    z_stream *state = &stream->state;
    if (input.length > INT32_MAX)
        unsupported(vm->heap, "this much data for zlib at once");
    /* Stored blocks are cut where the caller's buffers end. */
    if (stream->deflates && stream->level == 0 && state->total_in + (size_t)input.length > PIECE_BYTES / 2)
        unsupported(vm->heap, "compression level 0 on more than %d bytes", PIECE_BYTES / 2);
    if (stream->deflates)
        charge(vm->heap, input.length * STEPS_A_DEFLATED_BYTE);
    state->next_in = input.data;
    state->avail_in = (unsigned)input.length;
    int status;
    do {
        size_t left = limit - output->length;
        status = pump_piece(vm, stream, flush, left < PIECE_BYTES ? left : PIECE_BYTES, output);
    } while ((status == Z_OK || status == Z_BUF_ERROR) && !state->avail_out && output->length < limit);
    return (StreamProgress){status, state->msg, state->avail_in};
}

/* zlib ignores a stream that never started or has already ended. */
static void clear(UNUSED Vm *vm, Object *self)
{
    (as_stream(self)->deflates ? deflateEnd : inflateEnd)(&as_stream(self)->state);
}

const TypeSpec zlib_stream_spec = {
    .name = "zlib stream",
    .layout = LAYOUT_OBJECT,
    .slots = {.clear = clear, .measure = measure_unmodelled},
};
