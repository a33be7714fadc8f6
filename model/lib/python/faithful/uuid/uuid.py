"""UUIDs, which hold one 128-bit int."""
import _rules
from _random import Random as _Generator
from _uuid_forms import FIELDS, fill, read, swap_fields, to_bytes

_integer, _bytes = int, bytes
_LAST_VERSION = _rules.get("last_uuid_version")
_HAS_SAFETY = _rules.get("uuid_has_safety")
_UNVERSIONED = ~(0xF << 76 | 0xC << 60)
_TICKS_BEFORE_1970 = 0x1B21DD213814000
_generator, _ticks = _Generator(0), 0

RESERVED_NCS, RFC_4122 = "reserved for NCS compatibility", "specified in RFC 4122"
RESERVED_MICROSOFT, RESERVED_FUTURE = "reserved for Microsoft compatibility", "reserved for future definition"


if _HAS_SAFETY:
    import enum

    class SafeUUID(enum.Enum):
        safe = 0
        unsafe = -1
        unknown = None

_UNKNOWN = SafeUUID.unknown if _HAS_SAFETY else None


def _part(lowest: int, width: int) -> property:
    return property(lambda self: self.int >> lowest & (1 << width) - 1 if lowest < 96 else self.int >> lowest)


class UUID(object):
    if _rules.get("uuid_has_slots"):
        __slots__ = ("int", "is_safe", "__weakref__")

    def __init__(self, hex: str = None, bytes: bytes = None, bytes_le: bytes = None, fields: tuple = None,
                 int: int = None, version: int = None, *, is_safe: object = _UNKNOWN) -> None:
        if [hex, bytes, bytes_le, fields, int].count(None) != 4:
            raise TypeError(_rules.get("uuid_arguments_error"))
        if int is None:
            int = read(hex, bytes, bytes_le, fields)
        if not 0 <= int < 1 << 128:
            raise ValueError("int is out of range (need a 128-bit value)")
        if version is not None:
            if not 1 <= version <= _LAST_VERSION:
                raise ValueError("illegal version number")
            int = int & _UNVERSIONED | (version << 76 | 1 << 63)
        fill(self, int, is_safe)

    def __setattr__(self, name: str, value: object) -> None:
        raise TypeError("UUID objects are immutable")

    if _HAS_SAFETY:
        def __getstate__(self) -> dict:
            if self.is_safe is _UNKNOWN:
                return {"int": self.int}
            return {"int": self.int, "is_safe": self.is_safe.value}

        def __setstate__(self, state: dict) -> None:
            fill(self, state["int"], SafeUUID(state["is_safe"]) if "is_safe" in state else _UNKNOWN)

    time_low, time_mid, time_hi_version, clock_seq_hi_variant, clock_seq_low, node = [_part(*each) for each in FIELDS]
    clock_seq = _part(48, 14)

    @property
    def fields(self) -> tuple:
        return (self.int >> 96, *[self.int >> lowest & (1 << width) - 1 for lowest, width in FIELDS[1:]])

    @property
    def time(self) -> object:
        if self.version == 7 <= _LAST_VERSION:
            return self.int >> 80
        if self.version == 6 <= _LAST_VERSION:
            return self.int >> 80 << 12 | self.time_hi_version & 0xFFF
        return (self.time_hi_version & 0xFFF) << 48 | self.time_mid << 32 | self.time_low

    @property
    def variant(self) -> str:
        return ((RESERVED_NCS,) * 4 + (RFC_4122, RFC_4122, RESERVED_MICROSOFT, RESERVED_FUTURE))[self.int >> 61 & 7]

    @property
    def version(self) -> object:
        return _integer(self.int >> 76 & 0xF) if self.int >> 62 & 3 == 2 else None

    @property
    def hex(self) -> str:
        return "%032x" % self.int

    @property
    def urn(self) -> str:
        return "urn:uuid:%s" % self

    @property
    def bytes(self) -> object:
        return to_bytes(self.int)

    @property
    def bytes_le(self) -> object:
        return swap_fields(self.bytes)

    def __int__(self) -> object:
        return self.int

    def __hash__(self) -> object:
        return hash(self.int)

    def __eq__(self, other: object) -> bool:
        return self.int == other.int if isinstance(other, UUID) else NotImplemented

    def __ne__(self, other: object) -> bool:
        return self.int != other.int if isinstance(other, UUID) else NotImplemented

    def __lt__(self, other: object) -> bool:
        return self.int < other.int if isinstance(other, UUID) else NotImplemented

    def __le__(self, other: object) -> bool:
        return self.int <= other.int if isinstance(other, UUID) else NotImplemented

    def __gt__(self, other: object) -> bool:
        return self.int > other.int if isinstance(other, UUID) else NotImplemented

    def __ge__(self, other: object) -> bool:
        return self.int >= other.int if isinstance(other, UUID) else NotImplemented

    def __str__(self) -> str:
        digits = "%032x" % self.int
        return "-".join([digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]])

    def __repr__(self) -> str:
        return "%s(%r)" % (type(self).__name__, str(self))


