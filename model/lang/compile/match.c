/* The `match` statement. A case binds nothing until its whole pattern has matched, so what it captures waits on the
 * stack, in a slot for each name. */
#include "lang/compile/compiler.h"
#include "lang/syntax/captures.h"
#include "objects/sequence/sequence.h"

/* `above` is how many items lie between the last slot and the value that a pattern is tried on. */
typedef struct Attempt {
    Compiler *compiler;
    Nodes captures;
    size_t above;
    Label *failed;
} Attempt;

/* Takes the top value off the stack, whether or not it matches. */
static void compile_pattern(Attempt attempt, const Node *pattern);

static void emit_pops(Compiler *compiler, size_t count)
{
    while (count-- > 0)
        emit(compiler, OP_POP, 0);
}

/* Ends a test that was made with one more item on the stack, and went to `failed` if it did not hold. */
static void fail_with_one_more(Attempt attempt, Label *failed)
{
    Label matched = {0};
    emit_jump(attempt.compiler, OP_JUMP, &matched);
    place_label(attempt.compiler, failed);
    emit(attempt.compiler, OP_POP, 0);
    emit_jump(attempt.compiler, OP_JUMP, attempt.failed);
    place_label(attempt.compiler, &matched);
}

static void try_on_copy(Attempt attempt, const Node *pattern, Label *failed)
{
    emit(attempt.compiler, OP_COPY, 1);
    compile_pattern((Attempt){attempt.compiler, attempt.captures, attempt.above + 1, failed}, pattern);
}

static void compile_capture(Attempt attempt, const Node *pattern)
{
    Compiler *compiler = attempt.compiler;
    if (pattern->left) {
        Label failed = {0};
        try_on_copy(attempt, pattern->left, &failed);
        fail_with_one_more(attempt, &failed);
    }
    if (pattern->right)
        emit(compiler, OP_SWAP,
             attempt.captures.count - capture_slot(compiler->unit, attempt.captures, pattern->right) + attempt.above +
                 1);
    emit(compiler, OP_POP, 0);
}

static void compile_alternatives(Attempt attempt, const Node *pattern)
{
    Label matched = {0};
    for (size_t index = 0; index + 1 < pattern->items.count; index++) {
        Label next = {0};
        try_on_copy(attempt, pattern->items.items[index], &next);
        emit(attempt.compiler, OP_POP, 0);
        emit_jump(attempt.compiler, OP_JUMP, &matched);
        place_label(attempt.compiler, &next);
    }
    compile_pattern(attempt, pattern->items.items[pattern->items.count - 1]);
    place_label(attempt.compiler, &matched);
}

/* On top is a tuple with a value for each part of the pattern, or None if the subject has no such parts. */
static void compile_parts(Attempt attempt, const Node *pattern)
{
    Compiler *compiler = attempt.compiler;
    size_t count = pattern->items.count + (pattern->right != NULL);
    Label *failed = unit_allocate(compiler->unit, (count + 1) * sizeof(Label)); /* by the values left to drop */
    Label missing = {0}, matched = {0};
    emit(compiler, OP_COPY, 1);
    compile_optional(compiler, NULL);
    emit(compiler, OP_IS, 0);
    emit_jump(compiler, OP_JUMP_IF_TRUE, &missing);
    fail_with_one_more(attempt, &missing);
    emit(compiler, OP_UNPACK, count);
    for (size_t index = 0; index < count; index++) {
        const Node *part = index < pattern->items.count ? pattern->items.items[index] : pattern->right;
        size_t left = count - index - 1;
        compile_pattern((Attempt){compiler, attempt.captures, attempt.above + left, &failed[left]},
                        part->kind == NODE_PAIR ? part->right : part);
    }
    emit_jump(compiler, OP_JUMP, &matched);
    for (size_t left = count; left-- > 0;) {
        place_label(compiler, &failed[left]);
        emit_pops(compiler, left > 0);
    }
    emit_jump(compiler, OP_JUMP, attempt.failed);
    place_label(compiler, &matched);
}

