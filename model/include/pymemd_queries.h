/* The questions that a Machine answers. In a query, all zeros is each field's default. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Text that may hold NULs. `data` is NULL for a parameter that was left out, and never in an answer. Output is UTF-8,
 * except that a 2.x program can print any bytes. */
typedef struct Chars {
    const char *data;
    size_t length;
} Chars;

/* A length or capacity that the object does not have. */
enum { NOT_APPLICABLE = -1 };

/* A caveat: the program has observed something that the model cannot promise. */
typedef struct Warning {
    const char *code, *text;
    int line; /* or 0 */
} Warning;

typedef struct Warnings {
    const Warning *items;
    size_t count;
} Warnings;

typedef struct Because {
    const char *rule, *text;
    const char *opcode, *function; /* CPython's names on that release; each may be NULL */
} Because;

typedef struct Why {
    const Because *items;
    size_t count;
} Why;

typedef enum RunMode { RUN_SCRIPT, RUN_REPL } RunMode;

/* A file that is put in the program's folder before it runs. */
typedef struct GivenFile {
    const char *name; /* a relative path, with no part that is empty, "." or ".." */
    Chars text;
} GivenFile;

typedef struct RunQuery {
    Chars code;
    RunMode mode;       /* code that starts with a prompt is typed input, whatever this says */
    bool exits;         /* the interpreter then exits, which runs finalizers: true unless the machine is a session's */
    size_t most_events; /* to record, and as many statements; 0 for no trace */
    const struct SnapshotQuery *snapshot; /* may be NULL; see pymemd_snapshot.h */
    const GivenFile *files;
    size_t file_count;
    Chars input; /* added to what sys.stdin has left */
} RunQuery;

typedef struct Uncaught {
    const char *type;
    Chars message;
    int line, column; /* only a syntax error has a column */
} Uncaught;

/* Something that happened to an object. A field that does not apply to its kind is NULL, or 0. */
typedef struct Event {
    const char *kind; /* alloc, free, resize, bind, unbind, mutate, intern, fold or collect */
    int64_t step;     /* the statement that had started last; 0 before the first */
    int line;
    uint64_t address;
    const char *type, *text;
    const char *name;                 /* of bind and unbind */
    const char *origin, *destination; /* of alloc and of free: freelist, pool or malloc */
    int64_t old_capacity, new_capacity;
} Event;

/* A statement that was run. Steps count from 1. */
typedef struct Step {
    int line, column;
    Chars output; /* printed between its start and the next statement's */
} Step;

typedef struct Story {
    const Event *events;
    size_t event_count;
    const Step *steps;
    size_t step_count;
    int64_t total_steps;
    bool truncated;
} Story;

typedef struct RunAnswer {
    RunMode mode;
    Chars output, error_output;
    int64_t exit_code; /* of the process, if it ended here */
    const Uncaught *exceptions;
    size_t exception_count;
    Story story;                     /* if it was asked for */
    const struct Snapshot *snapshot; /* likewise */
} RunAnswer;

/* A name that source uses, such as "os.fork", and that is not simulated. */
typedef struct Lacking {
    const char *name;
    int line;
} Lacking;

typedef struct LackingAnswer {
    const Lacking *items;
    size_t count;
} LackingAnswer;

typedef struct SizeofQuery {
    Chars expression, setup;
} SizeofQuery;

typedef struct LayoutPart {
    const char *name;
    int64_t offset, bytes;
    const char *value; /* may be NULL */
    const char *role;  /* preheader, collector, header, field, contents, separate, spare, padding or claimed */
} LayoutPart;

typedef struct SizeofAnswer {
    Chars expression; /* as understood */
    const char *type;
    int64_t size, deep_size, allocated, deep_allocated;
    int64_t length, capacity; /* or NOT_APPLICABLE */
    uint64_t address;
    const char *origin; /* freelist, pool, malloc, static or constant */
    const LayoutPart *layout;
    size_t part_count;
    Why why;
} SizeofAnswer;

#define LARGEST_COUNT INT64_C(1000000000000)

enum { MOST_GROWTH_STEPS = 1000 };

/* Adds `count` items one at a time, or removes them. To remove from a `type`, it is first grown to `count` items. */
typedef struct GrowthQuery {
    const char *type; /* list, dict, set, bytearray, deque or array; or NULL, with `start` */
    Chars start, setup;
    int64_t count; /* from 0 to LARGEST_COUNT */
    bool remove;
    bool string_keys;
} GrowthQuery;

typedef struct GrowthStep {
    int64_t length, capacity, size;
} GrowthStep;

typedef struct GrowthAnswer {
    const char *type;
    const char *operation; /* the statement that is repeated, such as "x.append(i)" */
    const GrowthStep *steps;
    size_t step_count;
    bool truncated;
    GrowthStep final;
    Why why;
} GrowthAnswer;

typedef struct InternQuery {
    Chars a, b, setup; /* `b` defaults to `a` */
    bool in_session;   /* use this machine's names, after `setup`; otherwise each context gets a fresh interpreter */
} InternQuery;

typedef struct InternContext {
    const char *name; /* script, repl, line or functions */
    Chars code;       /* what was run */
    bool same;
    const char *reason; /* a stable snake_case name */
    Why why;
} InternContext;

typedef struct InternOperand {
    const char *type;
    bool interned, immortal;
} InternOperand;

enum { INTERN_CONTEXT_COUNT = 4 };

typedef struct InternAnswer {
    InternContext contexts[INTERN_CONTEXT_COUNT];
    InternOperand a, b;
} InternAnswer;

typedef struct EstimateQuery {
    Chars item, key, setup; /* `item` and `key` are expressions of `i`; `key` defaults to `i` */
    const char *container;  /* list, tuple, set or dict; NULL for list */
    int64_t count;          /* from 0 to LARGEST_COUNT */
} EstimateQuery;

typedef struct TypeShare {
    const char *type;
    int64_t count, bytes, resident;
} TypeShare;

typedef struct EstimateAnswer {
    Chars expression; /* the comprehension that was estimated */
    int64_t resident, peak, bytes;
    double per_item;
    const TypeShare *by_type; /* largest first; the container is one of them */
    size_t type_count;
    int64_t sampled; /* how many items were really built */
    Why why;
} EstimateAnswer;

typedef struct FreelistState {
    const char *type;
    int64_t length; /* of the tuples that it keeps, or NOT_APPLICABLE */
    int64_t count;
    int64_t capacity;          /* NOT_APPLICABLE if there is no limit */
    const uint64_t *addresses; /* as id() would give them, the next to be taken first */
    size_t address_count;      /* at most 100 */
} FreelistState;

/* Each freelist that the release has. */
typedef struct FreelistsAnswer {
    const FreelistState *freelists;
    size_t count;
} FreelistsAnswer;
