"""The class behind threading.RLock, which only later releases have in C."""
import _rules
import _scheduler  # noqa: F401  (a lock waits through it)
import _strands

__name__ = "threading"


class _RLock(object):
    def __init__(self) -> None:
        self._block, self._owner, self._count = _strands.allocate_lock(), None, 0

    def __repr__(self) -> str:
        _rules.unsupported("the repr of a lock on this release")

    def _is_owned(self) -> bool:
        return self._owner == _strands.running()

    def acquire(self, blocking: bool = True) -> bool:
        if not self._is_owned() and not self._block.acquire(blocking):
            return False
        self._owner = _strands.running()
        self._count += 1
        return True if self._count == 1 else 1

    __enter__ = acquire

    def release(self) -> None:
        if not self._is_owned():
            raise RuntimeError("cannot release un-acquired lock")
        self._count -= 1
        if not self._count:
            self._release_save()

    def __exit__(self, *details: object) -> None:
        self.release()

    def _release_save(self) -> int:
        count, self._count, self._owner = self._count, 0, None
        self._block.release()
        return count

    def _acquire_restore(self, count: int) -> None:
        self.acquire()
        self._count = count


_ReentrantLock = _strands.RLock if _rules.get("reentrant_lock_is_in_c") else _RLock
