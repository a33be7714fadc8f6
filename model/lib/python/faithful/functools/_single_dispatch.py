"""Functions that choose their body by the class of the first argument."""
import _rules
from _wrapping import update_wrapper

__name__ = "functools"


def _most_specific(cls: type, registry: dict) -> object:
    nearest = next(base for base in cls.__mro__ if base in registry)
    candidates = [nearest] + [kind for kind in registry if kind not in cls.__mro__ and issubclass(cls, kind)]
    for kind in candidates:
        if all([issubclass(kind, other) for other in candidates]):
            return registry[kind]
    if nearest is cls:
        return registry[cls]
    _rules.unsupported("a choice between unrelated abstract classes in singledispatch")


def _classes_in(hint: object) -> tuple:
    """The classes that a class or a union stands for. Nothing, for anything else."""
    if isinstance(hint, type):
        return (hint,)
    if callable(hint) and not hasattr(hint, "__origin__") or not _rules.get("single_dispatch_takes_unions"):
        return ()
    from types import UnionType
    from typing import Union
    is_union = isinstance(hint, UnionType) or getattr(hint, "__origin__", None) is Union
    return hint.__args__ if is_union and all([isinstance(each, type) for each in hint.__args__]) else ()


def _annotated_classes(function: object) -> tuple:
    if not getattr(function, "__annotations__", None):
        raise TypeError(f"Invalid first argument to `register()`: {function!r}. "
                        "Use either `@register(some_class)` or plain `@register` on an annotated function.")
    hint = next(iter(function.__annotations__.values()))
    hint = eval(hint, function.__globals__) if isinstance(hint, str) else type(None) if hint is None else hint
    return _classes_in(hint) or _rules.unsupported("this annotation in singledispatch")


def _name_of(function: object, otherwise: str) -> str:
    return getattr(function, "__name__", otherwise)


def singledispatch(func: object) -> object:
    from _abstract_registry import registrations
    from types import MappingProxyType
    from weakref import WeakKeyDictionary, ref
    registry, chosen, token = {object: func}, WeakKeyDictionary(), registrations()

    def dispatch(cls: type) -> object:
        nonlocal token
        if token != registrations():
            token = registrations()
            chosen.data.clear()
        body = chosen.data.get(ref(cls))
        if body is None:
            body = chosen[cls] = registry[cls] if cls in registry else _most_specific(cls, registry)
        return body

    def register(cls: object, func: object = None) -> object:
        classes = _classes_in(cls)
        if classes and func is None:
            return lambda f: register(cls, f)
        if not classes and func is not None:
            _rules.unsupported("registering anything but a class with singledispatch")
        if not classes:
            func, classes = cls, _annotated_classes(getattr(cls, "__func__", cls))
        registry.update(dict.fromkeys(classes, func))
        chosen.data.clear()
        return func

    def wrapper(*args: object, **kw: object) -> object:
        if not args:
            raise TypeError(f"{_name_of(func, 'singledispatch function')} requires at least 1 positional argument")
        return dispatch(args[0].__class__)(*args, **kw)

    wrapper.register, wrapper.dispatch, wrapper.registry = register, dispatch, MappingProxyType(registry)
    wrapper._clear_cache = chosen.clear
    return update_wrapper(wrapper, func)


class singledispatchmethod(object):
    def __init__(self, func: object) -> None:
        if not callable(func) and not hasattr(func, "__get__"):
            raise TypeError(f"{func!r} is not callable or a descriptor")
        self.dispatcher = singledispatch(func)
        self.func = func

    def register(self, cls: object, method: object = None) -> object:
        return self.dispatcher.register(cls, func=method)

    def __get__(self, obj: object, cls: type = None) -> object:
        def _method(*args: object, **kwargs: object) -> object:
            if not args:
                _rules.unsupported("calling a singledispatchmethod with no argument")
            return self.dispatcher.dispatch(args[0].__class__).__get__(obj, cls)(*args, **kwargs)

        _method.__isabstractmethod__, _method.register = self.__isabstractmethod__, self.register
        return update_wrapper(_method, self.func)

    @property
    def __isabstractmethod__(self) -> bool:
        return getattr(self.func, "__isabstractmethod__", False)
