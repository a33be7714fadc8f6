"""Abstract base classes."""
import _rules
from _classes import built_in_base, weak_reference

# Each register() call adds one, which makes every cached "no" stale.
_registrations = 0


class _Knowledge(object):
    """What one abstract class knows about other classes. It keeps none of them alive."""

    __slots__ = ("registered", "built_in_names", "verdicts", "registrations")

    def __init__(self) -> None:
        self.registered = self.built_in_names = ()
        self.verdicts = None
        self.registrations = -1


def _is_abstract(value: object) -> bool:
    return getattr(value, "__isabstractmethod__", False)


def _abstract_names(cls: type) -> frozenset:
    names = {name for name, value in cls.__dict__.items() if _is_abstract(value)}
    for base in cls.__bases__:
        if isinstance(base, ABCMeta):
            names.update([name for name in base.__abstractmethods__ if _is_abstract(getattr(cls, name, None))])
    return frozenset(names)


def _is_class(value: object) -> bool:
    return isinstance(value, type) or type(value).__name__ == "classobj"


def _is_built_in(cls: type) -> bool:
    return isinstance(cls, type) and built_in_base(cls) is cls


def _decide(cls: type, subclass: type) -> bool:
    verdict = cls.__subclasshook__(subclass)
    if verdict is not NotImplemented:
        return verdict
    knowledge = cls._abc_impl
    for base in getattr(subclass, "__mro__", ()):
        if base is cls or (base.__name__ in knowledge.built_in_names and _is_built_in(base)):
            return True
    for reference in knowledge.registered:
        registered = reference()
        if registered is not None and issubclass(subclass, registered):
            return True
    for derived in type.__subclasses__(cls):
        if issubclass(subclass, derived):
            return True
    return False


def _reference_to(cls: type) -> object:
    return (lambda: cls) if _is_built_in(cls) else weak_reference(cls)


class ABCMeta(type):
    def __new__(mcls: type, name: str, bases: tuple, namespace: dict, /, **keywords: object) -> type:
        cls = super(ABCMeta, mcls).__new__(mcls, name, bases, namespace, **keywords)
        cls.__abstractmethods__ = _abstract_names(cls)
        cls._abc_impl = _Knowledge()
        return cls

    def register(cls, subclass: type) -> type:
        global _registrations
        if not _is_class(subclass):
            raise TypeError("Can only register classes")
        if not issubclass(subclass, cls):
            if issubclass(cls, subclass):
                raise RuntimeError("Refusing to create an inheritance cycle")
            cls._abc_impl.registered += (_reference_to(subclass),)
            _registrations += 1
        return None if _rules.get("old_style_classes") else subclass

    def __instancecheck__(cls, instance: object) -> bool:
        claimed = instance.__class__
        if cls.__subclasscheck__(claimed):
            return True
        return claimed is not type(instance) and isinstance(claimed, type) and issubclass(type(instance), cls)

    def __subclasscheck__(cls, subclass: type) -> bool:
        if not _is_class(subclass):
            raise TypeError("issubclass() arg 1 must be a class")
        knowledge = cls._abc_impl
        if knowledge.registrations != _registrations:
            knowledge.verdicts, knowledge.registrations = {}, _registrations
        key = subclass if _is_built_in(subclass) else weak_reference(subclass)
        verdict = knowledge.verdicts.get(key)
        if verdict is None:
            verdict = knowledge.verdicts[key] = _decide(cls, subclass)
        return verdict


ABC = ABCMeta("ABC", (object,), {"__module__": __name__, "__slots__": ()})


def abstractmethod(funcobj: object) -> object:
    funcobj.__isabstractmethod__ = True
    return funcobj


class abstractproperty(property):
    __isabstractmethod__ = True


class abstractclassmethod(classmethod):
    __isabstractmethod__ = True

    def __init__(self, callable: object) -> None:
        classmethod.__init__(self, abstractmethod(callable))


class abstractstaticmethod(staticmethod):
    __isabstractmethod__ = True

    def __init__(self, callable: object) -> None:
        staticmethod.__init__(self, abstractmethod(callable))


def update_abstractmethods(cls: type) -> type:
    if isinstance(cls, ABCMeta):
        cls.__abstractmethods__ = _abstract_names(cls)
    return cls
