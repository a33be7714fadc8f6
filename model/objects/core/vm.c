#include "objects/core/error.h"
#include "objects/text/text.h"

void world_count_mortal(UNUSED Vm *vm, World *world, Object *object)
{
    object->refcount = ~world->counted++;
}

void world_count_singleton(Vm *vm, World *world, Object *object)
{
    if (!vm->rules->immortal_count)
        world_count_mortal(vm, world, object);
}

void vm_keep(Vm *vm, Object *object)
{
    *BUFFER_PUSH(&vm->kept, Object *) = object;
}

void vm_emit(Vm *vm, bool to_errors, const char *bytes, size_t count)
{
    size_t limit = vm->heap->budget.output_bytes;
    size_t room = limit - (size_t)smaller((int64_t)(vm->output.length + vm->error_output.length), (int64_t)limit);
    charge_bytes(vm->heap, count);
    buffer_append(to_errors ? &vm->error_output : &vm->output, bytes, count < room ? count : room);
    if (count > room)
        heap_refuse(vm->heap, REFUSED_OUTPUT, "the program prints more than the %zu bytes that one request may return",
                    limit);
}

void *raise_too_deep(Vm *vm, const char *where)
{
    note_depth_reached(vm);
    return raise_error(vm, vm->rules->has_recursion_error ? TYPE_RECURSION_ERROR : TYPE_RUNTIME_ERROR,
                       "maximum recursion depth exceeded%s", where);
}

static int *native_counter(Vm *vm)
{
    return vm->rules->native_recursion_limit ? &vm->native_depth : &vm->depth;
}

bool recursion_enter(Vm *vm, const char *where)
{
    int limit = vm->rules->native_recursion_limit ? vm->rules->native_recursion_limit : vm->recursion_limit;
    check_stack(vm->heap);
    if (*native_counter(vm) < limit)
        return ++*native_counter(vm);
    if (vm->rules->native_recursion_follows_stack)
        raise_caveat(vm->heap, "recursion_depth",
                     "On this release, how deeply nested data can be compared, printed or pickled depends on the size "
                     "of the real process's stack.");
    return raise_too_deep(vm, where);
}

void recursion_leave(Vm *vm)
{
    --*native_counter(vm);
}

Object *vm_import(Vm *vm, const char *name)
{
    HELD(text, name_new(vm, name));
    HELD(module, vm->world->import(vm, text));
    return module; /* sys.modules keeps it alive */
}
