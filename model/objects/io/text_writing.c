/* Writing text, which waits in the wrapper until there is a chunk of it. */
#include "objects/io/text_wrapper.h"

#include "objects/function/stream.h"
#include "objects/text/bytearray.h"

#include <string.h>

static Object *joined_bytes(Vm *vm, Object *pending, int64_t length)
{
    enum { POINTERS_A_VIEW = 10 };
    Object **pieces = is_list(pending) ? sequence_items(pending) : &pending;
    int64_t count = is_list(pending) ? sequence_length(pending) : 1;
    if (count == 1 && is_bytes(pieces[0]))
        return retain(vm, pieces[0]);
    Object *bytes = text_blank(vm, KIND_BYTES, length, LAST_LATIN1);
    if (!vm->rules->ascii_text_waits_unencoded) /* bytes.join takes a view of each */
        pass_through_block(vm, count * POINTERS_A_VIEW * pointer_bytes(vm));
    charge(vm->heap, count);
    /* The list can be reached through the collector, so it is not trusted. */
    for (int64_t index = 0, place = 0; length && index < count && is_text(pieces[index]); index++) {
        int64_t part = smaller(text_length(pieces[index]), length - place);
        memcpy(bytes_of(bytes) + place, bytes_of(pieces[index]), (size_t)part);
        place += part;
    }
    return bytes;
}

bool wrapper_send_pending(Vm *vm, TextWrapper *wrapper)
{
    if (!wrapper->pending)
        return true;
    HELD(bytes, joined_bytes(vm, wrapper->pending, wrapper->pending_bytes));
    wrapper->pending_bytes = 0;
    replace(vm, &wrapper->pending, NULL);
    HELD(result, wrapper_call_buffer(vm, wrapper, "write", POSITIONAL(bytes)));
    return result != NULL;
}

static void add_pending(Vm *vm, TextWrapper *wrapper, Object *piece)
{
    wrapper->pending_bytes += text_length(piece);
    if (!wrapper->pending && vm->rules->ascii_text_waits_unencoded) {
        wrapper->pending = retain(vm, piece);
    } else if (wrapper->pending && !is_list(wrapper->pending)) {
        wrapper->pending = list_take_items(vm, (Object *[]){wrapper->pending, retain(vm, piece)}, 2);
    } else {
        wrapper->pending = wrapper->pending ? wrapper->pending : list_new(vm, 0);
        list_append(vm, wrapper->pending, piece);
    }
}

static bool can_wait_unencoded(Vm *vm, const TextWrapper *wrapper, Object *text)
{
    const Transcoder *transcoder = &wrapper->transcoder;
    return vm->rules->ascii_text_waits_unencoded && as_text(text)->ascii && text_length(text) <= wrapper->chunk_size &&
           transcoder->is_utf && transcoder->unit == 1 && !transcoder->is_marked;
}

static bool must_make_way(const Vm *vm, const TextWrapper *wrapper, int64_t count)
{
    if (vm->rules->only_whole_chunks_push_pending_text)
        return count >= wrapper->chunk_size;
    return vm->rules->ascii_text_waits_unencoded && wrapper->pending_bytes + count > wrapper->chunk_size;
}

static bool ends_a_line(Vm *vm, Object *text)
{
    return run_find_character(vm, run_of(text), '\n') < text_length(text) ||
           run_find_character(vm, run_of(text), '\r') < text_length(text);
}

static bool write_encoded(Vm *vm, TextWrapper *wrapper, Object *text)
{
    HELD(translated, newlines_encode(vm, &wrapper->newlines, text));
    HELD(piece, !translated ? NULL
                : can_wait_unencoded(vm, wrapper, translated)
                    ? retain(vm, translated)
                    : transcoder_encode(vm, &wrapper->transcoder, translated));
    if (!piece || (must_make_way(vm, wrapper, text_length(piece)) && !wrapper_send_pending(vm, wrapper)))
        return false;
    add_pending(vm, wrapper, piece);
    bool flushes = wrapper->is_line_buffered && ends_a_line(vm, text);
    bool is_full = wrapper->pending_bytes + vm->rules->ascii_text_waits_unencoded > wrapper->chunk_size;
    bool is_urgent = flushes || wrapper->writes_through || is_standard_stream(vm, &wrapper->stream.object);
    if ((is_full || is_urgent) && !wrapper_send_pending(vm, wrapper))
        return false;
    if (flushes)
        release(vm, wrapper_call_buffer(vm, wrapper, "flush", NO_ARGUMENTS));
    wrapper_forget_reading(vm, wrapper);
    return !vm->exception;
}

Object *wrapper_write(Vm *vm, Object *self, const Call *call)
{
    TextWrapper *wrapper = as_text_wrapper(self);
    Object *text = call->values[0];
    if (!is_str(text) && vm->rules->io_is_a_backport)
        return raise_error(vm, TYPE_TYPE_ERROR, "write() argument 1 must be unicode, not %s", type_name_of(text));
    if (!is_str(text))
        return raise_error(vm, TYPE_TYPE_ERROR, "write() argument must be str, not %s",
                           is_none(text) ? "None" : type_name_of(text));
    if (is_direct_stream(vm, self))
        return stream_write(vm, self, text) ? io_count(vm, text_length(text)) : NULL;
    if (!wrapper_check_open(vm, wrapper))
        return NULL;
    if (!wrapper->is_writable)
        return raise_unsupported_operation(vm, "not writable");
    return write_encoded(vm, wrapper, text) ? io_count(vm, text_length(text)) : NULL;
}

Object *wrapper_flush(Vm *vm, Object *self, UNUSED const Call *call)
{
    TextWrapper *wrapper = as_text_wrapper(self);
    if (!wrapper_check_open(vm, wrapper))
        return NULL;
    if (self == vm->standard.streams[STANDARD_OUTPUT])
        vm->standard.has_unflushed_text = false;
    wrapper->is_telling = wrapper->is_seekable;
    return wrapper_send_pending(vm, wrapper) ? wrapper_call_buffer(vm, wrapper, "flush", NO_ARGUMENTS) : NULL;
}
