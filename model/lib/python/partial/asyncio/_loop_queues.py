"""Queues between tasks."""
from collections import deque
from heapq import heappop, heappush

import _rules
from _loop_futures import settle
from _loop_signals import Event, _LoopBound

__name__ = "asyncio.queues"


class QueueEmpty(Exception):
    pass


class QueueFull(Exception):
    pass


class QueueShutDown(Exception):
    pass


def _wake_one(waiters: deque) -> None:
    while waiters and waiters[0].done():
        waiters.popleft()
    if waiters:
        waiters.popleft().set_result(None)


class Queue(_LoopBound):
    _is_shutdown = False

    def __init__(self, maxsize: int = 0) -> None:
        self._bind_early()
        self._maxsize, self._getters, self._putters = maxsize, deque(), deque()
        self._unfinished_tasks, self._finished = 0, Event()
        self._finished.set()
        self._init(maxsize)

    def _init(self, maxsize: int) -> None:
        self._queue = deque()

    def _put(self, item: object) -> None:
        self._queue.append(item)

    def _get(self) -> object:
        return self._queue.popleft()

    def _format(self) -> str:
        parts = (f"maxsize={self._maxsize!r}", self._queue and f"_queue={list(self._queue)!r}",
                 self._getters and f"_getters[{len(self._getters)}]",
                 self._putters and f"_putters[{len(self._putters)}]",
                 self._unfinished_tasks and f"tasks={self._unfinished_tasks}", self._is_shutdown and "shutdown")
        return " ".join(filter(None, parts))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {id(self):#x} {self._format()}>"

    def __str__(self) -> str:
        return f"<{type(self).__name__} {self._format()}>"

    if _rules.get("abstract_containers_are_generic"):
        __class_getitem__ = classmethod(type(list[int]))

    maxsize = property(lambda self: self._maxsize)

    def qsize(self) -> int:
        return len(self._queue)

    def empty(self) -> bool:
        return not self._queue

    def full(self) -> bool:
        return 0 < self._maxsize <= self.qsize()

    async def _wait_while(self, is_blocked: object, waiters: deque) -> None:
        while is_blocked() and not self._is_shutdown:
            turn = self._join(waiters)
            try:
                await turn
            except BaseException:
                turn.cancel()
                if turn in waiters:
                    waiters.remove(turn)
                if not is_blocked() and not turn.cancelled():
                    _wake_one(waiters)
                raise

    async def put(self, item: object) -> None:
        await self._wait_while(self.full, self._putters)
        return self.put_nowait(item)

    async def get(self) -> object:
        await self._wait_while(self.empty, self._getters)
        return self.get_nowait()

    def put_nowait(self, item: object) -> None:
        if self._is_shutdown or self.full():
            raise QueueShutDown if self._is_shutdown else QueueFull
        self._put(item)
        self._unfinished_tasks += 1
        self._finished.clear()
        _wake_one(self._getters)

    def get_nowait(self) -> object:
        if self.empty():
            raise QueueShutDown if self._is_shutdown else QueueEmpty
        item = self._get()
        _wake_one(self._putters)
        return item

    def task_done(self) -> None:
        if self._unfinished_tasks < 1:
            raise ValueError("task_done() called too many times")
        self._unfinished_tasks -= 1
        if not self._unfinished_tasks:
            self._finished.set()

    async def join(self) -> None:
        if self._unfinished_tasks:
            await self._finished.wait()

    if _rules.get("queues_shut_down"):
        def shutdown(self, immediate: bool = False) -> None:
            self._is_shutdown = True
            while immediate and not self.empty():
                self._get()
                self._unfinished_tasks = max(self._unfinished_tasks - 1, 0)
            if not self._unfinished_tasks:
                self._finished.set()
            for waiters in self._getters, self._putters:
                while waiters:
                    settle(waiters.popleft())


class LifoQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self._queue = []

    def _get(self) -> object:
        return self._queue.pop()


class PriorityQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self._queue = []

    def _put(self, item: object) -> None:
        heappush(self._queue, item)

    def _get(self) -> object:
        return heappop(self._queue)
