#include "lang/compile/fold.h"
#include "lang/compile/symbols.h"
#include "lang/syntax/parser.h"
#include "objects/report/warning.h"

#include <stdio.h>

enum { CHUNK_BYTES = 2048, MESSAGE_BYTES = 512 };

typedef struct UnitChunk {
    struct UnitChunk *next;
    char bytes[];
} UnitChunk;

typedef struct UnitMap {
    struct UnitMap *next;
    Map map;
} UnitMap;

/* The newest chunk is handed out from its end. */
void *unit_allocate(Unit *unit, size_t bytes)
{
    bytes = (size_t)round_up((int64_t)bytes, HOST_STEP);
    charge_bytes(unit->vm->heap, bytes);
    if (!unit->chunks || bytes > unit->chunk_room) {
        unit->chunk_room = (size_t)larger((int64_t)bytes, CHUNK_BYTES);
        UnitChunk *chunk = host_allocate_array(unit->vm->heap, 1, sizeof(UnitChunk) + unit->chunk_room);
        chunk->next = unit->chunks;
        unit->chunks = chunk;
    }
    unit->chunk_room -= bytes;
    return unit->chunks->bytes + unit->chunk_room;
}

Map *unit_map(Unit *unit)
{
    UnitMap *owned = unit_allocate(unit, sizeof *owned);
    owned->next = unit->maps;
    unit->maps = owned;
    return &owned->map;
}

Object *unit_hold(Unit *unit, Object *object)
{
    return *BUFFER_PUSH(&unit->held, Object *) = object;
}

Object *unit_hold_while_compiling(Unit *unit, Object *object)
{
    return *BUFFER_PUSH(&unit->compiling, Object *) = object;
}

Node *node_new(Unit *unit, NodeKind kind, int line, int column)
{
    Node *node = unit_allocate(unit, sizeof *node);
    node->kind = kind;
    node->line = line;
    node->column = column;
    return node;
}

/* A list is full whenever its count is a power of two. */
void nodes_add(Unit *unit, Nodes *nodes, Node *node)
{
    size_t count = nodes->count;
    if ((count & (count - 1)) == 0) {
        Node **items = unit_allocate(unit, (count ? 2 * count : 1) * sizeof(Node *));
        for (size_t index = 0; index < count; index++)
            items[index] = nodes->items[index];
        nodes->items = items;
    }
    nodes->items[nodes->count++] = node;
}

void unit_fail(Unit *unit, TypeId type, Stage stage, Stretch place, const char *format, ...)
{
    char message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    raise_syntax_error(unit->vm, &(SyntaxFault){type, unit->module ? STAGE_COMPILER : stage, message, unit->filename,
                                                unit->text, place});
    longjmp(*unit->failure, 1);
}

void unit_warn(Unit *unit, TypeId type, Stretch place, const char *format, ...)
{
    char message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (unit->source.library || unit->source.is_trial ||
        warn_at(unit->vm, type, message, unit->filename, unit->text, place.line))
        return;
    if (error_dismiss(unit->vm, type))
        unit_fail(unit, TYPE_SYNTAX_ERROR, STAGE_TREE, place, "%s", message);
    longjmp(*unit->failure, 1);
}

static const Rules *newest_rules(Unit *unit)
{
    Profile *newest = unit_allocate(unit, sizeof *newest);
    profile_resolve(profile_reference_name(REFERENCE_COUNT - 1), newest);
    return &newest->rules;
}

static bool build_tree(Unit *unit, Parser *parser)
{
    jmp_buf failure;
    unit->failure = &failure;
    if (setjmp(failure))
        return false;
    unit->module = parse_unit(parser);
    resolve_scopes(unit);
    check_placement(unit);
    fold_constants(unit);
    give_warnings(unit);
    return true;
}

bool unit_open(Vm *vm, const Source *source, const char *filename, Unit *unit)
{
    *unit = (Unit){vm, *source, source->futures, .filename = filename, .held = {vm->heap}, .compiling = {vm->heap}};
    unit->grammar = source->library ? newest_rules(unit) : vm->rules;
    int outer_line = vm->source_line;
    SCRATCH(tokens, vm->heap);
    SCRATCH(scratch, vm->heap);
    Parser parser = {unit, vm, unit->grammar, .tokens = &tokens, .scratch = &scratch};
    bool built = build_tree(unit, &parser);
    unit->failure = NULL;
    if (!built)
        find_keyword_typo(unit, &tokens);
    vm->source_line = outer_line;
    return built;
}

void unit_compiled(Unit *unit)
{
    for (size_t index = 0; index < BUFFER_COUNT(&unit->compiling, Object *); index++)
        release(unit->vm, BUFFER_ITEMS(&unit->compiling, Object *)[index]);
    buffer_free(&unit->compiling);
    map_free(unit->vm->heap, &unit->merged);
    map_free(unit->vm->heap, &unit->operands);
}

void unit_close(Unit *unit)
{
    Heap *heap = unit->vm->heap;
    unit_compiled(unit);
    /* CPython's arena keeps them in a list, which releases its last item first. */
    for (size_t index = BUFFER_COUNT(&unit->held, Object *); index-- > 0;)
        release(unit->vm, BUFFER_ITEMS(&unit->held, Object *)[index]);
    buffer_free(&unit->held);
    source_text_release(heap, unit->text);
    for (; unit->maps; unit->maps = unit->maps->next)
        map_free(heap, &unit->maps->map);
    while (unit->chunks) {
        UnitChunk *chunk = unit->chunks;
        unit->chunks = chunk->next;
        host_free(heap, chunk);
    }
}
