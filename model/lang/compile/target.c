/* What can be assigned to, and the statements that assign. */
#include "lang/compile/compiler.h"

static void compile_unpacking(Compiler *compiler, Nodes targets)
{
    size_t before = 0;
    while (before < targets.count && targets.items[before]->kind != NODE_STARRED)
        before++;
    if (before == targets.count)
        emit(compiler, OP_UNPACK, targets.count);
    else if (targets.count < STARRED_RADIX)
        emit(compiler, OP_UNPACK_STARRED, before + (targets.count - before - 1) * STARRED_RADIX);
    else
        unsupported(compiler->vm->heap, "a starred assignment to %zu targets", targets.count);
}

void compile_target(Compiler *compiler, const Node *node, Access access)
{
    static const Opcode of_attribute[] = {OP_LOAD_ATTRIBUTE, OP_STORE_ATTRIBUTE, OP_DELETE_ATTRIBUTE};
    static const Opcode of_item[] = {OP_LOAD_ITEM, OP_STORE_ITEM, OP_DELETE_ITEM};
    check_stack(compiler->vm->heap);
    Location outer =
        compiler->rules->lines_only_advance && node->kind == NODE_NAME ? compiler->at : enter_node(compiler, node);
    switch (node->kind) {
    case NODE_NAME:
        emit_variable(compiler, node->name, access);
        break;
    case NODE_ATTRIBUTE:
        compile_expression(compiler, node->left);
        locate_attribute(compiler, node);
        emit_with_name(compiler, of_attribute[access], node->name);
        break;
    case NODE_SUBSCRIPT:
        compile_expression(compiler, node->left);
        compile_expression(compiler, node->right);
        emit(compiler, of_item[access], 0);
        break;
    case NODE_STARRED:
        compile_target(compiler, node->left, access);
        break;
    default:
        if (access == ACCESS_STORE)
            compile_unpacking(compiler, node->items);
        for (size_t index = 0; index < node->items.count; index++)
            compile_target(compiler, node->items.items[index], access);
    }
    leave_node(compiler, outer);
}

static bool are_distinct_locals(const Compiler *compiler, Nodes targets)
{
    for (size_t index = 0; index < targets.count; index++) {
        const Node *target = targets.items[index], *next = targets.items[(index + 1) % targets.count];
        if (target->kind != NODE_NAME || target->name == next->name || target->line != next->line ||
            scope_resolve(compiler->scope, target->name).binding != BINDING_LOCAL)
            return false;
    }
    return true;
}

static void compile_exchange(Compiler *compiler, Nodes targets, Nodes values)
{
    for (size_t index = 0; index < values.count; index++)
        compile_expression(compiler, values.items[index]);
    bool backwards = compiler->rules->exchanges_store_locals_backwards && are_distinct_locals(compiler, targets);
    if (!backwards)
        emit(compiler, OP_SWAP, values.count);
    for (size_t index = 0; index < targets.count; index++)
        compile_target(compiler, targets.items[backwards ? targets.count - 1 - index : index], ACCESS_STORE);
}

void compile_assignment(Compiler *compiler, const Node *node)
{
    if (is_exchange(node)) {
        compile_exchange(compiler, node->items.items[0]->items, node->right->items);
        return;
    }
    compile_expression(compiler, node->right);
    for (size_t index = 0; index < node->items.count; index++) {
        if (index + 1 < node->items.count)
            emit(compiler, OP_COPY, 1);
        compile_target(compiler, node->items.items[index], ACCESS_STORE);
    }
}

/* The operation belongs to the statement, and what comes before and after it to the target. */
static void compile_update(Compiler *compiler, const Node *node, Location statement)
{
    Location target = compiler->at;
    leave_node(compiler, statement);
    compile_expression(compiler, node->right);
    emit(compiler, OP_IN_PLACE, (size_t)node->operation);
    leave_node(compiler, target);
}

void compile_augmented(Compiler *compiler, const Node *node)
{
    const Node *target = node->left;
    Location statement = enter_node(compiler, target);
    if (target->kind == NODE_NAME) {
        emit_variable(compiler, target->name, ACCESS_LOAD);
        compile_update(compiler, node, statement);
        emit_variable(compiler, target->name, ACCESS_STORE);
    } else if (target->kind == NODE_ATTRIBUTE) {
        compile_expression(compiler, target->left);
        emit(compiler, OP_COPY, 1);
        locate_attribute(compiler, target);
        emit_with_name(compiler, OP_LOAD_ATTRIBUTE, target->name);
        compile_update(compiler, node, statement);
        emit(compiler, OP_SWAP, 2);
        emit_with_name(compiler, OP_STORE_ATTRIBUTE, target->name);
    } else {
        compile_expression(compiler, target->left);
        compile_expression(compiler, target->right);
        emit(compiler, OP_COPY, 2);
        emit(compiler, OP_COPY, 2);
        emit(compiler, OP_LOAD_ITEM, 0);
        compile_update(compiler, node, statement);
        emit(compiler, OP_SWAP, 3);
        emit(compiler, OP_SWAP, 2);
        emit(compiler, OP_STORE_ITEM, 0);
    }
}
