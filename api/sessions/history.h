/* A call's dealings with stored histories. Each function that returns a bool refuses or defers the call if false. */
#pragma once

#include "api/sessions/record.h"
#include "api/sessions/store.h"

/* Comes before the key in a view_id. */
#define VIEW_PREFIX "v"

/* The head of a history with no records. */
#define EMPTY_HEAD ((Digest){"00000000000000000000000000000000"})

/* A history holds this many requests' work, which bounds the time that a replay takes. */
enum { HISTORY_BUDGETS = 2 };

/* Moves the call to a lane that may use the store. */
bool history_within_reach(Call *call);

Digest history_key_of(const Digest *id);

/* The key of the session that the call's path names, by its id or, unless it `changes` the session, its view_id. */
bool history_key(Call *call, bool changes, Digest *key);

bool names_a_view(const Call *call);

/* `history` has its key. Sets `profile` too. */
bool history_read(Call *call, History *history, int64_t after, const Profile **profile);

/* Whether the history's tail leads from `head` to its own head. */
bool history_follows(const History *history, Digest head);

/* What it would be with that record as its tail, and a new lifetime. */
History history_extended(const Call *call, const History *history, Chars *record);

/* Also starts the session's lifetime. */
bool history_create(Call *call, History *history);
bool history_append(Call *call, const History *history, const History *longer);

bool history_remove(Call *call, const Digest *key);

/* Adds the tail's usage. */
bool history_add_usage(Call *call, const History *history, Usage *usage);

/* For a record that cannot be read. */
bool refuse_damaged_history(Call *call);
