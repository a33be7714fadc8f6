"""The callable that a JSONDecoder scans with."""
# CPython has this in C
from _json import _scan, _scan_string
from _rules import built_in, get, unsupported

_TEXT = type(b"".decode())
_OLD_WORDS = {"Expecting ',' delimiter": "Expecting , delimiter", "Expecting ':' delimiter": "Expecting : delimiter",
              "Expecting property name enclosed in double quotes": "Expecting property name"}
_HAS_ARRAY_HOOK = get("json_has_array_hook")
_IN_PYTHON = get("json_errors_come_from_python")


def _old_place(document: str, position: int) -> str:
    line, column = document.count("\n", 0, position) + 1, position - document.rfind("\n", 0, position)
    return f"line {line} column {column - (_IN_PYTHON and line == 1)}"


def old_error(message: str, document: str, position: int) -> ValueError:
    """What stands for a JSONDecodeError on the releases that have none."""
    lacks_colon, before = "':'" in message, document[:position].rstrip(" \t\n\r")[-1:]
    if _IN_PYTHON and ("','" in message or ("\\" in document and '"' in document)):
        unsupported("this release's error for this JSON")
    if message.startswith("Unterminated") and position == len(document) - 1:
        return ValueError("end is out of bounds")
    if _IN_PYTHON or isinstance(document, str):
        message = _OLD_WORDS.get(message, message)
    if message == "Extra data":
        return ValueError(f"{message}: {_old_place(document, position)} - {_old_place(document, len(document))} "
                          f"(char {position} - {len(document)})")
    if _IN_PYTHON and message == "Expecting value" and before:
        message = "Expecting object"
    elif not _IN_PYTHON and position == len(document) and not lacks_colon:
        if message != "Expecting value" or before in ("[", ","):
            message, position = "Expecting object", position - 1
    if message == "Expecting value":
        return ValueError("No JSON object could be decoded")
    return ValueError(f"{message}: {_old_place(document, position)} (char {position})")


def _error(message: str, document: str, position: int) -> ValueError:
    from json.decoder import _error
    return _error(message, document, position)


def check_document(document: object) -> None:
    if isinstance(document, (str, _TEXT)):
        return
    if isinstance(document, (bytes, bytearray)):
        raise TypeError("cannot use a string pattern on a bytes-like object")
    raise TypeError(get("subject_error").replace("%.200s", type(document).__name__))


class Scanner(object):
    __module__ = "_json"
    __slots__ = ("strict", "object_hook", "object_pairs_hook", "parse_float", "parse_int", "parse_constant") + (
        ("_memo",) * get("json_scanner_keeps_memo") + ("array_hook",) * _HAS_ARRAY_HOOK)

    def __call__(self, string: str, idx: int) -> tuple:
        return _scan(string, idx, _error,
                     (self.strict, self.object_hook, self.object_pairs_hook, self.parse_float, self.parse_int,
                      self.parse_constant, self.array_hook if _HAS_ARRAY_HOOK else None))


def make_scanner(decoder: object) -> Scanner:
    scanner = Scanner()
    for name in Scanner.__slots__:
        setattr(scanner, name, {} if name == "_memo" else getattr(decoder, name))
    scanner.strict = bool(scanner.strict)
    return scanner


def scanstring(string: str, end: int, strict: bool = True, /) -> tuple:
    if isinstance(string, (str, _TEXT)) and not 0 <= end <= len(string):
        raise ValueError("end is out of bounds")
    return _scan_string(string, end, _error, bool(strict))


scanstring = built_in(scanstring, "_json")
