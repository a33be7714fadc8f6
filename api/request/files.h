/* The `files` parameter: an object of names and texts. */
#pragma once

#include "api/call.h"

/* Fills `files`, in scratch memory, and counts them as source; or refuses. In a URL or a form the object is JSON text.
 */
bool read_files(Call *call, const Parameter *parameter, const json_t *value, Files *files);
