"""The objects with which threads wait for each other."""
from collections import deque

import _rules
import _strands
from _reentrant_lock import _ReentrantLock
from _scheduler import deadline_after, seconds_until, wait, wait_until_free

__name__ = "threading"
_HAS_REPR = _rules.get("thread_signals_have_repr")
_TELLS_OUTCOME = _rules.get("event_wait_tells_outcome")
_HAS_LOCKED = _rules.get("conditions_have_locked")
Lock = _strands.lock if _rules.get("lock_is_a_class") else _strands.allocate_lock


def RLock() -> object:
    return _ReentrantLock()


def _shown(signal: object, state: str) -> str:
    if not _HAS_REPR:
        return object.__repr__(signal)
    return f"<{type(signal).__module__}.{type(signal).__qualname__} at {id(signal):#x}: {state}>"


class Condition(object):
    def __init__(self, lock: object = None) -> None:
        self._lock = lock = RLock() if lock is None else lock
        self.acquire = lock.acquire
        self.release = lock.release
        if _HAS_LOCKED:
            self.locked = lock.locked
        if isinstance(lock, _ReentrantLock):
            self._release_save = lock._release_save
            self._acquire_restore = lock._acquire_restore
            self._is_owned = lock._is_owned
        self._waiters = deque()

    def __enter__(self) -> bool:
        return self._lock.__enter__()

    def __exit__(self, *details: object) -> None:
        return self._lock.__exit__(*details)

    def __repr__(self) -> str:
        return f"<Condition({self._lock}, {len(self._waiters)})>"

    def _release_save(self) -> None:
        self._lock.release()

    def _acquire_restore(self, state: None) -> None:
        self._lock.acquire()

    def _is_owned(self) -> bool:
        was_free = self._lock.acquire(False)
        if was_free:
            self._lock.release()
        return not was_free

    def wait(self, timeout: float = None) -> bool:
        if not self._is_owned():
            raise RuntimeError("cannot wait on un-acquired lock")
        ticket = Lock()
        ticket.acquire()
        self._waiters.append(ticket)
        state = self._release_save()
        notified = wait_until_free(ticket, deadline_after(timeout))
        if not notified:
            self._waiters.remove(ticket)
        wait_until_free(self._lock)
        self._acquire_restore(state)
        return notified

    def wait_for(self, predicate: object, timeout: float = None) -> object:
        deadline, outcome = deadline_after(timeout), predicate()
        while not outcome and (deadline is None or seconds_until(deadline) > 0):
            self.wait(seconds_until(deadline))
            outcome = predicate()
        return outcome

    def notify(self, n: int = 1) -> None:
        if not self._is_owned():
            raise RuntimeError("cannot notify on un-acquired lock")
        while self._waiters and n > 0:
            self._waiters.popleft().release()
            n -= 1

    def notify_all(self) -> None:
        self.notify(len(self._waiters))

    notifyAll = notify_all


class Event(object):
    def __init__(self) -> None:
        self._cond = Condition(Lock())
        self._flag = False

    def __repr__(self) -> str:
        return _shown(self, "set" if self._flag else "unset")

    def is_set(self) -> bool:
        return self._flag

    isSet = is_set

    def set(self) -> None:
        with self._cond:
            self._flag = True
            self._cond.notify_all()

    def clear(self) -> None:
        with self._cond:
            self._flag = False

    def wait(self, timeout: float = None) -> bool:
        with self._cond:
            signalled = self._flag or self._cond.wait(timeout)
        return signalled if _TELLS_OUTCOME else None


class Semaphore(object):
    def __init__(self, value: int = 1) -> None:
        if value < 0:
            raise ValueError("semaphore initial value must be >= 0")
        self._cond = Condition(Lock())
        self._value = value

    def __repr__(self) -> str:
        return _shown(self, f"value={self._value}")

    def acquire(self, blocking: bool = True, timeout: float = None) -> bool:
        if not blocking and timeout is not None:
            raise ValueError("can't specify timeout for non-blocking acquire")
        with self._cond:
            if not self._value and not (blocking and self._cond.wait_for(lambda: self._value, timeout)):
                return False
            self._value -= 1
            return True

    __enter__ = acquire

    def release(self, n: int = 1) -> None:
        if n < 1:
            raise ValueError("n must be one or more")
        with self._cond:
            self._value += n
            self._cond.notify(n)

    def __exit__(self, *details: object) -> None:
        self.release()


class BoundedSemaphore(Semaphore):
    def __init__(self, value: int = 1) -> None:
        Semaphore.__init__(self, value)
        self._initial_value = value

    def __repr__(self) -> str:
        return _shown(self, f"value={self._value}/{self._initial_value}")

    def release(self, n: int = 1) -> None:
        if self._value + n > self._initial_value:
            raise ValueError("Semaphore released too many times")
        Semaphore.release(self, n)


class BrokenBarrierError(RuntimeError):
    pass


class Barrier(object):
    def __init__(self, parties: int, action: object = None, timeout: float = None) -> None:
        if parties < 1:
            _rules.unsupported("a barrier for no threads")
        self._action, self._timeout, self._parties = action, timeout, parties
        self._count, self._broken, self._outcome = 0, False, []

    def __repr__(self) -> str:
        return _shown(self, "broken" if self._broken else f"waiters={self._count}/{self._parties}")

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling a barrier")

    def _end_round(self, passed: bool) -> None:
        self._outcome.append(passed)
        self._count, self._broken, self._outcome = 0, not passed, []

    def _let_through(self) -> None:
        passed = False
        try:
            if self._action:
                self._action()
            passed = True
        finally:
            self._end_round(passed)

    def wait(self, timeout: float = None) -> int:
        if self._broken:
            raise BrokenBarrierError
        place, outcome = self._count, self._outcome
        self._count += 1
        if self._count == self._parties:
            self._let_through()
        elif not wait(lambda: outcome, deadline_after(self._timeout if timeout is None else timeout)):
            self.abort()
        if not outcome[0]:
            raise BrokenBarrierError
        return place

    def abort(self) -> None:
        self._end_round(False)

    def reset(self) -> None:
        self._end_round(False)
        self._broken = False

    parties = property(lambda self: self._parties)
    n_waiting = property(lambda self: self._count)
    broken = property(lambda self: self._broken)
