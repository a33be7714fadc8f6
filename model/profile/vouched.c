#include "profile/vouched.h"

#include "profile/series.h"

#include <string.h>

typedef struct Vouched {
    const char *name;
    unsigned aspects;
    SeriesSet series;
} Vouched;

typedef struct VouchedModule {
    const char *name;
    const Vouched *rows; /* ends with {0} */
} VouchedModule;

enum { OBJECTS = ASPECT_OBJECTS, GARBAGE = ASPECT_GARBAGE, DEPTH = ASPECT_DEPTH, TEMPORARIES = ASPECT_TEMPORARIES };

#define VOUCHED(name, aspects, series) {name, aspects, series},
#define MODULE(name, ...) {name, (const Vouched[]){__VA_ARGS__{0}}},

static const VouchedModule modules[] = {
#include "profile/vouched/all.def"
    {0}};

unsigned vouched_aspects(const Profile *profile, const char *module, const char *name)
{
    const VouchedModule *found = modules;
    while (found->name && strcmp(found->name, module) != 0)
        found++;
    unsigned aspects = 0;
    name += strspn(name, "_");
    for (const Vouched *row = found->rows; row && row->name; row++)
        if (series_include(row->series, profile) && strcmp(row->name, name) == 0)
            aspects |= row->aspects;
    return aspects;
}
