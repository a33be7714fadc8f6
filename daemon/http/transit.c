#include "daemon/http/transit.h"

#include <stdlib.h>
#include <string.h>

enum { SMALL_BYTES = 16 * 1024 };

static _Atomic int64_t *pool_for(Transit *transit, size_t bytes)
{
    return bytes <= SMALL_BYTES ? &transit->small : &transit->large;
}

bool transit_hold(Transit *transit, size_t *share, size_t bytes)
{
    _Atomic int64_t *pool = pool_for(transit, bytes), *old_pool = pool_for(transit, *share);
    int64_t room = pool == &transit->small ? transit->limit / 4 : transit->limit / 4 * 3;
    int64_t held = *pool, others;
    do {
        others = held - (pool == old_pool ? (int64_t)*share : 0);
        if (others && others + (int64_t)bytes > room)
            return false;
    } while (!atomic_compare_exchange_weak(pool, &held, others + (int64_t)bytes));
    if (pool != old_pool)
        *old_pool -= (int64_t)*share;
    *share = bytes;
    return true;
}

void transit_release(Transit *transit, size_t *share)
{
    if (*share)
        *pool_for(transit, *share) -= (int64_t)*share;
    *share = 0;
}

/* Room follows what has arrived, not what was declared, so a client must send the bytes that it ties up. */
static bool make_room(Upload *upload, Transit *transit, size_t limit)
{
    if (upload->received <= upload->capacity)
        return true;
    size_t capacity = upload->received + upload->capacity;
    if (upload->received > limit || !transit_hold(transit, &upload->capacity, capacity < limit ? capacity : limit))
        return false;
    char *data = realloc(upload->data, upload->capacity);
    if (data)
        upload->data = data;
    return data;
}

void upload_add(Upload *upload, Transit *transit, size_t limit, const char *piece, size_t length)
{
    upload->received += length;
    if (!upload->discarded && make_room(upload, transit, limit))
        memcpy(upload->data + upload->received - length, piece, length);
    else
        upload_discard(upload, transit);
}

void upload_discard(Upload *upload, Transit *transit)
{
    transit_release(transit, &upload->capacity);
    free(upload->data);
    upload->data = NULL;
    upload->discarded = true;
}
