"""A pool of threads."""
# flake8: noqa: F401, F811
from collections import deque
from threading import Thread

import _rules
import _scheduler
from _thread_futures import (ALL_COMPLETED, FIRST_COMPLETED, FIRST_EXCEPTION, CancelledError, Future,
                             InvalidStateError, TimeoutError, as_completed, wait)

_USUAL_WORKERS = 8
_pools = 0
_exiting = []
_scheduler.before_exit.append(lambda: _exiting.append(True))


def _results(futures: deque, deadline: int) -> object:
    try:
        while futures:
            yield futures.popleft().result(_scheduler.seconds_until(deadline))
    finally:
        for future in futures:
            future.cancel()


class Executor(object):
    __module__ = "concurrent.futures._base"

    def submit(self, fn: object, /, *args: object, **kwargs: object) -> Future:
        raise NotImplementedError()

    def map(self, fn: object, *iterables: object, timeout: float = None, chunksize: int = 1, **others: int) -> object:
        if others:
            _rules.unsupported("these arguments of Executor.map")
        deadline = _scheduler.deadline_after(timeout)
        return _results(deque([self.submit(fn, *arguments) for arguments in zip(*iterables)]), deadline)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        pass

    def __enter__(self) -> object:
        return self

    def __exit__(self, *details: object) -> bool:
        self.shutdown(wait=True)
        return False


def _perform(job: list) -> None:
    """`job` is a future, a function and its arguments. It is emptied so that a traceback will not keep the future."""
    if job[0].set_running_or_notify_cancel():
        try:
            result = job[1](*job[2], **job[3])
        except BaseException as error:
            job[0].set_exception(error)
        else:
            job[0].set_result(result)
    del job[:]


class _Jobs(deque):
    """What the workers share. They do not keep their executor alive."""
    closed, idle_workers = False, 0

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling a pool of threads")

    def work(self, initializer: object, arguments: tuple) -> None:
        try:
            if initializer is not None:
                initializer(*arguments)
        except BaseException:
            _rules.unsupported("an exception in a pool's initializer")
        while self or not (self.closed or _exiting):
            if self:
                _perform(self.popleft())
            self.idle_workers += 1
            _scheduler.wait(lambda: self or self.closed or _exiting)
            self.idle_workers -= 1


class _Closer(object):
    def __init__(self, jobs: _Jobs) -> None:
        self.jobs = jobs

    def __del__(self) -> None:
        self.jobs.closed = True


class ThreadPoolExecutor(Executor):
    __module__ = "concurrent.futures.thread"

    def __init__(self, max_workers: int = None, thread_name_prefix: str = "", initializer: object = None,
                 initargs: tuple = ()) -> None:
        global _pools
        if max_workers is not None and max_workers <= 0:
            raise ValueError("max_workers must be greater than 0")
        if initializer is not None and not callable(initializer):
            raise TypeError("initializer must be a callable")
        self._most = max_workers or _USUAL_WORKERS
        self._thread_name_prefix = thread_name_prefix or f"ThreadPoolExecutor-{_pools}"
        _pools += not thread_name_prefix
        self._jobs, self._workers, self._preparation = _Jobs(), [], (initializer, initargs)
        self._closer = _Closer(self._jobs)

    def submit(self, fn: object, /, *args: object, **kwargs: object) -> Future:
        if self._jobs.closed or _exiting:
            what = "shutdown" if self._jobs.closed else "interpreter shutdown"
            raise RuntimeError("cannot schedule new futures after " + what)
        future = Future()
        self._jobs.append([future, fn, args, kwargs])
        if len(self._jobs) > self._jobs.idle_workers and len(self._workers) < self._most:
            name = f"{self._thread_name_prefix}_{len(self._workers)}"
            self._workers.append(Thread(None, self._jobs.work, name, self._preparation))
            self._workers[-1].start()
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._jobs.closed = True
        while cancel_futures and self._jobs:
            self._jobs.popleft()[0].cancel()
        for worker in self._workers if wait else ():
            worker.join()
