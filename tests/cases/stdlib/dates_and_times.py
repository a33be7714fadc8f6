# python: 2.7+
import sys
import time as clock
from datetime import date, datetime, time, timedelta, tzinfo


def show(*sources):
    for source in sources:
        try:
            print("%s -> %r" % (source, eval(source)))
        except Exception as error:
            print("%s !! %s: %s" % (source, type(error).__name__, error))


class Eastern(tzinfo):
    def utcoffset(self, when):
        return timedelta(hours=-5) + self.dst(when)

    def dst(self, when):
        return timedelta(hours=1 if when and 3 < when.month < 11 else 0)

    def tzname(self, when):
        return "EDT" if self.dst(when) else "EST"

    def __repr__(self):
        return "Eastern()"


class Day(date):
    pass


day, moment, span = date(2024, 2, 29), datetime(2024, 7, 4, 9, 5, 3, 120), timedelta(3, 7260, 15)
aware = moment.replace(tzinfo=Eastern())
show("[sys.getsizeof(each) for each in (day, moment, aware, span, time())]", "day + span, day - day.min, moment - span",
     "str(span), str(-span), span * 3, span // 7, abs(-span), span.total_seconds()", "timedelta(weeks=1.5, hours=-.25)",
     "span / span, span % timedelta(hours=1), span * 1.5", "day.isocalendar(), day.timetuple(), day.toordinal()",
     "moment.ctime(), moment.isoformat(' '), str(aware)", "aware.strftime('%a %d %b %Y %I:%M:%S.%f %p %z %Z %j %U')",
     "'{0:%Y/%m/%d} {0}'.format(day)", "aware.utctimetuple(), aware.timetz(), aware.dst()",
     "datetime.fromtimestamp(1e9, Eastern())", "datetime.combine(day, time(1, 2))", "Day(2024, 1, 1) + span",
     "day == moment, sorted([moment, datetime.min, datetime.max])", "aware < moment", "aware - moment", "day < 1",
     "date(2023, 2, 29)", "date(0, 1, 1)", "date('1', 1, 1)", "date(1, 1)", "time(24)", "date.max + span",
     "timedelta(10 ** 9)", "timedelta('1')", "day + 1", "tzinfo().utcoffset(None)", "day.replace(year=2023)",
     "datetime.strptime('4 July 2024, 9:05 pm', '%d %B %Y, %I:%M %p')", "datetime.strptime('2024-13-01', '%Y-%m-%d')",
     "datetime.strptime('2024-01-01 x', '%Y-%m-%d')", "clock.strptime('24 060', '%y %j')", "clock.gmtime(10 ** 9)",
     "clock.strftime('%c|%x|%X', clock.gmtime(0)), clock.asctime(clock.gmtime(0))", "clock.gmtime(0)[:3]",
     "len({day: 1, date(2024, 2, 29): 2, moment: 3})", "bool(time()), bool(timedelta())")
if sys.version_info[0] > 2:
    from datetime import timezone
    india = timezone(timedelta(hours=5, minutes=30), "IST")
    show("aware.astimezone(timezone.utc), aware.astimezone(india), aware.timestamp()", "str(india), india.tzname(None)",
         "str(timezone(timedelta(hours=-3))), timezone(timedelta(0)) is timezone.utc", "timezone(timedelta(1))",
         "aware == aware.astimezone(india), hash(aware) == hash(aware.astimezone(india))",
         "moment.isoformat(timespec='milliseconds'), moment.replace(fold=1)",
         "time.fromisoformat('10:20:30'), date.fromisoformat('2024-03-01')", "date.fromisocalendar(2024, 9, 5)",
         "datetime.strptime('2024-03-01 +0530', '%Y-%m-%d %z')")
    for text in "2024-03-01", "2024-03-01T10:00:00.123+02:00", "2024-03-01T10:00Z", "20240301T1000", "2024-W09-5", "x":
        show("datetime.fromisoformat(%r)" % text)
