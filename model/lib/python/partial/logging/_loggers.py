"""The tree of loggers, which are never freed."""
import sys

import _rules
from _frames import program_frame
from _log_records import (CRITICAL, DEBUG, ERROR, INFO, NOTSET, WARNING, Filterer, LogRecord, getLevelName,
                          level_number)

__name__ = "logging"
_record_factory = LogRecord


def getLogRecordFactory() -> object:
    return _record_factory


def setLogRecordFactory(factory: object) -> None:
    global _record_factory
    _record_factory = factory


def makeLogRecord(dict: dict) -> LogRecord:
    record = _record_factory(None, None, "", 0, "", (), None, None)
    vars(record).update(dict)
    return record


def _at_level(name: str, level: int) -> object:
    def method(self: object, msg: object, *args: object, **kwargs: object) -> None:
        if self.isEnabledFor(level):
            self._log(level, msg, args, **kwargs)

    method.__name__, method.__qualname__ = name, "Logger." + name
    return method


class Logger(Filterer):
    def __init__(self, name: str, level: object = NOTSET) -> None:
        Filterer.__init__(self)
        self.name, self.level, self.parent, self.propagate = name, level_number(level), None, True
        self.handlers, self.disabled, self._cache = [], False, {}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name} ({getLevelName(self.getEffectiveLevel())})>"

    def __reduce__(self) -> tuple:
        if getLogger(self.name) is not self and self is not root:
            _rules.unsupported("copying a logger that getLogger does not know")
        return getLogger, () if self is root else (self.name,)

    def setLevel(self, level: object) -> None:
        self.level = level_number(level)
        self.manager._clear_cache()

    def getEffectiveLevel(self) -> int:
        logger = self
        while logger is not None and not logger.level:
            logger = logger.parent
        return NOTSET if logger is None else logger.level

    def isEnabledFor(self, level: int) -> bool:
        if self.disabled:
            return False
        if level not in self._cache:
            self._cache[level] = self.manager.disable < level >= self.getEffectiveLevel()
        return self._cache[level]

    def getChild(self, suffix: str) -> object:
        return self.manager.getLogger(suffix if self is root else ".".join((self.name, suffix)))

    debug, info, warning = _at_level("debug", DEBUG), _at_level("info", INFO), _at_level("warning", WARNING)
    error, critical = _at_level("error", ERROR), _at_level("critical", CRITICAL)
    warn, fatal = warning, critical

    def exception(self, msg: object, *args: object, exc_info: object = True, **kwargs: object) -> None:
        self.error(msg, *args, exc_info=exc_info, **kwargs)

    def log(self, level: int, msg: object, *args: object, **kwargs: object) -> None:
        if not isinstance(level, int):
            raise TypeError("level must be an integer")
        if self.isEnabledFor(level):
            self._log(level, msg, args, **kwargs)

    def findCaller(self, stack_info: bool = False, stacklevel: int = 1) -> tuple:
        frame, stack = program_frame(stacklevel) or program_frame(1), None
        if frame is None:
            return "(unknown file)", 0, "(unknown function)", None
        if stack_info:
            import traceback
            stack = "Stack (most recent call last):\n" + "".join(traceback.format_stack(frame))[:-1]
        return frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name, stack

    def makeRecord(self, name: str, level: int, fn: str, lno: int, msg: object, args: tuple, exc_info: tuple,
                   func: str = None, extra: dict = None, sinfo: str = None) -> LogRecord:
        record = _record_factory(name, level, fn, lno, msg, args, exc_info, func, sinfo)
        for key in extra or ():
            if key in ("message", "asctime") or key in vars(record):
                raise KeyError(f"Attempt to overwrite {key!r} in LogRecord")
            vars(record)[key] = extra[key]
        return record

    def _log(self, level: int, msg: object, args: tuple, exc_info: object = None, extra: dict = None,
             stack_info: bool = False, stacklevel: int = 1) -> None:
        path, line, function, stack = self.findCaller(stack_info, stacklevel)
        if isinstance(exc_info, BaseException) and hasattr(exc_info, "__traceback__"):
            exc_info = type(exc_info), exc_info, exc_info.__traceback__
        elif exc_info and not isinstance(exc_info, tuple):
            exc_info = sys.exc_info()
        self.handle(self.makeRecord(self.name, level, path, line, msg, args, exc_info, function, extra, stack))

    def handle(self, record: LogRecord) -> None:
        verdict = not self.disabled and self.filter(record)
        if verdict:
            self.callHandlers(verdict if isinstance(verdict, LogRecord) else record)

    def addHandler(self, hdlr: object) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: object) -> None:
        if hdlr in self.handlers:
            self.handlers.remove(hdlr)

    def hasHandlers(self) -> bool:
        return bool(_handlers_reached(self))

    def callHandlers(self, record: LogRecord) -> None:
        for handler in _handlers_reached(self) or _last_resort(self):
            if record.levelno >= handler.level:
                handler.handle(record)


