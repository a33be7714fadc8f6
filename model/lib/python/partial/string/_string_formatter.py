"""string.Formatter."""
from _format_fields import _next_field, _next_part
from _rules import get

_TO_AUTOMATIC = "cannot switch from manual field specification to automatic field numbering"
_TO_MANUAL = "cannot switch from automatic field numbering to manual field specification"
_DEEPEST = 2


def _fields(text: str) -> object:
    place = 0
    while place < len(text):
        field, place = _next_field(text, place)
        yield field


def _split_name(name: str) -> tuple:
    """The argument's name or number, and where its attributes and keys start."""
    first = name.partition(".")[0].partition("[")[0]
    return int(first) if first.isdigit() else first, len(first)


class _Expansion(object):
    def __init__(self, formatter: object, arguments: tuple, keywords: dict) -> None:
        self.formatter, self.arguments, self.keywords = formatter, arguments, keywords
        self.used, self.next_number, self.is_manual = set(), 0, False

    def numbered(self, name: str) -> str:
        first = _split_name(name)[0]
        if not get("formatter_numbers_fields"):
            return name
        if not get("formatter_numbers_compound_fields") and name and not name.isdigit():
            return name
        if first == "":
            if self.is_manual:
                raise ValueError(_TO_AUTOMATIC)
            self.next_number += 1
            return f"{self.next_number - 1}{name}"
        if isinstance(first, int):
            if self.next_number:
                raise ValueError(_TO_MANUAL if get("formatter_numbers_compound_fields") else _TO_AUTOMATIC)
            self.is_manual = True
        return name

    def expand(self, text: str, depth: int) -> str:
        if depth > _DEEPEST:
            raise ValueError("Max string recursion exceeded")
        formatter, pieces = self.formatter, []
        for literal, name, specification, conversion in formatter.parse(text):
            pieces += [literal] if literal else []
            if name is not None:
                value, key = formatter.get_field(self.numbered(name), self.arguments, self.keywords)
                self.used.add(key)
                value = formatter.convert_field(value, conversion)
                pieces.append(formatter.format_field(value, self.expand(specification, depth + 1)))
        return "".join(pieces)


class Formatter(object):
    __module__ = "string"

    def format(self, format_string: str, /, *args: object, **kwargs: object) -> str:
        return self.vformat(format_string, args, kwargs)

    def vformat(self, format_string: str, args: tuple, kwargs: dict) -> str:
        expansion = _Expansion(self, args, kwargs)
        text = expansion.expand(format_string, 0)
        self.check_unused_args(expansion.used, args, kwargs)
        return text

    def parse(self, format_string: str) -> object:
        if not isinstance(format_string, (str, type(b"".decode()))):
            raise TypeError(f"expected str, got {type(format_string).__name__}")
        return _fields(format_string)

    def get_field(self, field_name: str, args: tuple, kwargs: dict) -> tuple:
        first, place = _split_name(field_name)
        value = self.get_value(first, args, kwargs)
        while place < len(field_name):
            value, place = _next_part(field_name, place, value)
        return value, first

    def get_value(self, key: object, args: tuple, kwargs: dict) -> object:
        return (args if isinstance(key, int) else kwargs)[key]

    def convert_field(self, value: object, conversion: str) -> object:
        if conversion is None:
            return value
        if conversion == "a" and get("has_ascii_conversion"):
            return f"{value!a}"
        if conversion not in ("r", "s"):
            raise ValueError(f"Unknown conversion specifier {conversion}")
        return repr(value) if conversion == "r" else str(value)

    def format_field(self, value: object, format_spec: str) -> str:
        return format(value, format_spec)

    def check_unused_args(self, used_args: set, args: tuple, kwargs: dict) -> None:
        pass
