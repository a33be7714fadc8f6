#include "api/request/pasting.h"

#include "api/request/words.h"
#include "api/scratch.h"
#include "pymemd_check.h"

#include <inttypes.h>
#include <string.h>
#include <unictype.h>
#include <unistr.h>

enum { LAST_ASCII = 0x7f, NO_BREAK_SPACE = 0xa0 };

/* Drops the strings that `rest` starts with. One that never closes stays, since its end may be a curly quote. */
static Chars after_strings(Chars rest)
{
    for (size_t at = 1; at < rest.length && (rest.data[0] == '"' || rest.data[0] == '\''); at++) {
        if (rest.data[at] == '\\') {
            at++;
        } else if (rest.data[at] == rest.data[0]) {
            rest = chars_after(rest, at + 1);
            at = 0;
        }
    }
    return rest;
}

/* The rest of the line from the first place outside strings that is a comment or is `wanted`; empty if there is none.
 */
static Chars find_in_code(Chars line, const char *(*wanted)(Chars rest))
{
    for (bool unclosed = false;;) {
        line = unclosed ? line : after_strings(line);
        if (!line.length || line.data[0] == '#' || (wanted && wanted(line)))
            return line;
        unclosed |= line.data[0] == '"' || line.data[0] == '\'';
        line = chars_after(line, (size_t)u8_mbtouc(&(ucs4_t){0}, (const uint8_t *)line.data, line.length));
    }
}

bool line_has_comment(Chars line)
{
    return find_in_code(line, NULL).length > 0;
}

/* NULL unless it is what typesetting makes of plain ASCII. */
static const char *typographic_kind(ucs4_t character)
{
    if (character <= LAST_ASCII)
        return NULL;
    if (uc_is_property_quotation_mark(character))
        return "a curly quote";
    if (uc_is_general_category(character, UC_SPACE_SEPARATOR))
        return character == NO_BREAK_SPACE ? "a no-break space" : "a special space";
    if (uc_is_general_category(character, UC_FORMAT))
        return "an invisible character";
    return uc_is_property_dash(character) ? "a typographic dash" : NULL;
}

static ucs4_t first_character(Chars text)
{
    ucs4_t character;
    u8_mbtouc(&character, (const uint8_t *)text.data, text.length);
    return character;
}

static const char *describe_character(const char *kind, ucs4_t character)
{
    return scratch_format("%s, U+%04X. Web pages, word processors and input methods put these in; retype it as plain "
                          "ASCII, or delete it.",
                          kind, character);
}

/* What is wrong at the start of `rest`, or NULL. */
static const char *describe_damage(Chars rest)
{
    static const struct Sign {
        const char *text, *meaning;
    } signs[] = {
        {"```", "a Markdown fence. Send only the code inside it."},
        {"&gt;", "an HTML escape, &gt;. Copy the text from the page, not from its source."},
        {"&lt;", "an HTML escape, &lt;. Copy the text from the page, not from its source."},
        {"&quot;", "an HTML escape, &quot;. Copy the text from the page, not from its source."},
        {"\x1b[", "a terminal's colour code. Copy the text from the screen, or save it with colours turned off."},
        {"\\n", "a backslash and an n where a line should end. Send a real line end, which is %0A in a URL."},
        {0},
    };
    for (const struct Sign *sign = signs; sign->text; sign++)
        if (chars_start_with(rest, sign->text))
            return sign->meaning;
    ucs4_t character = first_character(rest);
    if (character == 0)
        return "a NUL byte, as text saved as UTF-16 does. Save or send it as UTF-8.";
    if (character <= LAST_ASCII || uc_is_property_xid_continue(character))
        return NULL;
    const char *kind = typographic_kind(character);
    return describe_character(kind ? kind : "a symbol that is not ASCII", character);
}

/* Output may hold any symbol, and so may the notes that authors put beside it. */
static const char *describe_typography(Chars rest)
{
    ucs4_t character = first_character(rest);
    const char *kind = typographic_kind(character);
    return kind ? describe_character(kind, character) : NULL;
}

static const char *describe_hidden_prompt(Chars rest)
{
    return chars_start_with(rest, "&gt;&gt;&gt;") || chars_start_with(rest, "\x1b[") ? describe_damage(rest) : NULL;
}

static const char *first_hint(Chars text, int64_t first_line, const char *(*describe)(Chars rest))
{
    for (int64_t number = first_line; text.length; number++) {
        Chars rest = find_in_code(chars_take_line(&text), describe);
        const char *damage = rest.length ? describe(rest) : NULL;
        if (damage)
            return scratch_format("Line %" PRId64 " has %s", number, damage);
    }
    return NULL;
}

const char *pasting_hint(Chars source, int64_t line_number)
{
    source = without_byte_order_mark(source);
    for (int64_t number = 1; number < line_number && source.length; number++)
        chars_take_line(&source);
    return pasted_source_hint(chars_take_line(&source), line_number);
}

const char *pasted_source_hint(Chars source, int64_t first_line)
{
    return first_hint(source, first_line, describe_damage);
}

const char *pasted_text_hint(Chars text, int64_t first_line)
{
    return first_hint(text, first_line, describe_typography);
}

static const char *double_spacing_hint(Chars article)
{
    for (int64_t number = 1; article.length; number++) {
        bool has_prompt = starts_with_prompt(chars_take_line(&article));
        Chars rest = article;
        if (has_prompt && !trimmed(chars_take_line(&rest)).length && trimmed(chars_take_line(&rest)).length)
            return scratch_format("An empty line follows the prompt on line %" PRId64
                                  ", and with no fence what comes after one is prose. Put a double-spaced transcript "
                                  "between ``` lines.",
                                  number);
    }
    return NULL;
}

const char *hidden_prompt_hint(Chars article)
{
    const char *hint = first_hint(article, 1, describe_hidden_prompt);
    return hint ? hint : double_spacing_hint(article);
}
