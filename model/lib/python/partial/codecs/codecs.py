"""Finding codecs and error handlers by name, and coding a text in parts."""
from _codec_errors import lookup_error, register_error  # noqa: F401
from _codec_registry import CodecInfo, lookup, register, run, unregister  # noqa: F401
from _codec_registry import _blamed, _codec_shaped_like, _convert_part, _convert_text  # noqa: F401
from _incremental_codecs import IncrementalDecoder, IncrementalEncoder  # noqa: F401
from _rules import built_in, get, unsupported

BOM_UTF8 = b"\xef\xbb\xbf"
BOM = BOM_LE = BOM_UTF16 = BOM_UTF16_LE = b"\xff\xfe"
BOM_BE = BOM_UTF16_BE = b"\xfe\xff"
BOM_UTF32 = BOM_UTF32_LE = b"\xff\xfe\0\0"
BOM_UTF32_BE = b"\0\0\xfe\xff"

_DEFAULT = "ascii" if get("default_encoding_is_ascii") else "utf-8"


def encode(obj: object, encoding: str = _DEFAULT, errors: str = "strict") -> object:
    return run(lookup(encoding).encode, "encoding", encoding, obj, errors)


def decode(obj: object, encoding: str = _DEFAULT, errors: str = "strict") -> object:
    return run(lookup(encoding).decode, "decoding", encoding, obj, errors)


for _name in ("encode", "decode", "lookup", "register", "unregister", "lookup_error", "register_error"):
    globals()[_name] = built_in(globals()[_name], "_codecs")


def getencoder(encoding: str) -> object:
    return lookup(encoding).encode


def getdecoder(encoding: str) -> object:
    return lookup(encoding).decode


def getincrementalencoder(encoding: str) -> type:
    return lookup(encoding).incrementalencoder or unsupported(f"encoding {encoding!r} in parts")


def getincrementaldecoder(encoding: str) -> type:
    return lookup(encoding).incrementaldecoder or unsupported(f"decoding {encoding!r} in parts")


def _in_parts(parts: object, convert: object, nothing: object) -> object:
    yield from filter(None, map(convert, parts))
    yield from filter(None, [convert(nothing, True)])


def iterencode(iterator: object, encoding: str, errors: str = "strict", **kwargs: object) -> object:
    yield from _in_parts(iterator, getincrementalencoder(encoding)(errors, **kwargs).encode, "")


def iterdecode(iterator: object, encoding: str, errors: str = "strict", **kwargs: object) -> object:
    yield from _in_parts(iterator, getincrementaldecoder(encoding)(errors, **kwargs).decode, b"")
