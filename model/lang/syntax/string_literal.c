/* Strings: escapes, joining of neighbours, and f-strings. Characters gather in the parser's scratch buffer. */
#include "lang/syntax/parser.h"

#include "objects/text/unicode.h"

#include <ctype.h>
#include <string.h>
#include <unistr.h>

/* One token's text, being read into a string of `kind`. */
/* Some parsers blame the token after all the neighbouring strings. */
#define reject_string(parser, token, blames_string, ...)                                                               \
    reject((parser)->unit, (blames_string) || !(parser)->grammar->has_peg_parser ? (token) : after_strings(token),     \
           __VA_ARGS__)

static const Token *after_strings(const Token *token)
{
    while (token->kind >= TOKEN_STRING && token->kind <= TOKEN_FSTRING_END)
        token++;
    return token;
}

typedef struct Reader {
    Parser *parser;
    const Token *token;
    Kind kind;
    const char *next, *end;
    bool has_warned;
} Reader;

static Kind string_kind(const Parser *parser, const Token *token)
{
    if (token->detail & PREFIX_BYTES)
        return KIND_BYTES;
    bool unicode = token->detail & PREFIX_UNICODE || parser->unit->futures & FUTURE_UNICODE_LITERALS;
    return unicode ? KIND_STR : native_kind(parser->vm);
}

static void add_character(Parser *parser, uint32_t character)
{
    *BUFFER_PUSH(parser->scratch, uint32_t) = character;
}

static void copy_character(Reader *reader)
{
    Parser *parser = reader->parser;
    uint32_t character = (uint8_t)*reader->next;
    if (character > LAST_ASCII && reader->token->detail & PREFIX_BYTES && !parser->grammar->old_syntax)
        reject_string(parser, reader->token, parser->grammar->bytes_error_blames_string,
                      "bytes can only contain ASCII literal characters%s", parser->grammar->parser_explains ? "" : ".");
    if (character > LAST_ASCII && reader->kind == KIND_STR)
        reader->next += u8_mbtouc(&character, (const uint8_t *)reader->next, (size_t)(reader->end - reader->next));
    else
        reader->next++;
    add_character(parser, character);
}

static _Noreturn void fail_escape(const Reader *reader, const char *escape, const char *reason)
{
    Parser *parser = reader->parser;
    const char *text = reader->token->text;
    if (reader->kind == KIND_STR)
        reject_string(parser, reader->token, parser->grammar->string_errors_blame_string,
                      "(unicode error) 'unicodeescape' codec can't decode bytes in position %td-%td: %s", escape - text,
                      reader->next - text - 1, reason);
    if (!parser->grammar->old_syntax)
        reject_string(parser, reader->token, parser->grammar->string_errors_blame_string,
                      "(value error) invalid \\x escape at position %td", escape - text);
    raise_error(parser->vm, TYPE_VALUE_ERROR, "invalid \\x escape");
    longjmp(*parser->unit->failure, 1);
}

