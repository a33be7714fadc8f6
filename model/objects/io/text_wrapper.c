/* The life and the settings of a TextIOWrapper. */
#include "objects/io/text_wrapper.h"

#include "objects/io/buffered.h"
#include "objects/io/file_io.h"

#include <string.h>

enum { USUAL_CHUNK_BYTES = 8192 };

bool wrapper_check_attached(Vm *vm, const TextWrapper *wrapper)
{
    if (wrapper->is_detached)
        return raise_error(vm, TYPE_VALUE_ERROR, "underlying buffer has been detached");
    return wrapper->buffer || raise_uninitialized(vm);
}

static bool is_over_open_file(const TextWrapper *wrapper)
{
    Object *buffer = wrapper->buffer;
    bool is_plain = is_exact(buffer, TYPE_BUFFERED_READER) || is_exact(buffer, TYPE_BUFFERED_WRITER) ||
                    is_exact(buffer, TYPE_BUFFERED_RANDOM);
    Object *raw = is_plain ? as_buffered(buffer)->raw : NULL;
    return raw && is_exact(raw, TYPE_FILE_IO) && as_file_stream(raw)->descriptor >= 0;
}

bool wrapper_check_open(Vm *vm, TextWrapper *wrapper)
{
    return wrapper_check_attached(vm, wrapper) &&
           (is_over_open_file(wrapper) || stream_check_open(vm, &wrapper->stream.object));
}

static Object *buffer_of(Vm *vm, Object *self)
{
    return wrapper_check_attached(vm, as_text_wrapper(self)) ? retain(vm, as_text_wrapper(self)->buffer) : NULL;
}

Object *wrapper_call_buffer(Vm *vm, TextWrapper *wrapper, const char *method, const Call *call)
{
    HELD(buffer, buffer_of(vm, &wrapper->stream.object));
    return buffer ? call_method(vm, buffer, method, call) : NULL;
}

#define PASSED_TO_BUFFER(name)                                                                                         \
    static Object *passed_##name(Vm *vm, Object *self, UNUSED const Call *call)                                        \
    {                                                                                                                  \
        return wrapper_call_buffer(vm, as_text_wrapper(self), #name, NO_ARGUMENTS);                                    \
    }
PASSED_TO_BUFFER(seekable)
PASSED_TO_BUFFER(readable)
PASSED_TO_BUFFER(writable)
PASSED_TO_BUFFER(fileno)
PASSED_TO_BUFFER(isatty)

static Object *get_closed(Vm *vm, Object *self)
{
    HELD(buffer, buffer_of(vm, self));
    return buffer ? object_get_named(vm, buffer, "closed") : NULL;
}

static Object *get_name(Vm *vm, Object *self)
{
    HELD(buffer, buffer_of(vm, self));
    return buffer ? object_get_named(vm, buffer, "name") : NULL;
}

static Object *get_newlines(Vm *vm, Object *self)
{
    if (as_text_wrapper(self)->has_been_rewound)
        unsupported(vm->heap, "TextIOWrapper.newlines after tell()");
    return newlines_seen(vm, &as_text_wrapper(self)->newlines);
}

static Object *get_line_buffering(Vm *vm, Object *self)
{
    if (self == vm->standard.streams[STANDARD_OUTPUT] && !as_text_wrapper(self)->is_line_buffered)
        note_machine(vm, "The standard streams are taken to be pipes, and may really be terminals.");
    return boolean(vm, as_text_wrapper(self)->is_line_buffered);
}

static Object *get_write_through(Vm *vm, Object *self)
{
    return boolean(vm, as_text_wrapper(self)->writes_through);
}

static Object *get_chunk_size(Vm *vm, Object *self)
{
    return int_new(vm, as_text_wrapper(self)->chunk_size);
}

static bool set_chunk_size(Vm *vm, Object *self, Object *value)
{
    int64_t size;
    if (!value)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "cannot delete attribute");
    if (!object_to_size(vm, value, TYPE_VALUE_ERROR, &size))
        return false;
    if (size <= 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "a strictly positive integer is required");
    as_text_wrapper(self)->chunk_size = size;
    return true;
}

/* print() then has to go through the wrapper. */
static void note_changed(Vm *vm, const Object *self)
{
    for (int which = 0; which < STANDARD_STREAM_COUNT; which++)
        vm->standard.is_diverted[which] |= vm->standard.streams[which] == self;
}

