/* The value of --listen: HOST:PORT, [HOST]:PORT for IPv6, or :PORT for all of the host's addresses. */
#pragma once

#include <netdb.h>
#include <stdbool.h>

typedef struct Address {
    char host[NI_MAXHOST];
    const char *port;
    bool is_everywhere; /* written as :PORT, *:PORT or [::]:PORT */
} Address;

/* These return NULL, or else the reason why they failed. */
const char *address_parse(Address *address, const char *text);

/* With `to_listen`, the places to bind. Without, those at which that daemon is found from this host. The
 * caller frees them with freeaddrinfo. */
const char *address_resolve(const Address *address, bool to_listen, struct addrinfo **places);
