"""Futures and tasks. They hold what CPython's do, so that a task which nothing can wake is garbage."""
# CPython has this in C
from collections.abc import Coroutine
from contextvars import copy_context
from types import CoroutineType, GeneratorType

import _rules
from _current_loop import get_event_loop, get_running_loop
from _loop_errors import CancelledError, InvalidStateError
from _weakref import ref

__name__ = "_asyncio"
_KEEPS_CANCELLATION = _rules.get("cancellation_has_message")
_COUNTS_CANCELLATIONS = _rules.get("tasks_count_cancellations")
_RESTORES_TRACEBACK = _rules.get("futures_restore_traceback")
_unfinished = {}  # weak references to tasks, by the order of their creation
_task_count = _unnamed_count = 0


def iscoroutine(obj: object) -> bool:
    return isinstance(obj, (CoroutineType, Coroutine)) or (
        isinstance(obj, GeneratorType) and _rules.get("generators_count_as_coroutines"))


def isfuture(obj: object) -> bool:
    return isinstance(obj, Future)


def _describe(future: object, details: list) -> str:
    words = [future._state.lower()]
    if future._state == "PENDING" and getattr(future, "_is_cancelling", False):
        words = ["cancelling"]
    words += details
    if future._exception is not None:
        words.append(f"exception={future._exception!r}")
    elif future._state == "FINISHED":
        import reprlib
        words.append("result=" + reprlib.repr(future._result))
    if future._callbacks or details:
        _rules.caveat("stand_in", "pymemd imitates `asyncio` from outside. The real repr of a task or a future "
                                  "also says where its code is, what it waits for, and which callbacks it has.")
    return f"<{type(future).__name__} {' '.join(words)}>"


class Future(object):
    _state, _log_traceback = "PENDING", False
    _result = _exception = _traceback = _cancel_message = _cancelled_exc = None

    def __init__(self, *, loop: object = None) -> None:
        self._loop, self._callbacks = get_event_loop() if loop is None else loop, []

    def __repr__(self) -> str:
        return _describe(self, [])

    def __del__(self) -> None:
        if self._log_traceback:
            self._log_traceback = False
            self._loop.call_exception_handler({"message": f"{type(self).__name__} exception was never retrieved",
                                               "exception": self._exception, "future": self})

    if _rules.get("abstract_containers_are_generic"):
        __class_getitem__ = classmethod(type(list[int]))

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling a future or a task")

    def get_loop(self) -> object:
        return self._loop

    def _end(self, state: str) -> None:
        self._state, callbacks, self._callbacks = state, self._callbacks, []
        for callback, context in callbacks:
            self._loop.call_soon(callback, self, context=context)

    def set_result(self, result: object, /) -> None:
        if self._state != "PENDING":
            raise InvalidStateError("invalid state")
        self._result = result
        self._end("FINISHED")

    def set_exception(self, exception: BaseException, /) -> None:
        if self._state != "PENDING":
            raise InvalidStateError("invalid state")
        exception = exception() if isinstance(exception, type) else exception
        if not isinstance(exception, BaseException):
            raise TypeError("invalid exception object")
        if type(exception) is StopIteration:
            _rules.unsupported("StopIteration as a future's exception")
        self._exception, self._log_traceback = exception, True
        self._traceback = exception.__traceback__ if _RESTORES_TRACEBACK else None
        self._end("FINISHED")

    def cancel(self, msg: object = None) -> bool:
        self._log_traceback = False
        if self._state != "PENDING":
            return False
        self._cancel_message = msg
        self._end("CANCELLED")
        return True

    def done(self) -> bool:
        return self._state != "PENDING"

    def cancelled(self) -> bool:
        return self._state == "CANCELLED"

    def _make_cancelled_error(self) -> CancelledError:
        kept = self._cancelled_exc
        if kept is not None and _rules.get("futures_raise_kept_cancellation"):
            self._cancelled_exc = None
            return kept
        error = CancelledError() if self._cancel_message is None else CancelledError(self._cancel_message)
        error.__context__ = kept
        return error

    def _failure(self) -> BaseException:
        """What result() would raise, or None."""
        if self._state == "PENDING":
            return InvalidStateError("Result is not set.")
        if self._state == "CANCELLED":
            return self._make_cancelled_error()
        self._log_traceback = False
        if self._exception is not None and _RESTORES_TRACEBACK:
            self._exception.__traceback__, self._traceback = self._traceback, None
        return self._exception

    def result(self) -> object:
        if self._state != "FINISHED" or self._exception is not None:
            raise self._failure()
        return self._result

    def exception(self) -> BaseException:
        if self._state != "FINISHED":
            raise self._make_cancelled_error() if self.cancelled() else InvalidStateError("Exception is not set.")
        self._log_traceback = False
        return self._exception

    def add_done_callback(self, fn: object, /, *, context: object = None) -> None:
        context = copy_context() if context is None else context
        if self._state == "PENDING":
            self._callbacks.append((fn, context))
        else:
            self._loop.call_soon(fn, self, context=context)

    def remove_done_callback(self, fn: object, /) -> int:
        count, self._callbacks = len(self._callbacks), [each for each in self._callbacks if each[0] != fn]
        return count - len(self._callbacks)

    def __await__(self) -> object:
        if self._state == "PENDING":
            yield self
        if self._state == "PENDING":
            raise RuntimeError("await wasn't used with future")
        return self.result()

    __iter__ = __await__


