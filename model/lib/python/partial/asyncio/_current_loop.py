"""Which event loop belongs to each thread."""
# CPython has this in C
import _rules
from _scheduler import after_thread
from _strands import running

__name__ = "_asyncio"
running_loops, chosen_loops = {}, {}  # by the thread's number
after_thread.append(lambda number: chosen_loops.pop(number, None))


def _get_running_loop() -> object:
    return running_loops.get(running())


def get_running_loop() -> object:
    if running() not in running_loops:
        raise RuntimeError("no running event loop")
    return running_loops[running()]


def set_event_loop(loop: object) -> None:
    chosen_loops[running()] = loop


def get_event_loop() -> object:
    number = running()
    if number in running_loops:
        return running_loops[number]
    if number == 0 and number not in chosen_loops and _rules.get("get_event_loop_makes_one"):
        from _event_loop import new_event_loop
        set_event_loop(new_event_loop())
    if chosen_loops.get(number) is None:
        from threading import current_thread
        raise RuntimeError(f"There is no current event loop in thread {current_thread().name!r}.")
    return chosen_loops[number]
