"""Functions to call when the interpreter exits, the last registered first."""
import _rules

_callbacks = []


def register(func: object, /, *args: object, **kwargs: object) -> object:
    if not callable(func):
        raise TypeError("the first argument must be callable")
    _callbacks.append((func, args, kwargs))
    return func


def unregister(func: object, /) -> None:
    _callbacks[:] = [callback for callback in _callbacks if callback[0] != func]


def _run_exitfuncs() -> None:
    failure = None
    for function, arguments, keywords in _callbacks[::-1]:
        try:
            function(*arguments, **keywords)
        except BaseException as error:
            failure = error
    del _callbacks[:]
    if failure is not None:
        raise failure


if _rules.get("exit_functions_are_built_in"):
    register, unregister = [_rules.built_in(function, "atexit") for function in (register, unregister)]
