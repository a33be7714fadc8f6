"""typing's names for the standard classes, and its ready-made protocols. Each is made when it is first asked for."""
import typing
from abc import abstractmethod
from types import new_class

import _rules
from _typing_aliases import _CallableType, _SpecialGenericAlias, _TupleType
from _typing_checks import NoneType

__name__ = "typing"

# By module: each name, with how many arguments it takes and, if it differs, the name of its class.
_ALIASES = {
    "builtins": "Dict 2 dict, FrozenSet 1 frozenset, List 1 list, Set 1 set, Tuple -1 tuple, Type 1 type",
    "collections": "ChainMap 2, Counter 1, DefaultDict 2 defaultdict, Deque 1 deque, OrderedDict 2",
    "collections.abc": """AbstractSet 1 Set, AsyncGenerator 2, AsyncIterable 1, AsyncIterator 1, Awaitable 1,
        Callable 2, Collection 1, Container 1, Coroutine 3, Generator 3, Hashable 0, ItemsView 2, Iterable 1,
        Iterator 1, KeysView 1, Mapping 2, MappingView 1, MutableMapping 2, MutableSequence 1, MutableSet 1,
        Reversible 1, Sequence 1, Sized 0, ValuesView 1""",
    "contextlib": "AsyncContextManager 1 AbstractAsyncContextManager, ContextManager 1 AbstractContextManager",
    "re": "Match 1, Pattern 1",
}
_CONVERSIONS = ("Abs", "Bytes", "Complex", "Float", "Index", "Int", "Round")


def _alias(module: str, name: str, count: str, class_name: str = None) -> _SpecialGenericAlias:
    home = __import__(module, fromlist=["_"])
    if module != "builtins" and (class_name or name) not in vars(home):  # `import *` must not be refused for it.
        return None
    origin = getattr(home, class_name or name)
    kind = _TupleType if name == "Tuple" else _CallableType if name == "Callable" else _SpecialGenericAlias
    if module == "contextlib" and _rules.get("type_parameters_have_defaults"):
        return kind(origin, 2, name, defaults=(bool | None,))
    defaults = (NoneType,) * (int(count) - 1) if name.endswith("Generator") else ()
    return kind(origin, int(count), name, module != "builtins", defaults)


def _conversion_protocol(name: str, conversion: str) -> type:
    def method(self: object) -> None:
        pass
    method.__name__ = "__%s__" % conversion.lower()
    body = {"__module__": __name__, "__slots__": (), method.__name__: abstractmethod(method)}
    base = typing.Protocol
    if conversion in ("Abs", "Round"):
        base = base[typing.TypeVar("T_co", covariant=True)]
    return typing.runtime_checkable(new_class(name, (base,), None, lambda namespace: namespace.update(body)))


def _stream_class(name: str) -> type:
    """Their methods, which only describe those of files, are refused."""
    if name == "IO":
        class IO(typing.Generic[typing.AnyStr]):
            __slots__, __qualname__ = (), name
        return IO
    if name == "TextIO":
        class TextIO(typing.IO[str]):
            __slots__, __qualname__ = (), name
        return TextIO

    class BinaryIO(typing.IO[bytes]):
        __slots__, __qualname__ = (), name
    return BinaryIO


def make_standard(name: str) -> object:
    """None for a name that is not one of these."""
    if name in ("IO", "TextIO", "BinaryIO"):
        return _stream_class(name)
    if name.startswith("Supports") and name[len("Supports"):] in _CONVERSIONS and _rules.get("typing_has_protocols"):
        return _conversion_protocol(name, name[len("Supports"):])
    for module, rows in _ALIASES.items():
        for row in rows.split(",") if name in rows else ():
            if row.split()[0] == name:
                return _alias(module, *row.split())
    return None
