"""typing.Protocol."""
from abc import ABCMeta

import _rules
from _annotations import FORWARD_REFERENCES
from _classes import provides
from _frames import called_by_library
from _typing_checks import IS_LAZY, warn_of_deprecation
from _typing_generic import Generic

__name__ = "typing"
_KEEPS_MEMBERS = _rules.get("protocols_keep_their_members")
_INHERITED_MARK = "__typing_is_deprecated_inherited_runtime_protocol__"
_MACHINERY = {_INHERITED_MARK, *"""__abstractmethods__ __annotate__ __annotate_func__ __annotations__
__annotations_cache__ __class_getitem__ __dict__ __doc__ __final__ __firstlineno__ __init__ __match_args__ __module__
__new__ __non_callable_proto_members__ __orig_bases__ __orig_class__ __parameters__ __protocol_attrs__ __slots__
__static_attributes__ __subclasshook__ __type_params__ __weakref__ _is_protocol _is_runtime_protocol""".split()}
_STRUCTURAL_BASES = {
    "collections.abc": """AsyncIterable AsyncIterator Awaitable Buffer Callable Collection Container Hashable Iterable
                          Iterator Reversible Sized""".split(),
    "contextlib": ("AbstractContextManager", "AbstractAsyncContextManager"),
    "io": ("Reader", "Writer"),
    "os": ("PathLike",),
}
# For each issubclass() under way, whether the program asked it. abc asks too, as it searches among subclasses.
_asked_by_program = []


def _is_marked(cls: type) -> bool:
    return getattr(cls, "_is_protocol", False)


def _annotated_names(cls: type) -> object:
    try:
        return getattr(cls, "__annotations__", ())
    except Exception:
        if not IS_LAZY:
            raise
    from annotationlib import get_annotations
    return get_annotations(cls, format=FORWARD_REFERENCES)


def _find_members(cls: type) -> set:
    return {name for base in cls.__mro__[:-1] if base.__name__ not in ("Protocol", "Generic")
            for name in (*base.__dict__, *_annotated_names(base))
            if name not in _MACHINERY and not name.startswith("_abc_")}


def _members(cls: type) -> set:
    return cls.__protocol_attrs__ if _KEEPS_MEMBERS else _find_members(cls)


def _find_data_members(cls: type) -> set:
    return {name for name in _members(cls) if not callable(getattr(cls, name, None))}


def _data_members(cls: type) -> set:
    return cls.__non_callable_proto_members__ if _KEEPS_MEMBERS else _find_data_members(cls)


def _insist_on_checkable(cls: type) -> None:
    if not cls._is_runtime_protocol:
        raise TypeError("Instance and class checks can only be used with @runtime_checkable protocols")
    if getattr(cls, _INHERITED_MARK, False):
        warn_of_deprecation("%r isn't explicitly decorated with @runtime_checkable but it is used in issubclass() or "
                            "isinstance(). Instance and class checks can only be used with @runtime_checkable "
                            "protocols. This will raise a TypeError in Python 3.20." % cls)


def _insist_on_methods(cls: type) -> None:
    _insist_on_checkable(cls)
    data = sorted(_data_members(cls))
    if data and getattr(cls.__subclasshook__, "__func__", None) is _has_members:
        raise TypeError(_rules.get("data_protocol_error").format(", ".join(map(repr, data))))


def _has_members(cls: type, other: type) -> bool:
    """__subclasshook__."""
    if not cls.__dict__.get("_is_protocol"):
        return NotImplemented
    if not _KEEPS_MEMBERS and not (cls._is_runtime_protocol and not _data_members(cls)):
        if _asked_by_program and _asked_by_program[-1]:
            _insist_on_methods(cls)
        return NotImplemented
    declared = [name for base in other.__mro__ for name in _annotated_names(base)] if _is_marked(other) else ()
    return all([provides(other, name) or name in declared for name in _members(cls)]) or NotImplemented


_subclass_hook = classmethod(_has_members)


