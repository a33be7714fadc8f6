/* Connections to one Redis or Valkey server. They are made when needed, so an outage mends itself. */
#pragma once

#include <hiredis/hiredis.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct RedisLink RedisLink;

/* NULL after printing why, with `is_mistake` set if the address is malformed. */
RedisLink *redis_link_new(const char *address, bool *is_mistake);
void redis_link_free(RedisLink *link);

/* One try at a command, on one connection. The caller sets the first two fields. */
typedef struct Attempt {
    RedisLink *link;
    int64_t deadline;

    struct RedisConnection *connection;
    int64_t server_deadline; /* by the server's clock, in microseconds; it errs on the early side */
    const char *fault;       /* static: the server's setting that would lose sessions, as what follows "Redis" */
    const char *cause;       /* of any failure, in scratch memory */
    bool is_unanswered;      /* the command was sent, and no reply came */
} Attempt;

/* Finds a connection to a server whose settings are fit. False with a `cause`. */
bool attempt_begin(Attempt *attempt);

/* Once, after attempt_begin has succeeded. NULL with a `cause`; otherwise a reply that is no error, to be freed. */
redisReply *attempt_send(Attempt *attempt, int count, const char **words, const size_t *lengths);
