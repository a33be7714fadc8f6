/* `_strands`: what our Python modules need to run threads and event loops. See objects/threads/strand.h. */
#include "lang/compile/opcode.h"
#include "lib/library.h"
#include "objects/function/callable.h"
#include "objects/function/function.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/threads/lock.h"
#include "objects/threads/strand.h"

static Object *start_thread(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *function = call->values[1];
    int64_t number;
    if (!object_to_int64(vm, call->values[0], &number))
        return NULL;
    if (number < 1 || !is_function(function) || !as_function(function)->globals ||
        as_function(function)->code->is_generator || code_parameter_count(as_function(function)->code))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a thread's number and a function");
    return strand_start(vm, number, function);
}

static Object *resume(Vm *vm, UNUSED Object *self, const Call *call)
{
    return is_exact(call->values[0], TYPE_STRAND) ? strand_resume(vm, call->values[0])
                                                  : raise_error(vm, TYPE_TYPE_ERROR, "expected a parked thread");
}

static Object *park(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return strand_park(vm);
}

/* The number of the thread. */
static Object *running(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return int_new(vm, vm->threads.running);
}

static Object *identity(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t number;
    return object_to_int64(vm, call->values[0], &number) ? int_new(vm, thread_identity(vm, larger(number, 0))) : NULL;
}

/* Gives the time module's clock in nanoseconds, with no caveat, after moving it on to `moment` if there is one. */
static Object *clock_at(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t moment = 0;
    if (call->values[0] && !object_to_int64(vm, call->values[0], &moment))
        return NULL;
    vm->clock = larger(vm->clock, smaller(moment, INT64_C(1) << 61));
    return int_new(vm, vm->clock);
}

static bool is_variable_load(Instruction instruction)
{
    Opcode opcode = opcode_of(instruction);
    return opcode == OP_LOAD_LOCAL || opcode == OP_LOAD_CELL || opcode == OP_LOAD_GLOBAL || opcode == OP_LOAD_NAME;
}

/* Where a call of a variable's method, with no arguments, starts if it ends at `last`. NULL if there is none. */
static const Instruction *method_call_start(const Code *code, const Instruction *last)
{
    if ((opcode_of(*last) != OP_CALL && opcode_of(*last) != OP_CALL_METHOD) || argument_of(*last))
        return NULL;
    ptrdiff_t before = last - code->instructions;
    ptrdiff_t length = before && opcode_of(last[-1]) == OP_PUSH_NULL ? 3 : 2;
    if (before < length || !is_variable_load(last[-length]))
        return NULL;
    Opcode lookup = opcode_of(last[1 - length]);
    return lookup == OP_LOAD_METHOD || lookup == OP_LOAD_ATTRIBUTE ? last - length : NULL;
}

/* Whether the program is in the first call of `x.start(); x.join()`. Code ends with a return, which matches nothing. */
static Object *joins_next(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    const Frame *frame = vm->frame ? vm->frame->in_source : NULL;
    const Instruction *first = frame ? method_call_start(frame->code, frame->next - 1) : NULL;
    if (!first || opcode_of(*frame->next) != OP_POP)
        return boolean(vm, false);
    const Instruction *second = frame->next + 1;
    bool same = second[0] == first[0] && opcode_of(second[1]) == opcode_of(first[1]);
    for (ptrdiff_t index = 2; same && index < frame->next - first; index++)
        same = second[index] == first[index];
    return boolean(vm, same && text_is(sequence_items(frame->code->names)[argument_of(second[1])], "join"));
}

static Object *allocate_lock(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return lock_new(vm, builtin_type(vm, TYPE_LOCK));
}

static Object *is_held(Vm *vm, UNUSED Object *self, const Call *call)
{
    return boolean(vm, lock_is_held(vm, call->values[0]));
}

static const Method functions[] = {
    {"start", start_thread, "number function /"},
    {"resume", resume, "strand /"},
    {"park", park, ""},
    {"running", running, ""},
    {"identity", identity, "number /"},
    {"clock", clock_at, "moment? /"},
    {"joins_next", joins_next, ""},
    {"allocate_lock", allocate_lock, ""},
    {"is_held", is_held, "lock /"},
    {0},
};

static const TypeId types[] = {TYPE_LOCK, TYPE_REENTRANT_LOCK, TYPE_CLASS};

const ModuleSpec strands_module = {"_strands", functions, types};
