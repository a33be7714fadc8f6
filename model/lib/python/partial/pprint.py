"""Pretty printing. Each `_lay_` method returns the text of a value that starts at `column`, with `trailing` columns
kept free after it for the brackets that follow."""
import sys
from _rules import caveat, get, unsupported

_BY_TYPE = get("pprint_wraps_by_type")
_BRACKETS = [(dict, "{", "}"), (list, "[", "]"), (tuple, "(", ")"), (set, "{", "}"), (frozenset, "{", "}")]
_UNWRAPPED = ["bytearray", "mappingproxy", "SimpleNamespace", "ChainMap", "UserDict", "UserList", "UserString"]
if get("pprint_wraps_views"):
    _UNWRAPPED += ["dict_keys", "dict_values", "dict_items", "MappingView", "frozendict"]


class _Ordering(object):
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


def _sorted_items(mapping: dict) -> list:
    return sorted(mapping.items(), key=lambda item: _Ordering(item[0]))


def _shown_as(value: object) -> type:
    """The class whose __repr__ the value has."""
    for base in getattr(type(value), "__mro__", ()):
        if "__repr__" in base.__dict__:
            return base


def _brackets(value: object, base: type) -> tuple:
    opening, closing = [row[1:] for row in _BRACKETS if row[0] is base][0]
    if base is tuple and len(value) == 1:
        return "(", ",)"
    if base in (set, frozenset) and not _BY_TYPE:
        return type(value).__name__ + "([", "])"
    if base in (set, frozenset) and type(value) is not set:
        return type(value).__name__ + "({", "})"
    return opening, closing


def _is_among(value: object, parents: tuple) -> bool:
    return any([parent is value for parent in parents])


def _words(line: str) -> list:
    """Cuts a line after each stretch of whitespace."""
    words = [""]
    for character in line:
        if words[-1][-1:].isspace() and not character.isspace():
            words.append("")
        words[-1] += character
    return words


def _gather(parts: list, room: int, last_room: int) -> list:
    """Joins neighbouring parts for as long as their repr fits."""
    chunks = [parts[0][:0]]
    for index, part in enumerate(parts):
        if chunks[-1] and len(repr(chunks[-1] + part)) > (last_room if index == len(parts) - 1 else room):
            chunks.append(part)
        else:
            chunks[-1] += part
    return chunks


