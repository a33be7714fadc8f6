/* The line and the columns that each release gives an instruction. */
#include "lang/compile/compiler.h"
#include "objects/text/text.h"

static Anchor anchor_of(const Node *node)
{
    if (!node->anchor_line)
        return ANCHOR_NONE;
    if (node->kind == NODE_BINARY)
        return node->right->line > node->anchor_line || node->right->column > node->anchor_column + 1
                   ? ANCHOR_SPACED_OPERATOR
                   : ANCHOR_OPERATOR;
    return node->kind == NODE_CALL ? ANCHOR_CALL : node->kind == NODE_SUBSCRIPT ? ANCHOR_SUBSCRIPT : ANCHOR_NONE;
}

static bool is_all_call(const Node *statement, const Node *node)
{
    if (!statement || node->kind != NODE_CALL || statement->line != node->line)
        return false;
    if (statement->kind == NODE_RETURN)
        return statement->left == node && node->left->kind == NODE_NAME;
    return statement->kind == NODE_ASSIGN && statement->right == node && statement->items.count == 1 &&
           statement->items.items[0]->kind == NODE_NAME;
}

/* The first releases with anchors took them to start and end where the operands do, inside any brackets. */
static void place_anchor_by_operands(Mark *mark, const Node *node)
{
    if (mark->anchor == ANCHOR_SUBSCRIPT) {
        mark->anchor_column = node->left->end_column;
        mark->anchor_end_column = node->right->end_column + 1;
    } else if (mark->anchor != ANCHOR_CALL && node->left->parenthesized) {
        mark->anchor = ANCHOR_SPACED_OPERATOR;
        mark->anchor_column = node->left->end_column;
    }
}

static Location location_of(const Compiler *compiler, const Node *node)
{
    Mark mark = {STRETCH_OF(node),  anchor_of(node),
                 node->anchor_line, node->anchor_column,
                 node->end_column,  is_all_call(compiler->statement, node) ? compiler->statement->column : 0};
    if (mark.anchor && !compiler->rules->anchors_pass_brackets && node->left->end_line && node->right &&
        node->right->end_line)
        place_anchor_by_operands(&mark, node);
    return (Location){node->line, mark};
}

void start_statement(Compiler *compiler, const Node *node)
{
    compiler->statement = node;
    bool is_decorated = (node->kind == NODE_FUNCTION || node->kind == NODE_CLASS) && node->otherwise.count;
    compiler->at =
        location_of(compiler, is_decorated && compiler->rules->lines_only_advance ? node->otherwise.items[0] : node);
    compiler->column = (int)larger(node->column, 1);
}

Location enter_node(Compiler *compiler, const Node *node)
{
    Location outer = compiler->at;
    if (!compiler->rules->lines_only_advance || node->line > outer.line)
        compiler->at = location_of(compiler, node);
    return outer;
}

void leave_node(Compiler *compiler, Location outer)
{
    if (!compiler->rules->lines_only_advance)
        compiler->at = outer;
}

void locate_attribute(Compiler *compiler, const Node *attribute)
{
    Location *at = &compiler->at;
    if (!compiler->rules->attributes_have_own_line || attribute->end_line <= at->line)
        return;
    at->line = at->mark.stretch.line = attribute->end_line;
    at->mark.stretch.column = attribute->end_column - (int)text_length(attribute->value);
    at->mark.statement_column = 0;
}
