"""Enumerations. A member is an ordinary instance with the real one's attributes, and so has its size."""
import _rules
from types import MappingProxyType

_REWORKED = _rules.get("enum_is_reworked")
_HOOKS = ("_generate_next_value_", "_missing_", "_order_")


class auto(object):
    pass


def _is_special(name: str) -> bool:
    return len(name) > 4 and name[:2] == name[-2:] == "__"


def _is_reserved(name: str) -> bool:
    return len(name) > 2 and name[0] == name[-1] == "_" and "_" not in (name[1], name[-2])


def _is_descriptor(value: object) -> bool:
    return hasattr(type(value), "__get__") or hasattr(type(value), "__set__") or hasattr(type(value), "__delete__")


class _Namespace(dict):
    """Notes the members, and numbers each auto(), while a class body runs."""

    def __init__(self, next_value: object) -> None:
        self.next_value, self.members = next_value, {}

    def __setitem__(self, name: str, value: object) -> None:
        if name in self.members:
            known = f"{name!r} already defined as {self[name]!r}" if _REWORKED else f"Attempted to reuse key: {name!r}"
            raise TypeError(known)
        if name == "_generate_next_value_":
            self.next_value = value.__func__ if isinstance(value, staticmethod) else value
        elif _is_reserved(name) and name not in _HOOKS:
            _rules.unsupported(f"{name} in an enumeration")
        elif not (_is_special(name) or _is_reserved(name) or _is_descriptor(value)):
            if isinstance(value, type) or "__" in name[1:] and name[0] == "_":
                _rules.unsupported("a class or a private name in an enumeration")
            if isinstance(value, auto):
                value = self.next_value(name, 1, len(self.members), list(self.members.values()))
            self.members[name] = value
        dict.__setitem__(self, name, value)


def _data_type(cls: type) -> type:
    """The mixed-in type whose instances the members are."""
    mixins = [base for base in cls.__mro__[:-1] if not isinstance(base, EnumMeta)]
    for base in mixins:
        if "__dataclass_fields__" in base.__dict__:
            _rules.unsupported("an enumeration of dataclass instances")
        if base.__new__ is not object.__new__:
            return base
    return object


def _new_member(cls: type, name: str, value: object) -> object:
    data_type = cls._member_type_
    arguments = value if isinstance(value, tuple) and data_type is not tuple else (value,)
    if cls._new_member_ is not None:
        member = cls._new_member_(cls, *arguments)
    else:
        member = object.__new__(cls) if data_type is object else data_type.__new__(cls, *arguments)
    if not hasattr(member, "_value_"):
        member._value_ = value if data_type is object else data_type(*arguments)
    member._name_ = name
    member.__objclass__ = cls
    member.__init__(*arguments)
    if _REWORKED:
        member._sort_order_ = len(cls._member_names_)
    return member


def _find(cls: type, value: object) -> object:
    try:
        return cls._value2member_map_.get(value)
    except TypeError:
        return next((member for member in cls._member_map_.values() if member._value_ == value), None)


def _add_member(cls: type, name: str, value: object) -> None:
    member = _new_member(cls, name, value)
    original = _find(cls, member._value_)
    if original is not None:
        member = original
    elif cls._is_listed_(member):
        cls._member_names_.append(name)
    if name in ("name", "value"):
        _rules.unsupported(f"an enumeration member called {name!r}")
    type.__setattr__(cls, name, member)
    cls._member_map_[name] = member
    try:
        cls._value2member_map_.setdefault(member._value_, member)
    except TypeError:
        pass


def _pairs(names: object) -> list:
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    if hasattr(names, "keys"):
        return [(name, names[name]) for name in names]
    return [(item, auto()) if isinstance(item, str) else item for item in names]


def _wrong_operand(item: object, whole: object) -> TypeError:
    return TypeError(f"unsupported operand type(s) for 'in': '{type(item).__name__}' and '{type(whole).__name__}'")


