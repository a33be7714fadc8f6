/* Writing instructions, and making a code object of them. */
#include "lang/compile/compiler.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

enum { EMIT_STEPS = 8 };

/* Room above the operands, for an instruction that makes a call. */
enum { SPARE_PLACES = 2 };

/* A private name is known to the scope only in its mangled form. */
static bool is_declared_global(Vm *vm, const Compiler *outer, const Node *node, Object *name)
{
    bool is_definition = node->kind == NODE_FUNCTION || node->kind == NODE_CLASS;
    return is_definition && strncmp(text_utf8(vm, name, NULL), "__", 2) != 0 &&
           scope_resolve(outer->frame_scope, name).binding == BINDING_GLOBAL;
}

static Object *qualify(Vm *vm, const Compiler *outer, const Node *node, Object *name)
{
    while (outer && outer->is_annotation_scope)
        outer = outer->outer;
    if (!outer || outer->frame_scope->kind == SCOPE_MODULE || !vm->rules->has_qualified_names ||
        is_declared_global(vm, outer, node, name))
        return retain(vm, name);
    const char *outer_name = text_utf8(vm, outer->name, NULL);
    bool has_locals =
        outer->frame_scope->kind == SCOPE_FUNCTION && (outer_name[0] != '<' || text_is(outer->name, "<lambda>"));
    return text_printf(vm, "%s.%s%s", text_utf8(vm, outer->qualified_name, NULL), has_locals ? "<locals>." : "",
                       text_utf8(vm, name, NULL));
}

static Entrance entrance_of(Unit *unit, const Compiler *outer, Object *name)
{
    const Source *source = &unit->source;
    if (!outer || !source->library || source->dynamic)
        return source->entrance;
    if (outer->frame_scope->kind != SCOPE_MODULE)
        return outer->entrance;
    return entrance_named(unit->vm->profile, source->entrance.stand_in, text_utf8(unit->vm, name, NULL));
}

void compiler_open(Compiler *compiler, Unit *unit, const Compiler *outer, const Node *node, Object *name)
{
    Vm *vm = unit->vm;
    *compiler = (Compiler){
        .outer = outer,
        .vm = vm,
        .rules = vm->rules,
        .unit = unit,
        .frame_scope = node->scope,
        .scope = node->scope,
        .name = retain(vm, name),
        .qualified_name = qualify(vm, outer, node, name),
        .entrance = entrance_of(unit, outer, name),
        .constants = constants_open(unit),
        .instructions.heap = vm->heap,
        .positions.heap = vm->heap,
        .names.heap = vm->heap,
        .marks.heap = vm->heap,
        .at = {node->line, {STRETCH_OF(node)}},
        .is_annotation_scope = node->kind == NODE_LAZY || node->kind == NODE_GENERIC,
    };
}

static int32_t position(const Compiler *compiler)
{
    return (int32_t)BUFFER_COUNT(&compiler->instructions, Instruction);
}

void emit(Compiler *compiler, Opcode opcode, size_t argument)
{
    charge(compiler->vm->heap, EMIT_STEPS);
    if (argument >= LARGEST_ARGUMENT || position(compiler) >= LARGEST_ARGUMENT)
        heap_refuse(compiler->vm->heap, REFUSED_NESTING, "the program compiles to too many instructions");
    *BUFFER_PUSH(&compiler->instructions, Instruction) = instruction_of(opcode, (int32_t)argument);
    *BUFFER_PUSH(&compiler->positions, Position) = (Position){compiler->at.line, compiler->column};
    if (compiler->unit->text && compiler->rules->tracebacks_underline)
        *BUFFER_PUSH(&compiler->marks, Mark) = compiler->at.mark;
    compiler->column = 0;
}

void emit_jump(Compiler *compiler, Opcode opcode, Label *label)
{
    emit(compiler, opcode, (size_t)(label->position ? label->position - 1 : label->last_use));
    label->last_use = position(compiler);
}

