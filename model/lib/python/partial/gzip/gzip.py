"""Files and bytes in the gzip format."""
import errno
import io
import os
import zlib
from _by_release import reject_unless
from _gzip_members import BadGzipFile, MemberReader, MemberWriter, header  # noqa: F401
from _options import refuse_options
from _rules import get, unsupported

READ, WRITE = ("rb", "wb") if get("gzip_modes_are_words") else (1, 2)
_LEVEL = get("gzip_default_level")
_UNIX = 3


class GzipFile(io.BufferedIOBase):
    myfileobj = fileobj = mode = None

    def __init__(self, filename: object = None, mode: str = None, compresslevel: int = _LEVEL, fileobj: object = None,
                 mtime: float = None) -> None:
        if mode and ("t" in mode or "U" in mode):
            raise ValueError(f"Invalid mode: {mode!r}")
        if mode and "b" not in mode:
            mode += "b"
        if fileobj is None:
            fileobj = self.myfileobj = io.open(filename, mode or "rb")
        name = getattr(fileobj, "name", "") if filename is None else os.fspath(filename)
        self.name = name if isinstance(name, (str, bytes)) else ""
        if (getattr(fileobj, "mode", "rb") if mode is None else mode).startswith("r"):
            self.mode, self._members = READ, MemberReader(fileobj)
            self._buffer = io.BufferedReader(self._members)
        else:
            refuse_options("GzipFile", not mode or mode[0] not in "wax")
            self._buffer = self._members = MemberWriter(fileobj, compresslevel)
            if get("gzip_buffers_writes"):
                self._buffer = io.BufferedWriter(self._members, 4 * io.DEFAULT_BUFFER_SIZE)
            self.mode = WRITE
            fileobj.write(header(_stored_name(self.name), mtime, compresslevel))
        self.fileobj = fileobj

    def __repr__(self) -> str:
        return f"<gzip {repr(self.fileobj)[1:-1]} {id(self):#x}>"

    @property
    def closed(self) -> bool:
        return self.fileobj is None

    @property
    def mtime(self) -> object:
        return self._members.mtime if self.mode == READ else unsupported("the mtime of a GzipFile that writes")

    def readable(self) -> bool:
        return self.mode == READ

    def writable(self) -> bool:
        return self.mode == WRITE

    def seekable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.fileobj.fileno()

    def _stream(self, method: str, mode: object) -> object:
        if self.fileobj is None:
            raise ValueError("I/O operation on closed file")
        if self.mode == mode:
            return self._buffer
        if method not in ("read", "read1", "peek", "write"):
            unsupported(f"{method}() of a GzipFile that writes")
        raise OSError(errno.EBADF, f"{method}() on {'write' if mode == READ else 'read'}-only GzipFile object")

    def read(self, size: int = -1) -> bytes:
        return self._stream("read", READ).read(size)

    def read1(self, size: int = -1) -> bytes:
        return self._stream("read1", READ).read1(io.DEFAULT_BUFFER_SIZE if size < 0 else size)

    def readinto(self, b: object) -> int:
        return self._stream("readinto", READ).readinto(b)

    def peek(self, n: int) -> bytes:
        return self._stream("peek", READ).peek(n)

    def readline(self, size: int = -1) -> bytes:
        return self._stream("readline", READ).readline(size)

    def write(self, data: bytes) -> int:
        return self._stream("write", WRITE).write(data)

    def rewind(self) -> None:
        self._stream("rewind", READ).seek(0)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if self.mode == READ or (offset, whence) != (0, io.SEEK_CUR):
            return self._stream("seek", READ).seek(offset, whence)
        self._stream("seek", WRITE).flush()
        return self._members.size

    def flush(self, zlib_mode: int = zlib.Z_SYNC_FLUSH) -> None:
        stream = self._stream("flush", self.mode)
        if self.mode == WRITE:
            stream.flush()
            self.fileobj.write(self._members.deflater.flush(zlib_mode))
            self.fileobj.flush()

    def close(self) -> None:
        if self.fileobj is None:
            return
        try:
            self._buffer.close()
            if self.mode == WRITE:
                self._members.finish()
        finally:
            owned, self.fileobj, self.myfileobj = self.myfileobj, None, None
            if owned is not None:
                owned.close()

    if get("gzip_warns_if_unclosed"):
        def __del__(self) -> None:
            if self.mode == WRITE and not self.closed:
                import warnings
                warnings.warn("unclosed GzipFile", ResourceWarning, 2, self)
            super().__del__()


def _stored_name(path: object) -> bytes:
    name = os.path.basename(path)
    if isinstance(name, str):
        name = name.encode("latin-1") if max(name, default="") <= "\xff" else b""
    return name[:-3] if name.endswith(b".gz") else name


def open(filename: object, mode: str = "rb", compresslevel: int = _LEVEL, encoding: str = None, errors: str = None,
         newline: str = None) -> object:
    if "t" in mode and "b" in mode:
        raise ValueError(f"Invalid mode: {mode!r}")
    for option, value in (("encoding", encoding), ("errors", errors), ("newline", newline)):
        if "t" not in mode and value is not None:
            raise ValueError(f"Argument '{option}' not supported in binary mode")
    is_path = isinstance(filename, (str, bytes, os.PathLike))
    if not (is_path or hasattr(filename, "read") or hasattr(filename, "write")):
        raise TypeError("filename must be a str or bytes object, or a file")
    file = GzipFile(filename if is_path else None, mode.replace("t", ""), compresslevel, None if is_path else filename)
    return io.TextIOWrapper(file, encoding, errors, newline) if "t" in mode else file


def compress(data: bytes, compresslevel: int = _LEVEL, **options: object) -> bytes:
    reject_unless("gzip_compress_takes_time", "compress", **dict.fromkeys(options, True))
    mtime = options.pop("mtime", None if get("gzip_compress_stamps_time") else 0)
    if isinstance(data, str) and get("zlib_compress_takes_window"):
        zlib.compress(data)
    refuse_options("gzip.compress", options or compresslevel not in (-1, *range(1, 10))
                   or (memoryview(data).nbytes != len(data)))
    is_zlibs = mtime == 0 and get("gzip_timeless_header_is_zlibs")
    file = io.BytesIO()
    file.write(header(b"", mtime, compresslevel, _UNIX if is_zlibs else 255))
    member = MemberWriter(file, compresslevel)
    member.write(data)
    member.finish()
    return file.getvalue()


def decompress(data: bytes) -> bytes:
    return MemberReader(io.BytesIO(data), not get("gzip_decompresses_in_one_piece")).readall()
