#include "daemon/reports/access_log.h"

#include "api/reply/problem.h"
#include "api/routes.h"
#include "daemon/clock.h"
#include "daemon/ticker.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1024 * 1024, LINE_BYTES = 400, SHOWN_ID_DIGITS = 6, STALLED_MILLISECONDS = 200 };

#define FLUSH_PERIOD (100 * MILLISECOND)

typedef struct Lines {
    size_t length;
    char text[BUFFER_BYTES];
} Lines;

struct AccessLog {
    pthread_mutex_t lock;
    Lines *filling;     /* under the lock */
    int64_t unreported; /* dropped lines that no line has told of yet; under the lock */
    _Atomic int64_t dropped;

    Ticker writer;
    Lines *draining;
    size_t written; /* of those */
    Lines buffers[2];
};

static int64_t count_lines(const char *text, size_t length)
{
    int64_t count = 0;
    while (length--)
        count += *text++ == '\n';
    return count;
}

/* Whole lines, and no more than a pipe with any room takes at once. False if the reader has stalled. */
static bool write_some(AccessLog *log)
{
    if (poll(&(struct pollfd){STDOUT_FILENO, POLLOUT}, 1, STALLED_MILLISECONDS) <= 0)
        return false;
    const char *text = log->draining->text + log->written;
    size_t length = log->draining->length - log->written;
    if (length > PIPE_BUF)
        for (length = PIPE_BUF; text[length - 1] != '\n';)
            length--;
    ssize_t taken = write(STDOUT_FILENO, text, length);
    if (taken < 0 && (errno == EAGAIN || errno == EINTR))
        return false;
    /* The reader has gone, or the disk is full. */
    if (taken < 0)
        log->dropped += count_lines(text, length);
    log->written += taken < 0 ? length : (size_t)taken;
    return true;
}

static bool drain(AccessLog *log)
{
    while (log->written < log->draining->length)
        if (!write_some(log))
            return false;
    return true;
}

static const char *time_text(char *text, size_t bytes)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(text, bytes, "%FT%T", gmtime_r(&now.tv_sec, &(struct tm){0}));
    snprintf(text + length, bytes - length, ".%03dZ", (int)(now.tv_nsec / 1000000));
    return text;
}

/* The note of a gap comes first in the emptied buffer, and so stands where the gap is. */
static void swap_buffers(AccessLog *log)
{
    Lines *empty = log->draining;
    empty->length = log->written = 0;
    pthread_mutex_lock(&log->lock);
    char time[LINE_BYTES];
    if (log->unreported)
        empty->length = (size_t)snprintf(empty->text, BUFFER_BYTES, "time=%s dropped_lines=%" PRId64 "\n",
                                         time_text(time, sizeof time), log->unreported);
    log->unreported = 0;
    log->draining = log->filling;
    log->filling = empty;
    pthread_mutex_unlock(&log->lock);
}

static void flush(void *context)
{
    AccessLog *log = context;
    if (!drain(log))
        return;
    swap_buffers(log);
    drain(log);
}

AccessLog *access_log_new(void)
{
    AccessLog *log = calloc(1, sizeof *log);
    if (!log)
        return NULL;
    pthread_mutex_init(&log->lock, NULL);
    log->filling = &log->buffers[0];
    log->draining = &log->buffers[1];
    log->writer = (Ticker){flush, log, FLUSH_PERIOD};
    return log;
}

bool access_log_start(AccessLog *log)
{
    return ticker_start(&log->writer);
}

/* Enough to follow a session through the log, and far too little to use it. */
static int shown_id_length(Chars id)
{
    bool is_id = id.length >= 4 * SHOWN_ID_DIGITS && strspn(id.data, "0123456789abcdef") >= SHOWN_ID_DIGITS;
    return is_id ? SHOWN_ID_DIGITS : 0;
}

static size_t format_line(char line[LINE_BYTES], const Summary *summary)
{
    const Response *response = summary->response;
    char time[sizeof "2000-01-01T00:00:00.000Z"], client[INET6_ADDRSTRLEN];
    bool has_body = response->status != STATUS_NOT_MODIFIED && strcmp(summary->method, "HEAD") != 0;
    int id_length = shown_id_length(response->session_id);
    return (size_t)snprintf(
        line, LINE_BYTES,
        "time=%s client=%s method=%s route=%s status=%d received=%zu sent=%zu ms=%d.%03d%s%.*s%s%s%s\n",
        time_text(time, sizeof time), client_text(&summary->client, client), summary->method,
        response->route ? response->route->path : "-", response->status, summary->received,
        has_body ? response->length : 0, (int)(summary->duration / MILLISECOND), (int)(summary->duration % MILLISECOND),
        id_length ? " session=" : "", id_length, id_length ? response->session_id.data : "",
        response->problem_code ? " code=" : "", response->problem_code ? response->problem_code : "",
        summary->delivered ? "" : " cut=true");
}

void access_log_add(AccessLog *log, const Summary *summary)
{
    char line[LINE_BYTES];
    size_t length = format_line(line, summary);
    pthread_mutex_lock(&log->lock);
    Lines *lines = log->filling;
    if (lines->length + LINE_BYTES <= BUFFER_BYTES) {
        memcpy(lines->text + lines->length, line, length);
        lines->length += length;
    } else {
        log->unreported++;
        log->dropped++;
    }
    pthread_mutex_unlock(&log->lock);
}

int64_t access_log_dropped(AccessLog *log)
{
    return log->dropped;
}

void access_log_free(AccessLog *log)
{
    ticker_stop(&log->writer);
    /* The first may leave a note of a gap. */
    flush(log);
    flush(log);
    pthread_mutex_destroy(&log->lock);
    free(log);
}