def _stamped(number: int, version: int) -> UUID:
    made = object.__new__(UUID)
    fill(made, number & _UNVERSIONED | (version << 76 | 1 << 63), _UNKNOWN)
    return made


def _random_bits(count: int) -> int:
    _rules.caveat("unseeded_random", "A random UUID is different in every real run.")
    return _generator.getrandbits(count)


def _next_tick() -> int:
    """Tenths of a microsecond since 1970, and never the same twice."""
    global _ticks
    from time import time
    _ticks = max(_ticks + 1, _integer(time() * 1e7))
    return _ticks


def _tail(node: int, clock_seq: int) -> int:
    return ((_random_bits(14) if clock_seq is None else clock_seq & 0x3FFF) << 48
            | (getnode() if node is None else node & (1 << 48) - 1))


def _named(algorithm: str, namespace: UUID, name: str, version: int) -> UUID:
    import hashlib
    if _bytes is not str and not (isinstance(name, _bytes) and _rules.get("uuid_names_may_be_bytes")):
        name = _bytes(name, "utf-8")
    return _stamped(_integer(getattr(hashlib, algorithm)(namespace.bytes + name).hexdigest()[:32], 16), version)


def getnode() -> int:
    _rules.caveat("unseeded_random", "The node of a UUID is the real machine's hardware address, or else random.")
    return 0x0123456789AB


def uuid1(node: int = None, clock_seq: int = None) -> UUID:
    ticks = _next_tick() + _TICKS_BEFORE_1970
    return _stamped((ticks & 0xFFFFFFFF) << 96 | (ticks >> 32 & 0xFFFF) << 80 | ticks >> 48 << 64
                    | _tail(node, clock_seq), 1)


def uuid3(namespace: UUID, name: str) -> UUID:
    return _named("md5", namespace, name, 3)


def uuid4() -> UUID:
    return _stamped(_random_bits(128), 4)


def uuid5(namespace: UUID, name: str) -> UUID:
    return _named("sha1", namespace, name, 5)


def uuid6(node: int = None, clock_seq: int = None) -> UUID:
    ticks = _next_tick() + _TICKS_BEFORE_1970
    return _stamped(ticks >> 12 << 80 | (ticks & 0xFFF) << 64 | _tail(node, clock_seq), 6)


def uuid7() -> UUID:
    milliseconds, rest = divmod(_next_tick(), 10000)
    return _stamped(milliseconds << 80 | rest >> 2 << 64 | (rest & 3) << 60 | _random_bits(60), 7)


def uuid8(a: int = None, b: int = None, c: int = None) -> UUID:
    a, b, c = [_random_bits(width) if part is None else part & (1 << width) - 1
               for part, width in ((a, 48), (b, 12), (c, 62))]
    return _stamped(a << 80 | b << 64 | c, 8)


NAMESPACE_DNS, NAMESPACE_URL, NAMESPACE_OID, NAMESPACE_X500 = [
    UUID("6ba7b81%d-9dad-11d1-80b4-00c04fd430c8" % number) for number in (0, 1, 2, 4)]
NIL, MAX = UUID(int=0), UUID(int=(1 << 128) - 1)
