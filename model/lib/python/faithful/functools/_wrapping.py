"""Making a wrapper look like the function that it wraps."""
import _rules
from _functools import partial

__name__ = "functools"
WRAPPER_ASSIGNMENTS = tuple(_rules.get("wrapper_assignments").split())
WRAPPER_UPDATES = ("__dict__",)
_ABSENT = object()


def update_wrapper(wrapper: object, wrapped: object, assigned: tuple = WRAPPER_ASSIGNMENTS,
                   updated: tuple = WRAPPER_UPDATES) -> object:
    for name in assigned:
        value = getattr(wrapped, name, _ABSENT) if _rules.get("wrapper_keeps_wrapped") else getattr(wrapped, name)
        if value is not _ABSENT:
            setattr(wrapper, name, value)
    for name in updated:
        getattr(wrapper, name).update(getattr(wrapped, name, {}))
    if _rules.get("wrapper_keeps_wrapped"):
        wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped: object, assigned: tuple = WRAPPER_ASSIGNMENTS, updated: tuple = WRAPPER_UPDATES) -> object:
    return partial(update_wrapper, wrapped=wrapped, assigned=assigned, updated=updated)
