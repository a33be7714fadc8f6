"""Blocks that may cancel the task which runs them: timeouts and task groups."""
import _rules
from _current_loop import get_running_loop
from _loop_errors import CancelledError, note_error_passing
from _loop_futures import Task, current_task, settle

__name__ = "asyncio.timeouts"


class Timeout(object):
    def __init__(self, when: float) -> None:
        self._when, self._delay, self._timer, self._task, self._state = when, None, None, None, "created"

    def __repr__(self) -> str:
        return f"<Timeout [{self._state}]{'' if self._state != 'active' else f' when={self.when()}'}>"

    def when(self) -> float:
        if self._delay is not None:
            _rules.unsupported("the deadline of asyncio.timeout")
        return self._when

    def expired(self) -> bool:
        return self._state in ("expiring", "expired")

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None

    def _start_timer(self, delay: float) -> None:
        loop = get_running_loop()
        self._timer = loop.call_soon(self._expire) if delay <= 0 else loop.call_later(delay, self._expire)

    def reschedule(self, when: float) -> None:
        if self._state != "active":
            raise RuntimeError("Timeout has not been entered" if self._state == "created"
                               else f"Cannot change state of {self._state} Timeout")
        self._stop_timer()
        self._when, self._delay = when, None
        if when is not None:
            self._start_timer(when - get_running_loop().time())

    def _expire(self) -> None:
        self._task.cancel()
        self._state, self._timer = "expiring", None

    async def __aenter__(self) -> object:
        if self._state != "created":
            raise RuntimeError("Timeout has already been entered")
        self._task = current_task()
        if self._task is None:
            raise RuntimeError("Timeout should be used inside a task")
        self._state, self._cancelling = "active", self._task.cancelling()
        if self._delay is None:
            self.reschedule(self._when)
        else:
            self._start_timer(self._delay)
        return self

    async def __aexit__(self, kind: type, error: BaseException, traceback: object) -> None:
        self._stop_timer()
        self._state = "expired" if self._state == "expiring" else "finished"
        if self._state == "expired" and self._task.uncancel() <= self._cancelling and kind is not None:
            note_error_passing()
            if issubclass(kind, CancelledError):
                raise TimeoutError from error


def timeout(delay: float) -> Timeout:
    get_running_loop()
    limit = Timeout(None)
    limit._delay = delay  # kept as it is, since reading the clock would be a caveat
    return limit


def timeout_at(when: float) -> Timeout:
    return Timeout(when)


class TaskGroup(object):
    __module__ = "asyncio.taskgroups"

    def __init__(self) -> None:
        self._entered = self._exiting = self._aborting = self._cancelled_parent = False
        self._parent = self._fatal_error = self._emptied = None
        self._tasks, self._errors = {}, []

    def __repr__(self) -> str:
        words = [f" tasks={len(self._tasks)}"] * bool(self._tasks)
        words += [f" errors={len(self._errors)}"] * bool(self._errors)
        return f"<TaskGroup{''.join(words)}{' cancelling' if self._aborting else ' entered' * self._entered}>"

    async def __aenter__(self) -> object:
        if self._entered:
            raise RuntimeError(f"TaskGroup {self!r} has already been entered")
        self._parent, self._entered = current_task(), True
        return self

    def create_task(self, coro: object, **options: object) -> Task:
        complaint = ("has not been entered" if not self._entered else "is finished" if self._exiting and not self._tasks
                     else "is shutting down" if self._aborting else None)
        if complaint:
            if _rules.get("task_groups_close_coroutines"):
                coro.close()
            raise RuntimeError(f"TaskGroup {self!r} {complaint}")
        task = self._parent._loop.create_task(coro, **options)
        self._tasks[task] = None
        task.add_done_callback(self._note_end)
        return task

    def _abort(self) -> None:
        self._aborting = True
        unfinished = [task for task in self._tasks if not task.done()]
        if len(unfinished) > 1:
            _rules.caveat("hash_order", "CPython cancels a group's tasks in an order that follows their addresses.")
        for task in unfinished:
            task.cancel()

    def _note_error(self, error: BaseException) -> None:
        if isinstance(error, (KeyboardInterrupt, SystemExit)) and self._fatal_error is None:
            self._fatal_error = error

    def _note_end(self, task: Task) -> None:
        del self._tasks[task]
        if self._emptied is not None and not self._tasks:
            settle(self._emptied)
        if task.cancelled() or task.exception() is None:
            return
        self._errors.append(task.exception())
        self._note_error(task.exception())
        if not self._aborting and not self._parent.done():
            self._abort()
            self._cancelled_parent = self._parent.cancel()

    async def _drain(self) -> CancelledError:
        """Waits for the tasks. Gives a cancellation that came from outside meanwhile."""
        outside = None
        while self._tasks:
            self._emptied = self._parent._loop.create_future()
            try:
                await self._emptied
            except CancelledError as cancellation:
                if not self._aborting:
                    outside = cancellation
                    self._abort()
        return outside

    async def __aexit__(self, kind: type, error: BaseException, traceback: object) -> None:
        self._exiting = True
        self._note_error(error)
        if error is not None and not self._aborting:
            self._abort()
        cancellation = await self._drain() or (error if isinstance(error, CancelledError) else None)
        if self._cancelled_parent and not self._parent.uncancel():
            cancellation = None
        if error is not None and not isinstance(error, CancelledError):
            self._errors.append(error)
        if self._errors or cancellation is not None:
            note_error_passing()
        if self._fatal_error is not None:
            raise self._fatal_error
        if self._errors:
            raise self._take_errors() from None
        if cancellation is not None:
            raise cancellation

    def _take_errors(self) -> BaseException:
        if self._parent.cancelling() and _rules.get("uncancel_withdraws_request"):
            self._parent.uncancel()
            self._parent.cancel()
        errors, self._errors = self._errors, []
        return BaseExceptionGroup("unhandled errors in a TaskGroup", errors)  # noqa: F821
