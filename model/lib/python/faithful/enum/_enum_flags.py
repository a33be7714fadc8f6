"""Flag and IntFlag. A combination becomes a member when it is first made, and its class keeps it for ever."""
import _rules
from _enum_members import is_one_bit
from _enum_namespace import REWORKED, auto
from _enum_type import Enum, ReprEnum, StrEnum, wrong_operand

__name__ = "enum"


class FlagBoundary(StrEnum):
    STRICT = auto()
    CONFORM = auto()
    EJECT = auto()
    KEEP = auto()


STRICT, CONFORM, EJECT, KEEP = FlagBoundary


def bits_of(value: int) -> list:
    return [1 << place for place in range(value.bit_length()) if value >> place & 1]


def signed_binary(num: int, max_bits: int = None) -> str:
    width = max(num.bit_length(), max_bits or 0, 1)
    return f"0b{int(num < 0)} {num & (1 << width) - 1:0{width}b}"


def _blank(cls: type, value: int) -> object:
    return object.__new__(cls) if cls._member_type_ is object else cls._member_type_.__new__(cls, value)


def _within_bounds(cls: type, value: int) -> int:
    """Applies the boundary, and gives a value that is not negative."""
    span = cls._all_bits_
    if not ~span <= value <= span or value & span & ~cls._flag_mask_:
        if cls._boundary_ is STRICT:
            width = max(value.bit_length(), cls._flag_mask_.bit_length())
            raise ValueError(f"{cls!r} invalid value {value!r}\n    given {signed_binary(value, width)}\n"
                             f"  allowed {signed_binary(cls._flag_mask_, width)}")
        if cls._boundary_ is CONFORM:
            return value & cls._flag_mask_
        if cls._boundary_ is EJECT:
            return None
        span |= (1 << value.bit_length()) - 1
    return value + span + 1 if value < 0 else value


def _combination_name(cls: type, value: int) -> str:
    parts = list(cls._iter_member_(value))
    if value & ~sum([part._value_ for part in parts]):
        parts += [each for each in cls._member_map_.values()
                  if each not in parts and each._value_ and each._value_ & value == each._value_]
    for part in parts:
        value &= ~part._value_
    if parts and value and cls._boundary_ is STRICT:
        raise ValueError(f"{cls!r}: no members with value {value!r}")
    return "|".join([part._name_ for part in parts] + ([cls._numeric_repr_(value)] if value else [])) if parts else None


def _bounded_combination(cls: type, given: int) -> object:
    value = _within_bounds(cls, given)
    if value is None:
        return given
    is_kept = _rules.get("flags_know_their_single_bits") or not value & ~cls._flag_mask_
    made = _blank(cls, value)
    made._value_ = value
    made._name_ = _combination_name(cls, value)
    if is_kept:
        made = cls._value2member_map_.setdefault(value, made)
    if is_kept and given < 0:
        cls._value2member_map_[given] = made
    return made


def _old_parts(cls: type, value: int) -> tuple:
    """Before the boundaries: the flags that a value is shown as, the highest first, and the bits that none has."""
    parts = [each for bits, each in cls._value2member_map_.items() if bits and bits & value == bits
             and (each._name_ is not None or (value >= 0 and bits > 0 and is_one_bit(bits)))]
    parts.sort(key=lambda each: -each._value_)
    left = value
    for part in parts:
        left &= ~part._value_
    return parts[1:] if len(parts) > 1 and parts[0]._value_ == value else parts, left


def _old_label(flag: object) -> str:
    if flag._name_ is not None:
        return flag._name_
    return "|".join([str(part._name_ or part._value_) for part in _old_parts(type(flag), flag._value_)[0] or [flag]])


def _old_combination(cls: type, value: int) -> object:
    if value < 0 and not issubclass(cls, int):
        return ~cls(~value)
    left = _old_parts(cls, value)[1]
    if left and not issubclass(cls, int):
        return None
    # Of a negative value, only the top bit of the rest gets a flag of its own.
    unnamed = bits_of(left) if left >= 0 else [1 << left.bit_length() - 1]
    for bits in unnamed + [value]:
        if bits not in cls._value2member_map_:
            made = cls._value2member_map_[bits] = _blank(cls, bits)
            made._name_ = None
            made._value_ = bits
    return cls._value2member_map_[value]


