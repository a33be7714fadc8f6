/* Simulated threads take turns on the host's one stack. A thread that has to wait parks: its frames leave the C stack
 * as they would for an exception, but unharmed, and its Strand keeps them until it is resumed. That needs each of them
 * to have been called straight from an instruction, with no C code waiting to use the result. A thread that cannot
 * park, such as the main one, runs the others from where it stands. lib/python/support/_scheduler.py chooses. */
#pragma once

#include "objects/core/protocol.h"
#include "objects/function/frame.h"

/* For an instruction that does nothing with the result but push it. */
static inline Object *call_directly(Vm *vm, Object *callable, const Call *call)
{
    vm->threads.calling = callable;
    Object *result = call_object(vm, callable, call);
    vm->threads.calling = NULL;
    return result;
}

/* `self` is about to call `callable`, and to return whatever that does. */
static inline void pass_call_on(Vm *vm, const Object *self, Object *callable)
{
    vm->threads.calling = vm->threads.calling == self ? callable : NULL;
}

/* Runs a new thread that calls `function`, until it ends or parks. */
Object *strand_start(Vm *vm, int64_t number, Object *function);

/* The same for one that has parked. Both give None at its end, and otherwise the Strand to resume. */
Object *strand_resume(Vm *vm, Object *strand);

/* For a built-in function. If the thread can park, it gives NULL now, and its caller sees None later. If not, False. */
Object *strand_park(Vm *vm);

/* Goes on with the call in which a frame was parked, and puts its result on top of the stack. */
void frame_unpark(Vm *vm, Frame *frame);

/* For a built-in function that has to wait, and returns what this function of the scheduler does. */
Object *call_scheduler(Vm *vm, const char *name, const Call *call);

/* What threading.get_ident() gives. */
int64_t thread_identity(const Vm *vm, int64_t number);
