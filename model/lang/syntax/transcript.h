/* Transcripts of the `>>>` prompt and of IPython: which lines were typed, and which were printed. */
#pragma once

#include "lang/syntax/line.h"

typedef enum LineRole { LINE_OUTPUT, LINE_PROMPTED, LINE_CONTINUED } LineRole;

/* Starts as all zeros but `rest`. */
typedef struct TranscriptReader {
    Line rest;
    LineRole role;     /* of the last line */
    bool ipython;      /* the last prompt was `In [n]:` */
    bool compound;     /* what is being typed takes more than a line */
    bool unprompted;   /* and goes on with no `...` */
    bool may_go_on;    /* nothing but blank lines has followed what was typed */
    bool is_spaced;    /* and one came straight after its first line */
    bool in_string;    /* what was typed ends inside triple quotes */
    bool lacks_prompt; /* the next line of code counts as having one */
    size_t margin;     /* before the last prompt */
} TranscriptReader;

/* Gives the next line without its prompt or margin. False at the end. */
bool transcript_next(TranscriptReader *reader, Line *line);

/* False unless the text is a transcript, whose first prompt may be missing. */
bool transcript_open(TranscriptReader *reader, Line text);

/* Appends what was typed. */
void transcript_clean(TranscriptReader *reader, Buffer *clean);

bool has_prompt(Line line);

/* Whether it starts with a prompt, after any banner. */
bool is_transcript(Line text);
