/* What else a refused program would be refused for. */
#pragma once

#include "api/call.h"

/* Adds to an `unsupported` problem the other such names in the source, and where to see what is supported. It may defer
 * the call instead. */
void add_other_lacks(Call *call, const Profile *profile, const Limits *limits);