def _holds_members(cls: type, instance: object) -> bool:
    read, missing, data = getattr, _MACHINERY, _data_members(cls)
    if _KEEPS_MEMBERS:
        from _inspect_members import getattr_static as read
    for name in _members(cls):
        value = read(instance, name, missing)
        if value is missing or (value is None and name not in data):
            return False
    return True


def _no_init_or_replace_init(self: object, *arguments: object, **keywords: object) -> None:
    cls = type(self)
    if cls._is_protocol:
        raise TypeError("Protocols cannot be instantiated")
    if cls.__init__ is _no_init_or_replace_init and _rules.get("typing_forms_are_functions"):
        found = [base.__dict__.get("__init__", _no_init_or_replace_init) for base in cls.__mro__]
        cls.__init__ = [each for each in found if each is not _no_init_or_replace_init][0]
        cls.__init__(self, *arguments, **keywords)


def _check_bases(bases: tuple) -> None:
    for base in bases:
        if not (base in (object, Generic) or _is_marked(base)
                or base.__name__ in _STRUCTURAL_BASES.get(base.__module__, ())):
            raise TypeError("Protocols can only inherit from other protocols, got %r" % base)


class _ProtocolMeta(ABCMeta):
    def __init__(cls, /, *arguments: object, **keywords: object) -> None:
        super().__init__(*arguments, **keywords)
        if _KEEPS_MEMBERS and _is_marked(cls):
            cls.__protocol_attrs__ = _find_members(cls)

    def __subclasscheck__(cls, other: type) -> bool:
        if cls is Protocol:
            return type.__subclasscheck__(cls, other)
        is_asked = _is_marked(cls) and isinstance(other, type) and not called_by_library()
        if is_asked and _KEEPS_MEMBERS:
            _insist_on_methods(cls)
        _asked_by_program.append(is_asked)
        try:
            return super().__subclasscheck__(other)
        finally:
            _asked_by_program.pop()

    def __instancecheck__(cls, instance: object) -> bool:
        if cls is Protocol or not _is_marked(cls):
            return super().__instancecheck__(instance)
        if _rules.get("isinstance_needs_runtime_mark") or not _data_members(cls):
            _insist_on_checkable(cls)
        return super().__instancecheck__(instance) or _holds_members(cls, instance)


class Protocol(Generic, metaclass=_ProtocolMeta):
    __slots__ = ()
    _is_protocol = True
    _is_runtime_protocol = False

    def __init_subclass__(cls, /, *arguments: object, **keywords: object) -> None:
        super().__init_subclass__(*arguments, **keywords)
        cls._is_protocol = cls.__dict__.get("_is_protocol") or Protocol in cls.__bases__
        if cls._is_protocol and cls._is_runtime_protocol and _rules.get("runtime_mark_is_not_heritable"):
            setattr(cls, _INHERITED_MARK, True)
        if "__subclasshook__" not in cls.__dict__:
            cls.__subclasshook__ = _subclass_hook
        if cls._is_protocol:
            _check_bases(cls.__bases__)
            if cls.__init__ is Protocol.__init__ or not _rules.get("typing_has_variadics"):
                cls.__init__ = _no_init_or_replace_init


def runtime_checkable(cls: type) -> type:
    if not (issubclass(cls, Generic) and _is_marked(cls)):
        raise TypeError("@runtime_checkable can be only applied to protocol classes, got %r" % cls)
    cls._is_runtime_protocol = True
    if hasattr(cls, _INHERITED_MARK):
        setattr(cls, _INHERITED_MARK, False)
    if _KEEPS_MEMBERS:
        cls.__non_callable_proto_members__ = _find_data_members(cls)
    return cls


def is_protocol(tp: object, /) -> bool:
    return isinstance(tp, type) and _is_marked(tp) and tp is not Protocol


def get_protocol_members(tp: type, /) -> frozenset:
    if not is_protocol(tp):
        raise TypeError("%r is not a Protocol" % (tp,))
    return frozenset(tp.__protocol_attrs__)