class PrettyPrinter(object):
    def __init__(self, indent: int = 1, width: int = 80, depth: int = None, stream: object = None, *,
                 compact: bool = False, sort_dicts: bool = True, **others: object) -> None:
        for name in others:
            unsupported(f"pprint's option {name!r}")
        if hasattr(self, "format"):
            unsupported("overriding PrettyPrinter.format")
        if indent < 0:
            raise ValueError("indent must be >= 0")
        if depth is not None and depth <= 0:
            raise ValueError("depth must be > 0")
        if not width:
            raise ValueError("width must be != 0")
        self._indent = int(indent)
        self._width = int(width)
        self._depth = depth
        self._stream = sys.stdout if stream is None else stream
        self._compact = compact
        self._sort_dicts = sort_dicts

    def pprint(self, object: object) -> None:
        self._stream.write(self.pformat(object) + "\n")

    def pformat(self, object: object) -> str:
        return self._lay_out(object, 0, 0, ())

    def _items(self, mapping: dict) -> list:
        return _sorted_items(mapping) if self._sort_dicts else list(mapping.items())

    def _is_too_deep(self, parents: tuple) -> bool:
        return self._depth is not None and len(parents) >= self._depth

    def _one_line(self, value: object, parents: tuple) -> str:
        base = _shown_as(value)
        if base not in (dict, list, tuple) or not value:
            return repr(value)
        opening, closing = _brackets(value, base)
        if self._is_too_deep(parents):
            return opening + "..." + closing
        if _is_among(value, parents):
            return f"<Recursion on {type(value).__name__} with id={id(value)}>"
        parents += (value,)
        if base is dict:
            parts = [self._one_line(key, parents) + ": " + self._one_line(item, parents)
                     for key, item in self._items(value)]
        else:
            parts = [self._one_line(item, parents) for item in value]
        return opening + ", ".join(parts) + closing

    def _lay_out(self, value: object, column: int, trailing: int, parents: tuple) -> str:
        line, base = self._one_line(value, parents), _shown_as(value)
        fits = len(line) + (not _BY_TYPE) <= self._width - column - trailing
        if (fits and _BY_TYPE) or _is_among(value, parents):
            return line
        if base in (dict, list, tuple, set, frozenset):
            if not value or (self._is_too_deep(parents) and not _BY_TYPE):
                return line
            return self._lay_container(value, base, column, trailing, parents + (value,), fits)
        if base in (str, bytes) and _BY_TYPE and value:
            return self._lay_text(value, column, trailing, not parents)
        return self._lay_other(value, base, column, trailing, parents + (value,)) if _BY_TYPE else line

    def _lay_container(self, value: object, base: type, column: int, trailing: int, parents: tuple, fits: bool) -> str:
        opening, closing = _brackets(value, base)
        column += len(opening) - 1
        if base is dict:
            return opening + self._lay_pairs(self._items(value), column, trailing + 1, parents, fits) + closing
        items = sorted(value, key=_Ordering) if base in (set, frozenset) else value
        trailing += len(closing) if _BY_TYPE else 1
        return opening + self._lay_items(items, column, trailing, parents, fits) + closing

    def _lay_pairs(self, pairs: list, column: int, trailing: int, parents: tuple, fits: bool = False) -> str:
        column += self._indent
        parts = []
        for key, item in pairs:
            label = self._one_line(key, parents) + ": "
            after = trailing if len(parts) == len(pairs) - 1 or not _BY_TYPE else 1
            parts.append(label + self._lay_out(item, column + len(label), after, parents))
        return " " * (self._indent - 1) + (", " if fits else ",\n" + " " * column).join(parts)

    def _lay_items(self, items: list, column: int, trailing: int, parents: tuple, fits: bool = False) -> str:
        column += self._indent
        rows, row_is_open = [], False
        for index, item in enumerate(items):
            is_last = index == len(items) - 1
            line = self._one_line(item, parents) if self._compact else ""
            room = self._width - column - 1 - (trailing if is_last else 0)
            if row_is_open and len(rows[-1]) + 2 + len(line) <= room:
                rows[-1] += ", " + line
                continue
            row_is_open = self._compact and len(line) <= room
            after = trailing if is_last or not _BY_TYPE else 1
            rows.append(line if row_is_open else self._lay_out(item, column, after, parents))
        return ", ".join(rows) if fits else " " * (self._indent - 1) + (",\n" + " " * column).join(rows)

    def _lay_text(self, text: str, column: int, trailing: int, is_outermost: bool) -> str:
        column += is_outermost
        room = self._width - column
        last_room = room - trailing - is_outermost
        if isinstance(text, bytes):
            if len(text) <= 4:
                return repr(text)
            groups = [text[start:start + 4] for start in range(0, len(text), 4)]
            chunks = _gather(groups, room, last_room if len(text) % 4 else room)
        else:
            lines, chunks = text.splitlines(True), []
            for index, line in enumerate(lines):
                chunks += _gather(_words(line), room, last_room if index == len(lines) - 1 else room)
            if len(chunks) == 1:
                return repr(text)
        body = ("\n" + " " * column).join([repr(chunk) for chunk in chunks])
        return f"({body})" if is_outermost else body

    def _lay_other(self, value: object, base: type, column: int, trailing: int, parents: tuple) -> str:
        kind = base.__name__ if base.__module__ in ("builtins", "collections", "collections.abc", "types") else None
        opening = type(value).__name__ + "("
        inner = column + len(opening)
        if kind == "OrderedDict" and value:
            return opening + self._lay_out(list(value.items()), inner, trailing + 1, parents) + ")"
        if kind == "Counter" and value:
            return opening + "{" + self._lay_pairs(value.most_common(), inner, trailing + 2, parents) + "})"
        if kind == "defaultdict" and value:
            pairs = self._lay_pairs(self._items(value), inner, trailing + 2, parents)
            return opening + repr(value.default_factory) + ",\n" + " " * inner + "{" + pairs + "})"
        if kind == "deque" and value:
            if value.maxlen is None:
                return opening + "[" + self._lay_items(value, inner, trailing + 2, parents) + "])"
            items = self._lay_items(value, inner, 2, parents)
            return opening + "[" + items + "],\n" + " " * inner + f"maxlen={value.maxlen})"
        if kind in _UNWRAPPED or (get("pprint_wraps_dataclasses") and hasattr(type(value), "__dataclass_fields__")):
            unsupported(f"pprint of a {type(value).__name__} that needs more than one line")
        return repr(value)


def pprint(object: object, stream: object = None, indent: int = 1, width: int = 80, depth: int = None,
           **options: object) -> None:
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pformat(object: object, indent: int = 1, width: int = 80, depth: int = None, **options: object) -> str:
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pp(object: object, *arguments: object, sort_dicts: bool = False, **options: object) -> None:
    pprint(object, *arguments, sort_dicts=sort_dicts, **options)


def saferepr(object: object) -> str:
    return PrettyPrinter()._one_line(object, ())
