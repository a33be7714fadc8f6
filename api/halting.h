/* Cutting a query short: when it takes far longer than its steps should, its client has left, or the daemon stops. */
#pragma once

#include "api/call.h"

/* The call's CPU time counts from now. */
void halting_start_clock(Call *call);

/* Until then, it does not count. */
void halting_stop_clock(Call *call);

/* For Limits, with the call as context. Sets the call's `halt`, or defers a quick call that is overdue. */
bool halting_interrupts(void *context);

/* For a call that has a `halt`. Returns false. */
bool refuse_halted(Call *call);
