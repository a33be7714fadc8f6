/* The command line and the PYMEMD_* variables. */
#pragma once

#include "api/api.h"

/* The status after a mistake in the settings. systemd does not start the daemon again. */
enum { EXIT_USAGE = 2 };

typedef struct Options {
    const char *listen, *store;
    const char *cors_origin;
    const char *client_header; /* "" if clients are known by their own addresses */
    bool access_log;
    bool health_check; /* ask a running daemon, and do not be one */
    int64_t threads, workers, queue;
    int64_t connections, client_connections; /* the second is 0 for no limit */
    int64_t transit_bytes;
    int64_t client_seconds, stop_seconds;
    ApiSettings api;
} Options;

/* A flag wins over its variable. Exits after --help, --version or a mistake. */
Options options_read(int count, char **arguments);
