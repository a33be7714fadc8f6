"""cached_property and partialmethod."""
import _rules
from _functools import Placeholder, partial

__name__ = "functools"
_HAS_PLACEHOLDERS = _rules.get("partial_takes_placeholders")


class cached_property(object):
    def __init__(self, func: object) -> None:
        self.func = func
        self.attrname = None
        self.__doc__ = func.__doc__
        if _rules.get("cached_property_has_lock"):
            from threading import RLock
            self.lock = RLock()
        if _rules.get("cached_property_has_module"):
            self.__module__ = func.__module__

    def __set_name__(self, owner: type, name: str) -> None:
        if self.attrname not in (None, name):
            names = f"{self.attrname!r} and {name!r}"
            raise TypeError(f"Cannot assign the same cached_property to two different names ({names}).")
        self.attrname = name

    def __get__(self, instance: object, owner: type = None) -> object:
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


class partialmethod(object):
    def __init__(self, func: object, /, *args: object, **keywords: object) -> None:
        if not callable(func) and not hasattr(func, "__get__"):
            raise TypeError(f"the first argument {func!r} must be a callable or a descriptor" if _HAS_PLACEHOLDERS
                            else f"{func!r} is not callable or a descriptor")
        if isinstance(func, partialmethod):
            func, args, keywords = func.func, func.args + args, {**func.keywords, **keywords}
        self.func, self.args, self.keywords = func, args, keywords
        if _HAS_PLACEHOLDERS:
            self._phcount, self._merger = sum([argument is Placeholder for argument in args]), None

    def __repr__(self) -> str:
        parts = [repr(self.func), ", ".join(map(repr, self.args)),
                 ", ".join([f"{name}={value!r}" for name, value in self.keywords.items()])]
        listed = ", ".join(filter(None, parts) if _rules.get("partial_method_skips_empty_parts") else parts)
        return f"{type(self).__module__}.{type(self).__qualname__}({listed})"

    def _make_unbound_method(self) -> object:
        def _method(cls_or_self: object, /, *args: object, **keywords: object) -> object:
            return partial(self.func, cls_or_self, *self.args, **self.keywords)(*args, **keywords)

        _method.__isabstractmethod__ = self.__isabstractmethod__
        return _method

    def __get__(self, obj: object, cls: type = None) -> object:
        bound = self.func.__get__(obj, cls) if hasattr(self.func, "__get__") else self.func
        if bound is self.func:
            return self._make_unbound_method().__get__(obj, cls)
        result = partial(bound, *self.args, **self.keywords)
        if not isinstance(bound, type(len)) and hasattr(bound, "__self__"):
            result.__self__ = bound.__self__
        return result

    @property
    def __isabstractmethod__(self) -> bool:
        return getattr(self.func, "__isabstractmethod__", False)


if _rules.get("abstract_containers_are_generic"):
    cached_property.__class_getitem__ = partialmethod.__class_getitem__ = classmethod(type(list[int]))
