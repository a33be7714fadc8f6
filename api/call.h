/* One request on its way through api/. */
#pragma once

#include "api/api.h"
#include "api/render/format.h"
#include "api/request/parameters.h"
#include "api/sessions/store.h"

#include <jansson.h>

#include <pthread.h>

struct Api {
    ApiSettings settings;
    Model *model;
    const Profile *default_profile;
    MetricsWriter *write_metrics; /* may be NULL */
    void *metrics_context;
    struct Store *store;
    struct SessionCache *sessions;
    struct Counts *counts;
    pthread_mutex_t *second_try; /* held by a call that was crowded out */
};

typedef struct Call {
    Api *api;
    const Request *request;
    Response *response;
    Lane lane;
    Lane needed_lane; /* if it is later than `lane`, the call is deferred: the request starts again there */

    unsigned method; /* a Method */
    const struct Route *route;
    Chars session_id;
    json_t *given; /* the parameters as they arrived, by name */
    Arguments arguments;
    Format format;

    json_t *answer;   /* the body, or the problem */
    const char *text; /* or a body of plain text */

    int64_t cpu_deadline; /* for the outlook's `cpu_time` */
    Halt halt;
    StoreVisit visit;
    bool may_have_written; /* to the store, so the reply must not be lost for want of memory */
    bool was_crowded_out;  /* refused, since others had the memory that its answer needed */

    /* How the request may have been mangled on its way here. `syntax_hint` is a weaker suspicion, which is voiced only
     * if the source then fails to parse. */
    const char *hint, *syntax_hint;
} Call;

/* A quick call leaves longer text than this to a worker. */
enum { QUICK_TEXT_BYTES = 32 * 1024 };

/* Whether the call has no time for long work. */
static inline bool call_is_quick(const Call *call)
{
    return call->lane < LANE_LONG;
}

static inline bool call_is_deferred(const Call *call)
{
    return call->needed_lane > call->lane;
}

/* True if what comes next must be left to that lane: then return without answering. */
static inline bool call_moves_to(Call *call, Lane lane)
{
    if (lane > call->needed_lane)
        call->needed_lane = lane;
    return call_is_deferred(call);
}

/* The same, before long work. */
static inline bool call_defers(Call *call)
{
    return call_moves_to(call, LANE_LONG);
}