static uint32_t read_hexadecimal(Reader *reader, const char *escape, int digits, const char *reason)
{
    uint32_t value = 0;
    for (; digits > 0; digits--, reader->next++) {
        int digit = reader->next < reader->end ? tolower((unsigned char)*reader->next) : 0;
        if (!isxdigit(digit))
            fail_escape(reader, escape, reason);
        value = value * 16 + (uint32_t)(isdigit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    if (value > LAST_CHARACTER)
        fail_escape(reader, escape, "illegal Unicode character");
    return value;
}

static uint32_t read_octal(Reader *reader, uint32_t value)
{
    for (int more = 2; more > 0 && reader->next < reader->end && *reader->next >= '0' && *reader->next <= '7'; more--)
        value = value * 8 + (uint32_t)(*reader->next++ - '0');
    return reader->kind == KIND_BYTES ? value & LAST_LATIN1 : value;
}

static uint32_t read_character_name(Reader *reader, const char *escape)
{
    const char *start = reader->next + 1, *closing = memchr(reader->next, '}', (size_t)(reader->end - reader->next));
    if (*reader->next != '{' || !closing || closing == start)
        fail_escape(reader, escape, "malformed \\N character escape");
    reader->next = closing + 1;
    Vm *vm = reader->parser->vm;
    uint32_t found[LONGEST_NAMED_SEQUENCE];
    charge(vm->heap, NAME_LOOKUP_STEPS);
    if (characters_named(vm->profile, start, (size_t)(closing - start), found) != 1)
        fail_escape(reader, escape, "unknown Unicode character name");
    return found[0];
}

/* Of the first in each literal. */
static void warn_of_escape(Reader *reader, const char *escape)
{
    Unit *unit = reader->parser->unit;
    const Rules *rules = unit->vm->rules;
    if (!rules->warns_of_unknown_escapes || reader->has_warned || escape[1] & 0x80)
        return;
    reader->has_warned = true;
    Stretch place = STRETCH_OF(reader->token);
    for (const char *before = reader->token->text; before < escape && rules->unknown_escape_is_syntax_warning; before++)
        place.line += *before == '\n';
    TypeId type = rules->unknown_escape_is_syntax_warning ? TYPE_SYNTAX_WARNING : TYPE_DEPRECATION_WARNING;
    if (rules->escape_warning_advises)
        unit_warn(unit, type, place,
                  "\"\\%c\" is an invalid escape sequence. Such sequences will not work in the future. "
                  "Did you mean \"\\\\%c\"? A raw string is also an option.",
                  escape[1], escape[1]);
    else
        unit_warn(unit, type, place, "invalid escape sequence '\\%c'", escape[1]);
}

/* At a backslash that is not the last character. */
static void read_escape(Reader *reader)
{
    static const char letters[] = "\\'\"abfnrtv", meanings[] = "\\'\"\a\b\f\n\r\t\v";
    Parser *parser = reader->parser;
    const char *escape = reader->next;
    char letter = escape[1];
    reader->next += 2;
    bool raw = reader->token->detail & PREFIX_RAW;
    bool wide = reader->kind == KIND_STR && (!raw || parser->grammar->old_syntax);
    if (wide && letter == 'u') {
        add_character(parser, read_hexadecimal(reader, escape, 4, "truncated \\uXXXX escape"));
    } else if (wide && letter == 'U') {
        add_character(parser, read_hexadecimal(reader, escape, 8, "truncated \\UXXXXXXXX escape"));
    } else if (!raw && wide && letter == 'N') {
        add_character(parser, read_character_name(reader, escape));
    } else if (!raw && letter == 'x') {
        add_character(parser, read_hexadecimal(reader, escape, 2, "truncated \\xXX escape"));
    } else if (!raw && letter >= '0' && letter <= '7') {
        add_character(parser, read_octal(reader, (uint32_t)(letter - '0')));
    } else if (!raw && strchr(letters, letter)) {
        add_character(parser, (uint32_t)meanings[strchr(letters, letter) - letters]);
    } else if (raw || letter != '\n') {
        if (!raw)
            warn_of_escape(reader, escape);
        add_character(parser, '\\');
        reader->next--;
        copy_character(reader);
    }
}

static void read_text(Parser *parser, const Token *token, Kind kind)
{
    Reader reader = {parser, token, kind, token->text, token->text + token->length};
    while (reader.next < reader.end) {
        if (*reader.next == '\\' && reader.next + 1 < reader.end && token->kind != TOKEN_FIELD_START)
            read_escape(&reader);
        else
            copy_character(&reader);
    }
}

/* Empties the scratch buffer into a constant. */
static Node *finish_text(Parser *parser, const Token *where, Kind kind)
{
    Run run = {buffer_string(parser->scratch), (int64_t)BUFFER_COUNT(parser->scratch, uint32_t), sizeof(uint32_t)};
    Node *node = constant_at(parser, where, text_from_run(parser->vm, kind, run));
    buffer_truncate(parser->scratch, 0);
    return node;
}

static void add_pending_text(Parser *parser, Node *joined)
{
    if (parser->scratch->length)
        nodes_add(parser->unit, &joined->items, finish_text(parser, parser->token, native_kind(parser->vm)));
}

static void parse_pieces(Parser *parser, Node *joined);

/* The source of the expression that has just been parsed, without an `=` after it. */
static Object *field_source(Parser *parser, const Token *start)
{
    size_t length = (size_t)(parser->token->text - start->text);
    const char *unwanted = parser->grammar->templates_keep_trailing_spaces ? "" : " \t\n";
    while (start->length && start->text[--length] != '=')
        continue;
    while (length && strchr(unwanted, start->text[length - 1]))
        length--;
    return unit_hold(parser->unit, text_from_utf8(parser->vm, start->text, length));
}

static Node *parse_field(Parser *parser, const Token *start, bool keeps_source)
{
    Node *field = node_here(parser, NODE_FORMATTED);
    if (at(parser, TOKEN_FIELD_END))
        unit_fail(parser->unit, TYPE_SYNTAX_ERROR, STAGE_UNKNOWN, STRETCH_OF(parser->token), "%s",
                  parser->grammar->tokenizes_fstrings ? "f-string: valid expression required before '}'"
                                                      : "f-string: empty expression not allowed");
    field->left = parse_yield_or_expressions(parser);
    field->value = keeps_source ? field_source(parser, start) : NULL;
    buffer_truncate(parser->scratch, 0);
    if (at(parser, TOKEN_CONVERSION))
        field->operation = advance(parser)->detail;
    if (accept(parser, TOKEN_SPECIFICATION)) {
        field->right = node_here(parser, NODE_JOINED);
        parse_pieces(parser, field->right);
        add_pending_text(parser, field->right);
    } else if (start->length && !field->operation) {
        field->operation = 'r';
    }
    expect(parser, TOKEN_FIELD_END);
    spanning(parser, start, field)->column--; /* from the brace */
    return field;
}

/* Leaves the text after the last field pending, since a neighbouring string may add to it. */
static void parse_pieces(Parser *parser, Node *joined)
{
    while (at(parser, TOKEN_FSTRING_TEXT) || at(parser, TOKEN_FIELD_START)) {
        const Token *token = advance(parser);
        read_text(parser, token, native_kind(parser->vm));
        if (token->kind == TOKEN_FIELD_START) {
            add_pending_text(parser, joined);
            nodes_add(parser->unit, &joined->items, parse_field(parser, token, joined->flag));
        }
    }
}

/* strings: (STRING | fstring)+ */
Node *parse_strings(Parser *parser)
{
    const Token *first = parser->token;
    Kind kind = string_kind(parser, first);
    Node *joined = NULL;
    buffer_truncate(parser->scratch, 0);
    while (at(parser, TOKEN_STRING) || at(parser, TOKEN_FSTRING_START)) {
        const Token *token = advance(parser);
        Kind own_kind = string_kind(parser, token);
        if ((token->detail ^ first->detail) & PREFIX_TEMPLATE)
            reject(parser->unit, token, "cannot mix t-string literals with string or bytes literals");
        if (own_kind != kind && !parser->grammar->old_syntax)
            reject_string(parser, first, false, "cannot mix bytes and nonbytes literals");
        if (own_kind == KIND_STR)
            kind = KIND_STR;
        if (token->kind == TOKEN_STRING) {
            read_text(parser, token, own_kind);
            continue;
        }
        if (!joined)
            joined = node_new(parser->unit, NODE_JOINED, first->line, first->column);
        joined->flag = token->detail & PREFIX_TEMPLATE;
        parse_pieces(parser, joined);
        expect(parser, TOKEN_FSTRING_END);
    }
    if (joined) {
        add_pending_text(parser, joined);
        return first->detail & PREFIX_TEMPLATE ? template_from(parser, joined) : joined;
    }
    Node *node = finish_text(parser, first, kind);
    if (kind == KIND_BYTES && parser->vm->rules->tree_holds_bytes_twice && parser->token == first + 1)
        unit_hold(parser->unit, retain(parser->vm, node->value));
    return node;
}
