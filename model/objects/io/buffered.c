/* The life of a buffered stream, and writing and moving in it. */
#include "objects/io/buffered.h"

#include "objects/io/file_io.h"
#include "objects/text/bytearray.h"
#include "objects/trace/untraced.h"

#include <inttypes.h>
#include <string.h>

static bool check_attached(Vm *vm, const Buffered *buffered)
{
    if (buffered->is_busy)
        unsupported(vm->heap, "a raw stream that uses the buffer above it");
    if (buffered->is_detached)
        return raise_error(vm, TYPE_VALUE_ERROR, "raw stream has been detached");
    return buffered->raw || raise_uninitialized(vm);
}

static Truth is_closed(Vm *vm, Buffered *buffered)
{
    if (!check_attached(vm, buffered))
        return TRUTH_ERROR;
    if (is_exact(buffered->raw, TYPE_FILE_IO))
        return as_file_stream(buffered->raw)->descriptor < 0;
    buffered->is_busy = true;
    Truth closed = stream_is_closed(vm, buffered->raw);
    buffered->is_busy = false;
    return closed;
}

bool buffered_check(Vm *vm, Buffered *buffered, const char *complaint)
{
    Truth closed = is_closed(vm, buffered);
    if (closed == TRUTH_YES)
        raise_error(vm, TYPE_VALUE_ERROR, "%s", complaint);
    return closed == TRUTH_NO;
}

Object *buffered_call_raw(Vm *vm, Buffered *buffered, const char *method, const Call *call)
{
    if (!check_attached(vm, buffered))
        return NULL;
    buffered->is_busy = true;
    Object *result = call_method(vm, buffered->raw, method, call);
    buffered->is_busy = false;
    return result;
}

Object *scratch_view_new(Vm *vm, Object **array, int64_t length)
{
    UNTRACED;
    if (!text_fits(vm, length, 1))
        return NULL;
    *array = bytearray_allocate(vm, builtin_type(vm, TYPE_BYTEARRAY), length);
    return call_object(vm, &builtin_type(vm, TYPE_MEMORY_VIEW)->object, POSITIONAL(*array));
}

int64_t checked_raw_count(Vm *vm, Object *result, const char *method, int64_t most)
{
    int64_t count;
    if (result && is_none(result))
        unsupported(vm->heap, "a raw stream that would block");
    if (!result || !object_to_size(vm, result, TYPE_VALUE_ERROR, &count))
        return -1;
    if (count < 0 || count > most)
        raise_error(vm, TYPE_IO_ERROR,
                    "raw %s() returned invalid length %" PRId64 " (should have been between 0 and %" PRId64 ")", method,
                    count, most);
    return vm->exception ? -1 : count;
}

/* The count that one write took, or -1. */
static int64_t write_raw(Vm *vm, Buffered *buffered, Run bytes)
{
    if (is_exact(buffered->raw, TYPE_FILE_IO))
        return file_write(vm, as_file_stream(buffered->raw), bytes) ? bytes.length : -1;
    HELD(array, NULL);
    HELD(view, scratch_view_new(vm, &array, bytes.length));
    if (!view)
        return -1;
    memcpy(bytes_of(array), bytes.data, (size_t)bytes.length);
    HELD(result, buffered_call_raw(vm, buffered, "write", POSITIONAL(view)));
    return checked_raw_count(vm, result, "write", bytes.length);
}

/* Writes until no more than `kept` bytes are pending. */
static bool send(Vm *vm, Buffered *buffered, int64_t kept)
{
    Buffer *pending = &buffered->pending;
    while ((int64_t)pending->length > kept) {
        int64_t count = write_raw(vm, buffered, run_of_buffer(pending));
        if (count < 0)
            return false;
        size_t left = pending->length - (size_t)count;
        memmove(pending->data, pending->data + count, left);
        buffer_truncate(pending, left);
    }
    return true;
}

bool buffered_send_pending(Vm *vm, Buffered *buffered)
{
    return send(vm, buffered, 0);
}

void buffered_forget_ahead(Buffered *buffered)
{
    buffer_truncate(&buffered->ahead, 0);
    buffered->used = 0;
}

/* The new position, or -1. */
static int64_t checked_position(Vm *vm, Object *result)
{
    int64_t position;
    if (!result || !object_to_int64(vm, result, &position))
        return -1;
    if (position < 0)
        raise_error(vm, TYPE_IO_ERROR, "Raw stream returned invalid position %" PRId64, position);
    return larger(position, -1);
}

