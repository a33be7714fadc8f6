/* io.BytesIO. Its buffer is a bytes object, which it shares with the program until one of them would change it. */
#include "objects/io/memory_streams.h"

#include "objects/text/bytearray.h"

#include <inttypes.h>
#include <string.h>

typedef struct BytesStream {
    Stream stream;
    Object *bytes; /* as long as the room; NULL once it is closed */
    int64_t position, size, exports;
    bool was_shared;
} BytesStream;

/* What getbuffer() makes a view of. */
typedef struct Export {
    Object object;
    Object *source;
} Export;

static BytesStream *as_bytes_stream(Object *object)
{
    return (BytesStream *)object;
}

static bool check_open(Vm *vm, const BytesStream *stream)
{
    return stream->bytes || raise_error(vm, TYPE_VALUE_ERROR, "I/O operation on closed file.");
}

static bool check_resizable(Vm *vm, const BytesStream *stream)
{
    return !stream->exports ||
           raise_error(vm, TYPE_BUFFER_ERROR, "Existing exports of data: object cannot be re-sized");
}

static bool is_held_elsewhere(const BytesStream *stream)
{
    return stream->bytes->refcount != 1 || stream->was_shared;
}

static Object *share(Vm *vm, BytesStream *stream)
{
    stream->was_shared = vm->rules->bytes_io_remembers_sharing;
    return retain(vm, stream->bytes);
}

/* Afterwards the buffer is the stream's alone, unless it is empty. */
static bool set_room(Vm *vm, BytesStream *stream, int64_t room)
{
    if (!text_fits(vm, room, 1))
        return false;
    if (is_held_elsewhere(stream) || !room) {
        Object *own = text_blank(vm, KIND_BYTES, room, LAST_LATIN1);
        if (room)
            memcpy(bytes_of(own), bytes_of(stream->bytes), (size_t)smaller(stream->size, room));
        replace(vm, &stream->bytes, own);
        stream->was_shared = false;
        return true;
    }
    int64_t added = room - text_length(stream->bytes);
    charge_bytes(vm->heap, (size_t)room / 8 + (size_t)larger(added, 0) / 2);
    Text *text = object_resize_host(vm, stream->bytes, sizeof(Text) + (size_t)room + 1);
    stream->bytes = &text->object;
    text->data = text + 1;
    memset((char *)text->data + room - larger(added, 0), 0, (size_t)larger(added, 0) + 1);
    text->length = room;
    text->hash = -1;
    text->room_bits = 0;
    object_resize_block(vm, stream->bytes, text_block_bytes(vm, KIND_BYTES, room, LAST_LATIN1));
    return true;
}

static bool make_writable(Vm *vm, BytesStream *stream, int64_t end)
{
    int64_t room = text_length(stream->bytes);
    if (end > room)
        return set_room(vm, stream, stream_room_for(end, room));
    if (is_held_elsewhere(stream))
        return set_room(vm, stream, larger(end, stream->size));
    as_text(stream->bytes)->hash = -1;
    return true;
}

/* The count written, or -1. */
static int64_t write_object(Vm *vm, BytesStream *stream, Object *object)
{
    Run bytes;
    if (!check_open(vm, stream) || !check_resizable(vm, stream) || !lend_bytes(vm, object, &bytes))
        return -1;
    if (!bytes.length)
        return 0;
    if (checked_size(vm, bytes.length, stream->position, 1) < 0 ||
        !make_writable(vm, stream, stream->position + bytes.length))
        return -1;
    int64_t gap = larger(stream->position - stream->size, 0);
    charge_bytes(vm->heap, (size_t)(gap + bytes.length) / 2);
    memset(bytes_of(stream->bytes) + stream->size, 0, (size_t)gap);
    memcpy(bytes_of(stream->bytes) + stream->position, bytes.data, (size_t)bytes.length);
    stream->position += bytes.length;
    stream->size = larger(stream->size, stream->position);
    return bytes.length;
}

static Object *write_bytes(Vm *vm, Object *self, const Call *call)
{
    int64_t count = write_object(vm, as_bytes_stream(self), call->values[0]);
    return count < 0 ? NULL : io_count(vm, count);
}

