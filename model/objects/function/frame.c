#include "objects/function/frame.h"

#include "objects/class/exception.h"
#include "objects/function/callable.h"
#include "objects/function/function.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"

enum { FRAME_STEPS = 8 };

Frame *frame_new(Vm *vm, Code *code, Object *function, Object *globals, Object *namespace)
{
    size_t places = (size_t)code->variable_count + (size_t)code->stack_size;
    charge(vm->heap, FRAME_STEPS + code->variable_count);
    Frame *frame = host_allocate(vm->heap, sizeof(Frame) + places * sizeof(Object *) +
                                               (size_t)code->handler_count * sizeof(Handler));
    *frame = (Frame){
        .code = as_code(retain(vm, &code->object)),
        .function = function,
        .globals = retain(vm, globals),
        .namespace = retain_optional(vm, namespace),
        .next = code->instructions,
        .top = frame->places + code->variable_count,
        .handlers = (Handler *)(frame->places + places),
    };
    for (int32_t place = 0; place < code->variable_count; place++)
        frame->places[place] = NULL;
    return frame;
}

void frame_make_cells(Vm *vm, Frame *frame)
{
    const Code *code = frame->code;
    int32_t first_free = code->variable_count - code->free_count;
    for (int32_t place = 0; code->has_cells && place < first_free; place++)
        if (code->variable_kinds[place] == VARIABLE_CELL)
            frame->places[place] = cell_new(vm, frame->places[place]);
    for (int32_t index = 0; index < code->free_count; index++)
        frame->places[first_free + index] = retain(vm, sequence_items(as_function(frame->function)->closure)[index]);
}

void frame_open_loans(Vm *vm, Frame *frame)
{
    if (frame->loans)
        return;
    size_t places = (size_t)frame->code->variable_count + (size_t)frame->code->stack_size;
    Loans *loans = frame->loans = host_allocate_array(vm->heap, 1, sizeof(Loans) + places * sizeof(Object *));
    *loans = (Loans){vm->loans, &vm->loans, frame};
    if (loans->next)
        loans->next->link = &loans->next;
    vm->loans = loans;
}

static void close_loans(Vm *vm, Frame *frame)
{
    Loans *loans = frame->loans;
    if (!loans)
        return;
    *loans->link = loans->next;
    if (loans->next)
        loans->next->link = loans->link;
    host_free(vm->heap, loans);
    frame->loans = NULL;
}

Object *frame_run(Vm *vm, Frame *frame)
{
    Object *result = vm->world->evaluate(vm, frame);
    if (!frame->parked)
        frame_dispose(vm, frame);
    return result;
}

void release_handled(Vm *vm, Object *exception)
{
    if (exception && exception != vm->exception && exception != vm->handled &&
        !vm->rules->exceptions_hold_their_history)
        replace(vm, &as_exception(exception)->traceback, NULL);
    release(vm, exception);
}

void frame_free(Vm *vm, Frame *frame)
{
    int32_t count = frame->code->variable_count;
    while (frame->top > frame_stack(frame))
        release(vm, *--frame->top);
    for (int32_t index = 0; index < count; index++)
        release(vm, take(&frame->places[vm->rules->releases_last_first ? count - 1 - index : index]));
    close_loans(vm, frame);
    release(vm, frame->namespace);
    release(vm, frame->function);
    release(vm, frame->globals);
    release(vm, &frame->code->object);
    host_free(vm->heap, frame);
}

void frame_dispose(Vm *vm, Frame *frame)
{
    if (frame->handled)
        release_handled(vm, take(&frame->handled));
    Object *object = take(&frame->object);
    if (!object) {
        frame_free(vm, frame);
        return;
    }
    close_loans(vm, frame);
    frame_object_adopt(vm, object);
    release(vm, object);
}

void frame_traverse(Frame *frame, Visitor *visitor)
{
    Object *held[] = {frame->object,        frame->namespace, frame->function,
                      &frame->code->object, frame->globals,   frame->handled};
    for (size_t index = 0; index < COUNT_OF(held); index++)
        visit(visitor, held[index]);
    charge_later(visitor->vm->heap, frame->code->variable_count / 4);
    for (Object **place = frame->places; place < frame->top; place++)
        visit(visitor, *place);
}

Object *frame_variable(const Frame *frame, int32_t place)
{
    Object *held = frame->places[place];
    return held && frame->code->variable_kinds[place] != VARIABLE_LOCAL ? ((Cell *)held)->value : held;
}

static bool copy_variable(Vm *vm, Frame *frame, int32_t place, Object *dict)
{
    Object *name = sequence_items(frame->code->variable_names)[place], *value = frame_variable(frame, place);
    return value ? dict_set(vm, dict, name, value) : dict_delete(vm, dict, name) != TRUTH_ERROR;
}

Object *frame_locals(Vm *vm, Frame *frame)
{
    if (!frame->code->is_function)
        return retain(vm, frame->namespace);
    if (!frame->namespace && !vm->rules->locals_is_a_snapshot)
        frame->namespace = dict_new(vm);
    HELD(dict, frame->namespace ? retain(vm, frame->namespace) : dict_new(vm));
    charge(vm->heap, 2 * (int64_t)frame->code->variable_count);
    for (int32_t index = 0; index < frame->code->variable_count; index++) {
        int32_t place = vm->rules->locals_fill_backwards ? frame->code->variable_count - 1 - index : index;
        if (!copy_variable(vm, frame, place, dict))
            return NULL;
    }
    return take(&dict);
}
