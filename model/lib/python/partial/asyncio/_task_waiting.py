"""Waiting for time, and for other tasks."""
from collections import deque
from contextvars import copy_context
from functools import partial

import _rules
from _current_loop import get_event_loop, get_running_loop
from _loop_errors import CancelledError, TimeoutError, note_error_passing
from _loop_futures import Future, ensure_future, iscoroutine, isfuture, settle
from _loop_queues import Queue
from _task_scopes import timeout as time_limit

__name__ = "asyncio.tasks"
FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED = "FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED"


class _NextTurn(object):
    def __await__(self) -> object:
        yield


async def sleep(delay: float, result: object = None) -> object:
    if delay <= 0:
        await _NextTurn()
        return result
    future = get_running_loop().create_future()
    timer = future._loop.call_later(delay, settle, future, result)
    try:
        return await future
    finally:
        timer.cancel()


def create_task(coro: object, **options: object) -> Future:
    return get_running_loop().create_task(coro, **options)


async def to_thread(func: object, /, *args: object, **kwargs: object) -> object:
    return await get_running_loop().run_in_executor(None, partial(copy_context().run, func, *args, **kwargs))


def _wake(waiter: Future, *ignored: object) -> None:
    settle(waiter)


async def _ending(future: Future, timeout: float = None) -> None:
    """Until the future is done, or the time is up."""
    waiter = future._loop.create_future()
    timer = None if timeout is None else future._loop.call_later(timeout, settle, waiter)
    callback = partial(_wake, waiter)
    future.add_done_callback(callback)
    try:
        await waiter
    finally:
        future.remove_done_callback(callback)
        if timer is not None:
            timer.cancel()


async def _give_up_on(future: Future) -> object:
    note_error_passing()
    future.cancel()
    await _ending(future)
    if not _rules.get("wait_for_returns_late_result"):
        raise TimeoutError()
    try:
        return future.result()
    except CancelledError as cancellation:
        raise TimeoutError() from cancellation


async def wait_for(fut: object, timeout: float) -> object:
    if timeout is None:
        return await fut
    if timeout > 0 and _rules.get("wait_for_needs_no_task"):
        async with time_limit(timeout):
            return await fut
    fut = ensure_future(fut)
    try:
        if timeout > 0:
            await _ending(fut, timeout)
    except CancelledError:
        if fut.done() and not _rules.get("cancellation_is_an_exception"):
            return fut.result()
        if fut.cancel() and _rules.get("wait_for_returns_late_result"):
            await _ending(fut)
        raise
    return fut.result() if fut.done() else await _give_up_on(fut)


def _distinct_futures(awaitables: object) -> list:
    if isfuture(awaitables) or iscoroutine(awaitables):
        raise TypeError(f"expect a list of futures, not {type(awaitables).__name__}")
    distinct = list(dict.fromkeys(awaitables))
    if sum([not isfuture(each) or each.done() for each in distinct]) > 1:
        _rules.caveat("hash_order", "CPython takes these awaitables in an order that follows their addresses.")
    return [ensure_future(each) for each in distinct]


async def wait(fs: object, *, timeout: float = None, return_when: str = ALL_COMPLETED) -> tuple:
    fs = fs if isfuture(fs) or iscoroutine(fs) else list(fs)
    if isinstance(fs, list) and not _rules.get("wait_takes_coroutines") and any(map(iscoroutine, fs)):
        raise TypeError("Passing coroutines is forbidden, use tasks explicitly.")
    futures, waiter = _distinct_futures(fs), get_running_loop().create_future()
    if not futures:
        raise ValueError(f"Set of {'coroutines' if _rules.get('wait_takes_coroutines') else 'Tasks'}/Futures is empty.")
    if return_when not in (FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED):
        raise ValueError(f"Invalid return_when value: {return_when}")
    timer, left = None if timeout is None else waiter._loop.call_later(timeout, settle, waiter), len(futures)

    def count(future: Future) -> None:
        nonlocal left
        left -= 1
        if not left or return_when == FIRST_COMPLETED or (
                return_when == FIRST_EXCEPTION and not future.cancelled() and future.exception() is not None):
            settle(waiter)

    for each in futures:
        each.add_done_callback(count)
    try:
        await waiter
    finally:
        if timer is not None:
            timer.cancel()
        for each in futures:
            each.remove_done_callback(count)
    return {each for each in futures if each.done()}, {each for each in futures if not each.done()}