static int64_t seek_raw(Vm *vm, Buffered *buffered, int64_t offset, int64_t whence)
{
    HELD(distance, int_new(vm, offset));
    HELD(origin, int_new(vm, whence));
    HELD(result, buffered_call_raw(vm, buffered, "seek", POSITIONAL(distance, origin)));
    return checked_position(vm, result);
}

static int64_t position_of(Vm *vm, Buffered *buffered)
{
    HELD(result, buffered_call_raw(vm, buffered, "tell", NO_ARGUMENTS));
    int64_t position = checked_position(vm, result);
    return position < 0
               ? -1
               : larger(smaller(position, INT64_MAX / 2) - bytes_ahead(buffered) + (int64_t)buffered->pending.length,
                        0);
}

static bool give_back_ahead(Vm *vm, Buffered *buffered)
{
    bool is_back = !bytes_ahead(buffered) || seek_raw(vm, buffered, -bytes_ahead(buffered), 1) >= 0;
    buffered_forget_ahead(buffered);
    return is_back;
}

static Object *write_bytes(Vm *vm, Object *self, const Call *call)
{
    Buffered *buffered = as_buffered(self);
    Run bytes;
    if (!lend_bytes(vm, call->values[0], &bytes) || !buffered_check(vm, buffered, "write to closed file") ||
        !give_back_ahead(vm, buffered))
        return NULL;
    int64_t most_kept = buffered->is_immediate ? 0 : buffered->size - vm->rules->full_blocks_bypass_the_buffer;
    bool fits = bytes.length <= most_kept && (int64_t)buffered->pending.length + bytes.length <= buffered->size;
    if ((!fits && !send(vm, buffered, 0)) || !lend_bytes(vm, call->values[0], &bytes))
        return NULL;
    if (bytes.length > most_kept && is_exact(buffered->raw, TYPE_FILE_IO))
        return write_raw(vm, buffered, bytes) < 0 ? NULL : io_count(vm, bytes.length);
    charge_bytes(vm->heap, (size_t)bytes.length / 2);
    buffer_append(&buffered->pending, bytes.data, (size_t)bytes.length);
    if (fits || send(vm, buffered, most_kept))
        return io_count(vm, bytes.length);
    buffer_truncate(&buffered->pending, 0);
    return NULL;
}

static Object *flush_writes(Vm *vm, Object *self, UNUSED const Call *call)
{
    Buffered *buffered = as_buffered(self);
    return none_if(vm, buffered_check(vm, buffered, "flush of closed file") && send(vm, buffered, 0) &&
                           give_back_ahead(vm, buffered));
}

static Object *tell(Vm *vm, Object *self, UNUSED const Call *call)
{
    int64_t position = position_of(vm, as_buffered(self));
    return position < 0 ? NULL : io_count(vm, position);
}

static bool check_able(Vm *vm, Object *raw, const char *ability)
{
    Truth able = stream_ask(vm, raw, ability);
    if (able != TRUTH_NO)
        return able == TRUTH_YES;
    HELD(message, text_printf(vm, "File or stream is not %s.", ability));
    return raise_unsupported_operation(vm, text_utf8(vm, message, NULL));
}

/* A place among the bytes that were last read needs no call of the raw stream. */
static Object *seek(Vm *vm, Object *self, const Call *call)
{
    Buffered *buffered = as_buffered(self);
    int64_t offset, whence, step;
    if (!read_offset(vm, call, &offset, &whence))
        return NULL;
    if (whence < 0 || whence > 4)
        return raise_misuse(vm, TYPE_VALUE_ERROR, "whence value %" PRId64 " unsupported", whence);
    if (!buffered_check(vm, buffered, "seek of closed file"))
        return NULL;
    HELD(raw, retain(vm, buffered->raw));
    if (!check_able(vm, raw, "seekable") || !check_attached(vm, buffered))
        return NULL;
    int64_t here = whence < 2 && bytes_ahead(buffered) ? position_of(vm, buffered) : -1;
    if (here >= 0 && !__builtin_sub_overflow(offset, whence ? 0 : here, &step) && step >= -buffered->used &&
        step <= bytes_ahead(buffered)) {
        buffered->used += step;
        return io_count(vm, here + step);
    }
    if (vm->exception || !send(vm, buffered, 0))
        return NULL;
    int64_t position =
        seek_raw(vm, buffered, whence == 1 ? larger(offset, INT64_MIN / 2) - bytes_ahead(buffered) : offset, whence);
    if (position < 0)
        return NULL;
    buffered_forget_ahead(buffered);
    return io_count(vm, position);
}

