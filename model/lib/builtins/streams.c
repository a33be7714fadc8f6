/* Built-in functions that open a file, or read standard input. */
#include "lib/builtins/builtins.h"

#include "objects/function/module.h"
#include "objects/function/stream.h"
#include "objects/io/io.h"
#include "objects/mapping/dict.h"

static Object *stream_in_use(Vm *vm, StandardStream which, const char *name)
{
    HELD(file, system_setting(vm, name));
    if (vm->exception || (file && is_none(file)))
        unsupported(vm->heap, "input() without sys.%s", name);
    return file ? take(&file) : retain(vm, standard_stream(vm, which));
}

static bool show_prompt(Vm *vm, Object *prompt)
{
    HELD(output, stream_in_use(vm, STANDARD_OUTPUT, "stdout"));
    if (vm->soft_space && is_direct_stream(vm, output) && !stream_write(vm, output, vm->world->single_bytes[' ']))
        return false;
    HELD(text, prompt ? object_str(vm, prompt) : NULL);
    if (prompt && !(text && stream_write(vm, output, text)))
        return false;
    if (!vm->rules->open_gives_a_file && !stream_tell_to(vm, output, "flush", NO_ARGUMENTS))
        replace(vm, &vm->exception, NULL);
    return true;
}

static Object *read_input(Vm *vm, UNUSED Object *self, const Call *call)
{
    HELD(input, stream_in_use(vm, STANDARD_INPUT, "stdin"));
    HELD(line, show_prompt(vm, call->values[0]) ? call_method(vm, input, "readline", NO_ARGUMENTS) : NULL);
    if (!line)
        return NULL;
    if (!is_str(line) && !is_bytes(line))
        return raise_error(vm, TYPE_TYPE_ERROR, "object.readline() returned non-string");
    int64_t length = text_length(line);
    if (!length)
        return raise_error(vm, TYPE_EOF_ERROR, "EOF when reading a line");
    return text_slice(vm, line, 0, length - (text_at(line, length - 1) == '\n'));
}

static Object *evaluate_input(Vm *vm, Object *self, const Call *call)
{
    HELD(line, read_input(vm, self, call));
    HELD(name, name_new(vm, "eval"));
    return line ? call_object(vm, dict_get_name(vm, vm->world->builtins, name), POSITIONAL(line)) : NULL;
}

static Object *open_file(Vm *vm, UNUSED Object *self, const Call *call)
{
    return call_object(vm, &builtin_type(vm, TYPE_OLD_FILE)->object, call);
}

const Method stream_builtins[] = {{"input", read_input, "prompt? /"}, {0}};
const Method old_stream_builtins[] = {
    {"open", open_file}, {"raw_input", read_input, "prompt? /"}, {"input", evaluate_input, "prompt? /"}, {0}};
