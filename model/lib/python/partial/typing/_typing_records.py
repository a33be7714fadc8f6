"""NamedTuple and TypedDict."""
from collections import OrderedDict, namedtuple

import _rules
from _annotations import FORWARD_REFERENCES, TEXT, VALUE
from _by_release import reject_unless
from _frames import calling_module
from _typing_aliases import _AnnotatedAlias
from _typing_checks import HAS_VARIADICS, IS_LAZY, _type_check, warn_of_deprecation
from _typing_forms import NotRequired, ReadOnly, Required
from _typing_generic import Generic, subscript_generic

__name__ = "typing"
_ARE_FUNCTIONS = _rules.get("typing_forms_are_functions")
_NOTES_BASES = _rules.get("records_keep_written_bases")
_FIXED = "__new__ __init__ __slots__ __getnewargs__ _fields _field_defaults _make _replace _asdict _source".split()
_NOT_COPIED = "__module__ __name__ __annotations__ __annotate__ __annotate_func__ __annotations_cache__".split()
_KEY_COMPLAINT = "TypedDict('Name', {f0: t0, f1: t1, ...}); each t must be a type"
_ABSENT = object()
NoExtraItems = sentinel("NoExtraItems") if _rules.get("typed_dicts_may_be_closed") else _ABSENT  # noqa: F821


def _call(annotate: object, format: int, owner: type = None) -> dict:
    from annotationlib import call_annotate_function
    return call_annotate_function(annotate, format, owner=owner)


def _annotate_in(namespace: dict) -> object:
    """The function that gives the annotations of a class body, if they are lazy."""
    if not IS_LAZY or "__annotations__" in namespace:
        return None
    return namespace.get("__annotate__", namespace.get("__annotate_func__"))


def _in_format(hints: dict, format: int) -> dict:
    if format not in (VALUE, FORWARD_REFERENCES, TEXT):
        raise NotImplementedError(format)
    from annotationlib import annotations_to_string
    return annotations_to_string(hints) if format == TEXT else hints


def _checked_fields(hints: dict) -> dict:
    complaint = _rules.get("named_tuple_type_error")
    return {name: _type_check(hint, complaint.format(name)) for name, hint in hints.items()}


def _named_tuple(name: str, fields: list, hints: dict, module: str, defaults: list = (),
                 original: object = None) -> type:
    """`original` gave the hints, and is asked again when they are wanted."""
    checked = _checked_fields(hints)
    made = namedtuple(name, fields, defaults=defaults, module=module)
    if IS_LAZY:
        made.__annotate__ = made.__new__.__annotate__ = _relay(original) if original else _repeat(hints, checked)
        return made
    if _rules.get("named_tuple_gives_ordered_dict"):
        checked = OrderedDict(checked)
    made.__annotations__ = checked
    if _ARE_FUNCTIONS:
        made.__new__.__annotations__ = checked
    else:
        made._field_types = checked
    return made


def _relay(original: object) -> object:
    def annotate(format: int) -> dict:
        hints = _call(original, format)
        return hints if format == TEXT else _checked_fields(hints)
    return annotate


def _repeat(hints: dict, checked: dict) -> object:
    def annotate(format: int) -> dict:
        return _in_format(hints if format == TEXT else checked, format)
    return annotate


def _defaults_in(namespace: dict, fields: list) -> list:
    defaulted = []
    for field in fields:
        if field in namespace:
            defaulted.append(field)
        elif defaulted:
            plural = "(s)" if not _ARE_FUNCTIONS else "s" if defaulted[1:] else ""
            raise TypeError("Non-default namedtuple field %s cannot follow default field%s %s"
                            % (field, plural, ", ".join(defaulted)))
    return [namespace[field] for field in defaulted]


def _check_tuple_class(bases: tuple, namespace: dict) -> None:
    if IS_LAZY and "__classcell__" in namespace:
        raise TypeError("uses of super() and __class__ are unsupported in methods of NamedTuple subclasses")
    if _ARE_FUNCTIONS and not HAS_VARIADICS and len(bases) > 1:
        raise TypeError("Multiple inheritance with NamedTuple is not supported")
    if HAS_VARIADICS and any([base is not _NamedTuple and base is not Generic for base in bases]):
        raise TypeError("can only inherit from a NamedTuple type and Generic")


