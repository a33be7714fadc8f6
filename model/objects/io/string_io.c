/* io.StringIO. While it is only appended to it accumulates text as compactly as a str. Any other use realizes it, as
 * an array with four bytes for each character. */
#include "objects/io/memory_streams.h"
#include "objects/io/newlines.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LOOSE_PIECES = 100000, WRITER_POINTERS = 7 };

typedef struct StringStream {
    Stream stream;
    TextBuilder text; /* all of it, in host memory, whatever the state */
    int64_t position;
    Newlines newlines;
    bool is_ready, is_closed, is_accumulating;
    int64_t room; /* of the array */
    Storage array;
    Object *pieces, *joined; /* lists, on a release that accumulates in those; either may be NULL */
    int64_t joined_length;
    Storage writer, writer_fields; /* on the others */
    int64_t writer_room;
    uint32_t writer_ceiling;
} StringStream;

static StringStream *as_string_stream(Object *object)
{
    return (StringStream *)object;
}

static int64_t size_of(const StringStream *stream)
{
    return builder_run(&stream->text).length;
}

static Run part_of(const StringStream *stream, int64_t start, int64_t most)
{
    Run all = builder_run(&stream->text);
    start = smaller(start, all.length);
    return (Run){(const char *)all.data + start * all.width,
                 most < 0 ? all.length - start : smaller(most, all.length - start), all.width};
}

static bool check_usable(Vm *vm, const StringStream *stream)
{
    if (!stream->is_ready)
        return raise_uninitialized(vm);
    return !stream->is_closed || raise_error(vm, TYPE_VALUE_ERROR, "I/O operation on closed file");
}

static int unit_bytes(const Vm *vm)
{
    return vm->rules->unicode_has_fixed_width ? vm->profile->platform.unicode_unit : 4;
}

/* The array keeps a place for the mark that ends a search. */
static void resize_array(Vm *vm, StringStream *stream, int64_t size)
{
    int64_t room = stream_room_for(size + 1, stream->room);
    if (room != stream->room)
        storage_resize(vm->heap, &stream->array, room * unit_bytes(vm));
    stream->room = room;
}

/* Wider characters take a new block, and a quarter is added whenever it is full. */
static void extend_writer(Vm *vm, StringStream *stream, uint32_t ceiling)
{
    int64_t size = size_of(stream);
    bool widens = ceiling > stream->writer_ceiling;
    if (size <= stream->writer_room && !widens)
        return;
    if (size > stream->writer_room)
        stream->writer_room = size + size / (vm->profile->platform.windows ? 2 : 4);
    stream->writer_ceiling = widens ? ceiling : stream->writer_ceiling;
    Storage narrow = widens ? stream->writer : (Storage){0};
    stream->writer = widens ? (Storage){0} : stream->writer;
    storage_resize(vm->heap, &stream->writer,
                   text_block_bytes(vm, KIND_STR, stream->writer_room, stream->writer_ceiling));
    storage_free(vm->heap, &narrow);
}

static void append_to(Vm *vm, Object **list, Object *item)
{
    if (!*list)
        *list = list_new(vm, 0);
    list_append(vm, *list, item);
}

/* The text from `start`, which a list holds in pieces. */
static Object *join(Vm *vm, StringStream *stream, Object *list, int64_t start)
{
    if (list && sequence_length(list) == 1 && is_exact(sequence_items(list)[0], TYPE_STR))
        return retain(vm, sequence_items(list)[0]);
    return text_from_run_uncached(vm, KIND_STR, part_of(stream, start, -1));
}

static void join_loose_pieces(Vm *vm, StringStream *stream)
{
    HELD(piece, join(vm, stream, stream->pieces, stream->joined_length));
    replace(vm, &stream->pieces, NULL);
    append_to(vm, &stream->joined, piece);
    stream->joined_length = size_of(stream);
}

/* The text is already at the end of stream->text. */
static void accumulate(Vm *vm, StringStream *stream, Object *text)
{
    if (!vm->rules->string_io_keeps_pieces) {
        if (text_length(text))
            extend_writer(vm, stream, text_ceiling(text));
        return;
    }
    append_to(vm, &stream->pieces, text);
    if (sequence_length(stream->pieces) >= MOST_LOOSE_PIECES)
        join_loose_pieces(vm, stream);
}

static void drop_accumulated(Vm *vm, StringStream *stream)
{
    storage_free(vm->heap, &stream->writer);
    stream->writer_room = stream->joined_length = stream->writer_ceiling = 0;
    HELD(pieces, take(&stream->pieces));
    HELD(joined, take(&stream->joined));
}

