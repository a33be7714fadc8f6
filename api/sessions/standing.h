/* What every answer of a session says about the session. */
#pragma once

#include "api/sessions/session.h"

Usage allowance_left(const Api *api, Usage used);
void put_usage(json_t *object, const char *key, Usage usage);

/* `seq`, `expires_at` and `remaining`. */
void put_standing(Call *call, const History *history, Usage used);

/* If the heap is not what the history recorded. */
void put_replay_caveat(Call *call, const Session *session);
