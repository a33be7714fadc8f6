/* re.Pattern and re.Match, and what their methods share. */
#pragma once

#include "objects/regex/engine/regex.h"

typedef struct Pattern {
    Object object;
    Object *source;
    Object *names, *names_by_number; /* NULL with no named group */
    int64_t code_words;
    Regex regex;
} Pattern;

static inline Pattern *as_pattern(Object *object)
{
    return (Pattern *)object;
}

static inline int64_t group_count(const Pattern *pattern)
{
    return pattern->regex.tree.groups;
}

Object *pattern_new(Vm *vm, Object *source, int32_t flags);

/* A subject, and how far the matches in it have come. It holds a reference, and keeps a buffer from being resized. */
typedef struct Scan {
    Pattern *pattern;
    Object *string;
    int64_t *exports;
    Run characters;
    int64_t pos, endpos;
    int64_t next; /* where the next match may start */
    bool must_advance;
    Storage marks, stack; /* CPython's, while it matches */
    Search search;
    Vm *vm;
} Scan;

/* Declares a scan that is closed when its scope ends. */
#define SCAN(name) __attribute__((cleanup(scan_close))) Scan name = {0}

/* `pos` and `endpos` may be NULL. */
MUST_CHECK bool scan_open(Vm *vm, Scan *scan, Object *pattern, Object *string, Object *pos, Object *endpos);
void scan_close(Scan *scan);

/* Finds a match, which is then in scan->search, and moves past it. */
bool scan_next(Scan *scan, Placing placing);

/* Frees what only a search needs, until the next one. */
void scan_rest(Scan *scan);

/* A part of a string or a buffer, within what it holds now. */
Object *subject_slice(Vm *vm, Object *string, int64_t start, int64_t stop);

/* Of the match that scan_next has just found. */
Object *match_new(Vm *vm, const Scan *scan);
Object *scanner_new(Vm *vm, Object *pattern, const Call *call);

/* Joins the pieces of a parsed template to the groups that these marks delimit. */
Object *template_expand(Vm *vm, Object *template, Object *string, const int64_t *marks);

/* The parsed form of a replacement, from re's cache. */
Object *template_for(Vm *vm, Object *pattern, Object *replacement);

Native pattern_findall, pattern_split, pattern_sub, pattern_subn;

/* What the three types' specs have in common. */
void regex_type_adjust(const Profile *profile, Type *type);
void regex_visit_type(Object *self, Visitor *visitor);
Object *regex_copy(Vm *vm, Object *self, const Call *call);

/* Adds the first `most` characters of a repr. */
MUST_CHECK bool add_short_repr(TextBuilder *builder, Object *object, int64_t most);