static Object *finish_accumulating(Vm *vm, StringStream *stream)
{
    if (!vm->rules->string_io_keeps_pieces) {
        drop_accumulated(vm, stream);
        return text_from_run(vm, KIND_STR, part_of(stream, 0, -1));
    }
    if (stream->joined && stream->pieces)
        join_loose_pieces(vm, stream);
    Object *whole = join(vm, stream, stream->joined ? stream->joined : stream->pieces, 0);
    drop_accumulated(vm, stream);
    return whole;
}

static void realize(Vm *vm, StringStream *stream)
{
    if (!stream->is_accumulating)
        return;
    stream->is_accumulating = false;
    HELD(whole, finish_accumulating(vm, stream));
    storage_free(vm->heap, &stream->writer_fields);
    resize_array(vm, stream, size_of(stream));
}

static Object *whole_text(Vm *vm, StringStream *stream)
{
    if (!stream->is_accumulating)
        return text_from_run(vm, KIND_STR, part_of(stream, 0, -1));
    Object *whole = finish_accumulating(vm, stream);
    accumulate(vm, stream, whole);
    return whole;
}

/* Adding it at the end first makes the host's characters wide enough. */
static void store(StringStream *stream, Run run)
{
    TextBuilder *text = &stream->text;
    builder_add_repeated(text, 0, stream->position - size_of(stream));
    int64_t size = size_of(stream);
    builder_add_run(text, run);
    char *data = text->characters.data;
    if (stream->position < size)
        memmove(data + stream->position * text->width, data + size * text->width, (size_t)run.length * text->width);
    stream->position += run.length;
    buffer_truncate(&text->characters, (size_t)larger(size, stream->position) * text->width);
}

static bool write_as_it_is(Vm *vm, StringStream *stream, Object *text)
{
    if (!text_length(text))
        return true;
    if (checked_size(vm, text_length(text), stream->position, unit_bytes(vm)) < 0)
        return false;
    if (stream->position != size_of(stream))
        realize(vm, stream);
    if (!stream->is_accumulating && stream->position + text_length(text) > size_of(stream))
        resize_array(vm, stream, stream->position + text_length(text));
    store(stream, run_of(text));
    if (stream->is_accumulating)
        accumulate(vm, stream, text);
    return true;
}

static bool write_translated(Vm *vm, StringStream *stream, Object *text)
{
    HELD(decoded, newlines_decode(vm, &stream->newlines, text, true));
    HELD(translated, newlines_encode(vm, &stream->newlines, decoded));
    return translated && write_as_it_is(vm, stream, translated);
}

static Object *write_text(Vm *vm, Object *self, const Call *call)
{
    Object *text = call->values[0];
    if (!is_str(text))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s argument expected, got '%s'",
                           vm->rules->errors_speak_of_unicode ? "unicode" : "string", type_name_of(text));
    StringStream *stream = as_string_stream(self);
    return check_usable(vm, stream) && write_translated(vm, stream, text) ? io_count(vm, text_length(text)) : NULL;
}

static Object *get_value(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_usable(vm, as_string_stream(self)) ? whole_text(vm, as_string_stream(self)) : NULL;
}

static Object *hand_out(Vm *vm, StringStream *stream, Run text)
{
    stream->position += text.length;
    return text_from_run(vm, KIND_STR, text);
}

static Object *read_text(Vm *vm, Object *self, const Call *call)
{
    StringStream *stream = as_string_stream(self);
    int64_t most;
    if (!read_size(vm, call->values[0], &most) || !check_usable(vm, stream))
        return NULL;
    if (stream->is_accumulating && stream->position == 0 && (most < 0 || most >= size_of(stream))) {
        stream->position = size_of(stream);
        return whole_text(vm, stream);
    }
    realize(vm, stream);
    return hand_out(vm, stream, part_of(stream, stream->position, most));
}

static Object *read_line(Vm *vm, Object *self, const Call *call)
{
    StringStream *stream = as_string_stream(self);
    int64_t most;
    if (!read_size(vm, call->values[0], &most) || !check_usable(vm, stream))
        return NULL;
    realize(vm, stream);
    Run rest = part_of(stream, stream->position, most);
    int64_t length = first_line_length(vm, &stream->newlines, rest);
    rest.length = length ? length : rest.length;
    return hand_out(vm, stream, rest);
}

static Object *next_line(Vm *vm, Object *self)
{
    HELD(line,
         self->type->class ? call_method(vm, self, "readline", NO_ARGUMENTS) : read_line(vm, self, POSITIONAL(NULL)));
    if (line && !is_str(line))
        return raise_misuse(vm, TYPE_OS_ERROR, "readline() should have returned a str object, not '%s'",
                            type_name_of(line));
    return line && text_length(line) ? take(&line) : NULL;
}