def _handlers_reached(logger: Logger) -> list:
    handlers = []
    while logger is not None:
        handlers += logger.handlers
        logger = logger.parent if logger.propagate else None
    return handlers


def _last_resort(logger: Logger) -> list:
    handler = sys.modules["logging"].lastResort if _rules.get("logging_has_last_resort") else None
    if handler is None and not logger.manager.emittedNoHandlerWarning:
        logger.manager.emittedNoHandlerWarning = True
        sys.stderr.write(f'No handlers could be found for logger "{logger.name}"\n')
    return [] if handler is None else [handler]


class RootLogger(Logger):
    def __init__(self, level: object) -> None:
        Logger.__init__(self, "root", level)


class PlaceHolder(object):
    """Stands for a logger that only its descendants have named."""

    def __init__(self, alogger: Logger) -> None:
        self.loggerMap = {alogger: None}


class Manager(object):
    def __init__(self, rootnode: Logger) -> None:
        self.root, self.disable, self.emittedNoHandlerWarning = rootnode, 0, False
        self.loggerDict, self.loggerClass = {}, None

    def getLogger(self, name: str) -> Logger:
        if not isinstance(name, (str, type(u""))):
            raise TypeError("A logger name must be a string")
        earlier = self.loggerDict.get(name)
        if earlier is not None and not isinstance(earlier, PlaceHolder):
            return earlier
        logger = (self.loggerClass or _logger_class)(name)
        logger.manager, self.loggerDict[name] = self, logger
        for descendant in () if earlier is None else earlier.loggerMap:
            if not descendant.parent.name.startswith(name):
                descendant.parent = logger
        logger.parent = self._parent_for(logger, name)
        return logger

    def _parent_for(self, logger: Logger, name: str) -> Logger:
        while name := name.rpartition(".")[0]:
            ancestor = self.loggerDict.get(name)
            if isinstance(ancestor, Logger):
                return ancestor
            if ancestor is None:
                self.loggerDict[name] = PlaceHolder(logger)
            else:
                ancestor.loggerMap[logger] = None
        return self.root

    def _clear_cache(self) -> None:
        for logger in self.root, *self.loggerDict.values():
            if isinstance(logger, Logger):
                logger._cache.clear()


_logger_class = Logger
root = Logger.root = RootLogger(WARNING)
Logger.manager = Manager(root)


def getLogger(name: str = None) -> Logger:
    is_root = not name or (name == "root" and _rules.get("root_logger_answers_to_name"))
    return root if is_root else Logger.manager.getLogger(name)


def getLoggerClass() -> type:
    return _logger_class


def setLoggerClass(klass: type) -> None:
    global _logger_class
    if not issubclass(klass, Logger):
        raise TypeError("logger not derived from logging.Logger: " + klass.__name__)
    _logger_class = klass


def _adapted(level: int) -> object:
    return lambda self, msg, *args, **kwargs: self.log(level, msg, *args, **kwargs)


class LoggerAdapter(object):
    def __init__(self, logger: Logger, extra: dict = None, merge_extra: bool = False) -> None:
        self.logger, self.extra, self.merge_extra = logger, extra, merge_extra

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name} ({getLevelName(self.getEffectiveLevel())})>"

    def process(self, msg: object, kwargs: dict) -> tuple:
        given = kwargs.get("extra") if self.merge_extra else None
        kwargs["extra"] = self.extra if given is None else {**(self.extra or {}), **given}
        return msg, kwargs

    def log(self, level: int, msg: object, *args: object, **kwargs: object) -> None:
        if self.isEnabledFor(level):
            msg, kwargs = self.process(msg, kwargs)
            self.logger.log(level, msg, *args, **kwargs)

    debug, info, warning, error, critical = map(_adapted, (DEBUG, INFO, WARNING, ERROR, CRITICAL))
    name = property(lambda self: self.logger.name)

    def exception(self, msg: object, *args: object, exc_info: object = True, **kwargs: object) -> None:
        self.log(ERROR, msg, *args, exc_info=exc_info, **kwargs)

    def isEnabledFor(self, level: int) -> bool:
        return self.logger.isEnabledFor(level)

    def setLevel(self, level: object) -> None:
        self.logger.setLevel(level)

    def getEffectiveLevel(self) -> int:
        return self.logger.getEffectiveLevel()

    def hasHandlers(self) -> bool:
        return self.logger.hasHandlers()
