#include "objects/report/excerpt.h"

#include "objects/report/columns.h"
#include "objects/text/text.h"

#include <limits.h>
#include <string.h>

enum { INDENT = 4 };

/* A line, and a count of characters from its start. */
typedef struct Point {
    int line, offset;
} Point;

typedef struct Excerpt {
    Vm *vm;
    const SourceText *source;
    Point start, end;
    Point anchor_start, anchor_end; /* with a line of 0 if there is no anchor */
    bool underlined;
    int margin; /* what the lines that are shown have in common */
} Excerpt;

bool is_recalled(const Vm *vm, const SourceText *source)
{
    return source && (source->is_file || (source->is_typed && vm->rules->prompt_keeps_source));
}

SourceLine recalled_line(Vm *vm, const SourceText *source, int line)
{
    return source_text_line(vm->heap, is_recalled(vm, source) ? source : NULL, line);
}

static SourceLine line_of(const Excerpt *excerpt, int line)
{
    return source_text_line(excerpt->vm->heap, excerpt->source, line);
}

/* CPython takes the character after an operator for a part of it, unless that is blank or starts the operand. */
static int operator_length(const Excerpt *excerpt, const Mark *mark)
{
    SourceLine rest = line_after(line_of(excerpt, mark->anchor_line), mark->anchor_column);
    return 1 + (mark->anchor == ANCHOR_SPACED_OPERATOR && rest.length && !strchr(" \t\f\\#", *rest.start));
}

static void find_anchor(Excerpt *excerpt, const Mark *mark)
{
    bool is_known = excerpt->vm->rules->underlines_many_lines ||
                    (mark->anchor != ANCHOR_CALL && mark->stretch.line == mark->stretch.end_line);
    if (!mark->anchor || !is_known)
        return;
    excerpt->anchor_start = (Point){mark->anchor_line, mark->anchor_column - 1};
    excerpt->anchor_end = (Point){excerpt->end.line, mark->anchor_end_column - 1};
    if (mark->anchor == ANCHOR_OPERATOR || mark->anchor == ANCHOR_SPACED_OPERATOR)
        excerpt->anchor_end = (Point){mark->anchor_line, mark->anchor_column - 1 + operator_length(excerpt, mark)};
}

/* Carets under all that is shown would tell nothing. */
static bool needs_carets(const Excerpt *excerpt, const Mark *mark)
{
    int margin = line_margin(line_of(excerpt, excerpt->start.line));
    if (excerpt->vm->rules->underlines_many_lines && mark->statement_column == margin + 1)
        return false;
    SourceLine rest = line_after(line_of(excerpt, excerpt->end.line), excerpt->end.offset);
    return excerpt->anchor_start.line || excerpt->start.offset > margin || line_stripped(rest).length;
}

static Excerpt excerpt_of(Vm *vm, const SourceText *source, const Mark *mark)
{
    const Stretch *stretch = &mark->stretch;
    Excerpt excerpt = {vm, source, {stretch->line, stretch->column - 1}, {stretch->end_line, stretch->end_column - 1}};
    if (stretch->end_line > stretch->line && !vm->rules->underlines_many_lines) {
        SourceLine first = line_of(&excerpt, stretch->line);
        excerpt.end = (Point){stretch->line, line_margin(first) + line_characters(line_stripped(first))};
    }
    find_anchor(&excerpt, mark);
    excerpt.underlined = needs_carets(&excerpt, mark);
    return excerpt;
}

static bool is_near(int line, Point point)
{
    return point.line && line >= point.line - 1 && line <= point.line + 1;
}

static bool matters(const Excerpt *excerpt, int line)
{
    return line == excerpt->start.line || line == excerpt->end.line || is_near(line, excerpt->anchor_start) ||
           is_near(line, excerpt->anchor_end);
}

/* One line is never left out by itself. */
static bool is_shown(const Excerpt *excerpt, int line)
{
    return matters(excerpt, line) || (matters(excerpt, line - 1) && matters(excerpt, line + 1));
}

static int common_margin(const Excerpt *excerpt)
{
    int margin = INT_MAX;
    for (int number = excerpt->start.line; number <= excerpt->end.line; number++) {
        SourceLine line = line_of(excerpt, number);
        if (line_stripped(line).length)
            margin = (int)smaller(margin, line_margin(line));
    }
    return margin;
}

/* In cells of that line: 0 if the point is on an earlier one, and past its end if on a later one. */
static int cell_of(const Excerpt *excerpt, Point point, int number, SourceLine line)
{
    int offset = point.line < number ? 0 : point.line > number ? line_characters(line) : point.offset;
    return line_cells(excerpt->vm, line, offset);
}

static void append_carets(const Excerpt *excerpt, int number, SourceLine line, Buffer *text)
{
    int first = (int)larger(cell_of(excerpt, excerpt->start, number, line), line_margin(line));
    int last = cell_of(excerpt, excerpt->end, number, line);
    int anchor_first = cell_of(excerpt, excerpt->anchor_start, number, line);
    int anchor_last = excerpt->anchor_end.line ? cell_of(excerpt, excerpt->anchor_end, number, line) : last;
    append_repeated(text, ' ', INDENT);
    for (int cell = excerpt->margin; cell < last; cell++)
        buffer_append_string(text, cell < first ? " " : cell >= anchor_first && cell < anchor_last ? "^" : "~");
    buffer_append_string(text, "\n");
}

static void append_indented(SourceLine line, Buffer *text)
{
    append_repeated(text, ' ', INDENT);
    buffer_append(text, line.start, line.length);
    buffer_append_string(text, "\n");
}

static void append_excerpt(Excerpt *excerpt, Buffer *text)
{
    excerpt->margin = common_margin(excerpt);
    int skipped = 0;
    for (int number = excerpt->start.line; number <= excerpt->end.line; number++) {
        if (!is_shown(excerpt, number)) {
            skipped++;
            continue;
        }
        if (skipped)
            buffer_printf(text, "    ...<%d lines>...\n", skipped);
        skipped = 0;
        SourceLine line = line_of(excerpt, number);
        line.length = line_stripped(line).length ? line.length : 0;
        append_indented(line_after(line, excerpt->margin), text);
        if (excerpt->underlined)
            append_carets(excerpt, number, line, text);
    }
}

bool is_shown_site(Vm *vm, Site site)
{
    if (site.code && site.code->library && !site.code->in_c)
        raise_caveat(vm->heap, "library_frames", "The real traceback also has frames of the standard library.");
    return site.code && !site.code->library;
}

void describe_site(Vm *vm, Site site, bool underlined, Buffer *text)
{
    const Code *code = site.code;
    buffer_printf(text, "  File \"%s\", line %d, in %s\n", code->filename,
                  source_text_number(code->source, site_line(site)), text_utf8(vm, code->name, NULL));
    SourceLine line = recalled_line(vm, code->source, site_line(site));
    if (!line.start || !line_stripped(line).length)
        return;
    const Mark *mark = underlined && code->marks && site.done ? &code->marks[site.done - 1] : NULL;
    if (!mark || !mark->stretch.end_line) {
        append_indented(line_stripped(line), text);
        return;
    }
    Excerpt excerpt = excerpt_of(vm, code->source, mark);
    append_excerpt(&excerpt, text);
}
