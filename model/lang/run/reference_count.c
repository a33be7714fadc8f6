/* What sys.getrefcount shows. */
#include "lang/run/borrowing.h"
#include "lang/run/run.h"

bool count_depends_on_start_up(const Vm *vm, Object *object)
{
    if (is_shared(object) || is_type(object) || is_exact(object, TYPE_MODULE) || is_exact(object, TYPE_CODE) ||
        object == vm->globals)
        return true;
    if (is_exact(object, TYPE_CLASS_METHOD) || is_exact(object, TYPE_STATIC_METHOD))
        return vm->rules->defers_methods;
    if (object->kind == KIND_FUNCTION)
        return vm->rules->free_threaded;
    return object->flags & FLAG_INTERNED && !(object->flags & FLAG_CONSTANT);
}

int64_t visible_reference_count(Vm *vm, Object *object)
{
    bool immortal = object_is_immortal(vm, object);
    if (!immortal && count_depends_on_start_up(vm, object))
        raise_caveat(vm->heap, "reference_count",
                     vm->rules->free_threaded
                         ? "A free-threaded build may defer this object's count, or keep part of it in each thread. "
                           "The real count, and changes in it, may differ."
                         : "The interpreter itself holds references to this object, so its real count is another, and "
                           "mostly higher. "
                           "Changes in the count are simulated.");
    if (immortal)
        return (uint32_t)vm->rules->immortal_count;
    int64_t count = is_shared(object) ? 1 + vm->shared_counts[~object->refcount] : object->refcount;
    if (is_shared(object) && object->kind != KIND_OTHER && !is_type(object) && !is_exact(object, TYPE_BOOL))
        count += vm->rules->static_count_offset;
    if (vm->rules->borrows_locals && vm->frame && !vm->frame->loans && !vm->frame->code->library)
        raise_caveat(vm->heap, "reference_count",
                     "This release does not count some references from local variables. They are followed only in "
                     "programs whose source names `getrefcount`, so this count may be too high.");
    if (borrowing_is_doubtful(vm, object))
        raise_caveat(vm->heap, "reference_count",
                     "This release's optimizer may stop part-way through a function with branches like these. "
                     "Reading a variable then adds a reference, so this count may be out by one.");
    return count - borrowed_references(vm, object);
}
