"""Runs a statement many times against the simulated clock."""
import gc
import time
from textwrap import indent

import _rules

default_timer = time.perf_counter if _rules.get("timeit_uses_performance_counter") else time.time
default_number = 1000000
default_repeat = _rules.get("timeit_repeats")

_LOOP = "def timed(_turns, _clock):\n%s\n _start = _clock()\n for _turn in _turns:\n%s\n return _clock() - _start\n"


class Timer(object):
    def __init__(self, stmt: object = "pass", setup: object = "pass", timer: object = default_timer,
                 globals: dict = None) -> None:
        names = {"gc": gc} if globals is None else globals
        source = _LOOP % (indent("_setup()" if callable(setup) else setup + "\npass", " "),
                          indent("_statement()" if callable(stmt) else stmt + "\npass", "  "))
        made = {}
        eval(compile(source.replace("_clock)", "_clock, _setup, _statement)", 1), "<timeit-src>", "exec"), names, made)
        self._timed, self._arguments = made["timed"], (timer, setup, stmt)

    def timeit(self, number: int = default_number) -> float:
        from itertools import repeat
        was_enabled = gc.isenabled()
        gc.disable()
        try:
            return self._timed(repeat(None, number), *self._arguments)
        finally:
            if was_enabled:
                gc.enable()

    def repeat(self, repeat: int = default_repeat, number: int = default_number) -> list:
        return [self.timeit(number) for _ in range(repeat)]


def timeit(stmt: object = "pass", setup: object = "pass", timer: object = default_timer, number: int = default_number,
           globals: dict = None) -> float:
    return Timer(stmt, setup, timer, globals).timeit(number)


def repeat(stmt: object = "pass", setup: object = "pass", timer: object = default_timer, repeat: int = default_repeat,
           number: int = default_number, globals: dict = None) -> list:
    return Timer(stmt, setup, timer, globals).repeat(repeat, number)
