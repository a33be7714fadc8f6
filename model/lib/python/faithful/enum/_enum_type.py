"""The metaclass of enumerations, and Enum itself."""
import sys
from types import FunctionType, MappingProxyType

import _rules
from _classes import built_in_base, overrides
from _enum_members import LISTS_HASHABLE_VALUES, add_member, bind_name, bind_value, find, scan_for
from _enum_members import property as member_property
from _enum_namespace import REWORKED, EnumDict, split_names

__name__ = "enum"
_NO_NAMES = object()
Enum = ReprEnum = None


def _check_extensible(name: str, bases: tuple) -> None:
    for base in bases:
        if isinstance(base, EnumMeta) and base._member_names_:
            raise TypeError(_rules.get("enum_extension_error").format(name=name, base=base, base_name=base.__name__))
    if bases and not isinstance(bases[-1], EnumMeta):
        raise TypeError("new enumerations should be created as `EnumName([mixin_type, ...] [data_type,] enum_type)`")


def _holds_data(cls: type) -> bool:
    if built_in_base(cls) is cls:
        return True
    return "__new__" in cls.__dict__ or (REWORKED and "__dataclass_fields__" in cls.__dict__)


def _data_type(bases: tuple) -> type:
    """The mixed-in type whose instances the members are."""
    for base in bases:
        if isinstance(base, EnumMeta):
            if base._member_type_ is not object:
                return base._member_type_
        elif any([_holds_data(each) for each in base.__mro__[:-1]]):
            return base
    return object


def _fields_repr(self: object) -> str:
    names = [name for name, field in self.__dataclass_fields__.items() if field.repr]
    return ", ".join([f"{name}={getattr(self, name)!r}" for name in names])


def _value_repr(bases: tuple) -> object:
    for base in [each for base in bases for each in base.__mro__[:-1]]:
        if isinstance(base, EnumMeta):
            return base._value_repr_
        if built_in_base(base) is base or "__repr__" in base.__dict__:
            is_generated = "__dataclass_params__" in base.__dict__ and base.__dataclass_params__.repr
            return _fields_repr if is_generated and _rules.get("enum_shows_dataclass_fields") else base.__repr__
    return None


def _constructor(own: object, data_type: type, bases: tuple) -> object:
    if own is not None and bases:
        return own.__func__ if isinstance(own, staticmethod) else own
    inherited = getattr(bases[-1], "__new_member__", None) if bases else None
    return inherited or data_type.__new__


def _tables(data_type: type, construct: object, bases: tuple) -> dict:
    if not REWORKED:
        return {"_member_names_": [], "_member_map_": _ordered_map(), "_member_type_": data_type,
                "_value2member_map_": {}}
    tables = {"_new_member_": construct, "_use_args_": construct is not object.__new__, "_member_names_": [],
              "_member_map_": {}, "_value2member_map_": {}, "_hashable_values_": [], "_unhashable_values_": [],
              "_unhashable_values_map_": {}, "_member_type_": data_type, "_value_repr_": _value_repr(bases)}
    if not LISTS_HASHABLE_VALUES:
        del tables["_hashable_values_"], tables["_unhashable_values_map_"]
    return tables


def _ordered_map() -> dict:
    if _rules.get("enum_members_are_plain_dict"):
        return {}
    from collections import OrderedDict
    return OrderedDict()


def _flag_tables(boundary: object) -> dict:
    tables = {"_boundary_": boundary, "_flag_mask_": 0, "_singles_mask_": 0, "_all_bits_": 0, "_inverted_": None}
    if not _rules.get("flags_know_their_single_bits"):
        del tables["_singles_mask_"]
    return tables


def _keep_enum_methods(cls: type, bases: tuple, namespace: dict) -> None:
    """The data type comes first in the MRO, but decides how members print only in a ReprEnum."""
    data_type, names = cls._member_type_, ["__repr__", "__str__", "__format__", "__reduce_ex__"]
    if ReprEnum in bases:
        if data_type is object:
            raise TypeError("ReprEnum subclasses must be mixed with a data type (i.e. int, str, float, etc.)")
        has_str = overrides(data_type, "__str__") or built_in_base(data_type) not in (object, int, float, complex)
        plain = data_type.__str__ if has_str else data_type.__repr__
        for name, method in ("__format__", data_type.__format__), ("__str__", plain):
            names.remove(name)
            if name not in namespace:
                setattr(cls, name, method)
    for name in names if bases else ():
        is_mixed_in = overrides(data_type, name) and getattr(cls, name) is getattr(data_type, name)
        if name not in namespace and (is_mixed_in or not overrides(cls, name)):
            setattr(cls, name, getattr(bases[-1], name))


def _check_order(cls: type, order: object) -> None:
    order = split_names(order)
    if REWORKED:
        order = [name for name in order if name in cls._member_names_ or name not in cls._member_map_]
    if order != cls._member_names_:
        details = f":\n  {cls._member_names_!r}\n  {order!r}" if REWORKED else ""
        raise TypeError("member order does not match _order_" + details)