class EnumMeta(type):
    @classmethod
    def __prepare__(mcls: type, name: str, bases: tuple, **keywords: object) -> dict:
        for base in bases:
            if isinstance(base, EnumMeta) and base._member_names_:
                detailed = f"<enum {name!r}> cannot extend {base!r}"
                raise TypeError(detailed if _REWORKED else "Cannot extend enumerations")
        return _Namespace(getattr(bases[-1], "_generate_next_value_", None) if bases else None)

    def __new__(mcls: type, name: str, bases: tuple, namespace: dict, **keywords: object) -> type:
        if "boundary" in keywords:
            _rules.unsupported("the boundary of a Flag")
        attributes = {key: value for key, value in namespace.items() if key not in namespace.members}
        if "__new__" in attributes:
            attributes["_new_member_"] = staticmethod(attributes.pop("__new__"))
        attributes.update(_member_names_=[], _member_map_={}, _value2member_map_={})
        cls = type.__new__(mcls, name, bases, attributes, **keywords)
        cls._member_type_ = _data_type(cls)
        _keep_enum_texts(cls)
        for key, value in namespace.members.items():
            _add_member(cls, key, value)
        return cls

    def __call__(cls, value: object, names: object = None, *, module: str = None, qualname: str = None,
                 type: type = None, start: int = 1) -> object:
        if names is None:
            return _member_for(cls, value)
        bases = (cls,) if type is None else (type, cls)
        namespace = EnumMeta.__prepare__(value, bases)
        number = namespace.next_value
        namespace.next_value = lambda name, _, count, values: number(name, start, count, values)
        for name, member in _pairs(names):
            namespace[name] = member
        namespace["__module__"], namespace["__qualname__"] = module or "__main__", qualname or value
        return cls.__class__(value, bases, namespace)

    def __contains__(cls, member: object) -> bool:
        if not isinstance(member, Enum) and _rules.get("enum_contains_refuses_values"):
            raise _wrong_operand(member, cls)
        return isinstance(member, cls) or (_rules.get("enum_contains_values") and _find(cls, member) is not None)

    def __getitem__(cls, name: str) -> object:
        return cls._member_map_[name]

    def __iter__(cls) -> object:
        return (cls._member_map_[name] for name in cls._member_names_)

    def __reversed__(cls) -> object:
        return (cls._member_map_[name] for name in reversed(cls._member_names_))

    def __len__(cls) -> int:
        return len(cls._member_names_)

    def __bool__(cls) -> bool:
        return True

    def __repr__(cls) -> str:
        return f"<{'flag' if _REWORKED and issubclass(cls, Flag) else 'enum'} {cls.__name__!r}>"

    def __setattr__(cls, name: str, value: object) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"cannot reassign member {name!r}" if _REWORKED else "Cannot reassign members.")
        type.__setattr__(cls, name, value)

    def __delattr__(cls, name: str) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"{cls.__name__!r} cannot delete member {name!r}.")
        type.__delattr__(cls, name)

    def __dir__(cls) -> list:
        _rules.unsupported("dir() of an enumeration")

    @property
    def __members__(cls) -> object:
        if _rules.get("enum_members_are_plain_dict"):
            return MappingProxyType(cls._member_map_)
        from collections import OrderedDict
        return MappingProxyType(OrderedDict(cls._member_map_))


EnumType = EnumMeta
if _REWORKED:
    EnumMeta.__name__ = EnumMeta.__qualname__ = "EnumType"


def _keep_enum_texts(cls: type) -> None:
    """The data type comes first in the MRO, but must not decide how members print."""
    enumerations = [base for base in cls.__mro__ if isinstance(base, EnumMeta)]
    for name in ("__repr__", "__str__", "__format__"):
        if name not in cls.__dict__ and getattr(cls, name) is getattr(cls._member_type_, name):
            setattr(cls, name, next(base.__dict__[name] for base in enumerations if name in base.__dict__))


def _member_for(cls: type, value: object) -> object:
    member = value if type(value) is cls else _find(cls, value)
    if member is None:
        member = cls._missing_(value)
    if member is None:
        raise ValueError(f"{value!r} is not a valid {cls.__name__}")
    return member


class _MemberAttribute(object):
    """Read-only on a member, and missing on its class."""

    def __init__(self, name: str) -> None:
        self.name, self.field = name, f"_{name}_"

    def __get__(self, member: object, cls: type) -> object:
        if member is None:
            raise AttributeError(self.name)
        return getattr(member, self.field)

    def __set__(self, member: object, value: object) -> None:
        detailed = f"<enum 'Enum'> cannot set attribute {self.name!r}"
        raise AttributeError(detailed if _REWORKED else "can't set attribute")