static void emit_sequence_test(Compiler *compiler, const Node *pattern)
{
    size_t star = 0;
    while (star < pattern->items.count &&
           !(pattern->items.items[star]->kind == NODE_PATTERN_CAPTURE && pattern->items.items[star]->flag))
        star++;
    if (pattern->items.count >= STARRED_RADIX)
        unsupported(compiler->vm->heap, "a sequence pattern of so many items");
    bool indexes = pattern->flag && !pattern->items.items[star]->right;
    emit(compiler, indexes ? OP_MATCH_ENDS : OP_MATCH_SEQUENCE, pattern->items.count + star * STARRED_RADIX);
}

static void emit_mapping_test(Compiler *compiler, const Node *pattern)
{
    for (size_t index = 0; index < pattern->items.count; index++)
        compile_expression(compiler, pattern->items.items[index]->left);
    emit(compiler, OP_BUILD_TUPLE, pattern->items.count);
    emit(compiler, OP_MATCH_MAPPING, pattern->right != NULL);
}

static void emit_class_test(Compiler *compiler, const Node *pattern)
{
    Vm *vm = compiler->vm;
    compile_expression(compiler, pattern->left);
    Object *names = tuple_new(vm, (int64_t)pattern->items.count);
    for (size_t index = 0; index < pattern->items.count; index++) {
        Object *name = pattern->items.items[index]->name;
        sequence_items(names)[index] = name ? retain(vm, name) : none(vm);
    }
    emit_made_constant(compiler, names);
    emit(compiler, OP_MATCH_CLASS, 0);
}

static void compile_pattern(Attempt attempt, const Node *pattern)
{
    Compiler *compiler = attempt.compiler;
    check_stack(compiler->vm->heap);
    switch (pattern->kind) {
    case NODE_PATTERN_CAPTURE:
        return compile_capture(attempt, pattern);
    case NODE_PATTERN_OR:
        return compile_alternatives(attempt, pattern);
    case NODE_PATTERN_VALUE:
        compile_expression(compiler, pattern->left);
        emit(compiler, pattern->flag ? OP_IS : OP_COMPARE, pattern->flag ? 0 : COMPARE_EQ);
        return emit_jump(compiler, OP_JUMP_IF_FALSE, attempt.failed);
    case NODE_PATTERN_SEQUENCE:
        emit_sequence_test(compiler, pattern);
        break;
    case NODE_PATTERN_MAPPING:
        emit_mapping_test(compiler, pattern);
        break;
    default:
        emit_class_test(compiler, pattern);
    }
    compile_parts(attempt, pattern);
}

/* The subject is on top. The last case that can fail tries the subject itself, and the others a copy. */
static void compile_case(Compiler *compiler, const Node *node, bool keeps_subject, Label *end)
{
    Label failed = {0}, next = {0};
    Nodes captures = {0};
    enter_node(compiler, node->left);
    gather_captures(compiler->unit, node->left, &captures);
    if (keeps_subject)
        emit(compiler, OP_COPY, 1);
    for (size_t slot = 0; slot < captures.count; slot++) {
        compile_optional(compiler, NULL);
        emit(compiler, OP_SWAP, 2);
    }
    compile_pattern((Attempt){compiler, captures, 0, &failed}, node->left);
    for (size_t slot = 0; slot < captures.count / 2; slot++) { /* so that they are bound in order */
        emit(compiler, OP_SWAP, slot + 1);
        emit(compiler, OP_SWAP, captures.count - slot);
        emit(compiler, OP_SWAP, slot + 1);
    }
    for (size_t slot = 0; slot < captures.count; slot++)
        compile_target(compiler, captures.items[slot], ACCESS_STORE);
    if (node->right)
        compile_condition(compiler, node->right, false, &next);
    emit_pops(compiler, keeps_subject);
    compile_body(compiler, node->body);
    emit_jump(compiler, OP_JUMP, end);
    place_label(compiler, &failed);
    emit_pops(compiler, captures.count);
    place_label(compiler, &next);
}

void compile_match(Compiler *compiler, const Node *node)
{
    Label end = {0};
    const Node *last = node->items.items[node->items.count - 1];
    bool has_default = node->items.count > 1 && last->left->kind == NODE_PATTERN_CAPTURE && !last->left->right;
    size_t tried = node->items.count - has_default;
    compile_expression(compiler, node->left);
    for (size_t index = 0; index < tried; index++)
        compile_case(compiler, node->items.items[index], index + 1 < tried, &end);
    if (has_default && last->right)
        compile_condition(compiler, last->right, false, &end);
    if (has_default)
        compile_body(compiler, last->body);
    place_label(compiler, &end);
}
