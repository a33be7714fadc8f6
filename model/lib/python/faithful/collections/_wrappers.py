"""The classes of collections that keep their contents in other containers: ChainMap, UserDict and UserList."""
import _rules
from _abstract_mappings import Mapping, MutableMapping
from _abstract_sequences import MutableSequence

__name__ = "collections"
_HAS_UNION = _rules.get("dict_has_union")


def _shallow_copy(self: object) -> object:
    copy = self.__class__.__new__(self.__class__)
    copy.__dict__.update(self.__dict__)
    copy.__dict__["data"] = self.data.copy()
    return copy


def _passed_on(name: str) -> object:
    def method(self: object, /, *arguments: object, **keywords: object) -> object:
        return getattr(self.data, name)(*arguments, **keywords)

    method.__name__ = name
    return method


class ChainMap(MutableMapping):
    def __init__(self, *maps: dict) -> None:
        self.maps = list(maps) or [{}]

    def __missing__(self, key: object) -> None:
        raise KeyError(key)

    def __getitem__(self, key: object) -> object:
        for mapping in self.maps:
            try:
                return mapping[key]
            except KeyError:
                continue
        return self.__missing__(key)

    def get(self, key: object, default: object = None) -> object:
        return self[key] if key in self else default

    def __contains__(self, key: object) -> bool:
        return any(key in mapping for mapping in self.maps)

    def __iter__(self) -> object:
        return iter({key: None for mapping in reversed(self.maps) for key in mapping})

    def __len__(self) -> int:
        return len(set().union(*self.maps))

    def __repr__(self) -> str:
        return "%s(%s)" % (self.__class__.__name__, ", ".join(map(repr, self.maps)))

    @classmethod
    def fromkeys(cls, iterable: object, value: object = None, /) -> object:
        return cls(dict.fromkeys(iterable, value))

    def copy(self) -> object:
        return self.__class__(self.maps[0].copy(), *self.maps[1:])

    __copy__ = copy

    def new_child(self, m: dict = None, **keywords: object) -> object:
        if m is not None and keywords:
            m.update(keywords)
        return self.__class__(keywords if m is None else m, *self.maps)

    @property
    def parents(self) -> object:
        return self.__class__(*self.maps[1:])

    def __setitem__(self, key: object, value: object) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: object) -> None:
        ChainMap.pop(self, key)

    def pop(self, key: object, *default: object) -> object:
        if not default and key not in self.maps[0]:
            raise KeyError("Key not found in the first mapping: %r" % (key,))
        return self.maps[0].pop(key, *default)

    def popitem(self) -> tuple:
        if not self.maps[0]:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()

    if _HAS_UNION:
        def __ior__(self, other: object) -> object:
            self.maps[0].update(other)
            return self

        def __or__(self, other: object) -> object:
            return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

        def __ror__(self, other: object) -> object:
            return self.__class__({**other, **self}) if isinstance(other, Mapping) else NotImplemented


def _contents(value: object) -> object:
    return value.data if isinstance(value, (UserDict, UserList)) else value


class UserDict(MutableMapping):
    __len__ = _passed_on("__len__")
    __iter__ = _passed_on("__iter__")
    __contains__ = _passed_on("__contains__")
    __setitem__ = _passed_on("__setitem__")
    __delitem__ = _passed_on("__delitem__")
    __repr__ = _passed_on("__repr__")
    __copy__ = _shallow_copy

    def __init__(self, source: object = None, /, **keywords: object) -> None:
        self.data = {}
        if source is not None:
            self.update(source)
        if keywords:
            self.update(keywords)

    def __getitem__(self, key: object) -> object:
        if key not in self.data and hasattr(self.__class__, "__missing__"):
            return self.__missing__(key)
        return self.data[key]

    if _rules.get("user_dict_get_skips_missing"):
        def get(self, key: object, default: object = None) -> object:
            return self[key] if key in self else default

    def copy(self) -> object:
        copy = _shallow_copy(self)
        copy.data = {}
        copy.update(self)
        return copy

    @classmethod
    def fromkeys(cls, iterable: object, value: object = None) -> object:
        result = cls()
        for key in iterable:
            result[key] = value
        return result

    if _HAS_UNION:
        def __or__(self, other: object) -> object:
            other = _contents(other)
            return self.__class__(self.data | other) if isinstance(other, dict) else NotImplemented

        def __ror__(self, other: object) -> object:
            other = _contents(other)
            return self.__class__(other | self.data) if isinstance(other, dict) else NotImplemented

        def __ior__(self, other: object) -> object:
            self.data |= _contents(other)
            return self


def _as_list(value: object) -> list:
    return _contents(value) if isinstance(value, (list, UserList)) else list(value)


class UserList(MutableSequence):
    __copy__ = _shallow_copy

    def __init__(self, initlist: object = None) -> None:
        self.data = []
        if isinstance(initlist, (list, UserList)):
            self.data[:] = _contents(initlist)
        elif initlist is not None:
            self.data = list(initlist)

    def __getitem__(self, index: object) -> object:
        return self.__class__(self.data[index]) if isinstance(index, slice) else self.data[index]

    def __eq__(self, other: object) -> bool:
        return self.data == _contents(other)

    def __lt__(self, other: object) -> bool:
        return self.data < _contents(other)

    def __le__(self, other: object) -> bool:
        return self.data <= _contents(other)

    def __gt__(self, other: object) -> bool:
        return self.data > _contents(other)

    def __ge__(self, other: object) -> bool:
        return self.data >= _contents(other)

    def __add__(self, other: object) -> object:
        return self.__class__(self.data + _as_list(other))

    def __radd__(self, other: object) -> object:
        return self.__class__(_as_list(other) + self.data)

    def __iadd__(self, other: object) -> object:
        self.data += _as_list(other)
        return self

    def __mul__(self, times: int) -> object:
        return self.__class__(self.data * times)

    __rmul__ = __mul__

    def __imul__(self, times: int) -> object:
        self.data *= times
        return self

    def copy(self) -> object:
        return self.__class__(self)

    def extend(self, other: object) -> None:
        self.data.extend(_contents(other))

    __len__ = _passed_on("__len__")
    __contains__ = _passed_on("__contains__")
    __setitem__ = _passed_on("__setitem__")
    __delitem__ = _passed_on("__delitem__")
    __repr__ = _passed_on("__repr__")
    append = _passed_on("append")
    insert = _passed_on("insert")
    pop = _passed_on("pop")
    remove = _passed_on("remove")
    clear = _passed_on("clear")
    count = _passed_on("count")
    index = _passed_on("index")
    reverse = _passed_on("reverse")
    sort = _passed_on("sort")
