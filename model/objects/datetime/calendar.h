/* The Gregorian calendar, as plain arithmetic. Day 1 is Monday, 1 January of the year 1. */
#pragma once

#include "heap/base.h"

enum { FIRST_YEAR = 1, LAST_YEAR = 9999, LAST_ORDINAL = 3652059, UNIX_EPOCH_ORDINAL = 719163 };
enum { MICROSECONDS = 1000000, SECONDS_A_DAY = 86400 };
#define MICROSECONDS_A_DAY ((int64_t)SECONDS_A_DAY * MICROSECONDS)

typedef enum ReadingField { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, MICROSECOND, FOLD, READING_FIELDS } ReadingField;

/* What a calendar and a clock show. */
typedef union Reading {
    struct {
        int year, month, day, hour, minute, second, microsecond, fold;
    };
    int fields[READING_FIELDS];
} Reading;

typedef struct IsoWeek {
    int year, week, day;
} IsoWeek;

static inline int64_t floor_quotient(int64_t dividend, int64_t divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

static inline int64_t floor_remainder(int64_t dividend, int64_t divisor)
{
    return dividend % divisor + (dividend % divisor < 0 ? divisor : 0);
}

/* The month and the day may be out of their ranges, and then carry over. */
int64_t calendar_ordinal(int64_t year, int64_t month, int64_t day);
int days_in_month(int year, int month);

/* Midnight of a day whose year fits an int. */
Reading reading_of_ordinal(int64_t ordinal);
int64_t reading_ordinal(Reading reading);
int64_t reading_second_of_day(Reading reading);

/* Seconds since 1970, and back. False if the year would not fit an int. */
int64_t reading_unix_seconds(Reading reading);
MUST_CHECK bool reading_of_unix_seconds(int64_t seconds, Reading *reading);

/* Monday is 0. */
int reading_weekday(Reading reading);

/* 1 January is 1. */
int reading_day_of_year(Reading reading);
IsoWeek reading_iso_week(Reading reading);

/* The ordinal of the Monday of a year's first ISO week. */
int64_t iso_year_start(int64_t year);
int iso_weeks_in(int year);
