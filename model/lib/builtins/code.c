/* Built-in functions that compile, run, import or end code. */
#include "lib/builtins/builtins.h"

#include "lang/run/run.h"
#include "objects/core/argument.h"
#include "objects/function/code.h"
#include "objects/function/function.h"
#include "objects/function/module.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/exported.h"
#include "objects/text/slots.h"
#include "objects/text/text.h"

#include <string.h>

static bool check_no_null(Vm *vm, Object *text)
{
    size_t length;
    const char *utf8 = text_utf8(vm, text, &length);
    charge_bytes(vm->heap, length);
    if (strlen(utf8) == length)
        return true;
    if (vm->rules->errors_speak_of_unicode)
        return raise_error(vm, TYPE_TYPE_ERROR, "expected string without null bytes");
    return raise_error(vm, vm->rules->null_in_source_is_syntax_error ? TYPE_SYNTAX_ERROR : TYPE_VALUE_ERROR,
                       "source code string cannot contain null bytes");
}

static Object *source_text(Vm *vm, Object *given, const char *function, const char *other_kind)
{
    if (is_str(given) || is_bytes(given) || exports_bytes(given)) {
        HELD(text, is_str(given) || is_bytes(given) ? retain(vm, given) : object_bytes(vm, given));
        return text && check_no_null(vm, text) ? take(&text) : NULL;
    }
    return raise_error(vm, TYPE_TYPE_ERROR, "%s() arg 1 must be a string%s or %s object", function,
                       vm->rules->errors_speak_of_unicode ? "" : ", bytes", other_kind);
}

static void read_source(Vm *vm, Object *text, UnitMode mode, Source *source)
{
    *source = (Source){.first_line = 1, .mode = mode, .futures = vm->futures, .dynamic = true};
    source->library = in_library(vm);
    source->entrance = vm->stand_ins.inside.entrance;
    source->text = text_utf8_kept(vm, text, &source->length);
}

static bool check_namespaces(Vm *vm, UnitMode mode, Object *globals, Object *locals)
{
    if (mode == UNIT_SCRIPT && !is_absent(globals) && !is_dict(globals))
        return raise_error(vm, TYPE_TYPE_ERROR, "exec() globals must be a dict%s, not %s",
                           vm->rules->other_kinds_of_globals, type_name_of(globals));
    if (mode == UNIT_SCRIPT && !is_absent(locals) && !locals->type->slots.get_item)
        return raise_error(vm, TYPE_TYPE_ERROR, "locals must be a mapping or None, not %s", type_name_of(locals));
    if (!is_absent(locals) && !locals->type->slots.get_item)
        return raise_error(vm, TYPE_TYPE_ERROR, "locals must be a mapping");
    if (is_absent(globals) || is_dict(globals))
        return true;
    bool is_mapping = globals->type->slots.get_item;
    return raise_error(vm, TYPE_TYPE_ERROR, "globals must be a %sdict%s%s", is_mapping ? "real " : "",
                       vm->rules->other_kinds_of_globals, is_mapping ? "; try eval(expr, {}, mapping)" : "");
}

static bool fits_closure(const Code *code, Object *closure)
{
    if (!closure || !is_exact(closure, TYPE_TUPLE) || sequence_length(closure) != code->free_count)
        return false;
    for (int32_t index = 0; index < code->free_count; index++)
        if (!is_exact(sequence_items(closure)[index], TYPE_CELL))
            return false;
    return true;
}

static Object *run_function_code(Vm *vm, Code *code, UnitMode mode, Object *globals, Object *closure)
{
    if (code->library)
        unsupported(vm->heap, "running the code of a library function");
    if (code->free_count && (mode == UNIT_EVAL || !vm->rules->exec_takes_closure))
        return raise_error(vm, TYPE_TYPE_ERROR, "code object passed to %s() may not contain free variables",
                           mode == UNIT_EVAL ? "eval" : "exec");
    charge(vm->heap, code->free_count);
    if (code->free_count && !fits_closure(code, closure))
        return raise_error(vm, TYPE_TYPE_ERROR, "code object requires a closure of exactly length %d",
                           code->free_count);
    HELD(function, function_new(vm, code, globals));
    as_function(function)->closure = retain_optional(vm, closure);
    return call_object(vm, function, NO_ARGUMENTS);
}

