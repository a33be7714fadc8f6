"""What the syntax for type parameters makes."""
# CPython has this in C.
from typing import Generic, Hint, TypeVar

from _rules import get

__name__ = "typing"


class _Parameter(TypeVar):
    def __init__(self, name: str, bound: object, constraints: object, default: object) -> None:
        self.__name__, self._bound, self._constraints, self._default = name, bound, constraints, default

    __bound__ = property(lambda self: self._bound and self._bound())
    __constraints__ = property(lambda self: self._constraints() if self._constraints else ())
    __default__ = property(lambda self: self._default())

    def __repr__(self) -> str:
        return self.__name__


class TypeAliasType(Hint):
    def __init__(self, name: str, parameters: tuple, evaluate: object) -> None:
        self.__name__, self.__type_params__, self._evaluate = name, parameters or (), evaluate

    __value__ = property(lambda self: self._evaluate())

    def __repr__(self) -> str:
        return self._evaluate.__qualname__ if get("type_alias_repr_is_qualified") else self.__name__


_type_variable = _type_variable_tuple = _parameter_specification = _Parameter
_type_alias = TypeAliasType


def _generic_base(parameters: tuple) -> object:
    return Generic[parameters]
