"""The gzip format, as raw streams. A file is a series of members, each a header, deflated data and a trailer."""
import io
import zlib
from _rules import get, unsupported

__name__ = "gzip"
MAGIC = b"\x1f\x8b"
_HAS_CHECKSUM, _HAS_EXTRA, _HAS_NAME, _HAS_COMMENT = 2, 4, 8, 16
_KEEPS_INPUT = get("gzip_keeps_unread_input")
_PIECE = 128 * 1024 if _KEEPS_INPUT else io.DEFAULT_BUFFER_SIZE
_CUT_SHORT = "Compressed file ended before the end-of-stream marker was reached"


class BadGzipFile(OSError):
    pass


_Bad = BadGzipFile if get("gzip_has_own_error") else OSError


def _word(number: int) -> bytes:
    return (number & 0xFFFFFFFF).to_bytes(4, "little")


def header(name: bytes, mtime: object, level: int, system: int = 255) -> bytes:
    if mtime is None:
        import time
        mtime = time.time()
    if not 0 <= mtime < 1 << 32:
        unsupported("an mtime that gzip cannot store")
    start = MAGIC + bytes([zlib.DEFLATED, _HAS_NAME if name else 0]) + _word(int(mtime))
    return start + bytes([{9: 2, 1: 4}.get(level, 0), system]) + (name and name + b"\0")


class MemberWriter(io.RawIOBase):
    def __init__(self, file: object, level: int) -> None:
        self.file, self.checksum, self.size = file, 0, 0
        self.deflater = zlib.compressobj(level, wbits=-zlib.MAX_WBITS)

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        count = len(data) if type(data) is bytes else memoryview(data).nbytes
        if count:
            self.file.write(self.deflater.compress(data))
            self.checksum, self.size = zlib.crc32(data, self.checksum), self.size + count
        return count

    def finish(self) -> None:
        file, self.file = self.file, None
        for part in (self.deflater.flush(), _word(self.checksum), _word(self.size)):
            file.write(part)


class MemberReader(io.RawIOBase):
    def __init__(self, file: object, shows_checksums: bool = True) -> None:
        self.file, self.shows_checksums, self.mtime = file, shows_checksums, None
        self._restart()

    def _restart(self) -> None:
        self.inflater, self.unread, self.is_fed, self.position = None, b"", False, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self.position

    def _take(self, count: int) -> bytes:
        data, self.unread = self.unread[:count], self.unread[count:]
        if len(data) == count:
            return data
        return data + self.file.read(count - len(data)) if data else self.file.read(count)

    def _exactly(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            more = self._take(count - len(data))
            if not more:
                raise EOFError(_CUT_SHORT)
            data += more
        return data

    def _start_member(self) -> bool:
        magic = self._take(2)
        if magic == b"":
            return False
        if magic != MAGIC:
            raise _Bad("Not a gzipped file (%r)" % magic)
        fields = self._exactly(8)
        if fields[0] != zlib.DEFLATED:
            raise _Bad("Unknown compression method")
        if fields[1] & _HAS_CHECKSUM:
            unsupported("a gzip header with a checksum")
        if fields[1] & _HAS_EXTRA:
            self._exactly(int.from_bytes(self._exactly(2), "little"))
        for text in (_HAS_NAME, _HAS_COMMENT):
            while fields[1] & text and self._take(1).strip(b"\0"):
                pass
        self.mtime = int.from_bytes(fields[2:6], "little")
        self.inflater, self.checksum, self.size = zlib.decompressobj(-zlib.MAX_WBITS), 0, 0
        return True

    def _end_member(self) -> None:
        trailer = self._exactly(8)
        if trailer[:4] != _word(self.checksum):
            figures = " %#x != %#x" % (int.from_bytes(trailer[:4], "little"), self.checksum)
            raise _Bad("CRC check failed" + figures * self.shows_checksums)
        if trailer[4:] != _word(self.size):
            raise _Bad("Incorrect length of data produced")
        while (following := self._take(1)) == b"\0":
            pass
        self.inflater, self.unread = None, following + self.unread

    def _inflated(self, limit: int) -> bytes:
        """Empty only at the end of the file. A limit of 0 is none."""
        while True:
            if self.inflater and self.inflater.eof:
                self._end_member()
            if not self.inflater and not self._start_member():
                return b""
            piece = self._take(len(self.unread) if self.is_fed else _PIECE)
            data = self.inflater.decompress(piece, limit)
            rest = self.inflater.unused_data if self.inflater.eof else self.inflater.unconsumed_tail
            self.unread, self.is_fed = rest + self.unread, _KEEPS_INPUT and rest and not self.inflater.eof
            if data:
                self.checksum = zlib.crc32(data, self.checksum)
                self.size += len(data)
                self.position += len(data)
                return data
            if not piece:
                raise EOFError(_CUT_SHORT)

    def readinto(self, buffer: memoryview) -> int:
        data = self._inflated(len(buffer)) if len(buffer) else b""
        buffer[:len(data)] = data
        return len(data)

    def readall(self) -> bytes:
        pieces = []
        while piece := self._inflated(0):
            pieces.append(piece)
        return b"".join(pieces)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        while whence == io.SEEK_END and self._inflated(io.DEFAULT_BUFFER_SIZE):
            pass
        goal = offset if whence == io.SEEK_SET else self.position + offset
        if goal < self.position:
            self.file.seek(0)
            self._restart()
        while self.position < goal and self._inflated(min(goal - self.position, io.DEFAULT_BUFFER_SIZE)):
            pass
        return self.position

    def close(self) -> None:
        self.inflater = None
        super().close()
