/* Lines, indentation, names and operators. */
#include "lang/syntax/lexer.h"

#include "objects/report/columns.h"
#include "objects/text/unicode.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistr.h>

enum { TAB_STOP = 8, MOST_INDENTS = 100, STEPS_PER_TOKEN = 20 };

typedef struct Spelling {
    TokenKind kind;
    const char *text;
} Spelling;

static const Spelling keywords[] = {
#define KEYWORD(id, spelling) {TOKEN_##id, spelling},
#include "lang/syntax/tokens.def"
};

static const Spelling symbols[] = {
#define SYMBOL(id, spelling) {TOKEN_##id, spelling},
#include "lang/syntax/tokens.def"
};

int token_precedence(TokenKind kind)
{
    static const uint8_t precedences[TOKEN_COUNT] = {
#define INFIX(id, spelling, precedence, operation) [TOKEN_##id] = (precedence),
#include "lang/syntax/tokens.def"
    };
    return precedences[kind];
}

static int bracket_depth(const Lexer *lexer)
{
    return (int)BUFFER_COUNT(lexer->brackets, Token);
}

Token token_begin(Lexer *lexer, TokenKind kind)
{
    for (; lexer->counted < lexer->cursor; lexer->counted++)
        lexer->column += (*lexer->counted & 0xC0) != 0x80;
    return (Token){kind, 0, lexer->cursor, 0, lexer->line, lexer->column, bracket_depth(lexer)};
}

void token_finish(Lexer *lexer, Token token)
{
    charge(lexer->unit->vm->heap, STEPS_PER_TOKEN);
    token.length = (size_t)(lexer->cursor - token.text);
    Token end = token_begin(lexer, TOKEN_END);
    token.end_line = end.line;
    token.end_column = end.column;
    *BUFFER_PUSH(lexer->tokens, Token) = token;
}

static void add_token(Lexer *lexer, TokenKind kind)
{
    token_finish(lexer, token_begin(lexer, kind));
}

void lexer_step(Lexer *lexer)
{
    if (*lexer->cursor++ != '\n')
        return;
    lexer->unit->vm->source_line = ++lexer->line;
    lexer->counted = lexer->cursor;
    lexer->column = 1;
}

/* Older parsers put the end of a file on a line of its own. */
int line_of_end(const Lexer *lexer)
{
    return lexer->line -
           (lexer->grammar->parser_explains || (lexer->unit->source.dynamic && !lexer->unit->source.is_imported));
}

bool lexer_fail(Lexer *lexer, Token where, const char *format, ...)
{
    *lexer->error = (LexicalError){TYPE_SYNTAX_ERROR, STAGE_LEXER, where.line, where.column, where.line, where.column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lexer->error->message, sizeof lexer->error->message, format, arguments);
    va_end(arguments);
    return false;
}

/* The lexer only tells the parser what kind of mistake these are, so they have no end. */
static bool fail_at(Lexer *lexer, TypeId type, int column, int end_column, const char *message)
{
    lexer_fail(lexer, (Token){.line = lexer->line, .column = column}, "%s", message);
    lexer->error->type = type;
    lexer->error->stage = STAGE_PARSER;
    lexer->error->end_column = end_column;
    return false;
}

/* Of the line feed. */
static int last_column(Lexer *lexer)
{
    lexer->cursor += strcspn(lexer->cursor, "\n");
    return token_begin(lexer, TOKEN_ERROR).column;
}

static bool fail_here(Lexer *lexer, TypeId type, const char *message)
{
    bool skips_ahead = lexer->grammar->lexer_errors_end_line;
    int column = skips_ahead ? last_column(lexer) : type == TYPE_TAB_ERROR ? 1 : token_begin(lexer, TOKEN_ERROR).column;
    return fail_at(lexer, type, column, 0, message);
}

bool skip_blanks(Lexer *lexer)
{
    while (lexer->cursor < lexer->limit) {
        char next = *lexer->cursor;
        if (next == '#') {
            lexer->cursor += strcspn(lexer->cursor, "\n");
        } else if (next == '\\') {
            lexer->cursor++;
            if (*lexer->cursor != '\n')
                return fail_here(lexer, TYPE_SYNTAX_ERROR, "unexpected character after line continuation character");
            if (!lexer->cursor[1])
                return fail_here(lexer, TYPE_SYNTAX_ERROR, "unexpected EOF while parsing");
            lexer_step(lexer);
        } else if (next == ' ' || next == '\t' || next == '\f' || (next == '\n' && bracket_depth(lexer))) {
            lexer_step(lexer);
        } else {
            break;
        }
    }
    return true;
}

