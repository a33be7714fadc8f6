/* Where a number ends, and whether the release can read it. */
#include "lang/syntax/lexer.h"

#include <ctype.h>
#include <string.h>

static bool is_digit_of(char character, int base)
{
    return base == 16 ? isxdigit((unsigned char)character) : character >= '0' && character < '0' + base;
}

/* Digits, each perhaps after an underscore. False if there are none. */
static bool skip_digits(Lexer *lexer, int base)
{
    const char *start = lexer->cursor;
    for (;;) {
        bool separated = *lexer->cursor == '_' && !lexer->grammar->old_syntax;
        if (!is_digit_of(lexer->cursor[separated], base))
            return lexer->cursor > start;
        lexer->cursor += 1 + separated;
    }
}

static bool skip_letter(Lexer *lexer, char lower)
{
    bool found = tolower((unsigned char)*lexer->cursor) == lower;
    lexer->cursor += found;
    return found;
}

/* True if there is a fraction, an exponent or a `j`. */
static bool skip_float_tail(Lexer *lexer)
{
    const char *start = lexer->cursor;
    if (*lexer->cursor == '.' && is_digit(*++lexer->cursor))
        skip_digits(lexer, 10);
    if (*lexer->cursor == 'e' || *lexer->cursor == 'E') {
        const char *digits = lexer->cursor + 1 + (lexer->cursor[1] == '+' || lexer->cursor[1] == '-');
        if (is_digit(*digits)) {
            lexer->cursor = digits;
            skip_digits(lexer, 10);
        }
    }
    skip_letter(lexer, 'j');
    return lexer->cursor > start;
}

static Token last_passed(Lexer *lexer)
{
    Token token = token_begin(lexer, TOKEN_ERROR);
    token.column--;
    return token;
}

static bool fail_number(Lexer *lexer, Token token)
{
    bool is_bad_digit = is_digit(*lexer->cursor);
    lexer->cursor += *lexer->cursor == '_';
    if (!lexer->grammar->tokenizer_explains)
        return lexer_fail(lexer, last_passed(lexer), "invalid token");
    const char *kind = token.detail == 16                                 ? "hexadecimal"
                       : token.detail == 8                                ? "octal"
                       : token.detail == 2                                ? "binary"
                       : tolower((unsigned char)lexer->cursor[-1]) == 'j' ? "imaginary"
                                                                          : "decimal";
    if (is_bad_digit)
        return lexer_fail(lexer, lexer->grammar->parser_explains ? token_begin(lexer, TOKEN_ERROR) : last_passed(lexer),
                          "invalid digit '%c' in %s literal", *lexer->cursor, kind);
    return lexer_fail(lexer, last_passed(lexer), "invalid %s literal", kind);
}

/* `1if x else 2` is allowed. */
static bool at_keyword_after_number(const Lexer *lexer)
{
    static const char *const words[] = {"and", "else", "for", "if", "in", "is", "not", "or"};
    for (size_t index = 0; index < COUNT_OF(words); index++)
        if (!strncmp(lexer->cursor, words[index], strlen(words[index])))
            return true;
    return false;
}

/* An integer such as 0777, which is octal on 2.x. */
static bool check_leading_zero(Lexer *lexer, Token *token)
{
    if (*token->text != '0' || token->text + strspn(token->text, "0_") >= lexer->cursor)
        return true;
    token->detail = 8;
    if (lexer->grammar->old_syntax && token->text + strspn(token->text, "01234567") == lexer->cursor)
        return true;
    if (!lexer->grammar->tokenizer_explains)
        return fail_number(lexer, *token);
    lexer_fail(lexer, lexer->grammar->parser_explains ? *token : last_passed(lexer),
               "leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers");
    lexer->error->end_column += (int)strspn(token->text, "0_");
    return false;
}

bool lex_number(Lexer *lexer)
{
    Token token = token_begin(lexer, TOKEN_NUMBER);
    int marker = *token.text == '0' ? tolower((unsigned char)token.text[1]) : 0;
    token.detail = marker == 'x' ? 16 : marker == 'o' ? 8 : marker == 'b' ? 2 : 10;
    if (token.detail != 10) {
        lexer->cursor += 2;
        if (!skip_digits(lexer, token.detail) || is_digit(*lexer->cursor))
            return fail_number(lexer, token);
    } else {
        skip_digits(lexer, 10);
        if (skip_float_tail(lexer))
            token.detail = 0;
        else if (!check_leading_zero(lexer, &token))
            return false;
    }
    if (lexer->grammar->old_syntax) {
        if (token.detail)
            skip_letter(lexer, 'l');
    } else if (*lexer->cursor == '_' || (lexer->grammar->parser_explains && isalpha((unsigned char)*lexer->cursor) &&
                                         !at_keyword_after_number(lexer))) {
        return fail_number(lexer, token);
    }
    token_finish(lexer, token);
    return true;
}
