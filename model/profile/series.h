/* The series that are modelled, oldest first. Profile.series is one of these. */
#pragma once

#include "profile/profile.h"

typedef enum SeriesId {
    SERIES_2_6,
    SERIES_2_7,
    SERIES_3_7,
    SERIES_3_8,
    SERIES_3_9,
    SERIES_3_10,
    SERIES_3_11,
    SERIES_3_12,
    SERIES_3_13,
    SERIES_3_13T,
    SERIES_3_14,
    SERIES_3_14T,
    SERIES_3_15,
} SeriesId;

_Static_assert(SERIES_3_15 + 1 == SERIES_COUNT, "SERIES_COUNT counts SeriesId");

typedef uint16_t SeriesSet;

#define FROM(first) ((1 << SERIES_COUNT) - (1 << SERIES_##first))
#define SPAN(first, last) ((2 << SERIES_##last) - (1 << SERIES_##first))

static inline bool series_include(SeriesSet series, const Profile *profile)
{
    return series >> profile->series & 1;
}
