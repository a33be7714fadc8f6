/* Instructions that raise and handle exceptions. */
#include "lang/run/instructions.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/class/exception/group.h"
#include "objects/function/traceback.h"
#include "objects/library/placeholder.h"
#include "objects/text/text.h"
#include "objects/threads/strand.h"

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

static void handle(Vm *vm, Frame *frame, Object *exception)
{
    vm->handled = exception;
    replace(vm, &frame->handled, retain(vm, exception));
}

INSTRUCTION(match_group)
{
    HELD(pair, group_match(vm, peek(frame, 2), peek(frame, 1)));
    if (!pair)
        return false;
    Object *match = sequence_items(pair)[0];
    if (!is_none(match) && !group_members(vm, peek(frame, 2)) && vm->rules->wrapping_group_has_traceback)
        traceback_extend(vm, match, frame);
    replace_top(vm, frame, 2, retain(vm, sequence_items(pair)[1]));
    if (is_none(match))
        return execute_jump(vm, frame, argument);
    handle(vm, frame, match);
    return push(frame, retain(vm, match));
}

/* The exception that was caught is third from the top. */
INSTRUCTION(recombine_group)
{
    if (!replace_top(vm, frame, 1, group_recombine(vm, peek(frame, 3), peek(frame, 1))))
        return false;
    return !is_none(peek(frame, 1)) || (execute_pop(vm, frame, 0) && execute_jump(vm, frame, argument));
}

static const char *const manager_methods[2][2] = {{"__enter__", "__exit__"}, {"__aenter__", "__aexit__"}};

static bool is_manager(Vm *vm, Object *object, bool is_async)
{
    HELD(enter, name_new(vm, manager_methods[is_async][0]));
    HELD(leave, name_new(vm, manager_methods[is_async][1]));
    return type_lookup(vm, object->type, enter) && type_lookup(vm, object->type, leave);
}

static void *raise_not_manager(Vm *vm, Object *manager, bool is_async, bool leaving)
{
    const char *missed = manager_methods[is_async][leaving];
    if (!vm->rules->with_needs_protocol)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "%s", missed);
    SCRATCH(text, vm->heap);
    buffer_printf(&text, "'%s' object does not support the %scontext manager protocol", type_name_of(manager),
                  is_async ? "asynchronous " : "");
    if (leaving || vm->rules->with_error_suggests_other)
        buffer_printf(&text, " (missed %s method)", missed);
    if (vm->rules->with_error_suggests_other && is_manager(vm, manager, !is_async))
        buffer_printf(&text, " but it supports the %scontext manager protocol. Did you mean to use '%swith'?",
                      is_async ? "" : "asynchronous ", is_async ? "" : "async ");
    return raise_error(vm, TYPE_TYPE_ERROR, "%s", buffer_string(&text));
}

static Object *manager_method(Vm *vm, Object *manager, bool is_async, bool leaving)
{
    HELD(name, is_async ? name_new(vm, manager_methods[true][leaving])
                        : retain(vm, special_name(vm, leaving ? SPECIAL_exit : SPECIAL_enter)));
    if (vm->rules->with_uses_plain_attributes)
        return object_get_attribute(vm, manager, name);
    Object *method = object_find_special(vm, manager, name);
    return method || vm->exception ? method : raise_not_manager(vm, manager, is_async, leaving);
}

INSTRUCTION(enter_async_with)
{
    bool exit_first = vm->rules->async_with_seeks_exit_first;
    HELD(first, manager_method(vm, peek(frame, 1), true, exit_first));
    HELD(second, first ? manager_method(vm, peek(frame, 1), true, !exit_first) : NULL);
    return second && replace_top(vm, frame, 1, take(exit_first ? &first : &second)) &&
           push(frame, call_object(vm, exit_first ? second : first, NO_ARGUMENTS));
}

INSTRUCTION(enter_with)
{
    bool exit_first = vm->rules->with_seeks_exit_first;
    HELD(first, manager_method(vm, peek(frame, 1), false, exit_first));
    HELD(second, first ? manager_method(vm, peek(frame, 1), false, !exit_first) : NULL);
    if (!second)
        return false;
    replace(vm, &frame->top[-1], take(exit_first ? &first : &second));
    if (!vm->rules->with_calls_from_stack && !vm->rules->with_uses_plain_attributes)
        return push(frame, call_directly(vm, exit_first ? second : first, NO_ARGUMENTS));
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
