"""An event loop with timers and no I/O. It runs callbacks in CPython's order, on the simulated clock."""
import logging
import sys
import time
from collections import deque
from contextvars import copy_context
from heapq import heapify, heappop, heappush
from threading import Thread
from weakref import WeakSet

import _rules
import _scheduler
from _current_loop import running_loops
from _loop_errors import note_error_passing
from _loop_futures import Future, Task, ensure_future, isfuture
from _strands import clock, running

__name__ = "asyncio.base_events"
logging.getLogger("concurrent.futures")
_logger = logging.getLogger("asyncio")
_OVERSLEEP = 500000  # nanoseconds; the real loop sleeps for whole milliseconds, so close timers fire together
_TURN = 20000  # nanoseconds, so that timers fire in a loop that is never idle
_FEW_TIMERS = 100


class Handle(object):
    __module__ = "asyncio.events"
    __slots__ = ("_callback", "_args", "_loop", "_context", "_cancelled", "__weakref__")

    def __init__(self, callback: object, args: tuple, loop: object, context: object = None) -> None:
        self._callback, self._args, self._loop, self._cancelled = callback, args, loop, False
        self._context = copy_context() if context is None else context

    def __repr__(self) -> str:
        _rules.unsupported("the repr of an asyncio.Handle")

    def cancel(self) -> None:
        self._cancelled, self._callback, self._args = True, None, None

    def cancelled(self) -> bool:
        return self._cancelled

    def _run(self) -> None:
        try:
            self._context.run(self._callback, *self._args)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:
            self._loop._report_callback(self, error)


class TimerHandle(Handle):
    __module__ = "asyncio.events"
    __slots__ = ("_scheduled",)

    def cancel(self) -> None:
        self._loop._cancelled_timers += self._scheduled and not self._cancelled
        Handle.cancel(self)


def _stop_loop(future: Future) -> None:
    if not isinstance(future._exception, (KeyboardInterrupt, SystemExit)):
        future._loop.stop()


def wrap_future(future: object, *, loop: object = None) -> Future:
    """A future of the loop that follows one of concurrent.futures."""
    if isfuture(future):
        return future
    follower = Future(loop=loop)

    def copy_outcome() -> None:
        if future.cancelled():
            follower.cancel()
        elif not follower.done() and future.exception() is not None:
            follower.set_exception(future.exception())
        elif not follower.done():
            follower.set_result(future.result())

    follower.add_done_callback(lambda _: follower.cancelled() and future.cancel())
    future.add_done_callback(lambda _: follower._loop._closed or follower._loop.call_soon(copy_outcome))
    return follower


class AbstractEventLoop(object):
    __module__ = "asyncio.events"


