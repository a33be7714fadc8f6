"""List, and what subscripts give: List[int], Callable[[int], str], Literal[1] and the rest."""
import typing
from operator import getitem

import _rules
from _by_release import drop_unless
from _typing_checks import ARGUMENTS_ARE_TYPES, BUILT_IN_UNION, HAS_VARIADICS, NoneType, _type_check, as_tuple
from _typing_checks import as_type, cached, check_all, is_generic_root, recall, spell, spell_all, wrong_count
from _typing_substitution import check_defaults_are_last, is_parameter_list, substitute_in_alias, variables_in

__name__ = "typing"
_HAS_NAMES = _rules.get("typing_hints_have_or")
_OWN_ATTRIBUTES = ("_name", "_inst", "_nparams", "_defaults")


def _either(left: object, right: object) -> object:
    return typing.Union[left, right]


def _either_reflected(right: object, left: object) -> object:
    return typing.Union[left, right]


def add_or(cls: type) -> type:
    if _rules.get("typing_hints_have_or"):
        cls.__or__, cls.__ror__ = _either, _either_reflected
    return cls


def not_iterable(cls: type) -> type:
    """Its __getitem__ would otherwise make it look like a sequence."""
    if HAS_VARIADICS:
        cls.__iter__ = None
    return cls


class _Final:
    __slots__ = ("__weakref__",)

    def __init_subclass__(cls, **keywords: object) -> None:
        if "_root" not in keywords:
            raise TypeError("Cannot subclass special typing classes")


@add_or
class _BaseGenericAlias(_Final, _root=True):
    def __init__(self, origin: object, name: str, can_instantiate: bool) -> None:
        self._inst, self._name, self.__origin__, self.__slots__ = can_instantiate, name, origin, None

    def __call__(self, /, *arguments: object, **keywords: object) -> object:
        if not self._inst:
            raise TypeError("Type %s cannot be instantiated; use %s() instead" % (self._name, self.__origin__.__name__))
        made = self.__origin__(*arguments, **keywords)
        try:
            made.__orig_class__ = self
        except Exception if HAS_VARIADICS else AttributeError:
            pass
        return made

    def __mro_entries__(self, bases: tuple) -> tuple:
        own = () if self.__origin__ in bases else (self.__origin__,)
        for later in bases[bases.index(self) + 1:]:
            if isinstance(later, _BaseGenericAlias) or (isinstance(later, type) and issubclass(later, typing.Generic)):
                return own
        return own + (typing.Generic,)

    def __getattr__(self, name: str) -> object:
        if _HAS_NAMES and name in ("__name__", "__qualname__"):
            return self._name or self.__origin__.__name__
        if "__origin__" not in self.__dict__ or name[:2] == "__" == name[-2:]:
            raise AttributeError(name)
        return getattr(self.__origin__, name)

    def __setattr__(self, name: str, value: object) -> None:
        if name[:2] == "__" == name[-2:] or name in _OWN_ATTRIBUTES:
            object.__setattr__(self, name, value)
        else:
            setattr(self.__origin__, name, value)

    def __instancecheck__(self, instance: object) -> bool:
        return self.__subclasscheck__(type(instance))

    def __subclasscheck__(self, cls: type) -> bool:
        raise TypeError("Subscripted generics cannot be used with class and instance checks")


@cached
def _subscript_again(alias: object, key: object) -> object:
    if is_generic_root(alias.__origin__):
        raise TypeError("Cannot subscript already-subscripted %s" % (alias,))
    return alias.copy_with(substitute_in_alias(alias, key))


class _GenericAlias(_BaseGenericAlias, _root=True):
    def __init__(self, origin: object, args: object, *, inst: bool = True, name: str = None) -> None:
        super().__init__(origin, name, inst)
        self.__args__ = tuple([*as_tuple(args)])
        self.__parameters__ = variables_in(self.__args__)
        if is_generic_root(origin):
            check_defaults_are_last(self.__parameters__)
        if not name:
            self.__module__ = origin.__module__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _GenericAlias):
            return NotImplemented
        return self.__origin__ == other.__origin__ and self.__args__ == other.__args__

    def __hash__(self) -> int:
        return hash((self.__origin__, self.__args__))

    def __getitem__(self, key: object) -> object:
        return recall(_subscript_again, self, key)

    def __iter__(self) -> object:
        yield typing.Unpack[self]

    def copy_with(self, args: tuple) -> object:
        return type(self)(self.__origin__, args, name=self._name, inst=self._inst)

    def _head(self) -> object:
        return getattr(typing, self._name) if self._name else self.__origin__

    def __repr__(self) -> str:
        head = "typing." + self._name if self._name else spell(self.__origin__)
        return "%s[%s]" % (head, spell_all(self.__args__) or ("()" if HAS_VARIADICS else ""))

    def __reduce__(self) -> tuple:
        is_single = len(self.__args__) == 1 and (not isinstance(self.__args__[0], tuple) or self._name == "Tuple")
        return getitem, (self._head(), self.__args__[0] if is_single else self.__args__)

    def __mro_entries__(self, bases: tuple) -> tuple:
        if isinstance(self.__origin__, typing._SpecialForm):
            if not _HAS_NAMES:
                _rules.unsupported("%r as a base class" % self)
            raise TypeError("Cannot subclass %r" % self)
        if self._name:
            return super().__mro_entries__(bases)
        if self.__origin__ is typing.Generic:
            others = [later for later in bases[bases.index(self) + 1:] if later is not self]
            if typing.Protocol in bases or any([isinstance(later, _BaseGenericAlias) for later in others]):
                return ()
        return (self.__origin__,)


