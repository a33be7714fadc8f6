"""Takes an object apart as __reduce_ex__ does: (callable, arguments, state, list items, dict items)."""
import _rules
from _classes import built_in_base, may_have_attributes, overrides, provides

_OLD = _rules.get("old_type_names")
# The types whose __reduce_ex__ is that of `object`.
_PLAIN = ("object", "list", "dict", "tuple", "int", "long", "float", "complex", "str", "bytes", "unicode")
_REFUSED = ("generator", "module", "frame", "traceback", "cell", "mappingproxy", "dictproxy", "dict_keys",
            "dict_values", "dict_items", "odict_keys", "odict_values", "odict_items", "memoryview")


def _slot_names(cls: type) -> list:
    names = []
    for base in cls.__mro__:
        if not isinstance(base, type) or built_in_base(base) is base:
            continue
        slots = base.__dict__.get("__slots__", ())
        for name in (slots,) if isinstance(slots, str) else slots:
            if not name.startswith("__"):
                names.append(name)
            elif not name.endswith("__"):
                names.append("_" + base.__name__.lstrip("_") + name)
            elif name not in ("__dict__", "__weakref__"):
                names.append(name)
    return names


def _attributes(value: object) -> object:
    if not _rules.get("empty_instance_has_no_state"):
        return getattr(value, "__dict__", None)
    return getattr(value, "__dict__", None) or None if may_have_attributes(value) else None


def _state(value: object) -> object:
    if overrides(type(value), "__getstate__"):
        return value.__getstate__()
    slots = dict([(name, getattr(value, name)) for name in _slot_names(type(value)) if hasattr(value, name)])
    return (_attributes(value), slots) if slots else _attributes(value)


def _pairs(mapping: dict) -> object:
    return mapping.iteritems() if _OLD else iter(mapping.items())


class Renewal(object):
    """Calls a class's __new__, as copyreg.__newobj__ does."""

    def __init__(self, cls: type, keywords: dict) -> None:
        self.cls, self.keywords = cls, keywords

    def __call__(self, *arguments: object) -> object:
        return self.cls.__new__(self.cls, *arguments, **self.keywords)


def _plain(value: object, base: type) -> tuple:
    cls, arguments, keywords = type(value), (), {}
    if not _OLD and overrides(cls, "__getnewargs_ex__"):
        arguments, keywords = value.__getnewargs_ex__()
    elif base.__name__ in ("str", "bytes", "unicode") and not overrides(cls, "__getnewargs__"):
        arguments = (base.__getitem__(value, slice(None)),)
    elif provides(cls, "__getnewargs__"):
        arguments = value.__getnewargs__()
    return (Renewal(cls, keywords), arguments, _state(value),
            iter(value) if base is list else None, _pairs(value) if base is dict else None)


def _set(value: set) -> tuple:
    return type(value), (list(value),), _state(value)


def _deque(value: object) -> tuple:
    limit = getattr(value, "maxlen", None)
    if _OLD:
        return type(value), (list(value), limit), _state(value)
    return type(value), () if limit is None else ((), limit), _state(value), iter(value)


_BY_BASE = {
    "set": _set,
    "frozenset": _set,
    "deque": _deque,
    "bytearray": lambda value: (type(value), (bytes(value),) if value else (), _state(value)),
    "defaultdict": lambda value: (
        type(value), (value.default_factory,) if value.default_factory else (), None, None, _pairs(value)),
    "OrderedDict": lambda value: (type(value), (), _state(value) or None, None, _pairs(value)),
    "SimpleNamespace": lambda value: (type(value), (), value.__dict__),
}


def reduce(value: object) -> object:
    cls = type(value)
    base = built_in_base(cls)
    if overrides(cls, "__reduce_ex__"):
        return value.__reduce_ex__(2 if _OLD else 4)
    if overrides(cls, "__reduce__"):
        return value.__reduce__()
    if cls is complex:
        return cls, (value.real, value.imag)
    if base.__name__ in _PLAIN:
        return _plain(value, base)
    if base.__name__ in _BY_BASE:
        return _BY_BASE[base.__name__](value)
    if isinstance(value, BaseException) and not isinstance(value, EnvironmentError):
        return cls, value.args, value.__dict__ or None
    if base.__name__ in _REFUSED:
        raise TypeError(_rules.get("pickling_error") % base.__name__)
    return value.__reduce__()
