"""The attributes and docstrings of an object."""
import sys
from types import DynamicClassAttribute, GetSetDescriptorType, MemberDescriptorType

import _rules
from _classes import is_standard, overrides, provides
from _frames import parameters_of
from _inspect_kinds import isclass, iscoroutinefunction, isfunction, isgeneratorfunction, ismethod, ismodule

__name__ = "inspect"
_ABSENT = object()
_WANT_PYTHON = isfunction, ismethod, iscoroutinefunction, isgeneratorfunction
_mro_of, _dict_of = type.__dict__["__mro__"].__get__, type.__dict__["__dict__"].__get__


def getmro(cls: type) -> tuple:
    if not isinstance(cls, type) and _rules.get("old_style_classes"):
        _rules.unsupported("inspect.getmro of anything but a new-style class")
    return cls.__mro__


def _in_class(cls: type, name: str) -> object:
    for base in _mro_of(cls):
        if name in _dict_of(base):
            return _dict_of(base)[name]
    return _ABSENT


def _in_instance(obj: object, name: str) -> object:
    if not isinstance(_in_class(type(obj), "__dict__"), (GetSetDescriptorType, MemberDescriptorType)):
        return _ABSENT
    return dict.get(object.__getattribute__(obj, "__dict__"), name, _ABSENT)


def getattr_static(obj: object, attr: str, default: object = _ABSENT) -> object:
    if ismodule(obj):
        found = getattr(obj, attr, _ABSENT)
    elif issubclass(type(obj), type):
        found = _in_class(obj, attr)
        found = _in_class(type(obj), attr) if found is _ABSENT else found
    else:
        own, found = _in_instance(obj, attr), _in_class(type(obj), attr)
        is_data = hasattr(type(found), "__get__") and (hasattr(type(found), "__set__")
                                                       or hasattr(type(found), "__delete__"))
        found = found if own is _ABSENT or is_data else own
    if found is _ABSENT and default is _ABSENT:
        raise AttributeError(attr)
    return default if found is _ABSENT else found


def _is_built_in_attribute(obj: object, name: str) -> bool:
    """Such a one need not be simulated for a search that cannot find it."""
    cls = obj if isinstance(obj, type) else type(obj)
    return name[:2] == "__" and not ismodule(obj) and provides(cls, name) and not overrides(cls, name)


def _members(obj: object, predicate: object, read: object) -> list:
    names, members = dir(obj), []
    if isinstance(obj, type) and not _rules.get("members_are_only_from_dir"):
        hidden = [name for base in obj.__bases__ if base.__module__ != "builtins"
                  for name, value in vars(base).items() if isinstance(value, DynamicClassAttribute)]
        names = sorted(names + hidden)
    for name in names:
        if predicate in _WANT_PYTHON and _is_built_in_attribute(obj, name):
            continue
        try:
            value = read(obj, name)
        except AttributeError:
            value = _in_class(obj, name) if isinstance(obj, type) else _ABSENT
        if value is not _ABSENT and (not predicate or predicate(value)):
            members.append((name, value))
    return members


def getmembers(object: object, predicate: object = None) -> list:
    return _members(object, predicate, getattr)


def getmembers_static(object: object, predicate: object = None) -> list:
    return _members(object, predicate, getattr_static)


def cleandoc(doc: str) -> str:
    first, *others = doc.expandtabs().split("\n")
    blank = " " if _rules.get("cleandoc_strips_only_spaces") else None
    margin = min([len(line) - len(line.lstrip(blank)) for line in others if line.lstrip(blank)] or [0])
    return "\n".join([first.lstrip(blank)] + [line[margin:] for line in others]).strip("\n")


def _class_of_function(function: object) -> type:
    from _annotations import globals_of
    first, *path = function.__qualname__.split(".")[:-1] or [""]
    found = globals_of(function.__module__, {}).get(first)
    for name in path:
        found = getattr(found, name, None)
    return found if isclass(found) else None


def _namesakes(obj: object) -> list:
    """What it may inherit a docstring from."""
    if isclass(obj):
        return [base for base in obj.__mro__ if base is not object]
    function = obj.__func__ if ismethod(obj) else obj.fget if isinstance(obj, property) else obj
    if not isfunction(function):
        return []
    if ismethod(obj):
        cls = obj.__self__ if isclass(obj.__self__) else obj.__self__.__class__
    else:
        cls = _class_of_function(function)
        if getattr(cls, function.__name__, None) is not obj:
            return []
    return [getattr(base, function.__name__) for base in cls.__mro__ if hasattr(base, function.__name__)]


def _own_doc(obj: object) -> str:
    function = getattr(obj, "__func__", obj)
    if is_standard(obj) or (isfunction(function) and parameters_of(function.__code__) is None):
        _rules.unsupported("a docstring of the standard library")
    return getattr(obj, "__doc__", None)


def getdoc(object: object) -> str:
    doc = _own_doc(object)
    for other in _namesakes(object) if doc is None and not _rules.get("getdoc_inherits_nothing") else ():
        doc = _own_doc(other) if doc is None else doc
    return cleandoc(doc) if isinstance(doc, (str, type(u""))) else None


def getmodule(object: object) -> object:
    if ismodule(object):
        return object
    if not hasattr(object, "__module__"):
        _rules.unsupported("inspect.getmodule of an object with no __module__")
    return __import__("__main__") if object.__module__ == "__main__" else sys.modules.get(object.__module__)
