/* Arguments, results and errors that several kinds of stream have in common. */
#include "objects/io/io.h"

#include "objects/class/exception.h"
#include "objects/mapping/dict.h"
#include "objects/trace/untraced.h"

#include <string.h>

Truth stream_is_closed(Vm *vm, Object *stream)
{
    HELD(closed, object_get_named(vm, stream, "closed"));
    return closed ? object_truth(vm, closed) : TRUTH_ERROR;
}

bool stream_check_open(Vm *vm, Object *stream)
{
    Truth closed = stream_is_closed(vm, stream);
    if (closed == TRUTH_YES)
        raise_error(vm, TYPE_VALUE_ERROR, "I/O operation on closed file.");
    return closed == TRUTH_NO;
}

Truth stream_ask(Vm *vm, Object *stream, const char *method)
{
    HELD(answer, call_method(vm, stream, method, NO_ARGUMENTS));
    return answer ? object_truth(vm, answer) : TRUTH_ERROR;
}

bool stream_tell_to(Vm *vm, Object *stream, const char *method, const Call *call)
{
    HELD(result, call_method(vm, stream, method, call));
    return result != NULL;
}

Object *close_in_layers(Vm *vm, Object *outer, Object *inner)
{
    HELD(kept, retain(vm, inner));
    HELD(failure, stream_tell_to(vm, outer, "flush", NO_ARGUMENTS) ? NULL : take(&vm->exception));
    HELD(result, call_method(vm, kept, "close", NO_ARGUMENTS));
    if (failure && result)
        vm->exception = take(&failure);
    else if (failure && is_exception(vm->exception) && failure != vm->exception)
        replace(vm, &as_exception(vm->exception)->context, take(&failure));
    return vm->exception ? NULL : take(&result);
}

bool stream_set(Vm *vm, Object *stream, const char *name, Object *value)
{
    HELD(key, name_new(vm, name));
    return object_set_attribute(vm, stream, key, value);
}

bool add_stream_attribute(TextBuilder *builder, Object *stream, const char *name)
{
    Vm *vm = builder->vm;
    HELD(key, name_new(vm, name));
    HELD(value, object_find_attribute(vm, stream, key));
    if (!value)
        return !vm->exception || error_dismiss(vm, TYPE_VALUE_ERROR);
    builder_add(builder, " ");
    builder_add(builder, name);
    builder_add(builder, "=");
    return builder_add_repr(builder, value);
}

Object *unsupported_operation_class(Vm *vm)
{
    if (vm->standard.unsupported_operation)
        return vm->standard.unsupported_operation;
    UNTRACED;
    HELD(pending, take(&vm->exception));
    Object *io_error = &builtin_type(vm, TYPE_IO_ERROR)->object,
           *value_error = &builtin_type(vm, TYPE_VALUE_ERROR)->object;
    HELD(bases, tuple_from_items(vm,
                                 vm->rules->io_is_a_backport ? (Object *[]){value_error, io_error}
                                                             : (Object *[]){io_error, value_error},
                                 2));
    HELD(name, name_new(vm, "UnsupportedOperation"));
    HELD(namespace, dict_new(vm));
    dict_define(vm, namespace, "__module__", name_new(vm, "io"));
    Object *class = call_object(vm, &builtin_type(vm, TYPE_TYPE)->object, POSITIONAL(name, bases, namespace));
    if (!class)
        unsupported(vm->heap, "io.UnsupportedOperation at this depth");
    vm_keep(vm, class);
    vm->exception = take(&pending);
    return vm->standard.unsupported_operation = class;
}

void *raise_unsupported_operation(Vm *vm, const char *message)
{
    check_io_error_is_known(vm);
    HELD(text, text_new(vm, message));
    HELD(error, call_object(vm, unsupported_operation_class(vm), POSITIONAL(text)));
    return error ? raise_instance(vm, error) : NULL;
}

void check_io_error_is_known(Vm *vm)
{
    if (vm->rules->io_is_a_backport)
        unsupported(vm->heap, "this misuse of `io` on Python 2");
}

void *raise_uninitialized(Vm *vm)
{
    return raise_error(vm, TYPE_VALUE_ERROR, "I/O operation on uninitialized object");
}

bool read_size(Vm *vm, Object *given, int64_t *size)
{
    *size = -1;
    if (!is_absent(given) && !object_has_index(vm, given))
        return raise_misuse(vm, TYPE_TYPE_ERROR, "argument should be integer or None, not '%s'", type_name_of(given));
    return is_absent(given) || object_to_size(vm, given, TYPE_OVERFLOW_ERROR, size);
}

bool read_offset(Vm *vm, const Call *call, int64_t *offset, int64_t *whence)
{
    *whence = 0;
    HELD(distance, argument_to_integer(vm, call->values[0]));
    return distance && object_to_int64(vm, distance, offset) &&
           (!call->values[1] || object_to_int64(vm, call->values[1], whence));
}

Object *io_count(Vm *vm, int64_t count)
{
    HELD(number, int_from_size(vm, count));
    return vm->rules->io_is_a_backport ? call_object(vm, &builtin_type(vm, TYPE_INT)->object, POSITIONAL(number))
                                       : take(&number);
}

static bool lend(Vm *vm, Object *object, Run *bytes, bool *writable)
{
    Exported exported;
    if (!exports_bytes(object))
        check_io_error_is_known(vm);
    if (!object_export(vm, object, &exported))
        return false;
    if (exported.count > 1 && exported.stride != exported.item_bytes)
        return raise_error(vm, TYPE_BUFFER_ERROR, "memoryview: underlying buffer is not C-contiguous");
    *bytes = (Run){exported.count ? (const void *)exported.data : "", exported.count * exported.item_bytes, 1};
    *writable = exported.writable;
    return true;
}

bool lend_bytes(Vm *vm, Object *object, Run *bytes)
{
    return lend(vm, object, bytes, &(bool){0});
}

bool lend_room(Vm *vm, Object *object, Run *room)
{
    bool writable = false;
    if (exports_bytes(object) && !lend(vm, object, room, &writable))
        return false;
    return writable ||
           raise_misuse(vm, TYPE_TYPE_ERROR, "readinto() argument must be read-write bytes-like object, not %s",
                        is_none(object) ? "None" : type_name_of(object));
}

Object *fill_room(Vm *vm, Object *object, Run bytes)
{
    Run room = {"", 0, 1};
    if (!lend_room(vm, object, &room))
        return NULL;
    int64_t count = smaller(room.length, bytes.length);
    charge_bytes(vm->heap, (size_t)count);
    if (count)
        memmove((void *)room.data, bytes.data, (size_t)count);
    return io_count(vm, count);
}

void pass_through_block(Vm *vm, int64_t bytes)
{
    Storage passing = {0};
    if (bytes > 0 && vm->heap->tracing) {
        storage_resize(vm->heap, &passing, bytes);
        storage_free(vm->heap, &passing);
    }
}

Object *bytes_from_room(Vm *vm, int64_t room, Run bytes)
{
    if (!text_fits(vm, room, 1))
        return NULL;
    pass_through_block(vm, room > bytes.length ? text_block_bytes(vm, KIND_BYTES, room, LAST_LATIN1) : 0);
    return text_from_run_uncached(vm, KIND_BYTES, bytes);
}

Object *join_pieces(Vm *vm, Kind kind, Object *pieces)
{
    return call_method(vm, kind == KIND_STR ? vm->world->empty_str : vm->world->empty_bytes, "join",
                       POSITIONAL(pieces));
}
