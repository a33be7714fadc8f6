#include "api/sessions/session.h"

#include "api/halting.h"
#include "api/queries/query.h"
#include "api/reply/problem.h"

#include <string.h>

enum {
    /* About what reading a record costs, in steps. */
    STEPS_A_RECORD = 2000,
    QUICK_REPLAY_STEPS = 4 * QUICK_STEPS,
};

typedef enum Replayed {
    REPLAYED_SAME,
    REPLAYED_OTHERWISE,
    REPLAY_REFUSED,
    REPLAY_OUT_OF_MEMORY,
    REPLAY_HALTED
} Replayed;

typedef struct Replay {
    Call *call;
    Session *session;
    History history;
    bool *left_out; /* for each record of the tail */
    size_t next;
    int64_t steps; /* of all attempts together */
} Replay;

void session_drop_heap(Session *session)
{
    machine_close(session->machine);
    session->machine = NULL;
}

void session_advance(Session *session, const History *history, Usage usage)
{
    session->usage = usage;
    session->history = *history;
    session->history.tail = NULL;
    session->history.tail_length = 0;
}

/* Each release counts steps in its own way, so a record's count is no bound on its replay. The only purpose of one is
 * to end an input that a corrected model has made endless. The count can raise it, for a server whose budget was high.
 */
static int64_t steps_for(const Replay *replay, const Record *record)
{
    if (call_is_quick(replay->call))
        return replay->steps < QUICK_REPLAY_STEPS ? QUICK_REPLAY_STEPS - replay->steps : 0;
    int64_t usual = replay->call->api->settings.replay_steps, own = REPLAY_MARGIN * record->usage.steps;
    return own > usual ? own : usual;
}

/* An input was within the limits when it was accepted, and they may have been lowered since. The margin of memory is
 * for the reads, which are not replayed. */
static Limits replay_limits(const Replay *replay, const Record *record)
{
    Limits limits = call_limits(replay->call);
    limits.steps = steps_for(replay, record);
    limits.memory_bytes = (size_t)replay->call->api->settings.heap_bytes + QUICK_HEAP_BYTES;
    limits.output_bytes = limits.memory_bytes;
    limits.answer_bytes = 0;
    limits.nesting = DEEPEST_NESTING;
    return limits;
}

static Replayed replay_record(Replay *replay, Chars text)
{
    Api lenient = *replay->call->api;
    lenient.settings.source_bytes = LARGEST_SETTING;
    lenient.settings.count = LARGEST_COUNT;
    Record record;
    if (!record_read(text, &record))
        return REPLAY_OUT_OF_MEMORY;
    Call call = {&lenient, .request = &(Request){0}, .response = &(Response){0}, .lane = LANE_LONG,
                 .route = record.route};
    call.given = record.parameters;
    call.answer = json_object();
    call.arguments.in_session = true;
    Outcome outcome = {ENDING_REFUSED};
    if (arguments_read(&call))
        outcome = query_ask(&call, replay->session->machine, replay->session->profile, replay_limits(replay, &record));
    replay->steps += outcome.steps + STEPS_A_RECORD;
    Digest output = output_digest(call.answer);
    if (scratch_failed() || machine_problem(replay->session->machine)->code == PROBLEM_HOST_MEMORY)
        return REPLAY_OUT_OF_MEMORY;
    if (outcome.ending != ENDING_RAN)
        return replay->call->halt ? REPLAY_HALTED : REPLAY_REFUSED;
    return strcmp(output.digits, record.output) == 0 ? REPLAYED_SAME : REPLAYED_OTHERWISE;
}

