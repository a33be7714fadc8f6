#include "objects/report/columns.h"

#include <string.h>
#include <unistr.h>
#include <uniwidth.h>

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\f';
}

int line_margin(SourceLine line)
{
    size_t count = 0;
    while (count < line.length && is_blank(line.start[count]))
        count++;
    return (int)count;
}

int line_characters(SourceLine line)
{
    return (int)u8_mbsnlen((const uint8_t *)line.start, line.length);
}

static ucs4_t take_character(SourceLine *line)
{
    ucs4_t character;
    size_t bytes = (size_t)u8_mbtouc(&character, (const uint8_t *)line->start, line->length);
    *line = (SourceLine){line->start + bytes, line->length - bytes};
    return character;
}

SourceLine line_after(SourceLine line, int count)
{
    while (count-- > 0 && line.length)
        take_character(&line);
    return line;
}

SourceLine line_stripped(SourceLine line)
{
    line = line_after(line, line_margin(line));
    while (line.length && is_blank(line.start[line.length - 1]))
        line.length--;
    return line;
}

int line_cells(const Vm *vm, SourceLine line, int count)
{
    int cells = count;
    while (vm->rules->underlines_by_width && count-- > 0 && line.length)
        cells += uc_width(take_character(&line), "UTF-8") == 2;
    return cells;
}

void append_repeated(Buffer *text, char character, int count)
{
    if (count > 0)
        memset(buffer_extend(text, (size_t)count), character, (size_t)count);
}