static Object *truncate_at(Vm *vm, Object *self, const Call *call)
{
    if (!wrapper_check_attached(vm, as_text_wrapper(self)) || !stream_tell_to(vm, self, "flush", NO_ARGUMENTS))
        return NULL;
    return wrapper_call_buffer(vm, as_text_wrapper(self), "truncate",
                               POSITIONAL(call->values[0] ? call->values[0] : vm->world->none));
}

static Object *close_stream(Vm *vm, Object *self, UNUSED const Call *call)
{
    HELD(buffer, buffer_of(vm, self));
    Truth closed = buffer ? stream_is_closed(vm, buffer) : TRUTH_ERROR;
    return closed == TRUTH_NO ? close_in_layers(vm, self, buffer) : none_if(vm, closed == TRUTH_YES);
}

static Object *detach(Vm *vm, Object *self, UNUSED const Call *call)
{
    TextWrapper *wrapper = as_text_wrapper(self);
    if (!wrapper_check_attached(vm, wrapper) || !stream_tell_to(vm, self, "flush", NO_ARGUMENTS) ||
        !wrapper_check_attached(vm, wrapper))
        return NULL;
    note_changed(vm, self);
    wrapper->is_detached = true;
    return take(&wrapper->buffer);
}

static Object *repr(Vm *vm, Object *self)
{
    if (!as_text_wrapper(self)->transcoder.encoding)
        return raise_uninitialized(vm);
    if (!repr_enter(vm, self))
        return raise_error(vm, TYPE_RUNTIME_ERROR, "reentrant call inside %s.__repr__", type_name_of(self));
    TEXT_BUILDER(shown, native_kind(vm));
    builder_add(&shown, "<");
    builder_add(&shown, vm->rules->stream_repr_names_subclass ? type_name_of(self) : "_io.TextIOWrapper");
    bool added = add_stream_attribute(&shown, self, "name") &&
                 (vm->rules->io_is_a_backport || add_stream_attribute(&shown, self, "mode")) &&
                 add_stream_attribute(&shown, self, "encoding");
    repr_leave(self);
    builder_add(&shown, ">");
    return added ? builder_finish(&shown) : NULL;
}

static bool read_flag(Vm *vm, Object *given, bool *flag)
{
    Truth truth = is_absent(given) ? *flag : object_truth(vm, given);
    *flag = truth == TRUTH_YES;
    return truth != TRUTH_ERROR;
}

static bool check_words(Vm *vm, const char *function, const char *parameter, Object *given)
{
    return is_absent(given) || is_string(vm, given) ||
           raise_misuse(vm, TYPE_TYPE_ERROR, "%s() argument '%s' must be str or None, not %s", function, parameter,
                        type_name_of(given));
}

bool check_text_options(Vm *vm, const char *function, Object *const *options)
{
    return check_words(vm, function, "encoding", options[0]) && check_words(vm, function, "errors", options[1]) &&
           check_words(vm, function, "newline", options[2]);
}

static bool set_newlines(Vm *vm, TextWrapper *wrapper, Object *given)
{
    Newlines newlines;
    if (!newlines_read(vm, given, &newlines))
        return raise_error(vm, TYPE_VALUE_ERROR, "illegal newline value: %s", text_utf8(vm, given, NULL));
    if (newlines.translates && vm->profile->platform.windows)
        unsupported(vm->heap, "translating newlines on Windows");
    wrapper->newlines = newlines;
    return true;
}

static Object *plain_copy(Vm *vm, Object *given, const char *usual)
{
    return is_absent(given) ? name_new(vm, usual) : text_new(vm, text_utf8(vm, given, NULL));
}

/* A byte order mark is written only at the start of a file. */
static bool set_encoding(Vm *vm, TextWrapper *wrapper, Object *given, Object *given_errors)
{
    bool is_locale = is_absent(given) || (text_is(given, "locale") && vm->rules->encoding_may_be_locale);
    HELD(encoding,
         plain_copy(vm, is_locale ? NULL : given, is_absent(given) ? vm->rules->default_text_encoding : "UTF-8"));
    HELD(errors, plain_copy(vm, given_errors, "strict"));
    if (!transcoder_open(vm, &wrapper->transcoder, encoding, errors) ||
        !pass_through_codec(vm, wrapper->is_readable && wrapper->transcoder.is_utf ? 2 : 1))
        return false;
    if (!wrapper->transcoder.is_marked || !wrapper->is_writable || !wrapper->is_seekable)
        return true;
    HELD(position, wrapper_call_buffer(vm, wrapper, "tell", NO_ARGUMENTS));
    wrapper->transcoder.owes_mark = position && is_int(position) && !int_sign(position);
    return position != NULL;
}

