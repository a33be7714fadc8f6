"""The codecs. Each kind gives a function to encode and one to decode, which take a source and a handler's name."""
# CPython has this in C
from base64 import decodebytes, encodebytes
from binascii import a2b_hex, b2a_hex

from _codec_errors import convert_with_handler, is_built_in
from _rules import get, unsupported

_TEXT = type(b"".decode())
_UNDEFINED = u"\ufffe"
_CONTROLS = dict(zip(u"\\'\"abfnrtv\n", list(u"\\'\"\a\b\f\n\r\t\v") + [u""]))
_HEX_DIGITS = {u"x": 2, u"u": 4, u"U": 8}
_ESCAPE = r"(?s)\\([0-7]{1,3}|x[\da-fA-F]{,2}|u[\da-fA-F]{,4}|U[\da-fA-F]{,8}|N\{[^}]+\}|.?)"


def _text(source: object) -> str:
    if get("text_methods_check_codecs") and not isinstance(source, _TEXT):
        unsupported(f"encoding a {type(source).__name__} as text")
    return source if isinstance(source, _TEXT) else source.decode()


def _bytes(source: object) -> bytes:
    if get("text_methods_check_codecs"):
        return source if type(source) is bytes else b"" + _buffer(source)
    return bytes(source) if isinstance(source, (_TEXT, bytes, bytearray)) else unsupported("decoding this object")


def _buffer(source: object) -> object:
    try:
        return memoryview(source)
    except TypeError:
        raise TypeError(f"a bytes-like object is required, not '{type(source).__name__}'") from None


def native(name: str) -> tuple:
    """One that objects/text/codec has."""
    def convert(method: object, source: object, errors: str) -> object:
        if is_built_in(errors):
            return method(source, name, errors)
        if name in ("utf-8-sig", "utf-16", "utf-32"):
            unsupported(f"a program's error handler with {name}")
        return convert_with_handler(lambda part: method(part, name), source, errors)

    return (lambda text, errors: convert(_TEXT.encode, _text(text), errors),
            lambda data, errors: convert(bytes.decode, _bytes(data), errors))


def code_page(upper_half: str) -> tuple:
    characters = dict(enumerate(upper_half, 128))
    codes = dict([(ord(character), code) for code, character in characters.items() if character != _UNDEFINED])
    known = frozenset(bytes(bytearray(range(128))).decode() + upper_half) - frozenset(_UNDEFINED)

    def encode(text: str) -> bytes:
        if known.issuperset(text):
            return text.translate(codes).encode("latin-1")
        start = stop = next(index for index, character in enumerate(text) if character not in known)
        while stop < len(text) and text[stop] not in known:
            stop += 1
        raise UnicodeEncodeError("charmap", text, start, stop, "character maps to <undefined>")

    def decode(data: bytes) -> str:
        text = data.decode("latin-1").translate(characters)
        start = text.find(_UNDEFINED)
        if start >= 0:
            raise UnicodeDecodeError("charmap", data, start, start + 1, "character maps to <undefined>")
        return text

    return (lambda text, errors: convert_with_handler(encode, _text(text), errors),
            lambda data, errors: convert_with_handler(decode, _bytes(data), errors))


def _escape_text(text: str, errors: str) -> bytes:
    shown = dict([(code, u"\\x%02x" % code) for code in list(range(32)) + [127]])
    shown.update({9: u"\\t", 10: u"\\n", 13: u"\\r", 92: u"\\\\"})
    return _text(text).translate(shown).encode("ascii", "backslashreplace")


def _escaped_character(found: object) -> str:
    """Raises a ValueError with the reason."""
    import unicodedata
    letter, rest = found.group(1)[:1], found.group(1)[1:]
    if letter in _CONTROLS:
        return _CONTROLS[letter]
    if letter in _HEX_DIGITS and len(rest) < _HEX_DIGITS[letter]:
        raise ValueError(f"truncated \\{letter}{'X' * _HEX_DIGITS[letter]} escape")
    if letter in _HEX_DIGITS and int(rest, 16) > 0x10FFFF:
        raise ValueError("illegal Unicode character")
    if letter in _HEX_DIGITS or (u"0" <= letter <= u"7" and int(letter + rest, 8) < 256):
        return u"%c" % (int(rest, 16) if letter in _HEX_DIGITS else int(letter + rest, 8))
    if not letter:
        raise ValueError("\\ at end of string")
    if letter != u"N" or not rest:
        unsupported(f"decoding the escape \\{letter}")
    try:
        return unicodedata.lookup(rest[1:-1])
    except KeyError:
        raise ValueError("unknown Unicode character name") from None


def _unescape_text(data: bytes) -> str:
    import re
    text, pieces, place = data.decode("latin-1"), [], 0
    for found in re.finditer(_ESCAPE, text):
        try:
            pieces += [text[place:found.start()], _escaped_character(found)]
        except ValueError as problem:
            raise UnicodeDecodeError("unicodeescape", data, found.start(), found.end(), str(problem)) from None
        place = found.end()
    return u"".join(pieces + [text[place:]])


def _rotate(text: str, errors: str) -> str:
    if not isinstance(text, str):
        unsupported(f"rot13 of a {type(text).__name__}")
    letters = "abcdefghijklmnopqrstuvwxyz"
    turned = letters[13:] + letters[:13]
    table = dict(zip(letters + letters.upper(), turned + turned.upper()))
    return "".join(map(table.get, text, text))


OTHERS = {
    "unicode-escape": (_escape_text, lambda data, errors: convert_with_handler(
        _unescape_text, data.encode() if isinstance(data, _TEXT) else _bytes(data), errors)),
    "rot-13": (_rotate, lambda text, errors: _text(_rotate(text, errors))),
    "hex": (lambda data, errors: b2a_hex(data), lambda data, errors: a2b_hex(data)),
    "base64": (lambda data, errors: encodebytes(data), lambda data, errors: decodebytes(data)),
}
