/* The model: simulated CPython interpreters, and the questions that can be put to them. It does no I/O.
 *
 * A Model is shared by all threads. A Machine is one heap, for one thread at a time: a stateless request opens a fresh
 * one, and a session keeps its own. Answers are deterministic. */
#pragma once

#include "pymemd_queries.h"

typedef struct Model Model;
typedef struct Profile Profile;
typedef struct Machine Machine;

typedef enum ProblemCode {
    PROBLEM_NONE,
    PROBLEM_BAD_REQUEST,
    PROBLEM_UNSUPPORTED,
    PROBLEM_LIMIT_EXCEEDED,
    PROBLEM_SYNTAX_ERROR,
    PROBLEM_PYTHON_ERROR,
    PROBLEM_HOST_MEMORY, /* the host, or all machines together, had no more memory */
    PROBLEM_INTERRUPTED, /* by the caller, through Limits */
} ProblemCode;

enum { PROBLEM_DETAIL_BYTES = 512 };

/* Why there is no answer. `hint` and `limit` are static; the other pointers last as an answer's do. */
typedef struct Problem {
    ProblemCode code;
    char detail[PROBLEM_DETAIL_BYTES]; /* UTF-8 */
    const char *hint;                  /* may be NULL */
    const char *limit; /* of PROBLEM_LIMIT_EXCEEDED: steps, memory, output, answer, nesting, stack or address_space */
    const char *exception; /* the type's name, for a syntax or Python error; otherwise NULL */
    const char *parameter; /* the one at fault, such as "setup"; may be NULL */
    int line, column;      /* from 1, or 0 */
    Chars output;          /* stdout so far */
} Problem;

/* NULL if the host is out of memory. Every machine must be closed before model_free. */
Model *model_new(void);
void model_free(Model *model);

/* The profile of that name, which lasts as long as the model. NULL with a problem. */
const Profile *model_profile(Model *model, const char *name, Problem *problem);

/* The verified profiles, oldest first. NULL past the last. */
const Profile *model_reference(Model *model, size_t index);

typedef struct ProfileFacts {
    const char *name;     /* "3.9", "3.10.5", "2.6-win32": model_profile takes it back */
    const char *release;  /* "3.9.23" */
    const char *platform; /* "linux64" */
    const char *basis;    /* "verified" or "derived" */
    int pointer_bytes;
    bool free_threaded;
    uint64_t order; /* sorts profiles oldest first */
} ProfileFacts;

ProfileFacts profile_facts(const Profile *profile);

/* The first line of source that has a prompt and will not be read as typed at one. */
typedef struct StrayPrompt {
    int line;              /* from 1, or 0 if there is none */
    bool was_dropped;      /* as a transcript's output; otherwise the source is not read as a transcript */
    bool first_is_missing; /* it is a transcript, and its first statement has no prompt */
} StrayPrompt;

StrayPrompt find_stray_prompt(Chars source);

typedef struct Limits {
    int64_t steps;       /* for each query; a step is a few nanoseconds of work */
    size_t memory_bytes; /* of host memory, for the machine */
    size_t total_bytes;  /* and for all of the model's machines together; 0 for no limit */
    size_t output_bytes; /* for each query */
    size_t answer_bytes; /* of the program's own text in an answer, such as names and messages; 0 for no limit */
    size_t stack_bytes;  /* of C stack that a query may use; leave the thread 128 KiB more */
    int nesting;         /* of brackets and blocks in source */
    /* Asked every few microseconds of work, unless it is NULL. True ends the query with PROBLEM_INTERRUPTED and spoils
     * the machine. The model has no clock, so this is how a caller keeps a deadline. It changes no answer. */
    bool (*interrupts)(void *context);
    void *context;
} Limits;

/* Costs microseconds, except that the first machine of each kind of build takes some milliseconds to build what
 * they all share. NULL if the host is out of memory. */
Machine *machine_open(Model *model, const Profile *profile, const Limits *limits);
void machine_close(Machine *machine);

/* For the queries that follow. */
void machine_set_limits(Machine *machine, const Limits *limits);

/* Each query fills its answer and returns true, or returns false and leaves a problem. What an answer or a problem
 * points to belongs to the machine, until its next query. A Python exception is no refusal: what ran before it stays.
 */
bool machine_run(Machine *machine, const RunQuery *query, RunAnswer *answer);
bool machine_sizeof(Machine *machine, const SizeofQuery *query, SizeofAnswer *answer);
bool machine_growth(Machine *machine, const GrowthQuery *query, GrowthAnswer *answer);
bool machine_intern(Machine *machine, const InternQuery *query, InternAnswer *answer);
bool machine_estimate(Machine *machine, const EstimateQuery *query, EstimateAnswer *answer);

/* Runs nothing of the code, but imports the standard modules that it names, so it wants a fresh machine. */
bool machine_lacking(Machine *machine, const RunQuery *query, LackingAnswer *answer);

/* Changes nothing that a program can see. */
bool machine_freelists(Machine *machine, FreelistsAnswer *answer);

/* These four describe the last query. */
const Problem *machine_problem(const Machine *machine);
Warnings machine_caveats(const Machine *machine);
int64_t machine_steps_used(const Machine *machine);
int64_t machine_program_steps(const Machine *machine); /* those, without the work of events and snapshots */

size_t machine_memory_used(const Machine *machine);
size_t model_memory_used(const Model *model);

/* Counts memory of the caller's own with that of the machines. False, with nothing counted, if together they would
 * have more than `total_bytes`. */
bool model_reserve_memory(Model *model, size_t bytes, size_t total_bytes);
void model_release_memory(Model *model, size_t bytes);

/* After a refusal (unsupported, limit_exceeded) a machine is fit only to be closed. A session replays its history on a
 * new one. */
bool machine_is_spoiled(const Machine *machine);

/* Recounts every reference. NULL if all counts are right, or the machine is spoiled; otherwise a line for each wrong
 * one. It counts as a query. */
const char *machine_audit(Machine *machine);
