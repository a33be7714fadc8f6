/* `_frames`: what our Python modules need to know about code, frames and generators. */
#include "lang/run/run.h"
#include "lib/library.h"
#include "objects/function/function.h"
#include "objects/generator/generator.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

static Object *variables_of(Vm *vm, UNUSED Object *self, const Call *call)
{
    Frame *frame = is_exact(call->values[0], TYPE_FRAME) ? frame_of_object(call->values[0]) : NULL;
    return frame ? frame_locals(vm, frame) : raise_error(vm, TYPE_TYPE_ERROR, "expected a frame");
}

/* Whether it yields, and whether it awaits. */
static Object *code_kind(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!is_exact(call->values[0], TYPE_CODE))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a code object");
    const Code *code = as_code(call->values[0]);
    return tuple_take_pair(vm, boolean(vm, code->yields), boolean(vm, code->awaits));
}

static Object *has_started(Vm *vm, UNUSED Object *self, const Call *call)
{
    const Frame *frame = is_resumable(call->values[0]) ? generator_suspended_frame(call->values[0]) : NULL;
    return boolean(vm, !frame || frame->next != frame->code->instructions);
}

/* How many are positional only, and whether it has *args and **kwargs. None for the code of our library. */
static Object *parameters_of(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!is_exact(call->values[0], TYPE_CODE))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a code object");
    const Code *code = as_code(call->values[0]);
    if (code->library && !code->dynamic)
        return none(vm);
    Object *facts[] = {int_new(vm, code->positional_only_count), boolean(vm, code->has_rest),
                       boolean(vm, code->has_keywords)};
    return tuple_take_items(vm, facts, COUNT_OF(facts));
}

static Object *make_awaitable(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!is_function(call->values[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a function");
    as_function(call->values[0])->awaitable = !as_function(call->values[0])->code->awaits;
    return none(vm);
}

/* A coroutine, or a generator from types.coroutine. */
static Object *awaits_natively(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *object = call->values[0];
    return boolean(vm, is_exact(object, TYPE_COROUTINE) ||
                           (is_exact(object, TYPE_GENERATOR) && as_generator(object)->awaitable));
}

/* The __name__ of the code that called the running function. */
static Object *calling_module(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    const Frame *caller = frame_shown(vm->frame->caller);
    Object *name = caller ? dict_get_name(vm, caller->globals, special_name(vm, SPECIAL_name)) : NULL;
    return name ? retain(vm, name) : name_new(vm, "__main__");
}

static Object *called_by_library(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return boolean(vm, vm->frame->caller && vm->frame->caller->code->library);
}

/* compile(), for text that is to run as the program's own: with its release's syntax, and with no view of our insides.
 */
static Object *compile_program(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!is_str(call->values[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a str");
    bool is_expression = call->values[1] == vm->world->true_object;
    Source source = {.first_line = 1, .mode = is_expression ? UNIT_EVAL : UNIT_SCRIPT, .dynamic = true};
    source.text = text_utf8_kept(vm, call->values[0], &source.length);
    return compile_source(vm, &source, "<string>");
}

/* The frame that called into the library if `level` is 1, its caller if 2, and so on. None past the outermost. */
static Object *program_frame(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t level;
    if (!object_to_int64(vm, call->values[0], &level))
        return NULL;
    Frame *frame = vm->frame;
    for (; frame && frame->code->library; frame = frame->caller)
        charge(vm->heap, 1);
    for (; frame && level > 1; level--) {
        charge(vm->heap, 1);
        frame = frame_shown(frame->caller);
        if (frame)
            note_frame_passed(vm, frame);
    }
    return frame ? retain(vm, frame_object(vm, frame)) : none(vm);
}

static const Method functions[] = {
    {"program_frame", program_frame, "level /"},
    {"parameters_of", parameters_of, "code /"},
    {"make_awaitable", make_awaitable, "function /"},
    {"is_awaitable", awaits_natively, "object /"},
    {"calling_module", calling_module, ""},
    {"called_by_library", called_by_library, ""},
    {"compile_program", compile_program, "text is_expression /"},
    {"variables_of", variables_of, "frame /"},
    {"code_kind", code_kind, "code /"},
    {"has_started", has_started, "generator /"},
    {0},
};

const ModuleSpec frames_module = {.name = "_frames", .functions = functions};
