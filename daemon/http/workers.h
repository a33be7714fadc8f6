/* Threads for work that must not hold up HTTP, behind a bounded queue in which clients take turns. */
#pragma once

#include "daemon/http/client.h"

#include <stddef.h>
#include <stdint.h>
#include <sys/queue.h>

typedef struct Workers Workers;

typedef struct Job {
    /* Called once: on a worker, or on any thread if the job is `turned_away`, when it must return at once. */
    void (*run)(void *context, bool turned_away);
    void *context;
    Client client;

    uint64_t round; /* each client has one job in a round */
    TAILQ_ENTRY(Job) in_queue;
} Job;

/* The threads add `niceness` to their own, if the sandbox lets them. NULL if they cannot be started. */
Workers *workers_start(size_t count, size_t queue_length, size_t stack_bytes, int niceness);

/* Keeps a place for one job, which must then be submitted. If the queue is full, it turns away the last job of a client
 * that has more than its share. False if there is none, or the workers are closed. */
bool workers_reserve(Workers *workers, const Client *client);
void workers_submit(Workers *workers, Job *job);

typedef struct WorkerCounts {
    int64_t threads, running, queued;
} WorkerCounts;

WorkerCounts workers_count(Workers *workers);

/* Takes no more jobs, and turns away those that have not begun. */
void workers_close(Workers *workers);

/* Closes the workers, and waits for the jobs that are running. */
void workers_join(Workers *workers);

/* Joins them first. */
void workers_free(Workers *workers);
