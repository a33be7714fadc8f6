"""A value on as many lines as it needs."""
from _pprint_line import VIEWS, Ordering, items_of_view, pairs_of, recursion_text, shown_as
from _rules import get, unsupported

_BY_TYPE = get("pprint_wraps_by_type")
_BRACKETS = {dict: "{}", list: "[]", tuple: "()", set: "{}", frozenset: "{}"}
_HOMES = ("builtins", "collections", "types", "string.templatelib")


def _brackets(value: object, base: type) -> tuple:
    if base is tuple and len(value) == 1:
        return "(", ",)"
    if base in (set, frozenset) and not _BY_TYPE:
        return type(value).__name__ + "([", "])"
    if base in (set, frozenset) and type(value) is not set:
        return type(value).__name__ + "({", "})"
    return _BRACKETS[base]


def _words(line: str) -> list:
    """Cuts a line after each stretch of whitespace."""
    cuts = [index for index in range(1, len(line)) if line[index - 1].isspace() and not line[index].isspace()]
    return [line[start:stop] for start, stop in zip([0] + cuts, cuts + [len(line)])]


def _gather(parts: list, room: int, last_room: int) -> list:
    """Joins neighbouring parts for as long as their repr fits."""
    chunks = [parts[0][:0]]
    for index, part in enumerate(parts):
        if chunks[-1] and len(repr(chunks[-1] + part)) > (last_room if index == len(parts) - 1 else room):
            chunks.append(part)
        else:
            chunks[-1] += part
    return chunks


def _dataclass_fields(value: object, line: str) -> list:
    """None unless it has the repr that dataclasses gave it."""
    if not get("pprint_wraps_dataclasses") or not hasattr(type(value), "__dataclass_fields__"):
        return None
    import dataclasses
    fields = [(field.name, getattr(value, field.name)) for field in dataclasses.fields(value) if field.repr]
    inside = ", ".join([f"{name}={item!r}" for name, item in fields])
    if line == f"{type(value).__qualname__}({inside})":
        return fields
    return unsupported("pprint of a dataclass that holds itself") if "..." in line else None


