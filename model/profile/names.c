/* Look-ups in the recorded names under names/. Owners, and the names of each group, are sorted as strcmp sorts. */
#include "profile/names.h"
#include "heap/base.h"
#include "profile/series.h"

#include <stdlib.h>
#include <string.h>

/* The names that exactly these series have. */
typedef struct NameGroup {
    SeriesSet series;
    uint16_t count;
    const char *const *names;
} NameGroup;

struct NameList {
    const char *owner;
    SeriesSet series;
    const char *base;        /* a type whose names this one has too, or NULL */
    const NameGroup *groups; /* ends with {0} */
};

#define STRINGS(...) ((const char *const[]){__VA_ARGS__})
#define NAMES(series, ...)                                                                                             \
    {                                                                                                                  \
        series, COUNT_OF(STRINGS(__VA_ARGS__)), STRINGS(__VA_ARGS__)                                                   \
    }
#define OWNER(name, series, base, ...)                                                                                 \
    {                                                                                                                  \
        name, series, base, (const NameGroup[])                                                                        \
        {                                                                                                              \
            __VA_ARGS__ __VA_OPT__(, )                                                                                 \
            {                                                                                                          \
                0                                                                                                      \
            }                                                                                                          \
        }                                                                                                              \
    }

static const NameList types[] = {
#include "profile/names/types.def"
};

static const NameList modules[] = {
#include "profile/names/modules.def"
};

static const NameList classes[] = {
#include "profile/names/classes.def"
};

static const NameList exports[] = {
#include "profile/names/exports.def"
};

static const NameList reads[] = {
#include "profile/names/reads.def"
};

static const struct {
    const NameList *lists;
    size_t count;
} owners[] = {
    [OWNER_TYPE] = {types, COUNT_OF(types)},      [OWNER_MODULE] = {modules, COUNT_OF(modules)},
    [OWNER_CLASS] = {classes, COUNT_OF(classes)}, [OWNER_EXPORTS] = {exports, COUNT_OF(exports)},
    [OWNER_READS] = {reads, COUNT_OF(reads)},
};

static const NameGroup other_modules[] = {
#include "profile/names/other_modules.def"
    {0}};

static const NameGroup interned[] = {
#include "profile/names/interned.def"
    {0}};

/* The recordings are from Linux, and Windows has other modules for its system calls. */
static const NameGroup windows_modules[] = {NAMES(FROM(2_6), "msvcrt", "nt", "winsound"),
                                            NAMES(SPAN(2_6, 2_7), "_subprocess", "_winreg"),
                                            NAMES(FROM(3_7), "_overlapped", "_winapi", "winreg"),
                                            {0}};
static const NameGroup unix_modules[] = {NAMES(FROM(2_6), "_curses", "_posixsubprocess", "crypt", "curses", "fcntl",
                                               "grp", "nis", "posix", "pty", "pwd", "readline", "resource", "spwd",
                                               "syslog", "termios", "tty"),
                                         {0}};

static const NameList no_names = OWNER("", FROM(2_6), NULL);

/* How many of the group's names come before `name` or are equal to it. */
static size_t count_up_to(const NameGroup *group, const char *name)
{
    size_t low = 0, high = group->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(group->names[middle], name) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool groups_contain(const Profile *profile, const NameGroup *groups, const char *name)
{
    for (const NameGroup *group = groups; group->count; group++) {
        size_t count = series_include(group->series, profile) ? count_up_to(group, name) : 0;
        if (count && strcmp(group->names[count - 1], name) == 0)
            return true;
    }
    return false;
}

static int compare_owner(const void *owner, const void *list)
{
    return strcmp(owner, ((const NameList *)list)->owner);
}

static bool is_other_module(const Profile *profile, const char *name)
{
    if (profile->platform.windows && groups_contain(profile, windows_modules, name))
        return true;
    return groups_contain(profile, other_modules, name) &&
           !(profile->platform.windows && groups_contain(profile, unix_modules, name));
}

const NameList *names_of(const Profile *profile, OwnerKind kind, const char *owner)
{
    const NameList *list = bsearch(owner, owners[kind].lists, owners[kind].count, sizeof *list, compare_owner);
    if (list && series_include(list->series, profile))
        return list;
    return kind == OWNER_MODULE && is_other_module(profile, owner) ? &no_names : NULL;
}

static const NameList *base_of(const Profile *profile, const NameList *list)
{
    return list->base ? names_of(profile, OWNER_TYPE, list->base) : NULL;
}

/* The recordings are of each series' last release on Linux. The limit on digits came with a security fix. */
static bool is_only_in_recording(const Profile *profile, const char *name)
{
    if (profile->platform.windows && (strcmp(name, "abiflags") == 0 || strstr(name, "dlopenflags")))
        return true;
    return !profile->rules.int_digit_limit && strstr(name, "str_digits");
}

bool names_contain(const Profile *profile, const NameList *list, const char *name)
{
    for (; list; list = base_of(profile, list))
        if (groups_contain(profile, list->groups, name))
            return !is_only_in_recording(profile, name);
    return false;
}

/* The first name after `name`, or NULL. */
static const char *name_after(const Profile *profile, const NameList *list, const char *name)
{
    const char *next = NULL;
    for (; list; list = base_of(profile, list))
        for (const NameGroup *group = list->groups; group->count; group++) {
            size_t index = series_include(group->series, profile) ? count_up_to(group, name) : group->count;
            if (index < group->count && (!next || strcmp(group->names[index], next) < 0))
                next = group->names[index];
        }
    return next;
}

/* The groups are merged on the way, so the position is the address of the last name given. */
const char *names_next(const Profile *profile, const NameList *list, size_t *position)
{
    const char *next = name_after(profile, list, *position ? (const char *)*position : "");
    while (next && is_only_in_recording(profile, next))
        next = name_after(profile, list, next);
    if (next)
        *position = (size_t)next;
    return next;
}

bool names_interned_at_start(const Profile *profile, const char *text)
{
    return groups_contain(profile, interned, text);
}
