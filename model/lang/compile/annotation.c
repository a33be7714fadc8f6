/* Annotations, and the other values that are worked out only when they are asked for. */
#include "lang/compile/compiler.h"

#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

/* `*Ts` stands for its one item. */
static void compile_value(Compiler *compiler, const Node *value)
{
    compile_expression(compiler, value->kind == NODE_STARRED ? value->left : value);
    if (value->kind == NODE_STARRED)
        emit(compiler, OP_UNPACK, 1);
}

static void load_statements_run(Compiler *compiler)
{
    if (compiler->scope->kind == SCOPE_CLASS || compiler->scope->seen_class)
        emit_on_hidden_cell(compiler, OP_LOAD_CELL, SPECIAL_conditional_annotations);
    else
        emit_variable(compiler, special_name(compiler->vm, SPECIAL_conditional_annotations), ACCESS_LOAD);
}

static void emit_statement_number(Compiler *compiler, const Node *node)
{
    emit_made_constant(compiler, int_new(compiler->vm, node->operation - 1));
}

static void compile_one_by_one(Compiler *compiler, Nodes pairs)
{
    emit(compiler, OP_BUILD_DICT, 0);
    for (size_t index = 0; index < pairs.count; index++) {
        Label skipped = {0};
        if (pairs.items[index]->operation) {
            emit_statement_number(compiler, pairs.items[index]);
            load_statements_run(compiler);
            emit(compiler, OP_CONTAINS, 0);
            emit_jump(compiler, OP_JUMP_IF_FALSE, &skipped);
        }
        compile_pair(compiler, pairs.items[index], true);
        emit(compiler, OP_DICT_ADD, 1);
        place_label(compiler, &skipped);
    }
}

/* A tuple of the pairs' names, with their values between them if that is asked for. NULL unless all are constants. */
static Object *constants_of(Vm *vm, Nodes pairs, bool with_values)
{
    SCRATCH(items, vm->heap);
    for (size_t index = 0; index < pairs.count; index++) {
        *BUFFER_PUSH(&items, Object *) = pairs.items[index]->left->value;
        if (with_values && pairs.items[index]->right->kind != NODE_CONSTANT)
            return NULL;
        if (with_values)
            *BUFFER_PUSH(&items, Object *) = pairs.items[index]->right->value;
    }
    return tuple_from_items(vm, BUFFER_ITEMS(&items, Object *), (int64_t)BUFFER_COUNT(&items, Object *));
}

void compile_annotations(Compiler *compiler, const Node *node)
{
    const Rules *rules = compiler->rules;
    Nodes pairs = node->items;
    bool as_tuple = rules->annotations_start_as_tuple && !rules->defers_annotations,
         keyed = !rules->annotations_start_as_tuple;
    Object *folded = as_tuple ? constants_of(compiler->vm, pairs, true) : NULL;
    if (node->flag)
        return compile_one_by_one(compiler, pairs);
    if (folded)
        return emit_made_constant(compiler, folded);
    for (size_t index = 0; index < pairs.count; index++) {
        if (!keyed)
            compile_expression(compiler, pairs.items[index]->left);
        compile_value(compiler, pairs.items[index]->right);
    }
    if (keyed)
        emit_made_constant(compiler, constants_of(compiler->vm, pairs, false));
    emit(compiler,
         as_tuple ? OP_BUILD_TUPLE
         : keyed  ? OP_BUILD_KEYED_DICT
                  : OP_BUILD_DICT,
         pairs.count * (as_tuple ? 2 : 1));
}

/* From 3.14 such a function takes a format, which is 1 for plain values unless it says otherwise. */
void compile_lazy(Compiler *compiler, const Node *node)
{
    Vm *vm = compiler->vm;
    bool has_default = compiler->rules->defers_annotations && node->operation != LAZY_ANNOTATIONS;
    if (has_default) {
        HELD(plain, int_new(vm, 1));
        emit_made_constant(compiler, tuple_from_items(vm, &plain, 1));
    }
    Compiler inner;
    compiler_open(&inner, compiler->unit, compiler, node, node->value);
    if (compiler->rules->defers_annotations)
        emit(&inner, OP_CHECK_FORMAT, 0);
    compile_value(&inner, node->left);
    emit(&inner, OP_RETURN, 0);
    emit_function(compiler, &inner, node, has_default ? FUNCTION_DEFAULTS : 0);
}

