/* From a profile's name to the profile. */
#include "heap/base.h"
#include "profile/series.h"
#include "profile/table.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct Series {
    int major, minor;
    int patch; /* of the reference release */
    bool free_threaded;
} Series;

static const Series all_series[SERIES_COUNT] = {
    [SERIES_2_6] = {2, 6, 9},    [SERIES_2_7] = {2, 7, 15},
    [SERIES_3_7] = {3, 7, 12},   [SERIES_3_8] = {3, 8, 20},
    [SERIES_3_9] = {3, 9, 23},   [SERIES_3_10] = {3, 10, 22},
    [SERIES_3_11] = {3, 11, 17}, [SERIES_3_12] = {3, 12, 15},
    [SERIES_3_13] = {3, 13, 16}, [SERIES_3_13T] = {3, 13, 13, .free_threaded = true},
    [SERIES_3_14] = {3, 14, 8},  [SERIES_3_14T] = {3, 14, 7, .free_threaded = true},
    [SERIES_3_15] = {3, 15, 1},
};

/* The one reference interpreter that is not linux64. */
static const ProfileKey reference_32_bit = {SERIES_3_11, LINUX_32, 2};

/* Other real builds that `tests/tools/compare_releases` finds no wrong answer for. It has the same list. */
static const ProfileKey compared[] = {
    {SERIES_3_9, WINDOWS_64, 23},   {SERIES_3_12, WINDOWS_64, 14},   {SERIES_3_14, WINDOWS_64, 6},
    {SERIES_3_9, LINUX_ARM_64, 23}, {SERIES_3_13, LINUX_ARM_64, 15},
};

static const char *const reference_names[REFERENCE_COUNT] = {
    "2.6", "2.7", "3.7", "3.8", "3.9", "3.10", "3.11", "3.11-linux32", "3.12", "3.13", "3.13t", "3.14", "3.14t", "3.15",
};

const char *profile_reference_name(int index)
{
    return reference_names[index];
}

static bool is_32_bit_reference(int series, int platform)
{
    return series == reference_32_bit.series && platform == reference_32_bit.platform_index;
}

static int reference_patch(int series, int platform)
{
    return is_32_bit_reference(series, platform) ? reference_32_bit.patch : all_series[series].patch;
}

static void skip_blanks(const char **text)
{
    *text += strspn(*text, " \t\r\n");
}

static bool skip_word(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(*text, word, length) != 0)
        return false;
    *text += length;
    return true;
}

static bool read_number(const char **text, int *number)
{
    enum { MOST_DIGITS = 4 };
    int digits = 0;
    for (*number = 0; digits < MOST_DIGITS && isdigit((unsigned char)**text); digits++)
        *number = *number * 10 + (*(*text)++ - '0');
    return digits > 0;
}

/* MAJOR.MINOR[.PATCH][t]. A patch that is left out is -1. */
static bool read_release(const char **text, Series *release)
{
    release->patch = -1;
    if (!read_number(text, &release->major) || !skip_word(text, ".") || !read_number(text, &release->minor))
        return false;
    if (skip_word(text, ".") && !read_number(text, &release->patch))
        return false;
    release->free_threaded = skip_word(text, "t");
    return true;
}

static int find_series(const Series *wanted)
{
    for (int index = 0; index < SERIES_COUNT; index++) {
        const Series *series = &all_series[index];
        if (series->major == wanted->major && series->minor == wanted->minor &&
            series->free_threaded == wanted->free_threaded)
            return index;
    }
    return -1;
}

ProfileStatus profile_parse(const char *name, ProfileKey *key)
{
    skip_blanks(&name);
    if (skip_word(&name, "python") || skip_word(&name, "cpython"))
        skip_blanks(&name);
    Series release;
    if (!read_release(&name, &release))
        return PROFILE_MALFORMED;
    bool has_hyphen = skip_word(&name, "-");
    if (!has_hyphen && *name && !isspace((unsigned char)*name))
        return PROFILE_MALFORMED;
    skip_blanks(&name);
    int platform = has_hyphen || *name ? platform_named(name) : LINUX_64;
    if (platform < 0)
        return has_hyphen ? PROFILE_UNSUPPORTED : PROFILE_MALFORMED;

    int series = find_series(&release);
    if (series < 0 || release.patch > all_series[series].patch)
        return PROFILE_UNSUPPORTED;
    *key = (ProfileKey){series, platform, release.patch < 0 ? reference_patch(series, platform) : release.patch};
    return PROFILE_FOUND;
}

static void name_profile(Profile *profile, bool at_reference)
{
    char patch[sizeof ".99"] = "";
    if (!at_reference)
        snprintf(patch, sizeof patch, ".%d", profile->patch);
    bool usual_platform = profile->platform_index == LINUX_64;
    snprintf(profile->name, sizeof profile->name, "%d.%d%s%s%s%s", profile->major, profile->minor, patch,
             profile->free_threaded ? "t" : "", usual_platform ? "" : "-",
             usual_platform ? "" : profile->platform.name);
    snprintf(profile->release_name, sizeof profile->release_name, "%d.%d.%d", profile->major, profile->minor,
             profile->patch);
}

static bool was_compared(ProfileKey key)
{
    for (size_t index = 0; index < COUNT_OF(compared); index++)
        if (memcmp(&compared[index], &key, sizeof key) == 0)
            return true;
    return false;
}

void profile_build(ProfileKey key, Profile *profile)
{
    const Series *series = &all_series[key.series];
    const Platform *platform = &platforms[key.platform_index];
    bool at_reference = key.patch == reference_patch(key.series, key.platform_index);
    bool has_reference = key.platform_index == LINUX_64 || is_32_bit_reference(key.series, key.platform_index);
    *profile = (Profile){
        .major = series->major,
        .minor = series->minor,
        .patch = key.patch,
        .release = PY_PATCH(series->major, series->minor, key.patch),
        .series = key.series,
        .platform_index = key.platform_index,
        .free_threaded = series->free_threaded,
        .verified = (at_reference && has_reference) || was_compared(key),
        .platform = *platform,
        .largest_size = platform->pointer == sizeof(int64_t) ? INT64_MAX : INT32_MAX,
    };
    name_profile(profile, at_reference);
    memset(&profile->rules, 0, sizeof profile->rules); /* its padding too, for profiles_behave_alike */
    rules_resolve(profile);
    layouts_resolve(profile);
}

ProfileStatus profile_resolve(const char *name, Profile *profile)
{
    ProfileKey key;
    ProfileStatus status = profile_parse(name, &key);
    if (status == PROFILE_FOUND)
        profile_build(key, profile);
    return status;
}

bool profiles_behave_alike(const Profile *first, const Profile *second)
{
    return first->series == second->series && first->platform_index == second->platform_index &&
           memcmp((const char *)&first->rules, (const char *)&second->rules, sizeof first->rules) == 0 &&
           memcmp(first->layout_bytes, second->layout_bytes, sizeof first->layout_bytes) == 0;
}
