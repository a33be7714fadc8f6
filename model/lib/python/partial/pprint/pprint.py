"""Pretty printing."""
import sys
from _pprint_layout import Layout
from _pprint_line import describe
from _rules import get, unsupported


class PrettyPrinter:
    def __init__(self, indent: int = 1, width: int = 80, depth: int = None, stream: object = None,
                 **options: object) -> None:
        for name in options:
            if name not in get("pprint_options").split() or (name == "expand" and options[name]):
                unsupported(f"pprint's option {name!r} on this release")
        indent, width = int(indent), int(width)
        if indent < 0:
            raise ValueError("indent must be >= 0")
        if depth is not None and depth <= 0:
            raise ValueError("depth must be > 0")
        if not width:
            raise ValueError("width must be != 0")
        self._depth = depth
        self._indent_per_level = indent
        self._width = width
        self._stream = sys.stdout if stream is None else stream
        self._compact = bool(options.get("compact"))
        self._sort_dicts = options.get("sort_dicts", True)
        self._underscore_numbers = options.get("underscore_numbers", False)

    def pprint(self, object: object) -> None:
        self._stream.write(_laid_out(self, object))
        self._stream.write("\n")

    def pformat(self, object: object) -> str:
        return _laid_out(self, object)

    def format(self, object: object, context: dict, maxlevels: int, level: int) -> tuple:
        return describe(self, object, context, maxlevels, level)

    def isreadable(self, object: object) -> bool:
        _, is_readable, is_recursive = self.format(object, {}, 0, 0)
        return is_readable and not is_recursive

    def isrecursive(self, object: object) -> bool:
        return self.format(object, {}, 0, 0)[2]


def _laid_out(printer: PrettyPrinter, value: object) -> str:
    for cls in type(printer).__mro__[:-2]:
        for name in cls.__dict__:
            if name.startswith(("_pprint_", "_format", "_dispatch", "_safe_repr", "_repr")):
                unsupported("overriding PrettyPrinter." + name)
    return Layout(printer).of_value(value, 0, 0, 0)


def pprint(object: object, stream: object = None, indent: int = 1, width: int = 80, depth: int = None,
           **options: object) -> None:
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pformat(object: object, indent: int = 1, width: int = 80, depth: int = None, **options: object) -> str:
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pp(object: object, *args: object, sort_dicts: bool = False, **kwargs: object) -> None:
    pprint(object, *args, sort_dicts=sort_dicts, **kwargs)


def saferepr(object: object) -> str:
    return describe(PrettyPrinter(), object, {}, None, 0)[0]


def isreadable(object: object) -> bool:
    return describe(PrettyPrinter(), object, {}, None, 0)[1]


def isrecursive(object: object) -> bool:
    return describe(PrettyPrinter(), object, {}, None, 0)[2]
