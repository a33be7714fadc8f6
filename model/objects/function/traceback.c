#include "objects/function/traceback.h"

#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/function/fields.h"
#include "objects/function/frame.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

typedef struct Traceback {
    Object object;
    Object *next; /* further in */
    Object *frame;
    int line;
} Traceback;

enum { MOST_REPEATED_LINES = 3, MOST_CHAINED = 8 };

void traceback_extend(Vm *vm, Object *raised, Frame *frame)
{
    Exception *exception = as_exception(raised);
    Traceback *traceback = object_new(vm, builtin_type(vm, TYPE_TRACEBACK), sizeof(Traceback));
    traceback->next = exception->traceback;
    traceback->frame = retain(vm, frame_object(vm, frame));
    traceback->line = frame_line(frame);
    exception->traceback = &traceback->object;
}

static const Traceback *as_traceback(const Object *object)
{
    return object && is_exact(object, TYPE_TRACEBACK) ? (const Traceback *)object : NULL;
}

/* NULL for a frame that is no part of the user's program. */
static const Code *shown_code(const Traceback *traceback)
{
    const Frame *frame = traceback->frame ? frame_of_object(traceback->frame) : NULL;
    return frame && !frame->code->library ? frame->code : NULL;
}

int traceback_line(Object *exception)
{
    int line = 0;
    for (const Traceback *at = as_traceback(as_exception(exception)->traceback); at; at = as_traceback(at->next))
        if (shown_code(at) && !shown_code(at)->dynamic)
            line = at->line;
    return line;
}

static void describe_repeats(Buffer *report, int run)
{
    if (run > MOST_REPEATED_LINES)
        buffer_printf(report, "  [Previous line repeated %d more times]\n", run - MOST_REPEATED_LINES);
}

static void describe_frames(Vm *vm, const Traceback *first, Buffer *report)
{
    const Traceback *previous = NULL;
    int run = 0;
    for (const Traceback *at = first; at; at = as_traceback(at->next)) {
        const Code *code = shown_code(at);
        charge(vm->heap, 4);
        if (!code)
            continue;
        if (!previous)
            buffer_append_string(report, "Traceback (most recent call last):\n");
        if (!previous || shown_code(previous) != code || previous->line != at->line) {
            describe_repeats(report, run);
            run = 0;
        }
        previous = at;
        if (++run <= MOST_REPEATED_LINES)
            buffer_printf(report, "  File \"%s\", line %d, in %s\n", code->filename, at->line,
                          text_utf8(vm, code->name, NULL));
    }
    describe_repeats(report, run);
}

static void describe_one(Vm *vm, Object *exception, Buffer *report)
{
    describe_frames(vm, as_traceback(as_exception(exception)->traceback), report);
    HELD(message, object_str(vm, exception));
    replace(vm, &vm->exception, NULL);
    const char *text = message ? text_utf8(vm, message, NULL) : "<exception str() failed>";
    buffer_printf(report, "%s%s%s\n", type_name_of(exception), *text ? ": " : "", text);
}

static void describe_chain(Vm *vm, Object *object, Buffer *report, int room)
{
    Exception *exception = as_exception(object);
    bool caused = exception->cause && is_exception(exception->cause);
    Object *context = exception->suppress_context ? NULL : exception->context;
    HELD(earlier, retain_optional(vm, caused ? exception->cause : context));
    if (earlier && is_exception(earlier) && room > 0) {
        describe_chain(vm, earlier, report, room - 1);
        buffer_append_string(report, caused
                                         ? "\nThe above exception was the direct cause of the following exception:\n\n"
                                         : "\nDuring handling of the above exception, another exception occurred:\n\n");
    }
    describe_one(vm, object, report);
}

void traceback_describe(Vm *vm, Object *exception, Buffer *report)
{
    describe_chain(vm, exception, report, MOST_CHAINED);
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
    return int_new(vm, ((Traceback *)self)->line);
}

static Object *get_next(Vm *vm, Object *self)
{
    const Traceback *next = as_traceback(((Traceback *)self)->next);
    if (next && next->frame)
        note_frame_passed(vm, frame_of_object(next->frame));
    return next ? retain(vm, ((Traceback *)self)->next) : none(vm);
}

FIELD_GETTER(get_frame, Traceback, frame)

static const Property properties[] = {{"tb_next", get_next}, {"tb_frame", get_frame}, {"tb_lineno", get_line}, {0}};

const TypeSpec traceback_spec = {
    .name = "traceback",
    .layout = LAYOUT_TRACEBACK,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = traceback_clear, .traverse = traceback_traverse},
    .properties = properties,
};
