/* Awaiting: what can be awaited, and the two iterators that pass calls on to something that is. */
#include "objects/generator/generator.h"

#include "objects/class/class.h"
#include "objects/text/text.h"

/* What a coroutine's __await__() gives, or anext() with a default. */
typedef struct Relay {
    Object object;
    Object *awaited;
    Object *otherwise; /* the result in place of StopAsyncIteration; may be NULL */
} Relay;

static bool is_coroutine(Object *object)
{
    return is_exact(object, TYPE_COROUTINE) || (is_exact(object, TYPE_GENERATOR) && as_generator(object)->awaitable);
}

Object *awaitable_iterator(Vm *vm, Object *awaited)
{
    if (is_coroutine(awaited))
        return retain(vm, awaited);
    HELD(name, name_new(vm, "__await__"));
    HELD(method, object_find_special(vm, awaited, name));
    HELD(iterator, method ? call_object(vm, method, NO_ARGUMENTS) : NULL);
    if (iterator && is_coroutine(iterator))
        return raise_error(vm, TYPE_TYPE_ERROR, "__await__() returned a coroutine");
    if (iterator && !iterator->type->slots.next)
        return raise_error(vm, TYPE_TYPE_ERROR, "__await__() returned non-iterator of type '%s'",
                           type_name_of(iterator));
    return take(&iterator);
}

Object *await_object(Vm *vm, Object *awaited)
{
    Object *iterator = awaitable_iterator(vm, awaited);
    if (iterator || vm->exception)
        return iterator;
    if (vm->rules->await_error_quotes_type)
        return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object can't be awaited", type_name_of(awaited));
    return raise_error(vm, TYPE_TYPE_ERROR, "object %s can't be used in 'await' expression", type_name_of(awaited));
}

static Object *relay_new(Vm *vm, TypeId type, Object *awaited, Object *otherwise)
{
    Relay *relay = object_new(vm, builtin_type(vm, type), sizeof(Relay));
    relay->awaited = retain(vm, awaited);
    relay->otherwise = retain_optional(vm, otherwise);
    return &relay->object;
}

Object *coroutine_await(Vm *vm, Object *self, UNUSED const Call *call)
{
    return relay_new(vm, TYPE_COROUTINE_WRAPPER, self, NULL);
}

Object *defaulting_awaitable_new(Vm *vm, Object *awaitable, Object *otherwise)
{
    return relay_new(vm, TYPE_DEFAULTING_AWAITABLE, awaitable, otherwise);
}

static void relay_clear(Vm *vm, Object *self)
{
    replace(vm, &((Relay *)self)->awaited, NULL);
    replace(vm, &((Relay *)self)->otherwise, NULL);
}

static void relay_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, ((Relay *)self)->awaited);
    visit(visitor, ((Relay *)self)->otherwise);
}

/* A NULL `method` asks for the next item. */
static Object *pass_on(Vm *vm, Object *self, const char *method, const Call *call)
{
    const Relay *relay = (Relay *)self;
    if (!relay->awaited)
        unsupported(vm->heap, "awaiting an object that the collector has cleared");
    HELD(iterator, await_object(vm, relay->awaited));
    if (!iterator)
        return NULL;
    Object *item = method || !iterator->type->slots.next ? call_method(vm, iterator, method ? method : "send", call)
                                                         : iterator_step(vm, iterator);
    if (relay->otherwise && error_dismiss(vm, TYPE_STOP_ASYNC_ITERATION))
        return raise_with(vm, TYPE_STOP_ITERATION, relay->otherwise);
    return item;
}

static Object *relay_next(Vm *vm, Object *self)
{
    return pass_on(vm, self, NULL, POSITIONAL(vm->world->none));
}

static Object *relay_send(Vm *vm, Object *self, const Call *call)
{
    return pass_on(vm, self, "send", call);
}

static Object *relay_throw(Vm *vm, Object *self, const Call *call)
{
    return pass_on(vm, self, "throw", call);
}

static Object *relay_close(Vm *vm, Object *self, const Call *call)
{
    return pass_on(vm, self, "close", call);
}

static const Method methods[] = {
    {"send", relay_send, "value /"},
    {"throw", relay_throw},
    {"close", relay_close, ""},
    {"__await__", return_self, ""},
    {0},
};

#define RELAY(type_name, type_layout)                                                                                  \
    {                                                                                                                  \
        .name = (type_name), .layout = (type_layout), .flags = TYPE_COLLECTABLE,                                       \
        .slots = {.clear = relay_clear, .traverse = relay_traverse, .iterate = iterate_self, .next = relay_next},      \
        .methods = methods                                                                                             \
    }

const TypeSpec coroutine_wrapper_spec = RELAY("coroutine_wrapper", LAYOUT_COROUTINE_WRAPPER);
const TypeSpec defaulting_awaitable_spec = RELAY("anext_awaitable", LAYOUT_DEFAULTING_AWAITABLE);
