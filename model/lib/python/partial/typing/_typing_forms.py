"""The special forms: Any, Optional, ClassVar, Literal and the like."""
import typing

import _rules
from _by_release import drop_unless
from _typing_aliases import _AnnotatedAlias, _ConcatenateGenericAlias, _Final, _GenericAlias, _LiteralGenericAlias
from _typing_aliases import _UnionGenericAlias, _UnpackGenericAlias, add_or, not_iterable, typed_values
from _typing_checks import BUILT_IN_UNION, HAS_VARIADICS, NoneType, _type_check, as_tuple, cached, check_all, recall
from _typing_checks import without_repeats
from _typing_substitution import is_spread_variable

__name__ = "typing"
_ARE_FUNCTIONS = _rules.get("typing_forms_are_functions")


@cached
def _subscript_form(form: object, key: object) -> object:
    return form._getitem(form, key)


@add_or
@not_iterable
class _SpecialForm(_Final, _root=True):
    __slots__ = ("_name", "_doc", "_getitem")
    __doc__ = property(lambda self: _rules.unsupported("the docstring of %r" % self))

    def __init__(self, name: str, subscript: object) -> None:
        self._name, self._getitem = name, subscript

    def __getitem__(self, key: object) -> object:
        return recall(_subscript_form, self, key)

    def __getattr__(self, name: str) -> str:
        if name not in ("__name__", "__qualname__"):
            raise AttributeError(name)
        return self._name

    def __repr__(self) -> str:
        return "typing." + self._name

    def __reduce__(self) -> str:
        return self._name

    def __call__(self, *arguments: object, **keywords: object) -> None:
        raise TypeError("Cannot instantiate %r" % self)

    def __mro_entries__(self, bases: tuple) -> tuple:
        raise TypeError("Cannot subclass %r" % (self if _ARE_FUNCTIONS else type(self),))

    def __instancecheck__(self, instance: object) -> bool:
        raise TypeError("%r cannot be used with isinstance()" % self)

    def __subclasscheck__(self, cls: type) -> bool:
        raise TypeError("%r cannot be used with issubclass()" % self)


drop_unless("typing_hints_have_or", _SpecialForm, "__getattr__")


class _TypedCacheSpecialForm(_SpecialForm, _root=True):
    """Its function has a cache of its own, which tells 1 from True."""

    def __getitem__(self, key: object) -> object:
        return recall(self._getitem, self, *as_tuple(key))


class _TypeFormForm(_SpecialForm, _root=True):
    def __call__(self, obj: object, /) -> object:
        return obj


def _refuse_subscript(form: _SpecialForm, key: object) -> None:
    raise TypeError("%r is not subscriptable" % form)


def _wrap_type(form: _SpecialForm, key: object) -> _GenericAlias:
    kind = _UnpackGenericAlias if form is Unpack else _GenericAlias
    return kind(form, (_type_check(key, "%r accepts only single type." % form),))


def _wrap_declaration(form: _SpecialForm, key: object) -> _GenericAlias:
    complaint = "%s accepts only single type." % (form if _ARE_FUNCTIONS else form._name)
    return _GenericAlias(form, (_type_check(key, complaint, in_class=_rules.get("typing_qualifiers_nest")),))


def _wrap_key(form: _SpecialForm, key: object) -> _GenericAlias:
    return _GenericAlias(form, (_type_check(key, "%s accepts only a single type." % form._name),))


def _optional(form: _SpecialForm, key: object) -> object:
    return Union[_type_check(key, "%s requires a single type." % (form if _ARE_FUNCTIONS else "Optional[t]")), NoneType]


def _union(form: _SpecialForm, key: object) -> object:
    if key == ():
        raise TypeError("Cannot take a Union of no types.")
    members = []
    for hint in check_all(as_tuple(key), "Union[arg, ...]: each arg must be a type."):
        members += hint.__args__ if isinstance(hint, (_UnionGenericAlias, BUILT_IN_UNION)) else (hint,)
    members = without_repeats(members)
    is_optional = len(members) == 2 and NoneType in members and _rules.get("typing_hints_have_or")
    return _UnionGenericAlias(form, members, name="Optional" if is_optional else None) if members[1:] else members[0]


