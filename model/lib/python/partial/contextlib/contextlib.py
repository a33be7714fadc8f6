"""Helpers for the `with` statement."""
import sys
from functools import wraps

import _rules
from _abstract_managers import AbstractAsyncContextManager, AbstractContextManager
from _exit_stacks import AsyncExitStack, ExitStack  # noqa: F401

_SPLITS_GROUPS = _rules.get("suppress_splits_groups")


class ContextDecorator(object):
    def _recreate_cm(self) -> object:
        return self

    def __call__(self, func: object) -> object:
        @wraps(func)
        def inner(*args: object, **kwds: object) -> object:
            with self._recreate_cm():
                return func(*args, **kwds)

        return inner


class AsyncContextDecorator(object):
    def _recreate_cm(self) -> object:
        return self

    def __call__(self, func: object) -> object:
        @wraps(func)
        async def inner(*args: object, **kwds: object) -> object:
            async with self._recreate_cm():
                return await func(*args, **kwds)

        return inner


class _GeneratorContextManagerBase(object):
    def __init__(self, func: object, args: tuple, kwds: dict) -> None:
        self.gen = func(*args, **kwds)
        self.func, self.args, self.kwds = func, args, kwds
        self.__doc__ = getattr(func, "__doc__", None)

    def _recreate_cm(self) -> object:
        return type(self)(self.func, self.args, self.kwds)


def _came_back(raised: BaseException, error: BaseException, traceback: object) -> bool:
    """Whether the generator let the block's own exception through. A stop comes back wrapped in a RuntimeError."""
    is_wrapped = isinstance(raised, RuntimeError) and type(error).__name__ in ("StopIteration", "StopAsyncIteration")
    if raised is not error and not (is_wrapped and getattr(raised, "__cause__", None) is error):
        return False
    if hasattr(error, "__traceback__"):
        error.__traceback__ = traceback
    return True


class _GeneratorContextManager(_GeneratorContextManagerBase, AbstractContextManager, ContextDecorator):
    def __enter__(self) -> object:
        # The block must be free to let the arguments die.
        del self.args, self.kwds, self.func
        for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield")

    def __exit__(self, kind: type, error: BaseException, traceback: object) -> bool:
        if kind is None:
            for _ in self.gen:
                raise RuntimeError("generator didn't stop")
            return False
        error = kind() if error is None else error
        try:
            self.gen.throw(error)
        except StopIteration as stop:
            return stop is not error
        except BaseException as raised:
            if _came_back(raised, error, traceback):
                return False
            raise
        raise RuntimeError("generator didn't stop after throw()")


class _AsyncGeneratorContextManager(_GeneratorContextManagerBase, AbstractAsyncContextManager, AsyncContextDecorator):
    async def __aenter__(self) -> object:
        del self.args, self.kwds, self.func
        async for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield")

    async def __aexit__(self, kind: type, error: BaseException, traceback: object) -> bool:
        if kind is None:
            async for _ in self.gen:
                raise RuntimeError("generator didn't stop")
            return False
        error = kind() if error is None else error
        try:
            await self.gen.athrow(error)
        except StopAsyncIteration as stop:
            return stop is not error
        except BaseException as raised:
            if _came_back(raised, error, traceback):
                return False
            raise
        raise RuntimeError("generator didn't stop after athrow()")


def contextmanager(func: object) -> object:
    @wraps(func)
    def helper(*args: object, **kwds: object) -> object:
        return _GeneratorContextManager(func, args, kwds)

    return helper


def asynccontextmanager(func: object) -> object:
    @wraps(func)
    def helper(*args: object, **kwds: object) -> object:
        return _AsyncGeneratorContextManager(func, args, kwds)

    return helper


class suppress(AbstractContextManager):
    def __init__(self, *exceptions: type) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type, error: BaseException, traceback: object) -> bool:
        if kind is None or issubclass(kind, self._exceptions):
            return kind is not None
        if not (_SPLITS_GROUPS and issubclass(kind, BaseExceptionGroup)):  # noqa: F821
            return False
        rest = error.split(self._exceptions)[1]
        if rest is not None:
            raise rest
        return True


class closing(AbstractContextManager):
    def __init__(self, thing: object) -> None:
        self.thing = thing

    def __enter__(self) -> object:
        return self.thing

    def __exit__(self, *details: object) -> None:
        self.thing.close()


class aclosing(AbstractAsyncContextManager):
    def __init__(self, thing: object) -> None:
        self.thing = thing

    async def __aenter__(self) -> object:
        return self.thing

    async def __aexit__(self, *details: object) -> None:
        await self.thing.aclose()


class nullcontext(AbstractContextManager):
    def __init__(self, enter_result: object = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> object:
        return self.enter_result

    def __exit__(self, *details: object) -> None:
        pass

    if _rules.get("null_context_is_asynchronous"):
        async def __aenter__(self) -> object:
            return self.enter_result

        async def __aexit__(self, *details: object) -> None:
            pass


class _RedirectStream(AbstractContextManager):
    def __init__(self, new_target: object) -> None:
        self._new_target, self._old_targets = new_target, []

    def __enter__(self) -> object:
        self._old_targets.append(getattr(sys, self._stream))
        setattr(sys, self._stream, self._new_target)
        return self._new_target

    def __exit__(self, *details: object) -> None:
        setattr(sys, self._stream, self._old_targets.pop())


class redirect_stdout(_RedirectStream):
    _stream = "stdout"


class redirect_stderr(_RedirectStream):
    _stream = "stderr"
