/* The kinds of store, and the choice between them. */
#pragma once

#include "api/sessions/store.h"
#include "daemon/clock.h"

/* `choice` is the value of --store. Each returns NULL after printing why, and then sets `is_mistake` if only another
 * setting can cure that. */
Store *store_open(const char *choice, StoreTotals most, bool *is_mistake);
Store *sqlite_store_open(const char *path); /* NULL for one in memory */
Store *redis_store_open(const char *address, bool *is_mistake);

/* How long a store may keep a request waiting. */
#define STORE_PATIENCE (2 * SECOND)

/* Once a wait has run out, a store `has_stalled`, until it works again. Requests queue up behind it, and their waits
 * must not add up. Otherwise a request's time so far went on work, which is not held against the store. */
static inline int64_t store_deadline(const StoreVisit *visit, bool has_stalled)
{
    return (has_stalled && visit->arrived_at ? visit->arrived_at : clock_now()) + STORE_PATIENCE;
}

/* How many sessions one call of `expire` removes. */
#define EXPIRY_BATCH 1000

/* Tells the operator, but not for every request of an outage. Returns STORE_FAILED. */
StoreStatus store_failed(const char *cause);

/* Makes room for what follows record `after`. False if the host is out of memory. */
bool tail_prepare(History *history, int64_t after);

/* Adds a copy. False if the host is out of memory. */
bool tail_add(History *history, const void *record, size_t length);

int64_t tail_bytes(const History *history);

/* A number that is a macro, as a string literal. */
#define DIGITS_OF(number) QUOTED(number)
#define QUOTED(text) #text
