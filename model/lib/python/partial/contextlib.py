"""Helpers for the `with` statement."""
from functools import wraps

import _rules


class ContextDecorator(object):
    def _recreate_cm(self) -> object:
        return self

    def __call__(self, func: object) -> object:
        @wraps(func)
        def inner(*args: object, **kwds: object) -> object:
            with self._recreate_cm():
                return func(*args, **kwds)

        return inner


class _GeneratorContextManager(ContextDecorator):
    def __init__(self, func: object, args: tuple, kwds: dict) -> None:
        self.gen = func(*args, **kwds)
        self.func, self.args, self.kwds = func, args, kwds

    def _recreate_cm(self) -> object:
        return type(self)(self.func, self.args, self.kwds)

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
        try:
            self.gen.throw(kind() if error is None else error)
        except StopIteration as stop:
            return stop is not error
        except BaseException as raised:
            if raised is error or (isinstance(error, StopIteration) and getattr(raised, "__cause__", None) is error):
                if hasattr(error, "__traceback__"):
                    error.__traceback__ = traceback
                return False
            raise
        raise RuntimeError("generator didn't stop after throw()")


def contextmanager(func: object) -> object:
    @wraps(func)
    def helper(*args: object, **kwds: object) -> object:
        return _GeneratorContextManager(func, args, kwds)

    return helper


class suppress(object):
    def __init__(self, *exceptions: type) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type, error: BaseException, traceback: object) -> bool:
        return kind is not None and issubclass(kind, self._exceptions)


class closing(object):
    def __init__(self, thing: object) -> None:
        self.thing = thing

    def __enter__(self) -> object:
        return self.thing

    def __exit__(self, *details: object) -> None:
        self.thing.close()


class nullcontext(object):
    def __init__(self, enter_result: object = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> object:
        return self.enter_result

    def __exit__(self, *details: object) -> None:
        pass


class ExitStack(object):
    def __init__(self) -> None:
        self._exits = []

    def __enter__(self) -> object:
        return self

    def enter_context(self, cm: object) -> object:
        leave = type(cm).__exit__
        value = type(cm).__enter__(cm)
        self._exits.append(lambda *details: leave(cm, *details))
        return value

    def callback(self, callback: object, /, *args: object, **kwds: object) -> object:
        self._exits.append(lambda *details: callback(*args, **kwds) and False)
        return callback

    def __exit__(self, *details: object) -> bool:
        failed = details[0] is not None
        while self._exits:
            try:
                if self._exits.pop()(*details):
                    details = None, None, None
            except BaseException:
                _rules.unsupported("an exception while an ExitStack unwinds")
        return failed and details[0] is None

    def close(self) -> None:
        self.__exit__(None, None, None)
