/* Starting, resuming and ending a suspended frame. */
#include "objects/generator/generator.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/report/warning.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

static Type *type_for(Vm *vm, const Code *code)
{
    return builtin_type(vm, !code->awaits ? TYPE_GENERATOR : code->yields ? TYPE_ASYNC_GENERATOR : TYPE_COROUTINE);
}

Object *generator_new(Vm *vm, Frame *frame)
{
    Type *type = type_for(vm, frame->code);
    Generator *generator = object_new_sized(vm, type, sizeof(Generator), generator_bytes(vm, type, frame->code));
    generator->awaitable = frame->awaitable = as_function(frame->function)->awaitable;
    generator->frame = frame;
    generator->code = as_code(retain(vm, &frame->code->object));
    generator->name = retain(vm, as_function(frame->function)->name);
    generator->qualified_name = retain(vm, as_function(frame->function)->qualified_name);
    if (!vm->rules->generator_holds_frame) /* such a frame holds only the code */
        replace(vm, &frame->function, NULL);
    take_frame_storage(vm, generator);
    return &generator->object;
}

Frame *generator_suspended_frame(Object *generator)
{
    return as_generator(generator)->running ? NULL : as_generator(generator)->frame;
}

static void finish(Vm *vm, Generator *generator)
{
    Frame *frame = generator->frame;
    generator->frame = NULL;
    frame->caller = NULL;
    return_frame_storage(vm, generator);
    frame_dispose(vm, frame);
}

static const char *noun_for(const Object *generator)
{
    return is_exact(generator, TYPE_ASYNC_GENERATOR) ? "async generator" : type_name_of(generator);
}

static void guard_stop_iteration(Vm *vm, const Object *generator)
{
    bool stops_loop = is_exact(generator, TYPE_ASYNC_GENERATOR) && error_matches(vm, TYPE_STOP_ASYNC_ITERATION);
    if (!vm->rules->generators_guard_stop_iteration || !(stops_loop || error_matches(vm, TYPE_STOP_ITERATION)))
        return;
    Object *stop = take(&vm->exception);
    raise_error(vm, TYPE_RUNTIME_ERROR, "%s raised Stop%sIteration", noun_for(generator), stops_loop ? "Async" : "");
    replace(vm, &as_exception(vm->exception)->context, retain(vm, stop));
    exception_set_cause(vm, vm->exception, stop);
}

/* Sends `value`, or with a NULL one throws the pending exception in. The results are as for delegate_send. */
static Object *resume(Vm *vm, Generator *generator, Object *value, Object **returned)
{
    Frame *frame = generator->frame;
    *returned = NULL;
    if (!frame && is_exact(&generator->object, TYPE_COROUTINE)) {
        release(vm, take(&vm->exception));
        return raise_error(vm, TYPE_RUNTIME_ERROR, "cannot reuse already awaited coroutine");
    }
    *returned = frame || !value ? NULL : none(vm);
    if (!frame)
        return NULL;
    if (generator->running)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s already executing", noun_for(&generator->object));
    if (value && !is_none(value) && !frame_has_started(frame))
        return raise_error(vm, TYPE_TYPE_ERROR, "can't send non-None value to a just-started %s",
                           noun_for(&generator->object));
    if (value && frame_has_started(frame))
        *frame->top++ = retain(vm, value);
    bool guards = value || frame_has_started(frame) || !vm->rules->thrown_stop_passes_new_generator;
    generator->running = true;
    frame->yielded = frame->delegating = false;
    Object *result = vm->world->evaluate(vm, frame);
    generator->running = false;
    frame->caller = NULL;
    if (frame->yielded)
        return result;
    *returned = result;
    if (guards)
        guard_stop_iteration(vm, &generator->object);
    finish(vm, generator);
    return NULL;
}

/* After an iterator has given NULL: the value of its StopIteration, or NULL if another exception is pending. */
static Object *stop_value(Vm *vm)
{
    if (vm->exception && !error_matches(vm, TYPE_STOP_ITERATION))
        return NULL;
    HELD(stop, take(&vm->exception));
    Object *value = stop ? as_exception(stop)->details[STOP_ITERATION_VALUE] : NULL;
    return value ? retain(vm, value) : none(vm);
}

