"""Where records go."""
import atexit
import sys

import _rules
from _log_records import NOTSET, WARNING, Filterer, Formatter, LogRecord, getLevelName, level_number
from _reentrant_lock import _ReentrantLock
from _weakref import ref

__name__ = "logging"
_handlerList = []  # of weak references
_defaultFormatter = Formatter()


def _forget_handler(reference: ref) -> None:
    if reference in _handlerList:
        _handlerList.remove(reference)


def shutdown() -> None:
    for reference in _handlerList[::-1]:
        handler = reference()
        try:
            if handler is not None:
                handler.flush()
                handler.close()
        except (OSError, ValueError):
            pass  # its stream has been closed


atexit.register(shutdown)


class Handler(Filterer):
    def __init__(self, level: object = NOTSET) -> None:
        Filterer.__init__(self)
        self._name, self.level, self.formatter = None, level_number(level), None
        if _rules.get("log_handlers_note_closing"):
            self._closed = False
        _handlerList.append(ref(self, _forget_handler))
        self.createLock()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} ({getLevelName(self.level)})>"

    def get_name(self) -> str:
        return self._name

    def set_name(self, name: str) -> None:
        self._name = name

    name = property(get_name, set_name)

    def createLock(self) -> None:
        self.lock = _ReentrantLock()

    def acquire(self) -> None:
        if self.lock:
            self.lock.acquire()

    def release(self) -> None:
        if self.lock:
            self.lock.release()

    def setLevel(self, level: object) -> None:
        self.level = level_number(level)

    def setFormatter(self, fmt: Formatter) -> None:
        self.formatter = fmt

    def format(self, record: LogRecord) -> str:
        return (self.formatter or _defaultFormatter).format(record)

    def emit(self, record: LogRecord) -> None:
        raise NotImplementedError("emit must be implemented by Handler subclasses")

    def handle(self, record: LogRecord) -> object:
        verdict = self.filter(record)
        if verdict:
            self.acquire()
            try:
                self.emit(verdict if isinstance(verdict, LogRecord) else record)
            finally:
                self.release()
        return verdict

    def flush(self) -> None:
        pass

    def close(self) -> None:
        if _rules.get("log_handlers_note_closing"):
            self._closed = True

    def handleError(self, record: LogRecord) -> None:
        if sys.modules["logging"].raiseExceptions:
            import traceback
            _rules.caveat("stand_in", "pymemd imitates `logging` from outside. The real report of a logging error "
                                      "on stderr also has the module's own frames, and the stack of the call.")
            sys.stderr.write("--- Logging error ---\n" + "".join(traceback.format_exception_only(*sys.exc_info()[:2])) +
                             f"Message: {record.msg!r}\nArguments: {record.args}\n")


class NullHandler(Handler):
    def createLock(self) -> None:
        self.lock = None

    def handle(self, record: LogRecord) -> None:
        pass

    def emit(self, record: LogRecord) -> None:
        pass


class StreamHandler(Handler):
    terminator = "\n"

    def __init__(self, stream: object = None) -> None:
        Handler.__init__(self)
        self.stream = sys.stderr if stream is None else stream

    def __repr__(self) -> str:
        name = str(getattr(self.stream, "name", ""))
        return f"<{type(self).__name__} {name and name + ' '}({getLevelName(self.level)})>"

    def flush(self) -> None:
        if self.stream and hasattr(self.stream, "flush"):
            self.stream.flush()

    def emit(self, record: LogRecord) -> None:
        try:
            self.stream.write(self.format(record) + self.terminator)
            self.flush()
        except Exception as error:
            if type(error).__name__ == "RecursionError":
                raise
            self.handleError(record)

    def setStream(self, stream: object) -> object:
        if stream is self.stream:
            return None
        self.flush()
        old, self.stream = self.stream, stream
        return old


class FileHandler(StreamHandler):
    def __init__(self, filename: object, mode: str = "a", encoding: str = None, delay: bool = False,
                 errors: str = None) -> None:
        import os.path
        self.baseFilename, self.mode, self.encoding = os.path.abspath(filename), mode, encoding
        self.errors, self.delay = errors, delay
        Handler.__init__(self)
        self.stream = None if delay else self._open()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.baseFilename} ({getLevelName(self.level)})>"

    def _open(self) -> object:
        if self.encoding is None and self.errors is None:
            return open(self.baseFilename, self.mode)
        return open(self.baseFilename, self.mode, encoding=self.encoding, errors=self.errors)

    def emit(self, record: LogRecord) -> None:
        if self.stream is None and not (self.mode == "w" and getattr(self, "_closed", False)):
            self.stream = self._open()
        if self.stream is not None:
            StreamHandler.emit(self, record)

    def close(self) -> None:
        stream, self.stream = self.stream, None
        if stream is not None:
            stream.close()
        StreamHandler.close(self)


class _StderrHandler(StreamHandler):
    def __init__(self, level: object = WARNING) -> None:
        Handler.__init__(self, level)

    stream = property(lambda self: sys.stderr)
