"""Saying on an exception where in the document it arose. A place is an index or a key."""
# CPython makes no calls for this
from _rules import get


def _add(error: BaseException, kind: str, place: tuple) -> None:
    error.add_note(f"when serializing {kind} item {place[0]!r}" if place else f"when serializing {kind} object")


def note(error: BaseException, holder: object, *place: object) -> None:
    if get("json_adds_notes") and not isinstance(error, GeneratorExit):
        _add(error, type(holder).__name__, place)


def note_from_c(error: BaseException, holder: object, *place: object) -> None:
    module, name = type(holder).__module__, type(holder).__qualname__
    _add(error, name if module in ("builtins", "__main__") else f"{module}.{name}", place)
