"""Where a function or a class was written, and its text."""
import _rules
from _classes import is_standard
from _inspect_kinds import isclass, iscode, isframe, isfunction, ismethod, ismodule, istraceback, unwrap
from _reports import source_line

__name__ = "inspect"


def _code_of(obj: object) -> object:
    for test, name in (ismethod, "__func__"), (isfunction, "__code__"), (istraceback, "tb_frame"), (isframe, "f_code"):
        obj = getattr(obj, name) if test(obj) else obj
    return obj if iscode(obj) else None


def getfile(object: object) -> str:
    if _code_of(object):
        return _code_of(object).co_filename
    if ismodule(object):
        return object.__file__
    for member in vars(object).values() if isclass(object) and not is_standard(object) else ():
        is_own = isfunction(member) and member.__globals__.get("__name__") == object.__module__
        if is_own and source_line(member.__code__.co_filename, 1):
            return member.__code__.co_filename
    _rules.unsupported("inspect.getfile of this kind of object, or of a class with no methods")


def getsourcefile(object: object) -> str:
    filename = getfile(object)
    return filename if source_line(filename, 1) else _rules.unsupported("inspect.getsourcefile of code from no file")


class _Scanner(object):
    """Follows the strings and brackets that carry a statement on to the next line."""

    def __init__(self) -> None:
        self.quote, self.depth, self.is_open = "", 0, False

    def read(self, line: str) -> None:
        at = 0
        while at < len(line) and (self.quote or line[at] != "#"):
            character, width = line[at], 1
            if character == "\\":
                width = 2
            elif self.quote and line.startswith(self.quote, at):
                width, self.quote = len(self.quote), ""
            elif not self.quote and character in "'\"":
                self.quote = character * 3 if line.startswith(character * 3, at) else character
                width = len(self.quote)
            elif not self.quote:
                self.depth += (character in "([{") - (character in ")]}")
            at += width
        self.is_open = bool(self.quote or self.depth) or (at >= len(line) and line.endswith("\\\n"))


def _block(filename: str, first: int) -> list:
    """A definition with its decorators, and with the comments after it that are as deep as its body."""
    lines, kept, scanner, head, body = [], 0, _Scanner(), None, None
    while source_line(filename, first + len(lines)):
        line = source_line(filename, first + len(lines))
        indent, start = len(line) - len(line.lstrip()), line.lstrip()[:1]
        is_statement = not scanner.is_open and start not in ("", "#")
        if is_statement and head is not None and indent <= head:
            break
        if is_statement and start != "@" and head is None:
            head = indent
        elif is_statement and head is not None and body is None:
            body = indent
        lines.append(line)
        is_deep_comment = start == "#" and body is not None and indent >= body
        if is_statement or scanner.is_open or (is_deep_comment and _rules.get("source_keeps_last_comments")):
            kept = len(lines)
        scanner.read(line)
    return lines[:kept]


def getsourcelines(object: object) -> tuple:
    subject = object if _rules.get("source_is_the_wrappers") else unwrap(object)
    code = None if isframe(subject) or istraceback(subject) else _code_of(subject)
    first = vars(subject).get("__firstlineno__") if isinstance(subject, type) else code and code.co_firstlineno
    if not first or (code and code.co_name.startswith("<")) or not source_line(getfile(subject), first):
        _rules.unsupported("the source of anything but a function or, from 3.13, a class of the running file")
    return _block(getfile(subject), first), first


def getsource(object: object) -> str:
    return "".join(getsourcelines(object)[0])
