"""Locks and thread-local data, as the only thread sees them."""
import _rules


class _Lock(object):
    def __init__(self, reentrant: bool) -> None:
        self._reentrant, self._depth = reentrant, 0

    def acquire(self, blocking: bool = True) -> bool:
        if self._depth and not self._reentrant:
            return _rules.unsupported("waiting for a lock") if blocking else False
        self._depth += 1
        return True

    def release(self) -> None:
        if not self._depth:
            _rules.unsupported("releasing a lock that is not held")
        self._depth -= 1

    def locked(self) -> bool:
        return self._depth > 0

    __enter__ = acquire

    def __exit__(self, *details: object) -> None:
        self.release()


def Lock() -> _Lock:
    return _Lock(False)


def RLock() -> _Lock:
    return _Lock(True)


class local(object):
    def __sizeof__(self) -> int:
        _rules.unsupported("the size of a threading.local")


def active_count() -> int:
    return 1
