"""The decorators of functools. partial, reduce and the cache itself are in C."""

from __future__ import annotations

import _rules

WRAPPER_ASSIGNMENTS = tuple(_rules.get("wrapper_assignments").split())
WRAPPER_UPDATES = ("__dict__",)

_CacheInfo = None


def update_wrapper(
    wrapper: object, wrapped: object, assigned: tuple = WRAPPER_ASSIGNMENTS, updated: tuple = WRAPPER_UPDATES
) -> object:
    for name in assigned:
        # Annotations are copied as values, and no function has type parameters.
        name = "__annotations__" if name == "__annotate__" else name
        if name != "__type_params__" and hasattr(wrapped, name):
            setattr(wrapper, name, getattr(wrapped, name))
    for name in updated:
        getattr(wrapper, name).update(getattr(wrapped, name, {}))
    if _rules.get("wrapper_keeps_wrapped"):
        wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped: object, assigned: tuple = WRAPPER_ASSIGNMENTS, updated: tuple = WRAPPER_UPDATES) -> object:
    return partial(update_wrapper, wrapped=wrapped, assigned=assigned, updated=updated)  # noqa: F821


def _cache_info(*figures: int | None) -> tuple:
    # Made on first use, so that importing this module does not import collections.
    global _CacheInfo
    if _CacheInfo is None:
        from collections import namedtuple

        _CacheInfo = namedtuple("CacheInfo", "hits misses maxsize currsize")
    return _CacheInfo(*figures)


def lru_cache(maxsize: object = 128, typed: bool = False) -> object:
    def decorating_function(function: object) -> object:
        wrapper = _lru_cache_wrapper(function, maxsize, typed, _cache_info)  # noqa: F821
        if _rules.get("lru_cache_has_parameters"):
            wrapper.cache_parameters = lambda: {"maxsize": maxsize, "typed": typed}
        return update_wrapper(wrapper, function)

    if maxsize is None or isinstance(maxsize, int):
        return decorating_function
    if not _rules.get("lru_cache_decorates_directly"):
        raise TypeError("Expected maxsize to be an integer or None")
    if not callable(maxsize):
        raise TypeError("Expected first argument to be an integer, a callable, or None")
    return lru_cache(typed=typed)(maxsize)


def cache(user_function: object, /) -> object:
    return lru_cache(None)(user_function)


class cached_property(object):
    def __init__(self, func: object) -> None:
        self.func = func
        self.attrname = None
        self.__doc__ = func.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self.attrname = name

    def __get__(self, instance: object, owner: type | None = None) -> object:
        if instance is None:
            return self
        if self.attrname is None:
            raise TypeError("Cannot use cached_property instance without calling __set_name__ on it.")
        # Going through __dict__ makes the instance build one, which shows in its memory.
        values = getattr(instance, "__dict__", None)
        if values is None:
            names = type(instance).__name__, self.attrname
            raise TypeError("No '__dict__' attribute on %r instance to cache %r property." % names)
        if self.attrname not in values:
            values[self.attrname] = self.func(instance)
        return values[self.attrname]


# Each comparison as (whether it looks downward, whether equal values satisfy it), in the order preferred as a basis.
_ORDERINGS = (("__lt__", True, False), ("__le__", True, True), ("__gt__", False, False), ("__ge__", False, True))


def _derived_ordering(name: str, basis: str, turns: bool, basis_allows_equal: bool, allows_equal: bool) -> object:
    def compare(self: object, other: object) -> object:
        outcome = getattr(self, basis)(other)
        if outcome is NotImplemented:
            return outcome
        if turns:
            outcome = not outcome
        # Negating a comparison also flips whether it allows equality.
        if (basis_allows_equal != turns) == allows_equal:
            return outcome
        return outcome or self == other if allows_equal else outcome and not self == other

    compare.__name__ = name
    return compare


def total_ordering(cls: type) -> type:
    bases = [base for base in getattr(cls, "__mro__", (cls,)) if base is not object]
    defined = [row for row in _ORDERINGS if any(row[0] in vars(base) for base in bases)]
    if not defined:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    basis, basis_downward, basis_allows_equal = defined[0]
    for row in _ORDERINGS:
        if row not in defined:
            name, downward, allows_equal = row
            turns = downward != basis_downward
            setattr(cls, name, _derived_ordering(name, basis, turns, basis_allows_equal, allows_equal))
    return cls


class KeyWrapper(object):
    __slots__ = ("_order", "obj")
    __hash__ = None

    def __init__(self, order: object, obj: object = None) -> None:
        self._order = order
        self.obj = obj

    def __call__(self, obj: object) -> KeyWrapper:
        return KeyWrapper(self._order, obj)

    def __lt__(self, other: KeyWrapper) -> bool:
        return self._order(self.obj, other.obj) < 0

    def __le__(self, other: KeyWrapper) -> bool:
        return self._order(self.obj, other.obj) <= 0

    def __eq__(self, other: KeyWrapper) -> bool:
        return self._order(self.obj, other.obj) == 0


def cmp_to_key(mycmp: object) -> KeyWrapper:
    return KeyWrapper(mycmp)


def _most_specific(cls: type, registry: dict) -> object:
    named = [base for base in cls.__mro__ if base in registry]
    implied = [kind for kind in registry if kind not in named and issubclass(cls, kind)]
    candidates = named[:1] + implied
    for kind in candidates:
        if all([issubclass(kind, other) for other in candidates]):
            return registry[kind]
    _rules.unsupported("a choice between unrelated abstract classes in singledispatch")


def singledispatch(func: object) -> object:
    registry = {object: func}

    def dispatch(cls: type) -> object:
        return _most_specific(cls, registry)

    def register(cls: object, func: object = None) -> object:
        if not isinstance(cls, type):
            cls, func = next(iter(getattr(cls, "__annotations__", {}).values()), None), cls
        if not isinstance(cls, type):
            _rules.unsupported("registering anything but a class with singledispatch")
        if func is None:
            return partial(register, cls)  # noqa: F821
        registry[cls] = func
        return func

    def wrapper(first: object, /, *arguments: object, **keywords: object) -> object:
        return dispatch(first.__class__)(first, *arguments, **keywords)

    wrapper.register, wrapper.dispatch, wrapper.registry = register, dispatch, _rules.placeholder("a dispatch registry")
    return update_wrapper(wrapper, func)
