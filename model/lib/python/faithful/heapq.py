"""The parts of heapq that CPython writes in Python too."""
import _rules
from _heapq import heapify, heappop, heappush, heappushpop, heapreplace  # noqa: F401
from _heapq import heapify_max, heappop_max, heappush_max, heappushpop_max, heapreplace_max  # noqa: F401


def _first_of_sorted(count: int, iterable: object, key: object, reverse: bool) -> list:
    items = sorted(iterable, key=key, reverse=reverse)
    sorts_everything = hasattr(iterable, "__len__") and count >= len(items)
    if count != 1 and sorts_everything and _rules.get("heapq_returns_sorted_list_itself"):
        return items
    chosen = items[:max(count, 0)]
    # Where CPython really keeps a heap, it gathers the result with a comprehension, which leaves spare slots.
    if count == 1 or sorts_everything or _rules.get("builtins_return_lists"):
        return chosen
    return [item for item in chosen]


def nsmallest(n: int, iterable: object, key: object = None) -> list:
    return _first_of_sorted(n, iterable, key, False)


def nlargest(n: int, iterable: object, key: object = None) -> list:
    return _first_of_sorted(n, iterable, key, True)


def _next_entry(source: object, order: int, key: object) -> list:
    """A list of the source's next heap entry, or of nothing. `order` settles ties, so items are never compared."""
    for item in source:
        return [(item if key is None else key(item), order, item, source)]
    return []


def merge(*iterables: object, key: object = None, reverse: bool = False) -> object:
    push, pop = (heappush_max, heappop_max) if reverse else (heappush, heappop)
    waiting = []
    for place, iterable in enumerate(iterables):
        for entry in _next_entry(iter(iterable), -place if reverse else place, key):
            push(waiting, entry)
    while waiting:
        _, order, item, source = pop(waiting)
        yield item
        for entry in _next_entry(source, order, key):
            push(waiting, entry)
