"""Reading a time by a format. The format becomes a regular expression, with a group for each directive."""
import re
from datetime import date, datetime, time, timedelta
from time import struct_time

from _rules import caveat, get, unsupported

_MONTHS = "january february march april may june july august september october november december".split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_NAMES = {"B": _MONTHS, "b": [name[:3] for name in _MONTHS], "A": _WEEKDAYS, "a": [name[:3] for name in _WEEKDAYS]}
_POSIX, _ALL = get("strptime_reads_posix_directives"), get("strptime_reads_all_directives")
_PADDED = r"| \d" if _POSIX else ""
_OFFSET = r"[+-]\d\d%s[0-5]\d(?:%s[0-5]\d(?:\.\d{1,6})?)?|Z"

_GROUPS = dict([(letter, "|".join(names)) for letter, names in _NAMES.items()],
               Y=r"\d\d\d\d", y=r"\d\d", m=r"1[0-2]|0?[1-9]", d=r"3[01]|[12]\d|[0 ]?[1-9]",
               j=r"36[0-6]|3[0-5]\d|[12]\d\d|0?[1-9]\d|0?0?[1-9]", w="[0-6]", U=r"5[0-3]|[0-4]?\d",
               W=r"5[0-3]|[0-4]?\d",
               H=r"2[0-3]|[01]?\d" + _PADDED, I=r"1[0-2]|[0 ]?[1-9]" if _POSIX else r"1[0-2]|0?[1-9]", p="am|pm",
               M=r"[0-5]?\d", S=r"6[01]|[0-5]?\d", f="[0-9]{1,6}", Z="utc|gmt")
_SHORTHANDS = {"c": "%a %b %d %H:%M:%S %Y", "x": "%m/%d/%y", "X": "%H:%M:%S"}
if get("strptime_reads_offsets"):
    _GROUPS.update(z=_OFFSET % (":?", ":?") + "|" * _ALL, G=_GROUPS["Y"], V=r"5[0-3]|0[1-9]|[1-4]?\d", u="[1-7]")
if _POSIX:
    _SHORTHANDS.update(e="%d", k="%H", l="%I", P="%p", T="%H:%M:%S", R="%H:%M", r="%I:%M:%S %p")
if _ALL:
    _SHORTHANDS.update(F="%Y-%m-%d", D="%m/%d/%y")

_FORMATS_KEPT = 5
_compiled = {}


def _directive(letter: str, format: str, letters: list) -> str:
    if letter in _SHORTHANDS:
        return _translate(_SHORTHANDS[letter], letters)
    if letter in _GROUPS and letter not in letters:
        letters.append(letter)
        return "(%s)" % _GROUPS[letter]
    if letter == "%":
        return letter
    if letter in letters or letter in "EO" or not (letter.isalpha() or (letter in "-:" and not _POSIX)) or (
            _ALL and letter in "nt"):
        unsupported("the strptime format %r" % format)
    raise ValueError("'%s' is a bad directive in format '%s'" % (letter, format))


def _translate(format: str, letters: list) -> str:
    pieces, characters = [], iter(format)
    for character in characters:
        if character == "%":
            pieces.append(_directive(next(characters, " "), format, letters))
        elif not character.isspace():
            pieces.append("\\" * (character in r"\.^$*+?(){}[]|") + character)
        elif pieces[-1:] != [r"\s+"]:
            pieces.append(r"\s+")
    return "".join(pieces)


def _compile(format: str) -> tuple:
    letters = []
    pattern = re.compile(_translate(format, letters), re.IGNORECASE)
    if "d" in letters and not set("YyG") & set(letters) and get("strptime_needs_year_with_day"):
        if "%e" in format:
            unsupported("the strptime format %r" % format)
        raise ValueError("Day of month directive '%d' may not be used without a year directive. Parsing dates "
                         "involving a day of month without a year is ambiguous and fails to parse leap day. Add a "
                         "year to the input and format. See https://github.com/python/cpython/issues/70647.")
    if len(_compiled) > _FORMATS_KEPT:
        _compiled.clear()
    _compiled[format] = pattern, letters
    return pattern, letters


def _match(text: str, format: str) -> dict:
    """The text of each directive, by its letter."""
    pattern, letters = _compiled.get(format) or _compile(format)
    match = pattern.match(text)
    if "Z" in letters and not match:
        caveat("local_time", "Local time is UTC here. A machine in another time zone gives other values.")
    found = dict(zip(letters, match.groups())) if match else {}
    if found.get("z") == "z":
        unsupported("a z for UTC in strptime")
    if not match:
        raise ValueError("time data %r does not match format %r" % (text, format))
    if match.end() != len(text):
        raise ValueError("unconverted data remains: " + text[match.end():])
    return found


def _named(found: dict, letters: str) -> int:
    for letter in letters:
        if letter in found:
            return _NAMES[letter].index(found[letter].lower())


