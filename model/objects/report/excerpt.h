/* One frame of a traceback: its file and line, its source, and the carets under that. */
#pragma once

#include "objects/function/frame.h"

/* Whether the release could find the text again: in a file, or among what its prompt has kept. */
bool is_recalled(const Vm *vm, const SourceText *source);
SourceLine recalled_line(Vm *vm, const SourceText *source, int line);

/* The library's frames are not, since they are not CPython's. Raises a caveat if the real module has some. */
bool is_shown_site(Vm *vm, Site site);

/* A stack, unlike a traceback, is not `underlined`. */
void describe_site(Vm *vm, Site site, bool underlined, Buffer *text);
