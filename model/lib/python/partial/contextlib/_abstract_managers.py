"""The abstract classes of contextlib."""
from abc import ABC, abstractmethod

import _rules

__name__ = "contextlib"


def _has_methods(cls: type, *names: str) -> object:
    return all([getattr(cls, name, None) is not None for name in names]) or NotImplemented


class AbstractContextManager(ABC):
    __slots__ = ()

    def __enter__(self) -> object:
        return self

    @abstractmethod
    def __exit__(self, exc_type: type, exc_value: BaseException, traceback: object) -> None:
        return None

    @classmethod
    def __subclasshook__(cls, C: type) -> object:
        return _has_methods(C, "__enter__", "__exit__") if cls is AbstractContextManager else NotImplemented


class AbstractAsyncContextManager(ABC):
    __slots__ = ()

    async def __aenter__(self) -> object:
        return self

    @abstractmethod
    async def __aexit__(self, exc_type: type, exc_value: BaseException, traceback: object) -> None:
        return None

    @classmethod
    def __subclasshook__(cls, C: type) -> object:
        return _has_methods(C, "__aenter__", "__aexit__") if cls is AbstractAsyncContextManager else NotImplemented


if _rules.get("abstract_containers_are_generic"):
    AbstractContextManager.__class_getitem__ = classmethod(type(list[int]))
    AbstractAsyncContextManager.__class_getitem__ = classmethod(type(list[int]))