static Object *truncate_at(Vm *vm, Object *self, const Call *call)
{
    Buffered *buffered = as_buffered(self);
    if (vm->rules->buffer_checks_truncation && !buffered_check(vm, buffered, "truncate of closed file"))
        return NULL;
    if (vm->rules->buffer_checks_truncation && !buffered->is_writable)
        return raise_unsupported_operation(vm, "truncate");
    if (!check_attached(vm, buffered) ||
        (buffered->is_writable && !(send(vm, buffered, 0) && give_back_ahead(vm, buffered))))
        return NULL;
    return buffered_call_raw(vm, buffered, "truncate", POSITIONAL(call->values[0] ? call->values[0] : vm->world->none));
}

static void free_buffer(Vm *vm, Buffered *buffered)
{
    storage_free(vm->heap, &buffered->storage);
    buffer_free(&buffered->ahead);
    buffer_free(&buffered->pending);
    buffered->used = 0;
}

static Object *close_stream(Vm *vm, Object *self, UNUSED const Call *call)
{
    Buffered *buffered = as_buffered(self);
    Truth closed = is_closed(vm, buffered);
    if (closed != TRUTH_NO)
        return none_if(vm, closed == TRUTH_YES);
    Object *result = close_in_layers(vm, self, buffered->raw);
    free_buffer(vm, buffered);
    return result;
}

static Object *detach(Vm *vm, Object *self, UNUSED const Call *call)
{
    Buffered *buffered = as_buffered(self);
    if (!check_attached(vm, buffered) || !stream_tell_to(vm, self, "flush", NO_ARGUMENTS) ||
        !check_attached(vm, buffered))
        return NULL;
    buffered->is_detached = true;
    return take(&buffered->raw);
}

