"""Finding files by wildcards."""
import os
from fnmatch import fnmatchcase
from posixpath import exists, isdir, join

import _rules
from _options import refuse_options


def has_magic(s: str) -> bool:
    return "*" in s or "?" in s or "[" in s


def _names_in(folder: str, pattern: str, shows_hidden: bool) -> list:
    names = os._list_in_any_order(folder or ".") if isdir(folder or ".") else ()
    return [name for name in names
            if fnmatchcase(name, pattern) and (shows_hidden or name[0] != "." or pattern[0] == ".")]


def _below(folder: str, shows_hidden: bool) -> object:
    for name in _names_in(folder, "*", shows_hidden):
        yield join(folder, name)
        yield from _below(join(folder, name), shows_hidden)


def _step(folder: str, part: str, is_recursive: bool, shows_hidden: bool) -> list:
    if not isdir(folder or "."):
        return []
    if part == "**" and is_recursive:
        return [join(folder, "")] + list(_below(folder, shows_hidden))
    if has_magic(part):
        return [join(folder, name) for name in _names_in(folder, part, shows_hidden)]
    return [join(folder, part)] if exists(join(folder, part) or ".") else []


def _expand(start: str, parts: list, is_recursive: bool, shows_hidden: bool) -> list:
    found = [start]
    for part in parts:
        found = [path for folder in found for path in _step(folder, part, is_recursive, shows_hidden)]
    if len(found) > 1:
        _rules.caveat("machine", "A real disk lists a folder in an order of its own. Here it is by name.")
    return found


def glob(pathname: str, *, recursive: bool = False, include_hidden: bool = False, **options: object) -> list:
    refuse_options("glob.glob", options or not isinstance(pathname, str) or "//" in pathname)
    start = "/" if pathname.startswith("/") else ""
    return [path for path in _expand(start, pathname[len(start):].split("/"), recursive, include_hidden) if path]


def iglob(pathname: str, **options: object) -> object:
    yield from glob(pathname, **options)
