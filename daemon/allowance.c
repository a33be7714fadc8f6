#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "daemon/allowance.h"

#include "api/request/words.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ROOT "/sys/fs/cgroup"

/* The limit that one group sets, from the files in its folder. They have one name in version 2, and another in 1. */
typedef int64_t LimitReader(const char *folder);

static int64_t lower(int64_t first, int64_t second)
{
    return first < second ? first : second;
}

/* The first or the second word of the file. INT64_MAX unless it is a positive number: "max" and -1 are no limit. */
static int64_t number_in(const char *folder, const char *name, bool is_second)
{
    char path[3 * PATH_MAX], text[64] = "";
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return INT64_MAX;
    int64_t number =
        fgets(text, sizeof text, file) ? strtoll(text + (is_second ? strcspn(text, " ") : 0), NULL, 10) : 0;
    fclose(file);
    return number > 0 ? number : INT64_MAX;
}

static int64_t memory_limit(const char *folder)
{
    return lower(number_in(folder, "memory.max", false), number_in(folder, "memory.limit_in_bytes", false));
}

static int64_t processor_limit(const char *folder)
{
    int64_t quota = lower(number_in(folder, "cpu.max", false), number_in(folder, "cpu.cfs_quota_us", false));
    int64_t period = lower(number_in(folder, "cpu.max", true), number_in(folder, "cpu.cfs_period_us", false));
    return quota == INT64_MAX ? INT64_MAX : (quota - 1) / period + 1;
}

/* A container may see its own group as the root, under another name, so the root is read too. */
static int64_t inherited_limit(const char *hierarchy, Chars group, LimitReader *read_limit)
{
    char folder[2 * PATH_MAX];
    snprintf(folder, sizeof folder, ROOT "/%s%.*s", hierarchy, (int)group.length, group.data);
    int64_t limit = read_limit(folder);
    for (char *slash; (slash = strrchr(folder + strlen(ROOT "/"), '/'));) {
        *slash = '\0';
        limit = lower(limit, read_limit(folder));
    }
    return limit;
}

/* A line of /proc/self/cgroup is NUMBER:CONTROLLERS:GROUP. Version 2 names no controllers. */
static int64_t limit_of_line(Chars line, const char *controller, LimitReader *read_limit)
{
    Chars controllers, name;
    chars_split(&line, ':', &name);
    chars_split(&line, ':', &controllers);
    if (!controllers.length)
        return inherited_limit("", line, read_limit);
    while (controllers.length) {
        chars_split(&controllers, ',', &name);
        if (chars_equal(name, controller))
            return inherited_limit(controller, line, read_limit);
    }
    return INT64_MAX;
}

static int64_t lowest_limit(const char *controller, LimitReader *read_limit)
{
    int64_t limit = INT64_MAX;
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups)
        return limit;
    for (char line[PATH_MAX]; fgets(line, sizeof line, groups);)
        limit = lower(limit, limit_of_line((Chars){line, strcspn(line, "\n")}, controller, read_limit));
    fclose(groups);
    return limit;
}

int64_t allowed_memory(void)
{
    return lowest_limit("memory", memory_limit);
}

int64_t allowed_processors(void)
{
    cpu_set_t allowed;
    long count =
        sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN);
    return lower(count > 0 ? count : 1, lowest_limit("cpu", processor_limit));
}
