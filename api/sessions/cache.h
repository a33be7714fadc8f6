/* The heaps of the sessions that this daemon has served lately. A thread takes a session, has it to itself, and gives
 * it back. The store has the truth: anything here may be dropped. */
#pragma once

#include "api/sessions/session.h"

typedef struct SessionCache SessionCache;

/* NULL if the host is out of memory. */
SessionCache *cache_new(size_t most_idle_bytes);
void cache_free(SessionCache *cache);

/* The session with that key, which has no heap if it is new here. Waits for a thread that has it, as long as the call's
 * lane allows. NULL after refusing or deferring the call. */
Session *cache_take(SessionCache *cache, Call *call, const Digest *key);

/* Also drops the heaps that have been idle longest, while they take more than is allowed. */
void cache_give_back(SessionCache *cache, Session *session);

/* Drops the session's heap, unless a thread has it. */
void cache_forget(SessionCache *cache, const Digest *key);

/* Drops the heaps that have been idle longest, until the rest take half as much. */
void cache_halve(SessionCache *cache);

/* Drops the heaps that have been idle longest, while their sessions have expired. Returns how many are left. */
size_t cache_expire(SessionCache *cache, int64_t now);
