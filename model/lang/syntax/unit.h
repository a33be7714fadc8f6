/* A unit is what is compiled at once: a file, one typed statement, or the text given to eval or exec. */
#pragma once

#include "heap/map.h"
#include "lang/syntax/tree.h"
#include "objects/report/syntax.h"

typedef enum UnitMode { UNIT_SCRIPT, UNIT_TYPED, UNIT_EVAL } UnitMode;

enum {
    FUTURE_DIVISION = 1 << 0,
    FUTURE_PRINT_FUNCTION = 1 << 1,
    FUTURE_UNICODE_LITERALS = 1 << 2,
    FUTURE_ANNOTATIONS = 1 << 3, /* the parser turns each annotation into a string constant */
};

typedef struct Source {
    const char *text; /* UTF-8 */
    size_t length;
    int first_line;
    UnitMode mode;
    unsigned futures;   /* inherited */
    bool marked_utf8;   /* the file began with a byte order mark */
    bool dynamic;       /* from compile, eval or exec */
    bool is_imported;   /* a file all the same, which is dynamic only in that its lines are not the program's */
    bool only_compiled; /* for compile(), which does not run it */
    bool is_trial;      /* a guess at what was meant, which gives no warnings */
    bool library;       /* one of our modules: current Python 3 syntax on every release, with native string literals */
    bool in_c;          /* as in Code */
    Entrance entrance;  /* of library code, unless a top-level definition has its own */
} Source;

typedef struct Unit {
    Vm *vm;
    Source source;
    unsigned futures; /* with those that the unit imports */
    Node *module;
    const char *filename;
    SourceText *text;     /* once it is tokenized; NULL in the library */
    Buffer held;          /* of Object *: the tree's references */
    Buffer compiling;     /* of Object *: the references that unit_compiled drops */
    const Rules *grammar; /* for syntax and scopes: the release's rules, or the newest for a library module */
    Map merged;           /* the constants of all its code objects, where the release merges them */
    Map operands;         /* from a folded constant to the Nodes it was made of, where co_consts keeps those too */
    struct UnitChunk *chunks;
    size_t chunk_room;
    struct UnitMap *maps;
    jmp_buf *failure; /* where a syntax error goes, during unit_open */
} Unit;

/* Parses, resolves scopes and folds constants. False with a SyntaxError pending. Either way unit_close must follow. */
MUST_CHECK bool unit_open(Vm *vm, const Source *source, const char *filename, Unit *unit);

/* Called once the code objects exist: drops what CPython's compiler, unlike its tree, lets go before the code runs. */
void unit_compiled(Unit *unit);

/* Frees the tree and releases its objects, in CPython's order. */
void unit_close(Unit *unit);

/* Zeroed host memory that is freed with the unit. */
void *unit_allocate(Unit *unit, size_t bytes);

/* An empty map that is freed with the unit. */
Map *unit_map(Unit *unit);

/* Each takes `object` and lends it back: until unit_close, and until unit_compiled. */
Object *unit_hold(Unit *unit, Object *object);
Object *unit_hold_while_compiling(Unit *unit, Object *object);

Node *node_new(Unit *unit, NodeKind kind, int line, int column);
void nodes_add(Unit *unit, Nodes *nodes, Node *node);

/* During unit_open: raises a SyntaxError, or a subclass, and returns from there. No HELD or SCRATCH may be live. */
_Noreturn void unit_fail(Unit *unit, TypeId type, Stage stage, Stretch place, const char *format, ...) PRINTF_LIKE(5);

/* The same for a SyntaxWarning, which returns unless the program has made it an error. */
void unit_warn(Unit *unit, TypeId type, Stretch place, const char *format, ...) PRINTF_LIKE(4);

/* Of a node, a token or anything else with the same four fields. */
#define STRETCH_OF(part) ((Stretch){(part)->line, (part)->column, (part)->end_line, (part)->end_column})

#define reject(unit, node, ...) unit_fail(unit, TYPE_SYNTAX_ERROR, STAGE_TREE, STRETCH_OF(node), __VA_ARGS__)

/* The same while parsing, for what CPython leaves to its compiler. */
#define reject_late(unit, node, ...) unit_fail(unit, TYPE_SYNTAX_ERROR, STAGE_COMPILER, STRETCH_OF(node), __VA_ARGS__)
