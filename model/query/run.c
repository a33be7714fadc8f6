/* A program, run as a script or typed at the prompt. */
#include "lang/run/run.h"
#include "lang/syntax/input.h"
#include "lang/syntax/line.h"
#include "lib/library.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/function/module.h"
#include "objects/function/stream.h"
#include "objects/number/number.h"
#include "objects/text/text.h"
#include "query/evaluate.h"
#include "query/shutdown.h"
#include "query/snapshot/observer.h"
#include "query/story.h"

#include <string.h>

/* An exit code that is not a number is a message for stderr. */
static void report_exit(Vm *vm, Object *exception)
{
    HELD(code, object_get_named(vm, exception, "code"));
    HELD(message, is_absent(code) || is_int(code) ? NULL : object_str(vm, code));
    replace(vm, &vm->exception, NULL);
    if (!message)
        return;
    HELD(file, system_setting(vm, "stderr"));
    if (stream_write(vm, is_absent(file) ? standard_stream(vm, STANDARD_ERRORS) : file, message))
        vm_write(vm, true, "\n", 1);
    replace(vm, &vm->exception, NULL);
}

static void write_errors(Vm *vm, const char *text)
{
    vm_write(vm, true, text, strlen(text));
}

/* False if the program's sys.excepthook asks to exit. */
static bool report_through_hook(Vm *vm, Object *exception)
{
    HELD(hook, system_setting(vm, "excepthook"));
    if (error_dismiss(vm, TYPE_RUNTIME_ERROR))
        write_errors(vm, "sys.excepthook is missing\n");
    if (hook) {
        Object *traceback = is_exception(exception) ? as_exception(exception)->traceback : NULL;
        replace(vm, &vm->last_error, retain(vm, exception));
        release(vm,
                call_object(vm, hook,
                            POSITIONAL(&exception->type->object, exception, traceback ? traceback : vm->world->none)));
        HELD(failure, take(&vm->exception));
        if (!failure)
            return true;
        if (is_a(vm, failure, TYPE_SYSTEM_EXIT)) {
            report_exit(vm, failure);
            return false;
        }
        write_errors(vm, "Error in sys.excepthook:\n");
        report_uncaught(vm, failure);
        write_errors(vm, "\nOriginal exception was:\n");
    }
    report_uncaught(vm, exception);
    return true;
}

bool run_reporting(Machine *machine, const Source *source, Buffer *exceptions)
{
    Vm *vm = machine->vm;
    release(vm, run_unit(vm, source, vm->globals, NULL));
    HELD(exception, take(&vm->exception));
    run_finish_line(vm);
    if (!exception)
        return true;
    if (is_a(vm, exception, TYPE_SYSTEM_EXIT)) {
        report_exit(vm, exception);
        return false;
    }
    Uncaught uncaught = describe_exception(machine, exception);
    *BUFFER_PUSH(exceptions, Uncaught) = uncaught;
    return report_through_hook(vm, exception);
}

static void run_typed(Machine *machine, Source rest, Buffer *exceptions, Observer *observer)
{
    Vm *vm = machine->vm;
    Source statement;
    while (input_next_statement(vm->heap, &rest, &statement)) {
        observer_at_prompt(observer);
        statement.futures = vm->futures;
        if (!run_reporting(machine, &statement, exceptions))
            return;
    }
}

static bool answer_run(Machine *machine, const void *asked, void *answered)
{
    const RunQuery *query = asked;
    RunAnswer *answer = answered;
    Vm *vm = machine->vm;
    bool typed;
    Chars code = clean_source(machine, query->code, &typed);
    typed |= query->mode == RUN_REPL;

    SCRATCH(exceptions, vm->heap);
    Source source = source_of(vm, code, typed ? UNIT_TYPED : UNIT_SCRIPT);
    source.marked_utf8 = line_starts_with((Line){query->code.data, query->code.data + query->code.length}, "\uFEFF");
    if (!typed && query->exits)
        vm_start_script(vm);
    /* A later input may count the references of a generator that this one leaves suspended. */
    vm->follows_borrowing |= !query->exits && vm->rules->borrows_locals;
    if (query->most_events || query->snapshot)
        story_start(machine, query->most_events);
    Observer observer = {machine, query->snapshot};
    observer_start(&observer, typed);
    if (typed)
        run_typed(machine, source, &exceptions, &observer);
    else
        run_reporting(machine, &source, &exceptions);
    story_stop(machine);
    if (!observer_finish(&observer))
        return false;
    if (query->exits)
        shut_down(vm);

    *answer = (RunAnswer){.mode = typed ? RUN_REPL : RUN_SCRIPT,
                          .output = chars_of(&vm->output),
                          .error_output = chars_of(&vm->error_output),
                          .exceptions = BUFFER_ITEMS(&exceptions, Uncaught),
                          .exception_count = BUFFER_COUNT(&exceptions, Uncaught),
                          .story = story_told(machine),
                          .snapshot = observer.snapshot};
    keep_buffer(machine, &exceptions);
    return true;
}

bool machine_run(Machine *machine, const RunQuery *query, RunAnswer *answer)
{
    return machine_ask(machine, answer_run, query, answer);
}
