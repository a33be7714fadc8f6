#include "lib/builtins/builtins.h"

#include "objects/function/module.h"
#include "objects/function/stream.h"
#include "objects/text/text.h"

/* A NULL file is the original stdout. */
static bool write_object(Vm *vm, Object *file, Object *object)
{
    HELD(text, is_exact(object, TYPE_STR) ? retain(vm, object) : object_str(vm, object));
    return text && stream_write(vm, file, text);
}

static bool write_mark(Vm *vm, Object *file, Object *given, char usual)
{
    HELD(mark, is_absent(given) ? text_character(vm, native_kind(vm), (uint32_t)usual) : retain(vm, given));
    return write_object(vm, file, mark);
}

static bool check_mark(Vm *vm, Object *given, const char *name)
{
    if (is_absent(given) || is_string(vm, given))
        return true;
    if (vm->rules->errors_speak_of_unicode)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s must be None, str or unicode", name);
    return raise_error(vm, TYPE_TYPE_ERROR, "%s must be None or a string, not %s", name, type_name_of(given));
}

Object *builtin_print(Vm *vm, Object *self UNUSED, const Call *call)
{
    enum { SEPARATOR, END, DESTINATION, FLUSH, OPTION_COUNT };
    Object *options[OPTION_COUNT] = {0};
    const char *signature = vm->rules->print_takes_flush ? "sep? end? file? flush?" : "sep? end? file?";
    if (call->name_count > 0 && !bind_keywords(vm, "print", signature, call, options))
        return NULL;
    HELD(file, is_absent(options[DESTINATION]) ? system_setting(vm, "stdout") : retain(vm, options[DESTINATION]));
    if (vm->exception || (file && is_none(file)))
        return none_if(vm, file != NULL);
    if (!check_mark(vm, options[SEPARATOR], "sep") || !check_mark(vm, options[END], "end"))
        return NULL;

    for (size_t i = 0; i < call->count; i++)
        if ((i > 0 && !write_mark(vm, file, options[SEPARATOR], ' ')) || !write_object(vm, file, call->values[i]))
            return NULL;
    if (!write_mark(vm, file, options[END], '\n'))
        return NULL;

    Truth flushes = options[FLUSH] ? object_truth(vm, options[FLUSH]) : TRUTH_NO;
    if (flushes == TRUTH_YES && file)
        release(vm, call_method(vm, file, "flush", NO_ARGUMENTS));
    return none_if(vm, !vm->exception);
}
