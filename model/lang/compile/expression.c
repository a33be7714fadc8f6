#include "lang/compile/compiler.h"

void compile_optional(Compiler *compiler, const Node *node)
{
    if (node)
        compile_expression(compiler, node);
    else
        emit_constant(compiler, compiler->vm->world->none);
}

static void emit_test(Compiler *compiler, const Node *node, bool sense, Label *target)
{
    bool keeps_blame = node->kind == NODE_COMPARE && compiler->rules->tested_comparison_keeps_blame;
    Location outer = keeps_blame || compiler->rules->blames_condition ? enter_node(compiler, node) : compiler->at;
    emit_jump(compiler, sense ? OP_JUMP_IF_TRUE : OP_JUMP_IF_FALSE, target);
    if (!keeps_blame)
        leave_node(compiler, outer);
}

void compile_condition(Compiler *compiler, const Node *node, bool sense, Label *target)
{
    check_stack(compiler->vm->heap);
    charge(compiler->vm->heap, 1); /* a `not` emits nothing, and a `finally` is compiled once for each way out */
    if (node->kind == NODE_NOT) {
        compile_condition(compiler, node->left, !sense, target);
    } else if (node->kind == NODE_AND || node->kind == NODE_OR) {
        bool deciding = node->kind == NODE_OR;
        Label decided = {0};
        for (size_t index = 0; index + 1 < node->items.count; index++)
            compile_condition(compiler, node->items.items[index], deciding, deciding == sense ? target : &decided);
        compile_condition(compiler, node->items.items[node->items.count - 1], sense, target);
        place_label(compiler, &decided);
    } else {
        compile_expression(compiler, node);
        emit_test(compiler, node, sense, target);
    }
}

static void compile_boolean(Compiler *compiler, const Node *node)
{
    Label end = {0};
    for (size_t index = 0; index < node->items.count; index++) {
        if (index)
            emit_jump(compiler, node->kind == NODE_OR ? OP_JUMP_IF_TRUE_OR_POP : OP_JUMP_IF_FALSE_OR_POP, &end);
        compile_expression(compiler, node->items.items[index]);
    }
    place_label(compiler, &end);
}

static void emit_comparison(Compiler *compiler, int operation)
{
    if (operation == RELATION_IS || operation == RELATION_IS_NOT)
        emit(compiler, OP_IS, operation == RELATION_IS_NOT);
    else if (operation == RELATION_IN || operation == RELATION_NOT_IN)
        emit(compiler, OP_CONTAINS, operation == RELATION_NOT_IN);
    else
        emit(compiler, OP_COMPARE, (size_t)operation);
}

/* In a chain, each middle operand stays under the result, for the next link. */
static void compile_comparison(Compiler *compiler, const Node *node)
{
    Label failed = {0}, end = {0};
    compile_expression(compiler, node->left);
    for (size_t index = 0; index < node->items.count; index++) {
        bool last = index + 1 == node->items.count;
        compile_expression(compiler, node->items.items[index]->left);
        if (!last) {
            emit(compiler, OP_SWAP, 2);
            emit(compiler, OP_COPY, 2);
        }
        emit_comparison(compiler, node->items.items[index]->operation);
        if (!last)
            emit_jump(compiler, OP_JUMP_IF_FALSE_OR_POP, &failed);
    }
    if (node->items.count == 1)
        return;
    emit_jump(compiler, OP_JUMP, &end);
    place_label(compiler, &failed);
    emit(compiler, OP_SWAP, 2);
    emit(compiler, OP_POP, 0);
    place_label(compiler, &end);
}

static void compile_conditional(Compiler *compiler, const Node *node)
{
    Label otherwise = {0}, end = {0};
    compile_condition(compiler, node->left, false, &otherwise);
    compile_expression(compiler, node->right);
    emit_jump(compiler, OP_JUMP, &end);
    place_label(compiler, &otherwise);
    compile_expression(compiler, node->third);
    place_label(compiler, &end);
}

static void compile_slice(Compiler *compiler, const Node *node)
{
    compile_optional(compiler, node->left);
    compile_optional(compiler, node->right);
    if (node->third)
        compile_expression(compiler, node->third);
    emit(compiler, OP_BUILD_SLICE, node->third ? 3 : 2);
}

static void compile_joined(Compiler *compiler, const Node *node)
{
    for (size_t index = 0; index < node->items.count; index++)
        compile_expression(compiler, node->items.items[index]);
    if (node->items.count != 1)
        emit(compiler, OP_BUILD_STRING, node->items.count);
}

