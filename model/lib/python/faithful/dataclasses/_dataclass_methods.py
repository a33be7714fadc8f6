"""The methods that a dataclass is given."""
import _rules
from _dataclass_fields import CLASS_VARIABLE, INIT_ONLY, MISSING, Field

__name__ = "dataclasses"


class FrozenInstanceError(AttributeError):
    pass


class _HAS_DEFAULT_FACTORY_CLASS:
    def __repr__(self) -> str:
        return "<factory>"


_FROM_FACTORY = _HAS_DEFAULT_FACTORY_CLASS()


def _parameters(fields: list) -> list:
    positional, keyword_only, defaulted = [], [], None
    for field in [each for each in fields if each.init]:
        text = field.name
        if field.default_factory is not MISSING:
            text += "=_from_factory"
        elif field.default is not MISSING:
            text += "=_field_%s.default" % field.name
        (keyword_only if field.kw_only else positional).append(text)
        if not field.kw_only and text != field.name:
            defaulted = field.name
        elif not field.kw_only and defaulted:
            after = " %r" % defaulted if _rules.get("dataclass_names_default_argument") else ""
            raise TypeError("non-default argument %r follows default argument%s" % (field.name, after))
    return positional + (["*"] + keyword_only if keyword_only else [])


def _initial_value(field: Field, slots: bool) -> str:
    """As source; empty if __init__ leaves the attribute alone."""
    if field.default_factory is not MISSING:
        made = "_field_%s.default_factory()" % field.name
        return "%s if %s is _from_factory else %s" % (made, field.name, field.name) if field.init else made
    if field.init:
        return field.name
    return "_field_%s.default" % field.name if slots and field.default is not MISSING else ""


def make_init(cls: type, all_fields: dict, frozen: bool, slots: bool) -> object:
    """Compiled from source, so that calls are bound, counted and paid for as those of a written __init__ are."""
    fields = [field for field in all_fields.values() if field._field_type != CLASS_VARIABLE]
    receiver = "__dataclass_self__" if "self" in all_fields else "self"
    store = "_store(%s, '%s', %s)" if frozen else "%s.%s = %s"
    body = [store % (receiver, field.name, _initial_value(field, slots))
            for field in fields if field._field_type != INIT_ONLY and _initial_value(field, slots)]
    if hasattr(cls, "__post_init__"):
        passed = [field.name for field in fields if field._field_type == INIT_ONLY]
        body.append("%s.__post_init__(%s)" % (receiver, ", ".join(passed)))
    namespace = {"_field_" + field.name: field for field in fields}
    namespace.update(_from_factory=_FROM_FACTORY, _store=object.__setattr__, __name__=cls.__module__)
    exec("def __init__(%s): %s" % (", ".join([receiver] + _parameters(fields)), "; ".join(body) or "pass"), namespace)
    function = namespace.pop("__init__")
    if _rules.get("dataclass_takes_slots"):
        function.__qualname__ = cls.__qualname__ + ".__init__"
    return function


def make_repr(names: list) -> object:
    shown = []

    def __repr__(self: object) -> str:
        if any([other is self for other in shown]):
            return "..."
        shown.append(self)
        try:
            parts = ["%s=%r" % (name, getattr(self, name)) for name in names]
        finally:
            shown.pop()
        return "%s(%s)" % (self.__class__.__qualname__, ", ".join(parts))
    return __repr__


def values_of(instance: object, names: list) -> tuple:
    return tuple([getattr(instance, name) for name in names])


def make_comparison(method: str, names: list) -> object:
    def compare(self: object, other: object) -> bool:
        if other.__class__ is not self.__class__:
            return NotImplemented
        if method == "__eq__" and _rules.get("dataclass_compares_field_by_field"):
            return self is other or all(getattr(self, name) == getattr(other, name) for name in names)
        return getattr(tuple, method)(values_of(self, names), values_of(other, names))
    return compare


def make_hash(names: list) -> object:
    def __hash__(self: object) -> int:
        return hash(values_of(self, names))
    return __hash__


def freeze(cls: type, names: list) -> None:
    def __setattr__(self: object, name: str, value: object) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError("cannot assign to field %r" % name)
        super(cls, self).__setattr__(name, value)

    def __delattr__(self: object, name: str) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError("cannot delete field %r" % name)
        super(cls, self).__delattr__(name)

    cls.__setattr__, cls.__delattr__ = __setattr__, __delattr__


def add_state_methods(cls: type, names: list) -> None:
    """Lets a frozen class with slots be copied."""
    def __getstate__(self: object) -> list:
        return [getattr(self, name) for name in names]

    def __setstate__(self: object, state: list) -> None:
        for name, value in zip(names, state):
            object.__setattr__(self, name, value)

    for name, method in ("__getstate__", __getstate__), ("__setstate__", __setstate__):
        if name not in cls.__dict__:
            setattr(cls, name, method)
