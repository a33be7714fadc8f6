"""A repr that abbreviates long values."""
from builtins import repr as _full_repr
from itertools import islice

from _rules import get, unsupported

_HOMES = dict.fromkeys(("tuple", "list", "set", "frozenset", "dict", "str", "int"), "builtins")
_HOMES.update(array="array", deque="collections")
_LIMITS = {"maxlevel": 6, "maxtuple": 6, "maxlist": 6, "maxarray": 5, "maxdict": 4, "maxset": 6, "maxfrozenset": 6,
           "maxdeque": 6, "maxstring": 30, "maxlong": 40, "maxother": 30}
if get("abbreviation_has_fill_value"):
    _LIMITS["fillvalue"] = "..."
if get("abbreviation_takes_options"):
    _LIMITS["indent"] = None


def recursive_repr(fillvalue: str = "...") -> object:
    def decorating_function(user_function: object) -> object:
        running = set()

        def wrapper(self: object) -> str:
            if id(self) in running:
                return fillvalue
            running.add(id(self))
            try:
                return user_function(self)
            finally:
                running.remove(id(self))

        for name in ("__module__", "__doc__", "__name__", "__qualname__"):
            setattr(wrapper, name, getattr(user_function, name))
        if get("recursive_repr_sets_wrapped"):
            wrapper.__wrapped__ = user_function
        return wrapper

    return decorating_function


def _in_order(items: object) -> list:
    try:
        return sorted(items)
    except Exception:
        return list(items)


def _mark(limits: object) -> str:
    return limits.fillvalue if "fillvalue" in _LIMITS else "..."


def _indent(limits: object) -> str:
    indent = limits.indent if "indent" in _LIMITS else None
    if isinstance(indent, int) and indent < 0:
        raise ValueError(f"Repr.indent cannot be negative int (was {indent!r})")
    if indent is not None and not isinstance(indent, (str, int)):
        raise TypeError(f"Repr.indent must be a str, int or None, not {type(indent)}")
    return " " * indent if isinstance(indent, int) else indent


def _without_middle(text: str, most: int, mark: str) -> str:
    head = max(0, (most - 3) // 2)
    return text[:head] + mark + text[len(text) - max(0, most - 3 - head):]


def _shortened(limits: object, text: str, most: int) -> str:
    return text if len(text) <= most else _without_middle(text, most, _mark(limits))


def _listed(limits: object, texts: list, has_more: bool, level: int) -> str:
    texts += [_mark(limits)] * has_more
    indent = _indent(limits) if texts else None
    if indent is None:
        return ", ".join(texts)
    outer = "\n" + indent * (limits.maxlevel - level)
    return "".join([f"{outer}{indent}{text}," for text in texts]) + outer


class Repr:
    def __init__(self, **limits: object) -> None:
        for name in limits:
            if name not in _LIMITS or not get("abbreviation_takes_options"):
                unsupported(f"reprlib.Repr's option {name!r}, which this release lacks")
        for name in _LIMITS:
            setattr(self, name, limits.get(name, _LIMITS[name]))

    def repr(self, x: object) -> str:
        return self.repr1(x, self.maxlevel)

    def repr1(self, x: object, level: int) -> str:
        kind = type(x).__name__.replace(" ", "_")
        is_namesake = get("abbreviation_checks_modules") and kind in _HOMES and type(x).__module__ != _HOMES[kind]
        return (not is_namesake and getattr(self, "repr_" + kind, None) or self.repr_instance)(x, level)

    def _repr_iterable(self, x: object, level: int, left: str, right: str, maxiter: int, trail: str = "") -> str:
        if level <= 0 and len(x):
            return left + _mark(self) + right
        inside = _listed(self, [self.repr1(item, level - 1) for item in islice(x, maxiter)], len(x) > maxiter, level)
        return left + inside + trail * (len(x) == 1 and _indent(self) is None) + right

    def repr_tuple(self, x: tuple, level: int) -> str:
        return self._repr_iterable(x, level, "(", ")", self.maxtuple, ",")

    def repr_list(self, x: list, level: int) -> str:
        return self._repr_iterable(x, level, "[", "]", self.maxlist)

    def repr_array(self, x: object, level: int) -> str:
        start = f"array('{x.typecode}'"
        return self._repr_iterable(x, level, start + ", [", "])", self.maxarray) if x else start + ")"

    def repr_set(self, x: set, level: int) -> str:
        return self._repr_iterable(_in_order(x), level, "{", "}", self.maxset) if x else "set()"

    def repr_frozenset(self, x: frozenset, level: int) -> str:
        return self._repr_iterable(_in_order(x), level, "frozenset({", "})", self.maxfrozenset) if x else "frozenset()"

    def repr_deque(self, x: object, level: int) -> str:
        return self._repr_iterable(x, level, "deque([", "])", self.maxdeque)

    def repr_dict(self, x: dict, level: int) -> str:
        if level <= 0 or not len(x):
            return "{" + _mark(self) * (len(x) > 0) + "}"
        texts = [f"{self.repr1(key, level - 1)}: {self.repr1(x[key], level - 1)}"
                 for key in islice(_in_order(x), self.maxdict)]
        return "{" + _listed(self, texts, len(x) > self.maxdict, level) + "}"

    def repr_str(self, x: str, level: int) -> str:
        text = _full_repr(x[:self.maxstring])
        if len(text) <= self.maxstring:
            return text
        return _without_middle(_full_repr(_without_middle(x, self.maxstring, "")), self.maxstring, _mark(self))

    def repr_int(self, x: int, level: int) -> str:
        try:
            return _shortened(self, _full_repr(x), self.maxlong)
        except ValueError:
            if get("abbreviation_takes_huge_ints"):
                unsupported("reprlib's text for an int that is too long to print")
            raise

    def repr_instance(self, x: object, level: int) -> str:
        try:
            text = _full_repr(x)
        except Exception:
            return f"<{x.__class__.__name__} instance at {id(x):#x}>"
        return _shortened(self, text, self.maxother)


aRepr = Repr()
repr = aRepr.repr
