/* The syntax tree. It lives in its Unit, and holds its names and literal values until the unit has run, as CPython's
 * does: sys.getrefcount and the freelists show it. */
#pragma once

#include "objects/core/protocol.h"

typedef struct Node Node;

typedef struct Nodes {
    Node **items;
    size_t count;
} Nodes;

/* Beside each kind are the fields that it uses; [brackets] mark what may be NULL. */
typedef enum NodeKind {
    NODE_CONSTANT,    /* value, folded */
    NODE_NAME,        /* name */
    NODE_ATTRIBUTE,   /* left.name */
    NODE_SUBSCRIPT,   /* left[right] */
    NODE_SLICE,       /* [left]:[right]:[third]; flag: there is a second colon */
    NODE_STARRED,     /* *left */
    NODE_KEYWORD,     /* name=left in a call, or **left with no name */
    NODE_CALL,        /* left(items): positional and NODE_STARRED arguments, then every NODE_KEYWORD */
    NODE_UNARY,       /* operation (a UnaryOperator) left */
    NODE_NOT,         /* not left */
    NODE_REPR,        /* `left` */
    NODE_BINARY,      /* left operation (a BinaryOperator, with `/` already resolved) right */
    NODE_AND,         /* items */
    NODE_OR,          /* items */
    NODE_COMPARE,     /* left, then items of NODE_COMPARISON */
    NODE_COMPARISON,  /* operation (a Comparison or a Relation) left */
    NODE_CONDITIONAL, /* right if left else third */
    NODE_NAMED,       /* left := right */
    NODE_TUPLE,       /* items */
    NODE_LIST,        /* items */
    NODE_SET,         /* items */
    NODE_DICT,        /* items of NODE_PAIR */
    NODE_PAIR,        /* left: right, or **right with no left */
    NODE_LIST_FOR,    /* [left items], with items of NODE_CLAUSE; [scope] */
    NODE_SET_FOR,     /* the same */
    NODE_DICT_FOR,    /* {left: right items}; scope */
    NODE_GENERATOR,   /* (left items); scope */
    NODE_CLAUSE,      /* for left in right, then `if` each of items */
    NODE_LAMBDA,      /* lambda items: left, with items of NODE_PARAMETER; scope */
    NODE_YIELD,       /* yield [left] */
    NODE_YIELD_FROM,  /* yield from left */
    NODE_AWAIT,       /* await left */
    NODE_JOINED,      /* an f-string: items of NODE_CONSTANT and NODE_FORMATTED */
    NODE_FORMATTED, /* {left!operation:[right]}; operation is 's', 'r', 'a' or 0; in a t-string, value is its source */
    NODE_LAZY,      /* a function named value that gives left when called; operation is a Laziness; scope */
    NODE_ANNOTATIONS, /* items of NODE_PAIR, each counted only if the statement numbered operation, from 1, has run;
                       * flag: they are a class's or a module's */
    NODE_INTRINSIC,   /* operation (an Intrinsic) called with items */
    NODE_GENERIC, /* the type parameters of a definition named value: body assigns each, and then .type_params; scope */
    NODE_PARAMETER,        /* name = [left]; operation is a ParameterKind; [third] is a 2.x tuple to unpack into */
    NODE_PATTERN_VALUE,    /* left; flag: it is compared by identity */
    NODE_PATTERN_CAPTURE,  /* [left] as [right], a NODE_NAME; `_` has neither; flag: it is starred */
    NODE_PATTERN_OR,       /* items */
    NODE_PATTERN_SEQUENCE, /* items; flag: one is starred */
    NODE_PATTERN_MAPPING,  /* {items of NODE_PAIR, **[right]} */
    NODE_PATTERN_CLASS,    /* left(items of NODE_PAIR, each [name]=right) */
    NODE_EXPRESSION,       /* left */
    NODE_ASSIGN,           /* items = right */
    NODE_AUGMENTED,        /* left operation= right */
    NODE_ANNOTATED,        /* left: [third] = [right]; flag: left is a bare name; operation as in NODE_ANNOTATIONS */
    NODE_DELETE,           /* del items */
    NODE_PASS,             /* also stands for `global` and `nonlocal` once scopes are resolved */
    NODE_BREAK,            /* */
    NODE_CONTINUE,         /* */
    NODE_RETURN,           /* return [left] */
    NODE_RAISE,            /* raise [left] from [right]; with flag, 2.x raise left, right, [third] */
    NODE_ASSERT,           /* assert left, [right] */
    NODE_GLOBAL,           /* items of NODE_NAME */
    NODE_NONLOCAL,         /* items of NODE_NAME */
    NODE_IMPORT,           /* import items, of NODE_ALIAS */
    NODE_IMPORT_FROM,      /* from name import items; no items is `*`; operation counts leading dots, and then [name] */
    NODE_ALIAS,            /* name (dotted) as left, a NODE_NAME that is always there; flag: `as` was written */
    NODE_PRINT,            /* print >>[left], items; flag: a trailing comma */
    NODE_EXEC,             /* exec left in [right], [third] */
    NODE_IF,               /* if left: body else: otherwise */
    NODE_WHILE,            /* while left: body else: otherwise */
    NODE_FOR,              /* for left in right: body else: otherwise */
    NODE_TRY_EXCEPT,       /* try: body, items of NODE_HANDLER, else: otherwise */
    NODE_TRY_FINALLY,      /* try: body finally: otherwise */
    NODE_HANDLER,          /* except [left] as [right], a target: body; flag: except* */
    NODE_WITH,             /* with left as [right]: body; several items are nested nodes */
    NODE_MATCH,            /* match left: items of NODE_CASE */
    NODE_CASE,             /* case left if [right]: body */
    NODE_FUNCTION,         /* def left[generic](items): body, where left is a NODE_NAME; otherwise: decorators; scope;
                            * [third]: its NODE_ANNOTATIONS, which may be inside a NODE_LAZY */
    NODE_CLASS,      /* class left[generic](items, as in a call): body; otherwise: decorators; scope; [third]: lazy
                        annotations */
    NODE_TYPE_ALIAS, /* type left[generic] = right, which is the NODE_INTRINSIC that makes it */
    NODE_MODULE,     /* body; scope; [third] as in a class. An `eval` unit has one NODE_EXPRESSION */
} NodeKind;

