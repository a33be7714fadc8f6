#include "objects/function/stream.h"

#include "objects/function/module.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

Object *standard_stream(Vm *vm, StandardStream which)
{
    Object **place = &vm->standard.streams[which];
    if (!*place)
        vm_keep(vm, *place = object_new(vm, builtin_type(vm, TYPE_STREAM), sizeof(Object)));
    return *place;
}

bool is_standard_stream(const Vm *vm, const Object *object)
{
    return object == vm->standard.streams[STANDARD_OUTPUT] || object == vm->standard.streams[STANDARD_ERRORS];
}

bool stream_write(Vm *vm, Object *file, Object *text)
{
    if (file && !is_standard_stream(vm, file)) {
        HELD(result, call_method(vm, file, "write", POSITIONAL(text)));
        return result != NULL;
    }
    bool to_errors = file && file == vm->standard.streams[STANDARD_ERRORS];
    *(to_errors ? &vm->error_soft_space : &vm->soft_space) = false;
    return text_emit(vm, text, to_errors);
}

void vm_write(Vm *vm, bool to_errors, const char *bytes, size_t count)
{
    HELD(pending, take(&vm->exception));
    HELD(file, system_setting(vm, to_errors ? "stderr" : "stdout"));
    if (!file || is_standard_stream(vm, file)) {
        vm_emit(vm, file ? file == vm->standard.streams[STANDARD_ERRORS] : to_errors, bytes, count);
    } else if (!is_none(file)) {
        if (to_errors && file->type->class)
            raise_caveat(vm->heap, "report_pieces",
                         "CPython hands a report to sys.stderr in many small pieces, and pymemd in one.");
        HELD(text, text_from_utf8(vm, bytes, count));
        release(vm, call_method(vm, file, "write", POSITIONAL(text)));
    }
    replace(vm, &vm->exception, take(&pending));
}

static Object *write_method(Vm *vm, Object *self, const Call *call)
{
    Object *text = call->values[0];
    if (!is_string(vm, text))
        return raise_error(vm, TYPE_TYPE_ERROR, "write() argument must be str, not %s", type_name_of(text));
    if (!stream_write(vm, self, text))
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

static const Method methods[] = {{"write", write_method, "text /"}, {"flush", stream_flush, ""}, {0}};

const TypeSpec stream_spec = {
    .name = "_io.TextIOWrapper",
    .old_name = "file",
    .layout = LAYOUT_UNMODELLED,
    .slots = {.measure = measure_unmodelled, .repr = stream_repr},
    .methods = methods,
};
