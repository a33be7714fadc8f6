#include "daemon/stores/redis_address.h"

#include <microhttpd.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_PORT = 6379 };

/* Ends the text at `place`, and returns what followed. NULL for NULL. */
static char *cut(char *place)
{
    if (!place)
        return NULL;
    *place = '\0';
    return place + 1;
}

static bool is_number(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0';
}

static void parse_credentials(RedisAddress *address, char *user)
{
    char *password = cut(strchr(user, ':'));
    if (!password) {
        password = user;
    } else if (MHD_http_unescape(user)) {
        address->user = user;
    }
    MHD_http_unescape(password);
    address->password = password;
}

bool redis_address_parse(RedisAddress *address, char *text)
{
    char *host = cut(strrchr(text, '@'));
    if (host)
        parse_credentials(address, text);
    else
        host = text;
    const char *query = cut(strchr(host, '?'));
    address->must_be_durable = !query || strcasecmp(query, "durable=false") != 0;
    if (query && address->must_be_durable && strcasecmp(query, "durable=true") != 0)
        return false;
    const char *database = cut(strchr(host, '/'));
    char *rest = *host == '[' ? cut(strchr(++host, ']')) : host;
    const char *port = rest ? cut(strchr(rest, ':')) : "";
    long number = !port ? DEFAULT_PORT : is_number(port) ? strtol(port, NULL, 10) : 0;
    address->host = host;
    address->port = (int)number;
    address->database = database && *database ? database : NULL;
    return *host && number > 0 && number <= UINT16_MAX && (!address->database || is_number(address->database));
}
