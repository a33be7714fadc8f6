/* Who sent a request, as far as an address tells. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

/* An IPv4 address is held in its IPv6 form. All zeros is unknown, as on a Unix socket. */
typedef struct Client {
    struct in6_addr address;
} Client;

Client client_at(const struct sockaddr_storage *peer);

/* From a header such as X-Forwarded-For, whose last entry is the only one that the proxy wrote itself. Leaves `client`
 * as it is unless that entry is an address. */
void client_read_header(Client *client, const char *header);

/* An IPv6 host can use any address of its /64 network, so those are one client. */
bool client_equals(const Client *first, const Client *second);

/* Returns `text`, or "-" for an unknown client. */
const char *client_text(const Client *client, char text[INET6_ADDRSTRLEN]);
