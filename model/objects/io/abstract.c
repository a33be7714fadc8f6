/* _RawIOBase, _BufferedIOBase and _TextIOBase. */
#include "objects/io/io.h"

#include "objects/text/bytearray.h"

#include <inttypes.h>

LACKING(detach)
LACKING(read)
LACKING(read1)
LACKING(readline)
LACKING(write)

static Object *left_to_subclass(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return raise_with(vm, TYPE_NOT_IMPLEMENTED_ERROR, NULL);
}

static Object *raw_read(Vm *vm, Object *self, const Call *call)
{
    int64_t size = -1;
    if (call->values[0] && !object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &size))
        return NULL;
    if (size < 0)
        return call_method(vm, self, "readall", NO_ARGUMENTS);
    HELD(room, text_fits(vm, size, 1) ? bytearray_allocate(vm, builtin_type(vm, TYPE_BYTEARRAY), size) : NULL);
    HELD(count, room ? call_method(vm, self, "readinto", POSITIONAL(room)) : NULL);
    if (is_absent(count))
        return take(&count);
    if (!object_to_size(vm, count, TYPE_VALUE_ERROR, &size))
        return NULL;
    if (size < 0 || size > text_length(room))
        unsupported(vm->heap, "a readinto() that returns %" PRId64, size);
    return bytes_new(vm, bytes_of(room), (size_t)size);
}

static Object *raw_read_all(Vm *vm, Object *self, UNUSED const Call *call)
{
    HELD(pieces, list_new(vm, 0));
    HELD(size, int_new(vm, vm->rules->default_buffer_bytes));
    for (;;) {
        HELD(piece, call_method(vm, self, "read", POSITIONAL(size)));
        if (!piece || (is_none(piece) && !sequence_length(pieces)))
            return take(&piece);
        if (!is_none(piece) && !is_bytes(piece))
            return raise_error(vm, TYPE_TYPE_ERROR, "read() should return bytes");
        if (is_none(piece) || !text_length(piece))
            return join_pieces(vm, KIND_BYTES, pieces);
        list_append(vm, pieces, piece);
    }
}

static Object *read_into_with(Vm *vm, Object *self, Object *target, const char *method)
{
    Run room = {0};
    HELD(size, lend_room(vm, target, &room) ? int_new(vm, room.length) : NULL);
    HELD(bytes, size ? call_method(vm, self, method, POSITIONAL(size)) : NULL);
    if (!bytes || !is_bytes(bytes))
        return bytes ? raise_error(vm, TYPE_TYPE_ERROR, "read() should return bytes") : NULL;
    if (text_length(bytes) > room.length)
        return raise_error(vm, TYPE_VALUE_ERROR,
                           "read() returned too much data: %" PRId64 " bytes requested, %" PRId64 " returned",
                           room.length, text_length(bytes));
    return fill_room(vm, target, run_of(bytes));
}

static Object *read_into(Vm *vm, Object *self, const Call *call)
{
    return read_into_with(vm, self, call->values[0], "read");
}

static Object *read_into_once(Vm *vm, Object *self, const Call *call)
{
    return read_into_with(vm, self, call->values[0], "read1");
}

static Object *get_none(Vm *vm, UNUSED Object *self)
{
    return none(vm);
}

#define ABSTRACT_STREAM(type_name, ...)                                                                                \
    {                                                                                                                  \
        .name = (type_name), .base = TYPE_IO_BASE, .flags = STREAM_FLAGS, __VA_ARGS__                                  \
    }

static const Method raw_methods[] = {{"read", raw_read, "size? /"},
                                     {"readall", raw_read_all, ""},
                                     {"readinto", left_to_subclass},
                                     {"write", left_to_subclass},
                                     {0}};
static const Method buffered_methods[] = {{"detach", lacks_detach, ""},
                                          {"read", lacks_read},
                                          {"read1", lacks_read1},
                                          {"write", lacks_write},
                                          {"readinto", read_into, "buffer /"},
                                          {"readinto1", read_into_once, "buffer /"},
                                          {0}};
static const Method text_methods[] = {
    {"detach", lacks_detach, ""}, {"read", lacks_read}, {"readline", lacks_readline}, {"write", lacks_write}, {0}};
static const Property text_properties[] = {{"encoding", get_none}, {"errors", get_none}, {"newlines", get_none}, {0}};

const TypeSpec raw_base_spec = ABSTRACT_STREAM("_io._RawIOBase", .methods = raw_methods);
const TypeSpec buffered_base_spec = ABSTRACT_STREAM("_io._BufferedIOBase", .methods = buffered_methods);
const TypeSpec text_base_spec =
    ABSTRACT_STREAM("_io._TextIOBase", .methods = text_methods, .properties = text_properties);
