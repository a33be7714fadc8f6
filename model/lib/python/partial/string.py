"""Character sets and templates."""
from _rules import unsupported

whitespace = " \t\n\r\v\f"
ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = digits + "abcdefABCDEF"
octdigits = "01234567"
punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
printable = digits + ascii_letters + punctuation + whitespace

if str is bytes:
    whitespace = "".join(sorted(whitespace))
    lowercase = "".join(list(ascii_lowercase))
    uppercase = "".join(list(ascii_uppercase))
    letters = lowercase + uppercase


def capwords(s: str, sep: str = None) -> str:
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


def maketrans(fromstr: str, tostr: str) -> str:
    if len(fromstr) != len(tostr):
        raise ValueError("maketrans arguments must have same length")
    changes = dict(zip(fromstr, tostr))
    return "".join([changes.get(chr(code), chr(code)) for code in range(256)])


def join(words: object, sep: str = " ") -> str:
    return sep.join(words)


def _read_placeholder(text: str) -> tuple:
    """The name at the start of what follows a delimiter, and the length of its spelling. None if it is malformed."""
    braced = text.startswith("{")
    body = text[braced:]
    name = body[:len(body) - len(body.lstrip(ascii_letters + digits + "_"))]
    if not name or name[0] in digits or (braced and not body.startswith("}", len(name))):
        return None, 0
    return name, len(name) + 2 * braced


def _invalid_placeholder(before: str) -> ValueError:
    lines = before.splitlines(True)
    return ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")


def _substitute(template: object, mapping: dict, keywords: dict, safe: bool) -> str:
    for option in ("pattern", "idpattern", "braceidpattern", "flags"):
        if hasattr(template, option):
            unsupported(f"string.Template's {option}")
    delimiter, rest, pieces = template.delimiter, template.template, []
    while delimiter in rest:
        literal, _, rest = rest.partition(delimiter)
        name, used = _read_placeholder(rest)
        replacement = delimiter + rest[:used]
        if rest.startswith(delimiter):
            used = len(delimiter)
        elif name is not None:
            try:
                replacement = "%s" % (keywords[name] if name in keywords else mapping[name],)
            except KeyError:
                if not safe:
                    raise
        elif not safe:
            raise _invalid_placeholder(template.template[:len(template.template) - len(rest)])
        pieces += [literal, replacement]
        rest = rest[used:]
    return "".join(pieces + [rest])


class Template(object):
    delimiter = "$"

    def __init__(self, template: str) -> None:
        self.template = template

    def substitute(self, mapping: dict = None, /, **keywords: object) -> str:
        return _substitute(self, keywords if mapping is None else mapping, keywords, False)

    def safe_substitute(self, mapping: dict = None, /, **keywords: object) -> str:
        return _substitute(self, keywords if mapping is None else mapping, keywords, True)
