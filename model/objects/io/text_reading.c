/* Reading text, a decoded chunk at a time, and finding the place of that text in the file. */
#include "objects/io/text_wrapper.h"

#include <inttypes.h>

static void set_decoded(Vm *vm, TextWrapper *wrapper, Object *text)
{
    wrapper->used = 0;
    replace(vm, &wrapper->decoded, text);
}

static void set_chunk(Vm *vm, TextWrapper *wrapper, Chunk chunk)
{
    HELD(old, wrapper->chunk.bytes);
    wrapper->chunk = chunk;
}

void wrapper_forget_reading(Vm *vm, TextWrapper *wrapper)
{
    set_decoded(vm, wrapper, NULL);
    set_chunk(vm, wrapper, (Chunk){0});
    wrapper->transcoder.partial_count = 0;
    wrapper->newlines.holds_return = false;
}

static bool start_reading(Vm *vm, TextWrapper *wrapper)
{
    if (!wrapper_check_open(vm, wrapper))
        return false;
    return wrapper->is_readable ? wrapper_send_pending(vm, wrapper)
                                : raise_unsupported_operation(vm, "not readable") != NULL;
}

/* With any partial character before them. */
static Object *read_bytes(Vm *vm, TextWrapper *wrapper, const char *method, const Call *call, bool *is_end)
{
    HELD(bytes, wrapper_call_buffer(vm, wrapper, method, call));
    if (!bytes || !wrapper_check_attached(vm, wrapper))
        return NULL;
    if (!is_bytes(bytes))
        unsupported(vm->heap, "a buffer whose %s() gives no bytes", method);
    *is_end = !text_length(bytes);
    return transcoder_complete(vm, &wrapper->transcoder, bytes);
}

static Object *decode(Vm *vm, TextWrapper *wrapper, Object *bytes, bool is_final)
{
    HELD(text, transcoder_decode(vm, &wrapper->transcoder, bytes, is_final));
    return text ? newlines_decode(vm, &wrapper->newlines, text, is_final) : NULL;
}

/* TRUTH_NO at the end of the file. */
static Truth read_chunk(Vm *vm, TextWrapper *wrapper, int64_t wanted)
{
    double guess = (wrapper->bytes_a_character > 1 ? wrapper->bytes_a_character : 1) * (double)wanted;
    HELD(size, int_new(vm, larger(wrapper->chunk_size, guess < 0x1p62 ? (int64_t)guess : INT64_MAX)));
    bool is_end = false, follows_return = wrapper->newlines.holds_return;
    HELD(bytes, read_bytes(vm, wrapper, wrapper->has_read_once ? "read1" : "read", POSITIONAL(size), &is_end));
    Object *text = bytes ? decode(vm, wrapper, bytes, is_end) : NULL;
    if (!text)
        return TRUTH_ERROR;
    int64_t length = text_length(text);
    wrapper->bytes_a_character = length ? (double)text_length(bytes) / (double)length : 0;
    set_decoded(vm, wrapper, text);
    set_chunk(vm, wrapper,
              (Chunk){wrapper->is_telling ? take(&bytes) : NULL, follows_return, 0, wrapper->transcoder.skipped});
    return !is_end || length;
}

static Run text_ahead(const TextWrapper *wrapper, int64_t most)
{
    if (!wrapper->decoded)
        return (Run){"", 0, 1};
    return run_between(wrapper->decoded, wrapper->used,
                       wrapper->used + smaller(most, text_length(wrapper->decoded) - wrapper->used));
}

static Object *take_text(Vm *vm, TextWrapper *wrapper, int64_t most)
{
    int64_t start = wrapper->used;
    wrapper->used += text_ahead(wrapper, most).length;
    return wrapper->decoded ? text_slice(vm, wrapper->decoded, start, wrapper->used) : retain(vm, vm->world->empty_str);
}

static Object *read_rest(Vm *vm, TextWrapper *wrapper)
{
    HELD(bytes, read_bytes(vm, wrapper, "read", NO_ARGUMENTS, &(bool){0}));
    HELD(rest, bytes ? decode(vm, wrapper, bytes, true) : NULL);
    replace(vm, &bytes, NULL);
    HELD(first, rest ? take_text(vm, wrapper, INT64_MAX) : NULL);
    if (!first)
        return NULL;
    wrapper_forget_reading(vm, wrapper);
    return object_binary(vm, first, rest, BINARY_ADD);
}

