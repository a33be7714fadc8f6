"""The classes of collections.abc that ask only for certain methods."""
import _rules
from _classes import provides
from abc import ABCMeta, abstractmethod

__name__ = _rules.get("abstract_containers_module")
_OLD_NAMES = _rules.get("old_special_names")
_NEXT = "next" if _OLD_NAMES else "__next__"


def abstract(name: str, error: type = None, result: object = None) -> object:
    """An abstract method, with what it raises or gives when a subclass calls it."""
    def method(self: object, *arguments: object) -> object:
        if error is not None:
            raise error
        return result

    method.__name__ = name
    return abstractmethod(method)


def protocol(name: str, bases: tuple, required: str, *own: object, **methods: object) -> type:
    """A class with `own` as abstract methods, of which every class that has the `required` ones is a subclass."""
    def __subclasshook__(cls: type, candidate: type) -> object:
        has = provides if isinstance(candidate, type) else hasattr
        if cls is not result:
            return NotImplemented
        for method in required.split():
            if not has(candidate, method):
                return NotImplemented
        return True

    methods.update([(method.__name__, method) for method in own])
    methods.update(__module__=__name__, __subclasshook__=classmethod(__subclasshook__))
    if not _OLD_NAMES:
        methods["__slots__"] = ()
    result = ABCMeta(name, bases or (object,), methods)
    return result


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


def _simple(name: str, method: str, result: object = None) -> type:
    return protocol(name, (), method, abstract(method, None, result))


def _itself(self: object) -> object:
    return self


def _send_none(self: object) -> object:
    return self.send(None)


def _throw(self: object, typ: object, val: BaseException = None, tb: object = None) -> None:
    error = val if val is not None else typ() if isinstance(typ, type) else typ
    raise error if tb is None else error.with_traceback(tb)


def _close(self: object) -> None:
    try:
        self.throw(GeneratorExit)
    except (GeneratorExit, StopIteration):
        return
    raise RuntimeError(("coroutine" if isinstance(self, Coroutine) else "generator") + " ignored GeneratorExit")


async def _send_none_later(self: object) -> object:
    return await self.asend(None)


async def _close_later(self: object) -> None:
    try:
        await self.athrow(GeneratorExit)
    except (GeneratorExit, StopAsyncIteration):
        return
    raise RuntimeError("asynchronous generator ignored GeneratorExit")


def _subscript_callable(cls: type, key: object) -> object:
    from _callable_alias import _CallableGenericAlias
    return _CallableGenericAlias(cls, key)


Hashable = _simple("Hashable", "__hash__", 0)
Sized = _simple("Sized", "__len__", 0)
Buffer = _simple("Buffer", "__buffer__")
Iterable = generic(_simple("Iterable", "__iter__"))
Container = generic(_simple("Container", "__contains__", False))
Callable = _simple("Callable", "__call__", False)
Iterator = protocol("Iterator", (Iterable,), "__iter__ " + _NEXT, abstract(_NEXT, StopIteration), __iter__=_itself)

if _rules.get("abstract_containers_are_generic"):
    Callable.__class_getitem__ = classmethod(_subscript_callable)

# The bases of the containers.
if _OLD_NAMES:
    COLLECTION = SEQUENCE = (Sized, Iterable, Container)
else:
    Reversible = protocol("Reversible", (Iterable,), "__reversed__ __iter__", abstract("__reversed__"))
    Collection = protocol("Collection", (Sized, Iterable, Container), "__len__ __iter__ __contains__")
    Generator = protocol("Generator", (Iterator,), "__iter__ __next__ send throw close",
                         abstract("send", StopIteration),
                         throw=abstractmethod(_throw), __next__=_send_none, close=_close)
    Awaitable = generic(_simple("Awaitable", "__await__"))
    Coroutine = protocol("Coroutine", (Awaitable,), "__await__ send throw close", abstract("send", StopIteration),
                         throw=_throw, close=_close)
    AsyncIterable = generic(_simple("AsyncIterable", "__aiter__"))
    AsyncIterator = protocol("AsyncIterator", (AsyncIterable,), "__anext__ __aiter__", abstract("__anext__"),
                             __aiter__=_itself)
    AsyncGenerator = protocol("AsyncGenerator", (AsyncIterator,), "__aiter__ __anext__ asend athrow aclose",
                              abstract("asend"), abstract("athrow"), __anext__=_send_none_later, aclose=_close_later)
    COLLECTION, SEQUENCE = (Collection,), (Reversible, Collection)