drop_unless("typing_has_variadics", _GenericAlias, "__iter__")


@cached
def _subscript_standard(alias: object, key: object) -> _GenericAlias:
    given, wanted = check_all(as_tuple(key), ARGUMENTS_ARE_TYPES), alias._nparams
    defaults = alias._defaults if _rules.get("type_parameters_have_defaults") else ()
    if not wanted:
        raise TypeError("%s is not a generic class" % alias)
    if not wanted - len(defaults) <= len(given) <= wanted:
        raise wrong_count(alias, len(given), wanted, "at least %d" % (wanted - len(defaults)) if defaults else None)
    return alias.copy_with(given + defaults[len(given) - wanted + len(defaults):])


@not_iterable
class _SpecialGenericAlias(_BaseGenericAlias, _root=True):
    """The name that typing has for a standard class."""

    def __init__(self, origin: type, count: int, name: str, can_instantiate: bool = True, defaults: tuple = ()) -> None:
        super().__init__(origin, name, can_instantiate)
        self._nparams = count
        if _rules.get("type_parameters_have_defaults"):
            self._defaults = defaults

    def __getitem__(self, key: object) -> _GenericAlias:
        return recall(_subscript_standard, self, key)

    def copy_with(self, args: tuple) -> _GenericAlias:
        return _GenericAlias(self.__origin__, args, name=self._name, inst=self._inst)

    def __repr__(self) -> str:
        return "typing." + self._name

    def __reduce__(self) -> str:
        return self._name

    def __subclasscheck__(self, cls: type) -> bool:
        if isinstance(cls, _GenericAlias):
            return super().__subclasscheck__(cls)
        return issubclass(cls.__origin__ if isinstance(cls, _SpecialGenericAlias) else cls, self.__origin__)


@cached
def _subscript_tuple(alias: object, key: object) -> _GenericAlias:
    given = as_tuple(key)
    if (len(given) == 2 or HAS_VARIADICS and len(given) > 2) and given[-1] is ...:
        return alias.copy_with(check_all(given[:-1], "Tuple[t, ...]: t must be a type.") + (...,))
    return alias.copy_with(check_all(given, "Tuple[t0, t1, ...]: each t must be a type.") if given or HAS_VARIADICS
                           else ((),))


class _TupleType(_SpecialGenericAlias, _root=True):
    def __getitem__(self, key: object) -> _GenericAlias:
        return recall(_subscript_tuple, self, key)


def regrouped(hints: tuple) -> tuple:
    """The arguments of a Callable, as they were written."""
    return hints if len(hints) == 2 and is_parameter_list(hints[0]) else (list(hints[:-1]), hints[-1])


@not_iterable
class _CallableGenericAlias(_GenericAlias, _root=True):
    def __repr__(self) -> str:
        taken, result = regrouped(self.__args__)
        return "typing.Callable[%s, %s]" % ("[%s]" % spell_all(taken) if type(taken) is list else spell(taken),
                                            spell(result))

    def __reduce__(self) -> tuple:
        return getitem, (typing.Callable, regrouped(self.__args__))


@cached
def _subscript_callable(alias: object, taken: object, result: object) -> _GenericAlias:
    result = _type_check(result, "Callable[args, result]: result must be a type.")
    if taken is ... or _rules.get("typing_forms_are_functions"):
        return alias.copy_with((*[as_type(hint) for hint in as_tuple(taken)], result))
    return alias.copy_with((*check_all(taken, "Callable[[arg, ...], result]: each arg must be a type."), result))


class _CallableType(_SpecialGenericAlias, _root=True):
    def __getitem__(self, key: tuple) -> _GenericAlias:
        if not isinstance(key, tuple) or len(key) != 2:
            raise TypeError("Callable must be used as Callable[[arg, ...], result].")
        taken, result = key
        if not (isinstance(taken, list) or taken is ... or _rules.get("typing_forms_are_functions")):
            raise TypeError("Callable[args, result]: args must be a list. Got %s" % (taken,))
        return recall(_subscript_callable, self, tuple(taken) if isinstance(taken, list) else taken, result)

    def copy_with(self, args: tuple) -> _GenericAlias:
        return _CallableGenericAlias(self.__origin__, args, name=self._name, inst=self._inst)