def _prepare_class(metacls: type, cls: str, bases: tuple, **kwds: object) -> dict:
    _check_extensible(cls, bases)
    namespace = EnumDict(cls)
    if bases:
        namespace["_generate_next_value_"] = bases[-1]._generate_next_value_
    return namespace


def _create_class(metacls: type, name: str, bases: tuple, classdict: dict, *, boundary: object = None,
                  **kwds: object) -> type:
    members = classdict._member_names
    if "mro" in members or "" in members:
        raise ValueError(_rules.get("enum_name_error").format("mro" if "mro" in members else ""))
    dropped = {"_ignore_", "_order_", *classdict._ignore, *members}
    attributes = {key: value for key, value in classdict.items() if key not in dropped}
    data_type = _data_type(bases)
    construct = _constructor(attributes.get("__new__"), data_type, bases)
    if not REWORKED:
        attributes.setdefault("__doc__", "An enumeration.")
    if _rules.get("enum_numbering_is_static") and type(attributes.get("_generate_next_value_")) is FunctionType:
        attributes["_generate_next_value_"] = staticmethod(attributes["_generate_next_value_"])
    attributes.update(_tables(data_type, construct, bases))
    boundary = boundary or (getattr(bases[-1], "_boundary_", None) if bases else None)
    is_flag = REWORKED and any([hasattr(base, "_iter_member_") for base in bases])
    if is_flag:
        attributes.update(_flag_tables(boundary))
    cls = type.__new__(metacls, name, bases, attributes, **kwds)
    for key in members:
        add_member(cls, construct, key, classdict[key])
    _keep_enum_methods(cls, bases, classdict)
    if is_flag:
        _keep_flag_operators(cls, bases[-1], classdict)
    if bases:
        if "__new__" in classdict:
            cls.__new_member__ = construct
        cls.__new__ = Enum.__new__
    if "_order_" in classdict:
        _check_order(cls, classdict["_order_"])
    return cls


def _keep_flag_operators(cls: type, flag_base: type, namespace: dict) -> None:
    root = next(base for base in reversed(flag_base.__mro__) if hasattr(base, "_iter_member_"))
    for name in "__or__", "__and__", "__xor__", "__ror__", "__rand__", "__rxor__", "__invert__":
        if name not in namespace:
            setattr(cls, name, getattr(root, name))
    values = [each._value_ for each in cls]
    if values != sorted(values):
        cls._iter_member_ = cls._iter_member_by_def_


def _derive(cls: type, name: str, names: object, module: str, qualname: str, data_type: type, start: int,
            boundary: object) -> type:
    """The functional form: Enum("Color", "RED GREEN")."""
    _rules.doubt()
    bases = (cls,) if data_type is None else (data_type, cls)
    namespace = type(cls).__prepare__(name, bases)
    values = []
    for item in split_names(names or ()):
        if not isinstance(item, str):
            key, value = item
        elif hasattr(names, "keys"):
            key, value = item, names[item]
        else:
            key, value = item, cls._generate_next_value_(item, start, len(values), values[:])
        values.append(value)
        namespace[key] = value
    namespace["__module__"] = module or sys._getframe(2).f_globals["__name__"]
    namespace["__qualname__"] = qualname or name
    return type(cls)(name, bases, namespace, boundary=boundary)


def wrong_operand(item: object, whole: object) -> TypeError:
    return TypeError(f"unsupported operand type(s) for 'in': '{type(item).__name__}' and '{type(whole).__name__}'")


class EnumMeta(type):
    __prepare__ = classmethod(_prepare_class)
    __new__ = _create_class

    def __call__(cls, value: object, names: object = _NO_NAMES, *values: object, module: str = None,
                 qualname: str = None, type: type = None, start: int = 1, boundary: object = None) -> object:
        if names is _NO_NAMES and type is None:
            return cls.__new__(cls, value)
        if cls._member_map_ and _rules.get("enum_call_takes_several_values"):
            return cls.__new__(cls, (value, names) + values)
        if values or names is None:
            _rules.unsupported("these arguments to an enumeration")
        return _derive(cls, value, () if names is _NO_NAMES else names, module, qualname, type, start, boundary)

    def __contains__(cls, value: object) -> bool:
        if isinstance(value, cls):
            return True
        if not isinstance(value, Enum) and _rules.get("enum_contains_refuses_values"):
            raise wrong_operand(value, cls)
        if not _rules.get("enum_contains_values"):
            return False
        if hasattr(cls, "_flag_mask_") and _rules.get("flags_contain_combinations"):
            try:
                return isinstance(cls._missing_(value), cls)
            except ValueError:
                return False
        return find(cls, value) is not None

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
        return f"<{'flag' if hasattr(cls, '_iter_member_') else 'enum'} {cls.__name__!r}>"

    def __setattr__(cls, name: str, value: object) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"cannot reassign member {name!r}" if REWORKED else "Cannot reassign members.")
        type.__setattr__(cls, name, value)

    def __delattr__(cls, name: str) -> None:
        if name in cls._member_map_:
            detailed = f"{cls.__name__!r} cannot delete member {name!r}."
            raise AttributeError(detailed if REWORKED else f"{cls.__name__}: cannot delete Enum member.")
        type.__delattr__(cls, name)

    def __dir__(cls) -> list:
        names = ["__class__", "__doc__", "__members__", "__module__"] + cls._member_names_
        if not REWORKED:
            return names
        names += ["__contains__", "__getitem__", "__init_subclass__", "__iter__", "__len__", "__name__", "__qualname__"]
        names += ["__new__"] if cls._use_args_ else []
        return set(names) if cls._member_type_ is object else {*names, *dir(cls._member_type_)}

    if _rules.get("enum_error_is_only_the_name"):
        def __getattr__(cls, name: str) -> object:
            raise AttributeError(name)

    @property
    def __members__(cls) -> object:
        return MappingProxyType(cls._member_map_)


