/* The daemon as its own client. */
#pragma once

#include "daemon/options.h"

/* Sends "METHOD TARGET" on a connected socket. Returns the status of the reply, or 0 if none came in time. */
int probe_ask(int socket, const char *method, const char *target);

/* --health-check: whether the daemon that has these options answers /healthz. False after printing why not. */
bool probe_health(const Options *options);
