"""Checking and registering dialects, and starting a reader or a writer."""
# CPython has this in C.
from csv import _new_reader, _new_writer

import _rules

QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL = range(6)
_DEFAULTS = (("delimiter", ","), ("doublequote", True), ("escapechar", None), ("lineterminator", "\r\n"),
             ("quotechar", '"'), ("quoting", None), ("skipinitialspace", False), ("strict", False))
_registered, _limit = {}, [131072]


class Error(Exception):
    __module__ = "_csv"


class Dialect(object):
    __module__ = "_csv"
    __slots__ = tuple(name for name, _ in _DEFAULTS)

    def __setattr__(self, name: str, value: object) -> None:
        _rules.unsupported("changing a dialect that is in use")


def _check_character(name: str, value: object) -> None:
    if value is None and name != "delimiter":
        return
    if not isinstance(value, str) or not value:
        _rules.unsupported("a %s that is not a character" % name)
    if len(value) > 1:
        words = _rules.get("csv_long_character_error")
        words = words.replace("NONE", "" if name == "delimiter" else " or None").replace("LENGTH", str(len(value)))
        raise TypeError('"%s" must be %s' % (name, words))


def _check(chosen: dict) -> None:
    marks = [chosen[name] for name in ("delimiter", "escapechar", "quotechar") if chosen[name] is not None]
    for name in ("delimiter", "escapechar", "quotechar"):
        _check_character(name, chosen[name])
    if type(chosen["quoting"]) is not int or not isinstance(chosen["lineterminator"], str):
        _rules.unsupported("a dialect with a setting of the wrong type")
    if not 0 <= chosen["quoting"] <= (QUOTE_NOTNULL if _rules.get("csv_quotes_by_nullness") else QUOTE_NONE):
        raise TypeError('bad "quoting" value')
    if chosen["quotechar"] is None and chosen["quoting"] != QUOTE_NONE:
        raise TypeError("quotechar must be set if quoting enabled")
    for mark in marks:
        if mark in "\r\n\0" + chosen["lineterminator"] or marks.count(mark) > 1 or " " in marks[1:]:
            _rules.unsupported("a dialect that gives one character two meanings")


def checked_dialect(given: object, options: dict) -> Dialect:
    base = get_dialect(given) if isinstance(given, str) else given
    if isinstance(base, Dialect) and not options:
        return base
    chosen = {name: options.pop(name, getattr(base, name, usual)) for name, usual in _DEFAULTS}
    for name in options:
        raise TypeError(_rules.get("csv_unknown_option_error") % name)
    if chosen["quoting"] is None:
        chosen["quoting"] = QUOTE_NONE if chosen["quotechar"] is None else QUOTE_MINIMAL
    _check(chosen)
    dialect = Dialect()
    for name, usual in _DEFAULTS:
        is_flag = isinstance(usual, bool)
        value = (int if _rules.get("csv_flags_are_ints") else bool)(bool(chosen[name])) if is_flag else chosen[name]
        object.__setattr__(dialect, name, value)
    return dialect


def reader(iterable: object, /, dialect: object = None, **options: object) -> object:
    try:
        lines = iter(iterable)
    except TypeError:
        if not _rules.get("csv_rewords_iteration_errors"):
            raise
        lines = None
    if lines is None:
        raise TypeError("argument 1 must be an iterator")
    return _new_reader(lines, _limit, checked_dialect(dialect, options), Error)


def writer(fileobj: object, /, dialect: object = None, **options: object) -> object:
    write = getattr(fileobj, "write", None)
    if not callable(write):
        raise TypeError('argument 1 must have a "write" method')
    dialect = checked_dialect(dialect, options)
    return _new_writer(write, dialect.lineterminator, dialect, Error)


def register_dialect(name: str, /, dialect: object = None, **options: object) -> None:
    if not isinstance(name, str):
        _rules.unsupported("a dialect whose name is not a str")
    _registered[name] = checked_dialect(dialect, options)


def get_dialect(name: str) -> Dialect:
    if name not in _registered:
        raise Error("unknown dialect")
    return _registered[name]


def unregister_dialect(name: str) -> None:
    get_dialect(name)
    del _registered[name]


def list_dialects() -> list:
    return list(_registered)[:]


def field_size_limit(new_limit: object = _limit) -> int:
    old_limit = _limit[0]
    if new_limit is not _limit:
        if type(new_limit) is not int:
            raise TypeError("limit must be an integer")
        if not -2 ** 31 <= new_limit < 2 ** (8 * _rules.get("csv_limit_bytes") - 1):
            _rules.unsupported("a limit that no C long holds")
        _limit[0] = new_limit
    return old_limit
