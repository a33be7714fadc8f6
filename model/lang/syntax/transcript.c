#include "lang/syntax/transcript.h"
#include "lang/syntax/input.h"
#include "pymemd.h"

#include <ctype.h>
#include <unictype.h>
#include <unistr.h>

/* Passes what cannot be seen: a zero-width or no-break space, a mark of direction, a stray byte order mark. */
static bool skip_unseen(Line *line)
{
    ucs4_t character;
    if (line->start == line->end || (unsigned char)*line->start <= '~')
        return false;
    int length = u8_mbtouc(&character, (const uint8_t *)line->start, line_length(*line));
    bool is_unseen = uc_is_property_white_space(character) || uc_is_property_default_ignorable_code_point(character);
    line->start += is_unseen ? length : 0;
    return is_unseen;
}

static Line without_margin(Line line)
{
    do
        line = unindented(line);
    while (skip_unseen(&line));
    return line;
}

/* Pages put zero-width spaces between the three, to keep a font from joining them. */
static bool skip_three(Line *line, const char *mark)
{
    Line rest = *line;
    for (int count = 0; count < 3; count++) {
        while (skip_unseen(&rest))
            continue;
        if (!skip_prefix(&rest, mark))
            return false;
    }
    *line = rest;
    return true;
}

/* Passes `>>>` or `In [n]:`, which Jupyter sets with a no-break space. */
static bool skip_prompt(Line *line)
{
    Line rest = without_margin(*line);
    if (!skip_three(&rest, ">")) {
        if (!skip_prefix(&rest, "In [") && !skip_prefix(&rest, "In\u00a0["))
            return false;
        while (rest.start < rest.end && (isdigit((unsigned char)*rest.start) || *rest.start == ' '))
            rest.start++;
        if (!skip_prefix(&rest, "]:"))
            return false;
    }
    *line = rest;
    return true;
}

/* Passes `...` or IPython's `...:`, which grows a dot with each digit of its counter. Web pages turn three dots
 * into an ellipsis. An unseen character after it stays to be reported, or its line would be dropped as output. */
static bool skip_continuation(Line *line)
{
    Line rest = without_margin(*line);
    if (!skip_three(&rest, ".") && !skip_prefix(&rest, "\u2026"))
        return false;
    Line ipython = rest;
    while (skip_prefix(&ipython, "."))
        continue;
    if (skip_prefix(&ipython, ":"))
        rest = ipython;
    if (!skip_prefix(&rest, " ") && rest.start < rest.end && *rest.start != '\t' &&
        !skip_unseen(&(Line){rest.start, rest.end}))
        return false;
    *line = rest;
    return true;
}

/* What a shell and the interpreter print before the first prompt. */
static bool is_banner(Line line)
{
    static const char *const starts[] = {
        "$ ",    "% ", "Python 2",  "Python 3", "IPython ", "Type \"", "Type '", "[GCC", "[Clang", "[MSC",
        "[PyPy", "? ", "%quickref", "help  ",   "object? ", "Tip: ",   "C:\\",   "PS ",  "====",
    };
    line = unindented(line);
    for (size_t index = 0; index < COUNT_OF(starts); index++)
        if (skip_prefix(&line, starts[index]))
            return true;
    for (; line.start < line.end && !strchr("\"'#=(", *line.start); line.start++)
        if (skip_prefix(&line, "$ python") || skip_prefix(&line, "$ ipython"))
            return true;
    return false;
}

bool is_transcript(Line text)
{
    for (Line line; take_line(&text, &line);) {
        if (skip_prompt(&line))
            return true;
        if (line_is_code(without_margin(line)) && !is_banner(line))
            break;
    }
    return false;
}

/* IDLE prints no `...`, so indented lines continue a statement that is plainly unfinished. */
static bool awaits_more(Line line)
{
    line = without_trailing_blanks(line);
    return line_is_code(line) && strchr(":,([{\\", line.end[-1]);
}

bool has_prompt(Line line)
{
    return skip_prompt(&line);
}

/* A lone `...` after a finished statement stands for output that the author left out. */
static bool is_elision(const TranscriptReader *reader, Line line)
{
    Line rest = reader->rest, next;
    line = without_trailing_blanks(unindented(line));
    if (reader->compound || reader->in_string || (!line_is(line, "...") && !line_is(line, "\u2026")))
        return false;
    return !take_line(&rest, &next) || !skip_continuation(&next);
}

/* Some authors put a `>>>` before the lines of a block too. */
static LineRole read_prompted(TranscriptReader *reader, Line *line)
{
    if (reader->compound && reader->may_go_on && !reader->ipython && line_indent(*line) > 2) {
        skip_prefix(line, " ");
        return LINE_CONTINUED;
    }
    *line = unindented(*line);
    reader->unprompted = awaits_more(*line);
    reader->compound = reader->unprompted || input_opens_block(line->start, line->end);
    return LINE_PROMPTED;
}