void place_label(Compiler *compiler, Label *label)
{
    Instruction *instructions = BUFFER_ITEMS(&compiler->instructions, Instruction);
    for (int32_t use = label->last_use; use;) {
        Instruction *jump = &instructions[use - 1];
        use = argument_of(*jump);
        *jump = instruction_of(opcode_of(*jump), position(compiler));
    }
    label->position = position(compiler) + 1;
}

void emit_constant(Compiler *compiler, Object *value)
{
    emit(compiler, OP_LOAD_CONSTANT, constants_add(compiler->constants, value, false));
}

void emit_made_constant(Compiler *compiler, Object *value)
{
    emit(compiler, OP_LOAD_CONSTANT, constants_add(compiler->constants, value, true));
    release(compiler->vm, value);
}

void emit_with_name(Compiler *compiler, Opcode opcode, Object *name)
{
    MapEntry *entry = map_place(compiler->vm->heap, &compiler->name_indexes, (uintptr_t)name);
    if (!entry->number) {
        *BUFFER_PUSH(&compiler->names, Object *) = retain(compiler->vm, name);
        entry->number = (int64_t)BUFFER_COUNT(&compiler->names, Object *);
    }
    emit(compiler, opcode, (size_t)entry->number - 1);
}

void emit_on_hidden_cell(Compiler *compiler, Opcode opcode, SpecialName name)
{
    emit(compiler, opcode, scope_cell_place(compiler->scope, special_name(compiler->vm, name)));
}

void emit_variable(Compiler *compiler, Object *name, Access access)
{
    static const Opcode opcodes[][3] = {
        [BINDING_NAMESPACE] = {OP_LOAD_NAME, OP_STORE_NAME, OP_DELETE_NAME},
        [BINDING_GLOBAL] = {OP_LOAD_GLOBAL, OP_STORE_GLOBAL, OP_DELETE_GLOBAL},
        [BINDING_LOCAL] = {OP_LOAD_LOCAL, OP_STORE_LOCAL, OP_DELETE_LOCAL},
        [BINDING_CELL] = {OP_LOAD_CELL, OP_STORE_CELL, OP_DELETE_CELL},
        [BINDING_FREE] = {OP_LOAD_CELL, OP_STORE_CELL, OP_DELETE_CELL},
    };
    Resolved resolved = scope_resolve(compiler->scope, name);
    Opcode opcode = opcodes[resolved.binding][access];
    if (resolved.tries_class && access == ACCESS_LOAD) {
        emit_on_hidden_cell(compiler, OP_LOAD_CELL, SPECIAL_classdict);
        opcode = resolved.binding == BINDING_FREE ? OP_LOAD_SEEN_OR_CELL : OP_LOAD_SEEN_OR_GLOBAL;
    }
    if (resolved.binding == BINDING_NAMESPACE || resolved.binding == BINDING_GLOBAL)
        emit_with_name(compiler, opcode, name);
    else
        emit(compiler, opcode == OP_LOAD_CELL && compiler->scope->kind == SCOPE_CLASS ? OP_LOAD_CLASS_CELL : opcode,
             resolved.place);
}

static bool is_deferred(const Rules *rules, const Scope *scope)
{
    if (!rules->defers_outer_functions || !scope->parent)
        return false;
    if (scope->kind == SCOPE_CLASS || (rules->defers_methods && scope->parent->kind == SCOPE_CLASS))
        return true;
    for (const Scope *outer = scope->parent; outer; outer = outer->parent)
        if (outer->kind == SCOPE_FUNCTION)
            return false;
    return true;
}

typedef struct Path {
    int32_t position, depth, handlers;
} Path;

