"""Finding the type variables in a hint, and putting arguments in their place."""
# CPython makes no calls for this.
import typing
from collections.abc import Callable

import _rules
from _typing_checks import ARGUMENTS_ARE_TYPES, BUILT_IN_ALIAS, HAS_VARIADICS, _type_check, as_tuple, as_type
from _typing_checks import check_all, wrong_count

__name__ = "typing"
_HAS_DEFAULTS = _rules.get("type_parameters_have_defaults")


def is_variable(hint: object) -> bool:
    return not isinstance(hint, type) and hasattr(hint, "__typing_subst__")


def is_class(hint: object) -> bool:
    """An early list[int] claims to be one."""
    return isinstance(hint, type) and not isinstance(hint, BUILT_IN_ALIAS)


def is_spread_variable(hint: object) -> bool:
    """*Ts."""
    return not isinstance(hint, type) and getattr(hint, "__typing_is_unpacked_typevartuple__", False) is True


def is_parameter_list(hint: object) -> bool:
    """What may be the first argument of Callable."""
    if hint is ... or not _rules.get("typing_has_parameter_specifications"):
        return hint is ...
    return isinstance(hint, (tuple, list, typing.ParamSpec, typing._ConcatenateGenericAlias))


def has_default(variable: object) -> bool:
    return _HAS_DEFAULTS and variable.has_default()


def _unpacked(hint: object) -> object:
    return typing.Unpack[hint]


def _with_tuples_unpacked(variables: tuple) -> tuple:
    return tuple([_unpacked(each) if isinstance(each, typing.TypeVarTuple) else each for each in variables])


def variables_in(hints: tuple, opened: object = tuple if HAS_VARIADICS else ()) -> tuple:
    """In order of appearance. `opened` are the kinds of sequence that are searched too."""
    found = []
    for hint in hints:
        if is_class(hint) or isinstance(hint, typing._SpecialGenericAlias):
            continue
        inner = variables_in(hint, opened) if isinstance(hint, opened) else (
            (hint,) if is_variable(hint) else getattr(hint, "__parameters__", ()))
        for variable in inner:
            if variable not in found:
                found.append(variable)
    return tuple(found)


def check_defaults_are_last(variables: tuple) -> None:
    for earlier, later in zip(variables, variables[1:]) if _HAS_DEFAULTS else ():
        if isinstance(earlier, typing.TypeVarTuple) and later.has_default():
            raise TypeError("Type parameter with a default follows TypeVarTuple")
        if earlier.has_default() and not later.has_default() and not isinstance(later, typing.TypeVarTuple):
            raise TypeError("Type parameter %r without a default follows type parameter with a default" % later)


def _check_alias_parameters(variables: tuple) -> None:
    defaulted = False
    for variable in variables if _rules.get("type_aliases_unpack") else ():
        if not isinstance(variable, (typing.TypeVar, typing.TypeVarTuple, typing.ParamSpec)):
            raise TypeError("Expected a type param, got %r" % (variable,))
        if defaulted and not variable.has_default():
            raise TypeError("non-default type parameter '%r' follows default type parameter" % variable)
        defaulted = variable.has_default()


def _items_of(hint: object) -> tuple:
    """Those of *tuple[int, str]; None for any other hint."""
    return None if isinstance(hint, type) else getattr(hint, "__typing_unpacked_tuple_args__", None)


def _spread_out(hints: tuple) -> tuple:
    spread = []
    for hint in hints:
        items = _items_of(hint)
        spread += (hint,) if items is None or items[-1:] == (...,) else items
    return tuple(spread)


def _gather_for_tuple(variable: object, generic: object, given: tuple) -> tuple:
    """Puts the arguments that a TypeVarTuple takes in one tuple. A *tuple[X, ...] also fills the places beside it."""
    variables = generic.__parameters__
    if sum([isinstance(each, typing.TypeVarTuple) for each in variables]) > 1:
        raise TypeError("More than one TypeVarTuple parameter in %s" % (generic,))
    before = variables.index(variable)
    after = len(variables) - before - 1
    endless = [index for index, hint in enumerate(given) if (_items_of(hint) or ())[1:] == (...,)]
    if len(endless) > 1:
        raise TypeError("More than one unpacked arbitrary-length tuple argument")
    if not endless and before + after > len(given):
        raise wrong_count(generic, len(given), len(variables), "at least %d" % (before + after))
    start, stop = min([before] + endless), max([len(given) - after] + [index + 1 for index in endless])
    filler = _items_of(given[endless[0]])[:1] if endless else ()
    taken = _spread_out((variable.__default__,)) if start == stop and has_default(variable) else given[start:stop]
    return given[:start] + filler * (before - start) + (taken,) + filler * (after - len(given) + stop) + given[stop:]


