#include "api/sessions/standing.h"

#include "api/reply/values.h"
#include "api/scratch.h"

#include <inttypes.h>
#include <time.h>

static int64_t left_of(int64_t allowed, int64_t used)
{
    return used < allowed ? allowed - used : 0;
}

Usage allowance_left(const Api *api, Usage used)
{
    return (Usage){left_of(api->settings.history_bytes, used.source_bytes),
                   left_of(HISTORY_BUDGETS * api->settings.steps, used.steps)};
}

void put_usage(json_t *object, const char *key, Usage usage)
{
    json_t *entry = put_object(object, key);
    put_number(entry, "source_bytes", usage.source_bytes);
    put_number(entry, "steps", usage.steps);
}

void put_standing(Call *call, const History *history, Usage used)
{
    char expires_at[sizeof "2000-01-01T00:00:00Z"] = "";
    struct tm moment = {0};
    gmtime_r(&(time_t){history->expires_at}, &moment);
    strftime(expires_at, sizeof expires_at, "%FT%TZ", &moment);
    put_number(call->answer, "seq", history->seq);
    put_text(call->answer, "expires_at", expires_at);
    put_usage(call->answer, "remaining", allowance_left(call->api, used));
}

static const char *describe_difference(const Session *session)
{
    const char *text = scratch_format("This heap was rebuilt from the session's history, and input %" PRId64
                                      " did not give what it first gave: pymemd or its limits have changed since.",
                                      session->first_difference);
    if (!session->inputs_left_out)
        return text;
    return scratch_format("%s Inputs that had to be left out: %" PRId64 ".", text, session->inputs_left_out);
}

void put_replay_caveat(Call *call, const Session *session)
{
    if (session->first_difference)
        append_caveat(call->answer, "replay_differs", 0, describe_difference(session));
}
