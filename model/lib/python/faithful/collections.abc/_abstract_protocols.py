"""The classes of collections.abc that ask only for certain methods."""
import _rules
from _classes import provides
from abc import ABCMeta, abstractmethod

__name__ = _rules.get("abstract_containers_module")
_OLD_NAMES = _rules.get("old_special_names")
_NEXT = "next" if _OLD_NAMES else "__next__"


def abstract(name: str) -> object:
    """An abstract method that does nothing."""
    def method(self: object, *arguments: object) -> None:
        pass

    method.__name__ = name
    return abstractmethod(method)


def protocol(name: str, bases: tuple, required: tuple, own: tuple, **methods: object) -> type:
    """A class with `own` as abstract methods, of which every class that has the `required` ones is a subclass."""
    def __subclasshook__(cls: type, candidate: type) -> object:
        has = provides if isinstance(candidate, type) else hasattr
        if cls is not result:
            return NotImplemented
        for method in required:
            if not has(candidate, method):
                return NotImplemented
        return True

    methods.update([(method, abstract(method)) for method in own])
    methods.update(__module__=__name__, __subclasshook__=classmethod(__subclasshook__))
    result = ABCMeta(name, bases or (object,), with_layout(methods))
    return result


def with_layout(namespace: dict) -> dict:
    if not _OLD_NAMES:
        namespace["__slots__"] = ()
    return namespace


def generic(cls: type) -> type:
    if _rules.get("abstract_containers_are_generic"):
        cls.__class_getitem__ = classmethod(type(list[int]))
    return cls


def includes(*names: str) -> object:
    """Registers built-in types by name, so that the release need not have them all."""
    def register(cls: type) -> type:
        cls._abc_impl.built_in_names = names
        return cls

    return register


def _simple(name: str, method: str) -> type:
    return protocol(name, (), (method,), (method,))


def _itself(self: object) -> object:
    return self


def _send_none(self: object) -> object:
    return self.send(None)


def _close(self: object) -> None:
    try:
        self.throw(GeneratorExit)
    except (GeneratorExit, StopIteration):
        return
    raise RuntimeError("generator ignored GeneratorExit")


Hashable = _simple("Hashable", "__hash__")
Sized = _simple("Sized", "__len__")
Buffer = _simple("Buffer", "__buffer__")
Iterable = generic(_simple("Iterable", "__iter__"))
Container = generic(_simple("Container", "__contains__"))
Callable = generic(_simple("Callable", "__call__"))
Iterator = protocol("Iterator", (Iterable,), ("__iter__", _NEXT), (_NEXT,), __iter__=_itself)

# The bases of the containers.
if _OLD_NAMES:
    COLLECTION = SEQUENCE = (Sized, Iterable, Container)
else:
    Reversible = protocol("Reversible", (Iterable,), ("__reversed__", "__iter__"), ("__reversed__",))
    Collection = protocol("Collection", (Sized, Iterable, Container), ("__len__", "__iter__", "__contains__"), ())
    Generator = protocol("Generator", (Iterator,), ("__iter__", _NEXT, "send", "throw", "close"), ("send", "throw"),
                         __next__=_send_none, close=_close)
    COLLECTION, SEQUENCE = (Collection,), (Reversible, Collection)
