/* What the log and the metrics are told of a request that has ended. */
#pragma once

#include "api/api.h"
#include "daemon/http/client.h"

typedef struct Summary {
    Client client;
    const char *method;       /* static */
    const Response *response; /* its status is 0 if the request never arrived whole */
    size_t received;          /* bytes of body */
    int64_t duration;         /* in microseconds, from the end of the request until the reply was ready */
    bool delivered;           /* the whole reply was sent */
} Summary;
