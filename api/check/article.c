#include "api/check/article.h"

#include "api/check/html.h"
#include "api/request/words.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum { SHORTEST_FENCE = 3, CODE_INDENT = 4 };

typedef struct Reader {
    Chars rest;
    int number; /* of the last line taken */
    Pin pin;    /* for the next block */
    Buffer blocks, pins;
} Reader;

/* A line, after the marks of the quotes and lists that it stands in. */
typedef struct Content {
    Chars text;
    int quotes;
    size_t indent; /* since the last quote mark, with any list marks */
} Content;

static bool take_line(Reader *reader, Chars *line)
{
    if (!reader->rest.length)
        return false;
    *line = chars_take_line(&reader->rest);
    /* CRLF that was converted twice. The empty line that it would make ends a claim's output. */
    if (chars_start_with(reader->rest, "\r\n") && reader->rest.data[-1] == '\r')
        chars_take_line(&reader->rest);
    reader->number++;
    return true;
}

/* How many of its first bytes are among these. */
static size_t span(Chars text, const char *bytes)
{
    size_t length = 0;
    while (length < text.length && text.data[length] && strchr(bytes, text.data[length]))
        length++;
    return length;
}

static Chars without_indent(Chars text, size_t most)
{
    size_t indent = span(text, " \t");
    return chars_after(text, indent < most ? indent : most);
}

/* Takes off at most that many quote marks, and says how many there were. */
static int skip_quotes(Chars *line, int most)
{
    int quotes = 0;
    for (; quotes < most; quotes++) {
        Chars rest = without_indent(*line, SIZE_MAX);
        if (!chars_start_with(rest, ">") || (starts_with_prompt(rest) && !chars_start_with(rest, ">>>>")))
            break;
        *line = without_indent(chars_after(rest, 1), 1);
    }
    return quotes;
}

static size_t list_mark_length(Chars text)
{
    size_t digits = span(text, "0123456789");
    Chars mark = chars_after(text, digits);
    return span(mark, digits ? ".)" : "-*+") == 1 && span(chars_after(mark, 1), " \t") ? digits + 1 : 0;
}

static Content content_of(Chars line)
{
    Content content = {line};
    for (size_t mark = 1; mark; content.text = chars_after(content.text, mark)) {
        int quotes = skip_quotes(&content.text, INT_MAX);
        size_t blanks = span(content.text, " \t");
        content.text = chars_after(content.text, blanks);
        mark = list_mark_length(content.text);
        content.indent = (quotes ? 0 : content.indent) + blanks + mark;
        content.quotes += quotes;
    }
    return content;
}

/* Of the fence that the text starts with, or 0. */
static size_t fence_length(Chars text)
{
    size_t ticks = span(text, "`"), length = ticks ? ticks : span(text, "~");
    Chars label = chars_after(text, length);
    return length >= SHORTEST_FENCE && !(ticks && memchr(label.data, '`', label.length)) ? length : 0;
}

static bool is_one_of(Chars word, const char *const *words)
{
    while (*words && !is_word(word, *words))
        words++;
    return *words != NULL;
}

/* From a label such as `python`, `{.py}`, `pycon title="x"` or `{code-cell} ipython3`. False for another language. */
static bool read_label(Chars label, BlockKind *kind)
{
    static const char *const pythons[] = {"python",   "python2", "python3", "py",      "py2",
                                          "py3",      "pycon",   "pycon3",  "ipython", "ipython2",
                                          "ipython3", "ipy",     "pyrepl",  "doctest", NULL};
    static const char *const terminals[] = {"console", "text", "txt",  "plain", "plaintext", "none",        "repl",
                                            "shell",   "sh",   "bash", "zsh",   "terminal",  "nohighlight", NULL};
    label = chars_after(label, span(label, " \t{."));
    if (chars_start_with(label, "code") && chars_split(&label, '}', &(Chars){0}))
        label = trimmed(label);
    Chars word = {label.data};
    while (word.length < label.length && isalnum((unsigned char)word.data[word.length]))
        word.length++;
    *kind = !word.length ? BLOCK_UNLABELLED : is_one_of(word, pythons) ? BLOCK_PYTHON : BLOCK_TERMINAL;
    return *kind != BLOCK_TERMINAL || is_one_of(word, terminals);
}

static void add_line(Buffer *text, Chars line)
{
    buffer_add_bytes(text, line.data, line.length);
    buffer_add(text, "\n");
}

static void add_block(Reader *reader, const Buffer *text, int first_line, BlockKind kind)
{
    CodeBlock block = {{buffer_text(text), text->length}, first_line, kind};
    if (!is_word(reader->pin.text, "skip")) {
        buffer_add_bytes(&reader->blocks, (const char *)&block, sizeof block);
        buffer_add_bytes(&reader->pins, (const char *)&reader->pin, sizeof reader->pin);
    }
    reader->pin = (Pin){0};
}

static void add_labelled(Reader *reader, const Buffer *text, int first_line, Chars label)
{
    BlockKind kind;
    if (read_label(label, &kind))
        add_block(reader, text, first_line, kind);
    reader->pin = (Pin){0};
}

