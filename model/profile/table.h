/* The vocabulary of the rule and layout tables. Nothing outside model/profile uses it. */
#pragma once

#include "profile/profile.h"

#define PY_PATCH(major, minor, patch) ((Release)((major) << 16 | (minor) << 8 | (patch)))
#define PY(major, minor) PY_PATCH(major, minor, 0)
#define OLDEST PY(2, 6)
#define NEVER PY(255, 0)

/* The builds that a row or a field is confined to. */
typedef enum Builds { ALL_BUILDS, FREE_THREADED, WITH_GIL, BITS_32, BITS_64, WINDOWS, APPLE } Builds;

bool profile_is_among(const Profile *profile, Builds builds);

/* In this order, they fill in a profile whose release, platform and flavour are set. */
void rules_resolve(Profile *profile);
void layouts_resolve(Profile *profile);
