/* The headers of a request. */
#pragma once

#include <microhttpd.h>

/* NULL if the request has none, and any one of them if it has several. */
const char *request_header(struct MHD_Connection *link, const char *name);

typedef struct HeaderLines {
    const char *name, *last;
    int count;
    size_t joined_bytes;
    char *end; /* where to add each line, or NULL */
} HeaderLines;

HeaderLines request_header_lines(struct MHD_Connection *link, const char *name);

/* A header that is a list means the same on several lines as on one with commas. If it has several, `joined` is set to
 * memory that the caller frees. */
const char *request_list(struct MHD_Connection *link, const char *name, char **joined);
