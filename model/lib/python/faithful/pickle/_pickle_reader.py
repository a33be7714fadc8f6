"""pickle.loads. Containers are filled as CPython fills them, which decides their sizes."""
import sys
from struct import calcsize, unpack

import _rules
from _classes import overrides
from _pickle_writer import find_global


def _text(payload: bytes) -> str:
    return payload.decode("utf-8", "surrogatepass")


def _long(payload: bytes) -> int:
    return int.from_bytes(payload, "little", signed=True)


_CONSTANTS = {b"N": None, b"\x88": True, b"\x89": False, b")": ()}
_EMPTY = {b"]": lambda: [], b"}": lambda: {}, b"\x8f": set}
_NUMBERS = {b"K": "B", b"M": "<H", b"J": "<i", b"G": ">d"}
# The format of the payload's length, and what makes the value.
_PAYLOADS = {b"\x8c": ("B", _text), b"X": ("<I", _text), b"C": ("B", bytes), b"B": ("<I", bytes),
             b"\x8a": ("B", _long), b"\x8b": ("<I", _long), b"\x96": ("<Q", bytearray)}
_MEMO_PLACES = {b"q": "B", b"h": "B", b"r": "<I", b"j": "<I"}


def _append(target: object, *items: object) -> object:
    if type(target) is list:
        target[len(target):] = items
    else:
        target.extend(list(items))
    return target


def _store(target: object, *flat: object) -> object:
    for index in range(0, len(flat), 2):
        target[flat[index]] = flat[index + 1]
    return target


def _add(target: set, *items: object) -> set:
    target.update(items)
    return target


def _build(instance: object, state: object) -> object:
    if overrides(type(instance), "__setstate__"):
        instance.__setstate__(state)
        return instance
    attributes, slots = state if isinstance(state, tuple) else (state, {})
    for name in attributes or ():
        instance.__dict__[sys.intern(name)] = attributes[name]
    for name in slots:
        setattr(instance, name, slots[name])
    return instance


def _together(*items: object) -> tuple:
    return items


# Whether the operands include all since the mark, how many others there are, and what gives the result.
_OPERATIONS = {
    b"\x85": (False, 1, _together), b"\x86": (False, 2, _together), b"\x87": (False, 3, _together),
    b"t": (True, 0, _together), b"\x91": (True, 0, lambda *items: frozenset(items)),
    b"a": (False, 2, _append), b"e": (True, 1, _append),
    b"s": (False, 3, _store), b"u": (True, 1, _store), b"\x90": (True, 1, _add),
    b"\x93": (False, 2, find_global), b"b": (False, 2, _build),
    b"R": (False, 2, lambda function, arguments: function(*arguments)),
    b"\x81": (False, 2, lambda cls, arguments: cls.__new__(cls, *arguments)),
}


class _Reader(object):
    def __init__(self, data: bytes) -> None:
        self.data, self.position = data, 0
        self.stack, self.marks, self.memo = [], [], {}

    def take(self, count: int) -> bytes:
        self.position += count
        if self.position > len(self.data):
            _rules.unsupported("a pickle that is cut short")
        return self.data[self.position - count:self.position]

    def number(self, format: str) -> int:
        return unpack(format, self.take(calcsize(format)))[0]

    def line(self) -> str:
        return self.take(self.data.index(b"\n", self.position) + 1 - self.position)[:-1].decode()

    def value(self, opcode: bytes) -> object:
        if opcode in _NUMBERS:
            return self.number(_NUMBERS[opcode])
        if opcode in _PAYLOADS:
            format, make = _PAYLOADS[opcode]
            return make(self.take(self.number(format)))
        if opcode in _OPERATIONS:
            marked, count, operate = _OPERATIONS[opcode]
            first = (self.marks.pop() if marked else len(self.stack)) - count
            operands, self.stack[first:] = self.stack[first:], []
            return operate(*operands)
        if opcode in _MEMO_PLACES:
            return self.memo[self.number(_MEMO_PLACES[opcode])]
        if opcode in _EMPTY:
            return _EMPTY[opcode]()
        if opcode == b"c":
            return find_global(self.line(), self.line())
        return _CONSTANTS[opcode] if opcode in _CONSTANTS else _rules.unsupported("the pickle opcode %r" % opcode)

    def step(self, opcode: bytes) -> None:
        if opcode in (b"\x94", b"q", b"r"):
            self.memo[len(self.memo) if opcode == b"\x94" else self.number(_MEMO_PLACES[opcode])] = self.stack[-1]
        elif opcode == b"(":
            self.marks.append(len(self.stack))
        elif opcode == b"\x95":
            self.take(8)
        else:
            self.stack.append(self.value(opcode))


def read(data: bytes) -> object:
    reader = _Reader(data)
    if reader.take(2) not in (b"\x80\x03", b"\x80\x04", b"\x80\x05") or _rules.get("str_is_bytes"):
        _rules.unsupported("a pickle of a protocol before 3")
    for opcode in iter(lambda: reader.take(1), b"."):
        reader.step(opcode)
    return reader.stack[-1]
