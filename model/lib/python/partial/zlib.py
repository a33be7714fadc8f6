"""Compression and checksums. The system's zlib does the work, through modules/zlib_streams.c."""
# CPython has this in C
from _classes import name_as_in_c
from _options import refuse_options
from _rules import built_in, caveat, doubt, get, unsupported
from _zlib_streams import _adler32, _crc32, _deflater, _inflater, _pump

DEFLATED, MAX_WBITS, DEF_MEM_LEVEL, DEF_BUF_SIZE = 8, 15, 8, 16384
Z_DEFAULT_COMPRESSION, Z_NO_COMPRESSION, Z_BEST_SPEED, Z_BEST_COMPRESSION = -1, 0, 1, 9
Z_DEFAULT_STRATEGY, Z_FILTERED, Z_HUFFMAN_ONLY, Z_RLE, Z_FIXED = range(5)
Z_NO_FLUSH, Z_PARTIAL_FLUSH, Z_SYNC_FLUSH, Z_FULL_FLUSH, Z_FINISH, Z_BLOCK, Z_TREES = range(7)
_FINE, _ENDED, _MISUSED, _STARVED = 0, 1, -2, -5
_REASONS = {_MISUSED: "inconsistent stream state", -3: "invalid input data", _STARVED: "incomplete or truncated stream"}
_DEFLATER_BYTES, _INFLATER_BYTES = 5900, 7100  # besides their windows and tables


class error(Exception):
    pass


def _failure(status: int, work: str, message: str = "") -> error:
    reason = message or _REASONS.get(status)
    return error(f"Error {status} while {work}" + (f": {reason}" if reason else ""))


def _deflated(stream: object, data: bytes, mode: int) -> bytes:
    caveat("installation", "Compressed bytes, and so their length, can differ between builds of zlib.")
    return _pump(stream, data, mode, 0)[0]


def _window_bytes(wbits: int) -> int:
    return 1 << (abs(wbits) % 16 or MAX_WBITS)


class _Stream:
    # `_room` stands for zlib's own memory, which tracemalloc sees.
    __slots__ = ("_stream", "_room")

    def copy(self, *ignored: object) -> None:
        unsupported("copying or pickling a stream of zlib")

    __copy__ = __deepcopy__ = __reduce__ = copy


class Compress(_Stream):
    __slots__ = ()

    def compress(self, data: bytes, /) -> bytes:
        if self._stream is None:
            raise _failure(_MISUSED, "compressing data")
        return _deflated(self._stream, data, Z_NO_FLUSH)

    def flush(self, mode: int = Z_FINISH, /) -> bytes:
        refuse_options("flush", mode not in range(Z_TREES))
        if mode == Z_NO_FLUSH:
            return b""
        if self._stream is None:
            raise _failure(_MISUSED, "flushing")
        output = _deflated(self._stream, b"", mode)
        if mode == Z_FINISH:
            self._stream = self._room = None
        return output


class Decompress(_Stream):
    __slots__ = ("unused_data", "eof", "_tail")

    @property
    def unconsumed_tail(self) -> bytes:
        if self.eof and self._tail:
            unsupported("unconsumed_tail past the end of a stream, which only some releases empty")
        return self._tail

    def decompress(self, data: bytes, /, max_length: int = 0) -> bytes:
        if max_length < 0:
            raise ValueError(get("zlib_negative_length_error"))
        output, status, message = self._advance(data, max_length)
        if status not in (_FINE, _ENDED, _STARVED):
            raise _failure(status, "decompressing data", message)
        return output

    def flush(self, length: int = DEF_BUF_SIZE, /) -> bytes:
        if length <= 0:
            raise ValueError("length must be greater than zero")
        output = b"" if self._stream is None else self._advance(self.unconsumed_tail, 0)[0]
        if self.eof:
            self._stream = self._room = None
        return output

    def _advance(self, data: bytes, limit: int) -> tuple:
        output, status, message, rest = _pump(self._stream, data, Z_SYNC_FLUSH, limit)
        if status == _ENDED:
            self.eof = True
            self.unused_data += rest
        if status != _ENDED or self._tail:
            self._tail = rest
        return output, status, message


name_as_in_c(Compress, "zlib.Compress")
name_as_in_c(Decompress, "zlib.Decompress")


def _in_c(function: object) -> object:
    return built_in(function, "zlib")


@_in_c
def compress(data: bytes, /, level: int = Z_DEFAULT_COMPRESSION, wbits: int = None) -> bytes:
    refuse_options("zlib.compress", wbits is not None and not get("zlib_compress_takes_window"))
    stream = _deflater(level, DEFLATED, MAX_WBITS if wbits is None else wbits, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY)
    if stream is None:
        raise error("Bad compression level")
    return _deflated(stream, data, Z_FINISH)


@_in_c
def decompress(data: bytes, /, wbits: int = MAX_WBITS, bufsize: int = DEF_BUF_SIZE) -> bytes:
    if bufsize < 0:
        raise ValueError("bufsize must be non-negative")
    stream = _inflater(wbits)
    if stream is None:
        raise _failure(_MISUSED, "preparing to decompress data")
    output, status, message, _ = _pump(stream, data, Z_NO_FLUSH, 0)
    if status != _ENDED:
        raise _failure(status or _STARVED, "decompressing data", message)
    return output


def _wrapped(cls: type, stream: object) -> object:
    if stream is None:
        raise ValueError("Invalid initialization option")
    doubt()  # the collector does not track the real one
    wrapper = cls()
    wrapper._stream = stream
    return wrapper


@_in_c
def compressobj(level: int = Z_DEFAULT_COMPRESSION, method: int = DEFLATED, wbits: int = MAX_WBITS,
                memLevel: int = DEF_MEM_LEVEL, strategy: int = Z_DEFAULT_STRATEGY, zdict: bytes = None) -> Compress:
    refuse_options("zlib.compressobj", zdict is not None)
    wrapper = _wrapped(Compress, _deflater(level, method, wbits, memLevel, strategy))
    wrapper._room = bytes(_DEFLATER_BYTES + 4 * _window_bytes(wbits) + (512 << memLevel))
    return wrapper


@_in_c
def decompressobj(wbits: int = MAX_WBITS, zdict: bytes = None) -> Decompress:
    refuse_options("zlib.decompressobj", zdict is not None)
    wrapper = _wrapped(Decompress, _inflater(wbits))
    wrapper._room, wrapper.unused_data, wrapper._tail, wrapper.eof = bytes(_INFLATER_BYTES), b"", b"", False
    return wrapper


def _low_bits(value: object) -> object:
    return value & 0xFFFFFFFF if isinstance(value, int) else value


@_in_c
def crc32(data: bytes, value: int = 0, /) -> int:
    return _crc32(data, _low_bits(value))


@_in_c
def adler32(data: bytes, value: int = 1, /) -> int:
    return _adler32(data, _low_bits(value))
