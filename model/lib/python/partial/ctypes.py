"""As much of ctypes as people use to look inside objects: sizes of C types, from_address, and arrays."""
from struct import calcsize, pack, unpack

import _addresses
import _rules

_arrays = {}


def _refuse(cls: type, name: str) -> None:
    _rules.unsupported("ctypes.%s.%s" % (cls.__name__, name))


class _DataType(type):
    def __mul__(cls, length: int) -> type:
        if not issubclass(cls, _SimpleCData) or not isinstance(length, int) or length < 0:
            _refuse(cls, "__mul__")
        if (cls, length) not in _arrays:
            namespace = {"_type_": cls, "_length_": length, "__module__": "__main__"}
            _arrays[cls, length] = _DataType("%s_Array_%d" % (cls.__name__, length), (Array,), namespace)
        return _arrays[cls, length]

    __rmul__ = __mul__

    def from_address(cls, address: int) -> object:
        if issubclass(cls, Array):
            _refuse(cls, "from_address")
        view = object.__new__(cls)
        object.__setattr__(view, "_address", address)
        return view

    def __getattr__(cls, name: str) -> object:
        _refuse(cls, name)


class _Data(object):
    __slots__ = ("_address", "_content")

    def __sizeof__(self) -> int:
        _refuse(type(self), "__sizeof__")

    def __repr__(self) -> str:
        _refuse(type(self), "__repr__")

    def __getattr__(self, name: str) -> object:
        _refuse(type(self), name)

    def __setattr__(self, name: str, value: object) -> None:
        _rules.unsupported("writing to memory through ctypes")


def _stored(kind: type, value: object) -> object:
    """What a C variable of that type holds once `value` is put into it."""
    code = kind._type_
    if code == "O":
        return value
    if code in "fd" and isinstance(value, (int, float)):
        return unpack(code, pack(code, value))[0]
    if code not in "bBhHiIlLqQ" or not isinstance(value, int):
        _rules.unsupported("storing a %s in a ctypes.%s" % (type(value).__name__, kind.__name__))
    span = 1 << 8 * calcsize(code)
    return int((value + span // 2) % span - span // 2 if code.islower() else value % span)


def _read(kind: type, address: int, offset: int) -> object:
    if not issubclass(kind, _SimpleCData) or kind._type_ not in "iIlLqQPdO":
        _rules.unsupported("reading a ctypes.%s from memory" % kind.__name__)
    value = _addresses.read(address, offset, sizeof(kind))
    if kind._type_ == "O":
        return _addresses.object_at(value)
    if isinstance(value, float) != (kind._type_ == "d"):
        _rules.unsupported("reading a field as another C type")
    return _stored(kind, value) if kind._type_ != "P" and calcsize(kind._type_) < 8 else value


class _SimpleCData(_DataType("_CData", (_Data,), {})):
    def __init__(self, value: object = 0) -> None:
        object.__setattr__(self, "_address", None)
        object.__setattr__(self, "_content", _stored(type(self), value))

    @property
    def value(self) -> object:
        return self._content if self._address is None else _read(type(self), self._address, 0)

    def __repr__(self) -> str:
        return "%s(%r)" % (type(self).__name__, self.value)


_CData = _SimpleCData.__base__
_UNSET = object()


class Array(_CData):
    def __init__(self, *values: object) -> None:
        blank = _UNSET if self._type_ is py_object else _stored(self._type_, 0)
        object.__setattr__(self, "_content", [blank] * self._length_)
        for index, value in enumerate(values):
            self[index] = value

    def __len__(self) -> int:
        return self._length_

    def _checked(self, index: int) -> int:
        if not -self._length_ <= index < self._length_:
            raise IndexError("invalid index")
        return index

    def __getitem__(self, index: object) -> object:
        if isinstance(index, slice):
            return [self[each] for each in range(*index.indices(self._length_))]
        if self._content[self._checked(index)] is _UNSET:
            raise ValueError("PyObject is NULL")
        return self._content[index]

    def __setitem__(self, index: int, value: object) -> None:
        if isinstance(index, slice):
            _refuse(type(self), "__setitem__ with a slice")
        self._content[self._checked(index)] = _stored(self._type_, value)


class Structure(_CData):
    def __init__(self, *arguments: object, **keywords: object) -> None:
        if arguments or keywords:
            _refuse(type(self), "__init__")

    def __getattr__(self, name: str) -> object:
        for field, kind, offset in _placed_fields(type(self)):
            if field == name:
                return _read(kind, self._address, offset)
        _refuse(type(self), name)


def _placed_fields(structure: type) -> list:
    """(name, type, offset) of each, and then the end of the last."""
    fields = [field for cls in structure.__mro__[-2::-1] for field in cls.__dict__.get("_fields_", ())]
    if "_pack_" in structure.__dict__ or any([len(field) != 2 for field in fields]):
        _rules.unsupported("a packed ctypes.Structure")
    placed, end = [], 0
    for name, kind in fields:
        end += -end % alignment(kind)
        placed.append((name, kind, end))
        end += sizeof(kind)
    return placed + [(None, None, end)]


def _described(subject: object) -> type:
    kind = subject if isinstance(subject, type) else type(subject)
    if not issubclass(kind, _CData):
        raise TypeError("this type has no size")
    return kind


def sizeof(subject: object, /) -> int:
    kind = _described(subject)
    if issubclass(kind, Structure):
        end = _placed_fields(kind)[-1][2]
        return end + -end % alignment(kind)
    return kind._length_ * sizeof(kind._type_) if issubclass(kind, Array) else calcsize(kind._type_.replace("O", "P"))


def alignment(subject: object, /) -> int:
    kind = _described(subject)
    if issubclass(kind, Structure):
        return max([1] + [alignment(field[1]) for field in _placed_fields(kind)[:-1]])
    if issubclass(kind, Array):
        return alignment(kind._type_)
    return calcsize("c" + kind._type_.replace("O", "P")) - sizeof(kind)


def cast(obj: object, typ: type) -> object:
    if typ is not py_object:
        _rules.unsupported("ctypes.cast to anything but py_object")
    return py_object(_addresses.object_at(obj))


def _simple(name: str, code: str) -> type:
    return _DataType(name, (_SimpleCData,), {"_type_": code, "__module__": __name__})


def _integers(name: str, code: str) -> tuple:
    """The signed and the unsigned type. Those as wide as a long are that type under another name."""
    if code != "l" and calcsize(code) == calcsize("l"):
        return c_long, c_ulong
    return _simple("c_" + name, code), _simple("c_u" + name, code.upper())


c_long, c_ulong = _integers("long", "l")
c_int8, c_uint8 = c_byte, c_ubyte = _integers("byte", "b")
c_int16, c_uint16 = c_short, c_ushort = _integers("short", "h")
c_int32, c_uint32 = c_int, c_uint = _integers("int", "i")
c_int64, c_uint64 = c_longlong, c_ulonglong = _integers("longlong", "q")
c_ssize_t, c_size_t = (c_int64, c_uint64) if calcsize("P") == 8 else (c_int32, c_uint32)
c_bool, c_char = _simple("c_bool", "?"), _simple("c_char", "c")
c_float, c_double = _simple("c_float", "f"), _simple("c_double", "d")
c_void_p, py_object = _simple("c_void_p", "P"), _simple("py_object", "O")

sizeof, alignment = [_rules.built_in(function, "_ctypes") for function in (sizeof, alignment)]
