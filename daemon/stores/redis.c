/* Sessions in Redis or Valkey, for several daemons. Each operation is one script, which the server runs atomically. */
#include "api/scratch.h"
#include "daemon/stores/redis_link.h"
#include "daemon/stores/stores.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Raise it only together with a migration: every release opens what an earlier one stored. */
#define FORMAT 1

#define TOO_LATE "Redis did not take a write in time"

/* How many of its last writes a session remembers, by their tokens. */
#define REMEMBERED_WRITES 8

/* A script's arguments start with a session's key and a deadline. Its reply is a list that starts with a StoreStatus.
 */
// clang-format off
#define PRELUDE \
    "local DONE, NOT_FOUND, CONFLICT, TOO_MANY_SESSIONS, TOO_MANY_BYTES = 0, 1, 2, 3, 4\n" \
    "local call, key, format = redis.call, ARGV[1], '" DIGITS_OF(FORMAT) "'\n" \
    "local session, expiry, totals = 'pymemd:session:' .. key, 'pymemd:expiry', 'pymemd:store'\n" \
    "if (call('HGET', totals, 'format') or format) ~= format then\n" \
    "  return redis.error_reply('a later release of pymemd has written to this database') end\n" \
    "local function total_bytes() return tonumber(call('HGET', totals, 'bytes') or 0) end\n"

/* A write that was held up on its way must not happen after its request has been refused. Some users are
 * not allowed TIME, and go without. */
#define IN_TIME \
    "local time = redis.pcall('TIME')\n" \
    "if time[1] and time[1] * 1000000 + time[2] > tonumber(ARGV[2]) then\n" \
    "  return redis.error_reply('" TOO_LATE "') end\n"

#define FORGET \
    "local function forget(key)\n" \
    "  local session = 'pymemd:session:' .. key\n" \
    "  local bytes = tonumber(call('HGET', session, 'bytes') or 0)\n" \
    "  call('ZREM', expiry, key)\n" \
    "  if bytes > 0 then call('HINCRBY', totals, 'bytes', -bytes) end\n" \
    "  return call('UNLINK', session)\n" \
    "end\n"

/* With no old head it creates the session. A server that is out of memory refuses the first write, or none. Sent again
 * with the same token, it tells whether it has happened: the head would not, since two clients can send one input. */
static const char write_script[] = PRELUDE IN_TIME
    "local token, old_head, python, head, expires_at, seq, bytes, most_sessions, most_bytes = unpack(ARGV, 3, 11)\n"
    "local tokens = call('HGET', session, 'tokens') or ''\n"
    "if tokens:find(token, 1, true) then return {DONE} end\n"
    "if old_head == '' then\n"
    "  if call('ZCARD', expiry) >= tonumber(most_sessions) then return {TOO_MANY_SESSIONS} end\n"
    "else\n"
    "  local stored_head = call('HGET', session, 'head')\n"
    "  if not stored_head then return {NOT_FOUND} end\n"
    "  if stored_head ~= old_head then return {CONFLICT, call('HGET', session, 'seq') - seq} end\n"
    "end\n"
    "if bytes ~= '0' and total_bytes() + bytes > tonumber(most_bytes) then return {TOO_MANY_BYTES} end\n"
    "tokens = (token .. tokens):sub(1, #token * " DIGITS_OF(REMEMBERED_WRITES) ")\n"
    "call('HSET', session, 'python', python, 'head', head, 'expires_at', expires_at, 'seq', seq, 'tokens', tokens)\n"
    "for index = 12, #ARGV do call('HSET', session, seq - #ARGV + index, ARGV[index]) end\n"
    "call('HINCRBY', session, 'bytes', bytes)\n"
    "call('HINCRBY', totals, 'bytes', bytes)\n"
    "call('HSETNX', totals, 'format', format)\n"
    "call('ZADD', expiry, expires_at, key)\n"
    "return {DONE}";

