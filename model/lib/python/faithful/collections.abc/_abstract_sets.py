"""Set and MutableSet, of collections.abc."""
import _rules
from _abstract_protocols import COLLECTION, Iterable, abstract, includes

__name__ = _rules.get("abstract_containers_module")


def _comparison(test: object) -> object:
    def compare(self: object, other: object) -> object:
        return test(self, other) if isinstance(other, Set) else NotImplemented

    return compare


def _operator(combine: object) -> object:
    """Wraps a function that gives the items of the result, so that its other operand may be any iterable."""
    def operate(self: object, other: object) -> object:
        return self._from_iterable(combine(self, other)) if isinstance(other, Iterable) else NotImplemented

    return operate


def _as_set(like: object, items: object) -> object:
    return items if isinstance(items, Set) else like._from_iterable(items)


def _within(items: object, container: object) -> bool:
    return len(items) <= len(container) and all(item in container for item in items)


def _outside(items: object, container: object) -> object:
    return (item for item in items if item not in container)


@includes("frozenset")
class Set(*COLLECTION):
    __slots__ = ()
    __hash__ = None

    __le__ = _comparison(_within)
    __ge__ = _comparison(lambda self, other: _within(other, self))
    __lt__ = _comparison(lambda self, other: len(self) < len(other) and self.__le__(other))
    __gt__ = _comparison(lambda self, other: len(self) > len(other) and self.__ge__(other))
    __eq__ = _comparison(lambda self, other: len(self) == len(other) and self.__le__(other))

    __and__ = __rand__ = _operator(lambda self, other: (item for item in other if item in self))
    __or__ = __ror__ = _operator(lambda self, other: (item for part in (self, other) for item in part))
    __sub__ = _operator(lambda self, other: _outside(self, _as_set(self, other)))
    __rsub__ = _operator(lambda self, other: _outside(_as_set(self, other), self))

    if _rules.get("old_special_names"):
        def __ne__(self, other: object) -> bool:
            return not self == other

    def __xor__(self, other: object) -> object:
        if not isinstance(other, Iterable):
            return NotImplemented
        other = _as_set(self, other)
        return (self - other) | (other - self)

    __rxor__ = __xor__

    @classmethod
    def _from_iterable(cls, it: object) -> object:
        return cls(it)

    def isdisjoint(self, other: object) -> bool:
        return not any(item in self for item in other)

    def _hash(self) -> int:
        return hash(frozenset(self))


@includes("set")
class MutableSet(Set):
    __slots__ = ()
    add = abstract("add")
    discard = abstract("discard")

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
        while len(self):
            self.pop()

    def __ior__(self, other: object) -> object:
        for value in other:
            self.add(value)
        return self

    def __iand__(self, other: object) -> object:
        for value in self - other:
            self.discard(value)
        return self

    def __ixor__(self, other: object) -> object:
        for value in list(self) if other is self else _as_set(self, other):
            if value in self:
                self.discard(value)
            else:
                self.add(value)
        return self

    def __isub__(self, other: object) -> object:
        for value in list(self) if other is self else other:
            self.discard(value)
        return self