class _AsCompletedIterator(object):
    def __init__(self, awaitables: object, timeout: float) -> None:
        self._running, self._ended = dict.fromkeys(_distinct_futures(awaitables)), Queue()
        self._left, self._timer = len(self._running), None
        for future in self._running:
            future.add_done_callback(self._note_end)
        if self._running and timeout is not None:
            self._timer = get_event_loop().call_later(timeout, self._time_out)

    def _note_end(self, future: Future) -> None:
        if future in self._running:
            del self._running[future]
            self._ended.put_nowait(future)
        if not self._running and self._timer is not None:
            self._timer.cancel()

    def _time_out(self) -> None:
        while self._running:
            self._running.popitem()[0].remove_done_callback(self._note_end)
            self._ended.put_nowait(None)

    async def _next_ended(self, gives_result: bool) -> object:
        future = await self._ended.get()
        if future is None:
            raise TimeoutError
        return future.result() if gives_result else future

    def __iter__(self) -> object:
        return self

    def __next__(self) -> object:
        if not self._left:
            raise StopIteration
        self._left -= 1
        return self._next_ended(True)

    def __aiter__(self) -> object:
        return self

    async def __anext__(self) -> Future:
        if not self._left:
            raise StopAsyncIteration
        self._left -= 1
        return await self._next_ended(False)


def _lazily_completed(awaitables: object, timeout: float) -> object:
    yield from _AsCompletedIterator(awaitables, timeout)


def as_completed(fs: object, *, timeout: float = None) -> object:
    return (_AsCompletedIterator if _rules.get("as_completed_is_asynchronous") else _lazily_completed)(fs, timeout)


def _outcome(child: Future) -> object:
    if not child.cancelled():
        return child.result() if child.exception() is None else child.exception()
    if not _rules.get("cancellation_has_message"):
        return CancelledError()
    return CancelledError("" if child._cancel_message is None else child._cancel_message)


class _GatheringFuture(Future):
    def __init__(self, children: list, loop: object) -> None:
        Future.__init__(self, loop=loop)
        self._children, self._cancel_requested = children, False

    def cancel(self, msg: object = None) -> bool:
        cancelled = not self.done() and any([child.cancel(msg) for child in self._children])
        self._cancel_requested |= cancelled
        return cancelled


def gather(*coros_or_futures: object, return_exceptions: bool = False) -> Future:
    futures = {each: ensure_future(each) for each in dict.fromkeys(coros_or_futures)}
    children, left = [futures[each] for each in coros_or_futures], len(futures)
    outer = _GatheringFuture(children, children[0]._loop if children else None)

    def count(child: Future) -> None:
        nonlocal left
        left -= 1
        if outer.done():
            child._log_traceback = False
        elif not return_exceptions and (child.cancelled() or child.exception() is not None):
            outer.set_exception(child._make_cancelled_error() if child.cancelled() else child.exception())
        elif not left:
            outcomes = [_outcome(each) for each in children]
            if outer._cancel_requested:
                outer.set_exception(child._make_cancelled_error())
            else:
                outer.set_result(outcomes)

    ended = deque()
    for future in futures.values():
        if future not in futures:  # the caller cannot keep a task that was made here
            future._log_destroy_pending = False
        if future.done() and _rules.get("gather_takes_results_at_once"):
            ended.append(future)
        else:
            future.add_done_callback(count)
    while ended:
        count(ended.popleft())
    if not children:
        outer.set_result([])
    return outer


def shield(arg: object) -> Future:
    inner = ensure_future(arg)
    if inner.done():
        return inner
    outer = inner._loop.create_future()

    def copy_outcome(_: Future) -> None:
        if outer.cancelled():
            inner._log_traceback = False
        elif inner.cancelled():
            outer.cancel()
        elif inner.exception() is not None:
            outer.set_exception(inner.exception())
        else:
            outer.set_result(inner.result())

    inner.add_done_callback(copy_outcome)
    outer.add_done_callback(lambda _: inner.done() or inner.remove_done_callback(copy_outcome))
    return outer
