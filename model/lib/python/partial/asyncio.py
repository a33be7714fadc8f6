"""An event loop with tasks and timers, and no I/O. It runs callbacks in CPython's order, on a simulated clock."""
import time
from collections import deque
from heapq import heappop, heappush
from types import CoroutineType

import _rules
from _options import refuse_options
from inspect import iscoroutine, iscoroutinefunction  # noqa: F401

_running = None


class CancelledError(Exception if _rules.get("cancellation_is_an_exception") else BaseException):
    pass


class InvalidStateError(Exception):
    pass


class _Loop(object):
    def __init__(self) -> None:
        self._ready, self._timers, self._now, self._timer_count = deque(), [], 0, 0
        self._unfinished, self._current = {}, None

    def call_soon(self, callback: object, *arguments: object) -> object:
        self._ready.append((callback, arguments))
        return _rules.placeholder("an asyncio.Handle")

    def _start_timer(self, delay: float, future: object) -> None:
        self._timer_count += 1
        heappush(self._timers, (self._now + round(delay * 1e6), self._timer_count, future))

    def _wait_for_timers(self) -> None:
        if not self._timers:
            _rules.unsupported("an event loop that waits forever")
        time.sleep((self._timers[0][0] - self._now) / 1e6)
        self._now = self._timers[0][0]
        while self._timers and self._timers[0][0] == self._now:
            self.call_soon(heappop(self._timers)[2]._finish, None, None)

    def _run_next(self) -> None:
        callback, arguments = self._ready.popleft()
        try:
            callback(*arguments)
        except Exception:
            _rules.unsupported("an exception in an event loop's callback")

    def _run_until(self, future: object) -> None:
        """The turn in which the future's callbacks run is the last."""
        stopped = []
        future.add_done_callback(lambda _: stopped.append(True))
        while not stopped:
            if not self._ready:
                self._wait_for_timers()
            for _ in range(len(self._ready)):
                self._run_next()

    def create_future(self) -> object:
        return Future()

    def create_task(self, coro: object) -> object:
        return Task(coro)


def get_running_loop() -> _Loop:
    if _running is None:
        raise RuntimeError("no running event loop")
    return _running


def get_event_loop() -> _Loop:
    return _running or _rules.unsupported("an event loop outside asyncio.run")


class Future(object):
    def __init__(self) -> None:
        self._loop, self._callbacks = get_event_loop(), []
        self._done, self._result, self._error = False, None, None

    def _finish(self, result: object, error: BaseException) -> None:
        if self._done:
            return
        self._done, self._result, self._error = True, result, error
        for callback in self._callbacks:
            self._loop.call_soon(callback, self)
        self._callbacks = []

    def _expect(self, done: bool, complaint: str) -> None:
        if self._done != done:
            raise InvalidStateError(complaint)

    def set_result(self, result: object) -> None:
        self._expect(False, "invalid state")
        self._finish(result, None)

    def set_exception(self, exception: BaseException) -> None:
        self._expect(False, "invalid state")
        self._finish(None, exception() if isinstance(exception, type) else exception)

    def cancel(self) -> bool:
        pending = not self._done
        self._finish(None, CancelledError)
        return pending

    def done(self) -> bool:
        return self._done

    def cancelled(self) -> bool:
        return self._error is CancelledError

    def result(self) -> object:
        self._expect(True, "Result is not set.")
        if self._error is not None:
            raise self._error
        return self._result

    def exception(self) -> BaseException:
        self._expect(True, "Exception is not set.")
        return self.result() if self.cancelled() else self._error

    def add_done_callback(self, fn: object) -> None:
        if self._done:
            self._loop.call_soon(fn, self)
        else:
            self._callbacks.append(fn)

    def __await__(self) -> object:
        if not self._done:
            yield self
        return self.result()


class Task(Future):
    def __init__(self, coro: object) -> None:
        if not isinstance(coro, CoroutineType):
            raise TypeError("a coroutine was expected, got %r" % (coro,))
        Future.__init__(self)
        self._coroutine, self._awaited, self._must_cancel = coro, None, False
        self._loop._unfinished[self] = None
        self._loop.call_soon(self._step)

    def cancel(self) -> bool:
        if not self._done and not (self._awaited and self._awaited.cancel()):
            self._must_cancel = True
        return not self._done

    def _end(self, result: object, error: object) -> None:
        del self._loop._unfinished[self]
        self._finish(result, error)

    def _step(self, finished: Future = None) -> None:
        cancelling, self._must_cancel, self._awaited, self._loop._current = self._must_cancel, False, None, self
        try:
            awaited = self._coroutine.throw(CancelledError()) if cancelling else self._coroutine.send(None)
        except StopIteration as stop:
            self._end(stop.value, None)
        except CancelledError:
            _rules.caveat("task_lifetime", "A cancelled task may keep its frames alive for longer in CPython.")
            self._end(None, CancelledError)
        except Exception as error:
            _rules.caveat("task_lifetime", "A failed task may keep its frames alive for another time in CPython.")
            self._end(None, error)
        else:
            self._wait_for(awaited)
        self._loop._current = None

    def _wait_for(self, awaited: Future) -> None:
        if awaited is None:
            self._loop.call_soon(self._step)
        elif isinstance(awaited, Future) and not self._must_cancel:
            self._awaited = awaited
            awaited.add_done_callback(self._step)
        else:
            _rules.unsupported("a task that cancels itself, or waits for something other than a future")


class _Gathering(Future):
    def __init__(self, children: list, keeps_errors: bool) -> None:
        Future.__init__(self)
        self._children, self._keeps_errors, self._left = children, keeps_errors, len(children)
        for child in children:
            child.add_done_callback(self._child_done)
        if not children:
            self._finish([], None)

    def _child_done(self, child: Future) -> None:
        self._left -= 1
        if child._error is not None and not self._keeps_errors:
            self._finish(None, child._error)
        elif not self._left:
            self._finish([CancelledError("") if each.cancelled() else each._error or each._result
                          for each in self._children], None)

    def cancel(self) -> bool:
        _rules.unsupported("cancelling asyncio.gather")


class _NextTurn(object):
    def __await__(self) -> object:
        yield


async def sleep(delay: float, result: object = None) -> object:
    if delay <= 0:
        await _NextTurn()
        return result
    future = Future()
    get_running_loop()._start_timer(delay, future)
    await future
    return result


def create_task(coro: object, *, name: str = None) -> Task:
    return get_running_loop().create_task(coro)


def ensure_future(coro_or_future: object) -> Future:
    return coro_or_future if isinstance(coro_or_future, Future) else Task(coro_or_future)


def current_task() -> Task:
    return get_running_loop()._current


def gather(*coros_or_futures: object, return_exceptions: bool = False) -> Future:
    return _Gathering([ensure_future(each) for each in coros_or_futures], return_exceptions)


def _cancel_the_rest(loop: _Loop) -> None:
    tasks = list(loop._unfinished)
    if len(tasks) > 1:
        _rules.caveat("hash_order", "CPython cancels the tasks that are left in an order that follows their addresses.")
    for task in tasks:
        task.cancel()
    if tasks:
        loop._run_until(gather(*tasks, return_exceptions=True))


def run(main: object, **options: object) -> object:
    global _running
    refuse_options("asyncio.run", options or _running or not isinstance(main, CoroutineType))
    _running = _Loop()
    try:
        task = Task(main)
        _running._run_until(task)
        _cancel_the_rest(_running)
        return task.result()
    finally:
        _running = None