Object *delegate_send(Vm *vm, Object *iterator, Object *value, Object **returned)
{
    if (is_exact(iterator, TYPE_GENERATOR) || is_exact(iterator, TYPE_COROUTINE))
        return resume(vm, as_generator(iterator), value, returned);
    Object *item = is_none(value) && iterator->type->slots.next ? iterator_step(vm, iterator)
                                                                : call_method(vm, iterator, "send", POSITIONAL(value));
    *returned = item ? NULL : stop_value(vm);
    return item;
}

/* Calls the iterator's `throw` or `close` if it has one; otherwise gives NULL with no exception. */
static Object *call_delegate(Vm *vm, Generator *generator, const char *method, const Call *call)
{
    HELD(name, name_new(vm, method));
    generator->running = true;
    HELD(function, object_find_attribute(vm, generator->frame->top[-1], name));
    Object *result = function ? call_object(vm, function, call) : NULL;
    generator->running = false;
    return result;
}

static bool is_delegating(const Generator *generator)
{
    return generator->frame && generator->frame->delegating && !generator->running;
}

/* The arguments of throw() as an exception. */
static Object *exception_thrown(Vm *vm, const Call *call)
{
    Object *kind = call->values[0], *value = call->count > 1 ? call->values[1] : NULL;
    Object *traceback = call->count > 2 && !is_none(call->values[2]) ? call->values[2] : NULL;
    if (traceback && !is_exact(traceback, TYPE_TRACEBACK))
        return raise_error(vm, TYPE_TYPE_ERROR, "throw() third argument must be a traceback object");
    if (!is_exception(kind) && !(is_type(kind) && as_type(kind)->instance_kind == KIND_EXCEPTION))
        return raise_error(vm, TYPE_TYPE_ERROR, "exceptions must be %s, not %s", vm->rules->throwable_kinds,
                           type_name_of(kind));
    Object *exception = exception_from_raised(vm, kind, value);
    if (exception && traceback)
        replace(vm, &as_exception(exception)->traceback, retain(vm, traceback));
    return exception ? exception : take(&vm->exception);
}

/* Raises the pending exception where the frame stands, which is past any `yield from`. */
static Object *resume_raising(Vm *vm, Generator *generator, Object **returned)
{
    Frame *frame = generator_suspended_frame(&generator->object);
    if (frame && frame->delegating) {
        frame->next++;
        frame->delegating = false;
    }
    if (frame && frame->handled && vm->rules->thrown_exceptions_take_context)
        exception_chain(vm, vm->exception, frame->handled);
    return resume(vm, generator, NULL, returned);
}

/* The delegate has raised, or returned by raising StopIteration. */
static Object *resume_after_delegate(Vm *vm, Generator *generator, Object **returned)
{
    HELD(value, stop_value(vm));
    if (!value)
        return resume_raising(vm, generator, returned);
    generator->frame->next++;
    generator->frame->delegating = false;
    release(vm, *--generator->frame->top);
    return resume(vm, generator, value, returned);
}

static bool is_exit(const Vm *vm, Object *kind)
{
    return type_is_subtype(is_type(kind) ? as_type(kind) : kind->type, builtin_type(vm, TYPE_GENERATOR_EXIT));
}

static Object *throw_into(Vm *vm, Generator *generator, const Call *call, bool exit_closes, Object **returned)
{
    *returned = NULL;
    if (is_delegating(generator)) {
        bool closing = exit_closes && is_exit(vm, call->values[0]);
        HELD(item, call_delegate(vm, generator, closing ? "close" : "throw", closing ? NO_ARGUMENTS : call));
        if (item && !closing)
            return take(&item);
        if (vm->exception)
            return closing ? resume_raising(vm, generator, returned) : resume_after_delegate(vm, generator, returned);
    }
    Object *exception = exception_thrown(vm, call);
    if (!exception)
        return NULL;
    vm->exception = exception;
    return resume_raising(vm, generator, returned);
}

/* Turns a return into StopIteration, as the methods do. Takes `returned`. */
static Object *item_or_stop(Vm *vm, Object *item, Object *returned)
{
    if (returned)
        raise_with(vm, TYPE_STOP_ITERATION, is_none(returned) ? NULL : returned);
    release(vm, returned);
    return item;
}

