#include "daemon/stores/redis_link.h"

#include "api/scratch.h"
#include "daemon/stores/redis_address.h"
#include "daemon/stores/stores.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IDLE = 16 };

/* Settings can change under an open connection, and clocks drift. */
#define EXAMINATION_PERIOD (5 * SECOND)

#define UNLESS_WAIVED ", or add ?durable=false to --store to accept that"

typedef struct RedisConnection {
    redisContext *context;
    int64_t examined_at;  /* 0 if never */
    int64_t clock_offset; /* the server's time less ours */
} RedisConnection;

struct RedisLink {
    RedisAddress address;
    atomic_bool has_warned;
    pthread_mutex_t lock;
    RedisConnection *idle[MOST_IDLE];
    size_t idle_count;
    char text[];
};

RedisLink *redis_link_new(const char *address, bool *is_mistake)
{
    size_t bytes = strlen(address) + 1;
    RedisLink *link = calloc(1, sizeof *link + bytes);
    if (!link) {
        store_failed("out of memory");
        return NULL;
    }
    pthread_mutex_init(&link->lock, NULL);
    if (redis_address_parse(&link->address, memcpy(link->text, address, bytes)))
        return link;
    fputs("pymemd: --store must have the form redis://" REDIS_ADDRESS_FORM "\n", stderr);
    *is_mistake = true;
    redis_link_free(link);
    return NULL;
}

static void hang_up(RedisConnection *connection)
{
    if (connection)
        redisFree(connection->context);
    free(connection);
}

void redis_link_free(RedisLink *link)
{
    while (link->idle_count)
        hang_up(link->idle[--link->idle_count]);
    pthread_mutex_destroy(&link->lock);
    free(link);
}

static bool fail(Attempt *attempt, const char *cause)
{
    attempt->cause = scratch_format("%s", cause);
    return false;
}

static bool fail_for_time(Attempt *attempt)
{
    return fail(attempt, "Redis did not answer in time");
}

/* To a socket, a limit of zero is none. */
static struct timeval time_left(const Attempt *attempt)
{
    int64_t left = attempt->deadline - clock_now();
    return left > MILLISECOND ? (struct timeval){left / SECOND, left % SECOND} : (struct timeval){0, MILLISECOND};
}

/* NULL with a cause if the connection has failed. The reply may be an error. */
static redisReply *ask(Attempt *attempt, int count, const char **words, const size_t *lengths)
{
    redisContext *context = attempt->connection->context;
    bool is_limited = redisSetTimeout(context, time_left(attempt)) == REDIS_OK;
    redisReply *reply = is_limited ? redisCommandArgv(context, count, words, lengths) : NULL;
    if (!reply && context->err == REDIS_ERR_IO && errno == EAGAIN)
        fail_for_time(attempt);
    else if (!reply)
        fail(attempt, context->errstr);
    return reply;
}

#define ASK(attempt, ...)                                                                                              \
    ask(attempt, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *), (const char *[]){__VA_ARGS__}, NULL)

/* Takes the reply, and gives it back unless it is an error. */
static redisReply *without_error(Attempt *attempt, redisReply *reply)
{
    if (!reply || reply->type != REDIS_REPLY_ERROR)
        return reply;
    fail(attempt, reply->str);
    freeReplyObject(reply);
    return NULL;
}

static bool succeeded(Attempt *attempt, redisReply *reply)
{
    reply = without_error(attempt, reply);
    bool is_good = reply != NULL;
    freeReplyObject(reply);
    return is_good;
}

static bool connect_and_greet(Attempt *attempt)
{
    const RedisAddress *address = &attempt->link->address;
    RedisConnection *connection = attempt->connection = calloc(1, sizeof *connection);
    if (!connection ||
        !(connection->context = redisConnectWithTimeout(address->host, address->port, time_left(attempt))))
        return fail(attempt, "out of memory");
    /* A firewall forgets a silent connection, and tells neither end. */
    if (connection->context->err || redisEnableKeepAlive(connection->context) != REDIS_OK)
        return fail(attempt, connection->context->errstr);
    if (address->password && !succeeded(attempt, address->user ? ASK(attempt, "AUTH", address->user, address->password)
                                                               : ASK(attempt, "AUTH", address->password)))
        return false;
    return !address->database || succeeded(attempt, ASK(attempt, "SELECT", address->database));
}

