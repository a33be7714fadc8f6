/* Comprehensions and generator expressions: in the enclosing frame, or as a function, by release. */
#include "lang/compile/compiler.h"

/* `*items`, or in a dict `**mapping`. */
static void compile_unpacked_element(Compiler *compiler, const Node *node, size_t container)
{
    compile_expression(compiler, node->left ? node->left->left : node->right);
    if (node->kind != NODE_GENERATOR) {
        emit(compiler,
             !node->left                  ? OP_DICT_UPDATE
             : node->kind == NODE_SET_FOR ? OP_SET_UPDATE
                                          : OP_LIST_EXTEND,
             container);
        return;
    }
    Label start = {0}, end = {0};
    emit(compiler, OP_GET_ITERATOR, 0);
    place_label(compiler, &start);
    emit_jump(compiler, OP_FOR_NEXT, &end);
    emit(compiler, OP_YIELD, 0);
    emit(compiler, OP_POP, 0);
    emit_jump(compiler, OP_JUMP, &start);
    place_label(compiler, &end);
}

static void compile_element(Compiler *compiler, const Node *node)
{
    size_t container = node->items.count + 1; /* it lies under an iterator for each clause */
    if (!node->left || node->left->kind == NODE_STARRED) {
        compile_unpacked_element(compiler, node, container);
        return;
    }
    if (node->kind == NODE_DICT_FOR) {
        compile_pair(compiler, node, compiler->rules->dict_comprehension_key_first);
        emit(compiler, OP_DICT_ADD, container);
        return;
    }
    compile_expression(compiler, node->left);
    if (node->kind == NODE_GENERATOR) {
        emit(compiler, OP_YIELD, 0);
        emit(compiler, OP_POP, 0);
    } else {
        emit(compiler, node->kind == NODE_SET_FOR ? OP_SET_ADD : OP_LIST_APPEND, container);
    }
}

/* The clause's iterator is on the stack. */
static void compile_clause(Compiler *compiler, const Node *node, size_t index)
{
    const Node *clause = node->items.items[index];
    Label start = {0}, end = {0};
    check_stack(compiler->vm->heap);
    place_label(compiler, &start);
    emit_next_item(compiler, clause, &end);
    compile_target(compiler, clause->left, ACCESS_STORE);
    for (size_t condition = 0; condition < clause->items.count; condition++)
        compile_condition(compiler, clause->items.items[condition], false, &start);
    if (index + 1 < node->items.count) {
        compile_iterator(compiler, node->items.items[index + 1]);
        compile_clause(compiler, node, index + 1);
    } else {
        compile_element(compiler, node);
    }
    emit_jump(compiler, OP_JUMP, &start);
    place_exhausted(compiler, clause, &end);
}

static void emit_empty_result(Compiler *compiler, const Node *node)
{
    if (node->kind == NODE_DICT_FOR)
        emit(compiler, OP_BUILD_DICT, 0);
    else if (node->kind != NODE_GENERATOR)
        emit(compiler, node->kind == NODE_SET_FOR ? OP_BUILD_SET : OP_BUILD_LIST, 0);
}

static void reset_places(Compiler *compiler, const Scope *scope)
{
    for (size_t index = 0; index < scope->place_count; index++)
        emit(compiler, OP_RESET_PLACE, scope->places[index]);
}

static void compile_inlined(Compiler *compiler, const Node *node)
{
    const Scope *outer = compiler->scope;
    Label failed = {0}, end = {0};
    emit_jump(compiler, OP_SETUP_HANDLER, &failed);
    compile_iterator(compiler, node->items.items[0]);
    emit_empty_result(compiler, node);
    emit(compiler, OP_SWAP, 2);
    compiler->scope = node->scope;
    compile_clause(compiler, node, 0);
    compiler->scope = outer;
    emit(compiler, OP_POP_HANDLER, 0);
    emit_jump(compiler, OP_JUMP, &end);
    place_label(compiler, &failed);
    reset_places(compiler, node->scope);
    emit(compiler, OP_RERAISE, 0);
    place_label(compiler, &end);
    reset_places(compiler, node->scope);
}

static void compile_as_function(Compiler *compiler, const Node *node)
{
    static const char *const names[] = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"};
    Vm *vm = compiler->vm;
    HELD(name, name_new(vm, names[node->kind - NODE_LIST_FOR]));
    Compiler inner;
    compiler_open(&inner, compiler->unit, compiler, node, name);
    emit_empty_result(&inner, node);
    emit(&inner, OP_LOAD_LOCAL, 0);
    compile_clause(&inner, node, 0);
    if (node->kind == NODE_GENERATOR)
        compile_optional(&inner, NULL);
    emit(&inner, OP_RETURN, 0);
    emit_function(compiler, &inner, node, 0);
    emit(compiler, OP_PUSH_NULL, 0);
    compile_iterator(compiler, node->items.items[0]);
    emit(compiler, OP_CALL, 1);
    if (node->scope->awaits && node->kind != NODE_GENERATOR)
        emit_await(compiler, AWAITS_EXPRESSION);
}

void compile_comprehension(Compiler *compiler, const Node *node)
{
    if (!node->scope) {
        emit_empty_result(compiler, node);
        compile_iterator(compiler, node->items.items[0]);
        compile_clause(compiler, node, 0);
    } else if (node->scope->inlined) {
        compile_inlined(compiler, node);
    } else {
        compile_as_function(compiler, node);
    }
}
