"""ExitStack and AsyncExitStack."""
import sys
from collections import deque
from types import MethodType

import _rules
from _abstract_managers import AbstractAsyncContextManager, AbstractContextManager

__name__ = "contextlib"


def _methods(cm: object, enter: str, leave: str, adjective: str) -> tuple:
    kind = type(cm)
    if _rules.get("exit_stack_checks_protocol") and not (hasattr(kind, enter) and hasattr(kind, leave)):
        raise TypeError(f"'{kind.__module__}.{kind.__qualname__}' object does not support the {adjective}"
                        "context manager protocol")
    return MethodType(getattr(kind, leave), cm), getattr(kind, enter)


class _Unwinding(object):
    """The exception that is on its way out, as each exit in turn suppresses or replaces it."""

    def __init__(self, details: tuple) -> None:
        self.details, self.came_in, self.is_new, self.outer = details, details[0] is not None, False, sys.exc_info()[1]

    def suppress(self) -> None:
        self.details, self.is_new = (None, None, None), False

    def replace(self) -> None:
        """Chains the exception being handled to the last, as nested `with` statements would have."""
        last, self.details, self.is_new = self.details[1], sys.exc_info(), True
        link = self.details[1]
        while link.__context__ is not None and link.__context__ is not last and link.__context__ is not self.outer:
            link = link.__context__
        if link.__context__ is not None and link.__context__ is self.outer and link is not last:
            link.__context__ = last

    def finish(self) -> bool:
        if not self.is_new:
            return self.came_in and self.details[0] is None
        _rules.doubt()
        error, context = self.details[1], self.details[1].__context__
        try:
            raise error
        finally:
            error.__context__ = context


class _BaseExitStack(object):
    def __init__(self) -> None:
        self._exit_callbacks = deque()  # of whether it is synchronous, and a function like __exit__

    def enter_context(self, cm: object) -> object:
        leave, enter = _methods(cm, "__enter__", "__exit__", "")
        value = enter(cm)
        self._exit_callbacks.append((True, leave))
        return value

    def push(self, exit: object) -> object:
        leave = MethodType(type(exit).__exit__, exit) if hasattr(type(exit), "__exit__") else exit
        self._exit_callbacks.append((True, leave))
        return exit

    def callback(self, callback: object, /, *args: object, **kwds: object) -> object:
        def _exit_wrapper(exc_type: type, exc: BaseException, tb: object) -> None:
            callback(*args, **kwds)

        _exit_wrapper.__wrapped__ = callback
        self._exit_callbacks.append((True, _exit_wrapper))
        return callback

    def pop_all(self) -> object:
        heir = type(self)()
        heir._exit_callbacks, self._exit_callbacks = self._exit_callbacks, deque()
        return heir


class ExitStack(_BaseExitStack, AbstractContextManager):
    def __enter__(self) -> object:
        return self

    def __exit__(self, *details: object) -> bool:
        unwinding = _Unwinding(details)
        while self._exit_callbacks:
            leave = self._exit_callbacks.pop()[1]
            try:
                if leave(*unwinding.details):
                    unwinding.suppress()
            except BaseException:
                unwinding.replace()
        return unwinding.finish()

    def close(self) -> None:
        self.__exit__(None, None, None)


class AsyncExitStack(_BaseExitStack, AbstractAsyncContextManager):
    async def enter_async_context(self, cm: object) -> object:
        leave, enter = _methods(cm, "__aenter__", "__aexit__", "asynchronous ")
        value = await enter(cm)
        self._exit_callbacks.append((False, leave))
        return value

    def push_async_exit(self, exit: object) -> object:
        leave = MethodType(type(exit).__aexit__, exit) if hasattr(type(exit), "__aexit__") else exit
        self._exit_callbacks.append((False, leave))
        return exit

    def push_async_callback(self, callback: object, /, *args: object, **kwds: object) -> object:
        async def _exit_wrapper(exc_type: type, exc: BaseException, tb: object) -> None:
            await callback(*args, **kwds)

        _exit_wrapper.__wrapped__ = callback
        self._exit_callbacks.append((False, _exit_wrapper))
        return callback

    async def __aenter__(self) -> object:
        return self

    async def __aexit__(self, *details: object) -> bool:
        unwinding = _Unwinding(details)
        while self._exit_callbacks:
            is_synchronous, leave = self._exit_callbacks.pop()
            try:
                if leave(*unwinding.details) if is_synchronous else await leave(*unwinding.details):
                    unwinding.suppress()
            except BaseException:
                unwinding.replace()
        return unwinding.finish()

    async def aclose(self) -> None:
        await self.__aexit__(None, None, None)
