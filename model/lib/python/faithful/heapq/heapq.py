"""The parts of heapq that CPython writes in Python too."""
import _rules
from _heapq import heapify, heappop, heappush, heappushpop, heapreplace  # noqa: F401
from _heapq import heapify_max, heappop_max, heappush_max, heappushpop_max, heapreplace_max  # noqa: F401
from _heap_selection import select


def nsmallest(n: int, iterable: object, key: object = None) -> list:
    return select(n, iterable, key, False)


def nlargest(n: int, iterable: object, key: object = None) -> list:
    return select(n, iterable, key, True)


def merge(*iterables: object, key: object = None, reverse: bool = False) -> object:
    if (key or reverse) and not _rules.get("heapq_merge_takes_options"):
        raise TypeError("merge() got an unexpected keyword argument '%s'" % ("key" if key else "reverse"))
    arrange, pop, replace = (heapify_max, heappop_max, heapreplace_max) if reverse else (heapify, heappop, heapreplace)
    # The place of each source settles ties, so that neither items nor iterators are compared.
    waiting = []
    for place, source in enumerate(map(iter, iterables)):
        for item in source:
            waiting.append([item if key is None else key(item), -place if reverse else place, item, source])
            break
    arrange(waiting)
    while len(waiting) > 1:
        entry = waiting[0]
        yield entry[2]
        for item in entry[3]:
            entry[0], entry[2] = item if key is None else key(item), item
            replace(waiting, entry)
            break
        else:
            pop(waiting)
    for _, _, item, source in waiting:
        yield item
        yield from source
