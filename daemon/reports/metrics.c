#include "daemon/reports/metrics.h"

#include "api/routes.h"
#include "daemon/clock.h"
#include "daemon/http/service.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STATUS_LIMIT = 600, MOST_PROBLEM_CODES = 24 };

/* The upper bounds of the histogram, in microseconds. */
static const int64_t bounds[] = {100, 500, 2500, 10000, 50000, 250000, SECOND, 5 * SECOND, 30 * SECOND};
enum { BOUND_COUNT = sizeof bounds / sizeof *bounds };

static const char *const refusal_names[REFUSAL_COUNT] = {
    [REFUSAL_LONG_URL] = "url",
    [REFUSAL_LARGE_HEADERS] = "headers",
    [REFUSAL_LARGE_BODY] = "body",
    [REFUSAL_FRAMING] = "framing",
    [REFUSAL_TRANSIT] = "transit",
    [REFUSAL_QUEUE] = "queue",
    [REFUSAL_CONNECTIONS] = "connections",
    [REFUSAL_STOPPING] = "stopping",
};

static const char *const halt_names[HALT_COUNT] = {
    [HALT_OVERDUE] = "time", [HALT_ABANDONED] = "abandoned", [HALT_STOPPING] = "stopping"};

static const char *const lane_names[LANE_COUNT] = {[LANE_STORE] = "store", [LANE_LONG] = "long"};

typedef _Atomic int64_t Counter;

typedef struct RouteMetrics {
    const char *path;
    struct RouteMetrics *shared; /* the first with the same path, which counts for all */
    Counter by_status[STATUS_LIMIT];
    Counter by_duration[BOUND_COUNT + 1], total_duration;
} RouteMetrics;

struct Metrics {
    time_t started_at;
    Counter refusals[REFUSAL_COUNT], halts[HALT_COUNT];
    struct ProblemCount {
        const char *_Atomic code; /* NULL in a free place */
        Counter count;
    } problems[MOST_PROBLEM_CODES];
    size_t route_count;
    RouteMetrics by_route[]; /* as in the route table, and then one for requests that have none */
};

Metrics *metrics_new(void)
{
    size_t count = 0;
    while (routes[count].path)
        count++;
    Metrics *metrics = calloc(1, sizeof *metrics + (count + 1) * sizeof(RouteMetrics));
    if (!metrics)
        return NULL;
    metrics->started_at = time(NULL);
    metrics->route_count = count;
    for (size_t index = 0; index <= count; index++) {
        RouteMetrics *route = &metrics->by_route[index];
        route->path = index < count ? routes[index].path : "none";
        for (route->shared = metrics->by_route; strcmp(route->shared->path, route->path) != 0;)
            route->shared++;
    }
    return metrics;
}

static void count_problem(Metrics *metrics, const char *code)
{
    for (struct ProblemCount *place = metrics->problems; place < metrics->problems + MOST_PROBLEM_CODES; place++) {
        const char *found = NULL;
        if (atomic_compare_exchange_strong(&place->code, &found, code) || strcmp(found, code) == 0) {
            place->count++;
            return;
        }
    }
}

void metrics_count_request(Metrics *metrics, const Summary *summary)
{
    const Response *response = summary->response;
    if (!response->status)
        return;
    size_t index = response->route ? (size_t)(response->route - routes) : metrics->route_count, bucket = 0;
    RouteMetrics *route = metrics->by_route[index].shared;
    while (bucket < BOUND_COUNT && summary->duration > bounds[bucket])
        bucket++;
    route->by_status[response->status]++;
    route->by_duration[bucket]++;
    route->total_duration += summary->duration;
    if (response->halt)
        metrics->halts[response->halt]++;
    if (response->problem_code)
        count_problem(metrics, response->problem_code);
}

void metrics_count_refusal(Metrics *metrics, Refusal refusal)
{
    metrics->refusals[refusal]++;
}

