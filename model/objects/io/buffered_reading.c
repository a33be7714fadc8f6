/* Reading through a buffer. The raw stream is asked for the amounts that CPython asks for. */
#include "objects/io/buffered.h"
#include "objects/io/file_io.h"
#include "objects/text/bytearray.h"

#include <string.h>

static void append_run(Buffer *buffer, Run bytes)
{
    charge_bytes(buffer->heap, (size_t)bytes.length / 2);
    buffer_append(buffer, bytes.data, (size_t)bytes.length);
}

/* Appends what one read gives, and returns the count or -1. */
static int64_t read_raw(Vm *vm, Buffered *buffered, int64_t most, Buffer *into)
{
    Run bytes;
    if (is_exact(buffered->raw, TYPE_FILE_IO)) {
        if (!file_read(vm, as_file_stream(buffered->raw), most, &bytes))
            return -1;
        append_run(into, bytes);
        return bytes.length;
    }
    HELD(array, NULL);
    HELD(view, scratch_view_new(vm, &array, most));
    HELD(result, view ? buffered_call_raw(vm, buffered, "readinto", POSITIONAL(view)) : NULL);
    int64_t count = checked_raw_count(vm, result, "readinto", most);
    if (count > 0)
        append_run(into, run_between(array, 0, smaller(count, text_length(array))));
    return count;
}

static int64_t refill(Vm *vm, Buffered *buffered)
{
    buffered_forget_ahead(buffered);
    return read_raw(vm, buffered, buffered->size, &buffered->ahead);
}

static Run peek_ahead(const Buffered *buffered, int64_t most)
{
    return (Run){buffer_string(&buffered->ahead) + buffered->used, smaller(most, bytes_ahead(buffered)), 1};
}

static Run take_ahead(Buffered *buffered, int64_t most)
{
    Run bytes = peek_ahead(buffered, most);
    buffered->used += bytes.length;
    return bytes;
}

static bool start_reading(Vm *vm, Buffered *buffered, const char *complaint)
{
    return buffered_check(vm, buffered, complaint) && buffered_send_pending(vm, buffered);
}

static Object *read_in_pieces(Vm *vm, Buffered *buffered, Object *first)
{
    HELD(pieces, list_new(vm, 0));
    list_append(vm, pieces, first);
    for (;;) {
        HELD(piece, buffered_call_raw(vm, buffered, "read", NO_ARGUMENTS));
        if (piece && !is_bytes(piece))
            unsupported(vm->heap, "a raw stream whose read() gives no bytes");
        if (!piece || !text_length(piece))
            return piece ? join_pieces(vm, KIND_BYTES, pieces) : NULL;
        list_append(vm, pieces, piece);
    }
}

static Object *read_all(Vm *vm, Buffered *buffered)
{
    HELD(first, text_from_run(vm, KIND_BYTES, take_ahead(buffered, INT64_MAX)));
    buffered_forget_ahead(buffered);
    HELD(name, name_new(vm, "readall"));
    HELD(method, object_find_attribute(vm, buffered->raw, name));
    if (!method)
        return vm->exception ? NULL : read_in_pieces(vm, buffered, first);
    HELD(rest, buffered_call_raw(vm, buffered, "readall", NO_ARGUMENTS));
    if (rest && !is_bytes(rest))
        unsupported(vm->heap, "a raw stream whose readall() gives no bytes");
    return rest && text_length(first) ? object_binary(vm, first, rest, BINARY_ADD) : take(&rest);
}

/* Whole blocks bypass the buffer. */
static bool read_exactly(Vm *vm, Buffered *buffered, int64_t wanted, Buffer *into)
{
    append_run(into, take_ahead(buffered, wanted));
    for (int64_t count = 1, missing; count > 0 && (missing = wanted - (int64_t)into->length) > 0;) {
        if (missing >= buffered->size) {
            buffered_forget_ahead(buffered);
            count = read_raw(vm, buffered, round_down(missing, buffered->size), into);
        } else if ((count = refill(vm, buffered)) > 0) {
            append_run(into, take_ahead(buffered, missing));
        }
    }
    return !vm->exception;
}

Object *buffered_read(Vm *vm, Object *self, const Call *call)
{
    Buffered *buffered = as_buffered(self);
    int64_t wanted;
    if (!read_size(vm, call->values[0], &wanted))
        return NULL;
    if (wanted < -1)
        return raise_misuse(vm, TYPE_VALUE_ERROR, "read length must be non-negative or -1");
    if (!start_reading(vm, buffered, "read of closed file"))
        return NULL;
    if (wanted < 0)
        return read_all(vm, buffered);
    if (wanted <= bytes_ahead(buffered))
        return text_from_run(vm, KIND_BYTES, take_ahead(buffered, wanted));
    SCRATCH(bytes, vm->heap);
    bool is_read = text_fits(vm, wanted, 1) && read_exactly(vm, buffered, wanted, &bytes);
    return is_read ? bytes_from_room(vm, wanted, run_of_buffer(&bytes)) : NULL;
}

