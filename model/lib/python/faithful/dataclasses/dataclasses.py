"""dataclasses. A dataclass is an ordinary class, so its instances get their sizes by the ordinary rules."""
import sys
from types import new_class

import _rules
from _annotations import FORWARD_REFERENCES, TEXT, VALUE
from _by_release import reject_unless
from _dataclass_copies import _replace, asdict, astuple, replace  # noqa: F401
from _dataclass_fields import _FIELD, _FIELD_CLASSVAR, _FIELD_INITVAR, KW_ONLY, MISSING, Field, InitVar  # noqa: F401
from _dataclass_fields import _MISSING_TYPE, collect_fields, field, fields, is_keyword_only  # noqa: F401
from _dataclass_inline import docstring_of
from _dataclass_methods import COMPILED_TOGETHER, FrozenInstanceError, Methods  # noqa: F401
from _dataclass_slots import with_slots
from _frames import calling_module
from _inspect_kinds import is_keyword

_OPTIONS = "init", "repr", "eq", "order", "unsafe_hash", "frozen", "match_args", "kw_only", "slots", "weakref_slot"
_ORDERINGS = {"__lt__": "<", "__le__": "<=", "__gt__": ">", "__ge__": ">="}
_ANY = object()


class _DataclassParams:
    __slots__ = _OPTIONS if _rules.get("dataclass_keeps_all_options") else _OPTIONS[:6]

    def __init__(self, options: dict) -> None:
        for name in self.__slots__:
            setattr(self, name, options[name])

    def __repr__(self) -> str:
        return "_DataclassParams(%s)" % ",".join(["%s=%r" % (name, getattr(self, name)) for name in self.__slots__])


class _AutoDocstring:
    def __get__(self, instance: object, cls: type) -> str:
        cls.__doc__ = docstring_of(cls)
        return cls.__doc__


_late_docstring = _AutoDocstring()


def _provide(cls: type, name: str, value: object) -> None:
    if name not in cls.__dict__:
        setattr(cls, name, value)


def _check_inheritance(cls: type, frozen: bool) -> None:
    inherited = [base.__dataclass_params__.frozen for base in cls.__mro__[1:] if hasattr(base, "__dataclass_fields__")]
    if any(inherited) and not frozen:
        raise TypeError("cannot inherit non-frozen dataclass from a frozen one")
    if inherited and frozen and not (all if COMPILED_TOGETHER else any)(inherited):
        raise TypeError("cannot inherit frozen dataclass from a non-frozen one")


def _install(cls: type, methods: dict) -> None:
    for name, method in methods.items():
        if name in cls.__dict__ and (name in _ORDERINGS or name in ("__setattr__", "__delattr__")):
            advice = "%s Consider using functools.total_ordering" % ("" if COMPILED_TOGETHER else ".")
            raise TypeError("Cannot overwrite attribute %s in class %s%s"
                            % (name, cls.__name__, advice if name in _ORDERINGS else ""))
        if name not in cls.__dict__ or name == "__hash__":
            setattr(cls, name, method)


def _write_methods(cls: type, options: dict) -> Methods:
    methods, stored = Methods(cls), fields(cls)
    if options["init"]:
        known = cls.__dataclass_fields__
        methods.add_init([each for each in known.values() if each._field_type is not _FIELD_CLASSVAR],
                         "__dataclass_self__" if "self" in known else "self", options["frozen"], options["slots"])
    if options["repr"]:
        methods.add_repr([each for each in stored if each.repr])
    symbols = {**({"__eq__": "=="} if options["eq"] else {}), **(_ORDERINGS if options["order"] else {})}
    for name, symbol in symbols.items():
        methods.add_comparison(name, symbol, [each for each in stored if each.compare])
    if options["frozen"]:
        methods.add_guards(stored)
    return methods


def _add_methods(cls: type, options: dict) -> None:
    # Defining __eq__ alone leaves None there.
    has_own_hash = "__hash__" in cls.__dict__ and not (cls.__dict__["__hash__"] is None and "__eq__" in cls.__dict__)
    methods = _write_methods(cls, options)
    if _rules.get("dataclass_supports_replace"):
        _provide(cls, "__replace__", _replace)
    if has_own_hash and options["unsafe_hash"]:
        raise TypeError("Cannot overwrite attribute __hash__ in class " + cls.__name__)
    sets_hash = not has_own_hash and (options["unsafe_hash"] or options["eq"])
    if sets_hash and (options["unsafe_hash"] or options["frozen"]):
        methods.add_hash([each for each in fields(cls) if (each.compare if each.hash is None else each.hash)])
    if sets_hash and COMPILED_TOGETHER:
        cls.__hash__ = None
    _install(cls, methods.finish())
    if sets_hash and "__hash__" not in methods.sources:
        cls.__hash__ = None


