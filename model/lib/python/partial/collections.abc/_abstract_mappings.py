"""The mappings of collections.abc, and their views."""
import _rules
from _abstract_helpers import ABSENT, drain, item_or
from _abstract_protocols import COLLECTION, Sized, abstract, generic, includes
from _abstract_sets import Set

__name__ = _rules.get("abstract_containers_module")
_GIVES_LISTS = _rules.get("builtins_return_lists")


@includes("mappingproxy", "FrameLocalsProxy", "frozendict", "Context")
class Mapping(*COLLECTION):
    __slots__ = ()
    __hash__ = None
    __getitem__ = abstract("__getitem__", KeyError)

    def get(self, key: object, default: object = None) -> object:
        return item_or(self, key, default)

    def __contains__(self, key: object) -> bool:
        return item_or(self, key, ABSENT) is not ABSENT

    def keys(self) -> object:
        return list(self) if _GIVES_LISTS else KeysView(self)

    def values(self) -> object:
        return [self[key] for key in self] if _GIVES_LISTS else ValuesView(self)

    def items(self) -> object:
        return [(key, self[key]) for key in self] if _GIVES_LISTS else ItemsView(self)

    def __eq__(self, other: object) -> object:
        return dict(self.items()) == dict(other.items()) if isinstance(other, Mapping) else NotImplemented

    if _GIVES_LISTS:
        def __ne__(self, other: object) -> bool:
            return not self == other

        def iterkeys(self) -> object:
            return iter(self)

        def itervalues(self) -> object:
            return iter(ValuesView(self))

        def iteritems(self) -> object:
            return iter(ItemsView(self))
    else:
        __reversed__ = None


@generic
class MappingView(Sized):
    __slots__ = ("_mapping",)

    def __init__(self, mapping: object) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return "%s(%r)" % (type(self).__name__, self._mapping)


def _plain_set(cls: type, items: object) -> set:
    return set(items)


@includes("dict_keys")
class KeysView(MappingView, Set):
    __slots__ = ()
    _from_iterable = classmethod(_plain_set)

    def __contains__(self, key: object) -> bool:
        return key in self._mapping

    def __iter__(self) -> object:
        for key in self._mapping:
            yield key


@includes("dict_items")
class ItemsView(MappingView, Set):
    __slots__ = ()
    _from_iterable = classmethod(_plain_set)

    def __contains__(self, item: tuple) -> bool:
        key, wanted = item
        value = item_or(self._mapping, key, ABSENT)
        return value is not ABSENT and (value is wanted or value == wanted)

    def __iter__(self) -> object:
        for key in self._mapping:
            yield key, self._mapping[key]


@includes("dict_values")
class ValuesView(MappingView, *(() if _GIVES_LISTS else COLLECTION)):
    __slots__ = ()

    def __contains__(self, wanted: object) -> bool:
        for key in self._mapping:
            value = self._mapping[key]
            if value is wanted or value == wanted:
                return True
        return False

    def __iter__(self) -> object:
        for key in self._mapping:
            yield self._mapping[key]


@includes("dict")
class MutableMapping(Mapping):
    __slots__ = ()
    __setitem__ = abstract("__setitem__", KeyError)
    __delitem__ = abstract("__delitem__", KeyError)

    def pop(self, key: object, default: object = ABSENT) -> object:
        try:
            value = self[key]
        except KeyError:
            if default is ABSENT:
                raise
            return default
        del self[key]
        return value

    def popitem(self) -> tuple:
        key = next(iter(self), ABSENT)
        if key is ABSENT:
            raise KeyError
        value = self[key]
        del self[key]
        return key, value

    def clear(self) -> None:
        drain(self.popitem, KeyError)

    def update(self, other: object = (), /, **keywords: object) -> None:
        if isinstance(other, Mapping) or hasattr(other, "keys"):
            for key in other if isinstance(other, Mapping) else other.keys():
                self[key] = other[key]
        else:
            for key, value in other:
                self[key] = value
        for key in keywords:
            self[key] = keywords[key]

    def setdefault(self, key: object, default: object = None) -> object:
        value = item_or(self, key, ABSENT)
        if value is ABSENT:
            self[key] = value = default
        return value
