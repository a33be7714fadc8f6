"""Tasks, timers and what they wait for. There is no I/O."""
# flake8: noqa: F401
import _rules
from _current_loop import _get_running_loop, get_event_loop, get_running_loop, set_event_loop
from _event_loop import AbstractEventLoop, BaseEventLoop, Handle, TimerHandle, new_event_loop, wrap_future
from _loop_errors import CancelledError, InvalidStateError, TimeoutError
from _loop_futures import (Future, Task, all_tasks, current_task, ensure_future, iscoroutine, isfuture,
                           unfinished_tasks)
from _loop_queues import LifoQueue, PriorityQueue, Queue, QueueEmpty, QueueFull, QueueShutDown
from _loop_signals import BoundedSemaphore, Condition, Event, Lock, Semaphore
from _task_scopes import TaskGroup, Timeout, timeout, timeout_at
from _task_waiting import (ALL_COMPLETED, FIRST_COMPLETED, FIRST_EXCEPTION, as_completed, create_task, gather, shield,
                           sleep, to_thread, wait, wait_for)

if not _rules.get("cancellation_is_an_exception"):
    __import__("asyncio.exceptions")


def iscoroutinefunction(func: object) -> bool:
    import inspect
    return inspect.iscoroutinefunction(func)


def _cancel_the_rest(loop: BaseEventLoop) -> None:
    tasks = unfinished_tasks(loop)
    if len(tasks) > 1:
        _rules.caveat("hash_order", "CPython cancels the tasks that are left in an order that follows their addresses.")
    for task in tasks:
        task.cancel()
    if tasks:
        loop.run_until_complete(gather(*tasks, return_exceptions=True))
    for task in tasks:
        if not task.cancelled() and task.exception() is not None:
            loop.call_exception_handler({"message": "unhandled exception during asyncio.run() shutdown",
                                         "exception": task.exception(), "task": task})


def _finish(loop: BaseEventLoop) -> None:
    try:
        _cancel_the_rest(loop)
        loop.run_until_complete(loop.shutdown_asyncgens())
        if _rules.get("run_shuts_down_executor"):
            loop.run_until_complete(loop.shutdown_default_executor())
    finally:
        set_event_loop(None)
        loop.close()


def run(main: object, *, debug: bool = None, loop_factory: object = None) -> object:
    if _get_running_loop() is not None:
        raise RuntimeError("asyncio.run() cannot be called from a running event loop")
    if debug or loop_factory or not iscoroutine(main):
        _rules.unsupported("asyncio.run with a debug mode, a loop factory, or anything but a coroutine")
    loop = new_event_loop()
    set_event_loop(loop)
    try:
        return loop.run_until_complete(main)
    finally:
        _finish(loop)
