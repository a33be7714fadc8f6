"""The behaviour of io.StringIO and io.BytesIO, whose types are in objects/facade."""
import sys

import _facades
import _rules
from _facades import held, make, reported

if not _rules.get("str_is_bytes"):
    BytesIO, StringIO = _facades.BytesIO, _facades.StringIO


class _Content(object):
    """What is written at the end is joined only when it is next read. `room` is the length of a BytesIO's buffer."""

    __slots__ = ("pieces", "empty", "length", "position", "room")

    def __init__(self, initial: object) -> None:
        self.pieces, self.empty, self.position = [initial[:1], initial[1:]], initial[:0], 0
        self.length = self.room = len(initial)

    def whole(self) -> object:
        if len(self.pieces) != 1:
            self.pieces = [self.empty.join(self.pieces)]
        return self.pieces[0]

    def write(self, piece: object) -> None:
        end = self.position + len(piece)
        if self.position == self.length:
            self.pieces.append(piece)
        elif piece:
            before = self.whole()[:self.position].ljust(self.position, "\0" if self.empty == "" else b"\0")
            self.pieces = [before, piece, self.whole()[end:]]
        self.position, self.length = end, max(self.length, end if piece else 0)


def _opened(cls: type, initial: object, unusual: bool) -> object:
    if unusual or cls not in (BytesIO, StringIO):
        _rules.unsupported("a subclass of a stream, or one with these arguments")
    stream = make(cls, ())
    held(stream, _Content(initial))
    return stream


def _content(stream: object) -> _Content:
    if stream.closed:
        raise ValueError("I/O operation on closed file" + "." * isinstance(stream, BytesIO))
    return held(stream)


def _copied(text: object) -> object:
    """The program must not come to share an object with the stream."""
    return text[:1] + text[1:]


class _Stream(object):
    def closed(self) -> bool:
        return held(self) is None

    def close(self) -> None:
        held(self, None)
        reported(self, 0)

    def flush(self) -> None:
        pass

    def __enter__(self) -> object:
        _content(self)
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def tell(self) -> int:
        return _content(self).position

    def seek(self, offset: int, whence: int = 0, /) -> int:
        content = _content(self)
        if whence not in (0, 1, 2) or (whence == 0 and offset < 0) or (whence and offset and type(self) is StringIO):
            _rules.unsupported("this seek")
        content.position = max(0, (0, content.position, content.length)[whence] + offset)
        return content.position

    def read(self, size: int = -1, /) -> object:
        content = _content(self)
        text = content.whole()[content.position:None if size is None or size < 0 else content.position + size]
        content.position += len(text)
        return _copied(text)

    def readline(self, size: int = -1, /) -> object:
        content = _content(self)
        end = content.whole().find("\n" if type(self) is StringIO else b"\n", content.position) + 1
        count = (end or content.length) - content.position
        return self.read(count if size is None or size < 0 else min(size, count))

    def readlines(self) -> list:
        lines = []
        for line in self:
            lines.append(line)
        return lines

    def writelines(self, lines: object, /) -> None:
        for line in lines:
            self.write(line)

    def truncate(self, size: int = None, /) -> int:
        content = _content(self)
        size = content.position if size is None else size
        if size < 0:
            _rules.unsupported("truncating to a negative size")
        if size < content.length:
            content.pieces, content.length = [content.whole()[:size]], size
            if type(self) is BytesIO:
                _resize(self, size)
        return size


class _StringIO(_Stream):
    def _new(cls: type, initial_value: str = "", newline: str = "\n") -> object:
        initial = "" if initial_value is None else initial_value
        return _opened(cls, initial, newline != "\n" or not isinstance(initial, str))

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError("string argument expected, got '%s'" % type(text).__name__)
        _content(self).write(text)
        return len(text)

    def getvalue(self) -> str:
        return _copied(_content(self).whole())


def _set_room(stream: object, room: int) -> None:
    held(stream).room = room
    reported(stream, sys.getsizeof(b"") + room)


def _resize(stream: object, size: int) -> None:
    room = held(stream).room
    if size < room // 2 or 8 * size > 9 * room:
        _set_room(stream, size + 1)
    elif size >= room:
        _set_room(stream, size + size // 8 + (3 if size < 9 else 6))


def _is_shared(stream: object) -> bool:
    return isinstance(reported(stream), bytes) and stream.__sizeof__() == type(stream).__basicsize__


class _BytesIO(_Stream):
    """The buffer is a bytes object, which is shared with the caller until the next write."""

    def _new(cls: type, initial_bytes: bytes = b"") -> object:
        stream = _opened(cls, initial_bytes if type(initial_bytes) is bytes else b"", False)
        reported(stream, initial_bytes if type(initial_bytes) is bytes else b"")
        if type(initial_bytes) is not bytes and initial_bytes is not None:
            stream.write(initial_bytes)
            stream.seek(0)
        return stream

    def write(self, data: bytes, /) -> int:
        if isinstance(data, (str, int)):
            raise TypeError("a bytes-like object is required, not '%s'" % type(data).__name__)
        content, piece = _content(self), memoryview(data).tobytes()
        end = content.position + len(piece)
        if piece and end > content.room:
            _resize(self, end)
        elif piece:
            _set_room(self, max(end, content.length) if _is_shared(self) else content.room)
        content.write(piece)
        return len(piece)

    def getvalue(self) -> bytes:
        content = _content(self)
        if content.length <= 1:
            return content.whole()
        if content.length != content.room or not isinstance(reported(self), bytes):
            content.room = content.length
            reported(self, _copied(content.whole()))
        if _rules.get("bytes_io_remembers_sharing"):
            content.pieces = [reported(self)]
        return reported(self)

    def read(self, size: int = -1, /) -> bytes:
        content = _content(self)
        start, data = content.position, _Stream.read(self, size)
        return self.getvalue() if start == 0 and 1 < len(data) == content.room else data
