/* Counts for Prometheus. Every label's values come from a table of the daemon's, never from a request. */
#pragma once

#include "daemon/reports/summary.h"

#include <stdio.h>

typedef struct Metrics Metrics;

/* Freed with free. NULL if the host is out of memory. */
Metrics *metrics_new(void);

void metrics_count_request(Metrics *metrics, const Summary *summary);
void metrics_count_refusal(Metrics *metrics, Refusal refusal);

/* A MetricsWriter, whose context is a Service. */
void metrics_write(void *context, FILE *out);