static bool write_line(Vm *vm, Object *line, void *stream)
{
    return write_object(vm, stream, line) >= 0;
}

static Object *write_lines(Vm *vm, Object *self, const Call *call)
{
    return none_if(vm, check_open(vm, as_bytes_stream(self)) && for_each(vm, call->values[0], write_line, self));
}

static Object *get_value(Vm *vm, Object *self, UNUSED const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    if (!check_open(vm, stream))
        return NULL;
    if (stream->size <= 1 || stream->exports || !vm->rules->bytes_io_shares_its_buffer)
        return text_from_run(vm, KIND_BYTES, run_between(stream->bytes, 0, stream->size));
    return stream->size == text_length(stream->bytes) || set_room(vm, stream, stream->size) ? share(vm, stream) : NULL;
}

/* Up to `most` of the next bytes, or all of them if that is negative. */
static Run rest_of(const BytesStream *stream, int64_t most)
{
    int64_t start = smaller(stream->position, stream->size);
    return run_between(stream->bytes, start, most < 0 || most > stream->size - start ? stream->size : start + most);
}

static Run next_line_of(Vm *vm, const BytesStream *stream, int64_t most)
{
    Run rest = rest_of(stream, most);
    const char *end = memchr(rest.data, '\n', (size_t)rest.length);
    rest.length = end ? end + 1 - (const char *)rest.data : rest.length;
    charge_bytes(vm->heap, (size_t)rest.length);
    return rest;
}

static Object *hand_out(Vm *vm, BytesStream *stream, Run bytes)
{
    stream->position += bytes.length;
    bool is_whole = bytes.length > 1 && bytes.length == text_length(stream->bytes);
    return is_whole && !stream->exports && vm->rules->bytes_io_shares_its_buffer ? share(vm, stream)
                                                                                 : text_from_run(vm, KIND_BYTES, bytes);
}

static Object *read_bytes(Vm *vm, Object *self, const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    int64_t most;
    return read_size(vm, call->values[0], &most) && check_open(vm, stream) ? hand_out(vm, stream, rest_of(stream, most))
                                                                           : NULL;
}

static Object *read_line(Vm *vm, Object *self, const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    int64_t most;
    if (!read_size(vm, call->values[0], &most) || !check_open(vm, stream))
        return NULL;
    return hand_out(vm, stream, next_line_of(vm, stream, most));
}

static Object *next_line(Vm *vm, Object *self)
{
    HELD(line, read_line(vm, self, POSITIONAL(NULL)));
    return line && text_length(line) ? take(&line) : NULL;
}

static Object *read_lines(Vm *vm, Object *self, const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    int64_t hint;
    if (!read_size(vm, call->values[0], &hint) || !check_open(vm, stream))
        return NULL;
    Object *lines = list_new(vm, 0);
    for (int64_t start = stream->position;
         stream->position < stream->size && (hint <= 0 || stream->position - start < hint);) {
        Run line = next_line_of(vm, stream, -1);
        charge(vm->heap, 8);
        stream->position += line.length;
        list_append_taken(vm, lines, text_from_run(vm, KIND_BYTES, line));
    }
    return lines;
}

static Object *read_into(Vm *vm, Object *self, const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    Run room = {0};
    if (!lend_room(vm, call->values[0], &room) || !check_open(vm, stream))
        return NULL;
    Run bytes = rest_of(stream, room.length);
    stream->position += bytes.length;
    return fill_room(vm, call->values[0], bytes);
}

static Object *seek(Vm *vm, Object *self, const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    int64_t offset, whence;
    if (!read_offset(vm, call, &offset, &whence) || !check_open(vm, stream))
        return NULL;
    if (offset < 0 && whence == 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "negative seek value %" PRId64, offset);
    if (whence < 0 || whence > 2)
        return raise_error(vm, TYPE_VALUE_ERROR, "invalid whence (%" PRId64 ", should be 0, 1 or 2)", whence);
    int64_t base = whence == 1 ? stream->position : whence == 2 ? stream->size : 0;
    if (offset > vm->profile->largest_size - base)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "new position too large");
    stream->position = larger(base + offset, 0);
    return io_count(vm, stream->position);
}