#define PASSED_TO_RAW(name)                                                                                            \
    static Object *raw_##name(Vm *vm, Object *self, UNUSED const Call *call)                                           \
    {                                                                                                                  \
        return buffered_call_raw(vm, as_buffered(self), #name, NO_ARGUMENTS);                                          \
    }
PASSED_TO_RAW(flush)
PASSED_TO_RAW(seekable)
PASSED_TO_RAW(readable)
PASSED_TO_RAW(writable)
PASSED_TO_RAW(fileno)
PASSED_TO_RAW(isatty)

#define READ_FROM_RAW(name)                                                                                            \
    static Object *raw_##name(Vm *vm, Object *self)                                                                    \
    {                                                                                                                  \
        HELD(raw, check_attached(vm, as_buffered(self)) ? retain(vm, as_buffered(self)->raw) : NULL);                  \
        return raw ? object_get_named(vm, raw, #name) : NULL;                                                          \
    }
READ_FROM_RAW(closed)
READ_FROM_RAW(name)
READ_FROM_RAW(mode)

static Object *repr(Vm *vm, Object *self)
{
    if (!repr_enter(vm, self))
        return raise_error(vm, TYPE_RUNTIME_ERROR, "reentrant call inside %s.__repr__", type_name_of(self));
    TEXT_BUILDER(shown, native_kind(vm));
    builder_add(&shown, "<");
    builder_add(&shown, type_name_of(self));
    bool added = add_stream_attribute(&shown, self, "name");
    repr_leave(self);
    builder_add(&shown, ">");
    return added ? builder_finish(&shown) : NULL;
}

static bool initialize(Vm *vm, Object *self, const Call *call)
{
    Buffered *buffered = as_buffered(self);
    bool reads = !is_a(vm, self, TYPE_BUFFERED_WRITER), writes = !is_a(vm, self, TYPE_BUFFERED_READER);
    Object *given[2];
    int64_t size = vm->rules->default_buffer_bytes;
    if (!bind_parsed(vm, type_short_name(self->type), "raw buffer_size?", call, given) ||
        (given[1] && !object_to_size(vm, given[1], TYPE_OVERFLOW_ERROR, &size)) ||
        (reads && writes && !check_able(vm, given[0], "seekable")) ||
        (reads && !check_able(vm, given[0], "readable")) || (writes && !check_able(vm, given[0], "writable")))
        return false;
    if (size <= 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "buffer size must be strictly positive");
    if (buffered->size)
        unsupported(vm->heap, "initializing a buffered stream again");
    if (!text_fits(vm, size, 1))
        return false;
    buffered->raw = retain(vm, given[0]);
    buffered->is_readable = reads;
    buffered->is_writable = writes;
    buffered->size = size;
    storage_resize(vm->heap, &buffered->storage, size);
    storage_resize(vm->heap, &buffered->lock, vm->rules->buffer_lock_pointers * pointer_bytes(vm));
    return true;
}

static Object *create(Vm *vm, Type *type, UNUSED const Call *call)
{
    Buffered *buffered = stream_new(vm, type, sizeof *buffered);
    buffered->ahead.heap = buffered->pending.heap = vm->heap;
    return &buffered->stream.object;
}

static void clear(Vm *vm, Object *self)
{
    replace(vm, &as_buffered(self)->raw, NULL);
    free_buffer(vm, as_buffered(self));
    storage_free(vm->heap, &as_buffered(self)->lock);
    stream_clear(vm, self);
}

static void traverse(Object *self, Visitor *visitor)
{
    visit_stream_type(self, visitor);
    visit(visitor, as_buffered(self)->raw);
    visit(visitor, as_buffered(self)->stream.dict);
}

static void measure(Measure *measure, Object *self)
{
    const Buffered *buffered = as_buffered(self);
    measure_struct(measure, LAYOUT_BUFFERED);
    measure_field(measure, "buffer_size", "%" PRId64, buffered->size);
    measure_reported(measure, "buffer", buffered->storage.bytes, "%" PRId64 " bytes in use",
                     bytes_ahead(buffered) + (int64_t)buffered->pending.length);
    measure_storage(measure, buffered->storage);
    measure_storage(measure, buffered->lock);
}

static void explain(Vm *vm, Object *self, Buffer *reasons)
{
    if (as_buffered(self)->storage.bytes)
        add_reason(reasons, "stream_owns_buffer", 0, "_buffered_init",
                   "It has a buffer of %" PRId64
                   " bytes until it is closed, whatever the size of the file. Unless told "
                   "otherwise, open() takes the disk's block size%s.",
                   as_buffered(self)->size,
                   vm->rules->open_takes_default_buffer ? ", or DEFAULT_BUFFER_SIZE if that is more" : "");
}

#define COMMON_METHODS                                                                                                 \
    {"tell", tell, ""}, {"seek", seek, "target whence? /"}, {"truncate", truncate_at, "pos? /"},                       \
        {"close", close_stream, ""}, {"detach", detach, ""}, {"seekable", raw_seekable, ""},                           \
        {"fileno", raw_fileno, ""}, {"isatty", raw_isatty, ""}, {"__getstate__", stream_refuse_pickling},              \
    {                                                                                                                  \
        "__reduce_ex__", stream_refuse_pickling                                                                        \
    }
#define READING_METHODS                                                                                                \
    {"read", buffered_read, "size? /"}, {"read1", buffered_read_once, "size? /"}, {"peek", buffered_peek, "size? /"},  \
        {"readline", buffered_read_line, "size? /"}, {"readinto", buffered_read_into, "buffer /"},                     \
        {"readinto1", buffered_read_into_once, "buffer /"},                                                            \
    {                                                                                                                  \
        "readable", raw_readable, ""                                                                                   \
    }
#define WRITING_METHODS                                                                                                \
    {"write", write_bytes, "buffer /"}, {"flush", flush_writes, ""},                                                   \
    {                                                                                                                  \
        "writable", raw_writable, ""                                                                                   \
    }

static const Method reader_methods[] = {COMMON_METHODS, READING_METHODS, {"flush", raw_flush, ""}, {0}};
static const Method writer_methods[] = {COMMON_METHODS, WRITING_METHODS, {0}};
static const Method random_methods[] = {COMMON_METHODS, READING_METHODS, WRITING_METHODS, {0}};
static const Property properties[] = {{"closed", raw_closed}, {"name", raw_name}, {"mode", raw_mode}, {0}};
static const Member members[] = {{"raw", offsetof(Buffered, raw), MEMBER_READ_ONLY}, {0}};

#define BUFFERED_STREAM(type_name, type_methods, next_slot)                                                            \
    {                                                                                                                  \
        .name = (type_name), .base = TYPE_BUFFERED_BASE, .layout = LAYOUT_BUFFERED, .flags = STREAM_FLAGS,             \
        .slots = {.clear = clear,                                                                                      \
                  .traverse = traverse,                                                                                \
                  .measure = measure,                                                                                  \
                  .explain = explain,                                                                                  \
                  .create = create,                                                                                    \
                  .initialize = initialize,                                                                            \
                  .repr = repr,                                                                                        \
                  .next = (next_slot)},                                                                                \
        .methods = (type_methods), .properties = properties, .members = members                                        \
    }

const TypeSpec buffered_reader_spec = BUFFERED_STREAM("_io.BufferedReader", reader_methods, buffered_next_line);
const TypeSpec buffered_writer_spec = BUFFERED_STREAM("_io.BufferedWriter", writer_methods, NULL);
const TypeSpec buffered_random_spec = BUFFERED_STREAM("_io.BufferedRandom", random_methods, buffered_next_line);
