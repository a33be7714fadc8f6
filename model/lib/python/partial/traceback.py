"""Walking and clearing tracebacks. Source lines are not kept, so none can be shown."""
import sys

import _rules
from _options import refuse_options


def walk_tb(tb: object) -> object:
    while tb is not None:
        yield tb.tb_frame, tb.tb_lineno
        tb = tb.tb_next


def clear_frames(tb: object) -> None:
    for frame, _ in walk_tb(tb):
        try:
            frame.clear()
        except RuntimeError:
            pass  # it is still running


class FrameSummary(object):
    def __init__(self, lineno: int, name: str) -> None:
        self.lineno, self.name = lineno, name

    def __getitem__(self, index: int) -> object:
        return getattr(self, ("filename", "lineno", "name", "line")[index])


def extract_tb(tb: object) -> list:
    return [FrameSummary(line, frame.f_code.co_name) for frame, line in walk_tb(tb)]


def format_exception_only(exc: object, value: BaseException = None) -> list:
    error = exc if value is None else value
    has_more_lines = isinstance(error, SyntaxError) or hasattr(error, "__notes__")
    refuse_options("traceback.format_exception_only", has_more_lines or not isinstance(error, BaseException))
    kind, text = type(error), str(error)
    name = kind.__name__ if _rules.get("str_is_bytes") else kind.__qualname__
    if kind.__module__ not in ("builtins", "__main__") and not _rules.get("str_is_bytes"):
        name = kind.__module__ + "." + name
    return [name + (": " + text if text else "") + "\n"]


def print_exc(**options: object) -> None:
    _, error, tb = sys.exc_info()
    refuse_options("traceback.print_exc", options or error is None)
    lines = ["  line %d, in %s\n" % (frame.lineno, frame.name) for frame in extract_tb(tb)]
    sys.stderr.write("".join(["Traceback (most recent call last):\n"] + lines + format_exception_only(error)))