static bool is_reserved(const Lexer *lexer, TokenKind kind)
{
    switch (kind) {
    case TOKEN_PRINT:
    case TOKEN_EXEC:
        return lexer->grammar->old_syntax;
    case TOKEN_TRUE:
    case TOKEN_FALSE:
    case TOKEN_NONE:
    case TOKEN_NONLOCAL:
    case TOKEN_ASYNC:
    case TOKEN_AWAIT:
    case TOKEN_ELLIPSIS:
    case TOKEN_ARROW:
        return !lexer->grammar->old_syntax;
    case TOKEN_WALRUS:
        return lexer->grammar->has_assignment_expressions;
    default:
        return true;
    }
}

static bool fail_character(Lexer *lexer, uint32_t character, int bytes)
{
    Token here = token_begin(lexer, TOKEN_ERROR);
    if (!lexer->grammar->errors_name_characters) {
        while (lexer->grammar->old_syntax ? lexer->cursor == here.text : is_name_byte(*lexer->cursor))
            lexer->cursor++;
        return fail_at(lexer, TYPE_SYNTAX_ERROR, (int)larger(token_begin(lexer, TOKEN_ERROR).column - 1, here.column),
                       0, lexer->grammar->old_syntax ? "invalid syntax" : "invalid character in identifier");
    }
    if (!is_printable(lexer->unit->vm, character))
        return lexer_fail(lexer, here, "invalid non-printable character U+%04X", character);
    return lexer_fail(lexer, here, "invalid character '%.*s' (U+%04X)", bytes, lexer->cursor, character);
}

static bool lex_name(Lexer *lexer)
{
    Token token = token_begin(lexer, TOKEN_NAME);
    while (is_name_byte(*lexer->cursor)) {
        uint32_t character = (uint8_t)*lexer->cursor;
        int bytes = 1;
        if (character & 0x80) {
            bytes = u8_mbtouc(&character, (const uint8_t *)lexer->cursor, (size_t)(lexer->limit - lexer->cursor));
            if (!fits_identifier(lexer->unit->vm, character, lexer->cursor == token.text))
                return fail_character(lexer, character, bytes);
        }
        lexer->cursor += bytes;
    }
    size_t length = (size_t)(lexer->cursor - token.text);
    for (const Spelling *word = keywords; word < keywords + COUNT_OF(keywords); word++)
        if (*word->text == *token.text && !strncmp(word->text, token.text, length) && !word->text[length] &&
            is_reserved(lexer, word->kind))
            token.kind = word->kind;
    token_finish(lexer, token);
    return true;
}

void open_bracket(Lexer *lexer, Token bracket)
{
    Heap *heap = lexer->unit->vm->heap;
    if (bracket_depth(lexer) >= heap->budget.nesting && !lexer->unit->source.library)
        heap_refuse(heap, REFUSED_NESTING, "brackets are nested more than %d deep", heap->budget.nesting);
    *BUFFER_PUSH(lexer->brackets, Token) = bracket;
}

static bool close_bracket(Lexer *lexer, Token *closing, char partner)
{
    const Token *opening = closing->depth ? &BUFFER_ITEMS(lexer->brackets, Token)[closing->depth - 1] : NULL;
    if (opening && *opening->text == partner) {
        buffer_truncate(lexer->brackets, (size_t)--closing->depth * sizeof(Token));
        return true;
    }
    if (!lexer->grammar->tokenizer_explains)
        return lexer_fail(lexer, *closing, "invalid syntax");
    if (!opening || opening->kind == TOKEN_FIELD_START)
        return lexer_fail(lexer, *closing, "%sunmatched '%c'", opening ? "f-string: " : "", *closing->text);
    char place[sizeof " on line 2147483647"] = "";
    if (opening->line != closing->line)
        snprintf(place, sizeof place, " on line %d", source_text_number(lexer->unit->text, opening->line));
    return lexer_fail(lexer, *closing, "closing parenthesis '%c' does not match opening parenthesis '%c'%s",
                      *closing->text, *opening->text, place);
}

static bool lex_symbol(Lexer *lexer)
{
    Token token = token_begin(lexer, TOKEN_STRAY);
    size_t length = 1;
    for (const Spelling *symbol = symbols; symbol < symbols + COUNT_OF(symbols); symbol++) {
        if (*symbol->text == *token.text && !strncmp(symbol->text, token.text, strlen(symbol->text)) &&
            is_reserved(lexer, symbol->kind)) {
            token.kind = symbol->kind;
            length = strlen(symbol->text);
            break;
        }
    }
    lexer->cursor += length;
    if (token_precedence(token.kind) && *lexer->cursor == '=') {
        token.detail = (int)token.kind;
        token.kind = TOKEN_AUGMENTED;
        lexer->cursor++;
    }
    static const char pairs[] = "()[]{}";
    const char *bracket = memchr(pairs, *token.text, sizeof pairs - 1);
    if (bracket && (bracket - pairs) % 2 == 0)
        open_bracket(lexer, token);
    else if (bracket && !close_bracket(lexer, &token, bracket[-1]))
        return false;
    token_finish(lexer, token);
    return true;
}

