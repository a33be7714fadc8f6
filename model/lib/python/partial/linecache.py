"""The lines of files, which stay in memory once they are read."""
import os
import sys

import _rules
from _file_status import _MOMENT
from _reports import source_line

_OTHER_USERS = ("traceback", "inspect", "warnings", "logging", "tracemalloc")
_cache = {}


def _define_late(name: str) -> object:
    if name != "cache":
        return None
    _rules.caveat("machine", "The modification times in linecache.cache are made up.")
    if any([user in sys.modules for user in _OTHER_USERS]):
        _rules.caveat("stand_in", "In CPython, tracebacks, warnings and inspect also fill and read linecache.cache. "
                      "Here only linecache's own functions do.")
    return _cache


def getline(filename: str, lineno: int, module_globals: dict = None) -> str:
    lines = getlines(filename, module_globals)
    return lines[lineno - 1] if 1 <= lineno <= len(lines) else ""


def getlines(filename: str, module_globals: dict = None) -> list:
    if filename in _cache and len(_cache[filename]) != 1:
        return _cache[filename][2]
    return updatecache(filename, module_globals)


def clearcache() -> None:
    global _cache
    if _rules.get("linecache_clears_in_place"):
        _cache.clear()
        return
    _cache = {}
    globals().pop("cache", None)


def checkcache(filename: str = None) -> None:
    for name in list(_cache) if filename is None else [filename]:
        if name in _cache and len(_cache[name]) != 1:
            if _is_stale(*_cache[name]):
                del _cache[name]


def _is_stale(size: int, modified: object, lines: list, path: str) -> bool:
    if modified is None or _is_script(path):
        return False
    if _size(path) != size or modified != _MOMENT or _finished(_read(path) or []) != lines:
        return True
    _rules.caveat("machine", "Files have no real times here, so linecache takes one with the same text for untouched.")
    return False


def _is_script(filename: str) -> bool:
    return filename.startswith("<") and filename.endswith(">") and bool(source_line(filename, 1))


def _size(path: str) -> object:
    try:
        return os.stat(path).st_size
    except OSError:
        return None
    except ValueError:
        _rules.unsupported("linecache with a name that no file can have")


def _locate(filename: str) -> object:
    if _size(filename) is not None:
        return filename
    if os.path.isabs(filename):
        return None
    for folder in sys.path:
        is_installed = folder.startswith("/usr/")
        if is_installed and filename.endswith(".py"):
            _rules.unsupported("linecache's search of the standard library for a file")
        if not is_installed and _size(os.path.join(folder, filename)) is not None:
            return os.path.join(folder, filename)
    return None


def _read(path: str) -> object:
    """None if the file cannot be read."""
    if os.path.isdir(path):
        return None
    if not _rules.get("linecache_decodes"):
        with open(path, "rb") as file:
            return file.read().replace("\r\n", "\n").replace("\r", "\n").splitlines(True)
    with open(path, "rb") as file:
        head = (file.readline() + file.readline()).lower()
    if b"\0" in head or ((b"coding:" in head or b"coding=" in head) and b"utf-8" not in head):
        _rules.unsupported("linecache with a file that is not in UTF-8")
    try:
        with open(path, encoding="utf-8-sig" if head.startswith(b"\xef\xbb\xbf") else "utf-8") as file:
            return file.readlines()
    except UnicodeDecodeError:
        if not _rules.get("linecache_skips_undecodable"):
            _rules.unsupported("linecache with a file that is not in UTF-8")
        return None


def _finished(lines: list) -> list:
    if not lines and _rules.get("linecache_gives_empty_file_a_line"):
        return ["\n"]
    if lines and not lines[-1].endswith("\n"):
        lines[-1] += "\n"
    return lines


def _script_entry(filename: str) -> tuple:
    lines = []
    while source_line(filename, len(lines) + 1):
        lines.append(source_line(filename, len(lines) + 1))
    text = "".join(lines)
    size = _size(filename) or len(text.encode() if _rules.get("linecache_decodes") else text)
    return size, float(_MOMENT), lines, filename


def _file_entry(filename: str, module_globals: dict) -> object:
    if not filename or (filename.startswith("<") and filename.endswith(">")):
        return None
    if module_globals and _size(filename) is None:
        _rules.unsupported("linecache with a module's loader")
    path = _locate(filename)
    lines = _read(path) if path else None
    return None if lines is None else (_size(path), float(_MOMENT), _finished(lines), path)


def updatecache(filename: str, module_globals: dict = None) -> list:
    if len(_cache.pop(filename, ())) == 1:
        _rules.unsupported("a lazy entry in linecache.cache")
    entry = _script_entry(filename) if filename and _is_script(filename) else _file_entry(filename, module_globals)
    if entry is None:
        return []
    _cache[filename] = entry
    return entry[2]