static Object *run_text_or_code(Vm *vm, Object *program, const char *function, UnitMode mode, Object *globals,
                                Object *locals)
{
    if (is_exact(program, TYPE_CODE))
        return run_code(vm, program, globals, locals);
    HELD(text, source_text(vm, program, function, "code"));
    if (!text)
        return NULL;
    Source source;
    read_source(vm, text, mode, &source);
    size_t indent = mode == UNIT_EVAL ? strspn(source.text, " \t") : 0;
    source.text += indent;
    source.length -= indent;
    return run_unit(vm, &source, globals, locals);
}

/* Through a proxy, since the dict of builtins is shared and must not be written to. */
static bool add_builtins(Vm *vm, Object *globals)
{
    Object *name = special_name(vm, SPECIAL_builtins);
    note_globals_given(vm, globals);
    if (dict_get_name(vm, globals, name))
        return true;
    HELD(builtins, mapping_proxy_new(vm, vm->world->builtins));
    return dict_set(vm, globals, name, builtins);
}

static Object *evaluate(Vm *vm, const char *function, UnitMode mode, const Call *call)
{
    enum { PROGRAM, GLOBALS, LOCALS, CLOSURE, PARAMETER_COUNT };
    Object *given[PARAMETER_COUNT] = {0};
    const char *signature = vm->rules->eval_takes_keywords ? "source / globals? locals?" : "source globals? locals? /";
    if (mode == UNIT_SCRIPT && vm->rules->exec_takes_closure)
        signature = vm->rules->eval_takes_keywords ? "source / globals? locals? * closure?"
                                                   : "source globals? locals? / * closure?";
    if (!bind_arguments(vm, function, signature, call, given) ||
        !check_namespaces(vm, mode, given[GLOBALS], given[LOCALS]))
        return NULL;
    bool own_globals = !is_absent(given[GLOBALS]);
    Object *globals = own_globals ? given[GLOBALS] : current_globals(vm);
    HELD(locals, !is_absent(given[LOCALS]) ? retain(vm, given[LOCALS])
                 : own_globals             ? retain(vm, globals)
                                           : current_locals(vm));
    if (!locals || (own_globals && !add_builtins(vm, globals)))
        return NULL;
    Code *code = is_exact(given[PROGRAM], TYPE_CODE) ? as_code(given[PROGRAM]) : NULL;
    Object *closure = is_absent(given[CLOSURE]) ? NULL : given[CLOSURE];
    if (closure && !(code && code->free_count))
        return raise_error(vm, TYPE_TYPE_ERROR,
                           code ? "cannot use a closure with this code object"
                                : "closure can only be used when source is a code object");
    if (code && code->is_function)
        return run_function_code(vm, code, mode, globals, closure);
    return run_text_or_code(vm, given[PROGRAM], function, mode, globals, locals);
}

static Object *builtin_eval(Vm *vm, Object *self UNUSED, const Call *call)
{
    return evaluate(vm, "eval", UNIT_EVAL, call);
}

static Object *builtin_exec(Vm *vm, Object *self UNUSED, const Call *call)
{
    HELD(result, evaluate(vm, "exec", UNIT_SCRIPT, call));
    return none_if(vm, result != NULL);
}

static bool read_mode(Vm *vm, Object *name, UnitMode *mode)
{
    static const char *const names[] = {[UNIT_SCRIPT] = "exec", [UNIT_TYPED] = "single", [UNIT_EVAL] = "eval"};
    for (*mode = 0; *mode < COUNT_OF(names); ++*mode)
        if (text_is(name, names[*mode]))
            return true;
    return raise_error(vm, TYPE_VALUE_ERROR, "compile() mode must be 'exec', 'eval' or 'single'");
}

static bool is_int_equal_to(const Object *option, int64_t usual)
{
    return !option || (is_plain_int(option) && int_value(option) == usual);
}

