"""Encoders and decoders that take their input in parts."""
from _rules import unsupported

_MARKED = ("utf-8-sig", "utf-16", "utf-32")
_CUT_SHORT = ("unexpected end of data", "truncated data")
_LONGEST_CHARACTER = 4


class IncrementalEncoder(object):
    __module__ = "codecs"

    def __init__(self, errors: str = "strict") -> None:
        self.errors = errors
        self.buffer = ""

    def encode(self, input: str, final: bool = False) -> bytes:
        raise NotImplementedError

    def reset(self) -> None:
        pass


class IncrementalDecoder(object):
    __module__ = "codecs"

    def __init__(self, errors: str = "strict") -> None:
        self.errors = errors

    def decode(self, input: bytes, final: bool = False) -> str:
        raise NotImplementedError

    def reset(self) -> None:
        pass


def _whole_characters(name: str, data: bytes) -> int:
    """How many bytes come before a character that is cut short."""
    unit = 4 if "32" in name else 2 if "16" in name else 1
    if name == "utf-8" and data[-2:-1] == b"\xed" and data[-1:] >= b"\xa0":
        unsupported("a part of UTF-8 that ends inside a surrogate")
    for start in range(max(len(data) - _LONGEST_CHARACTER + 1, 0), len(data)):
        try:
            start % unit or data[start:].decode(name)
        except UnicodeDecodeError as error:
            if error.start == 0 and error.reason in _CUT_SHORT:
                return start
    return len(data)


def incremental_classes(name: str, encode: object, decode: object) -> tuple:
    if name in _MARKED:
        return None, None

    class Encoder(IncrementalEncoder):
        def encode(self, input: str, final: bool = False) -> bytes:
            return encode(input, self.errors)

    class Decoder(IncrementalDecoder):
        buffer = b""

        def decode(self, input: bytes, final: bool = False) -> str:
            data = self.buffer + input
            used = len(data) if final or not name.startswith("utf") else _whole_characters(name, data)
            try:
                text = decode(data[:used], self.errors)
            except UnicodeDecodeError:
                text = None
            if text is None:
                decode(data, self.errors)  # the error speaks of all the bytes
            self.buffer = data[used:]
            return text

        def reset(self) -> None:
            self.buffer = b""

        def getstate(self) -> tuple:
            return self.buffer, 0

    for cls in (Encoder, Decoder):
        cls.__name__ = cls.__qualname__ = "Incremental" + cls.__name__
        cls.__module__ = "encodings." + name.replace("-", "_")
    return Encoder, Decoder
