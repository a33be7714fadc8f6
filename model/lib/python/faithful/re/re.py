"""Regular expressions: the everyday syntax and functions."""
import _rules
import _regex_syntax
from _regex_machine import run

_OLD = _rules.get("str_is_bytes")
_compiled = {}


class _Flag(int):
    def __or__(self, other: int) -> int:
        return _Flag(int(self) | int(other))


def _flag(name: str) -> int:
    return (int if _OLD else _Flag)(getattr(_regex_syntax, name))


I, M, S, U, X, A = map(_flag, "IGNORECASE MULTILINE DOTALL UNICODE VERBOSE ASCII".split())  # noqa: E741
IGNORECASE, MULTILINE, DOTALL, UNICODE, VERBOSE, ASCII = I, M, S, U, X, A


class error(Exception):
    """Never raised, since a bad pattern is refused."""


def _is_binary(text: object) -> bool:
    return not _OLD and isinstance(text, bytes)


class Match(object):
    def __init__(self, pattern: object, string: str, marks: tuple) -> None:
        self.re, self.string, self._marks = pattern, string, marks

    def span(self, group: object = 0) -> tuple:
        number = self.re.groupindex.get(group, group)
        if not isinstance(number, int) or not 0 <= number <= self.re.groups:
            raise IndexError("no such group")
        return self._marks[2 * number], self._marks[2 * number + 1]

    def start(self, group: object = 0) -> int:
        return self.span(group)[0]

    def end(self, group: object = 0) -> int:
        return self.span(group)[1]

    def _text(self, group: object, default: object = None) -> str:
        start, end = self.span(group)
        return default if end < 0 else self.string[start:end]

    def __getitem__(self, group: object) -> str:
        if _OLD:
            _rules.unsupported("subscripting a match")
        return self._text(group)

    def group(self, first: object = 0, *others: object) -> object:
        return tuple([self._text(each) for each in (first,) + others]) if others else self._text(first)

    def groups(self, default: object = None) -> tuple:
        return tuple([self._text(number, default) for number in range(1, self.re.groups + 1)])

    def groupdict(self, default: object = None) -> dict:
        return dict([(name, self._text(name, default)) for name in self.re.groupindex])

    def expand(self, template: str) -> str:
        if _is_binary(template):
            _rules.unsupported("escapes in a bytes template")
        pieces = []
        while "\\" in template:
            before, _, rest = template.partition("\\")
            piece, template = self._escape(rest)
            pieces += [before, piece]
        return self.string[:0].join(pieces + [template])

    def _escape(self, text: str) -> tuple:
        """What the escape at the start of `text` stands for, and the text after it."""
        if text[:1] == "\\" or text[:1] in _regex_syntax.CONTROLS:
            return chr(_regex_syntax.CONTROLS.get(text[0], ord("\\"))), text[1:]
        name, closing, rest = text[2:].partition(">") if text.startswith("g<") else (text[:1], "", text[1:])
        group = int(name) if name.isdigit() else self.re.groupindex.get(name) if closing else None
        is_longer_number = not closing and (name == "0" or rest[:1].isdigit())
        if group is None or group > self.re.groups or is_longer_number or (_OLD and self.end(group) < 0):
            _rules.unsupported("this escape in a replacement")
        return self._text(group, ""), rest

    def __repr__(self) -> str:
        if _OLD:
            return _rules.unsupported("this repr")
        return "<re.Match object; span=%r, match=%.50r>" % (self.span(), self.group())