static Object *reconfigure(Vm *vm, Object *self, const Call *call)
{
    enum { ENCODING, ERRORS, NEWLINE, LINE_BUFFERING, WRITE_THROUGH };
    TextWrapper *wrapper = as_text_wrapper(self);
    Object *const *given = call->values;
    bool recodes = !is_absent(given[ENCODING]) || !is_absent(given[ERRORS]);
    if (!check_text_options(vm, "reconfigure", given) || !wrapper_check_attached(vm, wrapper))
        return NULL;
    if (wrapper->decoded && (recodes || given[NEWLINE]))
        return raise_unsupported_operation(
            vm, "It is not possible to set the encoding or newline of stream after the first read");
    if (!stream_tell_to(vm, self, "flush", NO_ARGUMENTS) ||
        (given[NEWLINE] && !set_newlines(vm, wrapper, given[NEWLINE])))
        return NULL;
    if (recodes || given[NEWLINE])
        note_changed(vm, self);
    if (recodes &&
        !set_encoding(vm, wrapper, is_absent(given[ENCODING]) ? wrapper->transcoder.encoding : given[ENCODING],
                      given[ERRORS]))
        return NULL;
    return none_if(vm, read_flag(vm, given[LINE_BUFFERING], &wrapper->is_line_buffered) &&
                           read_flag(vm, given[WRITE_THROUGH], &wrapper->writes_through));
}

static bool learn_abilities(Vm *vm, TextWrapper *wrapper, Object *buffer)
{
    const struct {
        const char *question;
        bool *answer;
    } abilities[] = {
        {"readable", &wrapper->is_readable}, {"writable", &wrapper->is_writable}, {"seekable", &wrapper->is_seekable}};
    for (size_t index = 0; index < COUNT_OF(abilities) && !vm->exception; index++)
        *abilities[index].answer = stream_ask(vm, buffer, abilities[index].question) == TRUTH_YES;
    HELD(name, name_new(vm, "read1"));
    HELD(method, vm->exception ? NULL : object_find_attribute(vm, buffer, name));
    wrapper->has_read_once = method != NULL;
    wrapper->is_telling = wrapper->is_seekable;
    return !vm->exception;
}

static bool initialize(Vm *vm, Object *self, const Call *call)
{
    enum { BUFFER, ENCODING, ERRORS, NEWLINE, LINE_BUFFERING, WRITE_THROUGH, PARAMETER_COUNT };
    TextWrapper *wrapper = as_text_wrapper(self);
    Object *given[PARAMETER_COUNT];
    if (!bind_parsed(vm, "TextIOWrapper", "buffer encoding? errors? newline? line_buffering? write_through?", call,
                     given) ||
        !check_text_options(vm, "TextIOWrapper", given + ENCODING) || !set_newlines(vm, wrapper, given[NEWLINE]) ||
        !read_flag(vm, given[LINE_BUFFERING], &wrapper->is_line_buffered) ||
        !read_flag(vm, given[WRITE_THROUGH], &wrapper->writes_through) || !learn_abilities(vm, wrapper, given[BUFFER]))
        return false;
    if (wrapper->buffer || wrapper->is_detached)
        unsupported(vm->heap, "initializing a TextIOWrapper again");
    wrapper->buffer = retain(vm, given[BUFFER]);
    if (!set_encoding(vm, wrapper, given[ENCODING], given[ERRORS])) {
        replace(vm, &wrapper->buffer, NULL);
        return false;
    }
    int64_t pointers =
        wrapper->is_readable * vm->rules->decoder_pointers + wrapper->is_writable * vm->rules->encoder_pointers;
    storage_resize(vm->heap, &wrapper->codec_objects, pointers * pointer_bytes(vm));
    return true;
}

