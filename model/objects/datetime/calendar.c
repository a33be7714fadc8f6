#include "objects/datetime/calendar.h"

#include <limits.h>

enum { DAYS_IN_400_YEARS = 146097 };

int64_t calendar_ordinal(int64_t year, int64_t month, int64_t day)
{
    static const int days_before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    year += floor_quotient(month - 1, 12);
    month = floor_remainder(month - 1, 12);
    int64_t past_february = year - (month < 2);
    int64_t leap_days =
        floor_quotient(past_february, 4) - floor_quotient(past_february, 100) + floor_quotient(past_february, 400);
    return 365 * (year - 1) + leap_days + days_before[month] + day;
}

int days_in_month(int year, int month)
{
    return (int)(calendar_ordinal(year, month + 1, 1) - calendar_ordinal(year, month, 1));
}

Reading reading_of_ordinal(int64_t ordinal)
{
    int64_t year = floor_quotient(ordinal * 400, DAYS_IN_400_YEARS) + 2;
    while (calendar_ordinal(year, 1, 1) > ordinal)
        year--;
    int64_t month = smaller((ordinal - calendar_ordinal(year, 1, 1)) / 28 + 1, 12);
    while (calendar_ordinal(year, month, 1) > ordinal)
        month--;
    return (Reading){{(int)year, (int)month, (int)(ordinal - calendar_ordinal(year, month, 0))}};
}

int64_t reading_ordinal(Reading reading)
{
    return calendar_ordinal(reading.year, reading.month, reading.day);
}

int64_t reading_second_of_day(Reading reading)
{
    return ((int64_t)reading.hour * 60 + reading.minute) * 60 + reading.second;
}

int64_t reading_unix_seconds(Reading reading)
{
    return (reading_ordinal(reading) - UNIX_EPOCH_ORDINAL) * SECONDS_A_DAY + reading_second_of_day(reading);
}

bool reading_of_unix_seconds(int64_t seconds, Reading *reading)
{
    int64_t ordinal = floor_quotient(seconds, SECONDS_A_DAY) + UNIX_EPOCH_ORDINAL;
    if (ordinal < calendar_ordinal(INT_MIN + 1900, 1, 1) || ordinal > calendar_ordinal(INT_MAX, 12, 31))
        return false;
    int rest = (int)floor_remainder(seconds, SECONDS_A_DAY);
    *reading = reading_of_ordinal(ordinal);
    reading->hour = rest / 3600;
    reading->minute = rest / 60 % 60;
    reading->second = rest % 60;
    return true;
}

int reading_weekday(Reading reading)
{
    return (int)floor_remainder(reading_ordinal(reading) - 1, 7);
}

int reading_day_of_year(Reading reading)
{
    return (int)(reading_ordinal(reading) - calendar_ordinal(reading.year, 1, 0));
}

/* The first week is the one that has 4 January. */
int64_t iso_year_start(int64_t year)
{
    int64_t fourth = calendar_ordinal(year, 1, 4);
    return fourth - floor_remainder(fourth - 1, 7);
}

int iso_weeks_in(int year)
{
    return (int)(iso_year_start((int64_t)year + 1) - iso_year_start(year)) / 7;
}

IsoWeek reading_iso_week(Reading reading)
{
    int64_t ordinal = reading_ordinal(reading);
    int year = reading.year + 1;
    while (iso_year_start(year) > ordinal)
        year--;
    int days = (int)(ordinal - iso_year_start(year));
    return (IsoWeek){year, days / 7 + 1, days % 7 + 1};
}