static Object *builtin_compile(Vm *vm, Object *self UNUSED, const Call *call)
{
    enum { TEXT, FILENAME, MODE, FLAGS, DONT_INHERIT, OPTIMIZE };
    Object *const *given = call->values;
    if (!is_int_equal_to(given[FLAGS], 0) || !is_int_equal_to(given[OPTIMIZE], -1))
        unsupported(vm->heap, "compile() with flags or a level of optimization");
    if (given[FILENAME]->type->class && !is_text(given[FILENAME]))
        unsupported(vm->heap, "compile() with a filename that is no string");
    if (!is_str(given[FILENAME]) && !is_bytes(given[FILENAME]))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected str, bytes or os.PathLike object, not %s",
                           type_name_of(given[FILENAME]));
    if (!is_string(vm, given[MODE]))
        return raise_argument_type(vm, "compile", vm->rules->argument_errors_name_parameters ? "'mode'" : "3", "str",
                                   given[MODE]);
    UnitMode mode;
    HELD(text, read_mode(vm, given[MODE], &mode) ? source_text(vm, given[TEXT], "compile", "AST") : NULL);
    if (!text)
        return NULL;
    Source source;
    read_source(vm, text, mode, &source);
    if (!is_int_equal_to(given[DONT_INHERIT], 0))
        source.futures = 0;
    /* A code object only points to its filename. */
    vm_keep(vm, retain(vm, given[FILENAME]));
    return compile_source(vm, &source, text_utf8(vm, given[FILENAME], NULL));
}

/* The real module's own imports would go through the program's hook. */
static bool shows_inner_imports(Vm *vm, Object *name)
{
    HELD(key, name_new(vm, "__import__"));
    Object *edits = vm->standard.builtins ? as_module(vm->standard.builtins)->edits : NULL;
    if (!edits || !dict_get_name(vm, edits, key) || text_is(name, "sys") || dict_get_name(vm, vm->modules, name))
        return false;
    return names_of(vm->profile, OWNER_MODULE, text_utf8(vm, name, NULL));
}

static Object *builtin_import(Vm *vm, Object *self UNUSED, const Call *call)
{
    enum { NAME, GLOBALS, LOCALS, FROM_LIST, LEVEL };
    Object *const *given = call->values;
    if (given[NAME]->kind != native_kind(vm))
        return raise_error(vm, TYPE_TYPE_ERROR, "module name must be a string");
    int level = 0;
    if (!argument_to_int(vm, given[LEVEL], &level))
        return NULL;
    if (level > 0)
        unsupported(vm->heap, "a relative import");
    if (level < 0 && vm->rules->import_errors_quote_names)
        return raise_error(vm, TYPE_VALUE_ERROR, "level must be >= 0");
    if (!text_length(given[NAME]))
        return raise_error(vm, TYPE_VALUE_ERROR, "Empty module name");
    if (shows_inner_imports(vm, given[NAME]))
        unsupported(vm->heap, "loading a standard module while __import__ is replaced");
    Truth wants_last = given[FROM_LIST] ? object_truth(vm, given[FROM_LIST]) : TRUTH_NO;
    HELD(module, wants_last == TRUTH_ERROR ? NULL : vm->world->import(vm, given[NAME]));
    if (!module || wants_last)
        return take(&module);
    const char *dotted = text_utf8(vm, given[NAME], NULL);
    HELD(package, name_from_utf8(vm, dotted, strcspn(dotted, ".")));
    return vm->world->import(vm, package);
}

static Object *builtin_apply(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *keywords = call->values[2];
    if (keywords && !is_dict(keywords))
        return raise_error(vm, TYPE_TYPE_ERROR, "apply() arg 3 expected dictionary, found %s", type_name_of(keywords));
    HELD(positional, call->values[1] ? tuple_from_iterable(vm, call->values[1]) : tuple_new(vm, 0));
    return positional ? call_unpacked(vm, call->values[0], positional, keywords) : NULL;
}

static Object *builtin_exit(Vm *vm, Object *self UNUSED, const Call *call)
{
    return raise_with(vm, TYPE_SYSTEM_EXIT, call->values[0] ? call->values[0] : vm->world->none);
}

const Method code_builtins[] = {
    {"eval", builtin_eval, NULL},
    {"exec", builtin_exec, NULL},
    {"compile", builtin_compile, "source filename mode flags? dont_inherit? optimize?"},
    {"__import__", builtin_import, "name globals? locals? fromlist? level?"},
    {"reload", builtin_reload, "module /"},
    {"apply", builtin_apply, "function arguments? keywords? /"},
    {"exit", builtin_exit, "code?"},
    {"quit", builtin_exit, "code?"},
    {0},
};
