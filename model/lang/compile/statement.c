/* Simple statements, and the dispatch to compound ones. */
#include "lang/compile/compiler.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

#include <string.h>

static void compile_expression_statement(Compiler *compiler, const Node *node)
{
    bool shown = compiler->unit->source.mode == UNIT_TYPED && compiler->scope->kind == SCOPE_MODULE;
    if (!shown && node->left->kind == NODE_CONSTANT)
        return;
    compile_expression(compiler, node->left);
    emit(compiler, shown ? OP_SHOW : OP_POP, 0);
}

static void compile_delete(Compiler *compiler, const Node *node)
{
    for (size_t index = 0; index < node->items.count; index++)
        compile_target(compiler, node->items.items[index], ACCESS_DELETE);
}

static void compile_raise(Compiler *compiler, const Node *node)
{
    if (node->left)
        compile_expression(compiler, node->left);
    if (node->right)
        compile_expression(compiler, node->right);
    if (node->third) {
        compile_expression(compiler, node->third);
        emit(compiler, OP_POP, 0);
    }
    emit(compiler, node->flag && node->right ? OP_RAISE_WITH_VALUE : OP_RAISE,
         (size_t)(node->left != NULL) + (node->right != NULL));
}

static void compile_assert(Compiler *compiler, const Node *node)
{
    Label holds = {0};
    compile_condition(compiler, node->left, true, &holds);
    if (node->right)
        compile_expression(compiler, node->right);
    if (compiler->rules->blames_asserted_test)
        enter_node(compiler, node->left);
    emit(compiler, OP_RAISE_ASSERTION, node->right != NULL);
    place_label(compiler, &holds);
}

/* CPython loads the level of an import as a constant, which may then be the first. */
static void emit_import(Compiler *compiler, Object *name)
{
    Vm *vm = compiler->vm;
    HELD(level, int_new(vm, 0));
    constants_keep_if_first(compiler->constants, level);
    emit_with_name(compiler, OP_IMPORT, name);
}

/* Without `as`, `import a.b` binds the package. */
static void compile_import(Compiler *compiler, const Node *node)
{
    Vm *vm = compiler->vm;
    for (size_t index = 0; index < node->items.count; index++) {
        const Node *alias = node->items.items[index];
        const char *dotted = text_utf8(vm, alias->name, NULL), *dot = strchr(dotted, '.');
        emit_import(compiler, alias->name);
        if (dot && !alias->flag) {
            HELD(package, name_from_utf8(vm, dotted, (size_t)(dot - dotted)));
            emit(compiler, OP_POP, 0);
            emit_with_name(compiler, OP_IMPORT, package);
        }
        compile_target(compiler, alias->left, ACCESS_STORE);
    }
}

static void compile_import_from(Compiler *compiler, const Node *node)
{
    Vm *vm = compiler->vm;
    SCRATCH(dotted, vm->heap);
    memset(buffer_extend(&dotted, (size_t)node->operation), '.', (size_t)node->operation);
    buffer_append_string(&dotted, node->name ? text_utf8(vm, node->name, NULL) : "");
    HELD(name, node->operation ? name_new(vm, dotted.data) : retain(vm, node->name));
    emit_import(compiler, name);
    for (size_t index = 0; index < node->items.count; index++) {
        emit_with_name(compiler, OP_IMPORT_FROM, node->items.items[index]->name);
        compile_target(compiler, node->items.items[index]->left, ACCESS_STORE);
    }
    emit(compiler, node->items.count ? OP_POP : OP_IMPORT_ALL, 0);
}

static void compile_print(Compiler *compiler, const Node *node)
{
    if (node->left)
        compile_expression(compiler, node->left);
    else
        emit(compiler, OP_PUSH_NULL, 0);
    for (size_t index = 0; index < node->items.count; index++) {
        compile_expression(compiler, node->items.items[index]);
        emit(compiler, OP_PRINT_ITEM, 0);
    }
    if (!node->flag)
        emit(compiler, OP_PRINT_NEWLINE, 0);
    emit(compiler, OP_POP, 0);
}

static void compile_exec(Compiler *compiler, const Node *node)
{
    compile_expression(compiler, node->left);
    compile_optional(compiler, node->right);
    compile_optional(compiler, node->third);
    emit(compiler, OP_EXEC, 0);
}

typedef void Compile(Compiler *compiler, const Node *node);

/* Those that are left out compile to nothing. */
static Compile *const statements[NODE_MODULE] = {
    [NODE_EXPRESSION] = compile_expression_statement,
    [NODE_ASSIGN] = compile_assignment,
    [NODE_AUGMENTED] = compile_augmented,
    [NODE_ANNOTATED] = compile_annotated,
    [NODE_DELETE] = compile_delete,
    [NODE_BREAK] = compile_loop_exit,
    [NODE_CONTINUE] = compile_loop_exit,
    [NODE_RETURN] = compile_return,
    [NODE_RAISE] = compile_raise,
    [NODE_ASSERT] = compile_assert,
    [NODE_IMPORT] = compile_import,
    [NODE_IMPORT_FROM] = compile_import_from,
    [NODE_PRINT] = compile_print,
    [NODE_EXEC] = compile_exec,
    [NODE_IF] = compile_if,
    [NODE_WHILE] = compile_loop,
    [NODE_FOR] = compile_loop,
    [NODE_TRY_EXCEPT] = compile_try_except,
    [NODE_TRY_FINALLY] = compile_try_finally,
    [NODE_MATCH] = compile_match,
    [NODE_WITH] = compile_with,
    [NODE_FUNCTION] = compile_function,
    [NODE_CLASS] = compile_class,
    [NODE_TYPE_ALIAS] = compile_type_alias,
};

void compile_body(Compiler *compiler, Nodes body)
{
    check_stack(compiler->vm->heap);
    for (size_t index = 0; index < body.count; index++) {
        const Node *node = body.items[index];
        start_statement(compiler, node);
        if (statements[node->kind])
            statements[node->kind](compiler, node);
        if (compiler->column)
            emit(compiler, OP_NOTHING, 0);
    }
}