@not_iterable
class _UnionGenericAlias(_GenericAlias, _root=True):
    def copy_with(self, args: tuple) -> object:
        return typing.Union[args]

    def _head(self) -> object:
        return typing.Union

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (_UnionGenericAlias, BUILT_IN_UNION)):
            return NotImplemented
        return len(self.__args__) == len(other.__args__) and all([each in other.__args__ for each in self.__args__])

    def __hash__(self) -> int:
        return hash(frozenset(self.__args__))

    def __repr__(self) -> str:
        members = self.__args__
        if len(members) == 2 and NoneType in members and _rules.get("typing_forms_are_functions"):
            return "typing.Optional[%s]" % spell(members[members[0] is NoneType])
        return super().__repr__()

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self.__args__)

    def __subclasscheck__(self, cls: type) -> bool:
        return issubclass(cls, self.__args__)


drop_unless("typing_hints_have_or", _UnionGenericAlias, "__instancecheck__", "__subclasscheck__")


def typed_values(values: tuple) -> list:
    """So that 1 and True are different literals."""
    return [(value, type(value)) for value in values]


class _LiteralGenericAlias(_GenericAlias, _root=True):
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _LiteralGenericAlias):
            return NotImplemented
        return set(typed_values(self.__args__)) == set(typed_values(other.__args__))

    def __hash__(self) -> int:
        return hash(frozenset(typed_values(self.__args__)))


class _ConcatenateGenericAlias(_GenericAlias, _root=True):
    def copy_with(self, args: tuple) -> object:
        first, last = args[:-1], args[-1]
        if isinstance(last, (list, tuple)):
            return first + tuple(last)
        return super().copy_with(first + last.__args__ if isinstance(last, _ConcatenateGenericAlias) else args)


class _UnpackGenericAlias(_GenericAlias, _root=True):
    def __repr__(self) -> str:
        if _rules.get("unpack_is_spelled_out"):
            return "typing.Unpack[%s]" % spell(self.__args__[0])
        return "*%r" % self.__args__

    def __getitem__(self, key: object) -> object:
        return key if self.__typing_is_unpacked_typevartuple__ else super().__getitem__(key)

    @property
    def __typing_is_unpacked_typevartuple__(self) -> bool:
        return isinstance(self.__args__[0], typing.TypeVarTuple)

    @property
    def __typing_unpacked_tuple_args__(self) -> tuple:
        packed, = self.__args__
        if not hasattr(packed, "__origin__"):
            return None
        if packed.__origin__ is not tuple:
            raise TypeError("Unpack[...] must be used with a tuple type")
        return packed.__args__


@not_iterable
class _AnnotatedAlias(_GenericAlias, _root=True):
    def __init__(self, origin: object, metadata: tuple) -> None:
        is_nested = isinstance(origin, _AnnotatedAlias)
        inner = origin.__origin__ if is_nested else origin
        super().__init__(inner, (inner,), name="Annotated" if _rules.get("annotated_alias_has_name") else None)
        self.__metadata__ = origin.__metadata__ + metadata if is_nested else metadata

    def copy_with(self, args: tuple) -> object:
        return _AnnotatedAlias(args[0], self.__metadata__)

    def __repr__(self) -> str:
        return "typing.Annotated[%s, %s]" % (spell(self.__origin__), ", ".join(map(repr, self.__metadata__)))

    def __reduce__(self) -> tuple:
        return getitem, (typing.Annotated, (self.__origin__, *self.__metadata__))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _AnnotatedAlias):
            return NotImplemented
        return self.__origin__ == other.__origin__ and self.__metadata__ == other.__metadata__

    def __hash__(self) -> int:
        return hash((self.__origin__, self.__metadata__))

    def __getattr__(self, name: str) -> object:
        return "Annotated" if _HAS_NAMES and name in ("__name__", "__qualname__") else super().__getattr__(name)

    def __mro_entries__(self, bases: tuple) -> tuple:
        return (self.__origin__,)


def _take_early_names() -> None:
    """The first releases had just two classes for all of these."""
    for cls in _SpecialGenericAlias, _CallableGenericAlias, _UnionGenericAlias:
        cls.__name__ = cls.__qualname__ = "_GenericAlias"
    for cls in _TupleType, _CallableType:
        cls.__name__ = cls.__qualname__ = "_VariadicGenericAlias"
    _SpecialGenericAlias.__args__ = _SpecialGenericAlias.__parameters__ = property(
        lambda self: _rules.unsupported("the type variables of %r on this release" % self))


if not _rules.get("typing_forms_are_functions"):
    _take_early_names()