class Enum(metaclass=EnumMeta):
    name = _MemberAttribute("name")
    value = _MemberAttribute("value")

    def _generate_next_value_(name: str, start: int, count: int, last_values: list) -> object:
        if not last_values:
            return start
        return (max(last_values) if _REWORKED else last_values[-1]) + 1

    @classmethod
    def _missing_(cls: type, value: object) -> object:
        return None

    def __init__(self, *arguments: object) -> None:
        pass

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, specification: str) -> str:
        own_str = _rules.get("enum_format_honours_str") and type(self).__str__ not in (Enum.__str__, Flag.__str__)
        as_text = _REWORKED or own_str or self._member_type_ is object
        return format(str(self) if as_text else self._value_, specification)

    def __hash__(self) -> int:
        return hash(self._name_)

    def __reduce_ex__(self, protocol: int) -> tuple:
        if _rules.get("enum_is_pickled_by_name") and self._name_ in type(self)._member_map_:
            return getattr, (type(self), self._name_)
        return type(self), (self._value_,)

    def __copy__(self) -> object:
        return self

    def __deepcopy__(self, memo: dict) -> object:
        return self

    def __dir__(self) -> list:
        _rules.unsupported("dir() of an enumeration member")


Enum._new_member_ = None
Enum._is_listed_ = staticmethod(lambda member: True)


def _print_as_value(cls: type) -> type:
    if _REWORKED:
        cls.__str__ = lambda self: str(self._value_)
        cls.__format__ = lambda self, specification: format(self._value_, specification)
    return cls


@_print_as_value
class IntEnum(int, Enum):
    pass


@_print_as_value
class StrEnum(str, Enum):
    def _generate_next_value_(name: str, start: int, count: int, last_values: list) -> str:
        return name.lower()


def _is_one_bit(value: int) -> bool:
    return value > 0 and value & (value - 1) == 0


def _all_bits(cls: type) -> int:
    bits = 0
    for member in cls._member_map_.values():
        bits |= member._value_
    return bits


def _parts(cls: type, value: int) -> list:
    """The members that a combination is shown as."""
    members = [member for member in cls if member._value_ and member._value_ & value == member._value_]
    return members if _REWORKED else sorted(members, key=lambda member: -member._value_)


def _label(flag: object) -> str:
    return flag._name_ or "|".join(part._name_ for part in _parts(type(flag), flag._value_))


def _combining(operation: object) -> object:
    def combine(self: object, other: object) -> object:
        if not isinstance(other, int if isinstance(self, int) else type(self)):
            return NotImplemented
        return type(self)(operation(self._value_, getattr(other, "_value_", other)))

    return combine


class Flag(Enum):
    def _generate_next_value_(name: str, start: int, count: int, last_values: list) -> int:
        return 1 << max(last_values).bit_length() if last_values else start

    @classmethod
    def _missing_(cls: type, value: object) -> object:
        if not isinstance(value, int):
            return None
        if value < 0 or value & ~_all_bits(cls):
            _rules.unsupported("a flag with bits that no member has")
        flag = object.__new__(cls) if cls._member_type_ is object else int.__new__(cls, value)
        flag._value_, flag._name_ = value, None
        if _REWORKED:
            flag._name_ = _label(flag) or None
        return cls._value2member_map_.setdefault(value, flag)

    def __repr__(self) -> str:
        label = _label(self) or ("" if _REWORKED else "0")
        return f"<{type(self).__name__}{'.' if label else ''}{label}: {self._value_!r}>"

    def __str__(self) -> str:
        return type(self).__name__ + (f".{_label(self)}" if _label(self) else "(0)" if _REWORKED else ".0")

    def __bool__(self) -> bool:
        return bool(self._value_)

    def __contains__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            raise _wrong_operand(other, self)
        return other._value_ & self._value_ == other._value_

    def __invert__(self) -> object:
        unbounded = isinstance(self, int) and not _REWORKED
        return type(self)(~self._value_ if unbounded else _all_bits(type(self)) & ~self._value_)

    __or__ = __ror__ = _combining(int.__or__)
    __and__ = __rand__ = _combining(int.__and__)
    __xor__ = __rxor__ = _combining(int.__xor__)

    if _REWORKED:
        def __iter__(self) -> object:
            return iter(_parts(type(self), self._value_))

        def __len__(self) -> int:
            return self._value_.bit_count()


Flag._is_listed_ = staticmethod(lambda member: not _REWORKED or _is_one_bit(member._value_))


@_print_as_value
class IntFlag(int, Flag):
    __or__ = __ror__ = Flag.__or__
    __and__ = __rand__ = Flag.__and__
    __xor__ = __rxor__ = Flag.__xor__
    __invert__ = Flag.__invert__


def unique(enumeration: type) -> type:
    aliases = [f"{name} -> {member.name}" for name, member in enumeration.__members__.items() if name != member.name]
    if aliases:
        raise ValueError(f"duplicate values found in {enumeration!r}: {', '.join(aliases)}")
    return enumeration
