"""os.environ and os.PathLike, which are made when they are first asked for."""
from abc import ABCMeta, abstractmethod

import _rules
from _abstract_mappings import MutableMapping

_USUALLY_SET = ("HOME", "LANG", "LOGNAME", "PATH", "PWD", "SHELL", "TERM", "USER")


def _note_emptiness() -> None:
    _rules.caveat("machine", "The environment starts empty. A real one has variables of its own.")


def _checked(text: str) -> str:
    if not isinstance(text, str):
        if not _rules.get("has_path_protocol"):
            _rules.unsupported("an environment variable that is not a str")
        raise TypeError("str expected, not %s" % type(text).__name__)
    return text


class _Environ(MutableMapping):
    __module__ = "os"

    def __init__(self) -> None:
        self._data, self._decided = {}, set()

    def __getitem__(self, key: str) -> str:
        if _checked(key) not in self._decided:
            if key in _USUALLY_SET:
                _rules.unsupported("the machine's environment variable " + key)
            _note_emptiness()
        return self._data[key]

    def __setitem__(self, key: str, value: str) -> None:
        if not _checked(key) or "=" in key or "\0" in key + _checked(value):
            _rules.unsupported("an illegal environment variable")
        self._decided.add(key)
        self._data[key] = value

    def __delitem__(self, key: str) -> None:
        self[key]
        del self._data[key]

    def __iter__(self) -> object:
        _note_emptiness()
        return iter(list(self._data))

    def __len__(self) -> int:
        _note_emptiness()
        return len(self._data)

    def __repr__(self) -> str:
        return "environ(%r)" % self.copy()

    def copy(self) -> dict:
        return dict(self)

    def __or__(self, other: object) -> dict:
        return self.copy() | other

    def __ror__(self, other: object) -> dict:
        return other | self.copy()

    def __ior__(self, other: object) -> object:
        self.update(other)
        return self


class PathLike(metaclass=ABCMeta):
    __module__ = "os"
    __slots__ = ()

    @abstractmethod
    def __fspath__(self) -> object:
        raise NotImplementedError

    @classmethod
    def __subclasshook__(cls, subclass: type) -> object:
        return cls is PathLike and getattr(subclass, "__fspath__", None) is not None or NotImplemented

    def __class_getitem__(cls, item: object) -> object:
        return type(list[int])(cls, item)


environ = _Environ()