def _prepare_arguments(variable: object, generic: object, given: tuple) -> tuple:
    """__typing_prepare_subst__: makes sure that this variable has exactly one of the arguments."""
    if isinstance(variable, typing.TypeVarTuple):
        return _gather_for_tuple(variable, generic, tuple(given))
    place = generic.__parameters__.index(variable)
    if place == len(given) and has_default(variable):
        # CPython fails here if an alias has passed it a list, and the variable is a TypeVar.
        given = (given if isinstance(variable, typing.TypeVar) else tuple(given)) + (variable.__default__,)
    if isinstance(variable, typing.TypeVar):
        if place >= len(given):
            raise wrong_count(generic, len(given), place + 1, "at least %d" % (place + 1))
        return given
    if place >= len(given):
        if not HAS_VARIADICS:
            raise wrong_count(generic, len(given), len(generic.__parameters__))
        raise TypeError("Too few arguments for %s" % (generic,))
    if len(generic.__parameters__) == 1 and not is_parameter_list(given[0]):
        return (given,)
    return (*given[:place], tuple(given[place]), *given[place + 1:]) if isinstance(given[place], list) else given


def _substitute_variable(variable: object, hint: object) -> object:
    """__typing_subst__."""
    if isinstance(variable, typing.TypeVarTuple):
        raise TypeError("Substitution of bare TypeVarTuple is not supported")
    if isinstance(variable, typing.ParamSpec):
        if not is_parameter_list(hint):
            raise TypeError("Expected a list of types, an ellipsis, ParamSpec, or Concatenate. Got %s" % (hint,))
        return check_all(hint, "Expected a type.") if isinstance(hint, (list, tuple)) else hint
    if not HAS_VARIADICS:
        return hint
    hint = _type_check(hint, ARGUMENTS_ARE_TYPES)
    if isinstance(hint, typing._UnpackGenericAlias) or (isinstance(hint, BUILT_IN_ALIAS) and hint.__unpacked__):
        raise TypeError("%s is not valid as type argument" % (hint,))
    return hint


def one_for_each_variable(generic: object, given: tuple) -> tuple:
    variables = generic.__parameters__
    for variable in variables:
        prepare = getattr(variable, "__typing_prepare_subst__", None)
        given = prepare(generic, given) if prepare else given
    if not variables:
        raise TypeError("%s is not a generic class" % (generic,))
    if len(given) != len(variables):
        raise wrong_count(generic, len(given), len(variables))
    return given


def flattened(variables: tuple, chosen: dict) -> tuple:
    return tuple([hint for variable in variables for hint in (
        chosen[variable] if isinstance(variable, typing.TypeVarTuple) else (chosen[variable],))])


def _substitute(hints: tuple, chosen: dict, opened: object, joins_lists: bool) -> tuple:
    result = []
    for hint in hints:
        if isinstance(hint, opened):
            new = type(hint)(_substitute(hint, chosen, opened, joins_lists))
        elif is_variable(hint):
            new = hint.__typing_subst__(chosen[hint])
        else:
            variables = variables_in((hint,))
            new = hint[flattened(variables, chosen)] if variables else hint
        result += new if is_spread_variable(hint) or (joins_lists and isinstance(new, tuple)) else (new,)
    return tuple(result)


def convert_arguments(key: object) -> tuple:
    if _rules.get("typing_has_parameter_specifications"):
        return tuple([as_type(hint) for hint in as_tuple(key)])
    return check_all(as_tuple(key), ARGUMENTS_ARE_TYPES)


def substitute_in_alias(alias: object, key: object) -> tuple:
    given = one_for_each_variable(alias, list(_spread_out(convert_arguments(key))))
    opened = tuple if HAS_VARIADICS else ()
    return _substitute(alias.__args__, dict(zip(alias.__parameters__, given)), opened, alias.__origin__ is Callable)


_OPENED_BY_BUILT_IN = (list, tuple) if _rules.get("aliases_substitute_in_lists") else ()


def _parameters_of_built_in(hints: tuple) -> tuple:
    return variables_in(hints, _OPENED_BY_BUILT_IN)


def _substitute_in_built_in(alias: object, key: object) -> tuple:
    """The new arguments of list[T] or of `T | None`."""
    given, variables = as_tuple(key), alias.__parameters__
    if HAS_VARIADICS:
        chosen = dict(zip(variables, one_for_each_variable(alias, _spread_out(given))))
        return _substitute(alias.__args__, chosen, _OPENED_BY_BUILT_IN, False)
    if not variables:
        raise TypeError("There are no type variables left in %r" % (alias,))
    if len(given) != len(variables):
        raise TypeError("Too %s arguments for %r" % ("many" if len(given) > len(variables) else "few", alias))
    chosen = dict(zip(variables, given))
    return tuple([chosen[hint] if is_variable(hint) else _substitute((hint,), chosen, (), False)[0]
                  for hint in alias.__args__])
