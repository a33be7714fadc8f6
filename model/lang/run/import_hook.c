/* An `import` statement calls the program's own __import__, with arguments that are read from its instructions. */
#include "lang/run/instructions.h"

#include "objects/class/class.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

/* Each name is fetched by one instruction and stored by the next. */
static Object *names_wanted(Vm *vm, const Frame *frame)
{
    HELD(names, list_new(vm, 0));
    for (const Instruction *next = frame->next; opcode_of(*next) == OP_IMPORT_FROM; next += 2)
        list_append(vm, names, name_at(frame, argument_of(*next)));
    if (opcode_of(*frame->next) == OP_IMPORT_ALL)
        list_append(vm, names, vm->world->characters['*']);
    return sequence_length(names) ? tuple_from_iterable(vm, names) : none(vm);
}

/* For `import a.b.c as name`, after the hook has given `a`. */
static Object *descend(Vm *vm, Object *package, const char *dotted)
{
    HELD(module, retain(vm, package));
    for (const char *dot = strchr(dotted, '.'); dot && module; dot = strchr(dot + 1, '.')) {
        HELD(name, name_from_utf8(vm, dot + 1, strcspn(dot + 1, ".")));
        replace(vm, &module, object_find_attribute(vm, module, name));
        if (!module && !vm->exception)
            unsupported(vm->heap, "a submodule that the program's __import__ has left out");
    }
    return take(&module);
}

static Object *call_hook(Vm *vm, Frame *frame, Object *hook, Object *written)
{
    if (!vm->rules->imports_are_absolute)
        unsupported(vm->heap, "an __import__ of the program's own on this release");
    const char *dotted = text_utf8_kept(vm, written, NULL);
    size_t dots = strspn(dotted, ".");
    HELD(name, name_new(vm, dotted + dots));
    HELD(wanted, names_wanted(vm, frame));
    HELD(level, int_new(vm, (int64_t)dots));
    Object *locals = frame->code->is_function ? vm->world->none : frame->namespace;
    HELD(module, call_object(vm, hook, POSITIONAL(name, frame->globals, locals, wanted, level)));
    if (!module || !is_none(wanted))
        return take(&module);
    if (opcode_of(*frame->next) != OP_POP)
        return descend(vm, module, dotted);
    frame->next += 2; /* `import a.b` goes on to import the package, which the hook has given already */
    return take(&module);
}

Object *import_through_builtins(Vm *vm, Frame *frame, Object *name)
{
    HELD(key, name_new(vm, "__import__"));
    HELD(hook, find_builtin(vm, frame, key));
    if (!hook)
        return vm->exception ? NULL : raise_error(vm, TYPE_IMPORT_ERROR, "__import__ not found");
    bool is_original = hook == dict_get_name(vm, vm->world->builtins, key);
    return is_original ? vm->world->import(vm, name) : call_hook(vm, frame, hook, name);
}
