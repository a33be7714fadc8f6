/* Starts the parts of the server, tells systemd how it is, and stops the parts in order. */
#pragma once

#include "daemon/http/listener.h"
#include "daemon/options.h"

typedef struct Server Server;

/* Prints the address once it is serving. NULL if the threads cannot be started. */
Server *server_start(Api *api, const Options *options, Listeners *listeners);

/* Closes the listeners, finishes the requests in flight, and frees the server. */
void server_stop(Server *server);
