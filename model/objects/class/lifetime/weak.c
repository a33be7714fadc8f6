/* weakref.ref, and the table that finds the references to an object. */
#include "objects/class/lifetime/weak.h"

#include "objects/class/type/type.h"
#include "objects/text/text.h"

enum { FIRST_BUCKETS = 16 };

typedef struct WeakEntry {
    const Object *target;
    WeakReference *first;
    struct WeakEntry *next;
} WeakEntry;

static WeakEntry **bucket_of(const WeakTable *table, const Object *target)
{
    return &table->buckets[((uintptr_t)target * UINT64_C(0x9e3779b97f4a7c15) >> 32) % table->capacity];
}

static WeakEntry **place_of(const WeakTable *table, const Object *target)
{
    WeakEntry **place = bucket_of(table, target);
    while (*place && (*place)->target != target)
        place = &(*place)->next;
    return place;
}

static void table_grow(Vm *vm, WeakTable *table)
{
    WeakTable old = *table;
    size_t capacity = old.capacity ? old.capacity * 2 : FIRST_BUCKETS;
    *table = (WeakTable){host_allocate_array(vm->heap, capacity, sizeof(WeakEntry *)), capacity, old.count};
    for (size_t i = 0; i < old.capacity; i++) {
        for (WeakEntry *entry; (entry = old.buckets[i]);) {
            old.buckets[i] = entry->next;
            entry->next = *bucket_of(table, entry->target);
            *bucket_of(table, entry->target) = entry;
        }
    }
    host_free(vm->heap, old.buckets);
}

static WeakEntry *entry_for(Vm *vm, Object *target)
{
    WeakTable *table = &vm->classes.weak;
    if (table->count == table->capacity)
        table_grow(vm, table);
    WeakEntry **place = place_of(table, target);
    if (!*place) {
        *place = host_allocate_array(vm->heap, 1, sizeof(WeakEntry));
        (*place)->target = target;
        table->count++;
    }
    if (!is_shared(target))
        target->flags |= FLAG_WEAKLY_HELD;
    return *place;
}

WeakReference *weak_references_to(Vm *vm, const Object *target)
{
    const WeakEntry *entry = vm->classes.weak.count ? *place_of(&vm->classes.weak, target) : NULL;
    return entry ? entry->first : NULL;
}

static void remove_first(Vm *vm, WeakReference *reference)
{
    WeakEntry **place = place_of(&vm->classes.weak, reference->target);
    WeakEntry *entry = *place;
    entry->first = reference->next;
    if (entry->first)
        return;
    *place = entry->next;
    host_free(vm->heap, entry);
    vm->classes.weak.count--;
    if (!is_shared(reference->target))
        reference->target->flags &= (uint16_t)~FLAG_WEAKLY_HELD;
}

void weak_detach(Vm *vm, WeakReference *reference)
{
    if (!reference->target)
        return;
    if (reference->next)
        reference->next->previous = reference->previous;
    if (reference->previous)
        reference->previous->next = reference->next;
    else
        remove_first(vm, reference);
    reference->target = NULL;
    reference->previous = reference->next = NULL;
}

bool is_weak(const Object *object)
{
    return builtin_base(object->type)->slots.clear == weak_clear;
}

/* The list starts with the shared reference, and then the shared proxy. */
typedef enum Rank { SHARED_REFERENCE, SHARED_PROXY, UNSHARED } Rank;

static Rank rank_of(const Type *type, const Object *callback)
{
    if (callback || type->class)
        return UNSHARED;
    return type->id == TYPE_WEAK_REFERENCE ? SHARED_REFERENCE : SHARED_PROXY;
}

Object *weak_reference_new(Vm *vm, Type *type, Object *target, Object *callback)
{
    if (!(target->type->flags & TYPE_WEAKLY_REFERABLE))
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot create weak reference to '%s' object", type_name_of(target));
    callback = is_absent(callback) ? NULL : callback;
    Rank rank = rank_of(type, callback);
    WeakEntry *entry = entry_for(vm, target);
    WeakReference *previous = NULL, *next = entry->first;
    for (; next && rank_of(next->object.type, next->callback) < rank; next = next->next)
        previous = next;
    if (next && rank != UNSHARED && rank_of(next->object.type, next->callback) == rank)
        return retain(vm, &next->object);

    WeakReference *reference = object_new(vm, type, sizeof *reference);
    reference->target = target;
    reference->callback = retain_optional(vm, callback);
    reference->hash = -1;
    reference->previous = previous;
    reference->next = next;
    *(previous ? &previous->next : &entry->first) = reference;
    if (next)
        next->previous = reference;
    return &reference->object;
}

