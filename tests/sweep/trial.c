#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memmem */
#include "tests/sweep/trial.h"

#include "api/call.h"
#include "api/reply/problem.h"
#include "daemon/stores/stores.h"
#include "tests/sweep/allocations.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 2000000, TARGET_BYTES = 200, FEW_ALLOCATIONS_A_STOP = 16 };

const char *const shortage_names[SHORTAGE_COUNT] = {"steps", "memory", "allocations"};

/* Names, a freelist, an interned string and garbage, for a refused input to disturb. */
static const char first_input[] = "kept = [1.5, {'a b': (2, 3)}]; [[], []]; loop = []; loop.append(loop); del loop";

typedef struct Trial {
    const Subject *subject;
    Shortage shortage;
    int64_t allowance;
    char session[TARGET_BYTES]; /* its path, or empty */
    Response expected, heap;    /* the whole answer, and the session's heap before it */
    int64_t allocations;        /* that are live between requests */
    size_t heap_bytes;
} Trial;

static Store *store;
static Api *api;

static void start_server(void)
{
    api = api_new(&api_default_settings, store, &(Problem){0});
    if (!api)
        abort();
    api->settings.steps = MOST_STEPS;
}

void trials_start(void)
{
    store = store_open("memory", (StoreTotals){api_default_settings.sessions, api_default_settings.store_bytes},
                       &(bool){false});
    start_server();
}

void trials_end(void)
{
    api_free(api);
    store->close(store);
}

static const char *text_of(const Response *response)
{
    return response->body ? response->body : "";
}

static void require(bool holds, const Trial *trial, const char *fault, const Response *response)
{
    if (holds)
        return;
    const Subject *subject = trial->subject;
    fprintf(stderr, "sweep: %s on %s, with %" PRId64 " %s: %s\n%d %.*s\n",
            subject->name ? subject->name : subject->target, subject->python ? subject->python : "no session",
            trial->allowance, shortage_names[trial->shortage], fault, response->status, (int)response->length,
            text_of(response));
    _Exit(EXIT_FAILURE);
}

static const char *find(const Response *response, const char *text)
{
    return memmem(text_of(response), response->length, text, strlen(text));
}

/* A session's reply ends with the time, and with what the limits leave. */
static size_t steady_length(const Response *response)
{
    const char *end = find(response, "\"expires_at\"");
    return end ? (size_t)(end - response->body) : response->length;
}

static bool are_alike(const Response *left, const Response *right)
{
    return left->status == right->status && steady_length(left) == steady_length(right) &&
           memcmp(text_of(left), text_of(right), steady_length(left)) == 0;
}

static Response ask(const char *method, const char *prefix, const char *rest, const char *source)
{
    char target[2 * TARGET_BYTES];
    snprintf(target, sizeof target, "%s%s", prefix, rest);
    Response response;
    api_respond(api, LANE_LONG, &(Request){method, target, "text/plain", {source, strlen(source)}}, &response);
    return response;
}

static void discard(Response response)
{
    response_release(&response);
}

static void close_session(Trial *trial)
{
    if (*trial->session)
        discard(ask("DELETE", trial->session, "", ""));
    response_release(&trial->heap);
}

static void open_session(Trial *trial)
{
    Response created = ask("POST", "/sessions?python=", trial->subject->python, "");
    require(created.status == STATUS_CREATED, trial, "no session was made", &created);
    snprintf(trial->session, sizeof trial->session, "%s", created.header_value);
    discard(created);
    discard(ask("POST", trial->session, "/run", first_input));
    trial->heap = ask("GET", trial->session, "/heap", "");
    require(find(&trial->heap, "\"kept\""), trial, "the session lacks its first input", &trial->heap);
}

static void prepare(Trial *trial)
{
    if (trial->subject->setting == IN_SESSION) {
        close_session(trial);
        open_session(trial);
    } else if (trial->subject->setting == AT_START) {
        api_free(api);
        start_server();
    }
    trial->allocations = live_allocations();
    trial->heap_bytes = model_memory_used(api->model);
}

static Response ask_subject(const Trial *trial)
{
    return ask("POST", trial->session, trial->subject->target, trial->subject->source);
}

