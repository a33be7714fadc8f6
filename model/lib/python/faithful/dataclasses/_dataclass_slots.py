"""slots=True. Slots cannot be added to a class that exists, so it makes a second one."""
from types import FunctionType

import _rules
from _classes import drop_instance_descriptors
from _dataclass_fields import fields
from _dataclass_inline import annotations_of
from _inspect_kinds import unwrap

__name__ = "dataclasses"


def _dataclass_getstate(self: object) -> list:
    return [getattr(self, each.name) for each in fields(self)]


def _dataclass_setstate(self: object, state: list) -> None:
    for each, value in zip(fields(self), state):
        object.__setattr__(self, each.name, value)


def _slots_of(cls: type) -> object:
    slots = cls.__dict__.get("__slots__")
    if slots is None:
        return ("__weakref__",) if cls.__weakrefoffset__ or not _rules.get("dataclass_reads_weak_offset") else ()
    if hasattr(slots, "__next__"):
        raise TypeError("Slots of '%s' cannot be determined" % cls.__name__)
    return (slots,) if isinstance(slots, str) else slots


def _new_slots(cls: type, names: list, weakref_slot: bool) -> object:
    """A dict, if any of them has a docstring."""
    bases = cls.__mro__[1:-1] if _rules.get("dataclass_takes_weakref_slot") else ()
    inherited = [name for base in bases for name in _slots_of(base)]
    docs = {name: getattr(cls.__dataclass_fields__.get(name), "doc", None)
            for name in names + ["__weakref__"] * bool(weakref_slot) if name not in inherited}
    return docs if any([doc is not None for doc in docs.values()]) else tuple(docs)


def _repair_cell(function: object, old: type, new: type) -> bool:
    if not isinstance(function, FunctionType) or "__class__" not in function.__code__.co_freevars:
        return False
    cell = function.__closure__[function.__code__.co_freevars.index("__class__")]
    try:
        is_stale = cell.cell_contents is old
    except ValueError:
        return False
    if is_stale:
        cell.cell_contents = new
    return is_stale


def _repair_methods(old: type, new: type) -> None:
    """Makes super() work in the second class. CPython takes the first cell that it finds for the only one."""
    for member in new.__dict__.values():
        member = unwrap(member)
        for function in (member.fget, member.fset, member.fdel) if isinstance(member, property) else (member,):
            if _repair_cell(function, old, new):
                return


def _repair_annotations(old: type, new: type) -> None:
    for name, annotation in annotations_of(new).items():
        if name in new.__dataclass_fields__:
            new.__dataclass_fields__[name].type = annotation
    annotate = getattr(new.__init__, "__annotate__", None)
    if hasattr(annotate, "__generated_by_dataclasses__"):
        _repair_cell(annotate, old, new)


def with_slots(cls: type, frozen: bool, weakref_slot: bool) -> type:
    if "__slots__" in cls.__dict__:
        raise TypeError("%s already specifies __slots__" % cls.__name__)
    if _rules.get("dataclass_strips_first_class"):
        drop_instance_descriptors(cls)
    names, namespace = [each.name for each in fields(cls)], dict(cls.__dict__)
    namespace["__slots__"] = _new_slots(cls, names, weakref_slot)
    drops_weak_list = _rules.get("dataclass_drops_weakref_descriptor")
    for name in names + ["__dict__"] + ["__weakref__"] * drops_weak_list:
        namespace.pop(name, None)
    slotted = type(cls)(cls.__name__, cls.__bases__, namespace)
    slotted.__qualname__ = cls.__qualname__
    for name, method in ("__getstate__", _dataclass_getstate), ("__setstate__", _dataclass_setstate):
        if frozen and (name not in namespace or not _rules.get("dataclass_takes_weakref_slot")):
            setattr(slotted, name, method)
    if _rules.get("dataclass_repairs_class_cells"):
        _repair_methods(cls, slotted)
    if _rules.get("defers_annotations"):
        _repair_annotations(cls, slotted)
    return slotted
