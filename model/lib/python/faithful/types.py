"""The functions and classes that `types` has in Python. Its names for built-in types are defined in C."""
from types import FunctionType

import _rules
from _frames import code_kind, is_awaitable, make_awaitable


def resolve_bases(bases: tuple) -> tuple:
    resolved, is_changed = [], False
    for base in bases:
        if issubclass(type(base), type) or not hasattr(base, "__mro_entries__"):
            resolved.append(base)
            continue
        entries, is_changed = base.__mro_entries__(bases), True
        if not isinstance(entries, tuple):
            raise TypeError("__mro_entries__ must return a tuple")
        resolved += entries
    return tuple(resolved) if is_changed else bases


def _most_derived(metaclass: type, bases: tuple) -> type:
    for candidate in map(type, bases):
        if issubclass(candidate, metaclass):
            metaclass = candidate
        elif not issubclass(metaclass, candidate):
            raise TypeError("metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass of "
                            "the metaclasses of all its bases")
    return metaclass


def prepare_class(name: str, bases: tuple = (), kwds: dict = None) -> tuple:
    keywords = {} if kwds is None else dict(kwds)
    metaclass = keywords.pop("metaclass", type(bases[0]) if bases else type)
    if isinstance(metaclass, type):
        metaclass = _most_derived(metaclass, bases)
    namespace = metaclass.__prepare__(name, bases, **keywords) if hasattr(metaclass, "__prepare__") else {}
    return metaclass, namespace, keywords


def new_class(name: str, bases: tuple = (), kwds: dict = None, exec_body: object = None) -> type:
    resolved = resolve_bases(bases)
    metaclass, namespace, keywords = prepare_class(name, resolved, kwds)
    if exec_body is not None:
        exec_body(namespace)
    if resolved is not bases:
        namespace["__orig_bases__"] = bases
    return metaclass(name, resolved, namespace, **keywords)


def get_original_bases(cls: type, /) -> tuple:
    if not isinstance(cls, type):
        raise TypeError("Expected an instance of type, not %r" % type(cls).__name__)
    return cls.__dict__.get("__orig_bases__", cls.__bases__)


class DynamicClassAttribute(object):
    """A property that its class seems not to have, so that the metaclass's __getattr__ is asked."""

    def __init__(self, fget: object = None, fset: object = None, fdel: object = None, doc: str = None) -> None:
        self.fget, self.fset, self.fdel = fget, fset, fdel
        self.__doc__, self.overwrite_doc = doc or (fget and fget.__doc__), doc is None
        self.__isabstractmethod__ = bool(getattr(fget, "__isabstractmethod__", False))

    def __get__(self, instance: object, ownerclass: type = None) -> object:
        if instance is None and self.__isabstractmethod__:
            return self
        if instance is None or self.fget is None:
            raise AttributeError() if instance is None else AttributeError("unreadable attribute")
        return self.fget(instance)

    def __set__(self, instance: object, value: object) -> None:
        if self.fset is None:
            raise AttributeError("can't set attribute")
        self.fset(instance, value)

    def __delete__(self, instance: object) -> None:
        if self.fdel is None:
            raise AttributeError("can't delete attribute")
        self.fdel(instance)

    def _with(self, fget: object, fset: object, fdel: object, doc: str = None) -> object:
        made = type(self)(fget, fset, fdel, doc or self.__doc__)
        made.overwrite_doc = self.overwrite_doc
        return made

    def getter(self, fget: object) -> object:
        return self._with(fget, self.fset, self.fdel, self.overwrite_doc and fget.__doc__)

    def setter(self, fset: object) -> object:
        return self._with(self.fget, fset, self.fdel)

    def deleter(self, fdel: object) -> object:
        return self._with(self.fget, self.fset, fdel)


def coroutine(func: object) -> object:
    if not callable(func):
        raise TypeError("types.coroutine() expects a callable")
    yields, awaits = code_kind(func.__code__) if type(func) is FunctionType else (False, False)
    if yields != awaits:
        make_awaitable(func)
        return func
    from collections.abc import Generator
    from functools import wraps

    @wraps(func)
    def wrapped(*arguments: object, **keywords: object) -> object:
        result = func(*arguments, **keywords)
        if isinstance(result, Generator) and not is_awaitable(result):
            _rules.unsupported("types.coroutine of a plain function that returns a generator")
        return result
    return wrapped
