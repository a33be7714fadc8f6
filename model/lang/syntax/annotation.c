/* Annotations: as text, gathered for a function, and put off until they are asked for. */
#include "lang/syntax/parser.h"

#include "lang/compile/fold.h"
#include "lang/syntax/unparse.h"
#include "objects/text/text.h"

static void reject_effects(void *context, Node *node)
{
    Unit *unit = context;
    check_stack(unit->vm->heap);
    if (node->kind == NODE_YIELD || node->kind == NODE_YIELD_FROM || node->kind == NODE_AWAIT ||
        node->kind == NODE_NAMED)
        reject(unit, node,
               unit->grammar->scope_error_quotes_expression ? "'%s' can not be used within an annotation"
                                                            : "%s cannot be used within an annotation",
               node_description(node, unit->grammar));
    if (node->kind != NODE_LAMBDA)
        node_each_child(node, reject_effects, unit);
}

Node *parse_annotation(Parser *parser, bool may_be_starred)
{
    Node *annotation = may_be_starred ? parse_starred_or(parser, parse_expression) : parse_expression(parser);
    bool as_text = parser->unit->futures & FUTURE_ANNOTATIONS;
    if (parser->unit->source.library && !parser->unit->source.dynamic)
        return NULL;
    if (parser->vm->rules->defers_annotations || (as_text && parser->grammar->annotations_have_no_effects))
        reject_effects(parser->unit, annotation);
    if (as_text && parser->vm->rules->annotations_are_folded_first)
        fold_expression(parser->unit, annotation);
    return as_text ? constant_near(parser, annotation, unparse(parser->vm, annotation)) : annotation;
}

Node *lazy_around(Parser *parser, Node *value, Laziness laziness, Object *name)
{
    Node *lazy = node_around(parser, NODE_LAZY, value);
    lazy->operation = (int)laziness;
    lazy->value = unit_hold(parser->unit, name);
    return lazy;
}

static Node *add_annotation(Parser *parser, Node *annotations, Object *name, Node *value)
{
    Node *pair = node_around(parser, NODE_PAIR, constant_near(parser, value, retain(parser->vm, name)));
    pair->right = value;
    nodes_add(parser->unit, &annotations->items, pair);
    return pair;
}

static Node *lazy_annotations(Parser *parser, Node *annotations)
{
    return lazy_around(parser, annotations, LAZY_ANNOTATIONS, name_new(parser->vm, "__annotate__"));
}

/* The ordinary parameters may be listed before the positional-only ones. */
static bool comes_first(const Parser *parser, const Node *parameter)
{
    return parameter->operation == PARAMETER_ORDINARY && parser->vm->rules->annotations_start_with_ordinary;
}

void gather_signature_annotations(Parser *parser, Node *function, Node *result)
{
    Node *annotations = node_new(parser->unit, NODE_ANNOTATIONS, function->line, function->column);
    for (int round = 0; round < 2; round++) {
        for (size_t index = 0; index < function->items.count; index++) {
            Node *parameter = function->items.items[index];
            if (!parameter->right || (round == 0 && !comes_first(parser, parameter)))
                continue;
            add_annotation(parser, annotations, parameter->name, parameter->right);
            parameter->right = NULL;
        }
    }
    if (result)
        add_annotation(parser, annotations, hold_name(parser, "return", sizeof "return" - 1), result);
    if (annotations->items.count)
        function->third = parser->vm->rules->defers_annotations ? lazy_annotations(parser, annotations) : annotations;
}

typedef struct Deferral {
    Parser *parser;
    Node *annotations;
    int conditional_count;
} Deferral;

/* One that may not run is numbered, so that it can say when it has. */
static void defer_within(Deferral *deferral, Nodes body, bool conditional)
{
    check_stack(deferral->parser->vm->heap);
    for (size_t index = 0; index < body.count; index++) {
        Node *node = body.items[index];
        if (node->kind == NODE_ANNOTATED && node->flag) {
            node->operation = conditional ? ++deferral->conditional_count : 0;
            add_annotation(deferral->parser, deferral->annotations, node->left->name, node->third)->operation =
                node->operation;
        }
        if (node->kind == NODE_ANNOTATED)
            node->third = NULL;
        if (node->kind == NODE_FUNCTION || node->kind == NODE_CLASS)
            continue;
        defer_within(deferral, node->body, true);
        if (node->kind == NODE_TRY_EXCEPT || node->kind == NODE_MATCH)
            defer_within(deferral, node->items, true);
        defer_within(deferral, node->otherwise, true);
    }
}

void defer_annotations(Parser *parser, Node *owner)
{
    if (!parser->vm->rules->defers_annotations || parser->unit->futures & FUTURE_ANNOTATIONS)
        return;
    Node *annotations = node_new(parser->unit, NODE_ANNOTATIONS, owner->line, owner->column);
    Deferral deferral = {parser, annotations};
    annotations->flag = true;
    defer_within(&deferral, owner->body, owner->kind == NODE_MODULE);
    annotations->operation = deferral.conditional_count;
    if (annotations->items.count)
        owner->third = lazy_annotations(parser, annotations);
}
