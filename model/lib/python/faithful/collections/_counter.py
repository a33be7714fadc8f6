"""collections.Counter."""
from itertools import chain, repeat, starmap
from operator import add, itemgetter, sub

import _rules
from _abstract_mappings import Mapping
from _collections import _count_elements
from _counting import combine_in_place, combined, distance

__name__ = "collections"
_pairs = dict.iteritems if _rules.get("builtins_return_lists") else dict.items


class Counter(dict):
    def __init__(self, iterable: object = None, /, **kwds: int) -> None:
        super(Counter, self).__init__()
        self.update(iterable, **kwds)

    def __missing__(self, key: object) -> int:
        return 0

    def __delitem__(self, elem: object) -> None:
        if elem in self:
            super(Counter, self).__delitem__(elem)

    def update(self, iterable: object = None, /, **kwds: int) -> None:
        if iterable is None:
            pass
        elif not isinstance(iterable, Mapping):
            _count_elements(self, iterable)
        elif self:
            for element, count in iterable.items():
                self[element] = count + self.get(element, 0)
        else:
            super(Counter, self).update(iterable)
        if kwds:
            self.update(kwds)

    def subtract(self, iterable: object = None, /, **kwds: int) -> None:
        if iterable is not None:
            for element, count in iterable.items() if isinstance(iterable, Mapping) else zip(iterable, repeat(1)):
                self[element] = self.get(element, 0) - count
        if kwds:
            self.subtract(kwds)

    def most_common(self, n: int = None) -> list:
        if n is None:
            return sorted(_pairs(self), key=itemgetter(1), reverse=True)
        from heapq import nlargest
        return nlargest(n, _pairs(self), key=itemgetter(1))

    def elements(self) -> object:
        return chain.from_iterable(starmap(repeat, _pairs(self)))

    def copy(self) -> dict:
        return self.__class__(self)

    @classmethod
    def fromkeys(cls, iterable: object, v: object = None) -> None:
        raise NotImplementedError("Counter.fromkeys() is undefined.  Use Counter(iterable) instead.")

    def __reduce__(self) -> tuple:
        return self.__class__, (dict(self),)

    def __repr__(self) -> str:
        if not self:
            return "%s()" % self.__class__.__name__
        try:
            pairs = self.most_common()
        except TypeError:
            pairs = self.items()
        return "%s({%s})" % (self.__class__.__name__, ", ".join(["%r: %r" % pair for pair in pairs]))

    def __add__(self, other: object) -> object:
        return combined(Counter(), self, other, add) if isinstance(other, Counter) else NotImplemented

    def __sub__(self, other: object) -> object:
        return combined(Counter(), self, other, sub) if isinstance(other, Counter) else NotImplemented

    def __or__(self, other: object) -> object:
        return combined(Counter(), self, other, max) if isinstance(other, Counter) else NotImplemented

    def __and__(self, other: object) -> object:
        return combined(Counter(), self, other, min, False) if isinstance(other, Counter) else NotImplemented

    if _rules.get("counter_has_in_place_operators"):
        def _keep_positive(self) -> dict:
            for element in [element for element, count in self.items() if not count > 0]:
                del self[element]
            return self

        def __iadd__(self, other: dict) -> dict:
            combine_in_place(self, other, add)
            return self._keep_positive()

        def __isub__(self, other: dict) -> dict:
            combine_in_place(self, other, sub)
            return self._keep_positive()

        def __ior__(self, other: dict) -> dict:
            for element, count in other.items():
                if count > self[element]:
                    self[element] = count
            return self._keep_positive()

        def __iand__(self, other: dict) -> dict:
            for element, count in self.items():
                self[element] = min(count, other[element])
            return self._keep_positive()

        def __pos__(self) -> dict:
            return combined(Counter(), {}, self, add)

        def __neg__(self) -> dict:
            return combined(Counter(), {}, self, sub)

    if _rules.get("counter_has_xor"):
        def __xor__(self, other: object) -> object:
            return combined(Counter(), self, other, distance) if isinstance(other, Counter) else NotImplemented

        def __ixor__(self, other: dict) -> dict:
            for element, count in self.items():
                self[element] = distance(count, other[element])
            self.update({element: abs(count) for element, count in other.items() if element not in self})
            return self._keep_positive()

    if _rules.get("counter_is_multiset"):
        def total(self) -> int:
            return sum(self.values())

        def __eq__(self, other: object) -> object:
            if isinstance(other, Counter):
                return all(self[element] == other[element] for element in chain(self, other))
            return NotImplemented

        def __le__(self, other: object) -> object:
            if isinstance(other, Counter):
                return all(self[element] <= other[element] for element in chain(self, other))
            return NotImplemented

        def __ge__(self, other: object) -> object:
            if isinstance(other, Counter):
                return all(self[element] >= other[element] for element in chain(self, other))
            return NotImplemented

        def __ne__(self, other: object) -> object:
            return not self == other if isinstance(other, Counter) else NotImplemented

        def __lt__(self, other: object) -> object:
            return self <= other and self != other if isinstance(other, Counter) else NotImplemented

        def __gt__(self, other: object) -> object:
            return self >= other and self != other if isinstance(other, Counter) else NotImplemented
