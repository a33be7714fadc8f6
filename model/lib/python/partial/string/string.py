"""Character sets, and functions of strings."""
from _string_formatter import Formatter  # noqa: F401
from _string_template import Template  # noqa: F401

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
