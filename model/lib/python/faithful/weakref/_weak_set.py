"""weakref.WeakSet."""
import _rules
from _abstract_protocols import generic
from _abstract_sets import MutableSet
from _weak_walks import GUARDS, add_guard_attributes, is_held, living, remover, settle, walk
from _weakref import ref

__name__ = "_weakrefset"


def _references(items: object) -> set:
    return set(map(ref, items))


@generic
class WeakSet(object):
    __hash__ = None

    def __init__(self, data: object = None) -> None:
        self.data = set()
        self._remove = remover(self, set.discard)
        add_guard_attributes(self)
        if data is not None:
            self.update(data)

    def __len__(self) -> int:
        return living(self)

    def __iter__(self) -> object:
        for reference in walk(self, iter, set.discard):
            item = reference()
            if item is not None:
                yield item

    def __contains__(self, item: object) -> bool:
        return is_held(self, item)

    def __repr__(self) -> str:
        return repr(self.data) if _rules.get("weak_set_shows_references") else object.__repr__(self)

    def __reduce__(self) -> tuple:
        return type(self), (list(self),)

    def add(self, item: object) -> None:
        if GUARDS:
            settle(self, set.discard)
        self.data.add(ref(item, self._remove))

    def discard(self, item: object) -> None:
        self.data.discard(ref(item))

    def remove(self, item: object) -> None:
        self.data.remove(ref(item))

    def pop(self) -> object:
        settle(self, set.discard)
        if not self.data:
            raise KeyError("pop from empty WeakSet")
        return self.data.pop()()

    def clear(self) -> None:
        settle(self, set.discard)
        self.data.clear()

    def copy(self) -> object:
        return type(self)(self)

    def update(self, other: object) -> None:
        for item in other:
            self.add(item)

    def difference_update(self, other: object) -> None:
        self.data.difference_update(_references(other))

    def intersection_update(self, other: object) -> None:
        self.data.difference_update(self.data - _references(other))

    def symmetric_difference_update(self, other: object) -> None:
        self.data.symmetric_difference_update([ref(item, self._remove) for item in other])

    def __ior__(self, other: object) -> object:
        return self.update(other) or self

    def __isub__(self, other: object) -> object:
        return self.difference_update(other) or self

    def __iand__(self, other: object) -> object:
        return self.intersection_update(other) or self

    def __ixor__(self, other: object) -> object:
        return self.symmetric_difference_update(other) or self

    def union(self, other: object) -> object:
        return type(self)(item for part in (self, other) for item in part)

    def intersection(self, other: object) -> object:
        return type(self)(item for item in other if item in self)

    def difference(self, other: object) -> object:
        return self.copy().__isub__(other)

    def symmetric_difference(self, other: object) -> object:
        return self.copy().__ixor__(other)

    def isdisjoint(self, other: object) -> bool:
        return not self.intersection(other)

    def issubset(self, other: object) -> bool:
        return self.data <= _references(other)

    def issuperset(self, other: object) -> bool:
        return self.data >= _references(other)

    def __lt__(self, other: object) -> bool:
        return self.data < _references(other)

    def __gt__(self, other: object) -> bool:
        return self.data > _references(other)

    def __eq__(self, other: object) -> object:
        return self.data == _references(other) if isinstance(other, type(self)) else NotImplemented

    __or__, __and__, __sub__, __xor__ = union, intersection, difference, symmetric_difference
    __le__, __ge__ = issubset, issuperset


if _rules.get("weak_set_is_a_mutable_set"):
    MutableSet.register(WeakSet)
