#include "api/call.h"
#include "api/halting.h"
#include "api/queries/heap.h"
#include "api/queries/query.h"
#include "api/reply/caching.h"
#include "api/reply/problem.h"
#include "api/reply/reply.h"
#include "api/request/gather.h"
#include "api/routes.h"
#include "api/sessions/cache.h"
#include "api/sessions/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#define KIB INT64_C(1024)
#define MIB (1024 * KIB)
#define GIB (1024 * MIB)

/* A few seconds of work. */
#define DEFAULT_STEPS INT64_C(600000000)

/* A tenth of the usual pace, so that only work which is far undercharged meets the deadline. */
#define SLOWEST_STEPS_A_SECOND 20000000

const ApiSettings api_default_settings = {
    .default_python = "3.14",
    .base_path = "",
    .url_bytes = 64 * KIB,
    .body_bytes = MIB,
    .source_bytes = 256 * KIB,
    .output_bytes = MIB,
    .answer_bytes = 16 * MIB,
    .nesting = 200,
    .steps = DEFAULT_STEPS,
    .replay_steps = REPLAY_MARGIN * DEFAULT_STEPS,
    .count = LARGEST_COUNT,
    .heap_bytes = 512 * MIB,
    .total_bytes = 2 * GIB,
    .events = 10000,
    .objects = 1000,
    .sessions = 100000,
    .history_bytes = MIB,
    .store_bytes = GIB,
    .idle_heap_bytes = GIB,
    .idle_seconds = INT64_C(24) * 60 * 60,
    .unused_seconds = INT64_C(10) * 60,
};

/* What api_tidy leaves for api_census, which is called on other threads. */
struct Counts {
    _Atomic bool store_is_down;
    _Atomic int64_t sessions, stored_bytes, live_heaps;
};

/* Idle heaps get half of the memory at most. One heap must fit in what long work may have of the other half, so that a
 * program which is too large for this server is told so, and not to try again later. */
static void fit_within_total(ApiSettings *settings)
{
    int64_t half = settings->total_bytes / 2;
    if (settings->idle_heap_bytes > half)
        settings->idle_heap_bytes = half;
    if (settings->heap_bytes > half / 4 * 3)
        settings->heap_bytes = half / 4 * 3;
}

static int64_t seconds_for(int64_t steps)
{
    return (steps > DEFAULT_STEPS ? steps : DEFAULT_STEPS) / SLOWEST_STEPS_A_SECOND;
}

Api *api_new(const ApiSettings *settings, Store *store, Problem *problem)
{
    scratch_serve_jansson();
    *problem = (Problem){PROBLEM_HOST_MEMORY, "Out of memory."};
    Api *api = calloc(1, sizeof *api);
    if (!api)
        return NULL;
    api->settings = *settings;
    fit_within_total(&api->settings);
    if (!settings->cpu_seconds)
        api->settings.cpu_seconds = seconds_for(settings->steps);
    api->model = model_new();
    api->store = store;
    api->sessions = cache_new((size_t)api->settings.idle_heap_bytes);
    api->counts = calloc(1, sizeof *api->counts);
    if ((api->second_try = malloc(sizeof(pthread_mutex_t))))
        pthread_mutex_init(api->second_try, NULL);
    if (api->model && api->sessions && api->counts && api->second_try)
        api->default_profile = model_profile(api->model, settings->default_python, problem);
    if (api->default_profile)
        return api;
    api_free(api);
    return NULL;
}

void api_free(Api *api)
{
    if (api->sessions)
        cache_free(api->sessions);
    if (api->model)
        model_free(api->model);
    free(api->counts);
    free(api->second_try);
    free(api);
}

void response_release(Response *response)
{
    if (!response->body_is_static)
        free(response->body);
    response->body = NULL;
}

/* Handlers know nothing of the base path. */
static void complete_location(Call *call)
{
    Response *response = call->response;
    if (chose(response->header, "Location"))
        set_header(response, "Location", scratch_format("%s%s", call->api->settings.base_path, response->header_value));
}

