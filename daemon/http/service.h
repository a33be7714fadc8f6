/* What the threads of a running server share. */
#pragma once

#include "daemon/http/connections.h"
#include "daemon/http/transit.h"
#include "daemon/http/workers.h"
#include "daemon/reports/access_log.h"
#include "daemon/reports/metrics.h"

typedef struct Service {
    Api *api;
    const Options *options;
    Connections *connections;
    Workers *workers[LANE_COUNT]; /* none for LANE_HTTP */
    Transit transit;
    Metrics *metrics;
    AccessLog *log; /* NULL if it is off */
    atomic_bool stopping;
    atomic_bool out_of_time; /* for the stop, so work that is running must end */
} Service;
