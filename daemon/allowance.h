/* How much of the host a container, a systemd unit or taskset allows this process. */
#pragma once

#include <stdint.h>

/* The lowest limit on its control group or on one above it, in bytes. INT64_MAX if there is none. */
int64_t allowed_memory(void);

/* Those that it may run on, or as many as its control groups' quota fills, rounded up, if that is fewer. */
int64_t allowed_processors(void);