/* Takes `piece`. */
static void add_piece(Vm *vm, Object **pieces, Object *piece)
{
    if (!*pieces)
        *pieces = list_new(vm, 0);
    list_append_taken(vm, *pieces, piece);
}

/* Takes `last`. */
static Object *finish_pieces(Vm *vm, Object *pieces, Object *last)
{
    if (!pieces)
        return last;
    list_append_taken(vm, pieces, last);
    return join_pieces(vm, KIND_STR, pieces);
}

Object *wrapper_read(Vm *vm, Object *self, const Call *call)
{
    TextWrapper *wrapper = as_text_wrapper(self);
    int64_t wanted;
    if (!read_size(vm, call->values[0], &wanted) || !start_reading(vm, wrapper))
        return NULL;
    if (wanted < 0)
        return read_rest(vm, wrapper);
    HELD(pieces, NULL);
    for (Truth more = TRUTH_YES; more == TRUTH_YES && text_ahead(wrapper, wanted).length < wanted;) {
        Object *piece = take_text(vm, wrapper, wanted);
        wanted -= text_length(piece);
        if (text_length(piece))
            add_piece(vm, &pieces, piece);
        else
            release(vm, piece);
        more = read_chunk(vm, wrapper, wanted);
    }
    return vm->exception ? NULL : finish_pieces(vm, pieces, take_text(vm, wrapper, wanted));
}

/* Whether a line's "\r\n" has been cut between two chunks. */
static bool completes_ending(const TextWrapper *wrapper, Object *pieces, Run ahead)
{
    if (!pieces || !wrapper->newlines.ending[1] || !ahead.length || run_at(ahead, 0) != '\n')
        return false;
    Object *last = sequence_items(pieces)[sequence_length(pieces) - 1];
    return text_at(last, text_length(last) - 1) == '\r';
}

static Object *read_line(Vm *vm, TextWrapper *wrapper, int64_t most)
{
    if (!start_reading(vm, wrapper))
        return NULL;
    HELD(pieces, NULL);
    for (;;) {
        Run ahead = text_ahead(wrapper, most);
        int64_t length =
            completes_ending(wrapper, pieces, ahead) ? 1 : first_line_length(vm, &wrapper->newlines, ahead);
        if (length || ahead.length == most)
            return finish_pieces(vm, pieces, take_text(vm, wrapper, length ? length : most));
        if (ahead.length)
            add_piece(vm, &pieces, take_text(vm, wrapper, most));
        most -= ahead.length;
        set_decoded(vm, wrapper, NULL);
        Truth more = read_chunk(vm, wrapper, 0);
        if (more == TRUTH_ERROR)
            return NULL;
        if (more == TRUTH_NO) {
            wrapper_forget_reading(vm, wrapper);
            return pieces ? join_pieces(vm, KIND_STR, pieces) : retain(vm, vm->world->empty_str);
        }
    }
}

Object *wrapper_read_line(Vm *vm, Object *self, const Call *call)
{
    int64_t most = -1;
    if (call->values[0] && !object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &most))
        return NULL;
    return read_line(vm, as_text_wrapper(self), most < 0 ? INT64_MAX : most);
}

Object *wrapper_next_line(Vm *vm, Object *self)
{
    TextWrapper *wrapper = as_text_wrapper(self);
    wrapper->is_telling = false;
    HELD(line, self->type->class ? call_method(vm, self, "readline", NO_ARGUMENTS) : read_line(vm, wrapper, INT64_MAX));
    if (line && !is_str(line))
        return raise_misuse(vm, TYPE_OS_ERROR, "readline() should have returned a str object, not '%s'",
                            type_name_of(line));
    if (!line || text_length(line))
        return take(&line);
    set_chunk(vm, wrapper, (Chunk){0});
    wrapper->is_telling = wrapper->is_seekable;
    return NULL;
}

/* There CPython's position is a large number that packs the decoder's state. */
_Noreturn static void refuse_position(Vm *vm, const char *where)
{
    unsupported(vm->heap, "tell() %s", where);
}

