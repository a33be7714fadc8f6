/* PCRE2, which has a library for each width of character. All of its memory is the heap's, and it keeps no other state,
 * so a refusal may jump out of it. */
#pragma once

#include "objects/text/run.h"

/* Where matching stands at a callout. */
typedef struct Callout {
    Run label;
    size_t position;
    const size_t *captures; /* a start and an end for each group, of which only the first `set_count` may be set */
    uint32_t set_count, last_closed;
} Callout;

#define UNSET_CAPTURE (~(size_t)0)

/* What one pattern needs to be matched. */
typedef struct Matcher {
    Heap *heap;
    bool (*passes)(struct Matcher *matcher, const Callout *callout);
    void *data, *context;
} Matcher;

typedef struct Pcre {
    int width;
    /* NULL, with the cause in `complaint`, if PCRE2 does not take it. `text` is ASCII, in units of this width. */
    void *(*compile)(Heap *heap, const void *text, size_t length, int *complaint);
    void (*free_code)(void *code);
    void (*open)(Matcher *matcher);
    void (*close)(Matcher *matcher);
    /* Tries one position. Whoever wants the captures takes them at a callout. */
    bool (*match)(Matcher *matcher, const void *code, Run subject, int64_t position);
} Pcre;

const Pcre *pcre_for(int width);
