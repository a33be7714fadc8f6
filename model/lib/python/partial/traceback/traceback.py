"""Walking, printing and clearing tracebacks. The text is the interpreter's own."""
import sys

import _rules
from _options import refuse_options
from _reports import format_summary, format_whole
from _stack_summary import FrameSummary, StackSummary, summarize_all  # noqa: F401

_UNSET = object()


def _links(first: object, following: str) -> list:
    links = []
    while first is not None:
        links.append(first)
        first = getattr(first, following)
    return links


def walk_tb(tb: object) -> object:
    while tb is not None:
        yield tb.tb_frame, tb.tb_lineno
        tb = tb.tb_next


def walk_stack(f: object) -> object:
    return ((frame, frame.f_lineno) for frame in _links(sys._getframe(1) if f is None else f, "f_back"))


def clear_frames(tb: object) -> None:
    for frame, _ in walk_tb(tb):
        try:
            frame.clear()
        except RuntimeError:
            pass  # it is still running


def _write(pieces: list, file: object) -> None:
    for piece in pieces:
        print(piece, end="", file=sys.stderr if file is None else file)


def format_list(extracted_list: list) -> list:
    return StackSummary.from_list(extracted_list).format()


def print_list(extracted_list: list, file: object = None) -> None:
    _write(format_list(extracted_list), file)


def extract_tb(tb: object, limit: int = None) -> list:
    return summarize_all(_links(tb, "tb_next"), limit)


def format_tb(tb: object, limit: int = None) -> list:
    return format_list(extract_tb(tb, limit))


def print_tb(tb: object, limit: int = None, file: object = None) -> None:
    _write(format_tb(tb, limit), file)


def extract_stack(f: object = None, limit: int = None) -> list:
    stack = summarize_all(_links(sys._getframe(1) if f is None else f, "f_back"), limit)
    stack.reverse()
    return stack


def format_stack(f: object = None, limit: int = None) -> list:
    return format_list(extract_stack(sys._getframe(1) if f is None else f, limit))


def print_stack(f: object = None, limit: int = None, file: object = None) -> None:
    _write(format_stack(sys._getframe(1) if f is None else f, limit), file)


def _error_and_traceback(caller: str, exc: object, value: object, tb: object) -> tuple:
    if value is not _UNSET and tb is not _UNSET:
        return value, tb
    if not _rules.get("traceback_takes_exception_alone"):
        missing = (2, "s: 'value' and") if value is _UNSET else (1, ":")
        raise TypeError("%s() missing %d required positional argument%s 'tb'" % (caller, *missing))
    if value is not tb:
        raise ValueError("Both or neither of value and tb must be given")
    return exc, getattr(exc, "__traceback__", None)


def _format(error: BaseException, tb: object, limit: int, chain: bool) -> list:
    if error is None:
        return [_rules.get("report_of_no_exception")]
    return format_whole(error, tb, limit, bool(chain))


def format_exception(exc: object, value: object = _UNSET, tb: object = _UNSET, limit: int = None,
                     chain: bool = True) -> list:
    return _format(*_error_and_traceback("format_exception", exc, value, tb), limit, chain)


def print_exception(exc: object, value: object = _UNSET, tb: object = _UNSET, limit: int = None, file: object = None,
                    chain: bool = True) -> None:
    _write(_format(*_error_and_traceback("print_exception", exc, value, tb), limit, chain), file)


def format_exception_only(exc: object, value: object = _UNSET, *, show_group: bool = False) -> list:
    refuse_options("traceback.format_exception_only", show_group)
    if value is _UNSET and not _rules.get("traceback_takes_exception_alone"):
        raise TypeError("format_exception_only() missing 1 required positional argument: 'value'")
    error = exc if value is _UNSET else value
    return [_rules.get("report_of_no_exception")] if error is None else format_summary(error, None)


def format_exc(limit: int = None, chain: bool = True) -> str:
    return "".join(_format(*sys.exc_info()[1:], limit, chain))


def print_exc(limit: int = None, file: object = None, chain: bool = True) -> None:
    _write(_format(*sys.exc_info()[1:], limit, chain), file)


class TracebackException(object):
    """All that is needed to print an exception later, without its frames."""

    def __init__(self, exc_type: type, exc_value: BaseException, exc_traceback: object, *, limit: int = None,
                 lookup_lines: bool = True, capture_locals: bool = False, compact: bool = False) -> None:
        refuse_options("traceback.TracebackException", capture_locals or exc_value is None)
        self.exc_type = exc_type
        self.stack = extract_tb(exc_traceback, limit)
        self._message = str(exc_value)
        self._summary = format_summary(exc_value, exc_traceback)
        self._reports = [format_whole(exc_value, exc_traceback, limit, chain) for chain in (False, True)]

    @classmethod
    def from_exception(cls, exc: BaseException, *args: object, **kwargs: object) -> "TracebackException":
        return cls(type(exc), exc, exc.__traceback__, *args, **kwargs)

    def __str__(self) -> str:
        return self._message

    def format_exception_only(self) -> object:
        yield from self._summary

    def format(self, *, chain: bool = True) -> object:
        yield from self._reports[bool(chain)]

    def print(self, *, file: object = None, chain: bool = True) -> None:
        _write(self._reports[bool(chain)], file)
