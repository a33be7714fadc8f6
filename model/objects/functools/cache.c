/* The function that lru_cache returns. It holds what CPython's does, since a cache is what keeps objects alive. */
#include "objects/class/class.h"
#include "objects/function/callable.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/references.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

enum { UNBOUNDED = -1, SURE_CALLS = 3000 };

/* One result in a bounded cache. The links form a ring, oldest first, and each leaves it as it dies. */
typedef struct Link {
    Object object;
    struct Link *previous, *next;
    Object *key, *result;
} Link;

typedef struct CachedFunction {
    Link ring;
    Object *function, *results, *keyword_mark, *make_info, *dict;
    int64_t most, hits, misses;
    bool typed;
} CachedFunction;

HOLDS_REFERENCES(entry, Link, &self->key, &self->result)
HOLDS_REFERENCES(parts, CachedFunction, &self->results, &self->function, &self->keyword_mark, &self->make_info,
                 &self->dict)

static void leave_ring(Link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
    link->previous = link->next = link;
}

static void make_newest(Link *ring, Link *link)
{
    leave_ring(link);
    link->previous = ring->previous;
    link->next = ring;
    ring->previous->next = link;
    ring->previous = link;
}

static void link_clear(Vm *vm, Object *self)
{
    leave_ring((Link *)self);
    entry_clear(vm, self);
}

static void cached_function_clear(Vm *vm, Object *self)
{
    leave_ring((Link *)self);
    parts_clear(vm, self);
}

/* CPython's links are not collectable, so the cache speaks for them. */
static void link_traverse(Object *self, Visitor *visitor)
{
    if (!visitor->as_cpython)
        entry_traverse(self, visitor);
}

static void cached_function_traverse(Object *self, Visitor *visitor)
{
    CachedFunction *cached = (CachedFunction *)self;
    if (!visitor->as_cpython) {
        parts_traverse(self, visitor);
        return;
    }
    bool shows_state = visitor->vm->rules->cached_function_holds_module_state;
    Object *link_type = shows_state ? &builtin_type(visitor->vm, TYPE_CACHE_LINK)->object : NULL;
    for (Link *link = cached->ring.next; link != &cached->ring; link = link->next) {
        entry_traverse(&link->object, visitor);
        visit(visitor, link_type);
    }
    visit(visitor, shows_state ? cached->results : cached->function);
    visit(visitor, shows_state ? cached->function : cached->results);
    visit(visitor, shows_state ? cached->keyword_mark : NULL);
    visit(visitor, link_type);
    visit(visitor, cached->make_info);
    visit(visitor, cached->dict);
}

/* Takes the function, maxsize, typed, the class CacheInfo, and an object that is no one's argument. */
static Object *cached_function_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[5];
    int64_t most = UNBOUNDED;
    if (!bind_arguments(vm, "lru_cache", "user_function maxsize typed cache_info_type mark", call, given) ||
        (!is_none(given[1]) && !object_to_size(vm, given[1], TYPE_OVERFLOW_ERROR, &most)))
        return NULL;
    if (!given[0]->type->slots.call)
        return raise_error(vm, TYPE_TYPE_ERROR, "the first argument must be callable");
    Truth typed = object_truth(vm, given[2]);
    if (typed == TRUTH_ERROR)
        return NULL;
    CachedFunction *cached = object_new(vm, type, sizeof(CachedFunction));
    cached->ring.previous = cached->ring.next = &cached->ring;
    cached->function = retain(vm, given[0]);
    cached->results = dict_new(vm);
    cached->keyword_mark = retain(vm, given[4]);
    cached->make_info = retain(vm, given[3]);
    cached->most = is_none(given[1]) ? UNBOUNDED : larger(most, 0);
    cached->typed = typed;
    return &cached->ring.object;
}

static Object *key_for(Vm *vm, const CachedFunction *cached, const Call *call)
{
    size_t total = call->count + call->name_count;
    if (total == 1 && call->count == 1 && !cached->typed &&
        (is_exact(call->values[0], TYPE_STR) || is_exact(call->values[0], TYPE_INT)))
        return retain(vm, call->values[0]);

    SCRATCH(key, vm->heap);
    for (size_t i = 0; i < total; i++) {
        if (i == call->count)
            *BUFFER_PUSH(&key, Object *) = cached->keyword_mark;
        if (i >= call->count)
            *BUFFER_PUSH(&key, Object *) = call->names[i - call->count];
        *BUFFER_PUSH(&key, Object *) = call->values[i];
    }
    for (size_t i = 0; cached->typed && i < total; i++)
        *BUFFER_PUSH(&key, Object *) = &call->values[i]->type->object;
    return tuple_from_items(vm, BUFFER_ITEMS(&key, Object *), (int64_t)BUFFER_COUNT(&key, Object *));
}

