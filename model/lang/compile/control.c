/* Branches, loops and exception handling. A `finally` body is compiled again for each way out of its `try`. */
#include "lang/compile/compiler.h"

static void compile_in_region(Compiler *compiler, Region region, Nodes body)
{
    region.outer = compiler->region;
    compiler->region = &region;
    compile_body(compiler, body);
    compiler->region = region.outer;
}

void compile_if(Compiler *compiler, const Node *node)
{
    Label otherwise = {0}, end = {0};
    compile_condition(compiler, node->left, false, &otherwise);
    compile_body(compiler, node->body);
    if (node->otherwise.count)
        emit_jump(compiler, OP_JUMP, &end);
    place_label(compiler, &otherwise);
    compile_body(compiler, node->otherwise);
    place_label(compiler, &end);
}

static Location enter_iterable(Compiler *compiler, const Node *loop)
{
    return compiler->rules->blames_iterable ? enter_node(compiler, loop->right) : compiler->at;
}

void compile_iterator(Compiler *compiler, const Node *loop)
{
    compile_expression(compiler, loop->right);
    Location outer = enter_iterable(compiler, loop);
    emit(compiler, loop->is_async ? OP_GET_ASYNC_ITERATOR : OP_GET_ITERATOR, 0);
    leave_node(compiler, outer);
}

void emit_next_item(Compiler *compiler, const Node *loop, Label *exhausted)
{
    Location outer = enter_iterable(compiler, loop);
    emit_jump(compiler, loop->is_async ? OP_SETUP_HANDLER : OP_FOR_NEXT, exhausted);
    if (loop->is_async) {
        emit(compiler, OP_GET_ASYNC_NEXT, 0);
        emit_delegation(compiler);
        emit(compiler, OP_POP_HANDLER, 0);
    }
    leave_node(compiler, outer);
}

void place_exhausted(Compiler *compiler, const Node *loop, Label *exhausted)
{
    place_label(compiler, exhausted);
    if (loop->is_async)
        emit(compiler, OP_END_ASYNC_FOR, 0);
}

void compile_loop(Compiler *compiler, const Node *node)
{
    Label start = {0}, again = {0}, exhausted = {0}, end = {0};
    bool is_for = node->kind == NODE_FOR;
    if (is_for)
        compile_iterator(compiler, node);
    place_label(compiler, &start);
    if (is_for) {
        emit_next_item(compiler, node, &exhausted);
        compile_target(compiler, node->left, ACCESS_STORE);
    } else {
        compile_condition(compiler, node->left, false, &exhausted);
    }
    compile_in_region(compiler, (Region){is_for ? REGION_FOR : REGION_WHILE, node, &again, &end}, node->body);
    place_label(compiler, &again);
    if (is_for) /* each turn counts as a statement, as a `while` test does */
        start_statement(compiler, node);
    emit_jump(compiler, OP_JUMP, &start);
    place_exhausted(compiler, node, &exhausted);
    compile_body(compiler, node->otherwise);
    place_label(compiler, &end);
}

/* Runs an instruction on the item under the top one, if that is a value being returned. */
static void emit_under(Compiler *compiler, bool returning, Opcode opcode, size_t argument)
{
    if (returning)
        emit(compiler, OP_SWAP, 2);
    emit(compiler, opcode, argument);
}

static bool deletes_name(const Compiler *compiler, const Node *handler)
{
    return handler->right && handler->right->kind == NODE_NAME && compiler->rules->except_deletes_its_name;
}

static void delete_handler_name(Compiler *compiler, const Node *handler)
{
    compile_optional(compiler, NULL);
    compile_target(compiler, handler->right, ACCESS_STORE);
    compile_target(compiler, handler->right, ACCESS_DELETE);
}

static void leave_except(Compiler *compiler, const Node *handler, bool returning)
{
    if (deletes_name(compiler, handler))
        emit(compiler, OP_POP_HANDLER, 0);
    emit(compiler, OP_POP_HANDLER, 0);
    emit_under(compiler, returning, OP_POP_HANDLED, 1);
    if (deletes_name(compiler, handler))
        delete_handler_name(compiler, handler);
}

static void locate_with(Compiler *compiler, const Node *node)
{
    enter_node(compiler, compiler->rules->blames_context_expression ? node->left : node);
}

static void leave_with(Compiler *compiler, const Node *node, bool returning)
{
    if (compiler->rules->with_exit_has_first_line)
        locate_with(compiler, node);
    emit(compiler, OP_POP_HANDLER, 0);
    bool unwraps = compiler->rules->with_calls_from_stack;
    if (returning)
        emit(compiler, OP_SWAP, 2);
    if (unwraps) /* otherwise the first None takes the place of `self`, and the method stays bound */
        emit(compiler, OP_PUSH_NULL, 0);
    for (int count = 0; count < 3; count++)
        compile_optional(compiler, NULL);
    emit(compiler, OP_CALL, unwraps ? 3 : 2);
    if (node->is_async)
        emit_await(compiler, AWAITS_EXIT);
    emit(compiler, OP_POP, 0);
}

