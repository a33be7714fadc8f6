/* Exception groups, and `except*`. */
#pragma once

#include "objects/class/exception.h"

enum { GROUP_MESSAGE, GROUP_MEMBERS };

/* Borrowed: the tuple of a group's members. NULL for any other exception. */
Object *group_members(const Vm *vm, Object *exception);

/* The pair of what `except* classes` takes from an exception, or from None, and what it leaves. Each may be None. */
Object *group_match(Vm *vm, Object *exception, Object *classes);

/* What the `try` raises in the end, or None. `left_over` lists what its handlers raised, and last what none took. */
Object *group_recombine(Vm *vm, Object *original, Object *left_over);

void group_adjust(const Profile *profile, Type *type);
extern const Method group_methods[];
