"""Queues between threads."""
from collections import deque
from heapq import heappop, heappush

import _rules
from _scheduler import deadline_after, seconds_until, wait
from _thread_signals import Condition, Lock

_SHUTS_DOWN = _rules.get("queues_shut_down")


class Empty(Exception):
    __module__ = "_queue"


class Full(Exception):
    pass


class ShutDown(Exception):
    pass


def _deadline(timeout: float) -> int:
    if timeout is not None and timeout < 0:
        raise ValueError("'timeout' must be a non-negative number")
    return deadline_after(timeout)


def _waited(condition: Condition, block: bool, deadline: int) -> bool:
    """False if there is no time left to wait."""
    if not block or (deadline is not None and seconds_until(deadline) <= 0):
        return False
    condition.wait(seconds_until(deadline))
    return True


class Queue(object):
    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self._init(maxsize)
        self.mutex = Lock()
        self.not_empty = Condition(self.mutex)
        self.not_full = Condition(self.mutex)
        self.all_tasks_done = Condition(self.mutex)
        self.unfinished_tasks = 0
        if _SHUTS_DOWN:
            self.is_shutdown = False

    def _init(self, maxsize: int) -> None:
        self.queue = deque()

    def _qsize(self) -> int:
        return len(self.queue)

    def _put(self, item: object) -> None:
        self.queue.append(item)

    def _get(self) -> object:
        return self.queue.popleft()

    def qsize(self) -> int:
        with self.mutex:
            return self._qsize()

    def empty(self) -> bool:
        with self.mutex:
            return not self._qsize()

    def full(self) -> bool:
        with self.mutex:
            return 0 < self.maxsize <= self._qsize()

    def put(self, item: object, block: bool = True, timeout: float = None) -> None:
        with self.not_full:
            deadline = _deadline(timeout) if timeout is not None and block and self.maxsize > 0 else None
            while not (_SHUTS_DOWN and self.is_shutdown):
                if not 0 < self.maxsize or self._qsize() < self.maxsize:
                    self._put(item)
                    self.unfinished_tasks += 1
                    return self.not_empty.notify()
                if not _waited(self.not_full, block, deadline):
                    raise Full
            raise ShutDown

    def get(self, block: bool = True, timeout: float = None) -> object:
        with self.not_empty:
            deadline = _deadline(timeout) if timeout is not None and block else None
            while not self._qsize():
                if _SHUTS_DOWN and self.is_shutdown:
                    raise ShutDown
                if not _waited(self.not_empty, block, deadline):
                    raise Empty
            item = self._get()
            self.not_full.notify()
            return item

    def put_nowait(self, item: object) -> None:
        return self.put(item, block=False)

    def get_nowait(self) -> object:
        return self.get(block=False)

    def task_done(self) -> None:
        with self.all_tasks_done:
            if self.unfinished_tasks < 1:
                raise ValueError("task_done() called too many times")
            self.unfinished_tasks -= 1
            if not self.unfinished_tasks:
                self.all_tasks_done.notify_all()

    def join(self) -> None:
        with self.all_tasks_done:
            while self.unfinished_tasks:
                self.all_tasks_done.wait()

    if _SHUTS_DOWN:
        def shutdown(self, immediate: bool = False) -> None:
            with self.mutex:
                self.is_shutdown = True
                while immediate and self._qsize():
                    self._get()
                    self.unfinished_tasks = max(self.unfinished_tasks - 1, 0)
                for condition in self.all_tasks_done, self.not_empty, self.not_full:
                    condition.notify_all()

    if _rules.get("abstract_containers_are_generic"):
        __class_getitem__ = classmethod(type(list[int]))


class LifoQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _get(self) -> object:
        return self.queue.pop()


class PriorityQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _put(self, item: object) -> None:
        heappush(self.queue, item)

    def _get(self) -> object:
        return heappop(self.queue)


class SimpleQueue(object):
    __module__ = "_queue"
    __slots__ = ("_items", "__weakref__")

    def __init__(self) -> None:
        self._items = deque()

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling a SimpleQueue")

    def qsize(self) -> int:
        return len(self._items)

    def empty(self) -> bool:
        return not self._items

    def put(self, item: object, block: bool = True, timeout: float = None) -> None:
        self._items.append(item)

    def get(self, block: bool = True, timeout: float = None) -> object:
        if not (wait(self._items.__len__, _deadline(timeout)) if block else self._items):
            raise Empty
        return self._items.popleft()

    def put_nowait(self, item: object) -> None:
        self._items.append(item)

    def get_nowait(self) -> object:
        return self.get(False)

    if _rules.get("abstract_containers_are_generic"):
        __class_getitem__ = classmethod(type(list[int]))