static Object *tell(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_open(vm, as_bytes_stream(self)) ? io_count(vm, as_bytes_stream(self)->position) : NULL;
}

static Object *truncate_at(Vm *vm, Object *self, const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    int64_t size;
    if (!is_absent(call->values[0]) && !object_has_index(vm, call->values[0]))
        unsupported(vm->heap, "BytesIO.truncate with a %s", type_name_of(call->values[0]));
    if (!read_size(vm, call->values[0], &size) || !check_open(vm, stream) || !check_resizable(vm, stream))
        return NULL;
    size = is_absent(call->values[0]) ? stream->position : size;
    if (size < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "negative size value %" PRId64, size);
    if (size < stream->size) {
        int64_t room = text_length(stream->bytes);
        stream->size = size;
        if (size < room / 2 && !set_room(vm, stream, stream_room_for(size, room)))
            return NULL;
    }
    return io_count(vm, size);
}

static Object *close_stream(Vm *vm, Object *self, UNUSED const Call *call)
{
    if (!check_resizable(vm, as_bytes_stream(self)))
        return NULL;
    replace(vm, &as_bytes_stream(self)->bytes, NULL);
    return none(vm);
}

static Object *true_while_open(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_open(vm, as_bytes_stream(self)) ? boolean(vm, true) : NULL;
}

static Object *flush(Vm *vm, Object *self, UNUSED const Call *call)
{
    return none_if(vm, check_open(vm, as_bytes_stream(self)));
}

static Object *get_closed(Vm *vm, Object *self)
{
    return boolean(vm, !as_bytes_stream(self)->bytes);
}

static Object *get_buffer(Vm *vm, Object *self, UNUSED const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    if (!check_open(vm, stream) || (!stream->exports && !make_writable(vm, stream, 0)))
        return NULL;
    HELD(export, object_new(vm, builtin_type(vm, TYPE_BYTES_IO_EXPORT), sizeof(Export)));
    ((Export *)export)->source = retain(vm, self);
    stream->exports++;
    return call_object(vm, &builtin_type(vm, TYPE_MEMORY_VIEW)->object, POSITIONAL(export));
}

static Object *get_state(Vm *vm, Object *self, const Call *call)
{
    Object *value = get_value(vm, self, call);
    return value ? tuple_take_items(
                       vm, (Object *[]){value, int_new(vm, as_bytes_stream(self)->position), stream_state(vm, self)}, 3)
                 : NULL;
}

static Object *set_state(Vm *vm, Object *self, const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    int64_t position;
    if (!stream_restore(vm, self, call->values[0], 3, &position) || !check_resizable(vm, stream))
        return NULL;
    stream->size = stream->position = 0;
    bool written = write_object(vm, stream, sequence_items(call->values[0])[0]) >= 0;
    stream->position = position;
    return none_if(vm, written);
}

static Object *create(Vm *vm, Type *type, UNUSED const Call *call)
{
    BytesStream *stream = object_new(vm, type, sizeof *stream);
    stream->bytes = retain(vm, vm->world->empty_bytes);
    return &stream->stream.object;
}

static bool initialize(Vm *vm, Object *self, const Call *call)
{
    BytesStream *stream = as_bytes_stream(self);
    Object *initial;
    if (!bind_parsed(vm, "BytesIO", "initial_bytes?", call, &initial) || !check_resizable(vm, stream))
        return false;
    stream->size = stream->position = 0;
    if (initial && is_exact(initial, TYPE_BYTES) && vm->rules->bytes_io_shares_its_buffer) {
        replace(vm, &stream->bytes, retain(vm, initial));
        stream->size = text_length(initial);
        stream->was_shared = vm->rules->bytes_io_remembers_sharing;
        return true;
    }
    bool written = is_absent(initial) || write_object(vm, stream, initial) >= 0;
    stream->position = 0;
    return written;
}

static void clear(Vm *vm, Object *self)
{
    replace(vm, &as_bytes_stream(self)->bytes, NULL);
    stream_clear(vm, self);
}

