#include "objects/report/warning.h"

#include "objects/function/frame.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/report/columns.h"
#include "objects/text/text.h"

static bool warn_through_module(Vm *vm, Object *module, TypeId category, const char *message, const char *filename,
                                int number)
{
    HELD(text, text_new(vm, message));
    HELD(file, text_new(vm, filename));
    HELD(line, int_new(vm, number));
    HELD(result,
         call_method(vm, module, "warn_explicit", POSITIONAL(text, &builtin_type(vm, category)->object, file, line)));
    return result != NULL;
}

bool warn_at(Vm *vm, TypeId category, const char *message, const char *filename, const SourceText *source, int line)
{
    HELD(name, name_new(vm, "warnings"));
    HELD(module, retain_optional(vm, vm->modules ? dict_get(vm, vm->modules, name) : NULL));
    if (module)
        return warn_through_module(vm, module, category, message, filename, source_text_number(source, line));
    if (category == TYPE_DEPRECATION_WARNING)
        return true;
    SCRATCH(text, vm->heap);
    buffer_printf(&text, "%s:%d: %s: %s\n", filename, source_text_number(source, line),
                  builtin_type(vm, category)->name, message);
    SourceLine shown = line_stripped(source_text_line(vm->heap, source && source->is_file ? source : NULL, line));
    if (shown.length)
        buffer_printf(&text, "  %.*s\n", (int)shown.length, shown.start);
    vm_write(vm, true, text.data, text.length);
    return true;
}

bool warn_of_object(Vm *vm, TypeId category, const char *message)
{
    const Frame *frame = vm->frame;
    while (frame && frame->code->library)
        frame = frame->caller;
    size_t written = vm->error_output.length;
    bool passed = frame
                      ? warn_at(vm, category, message, frame->code->filename, frame->code->source, frame_line(frame))
                      : warn_at(vm, category, message, vm->rules->file_of_no_frame, NULL, vm->rules->line_of_no_frame);
    SCRATCH(advice, vm->heap);
    buffer_printf(&advice, "%s: Enable tracemalloc to get the object allocation traceback\n",
                  builtin_type(vm, category)->name);
    if (frame && vm->error_output.length > written)
        vm_write(vm, true, advice.data, advice.length);
    return passed;
}