static const char read_script[] = PRELUDE
    "local python, head, expires_at, seq = unpack(call('HMGET', session, 'python', 'head', 'expires_at', 'seq'))\n"
    "if not python then return {NOT_FOUND} end\n"
    "local reply = {DONE, python, head, tonumber(expires_at), tonumber(seq)}\n"
    "for number = ARGV[3] + 1, tonumber(seq) do reply[#reply + 1] = call('HGET', session, number) or '' end\n"
    "return reply";

static const char remove_script[] = PRELUDE IN_TIME FORGET
    "return {forget(key) == 1 and DONE or NOT_FOUND}";

static const char expire_script[] = PRELUDE FORGET
    "local expired = call('ZRANGEBYSCORE', expiry, '-inf', '(' .. ARGV[3], 'LIMIT', 0, " DIGITS_OF(EXPIRY_BATCH) ")\n"
    "for _, each in ipairs(expired) do forget(each) end\n"
    "return {DONE, call('ZCARD', expiry), total_bytes()}";
// clang-format on

_Static_assert(STORE_NOT_FOUND == 1 && STORE_CONFLICT == 2 && STORE_TOO_MANY_BYTES == 4, "the scripts use the numbers");

/* Where things are in the replies. */
enum { READ_PYTHON = 1, READ_HEAD, READ_EXPIRES_AT, READ_SEQ, READ_TAIL };
enum { EXPIRE_SESSIONS = 1, EXPIRE_BYTES };
enum { CONFLICT_LATER_WRITES = 1 };

enum { DEADLINE_WORD = 4, TOKEN_DIGITS = 16 };
#define PAUSE_BETWEEN_TRIES (50 * MILLISECOND)

typedef struct RedisStore {
    Store store;
    RedisLink *link;
    atomic_bool has_stalled;
} RedisStore;

/* Its words are in scratch memory. */
typedef struct Command {
    const char **words;
    size_t *lengths;
    int count;
} Command;

static void add_chars(Command *command, Chars word)
{
    if (!command->words || !command->lengths)
        return;
    command->words[command->count] = word.data;
    command->lengths[command->count++] = word.length;
}

static void add_text(Command *command, const char *word)
{
    add_chars(command, (Chars){word, strlen(word)});
}

static void add_number(Command *command, int64_t number)
{
    add_text(command, scratch_format("%" PRId64, number));
}

static Command command_for(const char *script, const char *key, size_t records)
{
    enum { MOST_OTHER_WORDS = 14 };
    size_t count = records + MOST_OTHER_WORDS;
    Command command = {scratch_allocate(count * sizeof(char *)), scratch_allocate(count * sizeof(size_t))};
    add_text(&command, "EVAL");
    add_text(&command, script);
    add_text(&command, "0");
    add_text(&command, key);
    add_text(&command, ""); /* the deadline, which each attempt fills in */
    return command;
}

/* A field of a reply means nothing unless the reply has the type that goes with it. */
static bool has_part(const redisReply *reply, size_t index, int type)
{
    return reply->type == REDIS_REPLY_ARRAY && index < reply->elements && reply->element[index]->type == type;
}

static redisReply *try_once(Attempt *attempt, const Command *command)
{
    if (!attempt_begin(attempt))
        return NULL;
    char deadline[sizeof "-9223372036854775808"];
    command->lengths[DEADLINE_WORD] = (size_t)snprintf(deadline, sizeof deadline, "%" PRId64, attempt->server_deadline);
    command->words[DEADLINE_WORD] = deadline;
    redisReply *reply = attempt_send(attempt, command->count, command->words, command->lengths);
    command->words[DEADLINE_WORD] = NULL;
    return reply;
}

static StoreStatus status_of(const redisReply *reply)
{
    return has_part(reply, 0, REDIS_REPLY_INTEGER) ? (StoreStatus)reply->element[0]->integer
                                                   : store_failed("its reply could not be read");
}