static void compile_formatted(Compiler *compiler, const Node *node)
{
    compile_expression(compiler, node->left);
    if (node->operation)
        emit(compiler, OP_CONVERT, (size_t)node->operation);
    if (node->right)
        compile_expression(compiler, node->right);
    emit(compiler, OP_FORMAT, node->right != NULL);
}

static void compile_named(Compiler *compiler, const Node *node)
{
    compile_expression(compiler, node->right);
    emit(compiler, OP_COPY, 1);
    compile_target(compiler, node->left, ACCESS_STORE);
}

void emit_delegation(Compiler *compiler)
{
    compile_optional(compiler, NULL);
    emit(compiler, OP_YIELD_FROM, 0);
}

static void compile_yield_from(Compiler *compiler, const Node *node)
{
    compile_expression(compiler, node->left);
    emit(compiler, OP_GET_DELEGATE, 0);
    emit_delegation(compiler);
}

void emit_await(Compiler *compiler, Awaited awaited)
{
    emit(compiler, OP_GET_AWAITABLE, awaited);
    emit_delegation(compiler);
}

static void compile_await(Compiler *compiler, const Node *node)
{
    compile_expression(compiler, node->left);
    emit_await(compiler, AWAITS_EXPRESSION);
}

static void compile_operator(Compiler *compiler, const Node *node, Opcode opcode, int argument)
{
    compile_optional(compiler, node->left);
    if (node->kind == NODE_BINARY)
        compile_expression(compiler, node->right);
    emit(compiler, opcode, (size_t)argument);
}

typedef void Compile(Compiler *compiler, const Node *node);

static Compile *const compound_expressions[NODE_MODULE] = {
    [NODE_SLICE] = compile_slice,
    [NODE_CALL] = compile_call,
    [NODE_AND] = compile_boolean,
    [NODE_OR] = compile_boolean,
    [NODE_COMPARE] = compile_comparison,
    [NODE_CONDITIONAL] = compile_conditional,
    [NODE_NAMED] = compile_named,
    [NODE_LIST_FOR] = compile_comprehension,
    [NODE_SET_FOR] = compile_comprehension,
    [NODE_DICT_FOR] = compile_comprehension,
    [NODE_GENERATOR] = compile_comprehension,
    [NODE_LAMBDA] = compile_function,
    [NODE_YIELD_FROM] = compile_yield_from,
    [NODE_AWAIT] = compile_await,
    [NODE_JOINED] = compile_joined,
    [NODE_FORMATTED] = compile_formatted,
    [NODE_LAZY] = compile_lazy,
    [NODE_ANNOTATIONS] = compile_annotations,
    [NODE_INTRINSIC] = compile_intrinsic,
};

static void compile_by_kind(Compiler *compiler, const Node *node)
{
    switch (node->kind) {
    case NODE_CONSTANT:
        constants_keep_if_first(compiler->constants, node->first_literal);
        emit(compiler, node->folded ? OP_LOAD_FOLDED : OP_LOAD_CONSTANT,
             constants_add(compiler->constants, node->value, node->folded));
        break;
    case NODE_NAME:
    case NODE_ATTRIBUTE:
    case NODE_SUBSCRIPT:
        compile_target(compiler, node, ACCESS_LOAD);
        break;
    case NODE_UNARY:
        compile_operator(compiler, node, OP_UNARY, node->operation);
        break;
    case NODE_NOT:
        compile_operator(compiler, node, OP_NOT, 0);
        break;
    case NODE_REPR:
        compile_operator(compiler, node, OP_CONVERT, 'r');
        break;
    case NODE_BINARY:
        compile_operator(compiler, node, OP_BINARY, node->operation);
        break;
    case NODE_YIELD:
        compile_operator(compiler, node, OP_YIELD, 0);
        break;
    case NODE_TUPLE:
    case NODE_LIST:
    case NODE_SET:
        compile_display(compiler, node->kind, node->items, 0);
        break;
    case NODE_DICT:
        compile_dict(compiler, node->items);
        break;
    default:
        if (!compound_expressions[node->kind])
            unsupported(compiler->vm->heap, "this expression in this position");
        compound_expressions[node->kind](compiler, node);
    }
}

void compile_expression(Compiler *compiler, const Node *node)
{
    check_stack(compiler->vm->heap);
    Location outer = enter_node(compiler, node);
    compile_by_kind(compiler, node);
    leave_node(compiler, outer);
}
