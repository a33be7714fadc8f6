#include "daemon/http/client.h"

#include <arpa/inet.h>
#include <string.h>

enum { NETWORK_BYTES = 8, IPV4_OFFSET = 12 };

static Client ipv4_client(struct in_addr address)
{
    Client client = {.address.s6_addr = {[IPV4_OFFSET - 2] = 0xFF, 0xFF}};
    memcpy(client.address.s6_addr + IPV4_OFFSET, &address, sizeof address);
    return client;
}

Client client_at(const struct sockaddr_storage *peer)
{
    if (peer->ss_family == AF_INET)
        return ipv4_client(((const struct sockaddr_in *)peer)->sin_addr);
    return (Client){peer->ss_family == AF_INET6 ? ((const struct sockaddr_in6 *)peer)->sin6_addr : in6addr_any};
}

void client_read_header(Client *client, const char *header)
{
    const char *comma = strrchr(header, ','), *entry = comma ? comma + 1 : header;
    entry += strspn(entry, " \t");
    struct in_addr ipv4;
    struct in6_addr ipv6;
    if (inet_pton(AF_INET, entry, &ipv4) == 1)
        *client = ipv4_client(ipv4);
    else if (inet_pton(AF_INET6, entry, &ipv6) == 1)
        client->address = ipv6;
}

bool client_equals(const Client *first, const Client *second)
{
    bool in_network = memcmp(&first->address, &in6addr_any, NETWORK_BYTES) != 0;
    return memcmp(&first->address, &second->address, in_network ? NETWORK_BYTES : sizeof first->address) == 0;
}

const char *client_text(const Client *client, char text[INET6_ADDRSTRLEN])
{
    if (IN6_IS_ADDR_UNSPECIFIED(&client->address))
        return "-";
    if (IN6_IS_ADDR_V4MAPPED(&client->address))
        return inet_ntop(AF_INET, client->address.s6_addr + IPV4_OFFSET, text, INET6_ADDRSTRLEN);
    return inet_ntop(AF_INET6, &client->address, text, INET6_ADDRSTRLEN);
}
