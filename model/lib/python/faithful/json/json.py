"""JSON: the functions. The classes are in json.encoder and json.decoder."""
from _json_options import has_old_options
from _rules import get
from json.decoder import JSONDecodeError, JSONDecoder
from json.encoder import JSONEncoder

_default_encoder = JSONEncoder()
_default_decoder = JSONDecoder()
_DECODES_BYTES = get("json_decodes_bytes")
_MARKS = ((b"\xff\xfe\0\0", "utf-32"), (b"\0\0\xfe\xff", "utf-32"), (b"\xff\xfe", "utf-16"), (b"\xfe\xff", "utf-16"),
          (b"\xef\xbb\xbf", "utf-8-sig"))


@has_old_options
def dump(obj: object, fp: object, *, skipkeys: bool = False, ensure_ascii: bool = True, check_circular: bool = True,
         allow_nan: bool = True, cls: type = None, indent: object = None, separators: tuple = None,
         default: object = None, sort_keys: bool = False, **kw: object) -> None:
    encoder = _default_encoder
    if kw or skipkeys or sort_keys or not (ensure_ascii and check_circular and allow_nan
                                           and cls is indent is separators is default is None):
        encoder = (JSONEncoder if cls is None else cls)(
            skipkeys=skipkeys, ensure_ascii=ensure_ascii, check_circular=check_circular, allow_nan=allow_nan,
            indent=indent, separators=separators, default=default, sort_keys=sort_keys, **kw)
    for chunk in encoder.iterencode(obj):
        fp.write(chunk)


@has_old_options
def dumps(obj: object, *, skipkeys: bool = False, ensure_ascii: bool = True, check_circular: bool = True,
          allow_nan: bool = True, cls: type = None, indent: object = None, separators: tuple = None,
          default: object = None, sort_keys: bool = False, **kw: object) -> str:
    encoder = _default_encoder
    if kw or skipkeys or sort_keys or not (ensure_ascii and check_circular and allow_nan
                                           and cls is indent is separators is default is None):
        encoder = (JSONEncoder if cls is None else cls)(
            skipkeys=skipkeys, ensure_ascii=ensure_ascii, check_circular=check_circular, allow_nan=allow_nan,
            indent=indent, separators=separators, default=default, sort_keys=sort_keys, **kw)
    return encoder.encode(obj)


def detect_encoding(b: bytes) -> str:
    """By its mark, or by the zeros in its first two characters, which are ASCII."""
    for mark, encoding in _MARKS:
        if b.startswith(mark):
            return encoding
    if len(b) in (0, 1, 3) or (b[0] and b[1]):
        return "utf-8"
    rest = b[2:4] if b[0] else b[1:2]
    return ("utf-16" if any(rest) or len(b) == 2 else "utf-32") + ("-le" if b[0] else "-be")


def _drop_encoding(options: dict) -> None:
    del options["encoding"]
    if get("json_encoding_is_deprecated"):
        import warnings
        warnings.warn("'encoding' is ignored and deprecated. It will be removed in Python 3.9", DeprecationWarning, 3)


@has_old_options
def loads(s: str, *, cls: type = None, object_hook: object = None, parse_float: object = None, parse_int: object = None,
          parse_constant: object = None, object_pairs_hook: object = None, **kw: object) -> object:
    if not _DECODES_BYTES:
        pass
    elif isinstance(s, (bytes, bytearray)):
        s = s.decode(detect_encoding(s), "surrogatepass")
    elif not isinstance(s, str):
        raise TypeError(f"the JSON object must be str, bytes or bytearray, not {s.__class__.__name__}")
    elif s[:1] == "\ufeff":
        raise JSONDecodeError("Unexpected UTF-8 BOM (decode using utf-8-sig)", s, 0)
    if not kw and cls is object_hook is parse_float is parse_int is parse_constant is object_pairs_hook is None:
        return _default_decoder.decode(s)
    if "encoding" in kw and get("json_loads_ignores_encoding"):
        _drop_encoding(kw)
    for name, hook in (("object_hook", object_hook), ("object_pairs_hook", object_pairs_hook),
                       ("parse_float", parse_float), ("parse_int", parse_int), ("parse_constant", parse_constant)):
        if hook is not None:
            kw[name] = hook
    return (JSONDecoder if cls is None else cls)(**kw).decode(s)


@has_old_options
def load(fp: object, **kw: object) -> object:
    return loads(fp.read(), **kw)
