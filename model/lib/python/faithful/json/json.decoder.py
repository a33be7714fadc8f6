"""JSONDecoder, and its errors."""
from _json import _skip_spaces
from _json_options import has_old_options
from _json_scanner import check_document, make_scanner, old_error, scanstring
from _rules import built_in, get, unsupported

NaN, PosInf, NegInf = float("nan"), float("inf"), float("-inf")
_CONSTANTS = {"-Infinity": NegInf, "Infinity": PosInf, "NaN": NaN}


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        line, column = doc.count("\n", 0, pos) + 1, pos - doc.rfind("\n", 0, pos)
        ValueError.__init__(self, f"{msg}: line {line} column {column} (char {pos})")
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno = line
        self.colno = column

    def __reduce__(self) -> tuple:
        return type(self), (self.msg, self.doc, self.pos)


_error = JSONDecodeError if get("has_json_decode_error") else old_error


def _constant(name: str) -> float:
    return _CONSTANTS[name]


def _parse_object(*arguments: object) -> None:
    unsupported("json's scanner of objects in Python")


def _parse_array(*arguments: object) -> None:
    unsupported("json's scanner of arrays in Python")


class JSONDecoder(object):
    @has_old_options
    def __init__(self, *, object_hook: object = None, parse_float: object = None, parse_int: object = None,
                 parse_constant: object = None, strict: bool = True, object_pairs_hook: object = None,
                 array_hook: object = None) -> None:
        if get("json_options_are_positional"):
            self.encoding = None
        self.object_hook = object_hook
        self.parse_float = parse_float or float
        self.parse_int = parse_int or int
        self.parse_constant = parse_constant or built_in(_constant, "json")
        self.strict = strict
        self.object_pairs_hook = object_pairs_hook
        if get("json_has_array_hook"):
            self.array_hook = array_hook
        elif array_hook is not None:
            unsupported("array_hook, which this release's json lacks")
        self.parse_object = _parse_object
        self.parse_array = _parse_array
        self.parse_string = scanstring
        if get("json_memoizes_keys"):
            self.memo = {}
        self.scan_once = make_scanner(self)

    def decode(self, s: str) -> object:
        check_document(s)
        value, end = self.raw_decode(s, idx=_skip_spaces(s, 0))
        end = _skip_spaces(s, end)
        if end != len(s):
            raise _error("Extra data", s, end)
        return value

    def raw_decode(self, s: str, idx: int = 0) -> tuple:
        try:
            return self.scan_once(s, idx)
        except StopIteration as stop:
            raise _error("Expecting value", s, stop.args[0] if stop.args else None) from None