def _default_name() -> str:
    global _unnamed_count
    _unnamed_count += 1
    return f"Task-{_unnamed_count}"


def _register(task: object) -> int:
    global _task_count
    number = _task_count = _task_count + 1
    _unfinished[number] = ref(task, lambda _: _unfinished.pop(number, None))
    return number


class Task(Future):
    _log_destroy_pending = _must_cancel = False
    _fut_waiter, _cancellations = None, 0

    def __init__(self, coro: object, *, loop: object = None, name: str = None, context: object = None,
                 eager_start: bool = False) -> None:
        Future.__init__(self, loop=loop)
        if not iscoroutine(coro):
            raise TypeError(f"a coroutine was expected, got {coro!r}")
        if eager_start:
            _rules.unsupported("eager tasks")
        self._coro, self._name = coro, _default_name() if name is None else str(name)
        self._context = copy_context() if context is None else context
        self._loop.call_soon(self._step, context=self._context)
        self._log_destroy_pending, self._number = True, _register(self)

    @property
    def _is_cancelling(self) -> bool:
        return self._cancellations > 0 if _COUNTS_CANCELLATIONS else self._must_cancel

    def __repr__(self) -> str:
        name = [f"name={self._name!r}"] * _rules.get("tasks_have_names")
        return _describe(self, name + [f"coro=<{getattr(self._coro, '__qualname__', '')}()>"])

    def __del__(self) -> None:
        if self._state == "PENDING" and self._log_destroy_pending:
            self._loop.call_exception_handler({"message": "Task was destroyed but it is pending!", "task": self})
        Future.__del__(self)

    if _rules.get("tasks_have_names"):
        def get_name(self) -> str:
            return self._name

        def set_name(self, value: object, /) -> None:
            self._name = str(value)

        def get_coro(self) -> object:
            return self._coro

    if _COUNTS_CANCELLATIONS:
        def cancelling(self) -> int:
            return self._cancellations

        def uncancel(self) -> int:
            self._cancellations = max(self._cancellations - 1, 0)
            if not self._cancellations and _rules.get("uncancel_withdraws_request"):
                self._must_cancel = False
            return self._cancellations

    def set_result(self, result: object, /) -> None:
        raise RuntimeError("Task does not support set_result operation")

    def set_exception(self, exception: BaseException, /) -> None:
        raise RuntimeError("Task does not support set_exception operation")

    def cancel(self, msg: object = None) -> bool:
        self._log_traceback = False
        if self._state != "PENDING":
            return False
        self._cancellations += 1
        if self._fut_waiter is None or not self._fut_waiter.cancel(msg):
            self._must_cancel, self._cancel_message = True, msg
        return True

    def _end(self, state: str) -> None:
        del _unfinished[self._number]
        Future._end(self, state)

    def _wake(self, future: Future) -> None:
        self._step(future._failure())

    def _step(self, error: BaseException = None) -> None:
        if self._must_cancel and not isinstance(error, CancelledError):
            error = self._make_cancelled_error()
        self._must_cancel, self._fut_waiter, self._loop._task = False, None, self
        try:
            awaited = self._coro.send(None) if error is None else self._coro.throw(error)
        except StopIteration as stop:
            self._return(stop.value)
        except CancelledError as cancellation:
            self._cancelled_exc = cancellation if _KEEPS_CANCELLATION else None
            Future.cancel(self)
        except BaseException as failure:
            Future.set_exception(self, failure)
            if isinstance(failure, (KeyboardInterrupt, SystemExit)):
                raise
        else:
            self._wait_for(awaited)
        finally:
            self._loop._task = None

    def _return(self, value: object) -> None:
        if self._must_cancel:
            self._must_cancel = False
            Future.cancel(self, self._cancel_message)
        else:
            Future.set_result(self, value)

    def _wait_for(self, awaited: Future) -> None:
        if awaited is None:
            self._loop.call_soon(self._step, context=self._context)
            return
        if not isfuture(awaited) or awaited is self or awaited._loop is not self._loop:
            _rules.unsupported("a task that waits for anything but another future of its own loop")
        awaited.add_done_callback(self._wake, context=self._context)
        self._fut_waiter = awaited
        if self._must_cancel and awaited.cancel(self._cancel_message):
            self._must_cancel = False


def unfinished_tasks(loop: object) -> list:
    tasks = [reference() for reference in list(_unfinished.values())]
    return [task for task in tasks if task is not None and task._loop is loop]


def all_tasks(loop: object = None) -> set:
    return set(unfinished_tasks(get_running_loop() if loop is None else loop))


def current_task(loop: object = None) -> Task:
    return (get_running_loop() if loop is None else loop)._task


async def _wrap_awaitable(awaitable: object) -> object:
    return await awaitable


def ensure_future(coro_or_future: object, *, loop: object = None) -> Future:
    if isfuture(coro_or_future):
        return coro_or_future
    if not iscoroutine(coro_or_future):
        if not hasattr(type(coro_or_future), "__await__"):
            raise TypeError("An asyncio.Future, a coroutine or an awaitable is required")
        coro_or_future = _wrap_awaitable(coro_or_future)
    return (get_event_loop() if loop is None else loop).create_task(coro_or_future)


def settle(future: Future, result: object = None) -> None:
    """Gives it a result, unless it has an outcome already."""
    if not future.done():
        future.set_result(result)
