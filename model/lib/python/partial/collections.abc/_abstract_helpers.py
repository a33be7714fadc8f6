"""Loops that the mixin methods of collections.abc share."""
# CPython makes no calls for this
ABSENT = object()


def item_or(mapping: object, key: object, default: object) -> object:
    try:
        return mapping[key]
    except KeyError:
        return default


def has_same_or_equal(items: object, wanted: object) -> bool:
    for item in items:
        if item is wanted or item == wanted:
            return True
    return False


def all_within(items: object, container: object) -> bool:
    if len(items) > len(container):
        return False
    for item in items:
        if item not in container:
            return False
    return True


def drain(take: object, exhausted: type) -> None:
    try:
        while True:
            take()
    except exhausted:
        return
