"""Checking, spelling and caching the arguments of a subscript.

The parts of `typing` refer to each other in circles, so one reaches a later one through `typing` itself.
"""
# CPython makes no calls for this.
import types
import typing
from functools import lru_cache

import _rules
from _annotations import spell_class

__name__ = "typing"
NoneType = type(None)
HAS_VARIADICS, IS_LAZY = _rules.get("typing_has_variadics"), _rules.get("defers_annotations")
BUILT_IN_ALIAS = types.GenericAlias if _rules.get("has_generic_aliases") else ()
BUILT_IN_UNION = types.UnionType if _rules.get("has_union_operator") else ()
ARGUMENTS_ARE_TYPES = "Parameters to generic types must be types."
_STAND_ALONE = ("Any", "NoReturn", "Never", "Self", "LiteralString", "TypeAlias")
_cleanups = []


def cached(function: object, typed: bool = False) -> object:
    cache = lru_cache(typed=typed)(function)
    _cleanups.append(cache.cache_clear)
    return cache


def recall(cache: object, *arguments: object) -> object:
    """What cannot be hashed is worked out afresh."""
    try:
        return cache(*arguments)
    except TypeError:
        pass
    return cache.__wrapped__(*arguments)


def as_tuple(key: object) -> tuple:
    return key if isinstance(key, tuple) else (key,)


def reference_to(text: str, **details: object) -> object:
    """A ForwardRef whose syntax has been checked."""
    reference = typing.ForwardRef(text, **details)
    reference.__forward_code__
    return reference


def as_type(hint: object, **details: object) -> object:
    return NoneType if hint is None else reference_to(hint, **details) if isinstance(hint, str) else hint


def _misplaced_qualifiers(is_argument: bool, in_class: bool) -> tuple:
    if _rules.get("typing_forms_are_functions"):
        return () if in_class else ("ClassVar", "Final") if is_argument else ("ClassVar",)
    return ("ClassVar", "Final") if is_argument else ()


def _may_stand_alone(name: str, in_class: bool) -> bool:
    if name == "Final" and not HAS_VARIADICS:
        return _rules.get("typing_forms_are_functions")
    return name in _STAND_ALONE or (in_class and name in ("ClassVar", "Final"))


def _type_check(hint: object, complaint: str, is_argument: bool = True, in_class: bool = False,
                **details: object) -> object:
    """Gives what `hint` stands for, if it may be used as a type."""
    hint = as_type(hint, **details, is_class=True) if in_class else as_type(hint, **details)
    if isinstance(hint, typing._GenericAlias):
        origin = hint.__origin__
        is_qualifier = isinstance(origin, typing._SpecialForm)
        if origin._name in _misplaced_qualifiers(is_argument, in_class) if is_qualifier else is_generic_root(origin):
            raise TypeError("%s is not valid as type argument" % (hint,))
    elif hint == typing.Any:
        pass
    elif is_generic_root(hint) or isinstance(hint, typing._SpecialForm) and not _may_stand_alone(hint._name, in_class):
        raise TypeError("Plain %s is not valid as type argument" % (hint,))
    elif type(hint) is tuple if HAS_VARIADICS else not (callable(hint) or _is_uncallable_hint(hint)):
        raise TypeError("%s Got %.100r." % (complaint, hint))
    return hint


def _is_uncallable_hint(hint: object) -> bool:
    return isinstance(hint, (typing._Final, BUILT_IN_UNION))


def check_all(hints: tuple, complaint: str) -> tuple:
    return tuple([_type_check(hint, complaint) for hint in hints])


def is_generic_root(hint: object) -> bool:
    return hint is typing.Generic or hint is typing.Protocol


def spell(hint: object) -> str:
    if isinstance(hint, tuple) and _rules.get("aliases_spell_lists"):
        return "[%s]" % spell_all(hint)
    if isinstance(hint, type) and not isinstance(hint, BUILT_IN_ALIAS):
        return spell_class(hint)
    if IS_LAZY and isinstance(hint, (types.FunctionType, types.BuiltinFunctionType)):
        return spell_class(hint)
    return "..." if hint is ... else hint.__name__ if isinstance(hint, types.FunctionType) else repr(hint)


def spell_all(hints: tuple) -> str:
    return ", ".join([spell(hint) for hint in hints])


def without_repeats(items: list) -> tuple:
    kept = []
    for item in items:
        if item not in kept:
            kept.append(item)
    return tuple(kept)


def wrong_count(generic: object, given: int, wanted: int, shown: object = None) -> TypeError:
    return TypeError("Too %s %s for %s; actual %d, expected %s" % (
        "many" if given > wanted else "few", _rules.get("type_arguments_noun"), generic, given,
        wanted if shown is None else shown))


def warn_of_deprecation(text: str) -> None:
    import warnings
    warnings.warn(text, DeprecationWarning)