/* Each real one looks up methods by fresh strings, some of which the type cache then keeps. */
static void doubt_many(Vm *vm)
{
    enum { MOST_UNNOTICED = 16 };
    static const StandIn io = STAND_IN("io");
    if (vm->heap->tracing && vm->standard.traced_wrappers == MOST_UNNOTICED)
        stand_in_doubt(vm, &io, ASPECT_TEMPORARIES);
    else if (vm->heap->tracing)
        vm->standard.traced_wrappers++;
}

static Object *create(Vm *vm, Type *type, UNUSED const Call *call)
{
    TextWrapper *wrapper = stream_new(vm, type, sizeof *wrapper);
    doubt_many(vm);
    wrapper->chunk_size = USUAL_CHUNK_BYTES;
    return &wrapper->stream.object;
}

static void clear(Vm *vm, Object *self)
{
    TextWrapper *wrapper = as_text_wrapper(self);
    replace(vm, &wrapper->buffer, NULL);
    transcoder_clear(vm, &wrapper->transcoder);
    storage_free(vm->heap, &wrapper->codec_objects);
    replace(vm, &wrapper->pending, NULL);
    wrapper_forget_reading(vm, wrapper);
    stream_clear(vm, self);
}

static void traverse(Object *self, Visitor *visitor)
{
    const TextWrapper *wrapper = as_text_wrapper(self);
    Object *held[] = {wrapper->buffer,      wrapper->transcoder.encoding, wrapper->decoded,    wrapper->pending,
                      wrapper->chunk.bytes, wrapper->transcoder.errors,   wrapper->stream.dict};
    visit_stream_type(self, visitor);
    for (size_t index = 0; index < COUNT_OF(held); index++)
        visit(visitor, held[index]);
}

static void measure(Measure *measure, Object *self)
{
    measure_struct(measure, LAYOUT_TEXT_WRAPPER);
    measure_storage(measure, as_text_wrapper(self)->codec_objects);
}

static void explain(UNUSED Vm *vm, UNUSED Object *self, Buffer *reasons)
{
    add_reason(reasons, "stream_is_layered", 0, NULL,
               "This is only the top layer. Its buffer and the text that it has decoded are other objects, and the "
               "file's contents are on the disk.");
}

static const Method methods[] = {
    {"read", wrapper_read, "size? /"},
    {"readline", wrapper_read_line, "size? /"},
    {"write", wrapper_write, "text /"},
    {"flush", wrapper_flush, ""},
    {"tell", wrapper_tell, ""},
    {"seek", wrapper_seek, "cookie whence? /"},
    {"truncate", truncate_at, "pos? /"},
    {"close", close_stream, ""},
    {"detach", detach, ""},
    {"reconfigure", reconfigure, "* encoding? errors? newline? line_buffering? write_through?"},
    {"seekable", passed_seekable, ""},
    {"readable", passed_readable, ""},
    {"writable", passed_writable, ""},
    {"fileno", passed_fileno, ""},
    {"isatty", passed_isatty, ""},
    {"__getstate__", stream_refuse_pickling},
    {"__reduce_ex__", stream_refuse_pickling},
    {0},
};

static const Property properties[] = {{"closed", get_closed},
                                      {"name", get_name},
                                      {"newlines", get_newlines},
                                      {"line_buffering", get_line_buffering},
                                      {"write_through", get_write_through},
                                      {"_CHUNK_SIZE", get_chunk_size, set_chunk_size},
                                      {0}};

static const Member members[] = {{"buffer", offsetof(TextWrapper, buffer), MEMBER_READ_ONLY},
                                 {"encoding", offsetof(TextWrapper, transcoder.encoding), MEMBER_READ_ONLY},
                                 {"errors", offsetof(TextWrapper, transcoder.errors), MEMBER_READ_ONLY},
                                 {0}};

const TypeSpec text_wrapper_spec = {
    .name = "_io.TextIOWrapper",
    .base = TYPE_TEXT_BASE,
    .layout = LAYOUT_TEXT_WRAPPER,
    .flags = STREAM_FLAGS,
    .slots = {.clear = clear,
              .traverse = traverse,
              .measure = measure,
              .explain = explain,
              .create = create,
              .initialize = initialize,
              .repr = repr,
              .next = wrapper_next_line},
    .methods = methods,
    .properties = properties,
    .members = members,
};
