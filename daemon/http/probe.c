#include "daemon/http/probe.h"

#include "daemon/http/address.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 4, HEALTHY = 200, REPLY_BYTES = 2048 };

/* The limit on sending holds for connect too. */
static void limit_waiting(int socket)
{
    const struct timeval patience = {PATIENCE_SECONDS};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
}

int probe_ask(int socket, const char *method, const char *target)
{
    limit_waiting(socket);
    char reply[REPLY_BYTES] = "";
    dprintf(socket, "%s %s HTTP/1.0\r\n\r\n", method, target);
    recv(socket, reply, sizeof reply - 1, MSG_WAITALL);
    return strncmp(reply, "HTTP/1.", strlen("HTTP/1.")) == 0 ? (int)strtol(reply + strlen("HTTP/1.1"), NULL, 10) : 0;
}

/* -1 with errno. */
static int connect_to_first(const struct addrinfo *places)
{
    for (; places; places = places->ai_next) {
        int link = socket(places->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        if (link < 0)
            continue;
        limit_waiting(link);
        if (connect(link, places->ai_addr, places->ai_addrlen) == 0)
            return link;
        close(link);
    }
    return -1;
}

static bool fail(const Options *options, const char *reason)
{
    fprintf(stderr, "pymemd: %s%s/healthz: %s\n", options->listen, options->api.base_path, reason);
    return false;
}

bool probe_health(const Options *options)
{
    Address address;
    struct addrinfo *places;
    const char *mistake = address_parse(&address, options->listen);
    if (mistake || (mistake = address_resolve(&address, false, &places)))
        return fail(options, mistake);
    int link = connect_to_first(places), reason = errno;
    freeaddrinfo(places);
    if (link < 0)
        return fail(options, strerror(reason));

    char text[LONGEST_BASE_PATH + sizeof "/healthz"];
    snprintf(text, sizeof text, "%s/healthz", options->api.base_path);
    int status = probe_ask(link, "GET", text);
    close(link);
    snprintf(text, sizeof text, "the status is %d", status);
    return status == HEALTHY || fail(options, status ? text : "there is no answer");
}
