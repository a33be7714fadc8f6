"""Queues, as the only thread sees them."""
from collections import deque
from heapq import heappop, heappush

import _rules


class Empty(Exception):
    __module__ = "_queue"


class Full(Exception):
    pass


def _give_up(error: type, block: bool, timeout: float) -> None:
    if block and timeout is None:
        _rules.unsupported("waiting for a queue")
    raise error


class Queue(object):
    _container = deque

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize, self.queue, self.unfinished_tasks = maxsize, self._container(), 0

    def qsize(self) -> int:
        return len(self.queue)

    def empty(self) -> bool:
        return not self.queue

    def full(self) -> bool:
        return 0 < self.maxsize <= len(self.queue)

    def _put(self, item: object) -> None:
        self.queue.append(item)

    def _get(self) -> object:
        return self.queue.popleft()

    def put(self, item: object, block: bool = True, timeout: float = None) -> None:
        if self.full():
            _give_up(Full, block, timeout)
        self._put(item)
        self.unfinished_tasks += 1

    def get(self, block: bool = True, timeout: float = None) -> object:
        if self.empty():
            _give_up(Empty, block, timeout)
        return self._get()

    def put_nowait(self, item: object) -> None:
        self.put(item, False)

    def get_nowait(self) -> object:
        return self.get(False)

    def task_done(self) -> None:
        if not self.unfinished_tasks:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def join(self) -> None:
        if self.unfinished_tasks:
            _rules.unsupported("waiting for a queue")


class LifoQueue(Queue):
    _container = list

    def _get(self) -> object:
        return self.queue.pop()


class PriorityQueue(Queue):
    _container = list

    def _put(self, item: object) -> None:
        heappush(self.queue, item)

    def _get(self) -> object:
        return heappop(self.queue)
