#include "daemon/http/headers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *request_header(struct MHD_Connection *link, const char *name)
{
    return MHD_lookup_connection_value(link, MHD_HEADER_KIND, name);
}

static enum MHD_Result note_line(void *context, enum MHD_ValueKind kind, const char *name, const char *value)
{
    (void)kind;
    HeaderLines *lines = context;
    if (name && value && strcasecmp(name, lines->name) == 0) {
        lines->last = value;
        lines->count++;
        lines->joined_bytes += strlen(value) + 1;
        if (lines->end)
            lines->end = stpcpy(stpcpy(lines->end, lines->count > 1 ? "," : ""), value);
    }
    return MHD_YES;
}

HeaderLines request_header_lines(struct MHD_Connection *link, const char *name)
{
    HeaderLines lines = {name};
    MHD_get_connection_values(link, MHD_HEADER_KIND, note_line, &lines);
    return lines;
}

const char *request_list(struct MHD_Connection *link, const char *name, char **joined)
{
    HeaderLines lines = request_header_lines(link, name);
    if (lines.count < 2 || !(*joined = malloc(lines.joined_bytes)))
        return lines.last;
    MHD_get_connection_values(link, MHD_HEADER_KIND, note_line, &(HeaderLines){name, .end = *joined});
    return *joined;
}
