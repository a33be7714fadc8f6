"""Keywords and attributes that only some releases have."""
# CPython makes no calls for this.
from _rules import get


def reject_unless(rule: str, function: str, **is_given: bool) -> None:
    for keyword in is_given:
        if is_given[keyword] and not get(rule):
            raise TypeError("%s() got an unexpected keyword argument '%s'" % (function, keyword))


def drop_unless(rule: str, cls: type, *names: str) -> None:
    for name in () if get(rule) else names:
        delattr(cls, name)
