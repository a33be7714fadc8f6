"""collections.Counter."""
import _rules
from _abstract_mappings import Mapping
from _collections import _count_elements

__name__ = "collections"


def _count_of(pair: tuple) -> object:
    return pair[1]


def _positive(pairs: object) -> dict:
    result = Counter()
    for element, count in pairs:
        if count > 0:
            result[element] = count
    return result


def _operator(combine: object) -> object:
    def operate(self: dict, other: object) -> object:
        if not isinstance(other, Counter):
            return NotImplemented
        elements = list(self) + [element for element in other if element not in self]
        return _positive((element, combine(self[element], other[element])) for element in elements)

    return operate


def _in_place(combine: object, over_self: bool = False) -> object:
    def operate(self: dict, other: dict) -> dict:
        for element in self if over_self else other:
            self[element] = combine(self[element], other[element])
        for element in [element for element, count in self.items() if not count > 0]:
            del self[element]
        return self

    return operate


def _comparison(test: object) -> object:
    def compare(self: dict, other: object) -> object:
        if not isinstance(other, Counter):
            return NotImplemented
        return test([(self[element], other[element]) for counter in (self, other) for element in counter])

    return compare


def _at_most(pairs: list) -> bool:
    return all(mine <= theirs for mine, theirs in pairs)


def _at_least(pairs: list) -> bool:
    return all(mine >= theirs for mine, theirs in pairs)


def _differ(pairs: list) -> bool:
    return not all(mine == theirs for mine, theirs in pairs)


def _add(mine: int, theirs: int) -> int:
    return mine + theirs


def _subtract(mine: int, theirs: int) -> int:
    return mine - theirs


def _distance(mine: int, theirs: int) -> int:
    return abs(mine - theirs)


class Counter(dict):
    def __init__(self, iterable: object = None, /, **keywords: int) -> None:
        super(Counter, self).__init__()
        self.update(iterable, **keywords)

    def __missing__(self, key: object) -> int:
        return 0

    def __delitem__(self, element: object) -> None:
        if element in self:
            super(Counter, self).__delitem__(element)

    def update(self, iterable: object = None, /, **keywords: int) -> None:
        if iterable is None:
            pass
        elif not isinstance(iterable, Mapping):
            _count_elements(self, iterable)
        elif self:
            for element, count in iterable.items():
                self[element] = count + self.get(element, 0)
        else:
            super(Counter, self).update(iterable)
        if keywords:
            self.update(keywords)

    def subtract(self, iterable: object = None, /, **keywords: int) -> None:
        if iterable is not None:
            pairs = iterable.items() if isinstance(iterable, Mapping) else ((element, 1) for element in iterable)
            for element, count in pairs:
                self[element] = self.get(element, 0) - count
        if keywords:
            self.subtract(keywords)

    def most_common(self, n: int = None) -> list:
        pairs = self.iteritems() if _rules.get("builtins_return_lists") else self.items()
        ranked = sorted(pairs, key=_count_of, reverse=True)
        if n is None or (n != 1 and n >= len(ranked) and _rules.get("most_common_returns_sorted")):
            return ranked
        exact = n == 1 or n >= len(ranked) or _rules.get("builtins_return_lists")
        return ranked[:max(n, 0)] if exact else [pair for pair in ranked[:max(n, 0)]]

    def elements(self) -> object:
        return (element for element, count in self.items() for _ in range(count))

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

    __add__ = _operator(_add)
    __sub__ = _operator(_subtract)
    __or__ = _operator(max)
    __and__ = _operator(min)

    if _rules.get("counter_has_in_place_operators"):
        __iadd__ = _in_place(_add)
        __isub__ = _in_place(_subtract)
        __ior__ = _in_place(max)
        __iand__ = _in_place(min, over_self=True)

        def __pos__(self) -> dict:
            return _positive(self.items())

        def __neg__(self) -> dict:
            return _positive((element, 0 - count) for element, count in self.items())

    if _rules.get("counter_has_xor"):
        __xor__ = _operator(_distance)
        __ixor__ = _in_place(_distance)

    if _rules.get("counter_is_multiset"):
        __eq__ = _comparison(lambda pairs: not _differ(pairs))
        __ne__ = _comparison(_differ)
        __le__ = _comparison(_at_most)
        __ge__ = _comparison(_at_least)
        __lt__ = _comparison(lambda pairs: _at_most(pairs) and _differ(pairs))
        __gt__ = _comparison(lambda pairs: _at_least(pairs) and _differ(pairs))

        def total(self) -> int:
            return sum(self.values())