class Pattern(object):
    def __init__(self, pattern: str, flags: int) -> None:
        if not isinstance(pattern, (bytes, type(b"".decode()))):
            raise TypeError("first argument must be string or compiled pattern")
        if flags & ~(I | M | S | U | X | A):
            _rules.unsupported("these flags of a regular expression")
        only_ascii = _is_binary(pattern) or flags & A or (_OLD and not flags & U)
        parser = _regex_syntax.Parser(pattern.decode("latin-1") if _is_binary(pattern) else pattern, flags, only_ascii)
        self.pattern, self.groups, self.groupindex = pattern, parser.groups, parser.names
        self._program, self._flags = parser.program, flags

    def __repr__(self) -> str:
        return _rules.unsupported("this repr") if _OLD or self._flags else "re.compile(%.200r)" % (self.pattern,)

    def _codes(self, string: str, endpos: int) -> list:
        if not isinstance(string, (bytes, type(b"".decode()))) or _is_binary(string) != _is_binary(self.pattern):
            _rules.unsupported("matching this pattern against a " + type(string).__name__)
        part = string if endpos is None else string[:max(endpos, 0)]
        return list(part if _is_binary(string) else map(ord, part))

    def _match_at(self, string: str, codes: list, start: int, least_end: int) -> Match:
        found = start <= len(codes) and run(self._program, codes, start, (-1, -1) * (self.groups + 1), least_end)
        return Match(self, string, (start, found[0]) + found[1][2:]) if found else None

    def match(self, string: str, pos: int = 0, endpos: int = None) -> Match:
        return self._match_at(string, self._codes(string, endpos), min(max(pos, 0), len(string)), 0)

    def fullmatch(self, string: str, pos: int = 0, endpos: int = None) -> Match:
        codes = self._codes(string, endpos)
        return self._match_at(string, codes, min(max(pos, 0), len(string)), len(codes))

    def _matches(self, string: str, pos: int = 0, endpos: int = None) -> object:
        codes, start, least_end = self._codes(string, endpos), min(max(pos, 0), len(string)), 0
        while start <= len(codes):
            found = self._match_at(string, codes, start, least_end)
            if found:
                least_end = found.end() + (found.end() == start)
                start = least_end if _OLD else found.end()
                yield found
            else:
                start += 1

    def finditer(self, string: str, pos: int = 0, endpos: int = None) -> object:
        matches = self._matches(string, pos, endpos)
        return iter(lambda: next(matches, None), None)

    def search(self, string: str, pos: int = 0, endpos: int = None) -> Match:
        return next(self._matches(string, pos, endpos), None)

    def findall(self, string: str, pos: int = 0, endpos: int = None) -> list:
        return [found.groups(string[:0]) if self.groups > 1 else found._text(self.groups, string[:0])
                for found in self._matches(string, pos, endpos)]

    def _cuts(self, string: str, most: int) -> object:
        """Each match with the text before it, and then None with what is left."""
        done = 0
        for count, found in enumerate(self._matches(string)):
            if most and count >= most:
                break
            if _OLD and found.start() == found.end():
                _rules.unsupported("splitting or replacing at an empty match")
            yield string[done:found.start()], found
            done = found.end()
        yield string[done:], None

    def split(self, string: str, maxsplit: int = 0) -> list:
        return [piece for before, found in self._cuts(string, maxsplit)
                for piece in (before,) + (found.groups() if found else ())]

    def subn(self, repl: object, string: str, count: int = 0) -> tuple:
        is_literal = not callable(repl) and (b"\\" if _is_binary(repl) else "\\") not in repl
        pieces, made = [], 0
        for before, found in self._cuts(string, count):
            pieces.append(before)
            if found:
                pieces.append(repl if is_literal else repl(found) if callable(repl) else found.expand(repl))
                made += 1
        return string[:0].join([piece for piece in pieces if piece]), made

    def sub(self, repl: object, string: str, count: int = 0) -> str:
        return self.subn(repl, string, count)[0]


def compile(pattern: str, flags: int = 0) -> Pattern:
    if isinstance(pattern, Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    key = type(pattern), pattern, int(flags)
    if key not in _compiled:
        _compiled[key] = Pattern(pattern, int(flags))
    return _compiled[key]


def purge() -> None:
    _compiled.clear()


def match(pattern: str, string: str, flags: int = 0) -> Match:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: str, string: str, flags: int = 0) -> Match:
    return compile(pattern, flags).fullmatch(string)


def search(pattern: str, string: str, flags: int = 0) -> Match:
    return compile(pattern, flags).search(string)


def findall(pattern: str, string: str, flags: int = 0) -> list:
    return compile(pattern, flags).findall(string)


def finditer(pattern: str, string: str, flags: int = 0) -> object:
    return compile(pattern, flags).finditer(string)


def split(pattern: str, string: str, maxsplit: int = 0, flags: int = 0) -> list:
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: str, repl: object, string: str, count: int = 0, flags: int = 0) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(pattern: str, repl: object, string: str, count: int = 0, flags: int = 0) -> tuple:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: str) -> str:
    if _is_binary(pattern):
        _rules.unsupported("re.escape of bytes")
    special = (lambda each: not each.isalnum()) if _OLD else "()[]{}?*+-|^$\\.&~# \t\n\r\v\f".__contains__
    return "".join(["\\" + each if special(each) else each for each in pattern])
