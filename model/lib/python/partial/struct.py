# CPython has this in C.
"""The parts of struct that are built on calcsize, pack and unpack_from, which are in C."""
import _rules
from _struct import calcsize, pack, unpack, unpack_from


class error(Exception):
    pass


def pack_into(format: str, buffer: bytearray, offset: int, *values: object) -> None:
    packed = pack(format, *values)
    start = offset + len(buffer) if offset < 0 else offset
    if not isinstance(buffer, bytearray) and type(buffer).__name__ != "memoryview":
        _rules.unsupported("struct.pack_into with a %s" % type(buffer).__name__)
    if start < 0 or start + len(packed) > len(buffer):
        raise error("pack_into requires a buffer of at least %d bytes" % (offset + len(packed)))
    buffer[start:start + len(packed)] = packed


def iter_unpack(format: str, buffer: bytes) -> object:
    size, length = calcsize(format), memoryview(buffer).nbytes
    if size == 0:
        raise error("cannot iteratively unpack with a struct of length 0")
    if length % size:
        raise error("iterative unpacking requires a buffer of a multiple of %d bytes" % size)
    return unpack_iterator(format, buffer, range(0, length, size))


class unpack_iterator(object):
    __slots__ = ("_format", "_buffer", "_offsets")
    __module__ = "_struct"

    def __init__(self, format: str, buffer: bytes, offsets: range) -> None:
        self._format, self._buffer, self._offsets = format, buffer, iter(offsets)

    def __iter__(self) -> object:
        return self

    def __next__(self) -> tuple:
        return unpack_from(self._format, self._buffer, next(self._offsets))

    def __length_hint__(self) -> int:
        return self._offsets.__length_hint__()


class Struct(object):
    __slots__ = ("format", "size", "__weakref__")

    def __init__(self, format: str) -> None:
        self.size = calcsize(format)
        self.format = format if isinstance(format, str) else str(format.decode())

    def pack(self, *values: object) -> bytes:
        return pack(self.format, *values)

    def pack_into(self, buffer: bytearray, offset: int, *values: object) -> None:
        pack_into(self.format, buffer, offset, *values)

    def unpack(self, buffer: bytes) -> tuple:
        return unpack(self.format, buffer)

    def unpack_from(self, buffer: bytes, offset: int = 0) -> tuple:
        return unpack_from(self.format, buffer, offset)

    def iter_unpack(self, buffer: bytes) -> object:
        return iter_unpack(self.format, buffer)

    def __repr__(self) -> str:
        if _rules.get("struct_has_repr"):
            return "%s(%r)" % (type(self).__name__, self.format)
        return object.__repr__(self)

    def __reduce__(self) -> tuple:
        _rules.unsupported("copying or pickling a struct.Struct")


pack_into, iter_unpack = _rules.built_in(pack_into, "_struct"), _rules.built_in(iter_unpack, "_struct")
