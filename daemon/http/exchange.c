#include "daemon/http/exchange.h"

#include "api/routes.h"
#include "daemon/clock.h"
#include "daemon/http/headers.h"
#include "daemon/http/sending.h"
#include "daemon/http/watch.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    /* A client that is still sending may never read a 413, so a body up to this far over the limit is read first. */
    DISCARDED_BYTES = 16 * 1024 * 1024,
    /* A reply up to this size goes straight into the socket's buffer. */
    BUFFERED_BYTES = 16 * 1024,
    /* In a connection's memory, beside the URL. */
    REQUEST_HEADER_BYTES = 8 * 1024,
    REPLY_HEADER_BYTES = 2 * 1024,
    BYTES_PER_HEADER = 64,
};

enum { LIST_ACCEPT, LIST_ACCEPT_ENCODING, LIST_IF_NONE_MATCH, LIST_HEADERS };

typedef enum Stage { STAGE_HEADERS, STAGE_BODY, STAGE_REPLY } Stage;

typedef struct Exchange {
    Service *service;
    struct MHD_Connection *link;
    Connection *connection;
    Stage stage;
    Lane lane;
    bool came_after_stop;
    Summary summary;
    Upload upload;
    size_t reply_share; /* of the memory in transit */
    Watch watch;
    char *lists[LIST_HEADERS]; /* the lines of one header, joined */
    Request request;           /* its `arrived_at` is 0 until the last of it has been read */
    Response response;
    Job job;
    char target[];
} Exchange;

int64_t exchange_memory(const Options *options)
{
    return options->api.url_bytes + REQUEST_HEADER_BYTES + REPLY_HEADER_BYTES;
}

/* api/ reads the query string itself. Left to libmicrohttpd too, 500 arguments would use up the connection's memory,
 * and the request would hang. The target lies in the library's read buffer, which it is about to decode in place. */
static void hide_query_string(const char *target)
{
    char *query = strchr(target, '?');
    if (query)
        query[1] = '\0';
}

/* A client that takes the daemon for a proxy sends http://HOST/PATH (RFC 9112, section 3.2.2). Changes the text. */
static const char *origin_form(char *target)
{
    if (strncasecmp(target, "http://", strlen("http://")) != 0 &&
        strncasecmp(target, "https://", strlen("https://")) != 0)
        return target;
    char *host = strchr(target, '/') + strlen("//"), *rest = host + strcspn(host, "/?");
    if (*rest != '/')
        *--rest = '/';
    return rest;
}

