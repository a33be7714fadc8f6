/* Questions to a session's heap. */
#include "api/halting.h"
#include "api/queries/query.h"
#include "api/reply/problem.h"
#include "api/reply/reply.h"
#include "api/reply/values.h"
#include "api/sessions/cache.h"
#include "api/sessions/endpoints.h"
#include "api/sessions/standing.h"

#include <inttypes.h>
#include <string.h>

/* Each input counts as at least this much source, which bounds how many a history holds. */
enum { LEAST_INPUT_BYTES = 16 };

const Parameter session_run_parameters[] = {{NAMED(if_seq), PARAMETER_COUNT}, {.more = run_parameters}};
const Parameter session_sizeof_parameters[] = {{NAMED(if_seq), PARAMETER_COUNT}, {.more = sizeof_parameters}};
const Parameter session_growth_parameters[] = {{NAMED(if_seq), PARAMETER_COUNT}, {.more = growth_parameters}};
const Parameter session_intern_parameters[] = {{NAMED(if_seq), PARAMETER_COUNT}, {.more = intern_parameters}};

static bool has_large_heap(const Session *session)
{
    return session->machine && machine_memory_used(session->machine) > QUICK_HEAP_BYTES / 2;
}

static bool check_python(Call *call, const Session *session)
{
    const char *name = session->history.python;
    if (!call->arguments.python || strcmp(profile_facts(call->arguments.python).name, name) == 0)
        return true;
    refuse_parameter(call, FAULT_BAD_REQUEST, "python", "differs from this session's, which is %s.", name);
    return with_hint(call,
                     scratch_format("The version is chosen once, in POST %s/sessions.", call->api->settings.base_path));
}

static bool check_seq(Call *call, const Session *session)
{
    Count expected = call->arguments.if_seq;
    if (!expected.given || expected.value == session->history.seq)
        return true;
    refuse_parameter(call, FAULT_CONFLICT, "if_seq", "is %" PRId64 ", but the history has %" PRId64 " inputs.",
                     expected.value, session->history.seq);
    return with_hint(call, "If this was a retry, the first try may have been accepted: GET the session to see.");
}

static bool refuse_full(Call *call, const char *allowance)
{
    const json_t *output = json_object_get(call->answer, "stdout");
    refuse(call, FAULT_SESSION_FULL, "This input needs more %s than the session's history has room for.", allowance);
    if (output)
        put(call->answer, "stdout", json_deep_copy(output));
    return with_hint(call, scratch_format("POST %s/sessions starts a new one.", call->api->settings.base_path));
}

/* The reply is written first, since it is too late to refuse once the history has grown. */
static bool record_input(Call *call, Session *session, Usage usage)
{
    Chars record = record_write(call, usage);
    if (!record.data)
        return refuse_for_memory(call);
    History longer = history_extended(call, &session->history, &record);
    Usage used = {session->usage.source_bytes + usage.source_bytes, session->usage.steps + usage.steps};
    put_standing(call, &longer, used);
    put_replay_caveat(call, session);
    if (!reply_prepare(call) || !history_append(call, &session->history, &longer))
        return false;
    session_advance(session, &longer, used);
    return true;
}

/* True if the input has entered the history. Otherwise the heap may be ahead of the history. */
static bool run_and_record(Call *call, Session *session, int64_t source_bytes, int64_t steps_left)
{
    Limits limits = call_limits(call);
    bool nearly_full = steps_left < limits.steps;
    if (nearly_full)
        limits.steps = steps_left;
    Outcome outcome = query_ask(call, session->machine, session->profile, limits);
    if (outcome.ending == ENDING_OUT_OF_STEPS && nearly_full)
        return refuse_full(call, "work");
    return outcome.ending == ENDING_RAN && record_input(call, session, (Usage){source_bytes, outcome.steps});
}

static void take_input(Call *call, Session *session)
{
    Usage left = allowance_left(call->api, session->usage);
    size_t given_bytes = call->arguments.source_bytes;
    int64_t source_bytes = given_bytes < LEAST_INPUT_BYTES ? LEAST_INPUT_BYTES : (int64_t)given_bytes;
    if (!check_python(call, session) || !check_seq(call, session))
        return;
    if (source_bytes > left.source_bytes) {
        refuse_full(call, "source");
    } else if (!run_and_record(call, session, source_bytes, left.steps)) {
        session_drop_heap(session);
        session->has_long_work |= call_is_deferred(call);
    }
}

static void look(Call *call, Session *session)
{
    query_ask(call, session->machine, session->profile, call_limits(call));
    if (!machine_is_spoiled(session->machine))
        return;
    session_drop_heap(session);
    session->has_long_work |= call_is_deferred(call);
}

static bool has_time_for(Call *call, const Session *session)
{
    return !((session->has_long_work || has_large_heap(session)) && call_defers(call));
}

static void serve_with_heap(Call *call, bool changes, void (*serve)(Call *call, Session *session))
{
    Digest key;
    if (!history_key(call, changes, &key) || !history_within_reach(call))
        return;
    Session *session = cache_take(call->api->sessions, call, &key);
    if (!session)
        return;
    call->arguments.in_session = true;
    if (has_time_for(call, session) && session_catch_up(call, session) && has_time_for(call, session)) {
        halting_start_clock(call);
        serve(call, session);
        if (!call->response->body) {
            put_standing(call, &session->history, session->usage);
            put_replay_caveat(call, session);
        }
    } else if (call->response->status == STATUS_NOT_FOUND) {
        session_drop_heap(session);
        session->has_long_work = false;
    }
    cache_give_back(call->api->sessions, session);
}

void serve_session_query(Call *call)
{
    serve_with_heap(call, true, take_input);
}

void serve_session_look(Call *call)
{
    serve_with_heap(call, false, look);
}