static Object *link_new(Vm *vm)
{
    /* CPython's links have no collector's header, since their cache speaks for them. */
    Type *type = builtin_type(vm, TYPE_CACHE_LINK);
    Link *link = object_new_sized(vm, type, sizeof(Link), type->basic_size - type->header_bytes);
    link->previous = link->next = link;
    return &link->object;
}

static bool remember_bounded(Vm *vm, CachedFunction *cached, Object *key, Object *result)
{
    /* The call may itself have cached this key. */
    if (dict_get(vm, cached->results, key) || vm->exception)
        return !vm->exception;
    bool full = dict_length(cached->results) >= cached->most && cached->ring.next != &cached->ring;
    HELD(held, full ? retain(vm, &cached->ring.next->object) : link_new(vm));
    Link *link = (Link *)held;
    leave_ring(link);

    HELD(old_result, link->result);
    HELD(old_key, link->key);
    link->key = retain(vm, key);
    link->result = retain(vm, result);
    if ((full && dict_delete(vm, cached->results, old_key) == TRUTH_ERROR) || !dict_set(vm, cached->results, key, held))
        return false;
    make_newest(&cached->ring, link);
    return true;
}

/* CPython's wrapper is C, which the recursion limit counts, or a limit of its own. */
static Object *call_wrapped(Vm *vm, const CachedFunction *cached, const Call *call)
{
    if (vm->rules->native_recursion_follows_stack && vm->native_depth >= SURE_CALLS * vm->rules->cached_call_levels)
        raise_caveat(vm->heap, "recursion_depth",
                     "On this release, how deep a cached function can recurse depends on the real process's stack.");
    int levels = 0;
    while (levels < vm->rules->cached_call_levels && recursion_enter(vm, vm->rules->cached_call_place))
        levels++;
    Object *result = vm->exception ? NULL : call_object(vm, cached->function, call);
    while (levels-- > 0)
        recursion_leave(vm);
    return result;
}

static Object *cached_function_call(Vm *vm, Object *self, const Call *call)
{
    CachedFunction *cached = (CachedFunction *)self;
    HELD(key, cached->most == 0 ? NULL : key_for(vm, cached, call));
    Object *found = key ? dict_get(vm, cached->results, key) : NULL;
    if (vm->exception)
        return NULL;
    if (found) {
        cached->hits++;
        if (cached->most == UNBOUNDED || !is_exact(found, TYPE_CACHE_LINK))
            return retain(vm, found);
        make_newest(&cached->ring, (Link *)found);
        return retain(vm, ((Link *)found)->result);
    }
    cached->misses++;
    HELD(result, call_wrapped(vm, cached, call));
    if (!result || !key)
        return take(&result);
    bool kept = cached->most == UNBOUNDED ? dict_set(vm, cached->results, key, result)
                                          : remember_bounded(vm, cached, key, result);
    return kept ? take(&result) : NULL;
}

static Object *cache_info(Vm *vm, Object *self, const Call *call UNUSED)
{
    CachedFunction *cached = (CachedFunction *)self;
    Object *figures[] = {int_new(vm, cached->hits), int_new(vm, cached->misses),
                         cached->most == UNBOUNDED ? none(vm) : int_new(vm, cached->most),
                         int_new(vm, dict_length(cached->results))};
    HELD(arguments, tuple_take_items(vm, figures, COUNT_OF(figures)));
    return call_unpacked(vm, cached->make_info, arguments, NULL);
}

static Object *cache_clear(Vm *vm, Object *self, const Call *call UNUSED)
{
    CachedFunction *cached = (CachedFunction *)self;
    leave_ring(&cached->ring);
    cached->hits = cached->misses = 0;
    dict_clear(vm, cached->results);
    return none(vm);
}

static Object *same_function(Vm *vm, Object *self, const Call *call UNUSED)
{
    return retain(vm, self);
}

static Object *reduce_to_name(Vm *vm, Object *self, const Call *call UNUSED)
{
    return object_get_attribute(vm, self, special_name(vm, SPECIAL_qualname));
}

static const Method cached_function_methods[] = {
    {"__reduce__", reduce_to_name, ""},        {"cache_info", cache_info, ""},
    {"cache_clear", cache_clear, ""},          {"__copy__", same_function, ""},
    {"__deepcopy__", same_function, "memo /"}, {0},
};

const TypeSpec cached_function_spec = {
    .name = "functools._lru_cache_wrapper",
    .layout = LAYOUT_CACHED_FUNCTION,
    .flags = TYPE_COLLECTABLE | TYPE_WEAKLY_REFERABLE,
    .dict_offset = offsetof(CachedFunction, dict),
    .slots = {.clear = cached_function_clear,
              .traverse = cached_function_traverse,
              .create = cached_function_create,
              .call = cached_function_call,
              .descriptor_get = function_bind},
    .methods = cached_function_methods,
};

const TypeSpec cache_link_spec = {
    .name = "functools._lru_list_elem",
    .layout = LAYOUT_CACHE_LINK,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = link_clear, .traverse = link_traverse},
};
