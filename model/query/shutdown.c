#include "query/shutdown.h"
#include "lang/run/run.h"
#include "objects/class/class.h"
#include "objects/class/lifetime.h"
#include "objects/function/module.h"
#include "objects/function/stream.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

/* Borrowed, or NULL. */
static Object *imported(Vm *vm, const char *name)
{
    if (!vm->modules)
        return NULL;
    HELD(key, name_new(vm, name));
    return dict_get_name(vm, vm->modules, key);
}

static void let_module_finish(Vm *vm, const char *name, const char *function)
{
    Object *module = imported(vm, name);
    HELD(result, module ? call_method(vm, module, function, NO_ARGUMENTS) : NULL);
    if (module && !result)
        error_report_ignored(vm, module, "finalizing");
}

/* The objects whose death may run code. Anything with a finalizer or a callback is known to the collector. */
static int64_t count_finalizers(Vm *vm)
{
    int64_t count = 0;
    for (int generation = 0; generation < GENERATION_COUNT; generation++) {
        CollectorLink *ring = &collector_of(vm)->generations[generation].objects;
        for (CollectorLink *link = ring->next; link != ring; link = link->next) {
            const Object *object = (const Object *)(link + 1);
            charge(vm->heap, 1);
            count += object->type->slots.finalize || (object->flags & FLAG_WEAKLY_HELD && !is_type(object));
        }
    }
    return count;
}

static bool is_private_name(const Object *name)
{
    return text_length(name) > 0 && text_at(name, 0) == '_' && (text_length(name) == 1 || text_at(name, 1) != '_');
}

/* _PyModule_Clear: names with one leading underscore become None first, and then the rest. */
static void blank_globals(Vm *vm, Object *globals)
{
    for (int pass = 0; pass < 2; pass++) {
        Object *name;
        for (int64_t position = 0; dict_next(globals, &position, &name, NULL);) {
            charge(vm->heap, 1);
            HELD(held, retain(vm, name));
            if (name->kind == native_kind(vm) && (pass || is_private_name(name)) && !text_is(name, "__builtins__") &&
                !dict_set(vm, globals, name, vm->world->none))
                error_report_ignored(vm, name, "finalizing");
        }
    }
}

/* The program's own modules go the way of __main__. */
static void drop_own_modules(Vm *vm)
{
    Object *name, *module;
    for (int64_t position = 0; vm->modules && dict_next(vm->modules, &position, &name, &module);) {
        charge(vm->heap, 1);
        if (!is_exact(module, TYPE_MODULE) || !as_module(module)->is_own)
            continue;
        HELD(key, retain(vm, name));
        HELD(globals, retain(vm, as_module(module)->dict));
        if (vm->rules->exit_clears_globals_first)
            blank_globals(vm, globals);
        if (!dict_set(vm, vm->modules, key, vm->world->none))
            error_report_ignored(vm, key, "finalizing");
    }
}

/* A function refers to its globals, so they are a cycle, and finalizers run with every name still in place. */
static void drop_globals(Vm *vm)
{
    Object *main = imported(vm, "__main__");
    Object *empty = dict_new(vm);
    if (main && is_exact(main, TYPE_MODULE))
        replace(vm, &as_module(main)->dict, retain(vm, empty));
    replace(vm, &vm->globals, empty);
    collector_collect(vm, GENERATION_COUNT - 1);
}

static bool has_several_lines(const Buffer *output, size_t start)
{
    const char *text = buffer_string(output), *newline = memchr(text + start, '\n', output->length - start);
    return newline && newline + 1 < text + output->length;
}

void shut_down(Vm *vm)
{
    let_module_finish(vm, "_scheduler", "join_all");
    let_module_finish(vm, "atexit", "_run_exitfuncs");
    flush_replaced_streams(vm, true);
    int64_t finalizers = count_finalizers(vm);
    if (finalizers == 0)
        return;
    size_t printed = vm->output.length;
    if (!collector_of(vm)->disabled || vm->rules->exit_clears_globals_first)
        collector_collect(vm, GENERATION_COUNT - 1);
    replace(vm, &vm->last_shown, NULL);
    replace(vm, &vm->last_error, NULL);
    restore_standard_streams(vm);
    if (vm->rules->exit_clears_globals_first)
        blank_globals(vm, vm->globals);
    drop_own_modules(vm);
    if (!vm->rules->exit_clears_globals_first)
        drop_globals(vm);
    run_finish_line(vm);
    if (finalizers > 1 && has_several_lines(&vm->output, printed))
        raise_caveat(vm->heap, "exit_order", "Several finalizers ran at exit, where their order is not promised.");
}
