/* What threads keep in each Vm. All zeros is the state at start-up. */
#pragma once

#include "objects/core/object.h"

typedef struct ThreadState {
    int64_t running; /* the number of the thread; the main one is 0 */
    bool several;    /* a thread has been started */
    /* Borrowed: what an instruction is calling, for as long as that call's result would be the instruction's own. */
    Object *calling;
} ThreadState;
