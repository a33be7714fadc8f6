"""JSON. The scanner is in C, since the objects that it makes are what a program measures."""
from _json import _quote, _scan
from _rules import get, unsupported

_OLD = get("str_is_bytes")
_TEXT = type(b"".decode())
_STRINGS = (str, _TEXT)
_INTEGERS = (int, type(1 << 64))
_INFINITY = float("inf")
_CONSTANTS = {"-Infinity": -_INFINITY, "Infinity": _INFINITY, "NaN": float("nan")}


def _place(document: str, position: int) -> tuple:
    return document.count("\n", 0, position) + 1, position - document.rfind("\n", 0, position)


class JSONDecodeError(ValueError):
    __module__ = "json.decoder"

    def __init__(self, msg: str, doc: str, pos: int) -> None:
        line, column = _place(doc, pos)
        ValueError.__init__(self, f"{msg}: line {line} column {column} (char {pos})")
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno = line
        self.colno = column


def _old_error(message: str, document: str, position: int) -> ValueError:
    if message == "Expecting value":
        return ValueError("No JSON object could be decoded")
    return ValueError(str(JSONDecodeError(message, document, position)))


class JSONDecoder(object):
    __module__ = "json.decoder"

    def __init__(self, *, object_hook: object = None, parse_float: object = None, parse_int: object = None,
                 parse_constant: object = None, strict: bool = True, object_pairs_hook: object = None,
                 **others: object) -> None:
        for name in others:
            unsupported(f"the JSON decoder's option {name!r}")
        self.object_hook = object_hook
        self.parse_float = parse_float or float
        self.parse_int = parse_int or int
        self.parse_constant = parse_constant or _CONSTANTS.__getitem__
        self.strict = strict
        self.object_pairs_hook = object_pairs_hook

    def decode(self, s: str) -> object:
        text = s.decode("utf-8") if _OLD and isinstance(s, str) else s
        return _scan(text, _old_error if _OLD else JSONDecodeError, self.object_hook, self.object_pairs_hook,
                     self.parse_float, self.parse_int, self.parse_constant, bool(self.strict))

    def raw_decode(self, s: str, idx: int = 0) -> tuple:
        unsupported("JSONDecoder.raw_decode")


class JSONEncoder(object):
    __module__ = "json.encoder"
    item_separator = ", "
    key_separator = ": "

    def __init__(self, *, skipkeys: bool = False, ensure_ascii: bool = True, check_circular: bool = True,
                 allow_nan: bool = True, sort_keys: bool = False, indent: object = None, separators: tuple = None,
                 default: object = None) -> None:
        self.skipkeys = skipkeys
        self.ensure_ascii = ensure_ascii
        self.check_circular = check_circular
        self.allow_nan = allow_nan
        self.sort_keys = sort_keys
        self.indent = indent
        if separators is not None:
            self.item_separator, self.key_separator = separators
        elif indent is not None and get("json_indent_trims_commas"):
            self.item_separator = ","
        if default is not None:
            self.default = default

    def default(self, o: object) -> object:
        what = repr(o) if _OLD else f"Object of type {o.__class__.__name__}"
        raise TypeError(what + " is not JSON serializable")

    def encode(self, o: object) -> str:
        text = _encode(self, o, "\n", [])
        is_copied = get("json_copies_result" if self.indent is None else "json_copies_indented_result")
        # Anything longer is a new string already.
        return text[0] + text[1:] if is_copied and len(text) <= len("false") else text

    def iterencode(self, o: object) -> object:
        unsupported("JSONEncoder.iterencode")


def _encode_float(encoder: JSONEncoder, value: float) -> str:
    text = float.__repr__(value)
    if text not in ("nan", "inf", "-inf"):
        return text
    if not encoder.allow_nan:
        raise ValueError("Out of range float values are not JSON compliant")
    return text.replace("inf", "Infinity").replace("nan", "NaN")


def _encode_atom(encoder: JSONEncoder, value: object) -> str:
    """None for anything but None, a bool or a number."""
    if value is None:
        return "null"
    if value is True or value is False:
        return "true" if value else "false"
    if isinstance(value, _INTEGERS):
        return str(value) if _OLD else int.__repr__(value)
    return _encode_float(encoder, value) if isinstance(value, float) else None


def _encode_members(encoder: JSONEncoder, mapping: dict, margin: str, open_containers: list) -> list:
    members = []
    for key, value in sorted(mapping.items()) if encoder.sort_keys else mapping.items():
        name = key if isinstance(key, _STRINGS) else _encode_atom(encoder, key)
        if name is not None:
            members.append(_quote(name, bool(encoder.ensure_ascii)) + encoder.key_separator
                           + _encode(encoder, value, margin, open_containers))
        elif not encoder.skipkeys:
            raise TypeError(f"keys must be str, int, float, bool or None, not {key.__class__.__name__}")
    return members


def _encode_container(encoder: JSONEncoder, container: object, margin: str, open_containers: list) -> str:
    indent = encoder.indent
    if indent is None:
        inner = margin = ""
    else:
        inner = margin + (indent if isinstance(indent, str) else " " * indent)
    if isinstance(container, dict):
        brackets, items = "{}", _encode_members(encoder, container, inner, open_containers)
    else:
        brackets, items = "[]", [_encode(encoder, item, inner, open_containers) for item in container]
    if not container:
        return brackets
    return brackets[0] + inner + (encoder.item_separator + inner).join(items) + margin + brackets[1]


def _encode(encoder: JSONEncoder, value: object, margin: str, open_containers: list) -> str:
    if isinstance(value, _STRINGS):
        return _quote(value, bool(encoder.ensure_ascii))
    text = _encode_atom(encoder, value)
    if text is not None:
        return text
    for container in open_containers:
        if container is value and encoder.check_circular:
            raise ValueError("Circular reference detected")
    open_containers.append(value)
    if isinstance(value, (list, tuple, dict)):
        text = _encode_container(encoder, value, margin, open_containers)
    else:
        text = _encode(encoder, encoder.default(value), margin, open_containers)
    open_containers.pop()
    return text


_default_encoder = JSONEncoder()
_default_decoder = JSONDecoder()


def dumps(obj: object, *, cls: type = None, **options: object) -> str:
    encoder = (cls or JSONEncoder)(**options) if cls or options else _default_encoder
    return encoder.encode(obj)


def dump(obj: object, fp: object, **options: object) -> None:
    fp.write(dumps(obj, **options))


def loads(s: str, *, cls: type = None, **options: object) -> object:
    if not isinstance(s, _STRINGS):
        if not isinstance(s, (bytes, bytearray)):
            raise TypeError(f"the JSON object must be str, bytes or bytearray, not {s.__class__.__name__}")
        if 0 in s[:4]:
            unsupported("JSON in UTF-16 or UTF-32")
        s = s.decode("utf-8-sig", "surrogatepass")
    decoder = (cls or JSONDecoder)(**options) if cls or options else _default_decoder
    return decoder.decode(s)


def load(fp: object, **options: object) -> object:
    return loads(fp.read(), **options)