class BaseEventLoop(AbstractEventLoop):
    def __init__(self) -> None:
        self._ready, self._timers, self._timer_count, self._cancelled_timers = deque(), [], 0, 0
        self._closed = self._stopping = self._is_running = False
        self._task = self._exception_handler = self._default_executor = None
        self._generators = WeakSet()
        _logger.debug("Using %s", _rules.get("event_loop_mechanism"))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} running={self._is_running} closed={self._closed} debug=False>"

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling an event loop")

    def _check_open(self) -> None:
        if self._closed:
            raise RuntimeError("Event loop is closed")

    def _check_idle(self) -> None:
        self._check_open()
        if self._is_running:
            raise RuntimeError("This event loop is already running")
        if running() in running_loops:
            raise RuntimeError("Cannot run the event loop while another loop is running")

    def time(self) -> float:
        return time.monotonic()

    def call_soon(self, callback: object, *args: object, context: object = None) -> Handle:
        self._check_open()
        self._ready.append(Handle(callback, args, self, context))
        return self._ready[-1]

    call_soon_threadsafe = call_soon

    def call_later(self, delay: float, callback: object, *args: object, context: object = None) -> TimerHandle:
        self._check_open()
        if delay is None:
            _rules.unsupported("a timer with no delay")
        timer = TimerHandle(callback, args, self, context)
        timer._scheduled = True
        self._timer_count += 1
        heappush(self._timers, (_scheduler.deadline_after(delay), self._timer_count, timer))
        return timer

    def call_at(self, when: float, callback: object, *args: object, context: object = None) -> TimerHandle:
        return self.call_later(when - self.time(), callback, *args, context=context)

    def create_future(self) -> Future:
        return Future(loop=self)

    def create_task(self, coro: object, *, name: str = None, **options: object) -> Task:
        self._check_open()
        if name is None or _rules.get("create_task_passes_name"):
            return Task(coro, loop=self, name=name, **options)
        task = Task(coro, loop=self, **options)
        task._name = str(name)
        return task

    def _next_timer(self) -> TimerHandle:
        timer = heappop(self._timers)[-1]
        timer._scheduled = False
        self._cancelled_timers -= timer._cancelled
        return timer

    def _drop_cancelled_timers(self) -> None:
        if len(self._timers) > _FEW_TIMERS and 2 * self._cancelled_timers > len(self._timers):
            self._timers, self._cancelled_timers = [each for each in self._timers if not each[-1]._cancelled], 0
            heapify(self._timers)
        while self._timers and self._timers[0][-1]._cancelled:
            self._next_timer()

    def _turn(self) -> None:
        self._drop_cancelled_timers()
        if not self._ready and not self._stopping:
            _scheduler.wait(self._ready.__len__, self._timers[0][0] + _OVERSLEEP if self._timers else None)
        elif self._timers:
            clock(clock() + _TURN)
        while self._timers and self._timers[0][0] <= clock():
            self._ready.append(self._next_timer())
        for _ in range(len(self._ready)):
            handle = self._ready.popleft()
            if not handle._cancelled:
                handle._run()

    def run_forever(self) -> None:
        self._check_idle()
        hooks = sys.get_asyncgen_hooks()
        sys.set_asyncgen_hooks(self._generators.add, self._close_generator)
        self._is_running, running_loops[running()] = True, self
        try:
            self._turn()
            while not self._stopping:
                self._turn()
        finally:
            self._stopping = self._is_running = False
            del running_loops[running()]
            sys.set_asyncgen_hooks(*hooks)

    def run_until_complete(self, future: object) -> object:
        self._check_idle()
        is_new, future = not isfuture(future), ensure_future(future, loop=self)
        if is_new:
            future._log_destroy_pending = False
        future.add_done_callback(_stop_loop)
        try:
            self.run_forever()
        except BaseException:
            future._log_traceback &= not is_new
            raise
        finally:
            future.remove_done_callback(_stop_loop)
        if not future.done():
            raise RuntimeError("Event loop stopped before Future completed.")
        if future.cancelled() or future._exception is not None:
            note_error_passing()
        return future.result()

    def stop(self) -> None:
        self._stopping = True

    def close(self) -> None:
        if self._is_running:
            raise RuntimeError("Cannot close a running event loop")
        self._closed = True
        self._ready.clear()
        self._timers.clear()
        executor, self._default_executor = self._default_executor, None
        if executor is not None:
            executor.shutdown(wait=False)

    def is_running(self) -> bool:
        return self._is_running

    def is_closed(self) -> bool:
        return self._closed

    def get_debug(self) -> bool:
        return False

    def _close_generator(self, generator: object) -> None:
        self._generators.discard(generator)
        if not self._closed:
            self.call_soon(self.create_task, generator.aclose())

    async def shutdown_asyncgens(self) -> None:
        from _task_waiting import gather
        generators = list(self._generators)
        self._generators.clear()
        outcomes = await gather(*[each.aclose() for each in generators], return_exceptions=True) if generators else ()
        for generator, outcome in zip(generators, outcomes):
            if isinstance(outcome, Exception):
                message = f"an error occurred during closing of asynchronous generator {generator!r}"
                self.call_exception_handler({"message": message, "exception": outcome, "asyncgen": generator})

    def set_default_executor(self, executor: object) -> None:
        self._default_executor = executor

    def run_in_executor(self, executor: object, func: object, *args: object) -> Future:
        self._check_open()
        if executor is None and self._default_executor is None:
            from concurrent.futures import ThreadPoolExecutor
            self._default_executor = ThreadPoolExecutor(thread_name_prefix="asyncio")
        return wrap_future((self._default_executor if executor is None else executor).submit(func, *args), loop=self)

    async def shutdown_default_executor(self, timeout: float = None) -> None:
        if self._default_executor is not None:
            done = self.create_future()
            Thread(target=lambda: (self._default_executor.shutdown(), self.call_soon(done.set_result, None))).start()
            await done

    def get_exception_handler(self) -> object:
        return self._exception_handler

    def set_exception_handler(self, handler: object) -> None:
        if handler is not None and not callable(handler):
            raise TypeError(f"A callable object or None is expected, got {handler!r}")
        self._exception_handler = handler

    def _report_callback(self, handle: Handle, error: BaseException) -> None:
        _rules.caveat("stand_in", "pymemd imitates `asyncio` from outside. The real report of an exception in a "
                                  "callback also shows the callback.")
        self.call_exception_handler({"message": "Exception in callback", "exception": error})

    def default_exception_handler(self, context: dict) -> None:
        lines = [context.get("message") or "Unhandled exception in event loop"]
        if _logger.hasHandlers():
            lines += [f"{key}: {context[key]!r}" for key in sorted(context) if key not in ("message", "exception")]
        _logger.error("\n".join(lines), exc_info=context.get("exception") or False)

    def call_exception_handler(self, context: dict) -> None:
        try:
            if self._exception_handler is None:
                self.default_exception_handler(context)
            else:
                self._exception_handler(self, context)
        except Exception:
            _logger.error("Unhandled error in exception handler", exc_info=True)


class _PlatformLoop(BaseEventLoop):
    pass


_PlatformLoop.__module__, _PlatformLoop.__name__ = _rules.get("event_loop_class").rsplit(".", 1)
_PlatformLoop.__qualname__ = _PlatformLoop.__name__


def new_event_loop() -> BaseEventLoop:
    return _PlatformLoop()
