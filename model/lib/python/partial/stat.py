"""The bits of a file's mode."""
import _rules

ST_MODE, ST_INO, ST_DEV, ST_NLINK, ST_UID, ST_GID, ST_SIZE, ST_ATIME, ST_MTIME, ST_CTIME = range(10)
S_IFIFO, S_IFCHR, S_IFDIR, S_IFREG, S_IFLNK = 0o010000, 0o020000, 0o040000, 0o100000, 0o120000
S_IRWXU, S_IRUSR, S_IWUSR, S_IXUSR = 0o700, 0o400, 0o200, 0o100


def S_IFMT(mode: int) -> int:
    return mode & 0o170000


def S_IMODE(mode: int) -> int:
    return mode & 0o7777


def S_ISDIR(mode: int) -> bool:
    return S_IFMT(mode) == S_IFDIR


def S_ISREG(mode: int) -> bool:
    return S_IFMT(mode) == S_IFREG


def S_ISLNK(mode: int) -> bool:
    return S_IFMT(mode) == S_IFLNK


if _rules.get("stat_is_in_c"):
    S_IFMT, S_IMODE, S_ISDIR, S_ISREG, S_ISLNK = (
        _rules.built_in(function, "_stat") for function in (S_IFMT, S_IMODE, S_ISDIR, S_ISREG, S_ISLNK))
