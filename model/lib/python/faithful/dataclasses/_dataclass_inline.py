"""Keeping a repr from calling itself without end."""
# CPython makes no calls for this.


def shown_once(spell: object, obj: object, under_way: set, filler: str) -> str:
    key = id(obj)
    if key in under_way:
        return filler
    under_way.add(key)
    try:
        return spell(obj)
    finally:
        under_way.discard(key)
