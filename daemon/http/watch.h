/* What becomes of a request's client, and of its thread's CPU time, while it is worked on. */
#pragma once

#include "api/api.h"

typedef struct Watch {
    int socket;
    bool takes_interim_reply; /* the client speaks HTTP/1.1 */
    bool was_probed;

    int64_t next_look;
    int64_t cpu_start; /* 0 before the first look */
    Outlook outlook;
} Watch;

/* On each thread that works on the request. Nothing is asked of the kernel for some milliseconds, unless the request
 * `has_waited`. */
void watch_begin(Watch *watch, bool has_waited);

/* Cheap enough to call all the time. Leaves `must_stop` false. */
Outlook watch_look(Watch *watch);
