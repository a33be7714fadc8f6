/* A SyntaxError's attributes, and the lines that show where it is. */
#pragma once

#include "objects/class/exception.h"
#include "objects/function/source_text.h"

/* The part of CPython that finds a mistake, which decides how it is placed. */
typedef enum Stage {
    STAGE_LEXER,    /* it quotes the line without its line feed */
    STAGE_PARSER,   /* at a token */
    STAGE_TREE,     /* a part of the parser from 3.9, and of the compiler before */
    STAGE_COMPILER, /* it no longer has the text, but can read a file again */
    STAGE_UNKNOWN,  /* inside a string, where each release has ways of its own */
} Stage;

typedef struct SyntaxFault {
    TypeId type;
    Stage stage;
    const char *message, *filename;
    const SourceText *source; /* NULL if the text could not even be read */
    Stretch place;
} SyntaxFault;

/* What a SyntaxError keeps for its report, where CPython has _metadata: the keyword that mends it, with its columns. */
enum { SYNTAX_TYPO = SYNTAX_END_COLUMN + 1 };
enum { TYPO_KEYWORD, TYPO_COLUMN, TYPO_END_COLUMN, TYPO_PARTS };

void raise_syntax_error(Vm *vm, const SyntaxFault *fault);

/* Appends the file and line, the text and the carets, each with a NUL after it, and gives the message to end with.
 * NULL if it has no line. */
Object *describe_syntax_place(Vm *vm, Object *error, bool by_module, Buffer *text);
