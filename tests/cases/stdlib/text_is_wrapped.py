import pprint
import reprlib
import string
import textwrap
from collections import ChainMap, UserList
from dataclasses import dataclass
from types import MappingProxyType

text = "A well-known line--of words. Did you say supercali-fragilistic?\tYes."
print(textwrap.wrap(text, 12))
print(textwrap.wrap(text, 12, break_long_words=False, break_on_hyphens=False, fix_sentence_endings=True))
print(textwrap.TextWrapper(20, "* ", "  ", max_lines=2).fill(text), textwrap.shorten(text, 20))


@dataclass
class Point:
    first: list
    second: object


pprint.pprint([Point([1000, 2000], bytearray(b"some more bytes")), ChainMap({"key": UserList("abcdef")}, {}),
               MappingProxyType({"b": "some words", "a": 2})], width=24)
print(pprint.isreadable([object]), pprint.isrecursive([[]]))


class Short(reprlib.Repr):
    def repr_Point(self, point, level):
        return "Point " + self.repr1(point.first, level - 1)


class Percent(string.Template):
    delimiter, idpattern = "%", "[a-z.]+"


print(Short().repr({"key": Point(list(range(10)), None), "text": text}))
print(Percent("%a.b %% %{c} $d").safe_substitute({"a.b": 1}), list(string.Formatter().parse("a{{{0!r:>{1}}")))
print(string.Formatter().format("{0[1]:{width}}|{name.real!s}", "ab", width=3, name=2))
