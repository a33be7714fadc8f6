/* The questions that are put to a heap: a fresh one, or a session's. Each has its own file. */
#pragma once

#include "api/call.h"

typedef struct Query {
    const char *name;
    /* Adds its fields to `answer`, or returns false and leaves a problem on the machine. */
    bool (*ask)(Machine *machine, const Arguments *arguments, json_t *answer);
} Query;

extern const Query sizeof_query, growth_query, intern_query, run_query, estimate_query, freelists_query, heap_query;

/* Each list starts with `python`, which a comparison leaves out. */
extern const Parameter sizeof_parameters[], growth_parameters[], intern_parameters[], run_parameters[],
    estimate_parameters[], heap_parameters[];

/* What a quick call may spend: a few milliseconds. */
enum { QUICK_STEPS = 400000, QUICK_HEAP_BYTES = 16 * 1024 * 1024 };

/* How many requests' allowances the profiles of one request split among them. */
enum { SHARED_BUDGETS = 3 };

typedef enum Ending {
    ENDING_RAN,          /* to its end or to a Python exception: its effects on the heap stand */
    ENDING_OUT_OF_STEPS, /* this and the next leave the machine fit only to be closed */
    ENDING_REFUSED,      /* or deferred */
} Ending;

typedef struct Outcome {
    Ending ending;
    int64_t steps;
} Outcome;

/* What the settings allow a query, and what holds for a call: it can be halted, and has less while it is quick. */
Limits full_limits(const Api *api);
Limits call_limits(Call *call);

/* For each of the call's `pythons`: an even share of three requests' steps and output. */
Limits shared_limits(Call *call);

/* Puts the query of the call's route to `machine`, and sets the call's answer or problem. A quick call that runs out of
 * steps or memory is deferred. */
Outcome query_ask(Call *call, Machine *machine, const Profile *profile, Limits limits);

/* The handler of a stateless query. */
void serve_query(Call *call);
