"""The exceptions of asyncio."""
import _rules

__name__ = "asyncio.exceptions"

if _rules.get("cancellation_is_an_exception"):
    from _thread_futures import CancelledError, Error, TimeoutError

    class InvalidStateError(Error):
        __module__ = "asyncio.base_futures"
else:
    class CancelledError(BaseException):
        pass

    class InvalidStateError(Exception):
        pass

    if _rules.get("timeouts_raise_built_in_error"):
        TimeoutError = TimeoutError
    else:
        class TimeoutError(Exception):
            pass


def note_error_passing() -> None:
    """An exception goes through a function that CPython writes otherwise, and its traceback keeps that frame."""
    _rules.caveat("task_lifetime", "An exception passed through asyncio's own frames. CPython's may keep its "
                                   "traceback, and all that this holds, alive for another time.")
