#include "daemon/http/address.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* getaddrinfo would take 70000 as 4464. */
static bool is_port(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0' && strtoul(text, NULL, 10) <= UINT16_MAX;
}

const char *address_parse(Address *address, const char *text)
{
    const char *colon = strrchr(text, ':');
    if (!colon || !is_port(colon + 1))
        return "expected HOST:PORT, such as 127.0.0.1:8080, or :8080 for all addresses";
    int brackets = text[0] == '[' && colon[-1] == ']';
    char *host = address->host;
    snprintf(host, sizeof address->host, "%.*s", (int)(colon - text) - 2 * brackets, text + brackets);
    address->port = colon + 1;
    address->is_everywhere = !*host || strcmp(host, "*") == 0 || strcmp(host, "::") == 0;
    return NULL;
}

/* With no host, getaddrinfo gives the wildcard addresses to a listener, and loopback to a client. */
const char *address_resolve(const Address *address, bool to_listen, struct addrinfo **places)
{
    bool is_all_ipv4 = strcmp(address->host, "0.0.0.0") == 0;
    struct addrinfo wanted = {
        .ai_flags = AI_NUMERICSERV | (to_listen ? AI_PASSIVE : 0),
        .ai_family = is_all_ipv4 ? AF_INET : AF_UNSPEC,
        .ai_socktype = SOCK_STREAM,
    };
    const char *host = address->is_everywhere || is_all_ipv4 ? NULL : address->host;
    int error = getaddrinfo(host, address->port, &wanted, places);
    return error ? gai_strerror(error) : NULL;
}
