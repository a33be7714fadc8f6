"""pickle.dumps."""
from itertools import islice
from struct import pack
from types import BuiltinFunctionType, FunctionType

import _rules
from _classes import keep_utf8
from _reduction import Renewal, reduce

__name__ = "_pickle"
_BATCH = 1000
_FULL_FRAME, _SHORTEST_FRAME = 64 * 1024, 4


class PickleError(Exception):
    pass


class PicklingError(PickleError):
    pass


def find_global(module: str, name: str) -> object:
    found = __import__(module, fromlist=["_"])
    for part in name.split("."):
        found = getattr(found, part, None)
    return found


def _counted(short: bytes, long: bytes, count: int) -> bytes:
    return short + pack("B", count) if short and count < 256 else long + pack("<I", count)


def _integer(value: int) -> bytes:
    if 0 <= value < 1 << 16:
        return b"K" + pack("B", value) if value < 256 else b"M" + pack("<H", value)
    if -1 << 31 <= value < 1 << 31:
        return b"J" + pack("<i", value)
    length = (value + (value < 0)).bit_length() // 8 + 1
    return _counted(b"\x8a", b"\x8b", length) + value.to_bytes(length, "little", signed=True)


_ATOMS = {
    type(None): lambda value: b"N",
    bool: lambda value: b"\x88" if value else b"\x89",
    int: _integer,
    float: lambda value: b"G" + pack(">d", value),
}


class Writer(object):
    def __init__(self, protocol: int) -> None:
        self.protocol, self.memo = protocol, {}
        self.output, self.frame = bytearray([0x80, protocol]), bytearray()

    def pickled(self, value: object) -> bytes:
        self.save(value)
        self.frame += b"."
        self.end_frame()
        return bytes(self.output)

    def end_frame(self) -> None:
        if self.protocol >= 4 and len(self.frame) >= _SHORTEST_FRAME:
            self.output += b"\x95" + pack("<Q", len(self.frame))
        self.output += self.frame
        self.frame.clear()

    def remember(self, value: object) -> None:
        if id(value) in self.memo:
            _rules.unsupported("pickling a cycle through a tuple or an object's arguments")
        self.frame += b"\x94" if self.protocol >= 4 else _counted(b"q", b"r", len(self.memo))
        self.memo[id(value)] = len(self.memo), value

    def save(self, value: object) -> None:
        kind = type(value)
        if kind in _ATOMS:
            self.frame += _ATOMS[kind](value)
        elif id(value) in self.memo:
            self.frame += _counted(b"h", b"j", self.memo[id(value)][0])
        elif kind in _SAVERS and self.protocol >= _SAVERS[kind][0]:
            _SAVERS[kind][1](self, value)
        elif isinstance(value, (type, FunctionType, BuiltinFunctionType)):
            self.save_global(value)
        else:
            self.save_reduced(value, *reduce(value))
        if len(self.frame) >= _FULL_FRAME:
            self.end_frame()

    def save_payload(self, value: object, header: bytes, payload: bytes) -> None:
        if len(payload) >= _FULL_FRAME:
            self.end_frame()
            self.output += header + payload
        else:
            self.frame += header + payload
        self.remember(value)

    def save_str(self, value: str) -> None:
        payload = keep_utf8(value)
        self.save_payload(value, _counted(b"\x8c" if self.protocol >= 4 else None, b"X", len(payload)), payload)

    def save_bytes(self, value: bytes) -> None:
        self.save_payload(value, _counted(b"C", b"B", len(value)), value)

    def save_bytearray(self, value: bytearray) -> None:
        self.save_payload(value, b"\x96" + pack("<Q", len(value)), value)

    def save_group(self, items: object, before: bytes, after: bytes) -> None:
        self.frame += before
        for item in items:
            self.save(item)
        self.frame += after

    def save_tuple(self, value: tuple) -> None:
        if len(value) > 3:
            self.save_group(value, b"(", b"t")
        else:
            self.save_group(value, b"", (b")", b"\x85", b"\x86", b"\x87")[len(value)])
        if value:
            self.remember(value)

    def save_frozenset(self, value: frozenset) -> None:
        self.save_group(value, b"(", b"\x91")
        self.remember(value)

    def save_batches(self, items: object, one: bytes, many: bytes, in_pairs: bool = False, pads: bool = False) -> None:
        """`one` adds a lone item, if that is allowed. With `pads`, a full last batch is followed by an empty one."""
        items = iter(items)
        batch = list(islice(items, _BATCH))
        while batch:
            flat = [part for pair in batch for part in pair] if in_pairs else batch
            self.save_group(flat, *(b"", one) if one and len(batch) == 1 else (b"(", many))
            was_full, batch = len(batch) == _BATCH, list(islice(items, _BATCH))
            if pads and was_full and not batch and _rules.get("pickle_pads_full_batches"):
                self.frame += b"(" + many

    def start(self, opcode: bytes, value: object) -> None:
        self.frame += opcode
        self.remember(value)

    def save_list(self, value: list) -> None:
        self.start(b"]", value)
        self.save_batches(value, b"a" * (len(value) == 1), b"e")

    def save_dict(self, value: dict) -> None:
        self.start(b"}", value)
        self.save_batches(value.items(), b"s" * (len(value) == 1), b"u", in_pairs=True, pads=True)

    def save_set(self, value: set) -> None:
        self.start(b"\x8f", value)
        self.save_batches(value, None, b"\x90", pads=True)

    def save_global(self, value: object) -> None:
        module, name = value.__module__, value.__qualname__
        if not module or "<" in name or ("." in name and self.protocol < 4) or find_global(module, name) is not value:
            _rules.unsupported("pickling %s, which cannot be found by its name" % name)
        if self.protocol >= 4:
            self.save_group((module, name), b"", b"\x93")
        else:
            self.frame += ("c%s\n%s\n" % (module, name)).encode()
        self.remember(value)

    def save_reduced(self, value: object, function: object, arguments: tuple, state: object = None,
                     items: object = None, pairs: object = None) -> None:
        if not isinstance(function, Renewal):
            self.save_group((function, arguments), b"", b"R")
        elif function.keywords:
            _rules.unsupported("pickling with __getnewargs_ex__")
        else:
            self.save_group((function.cls, arguments), b"", b"\x81")
        self.remember(value)
        self.save_batches(items or (), b"a", b"e")
        self.save_batches(pairs or (), b"s", b"u", in_pairs=True)
        if state is not None:
            self.save_group((state,), b"", b"b")


# The first protocol that has opcodes for each type, and what writes them.
_SAVERS = {
    str: (3, Writer.save_str),
    bytes: (3, Writer.save_bytes),
    tuple: (3, Writer.save_tuple),
    list: (3, Writer.save_list),
    dict: (3, Writer.save_dict),
    set: (4, Writer.save_set),
    frozenset: (4, Writer.save_frozenset),
    bytearray: (5, Writer.save_bytearray),
}
