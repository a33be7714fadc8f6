/* One request, from its first line until its reply has been sent. It is tried on the thread that read it, and set aside
 * for a worker if it is long. These are libmicrohttpd's callbacks. */
#pragma once

#include "daemon/options.h"

#include <microhttpd.h>

/* What libmicrohttpd needs for each connection: the URL, and the headers of the request and of the reply. */
int64_t exchange_memory(const Options *options);

/* Returns the request's context. `context` is a Service. */
void *exchange_begin(void *context, const char *target, struct MHD_Connection *link);

/* Called for the headers, for each piece of the body, at the end of the body, and once more after a resume. */
enum MHD_Result exchange_advance(void *unused, struct MHD_Connection *link, const char *path, const char *method,
                                 const char *version, const char *piece, size_t *piece_length, void **context);

void exchange_end(void *unused, struct MHD_Connection *link, void **context, enum MHD_RequestTerminationCode reason);
