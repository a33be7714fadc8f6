#include "daemon/http/server.h"

#include "daemon/clock.h"
#include "daemon/http/front.h"
#include "daemon/ticker.h"

#include <stdlib.h>
#include <systemd/sd-daemon.h>

enum {
    /* These mostly wait for the store. The queue takes a whole class that presses Enter at once. */
    STORE_WORKERS = 8,
    STORE_QUEUE = 1024,
    /* With more workers than processors, a short query would otherwise wait for their time slices. */
    LONG_WORK_NICENESS = 5,
    /* In each of the watchdog's periods, so that one slow answer does not end the daemon. */
    PROBES_PER_PERIOD = 4,
};

/* How long a stop waits for clients to take their last replies. */
#define FAREWELL (2 * SECOND)

struct Server {
    Service service;
    Listeners *listeners;
    Front *front;
    Ticker watchdog;
};

/* In the order of the lanes, since each can pass work on to the next. */
static void for_each_lane(Service *service, void (*action)(Workers *workers))
{
    for (Lane lane = LANE_HTTP; lane < LANE_COUNT; lane++)
        if (service->workers[lane])
            action(service->workers[lane]);
}

static bool start_service(Service *service, Api *api, const Options *options)
{
    *service = (Service){api, options, connections_new(options), .transit.limit = options->transit_bytes};
    service->workers[LANE_STORE] = workers_start(STORE_WORKERS, STORE_QUEUE, API_STACK_BYTES, 0);
    service->workers[LANE_LONG] =
        workers_start((size_t)options->workers, (size_t)options->queue, API_STACK_BYTES, LONG_WORK_NICENESS);
    service->metrics = metrics_new();
    service->log = options->access_log ? access_log_new() : NULL;
    api_serve_metrics(api, metrics_write, service);
    return service->connections && service->workers[LANE_STORE] && service->workers[LANE_LONG] && service->metrics &&
           (service->log || !options->access_log);
}

static void free_service(Service *service)
{
    for_each_lane(service, workers_free);
    if (service->connections)
        connections_free(service->connections);
    if (service->log)
        access_log_free(service->log);
    free(service->metrics);
}

static void reassure_systemd(void *front)
{
    if (front_is_alive(front))
        sd_notify(false, "WATCHDOG=1");
}

static bool start_watchdog(Server *server)
{
    uint64_t period;
    if (sd_watchdog_enabled(false, &period) <= 0)
        return true;
    server->watchdog = (Ticker){reassure_systemd, server->front, (int64_t)(period / PROBES_PER_PERIOD)};
    return ticker_start(&server->watchdog);
}

/* Until no connection is in `phase` or a later one, or the time is up. */
static void wait_for_clients(Service *service, Phase phase, int64_t patience)
{
    int64_t deadline = clock_now() + patience;
    while (connections_wind_down(service->connections, phase) && clock_now() < deadline)
        clock_sleep(2 * MILLISECOND);
}

static void finish_requests(Server *server)
{
    Service *service = &server->service;
    ticker_stop(&server->watchdog);
    service->stopping = true;
    front_stop_accepting(server->front);
    listeners_close(server->listeners);
    wait_for_clients(service, PHASE_ADMITTED, service->options->stop_seconds * SECOND);
    for_each_lane(service, workers_close);
    service->out_of_time = true;
    for_each_lane(service, workers_join);
    wait_for_clients(service, PHASE_WORKING, FAREWELL);
}

static void server_free(Server *server)
{
    if (server->front) {
        finish_requests(server);
        front_free(server->front);
    }
    free_service(&server->service);
    free(server);
}

/* The address is the first line on stdout, before any of the log. */
static bool start_parts(Server *server, Api *api, const Options *options)
{
    Service *service = &server->service;
    if (!start_service(service, api, options) || !(server->front = front_start(service, server->listeners)))
        return false;
    listeners_announce(server->listeners, options->api.base_path);
    return (!service->log || access_log_start(service->log)) && start_watchdog(server);
}

Server *server_start(Api *api, const Options *options, Listeners *listeners)
{
    Server *server = calloc(1, sizeof *server);
    if (!server)
        return NULL;
    server->listeners = listeners;
    if (!start_parts(server, api, options)) {
        server_free(server);
        return NULL;
    }
    sd_notify(false, "READY=1");
    return server;
}

void server_stop(Server *server)
{
    sd_notify(false, "STOPPING=1");
    server_free(server);
}