/* A socket's time limit can end a tick early. */
static StoreStatus give_up(RedisStore *self, StoreVisit *visit, const Attempt *attempt)
{
    if (clock_now() + PAUSE_BETWEEN_TRIES >= attempt->deadline)
        self->has_stalled = true;
    visit->fault = attempt->fault;
    return store_failed(attempt->cause);
}

/* Takes what a reply holds beside its status. False if that cannot be done. */
typedef bool Reader(const redisReply *reply, void *result);

static StoreStatus send_read(Store *store, StoreVisit *visit, const Command *command, Reader *read, void *result)
{
    RedisStore *self = (RedisStore *)store;
    if (scratch_failed())
        return STORE_FAILED;
    Attempt attempt = {self->link, store_deadline(visit, self->has_stalled)};
    redisReply *reply = try_once(&attempt, command);
    if (!reply)
        return give_up(self, visit, &attempt);
    self->has_stalled = false;
    StoreStatus status = status_of(reply);
    if (status == STORE_DONE && !read(reply, result))
        status = scratch_failed() ? STORE_FAILED : store_failed("its reply could not be read");
    freeReplyObject(reply);
    return status;
}

/* What the reply to a repeated write says of them all. The first may be too long ago to be remembered, and a session
 * that is to be removed and is gone probably has that one to thank. */
static StoreStatus status_after_loss(const redisReply *reply, const Command *command)
{
    StoreStatus status = status_of(reply);
    if (status == STORE_CONFLICT && has_part(reply, CONFLICT_LATER_WRITES, REDIS_REPLY_INTEGER) &&
        reply->element[CONFLICT_LATER_WRITES]->integer >= REMEMBERED_WRITES)
        return STORE_IN_DOUBT;
    return status == STORE_NOT_FOUND && command->words[1] == remove_script ? STORE_DONE : status;
}

/* A write whose reply is lost is sent again, which does it at most once. The first try leaves half the time for that.
 */
static StoreStatus send_write(Store *store, StoreVisit *visit, const Command *command)
{
    RedisStore *self = (RedisStore *)store;
    if (scratch_failed())
        return STORE_FAILED;
    int64_t deadline = store_deadline(visit, self->has_stalled);
    Attempt attempt = {self->link, deadline - (deadline - clock_now()) / 2};
    bool was_lost = false;
    for (;;) {
        redisReply *reply = try_once(&attempt, command);
        if (reply) {
            self->has_stalled = false;
            StoreStatus status = was_lost ? status_after_loss(reply, command) : status_of(reply);
            freeReplyObject(reply);
            return status;
        }
        was_lost |= attempt.is_unanswered;
        bool was_slow = clock_now() + PAUSE_BETWEEN_TRIES >= attempt.deadline || strstr(attempt.cause, TOO_LATE);
        if (!(was_lost || was_slow) || clock_now() + PAUSE_BETWEEN_TRIES >= deadline)
            break;
        clock_sleep(PAUSE_BETWEEN_TRIES);
        attempt = (Attempt){self->link, deadline};
    }
    give_up(self, visit, &attempt);
    return was_lost ? STORE_IN_DOUBT : STORE_FAILED;
}

static StoreStatus write_history(Store *store, StoreVisit *visit, const History *history, const Digest *old_head)
{
    Digest token;
    if (!digest_random(&token))
        return store_failed("the host has no randomness");
    Command command = command_for(write_script, history->key.digits, history->tail_length);
    add_chars(&command, (Chars){token.digits, TOKEN_DIGITS});
    add_text(&command, old_head->digits);
    add_text(&command, history->python);
    add_text(&command, history->head.digits);
    add_number(&command, history->expires_at);
    add_number(&command, history->seq);
    add_number(&command, tail_bytes(history));
    add_number(&command, store->most.sessions);
    add_number(&command, store->most.bytes);
    for (size_t index = 0; index < history->tail_length; index++)
        add_chars(&command, history->tail[index]);
    return send_write(store, visit, &command);
}

