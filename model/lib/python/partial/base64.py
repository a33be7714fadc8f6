"""Base16, base32 and base64."""
import binascii
from binascii import _BASE64, _SEPARATES_TEXT, _binary, _digits, _refuse

from _digit_groups import _read, _spell
from _rules import get, unsupported

MAXLINESIZE, MAXBINSIZE = 76, 57

_BASE16, _BASE32 = b"0123456789ABCDEF", b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_BASE32_HEX = b"0123456789ABCDEFGHIJKLMNOPQRSTUV"
_NOT_DIGITS = "argument should be a bytes-like object or ASCII string, not '%s'"
_Error = binascii.Error if _SEPARATES_TEXT else TypeError


def _check_pair(altchars: bytes) -> bytes:
    return altchars if len(altchars) == 2 else unsupported("altchars that are not two")


def b64encode(s: bytes, altchars: bytes = None, **options: object) -> bytes:
    _refuse(options)
    return _spell(_binary(s), _BASE64 if altchars is None else _BASE64[:-2] + _check_pair(altchars), 4)


def b64decode(s: bytes, altchars: bytes = None, validate: bool = False, **options: object) -> bytes:
    _refuse(options)
    digits = _digits(s, _NOT_DIGITS)
    if altchars is not None:
        pair = _check_pair(_digits(altchars, _NOT_DIGITS))
        if get("base64_has_options") and len(digits.translate(None, b"+/".translate(None, pair))) < len(digits):
            unsupported("base64 that mixes two alphabets, on this release")
        digits = digits.translate(bytes(bytearray(range(256))).replace(pair[:1], b"+").replace(pair[1:], b"/"))
    if validate and not get("base64_validates_in_c"):
        if digits.translate(None, _BASE64) not in (b"", b"=", b"==") or b"=" in digits.rstrip(b"="):
            raise binascii.Error("Non-base64 digit found")
        validate = False
    try:
        return binascii.a2b_base64(digits, strict_mode=validate)
    except binascii.Error as error:
        if _SEPARATES_TEXT:
            raise
        raise TypeError(error)


def standard_b64encode(s: bytes) -> bytes:
    return b64encode(s)


def standard_b64decode(s: bytes) -> bytes:
    return b64decode(s)


def urlsafe_b64encode(s: bytes, **options: object) -> bytes:
    return b64encode(s, b"-_", **options)


def urlsafe_b64decode(s: bytes, **options: object) -> bytes:
    digits = _digits(s, _NOT_DIGITS)
    return b64decode(digits + b"==" if get("base64_has_options") else digits, b"-_", **options)


def _from_base32(s: bytes, alphabet: bytes, casefold: bool) -> bytes:
    padded = _digits(s, _NOT_DIGITS)
    digits = (padded.upper() if casefold else padded).rstrip(b"=")
    is_aligned, is_whole = len(padded) % 8 == 0, len(padded) - len(digits) in (0, 1, 3, 4, 6)
    has_others = digits.translate(None, alphabet)
    if is_aligned and is_whole and not has_others:
        return _read(digits, alphabet)
    if get("base64_has_options"):
        unsupported("this release's error for malformed base32")
    raise _Error("Non-base32 digit found" if is_aligned and has_others else "Incorrect padding")


def b32encode(s: bytes, **options: object) -> bytes:
    _refuse(options)
    return _spell(_binary(s), _BASE32, 8)


def b32decode(s: bytes, casefold: bool = False, map01: bytes = None, **options: object) -> bytes:
    _refuse(options)
    if map01 is not None:
        s = _digits(s, _NOT_DIGITS).replace(b"0", b"O").replace(b"1", _digits(map01, _NOT_DIGITS))
    return _from_base32(s, _BASE32, casefold)


def b32hexencode(s: bytes, **options: object) -> bytes:
    _refuse(options)
    return _spell(s, _BASE32_HEX, 8)


def b32hexdecode(s: bytes, casefold: bool = False, **options: object) -> bytes:
    _refuse(options)
    return _from_base32(s, _BASE32_HEX, casefold)


def b16encode(s: bytes, **options: object) -> bytes:
    _refuse(options)
    return _spell(_binary(s), _BASE16, 1)


def b16decode(s: bytes, casefold: bool = False, **options: object) -> bytes:
    _refuse(options)
    digits = _digits(s, _NOT_DIGITS)
    if (digits.upper() if casefold else digits).translate(None, _BASE16):
        raise _Error("Non-base16 digit found")
    return binascii.unhexlify(digits)


def _check_bytes(s: bytes) -> bytes:
    if _SEPARATES_TEXT and isinstance(s, (str, int, type(None))):
        raise TypeError(f"expected bytes-like object, not {type(s).__name__}")
    return s


def encodebytes(s: bytes) -> bytes:
    digits = b64encode(_check_bytes(s))
    return b"".join([digits[start:start + MAXLINESIZE] + b"\n" for start in range(0, len(digits), MAXLINESIZE)])


def decodebytes(s: bytes) -> bytes:
    return binascii.a2b_base64(_check_bytes(s))


if not _SEPARATES_TEXT:
    encodestring, decodestring = encodebytes, decodebytes
