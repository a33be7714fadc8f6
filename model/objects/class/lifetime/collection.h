/* One run of the cycle collector. */
#pragma once

#include "objects/class/lifetime.h"
#include "objects/class/lifetime/ring.h"

enum { OLDEST_GENERATION = GENERATION_COUNT - 1 };
enum { UNKNOWN_LEAD = INT32_MAX };
enum { DEBUG_STATISTICS = 1, DEBUG_COLLECTABLE = 2, DEBUG_UNCOLLECTABLE = 4, DEBUG_SAVE_ALL = 32 };

/* lifetime/reachability.c */

/* What is in a ring. A walk over a large one misses the cache at each link, so one walk notes all of this. */
typedef struct Tally {
    int64_t count;
    bool has_tuples, has_dicts;
} Tally;

/* Moves from `candidates` to `unreachable` whatever no object outside them leads to, and tallies the rest. */
Tally separate_unreachable(Vm *vm, CollectorLink *candidates, CollectorLink *unreachable);

/* Moves to the end of `kept` all that it leads to in `unreachable`. */
void keep_reachable_from(Vm *vm, CollectorLink *kept, CollectorLink *unreachable);

/* Stops tracking the exact tuples, or dicts, that hold nothing worth tracking. Returns how many. */
int64_t untrack_atomic(Vm *vm, CollectorLink *ring, TypeId type);

/* lifetime/foresight.c */

/* Raises a caveat, or notes that later counts need one, if a collection of the youngest would find garbage. */
void doubt_waiting_garbage(Vm *vm, const char *caveat);

/* lifetime/finalize.c */

/* Finalizes and frees the unreachable objects. Those that live on join `survivors`. */
Collection dispose_of(Vm *vm, CollectorLink *unreachable, CollectorLink *survivors);

/* Whether the program can see the death of this object, or of one that it holds. */
bool is_watched(Vm *vm, Object *object);
