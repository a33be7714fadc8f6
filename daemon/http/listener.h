/* The listening sockets: those that systemd passed, or else one for --listen. */
#pragma once

#include <stdbool.h>

enum { MOST_LISTENERS = 16 };

typedef struct Listeners {
    int sockets[MOST_LISTENERS]; /* none of them blocks */
    int count;
} Listeners;

/* False after printing why not. */
bool listeners_open(Listeners *listeners, const char *address);

/* Prints the URL that each socket really has. */
void listeners_announce(const Listeners *listeners, const char *base_path);

/* A socket from systemd goes on queueing connections, for the next daemon. Closing twice is harmless. */
void listeners_close(Listeners *listeners);
