"""Temporary files, under /tmp on the heap's own disk. Their names count up, where real ones are random."""
import os
from posixpath import abspath, exists, join

import _rules
from _options import refuse_options

if _rules.get("spooled_files_are_streams"):
    from io import IOBase as _Spooled
else:
    _Spooled = object

tempdir, template = None, "tmp"
_SETTINGS = ("tempdir", "template")
_NEW_FILE = os.O_RDWR | os.O_CREAT | os.O_EXCL


def gettempdir() -> str:
    return "/tmp" if tempdir is None else tempdir


def gettempprefix() -> str:
    return template


def mktemp(suffix: str = "", prefix: str = None, dir: object = None) -> str:
    refuse_options("tempfile", not isinstance(suffix or "", str) or not isinstance(prefix or "", str))
    while True:
        name = (template if prefix is None else prefix) + os._temporary_name() + (suffix or "")
        path = join(gettempdir() if dir is None else dir, name)
        if not exists(path):
            return path


def mkstemp(suffix: str = None, prefix: str = None, dir: object = None, text: bool = False) -> tuple:
    path = abspath(mktemp(suffix, prefix, dir))
    return os.open(path, _NEW_FILE, 0o600), path


def mkdtemp(suffix: str = None, prefix: str = None, dir: object = None) -> str:
    path = mktemp(suffix, prefix, dir)
    os.mkdir(path, 0o700)
    return abspath(path) if _rules.get("temporary_folders_are_absolute") else path


def _opened(mode: str, options: tuple, place: tuple) -> tuple:
    """A new file, named by its descriptor, and its path."""
    descriptor, path = mkstemp(*place)
    try:
        return os.fdopen(descriptor, mode, *options), path
    except BaseException:
        os.remove(path)
        raise


def _check_order_of_options(encoding: object, newline: object, errors: object) -> None:
    """Python 2 has no options for text, so its other parameters stand in their places."""
    refuse_options("tempfile", _rules.get("open_gives_a_file") and (encoding, newline, errors) != (None, None, None))


def TemporaryFile(mode: str = "w+b", buffering: int = -1, encoding: str = None, newline: str = None,
                  suffix: str = None, prefix: str = None, dir: object = None, *, errors: str = None) -> object:
    _check_order_of_options(encoding, newline, errors)
    file, path = _opened(mode, (buffering, encoding, errors, newline), (suffix, prefix, dir))
    os.remove(path)
    return file


class _TemporaryFileCloser(object):
    """The wrapper and each method taken from it hold this, and the file goes when the last of them does."""

    def __init__(self, file: object, name: str, delete: bool, delete_on_close: bool) -> None:
        self.file, self.name, self.delete, self.delete_on_close = file, name, delete, delete_on_close

    def cleanup(self) -> None:
        deletes, self.delete = self.delete, False
        try:
            self.file.close()
        finally:
            if deletes and (exists(self.name) or not _rules.get("temporary_files_may_outlast_closing")):
                os.remove(self.name)

    def close(self) -> None:
        self.cleanup() if self.delete_on_close else self.file.close()

    __del__ = cleanup


class _TemporaryFileWrapper(object):
    def __init__(self, file: object, name: str, delete: bool = True, delete_on_close: bool = True) -> None:
        self.file, self.name = file, name
        self._closer = _TemporaryFileCloser(file, name, delete, delete_on_close)

    def __getattr__(self, name: str) -> object:
        found = getattr(self.__dict__["file"], name)
        if not callable(found):
            return found

        def method(*arguments: object, **options: object) -> object:
            return found(*arguments, **options)

        method._closer = self._closer
        setattr(self, name, method)
        return method

    def __enter__(self) -> object:
        self.file.__enter__()
        return self

    def __exit__(self, *details: object) -> None:
        self._closer.cleanup()

    def close(self) -> None:
        self._closer.close()

    def __iter__(self) -> object:
        for line in self.file:
            yield line


