"""UUIDs, which hold one 128-bit int."""
from random import Random

import _rules
from _options import refuse_options

_integer, _generator = int, None


class UUID(object):
    if _rules.get("uuid_has_slots"):
        __slots__ = ("int", "is_safe", "__weakref__")

    def __init__(self, hex: str = None, bytes: bytes = None, int: int = None, version: int = None) -> None:
        refuse_options("uuid.UUID", [hex, bytes, int].count(None) != 2 or _rules.get("str_is_bytes"))
        if hex is not None:
            digits = hex.replace("urn:", "").replace("uuid:", "").strip("{}").replace("-", "")
            if len(digits) != 32:
                raise ValueError("badly formed hexadecimal UUID string")
            int = _integer(digits, 16)
        elif bytes is not None:
            int = _integer.from_bytes(bytes, "big") if len(bytes) == 16 else -1
        refuse_options("uuid.UUID", not 0 <= int < 1 << 128)
        if version is not None:
            int = int & ~(0xC << 60 | 0xF << 76) | 0x8 << 60 | version << 76
        self.int, self.is_safe = int, _rules.placeholder("UUID.is_safe")

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError("'UUID' object has no attribute '%s'" % name)
        _rules.unsupported("UUID." + name)

    @property
    def hex(self) -> str:
        return "%032x" % self.int

    @property
    def bytes(self) -> object:
        return self.int.to_bytes(16, "big")

    def __int__(self) -> object:
        return self.int

    def __hash__(self) -> object:
        return hash(self.int)

    def __eq__(self, other: object) -> bool:
        return self.int == other.int if isinstance(other, UUID) else NotImplemented

    def __lt__(self, other: object) -> bool:
        return self.int < other.int if isinstance(other, UUID) else NotImplemented

    def __str__(self) -> str:
        digits = self.hex
        return "-".join([digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]])

    def __repr__(self) -> str:
        return "%s(%r)" % (type(self).__name__, str(self))


def uuid4() -> UUID:
    global _generator
    _rules.caveat("unseeded_random", "A random UUID is different in every real run.")
    _generator = _generator or Random(0)
    return UUID(int=_generator.getrandbits(128), version=4)
