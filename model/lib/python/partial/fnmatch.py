"""Shell wildcards."""
from os import fspath

import _rules


def _set_end(pattern: str, start: int) -> int:
    """The place of the `]` that closes a set, which cannot be its first member; or -1."""
    first = start + 1 + pattern.startswith("!", start + 1)
    return pattern.find("]", first + 1)


def _is_member(character: str, members: str) -> bool:
    if members.startswith("!"):
        return not _is_listed(character, members[1:])
    return _is_listed(character, members)


def _is_listed(character: str, members: str) -> bool:
    while members:
        is_range = len(members) > 2 and members[1] == "-"
        if members[0] <= character <= members[2 if is_range else 0]:
            return True
        members = members[3 if is_range else 1:]
    return False


def _advance(character: str, pattern: str, place: int) -> int:
    """The place after the part of the pattern that takes this character, or -1."""
    end = _set_end(pattern, place) if pattern.startswith("[", place) else -1
    if end >= 0:
        return end + 1 if _is_member(character, pattern[place + 1:end]) else -1
    return place + 1 if pattern[place:place + 1] in ("?", character) else -1


def fnmatchcase(name: str, pat: str) -> bool:
    if not isinstance(name, str) or not isinstance(pat, str):
        _rules.unsupported("wildcards on anything but a str")
    index = place = 0
    retry = None  # after the last star, and how far into the name it reaches
    while index < len(name):
        if pat.startswith("*", place):
            retry = place, index = place + 1, index
            continue
        index, place = index + 1, _advance(name[index], pat, place)
        if place < 0:
            if not retry:
                return False
            retry = place, index = retry[0], retry[1] + 1
    return not pat[place:].strip("*")


def fnmatch(name: object, pat: object) -> bool:
    return fnmatchcase(fspath(name), fspath(pat))


def filter(names: object, pat: object) -> list:
    return [name for name in names if fnmatch(name, pat)]
