"""Abstract base classes."""
import _rules
from _abstract_registry import abstract_names, cache_token, forget, is_instance, is_subclass, register, start

get_cache_token = _rules.built_in(cache_token, "_abc")


def _create_class(mcls: type, name: str, bases: tuple, namespace: dict, /, **keywords: object) -> type:
    cls = super(ABCMeta, mcls).__new__(mcls, name, bases, namespace, **keywords)
    start(cls)
    return cls


class ABCMeta(type):
    __new__ = _create_class

    def register(cls, subclass: type) -> type:
        register(cls, subclass)
        return None if _rules.get("old_style_classes") else subclass

    def __instancecheck__(cls, instance: object) -> bool:
        return is_instance(cls, instance)

    def __subclasscheck__(cls, subclass: type) -> bool:
        return is_subclass(cls, subclass)

    def _abc_caches_clear(cls) -> None:
        forget(cls)


ABC = ABCMeta("ABC", (object,), {"__module__": __name__, "__slots__": ()})


def abstractmethod(funcobj: object) -> object:
    funcobj.__isabstractmethod__ = True
    return funcobj


class abstractproperty(property):
    __isabstractmethod__ = True

    def __init__(self, fget: object = None, fset: object = None, fdel: object = None, doc: str = None) -> None:
        property.__init__(self, fget, fset, fdel, doc)
        self.__doc__ = getattr(fget, "__doc__", None) if doc is None else doc


class abstractclassmethod(classmethod):
    __isabstractmethod__ = True

    def __init__(self, callable: object) -> None:
        callable.__isabstractmethod__ = True
        classmethod.__init__(self, callable)


class abstractstaticmethod(staticmethod):
    __isabstractmethod__ = True

    def __init__(self, callable: object) -> None:
        callable.__isabstractmethod__ = True
        staticmethod.__init__(self, callable)


def update_abstractmethods(cls: type) -> type:
    if isinstance(cls, ABCMeta):
        cls.__abstractmethods__ = abstract_names(cls)
    return cls
