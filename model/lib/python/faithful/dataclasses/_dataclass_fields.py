"""The fields of a dataclass: how they are declared, and how they are found."""
import sys

import _rules
from _annotations import of_namespace

__name__ = "dataclasses"
ORDINARY, CLASS_VARIABLE, INIT_ONLY = "_FIELD", "_FIELD_CLASSVAR", "_FIELD_INITVAR"


class _MISSING_TYPE:
    pass


class _KW_ONLY_TYPE:
    pass


MISSING = _MISSING_TYPE()
KW_ONLY = _KW_ONLY_TYPE()


class InitVar:
    __slots__ = ("type",)

    def __init__(self, type: object) -> None:
        self.type = type

    def __class_getitem__(cls, type: object) -> object:
        return InitVar(type)

    def __repr__(self) -> str:
        return "dataclasses.InitVar[%s]" % (self.type.__name__ if isinstance(self.type, type) else repr(self.type))


class Field:
    __slots__ = ("name", "type", "default", "default_factory", "repr", "hash", "init", "compare", "_metadata",
                 "kw_only", "_field_type")

    @property
    def metadata(self) -> object:
        from types import MappingProxyType
        return MappingProxyType({} if self._metadata is None else self._metadata)

    def __repr__(self) -> str:
        _rules.unsupported("the repr of a dataclasses.Field")

    def __sizeof__(self) -> int:
        _rules.unsupported("the size of a dataclasses.Field")


def check_options(function: str, **needs: tuple) -> None:
    """Each keyword is an option, with its value and the rule that says whether this release has it."""
    for option, (value, rule) in needs.items():
        if value is not MISSING and not _rules.get(rule):
            raise TypeError("%s() got an unexpected keyword argument '%s'" % (function, option))


def field(*, default: object = MISSING, default_factory: object = MISSING, init: bool = True, repr: bool = True,
          hash: bool = None, compare: bool = True, metadata: dict = None, kw_only: bool = MISSING,
          doc: str = MISSING) -> Field:
    check_options("field", kw_only=(kw_only, "dataclass_takes_slots"), doc=(doc, "dataclass_field_takes_doc"))
    if doc is not MISSING:
        _rules.unsupported("the doc of a dataclasses.field")
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    made = Field()
    made.name = made.type = made._field_type = None
    made.default, made.default_factory, made.kw_only = default, default_factory, kw_only
    made.init, made.repr, made.hash, made.compare = init, repr, hash, compare
    made._metadata = metadata
    return made


def _marker_of(annotation: object) -> str:
    """The name at the head of an annotation, which is text under `from __future__ import annotations`."""
    if isinstance(annotation, str):
        return annotation.partition("[")[0].rpartition(".")[2].strip()
    if annotation is InitVar or type(annotation) is InitVar:
        return "InitVar"
    if annotation is KW_ONLY:
        return "KW_ONLY"
    typing = sys.modules.get("typing")
    if typing and getattr(annotation, "__origin__", annotation) is typing.ClassVar:
        return "ClassVar"
    return ""


def _is_mutable(default: object) -> bool:
    if _rules.get("dataclass_refuses_unhashable_defaults"):
        return type(default).__hash__ is None
    return isinstance(default, (list, dict, set))


def _declared_field(cls: type, name: str, annotation: object, kw_only: bool) -> Field:
    found = getattr(cls, name, MISSING)
    if type(found).__name__ == "member_descriptor":
        found = MISSING
    if isinstance(found, Field):
        if found.default is MISSING:
            delattr(cls, name)
        else:
            setattr(cls, name, found.default)
    else:
        found = field(default=found)
    found.name, found.type = name, annotation
    found._field_type = {"ClassVar": CLASS_VARIABLE, "InitVar": INIT_ONLY}.get(_marker_of(annotation), ORDINARY)
    if found.kw_only is MISSING:
        found.kw_only = kw_only
    if found._field_type != ORDINARY and found.default_factory is not MISSING:
        raise TypeError("field %s cannot have a default factory" % name)
    if found._field_type == ORDINARY and _is_mutable(found.default):
        raise ValueError("mutable default %s for field %s is not allowed: use default_factory"
                         % (type(found.default), name))
    return found


def collect_fields(cls: type, kw_only: bool) -> dict:
    """Those of the bases, then the class's own. Replaces each field() in the class by its default."""
    found = {}
    for base in reversed(cls.__mro__[1:]):
        found.update(getattr(base, "__dataclass_fields__", ()))
    for name, annotation in of_namespace(cls.__dict__).items():
        if _marker_of(annotation) == "KW_ONLY":
            kw_only = True
        else:
            found[name] = _declared_field(cls, name, annotation, kw_only)
    for name, value in cls.__dict__.items():
        if isinstance(value, Field):
            raise TypeError("%r is a field but has no type annotation" % name)
    return found


def fields(class_or_instance: object) -> tuple:
    found = getattr(class_or_instance, "__dataclass_fields__", None)
    if found is None:
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([each for each in found.values() if each._field_type == ORDINARY])
