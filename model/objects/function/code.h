/* Code objects. Their instructions are pymemd's own (lang/compile/opcode.h). */
#pragma once

#include "objects/core/protocol.h"
#include "objects/function/source_text.h"

/* The opcode in the low byte, and its argument above. */
typedef uint32_t Instruction;

typedef struct Position {
    int32_t line;
    int32_t column; /* from 1 if the instruction starts a statement; otherwise 0 */
} Position;

/* The part of an expression that a traceback sets off from the rest. */
typedef enum Anchor {
    ANCHOR_NONE,
    ANCHOR_OPERATOR,
    ANCHOR_SPACED_OPERATOR, /* its right operand does not start at the next character */
    ANCHOR_SUBSCRIPT,
    ANCHOR_CALL,
} Anchor;

/* What a traceback underlines for an instruction. With an `end_line` of 0, nothing. */
typedef struct Mark {
    Stretch stretch;
    Anchor anchor;
    int anchor_line, anchor_column;
    int anchor_end_column; /* of a subscript, on the last line */
    int statement_column;  /* of a `return f()` or an `x = f()` that is all call; otherwise 0 */
} Mark;

typedef enum VariableKind {
    VARIABLE_LOCAL,
    VARIABLE_CELL,
    VARIABLE_FREE,
} VariableKind;

typedef struct Code {
    Object object;
    Object *name, *qualified_name;
    Object *doc;                                /* borrowed from the constants, or NULL */
    Object *constants, *names, *variable_names; /* tuples */
    bool *constant_is_late; /* CPython folds it from finished instructions, and so lists it after the others */
    char *filename;
    SourceText *source; /* NULL in the library */
    Mark *marks;        /* of each instruction, or NULL where no traceback shows them */
    Instruction *instructions;
    Position *positions;     /* of each instruction */
    uint8_t *variable_kinds; /* VariableKind */
    uint8_t *runs;           /* of each instruction until it is specialized, or NULL before any is counted */
    bool *borrowed_loads;    /* for each instruction, or NULL until it is needed */
    bool borrowing_is_certain;
    Storage spare_frame; /* of its last finished generator, which the next one takes */
    int32_t instruction_count, variable_count, free_count;
    int32_t stack_size, handler_count;
    int32_t positional_count, positional_only_count, keyword_only_count;
    int32_t first_line;
    int32_t real_variable_count; /* the places in CPython's frame */
    int32_t real_stack_size;     /* CPython's co_stacksize, for a function */
    int32_t warmth;              /* calls and loops so far, until it is warm */
    bool real_stack_size_certain;
    bool has_rest, has_keywords, has_cells;
    bool is_function, is_generator; /* a coroutine's code counts as a generator's */
    bool yields, awaits;
    bool deferred;     /* its functions die only in a collection */
    bool library;      /* one of our modules */
    bool in_c;         /* CPython has this part of the library in C, so its frames neither count nor show */
    Entrance entrance; /* of library code */
    bool dynamic;      /* from compile, eval or exec, so that its lines are not the program's */
} Code;

static inline Code *as_code(Object *object)
{
    return (Code *)object;
}

static inline int32_t code_parameter_count(const Code *code)
{
    return code->positional_count + code->keyword_only_count + code->has_rest + code->has_keywords;
}

/* Counts a call or a turn of a loop towards CPython's specializing the code. */
static inline void code_warm(const Vm *vm, Code *code)
{
    if (code->warmth < vm->rules->code_warm_up && !is_shared(&code->object))
        code->warmth++;
}

/* The pointers for variables and the value stack in one of CPython's frames. */
static inline int64_t code_slot_count(const Code *code)
{
    return code->real_variable_count + code->real_stack_size;
}

/* co_filename, with a caveat or a refusal where it depends on how Python was started or installed. */
const char *code_shown_filename(Vm *vm, const Code *code);
