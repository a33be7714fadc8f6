/* The open connections: how many there may be, and how long each may keep the daemon waiting. libmicrohttpd's own
 * timeout counts only silence, so one byte a second would hold a connection for ever. */
#pragma once

#include "daemon/http/client.h"
#include "daemon/options.h"

#include <stdatomic.h>

typedef enum Phase {
    PHASE_CLOSED,
    PHASE_ADMITTED,  /* on its way to an HTTP thread */
    PHASE_NEW,       /* waiting for its first request */
    PHASE_IDLE,      /* waiting for another */
    PHASE_RECEIVING, /* the headers and the body */
    PHASE_WORKING,   /* the daemon's own time, which has no deadline */
    PHASE_SENDING,
    PHASE_CUT, /* shut down, which its HTTP thread has yet to notice */
} Phase;

typedef struct Connection {
    _Atomic Phase phase;
    _Atomic int64_t since; /* when the phase began */
    Client client;
    bool is_probe; /* from the watchdog: not limited, logged or counted */
} Connection;

typedef struct Connections Connections;

/* Raises the limit on open files to fit. NULL if the host is out of memory. */
Connections *connections_new(const Options *options);
void connections_free(Connections *connections);

/* False if a limit forbids it. `client` is NULL for a probe. */
bool connections_admit(Connections *connections, int socket, const Client *client);

/* For an admitted socket, once its HTTP thread has it. */
Connection *connections_start(Connections *connections, int socket);

/* Before the socket is closed. */
void connections_forget(Connections *connections, int socket);

/* Starts a phase, and returns the one before. A connection that is PHASE_CUT stays so. */
Phase connection_enter(Connection *connection, Phase phase, int64_t now);

/* Cuts those whose client has run out of time. Call it several times a second. */
void connections_cut_overdue(Connections *connections);

/* For a stop: cuts those that have no request in flight, and tells whether any is left in `phase` or a later one. */
bool connections_wind_down(Connections *connections, Phase phase);

typedef struct ConnectionCounts {
    int64_t open, limit, timed_out;
} ConnectionCounts;

ConnectionCounts connections_count(Connections *connections);
