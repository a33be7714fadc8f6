/* Turning arguments into what the methods work on. */
#include "objects/text/methods/methods.h"

Object *text_promoted(Vm *vm, Object *self, Object *argument)
{
    if (argument && is_str(argument) && is_old_str(vm, self))
        return text_decode(vm, self, NULL, NULL);
    return retain(vm, self);
}

static Object *str_operand(Vm *vm, Object *argument, const char *complaint)
{
    if (is_str(argument))
        return retain(vm, argument);
    if (is_old_str(vm, argument))
        return text_decode(vm, argument, NULL, NULL);
    if (vm->rules->errors_speak_of_unicode)
        return raise_error(vm, TYPE_TYPE_ERROR, "coercing to Unicode: need string or buffer, %s found",
                           type_name_of(argument));
    return raise_error(vm, TYPE_TYPE_ERROR, "%s%s", complaint, type_name_of(argument));
}

Object *text_operand(Vm *vm, Object *self, Object *argument, const char *complaint)
{
    if (is_str(self))
        return str_operand(vm, argument, complaint);
    if (is_bytes(argument) || is_bytearray(argument))
        return retain(vm, argument);
    if (exports_with_gaps(argument))
        return raise_error(vm, TYPE_BUFFER_ERROR, "memoryview: underlying buffer is not C-contiguous");
    SCRATCH(bytes, vm->heap);
    return object_copy_bytes(vm, argument, &bytes) ? text_from_run(vm, KIND_BYTES, run_of_buffer(&bytes)) : NULL;
}

bool optional_size(Vm *vm, Object *argument, int64_t *size)
{
    HELD(number, argument ? object_index(vm, argument) : NULL);
    if (!number || object_to_size(vm, number, TYPE_OVERFLOW_ERROR, size))
        return !vm->exception;
    if (vm->rules->errors_speak_of_unicode || !error_dismiss(vm, TYPE_OVERFLOW_ERROR))
        return false;
    return raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C ssize_t");
}

bool bind_by_release(Vm *vm, const char *method, const char *signature, bool takes_keywords, const Call *call,
                     Object **bound)
{
    if (call->name_count && !takes_keywords)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no keyword arguments", method);
    return bind_arguments(vm, method, signature, call, bound);
}