def _literal(form: _SpecialForm, *given: object) -> _GenericAlias:
    values = []
    for value in given:
        values += value.__args__ if isinstance(value, _LiteralGenericAlias) else (value,)
    return _LiteralGenericAlias(form, tuple([value for value, _ in without_repeats(typed_values(values))]))


def _concatenate(form: _SpecialForm, key: object) -> _GenericAlias:
    if key == ():
        raise TypeError("Cannot take a Concatenate of no types.")
    *first, last = as_tuple(key)
    if not (isinstance(last, typing.ParamSpec) or (last is ... and HAS_VARIADICS)):
        raise TypeError("The last parameter to Concatenate should be a ParamSpec variable%s."
                        % (" or ellipsis" if HAS_VARIADICS else ""))
    return _ConcatenateGenericAlias(form, (*check_all(first, "Concatenate[arg, ...]: each arg must be a type."), last))


def _annotated(form: object, *given: object) -> _GenericAlias:
    if len(given) < 2:
        raise TypeError("Annotated[...] should be used with at least two arguments (a type and an annotation).")
    if is_spread_variable(given[0]):
        raise TypeError("Annotated[...] should not be used with an unpacked TypeVarTuple")
    return _AnnotatedAlias(_type_check(given[0], "Annotated[t, ...]: t must be a type.", in_class=True), given[1:])


_annotated = cached(_annotated, typed=HAS_VARIADICS)


class Annotated:
    __slots__ = ()

    def __new__(cls, *arguments: object, **keywords: object) -> None:
        raise TypeError("Type Annotated cannot be instantiated.")

    def __init_subclass__(cls, **keywords: object) -> None:
        raise TypeError("Cannot subclass %s.Annotated" % cls.__module__)

    def __class_getitem__(cls, key: object) -> _GenericAlias:
        return recall(_annotated, cls, *as_tuple(key))


class _AnyMeta(type):
    def __instancecheck__(cls, instance: object) -> bool:
        if cls is Any:
            raise TypeError("typing.Any cannot be used with isinstance()")
        return super().__instancecheck__(instance)

    def __repr__(cls) -> str:
        return "typing.Any" if cls is Any else super().__repr__()


class Any(metaclass=_AnyMeta):
    def __new__(cls, *arguments: object, **keywords: object) -> object:
        if cls is Any:
            raise TypeError("Any cannot be instantiated")
        return super().__new__(cls)


def _forms(names: str, subscript: object) -> list:
    return [_SpecialForm(name, subscript) for name in names.split()]


NoReturn, Never, Self, LiteralString, TypeAlias = _forms("NoReturn Never Self LiteralString TypeAlias",
                                                         _refuse_subscript)
ClassVar, Final = _forms("ClassVar Final", _wrap_declaration)
TypeGuard, TypeIs, Unpack = _forms("TypeGuard TypeIs Unpack", _wrap_type)
Required, NotRequired, ReadOnly = _forms("Required NotRequired ReadOnly", _wrap_key)
Optional, Concatenate = _SpecialForm("Optional", _optional), _SpecialForm("Concatenate", _concatenate)
TypeForm = _TypeFormForm("TypeForm", _wrap_type)
Union = BUILT_IN_UNION if _rules.get("unions_are_from_typing") else _SpecialForm("Union", _union)
Literal = (_TypedCacheSpecialForm("Literal", cached(_literal, typed=True)) if _ARE_FUNCTIONS
           else _SpecialForm("Literal", _GenericAlias))
if not HAS_VARIADICS:
    Any = _SpecialForm("Any", _refuse_subscript)  # noqa: F811
if _rules.get("annotated_is_special_form"):
    Annotated = _TypedCacheSpecialForm("Annotated", _annotated)  # noqa: F811
else:
    _TypedCacheSpecialForm.__name__ = _TypedCacheSpecialForm.__qualname__ = "_LiteralSpecialForm"