/* Half of the memory always fits beside the call's own heap. Once that is closed, the answer may have the rest. */
static void limit_scratch(Call *call, bool has_heap)
{
    if (call->may_have_written)
        return;
    size_t own = has_heap ? (size_t)call->api->settings.total_bytes / 2 : full_limits(call->api).total_bytes;
    scratch_limit((ScratchBudget){call->api->model, own, call_limits(call).total_bytes});
}

static void complete_response(Call *call)
{
    limit_scratch(call, false);
    complete_location(call);
    reply_write(call);
    caching_decide(call);
    call->response->halt = call->halt;
    call->response->route = call->route;
    call->response->session_id = call->session_id;
}

static Lane finish(Call *call)
{
    if (!call_is_deferred(call))
        complete_response(call);
    scratch_reset();
    return call_is_deferred(call) ? call->needed_lane : call->lane;
}

static bool read_parameters(Call *call)
{
    return gather_parameters(call) && format_negotiate(call) && arguments_read(call) && picture_is_possible(call);
}

static Lane respond(Call *call)
{
    *call->response = (Response){.status = STATUS_OK};
    call->visit.arrived_at = call->request->arrived_at;
    limit_scratch(call, true);
    call->answer = json_object();
    if (call->request->body.length > QUICK_TEXT_BYTES && call_defers(call))
        return finish(call);
    if (route_find(call) && (call->route->serves_files || read_parameters(call)) && !scratch_failed()) {
        halting_start_clock(call);
        call->route->handle(call);
    }
    return finish(call);
}

/* Large answers that grow side by side run short together, so that none might be finished. Each then gets a second
 * try, in turn. Idle heaps make way for it. */
Lane api_respond(Api *api, Lane lane, const Request *request, Response *response)
{
    Call call = {api, request, response, lane};
    Lane next = respond(&call);
    if (!call.was_crowded_out)
        return next;
    response_release(response);
    if (lane != LANE_LONG)
        return LANE_LONG;
    pthread_mutex_lock(api->second_try);
    cache_halve(api->sessions);
    respond(&(Call){api, request, response, lane});
    pthread_mutex_unlock(api->second_try);
    return lane;
}

static void state_refusal(Call *call, Refusal refusal)
{
    const ApiSettings *limits = &call->api->settings;
    if (refusal == REFUSAL_LONG_URL) {
        refuse(call, FAULT_URL_TOO_LONG, "The URL is longer than the limit of %" PRId64 " bytes.", limits->url_bytes);
        with_hint(call, "Send long source as the body of a POST.");
    } else if (refusal == REFUSAL_LARGE_HEADERS) {
        refuse(call, FAULT_HEADERS_TOO_LARGE, "The headers are too large, or too many.");
        with_hint(call, "In a browser, delete this site's cookies.");
    } else if (refusal == REFUSAL_LARGE_BODY) {
        refuse(call, FAULT_TOO_LARGE, "The body is larger than the limit of %" PRId64 " bytes.", limits->body_bytes);
    } else if (refusal == REFUSAL_FRAMING) {
        refuse(call, FAULT_BAD_REQUEST, "A body needs one Content-Length, or else one Transfer-Encoding: chunked.");
    } else {
        refuse_shortage(call, refusal);
    }
}

void api_refuse(Api *api, const Request *request, Refusal refusal, Response *response)
{
    Call call = {api, request, response};
    if (request)
        route_find(&call);
    call.text = NULL;
    state_refusal(&call, refusal);
    /* The cause is not in the URL. */
    response->cache_control = CACHE_NEVER;
    finish(&call);
}

void api_serve_metrics(Api *api, MetricsWriter *writer, void *context)
{
    api->write_metrics = writer;
    api->metrics_context = context;
}

void api_tidy(Api *api)
{
    struct Counts *counts = api->counts;
    StoreTotals totals = {counts->sessions, counts->stored_bytes};
    counts->store_is_down = api->store->expire(api->store, time(NULL), &totals) != STORE_DONE;
    counts->sessions = totals.sessions;
    counts->stored_bytes = totals.bytes;
    counts->live_heaps = (int64_t)cache_expire(api->sessions, time(NULL));
    scratch_reset();
}

Census api_census(const Api *api)
{
    const struct Counts *counts = api->counts;
    return (Census){!counts->store_is_down, counts->sessions, counts->stored_bytes, counts->live_heaps,
                    (int64_t)model_memory_used(api->model)};
}
