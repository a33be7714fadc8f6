/* Where a string ends, and the pieces of an f-string. */
#include "lang/syntax/lexer.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { NO_STRING = -1 };

typedef struct Quoted {
    Token start;
    const char *quote; /* the opening one */
    size_t quote_length;
} Quoted;

static int prefix_flag(const Rules *grammar, char letter)
{
    switch (tolower((unsigned char)letter)) {
    case 'r':
        return PREFIX_RAW;
    case 'b':
        return PREFIX_BYTES;
    case 'u':
        return PREFIX_UNICODE;
    case 'f':
        return grammar->old_syntax ? 0 : PREFIX_FORMAT;
    case 't':
        return grammar->has_template_strings ? PREFIX_TEMPLATE : 0;
    default:
        return 0;
    }
}

static bool is_quote(char character)
{
    return character == '"' || character == '\'';
}

/* The flags of the string at the cursor, or NO_STRING. */
static int read_prefix(const Lexer *lexer)
{
    const char *text = lexer->cursor;
    if (is_quote(text[0]))
        return 0;
    int first = prefix_flag(lexer->grammar, text[0]);
    if (!first || is_quote(text[1]))
        return first ? first : NO_STRING;
    int second = prefix_flag(lexer->grammar, text[1]), both = first | second;
    if (!second || first == second || !is_quote(text[2]))
        return NO_STRING;
    bool allowed = lexer->grammar->old_syntax ? second == PREFIX_RAW : both & PREFIX_RAW && !(both & PREFIX_UNICODE);
    return allowed ? both : NO_STRING;
}

bool at_string(const Lexer *lexer)
{
    return read_prefix(lexer) != NO_STRING;
}

static bool at_closing_quote(const Lexer *lexer, const Quoted *string)
{
    return *lexer->cursor == *string->quote && !strncmp(lexer->cursor, string->quote, string->quote_length);
}

static bool runs_out(const Lexer *lexer, const Quoted *string)
{
    return lexer->cursor >= lexer->limit || (*lexer->cursor == '\n' && string->quote_length == 1);
}

static bool fail_unterminated(Lexer *lexer, const Quoted *string)
{
    bool triple = string->quote_length > 1;
    Token here = token_begin(lexer, TOKEN_ERROR);
    if (!*lexer->cursor)
        here.line = line_of_end(lexer);
    if (!lexer->grammar->parser_explains) {
        lexer_fail(lexer, here, "%s string literal",
                   triple ? "EOF while scanning triple-quoted" : "EOL while scanning");
        lexer->error->stage = triple ? STAGE_UNKNOWN : STAGE_PARSER;
        return false;
    }
    bool formatted = string->start.detail & PREFIX_FORMAT && lexer->grammar->tokenizes_fstrings;
    return lexer_fail(lexer, string->start, "unterminated %s%sstring literal (detected at line %d)",
                      triple ? "triple-quoted " : "", formatted ? "f-" : "",
                      source_text_number(lexer->unit->text, here.line));
}

static bool find_closing_quote(Lexer *lexer, const Quoted *string)
{
    for (; !runs_out(lexer, string); lexer_step(lexer)) {
        if (at_closing_quote(lexer, string))
            return true;
        lexer->cursor += *lexer->cursor == '\\';
    }
    return fail_unterminated(lexer, string);
}

static bool fail_field(Lexer *lexer, const char *message)
{
    lexer_fail(lexer, token_begin(lexer, TOKEN_ERROR), "f-string%s", message);
    lexer->error->stage = STAGE_UNKNOWN;
    return false;
}

static bool fail_conversion(Lexer *lexer)
{
    char message[LEXICAL_MESSAGE_BYTES];
    if (!lexer->grammar->tokenizes_fstrings || !isalpha((unsigned char)lexer->cursor[1]))
        return fail_field(lexer, ": invalid conversion character: expected 's', 'r', or 'a'");
    snprintf(message, sizeof message, ": invalid conversion character '%c': expected 's', 'r', or 'a'",
             lexer->cursor[1]);
    return fail_field(lexer, message);
}

static void add_marker(Lexer *lexer, TokenKind kind, int detail, size_t length)
{
    Token token = token_begin(lexer, kind);
    token.detail = detail;
    lexer->cursor += length;
    token_finish(lexer, token);
}

static bool ends_field_expression(const char *next)
{
    return *next == '}' || *next == ':' || ((*next == '!' || *next == '=') && next[1] != '=');
}

static bool lex_field_expression(Lexer *lexer)
{
    const char *start = lexer->cursor;
    size_t level = lexer->brackets->length;
    for (;;) {
        const char *blanks = lexer->cursor;
        bool skipped = skip_blanks(lexer);
        if (!lexer->grammar->tokenizes_fstrings && memchr(blanks, '#', (size_t)(lexer->cursor - blanks)))
            return fail_field(lexer, " expression part cannot include '#'");
        if (!lexer->grammar->tokenizes_fstrings && memchr(start, '\\', (size_t)(lexer->cursor - start)))
            return fail_field(lexer, " expression part cannot include a backslash");
        if (!skipped)
            return false;
        if (lexer->cursor >= lexer->limit)
            return fail_field(lexer, ": expecting '}'");
        if (lexer->brackets->length == level && ends_field_expression(lexer->cursor))
            return true;
        start = lexer->cursor;
        if (!lex_token(lexer))
            return strchr("'\"", *start) && lexer->grammar->tokenizes_fstrings ? fail_field(lexer, ": expecting '}'")
                                                                               : false;
    }
}

