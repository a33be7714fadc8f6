"""The mappings of `weakref`."""
import _rules
from _abstract_helpers import ABSENT
from _abstract_mappings import Mapping, MutableMapping
from _weak_walks import GUARDS, add_guard_attributes, is_held, living, remove_key, remove_value, remover, settle, walk
from _weakref import ref

__name__ = "weakref"
_HAS_UNION = _rules.get("dict_has_union")


class KeyedRef(ref):
    __slots__ = ("key",)

    def __new__(cls: type, ob: object, callback: object, key: object) -> ref:
        self = ref.__new__(cls, ob, callback)
        self.key = key
        return self

    def __init__(self, ob: object, callback: object, key: object) -> None:
        pass


class _OldStyleMapping:
    """The base of the weak mappings where they are classic classes."""
    __hash__ = None

    def __cmp__(self, other: object) -> int:
        return cmp(self.data, getattr(other, "data", other))  # noqa: F821


_Base = _OldStyleMapping if _rules.get("old_style_classes") else MutableMapping


def _adapt_to_release(cls: type) -> type:
    """2.x gives lists, and has the walks under other names."""
    def listing(walker: object) -> object:
        return lambda self: list(walker(self))

    if _rules.get("builtins_return_lists"):
        for name in "keys", "values", "items":
            setattr(cls, "iter" + name, cls.__dict__[name])
            setattr(cls, name, listing(cls.__dict__[name]))
        cls.has_key = cls.__dict__["__contains__"]
    return cls


def _shown(container: object) -> str:
    address = id(container) if _rules.get("old_style_classes") else hex(id(container))
    return f"<{type(container).__name__} at {address}>"


@_adapt_to_release
class WeakValueDictionary(_Base):
    def __init__(self, other: object = (), /, **kw: object) -> None:
        self._remove = remover(self, remove_value)
        add_guard_attributes(self)
        self.data = {}
        self.update(other, **kw)

    def __len__(self) -> int:
        if GUARDS and self._pending_removals:
            settle(self, remove_value)
        return living(self)

    def __getitem__(self, key: object) -> object:
        if GUARDS and self._pending_removals:
            settle(self, remove_value)
        value = self.data[key]()
        if value is None:
            raise KeyError(key)
        return value

    def get(self, key: object, default: object = None) -> object:
        if GUARDS and self._pending_removals:
            settle(self, remove_value)
        reference = self.data.get(key)
        value = None if reference is None else reference()
        return default if value is None else value

    def __contains__(self, key: object) -> bool:
        if GUARDS and self._pending_removals:
            settle(self, remove_value)
        return key in self.data and self.data[key]() is not None

    def __setitem__(self, key: object, value: object) -> None:
        if GUARDS and self._pending_removals:
            settle(self, remove_value)
        self.data[key] = KeyedRef(value, self._remove, key)

    def __delitem__(self, key: object) -> None:
        if GUARDS and self._pending_removals:
            settle(self, remove_value)
        del self.data[key]

    def setdefault(self, key: object, default: object = None) -> object:
        value = self.data[key]() if key in self.data else None
        if value is not None:
            return value
        self.data[key] = KeyedRef(default, self._remove, key)
        return default

    def pop(self, key: object, *args: object) -> object:
        if GUARDS and self._pending_removals:
            settle(self, remove_value)
        value = self.data.pop(key)() if key in self.data else None
        if value is None and not args:
            raise KeyError(key)
        return args[0] if value is None else value

    def popitem(self) -> tuple:
        settle(self, remove_value)
        key, reference = self.data.popitem()
        return key, reference()

    def update(self, other: object = None, /, **kwargs: object) -> None:
        for source in () if other is None else other, kwargs:
            for key, value in (source if hasattr(source, "items") else dict(source)).items():
                self.data[key] = KeyedRef(value, self._remove, key)

    def clear(self) -> None:
        settle(self, remove_value)
        self.data.clear()

    def keys(self) -> object:
        for reference in walk(self, dict.values, remove_value):
            if reference() is not None:
                yield reference.key

    __iter__ = keys

    def values(self) -> object:
        for reference in walk(self, dict.values, remove_value):
            value = reference()
            if value is not None:
                yield value

    def items(self) -> object:
        for reference in walk(self, dict.values, remove_value):
            value = reference()
            if value is not None:
                yield reference.key, value

    def valuerefs(self) -> list:
        return list(self.data.values())

    def itervaluerefs(self) -> object:
        yield from walk(self, dict.values, remove_value)

    def copy(self) -> object:
        twin = WeakValueDictionary()
        for key, value in self.items():
            twin[key] = value
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: dict) -> object:
        from copy import deepcopy
        return type(self)({deepcopy(key, memo): value for key, value in self.items()})

    def __repr__(self) -> str:
        return _shown(self)

    if _HAS_UNION:
        def __ior__(self, other: object) -> object:
            self.update(other)
            return self

        def __or__(self, other: object) -> object:
            return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

        def __ror__(self, other: object) -> object:
            return type(self)(other).__ior__(self) if isinstance(other, Mapping) else NotImplemented


