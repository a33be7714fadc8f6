"""What only speaks to a type checker: NewType, cast, overload, and decorators that leave a mark."""
import sys
from types import FunctionType, MethodType

import _rules
from _by_release import drop_unless
from _frames import calling_module
from _typing_aliases import add_or

__name__ = "typing"
_HAS_REGISTRY = _rules.get("typing_has_variadics")
_overloads = {}


def cast(typ: object, val: object) -> object:
    return val


def assert_type(val: object, typ: object, /) -> object:
    return val


def assert_never(arg: object, /) -> None:
    shown = repr(arg)
    raise AssertionError("Expected code to be unreachable, but got: " + (shown[:100] + "..." if shown[100:] else shown))


def reveal_type(obj: object, /) -> object:
    print("Runtime type is %r" % type(obj).__name__, file=sys.stderr)
    return obj


def _marked(obj: object, name: str) -> object:
    try:
        setattr(obj, name, True)
    except (AttributeError, TypeError):
        pass
    return obj


def final(f: object) -> object:
    return _marked(f, "__final__") if _HAS_REGISTRY else f


def override(method: object, /) -> object:
    return _marked(method, "__override__")


def disjoint_base(cls: type) -> type:
    return _marked(cls, "__disjoint_base__")


def no_type_check(arg: object) -> object:
    for name in list(vars(arg)) if isinstance(arg, type) else ():
        member = getattr(arg, name, None) if _HAS_REGISTRY else vars(arg)[name]
        member = member.__func__ if isinstance(member, MethodType) else member
        if isinstance(member, (FunctionType, type)) and member.__qualname__ == "%s.%s" % (arg.__qualname__, name):
            no_type_check(member)
    return _marked(arg, "__no_type_check__")


def dataclass_transform(*, eq_default: bool = True, order_default: bool = False, kw_only_default: bool = False,
                        field_specifiers: tuple = (), **kwargs: object) -> object:
    options = {"eq_default": eq_default, "order_default": order_default, "kw_only_default": kw_only_default}
    if _rules.get("transform_takes_frozen_default"):
        options["frozen_default"] = kwargs.pop("frozen_default", False)

    def decorator(cls_or_fn: object) -> object:
        cls_or_fn.__dataclass_transform__ = dict(options, field_specifiers=field_specifiers, kwargs=kwargs)
        return cls_or_fn
    return decorator


def _overload_dummy(*arguments: object, **keywords: object) -> None:
    raise NotImplementedError("You should not call an overloaded function. A series of @overload-decorated functions "
                              "outside a stub module should always be followed by an implementation that is not "
                              "@overload-ed.")


def overload(func: object) -> object:
    function = getattr(func, "__func__", func)
    if _HAS_REGISTRY and hasattr(function, "__code__"):
        of_module = _overloads.setdefault(function.__module__, {})
        of_module.setdefault(function.__qualname__, {})[function.__code__.co_firstlineno] = func
    return _overload_dummy


def get_overloads(func: object) -> list:
    function = getattr(func, "__func__", func)
    return list(_overloads.get(function.__module__, {}).get(function.__qualname__, {}).values())


def clear_overloads() -> None:
    _overloads.clear()


def _idfunc(value: object, /) -> object:
    return value


@add_or
class NewType:
    __call__ = _rules.built_in(_idfunc, "_typing")

    def __init__(self, name: str, tp: type) -> None:
        self.__qualname__, self.__name__, self.__supertype__ = name, name.rpartition(".")[2], tp
        self.__module__ = calling_module()

    def __repr__(self) -> str:
        return "%s.%s" % (self.__module__, self.__qualname__)

    def __reduce__(self) -> str:
        return self.__qualname__

    def __mro_entries__(self, bases: tuple) -> tuple:
        def refuse(cls: type) -> None:
            raise TypeError("Cannot subclass an instance of NewType. Perhaps you were looking for: "
                            "`%s = NewType(%r, %s)`" % (cls.__name__, cls.__name__, self.__name__))
        return (type("Dummy", (), {"__init_subclass__": refuse}),)


drop_unless("typing_has_variadics", NewType, "__mro_entries__")
if not _rules.get("new_type_is_class"):
    def NewType(name: str, tp: type) -> object:  # noqa: F811
        def new_type(x: object) -> object:
            return x
        new_type.__name__, new_type.__supertype__ = name, tp
        return new_type
