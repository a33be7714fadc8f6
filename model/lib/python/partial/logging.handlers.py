"""The handlers that keep records in memory."""
import copy
import logging
import threading


class BufferingHandler(logging.Handler):
    def __init__(self, capacity: int) -> None:
        logging.Handler.__init__(self)
        self.capacity, self.buffer = capacity, []

    def shouldFlush(self, record: logging.LogRecord) -> bool:
        return len(self.buffer) >= self.capacity

    def emit(self, record: logging.LogRecord) -> None:
        self.buffer.append(record)
        if self.shouldFlush(record):
            self.flush()

    def flush(self) -> None:
        del self.buffer[:]

    def close(self) -> None:
        self.flush()
        logging.Handler.close(self)


class MemoryHandler(BufferingHandler):
    def __init__(self, capacity: int, flushLevel: int = logging.ERROR, target: logging.Handler = None) -> None:
        BufferingHandler.__init__(self, capacity)
        self.flushLevel, self.target = flushLevel, target

    def shouldFlush(self, record: logging.LogRecord) -> bool:
        return len(self.buffer) >= self.capacity or record.levelno >= self.flushLevel

    def setTarget(self, target: logging.Handler) -> None:
        self.target = target

    def flush(self) -> None:
        if self.target:
            for record in self.buffer:
                self.target.handle(record)
            del self.buffer[:]

    def close(self) -> None:
        self.flush()
        self.target = None
        BufferingHandler.close(self)


class QueueHandler(logging.Handler):
    def __init__(self, queue: object) -> None:
        logging.Handler.__init__(self)
        self.queue = queue

    def enqueue(self, record: logging.LogRecord) -> None:
        self.queue.put_nowait(record)

    def prepare(self, record: logging.LogRecord) -> logging.LogRecord:
        """A copy with the finished text, and none of the objects that went into it."""
        text, record = self.format(record), copy.copy(record)
        record.message = record.msg = text
        record.args = record.exc_info = record.exc_text = record.stack_info = None
        return record

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self.enqueue(self.prepare(record))
        except Exception:
            self.handleError(record)


class QueueListener(object):
    def __init__(self, queue: object, *handlers: logging.Handler, respect_handler_level: bool = False) -> None:
        self.queue, self.handlers, self._thread = queue, handlers, None
        self.respect_handler_level = respect_handler_level

    def handle(self, record: logging.LogRecord) -> None:
        for handler in self.handlers:
            if not self.respect_handler_level or record.levelno >= handler.level:
                handler.handle(record)

    def _monitor(self) -> None:
        record = True
        while record is not None:
            record = self.queue.get()
            if record is not None:
                self.handle(record)
            if hasattr(self.queue, "task_done"):
                self.queue.task_done()

    def start(self) -> None:
        self._thread = threading.Thread(target=self._monitor, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if self._thread is not None:
            self.queue.put_nowait(None)
            self._thread.join()
        self._thread = None
