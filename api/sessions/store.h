/* Where histories are kept. daemon/stores has the kinds, and docs/storage.md the format. A store is shared by all
 * threads, and may be shared with other daemons. Each operation is atomic, and has been stored when it returns. */
#pragma once

#include "api/sessions/digest.h"

enum { PYTHON_NAME_BYTES = 32 };

typedef struct History {
    Digest key; /* the digest of the session's id, which is itself never stored */
    char python[PYTHON_NAME_BYTES];
    int64_t expires_at;
    int64_t seq; /* how many records it has */
    Digest head; /* of all of them, each digested after the head before it */
    Chars *tail; /* the last `tail_length` records */
    size_t tail_length;
} History;

typedef enum StoreStatus {
    STORE_DONE,
    STORE_NOT_FOUND,
    STORE_CONFLICT,
    STORE_TOO_MANY_SESSIONS,
    STORE_TOO_MANY_BYTES,
    STORE_FAILED,   /* and nothing has changed */
    STORE_IN_DOUBT, /* a write failed in a way that leaves open whether it happened */
} StoreStatus;

typedef struct StoreTotals {
    int64_t sessions, bytes;
} StoreTotals;

/* One request's use of the store. */
typedef struct StoreVisit {
    int64_t arrived_at; /* as in Request, or 0 for now. A store that has stalled counts its patience from then */
    const char *fault;  /* static: set with STORE_FAILED if a setting of the store is the cause */
} StoreVisit;

typedef struct Store Store;

struct Store {
    bool waits; /* for a disk or a network, so it must not be called on an HTTP thread */
    StoreTotals most;

    /* The tail is the whole history. */
    StoreStatus (*create)(Store *store, StoreVisit *visit, const History *history);

    /* Fills in the rest of the history with that key. The tail is what follows record `after`, in scratch memory. */
    StoreStatus (*read)(Store *store, StoreVisit *visit, History *history, int64_t after);

    /* Adds the tail, and keeps the history's new standing. A conflict unless the stored head is `old_head`. */
    StoreStatus (*append)(Store *store, StoreVisit *visit, const History *history, const Digest *old_head);

    StoreStatus (*remove)(Store *store, StoreVisit *visit, const Digest *key);

    /* Removes a bounded number of the sessions that expired before `now`, and counts what is left. */
    StoreStatus (*expire)(Store *store, int64_t now, StoreTotals *totals);

    void (*close)(Store *store);
};
