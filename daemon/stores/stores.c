#include "daemon/stores/stores.h"

#include "api/scratch.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { SECONDS_BETWEEN_COMPLAINTS = 10 };

StoreStatus store_failed(const char *cause)
{
    static _Atomic time_t quiet_until;
    time_t now = time(NULL);
    if (now >= quiet_until) {
        quiet_until = now + SECONDS_BETWEEN_COMPLAINTS;
        fprintf(stderr, "pymemd: the session store failed: %s\n", cause);
    }
    return STORE_FAILED;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* systemd's state directory, or else the XDG one. */
static bool find_default_path(char path[PATH_MAX])
{
    const char *folder;
    if ((folder = variable("STATE_DIRECTORY")))
        snprintf(path, PATH_MAX, "%s/sessions.db", folder);
    else if ((folder = variable("XDG_STATE_HOME")))
        snprintf(path, PATH_MAX, "%s/pymemd/sessions.db", folder);
    else if ((folder = variable("HOME")))
        snprintf(path, PATH_MAX, "%s/.local/state/pymemd/sessions.db", folder);
    return folder != NULL;
}

static Store *open_default(bool *is_mistake)
{
    char path[PATH_MAX];
    if (!find_default_path(path)) {
        fputs("pymemd: HOME is not set, so say where sessions go: --store sqlite:PATH or --store memory\n", stderr);
        *is_mistake = true;
        return NULL;
    }
    /* A folder that cannot be made shows when the file is opened. */
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU);
    }
    return sqlite_store_open(path);
}

static const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static Store *open_chosen(const char *choice, bool *is_mistake)
{
    const char *rest;
    if (strcmp(choice, "memory") == 0)
        return sqlite_store_open(NULL);
    if (strcmp(choice, "sqlite") == 0)
        return open_default(is_mistake);
    if ((rest = after_prefix(choice, "sqlite:")) && *rest)
        return sqlite_store_open(rest);
    if ((rest = after_prefix(choice, "redis://")))
        return redis_store_open(rest, is_mistake);
    /* The value is not repeated, since it may hold a password. */
    fputs("pymemd: --store must be memory, sqlite, sqlite:PATH or redis://HOST:PORT\n", stderr);
    *is_mistake = true;
    return NULL;
}

Store *store_open(const char *choice, StoreTotals most, bool *is_mistake)
{
    Store *store = open_chosen(choice, is_mistake);
    if (store)
        store->most = most;
    return store;
}

bool tail_prepare(History *history, int64_t after)
{
    size_t bytes;
    history->tail_length = 0;
    if (history->seq <= after)
        return true;
    return !__builtin_mul_overflow(history->seq - after, sizeof(Chars), &bytes) && bytes <= INT_MAX &&
           (history->tail = scratch_allocate(bytes));
}

bool tail_add(History *history, const void *record, size_t length)
{
    char *copy = record ? scratch_allocate(length) : NULL;
    if (copy)
        history->tail[history->tail_length++] = (Chars){memcpy(copy, record, length), length};
    return copy != NULL;
}

int64_t tail_bytes(const History *history)
{
    int64_t bytes = 0;
    for (size_t index = 0; index < history->tail_length; index++)
        bytes += (int64_t)history->tail[index].length;
    return bytes;
}