/* `ran_short` is false if the request is known to have had enough. */
static Response ask_within_allowance(const Trial *trial, bool *ran_short)
{
    ApiSettings settings = api->settings;
    if (trial->shortage == SHORT_OF_ALLOCATIONS)
        fail_allocation_after(trial->allowance);
    else
        *(trial->shortage == SHORT_OF_STEPS ? &api->settings.steps : &api->settings.heap_bytes) = trial->allowance;
    Response response = ask_subject(trial);
    bool failed = stop_failing_allocations();
    *ran_short = trial->shortage == SHORT_OF_ALLOCATIONS ? failed : !are_alike(&response, &trial->expected);
    api->settings = settings;
    return response;
}

static bool has_problem(const Response *response, const char *code)
{
    return response->problem_code && strcmp(response->problem_code, code) == 0;
}

/* The limit is known by its wording, which every format has. */
static bool is_clean_refusal(const Trial *trial, const Response *response)
{
    if (trial->shortage == SHORT_OF_ALLOCATIONS)
        return has_problem(response, "busy");
    if (trial->subject->setting == IN_PARTS && response->status == STATUS_OK)
        return find(response, "\"limit_exceeded\"") || find(response, "\"verdict\":\"unknown\"");
    if (trial->shortage == SHORT_OF_MEMORY)
        return has_problem(response, "limit_exceeded") && find(response, " MiB of");
    bool names_steps = find(response, " steps of") || find(response, " more work than the limit");
    return has_problem(response, "session_full") || (has_problem(response, "limit_exceeded") && names_steps);
}

static void check_aftermath(const Trial *trial)
{
    Response after = {0};
    if (trial->subject->setting == IN_SESSION) {
        after = ask("GET", trial->session, "/heap", "");
        require(are_alike(&after, &trial->heap), trial, "the session has changed", &after);
    } else if (trial->subject->setting == AT_START) {
        after = ask_subject(trial);
        require(are_alike(&after, &trial->expected), trial, "the server has not recovered", &after);
        api_free(api);
        start_server();
    }
    discard(after);
    require(live_allocations() == trial->allocations && model_memory_used(api->model) == trial->heap_bytes, trial,
            "memory has leaked", &(Response){0});
}

/* False once the allowance is enough. */
static bool stops_with(Trial *trial, int64_t allowance)
{
    bool ran_short;
    trial->allowance = allowance;
    Response response = ask_within_allowance(trial, &ran_short);
    bool answered = are_alike(&response, &trial->expected);
    require(answered || (ran_short && is_clean_refusal(trial, &response)), trial,
            "this is neither the answer nor the right refusal", &response);
    discard(response);
    if (answered)
        prepare(trial);
    else
        check_aftermath(trial);
    return ran_short;
}

/* Doubling finds the scale, and so the size of a stage. Allocations are usually few enough for each to fail in turn. */
static int64_t sweep_one(Trial *trial, int64_t stops)
{
    int64_t count = 0, enough = 1;
    for (; stops_with(trial, enough); enough *= 2)
        count++;
    bool tries_each = trial->shortage == SHORT_OF_ALLOCATIONS && enough <= FEW_ALLOCATIONS_A_STOP * stops;
    int64_t stage = tries_each ? 1 : (enough * 3 / 4 / stops) | 1;
    for (int64_t allowance = 0; stops_with(trial, allowance); allowance += stage)
        count++;
    require(count > 0, trial, "nothing stopped it", &trial->expected);
    return count;
}

bool sweep(const Subject *subject, int64_t stops, int64_t totals[SHORTAGE_COUNT])
{
    Trial trial = {subject};
    prepare(&trial);
    trial.expected = ask_subject(&trial);
    require(trial.expected.status < 500, &trial, "it fails with no shortage", &trial.expected);
    bool has_answer = trial.expected.status == STATUS_OK;
    prepare(&trial);
    /* What heaps share is built outside any request's limits. */
    Shortage first = subject->setting == AT_START ? SHORT_OF_ALLOCATIONS : SHORT_OF_STEPS;
    for (trial.shortage = first; has_answer && trial.shortage < SHORTAGE_COUNT; trial.shortage++)
        totals[trial.shortage] += sweep_one(&trial, stops);
    close_session(&trial);
    response_release(&trial.expected);
    return has_answer;
}
