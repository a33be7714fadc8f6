"""Records of the frames in a stack or a traceback."""
import sys
from collections import namedtuple

import _rules
from _frames import parameters_of
from _inspect_kinds import isframe, istraceback
from _reports import source_line

__name__ = "inspect"
_FIELDS = "filename lineno function code_context index"


def _record_class(name: str, fields: str) -> type:
    if not _rules.get("frame_records_have_positions"):
        return namedtuple(name, fields, module=__name__)

    def refuse(record: tuple) -> None:
        _rules.unsupported("the positions of an inspect.%s, which its repr shows too" % name)
    base = namedtuple("_" + name, fields, module=__name__)
    return type(name, (base,), {"positions": property(refuse), "__repr__": refuse})


Traceback, FrameInfo = _record_class("Traceback", _FIELDS), _record_class("FrameInfo", "frame " + _FIELDS)


def _lines_around(filename: str, line: int, count: int) -> tuple:
    """With the place of `line` among them."""
    if count <= 0 or not source_line(filename, line):
        return None, None
    first = max(1, line - count // 2)
    while first > 1 and not source_line(filename, first + count - 1):
        first -= 1
    lines = []
    while len(lines) < count and source_line(filename, first + len(lines)):
        lines.append(source_line(filename, first + len(lines)))
    return lines, line - first


def _describe(frame: object, line: int, context: int) -> tuple:
    code = frame.f_code
    if parameters_of(code) is None:
        return (_rules.placeholder("the place of a frame of the standard library"),) * len(Traceback._fields)
    return (code.co_filename, line, code.co_name) + _lines_around(code.co_filename, line, context)


def _record(frame: object, line: int, context: int) -> tuple:
    fields = (frame,) + _describe(frame, line, context)
    return fields if _rules.get("frame_records_are_tuples") else FrameInfo(*fields)


def getframeinfo(frame: object, context: int = 1) -> tuple:
    if istraceback(frame):
        return Traceback(*_describe(frame.tb_frame, frame.tb_lineno, context))
    line = frame.f_lineno
    if not isframe(frame):
        raise TypeError("%r is not a frame or traceback object" % (frame,))
    return Traceback(*_describe(frame, line, context))


def getlineno(frame: object) -> int:
    return frame.f_lineno


def getouterframes(frame: object, context: int = 1) -> list:
    records = []
    while frame:
        records.append(_record(frame, frame.f_lineno, context))
        frame = frame.f_back
    return records


def getinnerframes(tb: object, context: int = 1) -> list:
    records = []
    while tb:
        records.append(_record(tb.tb_frame, tb.tb_lineno, context))
        tb = tb.tb_next
    return records


def stack(context: int = 1) -> list:
    return getouterframes(sys._getframe(1), context)


def trace(context: int = 1) -> list:
    return getinnerframes(sys.exc_info()[2], context)
