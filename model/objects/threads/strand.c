#include "objects/threads/strand.h"

#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/function/function.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

typedef struct Strand {
    Object object;
    int64_t number;
    Frame *outermost; /* NULL while the thread runs, and after its end */
} Strand;

/* What belongs to the thread that another one interrupts. */
typedef struct Interrupted {
    int64_t number;
    Frame *frame;
    Object *handled;
    int depth;
} Interrupted;

static Interrupted switch_to(Vm *vm, Interrupted next)
{
    Interrupted last = {vm->threads.running, vm->frame, vm->handled, vm->depth};
    vm->threads.running = next.number;
    vm->frame = next.frame;
    vm->handled = next.handled;
    vm->depth = next.depth;
    heap_unsettle(vm->heap);
    return last;
}

static Object *run(Vm *vm, Strand *strand, Frame *frame)
{
    Interrupted other = switch_to(vm, (Interrupted){strand->number});
    HELD(result, vm->world->evaluate(vm, frame));
    bool parked = frame->parked;
    if (parked) {
        strand->outermost = frame;
        release(vm, take(&vm->exception));
    } else {
        frame_dispose(vm, frame);
    }
    switch_to(vm, other);
    return parked ? retain(vm, &strand->object) : none_if(vm, result != NULL);
}

Object *strand_start(Vm *vm, int64_t number, Object *function)
{
    HELD(strand, object_new(vm, builtin_type(vm, TYPE_STRAND), sizeof(Strand)));
    ((Strand *)strand)->number = number;
    Frame *frame =
        frame_new(vm, as_function(function)->code, retain(vm, function), as_function(function)->globals, NULL);
    frame_make_cells(vm, frame);
    frame->direct = vm->threads.several = true;
    return run(vm, (Strand *)strand, frame);
}

Object *strand_resume(Vm *vm, Object *strand)
{
    Frame *frame = ((Strand *)strand)->outermost;
    ((Strand *)strand)->outermost = NULL;
    return frame ? run(vm, (Strand *)strand, frame) : raise_error(vm, TYPE_RUNTIME_ERROR, "the thread is not parked");
}

Object *strand_park(Vm *vm)
{
    bool can_park = vm->threads.running && vm->threads.calling && vm->frame;
    for (const Frame *frame = vm->frame; can_park && frame; frame = frame->caller) {
        charge(vm->heap, 4);
        can_park = frame->direct && !frame->code->is_generator;
    }
    if (!can_park)
        return boolean(vm, false);
    for (Frame *frame = vm->frame, *callee = NULL; frame; callee = frame, frame = frame->caller) {
        frame->parked = true;
        frame->parked_callee = callee;
    }
    vm->exception = exception_new(vm, TYPE_SYSTEM_EXIT, NULL); /* no handler will see it */
    return NULL;
}

void frame_unpark(Vm *vm, Frame *frame)
{
    Frame *callee = frame->parked_callee;
    frame->parked = false;
    frame->parked_callee = NULL;
    frame->top[-1] = callee ? frame_run(vm, callee) : none(vm);
}

Object *call_scheduler(Vm *vm, const char *name, const Call *call)
{
    bool direct = take(&vm->threads.calling) != NULL;
    HELD(module_name, name_new(vm, "_scheduler"));
    HELD(module, vm->modules ? retain_optional(vm, dict_get_name(vm, vm->modules, module_name)) : NULL);
    if (!module)
        unsupported(vm->heap, "waiting, once threads have been taken out of sys.modules");
    HELD(key, name_new(vm, name));
    HELD(function, object_get_attribute(vm, module, key));
    if (!function)
        return NULL;
    return direct ? call_directly(vm, function, call) : call_object(vm, function, call);
}

/* Like the addresses of pthreads' descriptors, they lie a stack apart. */
int64_t thread_identity(const Vm *vm, int64_t number)
{
    enum { STACK_BYTES = 0x801000 };
    int64_t first = pointer_bytes(vm) == 8 ? INT64_C(0x7f3a5c000740) : INT64_C(0xf7c00700);
    return first - number % (first / STACK_BYTES) * STACK_BYTES;
}

static void strand_clear(Vm *vm, Object *self)
{
    Frame *frame = ((Strand *)self)->outermost;
    ((Strand *)self)->outermost = NULL;
    while (frame && frame->parked_callee)
        frame = frame->parked_callee;
    while (frame) {
        Frame *caller = frame->caller;
        frame_dispose(vm, frame);
        frame = caller;
    }
}

static void strand_traverse(Object *self, Visitor *visitor)
{
    for (Frame *frame = ((Strand *)self)->outermost; frame; frame = frame->parked_callee)
        frame_traverse(frame, visitor);
}

/* It is not collectable, since whatever a waiting thread holds is alive. */
const TypeSpec strand_spec = {
    .name = "parked thread",
    .layout = LAYOUT_OBJECT,
    .slots = {.clear = strand_clear, .traverse = strand_traverse, .measure = measure_unmodelled},
};
