"""Error handlers, for the codecs in Python and for a program's own handlers."""
# CPython has this in C
from _rules import get, unsupported

_TEXT = type(b"".decode())
_handlers = {}


def _built_in_handler(name: str) -> object:
    def handle(error: UnicodeError) -> tuple:
        if name == "strict":
            raise error
        part, is_encoding = error.object[error.start:error.end], isinstance(error, UnicodeEncodeError)
        if name in ("ignore", "replace"):
            return u"" if name == "ignore" else u"?" * len(part) if is_encoding else u"\ufffd", error.end
        if min(map(ord, part) if is_encoding else bytearray(part)) < 128:
            unsupported(f"the error handler {name!r} on ASCII")
        try:
            replacement = part.encode("ascii", name) if is_encoding else part.decode("ascii", name)
        except UnicodeError:
            replacement = None
        if replacement is None:
            raise error
        return replacement.decode() if is_encoding and name != "surrogateescape" else replacement, error.end

    return handle


_BUILT_IN = ["strict", "ignore", "replace", "backslashreplace", "xmlcharrefreplace"] + [
    "namereplace", "surrogateescape", "surrogatepass"] * get("has_surrogate_handlers")


def register_error(errors: str, handler: object, /) -> None:
    if not callable(handler):
        raise TypeError("handler must be callable")
    if errors in _BUILT_IN:
        unsupported("replacing a built-in error handler")
    _handlers[errors] = handler


def lookup_error(name: str, /) -> object:
    if name not in _handlers and name not in _BUILT_IN:
        raise LookupError(f"unknown error handler name '{name}'")
    return _handlers.get(name) or _built_in_handler(name)


def is_built_in(name: str) -> bool:
    return name in _BUILT_IN


def _failure(convert: object, part: object) -> UnicodeError:
    try:
        convert(part)
    except UnicodeError as error:
        return error.with_traceback(None) if hasattr(error, "with_traceback") else error


def convert_with_handler(convert: object, source: object, errors: str) -> object:
    """`convert` is strict, and has no state."""
    pieces, place = [], 0
    while (found := _failure(convert, source[place:])) is not None:
        error = type(found)(found.encoding, source, place + found.start, place + found.end, found.reason)
        pieces.append(convert(source[place:error.start]))
        outcome = lookup_error(errors)(error)
        is_encoding = isinstance(source, _TEXT)
        if not (isinstance(outcome, tuple) and len(outcome) == 2
                and isinstance(outcome[0], (_TEXT, bytes) if is_encoding else _TEXT)
                and type(outcome[1]) is int and 0 <= outcome[1] <= len(source)):
            unsupported("this result of an error handler")
        replacement, place = outcome
        if is_encoding and isinstance(replacement, _TEXT):
            if _failure(convert, replacement) is not None:
                raise error
            replacement = convert(replacement)
        pieces.append(replacement)
    last = convert(source[place:])
    return last[:0].join(pieces + [last])
