"""Set and MutableSet, of collections.abc."""
import _rules
from _abstract_helpers import all_within, drain
from _abstract_protocols import COLLECTION, Iterable, abstract, includes

__name__ = _rules.get("abstract_containers_module")


def _as_set(like: object, items: object) -> object:
    """None for what cannot be iterated over."""
    if isinstance(items, Set):
        return items
    return like._from_iterable(items) if isinstance(items, Iterable) else None


@includes("frozenset")
class Set(*COLLECTION):
    __slots__ = ()
    __hash__ = None

    def __le__(self, other: object) -> object:
        return all_within(self, other) if isinstance(other, Set) else NotImplemented

    def __ge__(self, other: object) -> object:
        return all_within(other, self) if isinstance(other, Set) else NotImplemented

    def __lt__(self, other: object) -> object:
        return len(self) < len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def __gt__(self, other: object) -> object:
        return len(self) > len(other) and self.__ge__(other) if isinstance(other, Set) else NotImplemented

    def __eq__(self, other: object) -> object:
        return len(self) == len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    if _rules.get("old_special_names"):
        def __ne__(self, other: object) -> bool:
            return not self == other

    def __and__(self, other: object) -> object:
        if isinstance(other, Iterable):
            return self._from_iterable(item for item in other if item in self)
        return NotImplemented

    def __or__(self, other: object) -> object:
        if isinstance(other, Iterable):
            return self._from_iterable(item for part in (self, other) for item in part)
        return NotImplemented

    def __sub__(self, other: object) -> object:
        other = _as_set(self, other)
        return NotImplemented if other is None else self._from_iterable(item for item in self if item not in other)

    def __rsub__(self, other: object) -> object:
        other = _as_set(self, other)
        return NotImplemented if other is None else self._from_iterable(item for item in other if item not in self)

    def __xor__(self, other: object) -> object:
        other = _as_set(self, other)
        return NotImplemented if other is None else (self - other) | (other - self)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__

    @classmethod
    def _from_iterable(cls, it: object) -> object:
        return cls(it)

    def isdisjoint(self, other: object) -> bool:
        return not any(map(self.__contains__, other))

    def _hash(self) -> int:
        return hash(frozenset(self))


@includes("set")
class MutableSet(Set):
    __slots__ = ()
    add = abstract("add", NotImplementedError)
    discard = abstract("discard", NotImplementedError)

    def remove(self, value: object) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> object:
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self) -> None:
        drain(self.pop, KeyError)

    def __ior__(self, other: object) -> object:
        for value in other:
            self.add(value)
        return self

    def __iand__(self, other: object) -> object:
        for value in self - other:
            self.discard(value)
        return self

    def __ixor__(self, other: object) -> object:
        for value in list(self) if other is self else other if isinstance(other, Set) else self._from_iterable(other):
            (self.discard if value in self else self.add)(value)
        return self

    def __isub__(self, other: object) -> object:
        for value in list(self) if other is self else other:
            self.discard(value)
        return self
