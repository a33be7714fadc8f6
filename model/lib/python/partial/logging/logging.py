"""Logging, and the functions that work on the root logger."""
# flake8: noqa: F401
import _rules
from _log_handlers import FileHandler, Handler, NullHandler, StreamHandler, _handlerList, _StderrHandler, shutdown
from _log_records import (BASIC_FORMAT, CRITICAL, DEBUG, ERROR, INFO, NOTSET, WARNING, Filter, Filterer, Formatter,
                          LogRecord, addLevelName, basic_format, getLevelName, getLevelNamesMapping, level_number)
from _loggers import (Logger, LoggerAdapter, Manager, PlaceHolder, RootLogger, getLogger, getLoggerClass,
                      getLogRecordFactory, makeLogRecord, root, setLoggerClass, setLogRecordFactory)

WARN, FATAL = WARNING, CRITICAL
_SETTINGS = ("raiseExceptions", "lastResort")
raiseExceptions = True
lastResort = _StderrHandler()


def _basic_handlers(options: dict) -> list:
    handlers = options.pop("handlers", None)
    if handlers is not None and ("stream" in options or "filename" in options):
        raise ValueError("'stream' or 'filename' should not be specified together with 'handlers'")
    if "stream" in options and "filename" in options:
        raise ValueError("'stream' and 'filename' should not be specified together")
    filename, mode, stream = options.pop("filename", None), options.pop("filemode", "a"), options.pop("stream", None)
    encoding, errors = options.pop("encoding", None), options.pop("errors", None)
    if handlers is not None:
        return handlers
    return [FileHandler(filename, mode, encoding, errors=errors) if filename else StreamHandler(stream)]


def basicConfig(**kwargs: object) -> None:
    if "force" in kwargs and not _rules.get("log_formats_are_checked"):
        _rules.unsupported("basicConfig's force on this release")
    for handler in list(root.handlers) if kwargs.pop("force", False) else ():
        root.removeHandler(handler)
        handler.close()
    if root.handlers:
        return
    handlers, style, level = _basic_handlers(kwargs), kwargs.pop("style", "%"), kwargs.pop("level", None)
    formatter = Formatter(kwargs.pop("format", basic_format(style)), kwargs.pop("datefmt", None), style)
    for handler in handlers:
        if handler.formatter is None:
            handler.setFormatter(formatter)
        root.addHandler(handler)
    if level is not None:
        root.setLevel(level)
    if kwargs and _rules.get("log_configuration_is_checked"):
        raise ValueError("Unrecognised argument(s): " + ", ".join(kwargs))


def disable(level: object = CRITICAL) -> None:
    root.manager.disable = level_number(level)
    root.manager._clear_cache()


def _on_root(name: str) -> object:
    def function(*args: object, **kwargs: object) -> None:
        if not root.handlers:
            basicConfig()
        getattr(root, name)(*args, **kwargs)

    function.__name__ = function.__qualname__ = name
    return function


log, debug, info, warning, warn, error, exception, critical, fatal = map(
    _on_root, "log debug info warning warn error exception critical fatal".split())
