/* The systems and processors that a release can be built for, and what people call them. */
#pragma once

#include <stdbool.h>

/* Sizes and alignments of C types. */
typedef struct Platform {
    const char *name;
    int pointer;
    int long_size;
    int double_alignment;
    int long_double_alignment;
    int unicode_unit; /* of 2.x unicode */
    bool windows, macos;
    bool rounds_otherwise; /* its C library's sin, pow and the like may end in another digit than x86 glibc's */
    bool may_fuse;         /* its compilers may round a * b + c only once */
} Platform;

enum { LINUX_64, LINUX_32, WINDOWS_64, WINDOWS_32, LINUX_ARM_64, MACOS, PLATFORM_COUNT };

extern const Platform platforms[PLATFORM_COUNT];

/* The index of what is called "win64", "Linux aarch64" or "mac-m2", or -1. */
int platform_named(const char *name);
