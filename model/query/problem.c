/* Refusals and Python exceptions, as the caller sees them. */
#include "lang/run/run.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/number/number.h"
#include "objects/text/text.h"
#include "query/machine.h"

#include <stdio.h>
#include <string.h>
#include <unistr.h>

static bool problem_vset(Problem *problem, ProblemCode code, const char *format, va_list arguments)
{
    problem->code = code;
    vsnprintf(problem->detail, sizeof problem->detail, format, arguments);
    /* The cut may have fallen inside a character. */
    const uint8_t *invalid = u8_check((const uint8_t *)problem->detail, strlen(problem->detail));
    if (invalid)
        problem->detail[(const char *)invalid - problem->detail] = '\0';
    return false;
}

bool problem_set(Problem *problem, ProblemCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problem_vset(problem, code, format, arguments);
    va_end(arguments);
    return false;
}

bool bad_parameter(Machine *machine, const char *parameter, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problem_vset(&machine->problem, PROBLEM_BAD_REQUEST, format, arguments);
    va_end(arguments);
    working_on(machine, parameter);
    return false;
}

void problem_from_refusal(Problem *problem, const Refusal *refusal)
{
    static const struct {
        const char *limit, *hint;
        ProblemCode code; /* of what is no limit */
    } kinds[] = {
        [REFUSED_UNSUPPORTED] = {NULL, "Real CPython has this, and pymemd does not model it.", PROBLEM_UNSUPPORTED},
        [REFUSED_HOST] = {.code = PROBLEM_HOST_MEMORY},
        [REFUSED_INTERRUPTED] = {.code = PROBLEM_INTERRUPTED},
        [REFUSED_STEPS] = {"steps", "Try fewer iterations, or /growth and /estimate for large counts."},
        [REFUSED_MEMORY] = {"memory", "/growth and /estimate size large containers without building them."},
        [REFUSED_OUTPUT] = {"output", "Print less."},
        [REFUSED_ANSWER] = {"answer", "Use shorter names and messages, or leave out `trace` and `heap`."},
        [REFUSED_NESTING] = {"nesting", NULL},
        [REFUSED_STACK] = {"stack", NULL},
        [REFUSED_SIZE] = {"address_space", NULL},
    };
    ProblemCode code = kinds[refusal->kind].limit ? PROBLEM_LIMIT_EXCEEDED : kinds[refusal->kind].code;
    problem_set(problem, code, "%s", refusal->text);
    problem->limit = kinds[refusal->kind].limit;
    problem->hint = kinds[refusal->kind].hint;
    problem->line = refusal->line;
}

/* Takes `text`. Gives `otherwise`, and clears any exception, unless it is a string. */
static Chars keep_text(Machine *machine, Object *text, const char *otherwise)
{
    Vm *vm = machine->vm;
    HELD(held, text);
    if (!text || !is_string(vm, text)) {
        replace(vm, &vm->exception, NULL);
        return (Chars){otherwise, strlen(otherwise)};
    }
    size_t length;
    const char *utf8 = text_utf8(vm, text, &length);
    return keep_chars(machine, utf8, length);
}

const char *keep_type_name(Machine *machine, Object *object)
{
    const char *name = type_name_of(object), *dot = strrchr(name, '.');
    if (object->type->id == TYPE_CLASS)
        return keep_string(machine, name);
    return dot ? dot + 1 : name;
}

/* 2.x can raise an old-style instance, whose type is not its class. */
static const char *keep_exception_name(Machine *machine, Object *exception)
{
    Vm *vm = machine->vm;
    if (is_exception(exception))
        return keep_type_name(machine, exception);
    HELD(class, object_get_named(vm, exception, "__class__"));
    return keep_text(machine, class ? object_get_named(vm, class, "__name__") : NULL, "instance").data;
}

/* 0 unless it is a positive int. */
static int position_attribute(Vm *vm, Object *exception, const char *name)
{
    HELD(value, object_get_named(vm, exception, name));
    replace(vm, &vm->exception, NULL);
    return value && is_plain_int(value) ? (int)larger(0, smaller(int_value(value), INT32_MAX)) : 0;
}

/* One that the program raised, by exec or by hand, has a line of the program in its traceback. */
static bool stopped_compilation(Vm *vm, Object *exception)
{
    return is_a(vm, exception, TYPE_SYNTAX_ERROR) && exception_line(exception) == 0;
}

Uncaught describe_exception(Machine *machine, Object *exception)
{
    Vm *vm = machine->vm;
    Uncaught uncaught = {.type = keep_exception_name(machine, exception), .line = exception_line(exception)};
    if (stopped_compilation(vm, exception)) {
        uncaught.message = keep_text(machine, object_get_named(vm, exception, "msg"), "invalid syntax");
        uncaught.line = vm->rejected_line;
        uncaught.column = position_attribute(vm, exception, "offset");
        return uncaught;
    }
    /* The interpreter calls __str__ once, for the traceback, so what this call prints is not the program's. */
    size_t printed = vm->output.length;
    uncaught.message = keep_text(machine, object_str(vm, exception), "<exception str() failed>");
    buffer_truncate(&vm->output, printed);
    return uncaught;
}

bool fail_with_exception(Machine *machine, const char *parameter)
{
    Vm *vm = machine->vm;
    HELD(exception, take(&vm->exception));
    Uncaught uncaught = describe_exception(machine, exception);
    Problem *problem = &machine->problem;
    problem_set(problem, stopped_compilation(vm, exception) ? PROBLEM_SYNTAX_ERROR : PROBLEM_PYTHON_ERROR, "%s%s%s",
                uncaught.type, uncaught.message.length ? ": " : "", uncaught.message.data);
    problem->exception = uncaught.type;
    problem->parameter = parameter;
    problem->line = uncaught.line;
    problem->column = uncaught.column;
    if (strcmp(parameter, "setup") == 0)
        return false;
    if (is_exact(exception, TYPE_NAME_ERROR))
        problem->hint = "Imports and definitions go in `setup`, as in setup=import sys.";
    else if (problem->code == PROBLEM_SYNTAX_ERROR)
        problem->hint = "This must be one expression; statements go in `setup`.";
    return false;
}
