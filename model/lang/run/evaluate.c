#include "lang/run/evaluate.h"

#include "lang/run/borrowing.h"
#include "lang/run/instructions.h"
#include "objects/class/lifetime.h"
#include "objects/function/traceback.h"
#include "objects/threads/strand.h"

INSTRUCTION(nothing)
{
    return true;
}

INSTRUCTION(pop)
{
    drop(vm, frame, 1);
    return true;
}

INSTRUCTION(copy)
{
    return push(frame, retain(vm, peek(frame, argument)));
}

INSTRUCTION(swap)
{
    Object *deep = frame->top[-argument];
    frame->top[-argument] = frame->top[-1];
    frame->top[-1] = deep;
    return true;
}

INSTRUCTION(push_null)
{
    *frame->top++ = NULL;
    return true;
}

INSTRUCTION(load_constant)
{
    return push(frame, retain(vm, as_tuple(frame->code->constants)->items[argument]));
}

INSTRUCTION(return )
{
    return false;
}

/* Calls and the turns of loops are where a collection that has come due runs. */
static void pass_checkpoint(Vm *vm, Frame *frame)
{
    code_warm(vm, frame->code);
    if (vm->classes.collection_due)
        collector_run_due(vm);
}

INSTRUCTION(jump)
{
    const Instruction *target = frame->code->instructions + argument;
    if (target < frame->next)
        pass_checkpoint(vm, frame);
    frame->next = target;
    return true;
}

static bool branch(Vm *vm, Frame *frame, int32_t target, Truth wanted, bool keeps_if_taken)
{
    Truth truth = object_truth(vm, peek(frame, 1));
    if (truth == TRUTH_ERROR)
        return false;
    if (truth != wanted || !keeps_if_taken)
        drop(vm, frame, 1);
    return truth != wanted || execute_jump(vm, frame, target);
}

INSTRUCTION(jump_if_false)
{
    return branch(vm, frame, argument, TRUTH_NO, false);
}

INSTRUCTION(jump_if_true)
{
    return branch(vm, frame, argument, TRUTH_YES, false);
}

INSTRUCTION(jump_if_false_or_pop)
{
    return branch(vm, frame, argument, TRUTH_NO, true);
}

INSTRUCTION(jump_if_true_or_pop)
{
    return branch(vm, frame, argument, TRUTH_YES, true);
}

INSTRUCTION(get_iterator)
{
    return replace_top(vm, frame, 1, object_iterate(vm, peek(frame, 1)));
}

INSTRUCTION(for_next)
{
    Object *item = iterator_next(vm, peek(frame, 1));
    if (item || vm->exception)
        return push(frame, item);
    drop(vm, frame, 1);
    frame->next = frame->code->instructions + argument;
    return true;
}

__attribute__((always_inline)) static inline bool step(Vm *vm, Frame *frame)
{
    Instruction instruction = *frame->next++;
    charge(vm->heap, 1);
    // NOLINTBEGIN(bugprone-branch-clone): some instructions share a function
    switch (opcode_of(instruction)) {
#define OPCODE(name, function, ...)                                                                                    \
    case OP_##name:                                                                                                    \
        return execute_##function(vm, frame, argument_of(instruction));
#include "lang/compile/opcodes.def"
    default:
        __builtin_unreachable();
    }
    // NOLINTEND(bugprone-branch-clone)
}

static bool step_once(Vm *vm, Frame *frame)
{
    return step(vm, frame);
}

static bool step_followed(Vm *vm, Frame *frame)
{
    return frame->loans ? step_borrowing(vm, frame, step_once) : step_once(vm, frame);
}

static void run_watched_steps(Vm *vm, Frame *frame)
{
    if (vm->rules->borrows_locals)
        borrowing_resume(vm, frame);
    if (vm->trace)
        trace_parameters(vm, frame);
    while (vm->trace ? step_traced(vm, frame, step_followed) : step_followed(vm, frame))
        continue;
}

/* Until an exception, a return or a yield. */
static void run_steps(Vm *vm, Frame *frame)
{
    if ((vm->trace || vm->follows_borrowing) && !frame->code->library) {
        run_watched_steps(vm, frame);
        return;
    }
    while (step(vm, frame))
        continue;
}

/* Cuts the stack back to the innermost handler and goes there. False if the exception leaves the frame. */
static bool unwind(Vm *vm, Frame *frame)
{
    if (frame->parked)
        return false;
    if (!frame->reraising && !frame->code->in_c)
        traceback_extend(vm, vm->exception, frame);
    frame->reraising = false;
    Handler handler = frame->handler_count ? frame->handlers[--frame->handler_count] : (Handler){.target = -1};
    drop(vm, frame, (int32_t)(frame->top - frame_stack(frame)) - handler.depth);
    if (handler.target < 0)
        return false;
    frame->next = frame->code->instructions + handler.target;
    return push(frame, take(&vm->exception));
}

static Object *run_instructions(Vm *vm, Frame *frame)
{
    if (frame->parked)
        frame_unpark(vm, frame);
    else if (!vm->exception)
        pass_checkpoint(vm, frame);
    while (!vm->exception || unwind(vm, frame)) {
        run_steps(vm, frame);
        if (!vm->exception)
            return pop(frame);
    }
    return NULL;
}

/* Our library modules do not allocate as CPython's do, so no free block keeps its place across a call into one. */
static void cross_boundary(Vm *vm, const Frame *frame)
{
    if (frame->code->library != (frame->caller && frame->caller->code->library))
        heap_unsettle(vm->heap);
}

static Object *run_near_library(Vm *vm, Frame *frame)
{
    Inside outside = vm->stand_ins.inside;
    cross_boundary(vm, frame);
    stand_in_enter(vm, frame->code->entrance);
    Object *result = run_instructions(vm, frame);
    vm->stand_ins.inside = outside;
    cross_boundary(vm, frame);
    return result;
}

/* Where frames are objects, each level beyond those that tracing has seen takes a new one. */
static void note_traced_depth(Vm *vm)
{
    enum { FRAME_BYTES = 450 };
    Tracing *tracing = vm->heap->tracing;
    if (tracing->deepest && vm->depth > tracing->deepest)
        tracing_omit(vm->heap, OMITS_FRAMES, FRAME_BYTES, 0);
    tracing->deepest = (int)larger(tracing->deepest, vm->depth);
}

Object *evaluate_frame(Vm *vm, Frame *frame)
{
    check_stack(vm->heap);
    int levels = !frame->code->in_c;
    if (vm->depth >= vm->recursion_limit && levels && !frame->parked)
        return raise_too_deep(vm, "");
    vm->depth += levels;
    if (vm->heap->tracing && !vm->rules->generator_holds_frame)
        note_traced_depth(vm);
    vm->threads.calling = NULL;
    frame->caller = vm->frame;
    frame->in_source = !frame->code->library && !frame->code->dynamic ? frame : vm->frame ? vm->frame->in_source : NULL;
    frame->outer_handled = vm->handled;
    vm->frame = frame;
    if (frame->handled)
        vm->handled = frame->handled;
    const Inside *inside = &vm->stand_ins.inside;
    bool near_library = frame->code->library || inside->entrance.stand_in || inside->deepest;
    Object *result = near_library ? run_near_library(vm, frame) : run_instructions(vm, frame);
    vm->handled = frame->outer_handled;
    vm->frame = frame->caller;
    vm->depth -= levels;
    return result;
}