/* A selection often starts after the first prompt, or in the middle of it. */
static bool skip_lost_prompt(TranscriptReader *reader, Line *line)
{
    if (!reader->lacks_prompt || !line_is_code(*line))
        return false;
    reader->lacks_prompt = false;
    *line = without_margin(*line);
    while (skip_prefix(line, ">"))
        continue;
    return true;
}

/* Text that is double-spaced, or whose lines end in CR CR LF, has an empty line after each. With no `...`, it takes a
 * second one to end a block there. */
static void pass_blank(TranscriptReader *reader)
{
    reader->is_spaced |= reader->role == LINE_PROMPTED;
    reader->unprompted &= reader->is_spaced && reader->role != LINE_OUTPUT;
}

static LineRole read_line(TranscriptReader *reader, Line *line)
{
    Line whole = *line;
    if (skip_prompt(line)) {
        reader->margin = line_indent(whole);
        reader->ipython = *without_margin(whole).start != '>';
        return read_prompted(reader, line);
    }
    if (skip_lost_prompt(reader, line))
        return read_prompted(reader, line);
    if (reader->may_go_on && !is_elision(reader, whole) && skip_continuation(line)) {
        reader->unprompted = false;
        reader->compound = true;
        return LINE_CONTINUED;
    }
    line->start += smaller((int64_t)reader->margin, (int64_t)line_indent(whole));
    if (line_is_blank(whole) && line_indent(whole) <= reader->margin) {
        pass_blank(reader);
        return LINE_OUTPUT;
    }
    reader->unprompted &= line_indent(whole) > reader->margin;
    return reader->unprompted ? LINE_CONTINUED : LINE_OUTPUT;
}

bool transcript_next(TranscriptReader *reader, Line *line)
{
    if (!take_line(&reader->rest, line))
        return false;
    reader->role = read_line(reader, line);
    if (reader->role == LINE_PROMPTED)
        reader->in_string = reader->is_spaced = false;
    if (reader->role != LINE_OUTPUT)
        reader->in_string ^= toggles_long_string(*line);
    reader->may_go_on = reader->role != LINE_OUTPUT || (reader->may_go_on && line_is_blank(*line));
    return true;
}

static bool ends_with_backslash(Line line)
{
    return line_length(line) && line.end[-1] == '\\';
}

/* Whether one statement, and nothing that could be either code or output, comes before a prompt outside strings. */
static bool lacks_first_prompt(Line text)
{
    TranscriptReader reader = {text, .lacks_prompt = true};
    bool is_open = false;
    for (Line line, rest = text, whole; take_line(&rest, &whole) && transcript_next(&reader, &line);) {
        if (has_prompt(whole))
            return !is_open;
        if (reader.role == LINE_OUTPUT && line_is_code(line))
            break;
        is_open = reader.in_string || ends_with_backslash(line);
    }
    return false;
}

bool transcript_open(TranscriptReader *reader, Line text)
{
    bool starts_with_prompt = is_transcript(text);
    *reader = (TranscriptReader){text, .lacks_prompt = !starts_with_prompt};
    return starts_with_prompt || lacks_first_prompt(text);
}

/* A blank line in place of each that is dropped keeps the numbers. It waits where it would change the statement. */
void transcript_clean(TranscriptReader *reader, Buffer *clean)
{
    size_t owed = 0;
    bool is_joined = false;
    for (Line line; transcript_next(reader, &line);) {
        owed += reader->role == LINE_OUTPUT;
        for (; owed && (!is_joined || reader->role == LINE_PROMPTED); owed--)
            buffer_append_string(clean, "\n");
        if (reader->role == LINE_OUTPUT)
            continue;
        append_line(clean, line);
        is_joined = reader->in_string || ends_with_backslash(line);
    }
}

static int first_prompt_in_script(Line text)
{
    bool in_string = false;
    int number = 1;
    for (Line line; take_line(&text, &line); number++) {
        Line rest = line;
        bool is_continuation = line_starts_with(line, "...  ") && skip_continuation(&rest) && line_is_code(rest);
        if (!in_string && (has_prompt(line) || is_continuation))
            return number;
        in_string ^= toggles_long_string(line);
    }
    return 0;
}

StrayPrompt find_stray_prompt(Chars source)
{
    Line text = {source.data, source.data + source.length};
    skip_prefix(&text, "\uFEFF");
    TranscriptReader reader;
    if (!transcript_open(&reader, text))
        return (StrayPrompt){first_prompt_in_script(text)};
    StrayPrompt found = {.first_is_missing = reader.lacks_prompt};
    int number = 1;
    for (Line line; transcript_next(&reader, &line); number++)
        if (reader.role == LINE_OUTPUT && line_is_code(line) && line_find(line, ">>> "))
            return (StrayPrompt){number, true, found.first_is_missing};
    return found;
}
