/* What may be assigned to or deleted. */
#include "lang/syntax/parser.h"

#include "objects/text/text.h"

enum { MOST_BEFORE_STAR = 255 };

void check_bindable(Parser *parser, const Node *named)
{
    if (text_is(named->value, "__debug__"))
        reject(parser->unit, named, "cannot assign to __debug__");
    if (text_is(named->value, "None"))
        reject(parser->unit, named, "cannot assign to None");
}

/* Whether `target = value` could be a comparison with one `=` too few. */
static bool could_be_compared(const Node *target)
{
    switch (target->kind) {
    case NODE_CONSTANT:
        return !is_none(target->value) && !is_exact(target->value, TYPE_BOOL);
    case NODE_COMPARE:
    case NODE_AND:
    case NODE_OR:
    case NODE_NOT:
    case NODE_CONDITIONAL:
    case NODE_LAMBDA:
        return target->parenthesized;
    default:
        return target->kind != NODE_GENERATOR;
    }
}

static _Noreturn void reject_target(Parser *parser, const Node *target, TargetUse use)
{
    const Rules *grammar = parser->grammar;
    bool hint = use == TARGET_ASSIGNED && grammar->parser_explains && could_be_compared(target);
    bool old_none = grammar->old_syntax && target->kind == NODE_CONSTANT && is_none(target->value);
    reject(parser->unit, target, "%s %s %s%s", old_none ? "cannot" : grammar->cannot,
           use == TARGET_DELETED ? "delete" : "assign to", node_description(target, grammar),
           hint ? " here. Maybe you meant '==' instead of '='?" : "");
}

static bool is_assignable(const Node *node)
{
    return node->kind == NODE_NAME || node->kind == NODE_ATTRIBUTE || node->kind == NODE_SUBSCRIPT;
}

static void check_unpacked(Parser *parser, Node *target, TargetUse use)
{
    if (parser->grammar->old_syntax && target->kind == NODE_TUPLE && !target->items.count)
        reject(parser->unit, target, "can't %s ()", use == TARGET_DELETED ? "delete" : "assign to");
    bool has_star = false;
    for (size_t index = 0; index < target->items.count; index++) {
        Node *item = target->items.items[index];
        if (item->kind == NODE_STARRED && use != TARGET_DELETED) {
            if (has_star)
                reject_late(parser->unit, target, "%s starred expressions in assignment",
                            parser->grammar->has_peg_parser ? "multiple" : "two");
            if (index > MOST_BEFORE_STAR)
                reject_late(parser->unit, target, "too many expressions in star-unpacking assignment");
            has_star = true;
            item = item->left;
        }
        bool touches_sign = index + 1 == target->items.count && target->kind == NODE_TUPLE && !target->parenthesized;
        if (!parser->grammar->has_peg_parser && !is_assignable(item))
            item->column = target->column;
        check_target(parser, item, use == TARGET_DELETED || touches_sign ? use : TARGET_BOUND);
    }
}

Node *check_target(Parser *parser, Node *target, TargetUse use)
{
    check_stack(parser->vm->heap);
    if (target->kind == NODE_TUPLE || target->kind == NODE_LIST)
        check_unpacked(parser, target, use);
    else if (target->kind == NODE_NAME || target->kind == NODE_ATTRIBUTE)
        check_bindable(parser, target);
    else if (target->kind == NODE_STARRED && use != TARGET_DELETED)
        reject_late(parser->unit, target, "starred assignment target must be in a list or tuple");
    else if (target->kind != NODE_SUBSCRIPT)
        reject_target(parser, target, use);
    return target;
}

void check_augmented_target(Parser *parser, Node *target)
{
    bool single = is_assignable(target);
    if (!single && parser->grammar->has_peg_parser)
        reject(parser->unit, target, "'%s' is an illegal expression for augmented assignment",
               node_description(target, parser->grammar));
    check_target(parser, target, TARGET_BOUND);
    if (!single)
        reject(parser->unit, target, "illegal expression for augmented assignment");
}

Node *parse_loop_target(Parser *parser)
{
    Node *target = parse_list_of(parser, parse_bitwise);
    expect(parser, TOKEN_IN);
    return check_target(parser, target, TARGET_BOUND);
}
