/* Declared parameters, and their checked values. */
#pragma once

#include "pymemd.h"

struct Call;
struct Route;

typedef struct Count {
    bool given;
    int64_t value;
} Count;

enum { MOST_PROFILES = 32 };

/* Oldest first, each once, in scratch memory. */
typedef struct Profiles {
    const Profile **items;
    size_t count;
} Profiles;

/* Adds it in its place, unless it is there. There is room for MOST_PROFILES. */
void profiles_insert(Profiles *profiles, const Profile *profile);

typedef struct Files {
    GivenFile *items;
    size_t count;
} Files;

/* A field for each parameter of any route. One that was left out is all zeros, except that `pythons` is then every
 * verified profile. */
typedef struct Arguments {
    Chars code, expr, setup, start, a, b, item, key;
    const char *mode, *type, *op, *keys, *container, *by, *format, *picture;
    Count n, count, step, if_seq;
    Chars input; /* `stdin` */
    Files files;
    const Profile *python;
    Profiles pythons;
    uint64_t object;
    bool pretty, strict, trace, heap, definitions;

    size_t source_bytes; /* of all the Python source, files and input together */
    bool in_session;
    bool for_picture, for_graph;       /* the answer is to be SVG, or DOT */
    int64_t most_events, most_objects; /* from the settings */
} Arguments;

/* Beside each, the type of its field. */
typedef enum ParameterKind {
    PARAMETER_SOURCE,   /* Chars */
    PARAMETER_TEXT,     /* Chars */
    PARAMETER_FILES,    /* Files */
    PARAMETER_CHOICE,   /* const char *, which is one of `choices` */
    PARAMETER_COUNT,    /* Count */
    PARAMETER_FLAG,     /* bool */
    PARAMETER_ADDRESS,  /* uint64_t, which is not 0 */
    PARAMETER_PROFILE,  /* const Profile * */
    PARAMETER_PROFILES, /* Profiles */
} ParameterKind;

/* A list of these ends with one that has no name. */
typedef struct Parameter {
    const char *name;
    size_t offset; /* in Arguments */
    ParameterKind kind;
    bool required;
    bool takes_body; /* a body that is source becomes this parameter */
    const char *const *choices;
    const struct Parameter *more; /* in the last of a list: another list that goes on from there */
} Parameter;

#define NAMED(field) .name = #field, .offset = offsetof(Arguments, field)
#define CHOICES(...) PARAMETER_CHOICE, .choices = ((const char *const[]){__VA_ARGS__, NULL})
#define PYTHON_PARAMETER NAMED(python), PARAMETER_PROFILE
#define FILES_PARAMETER NAMED(files), PARAMETER_FILES
#define STDIN_PARAMETER .name = "stdin", .offset = offsetof(Arguments, input), PARAMETER_TEXT
#define PYTHONS_PARAMETER NAMED(pythons), PARAMETER_PROFILES

/* Goes through all that a route takes, from NULL until NULL. */
const Parameter *parameter_after(const struct Route *route, const Parameter *parameter);

/* These look among the parameters of the call's route, and return NULL if there is none. */
const Parameter *parameter_named(const struct Call *call, Chars name);
const Parameter *parameter_for_body(const struct Call *call);

bool refuse_unknown_parameter(struct Call *call, Chars name);

/* Counts bytes against the limit on source, or refuses. */
bool count_source(struct Call *call, const Parameter *parameter, size_t bytes);

/* Fills the call's `arguments` from what it was `given`, or refuses. */
bool arguments_read(struct Call *call);

/* Whether a choice was given, and is that one. */
bool chose(const char *argument, const char *choice);
