#include "daemon/http/sending.h"

#include "daemon/http/cors.h"
#include "daemon/http/headers.h"

#include <stdio.h>
#include <string.h>

#define EXPOSED_HEADERS "Location, Retry-After, ETag, Allow"
#define PREFLIGHT_SECONDS "86400"

/* False if there is a value and the library did not take it. */
static bool add_if_any(struct MHD_Response *reply, const char *name, const char *value)
{
    return !value || !*value || MHD_add_response_header(reply, name, value) == MHD_YES;
}

static bool is_preflight(struct MHD_Connection *link, const Response *response)
{
    return response->status == MHD_HTTP_NO_CONTENT && response->header &&
           request_header(link, MHD_HTTP_HEADER_ACCESS_CONTROL_REQUEST_METHOD);
}

/* A * goes to every client, so that a cached answer is fit for a page too. The rest is only for browsers. */
static void add_cors_headers(struct MHD_Response *reply, const char *setting, struct MHD_Connection *link,
                             const Response *response)
{
    const char *origin = request_header(link, MHD_HTTP_HEADER_ORIGIN), *allowed = cors_allowed_origin(setting, origin);
    add_if_any(reply, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, allowed);
    if (!origin || !allowed)
        return;
    if (!is_preflight(link, response)) {
        add_if_any(reply, "Access-Control-Expose-Headers", EXPOSED_HEADERS);
        return;
    }
    add_if_any(reply, "Access-Control-Allow-Methods", response->header_value);
    add_if_any(reply, "Access-Control-Allow-Headers", request_header(link, "Access-Control-Request-Headers"));
    add_if_any(reply, "Access-Control-Max-Age", PREFLIGHT_SECONDS);
}

static const char *what_varies(const Response *response, const char *cors_setting)
{
    static const char *const lists[2][2][2] = {
        {{NULL, "Origin"}, {"Accept-Encoding", "Accept-Encoding, Origin"}},
        {{"Accept", "Accept, Origin"}, {"Accept, Accept-Encoding", "Accept, Accept-Encoding, Origin"}},
    };
    return lists[response->follows_accept][response->follows_accept_encoding][cors_follows_origin(cors_setting)];
}

static bool add_content_headers(struct MHD_Response *reply, const Response *response)
{
    return add_if_any(reply, MHD_HTTP_HEADER_CONTENT_TYPE, response->content_type) &&
           add_if_any(reply, MHD_HTTP_HEADER_CONTENT_ENCODING, response->content_encoding) &&
           add_if_any(reply, "X-Content-Type-Options", "nosniff");
}

/* libmicrohttpd leaves out the body of a 304, and of the reply to HEAD. */
enum MHD_Result send_response(const Service *service, struct MHD_Connection *link, const Response *response)
{
    struct MHD_Response *reply =
        MHD_create_response_from_buffer(response->length, response->body, MHD_RESPMEM_PERSISTENT);
    if (!reply)
        return MHD_NO;
    /* Out of memory, no reply is better than one that could be misread or cached for the wrong client. */
    bool is_whole = (response->status == MHD_HTTP_NOT_MODIFIED || add_content_headers(reply, response)) &&
                    add_if_any(reply, "Content-Security-Policy", response->security_policy) &&
                    add_if_any(reply, MHD_HTTP_HEADER_CACHE_CONTROL, response->cache_control) &&
                    add_if_any(reply, MHD_HTTP_HEADER_ETAG, response->etag) &&
                    add_if_any(reply, MHD_HTTP_HEADER_VARY, what_varies(response, service->options->cors_origin)) &&
                    add_if_any(reply, response->header, response->header_value);
    add_if_any(reply, MHD_HTTP_HEADER_CONNECTION, service->stopping ? "close" : NULL);
    add_cors_headers(reply, service->options->cors_origin, link, response);
    enum MHD_Result result = is_whole ? MHD_queue_response(link, (unsigned)response->status, reply) : MHD_NO;
    MHD_destroy_response(reply);
    return result;
}

/* "" if there is no value. */
static const char *header_line(char *line, size_t bytes, const char *name, const char *value)
{
    if (!value || !*value)
        return "";
    snprintf(line, bytes, "%s: %s\r\n", name, value);
    return line;
}

/* The reply is far smaller than a socket's buffer, so this never waits. */
void send_directly(const Service *service, int socket, const Response *response)
{
    char own[2 * HEADER_VALUE_BYTES], cors[HEADER_VALUE_BYTES];
    dprintf(socket,
            "HTTP/1.1 %d %s\r\nConnection: close\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n"
            "Content-Type: %s\r\nContent-Length: %zu\r\n%s%s\r\n%.*s",
            response->status, MHD_get_reason_phrase_for((unsigned)response->status),
            response->body ? response->content_type : "text/plain", response->length,
            header_line(own, sizeof own, response->header, response->header_value),
            header_line(cors, sizeof cors, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN,
                        cors_allowed_origin(service->options->cors_origin, NULL)),
            (int)response->length, response->body ? response->body : "");
    shutdown(socket, SHUT_WR);
}
