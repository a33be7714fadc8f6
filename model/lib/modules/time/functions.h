/* The time module's functions of the calendar. */
#pragma once

#include "objects/datetime/clock.h"

Native time_gmtime, time_localtime, time_mktime, time_asctime, time_ctime, time_strftime, time_strptime;