def _operand(flag: object, other: object) -> object:
    if isinstance(other, type(flag)):
        return other._value_
    return other if flag._member_type_ is not object and isinstance(other, flag._member_type_) else None


class Flag(Enum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list) -> int:
        if not count:
            return 1 if start is None else start
        return 1 << (max(last_values) if REWORKED else last_values[-1]).bit_length()

    @classmethod
    def _missing_(cls, value: object) -> object:
        if not isinstance(value, int):
            return None
        return _bounded_combination(cls, value) if REWORKED else _old_combination(cls, value)

    def __bool__(self) -> bool:
        return bool(self._value_)

    def __contains__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            raise wrong_operand(other, self)
        return other._value_ & self._value_ == other._value_

    def __or__(self, other: object) -> object:
        bits = _operand(self, other)
        return NotImplemented if bits is None else type(self)(self._value_ | bits)

    def __and__(self, other: object) -> object:
        bits = _operand(self, other)
        return NotImplemented if bits is None else type(self)(self._value_ & bits)

    def __xor__(self, other: object) -> object:
        bits = _operand(self, other)
        return NotImplemented if bits is None else type(self)(self._value_ ^ bits)

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__

    if REWORKED:
        _numeric_repr_ = repr

        @classmethod
        def _iter_member_by_value_(cls, value: int) -> object:
            for bit in bits_of(value & cls._flag_mask_):
                if bit in cls._value2member_map_ and cls._value2member_map_[bit]._name_ in cls._member_map_:
                    yield cls._value2member_map_[bit]

        _iter_member_ = _iter_member_by_value_

        @classmethod
        def _iter_member_by_def_(cls, value: int) -> object:
            yield from sorted(cls._iter_member_by_value_(value), key=lambda each: each._sort_order_)

        def __iter__(self) -> object:
            yield from self._iter_member_(self._value_)

        def __len__(self) -> int:
            return self._value_.bit_count()

        def __repr__(self) -> str:
            label = "" if self._name_ is None else "." + self._name_
            return f"<{type(self).__name__}{label}: {(type(self)._value_repr_ or repr)(self._value_)}>"

        def __str__(self) -> str:
            return type(self).__name__ + (f"({self._value_!r})" if self._name_ is None else "." + self._name_)

        def __invert__(self) -> object:
            if _operand(self, self) is None:
                raise TypeError(f"'{self}' cannot be inverted")
            if self._inverted_ is None:
                self._inverted_ = type(self)(self._opposite_bits())
                if not _rules.get("flags_know_their_single_bits") and isinstance(self._inverted_, type(self)):
                    self._inverted_._inverted_ = self
            return self._inverted_

        def _opposite_bits(self) -> int:
            if not _rules.get("flags_know_their_single_bits"):
                return ~self._value_ if self._boundary_ is KEEP else self._flag_mask_ ^ self._value_
            return ~self._value_ if self._boundary_ in (EJECT, KEEP) else self._singles_mask_ & ~self._value_
    else:
        def __repr__(self) -> str:
            return f"<{type(self).__name__}.{_old_label(self)}: {self._value_!r}>"

        def __str__(self) -> str:
            return f"{type(self).__name__}.{_old_label(self)}"

        def __invert__(self) -> object:
            if isinstance(self, int):
                return type(self)(~self._value_)
            bits = 0
            for each in type(self):
                bits |= 0 if each._value_ & self._value_ else each._value_
            return type(self)(bits)


if REWORKED:
    Flag._boundary_ = STRICT if _rules.get("flags_know_their_single_bits") else CONFORM

    class IntFlag(int, ReprEnum, Flag, boundary=KEEP):
        pass
else:
    class IntFlag(int, Flag):
        __or__ = __ror__ = Flag.__or__
        __and__ = __rand__ = Flag.__and__
        __xor__ = __rxor__ = Flag.__xor__
        __invert__ = Flag.__invert__
