"""What os.stat and os.scandir give."""
import posixpath
from os import _status, listdir

import _rules

_KIND, _FOLDER = 0o170000, 0o040000
_MOMENT = 1700000000


def _note_made_up() -> None:
    _rules.caveat("machine", "Of a file's status only its kind and size are simulated. The rest is made up.")


def _made_up(value: object) -> property:
    def get(self: object) -> object:
        _note_made_up()
        return value

    return property(get)


class stat_result(object):
    __module__ = "os"
    __slots__ = ("_mode", "_number", "_size")

    st_nlink = st_dev = _made_up(1)
    st_uid = st_gid = _made_up(1000)
    st_blksize = _made_up(4096)
    st_atime = st_mtime = st_ctime = _made_up(float(_MOMENT))
    st_atime_ns = st_mtime_ns = st_ctime_ns = _made_up(_MOMENT * 10 ** 9)

    @property
    def st_mode(self) -> int:
        return self._mode

    @property
    def st_ino(self) -> int:
        _note_made_up()
        return self._number

    @property
    def st_size(self) -> int:
        if self._mode & _KIND == _FOLDER:
            _rules.caveat("machine", "A folder's size depends on the disk.")
        return self._size

    def __getitem__(self, index: object) -> object:
        if index not in (0, 6):
            _note_made_up()
        return (self._mode, self._number, 1, 1, 1000, 1000, self.st_size, _MOMENT, _MOMENT, _MOMENT)[index]

    def __len__(self) -> int:
        return 10

    def __eq__(self, other: object) -> bool:
        _rules.unsupported("comparing or printing the whole status of a file")

    def __repr__(self) -> str:
        return self == self


def status_of(path: object) -> stat_result:
    result = stat_result()
    result._mode, result._number, result._size = _status(path)
    return result


class DirEntry(object):
    __module__ = "posix"
    __slots__ = ("name", "path", "_is_folder")

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return self._is_folder

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return not self._is_folder

    def is_symlink(self) -> bool:
        return False

    def stat(self, *, follow_symlinks: bool = True) -> stat_result:
        return status_of(self.path)

    def __fspath__(self) -> object:
        return self.path

    def __repr__(self) -> str:
        return "<DirEntry %r>" % self.name


class ScandirIterator(object):
    __module__ = "posix"
    __slots__ = ("_folder", "_names")

    def __init__(self, folder: object) -> None:
        self._folder, self._names = folder, iter(listdir(folder))

    def __iter__(self) -> object:
        return self

    def __next__(self) -> DirEntry:
        entry = DirEntry()
        entry.name = next(self._names)
        entry.path = posixpath.join(self._folder, entry.name)
        entry._is_folder = posixpath.isdir(entry.path)
        return entry

    def close(self) -> None:
        self._names = iter(())

    def __enter__(self) -> object:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()
