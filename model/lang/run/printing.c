/* The prompt's echo, and 2.x's `print` and `exec` statements. */
#include "lang/run/printing.h"
#include "lang/run/instructions.h"
#include "lang/run/run.h"
#include "objects/class/class.h"
#include "objects/function/module.h"
#include "objects/function/scope.h"
#include "objects/function/stream.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

static bool write_mark(Vm *vm, Object *file, char character)
{
    HELD(text, text_character(vm, native_kind(vm), (uint32_t)character));
    return stream_write(vm, file, text);
}

/* PyFile_SoftSpace: sets whether the next `print` item needs a space, and gives the last setting. It never raises. */
static bool swap_soft_space(Vm *vm, Object *file, bool needed)
{
    if (!file || is_standard_stream(vm, file)) {
        bool *place = file && file == vm->standard.streams[STANDARD_ERRORS] ? &vm->error_soft_space : &vm->soft_space;
        bool was_needed = *place;
        *place = needed;
        return was_needed;
    }
    HELD(name, name_new(vm, "softspace"));
    HELD(last, object_find_attribute(vm, file, name));
    HELD(next, int_new(vm, needed));
    replace(vm, &vm->exception, NULL);
    if (!object_set_attribute(vm, file, name, next))
        replace(vm, &vm->exception, NULL);
    return last && is_plain_int(last) && int_value(last);
}

void run_finish_line(Vm *vm)
{
    if (!vm->rules->streams_have_soft_space)
        return;
    HELD(pending, take(&vm->exception));
    HELD(file, system_setting(vm, "stdout"));
    if (!vm->exception && swap_soft_space(vm, file, false) && write_mark(vm, file, '\n'))
        swap_soft_space(vm, file, false);
    replace(vm, &vm->exception, take(&pending));
}

/* `_` lets go of the last value before the next is shown. */
bool show_value(Vm *vm, Object *value)
{
    if (is_none(value))
        return true;
    replace(vm, &vm->last_shown, none(vm));
    run_finish_line(vm);
    HELD(file, system_setting(vm, "stdout"));
    if (file && is_none(file) && !vm->rules->streams_have_soft_space)
        return raise_error(vm, TYPE_RUNTIME_ERROR, "lost sys.stdout");
    HELD(text, vm->exception ? NULL : object_repr(vm, value));
    if (!text || !stream_write(vm, file, text) || !write_mark(vm, file, '\n'))
        return false;
    replace(vm, &vm->last_shown, retain(vm, value));
    return true;
}

INSTRUCTION(show)
{
    HELD(value, pop(frame));
    HELD(hook, system_setting(vm, "displayhook"));
    if (!hook)
        return !vm->exception && show_value(vm, value);
    HELD(result, call_object(vm, hook, POSITIONAL(value)));
    return result != NULL;
}

/* NULL with no exception for the original stdout. */
static Object *printed_file(Vm *vm, Object *given)
{
    return is_absent(given) ? system_setting(vm, "stdout") : retain(vm, given);
}

static bool ends_in_break(const Object *text)
{
    uint32_t last = text_length(text) ? text_at(text, text_length(text) - 1) : 0;
    return last >= '\t' && last <= '\r';
}

INSTRUCTION(print_item)
{
    HELD(value, pop(frame));
    HELD(file, printed_file(vm, peek(frame, 1)));
    if (vm->exception || (swap_soft_space(vm, file, false) && !write_mark(vm, file, ' ')))
        return false;
    HELD(text, is_str(value) ? retain(vm, value) : object_str(vm, value));
    if (!text || !stream_write(vm, file, text))
        return false;
    if (!is_string(vm, value) || !ends_in_break(value))
        swap_soft_space(vm, file, true);
    return true;
}

INSTRUCTION(print_newline)
{
    HELD(file, printed_file(vm, peek(frame, 1)));
    if (vm->exception || !write_mark(vm, file, '\n'))
        return false;
    swap_soft_space(vm, file, false);
    return true;
}

static Object *code_to_exec(Vm *vm, Object *given)
{
    if (is_exact(given, TYPE_CODE))
        return retain(vm, given);
    if (!is_string(vm, given))
        return raise_error(vm, TYPE_TYPE_ERROR, "exec: arg 1 must be a string, file, or code object");
    Source source = {.first_line = 1, .mode = UNIT_SCRIPT, .futures = vm->futures, .dynamic = true};
    source.text = text_utf8(vm, given, &source.length);
    return compile_source(vm, &source, "<string>");
}

INSTRUCTION(exec)
{
    Object *given[] = {peek(frame, 3), peek(frame, 2), peek(frame, 1)};
    int64_t packed = is_tuple(given[0]) && is_none(given[1]) ? sequence_length(given[0]) : 0;
    for (int64_t index = packed; (packed == 2 || packed == 3) && index-- > 0;)
        given[index] = sequence_items(peek(frame, 3))[index];
    if (!is_none(given[1]) && !is_dict(given[1]))
        return raise_error(vm, TYPE_TYPE_ERROR, "exec: arg 2 must be a dictionary or None");
    Object *globals = is_none(given[1]) ? frame->globals : given[1];
    Object *locals = is_none(given[2]) ? globals : given[2];
    HELD(namespace, is_none(given[1]) && is_none(given[2]) ? current_locals(vm) : retain(vm, locals));
    HELD(code, namespace ? code_to_exec(vm, given[0]) : NULL);
    HELD(result, code ? run_code(vm, code, globals, namespace) : NULL);
    drop(vm, frame, 3);
    return result != NULL;
}
