"""The classes of collections that keep their contents in other containers: ChainMap, UserDict and UserList."""
import _rules
from _abstract_mappings import Mapping, MutableMapping
from _abstract_sequences import MutableSequence
from _wrapped_data import WRAPPERS, as_list, contents, shallow_copy

__name__ = "collections"
_HAS_UNION = _rules.get("dict_has_union")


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
        for mapping in self.maps:
            if key in mapping:
                return True
        return False

    def __bool__(self) -> bool:
        return any(self.maps)

    def __iter__(self) -> object:
        keys = {}
        for mapping in reversed(self.maps):
            keys.update(dict.fromkeys(mapping))
        return iter(keys)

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
        if key not in self.maps[0]:
            raise KeyError("Key not found in the first mapping: %r" % (key,))
        del self.maps[0][key]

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


class UserDict(MutableMapping):
    def __len__(self) -> int:
        return len(self.data)

    def __contains__(self, key: object) -> bool:
        return key in self.data

    def __setitem__(self, key: object, item: object) -> None:
        self.data[key] = item

    def __delitem__(self, key: object) -> None:
        del self.data[key]

    def __repr__(self) -> str:
        return repr(self.data)

    def __iter__(self) -> object:
        return iter(self.data)

    def __copy__(self) -> object:
        return shallow_copy(self)

    def __init__(self, source: object = None, /, **keywords: object) -> None:
        self.data = {}
        if source is not None:
            self.update(source)
        if keywords:
            self.update(keywords)

    def __getitem__(self, key: object) -> object:
        if key in self.data:
            return self.data[key]
        if not hasattr(self.__class__, "__missing__"):
            raise KeyError(key)
        return self.__class__.__missing__(self, key)

    if _rules.get("user_dict_get_skips_missing"):
        def get(self, key: object, default: object = None) -> object:
            return self[key] if key in self else default

    def copy(self) -> object:
        if self.__class__ is UserDict:
            return UserDict(self.data.copy())
        copy = shallow_copy(self)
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
            other = contents(other)
            return self.__class__(self.data | other) if isinstance(other, dict) else NotImplemented

        def __ror__(self, other: object) -> object:
            other = contents(other)
            return self.__class__(other | self.data) if isinstance(other, dict) else NotImplemented

        def __ior__(self, other: object) -> object:
            self.data |= contents(other)
            return self


class UserList(MutableSequence):
    def __copy__(self) -> object:
        return shallow_copy(self)

    def __init__(self, initlist: object = None) -> None:
        self.data = []
        if isinstance(initlist, (list, UserList)):
            self.data[:] = contents(initlist)
        elif initlist is not None:
            self.data = list(initlist)

    def __getitem__(self, index: object) -> object:
        return self.__class__(self.data[index]) if isinstance(index, slice) else self.data[index]

    def __eq__(self, other: object) -> bool:
        return self.data == contents(other)

    def __lt__(self, other: object) -> bool:
        return self.data < contents(other)

    def __le__(self, other: object) -> bool:
        return self.data <= contents(other)

    def __gt__(self, other: object) -> bool:
        return self.data > contents(other)

    def __ge__(self, other: object) -> bool:
        return self.data >= contents(other)

    def __add__(self, other: object) -> object:
        return self.__class__(self.data + as_list(other))

    def __radd__(self, other: object) -> object:
        return self.__class__(as_list(other) + self.data)

    def __iadd__(self, other: object) -> object:
        self.data += as_list(other)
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
        self.data.extend(contents(other))

    def __len__(self) -> int:
        return len(self.data)

    def __contains__(self, item: object) -> bool:
        return item in self.data

    def __setitem__(self, i: object, item: object) -> None:
        self.data[i] = item

    def __delitem__(self, i: object) -> None:
        del self.data[i]

    def __repr__(self) -> str:
        return repr(self.data)

    def append(self, item: object) -> None:
        self.data.append(item)

    def insert(self, i: int, item: object) -> None:
        self.data.insert(i, item)

    def pop(self, i: int = -1) -> object:
        return self.data.pop(i)

    def remove(self, item: object) -> None:
        self.data.remove(item)

    def clear(self) -> None:
        self.data.clear()

    def count(self, item: object) -> int:
        return self.data.count(item)

    def index(self, item: object, *args: int) -> int:
        return self.data.index(item, *args)

    def reverse(self) -> None:
        self.data.reverse()

    def sort(self, /, *args: object, **kwds: object) -> None:
        self.data.sort(*args, **kwds)


WRAPPERS += UserDict, UserList