class NamedTupleMeta(type):
    def __new__(metaclass, typename: str, bases: tuple, namespace: dict) -> type:
        _check_tuple_class(bases, namespace)
        annotate = _annotate_in(namespace)
        hints = _call(annotate, FORWARD_REFERENCES) if annotate else namespace.get("__annotations__", {})
        fields = list(hints)
        made = _named_tuple(typename, fields, hints, namespace["__module__"], _defaults_in(namespace, fields), annotate)
        if not _ARE_FUNCTIONS:
            made.__new__.__annotations__ = OrderedDict(hints)
        is_generic = HAS_VARIADICS and Generic in bases
        if is_generic:
            made.__bases__ = tuple([Generic if base is Generic else tuple for base in bases])
            made.__class_getitem__ = classmethod(subscript_generic)
        for name, value in namespace.items():
            if name in _FIXED:
                raise AttributeError("Cannot overwrite NamedTuple attribute " + name)
            if name not in _NOT_COPIED and name not in hints:
                setattr(made, name, value)
            if _rules.get("named_tuples_call_set_name") and hasattr(type(value), "__set_name__"):
                type(value).__set_name__(value, made, name)
        if is_generic:
            made.__init_subclass__()
        return made


def _check_functional_form(function: str, fields: object, keywords: dict) -> None:
    """Of the ways to call NamedTuple and TypedDict that give no fields, or give them by keyword."""
    if fields is not _ABSENT and fields is not None:
        if keywords:
            raise TypeError("Either list of fields or keywords can be provided to NamedTuple, not both"
                            if function == "NamedTuple" else
                            "TypedDict takes either a dict or keyword arguments, but not both")
    elif _rules.get("typed_dicts_may_be_closed") or (_rules.get("record_shorthands_are_deprecated") and not keywords):
        _rules.unsupported("typing.%s with no fields" % function)
    elif keywords and function == "TypedDict" and HAS_VARIADICS:
        warn_of_deprecation("The kwargs-based syntax for TypedDict definitions is deprecated in Python 3.11, will be "
                            "removed in Python 3.13, and may not be understood by third-party type checkers.")
    elif keywords and _rules.get("record_shorthands_are_deprecated"):
        warn_of_deprecation("Creating NamedTuple classes using keyword arguments is deprecated and will be disallowed "
                            "in Python 3.15. Use the class-based or functional syntax instead.")


def NamedTuple(typename: str, fields: object = _ABSENT, /, **keywords: object) -> type:
    reject_unless("named_tuples_take_keywords", "NamedTuple", **dict.fromkeys(keywords, True))
    _check_functional_form("NamedTuple", fields, keywords)
    pairs = list(keywords.items() if fields is _ABSENT or fields is None else fields)
    made = _named_tuple(typename, [name for name, _ in pairs], {name: hint for name, hint in pairs}, calling_module())
    if _NOTES_BASES:
        made.__orig_bases__ = (NamedTuple,)
    return made


def _qualifiers_of(hint: object) -> list:
    found = []
    while True:
        origin = getattr(hint, "__origin__", None)
        if isinstance(hint, _AnnotatedAlias):
            hint = origin
        elif origin is Required or origin is NotRequired or origin is ReadOnly:
            found.append(origin)
            hint, = hint.__args__
        else:
            return found


def _checked_keys(cls: type, hints: dict, complaint: str = _KEY_COMPLAINT, **details: object) -> dict:
    if _ARE_FUNCTIONS:
        details["module"] = cls.__module__
    return {key: _type_check(hint, complaint, **details) for key, hint in hints.items()}


def _sort_keys(cls: type, bases: tuple, hints: dict, total: bool) -> None:
    required, optional, fixed, mutable = set(), set(), set(), set()
    for inherited in [vars(base) for base in bases]:
        required.difference_update(inherited.get("__optional_keys__", ()) if HAS_VARIADICS else ())
        optional.difference_update(inherited.get("__required_keys__", ()) if HAS_VARIADICS else ())
        for keys, kind in (required, "required"), (optional, "optional"), (fixed, "readonly"), (mutable, "mutable"):
            keys.update(inherited.get("__%s_keys__" % kind, ()))
    for key, hint in hints.items():
        qualifiers = _qualifiers_of(hint)
        is_required = Required in qualifiers or (total and NotRequired not in qualifiers)
        (required if is_required else optional).add(key)
        if HAS_VARIADICS:
            (optional if is_required else required).discard(key)
        if ReadOnly in qualifiers and key in mutable:
            raise TypeError("Cannot override mutable key %r with read-only key" % (key,))
        fixed.discard(key)
        (fixed if ReadOnly in qualifiers else mutable).add(key)
    cls.__required_keys__, cls.__optional_keys__ = frozenset(required), frozenset(optional)
    if _rules.get("typed_dicts_have_read_only_keys"):
        cls.__readonly_keys__, cls.__mutable_keys__ = frozenset(fixed), frozenset(mutable)