static bool lex_pieces(Lexer *lexer, const Quoted *string, int nesting);

/* field: '{' expression ['='] ['!' letter] [':' pieces] '}' */
static bool lex_field(Lexer *lexer, const Quoted *string, int nesting)
{
    check_stack(lexer->unit->vm->heap);
    if (nesting > (lexer->grammar->tokenizes_fstrings ? 2 : 1))
        return fail_field(lexer, ": expressions nested too deeply");
    size_t place = BUFFER_COUNT(lexer->tokens, Token), level = lexer->brackets->length;
    open_bracket(lexer, token_begin(lexer, TOKEN_FIELD_START));
    lexer->cursor++;
    add_marker(lexer, TOKEN_FIELD_START, 0, 0);
    if (!lex_field_expression(lexer))
        return false;
    if (*lexer->cursor == '=' && lexer->grammar->has_self_documenting_fields) {
        lexer->cursor += 1 + strspn(lexer->cursor + 1, " \t");
        Token *start = &BUFFER_ITEMS(lexer->tokens, Token)[place];
        start->length = (size_t)(lexer->cursor - start->text);
    }
    if (*lexer->cursor == '!') {
        if (!lexer->cursor[1] || !strchr("sra", lexer->cursor[1]))
            return fail_conversion(lexer);
        add_marker(lexer, TOKEN_CONVERSION, lexer->cursor[1], 2);
        if (lexer->grammar->tokenizes_fstrings && !skip_blanks(lexer))
            return false;
    }
    if (*lexer->cursor == ':') {
        add_marker(lexer, TOKEN_SPECIFICATION, 0, 1);
        if (!lex_pieces(lexer, string, nesting + 1))
            return false;
    }
    if (*lexer->cursor != '}')
        return fail_field(lexer, ": expecting '}'");
    add_marker(lexer, TOKEN_FIELD_END, 0, 1);
    buffer_truncate(lexer->brackets, level);
    return true;
}

/* Stops at a brace, at the closing quote, or where the string runs out. */
static void skip_text(Lexer *lexer, const Quoted *string)
{
    bool in_character_name = false;
    for (; !runs_out(lexer, string) && !at_closing_quote(lexer, string); lexer_step(lexer)) {
        const char *next = lexer->cursor;
        if (in_character_name)
            in_character_name = *next != '}';
        else if (*next == '{' || *next == '}')
            return;
        else if (*next == '\\' && next[1] != '{' && next[1] != '}')
            in_character_name = *++lexer->cursor == 'N' && next[2] == '{' && !(string->start.detail & PREFIX_RAW);
    }
}

/* The text and fields of an f-string or, with `nesting`, of a format specification. */
static bool lex_pieces(Lexer *lexer, const Quoted *string, int nesting)
{
    for (;;) {
        Token text = token_begin(lexer, TOKEN_FSTRING_TEXT);
        text.detail = string->start.detail;
        skip_text(lexer, string);
        char next = *lexer->cursor;
        bool doubled = !nesting && (next == '{' || next == '}') && lexer->cursor[1] == next;
        lexer->cursor += doubled;
        token_finish(lexer, text);
        if (doubled)
            lexer->cursor++;
        else if (next != '{')
            return nesting || next != '}' || fail_field(lexer, ": single '}' is not allowed");
        else if (!lex_field(lexer, string, nesting))
            return false;
    }
}

static bool lex_fstring(Lexer *lexer, const Quoted *string)
{
    const char *outer_limit = lexer->limit;
    if (!lexer->grammar->tokenizes_fstrings) {
        Lexer scout = *lexer;
        if (!find_closing_quote(&scout, string))
            return false;
        lexer->limit = scout.cursor;
    }
    token_finish(lexer, string->start);
    if (!lex_pieces(lexer, string, 0))
        return false;
    if (!at_closing_quote(lexer, string))
        return fail_unterminated(lexer, string);
    lexer->limit = outer_limit;
    add_marker(lexer, TOKEN_FSTRING_END, 0, string->quote_length);
    return true;
}

bool lex_string(Lexer *lexer)
{
    Quoted string = {token_begin(lexer, TOKEN_STRING), lexer->cursor + strcspn(lexer->cursor, "'\"")};
    string.start.detail = read_prefix(lexer);
    string.quote_length = string.quote[1] == *string.quote && string.quote[2] == *string.quote ? 3 : 1;
    string.start.text = lexer->cursor = string.quote + string.quote_length;
    if (string.start.detail & (PREFIX_FORMAT | PREFIX_TEMPLATE)) {
        string.start.kind = TOKEN_FSTRING_START;
        return lex_fstring(lexer, &string);
    }
    if (!find_closing_quote(lexer, &string))
        return false;
    token_finish(lexer, string.start);
    BUFFER_ITEMS(lexer->tokens, Token)[BUFFER_COUNT(lexer->tokens, Token) - 1].end_column += string.quote_length;
    lexer->cursor += string.quote_length;
    return true;
}
