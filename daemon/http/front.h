/* The HTTP threads, and the thread that accepts connections for them. Each HTTP thread is a libmicrohttpd daemon of its
 * own: the library's pool gives a burst of connections to one thread, and offers no way to reach a chosen one. */
#pragma once

#include "daemon/http/listener.h"
#include "daemon/http/service.h"

typedef struct Front Front;

/* NULL if the threads cannot be started. */
Front *front_start(Service *service, const Listeners *listeners);

/* Whether connections are being accepted, and every HTTP thread answers a request that is sent to it now. */
bool front_is_alive(Front *front);

void front_stop_accepting(Front *front);

/* Drops every connection. libmicrohttpd aborts if one of them is waiting for a worker. */
void front_free(Front *front);
