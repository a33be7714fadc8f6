"""Levels, records, and how records become text."""
import sys
import time

import _rules
from _abstract_mappings import Mapping
from _strands import clock, identity, running

__name__ = "logging"
NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = range(0, 60, 10)
BASIC_FORMAT = "%(levelname)s:%(name)s:%(message)s"
_levelToName = {CRITICAL: "CRITICAL", ERROR: "ERROR", WARNING: "WARNING", INFO: "INFO", DEBUG: "DEBUG",
                NOTSET: "NOTSET"}
_nameToLevel = {"CRITICAL": CRITICAL, "FATAL": CRITICAL, "ERROR": ERROR, "WARN": WARNING, "WARNING": WARNING,
                "INFO": INFO, "DEBUG": DEBUG, "NOTSET": NOTSET}
_NAMES_TASK = _rules.get("log_records_name_task")
_FILTERS_REPLACE = _rules.get("log_filters_replace_records")
_WALL_START, _PROCESS = 1735689600, 4000


def getLevelName(level: object) -> object:
    known = _levelToName.get(level, _nameToLevel.get(level))
    return f"Level {level}" if known is None else known


def getLevelNamesMapping() -> dict:
    return dict(_nameToLevel)


def addLevelName(level: int, levelName: str) -> None:
    _levelToName[level], _nameToLevel[levelName] = levelName, level


def level_number(level: object) -> int:
    if isinstance(level, int):
        return level
    if str(level) != level:
        raise TypeError(f"Level not an integer or a valid string: {level!r}")
    if level not in _nameToLevel:
        raise ValueError(f"Unknown level: {level!r}")
    return _nameToLevel[level]


def _thread_name() -> str:
    return sys.modules["threading"].current_thread().name if "threading" in sys.modules else "MainThread"


def _task_name() -> str:
    loop = sys.modules["asyncio"]._get_running_loop() if "asyncio" in sys.modules else None
    return None if loop is None or loop._task is None else loop._task.get_name()


class LogRecord(object):
    def __init__(self, name: str, level: int, pathname: str, lineno: int, msg: object, args: tuple, exc_info: tuple,
                 func: str = None, sinfo: str = None, **kwargs: object) -> None:
        self.name, self.msg = name, msg
        self.args = args[0] if args and len(args) == 1 and isinstance(args[0], Mapping) and args[0] else args
        self.levelname, self.levelno, self.pathname = getLevelName(level), level, pathname
        self.filename = pathname.rpartition("/")[2] if isinstance(pathname, str) else pathname
        self.module = self.filename.rsplit(".", 1)[0] if isinstance(pathname, str) else "Unknown module"
        self.exc_info, self.exc_text, self.stack_info, self.lineno, self.funcName = exc_info, None, sinfo, lineno, func
        self.created, self.msecs = _WALL_START + clock() / 1e9, float(clock() // 10 ** 6 % 1000)
        self.relativeCreated = clock() / 1e6
        self.thread, self.threadName = identity(running()), _thread_name()
        self.processName, self.process = "MainProcess", _PROCESS
        if _NAMES_TASK:
            self.taskName = _task_name()

    def __repr__(self) -> str:
        return f'<LogRecord: {self.name}, {self.levelno}, {self.pathname}, {self.lineno}, "{self.msg}">'

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)


def _percent_fields(layout: str) -> list:
    return [piece.partition(")")[0] for piece in layout.split("%(")[1:] if ")" in piece]


def _leading_name(text: str) -> str:
    return text[:next((at for at, letter in enumerate(text) if not (letter.isalnum() or letter == "_")), len(text))]


def _marked_fields(layout: str, mark: str) -> list:
    names = [_leading_name(piece.lstrip("{")) for piece in layout.replace(2 * mark, "").split(mark)[1:]]
    return [name for name in names if name]