class Layout(object):
    """Each `of_` method returns the text of what starts at `column`, with `trailing` columns kept free after it for the
    brackets that follow. `level` counts its holders."""

    def __init__(self, printer: object) -> None:
        self.printer, self.width, self.indent = printer, printer._width, printer._indent_per_level
        self.context = {}

    def line(self, value: object, level: int) -> str:
        return self.printer.format(value, self.context.copy(), self.printer._depth, level)[0]

    def of_value(self, value: object, column: int, trailing: int, level: int) -> str:
        if id(value) in self.context:
            return recursion_text(value)
        line, depth = self.line(value, level), self.printer._depth
        fits = len(line) + (not _BY_TYPE) <= self.width - column - trailing
        if fits if _BY_TYPE else depth and level >= depth:
            return line
        base = shown_as(value)
        self.context[id(value)] = 1
        if base in _BRACKETS:
            text = self.of_container(value, base, column, trailing, level + 1, fits)
        else:
            text = _BY_TYPE and self.of_other(value, base, line, column, trailing, level + 1)
        del self.context[id(value)]
        return text or line

    def of_container(self, value: object, base: type, column: int, trailing: int, level: int, fits: bool) -> str:
        if not value and base in (set, frozenset):
            return None if get("pprint_shows_empty_set_by_repr") else base.__name__ + "()"
        if not value and base is not dict and not _BY_TYPE:
            return None
        opening, closing = _brackets(value, base)
        column += len(opening) - 1
        if base is dict:
            return opening + self.of_pairs(pairs_of(self.printer, value), column, trailing + 1, level, fits) + closing
        items = sorted(value, key=Ordering) if base in (set, frozenset) else value
        trailing += len(closing) if _BY_TYPE else 1
        return opening + self.of_items(items, column, trailing, level, fits) + closing

    def of_labelled(self, pairs: list, column: int, trailing: int, level: int) -> list:
        return [label + self.of_value(item, column + len(label), 1 if _BY_TYPE and count < len(pairs) else trailing,
                                      level) for count, (label, item) in enumerate(pairs, 1)]

    def of_pairs(self, pairs: list, column: int, trailing: int, level: int, fits: bool = False) -> str:
        column += self.indent
        parts = self.of_labelled([(self.line(key, level) + ": ", item) for key, item in pairs], column, trailing, level)
        return " " * (self.indent - 1) + (", " if fits else ",\n" + " " * column).join(parts)

    def of_fields(self, name: str, fields: list, column: int, trailing: int, level: int) -> str:
        if [item for _, item in fields if id(item) in self.context]:
            unsupported("pprint of fields that lead back to their holder")
        column += len(name) + 1
        parts = self.of_labelled([(key + "=", item) for key, item in fields], column, trailing, level)
        return name + "(" + (",\n" + " " * column).join(parts) + ")"

    def of_items(self, items: list, column: int, trailing: int, level: int, fits: bool = False) -> str:
        column += self.indent
        rows, row_is_open, is_compact = [], False, self.printer._compact
        for index, item in enumerate(items):
            is_last = index == len(items) - 1
            line = self.line(item, level) if is_compact else ""
            room = self.width - column - 1 - (trailing if is_last else 0)
            if row_is_open and len(rows[-1]) + 2 + len(line) <= room:
                rows[-1] += ", " + line
                continue
            row_is_open = is_compact and len(line) <= room
            after = trailing if is_last or not _BY_TYPE else 1
            rows.append(line if row_is_open else self.of_value(item, column, after, level))
        return ", ".join(rows) if fits else " " * (self.indent - 1) + (",\n" + " " * column).join(rows)

    def of_text(self, text: str, column: int, trailing: int, is_outermost: bool) -> str:
        column += is_outermost
        room = self.width - column
        last_room = room - trailing - is_outermost
        if isinstance(text, bytes):
            if len(text) <= 4:
                return repr(text)
            groups = [text[start:start + 4] for start in range(0, len(text), 4)]
            chunks = _gather(groups, room, last_room if len(text) % 4 else room)
        else:
            lines, chunks = text.splitlines(True), []
            for index, line in enumerate(lines):
                line_room = last_room if index == len(lines) - 1 else room
                chunks += [line] if len(repr(line)) <= line_room else _gather(_words(line), room, line_room)
            if len(chunks) <= 1:
                return repr(text)
        body = ("\n" + " " * column).join([repr(chunk) for chunk in chunks])
        return f"({body})" if is_outermost else body

    def of_collection(self, value: object, kind: str, column: int, trailing: int, level: int) -> str:
        """What goes between the parentheses."""
        below = ",\n" + " " * column
        if kind == "OrderedDict":
            return self.of_value(list(value.items()), column, trailing + 1, level)
        if kind == "Counter":
            return "{" + self.of_pairs(value.most_common(), column, trailing + 2, level) + "}"
        if kind == "defaultdict":
            pairs = self.of_pairs(pairs_of(self.printer, value), column, trailing + 2, level)
            return self.line(value.default_factory, level) + below + "{" + pairs + "}"
        if kind == "ChainMap":
            return below.join(self.of_labelled([("", each) for each in value.maps], column, trailing + 1, level))
        if value.maxlen is None:
            return "[" + self.of_items(value, column, trailing + 2, level) + "]"
        return "[" + self.of_items(value, column, 2, level) + "]" + below + "maxlen=" + self.line(value.maxlen, level)

    def of_other(self, value: object, base: type, line: str, column: int, trailing: int, level: int) -> str:
        """None if it stays on one line."""
        kind, name = base.__name__ if base.__module__ in _HOMES else None, type(value).__name__
        if base in (str, bytes):
            return self.of_text(value, column, trailing, level == 1)
        if kind in ("OrderedDict", "Counter", "defaultdict", "deque", "ChainMap"):
            if not len(value.maps if kind == "ChainMap" else value):
                return None
            return f"{name}({self.of_collection(value, kind, column + len(name) + 1, trailing, level)})"
        if kind in ("UserDict", "UserList", "UserString"):
            return self.of_value(value.data, column, trailing, level - 1)
        if kind == "bytearray":
            return f"{kind}({self.of_text(bytes(value), column + len(kind) + 1, trailing + 1, False)})"
        if kind == "mappingproxy":
            return f"{kind}({self.of_value(value.copy(), column + len(kind) + 1, trailing + 1, level)})"
        if kind == "SimpleNamespace" and get("pprint_wraps_namespaces"):
            name = "namespace" if type(value) is base else name
            return self.of_fields(name, list(vars(value).items()), column, trailing, level)
        if base in VIEWS and len(value):
            return f"{name}([{self.of_items(items_of_view(self.printer, value), column, trailing + 2, level)}])"
        if kind in ("Template", "Interpolation") and VIEWS:
            unsupported(f"pprint of a {name} that needs more than one line")
        if isinstance(value, dict) and get("pprint_wraps_any_dict"):
            return self.of_container(value, dict, column, trailing, level, False)
        fields = _dataclass_fields(value, line)
        return None if fields is None else self.of_fields(name, fields, column, trailing, level)
