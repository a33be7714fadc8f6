/* Asynchronous generators. Each method gives a step, which is awaited: what the generator awaits passes through it, and
 * what the generator yields ends it. */
#include "objects/generator/generator.h"

#include "objects/core/record.h"
#include "objects/sequence/sequence.h"

typedef enum StepState { STEP_NEW, STEP_UNDER_WAY, STEP_OVER } StepState;

typedef struct Step {
    Object object;
    Generator *generator;
    Object *given; /* the value of asend(), the arguments of athrow(), or NULL */
    StepState state;
} Step;

static bool run_hooks(Vm *vm, Generator *generator)
{
    if (generator->hooked)
        return true;
    generator->hooked = true;
    generator->finalizer = retain_optional(vm, vm->classes.async_finalizer);
    HELD(hook, retain_optional(vm, vm->classes.async_first_step));
    HELD(result, hook ? call_object(vm, hook, POSITIONAL(&generator->object)) : NULL);
    return !vm->exception;
}

static Object *step_new(Vm *vm, TypeId type, Object *generator, Object *given)
{
    if (!run_hooks(vm, as_generator(generator)))
        return NULL;
    Step *step = object_new(vm, builtin_type(vm, type), sizeof(Step));
    step->generator = as_generator(retain(vm, generator));
    step->given = retain_optional(vm, given);
    return &step->object;
}

Object *async_generator_next(Vm *vm, Object *self, UNUSED const Call *call)
{
    return step_new(vm, TYPE_SENDING_STEP, self, NULL);
}

Object *async_generator_send(Vm *vm, Object *self, const Call *call)
{
    return step_new(vm, TYPE_SENDING_STEP, self, call->values[0]);
}

Object *async_generator_throw(Vm *vm, Object *self, const Call *call)
{
    if (call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "athrow() takes no keyword arguments");
    HELD(arguments, tuple_from_items(vm, call->values, (int64_t)call->count));
    return step_new(vm, TYPE_THROWING_STEP, self, arguments);
}

Object *async_generator_close(Vm *vm, Object *self, UNUSED const Call *call)
{
    return step_new(vm, TYPE_THROWING_STEP, self, NULL);
}

/* The event loop's hook closes it in a task of its own, later. */
void async_generator_finalize(Vm *vm, Object *self)
{
    Generator *generator = as_generator(self);
    if (!generator->frame || !generator->finalizer || generator->closed) {
        generator_finalize(vm, self);
        return;
    }
    HELD(result, call_object(vm, generator->finalizer, POSITIONAL(self)));
    if (!result)
        error_report_ignored(vm, self, "finalizing generator");
}

static void step_clear(Vm *vm, Object *self)
{
    ((Step *)self)->state = STEP_OVER;
    replace(vm, (Object **)&((Step *)self)->generator, NULL);
    replace(vm, &((Step *)self)->given, NULL);
}

static void step_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, (Object *)((Step *)self)->generator);
    visit(visitor, ((Step *)self)->given);
}

static bool is_closing(const Step *step)
{
    return is_exact(&step->object, TYPE_THROWING_STEP) && !step->given;
}

/* Takes what resuming the generator gave. */
static Object *step_outcome(Vm *vm, Step *step, Object *resumed)
{
    HELD(item, resumed);
    Generator *generator = step->generator;
    if (item && (!generator->frame || generator->frame->delegating))
        return take(&item);
    step->state = STEP_OVER;
    generator->awaited = false;
    if (item && is_closing(step))
        return raise_error(vm, TYPE_RUNTIME_ERROR, "async generator ignored GeneratorExit");
    if (item)
        return raise_with(vm, TYPE_STOP_ITERATION, is_none(item) && !vm->rules->steps_stop_with_none ? NULL : item);
    if (error_dismiss(vm, TYPE_STOP_ITERATION))
        raise_with(vm, TYPE_STOP_ASYNC_ITERATION, NULL);
    bool ended = error_matches(vm, TYPE_STOP_ASYNC_ITERATION) || error_matches(vm, TYPE_GENERATOR_EXIT);
    generator->closed |= ended;
    return ended && is_closing(step) ? raise_with(vm, TYPE_STOP_ITERATION, NULL) : NULL;
}

static bool check_unfinished(Vm *vm, const Step *step)
{
    return step->state != STEP_OVER ||
           raise_error(vm, TYPE_RUNTIME_ERROR, "cannot reuse already awaited %s",
                       is_exact(&step->object, TYPE_SENDING_STEP) ? "__anext__()/asend()" : "aclose()/athrow()");
}

/* Only one step of a generator may be under way. */
static bool step_begin(Vm *vm, Step *step)
{
    bool sends = is_exact(&step->object, TYPE_SENDING_STEP);
    if (step->state != STEP_NEW)
        return true;
    if (step->generator->awaited && vm->rules->async_generators_note_awaiting) {
        step->state = sends && !vm->rules->closing_a_step_throws ? STEP_NEW : STEP_OVER;
        return raise_error(vm, TYPE_RUNTIME_ERROR, "%sasynchronous generator is already running",
                           sends              ? "anext(): "
                           : is_closing(step) ? "aclose(): "
                                              : "athrow(): ");
    }
    step->state = STEP_UNDER_WAY;
    return step->generator->awaited = true;
}