static StoreStatus create_history(Store *store, StoreVisit *visit, const History *history)
{
    return write_history(store, visit, history, &(Digest){""});
}

static bool take_history(const redisReply *reply, void *result)
{
    History *history = result;
    redisReply *const *parts = reply->element;
    if (!has_part(reply, READ_PYTHON, REDIS_REPLY_STRING) || !has_part(reply, READ_HEAD, REDIS_REPLY_STRING) ||
        !has_part(reply, READ_EXPIRES_AT, REDIS_REPLY_INTEGER) || !has_part(reply, READ_SEQ, REDIS_REPLY_INTEGER) ||
        !digest_parse((Chars){parts[READ_HEAD]->str, parts[READ_HEAD]->len}, &history->head))
        return false;
    snprintf(history->python, sizeof history->python, "%s", parts[READ_PYTHON]->str);
    history->expires_at = parts[READ_EXPIRES_AT]->integer;
    history->seq = parts[READ_SEQ]->integer;
    bool copied = tail_prepare(history, history->seq - (int64_t)(reply->elements - READ_TAIL));
    for (size_t index = READ_TAIL; copied && index < reply->elements; index++)
        copied = has_part(reply, index, REDIS_REPLY_STRING) && tail_add(history, parts[index]->str, parts[index]->len);
    return copied;
}

static StoreStatus read_history(Store *store, StoreVisit *visit, History *history, int64_t after)
{
    Command command = command_for(read_script, history->key.digits, 0);
    add_number(&command, after);
    return send_read(store, visit, &command, take_history, history);
}

static StoreStatus remove_history(Store *store, StoreVisit *visit, const Digest *key)
{
    Command command = command_for(remove_script, key->digits, 0);
    return send_write(store, visit, &command);
}

static bool take_totals(const redisReply *reply, void *result)
{
    if (!has_part(reply, EXPIRE_SESSIONS, REDIS_REPLY_INTEGER) || !has_part(reply, EXPIRE_BYTES, REDIS_REPLY_INTEGER))
        return false;
    *(StoreTotals *)result =
        (StoreTotals){reply->element[EXPIRE_SESSIONS]->integer, reply->element[EXPIRE_BYTES]->integer};
    return true;
}

static StoreStatus expire_histories(Store *store, int64_t now, StoreTotals *totals)
{
    Command command = command_for(expire_script, "", 0);
    add_number(&command, now);
    return send_read(store, &(StoreVisit){0}, &command, take_totals, totals);
}

static void close_store(Store *store)
{
    redis_link_free(((RedisStore *)store)->link);
    free(store);
}

/* A daemon may start before its Redis, so one that does not answer is given the benefit of the doubt. */
static bool is_unfit(RedisLink *link)
{
    Attempt attempt = {link, clock_now() + STORE_PATIENCE};
    if (attempt_begin(&attempt))
        freeReplyObject(attempt_send(&attempt, 1, &(const char *){"PING"}, NULL));
    if (attempt.fault)
        fprintf(stderr, "pymemd: %s\n", attempt.cause);
    scratch_reset();
    return attempt.fault;
}

Store *redis_store_open(const char *address, bool *is_mistake)
{
    RedisLink *link = redis_link_new(address, is_mistake);
    if (!link)
        return NULL;
    if (is_unfit(link)) {
        *is_mistake = true;
        redis_link_free(link);
        return NULL;
    }
    RedisStore *self = malloc(sizeof *self);
    if (!self) {
        store_failed("out of memory");
        redis_link_free(link);
        return NULL;
    }
    *self = (RedisStore){{.waits = true,
                          .create = create_history,
                          .read = read_history,
                          .append = write_history,
                          .remove = remove_history,
                          .expire = expire_histories,
                          .close = close_store},
                         link};
    return &self->store;
}