/* compiler->region is already the one outside. */
static void leave_region(Compiler *compiler, const Region *region, bool returning)
{
    switch (region->kind) {
    case REGION_WHILE:
        break;
    case REGION_FOR:
    case REGION_FINALLY_AFTER_RETURN:
        emit_under(compiler, returning, OP_POP, 0);
        break;
    case REGION_TRY:
        emit(compiler, OP_POP_HANDLER, 0);
        break;
    case REGION_TRY_FINALLY:
        emit(compiler, OP_POP_HANDLER, 0);
        if (returning)
            compile_in_region(compiler, (Region){REGION_FINALLY_AFTER_RETURN}, region->node->otherwise);
        else
            compile_body(compiler, region->node->otherwise);
        break;
    case REGION_WITH:
        leave_with(compiler, region->node, returning);
        break;
    case REGION_EXCEPT:
        leave_except(compiler, region->node, returning);
        break;
    case REGION_FINALLY_AFTER_ERROR:
        emit(compiler, OP_POP_HANDLER, 0);
        emit_under(compiler, returning, OP_POP_HANDLED, 0);
        emit_under(compiler, returning, OP_POP, 0);
        break;
    }
}

/* Leaves every region for a `return`, or else those inside the innermost loop, which it returns. */
static const Region *leave_regions(Compiler *compiler, bool returning)
{
    Region *innermost = compiler->region, *region = innermost;
    for (; region && (returning || !region->start); region = region->outer) {
        compiler->region = region->outer;
        leave_region(compiler, region, returning);
    }
    compiler->region = innermost;
    return region;
}

void compile_loop_exit(Compiler *compiler, const Node *node)
{
    const Region *loop = leave_regions(compiler, false);
    if (!loop)
        unsupported(compiler->vm->heap, "leaving a loop from here");
    if (node->kind == NODE_BREAK)
        leave_region(compiler, loop, false);
    emit_jump(compiler, OP_JUMP, node->kind == NODE_BREAK ? loop->end : loop->start);
}

void compile_return(Compiler *compiler, const Node *node)
{
    compile_optional(compiler, node->left);
    leave_regions(compiler, true);
    emit(compiler, OP_RETURN, 0);
}

/* exception -> the one handled before. An error from here on goes to `failed`. */
static void start_handling(Compiler *compiler, Label *failed, bool in_except)
{
    emit(compiler, OP_PUSH_HANDLED, in_except);
    emit_jump(compiler, OP_SETUP_HANDLER, failed);
}

static void place_handling_failure(Compiler *compiler, Label *failed, bool in_except)
{
    place_label(compiler, failed);
    emit_under(compiler, true, OP_POP_HANDLED, in_except);
    emit(compiler, OP_RERAISE, 0);
}

static void compile_handler(Compiler *compiler, const Node *handler, Label *end)
{
    Label no_match = {0}, failed = {0};
    enter_node(compiler, handler);
    if (handler->left) {
        compile_expression(compiler, handler->left);
        emit(compiler, OP_MATCH_HANDLED, 0);
        emit_jump(compiler, OP_JUMP_IF_FALSE, &no_match);
    }
    if (handler->right) {
        emit(compiler, OP_LOAD_HANDLED, 0);
        compile_target(compiler, handler->right, ACCESS_STORE);
    }
    if (deletes_name(compiler, handler))
        emit_jump(compiler, OP_SETUP_HANDLER, &failed);
    compile_in_region(compiler, (Region){REGION_EXCEPT, handler}, handler->body);
    leave_except(compiler, handler, false);
    emit_jump(compiler, OP_JUMP, end);
    if (deletes_name(compiler, handler)) {
        place_label(compiler, &failed);
        delete_handler_name(compiler, handler);
        emit(compiler, OP_RERAISE, 0);
    }
    place_label(compiler, &no_match);
}

/* list rest -> list rest. What the body raises joins the list. */
static void compile_group_handler(Compiler *compiler, const Node *handler)
{
    Label raised = {0}, next = {0};
    enter_node(compiler, handler);
    compile_expression(compiler, handler->left);
    emit_jump(compiler, OP_MATCH_GROUP, &next);
    if (handler->right)
        compile_target(compiler, handler->right, ACCESS_STORE);
    else
        emit(compiler, OP_POP, 0);
    emit_jump(compiler, OP_SETUP_HANDLER, &raised);
    compile_body(compiler, handler->body);
    emit(compiler, OP_POP_HANDLER, 0);
    if (handler->right)
        delete_handler_name(compiler, handler);
    emit_jump(compiler, OP_JUMP, &next);
    place_label(compiler, &raised);
    if (handler->right)
        delete_handler_name(compiler, handler);
    emit(compiler, OP_LIST_APPEND, 2);
    place_label(compiler, &next);
}

