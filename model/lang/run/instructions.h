/* The functions behind the instructions. Private to lang/run.
 *
 * Operands stay on the stack until the work is done, so an error path only returns false, and the unwinder releases
 * them. A function also returns false, with no exception and the result on top, to leave the frame. */
#pragma once

#include "lang/compile/opcode.h"
#include "objects/function/frame.h"
#include "objects/sequence/sequence.h"

#define INSTRUCTION(function) bool execute_##function(UNUSED Vm *vm, UNUSED Frame *frame, UNUSED int32_t argument)

// NOLINTBEGIN(readability-redundant-declaration): some instructions share a function
#define OPCODE(name, function, ...) bool execute_##function(Vm *vm, Frame *frame, int32_t argument);
#include "lang/compile/opcodes.def"
// NOLINTEND(readability-redundant-declaration)

/* Takes `value`. False if it is NULL, so that it can pass on a failure. */
static inline bool push(Frame *frame, Object *value)
{
    *frame->top++ = value;
    return value != NULL;
}

static inline Object *pop(Frame *frame)
{
    return *--frame->top;
}

/* Borrowed; the top is at depth 1. */
static inline Object *peek(const Frame *frame, int32_t depth)
{
    return frame->top[-depth];
}

/* Releases the top `count` items, the last first. */
static inline void drop(Vm *vm, Frame *frame, int32_t count)
{
    while (count-- > 0)
        release(vm, pop(frame));
}

/* The same, the first first. */
static inline void drop_in_order(Vm *vm, Frame *frame, int32_t count)
{
    for (int32_t depth = count; depth > 0; depth--)
        release(vm, take(frame->top - depth));
    frame->top -= count;
}

static inline void drop_either_way(Vm *vm, Frame *frame, int32_t count, bool last_first)
{
    if (last_first)
        drop(vm, frame, count);
    else
        drop_in_order(vm, frame, count);
}

/* Puts `result` in place of the top `count` items. */
static inline bool replace_top(Vm *vm, Frame *frame, int32_t count, Object *result)
{
    drop(vm, frame, count);
    return push(frame, result);
}

/* `count` arguments are on the stack, and `names`, if any, belong to the last of them. */
bool call_from_stack(Vm *vm, Frame *frame, int32_t count, Object *names);

/* The same, where the instruction has more to do afterwards, so that its thread must not park. */
bool call_within_instruction(Vm *vm, Frame *frame, int32_t count);

/* What a built-in name means to this frame, after any change by the program. NULL with no exception if nothing. */
Object *find_builtin(Vm *vm, const Frame *frame, Object *name);

/* What OP_IMPORT pushes, once the program may have replaced __import__. */
Object *import_through_builtins(Vm *vm, Frame *frame, Object *name);

/* Borrowed. */
static inline Object *name_at(const Frame *frame, int32_t index)
{
    return as_tuple(frame->code->names)->items[index];
}