static Object *end_step(Vm *vm, Step *step, TypeId signal)
{
    step->state = STEP_OVER;
    return raise_with(vm, signal, NULL);
}

static Object *start_throwing(Vm *vm, Step *step, Object *value)
{
    Generator *generator = step->generator;
    if (generator->closed && !generator->awaited)
        return end_step(vm, step,
                        vm->rules->async_generators_note_awaiting ? TYPE_STOP_ASYNC_ITERATION : TYPE_STOP_ITERATION);
    if (!is_none(value) && !generator->awaited)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "can't send non-None value to a just-started coroutine");
    if (!step_begin(vm, step))
        return NULL;
    generator->closed = is_closing(step);
    Object *exit = &builtin_type(vm, TYPE_GENERATOR_EXIT)->object;
    Call thrown =
        step->given ? (Call){sequence_items(step->given), (size_t)sequence_length(step->given)} : (Call){&exit, 1};
    return step_outcome(vm, step, generator_throw_through(vm, &generator->object, &thrown));
}

static Object *step_send(Vm *vm, Object *self, const Call *call)
{
    Step *step = (Step *)self;
    Object *value = call->values[0];
    if (!check_unfinished(vm, step))
        return NULL;
    if (is_exact(self, TYPE_THROWING_STEP) && !step->generator->frame)
        return end_step(vm, step, TYPE_STOP_ITERATION);
    if (is_exact(self, TYPE_THROWING_STEP) && step->state == STEP_NEW)
        return start_throwing(vm, step, value);
    if (step->state == STEP_NEW && is_none(value) && step->given)
        value = step->given;
    return step_begin(vm, step)
               ? step_outcome(vm, step, generator_send(vm, &step->generator->object, POSITIONAL(value)))
               : NULL;
}

static Object *step_next(Vm *vm, Object *self)
{
    return step_send(vm, self, POSITIONAL(vm->world->none));
}

static Object *step_throw(Vm *vm, Object *self, const Call *call)
{
    Step *step = (Step *)self;
    if (!check_unfinished(vm, step) || (vm->rules->closing_a_step_throws && !step_begin(vm, step)))
        return NULL;
    return step_outcome(vm, step, generator_throw(vm, &step->generator->object, call));
}

static Object *step_close(Vm *vm, Object *self, UNUSED const Call *call)
{
    Step *step = (Step *)self;
    if (step->state == STEP_OVER || !vm->rules->closing_a_step_throws) {
        step->state = STEP_OVER;
        return none(vm);
    }
    HELD(item, step_throw(vm, self, POSITIONAL(&builtin_type(vm, TYPE_GENERATOR_EXIT)->object)));
    if (item)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "coroutine ignored GeneratorExit");
    return none_if(vm, error_dismiss(vm, TYPE_STOP_ITERATION) || error_dismiss(vm, TYPE_STOP_ASYNC_ITERATION) ||
                           error_dismiss(vm, TYPE_GENERATOR_EXIT));
}

static const Method methods[] = {
    {"send", step_send, "value /"},
    {"throw", step_throw},
    {"close", step_close, ""},
    {"__await__", return_self, ""},
    {0},
};

#define STEP(type_name, type_layout)                                                                                   \
    {                                                                                                                  \
        .name = (type_name), .layout = (type_layout), .flags = TYPE_COLLECTABLE,                                       \
        .slots = {.clear = step_clear, .traverse = step_traverse, .iterate = iterate_self, .next = step_next},         \
        .methods = methods                                                                                             \
    }

const TypeSpec sending_step_spec = STEP("async_generator_asend", LAYOUT_SENDING_STEP);
const TypeSpec throwing_step_spec = STEP("async_generator_athrow", LAYOUT_THROWING_STEP);

Object *get_async_hooks(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    Object *hooks[] = {vm->classes.async_first_step, vm->classes.async_finalizer};
    for (size_t index = 0; index < COUNT_OF(hooks); index++)
        hooks[index] = hooks[index] ? retain(vm, hooks[index]) : none(vm);
    return record_new(vm, TYPE_ASYNC_HOOKS, hooks, COUNT_OF(hooks));
}

static bool set_hook(Vm *vm, Object **hook, Object *given, const char *name)
{
    if (!is_absent(given) && !given->type->slots.call)
        return raise_error(vm, TYPE_TYPE_ERROR, "callable %s expected, got %s", name, type_name_of(given));
    if (given)
        replace(vm, hook, is_none(given) ? NULL : retain(vm, given));
    return true;
}

Object *set_async_hooks(Vm *vm, UNUSED Object *self, const Call *call)
{
    return none_if(vm, set_hook(vm, &vm->classes.async_finalizer, call->values[1], "finalizer") &&
                           set_hook(vm, &vm->classes.async_first_step, call->values[0], "firstiter"));
}
