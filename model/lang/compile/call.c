#include "lang/compile/compiler.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

/* How many keywords from `start` on come before the next `**`. */
static size_t named_run(Nodes keywords, size_t start)
{
    size_t end = start;
    while (end < keywords.count && keywords.items[end]->name)
        end++;
    return end - start;
}

/* Their values, then a tuple of their names. */
static void compile_named(Compiler *compiler, Node *const *keywords, size_t count)
{
    for (size_t index = 0; index < count; index++)
        compile_expression(compiler, keywords[index]->left);
    Object *names = tuple_new(compiler->vm, (int64_t)count);
    for (size_t index = 0; index < count; index++)
        sequence_items(names)[index] = retain(compiler->vm, keywords[index]->name);
    emit_made_constant(compiler, names);
}

static void compile_keyword_dict(Compiler *compiler, Nodes keywords)
{
    emit(compiler, OP_BUILD_DICT, 0);
    for (size_t index = 0; index < keywords.count;) {
        size_t run = named_run(keywords, index);
        if (run) {
            compile_named(compiler, keywords.items + index, run);
            emit(compiler, OP_BUILD_KEYED_DICT, run);
        } else {
            compile_expression(compiler, keywords.items[index]->left);
        }
        emit(compiler, OP_KEYWORDS_MERGE, 1);
        index += run ? run : 1;
    }
}

static void compile_unpacked(Compiler *compiler, Nodes positional, Nodes keywords, size_t pushed)
{
    if (!pushed && positional.count == 1 && has_starred(positional))
        compile_expression(compiler, positional.items[0]->left);
    else
        compile_display(compiler, NODE_TUPLE, positional, pushed);
    if (keywords.count == 1 && !keywords.items[0]->name && compiler->rules->passes_lone_keywords_uncopied) {
        compile_expression(compiler, keywords.items[0]->left);
        emit(compiler, OP_KEYWORDS_FROM_MAPPING, 0);
    } else if (keywords.count) {
        compile_keyword_dict(compiler, keywords);
    }
    emit(compiler, OP_CALL_UNPACKED, keywords.count > 0);
}

void compile_arguments(Compiler *compiler, Nodes arguments, size_t pushed, Opcode plain_call)
{
    Nodes positional = {arguments.items, 0};
    while (positional.count < arguments.count && arguments.items[positional.count]->kind != NODE_KEYWORD)
        positional.count++;
    Nodes keywords = {arguments.count ? arguments.items + positional.count : NULL, arguments.count - positional.count};
    if (has_starred(positional) || named_run(keywords, 0) < keywords.count) {
        compile_unpacked(compiler, positional, keywords, pushed);
        return;
    }
    for (size_t index = 0; index < positional.count; index++)
        compile_expression(compiler, positional.items[index]);
    if (keywords.count)
        compile_named(compiler, keywords.items, keywords.count);
    emit(compiler, keywords.count ? OP_CALL_KEYWORDS : plain_call, pushed + arguments.count);
}

static bool is_list_of_generator(const Compiler *compiler, const Node *node)
{
    if (node->left->kind != NODE_NAME || node->items.count != 1 || node->items.items[0]->kind != NODE_GENERATOR)
        return false;
    return (compiler->rules->inlines_list_of_generator && text_is(node->left->name, "list")) ||
           (compiler->rules->inlines_tuple_of_generator && text_is(node->left->name, "tuple"));
}

/* Whether CPython calls the attribute without binding it first. */
static bool is_method_call(const Compiler *compiler, const Node *node)
{
    for (size_t index = 0; index < node->items.count; index++) {
        const Node *argument = node->items.items[index];
        if (argument->kind == NODE_STARRED ||
            (argument->kind == NODE_KEYWORD && (!argument->name || !compiler->rules->method_calls_take_keywords)))
            return false;
    }
    return true;
}

void compile_call(Compiler *compiler, const Node *node)
{
    const Node *callee = node->left;
    if (callee->kind == NODE_ATTRIBUTE) {
        compile_expression(compiler, callee->left);
        Location call = enter_node(compiler, callee);
        locate_attribute(compiler, callee);
        emit_with_name(compiler, OP_LOAD_METHOD, callee->name);
        leave_node(compiler, call);
        if (is_method_call(compiler, node))
            locate_attribute(compiler, callee);
        compile_arguments(compiler, node->items, 0, OP_CALL_METHOD);
        return;
    }
    compile_expression(compiler, callee);
    emit(compiler, OP_PUSH_NULL, 0);
    if (is_list_of_generator(compiler, node))
        enter_node(compiler, callee);
    compile_arguments(compiler, node->items, 0,
                      is_list_of_generator(compiler, node) ? OP_CALL_LIST_OF_GENERATOR : OP_CALL);
}
