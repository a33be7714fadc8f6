/* The object through which a traceback, or the program, refers to a frame. */
#include "objects/function/frame.h"
#include "objects/function/module.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

typedef struct FrameObject {
    Object object;
    Frame *frame; /* NULL once cleared */
    bool owns_frame;
    Object *back; /* the caller's object, kept from when the frame finished */
} FrameObject;

Object *frame_object(Vm *vm, Frame *frame)
{
    if (!frame->object) {
        Type *type = builtin_type(vm, TYPE_FRAME);
        FrameObject *object = object_new_sized(vm, type, sizeof(FrameObject),
                                               type->basic_size + code_slot_count(frame->code) * pointer_bytes(vm));
        object->frame = frame;
        frame->object = &object->object;
    }
    return frame->object;
}

Frame *frame_of_object(Object *object)
{
    return ((FrameObject *)object)->frame;
}

void frame_object_adopt(Vm *vm, Object *object)
{
    FrameObject *self = (FrameObject *)object;
    self->owns_frame = true;
    Frame *caller = object->refcount > 1 ? frame_shown(self->frame->caller) : NULL;
    if (caller)
        self->back = retain(vm, frame_object(vm, caller));
    self->frame->caller = NULL;
}

static void frame_object_clear(Vm *vm, Object *object)
{
    FrameObject *self = (FrameObject *)object;
    Frame *frame = self->frame;
    if (!self->owns_frame || !frame)
        return;
    if (!vm->rules->generator_holds_frame) /* it goes on a freelist */
        tracing_omit(vm->heap, OMITS_FRAMES, object->type->basic_size, 0);
    self->frame = NULL;
    frame_free(vm, frame);
    replace(vm, &self->back, NULL);
}

static void frame_object_traverse(Object *object, Visitor *visitor)
{
    FrameObject *self = (FrameObject *)object;
    visit(visitor, self->back);
    if (self->owns_frame && self->frame)
        frame_traverse(self->frame, visitor);
}

void note_frame_passed(Vm *vm, const Frame *frame)
{
    if (frame && frame->code->entrance.doubts & ASPECT_DEPTH)
        note_frame_inspected(vm, frame->code->entrance.stand_in);
}

static Frame *live_frame(Vm *vm, Object *self)
{
    if (!frame_of_object(self))
        unsupported(vm->heap, "a frame that the collector has cleared");
    return frame_of_object(self);
}

static Frame *inspected_frame(Vm *vm, Object *self)
{
    Frame *frame = live_frame(vm, self);
    if (!in_library(vm))
        note_frame_inspected(vm, frame->code->entrance.stand_in);
    return frame;
}

static Object *get_back(Vm *vm, Object *self)
{
    note_frame_passed(vm, live_frame(vm, self));
    Frame *caller = frame_shown(live_frame(vm, self)->caller);
    Object *back = caller ? frame_object(vm, caller) : ((FrameObject *)self)->back;
    return back ? retain(vm, back) : none(vm);
}

static Object *get_code(Vm *vm, Object *self)
{
    return retain(vm, &inspected_frame(vm, self)->code->object);
}

static Object *get_globals(Vm *vm, Object *self)
{
    return retain(vm, inspected_frame(vm, self)->globals);
}

/* The proxy's class is written in Python. */
static Object *locals_proxy_new(Vm *vm, Object *self)
{
    HELD(module_name, name_new(vm, "inspect"));
    HELD(class_name, name_new(vm, "FrameLocalsProxy"));
    HELD(module, vm->world->import(vm, module_name));
    Object *class = module && is_exact(module, TYPE_MODULE) ? dict_get(vm, as_module(module)->dict, class_name) : NULL;
    if (!class && !vm->exception)
        unsupported(vm->heap, "the f_locals proxy of a function's frame");
    return class ? call_object(vm, class, POSITIONAL(self)) : NULL;
}

static Object *get_locals(Vm *vm, Object *self)
{
    Frame *frame = inspected_frame(vm, self);
    if (frame->code->is_function && vm->rules->locals_is_a_snapshot)
        return locals_proxy_new(vm, self);
    return frame_locals(vm, frame);
}

static int shown_line(const Frame *frame)
{
    return source_text_number(frame->code->source, frame_line(frame));
}

static Object *get_line(Vm *vm, Object *self)
{
    return int_new(vm, shown_line(inspected_frame(vm, self)));
}

static Object *frame_object_repr(Vm *vm, Object *self)
{
    const Frame *frame = inspected_frame(vm, self);
    if (!vm->rules->frame_repr_names_code)
        return text_printf(vm, "<frame object at %#llx>", shown_address(vm, self));
    return text_printf(vm, "<frame at %#llx, file '%s', line %d, code %s>", shown_address(vm, self),
                       frame->code->filename, shown_line(frame), text_utf8(vm, frame->code->name, NULL));
}

static void frame_object_measure(Measure *measure, Object *self)
{
    const Frame *frame = frame_of_object(self);
    measure_unmodelled(measure, self);
    if (frame)
        measure_tail(measure, "localsplus", code_slot_count(frame->code) * pointer_bytes(measure->vm),
                     "%d variables and about %d stack slots", frame->code->real_variable_count,
                     frame->code->real_stack_size);
}

static Object *clear_variables(Vm *vm, Object *self, UNUSED const Call *call)
{
    Frame *frame = live_frame(vm, self);
    for (const Frame *running = vm->frame; running; running = running->caller)
        if (running == frame)
            return raise_error(vm, TYPE_RUNTIME_ERROR, "cannot clear an executing frame");
    if (!((FrameObject *)self)->owns_frame)
        unsupported(vm->heap, "clearing the frame of a suspended generator");
    for (int32_t place = 0; place < frame->code->variable_count; place++)
        replace(vm, &frame->places[place], NULL);
    return none(vm);
}

static const Method methods[] = {{"clear", clear_variables, ""}, {0}};

static const Property properties[] = {
    {"f_back", get_back},     {"f_code", get_code},   {"f_globals", get_globals},
    {"f_locals", get_locals}, {"f_lineno", get_line}, {0},
};

const TypeSpec frame_spec = {
    .name = "frame",
    .layout = LAYOUT_FRAME,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = frame_object_clear,
              .traverse = frame_object_traverse,
              .measure = frame_object_measure,
              .repr = frame_object_repr},
    .methods = methods,
    .properties = properties,
};