def _convert(cls: type, options: dict) -> type:
    cls.__dataclass_params__ = _DataclassParams(options)
    found = collect_fields(cls, options["kw_only"])
    _check_inheritance(cls, options["frozen"])
    cls.__dataclass_fields__ = found
    if options["order"] and not options["eq"]:
        raise ValueError("eq must be true if order is true")
    _add_methods(cls, options)
    if not cls.__doc__:
        cls.__doc__ = _late_docstring if _rules.get("dataclass_has_sentinels") else docstring_of(cls)
    if options["match_args"] and _rules.get("dataclass_takes_slots"):
        taken = [each for each in found.values() if each._field_type is not _FIELD_CLASSVAR and each.init]
        _provide(cls, "__match_args__", tuple([each.name for each in taken if not is_keyword_only(each)]))
    if options["weakref_slot"] and not options["slots"]:
        raise TypeError("weakref_slot is True but slots is False")
    if options["slots"]:
        cls = with_slots(cls, options["frozen"], options["weakref_slot"])
    if hasattr(cls, "__abstractmethods__") and _rules.get("dataclass_takes_slots"):
        from abc import update_abstractmethods
        update_abstractmethods(cls)
    return cls


def dataclass(cls: type = None, /, *, init: bool = True, repr: bool = True, eq: bool = True, order: bool = False,
              unsafe_hash: bool = False, frozen: bool = False, match_args: bool = MISSING, kw_only: bool = MISSING,
              slots: bool = MISSING, weakref_slot: bool = MISSING) -> object:
    reject_unless("dataclass_takes_slots", "dataclass", match_args=match_args is not MISSING,
                  kw_only=kw_only is not MISSING, slots=slots is not MISSING)
    reject_unless("dataclass_takes_weakref_slot", "dataclass", weakref_slot=weakref_slot is not MISSING)
    given = init, repr, eq, order, unsafe_hash, frozen, match_args, kw_only, slots, weakref_slot
    options = {name: name == "match_args" if value is MISSING else value for name, value in zip(_OPTIONS, given)}

    def wrap(cls: type) -> type:
        return _convert(cls, options)
    return wrap if cls is None else wrap(cls)


def is_dataclass(obj: object) -> bool:
    return hasattr(obj if issubclass(type(obj), type) else type(obj), "__dataclass_fields__")


def _read_specification(specification: object, untyped: object) -> tuple:
    """The annotations and the defaults."""
    annotations, defaults = {}, {}
    for item in specification:
        if not isinstance(item, str) and len(item) not in (2, 3):
            raise TypeError("Invalid field: %r" % (item,))
        name, annotation, *default = (item, untyped) if isinstance(item, str) else item
        if not isinstance(name, str) or not name.isidentifier():
            raise TypeError("Field names must be valid identifiers: %r" % (name,))
        if is_keyword(name):
            raise TypeError("Field names must not be keywords: %r" % name)
        if name in annotations:
            raise TypeError("Field name duplicated: %r" % name)
        annotations[name] = annotation
        if default:
            defaults[name], = default
    return annotations, defaults


def _in_format(annotations: dict, format: int, is_finished: bool) -> dict:
    """A field with no type is Any, for which `typing` is not imported until the class is finished."""
    from annotationlib import ForwardRef, annotations_to_string
    untyped = "typing.Any"
    if format != TEXT and any([hint is _ANY for hint in annotations.values()]):
        if format != FORWARD_REFERENCES and not (format == VALUE and is_finished):
            raise NotImplementedError
        is_at_hand = format == VALUE or "typing" in sys.modules
        untyped = __import__("typing").Any if is_at_hand else ForwardRef("Any", module="typing")
    found = {name: untyped if hint is _ANY else hint for name, hint in annotations.items()}
    return annotations_to_string(found) if format == TEXT else found


def _check_keywords(options: dict) -> None:
    for name in options:
        if name not in _OPTIONS:
            raise TypeError("make_dataclass() got an unexpected keyword argument '%s'" % name)
        rule = "dataclass_takes_weakref_slot" if name == "weakref_slot" else "dataclass_takes_slots"
        reject_unless(rule, "make_dataclass", **{name: name in _OPTIONS[6:]})


def make_dataclass(cls_name: str, fields: object, *, bases: tuple = (), namespace: dict = None, module: str = None,
                   decorator: object = dataclass, **options: bool) -> type:
    is_lazy, is_finished = _rules.get("defers_annotations"), False
    reject_unless("make_dataclass_takes_module", "make_dataclass", module=module is not None)
    reject_unless("defers_annotations", "make_dataclass", decorator=decorator is not dataclass)
    _check_keywords(options)
    annotations, defaults = _read_specification(fields, _ANY if is_lazy else "typing.Any")
    body = {**(namespace or {}), **defaults, **({} if is_lazy else {"__annotations__": annotations})}
    cls = new_class(cls_name, bases, None, lambda prepared: prepared.update(body))
    if is_lazy:
        cls.__annotate__ = lambda format: _in_format(annotations, format, is_finished)
        options = {**{name: name in ("init", "repr", "eq", "match_args") for name in _OPTIONS}, **options}
    if _rules.get("make_dataclass_takes_module"):
        cls.__module__ = calling_module() if module is None else module
    cls = decorator(cls, **options)
    is_finished = True
    return cls