bool lex_token(Lexer *lexer)
{
    const char *next = lexer->cursor;
    if (is_digit(*next) || (*next == '.' && is_digit(next[1])))
        return lex_number(lexer);
    if (at_string(lexer))
        return lex_string(lexer);
    return is_name_byte(*next) ? lex_name(lexer) : lex_symbol(lexer);
}

/* Python 3 measures a line both ways, and wants them to agree on which line is deeper. */
typedef struct Indent {
    int64_t columns, characters;
} Indent;

typedef struct Indents {
    Indent levels[MOST_INDENTS];
    int depth;
} Indents;

static Indent measure_indent(Lexer *lexer)
{
    for (Indent indent = {0};; lexer->cursor++) {
        if (*lexer->cursor == ' ')
            indent = (Indent){indent.columns + 1, indent.characters + 1};
        else if (*lexer->cursor == '\t')
            indent = (Indent){round_up(indent.columns + 1, TAB_STOP), indent.characters + 1};
        else if (*lexer->cursor == '\f')
            indent = (Indent){0};
        else
            return indent;
    }
}

static bool change_indent(Lexer *lexer, Indents *indents, Indent indent)
{
    Heap *heap = lexer->unit->vm->heap;
    bool deeper = indent.columns > indents->levels[indents->depth].columns;
    int depth = indents->depth;
    while (indent.columns < indents->levels[depth].columns)
        depth--;
    if (!deeper && indent.columns != indents->levels[depth].columns)
        return fail_at(lexer, TYPE_INDENTATION_ERROR, last_column(lexer), -1,
                       "unindent does not match any outer indentation level");
    int64_t extra = indent.characters - indents->levels[depth].characters;
    if (!lexer->grammar->old_syntax && (deeper ? extra <= 0 : extra != 0))
        return fail_here(lexer, TYPE_TAB_ERROR, "inconsistent use of tabs and spaces in indentation");
    for (; indents->depth > depth; indents->depth--)
        add_token(lexer, TOKEN_DEDENT);
    if (!deeper)
        return true;
    if (depth >= heap->budget.nesting && !lexer->unit->source.library)
        heap_refuse(heap, REFUSED_NESTING, "blocks are nested more than %d deep", heap->budget.nesting);
    if (depth + 1 == MOST_INDENTS)
        return fail_here(lexer, TYPE_INDENTATION_ERROR, "too many levels of indentation");
    indents->levels[++indents->depth] = indent;
    add_token(lexer, TOKEN_INDENT);
    return true;
}

/* Of the last line feed of the text. */
static int column_of_end(const Lexer *lexer)
{
    SourceLine line = source_text_line(lexer->unit->vm->heap, lexer->unit->text, lexer->line);
    return line.start ? line_characters(line) + 1 : 1;
}

static bool fail_unclosed(Lexer *lexer)
{
    lexer->line = line_of_end(lexer);
    Token opening = BUFFER_ITEMS(lexer->brackets, Token)[bracket_depth(lexer) - 1];
    if (!lexer->grammar->parser_explains)
        return fail_at(lexer, TYPE_SYNTAX_ERROR, column_of_end(lexer), 0,
                       lexer->grammar->old_syntax ? "invalid syntax" : "unexpected EOF while parsing");
    lexer_fail(lexer, opening, "'%c' was never closed", *opening.text);
    lexer->error->unclosed = true;
    lexer->error->end_column = 0;
    lexer->error->stage = opening.line == lexer->line ? STAGE_PARSER : STAGE_LEXER;
    return false;
}

static bool lex_logical_line(Lexer *lexer)
{
    while (skip_blanks(lexer)) {
        if (lexer->cursor == lexer->limit)
            return fail_unclosed(lexer);
        if (*lexer->cursor == '\n') {
            add_token(lexer, TOKEN_NEWLINE);
            BUFFER_ITEMS(lexer->tokens, Token)
            [BUFFER_COUNT(lexer->tokens, Token) - 1].end_column += lexer->grammar->line_end_has_width;
            return true;
        }
        if (!lex_token(lexer))
            break;
    }
    return false;
}

