/* Instructions and their effect on the stack. */
#pragma once

#include "objects/function/code.h"

typedef enum Opcode {
    OP_NONE,
#define OPCODE(name, ...) OP_##name,
#include "lang/compile/opcodes.def"
} Opcode;

enum {
    LARGEST_ARGUMENT = (1 << 24) - 1,
    STARRED_RADIX = 1 << 12, /* UNPACK_STARRED's argument is targets before + targets after * this */
};

typedef enum FunctionPart {
    FUNCTION_DEFAULTS = 1 << 0,
    FUNCTION_KEYWORD_DEFAULTS = 1 << 1,
    FUNCTION_ANNOTATIONS = 1 << 2,
    FUNCTION_ANNOTATE = 1 << 3,
    FUNCTION_TYPE_PARAMETERS = 1 << 4,
    FUNCTION_CLOSURE = 1 << 5,
} FunctionPart;

typedef enum Awaited { AWAITS_EXPRESSION, AWAITS_ENTER, AWAITS_EXIT } Awaited;

static inline Opcode opcode_of(Instruction instruction)
{
    return (Opcode)(instruction & 0xFF);
}

static inline int32_t argument_of(Instruction instruction)
{
    return (int32_t)(instruction >> 8);
}

static inline Instruction instruction_of(Opcode opcode, int32_t argument)
{
    return (Instruction)argument << 8 | opcode;
}

typedef struct Effect {
    int32_t pops, pushes, pushes_taken;
    bool goes_on, branches;
} Effect;

Effect instruction_effect(Instruction instruction);
