/* From a call's answer to the bytes of its response. */
#pragma once

#include "api/call.h"

/* For a handler that is about to change something, and must be sure of its reply first. False after refusing. A later
 * refusal replaces the body. */
bool reply_prepare(Call *call);

/* Unless the response has a body already. With no room for it, it writes a refusal instead. */
void reply_write(Call *call);
