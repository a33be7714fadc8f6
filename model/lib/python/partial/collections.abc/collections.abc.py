"""The abstract containers. 2.x has them in collections itself."""
# flake8: noqa: F401
from _abstract_mappings import ItemsView, KeysView, Mapping, MappingView, MutableMapping, ValuesView
from _abstract_protocols import (AsyncGenerator, AsyncIterable, AsyncIterator, Awaitable, Buffer, Callable, Collection,
                                 Container, Coroutine, Generator, Hashable, Iterable, Iterator, Reversible, Sized)
from _abstract_sequences import ByteString, MutableSequence, Sequence
from _abstract_sets import MutableSet, Set
