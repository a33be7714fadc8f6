/* Which web pages may read the answers: the value of --cors-origin, which is *, none, or origins between commas. */
#pragma once

#include <stdbool.h>

bool cors_setting_is_valid(const char *setting);

/* Whether the answer depends on the request's Origin. */
bool cors_follows_origin(const char *setting);

/* The value for Access-Control-Allow-Origin, or NULL. `origin` may be NULL. */
const char *cors_allowed_origin(const char *setting, const char *origin);
