import abc
import collections
import copy
import gc
import heapq
import sys
import weakref
from collections import ChainMap, Counter, UserDict, UserList, UserString, namedtuple
from collections.abc import *


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


async def coroutine():
    pass


async def stream():
    yield


waiting = coroutine()
for kind in Awaitable, Coroutine, AsyncIterable, AsyncIterator, AsyncGenerator, Generator, Hashable, Reversible, Mapping:
    print(kind.__name__, sorted(kind.__abstractmethods__), [isinstance(each, kind) for each in (waiting, stream(), {}, ())])
waiting.close()
attempt(lambda: type("Half", (Sequence,), {"__len__": len})())
attempt(lambda: Mapping.__getitem__({}, 1))
if sys.version_info >= (3, 9):
    print(Callable[[int, str], None], Callable[..., list[int]], Callable[[], int].__args__, Mapping[str, int],
          collections.deque[int], collections.OrderedDict[str, int], Counter[str], ChainMap[str, int], UserList[int])


class Shape(abc.ABC):
    pass


passing = type("Passing", (), {})
Shape.register(passing)
token = abc.get_cache_token()
Shape.register(tuple)
print(issubclass(passing, Shape), isinstance(passing(), Sized), isinstance((), Shape), abc.get_cache_token() - token)
passing = weakref.ref(passing)
gc.collect()
print(passing())

Row = namedtuple("Row", "id name", defaults=["x"])
print(list(vars(Row)), Row.__new__.__doc__, Row._make.__qualname__, Row.name.__doc__, Row(1)._replace(id=2), Row.__module__)
attempt(Row)
attempt(lambda: Row(1)._replace(other=2))

letters = Counter("abracadabra")
other = Counter(a=1, z=-2, b=7)
print(letters + other, letters - other, letters | other, letters & other, +other, -other, type(letters.elements()))
print(letters.most_common(2), sys.getsizeof(letters.most_common(3)), sys.getsizeof(letters.most_common(9)))
letters -= other
letters |= Counter(q=1, y=0)
letters &= Counter(a=2, q=5, z=1)
print(letters, copy.deepcopy(letters))

chain = ChainMap({}, {"a": 1})
print(bool(chain), bool(ChainMap()), chain.new_child({"b": 2}), dict(chain), chain.parents)
attempt(lambda: chain.__delitem__("a"))
table, items = UserDict(a=1), UserList([3, 1])
items.sort(key=abs)
print(table.copy(), copy.copy(items), items.pop(i=0), items + (2,), items == [3], "%s!" % UserString("a"))
attempt(lambda: table["z"])
attempt(lambda: items.append())


class Tracked:
    alive = most = 0

    def __init__(self, rank):
        self.rank = rank
        Tracked.alive += 1
        Tracked.most = max(Tracked.most, Tracked.alive)

    def __del__(self):
        Tracked.alive -= 1


best = heapq.nlargest(3, (Tracked(n * 7 % 100) for n in range(100)), key=lambda each: each.rank)
print([each.rank for each in best], Tracked.most < 7, heapq.nsmallest(3, iter("hello")), heapq.nlargest(1, []))
print(heapq.nsmallest(2, ["bb", "a", "c", "d"], key=len), list(heapq.merge("ca", "db", "", reverse=True)))
