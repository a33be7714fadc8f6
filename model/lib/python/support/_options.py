"""What a function or class takes only on some releases, or only in CPython."""
from _rules import get, unsupported


def refuse_options(function: str, options: object) -> None:
    if options:
        unsupported("these arguments of " + function)


def reject_unless(rule: str, function: str, **is_given: bool) -> None:
    """For keywords that only some releases have."""
    for keyword in is_given:
        if is_given[keyword] and not get(rule):
            raise TypeError("%s() got an unexpected keyword argument '%s'" % (function, keyword))


def drop_unless(rule: str, cls: type, *names: str) -> None:
    """For attributes that only some releases have."""
    for name in () if get(rule) else names:
        delattr(cls, name)
