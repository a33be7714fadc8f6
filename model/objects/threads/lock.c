#include "objects/threads/lock.h"

#include "objects/core/signature.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/threads/strand.h"

#include <inttypes.h>

enum { SEMAPHORE_POINTERS = 4, NO_TIMEOUT = -1 };

typedef struct Lock {
    Object object;
    int64_t count; /* of acquisitions that have not been released */
    int64_t owner; /* the number of the thread that made them */
    bool reentrant;
    Storage semaphore;
} Lock;

static Lock *as_lock(Object *object)
{
    return (Lock *)object;
}

Object *lock_new(Vm *vm, Type *type)
{
    Lock *lock = object_new(vm, type, sizeof(Lock));
    lock->reentrant = type->id != TYPE_LOCK;
    if (lock->reentrant ? vm->rules->reentrant_locks_allocate_semaphore : vm->rules->locks_allocate_semaphore)
        storage_resize(vm->heap, &lock->semaphore, SEMAPHORE_POINTERS * pointer_bytes(vm));
    return &lock->object;
}

bool lock_is_held(const Vm *vm, Object *object)
{
    return (is_exact(object, TYPE_LOCK) || is_a(vm, object, TYPE_REENTRANT_LOCK)) && as_lock(object)->count;
}

static Object *lock_create(Vm *vm, Type *type, const Call *call)
{
    if (type->id == TYPE_LOCK && !vm->rules->lock_is_a_class)
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot create '%s' instances", type->name);
    if (type->id != TYPE_CLASS && (call->count || call->name_count))
        unsupported(vm->heap, "arguments for a new lock");
    return lock_new(vm, type);
}

static void lock_clear(Vm *vm, Object *self)
{
    storage_free(vm->heap, &as_lock(self)->semaphore);
}

static void lock_traverse(UNUSED Object *self, UNUSED Visitor *visitor)
{
}

static void lock_measure(Measure *measure, Object *self)
{
    measure_struct(measure, as_lock(self)->reentrant ? LAYOUT_REENTRANT_LOCK : LAYOUT_LOCK);
    measure_storage(measure, as_lock(self)->semaphore);
}

static bool is_owned(const Vm *vm, const Lock *lock)
{
    return lock->count && lock->owner == vm->threads.running;
}

static Object *acquire_within(Vm *vm, Object *self, double seconds)
{
    Lock *lock = as_lock(self);
    if (!lock->count || (lock->reentrant && is_owned(vm, lock))) {
        lock->count++;
        lock->owner = vm->threads.running;
        return boolean(vm, true);
    }
    if (seconds == 0)
        return boolean(vm, false);
    HELD(timeout, seconds == NO_TIMEOUT ? none(vm) : float_new(vm, seconds));
    return call_scheduler(vm, "acquire", POSITIONAL(self, timeout));
}

static Object *lock_acquire(Vm *vm, Object *self, const Call *call)
{
    Truth blocking = call->values[0] ? object_truth(vm, call->values[0]) : TRUTH_YES;
    double seconds = NO_TIMEOUT;
    if (call->values[1] && !vm->rules->locks_take_timeouts)
        unsupported(vm->heap, "a lock's timeout on this release");
    if (blocking == TRUTH_ERROR || (call->values[1] && !object_to_double(vm, call->values[1], &seconds)))
        return NULL;
    if (blocking == TRUTH_NO && seconds != NO_TIMEOUT)
        return raise_error(vm, TYPE_VALUE_ERROR, "can't specify a timeout for a non-blocking call");
    if (!(seconds >= 0) && seconds != NO_TIMEOUT)
        return raise_error(vm, TYPE_VALUE_ERROR, "timeout value must be %s", vm->rules->valid_lock_timeout);
    return acquire_within(vm, self, blocking == TRUTH_YES ? seconds : 0);
}

static Object *lock_enter(Vm *vm, Object *self, UNUSED const Call *call)
{
    return acquire_within(vm, self, NO_TIMEOUT);
}

