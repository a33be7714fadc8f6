/* A t-string is parsed as an f-string, whose pieces then become the arguments of intrinsics. */
#include "lang/syntax/parser.h"

#include "objects/text/text.h"

static Node *node_near(Parser *parser, const Node *near, NodeKind kind, int operation)
{
    Node *node = node_new(parser->unit, kind, near->line, near->column);
    node->operation = operation;
    return node;
}

static Node *empty_text(Parser *parser, const Node *near)
{
    return constant_near(parser, near, retain(parser->vm, parser->vm->world->empty_str));
}

static Node *interpolation_from(Parser *parser, const Node *field)
{
    Vm *vm = parser->vm;
    Node *node = node_near(parser, field, NODE_INTRINSIC, INTRINSIC_INTERPOLATION);
    Object *conversion = field->operation ? text_character(vm, KIND_STR, (uint32_t)field->operation) : none(vm);
    nodes_add(parser->unit, &node->items, field->left);
    nodes_add(parser->unit, &node->items, constant_near(parser, field, retain(vm, field->value)));
    nodes_add(parser->unit, &node->items, constant_near(parser, field, conversion));
    nodes_add(parser->unit, &node->items, field->right ? field->right : empty_text(parser, field));
    return node;
}

/* There is a string on each side of every field, though it may be empty. */
Node *template_from(Parser *parser, Node *joined)
{
    Unit *unit = parser->unit;
    Node *strings = node_near(parser, joined, NODE_TUPLE, 0), *fields = node_near(parser, joined, NODE_TUPLE, 0);
    for (size_t index = 0; index <= joined->items.count; index++) {
        Node *piece = index < joined->items.count ? joined->items.items[index] : NULL;
        if (strings->items.count == fields->items.count)
            nodes_add(unit, &strings->items,
                      piece && piece->kind == NODE_CONSTANT ? piece : empty_text(parser, joined));
        if (piece && piece->kind == NODE_FORMATTED)
            nodes_add(unit, &fields->items, interpolation_from(parser, piece));
    }
    Node *template = node_near(parser, joined, NODE_INTRINSIC, INTRINSIC_TEMPLATE);
    nodes_add(unit, &template->items, strings);
    nodes_add(unit, &template->items, fields);
    return template;
}
