/* A program, run as a script or typed at the prompt. */
#include "lang/run/run.h"
#include "lang/syntax/input.h"
#include "lang/syntax/line.h"
#include "lib/library.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/function/module.h"
#include "objects/function/stream.h"
#include "objects/io/disk/disk.h"
#include "objects/number/number.h"
#include "objects/text/text.h"
#include "query/evaluate.h"
#include "query/shutdown.h"
#include "query/snapshot/observer.h"
#include "query/story.h"

#include <string.h>

enum { EXIT_NOT_FLUSHED = 120, EXIT_INTERRUPTED = 130 /* by SIGINT, as a shell reports it */ };

/* An int that no C long holds counts as -1, and outside Windows only the lowest byte is passed on. */
static int64_t exit_code_of(const Vm *vm, const Object *code)
{
    if (is_absent(code) || !is_int(code))
        return !is_absent(code);
    int64_t number = is_plain_int(code) ? int_value(code) : -1;
    return vm->profile->platform.windows ? (int64_t)(uint32_t)number : number & UINT8_MAX;
}

/* An exit code that is not a number is a message for stderr. */
static void report_exit(Vm *vm, Object *exception)
{
    HELD(code, object_get_named(vm, exception, "code"));
    vm->standard.exit_code = exit_code_of(vm, code);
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
    flush_replaced_streams(vm, false);
    if (!exception)
        return true;
    if (is_a(vm, exception, TYPE_SYSTEM_EXIT)) {
        report_exit(vm, exception);
        return false;
    }
    if (source->mode == UNIT_SCRIPT)
        vm->standard.exit_code =
            is_a(vm, exception, TYPE_KEYBOARD_INTERRUPT) && vm->rules->interrupt_ends_by_signal ? EXIT_INTERRUPTED : 1;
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

static bool give_files(Machine *machine, const RunQuery *query)
{
    Vm *vm = machine->vm;
    for (const GivenFile *file = query->files; file && file < query->files + query->file_count; file++) {
        int error = disk_give(vm, file->name, file->text.data, file->text.length);
        if (error) {
            problem_set(&machine->problem, PROBLEM_BAD_REQUEST, "The file '%.200s' cannot be written: %s.", file->name,
                        os_error_text(error));
            machine->problem.parameter = "files";
            return false;
        }
    }
    if (query->input.data)
        disk_give_input(vm, query->input.data, query->input.length);
    return true;
}

static bool answer_run(Machine *machine, const void *asked, void *answered)
{
    const RunQuery *query = asked;
    RunAnswer *answer = answered;
    Vm *vm = machine->vm;
    bool typed;
    if (vm->rules->has_many_unmodelled_bugs)
        raise_caveat(vm->heap, "patch_release",
                     "The first three releases of 3.7 have bugs, mostly in messages and in the library, that are not "
                     "modelled. Any output may differ.");
    Chars code = clean_source(machine, query->code, &typed);
    typed |= query->mode == RUN_REPL;

    vm->standard.exit_code = 0;
    if (!give_files(machine, query))
        return false;
    SCRATCH(exceptions, vm->heap);
    Source source = source_of(vm, code, typed ? UNIT_TYPED : UNIT_SCRIPT);
    source.marked_utf8 = line_starts_with((Line){query->code.data, query->code.data + query->code.length}, "\uFEFF");
    if (!typed && query->exits)
        vm_start_script(vm, code.data, code.length);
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
                          .exit_code = vm->standard.has_failed_to_flush ? EXIT_NOT_FLUSHED : vm->standard.exit_code,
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
