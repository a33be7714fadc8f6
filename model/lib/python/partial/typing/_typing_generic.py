"""typing.Generic."""
import typing

import _rules
from _by_release import drop_unless
from _typing_aliases import _GenericAlias
from _typing_checks import HAS_VARIADICS, cached, is_generic_root, recall
from _typing_substitution import _with_tuples_unpacked, convert_arguments, flattened, is_spread_variable
from _typing_substitution import one_for_each_variable, variables_in

__name__ = "typing"


def _check_declaration(root: type, given: tuple) -> None:
    """Of Generic[T, U] or Protocol[T, U]."""
    if not all([isinstance(each, (typing.TypeVar, typing.ParamSpec)) or is_spread_variable(each) for each in given]):
        others = " or parameter specification variables." if _rules.get("typing_has_parameter_specifications") else ""
        raise TypeError("Parameters to %s[...] must all be type variables%s" % (root.__name__, others))
    if len(set(given)) < len(given):
        raise TypeError("Parameters to %s[...] must all be unique" % root.__name__)


@cached
def _subscript_class(cls: type, key: object) -> _GenericAlias:
    given = convert_arguments(key)
    if not given and (is_generic_root(cls) or not HAS_VARIADICS):
        raise TypeError("Parameter list to %s[...] cannot be empty" % cls.__qualname__)
    if is_generic_root(cls):
        _check_declaration(cls, given)
        return _GenericAlias(cls, given)
    chosen = dict(zip(cls.__parameters__, one_for_each_variable(cls, given)))
    return _GenericAlias(cls, flattened(cls.__parameters__, chosen))


def subscript_generic(cls: type, key: object) -> _GenericAlias:
    return recall(_subscript_class, cls, key)


def _generic_base(variables: tuple) -> _GenericAlias:
    """The base that `class Box[T]` is given."""
    return _GenericAlias(Generic, _with_tuples_unpacked(variables))


def _variables_of(bases: tuple) -> tuple:
    used = variables_in(bases)
    roots = (Generic, typing.Protocol) if _rules.get("protocols_list_all_variables") else (Generic,)
    lists = [base for base in bases if isinstance(base, _GenericAlias) and base.__origin__ in roots]
    if len(lists) > 1:
        raise TypeError("Cannot inherit from Generic[...] multiple %s." % ("times" if HAS_VARIADICS else "types"))
    listed = lists[0].__parameters__ if lists else used
    missing = [str(each) for each in used if each not in listed]
    if missing:
        raise TypeError("Some type variables (%s) are not listed in %s[%s]"
                        % (", ".join(missing), lists[0].__origin__.__name__, ", ".join(map(str, listed))))
    return listed


class Generic:
    __slots__ = ()
    _is_protocol = False

    def __new__(cls, *arguments: object, **keywords: object) -> object:
        if is_generic_root(cls):
            raise TypeError("Type %s cannot be instantiated; it can be used only as a base class" % cls.__name__)
        create = super().__new__
        if create is object.__new__ and cls.__init__ is not object.__init__:
            return create(cls)
        return create(cls, *arguments, **keywords)

    def __class_getitem__(cls, key: object) -> _GenericAlias:
        return recall(_subscript_class, cls, key)

    def __init_subclass__(cls, /, *arguments: object, **keywords: object) -> None:
        super().__init_subclass__(*arguments, **keywords)
        written = cls.__dict__.get("__orig_bases__")
        if Generic in (written or cls.__bases__) and (written or cls.__name__ != "Protocol"):
            raise TypeError("Cannot inherit from plain Generic")
        cls.__parameters__ = _variables_of(written) if written else ()


drop_unless("generic_has_constructor", Generic, "__new__")
drop_unless("generic_is_marked", Generic, "_is_protocol")
if _rules.get("type_variables_are_built_in"):
    del Generic.__slots__
