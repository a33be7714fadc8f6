"""Caching, warning and reading options for re. objects/regex calls _warn and _template_for."""
# CPython makes no calls for this
from _rules import get, unsupported
from _sre import _Pattern as Pattern, _parse_template

_MAXCACHE = get("cached_patterns")
_NOT_GIVEN = False

_templates = {}


def _warn(message: str, category: type) -> None:
    import sys
    import warnings
    frame, level = sys._getframe(), 1
    while frame.f_globals.get("__name__") == "re":
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, level)


def _remember(cache: dict, room: int, key: tuple, value: object) -> object:
    if len(cache) >= room and get("full_pattern_cache_is_cleared"):
        cache.clear()
    elif len(cache) >= room:
        del cache[next(iter(cache))]
    cache[key] = value
    return value


def _template_for(pattern: Pattern, replacement: str) -> tuple:
    key = pattern, type(replacement), replacement
    return _remember(_templates, _MAXCACHE, key, _templates.pop(key, None) or _parse_template(pattern, replacement))


def _options(function: str, name: str, given: tuple, limit: int, flags: int) -> tuple:
    """The limit and the flags, some of which were `given` by position."""
    if not get("substitutions_take_flags") and (len(given) > 1 or flags is not _NOT_GIVEN):
        unsupported(f"flags for re.{function} on this release")
    for each, value in zip((name, "flags")[:len(given)], (limit, flags)):
        if value is not _NOT_GIVEN:
            raise TypeError(f"{function}() got multiple values for argument '{each}'")
    required = 2 if function == "split" else 3
    if len(given) > 2:
        raise TypeError(f"{function}() takes from {required} to {required + 2} positional arguments "
                        f"but {required + len(given)} were given")
    if given and get("positional_limits_are_deprecated"):
        _warn(f"'{name}' is passed as positional argument", DeprecationWarning)
    return given + (limit, flags)[len(given):]