/* Stops at the record that spoils the heap, if there is one. */
static Replayed replay_tail(Replay *replay)
{
    Session *session = replay->session;
    const History *history = &replay->history;
    for (replay->next = 0; replay->next < history->tail_length; replay->next++) {
        bool left_out = replay->left_out[replay->next];
        ScratchMark mark = scratch_mark();
        Replayed replayed = left_out ? REPLAYED_OTHERWISE : replay_record(replay, history->tail[replay->next]);
        scratch_rewind(mark);
        if (replayed != REPLAYED_SAME && replayed != REPLAYED_OTHERWISE) {
            session_drop_heap(session);
            return replayed;
        }
        session->inputs_left_out += left_out;
        if (replayed == REPLAYED_OTHERWISE && !session->first_difference)
            session->first_difference = history->seq - (int64_t)(history->tail_length - replay->next) + 1;
    }
    return REPLAYED_SAME;
}

static Replayed replay_on_new_heap(Replay *replay)
{
    Session *session = replay->session;
    Limits limits = full_limits(replay->call->api);
    session->first_difference = session->inputs_left_out = 0;
    session->machine = machine_open(replay->call->api->model, session->profile, &limits);
    return session->machine ? replay_tail(replay) : REPLAY_OUT_OF_MEMORY;
}

/* An input that is now refused is left out, which means starting again. That is done for so long, and then the inputs
 * after it are left out too. */
static Replayed rebuild(Replay *replay)
{
    Replayed replayed;
    while ((replayed = replay_on_new_heap(replay)) == REPLAY_REFUSED && !call_defers(replay->call)) {
        bool has_time = replay->steps < HISTORY_BUDGETS * api_default_settings.replay_steps;
        memset(replay->left_out + replay->next, true, has_time ? 1 : replay->history.tail_length - replay->next);
    }
    return replayed;
}

/* Reads what the heap has not seen. An HTTP thread only looks whether there is any. */
static bool read_news(Call *call, Session *session, History *history)
{
    if (!session->machine) {
        session->history = (History){session->key, .head = EMPTY_HEAD};
        session->usage = (Usage){0};
    }
    int64_t seen = session->history.seq;
    *history = (History){session->key};
    return history_read(call, history, call->lane == LANE_HTTP ? INT64_MAX : seen, &session->profile) &&
           (history->seq == seen || !call_moves_to(call, LANE_STORE));
}

/* A store that was restored from a backup may hold another history than the heap has seen. */
static bool read_what_follows(Call *call, Session *session, History *history)
{
    while (read_news(call, session, history)) {
        if (history_follows(history, session->history.head))
            return true;
        if (!session->machine)
            return refuse_damaged_history(call);
        session_drop_heap(session);
    }
    return false;
}

/* Counts the tail into `usage`, and defers a quick call that has no time for it. */
static bool has_time_for(Call *call, const History *history, Usage *usage)
{
    int64_t steps = (int64_t)history->tail_length * STEPS_A_RECORD - usage->steps;
    if ((history->tail_length > QUICK_REPLAY_STEPS / STEPS_A_RECORD && call_defers(call)) ||
        !history_add_usage(call, history, usage))
        return false;
    return steps + usage->steps <= QUICK_REPLAY_STEPS || !call_defers(call);
}

static bool try_to_catch_up(Call *call, Session *session, Replayed *replayed)
{
    Replay replay = {call, session};
    if (!read_what_follows(call, session, &replay.history))
        return false;
    Usage usage = session->usage;
    if (!has_time_for(call, &replay.history, &usage))
        return false;
    replay.left_out = scratch_allocate(replay.history.tail_length);
    if (!replay.left_out)
        return refuse_for_memory(call);
    memset(replay.left_out, false, replay.history.tail_length);
    *replayed = session->machine ? replay_tail(&replay) : rebuild(&replay);
    session_advance(session, &replay.history, usage);
    if (*replayed == REPLAY_HALTED)
        return refuse_halted(call);
    return *replayed == REPLAY_OUT_OF_MEMORY ? refuse_for_memory(call) : !call_is_deferred(call);
}

bool session_catch_up(Call *call, Session *session)
{
    if (!call_is_quick(call))
        halting_stop_clock(call);
    Replayed replayed = REPLAY_REFUSED;
    while (replayed == REPLAY_REFUSED)
        if (!try_to_catch_up(call, session, &replayed))
            return false;
    return true;
}
