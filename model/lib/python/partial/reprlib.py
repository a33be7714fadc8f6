"""A repr that abbreviates long values."""
from builtins import repr as _full_repr
from itertools import islice

import _rules

# For each type: the attribute that limits its items, and what goes before and after them.
_CONTAINERS = {
    "tuple": ("maxtuple", "(", ")"),
    "list": ("maxlist", "[", "]"),
    "set": ("maxset", "{", "}"),
    "frozenset": ("maxfrozenset", "frozenset({", "})"),
    "deque": ("maxdeque", "deque([", "])"),
    "dict": ("maxdict", "{", "}"),
}


def _in_order(items: object) -> list:
    try:
        return sorted(items)
    except Exception:
        return list(items)


def _without_middle(text: str, most: int, mark: str) -> str:
    head = max(0, (most - 3) // 2)
    return text[:head] + mark + text[len(text) - max(0, most - 3 - head):]


class Repr:
    def __init__(self, **limits: int) -> None:
        if limits or type(self) is not Repr:
            _rules.unsupported("a reprlib.Repr with arguments or a subclass")
        self.maxlevel = self.maxtuple = self.maxlist = self.maxset = self.maxfrozenset = self.maxdeque = 6
        self.maxarray, self.maxdict, self.maxstring, self.maxlong, self.maxother = 5, 4, 30, 40, 30

    def repr(self, x: object) -> str:
        return self.repr1(x, self.maxlevel)

    def repr1(self, x: object, level: int) -> str:
        kind = type(x).__name__
        if kind == "array" and x:
            return "array('%s', [%s])" % (x.typecode, self._items(x, level, self.maxarray))
        if kind in _CONTAINERS and (x or kind == "deque"):
            limit, before, after = _CONTAINERS[kind]
            comma = "," if kind == "tuple" and len(x) == 1 and level > 0 else ""
            return before + self._items(x, level, getattr(self, limit)) + comma + after
        most = {"str": self.maxstring, "int": self.maxlong}.get(kind, self.maxother)
        text = _full_repr(x[:most] if kind == "str" else x)
        if len(text) <= most:
            return text
        return _without_middle(_full_repr(_without_middle(x, most, "")) if kind == "str" else text, most, "...")

    def _items(self, container: object, level: int, most: int) -> str:
        if level <= 0 and container:
            return "..."
        shown = list(islice(_in_order(container) if isinstance(container, (set, frozenset, dict)) else container, most))
        texts = [self.repr1(item, level - 1) for item in shown]
        if isinstance(container, dict):
            texts = [text + ": " + self.repr1(container[key], level - 1) for text, key in zip(texts, shown)]
        return ", ".join(texts + ["..."] * (len(container) > most))


aRepr = Repr()
repr = aRepr.repr