static void describe(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_single(FILE *out, const char *name, int64_t value, const char *help)
{
    describe(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
    fprintf(out, "%s %" PRId64 "\n", name, value);
}

static void write_labelled(FILE *out, const char *name, const char *label, const char *text, int64_t value)
{
    fprintf(out, "%s{%s=\"%s\"} %" PRId64 "\n", name, label, text, value);
}

static void write_requests(FILE *out, Metrics *metrics)
{
    const char *name = "pymemd_requests_total";
    describe(out, name, "counter", "Requests that were answered.");
    for (RouteMetrics *route = metrics->by_route; route <= metrics->by_route + metrics->route_count; route++)
        for (int status = 0; status < STATUS_LIMIT; status++)
            if (route->by_status[status])
                fprintf(out, "%s{route=\"%s\",status=\"%d\"} %" PRId64 "\n", name, route->path, status,
                        (int64_t)route->by_status[status]);
}

static void write_histogram(FILE *out, const char *name, RouteMetrics *route)
{
    int64_t count = 0;
    for (size_t bucket = 0; bucket < BOUND_COUNT; bucket++) {
        count += route->by_duration[bucket];
        fprintf(out, "%s_bucket{route=\"%s\",le=\"%g\"} %" PRId64 "\n", name, route->path,
                (double)bounds[bucket] / SECOND, count);
    }
    count += route->by_duration[BOUND_COUNT];
    fprintf(out, "%s_bucket{route=\"%s\",le=\"+Inf\"} %" PRId64 "\n", name, route->path, count);
    fprintf(out, "%s_sum{route=\"%s\"} %.6f\n", name, route->path, (double)route->total_duration / SECOND);
    fprintf(out, "%s_count{route=\"%s\"} %" PRId64 "\n", name, route->path, count);
}

static void write_durations(FILE *out, Metrics *metrics)
{
    const char *name = "pymemd_request_duration_seconds";
    describe(out, name, "histogram", "Time from the end of a request until its reply was ready.");
    for (RouteMetrics *route = metrics->by_route; route <= metrics->by_route + metrics->route_count; route++)
        if (route->shared == route)
            write_histogram(out, name, route);
}

static void write_refusals(FILE *out, Metrics *metrics)
{
    const char *name = "pymemd_problems_total";
    describe(out, name, "counter", "Requests that were answered with an error.");
    for (size_t index = 0; index < MOST_PROBLEM_CODES && metrics->problems[index].code; index++)
        write_labelled(out, name, "code", metrics->problems[index].code, metrics->problems[index].count);
    name = "pymemd_refusals_total";
    describe(out, name, "counter", "Requests and connections that a limit of the daemon turned away.");
    for (Refusal refusal = 0; refusal < REFUSAL_COUNT; refusal++)
        write_labelled(out, name, "reason", refusal_names[refusal], metrics->refusals[refusal]);
    name = "pymemd_halts_total";
    describe(out, name, "counter", "Queries that were cut short while they ran.");
    for (Halt halt = HALT_OVERDUE; halt < HALT_COUNT; halt++)
        write_labelled(out, name, "reason", halt_names[halt], metrics->halts[halt]);
}

static void write_lanes(FILE *out, const char *name, const int64_t values[LANE_COUNT], const char *help)
{
    describe(out, name, "gauge", help);
    for (Lane lane = LANE_STORE; lane < LANE_COUNT; lane++)
        write_labelled(out, name, "lane", lane_names[lane], values[lane]);
}

static void write_workers(FILE *out, Service *service)
{
    int64_t threads[LANE_COUNT], running[LANE_COUNT], queued[LANE_COUNT];
    for (Lane lane = LANE_STORE; lane < LANE_COUNT; lane++) {
        WorkerCounts counts = workers_count(service->workers[lane]);
        threads[lane] = counts.threads;
        running[lane] = counts.running;
        queued[lane] = counts.queued;
    }
    write_lanes(out, "pymemd_workers", threads, "Worker threads.");
    write_lanes(out, "pymemd_workers_busy", running, "Worker threads that have a request.");
    write_lanes(out, "pymemd_queue_depth", queued, "Requests that wait for a worker.");
}

static void write_traffic(FILE *out, Service *service)
{
    ConnectionCounts counts = connections_count(service->connections);
    write_single(out, "pymemd_connections", counts.open, "Open connections.");
    write_single(out, "pymemd_connections_limit", counts.limit, "The most connections that may be open.");
    write_single(out, "pymemd_client_timeouts_total", counts.timed_out, "Requests cut off for a slow client.");
    write_single(out, "pymemd_transit_bytes", service->transit.small + service->transit.large,
                 "Memory of request bodies and unread replies.");
    write_single(out, "pymemd_log_dropped_lines_total", service->log ? access_log_dropped(service->log) : 0,
                 "Lines of the access log that could not be written.");
}

static void write_census(FILE *out, Census census)
{
    write_single(out, "pymemd_store_up", census.store_is_up, "Whether the session store answers.");
    write_single(out, "pymemd_sessions", census.sessions, "Sessions in the store.");
    write_single(out, "pymemd_store_bytes", census.stored_bytes, "Size of the histories in the store.");
    write_single(out, "pymemd_session_heaps", census.live_heaps, "Sessions that have a heap in this daemon.");
    write_single(out, "pymemd_heap_bytes", census.heap_bytes, "Host memory of all heaps, and of answers being built.");
}

/* The second figure of statm is the resident pages. */
static void write_resident_memory(FILE *out)
{
    char text[128];
    FILE *statm = fopen("/proc/self/statm", "re");
    if (!statm)
        return;
    if (fgets(text, sizeof text, statm))
        write_single(out, "process_resident_memory_bytes",
                     strtoll(text + strcspn(text, " "), NULL, 10) * sysconf(_SC_PAGESIZE), "Resident memory.");
    fclose(statm);
}

static void write_process(FILE *out, const Metrics *metrics)
{
    describe(out, "pymemd_build_info", "gauge", "Always 1.");
    write_labelled(out, "pymemd_build_info", "version", PYMEMD_VERSION, 1);
    write_single(out, "process_start_time_seconds", metrics->started_at, "When the daemon started, in Unix time.");
    describe(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    fprintf(out, "process_cpu_seconds_total %.3f\n", (double)clock() / CLOCKS_PER_SEC);
    write_resident_memory(out);
}

void metrics_write(void *context, FILE *out)
{
    Service *service = context;
    write_requests(out, service->metrics);
    write_durations(out, service->metrics);
    write_refusals(out, service->metrics);
    write_workers(out, service);
    write_traffic(out, service);
    write_census(out, api_census(service->api));
    write_process(out, service->metrics);
}
