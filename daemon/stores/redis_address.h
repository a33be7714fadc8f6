/* What follows redis:// in --store. */
#pragma once

#include <stdbool.h>

#define REDIS_ADDRESS_FORM "[[USER]:PASSWORD@]HOST[:PORT][/DATABASE][?durable=false]"

typedef struct RedisAddress {
    const char *user, *password, *host, *database; /* all but the host may be NULL */
    int port;
    bool must_be_durable;
} RedisAddress;

/* Cuts up `text`, into which the address then points. False if it has another form. */
bool redis_address_parse(RedisAddress *address, char *text);
