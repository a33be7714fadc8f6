/* Instructions for `await`, `async for` and `async with`. */
#include "lang/run/instructions.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/generator/generator.h"
#include "objects/text/text.h"

/* NULL with no exception if the type lacks the method. */
static Object *find_method(Vm *vm, Object *object, const char *name)
{
    HELD(key, name_new(vm, name));
    return object_find_special(vm, object, key);
}

/* `complaint` ends the TypeError for an object that lacks the method. */
static Object *call_protocol(Vm *vm, Object *object, const char *name, const char *complaint)
{
    HELD(method, find_method(vm, object, name));
    if (method || vm->exception)
        return method ? call_object(vm, method, NO_ARGUMENTS) : NULL;
    return raise_error(vm, TYPE_TYPE_ERROR, "'async for' %s with %s method, got %s", complaint, name,
                       type_name_of(object));
}

/* A coroutine that is suspended in an `await` of its own has another awaiter already. */
static bool is_being_awaited(Object *iterator)
{
    const Frame *frame = is_exact(iterator, TYPE_COROUTINE) ? generator_suspended_frame(iterator) : NULL;
    return frame && frame->delegating;
}

INSTRUCTION(get_awaitable)
{
    static const char *const sources[] = {[AWAITS_ENTER] = "__aenter__", [AWAITS_EXIT] = "__aexit__"};
    Object *awaited = peek(frame, 1);
    HELD(iterator, argument ? awaitable_iterator(vm, awaited) : await_object(vm, awaited));
    if (!iterator && !vm->exception)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "'async with' received an object from %s that does not implement __await__: %s",
                           sources[argument], type_name_of(awaited));
    if (iterator && is_being_awaited(iterator))
        return raise_error(vm, TYPE_RUNTIME_ERROR, "coroutine is being awaited already");
    return iterator && replace_top(vm, frame, 1, take(&iterator));
}

INSTRUCTION(get_delegate)
{
    frame->walks_sequence = vm->rules->loops_need_no_iterator &&
                            (is_exact(peek(frame, 1), TYPE_LIST) || is_exact(peek(frame, 1), TYPE_TUPLE));
    if (!is_exact(peek(frame, 1), TYPE_COROUTINE))
        return execute_get_iterator(vm, frame, 0);
    return frame->awaitable ||
           raise_error(vm, TYPE_TYPE_ERROR, "cannot 'yield from' a coroutine object in a non-coroutine generator");
}

INSTRUCTION(get_async_iterator)
{
    HELD(iterator, call_protocol(vm, peek(frame, 1), "__aiter__", "requires an object"));
    HELD(name, name_new(vm, "__anext__"));
    if (iterator && !type_lookup(vm, iterator->type, name))
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "'async for' received an object from __aiter__ that does not implement __anext__: %s",
                           type_name_of(iterator));
    return iterator && replace_top(vm, frame, 1, take(&iterator));
}

INSTRUCTION(get_async_next)
{
    HELD(step, call_protocol(vm, peek(frame, 1), "__anext__", "requires an iterator"));
    Object *iterator = step ? await_object(vm, step) : NULL;
    if (iterator || !step)
        return push(frame, iterator);
    Object *cause = take(&vm->exception);
    raise_error(vm, TYPE_TYPE_ERROR, "'async for' received an invalid object from __anext__: %s", type_name_of(step));
    replace(vm, &as_exception(vm->exception)->context, retain(vm, cause));
    exception_set_cause(vm, vm->exception, cause);
    return false;
}

INSTRUCTION(end_async_for)
{
    if (!is_a(vm, peek(frame, 1), TYPE_STOP_ASYNC_ITERATION))
        return execute_reraise(vm, frame, 0);
    drop(vm, frame, 2);
    return true;
}