/* Follows one path until it ends or joins another, and leaves its branches in `waiting`. */
static void follow(Code *code, Path path, bool *seen, Buffer *waiting)
{
    for (; !seen[path.position]; path.position++) {
        Instruction instruction = code->instructions[path.position];
        Effect effect = instruction_effect(instruction);
        Opcode opcode = opcode_of(instruction);
        seen[path.position] = true;
        code->stack_size = (int32_t)larger(code->stack_size, path.depth + SPARE_PLACES);
        path.depth -= effect.pops;
        if (effect.branches)
            *BUFFER_PUSH(waiting, Path) =
                (Path){argument_of(instruction), path.depth + effect.pushes_taken, path.handlers};
        if (!effect.goes_on)
            return;
        path.depth += effect.pushes;
        path.handlers += (opcode == OP_SETUP_HANDLER || opcode == OP_SETUP_WITH) - (opcode == OP_POP_HANDLER);
        code->handler_count = (int32_t)larger(code->handler_count, path.handlers);
    }
}

static void size_frame(Heap *heap, Code *code)
{
    SCRATCH(seen, heap);
    SCRATCH(waiting, heap);
    buffer_extend(&seen, (size_t)code->instruction_count * sizeof(bool));
    BUFFER_PUSH(&waiting, Path);
    for (size_t index = 0; index < BUFFER_COUNT(&waiting, Path); index++)
        follow(code, BUFFER_ITEMS(&waiting, Path)[index], BUFFER_ITEMS(&seen, bool), &waiting);
}

static void describe_variables(Vm *vm, const Scope *scope, Code *code)
{
    code->variable_count = (int32_t)scope->variable_count;
    code->real_variable_count = (int32_t)(scope->variable_count - scope->extra_places);
    code->variable_names = tuple_new(vm, code->variable_count);
    code->variable_kinds = host_allocate(vm->heap, scope->variable_count);
    for (size_t place = 0; place < scope->variable_count; place++) {
        Binding binding = scope->variables[place].binding;
        sequence_items(code->variable_names)[place] = retain(vm, scope->variables[place].name);
        code->variable_kinds[place] = binding == BINDING_CELL ? VARIABLE_CELL : VARIABLE_LOCAL;
        if (binding == BINDING_FREE)
            code->variable_kinds[place] = VARIABLE_FREE;
        code->has_cells |= binding == BINDING_CELL;
        code->free_count += binding == BINDING_FREE;
    }
}

Code *compiler_finish(Compiler *compiler, const Node *node)
{
    Vm *vm = compiler->vm;
    Object *constants = constants_finish(compiler->constants);
    Object *names = tuple_take_items(vm, BUFFER_ITEMS(&compiler->names, Object *),
                                     (int64_t)BUFFER_COUNT(&compiler->names, Object *));
    Code *code = object_new(vm, builtin_type(vm, TYPE_CODE), sizeof(Code));
    code->name = compiler->name;
    code->qualified_name = compiler->qualified_name;
    code->constants = constants;
    code->constant_is_late = constants_take_lateness(compiler->constants);
    code->names = names;
    Buffer filename = {vm->heap};
    buffer_append_string(&filename, compiler->unit->filename);
    code->filename = filename.data;
    code->source = source_text_share(compiler->unit->text);
    code->marks = BUFFER_ITEMS(&compiler->marks, Mark);
    code->instruction_count = position(compiler);
    code->instructions = BUFFER_ITEMS(&compiler->instructions, Instruction);
    code->positions = BUFFER_ITEMS(&compiler->positions, Position);
    code->first_line = node->otherwise.count ? node->otherwise.items[0]->line : node->line;
    code->is_function = node->scope->kind == SCOPE_FUNCTION;
    code->yields = node->scope->generator;
    code->awaits = node->scope->awaits;
    code->is_generator = code->yields || code->awaits;
    code->deferred = !compiler->unit->source.library && is_deferred(vm->rules, node->scope);
    code->library = compiler->unit->source.library;
    code->in_c = compiler->unit->source.in_c;
    code->entrance = compiler->entrance;
    code->dynamic = compiler->unit->source.dynamic;
    if (code->is_function)
        code->real_stack_size = real_stack_depth(compiler->unit, node, &code->real_stack_size_certain);
    describe_variables(vm, node->scope, code);
    size_frame(vm->heap, code);
    buffer_free(&compiler->names);
    map_free(vm->heap, &compiler->name_indexes);
    return code;
}
