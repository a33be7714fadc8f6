/* A session is its history: the inputs that it accepted, in order. Its heap is a cache, which replay can rebuild. */
#pragma once

#include "api/sessions/history.h"

#include <sys/queue.h>

/* How many times dearer an input may have become since it was accepted, and still be replayed. */
enum { REPLAY_MARGIN = 32 };

typedef struct Session {
    History history; /* as far as the heap has come, with no tail */
    const Profile *profile;
    Usage usage;

    Machine *machine;   /* NULL until it is needed, and after a refusal */
    bool has_long_work; /* a quick call has been cut short here, which costs a replay, so none is tried again */

    /* Where replay did not give what the history recorded. */
    int64_t first_difference; /* a seq, or 0 */
    int64_t inputs_left_out;

    /* The cache's own, under its lock. */
    Digest key;
    bool taken;
    Lane holder;
    size_t idle_bytes;
    LIST_ENTRY(Session) in_bucket;
    TAILQ_ENTRY(Session) by_last_use;
} Session;

/* Brings the heap up to the end of the stored history. False after refusing or deferring the call. */
bool session_catch_up(Call *call, Session *session);

/* Notes that the heap has come to the end of that history. */
void session_advance(Session *session, const History *history, Usage usage);

void session_drop_heap(Session *session);
