#include "objects/function/stream.h"

#include "objects/number/number.h"
#include "objects/text/text.h"

enum { STREAM_ERRORS = FLAG_OWN };

Object *stream_new(Vm *vm, bool errors)
{
    Object *stream = object_new(vm, builtin_type(vm, TYPE_STREAM), sizeof(Object));
    stream->flags |= errors ? STREAM_ERRORS : 0;
    return stream;
}

bool stream_is_errors(const Object *stream)
{
    return stream->flags & STREAM_ERRORS;
}

static Object *stream_write(Vm *vm, Object *self, const Call *call)
{
    Object *text = call->values[0];
    if (!is_string(vm, text))
        return raise_error(vm, TYPE_TYPE_ERROR, "write() argument must be str, not %s", type_name_of(text));
    if (!stream_is_errors(self))
        vm->soft_space = false;
    if (!text_write(vm, text, stream_is_errors(self)))
        return NULL;
    return vm->rules->write_returns_count ? int_new(vm, text_length(text)) : none(vm);
}

static Object *stream_flush(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return none(vm);
}

static Object *stream_repr(Vm *vm, UNUSED Object *self)
{
    unsupported(vm->heap, "the repr of a standard stream");
}

static const Method methods[] = {{"write", stream_write, "text /"}, {"flush", stream_flush, ""}, {0}};

const TypeSpec stream_spec = {
    .name = "_io.TextIOWrapper",
    .old_name = "file",
    .layout = LAYOUT_UNMODELLED,
    .slots = {.measure = measure_unmodelled, .repr = stream_repr},
    .methods = methods,
};
