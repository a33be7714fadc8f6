/* From a Response to HTTP: the headers of a reply. */
#pragma once

#include "daemon/http/service.h"

#include <microhttpd.h>

/* The body must last until the request has ended. */
enum MHD_Result send_response(const Service *service, struct MHD_Connection *link, const Response *response);

/* For a refusal, on a socket where libmicrohttpd cannot answer. Nothing more can be sent on it afterwards. */
void send_directly(const Service *service, int socket, const Response *response);
