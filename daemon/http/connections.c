#include "daemon/http/connections.h"

#include "daemon/clock.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>

/* For the listeners, the store, and each HTTP thread's own. */
enum { SPARE_FILES = 96, FILES_PER_THREAD = 4 };

/* A client that connected just before a stop has probably sent its request already. */
#define NEW_CONNECTION_GRACE (500 * MILLISECOND)

struct Connections {
    /* Held while a socket is shut down, so that its number cannot have passed to another file. */
    pthread_mutex_t lock;
    int64_t client_limit, patience;
    ConnectionCounts counts;
    int capacity, end; /* no socket from `end` on has been seen */
    Connection by_socket[];
};

/* Returns how many files the process may open, at most `wanted`. */
static int64_t raise_file_limit(int64_t wanted)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    if (files.rlim_cur >= (rlim_t)wanted)
        return wanted;
    struct rlimit raised = {files.rlim_max < (rlim_t)wanted ? files.rlim_max : (rlim_t)wanted, files.rlim_max};
    return (int64_t)(setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur);
}

Connections *connections_new(const Options *options)
{
    int64_t spare = SPARE_FILES + FILES_PER_THREAD * options->threads;
    int64_t files = raise_file_limit(options->connections + spare), limit = files > spare ? files - spare : 1;
    if (limit < options->connections)
        fprintf(stderr, "pymemd: --max-connections is lowered to %" PRId64 ", since ulimit -Hn is %" PRId64 "\n", limit,
                files);
    Connections *connections = calloc(1, sizeof *connections + (size_t)files * sizeof(Connection));
    if (!connections)
        return NULL;
    pthread_mutex_init(&connections->lock, NULL);
    connections->client_limit = options->client_connections;
    connections->patience = options->client_seconds * SECOND;
    connections->counts.limit = limit;
    connections->capacity = (int)files;
    return connections;
}

void connections_free(Connections *connections)
{
    pthread_mutex_destroy(&connections->lock);
    free(connections);
}

static bool has_room_for(const Connections *connections, const Client *client)
{
    if (connections->counts.open >= connections->counts.limit)
        return false;
    if (!connections->client_limit)
        return true;
    int64_t held = 0;
    for (const Connection *other = connections->by_socket; other < connections->by_socket + connections->end; other++)
        held += other->phase != PHASE_CLOSED && !other->is_probe && client_equals(&other->client, client);
    return held < connections->client_limit;
}

static void vacate(Connections *connections, Connection *connection)
{
    connections->counts.open -= connection->phase != PHASE_CLOSED && !connection->is_probe;
    connection->phase = PHASE_CLOSED;
}

static void occupy(Connections *connections, int socket, const Client *client)
{
    Connection *connection = &connections->by_socket[socket];
    /* Out of memory, libmicrohttpd closes a new socket without saying so. */
    vacate(connections, connection);
    connection->since = clock_now();
    connection->client = client ? *client : (Client){IN6ADDR_ANY_INIT};
    connection->is_probe = !client;
    connection->phase = PHASE_ADMITTED;
    connections->counts.open += client != NULL;
    if (socket >= connections->end)
        connections->end = socket + 1;
}

bool connections_admit(Connections *connections, int socket, const Client *client)
{
    pthread_mutex_lock(&connections->lock);
    bool admitted = socket < connections->capacity && (!client || has_room_for(connections, client));
    if (admitted)
        occupy(connections, socket, client);
    pthread_mutex_unlock(&connections->lock);
    return admitted;
}

Connection *connections_start(Connections *connections, int socket)
{
    connections->by_socket[socket].phase = PHASE_NEW;
    return &connections->by_socket[socket];
}

void connections_forget(Connections *connections, int socket)
{
    pthread_mutex_lock(&connections->lock);
    vacate(connections, &connections->by_socket[socket]);
    pthread_mutex_unlock(&connections->lock);
}

Phase connection_enter(Connection *connection, Phase phase, int64_t now)
{
    atomic_store_explicit(&connection->since, now, memory_order_relaxed);
    Phase before = connection->phase;
    if (before != PHASE_CUT)
        atomic_compare_exchange_strong(&connection->phase, &before, phase);
    return before;
}

/* False if the connection has left that phase in the meantime. */
static bool cut(Connections *connections, int socket, Phase phase)
{
    if (!atomic_compare_exchange_strong(&connections->by_socket[socket].phase, &phase, PHASE_CUT))
        return false;
    /* Otherwise the kernel would go on holding the unread reply. */
    if (phase == PHASE_SENDING)
        setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = true}, sizeof(struct linger));
    shutdown(socket, SHUT_RDWR);
    return true;
}

void connections_cut_overdue(Connections *connections)
{
    int64_t oldest = clock_now() - connections->patience;
    pthread_mutex_lock(&connections->lock);
    for (int socket = 0; socket < connections->end; socket++) {
        Phase phase = connections->by_socket[socket].phase;
        bool in_request = phase == PHASE_RECEIVING || phase == PHASE_SENDING;
        bool waits_for_client = in_request || phase == PHASE_NEW || phase == PHASE_IDLE;
        if (waits_for_client && connections->by_socket[socket].since < oldest && cut(connections, socket, phase))
            connections->counts.timed_out += in_request;
    }
    pthread_mutex_unlock(&connections->lock);
}

bool connections_wind_down(Connections *connections, Phase phase)
{
    int64_t oldest = clock_now() - NEW_CONNECTION_GRACE;
    bool any_left = false;
    pthread_mutex_lock(&connections->lock);
    for (int socket = 0; socket < connections->end; socket++) {
        Phase found = connections->by_socket[socket].phase;
        bool is_unused = found == PHASE_IDLE || (found == PHASE_NEW && connections->by_socket[socket].since < oldest);
        if (!(is_unused && cut(connections, socket, found)))
            any_left |= found >= phase && found != PHASE_CUT;
    }
    pthread_mutex_unlock(&connections->lock);
    return any_left;
}

ConnectionCounts connections_count(Connections *connections)
{
    pthread_mutex_lock(&connections->lock);
    ConnectionCounts counts = connections->counts;
    pthread_mutex_unlock(&connections->lock);
    return counts;
}
