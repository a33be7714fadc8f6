"""Weak references, and what is built on them."""
import sys

from _weak_mappings import KeyedRef, WeakKeyDictionary, WeakValueDictionary  # noqa: F401
from _weak_set import WeakSet  # noqa: F401
from _weakref import CallableProxyType, ProxyType, ReferenceType  # noqa: F401
from _weakref import getweakrefcount, getweakrefs, proxy, ref  # noqa: F401

ProxyTypes = (ProxyType, CallableProxyType)
ReferenceError = ReferenceError


class WeakMethod(ref):
    """Refers to the receiver and to the function, since the bound method itself dies at once."""

    __slots__ = ("_func_ref", "_meth_type", "_alive", "__weakref__")

    def __new__(cls: type, meth: object, callback: object = None) -> ref:
        if not (hasattr(meth, "__self__") and hasattr(meth, "__func__")):
            raise TypeError(f"argument should be a bound method, not {type(meth)}")

        def expire(_: ref) -> None:
            method = itself()
            if method is not None and method._alive:
                method._alive = False
                if callback is not None:
                    callback(method)

        self = ref.__new__(cls, meth.__self__, expire)
        self._func_ref, self._meth_type, self._alive = ref(meth.__func__, expire), type(meth), True
        itself = ref(self)
        return self

    def __call__(self) -> object:
        receiver, function = ref.__call__(self), self._func_ref()
        return None if receiver is None or function is None else self._meth_type(function, receiver)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, WeakMethod):
            return NotImplemented
        if not (self._alive and other._alive):
            return self is other
        return ref.__eq__(self, other) and self._func_ref == other._func_ref

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = ref.__hash__


class finalize(object):
    """Calls a function when an object dies, or at exit if it is still alive then."""

    __slots__ = ()
    _registry = {}
    _registered_with_atexit = _shutdown = False
    _made = 0

    class _Info(object):
        __slots__ = ("weakref", "func", "args", "kwargs", "atexit", "index")

    def __init__(self, obj: object, func: object, /, *args: object, **kwargs: object) -> None:
        if not self._registered_with_atexit:
            import atexit
            atexit.register(self._exitfunc)
            finalize._registered_with_atexit = True
        duty = self._Info()
        duty.weakref, duty.atexit, duty.index = ref(obj, self), True, finalize._made
        duty.func, duty.args, duty.kwargs = func, args, kwargs or None
        finalize._made += 1
        self._registry[self] = duty

    def __call__(self, _: object = None) -> object:
        duty = self._registry.pop(self, None)
        return None if duty is None or self._shutdown else duty.func(*duty.args, **duty.kwargs or {})

    def peek(self) -> tuple:
        duty = self._registry.get(self)
        target = None if duty is None else duty.weakref()
        return None if target is None else (target, duty.func, duty.args, duty.kwargs or {})

    def detach(self) -> tuple:
        duty = self._registry.get(self)
        target = None if duty is None else duty.weakref()
        return None if target is None else (target, duty.func, duty.args, self._registry.pop(self).kwargs or {})

    @property
    def alive(self) -> bool:
        return self in self._registry

    @property
    def atexit(self) -> bool:
        return self in self._registry and self._registry[self].atexit

    @atexit.setter
    def atexit(self, value: object) -> None:
        if self.alive:
            self._registry[self].atexit = bool(value)

    def __repr__(self) -> str:
        parts = self.peek()
        if parts is None:
            return f"<{type(self).__name__} object at {hex(id(self))}; dead>"
        target = f"{type(parts[0]).__name__!r} at {hex(id(parts[0]))}"
        return f"<{type(self).__name__} object at {hex(id(self))}; for {target}>"

    @classmethod
    def _exitfunc(cls: type) -> None:
        """Called as the interpreter shuts down."""
        while True:
            due = [finalizer for finalizer, duty in cls._registry.items() if duty.atexit]
            if not due:
                break
            for finalizer in reversed(due):
                try:
                    finalizer()
                except Exception:
                    sys.excepthook(*sys.exc_info())
        finalize._shutdown = True