/* A block that is not closed ends with its quote, or with the text. */
static void read_fenced(Reader *reader, Content opening)
{
    size_t length = fence_length(opening.text);
    int first_line = reader->number + 1;
    Buffer text = {0};
    Chars line;
    for (Reader ahead = *reader; take_line(&ahead, &line) && skip_quotes(&line, opening.quotes) == opening.quotes;) {
        *reader = ahead;
        Chars mark = trimmed(line);
        if (mark.length >= length && span(mark, (char[]){*opening.text.data, '\0'}) == mark.length &&
            span(line, " \t") < opening.indent + CODE_INDENT)
            break;
        add_line(&text, without_indent(line, opening.indent));
    }
    add_labelled(reader, &text, first_line, chars_after(opening.text, length));
}

/* The lines that Jekyll and Hugo take for fences. */
typedef struct Shortcode {
    const char *opening, *closing;
} Shortcode;

static const Shortcode *shortcode_opened(Chars text)
{
    static const Shortcode shortcodes[] = {
        {"{% highlight ", "{% endhighlight"}, {"{{< highlight ", "{{< /"}, {"{{<highlight ", "{{</"}, {0}};
    const Shortcode *shortcode = shortcodes;
    while (shortcode->opening && !chars_start_with(text, shortcode->opening))
        shortcode++;
    return shortcode->opening ? shortcode : NULL;
}

static void read_shortcode(Reader *reader, Content opening)
{
    const Shortcode *shortcode = shortcode_opened(opening.text);
    int first_line = reader->number + 1;
    Buffer text = {0};
    for (Chars line; take_line(reader, &line) && !chars_start_with(content_of(line).text, shortcode->closing);) {
        skip_quotes(&line, opening.quotes);
        add_line(&text, without_indent(line, opening.indent));
    }
    Chars label = chars_after(opening.text, strlen(shortcode->opening));
    add_labelled(reader, &text, first_line, chars_after(label, span(label, " \"")));
}

static void read_preformatted(Reader *reader, Content opening)
{
    int first_line = reader->number;
    Buffer text = {0};
    for (Chars line = opening.text; html_add_text(&text, line) && take_line(reader, &line);) {
        skip_quotes(&line, opening.quotes);
        line = without_indent(line, opening.indent);
    }
    add_labelled(reader, &text, first_line, html_language(opening.text));
}

static bool opens_markup(Chars text)
{
    return fence_length(text) || shortcode_opened(text) || html_starts_with_tag(text, "<pre") ||
           chars_start_with(text, "<!--");
}

static bool ends_unfenced(Content first, Chars line)
{
    Content content = content_of(line);
    if (content.quotes != first.quotes || opens_markup(content.text))
        return true;
    skip_quotes(&line, first.quotes);
    return trimmed(line).length && span(line, " \t") < first.indent;
}

/* A transcript with no fence, or indented code. */
static void read_unfenced(Reader *reader, Content first)
{
    int first_line = reader->number;
    Buffer text = {0};
    add_line(&text, first.text);
    Chars line;
    for (Reader ahead = *reader; take_line(&ahead, &line) && !ends_unfenced(first, line); *reader = ahead) {
        skip_quotes(&line, first.quotes);
        add_line(&text, without_indent(line, first.indent));
    }
    add_block(reader, &text, first_line, BLOCK_UNFENCED);
}

/* What is commented out is no part of the article. One that is never closed is just text. */
static void read_comment(Reader *reader, Chars opening)
{
    const char *start = opening.data + strlen("<!--"), *end = reader->rest.data + reader->rest.length, *close = start;
    while (close < end && !chars_start_with((Chars){close, (size_t)(end - close)}, "-->") &&
           !chars_start_with((Chars){close, (size_t)(end - close)}, "<!--"))
        close++;
    if (close == end || *close == '<')
        return;
    Chars comment = {start, (size_t)(close - start)}, name;
    if (chars_split(&comment, ':', &name) && (is_word(name, "python") || is_word(name, "pythons")))
        reader->pin = (Pin){trimmed(comment), reader->number};
    while (reader->rest.data <= close && take_line(reader, &name))
        continue;
}

Article article_read(Chars text)
{
    Reader reader = {without_byte_order_mark(text)};
    bool after_blank = true;
    for (Chars line; take_line(&reader, &line);) {
        Content content = content_of(line);
        skip_quotes(&line, content.quotes);
        if (fence_length(content.text))
            read_fenced(&reader, content);
        else if (shortcode_opened(content.text))
            read_shortcode(&reader, content);
        else if (html_starts_with_tag(content.text, "<pre"))
            read_preformatted(&reader, content);
        else if (chars_start_with(content.text, "<!--"))
            read_comment(&reader, content.text);
        else if (starts_with_prompt(content.text) ||
                 (after_blank && content.text.length && (span(line, " ") >= CODE_INDENT || span(line, "\t"))))
            read_unfenced(&reader, content);
        after_blank = !content.text.length || chars_start_with(content.text, "<!--");
    }
    if (scratch_failed())
        return (Article){0};
    return (Article){(CodeBlock *)(void *)reader.blocks.data, (Pin *)(void *)reader.pins.data,
                     reader.blocks.length / sizeof(CodeBlock)};
}
