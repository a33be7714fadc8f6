"""Hexadecimal, base64 and CRC-32. The loops are in modules/digit_groups.c and in zlib."""
# CPython has this in C
from _digit_groups import _read, _spell
from _rules import built_in, get, unsupported
from _zlib_streams import _crc32

_TEXT = type(b"".decode())
_SEPARATES_TEXT = get("binascii_separates_text")
_HEX = b"0123456789abcdef"
_BASE64 = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


class Error(ValueError if _SEPARATES_TEXT else Exception):
    pass


class Incomplete(Exception):
    pass


def _binary(data: object) -> object:
    if not _SEPARATES_TEXT and not isinstance(data, (str, _TEXT, bytearray)):
        unsupported(f"binascii on a {type(data).__name__}")
    return data if _SEPARATES_TEXT else str(data)


def _digits(data: object, complaint: str = "argument should be bytes, buffer or ASCII string, not '%s'") -> bytes:
    if type(data) is bytes or not _SEPARATES_TEXT:
        return _binary(data)
    if isinstance(data, str) and not data.isascii():
        raise ValueError("string argument should contain only ASCII characters")
    try:
        return data.encode() if isinstance(data, str) else memoryview(data).tobytes()
    except TypeError:
        raise TypeError(complaint % type(data).__name__) from None


def _refuse(options: dict) -> None:
    for name in options:
        unsupported(f"the option {name!r} of binascii and base64")


def _in_c(function: object) -> object:
    return built_in(function, "binascii")


def _to_hex(data: bytes, sep: object, bytes_per_sep: int) -> bytes:
    if sep is None:
        return _spell(_binary(data), _HEX, 1)
    if not get("hexlify_takes_separator"):
        unsupported("a separator, which this release's hexlify lacks")
    return _read(_spell(data, _HEX, 1), _HEX).hex(sep, bytes_per_sep).encode("latin-1")


def _from_hex(hexstr: bytes) -> bytes:
    digits, error = _digits(hexstr), Error if _SEPARATES_TEXT else TypeError
    has_others = digits.translate(None, _HEX + b"ABCDEF")
    if len(digits) % 2 and not (has_others and get("unhexlify_checks_digits_first")):
        raise error(get("odd_hex_error"))
    if has_others:
        raise error("Non-hexadecimal digit found")
    return _read(digits if digits.islower() else digits.lower(), _HEX)


@_in_c
def hexlify(data: bytes, sep: object = None, bytes_per_sep: int = 1) -> bytes:
    return _to_hex(data, sep, bytes_per_sep)


@_in_c
def b2a_hex(data: bytes, sep: object = None, bytes_per_sep: int = 1) -> bytes:
    return _to_hex(data, sep, bytes_per_sep)


@_in_c
def unhexlify(hexstr: bytes, /) -> bytes:
    return _from_hex(hexstr)


@_in_c
def a2b_hex(hexstr: bytes, /) -> bytes:
    return _from_hex(hexstr)


@_in_c
def b2a_base64(data: bytes, /, *, newline: bool = True, **options: object) -> bytes:
    _refuse(options)
    digits = _spell(_binary(data), _BASE64, 4)
    return digits + b"\n" if newline else digits


@_in_c
def a2b_base64(data: bytes, /, *, strict_mode: bool = False, **options: object) -> bytes:
    _refuse(options)
    digits = _digits(data)
    others = digits.translate(None, _BASE64)
    count, padding = len(digits) - len(others), others.count(b"=")
    if strict_mode and len(others) > padding and not padding:
        raise Error("Only base64 data is allowed")
    rest = digits[digits.find(b"="):] if padding else b""
    if len(rest.translate(None, _BASE64)) < len(rest) or (strict_mode and others and others != b"=" * (-count % 4)):
        unsupported("base64 with misplaced padding, which each release takes in its own way")
    if count % 4 == 1 and _SEPARATES_TEXT:
        raise Error(f"Invalid base64-encoded string: number of data characters ({count}) cannot be 1 more than a "
                    "multiple of 4")
    if count % 4 == 1 or padding < -count % 4:
        raise Error("Incorrect padding")
    return _read(digits, _BASE64)


@_in_c
def crc32(data: bytes, crc: int = 0, /) -> int:
    value = _crc32(_binary(data), crc & 0xFFFFFFFF)
    return value if _SEPARATES_TEXT else int(value - (value >> 31 << 32))
