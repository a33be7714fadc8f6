/* A line for each request, on stdout. A thread of its own writes them, so a reader that stalls never holds up a
 * request: once the buffer is full, lines are dropped and counted. No line holds text that a client chose. */
#pragma once

#include "daemon/reports/summary.h"

typedef struct AccessLog AccessLog;

/* Lines are kept until access_log_start. NULL if the host is out of memory. */
AccessLog *access_log_new(void);
bool access_log_start(AccessLog *log);

void access_log_add(AccessLog *log, const Summary *summary);
int64_t access_log_dropped(AccessLog *log);

/* Writes what is left, unless the reader has stalled. */
void access_log_free(AccessLog *log);
