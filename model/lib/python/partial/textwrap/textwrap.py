"""Margins, and the functions that break text into lines."""
from _rules import get, unsupported
from _text_wrapper import TextWrapper

_BLANKS = None if get("dedent_blanks_any_space") else " \t"


def _shared_margin(first: str, second: str) -> str:
    if not get("dedent_keeps_common_margin") and not (first.startswith(second) or second.startswith(first)):
        return ""
    while not second.startswith(first):
        first = first[:-1]
    return first


def dedent(text: str) -> str:
    if not isinstance(text, (str, type(b"".decode()))):
        if _BLANKS:
            unsupported(f"textwrap.dedent of a {type(text).__name__}")
        raise TypeError(f"expected str object, not {type(text).__qualname__!r}")
    lines = [line if line.strip(_BLANKS) else "" for line in text.split("\n")]
    common = None
    for line in filter(None, lines):
        if common is None or not line.startswith(common):
            margin = line[:len(line) - len(line.lstrip(" \t"))]
            common = margin if common is None else _shared_margin(common, margin)
    result = "\n".join([line[len(common or ""):] for line in lines])
    return text if _BLANKS and result == text else result


def indent(text: str, prefix: str, predicate: object = None) -> str:
    pieces, is_apart = [], get("indent_joins_prefixes")
    for line in text.splitlines(True):
        if line.isspace() if predicate is None else not predicate(line):
            pieces.append(line)
        elif is_apart:
            pieces.append(prefix)
            pieces.append(line)
        else:
            pieces.append(prefix + line)
    return "".join(pieces)


def wrap(text: str, width: int = 70, **kwargs: object) -> list:
    return TextWrapper(width=width, **kwargs).wrap(text)


def fill(text: str, width: int = 70, **kwargs: object) -> str:
    return TextWrapper(width=width, **kwargs).fill(text)


def shorten(text: str, width: int, **kwargs: object) -> str:
    return TextWrapper(width=width, max_lines=1, **kwargs).fill(" ".join(text.split()))