@_adapt_to_release
class WeakKeyDictionary(_Base):
    def __init__(self, dict: object = None) -> None:
        self.data = {}
        self._remove = remover(self, remove_key)
        add_guard_attributes(self)
        if _rules.get("weak_keys_note_doubtful_length"):
            self._dirty_len = False
        if dict is not None:
            self.update(dict)

    def __len__(self) -> int:
        if GUARDS and self._pending_removals:
            self._pending_removals = [reference for reference in self._pending_removals if reference in self.data]
        return living(self)

    def __getitem__(self, key: object) -> object:
        return self.data[ref(key)]

    def get(self, key: object, default: object = None) -> object:
        return self.data.get(ref(key), default)

    def __contains__(self, key: object) -> bool:
        return is_held(self, key)

    def __setitem__(self, key: object, value: object) -> None:
        self.data[ref(key, self._remove)] = value

    def __delitem__(self, key: object) -> None:
        del self.data[ref(key)]

    def setdefault(self, key: object, default: object = None) -> object:
        return self.data.setdefault(ref(key, self._remove), default)

    def pop(self, key: object, default: object = ABSENT) -> object:
        return self.data.pop(ref(key)) if default is ABSENT else self.data.pop(ref(key), default)

    def popitem(self) -> tuple:
        settle(self, remove_key)
        reference, value = self.data.popitem()
        return reference(), value

    def update(self, other: object = None, /, **kwargs: object) -> None:
        for source in () if other is None else other, kwargs:
            for key, value in (source if hasattr(source, "items") else dict(source)).items():
                self.data[ref(key, self._remove)] = value

    def keys(self) -> object:
        for reference in walk(self, iter, remove_key):
            key = reference()
            if key is not None:
                yield key

    __iter__ = keys

    def values(self) -> object:
        for reference, value in walk(self, dict.items, remove_key):
            if reference() is not None:
                yield value

    def items(self) -> object:
        for reference, value in walk(self, dict.items, remove_key):
            key = reference()
            if key is not None:
                yield key, value

    def keyrefs(self) -> list:
        return list(self.data)

    def copy(self) -> object:
        twin = WeakKeyDictionary()
        for key, value in self.items():
            twin[key] = value
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: dict) -> object:
        from copy import deepcopy
        return type(self)([(key, deepcopy(value, memo)) for key, value in self.items()])

    def __repr__(self) -> str:
        return _shown(self)

    if _HAS_UNION:
        def __ior__(self, other: object) -> object:
            self.update(other)
            return self

        def __or__(self, other: object) -> object:
            return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

        def __ror__(self, other: object) -> object:
            return type(self)(other).__ior__(self) if isinstance(other, Mapping) else NotImplemented
