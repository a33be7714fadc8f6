#include "daemon/http/workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    TAILQ_HEAD(Queue, Job) queue; /* by round, and then by arrival */
    uint64_t round;               /* of the job that began last */
    size_t places, places_taken;  /* by jobs that are reserved, queued or running */
    size_t running;
    bool closed;
    int niceness;
    size_t count, joined;
    pthread_t threads[];
};

/* With the lock held. NULL once the workers are closed and no job is left. */
static Job *next_job(Workers *workers)
{
    while (TAILQ_EMPTY(&workers->queue)) {
        if (workers->closed && workers->places_taken == 0)
            return NULL;
        pthread_cond_wait(&workers->changed, &workers->lock);
    }
    Job *job = TAILQ_FIRST(&workers->queue);
    TAILQ_REMOVE(&workers->queue, job, in_queue);
    workers->round = job->round;
    return job;
}

static void *work(void *context)
{
    Workers *workers = context;
    /* On Linux each thread has its own. */
    if (workers->niceness)
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + workers->niceness);
    pthread_mutex_lock(&workers->lock);
    for (Job *job; (job = next_job(workers)); workers->places_taken--) {
        bool closed = workers->closed;
        workers->running++;
        pthread_mutex_unlock(&workers->lock);
        job->run(job->context, closed);
        pthread_mutex_lock(&workers->lock);
        workers->running--;
    }
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

Workers *workers_start(size_t count, size_t queue_length, size_t stack_bytes, int niceness)
{
    Workers *workers = calloc(1, sizeof *workers + count * sizeof(pthread_t));
    if (!workers)
        return NULL;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    TAILQ_INIT(&workers->queue);
    workers->places = count + queue_length;
    workers->niceness = niceness;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    while (workers->count < count && pthread_create(&workers->threads[workers->count], &attributes, work, workers) == 0)
        workers->count++;
    pthread_attr_destroy(&attributes);
    if (workers->count == count)
        return workers;
    workers_free(workers);
    return NULL;
}

/* The round after that of the client's last job in the queue, or else the present one. */
static uint64_t round_for(Workers *workers, const Client *client)
{
    for (Job *job = TAILQ_LAST(&workers->queue, Queue); job; job = TAILQ_PREV(job, Queue, in_queue))
        if (client_equals(&job->client, client))
            return job->round + 1;
    return workers->round;
}

/* Takes the last job out of the queue, if a job of `client` would come before it. */
static Job *displace(Workers *workers, const Client *client)
{
    Job *last = TAILQ_LAST(&workers->queue, Queue);
    if (!last || last->round <= round_for(workers, client))
        return NULL;
    TAILQ_REMOVE(&workers->queue, last, in_queue);
    return last;
}

bool workers_reserve(Workers *workers, const Client *client)
{
    pthread_mutex_lock(&workers->lock);
    bool has_room = !workers->closed && workers->places_taken < workers->places;
    workers->places_taken += has_room;
    Job *displaced = has_room || workers->closed ? NULL : displace(workers, client);
    pthread_mutex_unlock(&workers->lock);
    if (displaced)
        displaced->run(displaced->context, true);
    return has_room || displaced;
}

void workers_submit(Workers *workers, Job *job)
{
    pthread_mutex_lock(&workers->lock);
    job->round = round_for(workers, &job->client);
    Job *before = TAILQ_LAST(&workers->queue, Queue);
    while (before && before->round > job->round)
        before = TAILQ_PREV(before, Queue, in_queue);
    if (before)
        TAILQ_INSERT_AFTER(&workers->queue, before, job, in_queue);
    else
        TAILQ_INSERT_HEAD(&workers->queue, job, in_queue);
    pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}

WorkerCounts workers_count(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    WorkerCounts counts = {(int64_t)workers->count, (int64_t)workers->running,
                           (int64_t)(workers->places_taken - workers->running)};
    pthread_mutex_unlock(&workers->lock);
    return counts;
}

void workers_close(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    workers->closed = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}

void workers_join(Workers *workers)
{
    workers_close(workers);
    while (workers->joined < workers->count)
        pthread_join(workers->threads[workers->joined++], NULL);
}

void workers_free(Workers *workers)
{
    workers_join(workers);
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
