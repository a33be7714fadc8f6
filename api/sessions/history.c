#include "api/sessions/history.h"

#include "api/reply/problem.h"
#include "api/reply/values.h"

#include <inttypes.h>
#include <time.h>

static bool refuse_missing(Call *call)
{
    refuse(call, FAULT_NOT_FOUND, "There is no such session. It may have expired, or been deleted.");
    return with_hint(call, scratch_format("POST %s/sessions starts a new one.", call->api->settings.base_path));
}

static bool succeeded(Call *call, StoreStatus status)
{
    switch (status) {
    case STORE_DONE:
        return true;
    case STORE_NOT_FOUND:
        return refuse_missing(call);
    case STORE_CONFLICT:
        refuse(call, FAULT_CONFLICT, "Another request changed the session while this one ran, so this one was undone.");
        return with_hint(call, "Send it again to run it after the other.");
    case STORE_TOO_MANY_SESSIONS:
        return refuse(call, FAULT_BUSY, "The server has as many sessions as it allows.");
    case STORE_TOO_MANY_BYTES:
        return refuse(call, FAULT_BUSY, "The server has no room for more session history.");
    case STORE_FAILED:
    case STORE_IN_DOUBT:
        break;
    }
    refuse(call, FAULT_BUSY, "The store that keeps sessions %s.",
           call->visit.fault ? call->visit.fault : "is down or full");
    return with_hint(call, "Queries outside a session still work.");
}

bool refuse_damaged_history(Call *call)
{
    if (scratch_failed())
        return refuse_for_memory(call);
    return refuse(call, FAULT_INTERNAL_ERROR, "The stored history of this session is damaged.");
}

bool history_within_reach(Call *call)
{
    return !call->api->store->waits || !call_moves_to(call, LANE_STORE);
}

Digest history_key_of(const Digest *id)
{
    return digest_of("", (Chars){id->digits, DIGEST_DIGITS});
}

bool names_a_view(const Call *call)
{
    return *call->session_id.data == *VIEW_PREFIX;
}

bool history_key(Call *call, bool changes, Digest *key)
{
    bool is_view = names_a_view(call);
    if (!digest_parse((Chars){call->session_id.data + is_view, call->session_id.length - is_view}, key))
        return refuse_missing(call);
    if (!is_view)
        *key = history_key_of(key);
    if (!is_view || !changes)
        return true;
    refuse(call, FAULT_NOT_FOUND, "This is a view_id, which can read and fork a session but not change it.");
    return with_hint(call, scratch_format("POST %s/sessions/VIEW_ID/fork gives you a copy of your own.",
                                          call->api->settings.base_path));
}

bool history_read(Call *call, History *history, int64_t after, const Profile **profile)
{
    Store *store = call->api->store;
    if (!succeeded(call, store->read(store, &call->visit, history, after)))
        return false;
    if (history->expires_at < time(NULL))
        return refuse_missing(call);
    Problem problem;
    *profile = model_profile(call->api->model, history->python, &problem);
    return *profile || refuse_problem(call, &problem);
}

bool history_follows(const History *history, Digest head)
{
    for (size_t index = 0; index < history->tail_length; index++)
        head = digest_of(head.digits, history->tail[index]);
    return digests_equal(&head, &history->head);
}

static void start_lifetime(const Call *call, History *history)
{
    const ApiSettings *settings = &call->api->settings;
    history->expires_at = time(NULL) + (history->seq == 0 ? settings->unused_seconds : settings->idle_seconds);
}

/* What follows a write takes little memory. */
static Store *store_for_writing(Call *call)
{
    call->may_have_written = true;
    scratch_limit((ScratchBudget){call->api->model, SIZE_MAX, SIZE_MAX});
    return call->api->store;
}

static bool refuse_in_doubt(Call *call, const char *question, const char *advice)
{
    refuse(call, FAULT_BUSY, "The store did not confirm the change, so its outcome is unknown: %s.", question);
    put_text(call->answer, "outcome", "unknown");
    return with_hint(call, advice);
}

bool history_create(Call *call, History *history)
{
    start_lifetime(call, history);
    Store *store = store_for_writing(call);
    StoreStatus status = store->create(store, &call->visit, history);
    if (status != STORE_IN_DOUBT)
        return succeeded(call, status);
    return refuse_in_doubt(call, "the session may have been made",
                           "Send the request again. No one has that session's id, and it will expire.");
}

History history_extended(const Call *call, const History *history, Chars *record)
{
    History longer = *history;
    longer.seq++;
    longer.head = digest_of(history->head.digits, *record);
    longer.tail = record;
    longer.tail_length = 1;
    start_lifetime(call, &longer);
    return longer;
}

bool history_append(Call *call, const History *history, const History *longer)
{
    Store *store = store_for_writing(call);
    StoreStatus status = store->append(store, &call->visit, longer, &history->head);
    if (status != STORE_IN_DOUBT)
        return succeeded(call, status);
    refuse_in_doubt(
        call, "the input may have been accepted",
        scratch_format("Send it again with if_seq=%" PRId64 ", which runs it only if it was not.", history->seq));
    put_number(call->answer, "if_seq", history->seq);
    return false;
}

bool history_remove(Call *call, const Digest *key)
{
    Store *store = store_for_writing(call);
    StoreStatus status = store->remove(store, &call->visit, key);
    if (status != STORE_IN_DOUBT)
        return succeeded(call, status);
    return refuse_in_doubt(call, "the session may have been deleted",
                           "Send the request again. A 404 means that it was.");
}

bool history_add_usage(Call *call, const History *history, Usage *usage)
{
    for (size_t index = 0; index < history->tail_length; index++) {
        ScratchMark mark = scratch_mark();
        Record record;
        if (!record_read(history->tail[index], &record) ||
            __builtin_add_overflow(usage->steps, record.usage.steps, &usage->steps) ||
            __builtin_add_overflow(usage->source_bytes, record.usage.source_bytes, &usage->source_bytes))
            return refuse_damaged_history(call);
        scratch_rewind(mark);
    }
    return true;
}
