/* _IOBase, which builds lines, iteration and closing from the methods of its subclasses. */
#include "objects/io/file_io.h"

#include "objects/io/buffered.h"
#include "objects/io/text_wrapper.h"
#include "objects/mapping/dict.h"

#include <string.h>

static const char closed_mark[] = "__IOBase_closed";

void *stream_new(Vm *vm, Type *type, size_t host_bytes)
{
    Stream *stream = object_new(vm, type, host_bytes);
    if (vm->rules->streams_start_with_a_dict)
        stream->dict = dict_new(vm);
    return stream;
}

void stream_clear(Vm *vm, Object *self)
{
    replace(vm, &((Stream *)self)->dict, NULL);
}

void visit_stream_type(Object *self, Visitor *visitor)
{
    if (visitor->as_cpython && visitor->vm->rules->io_types_are_classes && !self->type->class)
        visit(visitor, &self->type->object);
}

void stream_traverse(Object *self, Visitor *visitor)
{
    visit_stream_type(self, visitor);
    visit(visitor, ((Stream *)self)->dict);
}

static Truth is_marked_closed(Vm *vm, Object *self)
{
    HELD(name, name_new(vm, closed_mark));
    HELD(mark, object_find_attribute(vm, self, name));
    return vm->exception ? TRUTH_ERROR : mark != NULL;
}

static Object *get_closed(Vm *vm, Object *self)
{
    return boolean_from_truth(vm, is_marked_closed(vm, self));
}

Object *stream_close(Vm *vm, Object *self, UNUSED const Call *call)
{
    Truth closed = is_marked_closed(vm, self);
    if (closed != TRUTH_NO)
        return none_if(vm, closed == TRUTH_YES);
    HELD(failure, stream_tell_to(vm, self, "flush", NO_ARGUMENTS) ? NULL : take(&vm->exception));
    if (stream_set(vm, self, closed_mark, vm->world->true_object))
        vm->exception = take(&failure);
    return none_if(vm, !vm->exception);
}

static Object *flush(Vm *vm, Object *self, UNUSED const Call *call)
{
    Truth closed = is_marked_closed(vm, self);
    return closed == TRUTH_YES ? raise_error(vm, TYPE_VALUE_ERROR, "I/O operation on closed file.")
                               : none_if(vm, closed == TRUTH_NO);
}

static void finalize(Vm *vm, Object *self)
{
    if (is_exact(self, TYPE_BYTES_IO) || is_exact(self, TYPE_STRING_IO))
        return;
    if (stream_is_closed(vm, self) == TRUTH_NO) {
        Object *inner = is_a(vm, self, TYPE_TEXT_WRAPPER) ? as_text_wrapper(self)->buffer : self;
        warn_if_unclosed(vm, inner && is_buffered(vm, inner) ? as_buffered(inner)->raw : inner, self);
        if (!stream_tell_to(vm, self, "close", NO_ARGUMENTS) && vm->rules->failed_closing_is_reported)
            error_report_ignored(vm, self, "finalizing file");
    }
    replace(vm, &vm->exception, NULL);
}

static Object *enter(Vm *vm, Object *self, UNUSED const Call *call)
{
    return stream_check_open(vm, self) ? retain(vm, self) : NULL;
}

static Object *iterate(Vm *vm, Object *self)
{
    return enter(vm, self, NO_ARGUMENTS);
}

static Object *leave(Vm *vm, Object *self, UNUSED const Call *call)
{
    return call_method(vm, self, "close", NO_ARGUMENTS);
}

static Object *next_line(Vm *vm, Object *self)
{
    HELD(line, call_method(vm, self, "readline", NO_ARGUMENTS));
    return line && object_length(vm, line) > 0 ? take(&line) : NULL;
}

static Object *call_for_bytes(Vm *vm, Object *self, const char *method, int64_t size)
{
    HELD(count, int_new(vm, size));
    HELD(bytes, call_method(vm, self, method, POSITIONAL(count)));
    if (bytes && !is_bytes(bytes))
        return raise_misuse(vm, TYPE_OS_ERROR, "%s() should have returned a bytes object, not '%s'", method,
                            type_name_of(bytes));
    return take(&bytes);
}

/* How many bytes can be read without passing the end of the line, or -1. */
static int64_t safe_to_read(Vm *vm, Object *self, int64_t most)
{
    HELD(ahead, call_for_bytes(vm, self, "peek", 1));
    if (!ahead)
        return -1;
    const char *start = as_text(ahead)->data;
    int64_t count = smaller(text_length(ahead), most);
    charge_bytes(vm->heap, (size_t)count);
    const char *end = memchr(start, '\n', (size_t)count);
    return end ? end - start + 1 : larger(count, 1);
}

