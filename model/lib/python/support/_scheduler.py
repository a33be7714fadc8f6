"""Chooses the thread that runs. A new one runs at once, and each goes on until it ends or has to wait."""
# CPython makes no calls for this
import _rules
from _strands import clock, is_held, park, resume, running
from _strands import start as _start

NANOSECONDS = 10 ** 9
_TICK = 1000  # between two waits, so that of equal timeouts the earlier ends first
_LONGEST_WAIT = 2e9

_parked = []  # of (number, strand), the one that has waited longest first
_wishes = {}  # from a parked thread's number to what would wake it: a test, and a deadline or None
awaited_at_exit = set()  # the numbers of the living threads that are not daemons
before_exit = []  # functions that tell threads to end
after_thread = []  # functions of a thread's number that drop what was kept for it


def start(number: int, function: object) -> None:
    _keep(number, _start(number, function))


def _keep(number: int, strand: object) -> None:
    if strand is not None:
        _parked.append((number, strand))


def _run_another(deadline: int) -> None:
    """Resumes a thread that can go on, or else lets time pass."""
    now = clock()
    for index, (number, strand) in enumerate(_parked):
        is_ready, its_deadline = _wishes[number]
        if (its_deadline is not None and its_deadline <= now) or is_ready():
            del _parked[index], _wishes[number], is_ready
            return _keep(number, resume(strand))
        if its_deadline is not None and (deadline is None or its_deadline < deadline):
            deadline = its_deadline
    if deadline is None and running():
        _rules.unsupported("a thread that waits for its starter from within a generator, a constructor or a callback")
    if deadline is None:
        _rules.unsupported("a wait that nothing will end")
    clock(deadline)


def _give_way(is_ready: object, deadline: int) -> None:
    _wishes[running()] = is_ready, deadline
    if park() is False:
        del _wishes[running()]
        _run_another(deadline)


def _never() -> bool:
    return False


def deadline_after(seconds: float) -> int:
    return None if seconds is None else clock(clock() + _TICK) + int(max(min(seconds, _LONGEST_WAIT), 0) * NANOSECONDS)


def seconds_until(deadline: int) -> float:
    return None if deadline is None else (deadline - clock()) / NANOSECONDS


def wait(is_ready: object, deadline: int = None) -> bool:
    """False if the deadline came first. Any thread may call `is_ready`, which must run none of the program's code."""
    while not is_ready():
        if deadline is not None and clock() >= deadline:
            return False
        _give_way(is_ready, deadline)
    return True


def sleep(seconds: float) -> None:
    deadline = deadline_after(seconds)
    _give_way(_never, deadline)
    wait(_never, deadline)


def wait_until_free(lock: object, deadline: int = None) -> bool:
    return wait(lambda: not is_held(lock), deadline)


def acquire(lock: object, timeout: float) -> bool:
    return wait_until_free(lock, deadline_after(timeout)) and lock.acquire(False)


def join_all() -> None:
    while before_exit:
        before_exit.pop()()
    wait(lambda: not awaited_at_exit)