static bool lex_lines(Lexer *lexer)
{
    Indents indents;
    indents.depth = 0;
    indents.levels[0] = (Indent){0};
    for (; *lexer->cursor; lexer_step(lexer)) {
        Indent indent = measure_indent(lexer);
        if (*lexer->cursor == '#' || *lexer->cursor == '\n') {
            lexer->cursor += strcspn(lexer->cursor, "\n");
            continue;
        }
        bool ignored = lexer->unit->source.mode == UNIT_EVAL && lexer->tokens->length == 0;
        if (!(ignored || change_indent(lexer, &indents, indent)) || !lex_logical_line(lexer))
            return false;
    }
    lexer->line = line_of_end(lexer);
    return change_indent(lexer, &indents, (Indent){0});
}

/* A copy in which every line, the last too, ends with one line feed. */
static char *normalize_lines(Unit *unit, size_t *length)
{
    const Source *source = &unit->source;
    charge(unit->vm->heap, (int64_t)source->length);
    char *text = unit_allocate(unit, source->length + sizeof "\n");
    *length = 0;
    for (size_t index = 0; index < source->length; index++) {
        char next = source->text[index];
        if (next != '\n' || index == 0 || source->text[index - 1] != '\r')
            text[(*length)++] = next == '\r' ? '\n' : next;
    }
    if (*length == 0 || text[*length - 1] != '\n')
        text[(*length)++] = '\n';
    return text;
}

/* Where the name in a coding line starts, or NULL if there is none. */
static const char *declared_coding(const char *text)
{
    for (int line = 0; line < 2 && *text; line++) {
        const char *end = text + strcspn(text, "\n");
        text += strspn(text, " \t\f");
        for (const char *next = text; *text == '#' && next < end; next++)
            if (!strncmp(next, "coding:", strlen("coding:")) || !strncmp(next, "coding=", strlen("coding=")))
                return next + strlen("coding:") + strspn(next + strlen("coding:"), " \t");
        text = *end ? end + 1 : end;
    }
    return NULL;
}

static bool names_utf8(const char *coding)
{
    return !strncasecmp(coding, "utf", strlen("utf")) &&
           coding[strlen("utf") + strspn(coding + strlen("utf"), "-_")] == '8';
}

static void check_encoding(Unit *unit, const char *text, size_t length, int line)
{
    const Source *source = &unit->source;
    bool old = unit->grammar->old_syntax;
    bool is_file = source->mode == UNIT_SCRIPT && (!source->dynamic || source->is_imported);
    const char *coding = is_file ? declared_coding(text) : NULL;
    bool ascii_only = old && is_file && !coding && !source->marked_utf8, foreign = coding && !names_utf8(coding);
    const char *malformed = old ? NULL : (const char *)u8_check((const uint8_t *)text, length);
    for (const char *next = text; next < text + length; line += *next++ == '\n') {
        if (!*next)
            unit_fail(unit, TYPE_SYNTAX_ERROR, STAGE_LEXER, (Stretch){line}, "source code cannot contain null bytes");
        if (foreign && *next & 0x80)
            unsupported(unit->vm->heap, "non-ASCII source under a coding line other than utf-8");
        if (next == malformed)
            unit_fail(unit, TYPE_SYNTAX_ERROR, STAGE_LEXER, (Stretch){line},
                      "Non-UTF-8 code starting with '\\x%02x' on line %d", (uint8_t)*next, line);
        if (ascii_only && *next & 0x80)
            unit_fail(unit, TYPE_SYNTAX_ERROR, STAGE_LEXER, (Stretch){line},
                      "Non-ASCII character '\\x%02x' in file %s on line %d, but no encoding declared; see "
                      "http://python.org/dev/peps/pep-0263/ for details",
                      (uint8_t)*next, unit->filename, line);
    }
}

static void keep_text(Unit *unit, const char *text, size_t length, int first_line)
{
    unit->text = source_text_new(unit->vm->heap, text, length, first_line);
    unit->text->is_typed = unit->source.mode == UNIT_TYPED && !unit->source.dynamic;
    unit->text->is_file = unit->source.mode == UNIT_SCRIPT && (!unit->source.dynamic || unit->source.is_imported);
}

void tokenize(Unit *unit, Buffer *tokens, LexicalError *error)
{
    int line = unit->vm->source_line = (int)larger(unit->source.first_line, 1);
    size_t length;
    const char *text = normalize_lines(unit, &length);
    check_encoding(unit, text, length, line);
    if (!unit->source.library)
        keep_text(unit, text, length, line);
    SCRATCH(brackets, unit->vm->heap);
    Lexer lexer = {unit, unit->grammar, tokens, error, text, text + length, line, text, 1, &brackets};
    add_token(&lexer, lex_lines(&lexer) ? TOKEN_END : TOKEN_ERROR);
}