static Object *read_line(Vm *vm, Object *self, const Call *call)
{
    int64_t limit;
    HELD(name, name_new(vm, "peek"));
    HELD(peek, read_size(vm, call->values[0], &limit) ? object_find_attribute(vm, self, name) : NULL);
    SCRATCH(line, vm->heap);
    while (!vm->exception && (limit < 0 || (int64_t)line.length < limit)) {
        int64_t count = peek ? safe_to_read(vm, self, limit < 0 ? INT64_MAX : limit) : 1;
        HELD(piece, count < 0 ? NULL : call_for_bytes(vm, self, "read", count));
        if (!piece || !text_length(piece))
            break;
        charge_bytes(vm->heap, (size_t)text_length(piece));
        buffer_append(&line, as_text(piece)->data, (size_t)text_length(piece));
        if (line.data[line.length - 1] == '\n')
            break;
    }
    return vm->exception ? NULL : bytes_new(vm, buffer_string(&line), line.length);
}

typedef struct Gathering {
    Object *lines;
    int64_t room;
} Gathering;

static bool gather_line(Vm *vm, Object *line, void *context)
{
    Gathering *gathering = context;
    list_append(vm, gathering->lines, line);
    int64_t length = object_length(vm, line);
    gathering->room -= larger(length, 0);
    return length >= 0 && gathering->room >= 0;
}

static Object *read_lines(Vm *vm, Object *self, const Call *call)
{
    int64_t hint;
    if (!read_size(vm, call->values[0], &hint))
        return NULL;
    HELD(lines, list_new(vm, 0));
    bool gathered =
        hint <= 0 ? list_extend(vm, lines, self) : for_each(vm, self, gather_line, &(Gathering){lines, hint});
    return gathered ? take(&lines) : NULL;
}

static bool write_line(Vm *vm, Object *line, void *stream)
{
    return stream_tell_to(vm, stream, "write", POSITIONAL(line));
}

static Object *write_lines(Vm *vm, Object *self, const Call *call)
{
    return none_if(vm, stream_check_open(vm, self) && for_each(vm, call->values[0], write_line, self));
}

static Object *tell(Vm *vm, Object *self, UNUSED const Call *call)
{
    HELD(offset, int_new(vm, 0));
    HELD(whence, int_new(vm, 1));
    return call_method(vm, self, "seek", POSITIONAL(offset, whence));
}

static Object *never(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return boolean(vm, false);
}

static Object *is_terminal(Vm *vm, Object *self, UNUSED const Call *call)
{
    return stream_check_open(vm, self) ? boolean(vm, false) : NULL;
}

Object *stream_refuse_pickling(Vm *vm, Object *self, UNUSED const Call *call)
{
    if (vm->rules->io_types_are_classes)
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot pickle '%s' instances", type_short_name(self->type));
    return raise_misuse(vm, TYPE_TYPE_ERROR, "cannot %s '%s' object", vm->rules->stream_pickling_verb,
                        type_name_of(self));
}

static Object *create(Vm *vm, Type *type, UNUSED const Call *call)
{
    return stream_new(vm, type, sizeof(Stream));
}

LACKING(seek)
LACKING(truncate)
LACKING(fileno)

static const Method methods[] = {
    {"seek", lacks_seek},
    {"truncate", lacks_truncate},
    {"fileno", lacks_fileno, ""},
    {"tell", tell, ""},
    {"flush", flush, ""},
    {"close", stream_close, ""},
    {"seekable", never, ""},
    {"readable", never, ""},
    {"writable", never, ""},
    {"isatty", is_terminal, ""},
    {"__enter__", enter, ""},
    {"__exit__", leave},
    {"readline", read_line, "size? /"},
    {"readlines", read_lines, "hint? /"},
    {"writelines", write_lines, "lines /"},
    {0},
};

const TypeSpec io_base_spec = {
    .name = "_io._IOBase",
    .layout = LAYOUT_IO_BASE,
    .flags = STREAM_FLAGS,
    .dict_offset = offsetof(Stream, dict),
    .slots = {.clear = stream_clear,
              .traverse = stream_traverse,
              .finalize = finalize,
              .create = create,
              .iterate = iterate,
              .next = next_line},
    .methods = methods,
    .properties = (const Property[]){{"closed", get_closed}, {0}},
};