void compile_intrinsic(Compiler *compiler, const Node *node)
{
    emit(compiler, OP_LOAD_INTRINSIC, (size_t)node->operation);
    emit(compiler, OP_PUSH_NULL, 0);
    compile_arguments(compiler, node->items, 0, OP_CALL);
}

static void store_annotation(Compiler *compiler, const Node *node)
{
    compile_expression(compiler, node->third);
    if (!node->flag)
        return emit(compiler, OP_POP, 0);
    emit_with_name(compiler, OP_LOAD_NAME, special_name(compiler->vm, SPECIAL_annotations));
    emit_constant(compiler, node->left->name);
    emit(compiler, OP_STORE_ITEM, 0);
}

/* Without a value, the operands of an attribute or a subscript are still worked out. */
static void evaluate_target(Compiler *compiler, const Node *target)
{
    const Node *operands[] = {target->left, target->right};
    for (size_t index = 0; index < COUNT_OF(operands); index++) {
        if (operands[index]) {
            compile_expression(compiler, operands[index]);
            emit(compiler, OP_POP, 0);
        }
    }
}

void compile_annotated(Compiler *compiler, const Node *node)
{
    if (node->right) {
        compile_expression(compiler, node->right);
        compile_target(compiler, node->left, ACCESS_STORE);
    } else {
        evaluate_target(compiler, node->left);
    }
    if (node->operation) {
        load_statements_run(compiler);
        emit_statement_number(compiler, node);
        emit(compiler, OP_SET_ADD, 1);
        emit(compiler, OP_POP, 0);
    }
    if (compiler->scope->kind != SCOPE_FUNCTION && node->third)
        store_annotation(compiler, node);
}

static bool has_annotations(Heap *heap, Nodes body)
{
    check_stack(heap);
    for (size_t index = 0; index < body.count; index++) {
        const Node *node = body.items[index];
        if (node->kind == NODE_ANNOTATED && node->third)
            return true;
        if (node->kind != NODE_FUNCTION && node->kind != NODE_CLASS &&
            (has_annotations(heap, node->body) || has_annotations(heap, node->otherwise) ||
             ((node->kind == NODE_TRY_EXCEPT || node->kind == NODE_MATCH) && has_annotations(heap, node->items))))
            return true;
    }
    return false;
}

static void store_lazy(Compiler *compiler, const Node *owner, SpecialName name)
{
    compile_lazy(compiler, owner->third);
    emit_with_name(compiler, OP_STORE_NAME, special_name(compiler->vm, name));
}

void prepare_annotations(Compiler *compiler, const Node *owner)
{
    bool is_module = owner->kind == NODE_MODULE, eager = has_annotations(compiler->vm->heap, owner->body);
    if (is_module && owner->third)
        store_lazy(compiler, owner, SPECIAL_annotate);
    if (owner->third ? owner->third->left->operation : is_module && eager && compiler->rules->defers_annotations) {
        emit(compiler, OP_BUILD_SET, 0);
        if (is_module)
            emit_with_name(compiler, OP_STORE_NAME, special_name(compiler->vm, SPECIAL_conditional_annotations));
        else
            emit_on_hidden_cell(compiler, OP_STORE_CELL, SPECIAL_conditional_annotations);
    }
    if (eager)
        emit(compiler, OP_SETUP_ANNOTATIONS, 0);
}

void finish_annotations(Compiler *compiler, const Node *owner)
{
    if (owner->kind == NODE_CLASS && owner->third)
        store_lazy(compiler, owner, SPECIAL_annotate_func);
}
