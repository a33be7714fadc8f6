"""Threads, which take turns as _scheduler chooses."""
import sys

import _rules
import _scheduler
import _strands
from _thread_local import _local as local  # noqa: F401
from _thread_signals import (Barrier, BoundedSemaphore, BrokenBarrierError, Condition, Event, Lock,  # noqa: F401
                             RLock, Semaphore)

_SETTINGS = ("excepthook",)
ThreadError = RuntimeError
_living = {}  # by number, in the order of their starts
_unnamed = 0


def _new_name(target: object) -> str:
    global _unnamed
    _unnamed += 1
    shows_target = _rules.get("thread_names_show_target") and hasattr(target, "__name__")
    return f"Thread-{_unnamed} ({target.__name__})" if shows_target else f"Thread-{_unnamed}"


def _identity(number: int) -> int:
    _rules.caveat("thread_identity", "The system chooses a thread's identifier, and may give it to a later thread.")
    return _strands.identity(number)


class Thread(object):
    _initialized = False

    def __init__(self, group: None = None, target: object = None, name: str = None, args: tuple = (),
                 kwargs: dict = None, *, daemon: bool = None) -> None:
        if group is not None:
            raise AssertionError("group argument must be None for now")
        self._target, self._name = target, str(name) if name else _new_name(target)
        self._args, self._kwargs = args, {} if kwargs is None else kwargs
        self._daemonic = current_thread().daemon if daemon is None else daemon
        # These are names that the real class keeps for itself, so a subclass will not use them.
        self._ident, self._is_stopped, self._initialized = None, False, True

    def __repr__(self) -> str:
        words = ["initial" if self._ident is None else "stopped" if self._is_stopped else "started"]
        words += ["daemon"] * bool(self._daemonic) + ([] if self._ident is None else [str(self.ident)])
        return f"<{type(self).__name__}({self._name}, {' '.join(words)})>"

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling a thread")

    def start(self) -> None:
        if not self._initialized:
            raise RuntimeError("thread.__init__() not called")
        if self._ident is not None:
            raise RuntimeError("threads can only be started once")
        if len(_living) > 1 or not _strands.joins_next():
            _rules.caveat("thread_order", "Threads ran in one of the orders that CPython allows. "
                                          "Whatever depends on their order may differ.")
        self._ident = len(_living)
        while self._ident in _living:
            self._ident += 1
        _living[self._ident] = self
        if not self._daemonic:
            _scheduler.awaited_at_exit.add(self._ident)
        if _rules.get("threads_inherit_context"):
            from contextvars import _bequeath
            _bequeath(self._ident)
        _scheduler.start(self._ident, lambda: _live(self))

    def run(self) -> None:
        try:
            if self._target is not None:
                self._target(*self._args, **self._kwargs)
        finally:
            del self._target, self._args, self._kwargs

    def join(self, timeout: float = None) -> None:
        if not self._initialized:
            raise RuntimeError("Thread.__init__() not called")
        if self._ident is None:
            raise RuntimeError("cannot join thread before it is started")
        if self is current_thread():
            raise RuntimeError("cannot join current thread")
        _scheduler.wait(lambda: self._is_stopped, _scheduler.deadline_after(timeout))

    def is_alive(self) -> bool:
        if self._ident is not None and not self._is_stopped:
            _scheduler.sleep(0)  # so that a loop around this call can end
        return self._ident is not None and not self._is_stopped

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = str(name)

    @property
    def ident(self) -> int:
        return None if self._ident is None else _identity(self._ident)

    @property
    def daemon(self) -> bool:
        return self._daemonic

    @daemon.setter
    def daemon(self, daemonic: bool) -> None:
        if not self._initialized:
            raise RuntimeError("Thread.__init__() not called")
        if self._ident is not None:
            raise RuntimeError("cannot set daemon status of active thread")
        self._daemonic = daemonic

    def getName(self) -> str:
        return self.name

    def setName(self, name: str) -> None:
        self.name = name

    def isDaemon(self) -> bool:
        return self.daemon

    def setDaemon(self, daemonic: bool) -> None:
        self.daemon = daemonic


class Timer(Thread):
    def __init__(self, interval: float, function: object, args: tuple = None, kwargs: dict = None) -> None:
        Thread.__init__(self)
        self.interval, self.function = interval, function
        self.args, self.kwargs = [] if args is None else args, {} if kwargs is None else kwargs
        self.finished = Event()

    def cancel(self) -> None:
        self.finished.set()

    def run(self) -> None:
        if not self.finished.wait(self.interval):
            self.function(*self.args, **self.kwargs)
        self.finished.set()


class _MainThread(Thread):
    def __init__(self) -> None:
        Thread.__init__(self, name="MainThread", daemon=False)
        self._ident = 0


class _ExceptHookArgs(tuple):
    __slots__ = ()
    exc_type, exc_value, exc_traceback, thread = [property(lambda self, at=at: self[at]) for at in range(4)]

    def __new__(cls, fields: tuple) -> tuple:
        return tuple.__new__(cls, fields)


def excepthook(args: _ExceptHookArgs, /) -> None:
    if args.exc_type is not SystemExit:
        import traceback
        sys.stderr.write(f"Exception in thread {args.thread.name}:\n")
        traceback.print_exception(*args[:3])


excepthook = __excepthook__ = _rules.built_in(excepthook, "_thread")
ExceptHookArgs = _ExceptHookArgs


def _report_failure(thread: Thread) -> None:
    hook = excepthook if _rules.get("threads_have_excepthook") else __excepthook__
    try:
        hook(_ExceptHookArgs(sys.exc_info() + (thread,)))
    except BaseException:
        _rules.unsupported("an exception in threading.excepthook")


def _live(thread: Thread) -> None:
    try:
        thread.run()
    except BaseException:
        _report_failure(thread)
    for forget in _scheduler.after_thread:
        forget(thread._ident)
    del _living[thread._ident]
    _scheduler.awaited_at_exit.discard(thread._ident)
    thread._is_stopped = True


def current_thread() -> Thread:
    return _living[_strands.running()]


def main_thread() -> Thread:
    return _living[0]


def active_count() -> int:
    return len(_living)


def enumerate() -> list:
    return list(_living.values())


def get_ident() -> int:
    return _identity(_strands.running())


get_ident = _rules.built_in(get_ident, "_thread")
currentThread, activeCount = current_thread, active_count
_living[0] = _MainThread()


def _factory(cls: type) -> object:
    cls.__name__ = "_" + cls.__name__
    return lambda *args, **kwargs: cls(*args, **kwargs)


if _rules.get("thread_signals_come_from_functions"):
    BoundedSemaphore, Condition, Event, Semaphore, Timer = map(  # noqa: F811
        _factory, (BoundedSemaphore, Condition, Event, Semaphore, Timer))