def _weekday(found: dict) -> int:
    number = found.get("w") or found.get("u")
    return (int(number) - 1) % 7 if number else _named(found, "Aa")


def _check_iso_week(found: dict, weekday: int) -> None:
    weekdays = "and a weekday directive ('%A', '%a', '%w', or '%u')."
    if "G" in found and ("V" not in found or weekday is None):
        raise ValueError("ISO year directive '%G' must be used with the ISO week directive '%V' " + weekdays)
    if "G" in found and "j" in found:
        raise ValueError("Day of the year directive '%j' is not compatible with ISO year directive '%G'. "
                         "Use '%Y' instead.")
    if "G" not in found and weekday is not None and ("Y" in found or "y" in found):
        raise ValueError("ISO week directive '%V' is incompatible with the year directive '%Y'. "
                         "Use the ISO year '%G' instead.")
    if "G" not in found or "Y" in found or "y" in found:
        unsupported("this use of ISO weeks in strptime")


def _iso_day(found: dict, weekday: int) -> date:
    _check_iso_week(found, weekday)
    year, week = int(found["G"]), int(found["V"])
    if get("strptime_checks_iso_week"):
        return date.fromisocalendar(year, week, weekday + 1)
    fourth = date(year, 1, 4)
    return fourth + timedelta(7 * (week - 1) + weekday - fourth.weekday())


def _day(found: dict, weekday: int) -> date:
    """In 1904 if it is a leap day with no year."""
    if "G" in found or "V" in found:
        return _iso_day(found, weekday)
    month = int(found["m"]) if "m" in found else (_named(found, "Bb") or 0) + 1
    day = int(found.get("d", 1))
    if "y" in found:
        year = 1969 + (int(found["y"]) - 69) % 100
    else:
        year = int(found.get("Y", 1904 if (month, day) == (2, 29) and get("strptime_reads_lone_leap_day") else 1900))
    if "j" in found:
        return date(year, 1, 1) + timedelta(int(found["j"]) - 1)
    if weekday is None or not ("U" in found or "W" in found):
        return date(year, month, day)
    first, week, from_sunday = date(year, 1, 1), int(found.get("U") or found["W"]), "U" in found
    lead = (first.weekday() + from_sunday) % 7
    return first + timedelta((weekday + from_sunday) % 7 + (-lead % 7 + 7 * (week - 1) if week else -lead))


def _clock(found: dict) -> tuple:
    hour = int(found["I"]) % 12 + 12 * (found.get("p", "").lower() == "pm") if "I" in found else int(found.get("H", 0))
    return hour, int(found.get("M", 0)), int(found.get("S", 0))


def _microseconds(digits: str) -> int:
    return int(digits.ljust(6, "0"))


def _offset(text: str) -> tuple:
    """In seconds, and microseconds."""
    whole, _, fraction = text[1:].partition(".")
    digits = whole.replace(":", "")
    if len(digits) > 4 and whole.count(":") == 1:
        if whole[2] != ":":
            int(whole[4:6])
        raise ValueError("Inconsistent use of : in " + text)
    seconds = sum([int(digits[place:place + 2] or 0) * unit for place, unit in ((0, 3600), (2, 60), (4, 1))])
    sign = -1 if text[0] == "-" else 1
    return sign * seconds, sign * _microseconds(fraction)


def _zone(found: dict) -> object:
    if found.get("z"):
        from datetime import timezone
        return timezone(timedelta(0, *_offset(found["z"])), *[found["Z"]] if "Z" in found else [])


def _calendar_fields(found: dict, day: date) -> tuple:
    has_year = "Y" in found or "y" in found or "G" in found
    return day.year if has_year or day.year != 1904 else 1900, day.month, day.day


def parse_moment(cls: type, text: str, format: str) -> object:
    found = _match(text, format)
    day = _calendar_fields(found, _day(found, _weekday(found)))
    clock = _clock(found) + (_microseconds(found.get("f", "")),)
    zone = _zone(found)
    clock += () if zone is None else (zone,)
    return cls(*day + clock if issubclass(cls, datetime) else clock if issubclass(cls, time) else day)


def parse_time(text: str, format: str = _SHORTHANDS["c"]) -> struct_time:
    for place, argument in enumerate((text, format)):
        if not isinstance(argument, str) and get("time_strptime_checks_types"):
            raise TypeError("strptime() argument %d must be str, not %r" % (place, type(argument)))
    found = _match(text, format)
    weekday = _weekday(found)
    day = _day(found, weekday)
    rest = (day.weekday() if weekday is None else weekday, int(found.get("j") or day.timetuple()[7]),
            0 if "Z" in found else -1, found.get("Z"), _offset(found["z"])[0] if found.get("z") else None)
    return struct_time((_calendar_fields(found, day) + _clock(found) + rest)[:struct_time.n_fields])
