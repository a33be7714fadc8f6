/* pymemd: serves the API until SIGTERM or SIGINT. */
#include "daemon/http/listener.h"
#include "daemon/http/probe.h"
#include "daemon/http/server.h"
#include "daemon/options.h"
#include "daemon/stores/stores.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

/* Left to itself, glibc lets each thread keep up to 64 MiB that it has freed, which no limit of ours would count. */
static void return_freed_memory(void)
{
#ifdef M_MMAP_THRESHOLD
    enum { KEPT_BYTES = 2 * 1024 * 1024 };
    mallopt(M_MMAP_THRESHOLD, KEPT_BYTES);
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
#endif
}

static bool serve(Api *api, const Options *options, Listeners *listeners)
{
    /* Blocked before any thread starts, so that only the wait below sees them. */
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);

    Server *server = server_start(api, options, listeners);
    if (!server) {
        fputs("pymemd: cannot start its threads\n", stderr);
        return false;
    }
    do
        api_tidy(api);
    while (sigtimedwait(&stop_signals, NULL, &(struct timespec){.tv_sec = 1}) < 0);
    server_stop(server);
    return true;
}

int main(int count, char **arguments)
{
    Options options = options_read(count, arguments);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is only a full store */
    if (options.health_check)
        return probe_health(&options) ? EXIT_SUCCESS : EXIT_FAILURE;

    return_freed_memory();
    bool is_mistake = false;
    Store *store = store_open(options.store, (StoreTotals){options.api.sessions, options.api.store_bytes}, &is_mistake);
    if (!store)
        return is_mistake ? EXIT_USAGE : EXIT_FAILURE;
    Problem problem;
    Api *api = api_new(&options.api, store, &problem);
    if (!api) {
        fprintf(stderr, "pymemd: %s\n", problem.detail);
        store->close(store);
        return problem.code == PROBLEM_HOST_MEMORY ? EXIT_FAILURE : EXIT_USAGE;
    }
    Listeners listeners;
    bool served = listeners_open(&listeners, options.listen) && serve(api, &options, &listeners);
    listeners_close(&listeners);
    api_free(api);
    store->close(store);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
