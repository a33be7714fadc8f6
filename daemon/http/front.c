#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for accept4 */
#include "daemon/http/front.h"

#include "daemon/clock.h"
#include "daemon/http/exchange.h"
#include "daemon/http/probe.h"
#include "daemon/http/sending.h"
#include "daemon/ticker.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define SWEEP_PERIOD (200 * MILLISECOND)
#define STALLED (2 * SECOND)

enum { ACCEPTS_PER_TURN = 64 };

struct Front {
    Service *service;
    const Listeners *listeners;
    Ticker acceptor;
    _Atomic int64_t last_sweep;
    size_t next, count;
    struct MHD_Daemon *threads[];
};

static void note_connection(void *context, struct MHD_Connection *link, void **connection,
                            enum MHD_ConnectionNotificationCode event)
{
    Service *service = context;
    int socket = MHD_get_connection_info(link, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *connection = connections_start(service->connections, socket);
    else
        connections_forget(service->connections, socket);
}

static struct MHD_Daemon *start_thread(Service *service)
{
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_THREAD_STACK_SIZE, API_STACK_BYTES},
        {MHD_OPTION_CONNECTION_LIMIT, INT32_MAX},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, exchange_memory(service->options)},
        {MHD_OPTION_NOTIFY_CONNECTION, (intptr_t)note_connection, service},
        {MHD_OPTION_URI_LOG_CALLBACK, (intptr_t)exchange_begin, service},
        {MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)exchange_end},
        {MHD_OPTION_END},
    };
    unsigned flags = MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_NO_LISTEN_SOCKET;
    return MHD_start_daemon(flags, 0, NULL, NULL, exchange_advance, NULL, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
}

/* Takes an admitted socket, whatever the outcome. */
static void hand_over(Front *front, size_t thread, int socket)
{
    /* The library needs an address, but nothing asks it for one. */
    const struct sockaddr nowhere = {AF_UNIX};
    MHD_add_connection(front->threads[thread], socket, &nowhere, sizeof nowhere);
}

static void turn_away(Service *service, int socket)
{
    Response response = {0};
    metrics_count_refusal(service->metrics, REFUSAL_CONNECTIONS);
    api_refuse(service->api, NULL, REFUSAL_CONNECTIONS, &response);
    send_directly(service, socket, &response);
    response_release(&response);
    close(socket);
}

/* False once no more connections are waiting. */
static bool accept_one(Front *front, int listener)
{
    struct sockaddr_storage peer = {0};
    int socket = accept4(listener, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (socket < 0) {
        /* Out of files or memory, the listener stays readable. */
        if (errno != EAGAIN && errno != ECONNABORTED)
            clock_sleep(10 * MILLISECOND);
        return false;
    }
    Client client = client_at(&peer);
    if (connections_admit(front->service->connections, socket, &client))
        hand_over(front, front->next++ % front->count, socket);
    else
        turn_away(front->service, socket);
    return true;
}

static void accept_and_sweep(void *context)
{
    Front *front = context;
    for (int index = 0; index < front->listeners->count; index++)
        for (int turn = 0; turn < ACCEPTS_PER_TURN && accept_one(front, front->listeners->sockets[index]);)
            turn++;
    int64_t now = clock_now();
    if (now - front->last_sweep >= SWEEP_PERIOD) {
        connections_cut_overdue(front->service->connections);
        front->last_sweep = now;
    }
}

Front *front_start(Service *service, const Listeners *listeners)
{
    size_t count = (size_t)service->options->threads;
    Front *front = calloc(1, sizeof *front + count * sizeof *front->threads);
    if (!front)
        return NULL;
    front->service = service;
    front->listeners = listeners;
    front->last_sweep = clock_now();
    front->acceptor = (Ticker){accept_and_sweep, front, SWEEP_PERIOD, listeners->sockets, listeners->count};
    while (front->count < count && (front->threads[front->count] = start_thread(service)))
        front->count++;
    if (front->count == count && ticker_start(&front->acceptor))
        return front;
    front_free(front);
    return NULL;
}

/* Through a socket pair, since a sandbox may leave the daemon no way to its own address. */
static bool thread_answers(Front *front, size_t thread)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    if (connections_admit(front->service->connections, ends[0], NULL))
        hand_over(front, thread, ends[0]);
    else
        close(ends[0]);
    bool answered = probe_ask(ends[1], "OPTIONS", "*") != 0;
    close(ends[1]);
    return answered;
}

bool front_is_alive(Front *front)
{
    for (size_t thread = 0; thread < front->count; thread++)
        if (!thread_answers(front, thread))
            return false;
    return clock_now() - front->last_sweep < STALLED;
}

void front_stop_accepting(Front *front)
{
    ticker_stop(&front->acceptor);
}

void front_free(Front *front)
{
    for (size_t thread = 0; thread < front->count; thread++)
        MHD_stop_daemon(front->threads[thread]);
    free(front);
}