/* The exception is on the stack. No jump may leave these handlers, so they need no region. */
static void compile_group_handlers(Compiler *compiler, const Node *node, Label *failed, Label *end)
{
    Label all_handled = {0};
    emit(compiler, OP_COPY, 1);
    start_handling(compiler, failed, true);
    emit(compiler, OP_BUILD_LIST, 0);
    emit(compiler, OP_COPY, 3);
    for (size_t index = 0; index < node->items.count; index++)
        compile_group_handler(compiler, node->items.items[index]);
    emit(compiler, OP_LIST_APPEND, 1);
    emit_jump(compiler, OP_RECOMBINE_GROUP, &all_handled);
    emit(compiler, OP_RERAISE, 0);
    place_label(compiler, &all_handled);
    emit(compiler, OP_POP_HANDLER, 0);
    emit(compiler, OP_POP_HANDLED, 1);
    emit(compiler, OP_POP, 0);
    emit_jump(compiler, OP_JUMP, end);
}

static void compile_handlers(Compiler *compiler, const Node *node, Label *failed, Label *end)
{
    start_handling(compiler, failed, true);
    for (size_t index = 0; index < node->items.count; index++)
        compile_handler(compiler, node->items.items[index], end);
    emit(compiler, OP_LOAD_HANDLED, 0);
    emit(compiler, OP_RERAISE, 0);
}

void compile_try_except(Compiler *compiler, const Node *node)
{
    Label caught = {0}, failed = {0}, end = {0};
    emit_jump(compiler, OP_SETUP_HANDLER, &caught);
    compile_in_region(compiler, (Region){REGION_TRY}, node->body);
    emit(compiler, OP_POP_HANDLER, 0);
    compile_body(compiler, node->otherwise);
    emit_jump(compiler, OP_JUMP, &end);
    place_label(compiler, &caught);
    (node->items.items[0]->flag ? compile_group_handlers : compile_handlers)(compiler, node, &failed, &end);
    place_handling_failure(compiler, &failed, true);
    place_label(compiler, &end);
}

/* Leaves the protected body of a `try ... finally` or a `with`, and starts the path for an exception. That path has
 * the exception on the stack, under the one handled before. */
static void finish_protected(Compiler *compiler, Region region, Label *caught, Label *failed, Label *end)
{
    compile_in_region(compiler, region, region.node->body);
    leave_region(compiler, &region, false);
    emit_jump(compiler, OP_JUMP, end);
    place_label(compiler, caught);
    emit(compiler, OP_COPY, 1);
    start_handling(compiler, failed, false);
}

static void pass_exception_on(Compiler *compiler, Label *failed)
{
    emit(compiler, OP_POP_HANDLER, 0);
    emit(compiler, OP_POP_HANDLED, 0);
    emit(compiler, OP_RERAISE, 0);
    place_handling_failure(compiler, failed, false);
}

void compile_try_finally(Compiler *compiler, const Node *node)
{
    Label caught = {0}, failed = {0}, end = {0};
    emit_jump(compiler, OP_SETUP_HANDLER, &caught);
    finish_protected(compiler, (Region){REGION_TRY_FINALLY, node}, &caught, &failed, &end);
    compile_in_region(compiler, (Region){REGION_FINALLY_AFTER_ERROR}, node->otherwise);
    pass_exception_on(compiler, &failed);
    place_label(compiler, &end);
}

void compile_with(Compiler *compiler, const Node *node)
{
    Label caught = {0}, failed = {0}, swallowed = {0}, end = {0};
    compile_expression(compiler, node->left);
    locate_with(compiler, node);
    emit(compiler, node->is_async ? OP_ENTER_ASYNC_WITH : OP_ENTER_WITH, 0);
    if (node->is_async)
        emit_await(compiler, AWAITS_ENTER);
    emit_jump(compiler, OP_SETUP_WITH, &caught);
    if (node->right)
        compile_target(compiler, node->right, ACCESS_STORE);
    else
        emit(compiler, OP_POP, 0);
    finish_protected(compiler, (Region){REGION_WITH, node}, &caught, &failed, &end);
    emit(compiler, OP_EXIT_WITH, 0);
    if (node->is_async)
        emit_await(compiler, AWAITS_EXIT);
    emit_jump(compiler, OP_JUMP_IF_TRUE, &swallowed);
    pass_exception_on(compiler, &failed);
    place_label(compiler, &swallowed);
    leave_region(compiler, &(Region){REGION_FINALLY_AFTER_ERROR}, false);
    emit(compiler, OP_POP, 0);
    emit_jump(compiler, OP_JUMP, &end); /* as CPython does, which bears on visited_code.c */
    place_label(compiler, &end);
}
