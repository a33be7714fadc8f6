"""The containers of `weakref`. Each iterates over a copy, so an entry may die at any moment."""
import _rules
from _abstract_mappings import MutableMapping
from _abstract_sets import MutableSet
from _weakref import ref


def _add_guard_attributes(container: object) -> None:
    """Only for their size: the real containers have them."""
    if _rules.get("weak_containers_guard_iteration"):
        container._pending_removals = []
        container._iterating = set()


def _remover(container: object, remove: object) -> object:
    """A callback that does not keep the container alive."""
    owner = ref(container)

    def callback(reference: ref) -> None:
        alive = owner()
        if alive is not None:
            remove(alive.data, reference)

    return callback


def _remove_value(data: dict, reference: ref) -> None:
    if data.get(reference.key) is reference:
        del data[reference.key]


def _remove_key(data: dict, reference: ref) -> None:
    data.pop(reference, None)


class KeyedRef(ref):
    __module__ = "weakref"
    __slots__ = ("key",)

    def __new__(cls: type, ob: object, callback: object, key: object) -> ref:
        self = ref.__new__(cls, ob, callback)
        self.key = key
        return self

    def __init__(self, ob: object, callback: object, key: object) -> None:
        pass


def _listed(items: object) -> object:
    return list(items) if _rules.get("builtins_return_lists") else items


class _WeakMapping(MutableMapping):
    __slots__ = ()

    def __len__(self) -> int:
        return len(self.data)

    def __iter__(self) -> object:
        return (key for key, _ in self._pairs())

    def __repr__(self) -> str:
        address = id(self) if _rules.get("old_style_classes") else hex(id(self))
        return f"<{type(self).__name__} at {address}>"

    def __sizeof__(self) -> int:
        if _rules.get("old_style_classes"):
            _rules.unsupported("the size of a weak dictionary on Python 2")
        return object.__sizeof__(self)

    def keys(self) -> object:
        return _listed(iter(self))

    def values(self) -> object:
        return _listed(value for _, value in self._pairs())

    def items(self) -> object:
        return _listed(self._pairs())

    def clear(self) -> None:
        self.data.clear()

    def copy(self) -> object:
        return type(self)(self._pairs())

    __copy__ = copy

    def __or__(self, other: object) -> object:
        merged = self.copy()
        merged.update(other)
        return merged


class WeakValueDictionary(_WeakMapping):
    __module__ = "weakref"

    def __init__(self, other: object = (), /, **keywords: object) -> None:
        self._remove = _remover(self, _remove_value)
        _add_guard_attributes(self)
        self.data = {}
        self.update(other, **keywords)

    def _pairs(self) -> object:
        for reference in list(self.data.values()):
            value = reference()
            if value is not None:
                yield reference.key, value

    def __getitem__(self, key: object) -> object:
        value = self.data[key]()
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: object, value: object) -> None:
        self.data[key] = KeyedRef(value, self._remove, key)

    def __delitem__(self, key: object) -> None:
        del self.data[key]

    def popitem(self) -> tuple:
        key, reference = self.data.popitem()
        return key, reference()

    def valuerefs(self) -> list:
        return list(self.data.values())

    def itervaluerefs(self) -> object:
        return iter(self.valuerefs())


class WeakKeyDictionary(_WeakMapping):
    __module__ = "weakref"

    def __init__(self, dict: object = None) -> None:
        self.data = {}
        self._remove = _remover(self, _remove_key)
        _add_guard_attributes(self)
        if dict is not None:
            self.update(dict)

    def _pairs(self) -> object:
        for reference in list(self.data):
            key = reference()
            if key is not None and reference in self.data:
                yield key, self.data[reference]

    def __getitem__(self, key: object) -> object:
        return self.data[ref(key)]

    def __setitem__(self, key: object, value: object) -> None:
        self.data[ref(key, self._remove)] = value

    def __delitem__(self, key: object) -> None:
        del self.data[ref(key)]

    def __contains__(self, key: object) -> bool:
        return _is_held(self, key)

    def popitem(self) -> tuple:
        reference, value = self.data.popitem()
        return reference(), value

    def keyrefs(self) -> list:
        return list(self.data)


def _is_held(container: object, item: object) -> bool:
    try:
        reference = ref(item)
    except TypeError:
        return False
    return reference in container.data


class WeakSet(MutableSet):
    __module__ = "_weakrefset"

    def __init__(self, data: object = None) -> None:
        self.data = set()
        self._remove = _remover(self, set.discard)
        _add_guard_attributes(self)
        if data is not None:
            self.update(data)

    def __len__(self) -> int:
        return len(self.data)

    def __iter__(self) -> object:
        for reference in list(self.data):
            item = reference()
            if item is not None:
                yield item

    def __contains__(self, item: object) -> bool:
        return _is_held(self, item)

    def __repr__(self) -> str:
        return repr(self.data) if _rules.get("weak_set_shows_references") else object.__repr__(self)

    def add(self, item: object) -> None:
        self.data.add(ref(item, self._remove))

    def discard(self, item: object) -> None:
        self.data.discard(ref(item))

    def clear(self) -> None:
        self.data.clear()

    def copy(self) -> object:
        return type(self)(self)

    def update(self, other: object) -> None:
        for item in other:
            self.add(item)

    def issubset(self, other: object) -> bool:
        return self <= WeakSet(other)

    def issuperset(self, other: object) -> bool:
        return self >= WeakSet(other)

    def union(self, other: object) -> object:
        return self | WeakSet(other)

    def intersection(self, other: object) -> object:
        return self & WeakSet(other)

    def difference(self, other: object) -> object:
        return self - WeakSet(other)

    def symmetric_difference(self, other: object) -> object:
        return self ^ WeakSet(other)

    def difference_update(self, other: object) -> None:
        self -= WeakSet(other)

    def intersection_update(self, other: object) -> None:
        self &= WeakSet(other)

    def symmetric_difference_update(self, other: object) -> None:
        self ^= WeakSet(other)