static Object *seek(Vm *vm, Object *self, const Call *call)
{
    StringStream *stream = as_string_stream(self);
    int64_t offset, whence;
    if (!read_offset(vm, call, &offset, &whence) || !check_usable(vm, stream))
        return NULL;
    if (whence < 0 || whence > 2)
        return raise_error(vm, TYPE_VALUE_ERROR, "Invalid whence (%" PRId64 ", should be 0, 1 or 2)", whence);
    if (offset < 0 && whence == 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "Negative seek position %" PRId64, offset);
    if (offset && whence)
        return raise_error(vm, TYPE_IO_ERROR, "Can't do nonzero cur-relative seeks");
    stream->position = whence == 1 ? stream->position : whence == 2 ? size_of(stream) : offset;
    return io_count(vm, stream->position);
}

static Object *tell(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_usable(vm, as_string_stream(self)) ? io_count(vm, as_string_stream(self)->position) : NULL;
}

static Object *truncate_at(Vm *vm, Object *self, const Call *call)
{
    StringStream *stream = as_string_stream(self);
    int64_t size;
    if (!read_size(vm, call->values[0], &size) || !check_usable(vm, stream))
        return NULL;
    size = is_absent(call->values[0]) ? stream->position : size;
    if (size < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s value %" PRId64, vm->rules->negative_truncation_words, size);
    if (size < size_of(stream))
        realize(vm, stream);
    if (size < size_of(stream)) {
        resize_array(vm, stream, size);
        buffer_truncate(&stream->text.characters, (size_t)size * stream->text.width);
    }
    return io_count(vm, size);
}

static void drop_text(Vm *vm, StringStream *stream)
{
    builder_free(&stream->text);
    stream->text = (TextBuilder){vm, KIND_STR, 1, {.heap = vm->heap}};
    stream->is_accumulating = false;
    storage_free(vm->heap, &stream->writer_fields);
    drop_accumulated(vm, stream);
}

static Object *close_stream(Vm *vm, Object *self, UNUSED const Call *call)
{
    as_string_stream(self)->is_closed = true;
    resize_array(vm, as_string_stream(self), 0);
    drop_text(vm, as_string_stream(self));
    return none(vm);
}

static Object *true_while_open(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_usable(vm, as_string_stream(self)) ? boolean(vm, true) : NULL;
}

static Object *get_closed(Vm *vm, Object *self)
{
    return as_string_stream(self)->is_ready ? boolean(vm, as_string_stream(self)->is_closed) : raise_uninitialized(vm);
}

static Object *get_newlines(Vm *vm, Object *self)
{
    return check_usable(vm, as_string_stream(self)) ? newlines_seen(vm, &as_string_stream(self)->newlines) : NULL;
}

static Object *get_line_buffering(Vm *vm, Object *self)
{
    return check_usable(vm, as_string_stream(self)) ? boolean(vm, false) : NULL;
}

static bool check_initial(Vm *vm, Object *value, Object *newline, Newlines *newlines)
{
    *newlines = (Newlines){"\n"};
    if (!is_absent(newline) && !is_string(vm, newline))
        return raise_misuse(vm, TYPE_TYPE_ERROR, "newline must be str or None, not %s", type_name_of(newline));
    if (newline && !newlines_read(vm, newline, newlines)) {
        HELD(shown, object_repr(vm, newline));
        return shown && raise_misuse(vm, TYPE_VALUE_ERROR, "illegal newline value: %s", text_utf8(vm, shown, NULL));
    }
    return is_absent(value) || is_str(value) ||
           raise_error(vm, TYPE_TYPE_ERROR, "initial_value must be %s or None, not %s",
                       builtin_type(vm, TYPE_STR)->name, type_name_of(value));
}

static bool start_with(Vm *vm, StringStream *stream, Object *value, Object *newline, bool is_translated)
{
    Newlines newlines;
    if (!check_initial(vm, value, newline, &newlines))
        return false;
    stream->is_ready = false;
    drop_text(vm, stream);
    stream->newlines = newlines;
    stream->position = 0;
    stream->is_accumulating = is_absent(value) && !vm->rules->io_is_a_backport;
    resize_array(vm, stream, is_absent(value) ? 0 : text_length(value));
    if (stream->is_accumulating && vm->rules->string_io_keeps_pieces)
        stream->pieces = list_new(vm, 0);
    if (stream->is_accumulating && vm->rules->string_io_allocates_writer)
        storage_resize(vm->heap, &stream->writer_fields, WRITER_POINTERS * pointer_bytes(vm));
    if (!is_absent(value) && !(is_translated ? write_as_it_is : write_translated)(vm, stream, value))
        return false;
    stream->position = 0;
    stream->is_closed = false;
    return stream->is_ready = true;
}

static bool initialize(Vm *vm, Object *self, const Call *call)
{
    Object *given[2];
    if (!bind_parsed(vm, "StringIO", "initial_value? newline?", call, given))
        return false;
    bool is_empty = given[0] && is_str(given[0]) && !text_length(given[0]);
    return start_with(vm, as_string_stream(self), is_empty ? NULL : given[0], given[1], false);
}

static Object *get_state(Vm *vm, Object *self, const Call *call)
{
    const StringStream *stream = as_string_stream(self);
    Object *value = get_value(vm, self, call);
    if (!value)
        return NULL;
    Object *items[] = {value, newlines_argument(vm, &stream->newlines), int_new(vm, stream->position),
                       stream_state(vm, self)};
    return tuple_take_items(vm, items, COUNT_OF(items));
}

static Object *set_state(Vm *vm, Object *self, const Call *call)
{
    Object *state = call->values[0];
    int64_t position;
    if (!stream_restore(vm, self, state, 4, &position) ||
        !start_with(vm, as_string_stream(self), sequence_items(state)[0], sequence_items(state)[1], true))
        return NULL;
    as_string_stream(self)->position = position;
    return none(vm);
}

static Object *create(Vm *vm, Type *type, UNUSED const Call *call)
{
    StringStream *stream = object_new(vm, type, sizeof *stream);
    stream->text = (TextBuilder){vm, KIND_STR, 1, {.heap = vm->heap}};
    return &stream->stream.object;
}

static void clear(Vm *vm, Object *self)
{
    StringStream *stream = as_string_stream(self);
    stream->is_ready = false;
    stream->room = 0;
    storage_free(vm->heap, &stream->array);
    drop_text(vm, stream);
    stream_clear(vm, self);
}

static void traverse(Object *self, Visitor *visitor)
{
    const StringStream *stream = as_string_stream(self);
    visit_stream_type(self, visitor);
    if (!visitor->as_cpython) {
        visit(visitor, stream->pieces);
        visit(visitor, stream->joined);
    } else if (visitor->vm->rules->io_types_are_classes && !stream->is_closed) {
        visit(visitor, visitor->vm->world->characters['\n']);
    }
    visit(visitor, stream->stream.dict);
}

static void measure(Measure *measure, Object *self)
{
    const StringStream *stream = as_string_stream(self);
    measure_struct(measure, LAYOUT_STRING_IO);
    measure_field(measure, "pos", "%" PRId64, stream->position);
    measure_field(measure, "string_size", "%" PRId64, size_of(stream));
    measure_field(measure, "buf_size", "%" PRId64, stream->room);
    measure_field(measure, "state", "%s", stream->is_accumulating ? "accumulating" : "realized");
    measure_storage(measure, stream->array);
    measure_storage(measure, stream->writer);
    measure_storage(measure, stream->writer_fields);
}

static void explain(Vm *vm, Object *self, Buffer *reasons)
{
    const StringStream *stream = as_string_stream(self);
    if (!stream->is_accumulating)
        add_reason(reasons, "stream_is_realized", 0, "resize_buffer",
                   "Its text is in an array of %" PRId64
                   " characters of %d bytes each, which getsizeof does not count.",
                   stream->room, unit_bytes(vm));
    else
        add_reason(reasons, "stream_accumulates", 0, "write_str",
                   "It has only been appended to, so its text is in %s, which getsizeof does not count.",
                   vm->rules->string_io_keeps_pieces ? "a list of the strings that were written"
                                                     : "one string with room to spare");
}

static const Method methods[] = {
    {"write", write_text, "text /"},        {"getvalue", get_value, ""},
    {"read", read_text, "size? /"},         {"readline", read_line, "size? /"},
    {"seek", seek, "pos whence? /"},        {"tell", tell, ""},
    {"truncate", truncate_at, "pos? /"},    {"close", close_stream, ""},
    {"readable", true_while_open, ""},      {"writable", true_while_open, ""},
    {"seekable", true_while_open, ""},      {"__getstate__", get_state, ""},
    {"__setstate__", set_state, "state /"}, {0},
};

static const Property properties[] = {
    {"closed", get_closed}, {"newlines", get_newlines}, {"line_buffering", get_line_buffering}, {0}};

const TypeSpec string_io_spec = {
    .name = "_io.StringIO",
    .base = TYPE_TEXT_BASE,
    .layout = LAYOUT_STRING_IO,
    .flags = STREAM_FLAGS,
    .slots = {.clear = clear,
              .traverse = traverse,
              .measure = measure,
              .explain = explain,
              .create = create,
              .initialize = initialize,
              .next = next_line},
    .methods = methods,
    .properties = properties,
};
