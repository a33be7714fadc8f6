"""The cStringIO of 2.x: a stream of bytes that is only read, or one that starts empty."""
# CPython has this in C.
from _io import BytesIO

import _rules


def _as_bytes(text: object) -> object:
    if isinstance(text, unicode):  # noqa: F821
        return text.encode("ascii")
    if not isinstance(text, (str, bytearray)):
        _rules.unsupported("cStringIO with anything but a string")
    return text


class _Stream(object):
    __slots__ = ("_bytes", "softspace")

    def __init__(self, text: object) -> None:
        self._bytes, self.softspace = BytesIO(_as_bytes(text)), 0

    def _open(self) -> BytesIO:
        if self._bytes.closed:
            raise ValueError("I/O operation on closed file")
        return self._bytes

    closed = property(lambda self: self._bytes.closed)

    def getvalue(self, use_pos: bool = False, /) -> str:
        return self._open().getvalue()[:self.tell() if use_pos else None]

    def read(self, size: int = -1, /) -> str:
        return self._open().read(size)

    def readline(self, size: int = -1, /) -> str:
        return self._open().readline(size)

    def readlines(self, size: int = 0, /) -> list:
        return self._open().readlines(size)

    def tell(self) -> int:
        return int(self._open().tell())

    def seek(self, position: int, mode: int = 0, /) -> None:
        self._open().seek(position if mode else max(position, 0), mode)

    def reset(self) -> None:
        self.seek(0)

    def truncate(self, size: int = None, /) -> None:
        self.seek(min(self.tell(), self._open().truncate(size)))

    def flush(self) -> None:
        self._open()

    def isatty(self) -> bool:
        return self._open().isatty()

    def close(self) -> None:
        self._bytes.close()

    def __iter__(self) -> object:
        return self

    def next(self) -> str:
        return next(self._open())


class StringI(_Stream):
    __slots__ = ()


class StringO(_Stream):
    __slots__ = ()

    def write(self, text: object, /) -> None:
        self._open().write(_as_bytes(text))

    def writelines(self, lines: object, /) -> None:
        for line in lines:
            self.write(line)


InputType, OutputType = StringI, StringO


def StringIO(*text: object) -> object:
    return StringI(*text) if text else StringO("")
