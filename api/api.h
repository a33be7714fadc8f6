/* Request in, response out, with no sockets. An Api is shared by all threads. */
#pragma once

#include "pymemd.h"

#include <stdio.h>

#define PYMEMD_VERSION "0.1.0"

/* The stack that a thread needs in order to call api_respond. Only the pages that it touches take memory. */
#define API_STACK_BYTES ((size_t)32 << 20)

typedef struct Api Api;
struct Store;

/* The most that any limit may be set to. Small enough that sums and small multiples cannot overflow. */
#define LARGEST_SETTING (INT64_C(1) << 50)
enum { DEEPEST_NESTING = 100000 };

typedef struct ApiSettings {
    const char *default_python;
    const char *base_path; /* "" or "/PREFIX", which comes before the path of every route */
    int64_t url_bytes, body_bytes, source_bytes, output_bytes, answer_bytes;
    int64_t nesting;
    int64_t steps;        /* for each query */
    int64_t replay_steps; /* for an input that a session has accepted */
    int64_t cpu_seconds;  /* for each query; 0 to follow `steps` */
    int64_t count;        /* the largest `n` or `count` */
    int64_t heap_bytes;   /* of host memory, for each heap */
    int64_t total_bytes;  /* and for all of them, with the answers that are being built */
    int64_t events;       /* and steps, in a trace */
    int64_t objects;      /* in a snapshot */
    int64_t sessions;
    int64_t history_bytes;   /* of source, for each session */
    int64_t store_bytes;     /* of all histories together */
    int64_t idle_heap_bytes; /* of the heaps that sessions keep between requests */
    int64_t idle_seconds;    /* for which a session is kept after its last input */
    int64_t unused_seconds;  /* the same, if it has had none */
} ApiSettings;

extern const ApiSettings api_default_settings;

/* How things stand outside a request that is being worked on. */
typedef struct Outlook {
    int64_t cpu_time; /* that it has had on this lane, in microseconds */
    bool client_has_left, must_stop;
} Outlook;

/* What only a server can know or do for a request. */
typedef struct Overseer {
    /* Called every few microseconds of work, so the outlook may be some milliseconds old. */
    Outlook (*look)(void *context);
    /* Keeps room for a reply until the client has read it, in place of any earlier one. False if there is none. */
    bool (*holds_reply)(void *context, size_t bytes);
    void *context;
} Overseer;

/* Why work was cut short from outside. */
typedef enum Halt { HALT_NONE, HALT_OVERDUE, HALT_ABANDONED, HALT_STOPPING, HALT_COUNT } Halt;

typedef struct Request {
    const char *method;
    const char *target;       /* path and query string, as sent */
    const char *content_type; /* may be NULL */
    Chars body;
    const char *accept, *accept_encoding, *if_none_match; /* may be NULL */
    Overseer overseer;                                    /* may be all zeros */
    int64_t arrived_at;                                   /* by the store's clock */
} Request;

enum {
    LONGEST_BASE_PATH = 100,
    HEADER_VALUE_BYTES = LONGEST_BASE_PATH + 60,
    ETAG_BYTES = sizeof "\"0123456789abcdef\""
};

typedef struct Response {
    int status;
    const char *content_type; /* static; NULL if there is no body */
    char *body;               /* a 304 has it too, for its length */
    size_t length;
    bool body_is_static;                          /* or else it is from malloc */
    const char *content_encoding, *cache_control; /* static; may be NULL */
    char etag[ETAG_BYTES];                        /* may be empty */
    const char *header;                           /* the name of one more header, such as Location; may be NULL */
    char header_value[HEADER_VALUE_BYTES];
    const char *security_policy;                  /* static: the Content-Security-Policy; may be NULL */
    bool follows_accept, follows_accept_encoding; /* another value of that header could have had another answer */

    /* For logs and metrics. */
    const struct Route *route; /* NULL if none was found */
    Chars session_id;          /* as it stands in the target, unchecked */
    const char *problem_code;  /* static; NULL unless the request was refused */
    Halt halt;
} Response;

/* Frees the body. */
void response_release(Response *response);

/* Call it before starting threads. The store must outlast it. NULL with a problem. */
Api *api_new(const ApiSettings *settings, struct Store *store, Problem *problem);
void api_free(Api *api);

/* The kinds of thread that a request can be on, by what it may do there. Each request starts on the first. */
typedef enum Lane {
    LANE_HTTP,  /* a few milliseconds of work, and no waiting */
    LANE_STORE, /* the same work, and waiting for the store */
    LANE_LONG,  /* seconds of work, and waiting for another request to the same session */
    LANE_COUNT,
} Lane;

/* Returns `lane` if it has answered. Otherwise it has changed nothing that a client can see, and returns the later
 * lane on which the request must start again. */
Lane api_respond(Api *api, Lane lane, const Request *request, Response *response);

/* Why the daemon turns a request away itself. */
typedef enum Refusal {
    REFUSAL_LONG_URL,
    REFUSAL_LARGE_HEADERS,
    REFUSAL_LARGE_BODY,
    REFUSAL_FRAMING,
    REFUSAL_CONNECTIONS,
    REFUSAL_TRANSIT,
    REFUSAL_QUEUE,
    REFUSAL_STOPPING,
    REFUSAL_COUNT,
} Refusal;

/* `request` is NULL if it has not been read. Its body is not looked at. */
void api_refuse(Api *api, const Request *request, Refusal refusal, Response *response);

/* Writes Prometheus text, on any thread. */
typedef void MetricsWriter(void *context, FILE *out);

/* Gives /metrics its content. Call it before the first request. */
void api_serve_metrics(Api *api, MetricsWriter *writer, void *context);

/* Removes the sessions that have expired, and counts the rest. Call it now and then; it may wait for the store. */
void api_tidy(Api *api);

typedef struct Census {
    bool store_is_up;               /* these four are as the last api_tidy found them */
    int64_t sessions, stored_bytes; /* in the store, which other daemons may share */
    int64_t live_heaps;             /* of sessions, in this daemon */
    int64_t heap_bytes;             /* of host memory, in all heaps and in answers that are being built */
} Census;

/* Never waits. */
Census api_census(const Api *api);
