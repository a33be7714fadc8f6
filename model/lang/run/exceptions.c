/* Instructions that raise and handle exceptions. */
#include "lang/run/instructions.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/library/placeholder.h"
#include "objects/text/text.h"

static bool set_up(Frame *frame, int32_t target, int32_t ignored_items)
{
    frame->handlers[frame->handler_count++] =
        (Handler){target, (int32_t)(frame->top - frame_stack(frame)) - ignored_items};
    return true;
}

INSTRUCTION(setup_handler)
{
    return set_up(frame, argument, 0);
}

INSTRUCTION(setup_with)
{
    return set_up(frame, argument, 1);
}

INSTRUCTION(pop_handler)
{
    frame->handler_count--;
    return true;
}

/* Exchanges the frame's handled exception with the top of the stack. A 2.x `except` lets the earlier one go. */
INSTRUCTION(push_handled)
{
    Object *exception = pop(frame);
    push(frame, frame->handled);
    frame->handled = exception;
    vm->handled = exception ? exception : frame->outer_handled;
    if (argument && !vm->rules->exceptions_hold_their_history)
        release_handled(vm, take(frame->top - 1));
    return true;
}

/* On 2.x an exception that an `except` caught stays the handled one until the next, or until the frame ends. */
INSTRUCTION(pop_handled)
{
    if (argument && !vm->rules->exceptions_hold_their_history) {
        pop(frame); /* the NULL that it left */
        return true;
    }
    execute_push_handled(vm, frame, 0);
    return execute_pop(vm, frame, 0);
}

INSTRUCTION(load_handled)
{
    return push(frame, retain(vm, frame->handled));
}

INSTRUCTION(match_handled)
{
    return replace_top(vm, frame, 1, boolean_from_truth(vm, exception_matches(vm, frame->handled, peek(frame, 1))));
}

/* From 3.14 an annotation is evaluated only when asked for. We evaluate it where it stands, which may be too early. */
INSTRUCTION(defer_annotation)
{
    return replace_top(vm, frame, 1, placeholder_new(vm, text_new(vm, "an annotation that holds a forward reference")));
}

static Object *manager_method(Vm *vm, Object *manager, SpecialName name)
{
    if (vm->rules->with_uses_plain_attributes)
        return object_get_attribute(vm, manager, special_name(vm, name));
    Object *method = object_find_special(vm, manager, special_name(vm, name));
    if (method || vm->exception)
        return method;
    const char *text = name == SPECIAL_enter ? "__enter__" : "__exit__";
    if (!vm->rules->with_needs_protocol)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "%s", text);
    if (name == SPECIAL_enter && !vm->rules->with_seeks_exit_first)
        return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object does not support the context manager protocol",
                           type_name_of(manager));
    return raise_error(vm, TYPE_TYPE_ERROR,
                       "'%s' object does not support the context manager protocol (missed %s method)",
                       type_name_of(manager), text);
}

INSTRUCTION(enter_with)
{
    bool exit_first = vm->rules->with_seeks_exit_first;
    HELD(first, manager_method(vm, peek(frame, 1), exit_first ? SPECIAL_exit : SPECIAL_enter));
    HELD(second, first ? manager_method(vm, peek(frame, 1), exit_first ? SPECIAL_enter : SPECIAL_exit) : NULL);
    if (!second)
        return false;
    replace(vm, &frame->top[-1], take(exit_first ? &first : &second));
    if (!vm->rules->with_calls_from_stack && !vm->rules->with_uses_plain_attributes)
        return push(frame, call_object(vm, exit_first ? second : first, NO_ARGUMENTS));
    push(frame, take(exit_first ? &second : &first));
    push(frame, NULL);
    return call_from_stack(vm, frame, 0, NULL);
}

INSTRUCTION(exit_with)
{
    Object *exception = frame->handled;
    HELD(traceback, as_exception(exception)->traceback ? retain(vm, as_exception(exception)->traceback) : none(vm));
    return push(frame, call_object(vm, peek(frame, 3), POSITIONAL(&exception->type->object, exception, traceback)));
}

static bool raise_again(Vm *vm, Frame *frame)
{
    if (!vm->handled && vm->rules->exceptions_hold_their_history)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "No active exception to reraise");
    if (!vm->handled)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "exceptions must be old-style classes or derived from BaseException, not NoneType");
    push(frame, retain(vm, vm->handled));
    return execute_reraise(vm, frame, 0);
}

static bool set_cause(Vm *vm, Object *exception, Object *given)
{
    bool is_class = is_type(given) && type_is_subtype(as_type(given), builtin_type(vm, TYPE_BASE_EXCEPTION));
    if (!is_none(given) && !is_exception(given) && !is_class)
        return raise_error(vm, TYPE_TYPE_ERROR, "exception causes must derive from BaseException");
    Object *cause = is_none(given) ? NULL : exception_from_raised(vm, given, NULL);
    replace(vm, &as_exception(exception)->cause, cause);
    as_exception(exception)->suppress_context = true;
    return !vm->exception;
}

INSTRUCTION(raise)
{
    if (argument == 0)
        return raise_again(vm, frame);
    HELD(exception, exception_from_raised(vm, peek(frame, argument), NULL));
    return exception && (argument == 1 || set_cause(vm, exception, peek(frame, 1))) && raise_instance(vm, exception);
}

INSTRUCTION(raise_with_value)
{
    HELD(exception, exception_from_raised(vm, peek(frame, 2), peek(frame, 1)));
    return exception && raise_instance(vm, exception);
}

INSTRUCTION(raise_assertion)
{
    return raise_with(vm, TYPE_ASSERTION_ERROR, argument ? peek(frame, 1) : NULL);
}

INSTRUCTION(reraise)
{
    vm->exception = pop(frame);
    frame->reraising = true;
    return false;
}
