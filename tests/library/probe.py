"""Measures one call from inside the interpreter. It is pasted before each sample, and runs on 2.6 and later."""
import gc
import sys

try:
    import tracemalloc
except ImportError:
    tracemalloc = None

# The walk stops at these, which belong to the program and not to the result.
_MACHINERY = ("type", "classobj", "module", "function", "builtin_function_or_method", "code", "frame", "traceback")
_RESUMABLE = ("generator", "coroutine", "async_generator")


def _report(field, *values):
    sys.stdout.write("@%s %s\n" % (field, " ".join(map(str, values))))


def _report_objects(root):
    waiting, seen, kinds, total = [root], {}, {}, 0
    while waiting:
        each = waiting.pop()
        if id(each) in seen or isinstance(each, type):
            continue
        seen[id(each)] = each
        kind = type(each).__name__
        kinds[kind] = kinds.get(kind, 0) + 1
        if kind not in _MACHINERY:
            total += sys.getsizeof(each)
            waiting += [] if kind in _RESUMABLE else gc.get_referents(each)
    _report("size", 0 if isinstance(root, type) else sys.getsizeof(root), total)
    _report("referents", type(root).__name__, *["%s:%d" % pair for pair in sorted(kinds.items())])
    _report("attributes", *sorted(getattr(root, "__dict__", ())))


def _footprint(call, times):
    """The peak, what the results keep, and the garbage that is left once they are dropped."""
    results = [None] * times
    gc.collect()
    if tracemalloc:
        tracemalloc.start()
    for index in range(times):
        results[index] = call()
    kept, peak = tracemalloc.get_traced_memory() if tracemalloc else (0, 0)
    if tracemalloc:
        tracemalloc.stop()
    del results
    return peak, kept, gc.collect()


def _fits(call, limit):
    usual = sys.getrecursionlimit()
    try:
        sys.setrecursionlimit(limit)
        call()
    except RuntimeError:
        return False
    finally:
        sys.setrecursionlimit(usual)
    return True


def _least_limit(call):
    low, high = 5, 8
    while not _fits(call, high) and high < 1000:
        low, high = high, 2 * high
    while low + 1 < high:
        middle = (low + high) // 2
        low, high = (low, middle) if _fits(call, middle) else (middle, high)
    return high


def _measure(call, times, subject):
    gc.disable()
    first, later = _footprint(call, 1), _footprint(call, times)
    _report("kind", type(subject).__name__)
    _report("garbage", first[2], later[2])
    _report("traced", *(first[:2] + later[:2]))
    _report_objects(call())
    _report("depth", _least_limit(call))