typedef enum Relation { RELATION_IS = COMPARE_GE + 1, RELATION_IS_NOT, RELATION_IN, RELATION_NOT_IN } Relation;

typedef enum ParameterKind {
    PARAMETER_POSITIONAL_ONLY,
    PARAMETER_ORDINARY,
    PARAMETER_REST,
    PARAMETER_KEYWORD_ONLY,
    PARAMETER_KEYWORDS,
} ParameterKind;

/* The variable of a NODE_GENERIC that holds the tuple of its parameters. */
#define TYPE_PARAMETERS_NAME ".type_params"

/* What a NODE_LAZY stands for. */
typedef enum Laziness { LAZY_ANNOTATIONS, LAZY_BOUND, LAZY_CONSTRAINTS, LAZY_DEFAULT, LAZY_ALIAS } Laziness;

/* The objects that syntax makes and our library defines. */
typedef enum Intrinsic {
    INTRINSIC_TYPE_VARIABLE,           /* name, bound, constraints, default: each but the name a function or None */
    INTRINSIC_TYPE_VARIABLE_TUPLE,     /* the same */
    INTRINSIC_PARAMETER_SPECIFICATION, /* the same */
    INTRINSIC_GENERIC_BASE,            /* the tuple of type parameters */
    INTRINSIC_TYPE_ALIAS,              /* name, that tuple or None, function */
    INTRINSIC_INTERPOLATION,           /* value, its source, conversion or None, format specification */
    INTRINSIC_TEMPLATE,                /* a tuple of strings, and one of interpolations */
} Intrinsic;

struct Node {
    NodeKind kind;
    int line, column;
    int end_line, end_column;       /* just past it; 0 if it was not written in the source */
    int anchor_line, anchor_column; /* of its operator, or of the bracket of a call or a subscript */
    int operation;
    bool flag;
    bool parenthesized;
    bool is_async;         /* a def, for, with or clause */
    bool folded;           /* a constant that was computed, not written */
    const char *unfolded;  /* why an operation on constants was left for run time; static */
    Object *name;          /* interned, and mangled where it stands in a class; borrowed from the unit */
    Object *value;         /* borrowed from the unit. In a def, class or attribute, the name as written */
    Object *first_literal; /* borrowed: of those that a constant was folded from */
    Node *generic, *left, *right, *third;
    Nodes items, body, otherwise;
    struct Scope *scope;
};

/* Visits generic, left, right, third, items, body and otherwise, in that order. */
void node_each_child(Node *node, void (*action)(void *context, Node *child), void *context);
bool nodes_contain(Nodes nodes, NodeKind kind);

/* An assignment such as `a, b = x, y`, of two or three items, for which CPython makes no tuple. */
bool is_exchange(const Node *statement);

static inline Object *first_literal_of(const Node *constant)
{
    return constant->folded ? constant->first_literal : constant->value;
}

static inline bool is_comprehension(const Node *node)
{
    return node->kind >= NODE_LIST_FOR && node->kind <= NODE_GENERATOR;
}

/* What error messages call an expression: "function call", "list comprehension". */
const char *node_description(const Node *node, const Rules *grammar);