if REWORKED:
    EnumMeta.__name__ = EnumMeta.__qualname__ = "EnumType"


def _substitute(cls: type, value: object, found: object) -> object:
    """Checks what _missing_ gave."""
    if isinstance(found, cls) or (isinstance(found, int) and getattr(cls, "_boundary_", None) == "eject"):
        return found
    if found is not None:
        raise TypeError(f"error in {cls.__name__}._missing_: returned {found!r} instead of None or a valid member")
    name = cls.__qualname__ if _rules.get("enum_error_has_qualified_name") else cls.__name__
    raise ValueError(f"{value!r} is not a valid {name}")


def _next_number(name: str, start: int, count: int, last_values: list) -> object:
    if REWORKED and last_values:
        try:
            return max(last_values) + 1
        except TypeError:
            _rules.unsupported("auto() after a value that is no number")
    return next((value + 1 for value in reversed(last_values) if isinstance(value, (int, float))), start)


class Enum(metaclass=EnumMeta):
    def __new__(cls, value: object) -> object:
        if type(value) is cls:
            return value
        try:
            found = cls._value2member_map_.get(value)
        except TypeError:
            found = scan_for(cls, value)
        if found is not None:
            return found
        if not cls._member_map_ and REWORKED:
            _rules.unsupported("looking up a value in an enumeration with no members")
        return _substitute(cls, value, cls._missing_(value))

    def __init__(self, *args: object, **kwds: object) -> None:
        pass

    _generate_next_value_ = staticmethod(_next_number)

    @classmethod
    def _missing_(cls, value: object) -> object:
        return None

    @member_property
    def name(self) -> str:
        return self._name_

    @member_property
    def value(self) -> object:
        return self._value_

    def __repr__(self) -> str:
        show = REWORKED and type(self)._value_repr_ or repr
        return f"<{type(self).__name__}.{self._name_}: {show(self._value_)}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, format_spec: str) -> str:
        as_text = REWORKED or self._member_type_ is object or (
            _rules.get("enum_format_honours_str") and getattr(type(self).__str__, "__module__", None) != __name__)
        return format(str(self) if as_text else self._value_, format_spec)

    def __hash__(self) -> int:
        return hash(self._name_)

    def __reduce_ex__(self, proto: int) -> tuple:
        if _rules.get("enum_is_pickled_by_name") and self._name_ in type(self)._member_map_:
            return getattr, (type(self), self._name_)
        return type(self), (self._value_,)

    def __copy__(self) -> object:
        return self

    def __deepcopy__(self, memo: dict) -> object:
        return self

    def __dir__(self) -> list:
        if self._member_type_ is not object or _rules.get("enum_is_pickled_by_name"):
            _rules.unsupported("dir() of this enumeration member")
        names = {name for holder in (self, *type(self).__mro__[:-1]) for name in vars(holder) if name[0] != "_"}
        fixed = ["__class__", "__doc__", "__module__"] + (["__eq__", "__hash__"] if REWORKED else [])
        return fixed + list(names - set(self._member_map_))

    if LISTS_HASHABLE_VALUES:
        def _add_alias_(self, name: str) -> None:
            if self._member_map_.get(name, self) is not self:
                raise NameError(f"{name!r} is already bound: {self._member_map_[name]!r}")
            bind_name(type(self), name, self)

        def _add_value_alias_(self, value: object) -> None:
            bound = find(type(self), value)
            if bound is not None and bound is not self:
                raise ValueError(f"{value!r} is already bound: {bound!r}")
            bind_value(type(self), value, self)


if REWORKED:
    class ReprEnum(Enum):
        pass


class IntEnum(int, ReprEnum or Enum):
    pass


class StrEnum(str, ReprEnum or Enum):
    def __new__(cls, *values: object) -> str:
        if len(values) == 1 and not isinstance(values[0], str):
            raise TypeError(f"{values[0]!r} is not a string")
        text = str(*values)
        made = str.__new__(cls, text)
        made._value_ = text
        return made

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list) -> str:
        return name.lower()
