/* An exception where nothing can catch it, as in __del__. */
#include "objects/class/exception.h"
#include "objects/function/traceback.h"
#include "objects/report/report.h"
#include "objects/text/text.h"

static void append_repr(Vm *vm, Object *object, Buffer *text)
{
    HELD(shown, object_repr(vm, object));
    replace(vm, &vm->exception, NULL);
    buffer_append_string(text, shown ? text_utf8(vm, shown, NULL) : "<object repr() failed>");
}

static void describe_in_one_line(Vm *vm, Object *exception, Object *culprit, Buffer *text)
{
    buffer_append_string(text, "Exception ");
    append_class_name(vm, exception, false, text);
    buffer_append_string(text, ": ");
    append_repr(vm, exception, text);
    buffer_append_string(text, " in ");
    append_repr(vm, culprit, text);
    buffer_append_string(text, " ignored\n");
}

static void describe_without_chain(Report *report, Object *exception)
{
    Vm *vm = report->vm;
    report_frames(report, as_exception(exception)->traceback, "Traceback (most recent call last):\n");
    append_class_name(vm, exception, false, report->text);
    HELD(message, object_str(vm, exception));
    replace(vm, &vm->exception, NULL);
    buffer_printf(report->text, ": %s\n", message ? text_utf8(vm, message, NULL) : "<exception str() failed>");
}

static void describe_with_traceback(Vm *vm, Object *exception, Object *culprit, const char *occasion, Buffer *text)
{
    Map seen = {0};
    Report report = {vm, text, vm->rules->ignored_errors_are_whole, true, NO_FRAME_LIMIT, .seen = &seen};
    bool says_when = vm->rules->ignored_errors_say_when;
    buffer_printf(text, "Exception ignored %s%s ", says_when ? "while " : "in:", says_when ? occasion : "");
    append_repr(vm, culprit, text);
    buffer_append_string(text, says_when ? ":\n" : "\n");
    if (vm->rules->ignored_errors_are_whole)
        report_exception(&report, exception, as_exception(exception)->traceback);
    else
        describe_without_chain(&report, exception);
    map_free(vm->heap, &seen);
}

void error_report_ignored(Vm *vm, Object *culprit, const char *occasion)
{
    HELD(exception, take(&vm->exception));
    SCRATCH(text, vm->heap);
    if (vm->rules->ignored_errors_take_one_line)
        describe_in_one_line(vm, exception, culprit, &text);
    else
        describe_with_traceback(vm, exception, culprit, occasion, &text);
    write_report(vm, &text);
}
