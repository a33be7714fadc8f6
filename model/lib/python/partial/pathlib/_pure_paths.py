"""What can be done with a path without a disk."""
import sys
from os import fspath

import _rules
import posixpath
from _options import refuse_options

_HOME = _rules.get("pathlib_module")


def _text_of(given: object) -> str:
    text = fspath(given) if hasattr(given, "__fspath__") or not _rules.get("paths_parse_lazily") else given
    if isinstance(text, str):
        return text
    if _rules.get("paths_parse_lazily"):
        raise TypeError("argument should be a str or an os.PathLike object where __fspath__ returns a str, not %r"
                        % type(text).__name__)
    raise TypeError("argument should be a str object or an os.PathLike object returning str, not %r" % type(text))


def _ordering(compare: object) -> object:
    def method(self: object, other: object) -> object:
        return compare(self._order(), other._order()) if isinstance(other, PurePath) else NotImplemented

    return method


class _PathParents(object):
    __slots__ = ("_path",)

    def __init__(self, path: object) -> None:
        self._path = path

    def __len__(self) -> int:
        return len(self._path._parts)

    def __getitem__(self, index: object) -> object:
        refuse_options("PurePath.parents", not _rules.get("path_parents_are_a_sequence") and not 0 <= index)
        if isinstance(index, slice):
            return tuple(self)[index]
        if not -len(self) <= index < len(self):
            raise IndexError(index)
        return self._path._with_parts(self._path._parts[:-index - 1])

    def __repr__(self) -> str:
        return "<%s.parents>" % type(self._path).__name__


class PurePath(object):
    __module__ = _HOME
    __slots__ = tuple(_rules.get("path_slots").split())
    drive = ""

    def __new__(cls, *args: object, **kwargs: object) -> object:
        path = object.__new__(PurePosixPath if cls is PurePath else cls)
        if not _rules.get("paths_parse_lazily"):
            refuse_options("a subclass of Path", not issubclass(type(path), PurePosixPath))
            path._parse(args)
        return path

    def __init__(self, *args: object) -> None:
        if _rules.get("paths_parse_lazily"):
            self._parse(args)

    def _parse(self, segments: tuple) -> None:
        _, self._root, rest = posixpath.splitroot(posixpath.join("", *map(_text_of, segments)))
        self._parts = [sys.intern(str(part)) for part in posixpath._parts(rest)]

    def with_segments(self, *pathsegments: object) -> object:
        return type(self)(*pathsegments)

    _joined = with_segments

    def _with_parts(self, parts: list) -> object:
        return self._joined(self._root + "/".join(parts))

    def __str__(self) -> str:
        if not hasattr(self, "_str"):
            self._str = self._root + "/".join(self._parts) or "."
        return self._str

    def __fspath__(self) -> str:
        return str(self)

    as_posix = __fspath__

    def __bytes__(self) -> bytes:
        return str(self).encode("utf-8", "surrogateescape")

    def __repr__(self) -> str:
        return "%s(%r)" % (type(self).__name__, str(self))

    def __reduce__(self) -> tuple:
        return type(self), self.parts

    def __hash__(self) -> int:
        return hash(str(self) if _rules.get("paths_parse_lazily") else self.parts)

    def _order(self) -> object:
        return str(self).split("/") if _rules.get("paths_parse_lazily") else self.parts

    __eq__ = _ordering(lambda left, right: left == right)
    __lt__ = _ordering(lambda left, right: left < right)
    __le__ = _ordering(lambda left, right: left <= right)
    __gt__ = _ordering(lambda left, right: left > right)
    __ge__ = _ordering(lambda left, right: left >= right)

    def joinpath(self, *pathsegments: object) -> object:
        return self._joined(self, *pathsegments)

    def _divide(self, left: object, right: object) -> object:
        try:
            return self._joined(left, right)
        except TypeError:
            if _rules.get("path_division_raises"):
                raise
            return NotImplemented

    def __truediv__(self, key: object) -> object:
        return self._divide(self, key)

    def __rtruediv__(self, key: object) -> object:
        return self._divide(key, self)

    root = anchor = property(lambda self: self._root)
    parts = property(lambda self: (self._root,) * bool(self._root) + tuple(self._parts))
    name = property(lambda self: self._parts[-1] if self._parts else "")
    parent = property(lambda self: self._with_parts(self._parts[:-1]) if self._parts else self)
    parents = property(_PathParents)

    @property
    def suffix(self) -> str:
        name = self.name
        if _rules.get("lone_dot_is_a_suffix"):
            return posixpath.splitext(name)[1]
        return name[name.rfind("."):] if 0 < name.rfind(".") < len(name) - 1 else ""

    @property
    def stem(self) -> str:
        return self.name[:len(self.name) - len(self.suffix)]

    @property
    def suffixes(self) -> list:
        return ["." + part for part in self.name.lstrip(".").split(".")[1:]] if self.suffix else []

    def with_name(self, name: str) -> object:
        if not self._parts:
            raise ValueError("%r has an empty name" % self)
        if name in ("", ".") or "/" in name:
            raise ValueError("Invalid name %r" % name)
        return self._with_parts(self._parts[:-1] + [name])

    def with_stem(self, stem: str) -> object:
        refuse_options("PurePath.with_stem", not stem)
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> object:
        refuse_options("PurePath.with_suffix", "/" in suffix)
        if suffix[:1] not in "." or (suffix == "." and not _rules.get("lone_dot_is_a_suffix")):
            raise ValueError("Invalid suffix %r" % suffix)
        return self.with_name(self.stem + suffix)

    def is_absolute(self) -> bool:
        return bool(self._root)

    def _starts_with(self, other: object) -> bool:
        return self._root == other._root and self._parts[:len(other._parts)] == other._parts

    def is_relative_to(self, other: object) -> bool:
        return self._starts_with(self._joined(other))

    def relative_to(self, other: object, *more: object, **options: object) -> object:
        refuse_options("PurePath.relative_to", more or options)
        other = self._joined(other)
        if not self._starts_with(other):
            raise ValueError(_rules.get("unrelated_paths_error") % (str(self), str(other)))
        return self._joined("/".join(self._parts[len(other._parts):]))

    def match(self, path_pattern: object, **options: object) -> bool:
        from fnmatch import fnmatchcase
        refuse_options("PurePath.match", options)
        pattern = self._joined(path_pattern)
        if not pattern.parts:
            raise ValueError("empty pattern")
        if len(pattern._parts) > len(self._parts) or (pattern._root and len(pattern.parts) != len(self.parts)):
            return False
        return all(map(fnmatchcase, reversed(self.parts), reversed(pattern.parts)))


class PurePosixPath(PurePath):
    __module__ = _HOME
    __slots__ = ()


if _rules.get("paths_parse_lazily"):
    PurePath._parts = PurePath._tail_cached
else:
    del PurePath.with_segments
if not _rules.get("paths_have_with_stem"):
    del PurePath.with_stem, PurePath.is_relative_to
