"""os.path. The disk has no links."""
import _rules
from os import _status, fspath, getcwd, getcwdb

sep, curdir, pardir, extsep, pathsep, altsep, devnull = "/", ".", "..", ".", ":", None, "/dev/null"
_KIND, _FOLDER, _FILE = 0o170000, 0o040000, 0o100000


def _like(path: object, text: str) -> object:
    """The text in the path's own kind of string."""
    return text.encode() if isinstance(path, bytes) else text


def _trimmed(path: object) -> object:
    """Without slashes at the end, unless that is all it has."""
    return path.rstrip(_like(path, "/")) or path


def _next_part(given: object, joined: object) -> object:
    if not _rules.get("has_path_protocol"):
        return given
    if not isinstance(given, (str, bytes)) and not hasattr(type(given), "__fspath__"):
        raise TypeError("join() argument must be %s, not %r" % (_rules.get("joined_path_kinds"), type(given).__name__))
    part = fspath(given)
    if isinstance(part, bytes) != isinstance(joined, bytes):
        raise TypeError("Can't mix strings and bytes in path components")
    return part


def join(a: object, *p: object) -> object:
    joined = fspath(a)
    slash = _like(joined, "/")
    for given in p:
        part = _next_part(given, joined)
        if part.startswith(slash):
            joined = part
        else:
            joined += part if joined[-1:] in slash else slash + part
    return joined


def split(p: object) -> tuple:
    p = fspath(p)
    head, slash, tail = p.rpartition(_like(p, "/"))
    return _trimmed(head + slash), tail


def dirname(p: object) -> object:
    return split(p)[0]


def basename(p: object) -> object:
    return split(p)[1]


def splitext(p: object) -> tuple:
    p = fspath(p)
    dot = _like(p, ".")
    has_extension = dot in basename(p).lstrip(dot)
    end = p.rfind(dot) if has_extension else len(p)
    return p[:end], p[end:]


def splitdrive(p: object) -> tuple:
    p = fspath(p)
    return p[:0], p


def splitroot(p: object) -> tuple:
    p = fspath(p)
    slashes = len(p) - len(p.lstrip(_like(p, "/")))
    length = 2 if slashes == 2 else min(slashes, 1)
    return p[:0], p[:length], p[length:]


def isabs(s: object) -> bool:
    return bool(splitroot(s)[1])


def normcase(s: object) -> object:
    return fspath(s)


def _parts(path: object) -> list:
    return [part for part in path.split(_like(path, "/")) if part and part != _like(path, ".")]


def normpath(path: object) -> object:
    _, root, rest = splitroot(path)
    up, kept = _like(rest, ".."), []
    for part in _parts(rest):
        if part == up and kept and kept[-1] != up:
            kept.pop()
        elif part != up or not root:
            kept.append(part)
    return root + _like(rest, "/").join(kept) or _like(rest, ".")


def _from_root(path: object) -> object:
    path = fspath(path)
    return normpath(path if isabs(path) else join(getcwdb() if isinstance(path, bytes) else getcwd(), path))


def abspath(path: object) -> object:
    if not isabs(path):
        _rules.caveat("machine", "The working folder is made up. A real program is in another.")
    return _from_root(path)


def realpath(filename: object, *, strict: bool = False) -> object:
    resolved = abspath(filename)
    _status(resolved) if strict else exists(resolved)
    return resolved


def _shared_length(sequences: list) -> int:
    first, last = min(sequences), max(sequences)
    length = 0
    while length < len(first) and first[length] == last[length]:
        length += 1
    return length


def relpath(path: object, start: object = None) -> object:
    path = fspath(path)
    if not path:
        raise ValueError("no path specified")
    start = _like(path, ".") if start is None else start
    if isabs(path) != isabs(start):
        abspath(".")
    target, origin = _parts(_from_root(path)), _parts(_from_root(start))
    shared = _shared_length([target, origin])
    steps = [_like(path, "..")] * (len(origin) - shared) + target[shared:]
    return _like(path, "/").join(steps) or _like(path, ".")


def commonprefix(m: list) -> object:
    items = [item if isinstance(item, (list, tuple)) else fspath(item) for item in m]
    return min(items)[:_shared_length(items)] if items else ""


def commonpath(paths: object) -> object:
    paths = [fspath(path) for path in paths]
    if not paths:
        raise ValueError("commonpath() arg is an empty sequence")
    if len({isabs(path) for path in paths}) > 1:
        raise ValueError("Can't mix absolute and relative paths")
    slash = _like(paths[0], "/")
    return slash * isabs(paths[0]) + slash.join(commonprefix([_parts(path) for path in paths]))


def expanduser(path: object) -> object:
    path = fspath(path)
    if path.startswith(_like(path, "~")):
        _rules.unsupported("the home folder, which belongs to the machine")
    return path


def _kind(path: object) -> int:
    """0 if there is nothing there."""
    try:
        return _status(path)[0] & _KIND
    except OSError:
        return 0


def exists(path: object) -> bool:
    return bool(_kind(path))


def lexists(path: object) -> bool:
    return bool(_kind(path))


def isfile(path: object) -> bool:
    return _kind(path) == _FILE


def isdir(s: object) -> bool:
    return _kind(s) == _FOLDER


def islink(path: object) -> bool:
    if _kind(path) not in (0, _FILE, _FOLDER):
        _rules.unsupported("whether a device is a link")
    return False


def samefile(f1: object, f2: object) -> bool:
    return _status(f1)[1] == _status(f2)[1]


def getsize(filename: object) -> int:
    mode, _, size = _status(filename)
    if mode & _KIND == _FOLDER:
        _rules.caveat("machine", "A folder's size depends on the disk.")
    return size


def getmtime(filename: object) -> float:
    from _file_status import status_of
    return status_of(filename).st_mtime


getatime = getctime = getmtime

if _rules.get("normpath_is_in_c"):
    normpath = _rules.built_in(normpath, "posix")
if _rules.get("splitroot_is_in_c"):
    splitroot = _rules.built_in(splitroot, "posix")
