"""Loggers that write to a stream through basicConfig."""
import sys

import _rules
from _options import refuse_options

NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = range(0, 60, 10)
_NAMES = dict(zip(range(0, 60, 10), "NOTSET DEBUG INFO WARNING ERROR CRITICAL".split()))
_output = None  # the stream and the format, once they are chosen


class _Record(dict):
    def __missing__(self, key: str) -> str:
        if key != "asctime":
            _rules.unsupported("the logging field " + key)
        if _output[0] is not sys.stderr:
            _rules.caveat("simulated_time", "The time in a log line is a simulated one.")
        return "2025-01-01 00:00:00,000"


def _at_level(level: int) -> object:
    def method(self: object, msg: object, *args: object, **options: object) -> None:
        self.log(level, msg, *args, **options)

    return method


class Logger(object):
    def __init__(self, name: str, level: int = NOTSET) -> None:
        self.name, self.level = name, level

    def setLevel(self, level: object) -> None:
        numbers = [number for number in _NAMES if level in (number, _NAMES[number])]
        refuse_options("setLevel", not numbers)
        self.level = numbers[0]

    def getEffectiveLevel(self) -> int:
        name = self.name
        while name and not (name in _loggers and _loggers[name].level):
            name = name.rpartition(".")[0]
        return self.level or _loggers[name].level

    def isEnabledFor(self, level: int) -> bool:
        return level >= self.getEffectiveLevel()

    def log(self, level: int, msg: object, *args: object, **options: object) -> None:
        refuse_options("a logging call", options or level not in _NAMES)
        if not self.isEnabledFor(level) or (not _output and level < WARNING):
            return
        try:
            message = str(msg) % (args[0] if len(args) == 1 and isinstance(args[0], dict) and args[0] else args) \
                if args else str(msg)
        except (TypeError, ValueError, KeyError):
            _rules.unsupported("a log message that cannot be formatted")
        stream, layout = _output or (sys.stderr, "%(message)s")
        stream.write(layout % _Record(name=self.name, levelno=level, levelname=_NAMES[level], message=message) + "\n")

    debug, info, warning, error, critical = map(_at_level, (DEBUG, INFO, WARNING, ERROR, CRITICAL))


root = Logger("root", WARNING)
_loggers = {"": root}


def getLogger(name: str = None) -> Logger:
    return _loggers.setdefault(name or "", Logger(name))


def basicConfig(*, stream: object = None, level: object = None, format: str = "%(levelname)s:%(name)s:%(message)s",
                **options: object) -> None:
    global _output
    refuse_options("logging.basicConfig", options)
    if not _output:
        _output = stream or sys.stderr, format
        root.setLevel(root.level if level is None else level)


def _on_root(method: object) -> object:
    def function(*arguments: object, **options: object) -> None:
        basicConfig()
        method(*arguments, **options)

    return function


log, debug, info, warning, error, critical = map(
    _on_root, (root.log, root.debug, root.info, root.warning, root.error, root.critical))
