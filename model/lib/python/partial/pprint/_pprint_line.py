"""A value on one line, with its dicts in order."""
from _rules import caveat, get, unsupported

_SCALARS = frozenset([str, bytes, float, complex, bool, type(None)])
_BRACKETS = {dict: "{}", list: "[]", tuple: "()"}
VIEWS = (type({}.keys()), type({}.values()), type({}.items())) if get("pprint_wraps_views") else ()


class Ordering(object):
    """Sorts values that cannot be compared by the name of their type."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __lt__(self, other: object) -> bool:
        try:
            return self.value < other.value
        except TypeError:
            if self.value.__class__ is other.value.__class__:
                caveat("address", "pprint orders values that cannot be compared by their addresses.")
            return str(type(self.value)) < str(type(other.value))


def _in_order(pairs: object) -> list:
    if all([type(key) is str for key, _ in pairs]):
        return sorted(pairs, key=lambda pair: pair[0])
    return sorted(pairs, key=lambda pair: Ordering(pair[0]))


def pairs_of(printer: object, mapping: dict) -> list:
    return _in_order(mapping.items()) if printer._sort_dicts else list(mapping.items())


def items_of_view(printer: object, view: object) -> list:
    if not printer._sort_dicts:
        return list(view)
    return _in_order(view) if isinstance(view, VIEWS[-1]) else sorted(view, key=Ordering)


def shown_as(value: object) -> type:
    """The class whose __repr__ the value has."""
    for base in getattr(type(value), "__mro__", ()):
        if "__repr__" in base.__dict__:
            return base


def recursion_text(value: object) -> str:
    return f"<Recursion on {type(value).__name__} with id={id(value)}>"


def _describe_other(printer: object, value: object, base: type) -> tuple:
    if base is int:
        return format(value, "_d") if printer._underscore_numbers else repr(value), True, False
    if VIEWS and (base.__name__, base.__module__) == ("MappingView", "collections.abc"):
        unsupported("pprint of a view of a mapping that is not a dict")
    text = repr(value)
    return text, text and not text.startswith("<"), False


def describe(printer: object, value: object, context: dict, most_levels: int, level: int) -> tuple:
    """Its text, whether eval could read that, and whether it holds itself. `context` has the ids of its holders."""
    if type(value) in _SCALARS:
        return repr(value), True, False
    base = shown_as(value)
    if base not in _BRACKETS and base not in VIEWS:
        return _describe_other(printer, value, base)
    opening, closing = _BRACKETS.get(base) or (type(value).__name__ + "([", "])")
    closing = ",)" if base is tuple and len(value) == 1 else closing
    if not value and base in _BRACKETS:
        return opening + closing, True, False
    if most_levels and level >= most_levels:
        return "{...}" if base in VIEWS else opening + "..." + closing, False, id(value) in context
    if id(value) in context:
        return recursion_text(value), False, True
    if base is dict:
        items = [part for pair in pairs_of(printer, value) for part in pair]
    else:
        items = items_of_view(printer, value) if base in VIEWS else value
    context[id(value)] = 1
    texts, is_readable, is_recursive, asks_printer = [], True, False, get("pprint_formats_items")
    for item in items:
        text, readable, recursive = (printer.format(item, context, most_levels, level + 1) if asks_printer
                                     else describe(printer, item, context, most_levels, level + 1))
        texts.append(text)
        is_readable, is_recursive = is_readable and bool(readable), is_recursive or bool(recursive)
    del context[id(value)]
    if base is dict:
        texts = map(": ".join, zip(texts[::2], texts[1::2]))
    return opening + ", ".join(texts) + closing, is_readable, is_recursive
