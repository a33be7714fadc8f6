"""Shallow and deep copies, built the way CPython builds them, since that decides their sizes."""
import _rules
from _classes import built_in_base, overrides
from _reduction import reduce


class Error(Exception):
    pass


error = Error
_OLD = _rules.get("old_type_names")
_ABSENT = object()

# Built-in types, by name, whose instances are their own copies.
_ATOMS = frozenset(["NoneType", "ellipsis", "NotImplementedType", "int", "long", "float", "bool", "complex", "bytes",
                    "str", "unicode", "xrange", "code", "function", "builtin_function_or_method", "classobj",
                    "weakref", "ReferenceType"]
                   + (["property"] if _rules.get("copy_keeps_properties") else [])
                   + (["range"] if _rules.get("deepcopy_keeps_ranges") else []))
_IMMUTABLE = _ATOMS.union(["tuple", "frozenset"], ["slice", "range"] if _rules.get("copy_keeps_slices") else [])


def _built_in_name(cls: type) -> str:
    return cls.__name__ if built_in_base(cls) is cls else ""


def _restore(copy: object, state: object) -> None:
    if _has_own(copy, "__setstate__"):
        copy.__setstate__(state)
        return
    slots = None
    if isinstance(copy, BaseException):
        state, slots = None, state
    elif isinstance(state, tuple) and len(state) == 2:
        state, slots = state
    if state is not None:
        copy.__dict__.update(state)
    for name in slots or ():
        setattr(copy, name, slots[name])


def _has_own(value: object, name: str) -> bool:
    """hasattr, but blind to an exception's __setstate__, which only sets attributes."""
    return not (isinstance(value, BaseException) and not overrides(type(value), name)) and hasattr(value, name)


class _Blank:
    pass


def _blank_instance(old_class: object) -> object:
    instance = _Blank()
    instance.__class__ = old_class
    return instance


def _take_apart(value: object) -> object:
    if _built_in_name(type(value)) != "instance":
        return reduce(value)
    state = value.__getstate__() if hasattr(value, "__getstate__") else value.__dict__
    if hasattr(value, "__getinitargs__"):
        return value.__class__, value.__getinitargs__(), state
    return _blank_instance, (value.__class__,), state


def _rebuild(value: object, memo: dict) -> object:
    """A deep copy if there is a memo."""
    parts = _take_apart(value)
    if isinstance(parts, str):
        return value
    make, arguments, state, items, pairs = parts + (None,) * (5 - len(parts))
    part = (lambda inner: inner) if memo is None else (lambda inner: deepcopy(inner, memo))
    copy = make(*[part(argument) for argument in arguments])
    if memo is not None:
        memo[id(value)] = copy
    if state if _rules.get("copy_drops_false_state") else state is not None:
        _restore(copy, part(state))
    for item in () if items is None else items:
        copy.append(part(item))
    for key, item in () if pairs is None else pairs:
        key = part(key)
        copy[key] = part(item)
    return copy


def copy(x: object) -> object:
    cls = type(x)
    name = _built_in_name(cls)
    if name in _IMMUTABLE or isinstance(x, type):
        return x
    if name in ("list", "dict", "set"):
        return cls(x) if _OLD else x.copy()
    if name == "bytearray" and not _OLD:
        return x.copy()
    owner = x.__class__ if name == "instance" else cls
    copier = getattr(owner, "__copy__", None)
    return _rebuild(x, None) if copier is None else copier(x)


def _deep_list(value: list, memo: dict) -> list:
    copy = memo[id(value)] = []
    for item in value:
        copy.append(deepcopy(item, memo))
    return copy


def _deep_dict(value: dict, memo: dict) -> dict:
    copy = memo[id(value)] = {}
    for key, item in value.iteritems() if _OLD else value.items():
        copy[deepcopy(key, memo)] = deepcopy(item, memo)
    return copy


def _deep_tuple(value: tuple, memo: dict) -> tuple:
    items = [deepcopy(item, memo) for item in value]
    # A tuple that reaches itself has been copied meanwhile.
    if id(value) in memo:
        return memo[id(value)]
    for old, new in zip(value, items):
        if old is not new:
            return tuple(items)
    return value


def _deep_method(value: object, memo: dict) -> object:
    return value.__func__.__get__(deepcopy(value.__self__, memo), type(value.__self__))


def _deep_other(value: object, memo: dict) -> object:
    copier = getattr(value, "__deepcopy__", None)
    return _rebuild(value, memo) if copier is None else copier(memo)


_DEEP = {"list": _deep_list, "dict": _deep_dict, "tuple": _deep_tuple, "method": _deep_method,
         "instancemethod": _deep_method}


def deepcopy(x: object, memo: dict = None) -> object:
    name = _built_in_name(type(x))
    if name in _ATOMS or isinstance(x, type):
        return x
    if memo is None:
        memo = {}
    copy = memo.get(id(x), _ABSENT)
    if copy is _ABSENT:
        copy = _DEEP.get(name, _deep_other)(x, memo)
        if copy is not x:
            memo[id(x)] = copy
        # The original must outlive the memo, or another object could take its id.
        memo.setdefault(id(memo), []).append(x)
    return copy


def replace(obj: object, /, **changes: object) -> object:
    replacer = getattr(obj.__class__, "__replace__", None)
    if replacer is None:
        raise TypeError("replace() does not support %s objects" % obj.__class__.__name__)
    return replacer(obj, **changes)