static Object *lock_release(Vm *vm, Object *self, UNUSED const Call *call)
{
    Lock *lock = as_lock(self);
    if (lock->reentrant && !is_owned(vm, lock))
        return raise_error(vm, TYPE_RUNTIME_ERROR, "cannot release un-acquired lock");
    if (!lock->count && !vm->rules->lock_errors_are_runtime_errors)
        unsupported(vm->heap, "thread.error");
    if (!lock->count)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "release unlocked lock");
    lock->count--;
    return none(vm);
}

static Object *lock_locked(Vm *vm, Object *self, UNUSED const Call *call)
{
    return boolean(vm, as_lock(self)->count > 0);
}

static Object *lock_is_owned(Vm *vm, Object *self, UNUSED const Call *call)
{
    return boolean(vm, is_owned(vm, as_lock(self)));
}

/* A Condition lets go of all of a lock's levels while it waits. */
static Object *release_all(Vm *vm, Object *self, UNUSED const Call *call)
{
    Lock *lock = as_lock(self);
    if (!lock->count)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "cannot release un-acquired lock");
    Object *state = tuple_take_pair(vm, int_new(vm, lock->count), int_new(vm, thread_identity(vm, lock->owner)));
    lock->count = 0;
    return state;
}

static Object *acquire_all(Vm *vm, Object *self, const Call *call)
{
    Object *state = call->values[0];
    int64_t count;
    if (!is_tuple(state) || sequence_length(state) != 2)
        return raise_error(vm, TYPE_TYPE_ERROR, "_acquire_restore() argument 1 must be 2-item sequence");
    if (!object_to_int64(vm, sequence_items(state)[0], &count))
        return NULL;
    vm->threads.calling = NULL;
    HELD(acquired, acquire_within(vm, self, NO_TIMEOUT));
    if (acquired)
        as_lock(self)->count = larger(smaller(count, INT32_MAX), 1);
    return none_if(vm, acquired != NULL);
}

static Object *lock_repr(Vm *vm, Object *self)
{
    const Lock *lock = as_lock(self);
    const char *state = lock->count ? "locked" : "unlocked";
    if (!vm->rules->lock_repr_shows_state)
        unsupported(vm->heap, "the repr of a lock on this release");
    if (!lock->reentrant)
        return text_printf(vm, "<%s %s object at %#llx>", state, type_name_of(self), shown_address(vm, self));
    return text_printf(vm, "<%s %s object owner=%" PRId64 " count=%" PRId64 " at %#llx>", state, type_name_of(self),
                       lock->count ? thread_identity(vm, lock->owner) : 0, lock->count, shown_address(vm, self));
}

static void lock_adjust(const Profile *profile, Type *type)
{
    const Rules *rules = &profile->rules;
    if (rules->locks_are_collectable)
        type->flags |= TYPE_COLLECTABLE;
    if (!(type->id == TYPE_LOCK ? rules->locks_allocate_semaphore : rules->reentrant_locks_allocate_semaphore))
        type->flags |= TYPE_PREHEADER;
}

#define LOCK_SLOTS                                                                                                     \
    .clear = lock_clear, .traverse = lock_traverse, .measure = lock_measure, .create = lock_create, .repr = lock_repr

static const Method methods[] = {
    {"acquire", lock_acquire, "blocking? timeout?"},
    {"release", lock_release, ""},
    {"locked", lock_locked, ""},
    {"__enter__", lock_enter, ""},
    {"__exit__", lock_release},
    {"_is_owned", lock_is_owned, ""},
    {"_release_save", release_all, ""},
    {"_acquire_restore", acquire_all, "state /"},
    {0},
};

const TypeSpec lock_spec = {
    .name = "_thread.lock",
    .old_name = "thread.lock",
    .layout = LAYOUT_LOCK,
    .flags = TYPE_WEAKLY_REFERABLE,
    .slots = {LOCK_SLOTS},
    .methods = methods,
    .adjust = lock_adjust,
};

const TypeSpec reentrant_lock_spec = {
    .name = "_thread.RLock",
    .layout = LAYOUT_REENTRANT_LOCK,
    .flags = TYPE_WEAKLY_REFERABLE | TYPE_SUBCLASSABLE,
    .slots = {LOCK_SLOTS},
    .methods = methods,
    .adjust = lock_adjust,
};
