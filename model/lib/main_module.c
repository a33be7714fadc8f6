/* The names that __main__ starts with. They count in the length, order and size of globals(). */
#include "lib/world.h"
#include "objects/io/disk/disk.h"
#include "objects/library/placeholder.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

#include <string.h>

static void define_placeholder(Vm *vm, Object *globals, const char *name)
{
    dict_define(vm, globals, name, placeholder_new_measurable(vm, text_printf(vm, "the value of %s", name)));
}

Object *main_globals_new(Vm *vm)
{
    Object *globals = dict_new(vm);
    dict_define(vm, globals, "__name__",
                vm->rules->main_name_is_interned ? name_new(vm, "__main__") : text_new(vm, "__main__"));
    dict_define(vm, globals, "__doc__", none(vm));
    dict_define(vm, globals, "__package__", none(vm));
    if (vm->rules->main_has_spec) {
        define_placeholder(vm, globals, "__loader__");
        dict_define(vm, globals, "__spec__", none(vm));
    }
    if (vm->rules->main_has_annotations) /* each heap has its own, in this place */
        dict_define(vm, globals, "__annotations__", none(vm));
    define_placeholder(vm, globals, "__builtins__");
    return globals;
}

void vm_start(Vm *vm)
{
    vm->globals = dict_copy(vm, vm->world->library->main_globals);
    if (vm->rules->main_has_annotations)
        dict_define(vm, vm->globals, "__annotations__", dict_new(vm));
}

/* A program that only passes over __file__, as among its globals, needs no file and no caveat. */
static void define_file(Vm *vm, const char *text, size_t length)
{
    static const char name[] = "<script>";
    charge_bytes(vm->heap, length);
    if (!strstr(text, "__file__") || vm->profile->platform.windows || disk_give(vm, name, text, length)) {
        define_placeholder(vm, vm->globals, "__file__");
        return;
    }
    note_machine(vm, "The script's __file__ is made up. A real one has another name, and may be an absolute path.");
    dict_define(vm, vm->globals, "__file__", text_new(vm, name));
}

void vm_start_script(Vm *vm, const char *text, size_t length)
{
    define_file(vm, text, length);
    if (vm->rules->scripts_have_cached)
        dict_define(vm, vm->globals, "__cached__", none(vm));
}
