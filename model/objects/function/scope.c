#include "objects/function/scope.h"

#include "objects/function/frame.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

Object *current_globals(Vm *vm)
{
    return vm->frame ? vm->frame->globals : vm->globals;
}

Object *current_locals(Vm *vm)
{
    return vm->frame ? frame_locals(vm, vm->frame) : retain(vm, vm->globals);
}

static Object *find_own_builtins(Vm *vm, Object *globals)
{
    Object *given = dict_get_name(vm, globals, special_name(vm, SPECIAL_builtins));
    if (!given || is_exact(given, TYPE_PLACEHOLDER) || is_exact(given, TYPE_MAPPING_PROXY))
        return NULL;
    if (!is_a(vm, given, TYPE_MODULE))
        return given;
    return as_module(given)->names ? NULL : as_module(given)->dict;
}

void note_globals_given(Vm *vm, Object *globals)
{
    vm->standard.has_own_builtins |= find_own_builtins(vm, globals) != NULL;
}

Object *own_builtins(Vm *vm, Object *globals)
{
    return vm->standard.has_own_builtins ? find_own_builtins(vm, globals) : NULL;
}

bool current_method(Vm *vm, Object **class, Object **self)
{
    const Frame *frame = vm->frame;
    const Code *code = frame ? frame->code : NULL;
    if (!code || code->positional_count == 0)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "super(): no arguments");
    *self = frame_variable(frame, 0);
    if (!*self)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "super(): arg[0] deleted");
    charge(vm->heap, code->free_count / 2);
    for (int32_t place = code->variable_count - code->free_count; place < code->variable_count; place++) {
        if (!text_equals(sequence_items(code->variable_names)[place], special_name(vm, SPECIAL_class)))
            continue;
        *class = frame_variable(frame, place);
        return *class || raise_error(vm, TYPE_RUNTIME_ERROR, "super(): empty __class__ cell");
    }
    return raise_error(vm, TYPE_RUNTIME_ERROR, "super(): __class__ cell not found");
}

bool in_library(const Vm *vm)
{
    return vm->frame && vm->frame->code->library;
}

Operation current_operation(const Vm *vm)
{
    const Frame *frame = vm->frame;
    return frame && !frame->code->library && frame->next > frame->code->instructions ? (Operation)frame->next[-1] : 0;
}

int current_line(const Heap *heap)
{
    const Vm *vm = (const Vm *)heap;
    return vm->frame && vm->frame->in_source ? frame_line(vm->frame->in_source) : vm->source_line;
}