static void traverse(Object *self, Visitor *visitor)
{
    stream_traverse(self, visitor);
    if (!visitor->as_cpython || visitor->vm->rules->io_types_are_classes)
        visit(visitor, as_bytes_stream(self)->bytes);
}

static void measure(Measure *measure, Object *self)
{
    const BytesStream *stream = as_bytes_stream(self);
    Vm *vm = measure->vm;
    measure_struct(measure, LAYOUT_BYTES_IO);
    measure_field(measure, "pos", "%" PRId64, stream->position);
    measure_field(measure, "string_size", "%" PRId64, stream->size);
    if (!stream->bytes || is_held_elsewhere(stream))
        return;
    int64_t room = text_length(stream->bytes);
    measure_reported(measure, "buf",
                     vm->rules->bytes_io_shares_its_buffer ? text_block_bytes(vm, KIND_BYTES, room, LAST_LATIN1) : room,
                     "room for %" PRId64 " bytes", room);
}

static void explain(Vm *vm, Object *self, Buffer *reasons)
{
    const BytesStream *stream = as_bytes_stream(self);
    if (stream->bytes && is_held_elsewhere(stream) && stream->size)
        add_reason(reasons, "stream_shares_buffer", 0, "bytesio_sizeof",
                   "Its %" PRId64 " bytes are in a bytes object that it shares, which getsizeof does not count. The "
                   "next write copies them.",
                   stream->size);
    else if (stream->bytes && stream->size)
        add_reason(reasons, "stream_owns_buffer", 0, "resize_buffer",
                   "Its buffer holds %" PRId64 " bytes and has room for %" PRId64 ". getvalue() %s.", stream->size,
                   text_length(stream->bytes),
                   vm->rules->bytes_io_shares_its_buffer ? "would trim it and share it" : "would copy it");
}

static const Method methods[] = {
    {"write", write_bytes, "bytes /"},
    {"writelines", write_lines, "lines /"},
    {"getvalue", get_value, ""},
    {"getbuffer", get_buffer, ""},
    {"read", read_bytes, "size? /"},
    {"read1", read_bytes, "size? /"},
    {"readline", read_line, "size? /"},
    {"readlines", read_lines, "size? /"},
    {"readinto", read_into, "buffer /"},
    {"seek", seek, "pos whence? /"},
    {"tell", tell, ""},
    {"truncate", truncate_at, "size? /"},
    {"close", close_stream, ""},
    {"flush", flush, ""},
    {"readable", true_while_open, ""},
    {"writable", true_while_open, ""},
    {"seekable", true_while_open, ""},
    {"__getstate__", get_state, ""},
    {"__setstate__", set_state, "state /"},
    {0},
};

const TypeSpec bytes_io_spec = {
    .name = "_io.BytesIO",
    .base = TYPE_BUFFERED_BASE,
    .layout = LAYOUT_BYTES_IO,
    .flags = STREAM_FLAGS,
    .slots = {.clear = clear,
              .traverse = traverse,
              .measure = measure,
              .explain = explain,
              .create = create,
              .initialize = initialize,
              .iterate = iterate_self,
              .next = next_line},
    .methods = methods,
    .properties = (const Property[]){{"closed", get_closed}, {0}},
};

static void export_clear(Vm *vm, Object *self)
{
    Export *export = (Export *)self;
    if (export->source)
        as_bytes_stream(export->source)->exports--;
    replace(vm, &export->source, NULL);
}

static void export_traverse(Object *self, Visitor *visitor)
{
    visit_stream_type(self, visitor);
    visit(visitor, ((Export *)self)->source);
}

static bool export_bytes(UNUSED Vm *vm, Object *self, Exported *exported)
{
    const BytesStream *stream = as_bytes_stream(((Export *)self)->source);
    *exported = (Exported){bytes_of(stream->bytes), stream->size,  .stride = 1,
                           .item_bytes = 1,         .format = 'B', .writable = true};
    return true;
}

const TypeSpec bytes_io_export_spec = {
    .name = "_io._BytesIOBuffer",
    .layout = LAYOUT_BYTES_IO_EXPORT,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = export_clear, .traverse = export_traverse, .export_bytes = export_bytes},
};
