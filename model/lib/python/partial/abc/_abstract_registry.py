"""What an abstract class knows about other classes. It keeps none of them alive."""
# CPython has this in C
import _rules
from _classes import built_in_base, weak_reference

__name__ = "_abc"

# Each register() call adds one, which makes every cached "no" stale. Start-up has made some.
_registrations = 1


class _abc_data(object):
    __slots__ = ("registered", "built_in_names", "verdicts", "registrations")


def _is_abstract(value: object) -> bool:
    return getattr(value, "__isabstractmethod__", False)


def abstract_names(cls: type) -> frozenset:
    names = {name for name, value in cls.__dict__.items() if _is_abstract(value)}
    for base in cls.__bases__:
        inherited = base.__dict__.get("__abstractmethods__", ()) if not _is_built_in(base) else ()
        names.update([name for name in inherited if _is_abstract(getattr(cls, name, None))])
    return frozenset(names)


def start(cls: type) -> None:
    cls.__abstractmethods__ = abstract_names(cls)
    knowledge = cls._abc_impl = _abc_data()
    knowledge.registered = knowledge.built_in_names = ()
    forget(cls)


def forget(cls: type) -> None:
    cls._abc_impl.verdicts, cls._abc_impl.registrations = None, -1


def cache_token() -> int:
    _rules.caveat("start_up_objects", "The real token also counts the classes that start-up and imports registered.")
    return _registrations


def registrations() -> int:
    return _registrations


def _is_class(value: object) -> bool:
    return isinstance(value, type) or type(value).__name__ == "classobj"


def _is_built_in(cls: type) -> bool:
    return isinstance(cls, type) and built_in_base(cls) is cls


def register(cls: type, subclass: type) -> None:
    global _registrations
    if not _is_class(subclass):
        raise TypeError("Can only register classes")
    if not issubclass(subclass, cls):
        if issubclass(cls, subclass):
            raise RuntimeError("Refusing to create an inheritance cycle")
        alive = [reference for reference in cls._abc_impl.registered if reference() is not None]
        cls._abc_impl.registered = (*alive, (lambda: subclass) if _is_built_in(subclass) else weak_reference(subclass))
        _registrations += 1


def _decide(cls: type, subclass: type) -> bool:
    verdict = cls.__subclasshook__(subclass)
    if verdict is not NotImplemented:
        if not isinstance(verdict, bool):
            raise AssertionError("__subclasshook__ must return either False, True, or NotImplemented")
        return verdict
    knowledge = cls._abc_impl
    for base in getattr(subclass, "__mro__", ()):
        if base is cls or (_is_built_in(base) and base.__name__ in knowledge.built_in_names):
            return True
    for reference in knowledge.registered:
        registered = reference()
        if registered is not None and issubclass(subclass, registered):
            return True
    for derived in type.__subclasses__(cls):
        if issubclass(subclass, derived):
            return True
    return False


def _known(cls: type, subclass: type) -> bool:
    """The cached verdict, or None."""
    knowledge = cls._abc_impl
    if knowledge.registrations != _registrations:
        knowledge.verdicts, knowledge.registrations = {}, _registrations
    verdict = knowledge.verdicts.get(subclass)
    return knowledge.verdicts.get(weak_reference(subclass)) if verdict is None else verdict


def is_subclass(cls: type, subclass: type) -> bool:
    if not _is_class(subclass):
        raise TypeError("issubclass() arg 1 must be a class")
    verdict = _known(cls, subclass)
    if verdict is None:
        verdicts = cls._abc_impl.verdicts
        verdict = _decide(cls, subclass)
        # CPython does not cache what it finds in the class's own registry.
        if _is_built_in(subclass) and subclass.__name__ in cls._abc_impl.built_in_names:
            if "__subclasshook__" not in cls.__dict__:
                return verdict
        verdicts[subclass if _is_built_in(subclass) else weak_reference(subclass, verdicts.pop)] = verdict
    return verdict


def is_instance(cls: type, instance: object) -> bool:
    claimed = instance.__class__
    if claimed is type(instance):
        verdict = _known(cls, claimed)
        return cls.__subclasscheck__(claimed) if verdict is None else verdict
    return cls.__subclasscheck__(claimed) or (isinstance(claimed, type) and cls.__subclasscheck__(type(instance)))
