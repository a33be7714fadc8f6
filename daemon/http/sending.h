/* From a Response to HTTP: the headers of a reply. */
#pragma once

#include "daemon/http/service.h"

#include <microhttpd.h>

/* NULL if the request has none, and any one of them if it has several. */
const char *request_header(struct MHD_Connection *link, const char *name);

typedef struct HeaderLines {
    const char *name, *last;
    int count;
} HeaderLines;

HeaderLines request_header_lines(struct MHD_Connection *link, const char *name);

/* The body must last until the request has ended. */
enum MHD_Result send_response(const Service *service, struct MHD_Connection *link, const Response *response);

/* For a refusal, on a socket where libmicrohttpd cannot answer. Nothing more can be sent on it afterwards. */
void send_directly(const Service *service, int socket, const Response *response);
