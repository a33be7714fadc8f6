"""The result of work that another thread does, and the ways to wait for it."""
import logging
from collections import namedtuple

import _rules
import _scheduler

__name__ = "concurrent.futures._base"
FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED = "FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED"
_LOGGER = logging.getLogger("concurrent.futures")
_endings = 0
DoneAndNotDoneFutures = namedtuple("DoneAndNotDoneFutures", "done not_done", module=__name__)


class Error(Exception):
    pass


class CancelledError(Error):
    pass


class InvalidStateError(Error):
    pass


if _rules.get("timeouts_raise_built_in_error"):
    TimeoutError = TimeoutError
else:
    class TimeoutError(Error):
        pass


class Future(object):
    def __init__(self) -> None:
        self._state, self._result, self._exception, self._done_callbacks = "PENDING", None, None, []
        self._ending = 0  # its place among all that have ended

    def __repr__(self) -> str:
        outcome = ""
        if self._state == "FINISHED":
            failed = self._exception is not None
            outcome = f" raised {type(self._exception).__name__}" if failed else \
                f" returned {type(self._result).__name__}"
        return f"<{type(self).__name__} at {id(self):#x} state={self._state.lower()}{outcome}>"

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling a future")

    def _call_back(self, function: object) -> None:
        try:
            function(self)
        except Exception:
            _LOGGER.exception("exception calling callback for %r", self)

    def _end(self, state: str, result: object, exception: BaseException) -> None:
        global _endings
        if self._ending:
            _rules.unsupported("giving a future a second outcome")
        _endings += 1
        self._state, self._result, self._exception, self._ending = state, result, exception, _endings
        for function in self._done_callbacks:
            self._call_back(function)

    def set_result(self, result: object) -> None:
        self._end("FINISHED", result, None)

    def set_exception(self, exception: BaseException) -> None:
        self._end("FINISHED", None, exception)

    def cancel(self) -> bool:
        if self._state == "PENDING":
            self._end("CANCELLED", None, None)
        return self.cancelled()

    def set_running_or_notify_cancel(self) -> bool:
        if self._state == "PENDING":
            self._state = "RUNNING"
        elif not self.cancelled():
            raise RuntimeError("Future in unexpected state")
        return self.running()

    def cancelled(self) -> bool:
        return self._state == "CANCELLED"

    def running(self) -> bool:
        return self._state == "RUNNING"

    def done(self) -> bool:
        if not self._ending:
            _scheduler.sleep(0)  # so that a loop around this call can end
        return self._ending > 0

    def add_done_callback(self, fn: object) -> None:
        if self._ending:
            self._call_back(fn)
        else:
            self._done_callbacks.append(fn)

    def exception(self, timeout: float = None) -> BaseException:
        if not _scheduler.wait(lambda: self._ending, _scheduler.deadline_after(timeout)):
            raise TimeoutError()
        if self.cancelled():
            raise CancelledError()
        return self._exception

    def result(self, timeout: float = None) -> object:
        try:
            if self.exception(timeout) is not None:
                raise self._exception
            return self._result
        finally:
            del self  # the traceback keeps this frame

    if _rules.get("abstract_containers_are_generic"):
        __class_getitem__ = classmethod(type(list[int]))


def wait(fs: object, timeout: float = None, return_when: str = ALL_COMPLETED) -> tuple:
    futures = set(fs)
    unordered = list(fs if isinstance(fs, (list, tuple, dict)) else futures)

    def is_over() -> bool:
        ended = [each for each in unordered if each._ending]
        if return_when == FIRST_EXCEPTION and any([each._exception is not None for each in ended]):
            return True
        return len(ended) == len(unordered) or (return_when == FIRST_COMPLETED and bool(ended))

    _scheduler.wait(is_over, _scheduler.deadline_after(timeout))
    done = {each for each in unordered if each._ending}
    return DoneAndNotDoneFutures(done, futures - done)


def as_completed(fs: object, timeout: float = None) -> object:
    left, ended, deadline = list(dict.fromkeys(fs)), [], _scheduler.deadline_after(timeout)
    total = len(left)
    del fs
    while left:
        if not _scheduler.wait(lambda: any([each._ending for each in left]), deadline):
            raise TimeoutError(f"{len(left)} (of {total}) futures unfinished")
        ended = sorted([each for each in left if each._ending], key=lambda each: -each._ending)
        left = [each for each in left if not each._ending]
        while ended:
            yield ended.pop()