/* Only here is the target seen undecoded, with + and %2B still told apart. */
void *exchange_begin(void *context, const char *target, struct MHD_Connection *link)
{
    Service *service = context;
    Connection *connection = MHD_get_connection_info(link, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    Phase before = connection_enter(connection, PHASE_RECEIVING, clock_now());
    target = target ? target : "";
    size_t bytes = strlen(target) + 1;
    Exchange *exchange = malloc(sizeof *exchange + bytes);
    if (exchange) {
        *exchange = (Exchange){service, link, connection, .came_after_stop = service->stopping && before != PHASE_NEW};
        exchange->summary = (Summary){connection->client, "-", &exchange->response};
        exchange->request.target = origin_form(memcpy(exchange->target, target, bytes));
    }
    hide_query_string(target);
    return exchange;
}

static void report(Exchange *exchange, bool delivered)
{
    Summary *summary = &exchange->summary;
    summary->received = exchange->upload.received;
    summary->delivered = delivered;
    metrics_count_request(exchange->service->metrics, summary);
    if (exchange->service->log)
        access_log_add(exchange->service->log, summary);
}

void exchange_end(void *unused, struct MHD_Connection *link, void **context, enum MHD_RequestTerminationCode reason)
{
    (void)unused, (void)link;
    Exchange *exchange = *context;
    if (!exchange)
        return;
    Service *service = exchange->service;
    connection_enter(exchange->connection, PHASE_IDLE, clock_now());
    if (!exchange->connection->is_probe)
        report(exchange, reason == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    upload_discard(&exchange->upload, &service->transit);
    transit_release(&service->transit, &exchange->reply_share);
    response_release(&exchange->response);
    for (int index = 0; index < LIST_HEADERS; index++)
        free(exchange->lists[index]);
    free(exchange);
}

static void refuse(Exchange *exchange, Refusal refusal)
{
    response_release(&exchange->response);
    metrics_count_refusal(exchange->service->metrics, refusal);
    api_refuse(exchange->service->api, &exchange->request, refusal, &exchange->response);
}

/* A large reply stays in memory until its client has read it. */
static bool holds_reply(void *context, size_t bytes)
{
    Exchange *exchange = context;
    Transit *transit = &exchange->service->transit;
    if (bytes > BUFFERED_BYTES &&
        (bytes == exchange->reply_share || transit_hold(transit, &exchange->reply_share, bytes)))
        return true;
    transit_release(transit, &exchange->reply_share);
    if (bytes > BUFFERED_BYTES)
        metrics_count_refusal(exchange->service->metrics, REFUSAL_TRANSIT);
    return bytes <= BUFFERED_BYTES;
}

static Outlook look(void *context)
{
    Exchange *exchange = context;
    Outlook outlook = watch_look(&exchange->watch);
    outlook.must_stop = exchange->service->out_of_time;
    return outlook;
}

static int socket_of(struct MHD_Connection *link)
{
    return MHD_get_connection_info(link, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static enum MHD_Result send_reply(Exchange *exchange)
{
    exchange->stage = STAGE_REPLY;
    upload_discard(&exchange->upload, &exchange->service->transit);
    int64_t now = clock_now();
    exchange->summary.duration = exchange->request.arrived_at ? now - exchange->request.arrived_at : 0;
    connection_enter(exchange->connection, PHASE_SENDING, now);
    return send_response(exchange->service, exchange->link, &exchange->response);
}

static enum MHD_Result send_refusal(Exchange *exchange, Refusal refusal)
{
    refuse(exchange, refusal);
    return send_reply(exchange);
}

static void read_headers(Exchange *exchange, const char *method)
{
    Request *request = &exchange->request;
    request->method = method;
    request->content_type = request_header(exchange->link, MHD_HTTP_HEADER_CONTENT_TYPE);
    request->accept = request_list(exchange->link, MHD_HTTP_HEADER_ACCEPT, &exchange->lists[LIST_ACCEPT]);
    request->accept_encoding =
        request_list(exchange->link, MHD_HTTP_HEADER_ACCEPT_ENCODING, &exchange->lists[LIST_ACCEPT_ENCODING]);
    request->if_none_match =
        request_list(exchange->link, MHD_HTTP_HEADER_IF_NONE_MATCH, &exchange->lists[LIST_IF_NONE_MATCH]);

    const char *name = exchange->service->options->client_header;
    const char *forwarded = *name ? request_header_lines(exchange->link, name).last : NULL;
    if (forwarded)
        client_read_header(&exchange->summary.client, forwarded);
    exchange->summary.method = method_label(method);
    exchange->job.client = exchange->summary.client;
}

/* Without room for the reply's headers, libmicrohttpd would hang up in silence. It keeps a second copy of cookies. */
static bool leaves_room_to_reply(const Exchange *exchange)
{
    const char *cookies = request_header(exchange->link, MHD_HTTP_HEADER_COOKIE);
    size_t text = MHD_get_connection_info(exchange->link, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    size_t count = (size_t)MHD_get_connection_values(exchange->link, MHD_HEADER_KIND | MHD_COOKIE_KIND, NULL, NULL);
    size_t used = text + count * BYTES_PER_HEADER + (cookies ? strlen(cookies) : 0);
    return used + REPLY_HEADER_BYTES <= (size_t)exchange_memory(exchange->service->options);
}

static enum MHD_Result hang_up_with(Exchange *exchange, Refusal refusal)
{
    refuse(exchange, refusal);
    send_directly(exchange->service, socket_of(exchange->link), &exchange->response);
    return MHD_NO;
}

/* A proxy and libmicrohttpd could each believe a different one. */
static bool has_rival_lengths(struct MHD_Connection *link)
{
    return request_header_lines(link, MHD_HTTP_HEADER_CONTENT_LENGTH).count +
               request_header_lines(link, MHD_HTTP_HEADER_TRANSFER_ENCODING).count >
           1;
}

/* A reply at this stage closes the connection, so it is given only when the body must not be read. */
static enum MHD_Result receive_headers(Exchange *exchange, const char *method, const char *version)
{
    const ApiSettings *settings = &exchange->service->options->api;
    exchange->stage = STAGE_BODY;
    exchange->watch = (Watch){socket_of(exchange->link), strcmp(version, MHD_HTTP_VERSION_1_0) != 0};
    read_headers(exchange, method);
    bool has_long_url = strlen(exchange->target) > (size_t)settings->url_bytes;
    if (!leaves_room_to_reply(exchange))
        return hang_up_with(exchange, has_long_url ? REFUSAL_LONG_URL : REFUSAL_LARGE_HEADERS);
    if (has_long_url)
        return send_refusal(exchange, REFUSAL_LONG_URL);

    const char *declared = request_header(exchange->link, MHD_HTTP_HEADER_CONTENT_LENGTH);
    const char *coding = request_header(exchange->link, MHD_HTTP_HEADER_TRANSFER_ENCODING);
    if ((coding && strcasecmp(coding, "chunked") != 0) || ((coding || declared) && has_rival_lengths(exchange->link)))
        return send_refusal(exchange, REFUSAL_FRAMING);
    unsigned long long length = declared ? strtoull(declared, NULL, 10) : 0, limit = (size_t)settings->body_bytes;
    if (length > limit && (length - limit > DISCARDED_BYTES || request_header(exchange->link, MHD_HTTP_HEADER_EXPECT)))
        return send_refusal(exchange, REFUSAL_LARGE_BODY);
    return MHD_YES;
}

/* No reply can be queued during an upload: MHD_NO hangs up. */
static enum MHD_Result receive_body(Exchange *exchange, const char *piece, size_t length)
{
    size_t limit = (size_t)exchange->service->options->api.body_bytes;
    upload_add(&exchange->upload, &exchange->service->transit, limit, piece, length);
    return exchange->upload.received > limit + DISCARDED_BYTES ? MHD_NO : MHD_YES;
}

static void refuse_work(Exchange *exchange)
{
    refuse(exchange, exchange->service->stopping ? REFUSAL_STOPPING : REFUSAL_QUEUE);
}

/* True if the request has a place on a later lane, where it must now be submitted. Otherwise it has its response. */
static bool passes_on(Exchange *exchange)
{
    Service *service = exchange->service;
    Lane lane = exchange->lane;
    watch_begin(&exchange->watch, lane == LANE_LONG);
    exchange->lane = api_respond(service->api, lane, &exchange->request, &exchange->response);
    if (exchange->lane == lane)
        return false;
    if (workers_reserve(service->workers[exchange->lane], &exchange->job.client))
        return true;
    refuse_work(exchange);
    return false;
}

/* Once it is resumed, the exchange belongs to its HTTP thread again. */
static void respond_on_worker(void *context, bool turned_away)
{
    Exchange *exchange = context;
    if (turned_away) {
        refuse_work(exchange);
    } else if (passes_on(exchange)) {
        workers_submit(exchange->service->workers[exchange->lane], &exchange->job);
        return;
    }
    MHD_resume_connection(exchange->link);
}

static enum MHD_Result respond(Exchange *exchange)
{
    Service *service = exchange->service;
    exchange->request.arrived_at = clock_now();
    if (connection_enter(exchange->connection, PHASE_WORKING, exchange->request.arrived_at) == PHASE_CUT)
        return MHD_NO;
    if (exchange->came_after_stop)
        return send_refusal(exchange, REFUSAL_STOPPING);
    if (exchange->upload.received > (size_t)service->options->api.body_bytes)
        return send_refusal(exchange, REFUSAL_LARGE_BODY);
    if (exchange->upload.discarded)
        return send_refusal(exchange, REFUSAL_TRANSIT);

    exchange->request.overseer = (Overseer){look, holds_reply, exchange};
    exchange->request.body = (Chars){exchange->upload.data, exchange->upload.received};
    if (!passes_on(exchange))
        return send_reply(exchange);
    exchange->stage = STAGE_REPLY;
    exchange->job.run = respond_on_worker;
    exchange->job.context = exchange;
    MHD_suspend_connection(exchange->link);
    workers_submit(service->workers[exchange->lane], &exchange->job);
    return MHD_YES;
}

enum MHD_Result exchange_advance(void *unused, struct MHD_Connection *link, const char *path, const char *method,
                                 const char *version, const char *piece, size_t *piece_length, void **context)
{
    (void)unused, (void)link, (void)path;
    Exchange *exchange = *context;
    if (!exchange)
        return MHD_NO;
    if (exchange->stage == STAGE_HEADERS)
        return receive_headers(exchange, method, version);
    if (exchange->stage == STAGE_REPLY)
        return send_reply(exchange);
    size_t length = *piece_length;
    *piece_length = 0;
    return length ? receive_body(exchange, piece, length) : respond(exchange);
}
