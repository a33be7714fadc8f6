/* What BytesIO and StringIO share. */
#pragma once

#include "objects/io/io.h"

/* The room that a buffer has after it is asked to hold `size` items. Small growth leaves some to spare. */
static inline int64_t stream_room_for(int64_t size, int64_t room)
{
    if (size >= room / 2 && size < room)
        return room;
    bool is_small_step = size >= room && size <= room + room / 8;
    return is_small_step ? size + size / 8 + (size < 9 ? 3 : 6) : size + 1;
}

/* For __getstate__: a copy of the stream's __dict__, or None. */
Object *stream_state(Vm *vm, Object *self);

/* For __setstate__: checks a tuple of `count` items that ends with a position and that state, and gives the position.
 */
MUST_CHECK bool stream_restore(Vm *vm, Object *self, Object *state, int64_t count, int64_t *position);
