/* `dis.dis`: an outline of a code object, under the release's opcode names. */
#include "lang/compile/opcode.h"
#include "lang/run/run.h"
#include "lib/library.h"
#include "objects/class/class.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

enum { LARGEST_INLINE_INT = 255 };

/* Borrowed. NULL if the instruction loads none. */
static Object *constant_of(const Code *code, Instruction instruction)
{
    bool loads = opcode_of(instruction) == OP_LOAD_CONSTANT || opcode_of(instruction) == OP_LOAD_FOLDED;
    return loads ? sequence_items(code->constants)[argument_of(instruction)] : NULL;
}

static bool returns_constant(const Vm *vm, const Code *code, int32_t position)
{
    return vm->rules->has_return_const && position >= 0 && constant_of(code, code->instructions[position]) &&
           opcode_of(code->instructions[position + 1]) == OP_RETURN;
}

/* NULL for an instruction that the outline leaves out. */
static const char *outline_name(const Vm *vm, const Code *code, int32_t position)
{
    Object *constant = constant_of(code, code->instructions[position]);
    if (returns_constant(vm, code, position - 1))
        return NULL;
    if (returns_constant(vm, code, position))
        return "RETURN_CONST";
    bool is_inline = constant && is_exact(constant, TYPE_INT) && is_plain_int(constant) &&
                     (uint64_t)int_value(constant) <= LARGEST_INLINE_INT;
    return is_inline && vm->rules->has_load_small_int ? "LOAD_SMALL_INT"
                                                      : operation_name(vm, (Operation)code->instructions[position]);
}

static bool describe_constant(Vm *vm, Object *constant, bool folded, Buffer *line)
{
    if (is_exact(constant, TYPE_CODE)) {
        buffer_printf(line, "<code object %s>", text_utf8(vm, as_code(constant)->name, NULL));
        return true;
    }
    HELD(text, object_repr(vm, constant));
    if (text)
        buffer_printf(line, "%s%s", text_utf8(vm, text, NULL), folded ? "  # folded" : "");
    return text != NULL;
}

static void describe_argument(Vm *vm, const Code *code, Instruction instruction, Buffer *line)
{
    Opcode opcode = opcode_of(instruction);
    int32_t argument = argument_of(instruction);
    if (opcode >= OP_LOAD_LOCAL && opcode <= OP_DELETE_CELL)
        buffer_append_string(line, text_utf8(vm, sequence_items(code->variable_names)[argument], NULL));
    else if (opcode >= OP_LOAD_GLOBAL && opcode <= OP_LOAD_METHOD)
        buffer_append_string(line, text_utf8(vm, sequence_items(code->names)[argument], NULL));
    else if ((opcode == OP_BINARY || opcode == OP_IN_PLACE) && vm->rules->has_binary_op)
        buffer_printf(line, "%s%s", binary_symbols[argument], opcode == OP_IN_PLACE ? "=" : "");
    else if (opcode == OP_COMPARE)
        buffer_append_string(line, comparison_symbols[argument]);
    else if (opcode == OP_IS)
        buffer_append_string(line, argument ? "is not" : "is");
    else if (opcode == OP_CONTAINS)
        buffer_append_string(line, argument ? "not in" : "in");
    else if ((opcode >= OP_BUILD_STRING && opcode <= OP_BUILD_EMPTY_DICT) ||
             (opcode >= OP_CALL && opcode <= OP_CALL_KEYWORDS) || opcode == OP_UNPACK)
        buffer_printf(line, "%d", argument);
}

static void write_line(Vm *vm, Buffer *line)
{
    while (line->length && line->data[line->length - 1] == ' ')
        buffer_truncate(line, line->length - 1);
    buffer_append_string(line, "\n");
    vm_write(vm, false, line->data, line->length);
    buffer_truncate(line, 0);
}

static bool outline_instructions(Vm *vm, const Code *code)
{
    SCRATCH(line, vm->heap);
    charge(vm->heap, code->instruction_count);
    for (int32_t position = 0, last_line = 0; position < code->instruction_count; position++) {
        Instruction instruction = code->instructions[position];
        const char *name = outline_name(vm, code, position);
        int32_t number = code->positions[position].line;
        if (!name)
            continue;
        if (last_line && number != last_line)
            write_line(vm, &line);
        buffer_printf(&line, "%3.0d   %-20s ", number == last_line ? 0 : number, name);
        last_line = number;
        Object *constant = constant_of(code, instruction);
        if (constant && !describe_constant(vm, constant, opcode_of(instruction) == OP_LOAD_FOLDED, &line))
            return false;
        describe_argument(vm, code, instruction, &line);
        write_line(vm, &line);
    }
    return true;
}

/* Then the functions and comprehensions inside it. */
static bool outline(Vm *vm, const Code *code)
{
    check_stack(vm->heap);
    bool outlined = outline_instructions(vm, code);
    for (int64_t index = 0; outlined && index < sequence_length(code->constants); index++) {
        Object *inner = sequence_items(code->constants)[index];
        if (!is_exact(inner, TYPE_CODE))
            continue;
        SCRATCH(heading, vm->heap);
        buffer_printf(&heading, "\nDisassembly of <code object %s>:", text_utf8(vm, as_code(inner)->name, NULL));
        write_line(vm, &heading);
        outlined = outline(vm, as_code(inner));
    }
    return outlined;
}

/* As an expression if it is one. */
static Object *compile_text(Vm *vm, Object *text)
{
    Source source = {.first_line = 1, .mode = UNIT_EVAL, .dynamic = true};
    if (!vm->rules->dis_compiles_text)
        unsupported(vm->heap, "dis.dis of a string, which this release reads as bytecode");
    source.text = text_utf8(vm, text, &source.length);
    Object *code = compile_source(vm, &source, "<dis>");
    source.mode = UNIT_SCRIPT;
    return code || !error_dismiss(vm, TYPE_SYNTAX_ERROR) ? code : compile_source(vm, &source, "<dis>");
}

static Object *code_of(Vm *vm, Object *subject)
{
    if (is_exact(subject, TYPE_CODE))
        return retain(vm, subject);
    if (is_string(vm, subject))
        return compile_text(vm, subject);
    if (subject->kind == KIND_FUNCTION || is_exact(subject, TYPE_BOUND_METHOD))
        return object_get_named(vm, subject, "__code__");
    if (is_exact(subject, TYPE_GENERATOR))
        return object_get_named(vm, subject, "gi_code");
    unsupported(vm->heap, "dis.dis of a '%s' object", type_name_of(subject));
}

static Object *dis(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (call->count != 1 || call->name_count)
        unsupported(vm->heap, "dis.dis with other than one argument");
    HELD(code, code_of(vm, call->values[0]));
    if (!code)
        return NULL;
    if (!is_exact(code, TYPE_CODE) || as_code(code)->library)
        unsupported(vm->heap, "dis.dis of the standard library's code");
    raise_caveat(vm->heap, "outline",
                 "This is an outline of how values are loaded and containers built, not CPython's full listing.");
    return none_if(vm, outline(vm, as_code(code)));
}

static const Method functions[] = {{"dis", dis}, {0}};

const ModuleSpec dis_module = {"dis", functions};
