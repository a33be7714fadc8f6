/* The names that each release offers, recorded from the real interpreters. They decide which of our methods a release
 * sees, and tell a name that CPython lacks (an error the program can catch) from one that only we lack (a refusal). */
#pragma once

#include "profile/profile.h"

typedef enum OwnerKind {
    OWNER_TYPE,
    OWNER_MODULE,
    OWNER_CLASS,   /* of a library module, as "queue.Queue": its own attributes, and those that it gives instances */
    OWNER_EXPORTS, /* a module's __all__, if it has one */
    OWNER_READS,   /* what a module's code in Python may read from modules, itself included, as "time.sleep" */
} OwnerKind;

/* The result of dir() on one type or module, in every release. */
typedef struct NameList NameList;

/* `owner` is a type's __name__ in that release, or a module's dotted name ("builtins" on every release).
 * NULL if the release has no such type or standard module. */
const NameList *names_of(const Profile *profile, OwnerKind kind, const char *owner);
bool names_contain(const Profile *profile, const NameList *list, const char *name);

/* Steps through the release's names in sorted order, from a `position` of 0. NULL at the end. */
const char *names_next(const Profile *profile, const NameList *list, size_t *position);

/* Whether a freshly started interpreter already holds an interned string with this text. */
bool names_interned_at_start(const Profile *profile, const char *text);
