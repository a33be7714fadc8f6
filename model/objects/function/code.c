#include "objects/function/code.h"

#include "objects/function/fields.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

#include <string.h>

static void code_clear(Vm *vm, Object *self)
{
    Code *code = as_code(self);
    Object **held[] = {&code->constants, &code->names, &code->variable_names, &code->name, &code->qualified_name};
    trace_compiling(vm, 1);
    for (size_t index = 0; index < COUNT_OF(held); index++)
        replace(vm, held[index], NULL);
    trace_compiling(vm, -1);
    storage_free(vm->heap, &code->spare_frame);
    host_free(vm->heap, code->instructions);
    host_free(vm->heap, code->positions);
    host_free(vm->heap, code->marks);
    source_text_release(vm->heap, code->source);
    host_free(vm->heap, code->filename);
    host_free(vm->heap, code->constant_is_late);
    host_free(vm->heap, code->variable_kinds);
    host_free(vm->heap, code->runs);
    host_free(vm->heap, code->borrowed_loads);
}

static void code_traverse(Object *self, Visitor *visitor)
{
    Code *code = as_code(self);
    Object *held[] = {code->constants, code->names, code->variable_names, code->name, code->qualified_name};
    for (size_t index = 0; index < COUNT_OF(held); index++)
        visit(visitor, held[index]);
}

const char *code_shown_filename(Vm *vm, const Code *code)
{
    if (code->library)
        unsupported(vm->heap, "the name of a standard module's file");
    if (code->source->is_typed && vm->rules->prompt_keeps_source)
        raise_caveat(vm->heap, "installation", "The prompt numbers the name of each input, in a way of its own.");
    return code->filename;
}

static Object *code_repr(Vm *vm, Object *self)
{
    Code *code = as_code(self);
    return text_printf(vm, "<code object %s at %#llx, file \"%s\", line %d>", text_utf8(vm, code->name, NULL),
                       shown_address(vm, self), code->filename, source_text_number(code->source, code->first_line));
}

static Object *variables_of_kind(Vm *vm, const Code *code, VariableKind kind)
{
    SCRATCH(found, vm->heap);
    charge(vm->heap, code->variable_count);
    for (int32_t place = 0; place < code->variable_count; place++)
        if (code->variable_kinds[place] == kind || (kind == VARIABLE_LOCAL && place < code_parameter_count(code)))
            *BUFFER_PUSH(&found, Object *) = sequence_items(code->variable_names)[place];
    return tuple_from_items(vm, BUFFER_ITEMS(&found, Object *), (int64_t)BUFFER_COUNT(&found, Object *));
}

static Object *get_local_names(Vm *vm, Object *self)
{
    return variables_of_kind(vm, as_code(self), VARIABLE_LOCAL);
}

static Object *get_cell_names(Vm *vm, Object *self)
{
    return variables_of_kind(vm, as_code(self), VARIABLE_CELL);
}

static Object *get_free_names(Vm *vm, Object *self)
{
    return variables_of_kind(vm, as_code(self), VARIABLE_FREE);
}

static Object *get_positional_count(Vm *vm, Object *self)
{
    return int_new(vm, as_code(self)->positional_count);
}

static Object *get_positional_only_count(Vm *vm, Object *self)
{
    return int_new(vm, as_code(self)->positional_only_count);
}

static Object *get_keyword_only_count(Vm *vm, Object *self)
{
    return int_new(vm, as_code(self)->keyword_only_count);
}

static Object *get_local_count(Vm *vm, Object *self)
{
    HELD(names, get_local_names(vm, self));
    return int_new(vm, sequence_length(names));
}

static Object *get_first_line(Vm *vm, Object *self)
{
    return int_new(vm, source_text_number(as_code(self)->source, as_code(self)->first_line));
}

static Object *get_filename(Vm *vm, Object *self)
{
    return text_new(vm, code_shown_filename(vm, as_code(self)));
}

static void note_listed(Vm *vm)
{
    raise_caveat(
        vm->heap, "constant_table",
        "These are the code's own objects, but CPython may list them in another order, or beside unused ones.");
}

/* Whether CPython has an instruction for this value, which then needs no entry. */
static bool is_in_instruction(const Vm *vm, const Object *constant)
{
    enum { LARGEST_IMMEDIATE = 255 };
    bool is_small = is_exact(constant, TYPE_INT) && is_plain_int(constant);
    if (is_small && int_value(constant) >= 0 && int_value(constant) <= LARGEST_IMMEDIATE)
        return vm->rules->instructions_hold_constants;
    return vm->rules->instructions_hold_singletons &&
           (is_none(constant) || is_exact(constant, TYPE_BOOL) || constant == vm->world->empty_str ||
            (is_small && int_value(constant) == -1));
}

static void list_constants(Vm *vm, const Code *code, bool late, Buffer *listed)
{
    for (int64_t index = 0; index < sequence_length(code->constants); index++) {
        Object *constant = sequence_items(code->constants)[index];
        if (code->constant_is_late[index] != late || (index && is_in_instruction(vm, constant)))
            continue;
        *BUFFER_PUSH(listed, Object *) = constant;
        if (is_exact(constant, TYPE_CODE) && vm->rules->qualified_name_is_constant)
            *BUFFER_PUSH(listed, Object *) = as_code(constant)->qualified_name;
    }
}

static Object *get_constants(Vm *vm, Object *self)
{
    const Code *code = as_code(self);
    note_listed(vm);
    charge(vm->heap, sequence_length(code->constants));
    SCRATCH(listed, vm->heap);
    list_constants(vm, code, false, &listed);
    list_constants(vm, code, true, &listed);
    if (!listed.length && vm->rules->instructions_hold_constants && code->is_function)
        *BUFFER_PUSH(&listed, Object *) = vm->world->none;
    int64_t count = (int64_t)BUFFER_COUNT(&listed, Object *);
    if (count == sequence_length(code->constants) &&
        (!count || memcmp(listed.data, sequence_items(code->constants), listed.length) == 0))
        return retain(vm, code->constants);
    return tuple_from_items(vm, BUFFER_ITEMS(&listed, Object *), count);
}

static Object *get_names(Vm *vm, Object *self)
{
    note_listed(vm);
    return retain(vm, as_code(self)->names);
}

static void code_measure(Measure *measure, Object *self)
{
    if (measure->vm->rules->code_holds_instructions)
        measure_unmodelled(measure, self);
    else
        measure_struct(measure, LAYOUT_CODE);
}

FIELD_GETTER(get_name, Code, name)
FIELD_GETTER(get_qualified_name, Code, qualified_name)

static const Property properties[] = {
    {"co_name", get_name},
    {"co_qualname", get_qualified_name},
    {"co_consts", get_constants},
    {"co_names", get_names},
    {"co_varnames", get_local_names},
    {"co_cellvars", get_cell_names},
    {"co_freevars", get_free_names},
    {"co_argcount", get_positional_count},
    {"co_posonlyargcount", get_positional_only_count},
    {"co_kwonlyargcount", get_keyword_only_count},
    {"co_nlocals", get_local_count},
    {"co_firstlineno", get_first_line},
    {"co_filename", get_filename},
    {0},
};

const TypeSpec code_spec = {
    .name = "code",
    .layout = LAYOUT_CODE,
    .flags = TYPE_WEAKLY_REFERABLE,
    .slots = {.clear = code_clear, .traverse = code_traverse, .measure = code_measure, .repr = code_repr},
    .properties = properties,
};
