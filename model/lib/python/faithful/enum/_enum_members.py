"""Making the members of an enumeration. Each is an ordinary instance with the real one's attributes."""
import builtins

import _rules
from _enum_namespace import REWORKED

__name__ = "enum"
LISTS_HASHABLE_VALUES = _rules.get("enum_has_alias_methods")


class property(object):
    """An attribute of members only, which leaves its name free for a member."""

    member = None

    def __init__(self, fget: object = None, fset: object = None, fdel: object = None, doc: str = None) -> None:
        self.fget, self.fset, self.fdel = fget, fset, fdel
        self.__doc__ = doc or (fget and fget.__doc__)
        self.overwrite_doc = doc is None
        self.__isabstractmethod__ = bool(getattr(fget, "__isabstractmethod__", False))

    def __set_name__(self, ownerclass: type, name: str) -> None:
        self.name, self.clsname = name, ownerclass.__name__

    def __get__(self, instance: object, ownerclass: type = None) -> object:
        if instance is not None and self.fget is not None:
            return self.fget(instance)
        if self.member is None:
            raise AttributeError(f"{ownerclass!r} has no attribute {self.name!r}")
        return self.member

    def __set__(self, instance: object, value: object) -> None:
        (self.fset or self._forbid("set"))(instance, value)

    def __delete__(self, instance: object) -> None:
        (self.fdel or self._forbid("delete"))(instance)

    def _forbid(self, verb: str) -> None:
        detailed = f"<enum {self.clsname!r}> cannot {verb} attribute {self.name!r}"
        raise AttributeError(detailed if REWORKED else f"can't {verb} attribute")

    def getter(self, fget: object) -> object:
        return type(self)(fget, self.fset, self.fdel)

    def setter(self, fset: object) -> object:
        return type(self)(self.fget, fset, self.fdel)

    def deleter(self, fdel: object) -> object:
        return type(self)(self.fget, self.fset, fdel)


def is_one_bit(value: int) -> bool:
    return value != 0 and value & (value - 1) == 0


def scan_for(cls: type, value: object) -> object:
    """The member with a value that cannot be hashed, or None."""
    for each in cls._member_map_.values():
        if each._value_ == value:
            return each
    return None


def find(cls: type, value: object) -> object:
    try:
        return cls._value2member_map_.get(value)
    except TypeError:
        return scan_for(cls, value)


def _instantiate(cls: type, construct: object, name: str, value: object) -> object:
    data_type = cls._member_type_
    arguments = value if isinstance(value, tuple) and data_type is not tuple else (value,)
    made = construct(cls) if construct is object.__new__ else construct(cls, *arguments)
    if not hasattr(made, "_value_"):
        made._value_ = value if data_type is object else data_type(*arguments)
    made._name_ = name
    made.__objclass__ = cls
    made.__init__(*arguments)
    if REWORKED:
        made._sort_order_ = len(cls._member_names_)
    return made


def bind_name(cls: type, name: str, made: object) -> None:
    shadowed = next((base.__dict__[name] for base in cls.__mro__[1:-1]
                     if isinstance(base, type(cls)) and name in base.__dict__), None)
    shadows = isinstance(shadowed, property) or (REWORKED and isinstance(shadowed, builtins.property))
    if shadows or _rules.get("enum_members_are_properties"):
        both = property(shadowed.fget, shadowed.fset, shadowed.fdel) if shadows else property()
        both.member = made
        both.__set_name__(cls, name)
        type.__setattr__(cls, name, both)
    else:
        type.__setattr__(cls, name, made)
    cls._member_map_[name] = made


def bind_value(cls: type, value: object, made: object) -> None:
    try:
        cls._value2member_map_.setdefault(value, made)
    except TypeError:
        if REWORKED:
            cls._unhashable_values_.append(value)
        if LISTS_HASHABLE_VALUES:
            cls._unhashable_values_map_.setdefault(made._name_, []).append(value)
    else:
        if LISTS_HASHABLE_VALUES and len(cls._hashable_values_) < len(cls._value2member_map_):
            cls._hashable_values_.append(value)


def _note_bits(cls: type, value: int) -> None:
    cls._flag_mask_ |= value
    if is_one_bit(value) and _rules.get("flags_know_their_single_bits"):
        cls._singles_mask_ |= value
    cls._all_bits_ = (1 << cls._flag_mask_.bit_length()) - 1


def add_member(cls: type, construct: object, name: str, value: object) -> None:
    made = _instantiate(cls, construct, name, value)
    value = made._value_
    is_flag = "_flag_mask_" in cls.__dict__ and isinstance(value, int)
    original = find(cls, value)
    if original is not None:
        made = original
    elif not is_flag or is_one_bit(value):
        cls._member_names_.append(name)
    if is_flag:
        _note_bits(cls, value)
    bind_name(cls, name, made)
    bind_value(cls, value, made)
