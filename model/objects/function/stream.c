#include "objects/function/stream.h"

#include "objects/function/module.h"
#include "objects/io/io.h"
#include "objects/mapping/dict.h"
#include "objects/trace/untraced.h"

#include <string.h>

static const char *const stream_names[] = {"stdin", "stdout", "stderr"};

Object *standard_stream(Vm *vm, StandardStream which)
{
    Object **place = &vm->standard.streams[which];
    if (*place)
        return *place;
    UNTRACED;
    *place = vm->rules->open_gives_a_file ? standard_old_file_new(vm, which) : standard_text_new(vm, which);
    vm_keep(vm, *place);
    heap_unsettle(vm->heap);
    return *place;
}

bool is_standard_stream(const Vm *vm, const Object *object)
{
    return object == vm->standard.streams[STANDARD_OUTPUT] || object == vm->standard.streams[STANDARD_ERRORS];
}

static bool is_error_stream(const Vm *vm, const Object *file)
{
    return file && file == vm->standard.streams[STANDARD_ERRORS];
}

bool is_direct_stream(const Vm *vm, const Object *object)
{
    bool is_diverted = vm->standard.is_diverted[is_error_stream(vm, object) ? STANDARD_ERRORS : STANDARD_OUTPUT];
    return (!object || is_standard_stream(vm, object)) && !is_diverted;
}

static void note_made_up_names(Vm *vm, size_t start)
{
    const char *printed = buffer_string(&vm->output) + start;
    if (!vm->standard.disk)
        return;
    if (strstr(printed, WORKING_FOLDER))
        note_machine(vm, "The working folder is made up. A real program is in another.");
    if (vm->standard.disk->names_made && strstr(printed, TEMPORARY_MARK))
        note_machine(vm, "A temporary file's name is made up. A real one is random.");
}

bool stream_write(Vm *vm, Object *file, Object *text)
{
    if (!is_direct_stream(vm, file)) {
        HELD(result, call_method(vm, file ? file : standard_stream(vm, STANDARD_OUTPUT), "write", POSITIONAL(text)));
        return result != NULL;
    }
    bool to_errors = is_error_stream(vm, file);
    size_t start = vm->output.length;
    *(to_errors ? &vm->error_soft_space : &vm->soft_space) = false;
    vm->standard.has_unflushed_text |= !to_errors;
    if (!text_emit(vm, text, to_errors))
        return false;
    note_made_up_names(vm, start);
    return true;
}

void emit_beneath_stream(Vm *vm, bool to_errors, const char *bytes, size_t count)
{
    size_t start = vm->output.length;
    if (!to_errors && count && vm->standard.has_unflushed_text)
        note_machine(
            vm, "These bytes may overtake text that was printed and not flushed, unless the output is a terminal.");
    vm_emit(vm, to_errors, bytes, count);
    note_made_up_names(vm, start);
}

void vm_write(Vm *vm, bool to_errors, const char *bytes, size_t count)
{
    HELD(pending, take(&vm->exception));
    HELD(file, system_setting(vm, to_errors ? "stderr" : "stdout"));
    if (!file || is_standard_stream(vm, file)) {
        vm_emit(vm, file ? is_error_stream(vm, file) : to_errors, bytes, count);
    } else if (!is_none(file)) {
        if (to_errors && file->type->class)
            raise_caveat(vm->heap, "report_pieces",
                         "CPython hands a report to sys.stderr in many small pieces, and pymemd in one.");
        HELD(text, text_from_utf8(vm, bytes, count));
        release(vm, call_method(vm, file, "write", POSITIONAL(text)));
    }
    replace(vm, &vm->exception, take(&pending));
}

static void flush_replaced(Vm *vm, StandardStream which, bool reports_failure)
{
    HELD(file, system_setting(vm, stream_names[which]));
    if (!is_absent(file) && !is_standard_stream(vm, file) && !vm->rules->open_gives_a_file) {
        bool is_closed = reports_failure && stream_is_closed(vm, file) == TRUTH_YES;
        replace(vm, &vm->exception, NULL);
        if (!is_closed && !stream_tell_to(vm, file, "flush", NO_ARGUMENTS) && reports_failure) {
            vm->standard.has_failed_to_flush = true;
            if (which == STANDARD_OUTPUT)
                error_report_ignored(vm, file, "flushing");
        }
    }
    replace(vm, &vm->exception, NULL);
}

void flush_replaced_streams(Vm *vm, bool reports_failure)
{
    HELD(pending, take(&vm->exception));
    flush_replaced(vm, reports_failure ? STANDARD_OUTPUT : STANDARD_ERRORS, reports_failure);
    flush_replaced(vm, reports_failure ? STANDARD_ERRORS : STANDARD_OUTPUT, reports_failure);
    vm->exception = take(&pending);
}

void restore_standard_streams(Vm *vm)
{
    for (int which = 0; vm->standard.system && which < STANDARD_STREAM_COUNT; which++) {
        Module *system = as_module(vm->standard.system);
        HELD(name, name_new(vm, stream_names[which]));
        if (dict_delete(vm, system->dict, name) == TRUTH_ERROR ||
            (system->removed && dict_delete(vm, system->removed, name) == TRUTH_ERROR))
            replace(vm, &vm->exception, NULL);
    }
}
