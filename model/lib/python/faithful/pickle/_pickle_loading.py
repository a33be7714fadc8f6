# CPython has this in C.
"""The values of the opcodes that the engine in C leaves to Python: text, long ints, and names."""
import _rules
from _pickle_names import UnpicklingError, find_class


def _unescape(line: bytes) -> str:
    first, *rest = line.decode("latin-1").split("\\")
    widths = [{"u": 5, "U": 9}.get(part[:1]) or _rules.unsupported("this escape in a pickle") for part in rest]
    return first + "".join([chr(int(part[1:width], 16)) + part[width:] for part, width in zip(rest, widths)])


def _integer(line: bytes) -> int:
    if not line.lstrip(b"-").isdigit():
        _rules.unsupported("this number in a pickle")
    return line == b"01" if line in (b"00", b"01") else int(line)


def _signed(payload: bytes) -> int:
    return int.from_bytes(payload, "little", signed=True)


def _new_with_keywords(operands: tuple) -> object:
    cls, arguments, keywords = operands
    return cls.__new__(cls, *arguments, **keywords)


_PLAIN = {"I": _integer, "L": lambda line: int(line.rstrip(b"L")), "F": float, "V": _unescape, "\x8a": _signed,
          "\x8b": _signed, "\x92": _new_with_keywords}


class Helper(object):
    __slots__ = ("fix_imports", "encoding", "errors", "protocol", "unpickler")

    def __init__(self, fix_imports: bool, encoding: str, errors: str) -> None:
        self.fix_imports, self.encoding, self.errors = fix_imports, encoding, errors
        self.protocol, self.unpickler = 0, None

    def interpret(self, number: int, operand: object, protocol: int) -> object:
        code, self.protocol = chr(number), protocol
        if code in _PLAIN:
            return _PLAIN[code](operand)
        if code in "c\x93":
            return self.find(*[line.decode() for line in operand] if code == "c" else operand)
        if code in "PQ":
            return self.resolve(operand.decode("ascii") if code == "P" else operand[0])
        if code in "STU":
            return self.old_string(self.unquote(operand) if code == "S" else operand)
        if code in "io\x82\x83\x84\x97\x98":
            _rules.unsupported("the pickle opcode %r" % code)
        raise UnpicklingError("invalid load key, '%s'." % (
            code if " " <= code <= "~" and code not in "'\\" else "\\x%02x" % number))

    def find(self, module: str, name: str) -> object:
        if type(module) is not str or type(name) is not str:
            raise UnpicklingError("STACK_GLOBAL requires str")
        if self.unpickler is None:
            return find_class(module, name, self.protocol, self.fix_imports)
        return self.unpickler.find_class(module, name)

    def resolve(self, key: object) -> object:
        if not hasattr(self.unpickler, "persistent_load"):
            raise UnpicklingError("A load persistent id instruction was encountered,%sbut no persistent_load function "
                                  "was specified." % _rules.get("persistent_id_error_break"))
        return self.unpickler.persistent_load(key)

    def unquote(self, line: bytes) -> bytes:
        if len(line) < 2 or line[0] != line[-1] or line[0] not in b"'\"":
            raise UnpicklingError("the STRING opcode argument must be quoted")
        return _rules.unsupported("this escape in a pickle") if b"\\" in line else line[1:-1]

    def old_string(self, payload: bytes) -> object:
        return payload if self.encoding == "bytes" else payload.decode(self.encoding, self.errors)