class _Style(object):
    DEFAULTS = {"%": ("%(message)s", BASIC_FORMAT), "{": ("{message}", "{levelname}:{name}:{message}"),
                "$": ("${message}", "${levelname}:${name}:${message}")}

    def __init__(self, mark: str, layout: str, defaults: dict) -> None:
        self._mark, self._fmt, self._defaults = mark, layout or self.DEFAULTS[mark][0], defaults

    def fields(self) -> list:
        return _percent_fields(self._fmt) if self._mark == "%" else _marked_fields(self._fmt, self._mark)

    def validate(self) -> None:
        if not self.fields():
            raise ValueError(f"Invalid format '{self._fmt}' for '%' style" if self._mark == "%"
                             else "invalid format: no fields")

    def _fill(self, values: dict) -> str:
        if self._mark == "$":
            from string import Template
            return Template(self._fmt).substitute(values)
        return self._fmt % values if self._mark == "%" else self._fmt.format(**values)

    def format(self, record: LogRecord) -> str:
        fields = self.fields()
        if "asctime" in fields or "created" in fields or "msecs" in fields or "relativeCreated" in fields:
            _rules.caveat("simulated_time", "The time in a log line is a simulated one.")
        if "thread" in fields or "process" in fields:
            _rules.caveat("thread_identity", "The system chooses the identifiers of threads and processes.")
        try:
            return self._fill({**self._defaults, **vars(record)} if self._defaults else vars(record))
        except KeyError as missing:
            if not _rules.get("log_formats_are_checked"):
                raise
            raise ValueError(f"Formatting field not found in record: {missing}")


def checked_style(style: str) -> str:
    if style not in _Style.DEFAULTS:
        raise ValueError("Style must be one of: %,{,$")
    return style


def basic_format(style: str) -> str:
    return _Style.DEFAULTS[checked_style(style)][1]


def _joined(first: str, second: str) -> str:
    return first + ("" if first.endswith("\n") else "\n") + second


class Formatter(object):
    converter = time.localtime
    default_time_format, default_msec_format = "%Y-%m-%d %H:%M:%S", "%s,%03d"

    def __init__(self, fmt: str = None, datefmt: str = None, style: str = "%", validate: bool = True, *,
                 defaults: dict = None) -> None:
        self._style = _Style(checked_style(style), fmt, defaults)
        if validate and _rules.get("log_formats_are_checked"):
            self._style.validate()
        self._fmt, self.datefmt = self._style._fmt, datefmt

    def formatTime(self, record: LogRecord, datefmt: str = None) -> str:
        _rules.caveat("simulated_time", "The time in a log line is a simulated one.")
        text = time.strftime(datefmt or self.default_time_format, self.converter(record.created))
        return text if datefmt or not self.default_msec_format else self.default_msec_format % (text, record.msecs)

    def formatException(self, ei: tuple) -> str:
        import traceback
        text = "".join(traceback.format_exception(*ei))
        return text[:-1] if text.endswith("\n") else text

    def formatStack(self, stack_info: str) -> str:
        return stack_info

    def usesTime(self) -> bool:
        return "asctime" in self._style.fields()

    def formatMessage(self, record: LogRecord) -> str:
        return self._style.format(record)

    def format(self, record: LogRecord) -> str:
        record.message = record.getMessage()
        if self.usesTime():
            record.asctime = self.formatTime(record, self.datefmt)
        text = self.formatMessage(record)
        if record.exc_info and not record.exc_text:
            record.exc_text = self.formatException(record.exc_info)
        if record.exc_text:
            text = _joined(text, record.exc_text)
        return _joined(text, self.formatStack(record.stack_info)) if record.stack_info else text


class Filter(object):
    def __init__(self, name: str = "") -> None:
        self.name, self.nlen = name, len(name)

    def filter(self, record: LogRecord) -> bool:
        return not self.name or (record.name + ".").startswith(self.name + ".")


class Filterer(object):
    def __init__(self) -> None:
        self.filters = []

    def addFilter(self, filter: object) -> None:
        if filter not in self.filters:
            self.filters.append(filter)

    def removeFilter(self, filter: object) -> None:
        if filter in self.filters:
            self.filters.remove(filter)

    def filter(self, record: LogRecord) -> object:
        for each in self.filters:
            verdict = each.filter(record) if hasattr(each, "filter") else each(record)
            if not verdict:
                return False
            if _FILTERS_REPLACE and isinstance(verdict, LogRecord):
                record = verdict
        return record if _FILTERS_REPLACE else True