Object *generator_next(Vm *vm, Object *self)
{
    Object *returned;
    Object *item = resume(vm, as_generator(self), vm->world->none, &returned);
    if (!returned || !is_none(returned))
        return item_or_stop(vm, item, returned);
    release(vm, returned);
    return NULL;
}

Object *generator_send(Vm *vm, Object *self, const Call *call)
{
    Object *returned;
    Object *item = resume(vm, as_generator(self), call->values[0], &returned);
    return item_or_stop(vm, item, returned);
}

static Object *throw_as_called(Vm *vm, Object *self, const Call *call, bool exit_closes)
{
    Object *given[MOST_PARAMETERS], *returned;
    if (!bind_arguments(vm, "throw", "type value? traceback? /", call, given))
        return NULL;
    Object *item = throw_into(vm, as_generator(self), call, exit_closes, &returned);
    return item_or_stop(vm, item, returned);
}

Object *generator_throw(Vm *vm, Object *self, const Call *call)
{
    return throw_as_called(vm, self, call, true);
}

Object *generator_throw_through(Vm *vm, Object *self, const Call *call)
{
    return throw_as_called(vm, self, call, false);
}

static void close_without_running(Vm *vm, Generator *generator)
{
    if (frame_has_started(generator->frame) ? vm->rules->close_keeps_started_frame : vm->rules->close_keeps_new_frame) {
        generator->closed_frame = generator->frame;
        generator->frame = NULL;
    } else {
        finish(vm, generator);
    }
}

Object *generator_close(Vm *vm, Object *self, UNUSED const Call *call)
{
    Generator *generator = as_generator(self);
    if (generator->frame && !generator->running && !generator->frame->handler_count && !generator->frame->delegating)
        close_without_running(vm, generator);
    if (!generator->frame)
        return none(vm);
    Object *exit = &builtin_type(vm, TYPE_GENERATOR_EXIT)->object;
    HELD(returned, NULL);
    HELD(item, throw_into(vm, generator, POSITIONAL(exit), true, &returned));
    if (item)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "%s ignored GeneratorExit", noun_for(self));
    if (returned && vm->rules->close_returns_value)
        return take(&returned);
    return none_if(vm, returned || error_dismiss(vm, TYPE_GENERATOR_EXIT) || error_dismiss(vm, TYPE_STOP_ITERATION));
}

static void warn_never_awaited(Vm *vm, Object *self)
{
    SCRATCH(message, vm->heap);
    buffer_printf(&message, "coroutine '%s' was never awaited",
                  text_utf8(vm, as_generator(self)->qualified_name, NULL));
    if (!warn_of_object(vm, TYPE_RUNTIME_WARNING, message.data))
        error_report_ignored(vm, self, "finalizing coroutine");
}

void generator_finalize(Vm *vm, Object *self)
{
    const Frame *frame = as_generator(self)->frame;
    if (is_exact(self, TYPE_COROUTINE) && frame && !frame_has_started(frame) && !frame->code->library)
        warn_never_awaited(vm, self);
    HELD(result, generator_close(vm, self, NO_ARGUMENTS));
    if (!result)
        error_report_ignored(vm, self, "closing generator");
}

void generator_clear(Vm *vm, Object *self)
{
    Generator *generator = as_generator(self);
    if (generator->closed_frame) {
        generator->frame = generator->closed_frame;
        generator->closed_frame = NULL;
    }
    if (generator->frame)
        finish(vm, generator);
    replace(vm, &generator->finalizer, NULL);
    replace(vm, (Object **)&generator->code, NULL);
    replace(vm, &generator->name, NULL);
    replace(vm, &generator->qualified_name, NULL);
}

void generator_traverse(Object *self, Visitor *visitor)
{
    Generator *generator = as_generator(self);
    visit(visitor, generator->finalizer);
    visit(visitor, (Object *)generator->code);
    visit(visitor, generator->name);
    visit(visitor, generator->qualified_name);
    if (generator->frame && !generator->running)
        frame_traverse(generator->frame, visitor);
    if (generator->closed_frame)
        frame_traverse(generator->closed_frame, visitor);
}
