#include "objects/function/traceback.h"

#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/function/fields.h"
#include "objects/function/frame.h"
#include "objects/number/number.h"

void traceback_extend(Vm *vm, Object *raised, Frame *frame)
{
    Exception *exception = as_exception(raised);
    Traceback *traceback = object_new(vm, builtin_type(vm, TYPE_TRACEBACK), sizeof(Traceback));
    traceback->next = exception->traceback;
    traceback->frame = retain(vm, frame_object(vm, frame));
    traceback->done = frame_site(frame).done;
    exception->traceback = &traceback->object;
}

Site traceback_site(const Traceback *traceback)
{
    const Frame *frame = traceback->frame ? frame_of_object(traceback->frame) : NULL;
    return (Site){frame ? frame->code : NULL, traceback->done};
}

int traceback_line(Object *exception)
{
    int line = 0;
    for (const Traceback *at = as_traceback(as_exception(exception)->traceback); at; at = as_traceback(at->next)) {
        Site site = traceback_site(at);
        if (site.code && !site.code->library && !site.code->dynamic)
            line = site_line(site);
    }
    return line;
}

static void traceback_clear(Vm *vm, Object *self)
{
    replace(vm, &((Traceback *)self)->next, NULL);
    replace(vm, &((Traceback *)self)->frame, NULL);
}

static void traceback_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, ((Traceback *)self)->next);
    visit(visitor, ((Traceback *)self)->frame);
}

static Object *get_line(Vm *vm, Object *self)
{
    Site site = traceback_site((Traceback *)self);
    return int_new(vm, site.code ? source_text_number(site.code->source, site_line(site)) : 0);
}

static Object *get_next(Vm *vm, Object *self)
{
    const Traceback *next = as_traceback(((Traceback *)self)->next);
    if (next && next->frame)
        note_frame_passed(vm, frame_of_object(next->frame));
    return next ? retain(vm, ((Traceback *)self)->next) : none(vm);
}

static bool set_next(Vm *vm, Object *self, Object *value)
{
    if (!vm->rules->exceptions_hold_their_history)
        return raise_error(vm, TYPE_TYPE_ERROR, "readonly attribute");
    if (!value)
        return raise_error(vm, TYPE_TYPE_ERROR, "can't delete tb_next attribute");
    if (!is_none(value) && !as_traceback(value))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected traceback object, got '%s'", type_name_of(value));
    for (const Traceback *at = as_traceback(value); at; at = as_traceback(at->next)) {
        charge(vm->heap, 1);
        if (&at->object == self)
            return raise_error(vm, TYPE_VALUE_ERROR, "traceback loop detected");
    }
    replace(vm, &((Traceback *)self)->next, is_none(value) ? NULL : retain(vm, value));
    return true;
}

FIELD_GETTER(get_frame, Traceback, frame)

static const Property properties[] = {
    {"tb_next", get_next, set_next}, {"tb_frame", get_frame}, {"tb_lineno", get_line}, {0}};

const TypeSpec traceback_spec = {
    .name = "traceback",
    .layout = LAYOUT_TRACEBACK,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = traceback_clear, .traverse = traceback_traverse},
    .properties = properties,
};
