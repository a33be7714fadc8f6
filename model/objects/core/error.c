#include "objects/class/exception.h"
#include "objects/text/text.h"

#include <string.h>

void exception_chain(Vm *vm, Object *exception, Object *context)
{
    if (exception == context)
        return;
    Object *slow = context;
    for (Object *link = context; as_exception(link)->context;) {
        charge(vm->heap, 1);
        if (as_exception(link)->context == exception) {
            replace(vm, &as_exception(link)->context, NULL);
            break;
        }
        link = as_exception(link)->context;
        if (link == slow) /* the program made a loop of its own */
            break;
        if (vm->heap->steps_left % 2)
            slow = as_exception(slow)->context;
    }
    replace(vm, &as_exception(exception)->context, retain(vm, context));
}

void *raise_instance(Vm *vm, Object *exception)
{
    if (vm->rules->exceptions_hold_their_history && vm->handled)
        exception_chain(vm, exception, vm->handled);
    replace(vm, &vm->exception, retain(vm, exception));
    return NULL;
}

void *raise_with(Vm *vm, TypeId type, Object *argument)
{
    HELD(exception, exception_new(vm, type, argument));
    return raise_instance(vm, exception);
}

void *raise_error(Vm *vm, TypeId type, const char *format, ...)
{
    SCRATCH(text, vm->heap);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    HELD(message, text_from_utf8(vm, buffer_string(&text), text.length));
    return raise_with(vm, type, message);
}

bool error_matches(const Vm *vm, TypeId type)
{
    return vm->exception && is_a(vm, vm->exception, type);
}

bool error_dismiss(Vm *vm, TypeId type)
{
    if (!error_matches(vm, type))
        return false;
    replace(vm, &vm->exception, NULL);
    return true;
}

/* No 64-bit machine can map more for one process, however much memory it has. */
static const int64_t USER_ADDRESS_SPACE = INT64_C(1) << 47;

int64_t checked_size(Vm *vm, int64_t fixed, int64_t count, int64_t each)
{
    /* mimalloc maps memory without reserving it, so the system refuses it nothing that has addresses. */
    const int64_t most = vm->profile->free_threaded ? USER_ADDRESS_SPACE : 1000LL * 1000 * 1000 * 1000;
    if (each == 0 || count <= (smaller(vm->profile->largest_size, most) - fixed) / each)
        return fixed + count * each;
    if (count <= (smaller(vm->profile->largest_size, USER_ADDRESS_SPACE) - fixed) / each)
        raise_caveat(vm->heap, "installation",
                     "One block of over a terabyte is a MemoryError, unless the machine has that much or promises it.");
    raise_with(vm, TYPE_MEMORY_ERROR, NULL);
    return -1;
}