/* Our keys have no TTL, so the volatile- policies spare them. */
static const char *fault_in(const char *information)
{
    if (strstr(information, "\naof_enabled:0"))
        return "has 'appendonly no', and would lose sessions in a crash. Set 'appendonly yes'" UNLESS_WAIVED;
    if (strstr(information, "\nmaxmemory_policy:allkeys"))
        return "has a maxmemory-policy that evicts sessions. Set 'maxmemory-policy noeviction'" UNLESS_WAIVED;
    return NULL;
}

/* Hosted servers that withhold CONFIG mostly still answer INFO. */
static bool check_settings(Attempt *attempt)
{
    redisReply *reply = ASK(attempt, "INFO");
    if (!reply)
        return false;
    const char *information = reply->type == REDIS_REPLY_STRING ? reply->str : "";
    attempt->fault = fault_in(information);
    bool shows_both = strstr(information, "\naof_enabled:") && strstr(information, "\nmaxmemory_policy:");
    freeReplyObject(reply);
    if (attempt->fault)
        return fail(attempt, scratch_format("Redis %s.", attempt->fault));
    if (!shows_both && !atomic_exchange(&attempt->link->has_warned, true))
        fputs("pymemd: Redis hides its settings, so make sure yourself that it has 'appendonly yes' and a "
              "maxmemory-policy that does not start with allkeys.\n",
              stderr);
    return true;
}

/* As the scripts read it. The time that the reply takes counts as the server's lag.
 */
static bool read_clock(Attempt *attempt)
{
    const char *script = "local time = redis.pcall('TIME') return time[1] and time[1] * 1000000 + time[2] or 0";
    redisReply *reply = without_error(attempt, ASK(attempt, "EVAL", script, "0"));
    if (!reply)
        return false;
    attempt->connection->examined_at = clock_now();
    attempt->connection->clock_offset = reply->integer - attempt->connection->examined_at;
    freeReplyObject(reply);
    return true;
}

/* The clock comes first: a server that is loading, or wants a password, says so there, and is not hiding anything. */
static bool examine(Attempt *attempt)
{
    int64_t last = attempt->connection->examined_at;
    if (last && clock_now() - last < EXAMINATION_PERIOD)
        return true;
    return read_clock(attempt) && (!attempt->link->address.must_be_durable || check_settings(attempt));
}

static RedisConnection *take_idle(RedisLink *link)
{
    pthread_mutex_lock(&link->lock);
    RedisConnection *connection = link->idle_count ? link->idle[--link->idle_count] : NULL;
    pthread_mutex_unlock(&link->lock);
    return connection;
}

/* An idle connection has something to read only if the server has closed it. */
static bool take_connection(Attempt *attempt)
{
    for (; (attempt->connection = take_idle(attempt->link)); hang_up(attempt->connection))
        if (poll(&(struct pollfd){attempt->connection->context->fd, POLLIN}, 1, 0) == 0)
            return true;
    return connect_and_greet(attempt);
}

static bool keep_idle(RedisLink *link, RedisConnection *connection)
{
    pthread_mutex_lock(&link->lock);
    bool has_room = link->idle_count < MOST_IDLE;
    if (has_room)
        link->idle[link->idle_count++] = connection;
    pthread_mutex_unlock(&link->lock);
    return has_room;
}

bool attempt_begin(Attempt *attempt)
{
    if (clock_now() >= attempt->deadline)
        return fail_for_time(attempt);
    if (!take_connection(attempt) || !examine(attempt)) {
        hang_up(attempt->connection);
        return false;
    }
    attempt->server_deadline = attempt->deadline + attempt->connection->clock_offset;
    return true;
}

redisReply *attempt_send(Attempt *attempt, int count, const char **words, const size_t *lengths)
{
    redisReply *reply = ask(attempt, count, words, lengths);
    attempt->is_unanswered = !reply;
    reply = without_error(attempt, reply);
    /* After an error the name is looked up again, in case another server has taken over. */
    if (!reply || !keep_idle(attempt->link, attempt->connection))
        hang_up(attempt->connection);
    return reply;
}
