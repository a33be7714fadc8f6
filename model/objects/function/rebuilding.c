/* Functions that a program puts together from a code object. */
#include "objects/function/function.h"

#include "objects/core/argument.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <inttypes.h>

enum { CODE, GLOBALS, NAME, DEFAULTS, CLOSURE, KEYWORD_DEFAULTS };

static int64_t cell_count(Object *closure)
{
    return is_absent(closure) ? 0 : sequence_length(closure);
}

/* The body of a module or a class keeps its names in a namespace, which a function's frame lacks. */
static void refuse_unless_function(Vm *vm, const Code *code)
{
    if (!code->is_function || code->library)
        unsupported(vm->heap, "a function made from the code of a module, a class or the library");
}

static bool check_closure(Vm *vm, const Code *code, Object *closure)
{
    if (is_absent(closure) && code->free_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "arg 5 (closure) must be tuple");
    if (!is_absent(closure) && !is_tuple(closure))
        return raise_error(vm, TYPE_TYPE_ERROR, "arg 5 (closure) must be None or tuple");
    if (cell_count(closure) != code->free_count)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s requires closure of length %d, not %" PRId64,
                           text_utf8(vm, code->name, NULL), code->free_count, cell_count(closure));
    charge(vm->heap, code->free_count);
    for (int32_t index = 0; index < code->free_count; index++)
        if (!is_exact(sequence_items(closure)[index], TYPE_CELL))
            return raise_error(vm, TYPE_TYPE_ERROR, "arg 5 (closure) expected cell, found %s",
                               type_name_of(sequence_items(closure)[index]));
    return true;
}

static bool check_parts(Vm *vm, Object *const *parts)
{
    bool named = vm->rules->argument_errors_name_parameters;
    if (!is_exact(parts[CODE], TYPE_CODE))
        return raise_argument_type(vm, "function", named ? "'code'" : "1", "code", parts[CODE]);
    if (!is_dict(parts[GLOBALS]))
        return raise_argument_type(vm, "function", named ? "'globals'" : "2", "dict", parts[GLOBALS]);
    if (!is_absent(parts[NAME]) && parts[NAME]->kind != native_kind(vm))
        return raise_error(vm, TYPE_TYPE_ERROR, "arg 3 (name) must be None or string");
    if (!is_absent(parts[DEFAULTS]) && !is_tuple(parts[DEFAULTS]))
        return raise_error(vm, TYPE_TYPE_ERROR, "arg 4 (defaults) must be None or tuple");
    if (!is_absent(parts[KEYWORD_DEFAULTS]) && !is_dict(parts[KEYWORD_DEFAULTS]))
        return raise_error(vm, TYPE_TYPE_ERROR, "arg 6 (kwdefaults) must be None or dict");
    return check_closure(vm, as_code(parts[CODE]), parts[CLOSURE]);
}

static Object *retain_given(Vm *vm, Object *part)
{
    return is_absent(part) ? NULL : retain(vm, part);
}

Object *function_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    Object *parts[MOST_PARAMETERS] = {0};
    const char *signature = vm->rules->function_takes_keyword_defaults
                                ? "code globals name? argdefs? closure? kwdefaults?"
                                : "code globals name? argdefs? closure?";
    if (!bind_parsed(vm, "function", signature, call, parts) || !check_parts(vm, parts))
        return NULL;
    refuse_unless_function(vm, as_code(parts[CODE]));
    note_globals_given(vm, parts[GLOBALS]);
    Function *function = as_function(function_new(vm, as_code(parts[CODE]), parts[GLOBALS]));
    if (!is_absent(parts[NAME]))
        replace(vm, &function->name, retain(vm, parts[NAME]));
    function->defaults = retain_given(vm, parts[DEFAULTS]);
    function->closure = retain_given(vm, parts[CLOSURE]);
    function->keyword_defaults = retain_given(vm, parts[KEYWORD_DEFAULTS]);
    return &function->object;
}

bool function_set_code(Vm *vm, Object *self, Object *value)
{
    Function *function = as_function(self);
    if (!value || !is_exact(value, TYPE_CODE))
        return raise_error(vm, TYPE_TYPE_ERROR, "__code__ must be set to a code object");
    if (as_code(value)->free_count != cell_count(function->closure))
        return raise_error(vm, TYPE_VALUE_ERROR, "%s() requires a code object with %" PRId64 " free vars, not %d",
                           text_utf8(vm, function->name, NULL), cell_count(function->closure),
                           as_code(value)->free_count);
    refuse_unless_function(vm, as_code(value));
    refuse_unless_function(vm, function->code);
    replace(vm, (Object **)&function->code, retain(vm, value));
    return true;
}
