"""Regular expressions: the flags, the caches and the functions. Patterns and matches are in objects/regex."""
from _rules import get, unsupported
from _sre import _Match as Match, _Pattern as Pattern, _compile as _new_pattern
from _regex_flags import FLAGS, RegexFlag
from _regex_helpers import _MAXCACHE, _NOT_GIVEN, _options, _remember, _template_for, _templates, _warn  # noqa: F401

_MAXCACHE2 = get("patterns_cached_in_front")
_STRINGS = (bytes, type(b"".decode()))

_cache = {}
_cache2 = {}

globals().update(FLAGS)
_pattern_type = Pattern


class error(Exception):
    __module__ = get("pattern_error_module")

    if get("pattern_errors_have_places"):
        def __init__(self, msg: str, pattern: str = None, pos: int = None) -> None:
            self.msg, self.pattern, self.pos = msg, pattern, pos
            self.lineno = self.colno = None
            if pattern is not None and pos is not None:
                lines = pattern[:pos].split("\n" if isinstance(pattern, str) else b"\n")
                self.lineno, self.colno = len(lines), len(lines[-1]) + 1
                msg = f"{msg} at position {pos}"
                if ("\n" if isinstance(pattern, str) else b"\n") in pattern:
                    msg += f" (line {self.lineno}, column {self.colno})"
            Exception.__init__(self, msg)


PatternError = error
error.__name__ = error.__qualname__ = get("pattern_error_name")


def _compile(pattern: str, flags: int) -> Pattern:
    """Where there are two caches, a pattern leaves the second by age, and the first by how long ago it left that."""
    if type(flags) is RegexFlag:
        flags = int(flags)
    key = type(pattern), pattern, flags
    front = _cache2 if _MAXCACHE2 else _cache
    if key in front:
        return front[key]
    if isinstance(pattern, Pattern):
        if flags:
            raise ValueError(get("flags_with_pattern_error"))
        return pattern
    if not isinstance(pattern, _STRINGS):
        raise TypeError("first argument must be string or compiled pattern")
    compiled = _remember(_cache, _MAXCACHE, key, _cache.pop(key, None) or _new_pattern(pattern, flags & -1))
    return _remember(_cache2, _MAXCACHE2, key, compiled) if _MAXCACHE2 else compiled


def purge() -> None:
    for cache in (_cache, _cache2, _templates):
        cache.clear()


def compile(pattern: str, flags: int = 0) -> Pattern:
    return _compile(pattern, flags)


def match(pattern: str, string: str, flags: int = 0) -> Match:
    return _compile(pattern, flags).match(string)


prefixmatch = match


def fullmatch(pattern: str, string: str, flags: int = 0) -> Match:
    return _compile(pattern, flags).fullmatch(string)


def search(pattern: str, string: str, flags: int = 0) -> Match:
    return _compile(pattern, flags).search(string)


def findall(pattern: str, string: str, flags: int = 0) -> list:
    return _compile(pattern, flags).findall(string)


def finditer(pattern: str, string: str, flags: int = 0) -> object:
    return _compile(pattern, flags).finditer(string)


def split(pattern: str, string: str, *args: int, maxsplit: int = _NOT_GIVEN, flags: int = _NOT_GIVEN) -> list:
    if args or flags:
        maxsplit, flags = _options("split", "maxsplit", args, maxsplit, flags)
    return _compile(pattern, flags).split(string, maxsplit)


def sub(pattern: str, repl: object, string: str, *args: int, count: int = _NOT_GIVEN, flags: int = _NOT_GIVEN) -> str:
    if args or flags:
        count, flags = _options("sub", "count", args, count, flags)
    return _compile(pattern, flags).sub(repl, string, count)


def subn(pattern: str, repl: object, string: str, *args: int, count: int = _NOT_GIVEN,
         flags: int = _NOT_GIVEN) -> tuple:
    if args or flags:
        count, flags = _options("subn", "count", args, count, flags)
    return _compile(pattern, flags).subn(repl, string, count)


_ESCAPED = dict([(ord(each), "\\" + each) for each in "\t\n\v\f\r #$&()*+-.?[\\]^{|}~"])


def _escaped_unless_plain(each: str) -> str:
    return each if ord(each) < 128 and each.isalnum() else "\\000" if each == "\0" else "\\" + each


def escape(pattern: str) -> str:
    if not get("escapes_only_special_characters"):
        return pattern[:0].join(map(_escaped_unless_plain, pattern))
    if isinstance(pattern, str):
        return pattern.translate(_ESCAPED)
    return str(pattern, "latin-1").translate(_ESCAPED).encode("latin-1")


class Scanner:
    def __init__(self, lexicon: list, flags: int = 0) -> None:
        if [phrase for phrase, _ in lexicon if not isinstance(phrase, str) or _new_pattern(phrase, flags & -1).groups]:
            unsupported("a re.Scanner whose phrases have groups, or are bytes")
        self.lexicon = lexicon
        # CPython leaves the whole without an alphabet, so that only ASCII counts unless the flags say otherwise.
        alphabet = 0 if flags & FLAGS["UNICODE"] or not get("patterns_choose_one_alphabet") else FLAGS["ASCII"]
        self.scanner = _new_pattern("|".join([f"({phrase})" for phrase, _ in lexicon]), int(flags | alphabet))

    def scan(self, string: str) -> tuple:
        tokens, done = [], 0
        for found in iter(self.scanner.scanner(string).match, None):
            if found.end() == done:
                break
            token = self.lexicon[found.lastindex - 1][1]
            if callable(token):
                self.match = found
                token = token(self, found.group())
            if token is not None:
                tokens.append(token)
            done = found.end()
        return tokens, string[done:]
