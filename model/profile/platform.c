#include "profile/platform.h"

#include "heap/base.h"

#include <string.h>
#include <strings.h>

const Platform platforms[PLATFORM_COUNT] = {
    /* name, pointer, long, alignment of double and of long double, 2.x unicode unit */
    [LINUX_64] = {"linux64", 8, 8, 8, 16, 4},
    [LINUX_32] = {"linux32", 4, 4, 4, 4, 4},
    [WINDOWS_64] = {"win64", 8, 4, 8, 8, 2, .windows = true, .rounds_otherwise = true},
    [WINDOWS_32] = {"win32", 4, 4, 8, 8, 2, .windows = true, .rounds_otherwise = true},
    [LINUX_ARM_64] = {"arm64", 8, 8, 8, 16, 4, .rounds_otherwise = true, .may_fuse = true},
    /* The long double is Intel's. It shows only in releases that are older than Apple's own processors. */
    [MACOS] = {"macos", 8, 8, 8, 16, 2, .macos = true, .rounds_otherwise = true, .may_fuse = true},
};

#define ONLY(platform) (1U << (platform))

enum {
    ANY_LINUX = ONLY(LINUX_64) | ONLY(LINUX_32) | ONLY(LINUX_ARM_64),
    ANY_WINDOWS = ONLY(WINDOWS_64) | ONLY(WINDOWS_32),
    ANY_32_BIT = ONLY(LINUX_32) | ONLY(WINDOWS_32),
    ANY_AMD_64 = ONLY(LINUX_64) | ONLY(WINDOWS_64) | ONLY(MACOS),
    ANY_ARM_64 = ONLY(LINUX_ARM_64) | ONLY(MACOS),
};

/* Each word of a name narrows what it can mean. */
static const struct {
    const char *words;
    unsigned meant;
} vocabulary[] = {
    {"linux ubuntu debian fedora", ANY_LINUX},
    {"win windows", ANY_WINDOWS},
    {"mac macos macosx macbook os osx darwin apple silicon universal2 m1 m2 m3 m4 m5", ONLY(MACOS)},
    {"x64 x86_64 x86-64 amd64 intel", ANY_AMD_64},
    {"arm arm64 aarch64", ANY_ARM_64},
    {"graviton graviton2 graviton3 graviton4", ONLY(LINUX_ARM_64)},
    {"32 32bit 32-bit x86 i386 i686", ANY_32_BIT},
    {"64 64bit 64-bit", ANY_AMD_64 | ANY_ARM_64},
};

/* Passes the longest word that `name` starts with. 0 if there is none. */
static unsigned read_word(const char **name)
{
    size_t longest = 0;
    unsigned meant = 0;
    for (size_t index = 0; index < COUNT_OF(vocabulary); index++)
        for (const char *word = vocabulary[index].words; *word; word += strspn(word, " ")) {
            size_t length = strcspn(word, " ");
            if (length > longest && strncasecmp(*name, word, length) == 0) {
                longest = length;
                meant = vocabulary[index].meant;
            }
            word += length;
        }
    *name += longest;
    return meant;
}

int platform_named(const char *name)
{
    unsigned meant = ~0U;
    do {
        meant &= read_word(&name);
        name += strspn(name, "-_ \t\r\n");
    } while (meant && *name);
    return meant ? __builtin_ctz(meant) : -1;
}
