"""The operating system, as far as the heap's own disk goes. The system calls are in C."""
import sys

import _rules
from _options import refuse_options
from os import (_list_in_any_order, _old_file_from, _status, close, fspath, ftruncate, listdir, mkdir, open,  # in C
                rmdir)

_WINDOWS = sys.platform == "win32"
name, sep, linesep, pathsep = ("nt", "\\", "\r\n", ";") if _WINDOWS else ("posix", "/", "\n", ":")
curdir, pardir, extsep = ".", "..", "."
error = OSError
SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
F_OK, X_OK, W_OK, R_OK = 0, 1, 2, 4
O_RDONLY, O_WRONLY, O_RDWR = 0, 1, 2

if not _WINDOWS:
    import posixpath as path

    sys.modules["os.path"] = path
    altsep, devnull = None, "/dev/null"
    O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_CLOEXEC = 0o100, 0o200, 0o1000, 0o2000, 0o2000000


def stat(path: object, *, dir_fd: int = None, follow_symlinks: bool = True) -> tuple:
    from _file_status import status_of
    refuse_options("os.stat", dir_fd is not None)
    return status_of(path)


def lstat(path: object, *, dir_fd: int = None) -> tuple:
    return stat(path, dir_fd=dir_fd)


def fstat(fd: int) -> tuple:
    return stat(fd.__index__())


def scandir(path: object = None) -> object:
    from _file_status import ScandirIterator
    return ScandirIterator("." if path is None else fspath(path))


def access(path: object, mode: int, **options: object) -> bool:
    import posixpath
    refuse_options("os.access", options)
    return posixpath.exists(path) and (not mode & X_OK or bool(_status(path)[0] & 0o100))


def makedirs(name: object, mode: int = 0o777, exist_ok: bool = False) -> None:
    missing = []
    above = path.dirname(path._trimmed(fspath(name)))
    while above and not path.exists(above):
        missing.append(above)
        above = path.dirname(above)
    for folder in reversed(missing):
        if not path.exists(folder):
            mkdir(folder)
    if not (path.isdir(name) and (exist_ok or missing)):
        mkdir(name, mode)


def removedirs(name: object) -> None:
    rmdir(name)
    above = path.dirname(path._trimmed(fspath(name)))
    while above and not _list_in_any_order(above):
        rmdir(above)
        above = path.dirname(above)


def walk(top: object, topdown: bool = True, onerror: object = None, followlinks: bool = False) -> object:
    top = fspath(top)
    try:
        names = listdir(top)
    except OSError as failure:
        if onerror is not None:
            onerror(failure)
        return
    folders, files = [], []
    for entry in names:
        (folders if path.isdir(path.join(top, entry)) else files).append(entry)
    if topdown:
        yield top, folders, files
    for entry in folders:
        yield from walk(path.join(top, entry), topdown, onerror)
    if not topdown:
        yield top, folders, files


def truncate(path: object, length: int) -> None:
    descriptor = open(path, O_WRONLY)
    try:
        ftruncate(descriptor, length)
    finally:
        close(descriptor)


def fdopen(fd: int, mode: str = "r", buffering: int = -1, *arguments: object, **options: object) -> object:
    if _rules.get("open_gives_a_file"):
        return _old_file_from(fd, "<fdopen>", mode, buffering)
    if not isinstance(fd, int):
        raise TypeError("invalid fd type (%s, expected integer)" % type(fd))
    import _io
    return _io.open(fd, mode, buffering, *arguments, **options)


def fsencode(filename: object) -> bytes:
    filename = fspath(filename)
    return filename.encode("utf-8", "surrogateescape") if isinstance(filename, str) else filename


def fsdecode(filename: object) -> str:
    filename = fspath(filename)
    return filename.decode("utf-8", "surrogateescape") if isinstance(filename, bytes) else filename


def _define_late(name: str) -> object:
    """These bring in `abc`, which most programs that import os can do without."""
    if name in ("environ", "PathLike"):
        import _environment
        return getattr(_environment, name)


def getenv(key: str, default: object = None) -> object:
    import os
    return os.environ.get(key, default)


def cpu_count() -> int:
    _rules.caveat("machine", "The number of processors is made up.")
    return 4


def process_cpu_count() -> int:
    return cpu_count()


stat, lstat, fstat, scandir, access, truncate, cpu_count = (
    _rules.built_in(function, "posix") for function in (stat, lstat, fstat, scandir, access, truncate, cpu_count))
if _rules.get("open_gives_a_file"):
    fdopen = _rules.built_in(fdopen, "posix")