Object *buffered_read_once(Vm *vm, Object *self, const Call *call)
{
    Buffered *buffered = as_buffered(self);
    int64_t most = -1;
    if (buffered->pending.length && !vm->rules->single_reads_flush_writes)
        unsupported(vm->heap, "reading right after a write with no flush or seek, which this release gets wrong");
    if ((call->values[0] && !object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &most)) ||
        !start_reading(vm, buffered, "read of closed file"))
        return NULL;
    most = most < 0 ? buffered->size : most;
    if (bytes_ahead(buffered) || !most)
        return text_from_run(vm, KIND_BYTES, take_ahead(buffered, most));
    buffered_forget_ahead(buffered);
    SCRATCH(bytes, vm->heap);
    return read_raw(vm, buffered, most, &bytes) < 0 ? NULL : bytes_from_room(vm, most, run_of_buffer(&bytes));
}

Object *buffered_peek(Vm *vm, Object *self, const Call *call)
{
    Buffered *buffered = as_buffered(self);
    if ((call->values[0] && !object_to_int64(vm, call->values[0], &(int64_t){0})) ||
        !start_reading(vm, buffered, "peek of closed file") || (!bytes_ahead(buffered) && refill(vm, buffered) < 0))
        return NULL;
    return text_from_run(vm, KIND_BYTES, peek_ahead(buffered, INT64_MAX));
}

static Object *read_into(Vm *vm, Buffered *buffered, Object *target, bool once)
{
    Run room = {0};
    if (!lend_room(vm, target, &room) || !start_reading(vm, buffered, "readinto of closed file"))
        return NULL;
    SCRATCH(bytes, vm->heap);
    append_run(&bytes, take_ahead(buffered, room.length));
    for (int64_t count = 1, missing; count > 0 && (missing = room.length - (int64_t)bytes.length) > 0;) {
        if (missing > buffered->size) {
            buffered_forget_ahead(buffered);
            count = read_raw(vm, buffered, missing, &bytes);
            count = once ? 0 : count;
        } else if ((count = once && bytes.length ? 0 : refill(vm, buffered)) > 0) {
            append_run(&bytes, take_ahead(buffered, missing));
        }
    }
    return vm->exception ? NULL : fill_room(vm, target, run_of_buffer(&bytes));
}

Object *buffered_read_into(Vm *vm, Object *self, const Call *call)
{
    return read_into(vm, as_buffered(self), call->values[0], false);
}

Object *buffered_read_into_once(Vm *vm, Object *self, const Call *call)
{
    return read_into(vm, as_buffered(self), call->values[0], true);
}

static Object *take_line(Vm *vm, Buffered *buffered, int64_t *most)
{
    Run ahead = peek_ahead(buffered, *most);
    const char *end = memchr(ahead.data, '\n', (size_t)ahead.length);
    Run line = take_ahead(buffered, end ? end + 1 - (const char *)ahead.data : ahead.length);
    charge_bytes(vm->heap, (size_t)line.length);
    *most = end ? 0 : *most - line.length;
    return text_from_run(vm, KIND_BYTES, line);
}

Object *buffered_read_line(Vm *vm, Object *self, const Call *call)
{
    Buffered *buffered = as_buffered(self);
    int64_t most;
    if (!read_size(vm, call->values[0], &most) || !start_reading(vm, buffered, "readline of closed file"))
        return NULL;
    most = most < 0 ? INT64_MAX : most;
    HELD(first, take_line(vm, buffered, &most));
    if (!most)
        return take(&first);
    HELD(pieces, list_new(vm, 0));
    if (text_length(first))
        list_append_taken(vm, pieces, take(&first));
    while (most && refill(vm, buffered) > 0)
        list_append_taken(vm, pieces, take_line(vm, buffered, &most));
    return vm->exception ? NULL : join_pieces(vm, KIND_BYTES, pieces);
}

Object *buffered_next_line(Vm *vm, Object *self)
{
    HELD(line, self->type->class ? call_method(vm, self, "readline", NO_ARGUMENTS)
                                 : buffered_read_line(vm, self, POSITIONAL(NULL)));
    if (line && !is_bytes(line))
        return raise_misuse(vm, TYPE_OS_ERROR, "readline() should have returned a bytes object, not '%s'",
                            type_name_of(line));
    return line && text_length(line) ? take(&line) : NULL;
}
