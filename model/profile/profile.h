/* One CPython build: a release, a platform and a flavour, with every rule resolved. Const once made. */
#pragma once

#include "profile/layout.h"
#include "profile/platform.h"
#include "profile/rules.h"

typedef uint32_t Release;

enum { SERIES_COUNT = 13, REFERENCE_COUNT = 14, PROFILE_NAME_BYTES = 32 };

typedef struct Profile {
    char name[PROFILE_NAME_BYTES];         /* "3.9", "3.10.5", "2.6-win32" */
    char release_name[PROFILE_NAME_BYTES]; /* "3.9.23" */
    int major, minor, patch;               /* for display, as in sys.version_info */
    Release release;
    int series; /* below SERIES_COUNT; a free-threaded series has its own */
    int platform_index;
    bool free_threaded;
    bool verified; /* exactly this build has been compared with the real one */
    Platform platform;
    int64_t largest_size; /* sys.maxsize */
    Rules rules;
    int32_t layout_bytes[LAYOUT_COUNT];
} Profile;

typedef enum ProfileStatus { PROFILE_FOUND, PROFILE_MALFORMED, PROFILE_UNSUPPORTED } ProfileStatus;

enum { PATCH_COUNT = 32 };

/* What a name selects. Names that differ only in spelling have the same key. */
typedef struct ProfileKey {
    int series, platform_index;
    int patch; /* below PATCH_COUNT */
} ProfileKey;

/* Takes "3.9", "3.9.13", "3.14.7t" or "2.6-win32", also after "Python", in either case and among blanks. */
ProfileStatus profile_parse(const char *name, ProfileKey *key);
void profile_build(ProfileKey key, Profile *profile);

/* Both steps at once. */
ProfileStatus profile_resolve(const char *name, Profile *profile);

/* Whether they are patch releases with the same rules and layouts, which can share a World. */
bool profiles_behave_alike(const Profile *first, const Profile *second);

/* The verified profiles' names, oldest first. `index` is below REFERENCE_COUNT. */
const char *profile_reference_name(int index);
