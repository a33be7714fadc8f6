/* Statements and stars that are well formed but out of place. */
#include "lang/compile/scope.h"
#include "lang/syntax/parser.h"

/* Where a node stands. */
typedef struct Place {
    Unit *unit;
    const Scope *scope;
    NodeKind parent;
    int blocks;
    bool in_loop;
    bool in_finally; /* with no loop in between */
    bool in_group_handler, loop_in_group_handler;
} Place;

static void check(void *context, Node *node);

static void check_all(Place place, Nodes nodes)
{
    for (size_t index = 0; index < nodes.count; index++)
        check(&place, nodes.items[index]);
}

static void check_operands(Place place, Node *node)
{
    Node operands = {
        .generic = node->generic, .left = node->left, .right = node->right, .third = node->third, .items = node->items};
    node_each_child(&operands, check, &place);
}

static Place inside_block(Place place, const Node *node)
{
    if (++place.blocks > place.unit->grammar->most_nested_blocks)
        reject(place.unit, node, "too many statically nested blocks");
    return place;
}

static void check_loop(Place place, Node *loop)
{
    check_operands(place, loop);
    Place body = inside_block(place, loop);
    body.in_loop = true;
    body.in_finally = false;
    body.loop_in_group_handler = true;
    check_all(body, loop->body);
    check_all(place, loop->otherwise);
}

static void check_try(Place place, Node *node)
{
    Place inner = inside_block(place, node);
    check_all(inner, node->body);
    check_all(inner, node->items);
    inner.in_finally = true;
    check_all(node->kind == NODE_TRY_FINALLY ? inner : place, node->otherwise);
}

static void check_definition(Place place, Node *node)
{
    check_operands(place, node);
    check_all(place, node->otherwise);
    check_all((Place){place.unit, node->scope, node->kind}, node->body);
}

static void check_jump(const Place *place, const Node *node)
{
    Unit *unit = place->unit;
    bool leaves_loop = node->kind == NODE_BREAK || node->kind == NODE_CONTINUE;
    if (place->in_group_handler && (leaves_loop ? !place->loop_in_group_handler : node->kind == NODE_RETURN))
        reject(unit, node, "'break', 'continue' and 'return' cannot appear in an except* block");
    if (node->kind == NODE_BREAK && !place->in_loop)
        reject(unit, node, "'break' outside loop");
    if (node->kind == NODE_CONTINUE && place->in_finally && !unit->grammar->continues_in_finally)
        reject(unit, node, "'continue' not supported inside 'finally' clause");
    if (node->kind == NODE_CONTINUE && !place->in_loop)
        reject(unit, node, "'continue' not properly in loop");
    if (node->kind == NODE_RETURN && place->scope->kind != SCOPE_FUNCTION)
        reject(unit, node, "'return' outside function");
    if (node->kind == NODE_RETURN && node->left && place->scope->generator && unit->grammar->old_syntax)
        reject(unit, node, "'return' with argument inside generator");
    if (node->kind == NODE_RETURN && node->left && place->scope->generator && place->scope->awaits)
        reject(unit, node, "'return' with value in async generator");
}

static bool takes_stars(NodeKind kind)
{
    return kind == NODE_TUPLE || kind == NODE_LIST || kind == NODE_SET || kind == NODE_CALL || kind == NODE_CLASS ||
           kind == NODE_PAIR || kind == NODE_LAZY || (kind >= NODE_LIST_FOR && kind <= NODE_GENERATOR);
}

static void check(void *context, Node *node)
{
    Place place = *(const Place *)context;
    check_stack(place.unit->vm->heap);
    if (node->kind == NODE_STARRED && !takes_stars(place.parent))
        reject(place.unit, node, "can't use starred expression here");
    check_jump(&place, node);
    place.parent = node->kind;
    if (node->kind == NODE_HANDLER && node->flag) {
        place.in_group_handler = true;
        place.loop_in_group_handler = false;
    }
    switch (node->kind) {
    case NODE_FOR:
    case NODE_WHILE:
        check_loop(place, node);
        break;
    case NODE_TRY_EXCEPT:
    case NODE_TRY_FINALLY:
        check_try(place, node);
        break;
    case NODE_FUNCTION:
    case NODE_CLASS:
        check_definition(place, node);
        break;
    case NODE_WITH:
        place = inside_block(place, node);
        /* fall through */
    default:
        node_each_child(node, check, &place);
    }
}

void check_placement(Unit *unit)
{
    check_all((Place){unit, unit->module->scope, NODE_MODULE}, unit->module->body);
}
