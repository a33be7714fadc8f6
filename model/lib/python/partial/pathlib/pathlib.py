"""Paths as objects."""
import os

import _io
import _rules
import posixpath
from _options import refuse_options
from _pure_paths import _HOME, PurePath, PurePosixPath


class Path(PurePath):
    __module__ = _HOME
    __slots__ = tuple(_rules.get("concrete_path_slots").split())

    def __new__(cls, *args: object, **kwargs: object) -> object:
        return PurePath.__new__(PosixPath if cls is Path else cls, *args)

    @classmethod
    def cwd(cls) -> object:
        return cls(posixpath.abspath("."))

    def absolute(self) -> object:
        return self if self._root else self.cwd() / self

    def resolve(self, strict: bool = False) -> object:
        return self._joined(posixpath.realpath(self, strict=strict))

    def expanduser(self) -> object:
        return self._joined(posixpath.expanduser(self))

    def stat(self, *, follow_symlinks: bool = True) -> object:
        return os.stat(self)

    def exists(self, *, follow_symlinks: bool = True) -> bool:
        return posixpath.exists(self)

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return posixpath.isfile(self)

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return posixpath.isdir(self)

    def is_symlink(self) -> bool:
        return posixpath.islink(self)

    def samefile(self, other_path: object) -> bool:
        return posixpath.samefile(self, other_path)

    def open(self, mode: str = "r", buffering: int = -1, encoding: str = None, errors: str = None,
             newline: str = None) -> object:
        return _io.open(self, mode, buffering, encoding, errors, newline)

    def read_bytes(self) -> bytes:
        with self.open("rb", 0 if _rules.get("paths_read_bytes_unbuffered") else -1) as file:
            return file.read()

    def read_text(self, encoding: str = None, errors: str = None, newline: str = None) -> str:
        with self.open("r", -1, encoding, errors, newline) as file:
            return file.read()

    def write_bytes(self, data: object) -> int:
        view = memoryview(data)
        with self.open("wb") as file:
            return file.write(view)

    def write_text(self, data: str, encoding: str = None, errors: str = None, newline: str = None) -> int:
        if not isinstance(data, str):
            raise TypeError("data must be str, not %s" % type(data).__name__)
        with self.open("w", -1, encoding, errors, newline) as file:
            return file.write(data)

    def touch(self, mode: int = 0o666, exist_ok: bool = True) -> None:
        if not (exist_ok and self.exists()):
            os.close(os.open(self, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode))

    def mkdir(self, mode: int = 0o777, parents: bool = False, exist_ok: bool = False) -> None:
        if parents:
            os.makedirs(self, mode, exist_ok)
        elif not (exist_ok and self.is_dir()):
            os.mkdir(self, mode)

    def unlink(self, missing_ok: bool = False) -> None:
        if not missing_ok or self.exists():
            os.remove(self)

    def rmdir(self) -> None:
        os.rmdir(self)

    def rename(self, target: object) -> object:
        os.rename(self, target)
        return self._joined(target) if _rules.get("path_renaming_gives_target") else None

    replace = rename

    def _children(self) -> object:
        for name in os.listdir(self):
            yield self / name

    def iterdir(self) -> object:
        return iter(list(self._children())) if _rules.get("paths_list_at_once") else self._children()

    def _matches(self, pattern: str, first: list) -> object:
        import glob
        parts = first + posixpath._parts(pattern)
        refuse_options("Path.glob", not parts or pattern.startswith("/") or pattern.endswith("/") or parts[-1] == "**")
        for path in glob._expand(str(self), parts, True, True):
            yield self._joined(path)

    def glob(self, pattern: str, **options: object) -> object:
        refuse_options("Path.glob", options or not isinstance(pattern, str))
        return self._matches(pattern, [])

    def rglob(self, pattern: str, **options: object) -> object:
        refuse_options("Path.rglob", options or not isinstance(pattern, str))
        return self._matches(pattern, ["**"])

    def walk(self, top_down: bool = True, on_error: object = None, follow_symlinks: bool = False) -> object:
        for folder, folders, files in os.walk(self, top_down, on_error):
            yield self._joined(folder), folders, files


class PosixPath(Path, PurePosixPath):
    __module__ = _HOME
    __slots__ = ()


if not _rules.get("paths_parse_lazily"):
    del Path.walk