void weak_run_callbacks(Vm *vm, Buffer *references, bool keep_callbacks)
{
    for (size_t i = 0; i < BUFFER_COUNT(references, Object *); i++) {
        HELD(reference, BUFFER_ITEMS(references, Object *)[i]);
        Object **place = &as_weak(reference)->callback;
        HELD(callback, keep_callbacks ? retain(vm, *place) : take(place));
        HELD(result, call_object(vm, callback, POSITIONAL(reference)));
        if (!result)
            error_report_ignored(vm, callback, "calling weakref callback");
    }
}

void weak_clear(Vm *vm, Object *self)
{
    weak_detach(vm, as_weak(self));
    replace(vm, &as_weak(self)->callback, NULL);
}

void weak_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_weak(self)->callback);
}

static Object *reference_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[MOST_PARAMETERS];
    if (!bind_arguments(vm, "__new__", "object callback? /", &(Call){call->values, call->count}, given))
        return NULL;
    return weak_reference_new(vm, type, given[0], given[1]);
}

static bool reference_initialize(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *given[MOST_PARAMETERS];
    return bind_arguments(vm, "ref", "object callback? /", call, given);
}

static Object *reference_call(Vm *vm, Object *self, const Call *call)
{
    if (call->count || call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "weakref expected 0 arguments, got %zu",
                           call->count + call->name_count);
    return as_weak(self)->target ? retain(vm, as_weak(self)->target) : none(vm);
}

static int64_t reference_hash(Vm *vm, Object *self)
{
    WeakReference *reference = as_weak(self);
    if (reference->hash != -1)
        return reference->hash;
    check_stack(vm->heap);
    HELD(target, reference->target ? retain(vm, reference->target)
                                   : raise_error(vm, TYPE_TYPE_ERROR, "weak object has gone away"));
    return reference->hash = target ? object_hash(vm, target) : -1;
}

static Object *reference_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_a(vm, other, TYPE_WEAK_REFERENCE) || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    HELD(left, retain_optional(vm, as_weak(self)->target));
    HELD(right, retain_optional(vm, as_weak(other)->target));
    return left && right ? object_compare(vm, left, right, comparison)
                         : boolean(vm, (self == other) == (comparison == COMPARE_EQ));
}

static Object *reference_repr(Vm *vm, Object *self)
{
    HELD(target, retain_optional(vm, as_weak(self)->target));
    if (!target)
        return text_printf(vm, "<weakref at %#llx; dead>", shown_address(vm, self));
    HELD(class, vm->rules->weak_repr_names_module ? type_name_outside_main(vm, target->type)
                                                  : text_new(vm, type_name_of(target)));
    HELD(name, object_find_attribute(vm, target, special_name(vm, SPECIAL_name)));
    if (vm->exception)
        return NULL;
    bool named = name && is_string(vm, name);
    return text_printf(vm, "<weakref at %#llx; to '%s' at %#llx%s%s%s>", shown_address(vm, self),
                       text_utf8(vm, class, NULL), shown_address(vm, target), named ? " (" : "",
                       named ? text_utf8(vm, name, NULL) : "", named ? ")" : "");
}

static void reference_adjust(const Profile *profile, Type *type)
{
    if (profile->rules.weak_types_name_module)
        type->name = "weakref.ReferenceType";
}

const TypeSpec weak_reference_spec = {
    .name = "weakref",
    .layout = LAYOUT_WEAK_REFERENCE,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {.clear = weak_clear,
              .traverse = weak_traverse,
              .create = reference_create,
              .initialize = reference_initialize,
              .call = reference_call,
              .repr = reference_repr,
              .hash = reference_hash,
              .compare = reference_compare},
    .members = (const Member[]){{"__callback__", offsetof(WeakReference, callback), MEMBER_READ_ONLY}, {0}},
    .adjust = reference_adjust,
};
