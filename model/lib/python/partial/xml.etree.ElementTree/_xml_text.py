"""From a document's pieces to its characters: decoding, line ends and references."""
# CPython has this in C
import re
from _rules import unsupported

_FORBIDDEN = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_PRINTABLE = b"\t\n\r" + bytes(range(32, 128))
_NUMBER = re.compile("#(?:([0-9]{1,8})|x([0-9a-fA-F]{1,8}))")
_ENTITIES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"', "apos": "'"}


def malformed() -> None:
    unsupported("this XML, which is malformed or has a DTD, unusual names or another encoding than UTF-8")


class Decoder:
    def __init__(self) -> None:
        self.unfinished = b""  # the start of a character
        self.after_return = self.saw_bytes = self.is_ascii = False

    def decode(self, data: object) -> str:
        if isinstance(data, str):
            text = data
        else:
            self.saw_bytes = True
            text = self._from_bytes(self.unfinished + memoryview(data).tobytes())
        if (text.encode().translate(None, _PRINTABLE) if text.isascii() else self.is_ascii or _FORBIDDEN.search(text)):
            malformed()
        if text:
            follows_return, self.after_return = self.after_return, text[-1] == "\r"
            if follows_return and text[0] == "\n":
                text = text[1:]
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

    def _from_bytes(self, data: bytes) -> str:
        for cut in range(len(data), max(len(data) - 4, -1), -1):
            try:
                text, self.unfinished = data[:cut].decode(), data[cut:]
                return text
            except UnicodeDecodeError as error:
                if error.reason != "unexpected end of data":
                    break
        malformed()

    def declare(self, encoding: str, text: str) -> None:
        if self.saw_bytes and encoding.lower() != "utf-8":
            self.is_ascii = True
            if encoding.lower() not in ("us-ascii", "iso-8859-1") or not text.isascii():
                malformed()


def _referent(name: str) -> str:
    if name in _ENTITIES:
        return _ENTITIES[name]
    number = _NUMBER.fullmatch(name) or malformed()
    code = int(number[1]) if number[1] else int(number[2], 16)
    if code > 0x10FFFF or _FORBIDDEN.match(chr(code)):
        malformed()
    return chr(code)


def expand(text: str) -> str:
    pieces = text.split("&")
    for index in range(1, len(pieces)):
        name, semicolon, rest = pieces[index].partition(";")
        pieces[index] = _referent(name) + rest if semicolon else malformed()
    return "".join(pieces)
