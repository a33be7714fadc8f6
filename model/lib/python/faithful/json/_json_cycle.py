"""The garbage of CPython's generators for json: three functions that are in one another's closures."""
# CPython makes no calls for this
from _rules import get

_CELLS = get("json_closure_cells")
_SMALLER_CLOSURE = _CELLS - 5


def _cell(contents: object) -> object:
    return (lambda: contents).__closure__[0]


def _function(defaults: tuple = None) -> object:
    function = lambda: None  # noqa: E731 - annotations would be more garbage
    function.__defaults__ = defaults
    return function


def cycle_around(options: tuple) -> object:
    """Holds the options, and a function for floats with its four defaults."""
    if not _CELLS:
        return None
    functions = [_function(), _function(), _function()]
    held = functions * get("json_leaves_cycle") + list(options[:-1])
    held.append(_function((options[-1], float.__repr__, None, None)))
    cells = tuple(list(map(_cell, held + [None] * (_CELLS - len(held)))))
    for function, count in zip(functions, (_CELLS, _SMALLER_CLOSURE, _SMALLER_CLOSURE)):
        function.__defaults__ = cells[:count]
    return functions
