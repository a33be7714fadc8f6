/* The memory of all bodies in transit: those of requests until they are answered, and of replies until they are read.
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Transit {
    int64_t limit;
    _Atomic int64_t small, large; /* bytes that are held; small bodies have a quarter of the limit to themselves */
} Transit;

/* Sets what one holder has, which is `*share`, to `bytes`. False, with nothing changed, if there is no room. A holder
 * that is alone always has room. */
bool transit_hold(Transit *transit, size_t *share, size_t bytes);

void transit_release(Transit *transit, size_t *share);

/* A request's body, as it arrives. All zeros is an empty one. */
typedef struct Upload {
    char *data;
    size_t received, capacity;
    bool discarded; /* it had no room, and is only counted from then on */
} Upload;

/* `limit` is the longest body that is kept. */
void upload_add(Upload *upload, Transit *transit, size_t limit, const char *piece, size_t length);
void upload_discard(Upload *upload, Transit *transit);
