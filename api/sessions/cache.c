#include "api/sessions/cache.h"

#include "api/reply/problem.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Keys are digests, so their first four digits are their hash. */
enum { BUCKET_DIGITS = 4, BUCKET_COUNT = 1 << (4 * BUCKET_DIGITS) };

LIST_HEAD(Bucket, Session);

struct SessionCache {
    pthread_mutex_t lock;
    pthread_cond_t given_back;
    size_t count, idle_bytes, most_idle_bytes;
    TAILQ_HEAD(, Session) idle; /* longest idle first */
    struct Bucket buckets[BUCKET_COUNT];
};

SessionCache *cache_new(size_t most_idle_bytes)
{
    SessionCache *cache = calloc(1, sizeof *cache);
    if (!cache)
        return NULL;
    cache->most_idle_bytes = most_idle_bytes;
    pthread_mutex_init(&cache->lock, NULL);
    pthread_cond_init(&cache->given_back, NULL);
    TAILQ_INIT(&cache->idle);
    return cache;
}

static struct Bucket *bucket_of(SessionCache *cache, const Digest *key)
{
    char digits[BUCKET_DIGITS + 1] = "";
    memcpy(digits, key->digits, BUCKET_DIGITS);
    return &cache->buckets[strtoul(digits, NULL, 16) % BUCKET_COUNT];
}

static Session *find(SessionCache *cache, const Digest *key)
{
    Session *session;
    LIST_FOREACH(session, bucket_of(cache, key), in_bucket)
    if (digests_equal(&session->key, key))
        return session;
    return NULL;
}

static void start_idling(SessionCache *cache, Session *session)
{
    session->taken = false;
    session->idle_bytes = sizeof *session + (session->machine ? machine_memory_used(session->machine) : 0);
    cache->idle_bytes += session->idle_bytes;
    TAILQ_INSERT_TAIL(&cache->idle, session, by_last_use);
}

static void stop_idling(SessionCache *cache, Session *session)
{
    session->taken = true;
    cache->idle_bytes -= session->idle_bytes;
    TAILQ_REMOVE(&cache->idle, session, by_last_use);
}

static Session *add(SessionCache *cache, const Digest *key)
{
    Session *session = calloc(1, sizeof *session);
    if (!session)
        return NULL;
    session->key = *key;
    LIST_INSERT_HEAD(bucket_of(cache, key), session, in_bucket);
    cache->count++;
    start_idling(cache, session);
    return session;
}

/* Of an idle session. The lock is let go while its heap is freed, which can take milliseconds. */
static void drop(SessionCache *cache, Session *session)
{
    stop_idling(cache, session);
    LIST_REMOVE(session, in_bucket);
    cache->count--;
    pthread_mutex_unlock(&cache->lock);
    session_drop_heap(session);
    free(session);
    pthread_mutex_lock(&cache->lock);
}

void cache_free(SessionCache *cache)
{
    cache_expire(cache, INT64_MAX);
    pthread_cond_destroy(&cache->given_back);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

/* A lane waits only for work that it could have done itself, and an HTTP thread never does. */
static bool may_wait_for(Call *call, const Session *session)
{
    return !call_moves_to(call, session->holder == LANE_HTTP ? LANE_STORE : session->holder);
}

Session *cache_take(SessionCache *cache, Call *call, const Digest *key)
{
    pthread_mutex_lock(&cache->lock);
    /* It is looked up again after each wait, since it may have been dropped. */
    Session *session;
    while ((session = find(cache, key)) && session->taken && may_wait_for(call, session))
        pthread_cond_wait(&cache->given_back, &cache->lock);
    if (call_is_deferred(call))
        session = NULL;
    else if (!session && !(session = add(cache, key)))
        refuse_for_memory(call);
    if (session) {
        stop_idling(cache, session);
        session->holder = call->lane;
    }
    pthread_mutex_unlock(&cache->lock);
    return session;
}

static void shrink_to(SessionCache *cache, size_t idle_bytes)
{
    while (cache->idle_bytes > idle_bytes)
        drop(cache, TAILQ_FIRST(&cache->idle));
}

void cache_give_back(SessionCache *cache, Session *session)
{
    pthread_mutex_lock(&cache->lock);
    start_idling(cache, session);
    pthread_cond_broadcast(&cache->given_back);
    if (!session->machine && !session->has_long_work)
        drop(cache, session);
    shrink_to(cache, cache->most_idle_bytes);
    pthread_mutex_unlock(&cache->lock);
}

void cache_halve(SessionCache *cache)
{
    pthread_mutex_lock(&cache->lock);
    shrink_to(cache, cache->idle_bytes / 2);
    pthread_mutex_unlock(&cache->lock);
}

void cache_forget(SessionCache *cache, const Digest *key)
{
    pthread_mutex_lock(&cache->lock);
    Session *session = find(cache, key);
    if (session && !session->taken)
        drop(cache, session);
    pthread_mutex_unlock(&cache->lock);
}

size_t cache_expire(SessionCache *cache, int64_t now)
{
    pthread_mutex_lock(&cache->lock);
    for (Session *oldest; (oldest = TAILQ_FIRST(&cache->idle)) && oldest->history.expires_at < now;)
        drop(cache, oldest);
    size_t count = cache->count;
    pthread_mutex_unlock(&cache->lock);
    return count;
}
