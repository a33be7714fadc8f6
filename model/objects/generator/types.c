/* The three types whose objects hold a suspended frame, and their attributes. */
#include "objects/generator/generator.h"

#include "objects/function/fields.h"
#include "objects/text/text.h"

static Object *generator_repr(Vm *vm, Object *self)
{
    Object *name = vm->rules->has_qualified_names ? as_generator(self)->qualified_name : as_generator(self)->name;
    return text_printf(vm, "<%s object %s at %#llx>", type_name_of(self), text_utf8(vm, name, NULL),
                       shown_address(vm, self));
}

static Object *get_frame(Vm *vm, Object *self)
{
    Frame *frame = as_generator(self)->frame;
    return frame ? retain(vm, frame_object(vm, frame)) : none(vm);
}

static Object *get_running(Vm *vm, Object *self)
{
    return boolean(vm, as_generator(self)->running);
}

static Object *get_awaited(Vm *vm, Object *self)
{
    return boolean(vm, vm->rules->async_generators_note_awaiting ? as_generator(self)->awaited
                                                                 : as_generator(self)->running);
}

static bool is_suspended(Object *self)
{
    const Frame *frame = generator_suspended_frame(self);
    return frame && frame_has_started(frame);
}

static Object *get_suspended(Vm *vm, Object *self)
{
    return boolean(vm, is_suspended(self));
}

static Object *get_state(Vm *vm, Object *self)
{
    const Generator *generator = as_generator(self);
    const char *family = is_exact(self, TYPE_GENERATOR) ? "GEN" : is_exact(self, TYPE_COROUTINE) ? "CORO" : "AGEN";
    const char *state = generator->running   ? "RUNNING"
                        : !generator->frame  ? "CLOSED"
                        : is_suspended(self) ? "SUSPENDED"
                                             : "CREATED";
    return text_intern(vm, text_printf(vm, "%s_%s", family, state));
}

static Object *get_delegate(Vm *vm, Object *self)
{
    const Frame *frame = generator_suspended_frame(self);
    if (frame && frame->delegating && frame->walks_sequence)
        unsupported(vm->heap, "gi_yieldfrom of a list or a tuple");
    return frame && frame->delegating ? retain(vm, frame->top[-1]) : none(vm);
}

static Object *get_origin(Vm *vm, UNUSED Object *self)
{
    return none(vm);
}

static bool set_text(Vm *vm, Object **field, Object *value, const char *name)
{
    if (!vm->rules->has_qualified_names)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "attribute '__name__' of 'generator' objects is not writable");
    if (!value || !is_str(value))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s must be set to a string object", name);
    replace(vm, field, retain(vm, value));
    return true;
}

static bool set_name(Vm *vm, Object *self, Object *value)
{
    return set_text(vm, &as_generator(self)->name, value, "__name__");
}

static bool set_qualified_name(Vm *vm, Object *self, Object *value)
{
    return set_text(vm, &as_generator(self)->qualified_name, value, "__qualname__");
}

FIELD_GETTER(get_code, Generator, code)
FIELD_GETTER(get_name, Generator, name)
FIELD_GETTER(get_qualified_name, Generator, qualified_name)

/* Each type sees only its own. */
static const Property properties[] = {
    {"gi_frame", get_frame},
    {"gi_running", get_running},
    {"gi_suspended", get_suspended},
    {"gi_state", get_state},
    {"gi_code", get_code},
    {"gi_yieldfrom", get_delegate},
    {"cr_frame", get_frame},
    {"cr_running", get_running},
    {"cr_suspended", get_suspended},
    {"cr_state", get_state},
    {"cr_code", get_code},
    {"cr_await", get_delegate},
    {"cr_origin", get_origin},
    {"ag_frame", get_frame},
    {"ag_running", get_awaited},
    {"ag_suspended", get_suspended},
    {"ag_state", get_state},
    {"ag_code", get_code},
    {"ag_await", get_delegate},
    {"__name__", get_name, set_name},
    {"__qualname__", get_qualified_name, set_qualified_name},
    {0},
};

Object *return_self(Vm *vm, Object *self, UNUSED const Call *call)
{
    return retain(vm, self);
}

static const Method methods[] = {
    {"send", generator_send, "value /"},
    {"throw", generator_throw},
    {"close", generator_close, ""},
    {"__await__", coroutine_await, ""},
    {"__aiter__", return_self, ""},
    {"__anext__", async_generator_next, ""},
    {"asend", async_generator_send, "value /"},
    {"athrow", async_generator_throw},
    {"aclose", async_generator_close, ""},
    {0},
};

#define RESUMABLE(type_name, type_layout, ...)                                                                         \
    {                                                                                                                  \
        .name = (type_name), .layout = (type_layout), .flags = TYPE_COLLECTABLE | TYPE_WEAKLY_REFERABLE,               \
        .slots = {.clear = generator_clear,                                                                            \
                  .traverse = generator_traverse,                                                                      \
                  .measure = generator_measure,                                                                        \
                  .explain = generator_explain,                                                                        \
                  .repr = generator_repr,                                                                              \
                  __VA_ARGS__},                                                                                        \
        .methods = methods, .properties = properties                                                                   \
    }

const TypeSpec generator_spec = RESUMABLE("generator", LAYOUT_GENERATOR, .finalize = generator_finalize,
                                          .iterate = iterate_self, .next = generator_next);
const TypeSpec coroutine_spec = RESUMABLE("coroutine", LAYOUT_COROUTINE, .finalize = generator_finalize);
const TypeSpec async_generator_spec =
    RESUMABLE("async_generator", LAYOUT_ASYNC_GENERATOR, .finalize = async_generator_finalize);
