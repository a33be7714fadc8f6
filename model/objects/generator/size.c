/* The size of a generator, with or without its frame. */
#include "objects/generator/generator.h"

#include <inttypes.h>

/* The pointers in the frame that it holds. */
static int64_t slot_count(const Vm *vm, const Code *code)
{
    return vm->rules->generator_holds_frame ? code_slot_count(code) : 0;
}

int64_t generator_bytes(const Vm *vm, const Type *type, const Code *code)
{
    return layout_bytes(vm, type->layout) + slot_count(vm, code) * pointer_bytes(vm);
}

/* Each code object keeps one finished frame for its next call. Those of our modules have no counterpart. */
void take_frame_storage(Vm *vm, Generator *generator)
{
    Code *code = generator->code;
    if (vm->rules->generator_holds_frame || is_shared(&code->object))
        return;
    generator->frame_storage = code->spare_frame;
    code->spare_frame = (Storage){0};
    const Type *type = builtin_type(vm, TYPE_FRAME);
    if (!block_exists(generator->frame_storage.block))
        storage_resize(vm->heap, &generator->frame_storage,
                       type->header_bytes + type->basic_size + code_slot_count(code) * pointer_bytes(vm));
}

void return_frame_storage(Vm *vm, Generator *generator)
{
    if (!block_exists(generator->frame_storage.block))
        return;
    if (block_exists(generator->code->spare_frame.block)) {
        tracing_omit(vm->heap, OMITS_FRAMES, generator->frame_storage.bytes, 0);
        storage_free(vm->heap, &generator->frame_storage);
    } else {
        generator->code->spare_frame = generator->frame_storage;
    }
    generator->frame_storage = (Storage){0};
}

void generator_measure(Measure *measure, Object *self)
{
    Vm *vm = measure->vm;
    const Code *code = as_generator(self)->code;
    measure_struct(measure, self->type->layout);
    measure_storage(measure, as_generator(self)->frame_storage);
    if (!vm->rules->generator_holds_frame)
        return;
    if (!code->real_stack_size_certain)
        raise_caveat(
            vm->heap, "generator_depth",
            "A generator's size includes the stack that CPython's compiler reserves for its code, and for this "
            "code that depth is an estimate.");
    measure_tail(measure, "localsplus", slot_count(vm, code) * pointer_bytes(vm), "%d variables and %d stack slots",
                 code->real_variable_count, code->real_stack_size);
}

void generator_explain(Vm *vm, Object *self, Buffer *reasons)
{
    const Code *code = as_generator(self)->code;
    if (!vm->rules->generator_holds_frame) {
        add_reason(reasons, "generator_is_fixed", 0, "PyGen_New",
                   "A generator makes its items one at a time and stores none. Its frame is a separate object, which "
                   "this size leaves out.");
        return;
    }
    int64_t fixed = self->type->header_bytes + layout_bytes(vm, self->type->layout);
    add_reason(reasons, "generator_holds_frame", 0, "make_gen",
               "A generator stores no items, only its frame, with a pointer for each variable and stack slot: "
               "%" PRId64 " + (%d + %d) x %" PRId64 " = %" PRId64 " bytes.",
               fixed, code->real_variable_count, code->real_stack_size, pointer_bytes(vm),
               fixed + slot_count(vm, code) * pointer_bytes(vm));
}
