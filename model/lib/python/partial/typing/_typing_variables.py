"""TypeVar and its relatives, on the releases that have them in Python."""
import _rules
from _frames import calling_module
from _typing_aliases import _Final, add_or
from _typing_checks import _type_check, check_all
from _typing_substitution import _prepare_arguments, _substitute_variable, _unpacked

__name__ = "typing"


class _Immutable:
    __slots__ = ()

    def __copy__(self) -> object:
        return self

    def __deepcopy__(self, memo: dict) -> object:
        return self


class _PickleUsingNameMixin:
    __slots__ = ()

    def __reduce__(self) -> str:
        return self.__name__

    def __typing_subst__(self, arg: object) -> object:
        return _substitute_variable(self, arg)

    def _note_module(self, module: str) -> None:
        if module != "typing":
            self.__module__ = module


@add_or
class _BoundVarianceMixin:
    __slots__ = ()

    def __init__(self, name: str, bound: object, covariant: bool, contravariant: bool) -> None:
        if covariant and contravariant:
            raise ValueError("Bivariant types are not supported.")
        self.__name__, self.__covariant__, self.__contravariant__ = name, bool(covariant), bool(contravariant)
        self.__bound__ = _type_check(bound, "Bound must be a type.") if bound else None

    def __repr__(self) -> str:
        return ("+" if self.__covariant__ else "-" if self.__contravariant__ else "~") + self.__name__


_FIELDS = () if _rules.get("typing_has_variadics") else ("__name__", "__bound__", "__covariant__", "__contravariant__")


class TypeVar(_Final, _Immutable, _BoundVarianceMixin, _PickleUsingNameMixin, _root=True):
    __slots__ = (*_FIELDS, "__constraints__", "__dict__") if _FIELDS else ("__dict__",)

    def __init__(self, name: str, *constraints: object, bound: object = None, covariant: bool = False,
                 contravariant: bool = False) -> None:
        super().__init__(name, bound, covariant, contravariant)
        if constraints and bound is not None:
            raise TypeError("Constraints cannot be combined with bound=...")
        if len(constraints) == 1:
            raise TypeError("A single constraint is not allowed")
        self.__constraints__ = check_all(constraints, "TypeVar(name, constraint, ...): constraints must be types.")
        self._note_module(calling_module())


class TypeVarTuple(_Final, _Immutable, _PickleUsingNameMixin, _root=True):
    __typing_prepare_subst__ = _prepare_arguments

    def __init__(self, name: str) -> None:
        self.__name__ = name
        self._note_module(calling_module())

    def __iter__(self) -> object:
        yield _unpacked(self)

    def __repr__(self) -> str:
        return self.__name__


class ParamSpec(_Final, _Immutable, _BoundVarianceMixin, _PickleUsingNameMixin, _root=True):
    __slots__ = (*_FIELDS, "__dict__")
    __typing_prepare_subst__ = _prepare_arguments

    def __init__(self, name: str, *, bound: object = None, covariant: bool = False,
                 contravariant: bool = False) -> None:
        super().__init__(name, bound, covariant, contravariant)
        self._note_module(calling_module())

    @property
    def args(self) -> object:
        return ParamSpecArgs(self)

    @property
    def kwargs(self) -> object:
        return ParamSpecKwargs(self)


class _Component(_Final, _Immutable, _root=True):
    def __init__(self, origin: ParamSpec) -> None:
        self.__origin__ = origin

    def __eq__(self, other: object) -> bool:
        return self.__origin__ == other.__origin__ if type(other) is type(self) else NotImplemented


class ParamSpecArgs(_Component, _root=True):
    def __repr__(self) -> str:
        return self.__origin__.__name__ + ".args"


class ParamSpecKwargs(_Component, _root=True):
    def __repr__(self) -> str:
        return self.__origin__.__name__ + ".kwargs"
