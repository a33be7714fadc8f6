"""nsmallest and nlargest. Of a long iterable they hold only as many items as they return."""
# CPython makes no calls for this
import _rules
from _heapq import heapify, heapify_max, heapreplace, heapreplace_max

_NOTHING = object()


def select(count: int, iterable: object, key: object, largest: bool) -> list:
    if _rules.get("builtins_return_lists"):
        return sorted(iterable, key=key, reverse=largest)[:max(count, 0)]
    if count == 1:
        options = {} if key is None else {"key": key}
        best = (max if largest else min)(iterable, default=_NOTHING, **options)
        return [] if best is _NOTHING else [best]
    if hasattr(iterable, "__len__") and count >= len(iterable):
        items = sorted(iterable, key=key, reverse=largest)
        return items if _rules.get("heapq_returns_sorted_list_itself") else items[:count]
    return _sift(count, iter(iterable), key, largest)


def _sift(count: int, source: object, key: object, largest: bool) -> list:
    """The heap's top is the worst of those kept. Of equal items the earlier wins, by the number beside it."""
    step, arrange, replace = (-1, heapify, heapreplace) if largest else (1, heapify_max, heapreplace_max)
    kept = [(item, place * step) if key is None else (key(item), place * step, item)
            for place, item in zip(range(count), source)]
    if not kept:
        return kept
    arrange(kept)
    order = count * step
    for item in source:
        rank = item if key is None else key(item)
        if kept[0][0] < rank if largest else rank < kept[0][0]:
            replace(kept, (item, order) if key is None else (rank, order, item))
            order += step
    kept.sort(reverse=largest)
    return [entry[0 if key is None else 2] for entry in kept]
