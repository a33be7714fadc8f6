"""typing.Protocol."""
from abc import ABCMeta

import _rules
from _classes import provides
from _typing_forms import Generic

__name__ = "typing"
_MACHINERY = set("""__abstractmethods__ __annotations__ __dict__ __doc__ __firstlineno__ __init__ __module__
__orig_bases__ __slots__ __static_attributes__ __weakref__ __annotate_func__ __annotations_cache__ __type_params__
_abc_impl _is_protocol _is_runtime_protocol""".split())


def _members(cls: type) -> set:
    bases = [base for base in cls.__mro__[:-1] if base not in (Protocol, Generic)]
    return {name for base in bases for name in [*vars(base), *getattr(base, "__annotations__", ())]} - _MACHINERY


class _ProtocolMeta(ABCMeta):
    def __init__(cls, name: str, bases: tuple, namespace: dict, **keywords: object) -> None:
        cls._is_protocol = any([isinstance(base, _ProtocolMeta) and base is Protocol for base in bases])

    def _checked_members(cls) -> set:
        if not getattr(cls, "_is_runtime_protocol", False):
            raise TypeError("Instance and class checks can only be used with @runtime_checkable protocols")
        return _members(cls)

    def __instancecheck__(cls, instance: object) -> bool:
        if not cls._is_protocol:
            return type.__subclasscheck__(cls, type(instance))
        names = cls._checked_members()
        if cls in type(instance).__mro__ or all([provides(type(instance), name) for name in names]):
            return True
        return all([hasattr(instance, name) for name in names])

    def __subclasscheck__(cls, subclass: type) -> bool:
        if not cls._is_protocol:
            return type.__subclasscheck__(cls, subclass)
        names = cls._checked_members()
        if not all([callable(getattr(cls, name, None)) for name in names]):
            _rules.unsupported("issubclass with a protocol that has data members")
        return cls in subclass.__mro__ or all([provides(subclass, name) for name in names])


class Protocol(Generic, metaclass=_ProtocolMeta):
    __slots__ = ()


def runtime_checkable(cls: type) -> type:
    cls._is_runtime_protocol = True
    return cls