/* The bytes of the chunk that lie behind the text that has been used. */
static int64_t walk_chunk(Vm *vm, TextWrapper *wrapper)
{
    const Transcoder *transcoder = &wrapper->transcoder;
    Chunk *chunk = &wrapper->chunk;
    Run bytes = run_of(chunk->bytes);
    if (!chunk->walked_characters && !text_is(transcoder->errors, "strict") &&
        !transcoder_accepts(vm, transcoder, bytes))
        refuse_position(vm, "among bytes that could not be decoded");
    if (!chunk->walked_characters && chunk->follows_return)
        chunk->walked_bytes = -transcoder->unit;
    charge(vm->heap, wrapper->used - chunk->walked_characters);
    bool is_after_return = false;
    for (; chunk->walked_characters < wrapper->used; chunk->walked_characters++) {
        int64_t place = chunk->walked_bytes;
        is_after_return = place < 0 || transcoder_unit_at(transcoder, bytes, place) == '\r';
        chunk->walked_bytes += place < 0 ? transcoder->unit : transcoder_length_at(transcoder, bytes, place);
        if (is_after_return && wrapper->newlines.translates &&
            transcoder_unit_at(transcoder, bytes, chunk->walked_bytes) == '\n') {
            chunk->walked_bytes += transcoder->unit;
            is_after_return = false;
        }
    }
    bool is_file_end = !bytes.length && wrapper->used;
    if (wrapper->newlines.is_universal && ((is_after_return && !is_file_end) || chunk->walked_bytes < 0))
        refuse_position(vm, "next to a carriage return");
    return chunk->walked_bytes;
}

static bool check_seekable(Vm *vm, TextWrapper *wrapper)
{
    return wrapper_check_open(vm, wrapper) &&
           (wrapper->is_seekable || raise_unsupported_operation(vm, "underlying stream is not seekable"));
}

Object *wrapper_tell(Vm *vm, Object *self, UNUSED const Call *call)
{
    TextWrapper *wrapper = as_text_wrapper(self);
    if (!check_seekable(vm, wrapper))
        return NULL;
    if (!wrapper->is_telling)
        return raise_error(vm, TYPE_IO_ERROR, "telling position disabled by next() call");
    HELD(end, stream_tell_to(vm, self, "flush", NO_ARGUMENTS) ? wrapper_call_buffer(vm, wrapper, "tell", NO_ARGUMENTS)
                                                              : NULL);
    if (!end || !wrapper->chunk.bytes)
        return take(&end);
    if (wrapper->transcoder.is_marked && wrapper->transcoder.is_big_endian)
        refuse_position(vm, "after a big-endian byte order mark");
    wrapper->has_been_rewound |= wrapper->used > 0;
    HELD(unused, io_count(vm, text_length(wrapper->chunk.bytes) - walk_chunk(vm, wrapper)));
    return object_binary(vm, end, unused, BINARY_SUBTRACT);
}

static Object *move_to(Vm *vm, TextWrapper *wrapper, const Call *call)
{
    HELD(position, stream_tell_to(vm, &wrapper->stream.object, "flush", NO_ARGUMENTS)
                       ? wrapper_call_buffer(vm, wrapper, "seek", call)
                       : NULL);
    if (!position)
        return NULL;
    wrapper_forget_reading(vm, wrapper);
    bool is_at_start = is_int(position) && !int_sign(position);
    transcoder_reset(&wrapper->transcoder, is_at_start);
    if (is_at_start || call->count > 1)
        wrapper->newlines.seen = 0;
    return take(&position);
}

Object *wrapper_seek(Vm *vm, Object *self, const Call *call)
{
    TextWrapper *wrapper = as_text_wrapper(self);
    Object *cookie = call->values[0];
    int64_t offset, whence;
    if (!is_plain_int(cookie))
        unsupported(vm->heap, "seeking in text to what is not a byte offset");
    if (!read_offset(vm, call, &offset, &whence) || !check_seekable(vm, wrapper))
        return NULL;
    if (whence < 0 || whence > 2)
        return raise_error(vm, TYPE_VALUE_ERROR, "invalid whence (%" PRId64 ", should be 0, 1 or 2)", whence);
    if (whence && offset)
        return raise_unsupported_operation(vm, whence == 1 ? "can't do nonzero cur-relative seeks"
                                                           : "can't do nonzero end-relative seeks");
    if (offset < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "negative seek position %" PRId64, offset);
    if (whence == 2)
        return move_to(vm, wrapper, POSITIONAL(cookie, call->values[1]));
    HELD(target, whence ? call_method(vm, self, "tell", NO_ARGUMENTS) : retain(vm, cookie));
    HELD(position, target ? move_to(vm, wrapper, POSITIONAL(target)) : NULL);
    return position ? take(&target) : NULL;
}
