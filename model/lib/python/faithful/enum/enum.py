"""Enumerations, and the decorators that check them."""
import sys

from _enum_flags import CONFORM, EJECT, KEEP, STRICT, Flag, FlagBoundary, IntFlag, bits_of  # noqa: F401
from _enum_members import property  # noqa: F401
from _enum_namespace import EnumDict, auto, member, nonmember  # noqa: F401
from _enum_type import Enum, EnumMeta, IntEnum, ReprEnum, StrEnum  # noqa: F401

EnumType = EnumMeta


def _aliases(enumeration: type) -> str:
    members = enumeration.__members__.items()
    return ", ".join([f"{name} -> {each._name_}" for name, each in members if name != each._name_])


def unique(enumeration: type) -> type:
    if _aliases(enumeration):
        raise ValueError(f"duplicate values found in {enumeration!r}: {_aliases(enumeration)}")
    return enumeration


class EnumCheck(StrEnum):
    CONTINUOUS = "no skipped integer values"
    NAMED_FLAGS = "multi-flag aliases may not contain unnamed flags"
    UNIQUE = "one name per value"


CONTINUOUS, NAMED_FLAGS, UNIQUE = EnumCheck


def _check_continuous(enumeration: type) -> None:
    values = {each._value_ for each in enumeration}
    if len(values) < 2:
        return
    is_flag = issubclass(enumeration, Flag)
    between = bits_of(max(values) - min(values)) if is_flag else range(min(values), max(values))
    missing = ", ".join([str(value) for value in between if value not in values])
    if missing:
        kind = "flag" if is_flag else "enum"
        raise ValueError(f"invalid {kind} {enumeration.__name__!r}: missing values {missing}"[:256])


def _check_named(enumeration: type) -> None:
    named = sum([each._value_ for each in enumeration])
    names, unnamed = [], 0
    for name, each in enumeration._member_map_.items():
        if each._value_ > 0 and each._value_ & ~named:
            names.append(name)
            unnamed |= each._value_ & ~named
    if names:
        who = f"aliases {', '.join(names[:-1])} and {names[-1]} are" if names[1:] else f"alias {names[0]} is"
        what = "combined values of" if bits_of(unnamed)[1:] else "value"
        raise ValueError(f"invalid Flag {enumeration.__name__!r}: {who} missing {what} {unnamed:#x} "
                         "[use enum.show_flag_values(value) for details]")


class verify(object):
    def __init__(self, *checks: EnumCheck) -> None:
        self.checks = checks

    def __call__(self, enumeration: type) -> type:
        if not issubclass(enumeration, Enum):
            raise TypeError("the 'verify' decorator only works with Enum and Flag")
        for check in self.checks:
            if check is UNIQUE and _aliases(enumeration):
                raise ValueError(f"aliases found in {enumeration!r}: {_aliases(enumeration)}")
            if check is CONTINUOUS:
                _check_continuous(enumeration)
            if check is NAMED_FLAGS:
                _check_named(enumeration)
        return enumeration


def show_flag_values(value: int) -> list:
    if value < 0:
        raise ValueError(f"{value!r} is not a positive integer")
    return list(bit for bit in bits_of(getattr(value, "_value_", value)))


def global_str(self: Enum) -> str:
    return f"{type(self).__name__}({self._value_!r})" if self._name_ is None else self._name_


def global_enum_repr(self: Enum) -> str:
    return f"{type(self).__module__.split('.')[-1]}.{self._name_}"


def global_flag_repr(self: Flag) -> str:
    module = type(self).__module__.split(".")[-1]
    if self._name_ is None:
        return f"{module}.{type(self).__name__}({self._value_!r})"
    return "|".join([part if part[0].isdigit() else f"{module}.{part}" for part in self._name_.split("|")])


def global_enum(cls: type, update_str: bool = False) -> type:
    cls.__repr__ = global_flag_repr if issubclass(cls, Flag) else global_enum_repr
    if update_str or not issubclass(cls, ReprEnum):
        cls.__str__ = global_str
    __import__(cls.__module__)
    sys.modules[cls.__module__].__dict__.update(cls._member_map_)
    return cls
