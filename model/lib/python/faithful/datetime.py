"""Dates and times with no time zone. The classes here are the behaviour of the types in objects/facade."""
import operator
from time import time as _clock

import _rules
from _facades import date, datetime, fields, make, time, timedelta

MINYEAR, MAXYEAR = 1, 9999
_OLD = _rules.get("str_is_bytes")
_SECOND, _DAY = 10 ** 6, 86400 * 10 ** 6
_UNIX_EPOCH = 719163
_ZERO = make(timedelta, (0, 0, 0))
_DAYS_BEFORE_MONTH = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365)
_CALENDAR, _CLOCK = ("year", "month", "day"), ("hour", "minute", "second", "microsecond")
_MONTHS = "January February March April May June July August September October November December".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()


def _ordinal(year: int, month: int, day: int) -> int:
    leap_years = year - (month < 3)
    leap_days = leap_years // 4 - leap_years // 100 + leap_years // 400
    return 365 * (year - 1) + leap_days + _DAYS_BEFORE_MONTH[month - 1] + day


def _calendar_day(ordinal: int) -> tuple:
    if not 1 <= ordinal <= _ordinal(MAXYEAR, 12, 31):
        raise OverflowError("date value out of range")
    year = ordinal * 400 // 146097 + 2
    while _ordinal(year, 1, 1) > ordinal:
        year -= 1
    month = min((ordinal - _ordinal(year, 1, 1)) // 28 + 1, 12)
    while _ordinal(year, month, 1) > ordinal:
        month -= 1
    return year, month, ordinal - _ordinal(year, month, 0)


def _checked_day(year: int, month: int, day: int) -> tuple:
    if not (MINYEAR <= year <= MAXYEAR and 1 <= month <= 12 and day >= 1
            and (day <= 28 or _ordinal(year, month, day) < _ordinal(year, month + 1, 1))):
        _rules.unsupported("a date that does not exist")
    return year, month, day


def _checked_clock(hour: int, minute: int, second: int, microsecond: int, tzinfo: object) -> tuple:
    if tzinfo is not None or not (0 <= hour < 24 and 0 <= minute < 60 and 0 <= second < 60
                                  and 0 <= microsecond < _SECOND):
        _rules.unsupported("a time zone, or a time of day that does not exist")
    return hour, minute, second, microsecond


def _microseconds(value: object) -> int:
    parts = fields(value)
    if isinstance(value, timedelta):
        return parts[0] * _DAY + parts[1] * _SECOND + parts[2]
    hour, minute, second, microsecond = parts[3:] or (0, 0, 0, 0)
    return _ordinal(*parts[:3]) * _DAY + ((hour * 60 + minute) * 60 + second) * _SECOND + microsecond


def _moment(cls: type, microseconds: int) -> date:
    ordinal, rest = divmod(microseconds, _DAY)
    seconds, microsecond = divmod(rest, _SECOND)
    clock = (seconds // 3600, seconds // 60 % 60, seconds % 60, microsecond) if issubclass(cls, datetime) else ()
    return cls(*_calendar_day(ordinal) + clock)


def _duration(microseconds: int, cls: type = timedelta) -> timedelta:
    if not microseconds and cls is timedelta and _rules.get("zero_timedelta_is_cached"):
        return _ZERO
    days, rest = divmod(microseconds, _DAY)
    if abs(days) > 999999999:
        _rules.unsupported("a timedelta that is out of range")
    return make(cls, (days,) + divmod(rest, _SECOND))


def _kind(value: object) -> type:
    return ([kind for kind in (datetime, date, time, timedelta) if isinstance(value, kind)] or [None])[0]


def _call_text(value: object, arguments: list) -> str:
    prefix = "datetime." if type(value) is _kind(value) else ""
    return "%s%s(%s)" % (prefix, type(value).__name__, ", ".join([str(each) for each in arguments]))


def _getter(index: int) -> object:
    return lambda self: fields(self)[index]


class _Value(object):
    def _order(self, other: object, symbol: str) -> int:
        if _kind(other) is _kind(self):
            return (fields(self) > fields(other)) - (fields(self) < fields(other))
        if symbol not in ("==", "!=") and (_OLD or (isinstance(self, date) and isinstance(other, date))):
            _rules.unsupported("ordering a %s and a %s" % (type(self).__name__, type(other).__name__))
        return 1 if _kind(other) and symbol in ("==", "!=") else NotImplemented


def _packed(value: object) -> bytes:
    parts = list(fields(value))
    if isinstance(value, date):
        parts[:1] = divmod(parts[0], 256)
    if _kind(value) is not date:
        parts[-1:] = parts[-1] >> 16, parts[-1] >> 8 & 255, parts[-1] & 255
    return bytes(bytearray(parts))


def _unpacked(cls: type, packed: bytes) -> object:
    parts = list(bytearray(packed))
    if len(parts) != 4:
        parts[-3:] = [parts[-3] << 16 | parts[-2] << 8 | parts[-1]]
    if issubclass(cls, date):
        parts[:2] = [parts[0] << 8 | parts[1]]
    return make(cls, tuple(parts))


def _is_packed(value: object, length: int) -> bool:
    return isinstance(value, bytes) and len(value) == length


def _directives(value: object) -> dict:
    parts = fields(value)
    year, month, day, hour, minute, second, microsecond = (1900, 1, 1) + parts if len(parts) == 4 else (
        parts + (0, 0, 0, 0))[:7]
    weekday = _WEEKDAYS[(_ordinal(year, month, day) - 1) % 7]
    numbers = {"m": month, "d": day, "H": hour, "M": minute, "S": second, "I": hour % 12 or 12, "y": year % 100}
    texts = {"Y": str(year), "f": "%06d" % microsecond, "B": _MONTHS[month - 1], "b": _MONTHS[month - 1][:3],
             "A": weekday, "a": weekday[:3], "p": "AM" if hour < 12 else "PM", "%": "%"}
    texts.update([(letter, "%02d" % number) for letter, number in numbers.items()])
    return texts if year >= 1900 else {}


class _Reading(_Value):
    """What date, time and datetime share."""

    hour, minute, second, microsecond = [_getter(index) for index in range(-4, 0)]

    def _hashed_as(self) -> object:
        return (_packed(self),) if _OLD and _kind(self) is date else _packed(self)

    def tzinfo(self) -> None:
        return None

    def __reduce__(self) -> tuple:
        return type(self), (_packed(self),)

    def _repr(self) -> str:
        parts = list(fields(self))
        for _ in range(0 if _kind(self) is date else 2):
            if parts[-1] == 0:
                parts.pop()
        return _call_text(self, parts)

    def _str(self) -> str:
        return self.isoformat(" ") if isinstance(self, datetime) else self.isoformat()

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        if timespec != "auto":
            _rules.unsupported("isoformat with a timespec")
        parts, texts = fields(self), []
        if isinstance(self, date):
            texts.append("%04d-%02d-%02d" % parts[:3])
        if _kind(self) is not date:
            texts.append("%02d:%02d:%02d" % parts[-4:-1] + (".%06d" % parts[-1] if parts[-1] else ""))
        return sep.join(texts)

    def strftime(self, format: str) -> str:
        directives, letters = _directives(self), iter(format)
        return "".join([directives.get(next(letters, "")) or _rules.unsupported("strftime(%r)" % format)
                        if letter == "%" else letter for letter in letters])

    _format = strftime

    def replace(self, *first: int, **changes: int) -> object:
        names = {date: _CALENDAR, time: _CLOCK, datetime: _CALENDAR + _CLOCK}[_kind(self)]
        return type(self)(**dict(zip(names, first + fields(self)[len(first):]), **changes))


class _time(_Reading):
    def _new(cls: type, hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0,
             tzinfo: object = None) -> time:
        if _is_packed(hour, 6):
            return _unpacked(cls, hour)
        return make(cls, _checked_clock(hour, minute, second, microsecond, tzinfo))

    def _truth(self) -> bool:
        return not _OLD or any(fields(self))


class _date(_Reading):
    year, month, day = [_getter(index) for index in range(3)]

    def _new(cls: type, year: int, month: int = 0, day: int = 0) -> date:
        return _unpacked(cls, year) if _is_packed(year, 4) else make(cls, _checked_day(year, month, day))

    def today(cls: type) -> date:
        return _moment(cls, _UNIX_EPOCH * _DAY + int(_clock() * _SECOND))

    def fromordinal(cls: type, ordinal: int, /) -> date:
        return _moment(cls, ordinal * _DAY)

    def toordinal(self) -> int:
        return _ordinal(*fields(self)[:3])

    def weekday(self) -> int:
        return (self.toordinal() - 1) % 7

    def isoweekday(self) -> int:
        return self.weekday() + 1

    def _binary(left: object, right: object, symbol: str) -> object:
        if symbol == "+" and isinstance(left, timedelta):
            left, right = right, left
        if symbol == "-" and _kind(left) is _kind(right):
            return _duration(_microseconds(left) - _microseconds(right))
        if symbol not in ("+", "-") or not isinstance(right, timedelta):
            return NotImplemented
        step = _microseconds(right) if isinstance(left, datetime) else right.days * _DAY
        cls = type(left) if _rules.get("date_arithmetic_keeps_subclass") else _kind(left)
        return _moment(cls, _microseconds(left) + (step if symbol == "+" else -step))


class _datetime(_date):
    def _new(cls: type, year: int, month: int = 0, day: int = 0, hour: int = 0, minute: int = 0, second: int = 0,
             microsecond: int = 0, tzinfo: object = None) -> datetime:
        if _is_packed(year, 10):
            return _unpacked(cls, year)
        return make(cls, _checked_day(year, month, day) + _checked_clock(hour, minute, second, microsecond, tzinfo))

    def now(cls: type, tz: object = None) -> datetime:
        _checked_clock(0, 0, 0, 0, tz)
        return cls.today()

    utcnow = now

    def combine(cls: type, date: date, time: time) -> datetime:
        return cls(*fields(date)[:3] + fields(time))

    def date(self) -> date:
        return make(date, fields(self)[:3])

    def time(self) -> time:
        return make(time, fields(self)[3:])


def _exact_microseconds(amount: object, unit: int) -> int:
    numerator, denominator = amount.as_integer_ratio() if isinstance(amount, float) else (operator.index(amount), 1)
    whole, rest = divmod(2 * numerator * unit + denominator, 2 * denominator)
    if abs(rest - denominator) * 1000 > denominator:
        _rules.unsupported("a timedelta with a fraction of a microsecond")
    return whole


class _timedelta(_Value):
    days, seconds, microseconds = [_getter(index) for index in range(3)]

    def _new(cls: type, days: int = 0, seconds: int = 0, microseconds: int = 0, milliseconds: int = 0,
             minutes: int = 0, hours: int = 0, weeks: int = 0) -> timedelta:
        amounts = ((days, _DAY), (seconds, _SECOND), (microseconds, 1), (milliseconds, 1000), (minutes, 60 * _SECOND),
                   (hours, 3600 * _SECOND), (weeks, 7 * _DAY))
        return _duration(sum([_exact_microseconds(amount, unit) for amount, unit in amounts if amount != 0]), cls)

    def _hashed_as(self) -> tuple:
        return fields(self)

    def _truth(self) -> bool:
        return any(fields(self))

    def __reduce__(self) -> tuple:
        return type(self), fields(self)

    def total_seconds(self) -> float:
        return _microseconds(self) / _SECOND

    def _repr(self) -> str:
        parts = fields(self)
        if _rules.get("timedelta_repr_has_keywords"):
            named = ["%s=%d" % pair for pair in zip(("days", "seconds", "microseconds"), parts) if pair[1]]
            return _call_text(self, named or [0])
        return _call_text(self, parts[:3 if parts[2] else 2 if parts[1] else 1])

    def _str(self) -> str:
        days, seconds, microseconds = fields(self)
        return (("%d day%s, " % (days, "" if abs(days) == 1 else "s") if days else "")
                + "%d:%02d:%02d" % (seconds // 3600, seconds // 60 % 60, seconds % 60)
                + (".%06d" % microseconds if microseconds else ""))

    def _unary(self, symbol: str) -> timedelta:
        function = {"-": operator.neg, "+": operator.pos, "abs": abs}.get(symbol)
        return _duration(function(_microseconds(self))) if function else NotImplemented

    def _binary(left: object, right: object, symbol: str) -> object:
        if symbol == "*" and isinstance(right, timedelta):
            left, right = right, left
        if not isinstance(left, timedelta) or not isinstance(right, (timedelta, int, float)):
            return NotImplemented
        amount = _microseconds(left)
        if isinstance(right, timedelta) and symbol in ("+", "-"):
            return _duration(amount + _microseconds(right) if symbol == "+" else amount - _microseconds(right))
        if isinstance(right, timedelta) and symbol in ("/", "//") and right and not _OLD:
            return amount / _microseconds(right) if symbol == "/" else amount // _microseconds(right)
        if isinstance(right, int) and (symbol == "*" or (symbol == "//" and right)):
            return _duration(amount * right if symbol == "*" else amount // right)
        return NotImplemented if symbol in ("+", "-") else _rules.unsupported("this `%s` of a timedelta" % symbol)
