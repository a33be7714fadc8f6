# CPython makes no calls for this.
"""Taking an object apart, and giving a copy its state."""
import _rules
from copyreg import dispatch_table


class Blank:
    """Becomes a copy of an old-style instance."""


_PROTOCOL = _rules.get("copy_protocol")
OLD_INSTANCE = type(Blank()) if _rules.get("old_style_classes") else None


def _blank_instance(old_class: object) -> object:
    instance = Blank()
    instance.__class__ = old_class
    return instance


def take_apart(value: object) -> object:
    if type(value) in dispatch_table:
        return dispatch_table[type(value)](value)
    if type(value) is OLD_INSTANCE:
        state = value.__getstate__() if hasattr(value, "__getstate__") else value.__dict__
        if hasattr(value, "__getinitargs__"):
            return value.__class__, value.__getinitargs__(), state
        return _blank_instance, (value.__class__,), state
    if getattr(value, "__reduce_ex__", None) is not None:
        return value.__reduce_ex__(_PROTOCOL)
    if getattr(value, "__reduce__", None):
        return value.__reduce__()
    return None


def assign(made: object, attributes: dict, slots: dict) -> None:
    if attributes is not None:
        made.__dict__.update(attributes)
    for name in slots or ():
        setattr(made, name, slots[name])
