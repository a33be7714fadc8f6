import collections.abc
import copy
import functools
import gc
import sys
import weakref


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


def add(a, b=0, *more, **named):
    """Adds."""
    return a, b, more, named


bound = functools.partial(add, 1, x=2)
print(bound(5, y=3), copy.copy(bound).keywords, bound.__reduce__()[2][1:], repr(functools.partial(max, 1, key=abs)))
key = functools.cmp_to_key(lambda a, b: b - a)
print(sorted([1, 3, 2], key=key), sys.getsizeof(key(1)), type(key), key(7).obj, key(1) >= key(2), gc.is_tracked(key))
attempt(lambda: key(1) < 2)
attempt(lambda: hash(key(1)))
wrapped = functools.wraps(add)(lambda: None)
print(wrapped.__name__, wrapped.__doc__, wrapped.__wrapped__ is add, functools.wraps(len)(lambda: 0).__name__)


@functools.lru_cache(2)
def square(n, by=1):
    return [n * n * by]


square(2), square(3, by=2), square(2), square(4)
print(square.cache_info(), type(square.cache_info()), sorted(vars(square)), square.__reduce__())
print([type(each).__name__ for each in gc.get_referents(square)], functools.lru_cache(-1)(add).cache_info())


@functools.lru_cache(None)
def descend(depth):
    try:
        return descend(depth + 1)
    except RecursionError:
        return depth


print(descend(0))


@functools.total_ordering
class Version:
    def __init__(self, number):
        self.number = number

    def __eq__(self, other):
        return self.number == other.number

    def __ge__(self, other):
        return self.number >= other.number if isinstance(other, Version) else NotImplemented


print([(a < b, a <= b, a > b) for a in (Version(1), Version(2)) for b in (Version(2), Version(1))])
attempt(lambda: Version(1) < 1)
attempt(lambda: functools.total_ordering(type("Plain", (), {})))


class Cell:
    def set(self, state, why=None):
        return state, why

    on = functools.partialmethod(set, True)
    forced = functools.partialmethod(on, why="forced")
    measured = functools.partialmethod(staticmethod(len), "abc")


print(Cell().on(), Cell.on(Cell(), "w"), Cell().forced(), Cell.measured(), type(Cell().on), list(vars(vars(Cell)["on"])))
print(functools.partialmethod(max, 1), functools.partialmethod(max, key=abs))
attempt(lambda: functools.partialmethod(1))


@functools.singledispatch
def kind(value):
    return "thing"


@kind.register
def _(value: int):
    return "int"


@kind.register(collections.abc.Sequence)
@kind.register(set)
def _(value):
    return "many"


@kind.register
def _(value: "str"):
    return "text"


print([kind(each) for each in (True, [], set(), "a", 1.5, range(2))], len(kind.registry), kind.dispatch(bool)(0))
print(list(vars(kind)), type(kind.registry))
attempt(kind)
passing = type("Passing", (), {})
kind(passing())
passing = weakref.ref(passing)
gc.collect()
print(passing())

if sys.version_info >= (3, 8):
    class Report:
        @functools.cached_property
        def rows(self):
            print("computed")
            return [1]

        @functools.singledispatchmethod
        def show(self, value):
            return "thing"

        @show.register
        def _(self, value: int):
            return "int"

    report = Report()
    print(report.rows is report.rows, vars(report), list(vars(Report.rows)), report.show(1), report.show(""))
    del report.rows
    print(report.rows)
if sys.version_info >= (3, 9):
    print(functools.partial[int], functools.cached_property[int], functools.cache(add).cache_parameters())
if sys.version_info >= (3, 11):
    @kind.register
    def _(value: float | None):
        return "maybe"

    print(kind(None), kind(1.5))
if sys.version_info >= (3, 14):
    gap = functools.Placeholder
    second = functools.partial(add, gap, 2, gap, 4)
    print(second(1, 3, 5), functools.partial(second, 0).args, sys.getsizeof(gap))
    attempt(lambda: second(1))
    attempt(lambda: functools.partial(add, gap))
