/* Measuring a line of source, in characters and in a terminal's cells. */
#pragma once

#include "objects/core/vm.h"
#include "objects/function/source_text.h"

/* The blanks that it starts with, each of which is one byte. */
int line_margin(SourceLine line);
int line_characters(SourceLine line);

/* Without its first `count` characters. */
SourceLine line_after(SourceLine line, int count);
SourceLine line_stripped(SourceLine line);

/* How wide its first `count` characters are, by the release's own measure. */
int line_cells(const Vm *vm, SourceLine line, int count);
void append_repeated(Buffer *text, char character, int count);
