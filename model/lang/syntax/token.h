/* Source text as tokens. */
#pragma once

#include "lang/syntax/unit.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_ERROR, /* stands for the rest of the text, so that an earlier mistake is still the one reported */
    TOKEN_STRAY, /* a character that has no meaning */
    TOKEN_NEWLINE,
    TOKEN_INDENT,
    TOKEN_DEDENT,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_AUGMENTED, /* `detail` is the operator before the `=` */
    TOKEN_STRING,    /* its text is what stands between the quotes */
    /* An f-string is START, any number of TEXT and fields, then END. A field is FIELD_START, an expression, perhaps a
     * CONVERSION, perhaps a SPECIFICATION with its own TEXT and fields, then FIELD_END. */
    TOKEN_FSTRING_START,
    TOKEN_FSTRING_TEXT,
    TOKEN_FSTRING_END,
    TOKEN_FIELD_START, /* its text is what `{x = }` echoes, or empty */
    TOKEN_CONVERSION,  /* `detail` is the letter */
    TOKEN_SPECIFICATION,
    TOKEN_FIELD_END,
#define KEYWORD(id, spelling) TOKEN_##id,
#define SYMBOL KEYWORD
#include "lang/syntax/tokens.def"
    TOKEN_COUNT
} TokenKind;

/* The `detail` of a string. */
enum { PREFIX_RAW = 1, PREFIX_BYTES = 2, PREFIX_UNICODE = 4, PREFIX_FORMAT = 8, PREFIX_TEMPLATE = 16 };

typedef struct Token {
    TokenKind kind;
    int detail; /* of a number: its base, or 0 for a float or an imaginary */
    const char *text;
    size_t length;
    int line, column;
    int depth; /* of the brackets around it; a bracket itself is outside its pair */
    int end_line, end_column;
} Token;

enum { LEXICAL_MESSAGE_BYTES = 160 };

/* What TOKEN_ERROR stands for. */
typedef struct LexicalError {
    TypeId type; /* 0 if there is none */
    Stage stage;
    int line, column, end_line, end_column;
    bool unclosed; /* the text ended inside the bracket at that place */
    char message[LEXICAL_MESSAGE_BYTES];
} LexicalError;

/* Appends the unit's tokens, the last of which is TOKEN_END or TOKEN_ERROR. Their text lives in the unit. */
void tokenize(Unit *unit, Buffer *tokens, LexicalError *error);

/* Of a binary operator, from 1 for `|`. 0 for any other token. */
int token_precedence(TokenKind kind);
