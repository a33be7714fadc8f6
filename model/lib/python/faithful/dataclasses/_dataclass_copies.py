"""asdict, astuple and replace.

Lists and dicts are built in the ways that CPython builds them, since those decide how much room the results have.
"""
import types

import _rules
from _dataclass_fields import _FIELD_CLASSVAR, _FIELD_INITVAR, MISSING, fields

__name__ = "dataclasses"
_COPIES_LESS, _HAS_SHORTCUTS = _rules.get("dataclass_copies_less"), _rules.get("dataclass_supports_replace")
# deepcopy would give these back as they are.
_ATOMS = frozenset([type(None), bool, int, float, complex, str, bytes, type, range, types.FunctionType])


def _deep_copy(value: object) -> object:
    from copy import deepcopy
    return deepcopy(value)


def _converted(value: object, factory: object, has_names: bool) -> object:
    """A deep copy in which `factory` makes something of each dataclass instance."""
    kind = type(value)
    if kind in _ATOMS:
        return value
    if hasattr(kind, "__dataclass_fields__"):
        items = []
        for each in fields(value):
            item = _converted(getattr(value, each.name), factory, has_names)
            items.append((each.name, item) if has_names else item)
        return factory(items)
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return kind(*[_converted(item, factory, has_names) for item in value])
    if has_names and _HAS_SHORTCUTS and kind in (list, tuple):
        items = [_converted(item, factory, has_names) for item in value]
        return items if kind is list else tuple(items)
    if isinstance(value, (list, tuple)):
        return kind(_converted(item, factory, has_names) for item in value)
    if not isinstance(value, dict):
        return _deep_copy(value)
    if _COPIES_LESS and hasattr(kind, "default_factory") or (has_names and _HAS_SHORTCUTS and kind is dict):
        copy = {} if kind is dict else kind(value.default_factory)
        for key, item in value.items():
            copy[_converted(key, factory, has_names)] = _converted(item, factory, has_names)
        return copy
    return kind((_converted(key, factory, has_names), _converted(item, factory, has_names))
                for key, item in value.items())


def _insist_on_instance(function: str, obj: object) -> None:
    if not hasattr(type(obj), "__dataclass_fields__"):
        raise TypeError("%s() should be called on dataclass instances" % function)


def asdict(obj: object, *, dict_factory: object = dict) -> dict:
    _insist_on_instance("asdict", obj)
    return _converted(obj, dict_factory, True)


def astuple(obj: object, *, tuple_factory: object = tuple) -> tuple:
    _insist_on_instance("astuple", obj)
    return _converted(obj, tuple_factory, False)


def _complete(obj: object, changes: dict) -> None:
    error = TypeError if _HAS_SHORTCUTS else ValueError
    for each in obj.__dataclass_fields__.values():
        if each._field_type is _FIELD_CLASSVAR:
            continue
        if not each.init and each.name in changes:
            raise error("field %s is declared with init=False, it cannot be specified with replace()" % each.name)
        if each.init and each.name not in changes:
            if each._field_type is _FIELD_INITVAR and (each.default is MISSING
                                                       or not _rules.get("init_variables_keep_their_type")):
                raise error("InitVar %r must be specified with replace()" % each.name)
            changes[each.name] = getattr(obj, each.name)


def _replace(self: object, /, **changes: object) -> object:
    _complete(self, changes)
    return self.__class__(**changes)


def replace(obj: object, /, **changes: object) -> object:
    _insist_on_instance("replace", obj)
    if _HAS_SHORTCUTS:
        return _replace(obj, **changes)
    _complete(obj, changes)
    return obj.__class__(**changes)
