/* What recordings of the real interpreters vouch for in our library modules. tests/library/sweep.py writes the tables
 * in vouched/, a file for each module. */
#pragma once

#include "profile/profile.h"

/* The ways in which a program can measure a class or a function, beyond its results. */
enum {
    ASPECT_OBJECTS = 1 << 0,     /* the sizes, attributes and referents of what it makes */
    ASPECT_GARBAGE = 1 << 1,     /* the cycles that it leaves */
    ASPECT_DEPTH = 1 << 2,       /* the frames that it takes */
    ASPECT_TEMPORARIES = 1 << 3, /* what tracemalloc sees of it */
    ALL_ASPECTS = (1 << 4) - 1,
};

/* `name` is defined at the top of the module. Underscores before it do not count, so `_date` goes with `date`. */
unsigned vouched_aspects(const Profile *profile, const char *module, const char *name);
