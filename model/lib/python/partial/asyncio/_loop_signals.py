"""The objects with which tasks wait for each other."""
from collections import deque

import _rules
from _current_loop import get_event_loop, get_running_loop
from _loop_errors import CancelledError
from _loop_futures import settle

__name__ = "asyncio.locks"
_BINDS_AT_ONCE = _rules.get("asyncio_signals_bind_loop_at_once")


class _LoopBound(object):
    _loop = None

    def _bind_early(self) -> None:
        if _BINDS_AT_ONCE:
            self._loop = get_event_loop()

    def _join(self, waiters: deque) -> object:
        """A new future at the end of `waiters`."""
        if self._loop is None:
            self._loop = get_running_loop()
        if self._loop is not get_running_loop() and not _BINDS_AT_ONCE:
            raise RuntimeError(f"{self!r} is bound to a different event loop")
        waiters.append(self._loop.create_future())
        return waiters[-1]

    def _shown(self, state: str) -> str:
        waiters = f", waiters:{len(self._waiters)}" if self._waiters else ""
        return f"{object.__repr__(self)[:-1]} [{state}{waiters}]>"


class _Acquirable(_LoopBound):
    async def __aenter__(self) -> None:
        await self.acquire()

    async def __aexit__(self, *details: object) -> None:
        self.release()


class Lock(_Acquirable):
    def __init__(self) -> None:
        self._waiters, self._locked = deque(), False
        self._bind_early()

    def __repr__(self) -> str:
        return self._shown("locked" if self._locked else "unlocked")

    def locked(self) -> bool:
        return self._locked

    def _offer(self) -> None:
        if self._waiters and not self._locked:
            settle(self._waiters[0], True)

    async def acquire(self) -> bool:
        if self._locked or not all(waiter.cancelled() for waiter in self._waiters):
            turn = self._join(self._waiters)
            try:
                await turn
            except CancelledError:
                self._waiters.remove(turn)
                self._offer()
                raise
            self._waiters.remove(turn)
        self._locked = True
        return True

    def release(self) -> None:
        if not self._locked:
            raise RuntimeError("Lock is not acquired.")
        self._locked = False
        self._offer()


class Event(_LoopBound):
    def __init__(self) -> None:
        self._waiters, self._value = deque(), False
        self._bind_early()

    def __repr__(self) -> str:
        return self._shown("set" if self._value else "unset")

    def is_set(self) -> bool:
        return self._value

    def set(self) -> None:
        self._value = True
        for waiter in self._waiters:
            settle(waiter, True)

    def clear(self) -> None:
        self._value = False

    async def wait(self) -> bool:
        if not self._value:
            signal = self._join(self._waiters)
            try:
                await signal
            finally:
                self._waiters.remove(signal)
        return True


class Condition(_Acquirable):
    def __init__(self, lock: Lock = None) -> None:
        self._lock = lock = Lock() if lock is None else lock
        self.locked, self.acquire, self.release, self._waiters = lock.locked, lock.acquire, lock.release, deque()
        self._bind_early()

    def __repr__(self) -> str:
        return self._shown("locked" if self.locked() else "unlocked")

    async def _take_back_lock(self) -> None:
        try:
            await self.acquire()
        except CancelledError:
            await self._take_back_lock()
            raise

    async def wait(self) -> bool:
        if not self.locked():
            raise RuntimeError("cannot wait on un-acquired lock")
        self.release()
        signal = self._join(self._waiters)
        try:
            return await signal
        finally:
            self._waiters.remove(signal)
            await self._take_back_lock()

    async def wait_for(self, predicate: object) -> object:
        while not (outcome := predicate()):
            await self.wait()
        return outcome

    def notify(self, n: int = 1) -> None:
        if not self.locked():
            raise RuntimeError("cannot notify on un-acquired lock")
        for waiter in [each for each in self._waiters if not each.done()][:max(n, 0)]:
            waiter.set_result(True)

    def notify_all(self) -> None:
        self.notify(len(self._waiters))


class Semaphore(_Acquirable):
    def __init__(self, value: int = 1) -> None:
        if value < 0:
            raise ValueError("Semaphore initial value must be >= 0")
        self._waiters, self._value = deque(), value
        self._bind_early()

    def __repr__(self) -> str:
        return self._shown("locked" if self.locked() else f"unlocked, value:{self._value}")

    def locked(self) -> bool:
        return self._value == 0 or any(not waiter.cancelled() for waiter in self._waiters)

    def _offer(self) -> None:
        waiter = next((each for each in self._waiters if not each.done()), None)
        if waiter is not None and self._value:
            self._value -= 1
            waiter.set_result(True)

    async def acquire(self) -> bool:
        if not self.locked():
            self._value -= 1
            return True
        turn = self._join(self._waiters)
        try:
            return await turn
        except CancelledError:
            self._value += not turn.cancelled()
            raise
        finally:
            self._waiters.remove(turn)
            self._offer()

    def release(self) -> None:
        self._value += 1
        self._offer()


class BoundedSemaphore(Semaphore):
    def __init__(self, value: int = 1) -> None:
        self._bound_value = value
        Semaphore.__init__(self, value)

    def release(self) -> None:
        if self._value >= self._bound_value:
            raise ValueError("BoundedSemaphore released too many times")
        Semaphore.release(self)
