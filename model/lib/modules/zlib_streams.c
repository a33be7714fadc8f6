/* `_zlib_streams`: the system's zlib, for our `zlib` and `binascii`. */
#include "lib/library.h"
#include "objects/compression/stream.h"
#include "objects/io/io.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <zlib.h>

static bool read_ints(Vm *vm, Object *const *given, size_t count, int *numbers)
{
    for (size_t index = 0; index < count; index++) {
        int64_t number;
        if (!object_to_int64(vm, given[index], &number))
            return false;
        if (number < -INT32_MAX || number > INT32_MAX)
            unsupported(vm->heap, "an option of zlib this large");
        numbers[index] = (int)number;
    }
    return true;
}

static Object *deflater(Vm *vm, UNUSED Object *self, const Call *call)
{
    int given[5];
    return read_ints(vm, call->values, COUNT_OF(given), given)
               ? deflater_new(vm, (DeflateOptions){given[0], given[1], given[2], given[3], given[4]})
               : NULL;
}

static Object *inflater(Vm *vm, UNUSED Object *self, const Call *call)
{
    int window_bits;
    return read_ints(vm, call->values, 1, &window_bits) ? inflater_new(vm, window_bits) : NULL;
}

/* Gives the output, zlib's status and message, and the input that is left. A limit of 0 is none. */
static Object *pump(Vm *vm, UNUSED Object *self, const Call *call)
{
    int flush;
    int64_t limit;
    Run input;
    if (!is_exact(call->values[0], TYPE_ZLIB_STREAM))
        unsupported(vm->heap, "using a zlib stream that has ended");
    if (!read_ints(vm, call->values + 2, 1, &flush) || !object_to_int64(vm, call->values[3], &limit) ||
        !lend_bytes(vm, call->values[1], &input))
        return NULL;
    SCRATCH(output, vm->heap);
    SCRATCH(rest, vm->heap);
    StreamProgress progress =
        stream_pump(vm, call->values[0], input, flush, limit > 0 ? (size_t)limit : SIZE_MAX, &output);
    charge_bytes(vm->heap, (size_t)progress.unread);
    /* Making an object may run a finalizer that resizes the input. */
    if (progress.unread)
        buffer_append(&rest, (const char *)input.data + input.length - progress.unread, (size_t)progress.unread);
    HELD(made, bytes_new(vm, buffer_string(&output), output.length));
    HELD(status, int_new(vm, progress.status));
    HELD(message, text_new(vm, progress.message ? progress.message : ""));
    HELD(unread, bytes_new(vm, buffer_string(&rest), rest.length));
    return tuple_from_items(vm, (Object *[]){made, status, message, unread}, 4);
}

static Object *checksum(Vm *vm, const Call *call, uLong (*update)(uLong, const Bytef *, z_size_t))
{
    int64_t start;
    Run data;
    if (!object_to_int64(vm, call->values[1], &start) || !lend_bytes(vm, call->values[0], &data))
        return NULL;
    charge(vm->heap, data.length / 4 + 1);
    return int_new(vm, (int64_t)update((uint32_t)start, data.length ? data.data : "", (size_t)data.length));
}

static Object *crc(Vm *vm, UNUSED Object *self, const Call *call)
{
    return checksum(vm, call, crc32_z);
}

static Object *adler(Vm *vm, UNUSED Object *self, const Call *call)
{
    return checksum(vm, call, adler32_z);
}

static const Method functions[] = {
    {"_deflater", deflater, "level method window_bits memory_level strategy /"},
    {"_inflater", inflater, "window_bits /"},
    {"_pump", pump, "stream data flush limit /"},
    {"_crc32", crc, "data start /"},
    {"_adler32", adler, "data start /"},
    {0},
};

const ModuleSpec zlib_streams_module = {"_zlib_streams", functions};