def _annotate_keys(cls: type, bases: tuple, original: object, hints: dict, checked: dict) -> object:
    complaint = _KEY_COMPLAINT  # CPython has a cell for it, which the collector counts.

    def __annotate__(format: int) -> dict:
        found = {}
        for base in bases:
            if base is not Generic and base.__annotate__:
                found.update(_call(base.__annotate__, format, base))
        if not original:
            return {**found, **_in_format(hints if format == TEXT else checked, format)}
        own = _call(original, format, cls)
        return {**found, **(own if format == TEXT else _checked_keys(cls, own, complaint))}
    return __annotate__


class _TypedDictMeta(type):
    def __new__(metaclass, name: str, bases: tuple, namespace: dict, total: bool = True, closed: bool = None,
                extra_items: object = NoExtraItems) -> type:
        reject_unless("typed_dicts_may_be_closed", "_TypedDictMeta.__new__" if HAS_VARIADICS else "__new__",
                      closed=closed is not None, extra_items=extra_items is not NoExtraItems)
        allowed = (Generic,) if HAS_VARIADICS else ()
        if _ARE_FUNCTIONS and any([type(base) is not _TypedDictMeta and base not in allowed for base in bases]):
            raise TypeError("cannot inherit from both a TypedDict type and a non-TypedDict base class")
        if closed is not None and extra_items is not NoExtraItems:
            raise TypeError("Cannot combine closed=%r and extra_items" % (closed,))
        annotate = _annotate_in(namespace)
        hints = (namespace.pop if IS_LAZY else namespace.get)("__annotations__", {})
        is_generic = HAS_VARIADICS and any([issubclass(base, Generic) for base in bases])
        if is_generic:
            namespace.setdefault("__orig_bases__", bases)
        cls = type.__new__(_TypedDictMeta, name, (Generic, dict) if is_generic else (dict,), namespace)
        if _NOTES_BASES and "__orig_bases__" not in namespace:
            cls.__orig_bases__ = bases
        hints = _call(annotate, FORWARD_REFERENCES, cls) if annotate else hints
        checked = _checked_keys(cls, hints, owner=cls) if IS_LAZY else _checked_keys(cls, hints)
        if IS_LAZY:
            cls.__annotate__ = _annotate_keys(cls, bases, annotate, hints, checked)
        else:
            inherited = {key: hint for base in bases for key, hint in vars(base).get("__annotations__", {}).items()}
            cls.__annotations__ = {**inherited, **checked} if _ARE_FUNCTIONS else {**checked, **inherited}
        if _ARE_FUNCTIONS:
            _sort_keys(cls, bases, checked, total)
        cls.__total__ = total
        if _rules.get("typed_dicts_may_be_closed"):
            cls.__closed__, cls.__extra_items__ = closed, extra_items
        return cls

    __call__ = dict

    def __instancecheck__(cls, instance: object) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")

    __subclasscheck__ = __instancecheck__


def TypedDict(typename: str, fields: dict = _ABSENT, /, *, total: bool = True, **keywords: object) -> type:
    options = {name: keywords.pop(name) for name in ("closed", "extra_items")
               if name in keywords and _rules.get("typed_dicts_may_be_closed")}
    reject_unless("typed_dicts_take_keywords", "TypedDict", **dict.fromkeys(keywords, True))
    _check_functional_form("TypedDict", fields, keywords)
    hints = keywords if fields is _ABSENT or fields is None else dict(fields)
    namespace = {"__annotations__": hints, "__module__": calling_module()}
    made = _TypedDictMeta(typename, (), namespace, total=total, **options)
    if _NOTES_BASES:
        made.__orig_bases__ = (TypedDict,)
    return made


def is_typeddict(tp: object) -> bool:
    return isinstance(tp, _TypedDictMeta)


def _as_base(function: object, metaclass: type) -> tuple:
    """The name that the program sees, and the class that it stands for among bases. At first they were one."""
    if _ARE_FUNCTIONS:
        base = type.__new__(metaclass, function.__name__, (), {})
        function.__mro_entries__ = lambda bases: (base,)
        return function, base
    callable_metaclass = type(metaclass.__name__, (metaclass,), {"__call__": staticmethod(function)})
    base = type.__new__(callable_metaclass, function.__name__, (), {})
    return base, base


NamedTuple, _NamedTuple = _as_base(NamedTuple, NamedTupleMeta)
TypedDict, _TypedDict = _as_base(TypedDict, _TypedDictMeta)