def NamedTemporaryFile(mode: str = "w+b", buffering: int = -1, encoding: str = None, newline: str = None,
                       suffix: str = None, prefix: str = None, dir: object = None, delete: bool = True, *,
                       errors: str = None, **newer: bool) -> object:
    _check_order_of_options(encoding, newline, errors)
    delete_on_close = _newer_option("NamedTemporaryFile", newer, "delete_on_close")
    file, path = _opened(mode, (buffering, encoding, errors, newline), (suffix, prefix, dir))
    if _rules.get("temporary_files_know_their_path"):
        buffer = getattr(file, "buffer", file)
        getattr(buffer, "raw", buffer).name = path
    return _TemporaryFileWrapper(file, path, delete, delete_on_close)


def _newer_option(function: str, given: dict, name: str) -> bool:
    value = given.pop(name, True) if _rules.get("temporary_files_may_outlast_closing") else True
    refuse_options("tempfile." + function, given)
    return value


def _remove_folder(path: str) -> None:
    import shutil
    shutil.rmtree(path, ignore_errors=True)


class TemporaryDirectory(object):
    _is_pending = False

    def __init__(self, suffix: str = None, prefix: str = None, dir: object = None, ignore_cleanup_errors: bool = False,
                 **newer: bool) -> None:
        self._delete = _newer_option("TemporaryDirectory", newer, "delete")
        self.name = mkdtemp(suffix, prefix, dir)
        self._is_pending = self._delete

    def __repr__(self) -> str:
        return "<%s %r>" % (type(self).__name__, self.name)

    def __enter__(self) -> str:
        return self.name

    def __exit__(self, *details: object) -> None:
        if self._delete:
            self.cleanup()

    def cleanup(self) -> None:
        self._is_pending = False
        _remove_folder(self.name)

    def __del__(self) -> None:
        if self._is_pending:
            import sys
            self.cleanup()
            if "warnings" in sys.modules:
                sys.modules["warnings"].warn("Implicitly cleaning up %r" % self, ResourceWarning)


def _passed(name: str) -> object:
    return lambda self, *arguments: getattr(self._file, name)(*arguments)


class SpooledTemporaryFile(_Spooled):
    """In memory until it outgrows `max_size`."""

    def __init__(self, max_size: int = 0, mode: str = "w+b", buffering: int = -1, encoding: str = None,
                 newline: str = None, suffix: str = None, prefix: str = None, dir: object = None, *,
                 errors: str = None) -> None:
        import _io
        refuse_options("tempfile.SpooledTemporaryFile", _rules.get("open_gives_a_file"))
        self._file = _io.BytesIO() if "b" in mode else _io.TextIOWrapper(_io.BytesIO(), encoding, errors, newline)
        self._max_size, self._rolled = max_size, False
        self._TemporaryFileArgs = dict(mode=mode, buffering=buffering, encoding=encoding, newline=newline,
                                       suffix=suffix, prefix=prefix, dir=dir, errors=errors)

    def rollover(self) -> None:
        if self._rolled:
            return
        memory, position = self._file, self._file.tell()
        self._file, self._rolled = TemporaryFile(**self._TemporaryFileArgs), True
        getattr(self._file, "buffer", self._file).write(getattr(memory, "buffer", memory).getvalue())
        self._file.seek(position)

    def write(self, s: object) -> int:
        count = self._file.write(s)
        if self._max_size and not self._rolled and self._file.tell() > self._max_size:
            self.rollover()
        return count

    def writelines(self, iterable: object) -> None:
        for line in iterable:
            self.write(line)

    def fileno(self) -> int:
        self.rollover()
        return self._file.fileno()

    def __enter__(self) -> object:
        if self.closed:
            raise ValueError("Cannot enter context with closed file")
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    read, readline, readlines, seek, tell, flush, close, __iter__ = map(
        _passed, ("read", "readline", "readlines", "seek", "tell", "flush", "close", "__iter__"))
    if _Spooled is not object:
        readable, writable, seekable, readinto, isatty = map(
            _passed, ("readable", "writable", "seekable", "readinto", "isatty"))
    truncate = _passed("truncate")
    closed = property(lambda self: self._file.closed)
    name = property(lambda self: getattr(self._file, "name", None))
    mode = property(lambda self: getattr(self._file, "mode", self._TemporaryFileArgs["mode"]))
