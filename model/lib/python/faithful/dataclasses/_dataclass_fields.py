"""The fields of a dataclass: how they are declared, and how they are found."""
import sys
import types

import _rules
from _annotations import globals_of
from _by_release import drop_unless, reject_unless
from _dataclass_inline import annotations_of, shown_once

__name__ = "dataclasses"
HAS_KEYWORD_ONLY = _rules.get("dataclass_takes_slots")
_HAS_DOC = _rules.get("dataclass_field_takes_doc")


class _MISSING_TYPE:
    pass


class _KW_ONLY_TYPE:
    pass


class _FIELD_BASE:
    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name


_FIELD, _FIELD_CLASSVAR, _FIELD_INITVAR = map(_FIELD_BASE, ("_FIELD", "_FIELD_CLASSVAR", "_FIELD_INITVAR"))
if _rules.get("dataclass_has_sentinels"):
    from _dataclass_metadata import NO_METADATA
    MISSING, KW_ONLY = sentinel("MISSING"), sentinel("KW_ONLY")  # noqa: F821
else:
    MISSING, KW_ONLY, NO_METADATA = _MISSING_TYPE(), _KW_ONLY_TYPE(), types.MappingProxyType({})


class InitVar:
    __slots__ = ("type",)

    def __init__(self, type: object) -> None:
        self.type = type

    def __class_getitem__(cls, type: object) -> object:
        return InitVar(type) if _rules.get("init_variables_keep_their_type") else InitVar

    def __repr__(self) -> str:
        is_class = issubclass(type(self.type), type)
        return "dataclasses.InitVar[%s]" % (self.type.__name__ if is_class else repr(self.type))


_SHOWN = ("name", "type", "default", "default_factory", "init", "repr", "hash", "compare", "metadata",
          *["kw_only"] * HAS_KEYWORD_ONLY, *["doc"] * _HAS_DOC, "_field_type")
_fields_being_shown = set()


def _spell_field(field: object) -> str:
    return "Field(%s)" % ",".join(["%s=%r" % (name, getattr(field, name)) for name in _SHOWN])


class Field:
    __slots__ = (*_SHOWN[:4], "repr", "hash", "init", *_SHOWN[7:])

    def __repr__(self) -> str:
        return shown_once(_spell_field, self, _fields_being_shown, "...")

    def __set_name__(self, owner: type, name: str) -> None:
        if hasattr(type(self.default), "__set_name__"):
            type(self.default).__set_name__(self.default, owner, name)

    def __class_getitem__(cls, key: object) -> object:
        return types.GenericAlias(cls, key)


drop_unless("has_generic_aliases", Field, "__class_getitem__")


def field(*, default: object = MISSING, default_factory: object = MISSING, init: bool = True, repr: bool = True,
          hash: bool = None, compare: bool = True, metadata: dict = None, kw_only: bool = MISSING,
          doc: str = None) -> Field:
    reject_unless("dataclass_takes_slots", "field", kw_only=kw_only is not MISSING)
    reject_unless("dataclass_field_takes_doc", "field", doc=doc is not None)
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    made = Field()
    made.name = made.type = made._field_type = None
    made.default, made.default_factory = default, default_factory
    made.init, made.repr, made.hash, made.compare = init, repr, hash, compare
    made.metadata = NO_METADATA if metadata is None else types.MappingProxyType(metadata)
    if HAS_KEYWORD_ONLY:
        made.kw_only = kw_only
    if _HAS_DOC:
        made.doc = doc
    return made


def is_keyword_only(field: Field) -> bool:
    return HAS_KEYWORD_ONLY and field.kw_only


def _named_by(text: str, cls: type) -> object:
    """What an annotation that is text begins with, as far as that can be a marker."""
    head = "".join([character if character.isalnum() or character in "_. " else "[" for character in text])
    first, *path = [part.strip() for part in head.partition("[")[0].split(".")]
    found = globals_of(cls.__module__, {}).get(first.partition(" ")[0])
    if path and not _rules.get("dataclass_has_sentinels"):
        is_home = any([found is sys.modules.get(name) for name in ("typing", "dataclasses")])
        found, path = found if is_home else None, path[:1]
    for name in path:
        is_relevant = name in ("ClassVar", "InitVar", "KW_ONLY", "typing", "dataclasses")
        found = getattr(found, name, None) if is_relevant else None
    return found


def _kind_of(marker: object) -> _FIELD_BASE:
    typing = sys.modules.get("typing")
    if typing and (marker is typing.ClassVar
                   or (type(marker) is typing._GenericAlias and marker.__origin__ is typing.ClassVar)):
        return _FIELD_CLASSVAR
    return _FIELD_INITVAR if marker is InitVar or type(marker) is InitVar else _FIELD


def _is_mutable(default: object) -> bool:
    if _rules.get("dataclass_refuses_unhashable_defaults"):
        return default.__class__.__hash__ is None
    return isinstance(default, (list, dict, set))


def _declared_field(cls: type, name: str, annotation: object, kind: _FIELD_BASE, kw_only: bool) -> Field:
    found = getattr(cls, name, MISSING)
    if not isinstance(found, Field):
        found = field(default=MISSING if isinstance(found, types.MemberDescriptorType) else found)
    found.name, found.type, found._field_type = name, annotation, kind
    if kind is not _FIELD and found.default_factory is not MISSING:
        raise TypeError("field %s cannot have a default factory" % name)
    if HAS_KEYWORD_ONLY and kind is _FIELD_CLASSVAR and found.kw_only is not MISSING:
        raise TypeError("field %s is a ClassVar but specifies kw_only" % name)
    if HAS_KEYWORD_ONLY and kind is not _FIELD_CLASSVAR and found.kw_only is MISSING:
        found.kw_only = kw_only
    if kind is _FIELD and _is_mutable(found.default):
        raise ValueError("mutable default %s for field %s is not allowed: use default_factory"
                         % (type(found.default), name))
    return found


def _own_fields(cls: type, annotations: dict, kw_only: bool) -> list:
    own, is_past_marker = [], False
    for name, annotation in annotations.items():
        marker = _named_by(annotation, cls) if isinstance(annotation, str) else annotation
        if marker is KW_ONLY and is_past_marker:
            raise TypeError("%r is KW_ONLY, but KW_ONLY has already been specified" % name)
        if marker is KW_ONLY:
            is_past_marker = True
        else:
            own.append(_declared_field(cls, name, annotation, _kind_of(marker), is_past_marker or kw_only))
    return own


def collect_fields(cls: type, kw_only: bool) -> dict:
    """Those of the bases, then the class's own. Replaces each field() in the class by its default."""
    found = {each.name: each for base in cls.__mro__[:0:-1]
             for each in getattr(base, "__dataclass_fields__", {}).values()}
    annotations = annotations_of(cls)
    for each in _own_fields(cls, annotations, kw_only):
        found[each.name] = each
        if isinstance(getattr(cls, each.name, None), Field) and each.default is MISSING:
            delattr(cls, each.name)
        elif isinstance(getattr(cls, each.name, None), Field):
            setattr(cls, each.name, each.default)
    for name, value in cls.__dict__.items():
        if isinstance(value, Field) and name not in annotations:
            raise TypeError("%r is a field but has no type annotation" % name)
    return found


def fields(class_or_instance: object) -> tuple:
    found = getattr(class_or_instance, "__dataclass_fields__", None)
    if found is None:
        raise TypeError("must be called with a dataclass type or instance")
    return tuple(each for each in found.values() if each._field_type is _FIELD)
