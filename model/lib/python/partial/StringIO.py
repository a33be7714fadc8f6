"""The StringIO of 2.x, which takes either kind of string and keeps what is written in a list."""


def _check_open(stream: object) -> None:
    if stream.closed:
        raise ValueError("I/O operation on closed file")


def _as_string(value: object) -> object:
    return value if isinstance(value, basestring) else str(value)  # noqa: F821


class StringIO(object):
    def __init__(self, buf: object = "") -> None:
        self.buf, self.buflist = _as_string(buf), []
        self.len, self.pos, self.closed, self.softspace = len(self.buf), 0, False, 0

    def getvalue(self) -> object:
        _check_open(self)
        if self.buflist:
            self.buf, self.buflist = self.buf + "".join(self.buflist), []
        return self.buf

    def write(self, s: object) -> None:
        _check_open(self)
        text = _as_string(s) if s else ""
        if text and self.pos >= self.len:
            self.buflist.append("\0" * (self.pos - self.len) + text)
        elif text:
            self.buf = self.getvalue()[:self.pos] + text + self.buf[self.pos + len(text):]
        self.pos += len(text)
        self.len = max(self.len, self.pos) if text else self.len

    def writelines(self, iterable: object) -> None:
        for line in iterable:
            self.write(line)

    def read(self, n: int = -1) -> object:
        text = self.getvalue()[self.pos:None if n is None or n < 0 else self.pos + n]
        self.pos = min(self.pos + len(text), self.len)
        return text

    def readline(self, length: int = None) -> object:
        rest = (self.getvalue().find("\n", self.pos) + 1 or self.len) - self.pos
        return self.read(max(rest if length is None or length < 0 else min(rest, length), 0))

    def readlines(self, sizehint: int = 0) -> list:
        lines, start = [], self.pos
        while not 0 < sizehint <= self.pos - start and (line := self.readline()):
            lines.append(line)
        return lines

    def seek(self, pos: int, mode: int = 0) -> None:
        self.getvalue()
        self.pos = max(pos + {1: self.pos, 2: self.len}.get(mode, 0), 0)

    def tell(self) -> int:
        _check_open(self)
        return self.pos

    def truncate(self, size: int = None) -> None:
        size = self.pos if size is None else size
        if size < 0:
            raise IOError(22, "Negative size not allowed")
        self.buf = self.getvalue()[:size]
        self.len, self.pos = size, min(self.pos, size)

    def flush(self) -> None:
        _check_open(self)

    def isatty(self) -> bool:
        _check_open(self)
        return False

    def close(self) -> None:
        self.closed, self.buf = True, ""

    def __iter__(self) -> object:
        return self

    def next(self) -> object:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def __repr__(self) -> str:
        return "<StringIO.StringIO instance at 0x%x>" % id(self)
